"""Block-scaled tensors in the files of run, compare and profile."""

import os
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support import command
from support.block_graphs import (
    FP4,
    FP6,
    MXINT8,
    TYPES,
    assert_same,
    blocks,
    identity,
    layer,
    load,
    reals,
    save,
)

import tosa_api as tosa
from tosa_api import DType, npy, tools
from tosa_api.compat import reference_model
from tosa_api.ir.records import Tensor


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def prepare(dtype, **options):
    graph, x = layer(dtype, **options), blocks(dtype, 1, 2, 64)
    graph.save("m.tosa")
    save("x", x)
    return graph, x


def succeed(*arguments):
    code, out, err = command(*arguments)
    assert code == 0, out + err
    return out


def refusal(*arguments):
    code, out, err = command(*arguments)
    assert code == 2, out + err
    return err


@pytest.mark.parametrize("dtype", TYPES)
def test_run_writes_what_the_drop_in_writes(dtype):
    graph, x = prepare(dtype)
    assert "y_scale.npy" in succeed("run", "m.tosa", "x.npy")
    assert_same(load("y", dtype, (1, 2, 32)), graph(x)[0])
    ends = ("--ifm_name=x", "--ifm_file=x.npy", "--ofm_name=y", "--ofm_file=z.npy")
    succeed("reference-model", "--tosa_file=m.tosa", *ends)
    for name in ("y.npy", "y_scale.npy"):
        assert Path(name).read_bytes() == Path(name.replace("y", "z", 1)).read_bytes()


@pytest.mark.parametrize("suffix", ["npy", "bin", "hex"])
@pytest.mark.parametrize("dtype", [FP4, FP6, MXINT8, DType.BS32_FP8UE8M0_FP8E5M2])
def test_a_whole_dump_passes_until_a_scale_changes(dtype, suffix):
    graph, _ = prepare(dtype)
    succeed("run", "m.tosa", "x.npy", "--all", "--format", suffix, "--output-dir", "d")
    assert {f"{name}_scale.{suffix}" for name in "xwy"} < set(os.listdir("d"))
    succeed("compare", "m.tosa", f"d/x.{suffix}", "--against", "d")
    x = blocks(dtype, 1, 2, 64)
    assert not tools.compare(graph, [x], "d").unpaired
    os.remove(f"d/y_scale.{suffix}")
    assert "lacks its scales, 'y_scale'" in tools.compare(graph, [x], "d").first.problem
    np.save("d/y_scale.npy", graph(x)[0].scales.view(np.uint8) + 1)
    first = tools.compare(graph, [x], "d").first
    assert (first.name, first.problem) == ("y", None)


def test_bad_scales_are_refused_before_anything_is_written():
    _, x = prepare(FP4)
    run = ("run", "m.tosa", "x.npy", "--output-dir", "out")
    np.save("x_scale.npy", x.scales[..., :1])
    assert "input 'x': BlockScaled: scales has shape [1, 2, 1]" in refusal(*run)
    np.save("x_scale.npy", x.scales.astype(np.float32))
    assert "scales is float32" in refusal(*run)
    os.remove("x_scale.npy")
    assert "scales are missing: there is no 'x_scale.npy'" in refusal(*run)
    assert not os.path.exists("out")


def test_scales_replace_no_input_and_no_other_tensor():
    graph, x = prepare(FP4, names=("x", "x_scale"))
    assert "x_scale.npy" in refusal("run", "m.tosa", "x.npy")
    assert "both the scales of 'x'" in refusal("run", "m.tosa", "x.npy", "--all", "--output-dir=d")
    assert not os.path.exists("d")
    with pytest.raises(tosa.ValidationError, match="could be the scales of 'x'"):
        tools.compare(graph, [x], {"x": x.values, "x_scale": x.scales})
    assert tools.compare(graph, [x], {"x": x, "x_scale": graph(x)[0]}).first is None


def test_real_values_go_in_and_come_out():
    graph, _ = prepare(FP6)
    np.save("real.npy", real := reals(1, 2, 64, seed=3))
    succeed("run", "m.tosa", "real.npy", "--quantize", "--dequantize")
    expected = tosa.cast(graph(tosa.cast(real, FP6))[0], np.float32)
    np.testing.assert_array_equal(np.load("y.npy"), expected, strict=True)
    assert not os.path.exists("y_scale.npy")
    assert "can be quantised" in refusal("run", "m.tosa", "x.npy", "--quantize")


@pytest.mark.parametrize("dtype", [FP4, MXINT8])
def test_precise_results_are_compared_as_numbers(dtype):
    graph, x = prepare(dtype)
    succeed("run", "m.tosa", "x.npy", "--precise", "--output-dir", "d")
    for against in ("d", "precise"):
        y = tools.compare(graph, [x], against, outputs_only=True).first
        assert y.problem is None and 10 < y.sqnr < 60


def test_bare_mxint8_is_compared_in_its_units():
    x = reals(2, 32)
    graph = tosa.trace(lambda x: tosa.cast_to_block_scaled(x, out_dtype="mxint8"), x)
    assert tools.compare(graph, [x], "precise", atol=1 / 128).first is None


@pytest.mark.parametrize("dtype", [FP6, MXINT8])
def test_a_changed_weight_gives_a_case_that_runs(dtype):
    prepare(dtype)
    weights = blocks(dtype, 1, 32, 64, seed=9)
    weights.scales[0, 16, 1] = 64
    layer(dtype, weights).save("other.tosa")
    code, out, _ = command("compare", "m.tosa", "x.npy", "--against=other.tosa", "--extract=case")
    assert code == 1 and "'sums'" in out and "'w'" in out
    succeed("reference-model", "--test_desc=case/desc.json")
    assert Path("case/result_0.npy").read_bytes() == Path("case/expected_0.npy").read_bytes()


def test_a_case_has_the_scales_of_both_sides():
    graph, x = prepare(FP4)
    theirs = blocks(FP4, 1, 2, 32, seed=5)
    np.savez("d.npz", y=theirs.values, y_scale=theirs.scales)
    assert command("compare", "m.tosa", "x.npy", "--against=d.npz", "--extract=case")[0] == 1
    assert_same(load("case/other_0", FP4, (1, 2, 32)), theirs)
    assert_same(load("case/expected_0", FP4, (1, 2, 32)), graph(x)[0])


def test_blocks_are_compared_with_another_graphs_floats():
    x = reals(2, 32)
    plain, coded = tosa.trace(tosa.identity, x), tosa.trace(lambda x: tosa.cast(x, MXINT8), x)
    for ours, theirs in ((plain, coded), (coded, plain)):
        assert 30 < tools.compare(ours, [x], theirs).first.sqnr < 60
    dump = {"output_0": coded(x)[0]}
    with pytest.raises(tosa.ValidationError, match="is block-scaled, but 'output_0' is float32"):
        tools.compare(plain, [x], dump)


def test_profile_makes_up_whole_blocks():
    assert tools.profile(layer(FP4), runs=1).macs == tools.inspect(layer(FP4)).macs == 2 * 32 * 64
    assert tools.profile(identity(FP6, (None, None)), runs=1).runs == 1


def test_a_packed_file_keeps_its_own_shape():
    tensor = Tensor("x", (2, 4), DType.FP4E2M1)
    assert npy.as_input(np.zeros((4, 1), np.uint8), tensor).shape == (4, 2)  # to be refused
    assert npy.as_input(np.zeros(4, np.uint8), tensor).shape == (2, 4)
    three = np.array([1, -2, 3], ml_dtypes.float6_e2m3fn)  # packed, they take three bytes too
    packed = np.frombuffer(tosa.dtypes.pack(three, "fp6e2m3", "1.1"), np.uint8)
    assert_same([npy.as_input(packed, Tensor("x", (3,), DType.FP6E2M3))], [three])


@pytest.mark.parametrize("dtype", TYPES)
def test_the_binding_takes_and_gives_blocks(dtype):
    graph, x = layer(dtype), blocks(dtype, 1, 2, 64)
    (y,), status = reference_model.run(graph.to_bytes(), [x])
    assert status == 0
    assert_same(y, graph(x)[0])
    with pytest.raises(ValueError, match=r"give a BlockScaled\(values, scales\)"):
        reference_model.run(graph.to_bytes(), [x.values])
