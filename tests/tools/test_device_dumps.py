"""Dumps as devices write them: partial, under other names, padded or in another order."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import command, scaled_models
from support.bulk_support import mapped, renamed

import tosa_api as tosa
from tosa_api import npy, tools

RNG = np.random.default_rng(0)
X = RNG.integers(-128, 128, (1, 5, 3, 4), np.int8)
W = RNG.integers(-128, 128, (4, 3, 3, 4), np.int8)
LONG = "net/" * 40
BOTH = pytest.mark.parametrize("tool", ["verify", "compare"])


def network(x):
    for name in ("a", "b", "y"):
        sums = tosa.conv2d(x, W, np.int32([5, 6, 7, 8]), pad=(1, 1, 1, 1))
        x = tosa.named(tosa.rescale(sums, 1 << 30, 39, np.int8), name)
    return x


GRAPH = tosa.trace(network, X, names=["x"])
RIGHT = dict(zip("aby", tosa.Session(GRAPH).run([X], list("aby")), strict=True))
BIAS = next(one for one in GRAPH.operators if one.op is tosa.Op.CONV2D).inputs[2]
WITH_BIAS = renamed(GRAPH, {BIAS: LONG, "a": LONG + "1"})
ALIKE = renamed(GRAPH, {"a": LONG + "a", "b": LONG + "b"})
(STEM,) = npy.file_stems([LONG])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("x.npy", X)
    GRAPH.save("m.tosa")


def check(tool, dump, *more):
    """The exit code, and all that is printed, for a folder of these raw files."""
    if dump is not None:
        shutil.rmtree("d", ignore_errors=True)
        os.mkdir("d")
        for key, array in dump.items():
            array.tofile(f"d/{key}" if "." in key else f"d/{key}.bin")
    code, out, error = command(tool, "m.tosa", "x.npy", "--against", "d", *more)
    return code, (out + error).rstrip()


def run(*more):
    assert command("run", "m.tosa", "x.npy", "--output-dir", "d", *more)[0] == 0


@BOTH
@pytest.mark.parametrize("form", ["npy", "bin", "hex"])
@pytest.mark.parametrize("graph", [WITH_BIAS, ALIKE])
def test_any_long_named_file_of_all_needs_no_other(tool, form, graph):
    graph.save("m.tosa")
    run("--all", "--format", form)
    os.rename("d", "all")
    files = list(Path("all").glob("net*"))
    assert len(files) == 2
    for file in files:
        os.mkdir("d")
        for one in (file, f"all/y.{form}"):
            shutil.copy(one, "d")
        assert check(tool, None, "--strict")[0] == 0
        shutil.rmtree("d")


@BOTH
@pytest.mark.parametrize(
    ("graph", "name", "form"),
    [
        (WITH_BIAS, LONG, "npy"),
        (WITH_BIAS, LONG + "1", "npy"),
        (WITH_BIAS, LONG + "1", "bin"),
        (ALIKE, LONG + "a", "hex"),
        (ALIKE, LONG + "b", "bin"),
    ],
    ids=range(5),
)
def test_the_file_of_one_output_is_understood(tool, graph, name, form):
    graph.save("m.tosa")
    run("--output", name, "--output", "y", "--format", form)
    # The bias's file is what a device would write that put the bias in its layer's place.
    assert check(tool, None)[0] == check(tool, None, "--strict")[0] == (name == LONG)
    assert form != "npy" or Path(f"d/{STEM}.npy").exists()


@BOTH
@pytest.mark.parametrize("key", [STEM, f"{STEM}~136"], ids=["plain", "numbered"])
def test_a_shared_name_goes_by_size_and_never_by_value(tool, key):
    WITH_BIAS.save("m.tosa")
    for array, code in [(RIGHT["a"], 0), (RIGHT["a"] ^ 1, 1), (np.zeros(4, np.int32), 1)]:
        assert check(tool, {key: array, "y": RIGHT["y"]})[0] == code
    ALIKE.save("m.tosa")
    code, out = check(tool, {key: RIGHT["a"], "y": RIGHT["y"]})
    assert code == 1 and "could mean any of" in out and "--names" in out
    Path("map.json").write_text(json.dumps({key: LONG + "a"}))
    assert check(tool, None, "--names", "map.json")[0] == 0


def narrowing(x):
    narrow = tosa.named(tosa.cast(tosa.named(tosa.abs(x), "n/a"), np.int8), "n:a")
    return tosa.named(tosa.cast(narrow, np.int16), "y")


WIDE = np.int32([[300, 200, 100]])
NARROW = WIDE.astype(np.int8)
SIBLINGS = tosa.trace(narrowing, WIDE)


def outcome(tool, graph, x, dump, **options):
    found = getattr(tools, tool)(graph, [x], dump, **options)
    return found.passed if tool == "verify" else found.first is None, found


def siblings(tool, dump, **options):
    return outcome(tool, SIBLINGS, WIDE, dump | {"y": NARROW.astype(np.int16)}, **options)


@BOTH
@pytest.mark.parametrize(
    ("other", "names"), [("n_a~2", None), ("n:a", None), ("npu", {"npu": "n:a"})]
)
def test_a_guess_never_shares_its_tensor(tool, other, names):
    passed, found = siblings(tool, {"n_a": NARROW, other: NARROW}, names=names)
    assert not passed and not found.to_dict()["guessed"]


@BOTH
def test_no_guess_is_made_that_could_hide_a_fault(tool):
    passed, found = siblings(tool, {"n_a": NARROW})
    assert not passed and "--names" in str(found)
    assert siblings(tool, {"n_a": NARROW}, strict=True, names={"n_a": "n:a"})[0]


@BOTH
def test_a_guess_that_hides_no_result_passes_and_is_stated(tool):
    layer, bias = {STEM: RIGHT["a"], "y": RIGHT["y"]}, {f"{STEM}~7": np.int32([5, 6, 7, 8])}
    for dump in (layer, layer | bias):
        passed, found = outcome(tool, WITH_BIAS, X, dump, strict=True)
        assert passed and found.to_dict()["guessed"][STEM].endswith("by its size")
        assert str(found).endswith("matched by size") and "by its size" in found._repr_html_()
    assert not outcome(tool, WITH_BIAS, X, layer | bias | {STEM: bias[f"{STEM}~7"]})[0]


@BOTH
@pytest.mark.parametrize("name", [BIAS, "source"])
def test_a_file_mapped_to_a_weight_must_be_right(tool, name):
    graph = mapped(GRAPH, lambda op: op._replace(location="source") if BIAS in op.outputs else op)
    bias = np.int32([5, 6, 7, 8])
    for array in (bias, bias + 1, X, bias.astype(np.float32)):
        passed, _ = outcome(tool, graph, X, RIGHT | {"d": array}, names={"d": name})
        assert passed == (array is bias)


@BOTH
def test_a_layer_is_suggested_before_its_bias(tool):
    graph = renamed(GRAPH, {BIAS: "relu;conv", "a": "relu;conv1"})
    with pytest.raises(tosa.ValidationError, match="did you mean 'relu;conv1' or 'relu;conv'"):
        outcome(tool, graph, X, {"d": X}, names={"d": "relu"})


@BOTH
def test_a_missing_output_fails_if_strict(tool):
    code, out = check(tool, {"a": RIGHT["a"]}, "--strict")
    assert code == 1 and "the dump lacks this output" in out


OWN = {"npu_0": RIGHT["a"], "npu_1": RIGHT["b"], "y": RIGHT["y"]}


@BOTH
def test_a_map_gives_the_devices_names(tool):
    assert "--names" in check(tool, OWN)[1]
    Path("map.json").write_text('{"npu_0.bin": "a", "npu_1": "b"}')
    assert check(tool, OWN, "--names", "map.json", "--strict")[0] == 0
    assert check(tool, OWN | {"npu_1": RIGHT["a"]}, "--names", "map.json")[0] == 1


def test_a_map_beats_a_keys_own_meaning_and_may_name_a_layer():
    graph = mapped(GRAPH, lambda one: one._replace(location="L") if "a" in one.outputs else one)
    dump = RIGHT | {"a": RIGHT["b"], "b": RIGHT["a"]}
    assert tools.verify(graph, [X], dump, names={"a": "b", "b": "L"})
    assert tools.compare(graph, [X], dump, names={"a": "b", "b": "L"}).first is None
    with pytest.raises(tosa.ValidationError, match="both 'a' and 'b' to 'a'"):
        tools.verify(graph, [X], dump, names={"a": "a", "b": "L"})
    with pytest.raises(tosa.ValidationError, match="names must map"):
        tools.verify(graph, [X], dump, names="map.json")


@BOTH
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"npu_0": ', "is not JSON"),
        ('["a"]', "must hold a JSON object"),
        ('{"npu_0": 82}', "must map text to text"),
        ('{"npu_0": "a", "npu_0": "b"}', "maps 'npu_0' twice"),
        ('{"npu_0": "a", "npu_0.bin": "b"}', "to both 'a' and 'b'"),
        ('{"npu_0": "a", "npu_1": "a"}', "both 'npu_0' and 'npu_1' to 'a'"),
        ('{"npu_0": "aa"}', "did you mean 'a'?"),
        ('{"npu_7": "a"}', "which the dump lacks"),
        ('{"a": "npu_0.bin"}', "the dump's key comes first"),
    ],
)
def test_a_bad_map_is_an_error(tool, text, message):
    Path("map.json").write_text(text)
    code, out = check(tool, OWN, "--names", "map.json")
    assert code == 2 and message in out


@pytest.mark.parametrize("option", [{"names": {}}, {"strict": True}])
def test_options_for_dumps_need_one(option):
    for against in (GRAPH, "precise"):
        with pytest.raises(tosa.ValidationError, match="only for a dump"):
            tools.compare(GRAPH, [X], against, **option)


@BOTH
@pytest.mark.parametrize("stray", ["npu_0", "npu_0.dat", "y.txt", f"{BIAS}.txt"])
def test_what_is_ignored_is_counted_and_fails_if_strict(tool, stray):
    code, out = check(tool, {"y": RIGHT["y"], stray: X})
    assert code == 0 and out.endswith("; 1 file ignored")
    code, out = check(tool, None, "--strict")
    assert code == 1 and not out.splitlines()[-1].startswith(("Passed", "No difference"))


def test_a_notebooks_headline_counts_what_is_ignored():
    for found in (tools.verify(GRAPH, [X], OWN), tools.compare(GRAPH, [X], OWN)):
        assert "2 keys ignored</b>" in found._repr_html_() and "2 keys ignored" in repr(found)
    assert not tools.verify(GRAPH, [X], OWN, strict=True).to_dict()["passed"]


@BOTH
def test_a_tensor_of_the_wrong_size_is_not_called_wrong(tool):
    code, out = check(tool, RIGHT | {"y": np.append(RIGHT["y"], X[0, 0, 0])})
    last = out.splitlines()[-1]
    assert code == 1 and "could not be" in last and "break" not in last


def test_the_summary_tells_unreadable_from_wrong():
    dump = RIGHT | {"b": RIGHT["b"] ^ 1, "y": X[:, 1:]}
    last = str(tools.verify(GRAPH, [X], dump)).splitlines()[-1]
    assert last == "Failed: 1 of 2 judged tensors breaks its rule; 1 tensor could not be read"
    assert "1 of 3 tensors differ, 1 not compared" in repr(tools.compare(GRAPH, [X], dump))


@pytest.mark.parametrize("tool", [tools.verify, tools.compare])
@pytest.mark.parametrize("shape", [(-1,), (1, 4, 5, 3), X.shape])
def test_nchw_order_fails_and_is_named(tool, shape):
    dump = {key: array.transpose(0, 3, 1, 2).reshape(shape) for key, array in RIGHT.items()}
    if tool is tools.compare and shape == (1, 4, 5, 3):
        with pytest.raises(tosa.ValidationError, match="NCHW"):
            tool(GRAPH, [X], dump)
        return
    found = tool(GRAPH, [X], dump)
    assert str(found).count("NCHW") == 3
    assert found.first if tool is tools.compare else len(found.failures) == 3
    assert "NCHW" not in str(tool(GRAPH, [X], {key: one ^ 1 for key, one in dump.items()}))


@BOTH
def test_failures_only(tool):
    code, out = check(tool, RIGHT | {"y": X}, "--failures-only")
    assert code == 1 and len(out.split("\n\n")[0].splitlines()) == 3
    assert "Not listed: 2 tensors" in out


def test_the_rows_and_the_unlisted_add_up():
    run("--all")
    verdict = tools.verify(GRAPH, [X], "d")
    table, notes = str(verdict).split("\n\n")
    hidden = len(verdict.judgements) - len(table.splitlines()[2:])
    assert notes.startswith(f"Not listed: {hidden} constants that passed")


@pytest.mark.parametrize("tool", [tools.verify, tools.compare])
def test_a_location_is_brief(tool):
    graph = mapped(GRAPH, lambda one: one._replace(location=f'loc("{LONG}"("m.tflite":0:0))'))
    text = str(tool(graph, [X], RIGHT | {"y": X}))
    assert "from net/net" in text and "loc(" not in text and LONG not in text


REAL = np.float32([[-5, -1.1, 0.1, 1.0, 2.2, 4.4, 5.9, 11.3]])


@BOTH
@pytest.mark.parametrize("file", ["real.npy", "real.bin"])
def test_quantize(tool, file):
    Path("m.mlir").write_text(scaled_models.layers())
    np.save("real.npy", REAL.astype(np.float64))
    REAL.tofile("real.bin")
    assert command("run", "m.mlir", file, "--quantize", "--output-dir", "d")[0] == 0
    assert command(tool, "m.mlir", file, "--against", "d", "--quantize")[0] == 0
    code, _, error = command(tool, "m.mlir", "real.npy", "--against", "d")
    assert code == 2 and "--quantize converts" in error
    code, out = check(tool, RIGHT, "--quantize")
    assert code == 2 and "needs an input with a scale" in out
    with pytest.raises(tosa.ValidationError, match="only floats can be quantised"):
        getattr(tools, tool)("m.mlir", [scaled_models.quantize(REAL)], "d", quantize=True)


@pytest.mark.parametrize("models", [("coded", "twin"), ("twin", "coded")])
def test_quantize_leaves_a_twins_input_unrounded(models):
    Path("coded").write_text(scaled_models.layers())
    Path("twin").write_text(scaled_models.layers(False))
    np.save("real.npy", REAL)
    words = ["compare", models[0], "real.npy", "--against", models[1]]
    assert command(*words, "--quantize") == command(*words)
