"""What a release offered keeps working, and what users stored with it keeps opening.

Files in released/ were written by the release that their folder names. Never write them again.
"""

import pickle
import pickletools
from pathlib import Path

import numpy as np
import public_interface
import pytest
from codegen.load import load_spec
from codegen.render import render
from support import ROOT, python

import tosa_api as tosa

RELEASED = Path(__file__).parent / "released"


def test_the_released_interface_is_intact():
    assert public_interface.breaks(public_interface.released(), public_interface.current()) == []


def f(x, /, axis, *, keep=False):
    pass


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda y, /, axis=0, *, keep=False, more=1: None, False),
        (lambda x, /, axis: None, True),
        (lambda x, /, axis, *, keep=True: None, True),
        (lambda x, /, axes, *, keep=False: None, True),
        (lambda x, /, *, axis, keep=False: None, True),
        (lambda x, /, axis, other, *, keep=False: None, True),
    ],
)
def test_the_snapshot_tells_breaks_from_additions(changed, is_break):
    before, after = ({"f": public_interface.callable_facts(one)} for one in (f, changed))
    assert bool(public_interface.breaks(before, after)) == is_break
    assert public_interface.breaks(before, {}) == ["f is gone"]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*/network-*.tosa")), ids=lambda p: p.stem)
def test_released_networks_open_whole(path):
    graph = tosa.load(path)
    assert graph.version == path.stem.removeprefix("network-")
    assert [one.name for one in graph.inputs + graph.outputs] == ["pixels", "scores", "power"]
    session = tosa.Session(graph)
    # Sums of neighbours, halved and rounded, and then the first power of three above 100.
    scores, power = session.run([np.uint8([10, 21, 200, 255]).reshape(1, 1, 4, 1)])
    np.testing.assert_array_equal(scores, np.int8([[16, 111, 127]]), strict=True)
    assert power.tolist() == [243]
    assert session.variables["last"].tolist() == [[16, 111, 127]]
    assert (
        "model.py:7" in [operator.location for operator in graph.operators] or graph.version < "1"
    )


@pytest.mark.parametrize(
    "path", sorted(RELEASED.glob("*/entries.yaml")), ids=lambda p: p.parent.name
)
def test_released_spec_entries_still_generate(path):
    spec = ROOT / "api_spec.yaml"
    files = render(load_spec(spec, spec.read_bytes() + path.read_bytes()), ROOT)
    assert "def squared_difference(" in files[Path("tosa_api/_generated/ops.pyi")]
    assert "def silu(" in files[Path("tosa_api/_generated/api.py")]


def unpickled(name):
    return pickle.loads((RELEASED / "0.1.0" / f"{name}.pickle").read_bytes())


def test_released_pickles_of_graphs_open_whole():
    loaded, original = unpickled("graph-loaded"), tosa.load(RELEASED / "0.1.0/network-1.0.tosa")
    assert (loaded.version, loaded.operators) == ("1.0", original.operators)
    assert loaded.tensors == original.tensors
    x = np.float32([1, 2]).astype("bfloat16")
    assert tosa.Session(unpickled("graph-traced")).run([x, np.array(True)])[0].tolist() == [2.5, 4]
    python(
        "-c", f"import pickle; pickle.load(open({str(RELEASED / '0.1.0/session.pickle')!r}, 'rb'))"
    )


@pytest.mark.parametrize(
    ("name", "dtype"), [("session", "float32"), ("session-precise", "float64")]
)
def test_released_pickles_of_sessions_go_on_from_their_variables(name, dtype):
    for session in (unpickled(name), pickle.loads(pickle.dumps(unpickled(name)))):
        assert session.variables["unset"] is None
        (y,) = session.run([np.float32([1, 2]).astype("bfloat16"), np.array(False)])
        assert (y.dtype, y.tolist()) == (dtype, [-4, -6.5])


def test_new_pickles_name_only_public_classes():
    graph = unpickled("graph-loaded")
    again = pickle.loads(pickle.dumps(graph))
    assert (again.operators, again.tensors, again.version) == (
        graph.operators,
        graph.tensors,
        "1.0",
    )
    named = [text for _, text, _ in pickletools.genops(pickle.dumps(tosa.Session(graph), 2))]
    ours = {text for text in named if isinstance(text, str) and text.startswith("tosa_api")}
    assert ours == {"tosa_api Graph", "tosa_api Session"}


def test_pickles_of_a_graphs_parts_name_only_public_classes():
    graph = unpickled("graph-loaded")
    regions = [region for one in graph.operators for region in one.regions]
    parts = graph.inputs, graph.operators, regions
    assert regions and graph.inputs[0].unsigned
    assert pickle.loads(pickle.dumps(parts)) == parts
    named = [text for _, text, _ in pickletools.genops(pickle.dumps(parts, 2))]
    ours = {text for text in named if isinstance(text, str) and text.startswith("tosa_api")}
    assert ours == {"tosa_api Tensor", "tosa_api Operator"}


def test_released_pickles_hold_read_only_arrays():
    values = [v for one in unpickled("graph-traced").operators for v in one.fields.values()]
    assert {one.flags.writeable for one in values if isinstance(one, np.ndarray)} == {False}
