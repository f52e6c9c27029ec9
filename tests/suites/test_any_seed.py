"""What a suite must catch, and must let pass, whatever its seed."""

import ml_dtypes
import numpy as np
import pytest
from support import command, needs_arm
from support.faults.narrow import SHORT_CUTS
from support.faulty_devices import run
from support.suite_runs import arms_model, folders, problem

import tosa_api as tosa


def made(folder, operators, seed):
    assert command("make-tests", folder, "--operators", operators, "--seed", str(seed))[0] == 0
    return folder


@pytest.fixture(scope="module", params=[1, 2])
def suite(request, tmp_path_factory):
    operators = ",".join(sorted({fault.ops[0] for _, fault in SHORT_CUTS.values()}))
    return made(tmp_path_factory.mktemp("seed"), operators, request.param)


@pytest.mark.parametrize("name", SHORT_CUTS)
def test_a_short_cut_fails_tests_that_a_right_device_passes(suite, name):
    label, fault = SHORT_CUTS[name]
    tests = [
        one for one in folders(suite, f"{fault.ops[0]}/*_{label}_*") if "_error_" not in one.name
    ]
    failed = next(test for test in tests if problem(test, lambda flags: run(fault, flags)))
    assert problem(failed) is None


def test_no_product_overflows_the_pseudocodes_int64(suite):
    for test in folders(suite, "mul/mul_int32_*"):
        graph = tosa.load(test / "model.tosa")
        files = {one.name: np.load(test / f"input_{i}.npy") for i, one in enumerate(graph.inputs)}
        a, b, shift = (
            np.array(files[name] if name in files else graph.constant(name), object, ndmin=1)
            for name in graph.operators[-1].inputs
        )
        assert np.max(a * b + (1 << shift[0] >> 1)) < 2**63, test


@pytest.mark.parametrize("seed", range(6))
def test_numpys_transform_passes_on_whole_numbers(tmp_path, seed):
    def device(flags):
        test, out = (tmp_path / flags[1]).parent, tmp_path / flags[3]
        graph = tosa.load(test / "model.tosa")
        files = {one.name: np.load(test / f"input_{i}.npy") for i, one in enumerate(graph.inputs)}
        last = graph.operators[-1]
        x, *imaginary = (files[n] if n in files else graph.constant(n) for n in last.inputs)
        if not imaginary:
            z = np.fft.rfft2(x)
        elif last.attribute.inverse:
            z = np.fft.ifft2(x + 1j * imaginary[0], norm="forward")
        else:
            z = np.fft.fft2(x + 1j * imaginary[0])
        for index, part in enumerate((z.real, z.imag)):
            np.save(out / f"result_{index}.npy", part.astype(np.float32))
        return 0

    made(tmp_path, "fft2d,rfft2d", seed)
    tests = folders(tmp_path, "*/*_nonzero_*") + folders(tmp_path, "*/*_large_*")
    assert len(tests) > 10
    assert [one.name for one in tests if problem(one) or problem(one, device)] == []


def test_the_nearest_element_is_the_same_in_bf16_arithmetic(tmp_path):
    tests = folders(made(tmp_path, "resize", 0), "resize/resize_bf16_bf16_nearest_*")
    assert tests
    for test in tests:
        graph = tosa.load(test / "model.tosa")
        for n in graph.constant(graph.operators[-1].inputs[1])[::2]:
            steps = np.arange(n + 1).astype(ml_dtypes.bfloat16)
            assert np.array_equal(steps / steps[-1] >= 0.5, 2 * np.arange(n + 1) >= n), test


@needs_arm
def test_arms_model_refuses_the_wrong_output_shapes_and_the_empty_list(tmp_path):
    made(tmp_path, "reduce_any,reduce_product,scatter,concat", 0)
    (empty,) = folders(tmp_path, "concat/*_operand_count_*")
    assert not tosa.load(empty / "model.tosa").operators[-1].inputs
    reductions = folders(tmp_path, "reduce_*/*_output_shape_*")
    for test in reductions:
        graph = tosa.load(test / "model.tosa")
        assert graph.outputs[0].shape[graph.operators[-1].attribute.axis] == 2
    tests = [empty, *folders(tmp_path, "*/*_output_shape_*")]
    assert reductions and [test.name for test in tests if problem(test, arms_model)] == []
