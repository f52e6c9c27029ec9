"""A supplied result that cannot be compared fails, and a key means the right tensor."""

import io
import json
import os
import zipfile
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from support.bulk_support import mapped, renamed

import tosa_api as tosa
from tosa_api import tools
from tosa_api.cli import main
from tosa_api.ir.builder import default_fields
from tosa_api.ir.records import Operator
from tosa_api.tools._dumps import OTHER_FORMAT

X = np.arange(24, dtype=np.int32).reshape(2, 12)
BYTES = np.int8([[-128, -3, 0, 127]])


def build(function, x, steps, locations=None):
    """With the operators' results named `steps`, and a location for each."""
    graph = tosa.trace(function, x, names=["x"])
    results = [name for one in graph.operators if one.inputs for name in one.outputs]
    graph = renamed(graph, dict(zip(results, steps.split(), strict=True)))
    where = dict(zip(steps.split(), locations or (), strict=False))
    return mapped(graph, lambda one: one._replace(location=where.get(one.outputs[0])))


GRAPH = build(lambda x: tosa.abs(tosa.sub(tosa.add(x, 1), 9)), X, "a b y")
RIGHT = {"x": X, "a": X + 1, "b": X - 8, "y": abs(X - 8)}
SPOILED = {
    "short": lambda array: array.ravel()[:-1],
    "long": lambda array: np.append(array, array[0]),
    "empty": lambda array: array[:0],
    "scalar": lambda array: array[0, 0],
    "transposed": lambda array: array.T,
    "reshaped": lambda array: array.reshape(4, 6),
    "float": lambda array: array.astype(np.float32),
    "complex": lambda array: array.astype(np.complex64),
    "text": lambda array: array.astype(str),
}


def saved(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


def write(path, files):
    """An archive or a folder of these files."""
    if path.suffix:
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
    else:
        path.mkdir()
        for name, content in files.items():
            (path / name).write_bytes(content)
    return path


def files_of(arrays, suffix=".npy"):
    return {name + suffix: saved(array) for name, array in arrays.items()}


@pytest.fixture
def command(tmp_path):
    GRAPH.save(tmp_path / "m.tosa")
    np.save(tmp_path / "in.npy", X)
    words = ["compare", tmp_path / "m.tosa", tmp_path / "in.npy", "--against"]
    return lambda *more: main([str(word) for word in (*words, *more)])


def paired(graph, x, dump, **options):
    found = tools.compare(graph, [x], dump, **options)
    return {layer.key: (layer.name, bool(layer.differing)) for layer in found.layers}


@pytest.mark.parametrize("name", ["x", "a", "y"])
@pytest.mark.parametrize("spoil", SPOILED)
def test_a_result_that_cannot_be_compared_fails_every_verdict(
    name, spoil, command, tmp_path, capsys
):
    dump = RIGHT | {name: SPOILED[spoil](RIGHT[name])}
    forms = [("d.npz", ".npy"), ("e.NPZ", ".NPY"), ("f", ".npy"), ("g", ".Npy")]
    paths = [write(tmp_path / path, files_of(dump, suffix)) for path, suffix in forms]
    for against in (dump, *paths):
        found = tools.compare(GRAPH, [X], against, atol=1e30)
        assert (found.first.name, found.first.differing) == (name, X.size)
        assert found.first.problem == found.unpaired[name]
        assert found.to_dict()["first"] == name
        assert "could not be compared" in str(found).splitlines()[-1]
        assert "No difference" not in str(found)
    assert command(paths[0], "--json", "--extract", tmp_path / "case") == 1
    report, errors = capsys.readouterr()
    assert json.loads(report, parse_constant=pytest.fail)["first"] == name
    assert "no case to extract" in errors
    assert not (tmp_path / "case").exists()


@pytest.mark.parametrize("value", [None, [[1], [1, 2]], "y.npy", np.ma.masked_less(RIGHT["y"], 3)])
def test_what_is_no_array_fails(value):
    assert tools.compare(GRAPH, [X], RIGHT | {"y": value}).first.name == "y"


@pytest.mark.parametrize("form", ["d", "d.npz"])
@pytest.mark.parametrize("name", ["a.npy", "y.NPY"])
@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:40], lambda b: b[:-1], lambda b: b[128:], lambda b: b + b],
    ids=["empty", "half a header", "short", "raw", "two arrays"],
)
def test_an_unreadable_file_is_an_error(form, name, damage, command, tmp_path):
    files = {"b.npy": saved(RIGHT["b"]), name: damage(saved(RIGHT[name[0]]))}
    path = write(tmp_path / form, files)
    with pytest.raises(tosa.FormatError, match=f"{name}|'{name[0]}' in"):
        tools.compare(GRAPH, [X], path)
    assert command(path) == 2


@pytest.mark.parametrize("make", [lambda path: path.symlink_to("gone"), os.mkdir, os.mkfifo])
def test_what_is_no_file_is_an_error(make, tmp_path):
    make(write(tmp_path / "d", files_of({"a": X + 1})) / "y.npy")
    with pytest.raises(tosa.FormatError, match="not a file"):
        tools.compare(GRAPH, [X], tmp_path / "d")


@pytest.mark.parametrize(
    ("form", "message"), [("d", "'y' twice"), ("d.npz", "'y' in .* 2 members")]
)
def test_a_key_that_is_given_twice_is_an_error(form, message, tmp_path):
    path = write(tmp_path / form, {"y.NPY": saved(X)} | files_of(RIGHT))
    with pytest.raises(tosa.FormatError, match=message):
        tools.compare(GRAPH, [X], path)


@pytest.mark.parametrize("form", ["d", "d.npz"])
@pytest.mark.parametrize("name", ["y", "y.txt", "y.out.bin", "y.npy.gz"])
def test_a_result_in_another_format_fails(form, name, tmp_path):
    files = files_of({"a": X + 1}) | {name: b"", "a.png": b"", "notes.txt": b""}
    found = tools.compare(GRAPH, [X], write(tmp_path / form, files))
    assert [(one.key, one.problem) for one in found.layers] == [
        ("a", None),
        (name, OTHER_FORMAT),
    ]


def test_linked_subfolders_are_read(tmp_path):
    folder = write(tmp_path / "d", files_of({"a": X + 1}))
    (folder / "net").symlink_to(write(tmp_path / "elsewhere", files_of({"y": X})))
    (folder / "loop").symlink_to(folder)
    assert tools.compare(renamed(GRAPH, {"y": "net/y"}), [X], folder).first.name == "net/y"


def test_a_mapping_may_keep_its_files_suffixes():
    assert paired(GRAPH, X, {"a": X + 1, "y.NPY": X})["y.NPY"] == ("y", True)


def test_a_file_name_that_two_tensors_share_fails():
    found = tools.compare(
        renamed(GRAPH, {"a": "p/q", "b": "p:q"}), [X], {"p_q": X, "y": abs(X - 8)}
    )
    assert found.first.problem.startswith("could mean any of ['p/q', 'p:q']; --names")


def test_the_files_that_run_writes_pair(tmp_path):
    graph = build(lambda x: (tosa.add(x, 1), tosa.add(x, 2)), X, "p/q p:q")
    folder = write(tmp_path / "d", files_of({"p_q": X + 1, "p_q~1": X + 2}))
    assert paired(graph, X, folder) == {"p_q": ("p/q", False), "p_q~1": ("p:q", False)}


def test_a_tensor_inside_a_branch_fails():
    def function(x):
        branches = (lambda x: [tosa.abs(x)]), (lambda x: [tosa.negate(x)])
        return tosa.cond_if(np.array(True), [x], *branches)

    graph = tosa.trace(function, X, output_names=["y"])
    (inner,) = graph.operators[-1].regions[0].outputs
    assert "inside a branch" in tools.compare(graph, [X], {"y": X, inner: X}).first.problem


def test_a_result_of_constants_is_a_result_but_a_weight_is_not():
    graph = build(lambda x: tosa.add(x, tosa.abs(tosa.add(x, x))), X, "w c y")
    weight = Operator(tosa.Op.CONST, (), ("w",), default_fields(tosa.Op.CONST) | {"values": X})
    graph = mapped(graph, lambda one: weight if one.outputs == ("w",) else one)
    assert tools.compare(graph, [X], {"y": 2 * X, "c": X[0]}).first.name == "c"
    found = tools.compare(graph, [X], {"y": 2 * X, "w": X.T})
    assert (found.first, list(found.unpaired)) == (None, ["w"])
    with pytest.raises(tosa.ValidationError, match="no result of the graph has a counterpart"):
        tools.compare(graph, [X], {"x": X, "w": X, "c": X})


def folding(fold, locations=None):
    """max(x, fold(w)), where the constant w is too low to matter."""
    graph = build(lambda x: tosa.maximum(x, fold(tosa.negate(x))), SQUARE, "w c y", locations)

    def change(one):
        is_weight = one.outputs == ("w",)
        return (
            one._replace(
                op=tosa.Op.CONST, inputs=(), fields=default_fields(tosa.Op.CONST) | {"values": LOW}
            )
            if is_weight
            else one
        )

    return mapped(graph, change)


SQUARE = X[:, :2]
LOW = SQUARE - 99


@pytest.mark.parametrize("key", ["c", "sum"])
@pytest.mark.parametrize("weight", ["sum", None])
def test_a_wrong_result_of_constants_fails(key, weight, tmp_path):
    graph = folding(lambda w: tosa.add(w, 1), [weight, "sum"])
    assert tools.compare(graph, [SQUARE], {"y": SQUARE, key: LOW + 1}).first is None
    assert tools.compare(graph, [SQUARE], {"y": SQUARE, key: LOW[0]}).first.problem
    found = tools.compare(graph, [SQUARE], {"y": SQUARE, key: LOW})
    assert (found.first.name, found.first.op) == ("c", "ADD")
    assert found.extract(tmp_path / "case").exists()
    path = write(tmp_path / "d", files_of({"y": SQUARE}) | {f"{key}.txt": b""})
    assert tools.compare(graph, [SQUARE], path).first.problem == OTHER_FORMAT


def test_a_result_of_constants_in_precise_mode():
    def function(x):
        return tosa.maximum(x, tosa.sub(tosa.add(np.float32([-1]), 1e9), 1e9))

    x = np.float32([5])
    assert tools.compare(tosa.trace(function, x), [x], "precise", rtol=1e-3).first.op == "SUB"


def test_a_wrong_weight_fails_under_its_own_name(tmp_path):
    graph = folding(tosa.identity)
    found = tools.compare(graph, [SQUARE], {"y": SQUARE, "w": LOW + 1})
    assert (found.first.name, found.constants) == ("w", (found.first,))
    with pytest.raises(tosa.ValidationError, match="is a constant"):
        found.extract(tmp_path)
    assert tools.compare(graph, [SQUARE], {"y": LOW, "w": LOW + 1}).first.name == "y"
    assert tools.compare(graph, [SQUARE], {"y": SQUARE, "w": LOW}).first is None


def test_another_tools_weight_is_named_in_the_verdict():
    graph = folding(lambda w: tosa.transpose(w, (1, 0)), ["kernel", "kernel"])
    found = tools.compare(graph, [SQUARE], {"y": SQUARE, "kernel": LOW})
    assert found.first is None
    assert str(found).endswith(", but a constant differs")
    assert tools.compare(graph, [SQUARE], {"y": SQUARE, "c": LOW}).first.name == "c"


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_a_dump_of_torch_tensors(name):
    torch = pytest.importorskip("torch")
    theirs = torch.tensor([1.0, 2.0], requires_grad=True).to(getattr(torch, name))
    assert differing(np.float32([1, 2]).astype(getattr(ml_dtypes, name)), theirs) == 0
    assert differing(np.float32([1, 3]).astype(getattr(ml_dtypes, name)), theirs) == 1


def test_an_output_that_the_dump_lacks_is_named():
    found = tools.compare(GRAPH, [X], {"a": X + 1, "Y": X})
    assert (found.first, found.to_dict()["missing_outputs"]) == (None, ["y"])
    assert str(found).endswith("1 paired tensors, but the dump lacks the output 'y'; 1 key ignored")


def test_outputs_only(command, tmp_path):
    path = write(tmp_path / "d", files_of(RIGHT | {"a": X, "b": X.T}) | {"x.npy": b""})
    assert paired(GRAPH, X, path, outputs_only=True) == {"y": ("y", False)}
    assert command(path, "--outputs-only") == 0
    assert command(write(tmp_path / "e", files_of({"y": X})), "--outputs-only") == 1
    assert command(write(tmp_path / "f", files_of({"a": X + 1})), "--outputs-only") == 2
    two = build(lambda x: (tosa.add(x, 1), tosa.add(x, 2)), X, "p q")
    found = tools.compare(two, [X], {"p": X + 1}, outputs_only=True)
    assert (found.first.name, found.missing_outputs) == ("q", ("q",))


def test_the_commands_files_appear_together(command, tmp_path):
    pytest.importorskip("matplotlib")
    path, case = write(tmp_path / "d", files_of(RIGHT | {"b": X})), tmp_path / "case"
    assert command(path, "--extract", case, "--plot", tmp_path / "absent/plot.svg") == 2
    assert not case.exists()
    (case / "desc.json").mkdir(parents=True)
    assert command(path, "--extract", case, "--plot", tmp_path / "plot.svg") == 2
    assert (os.listdir(case), (tmp_path / "plot.svg").exists()) == (["desc.json"], False)


def test_a_case_does_not_replace_what_was_compared(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    GRAPH.save("model.tosa")
    np.save("x.npy", X)
    np.savez("d.npz", **RIGHT | {"b": X})
    assert main(["compare", "model.tosa", "x.npy", "--against", "d.npz", "--extract", "."]) == 2
    assert (tmp_path / "model.tosa").read_bytes() == GRAPH.to_bytes()


@pytest.mark.parametrize("file", ["input_0.npy", "expected_0.npy", "desc.json", "model.tosa"])
@pytest.mark.parametrize("folder", ["d", "link"])
def test_a_case_does_not_replace_a_file_of_the_dump(file, folder, command, tmp_path):
    files = files_of(RIGHT | {"b": X}) | {file: saved(-X)}
    path = write(tmp_path / "d", files)
    (tmp_path / "link").symlink_to(path)
    assert command(path, "--extract", tmp_path / folder) == 2
    with pytest.raises(tosa.ValidationError, match="would overwrite"):
        tools.compare(GRAPH, [X], path).extract(tmp_path / folder)
    assert {one.name: one.read_bytes() for one in path.iterdir()} == files


def test_a_case_inside_the_dump_can_be_written_again(command, tmp_path):
    pytest.importorskip("matplotlib")
    path = write(tmp_path / "d", files_of(RIGHT | {"b": X}))
    for _ in range(2):
        assert command(path, "--extract", path / "case", "--plot", path / "plot.svg") == 1
    found = tools.compare(renamed(GRAPH, {"a": "case/input_0"}), [X], path)
    with pytest.raises(tosa.ValidationError, match="would overwrite"):
        found.extract(path / "case")


def test_a_plot_says_that_a_result_could_not_be_compared(tmp_path):
    pytest.importorskip("matplotlib")
    tools.compare(GRAPH, [X], RIGHT | {"y": X.T}).plot(tmp_path / "plot.svg")
    assert "y (could not be compared)" in (tmp_path / "plot.svg").read_text()


def differing(ours, theirs, **options):
    graph = tosa.trace(tosa.identity, ours, output_names=["y"])
    return tools.compare(graph, [ours], {"y": theirs}, **options).layers[0].differing


@pytest.mark.parametrize("atol", [0, 1, 2**53, 2.0**62, 2**62 + 1])
@pytest.mark.parametrize("rtol", [0, 2.0**-62, 0.5, 1.0])
def test_large_integers_are_compared_exactly(atol, rtol):
    values = [0, -1, 2**53, 2**53 + 1, 2**62, 2**62 + 1, 2**62 + 2, 2**63 - 1, -(2**63)]
    pairs = [(a, b) for a in values for b in values]
    expected = sum(abs(a - b) > Fraction(atol) + Fraction(rtol) * abs(b) for a, b in pairs)
    assert differing(*np.int64(pairs).T, atol=atol, rtol=rtol) == expected


def test_wider_types_are_not_narrowed():
    assert differing(np.int32([-1, 5]), np.uint64([2**64 - 1, 5]), atol=9) == 1
    assert differing(np.float32([1]), 1 + np.array([np.finfo(np.longdouble).eps])) == 1


def test_no_tolerance_excuses_a_nan_or_an_infinity():
    ours, theirs = (
        np.float32([np.nan, np.inf, 1, np.inf]),
        np.float64([1e308, 1e308, np.nan, -np.inf]),
    )
    assert differing(ours, theirs, atol=1e308, rtol=1e308) == 4


def to_unsigned(x, shift=30):
    return tosa.rescale(x, 1 << 30, shift, np.uint8, input_zp=-128)


LIFTED = (BYTES.astype(int) + 128).astype(np.uint8)


@pytest.mark.parametrize("last", ["layer", "main", None])
def test_a_layer_pairs_in_the_sign_that_is_given(last):
    graph = build(lambda x: to_unsigned(tosa.identity(x)), BYTES, "signed y", ["layer", last])
    assert paired(graph, BYTES, {"layer": LIFTED}) == {"layer": ("y", False)}
    assert paired(graph, BYTES, {"layer": BYTES}) == {"layer": ("signed", False)}
    # The type decides, though the other tensor has these very bits.
    assert paired(graph, BYTES, {"layer": BYTES.view("u1")}) == {"layer": ("y", True)}
    assert paired(graph, BYTES, {"layer": LIFTED.view("i1")}) == {"layer": ("signed", True)}


def test_another_layers_rescale_is_not_this_layers_result():
    raw = {"layer": BYTES.view("u1")}
    halved = build(lambda x: to_unsigned(tosa.identity(x), 31), BYTES, "signed y", ["layer"])
    assert paired(halved, BYTES, raw) == {"layer": ("signed", False)}
    graph = build(lambda x: to_unsigned(tosa.identity(x)), BYTES, "signed y", ["layer", "last"])
    assert not tools.compare(graph, [BYTES], raw | {"last": LIFTED}).first


def centred(x):
    """Shaped as a softmax is: widened, reduced, and narrowed again."""
    wide = tosa.mul(tosa.cast(x, np.int32), 2)
    below = tosa.sub(wide, tosa.reduce_max(wide, 1))
    return tosa.clamp(tosa.rescale(below, 1 << 30, 31, np.int8), -126, 0)


BELOW, CENTRED = np.int32([[-510, -260, -254, 0]]), np.int8([[-126, -126, -126, 0]])
STEPS = "cast wide most below narrow end"


@pytest.mark.parametrize(
    ("theirs", "inner", "output"),
    [
        (CENTRED, ("end", False), ("end", False)),
        (CENTRED.astype(np.int32), ("end", False), ("end", False)),
        (np.int8([[-128, -128, -127, 0]]), ("end", True), ("end", True)),  # not clamped
        (np.int32([[254]]), ("end", True), ("end", True)),  # the maximum
        (BELOW, ("below", False), ("end", True)),
    ],
)
def test_a_layer_of_many_operators(theirs, inner, output):
    graph = build(lambda x: tosa.identity(centred(x)), BYTES, f"{STEPS} y", ["layer"] * 6)
    assert paired(graph, BYTES, {"layer": theirs, "cast": BYTES})["layer"] == inner
    graph = build(centred, BYTES, STEPS, ["layer"] * 6)
    assert paired(graph, BYTES, {"layer": theirs, "cast": BYTES})["layer"] == output


def test_an_activation_that_is_a_layer_of_its_own():
    locations = ['loc("sum")', 'loc(fused["sum", "relu"])']
    graph = build(lambda x: tosa.maximum(tosa.sub(x, 9), 0), X, "a y", locations)
    relu = np.maximum(X - 9, 0)
    assert paired(graph, X, {"sum": relu}) == {"sum": ("y", False)}
    both = {"sum": X - 9, "relu": relu}
    assert paired(graph, X, both) == {"sum": ("a", False), "relu": ("y", False)}


def test_the_results_of_a_split_pair_in_order():
    def split(x):
        return [tosa.slice(x, (row, 0), (1, 12)) for row in range(2)]

    graph = build(split, X, "p q", ['loc(fused["top", "low"])'] * 2)
    assert paired(graph, X, {"top": X[0], "low": X[1]}) == {
        "top": ("p", False),
        "low": ("q", False),
    }
    assert tools.compare(graph, [X], {"top": X[1], "low": X[0]}).first.name == "p"


def test_a_serial_name_in_a_location_and_on_another_tensor():
    def function(x):
        return tosa.add(tosa.add(tosa.add(x, 1), 1), 1)

    graph = build(function, X, "add_1 add_2 y", ["add_0", "add_1", "add_2"])
    assert not tools.compare(graph, [X], {"add_0": X + 1, "add_1": X + 2, "add_2": X + 3}).first
    assert not tools.compare(graph, [X], {"add_1": X + 1, "add_2": X + 2, "y": X + 3}).first
