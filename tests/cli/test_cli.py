"""run, validate, convert and infer-shapes."""

import json

import ml_dtypes
import numpy as np
import pytest
from support import command, edited, python, with_unknown_batch

import tosa_api as tosa
from tosa_api import DType, npy

A, B = np.int32([[1, 2]]), np.int32([[10, 20]])


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "résumé (2)"
    folder.mkdir()
    tosa.trace(tosa.sub, A, B, names=["a", "b"], output_names=["difference"]).save(
        folder / "sub.tosa"
    )
    np.save(folder / "a.npy", A)
    np.save(folder / "b.npy", np.asfortranarray(B.astype(">i4")))
    return folder


def test_run_takes_files_in_order_or_by_name(folder):
    for inputs in (
        [folder / "a.npy", folder / "b.npy"],
        [f"b={folder / 'b.npy'}", folder / "a.npy"],
    ):
        code, out, _ = command(
            "run", folder / "sub.tosa", *inputs, "--output-dir", folder / "new/out"
        )
        assert code == 0
        assert "difference.npy: int32 [1, 2]" in out
        assert np.load(folder / "new/out/difference.npy").tolist() == [[-9, -18]]


def test_the_module_is_the_command(folder):
    done = python("-m", "tosa_api", "run", folder / "a.npy", check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "reference-model" in python("-m", "tosa_api", "--help").stdout


def test_run_reports_each_kind_of_fault_and_writes_nothing(folder):
    model, a, b = folder / "sub.tosa", folder / "a.npy", folder / "b.npy"
    np.save(folder / "least.npy", np.int32([[0, -(2**31)]]))
    np.save(folder / "wide.npy", A * 1.0)
    np.savez(folder / "both.npz", A, B)
    (folder / "cut.tosa").write_bytes(model.read_bytes()[:150])
    (folder / "cut.npy").write_bytes(a.read_bytes()[:-3])
    (folder / "empty.npy").touch()
    for arguments, code, message in [
        ((model, folder / "least.npy", b), 1, "overflows"),
        ((model, a), 2, "one file for each of ['a', 'b']"),
        ((model, folder / "wide.npy", b), 2, "'a' is float64, but the graph takes int32"),
        ((model, a, folder / "missing.npy"), 2, "missing.npy: No such file"),
        ((model, a, folder / "both.npz"), 2, ".npz archive"),
        ((model, a, folder / "cut.npy"), 2, "cut.npy"),
        ((model, a, folder / "empty.npy"), 2, "empty.npy"),
        ((model, a, model), 2, "does not hold a NumPy array"),
        ((folder / "cut.tosa", a, b), 2, "cut.tosa"),
    ]:
        found, _, err = command("run", *arguments, "--output-dir", folder / "out")
        assert (found, message in err) == (code, True), err
    assert not (folder / "out").exists()


def test_names_stay_text_in_file_names(tmp_path):
    names = [
        "../up",
        "a/b",
        "a_b",
        "A_B",
        "/abs",
        "two\nlines",
        ".",
        "x" * 300,
        "x" * 301,
        "nul\0",
        "ç",
    ]
    graph = tosa.trace(lambda x: [tosa.add(x, i) for i in range(len(names))], A, output_names=names)
    graph.save(tmp_path / "m.tosa")
    np.save(tmp_path / "a.npy", A)
    assert (
        command("run", tmp_path / "m.tosa", tmp_path / "a.npy", "--output-dir", tmp_path / "out")[0]
        == 0
    )
    files = npy.file_names(names)
    assert (files["a_b"], files["ç"]) == ("a_b.npy", "ç.npy")
    assert {path.name for path in tmp_path.iterdir()} == {"m.tosa", "a.npy", "out"}
    assert len({file.casefold() for file in files.values()}) == len(names)
    for index, name in enumerate(names):
        assert np.load(tmp_path / "out" / files[name]).tolist() == (A + index).tolist()


def test_run_reads_what_it_writes_for_narrow_floats_and_gives_bounds(tmp_path):
    x = np.array([0, 1], ml_dtypes.bfloat16)
    tosa.trace(tosa.exp, x).save(tmp_path / "m.tosa")
    npy.write(tmp_path / "x.npy", x)
    run = ["run", tmp_path / "m.tosa", tmp_path / "x.npy", "--output-dir", tmp_path]
    assert command(*run)[0] == 0
    assert np.load(tmp_path / "output_0.npy").view(x.dtype).tolist() == [1, 2.71875]
    assert command(*run, "--precise")[0] == 0
    assert np.load(tmp_path / "output_0.npy").tolist() == [1, np.e]
    assert np.load(tmp_path / "bounds_output_0.npy").shape == (2,)


def test_convert_and_infer_shapes(folder):
    assert command("convert", folder / "sub.tosa", folder / "old.tosa", "--to", "0.80")[0] == 0
    assert tosa.load(folder / "old.tosa").version == "0.80"
    tosa.trace(tosa.sin, np.float32([1])).save(folder / "sin.tosa")
    code, _, err = command("convert", folder / "sin.tosa", folder / "old.tosa", "--to", "0.80")
    assert (code, "SIN" in err) == (2, True)
    assert tosa.Session(folder / "old.tosa").run([A, B])[0].tolist() == [[-9, -18]]

    with_unknown_batch(tosa.load(folder / "sub.tosa")).save(folder / "dynamic.tosa")
    case = {"tosa_file": "dynamic.tosa", "shapes": {"a": [4, 2], "b": [1, 2]}}
    (folder / "case.json").write_text(json.dumps(case), encoding="utf-8-sig")
    assert command("infer-shapes", folder / "case.json")[0] == 0
    assert tosa.load(folder / "resolved_dynamic.tosa").outputs[0].shape == (4, 2)


def mixed(x, zp):
    y = tosa.rescale(
        tosa.negate(x, input1_zp=zp), 1 << 30, 33, np.int8, rounding_mode="DOUBLE_ROUND"
    )
    return tosa.exp(tosa.cast(tosa.max_pool2d(y, (1, 1), stride=(9000, 1)), ml_dtypes.bfloat16))


def test_validate_says_what_a_graph_needs_and_what_a_target_lacks(tmp_path):
    model = tmp_path / "m.tosa"
    tosa.trace(mixed, np.zeros((1, 1, 1, 1), np.int8), np.int8([0])).save(model)
    code, out, _ = command("validate", model)
    assert code == 0
    assert out.splitlines() == [
        "valid",
        "profiles: PRO-INT, PRO-FP",
        "extensions: EXT-BF16, EXT-DOUBLEROUND, EXT-DYNAMIC",
        "level: none",
    ]
    assert command("validate", model, "--level", "8K")[0] == 1
    code, out, _ = command(
        "validate", model, "--profile", "int", "--extension", "tosa-ext-dynamic,bf16", "--json"
    )
    assert code == 2
    assert [fault["operator"] for fault in json.loads(out)["faults"]] == ["RESCALE", "CAST", "EXP"]
    assert "'bf17' is no extension" in command("validate", model, "--extension", "bf17")[2]


def test_validate_lists_every_fault_with_its_place():
    graph = tosa.trace(lambda x: tosa.abs(tosa.reduce_sum(tosa.reverse(tosa.add(x, x), 0), 1)), A)
    add, reverse, total, magnitude = graph.operators
    broken = [
        add._replace(inputs=("input_0", "output_0")),
        reverse._replace(fields={**reverse.fields, "axis": 5}, location="model.py:12"),
        total,
        total,
        magnitude,
    ]
    faults = tosa.validate(edited(graph, broken, output_0={"tosa_dtype": DType.FP32})).faults
    assert [fault.place.position for fault in faults] == [0, 1, 3, 4]
    for fault, text in zip(
        faults, ["cycle", "'model.py:12'): axis 5", "written twice", "is fp32"], strict=True
    ):
        assert text in str(fault)


def test_validate_checks_types_where_sizes_are_unknown():
    graph = with_unknown_batch(tosa.trace(tosa.sub, A, B))
    assert tosa.validate(graph) == ((), ((), (), "8K"))
    wrong = edited(graph, input_1={"tosa_dtype": DType.INT8})
    assert [fault.rule for fault in tosa.validate(wrong).faults] == ["wrong_type"]
    with pytest.raises(tosa.ValidationError, match="no type row"):
        tosa.Session(wrong)
