"""What a release offered keeps working, and what users stored with it keeps opening.

Files in released/ were written by the release that their folder names. Never write them again.
"""

from pathlib import Path

import numpy as np
import public_interface
import pytest
from codegen.load import load_spec
from codegen.render import render
from support import ROOT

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
