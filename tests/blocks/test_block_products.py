"""Products of block-scaled operands, against float64 and against Arm's model."""

import pickle
import re
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, arm_run, needs_arm, python
from support.block_oracle import SCALE, TYPES, dequantize, each_way, moderate
from support.kernel_checks import fenced_results

import tosa_api as tosa
from tosa_api.core import runtime

PLAIN = [np.float32, np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn]
FP4 = TYPES[0]
pairs = st.one_of(
    st.tuples(st.sampled_from(TYPES + PLAIN), st.sampled_from(TYPES)),
    st.tuples(st.sampled_from(TYPES), st.sampled_from(PLAIN)),
)
quickly = settings(derandomize=True, deadline=None, max_examples=60)


def check_product(function, in_fp64, a, b):
    """With `b` as an input, and as a constant."""
    wide = dequantize(a), dequantize(b)
    with np.errstate(invalid="ignore"):
        expected, sizes = in_fp64(*wide), in_fp64(*map(np.abs, wide))
    with fenced_results():
        for (found,) in [*each_way(function, a, b), *each_way(lambda a: function(a, b), a)]:
            assert found.dtype == np.float32
            is_near = np.abs(found - expected) <= 2e-6 * (sizes + 1)
            assert (is_near | (np.isnan(found) & np.isnan(expected))).all()


def matmul_t(a, b):
    return tosa.matmul_t(a, b, out_dtype=np.float32)


def matmul_t_in_fp64(a, b):
    return np.einsum("...hc,...wc->...hw", a, b)


def conv_in_fp64(x, weight, pad, stride):
    """Any number of axes; `pad` is for the start of each."""
    axes = x.ndim - 2
    x = np.pad(x, [(0, 0), *[(pad, 0)] * axes, (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(x, weight.shape[1:-1], range(1, axes + 1))
    windows = np.moveaxis(windows[(slice(None), *[slice(None, None, stride)] * axes)], axes + 1, -1)
    return np.tensordot(windows, np.moveaxis(weight, 0, -1), axes + 1)


@quickly
@given(
    pairs,
    st.sampled_from([1, 2, 5, 40]),
    st.sampled_from([1, 3, 17, 130]),
    st.sampled_from([1, 2, 5, 35]),
    st.sampled_from([(1, 1), (2, 1), (1, 2), (3, 3)]),
)
def test_matrix_products(types, rows, columns, blocks, batches):
    rng = np.random.default_rng([rows, columns, blocks])
    a = moderate(rng, types[0], batches[0], rows, 32 * blocks)
    b = moderate(rng, types[1], batches[1], columns, 32 * blocks)
    check_product(matmul_t, matmul_t_in_fp64, a, b)


@quickly
@given(pairs, st.integers(2, 3), st.integers(1, 3), st.integers(1, 2), st.integers(0, 1))
def test_convolutions(types, axes, kernel, stride, pad):
    rng = np.random.default_rng([axes, kernel, stride, pad])
    sizes = [kernel - pad + stride * rng.integers(1, 4) for _ in range(axes)]
    channels, count = 32 * rng.integers(1, 3), rng.choice([1, 5, 33])
    x = moderate(rng, types[0], 2, *sizes, channels)
    weight = moderate(rng, types[1], count, *[kernel] * axes, channels)
    window = {"pad": (pad, 0) * axes, "stride": (stride,) * axes, "acc_type": np.float32}
    conv = tosa.conv2d if axes == 2 else tosa.conv3d
    check_product(
        lambda x, w: conv(x, w, np.float32([0.5]), **window),
        lambda x, w: conv_in_fp64(x, w, pad, stride) + 0.5,
        x,
        weight,
    )


@settings(quickly, max_examples=25)
@given(pairs, st.integers(1, 3), st.integers(1, 3))
def test_transposed_convolutions(types, kernel, stride):
    def in_fp64(x, weight):
        spread = np.zeros((1, 2 * stride + 2 * kernel - 1, 3 * stride + 2 * kernel - 1, 64))
        spread[:, kernel - 1 :: stride, kernel - 1 :: stride][:, :3, :4] = x
        return conv_in_fp64(spread, weight[:, ::-1, ::-1], 0, 1)

    def conv(x, w):
        steps = (stride, stride)
        return tosa.transpose_conv2d(x, w, np.float32([0]), stride=steps, acc_type=np.float32)

    rng = np.random.default_rng([kernel, stride])
    x, weight = moderate(rng, types[0], 1, 3, 4, 64), moderate(rng, types[1], 7, kernel, kernel, 64)
    check_product(conv, in_fp64, x, weight)


@pytest.mark.parametrize("rows", [1, 20])
@pytest.mark.parametrize("exponents", [(127, -127), (-127, 127), (120, -120), (0, 128)])
def test_extreme_scales_cancel_and_a_nan_spreads(rows, exponents):
    """fp32 cannot hold the elements, but it holds their products. 128 stands for NaN."""
    rng = np.random.default_rng(0)
    a, b = moderate(rng, TYPES[4], 1, rows, 64), moderate(rng, FP4, 1, 9, 64)
    for tensor, exponent in zip((a, b), exponents, strict=True):
        tensor.scales[..., 0] = np.uint8(127 + exponent).view(SCALE)
    check_product(matmul_t, matmul_t_in_fp64, a, b)


@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_products_of_parts_equal_those_of_wholes(dtype):
    rng = np.random.default_rng(1)
    a, b = moderate(rng, dtype, 2, 5, 64), moderate(rng, dtype, 1, 7, 64)
    for (found,) in each_way(lambda *a: tosa.matmul_t_block_scaled(*a, *b), *a):
        np.testing.assert_allclose(found, matmul_t_in_fp64(dequantize(a), dequantize(b)), atol=1e-4)
    if dtype is not TYPES[5]:
        x, w = moderate(rng, dtype, 1, 4, 6, 64), moderate(rng, dtype, 3, 3, 3, 64)
        expected = conv_in_fp64(dequantize(x), dequantize(w), 1, 2) + 1

        def conv(*x):
            return tosa.conv2d_block_scaled(
                *x, *w, np.float32([1]), pad=(1, 0, 1, 0), stride=(2, 2)
            )

        for (found,) in each_way(conv, *x):
            np.testing.assert_allclose(found, expected, atol=1e-4)


def test_a_stride_beyond_int32_runs_every_way():
    x = moderate(np.random.default_rng(3), FP4, 1, 1, 1, 32)

    def conv(*parts):
        return tosa.conv2d_block_scaled(*parts, *x, np.float32([0]), stride=(1, 2**31))

    for (found,) in each_way(conv, *x):
        assert found.item() == pytest.approx((dequantize(x) ** 2).sum())


def two_layers(form, dtype, depth=64):
    rng = np.random.default_rng(2)
    weights = [moderate(rng, dtype, 1, depth, depth) for _ in range(2)]

    def function(x):
        for w in weights:
            if form == "parts":
                x = tosa.matmul_t_block_scaled(*tosa.cast_to_block_scaled(x, w.dtype), *w)
            else:
                x = matmul_t(tosa.cast(x, dtype), w)
        return x

    x = moderate(rng, np.float32, 1, 8, depth)
    return tosa.trace(function, x), x


@needs_arm
@pytest.mark.parametrize("form", ["parts", "wholes"])
@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_arms_model_agrees_on_our_file(form, dtype):
    graph, x = two_layers(form, dtype)
    assert not tosa.validate(graph).faults
    np.testing.assert_allclose(tosa.Session(graph).run([x])[0], arm_run(graph, [x])[0], atol=1e-4)


@pytest.mark.parametrize("form", ["parts", "wholes"])
def test_both_forms_run_the_same_tuned_kernels(form):
    graph, x = two_layers(form, FP4)
    session = pickle.loads(pickle.dumps(tosa.Session(graph)))
    assert [one.kernel for one in tosa.tools.profile(graph, [x]).steps] == [
        "block_cast",
        "tiles_float",
    ] * 2
    assert tosa.tools.inspect(graph).macs == 2 * 8 * 64 * 64
    np.testing.assert_array_equal(session.run([x])[0], graph(x)[0])


RESIDENT = """
import numpy as np, tosa_api as tosa
def resident(): return int(open("/proc/self/statm").read().split()[1]) * 4096
before = resident()
session = tosa.Session({!r}, threads=1)
session.run([np.ones((1, 8, 8192), np.float32)])
print(resident() - before)
"""


@pytest.mark.parametrize("form", ["parts", "wholes"])
def test_weights_stay_near_their_size_in_the_file(form, tmp_path):
    values = np.ones((1, 16384, 8192), ml_dtypes.float4_e2m1fn)
    w = tosa.BlockScaled(values, np.ones((1, 16384, 256), SCALE))

    def layer(x):
        parts = tosa.cast_to_block_scaled(x, w.dtype)
        return tosa.matmul_t_block_scaled(*parts, *w) if form == "parts" else matmul_t(x, w)

    path = tmp_path / "model.tosa"
    tosa.trace(layer, np.ones((1, 8, 8192), np.float32)).save(path)
    assert int(python("-c", RESIDENT.format(str(path))).stdout) < 1.3 * path.stat().st_size


@pytest.mark.parametrize("isa", [isa for isa in runtime.supported_isas() if isa != runtime.isa()])
def test_every_other_instruction_set(isa):
    chosen = "every_narrow or limit or any_fp32 or each_value or matrix_products or convolutions"
    python("-m", "pytest", "-q", "-n0", Path(__file__).parent, "-k", chosen, TOSA_API_ISA=isa)


def test_the_manuals_example(capsys):
    page = (ROOT / "docs/block-scaling.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(example, {})
    assert example.count("\n") < 15
    assert example.rstrip().endswith(f"# {capsys.readouterr().out.strip()}")
