"""Each accuracy rule at its limit, worked from the specification, and beside Arm's verifier."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import needs_arm
from support.suite_runs import arm_accepts, arms_model, problem

import tosa_api as tosa
from tosa_api import npy, tools

F16, F32, BF16 = np.float16, np.float32, ml_dtypes.bfloat16
TINY = 2.0**-140  # a subnormal of fp32


def verdict(function, inputs, result):
    return tools.verify(tosa.trace(function, *inputs, output_names=["y"]), inputs, {"y": result})


def moved(array, steps):
    return (array.view(f"i{array.itemsize}") + steps).astype(f"i{array.itemsize}").view(array.dtype)


def to(dtype):
    return lambda x: tosa.cast(x, dtype)


def summed(x):
    return tosa.reduce_sum(x, 0)


def inexact(x):
    return tosa.rescale(x, 1 << 30, 31, np.int8, rounding_mode="INEXACT_ROUND")


#: The operator, its inputs, the results that pass, and those that fail.
LIMITS = [
    (tosa.add, [F16([1]), F16([2**-11])], [1, 1 + 2**-10], [1 + 2**-9, 1 - 2**-11]),
    (tosa.add, [F16([65504]), F16([128])], [np.inf], [65504, np.nan]),
    (tosa.sub, [F32([np.inf]), F32([np.inf])], [np.nan], [0, np.inf]),
    (tosa.mul, [F32([TINY]), F32([2**100])], [2**-40, 0], [2**-41]),  # a flushed operand
    (tosa.mul, [F32([2**-70]), F32([2**-70])], [TINY, 0], [2 * TINY]),  # a flushed result
    (tosa.reciprocal, [F32([0.25])], [4, 4 + 2**-21, 4 - 2**-21], [4 + 2**-20]),
    (tosa.reciprocal, [F32([-0.0])], [-np.inf], [np.inf]),
    (tosa.rsqrt, [F16([4])], [0.5 + 2**-10], [0.5 + 3 * 2**-11]),
    (tosa.exp, [F32([1e-30])], [1 + 3 * 2**-23], [1 + 4 * 2**-23]),
    (tosa.exp, [F32([0])], [1], [1 + 2**-23]),
    (tosa.exp, [F32([-np.inf])], [0], [np.nan, TINY]),
    (tosa.tanh, [F16([np.inf])], [1], [1 - 2**-11]),
    (tosa.abs, [F32([-0.0])], [0.0], [-0.0]),
    (tosa.maximum, [F32([-0.0]), F32([0.0])], [0.0, -0.0], [TINY]),
    (tosa.identity, [F32([np.nan])], [np.nan], [0, np.inf]),
    (to(F16), [F32([1 + 2**-11 + 2**-20])], [1, 1 + 2**-10], [1 + 2**-9]),  # or toward zero
    (to(np.int8), [F32([2.5])], [2], [3]),
    (to(np.int8), [F32([np.nan])], [0, -128], []),
    (tosa.greater, [F32([TINY]), F32([0])], [True, False], []),
    (tosa.greater, [F32([2**-126]), F32([0])], [True], [False]),
    (inexact, [np.int32([5])], [2, 3], [1, 4]),
    (lambda x: tosa.reduce_product(x, 0), [F16([1, 1, 1, 1])], [1 + 2**-9], [1 + 3 * 2**-10]),
    # The variance rule allows 2.5 half-ulps of the bound for four terms.
    (summed, [F16([0.25, 0.75, 1.25, 1.75])], [4 + 2**-8], [4 + 2**-7]),
    # Equal terms have only the absolute bound, of 8.
    (summed, [F16([1, 1, 1, 1])], [4 + 2**-6], [4 + 5 * 2**-8]),
    (summed, [F16([1, np.nan])], [np.nan], [1]),
]


@pytest.mark.parametrize(("function", "inputs", "right", "wrong"), LIMITS)
def test_the_limit_of_a_rule(function, inputs, right, wrong):
    dtype = function(*inputs).dtype
    found = [verdict(function, inputs, np.array([one], dtype)).passed for one in (*right, *wrong)]
    assert found == [True] * len(right) + [False] * len(wrong)


def test_flushing_is_for_all_values_of_a_type_or_none():
    inputs = [F32([TINY, TINY]), F32([2**100, 2**100])]
    assert not verdict(tosa.mul, inputs, F32([0, 2**-40])).passed


def test_fp8_may_not_flush():
    x = np.array([2**-9], ml_dtypes.float8_e4m3fn)
    assert verdict(to(F32), [x], F32([2**-9])).passed and not verdict(to(F32), [x], F32([0])).passed


def test_an_fp16_accumulator_fails_where_fp32_is_asked_for():
    rng = np.random.default_rng(0)
    x, weight = (
        rng.uniform(0, 1, shape).astype(F16) for shape in [(40, 1, 1, 512), (25, 1, 1, 512)]
    )
    products = x[:, 0, 0, None].astype(F32) * weight[:, 0, 0]
    narrow = np.cumsum(products.astype(F16), -1, dtype=F16)[..., -1]
    found = {
        (asked, used): verdict(
            lambda x, asked=asked: tosa.conv2d(x, weight, F16([0]), acc_type=asked), [x], result
        ).passed
        for asked in (F16, F32)
        for used, result in ((F16, narrow), (F32, products.sum(-1).astype(F16)))
    }
    assert found == {(F16, F16): True, (F16, F32): True, (F32, F16): False, (F32, F32): True}


def test_errors_that_are_each_allowed_may_be_too_many():
    # Each may be off by 32 half-ulps, but their RMS by only 5. Equal columns are no equal terms.
    x = np.tile(F16(np.arange(1, 32, 2) / 16)[:, None], 1000)
    y = np.full((1, 1000), 16, F16)
    assert verdict(summed, [x], moved(y, np.where(np.arange(1000) == 7, 15, 0))).passed
    (failure,) = verdict(summed, [x], moved(y, 3)).failures
    assert failure.rule == "dot_product_variance"


def test_a_plain_loop_passes_on_flat_data():
    x = np.full((1000, 1024), 0.1, F32)
    assert verdict(lambda x: tosa.reduce_sum(x, 1), [x], np.cumsum(x, 1, F32)[:, -1:]).passed
    image = np.full((1, 14, 14, 64), 0.1, F32)
    means = np.cumsum(image.reshape(1, 1, -1, 64), 2, F32)[:, :, -1:] / F32(196)
    assert verdict(lambda x: tosa.avg_pool2d(x, (14, 14)), [image], means).passed


def test_the_variance_is_limited_unless_every_factors_terms_repeat():
    rng = np.random.default_rng(0)
    grey = np.repeat(rng.uniform(1, 1.5, (1, 8, 8, 1)).astype(F32), 3, -1)
    flat, weight = np.ones((1, 8, 64), F32), rng.uniform(1, 1.5, (1, 64, 8)).astype(F32)
    for function, x in (
        (lambda x: tosa.avg_pool2d(x, (8, 8)), grey),
        (lambda x: tosa.matmul(x, weight), flat),
    ):
        (failure,) = verdict(function, [x], moved(function(x), 30)).failures
        assert failure.rule == "dot_product_variance"


@pytest.mark.parametrize(("dtype", "outlier"), [(F16, 200), (F32, np.inf)])
def test_garbage_that_no_limit_holds_is_no_pass(dtype, outlier):
    rng = np.random.default_rng(0)
    x, weight = (rng.standard_normal(one).astype(dtype) for one in [(1, 8, 8, 64), (4, 3, 3, 64)])
    x[0, 0, 0, 0] = outlier

    def conv(x, local_bound=False):
        return tosa.conv2d(x, weight, np.zeros(4, dtype), acc_type=F32, local_bound=local_bound)

    garbage = np.full((1, 6, 6, 4), 7, dtype)
    found = verdict(conv, [x], garbage)
    assert not found.passed and not found.judgements and "local_bound" in found.unjudged["y"]
    assert verdict(lambda x: conv(x, True), [x], garbage).failures


def test_a_sum_that_may_overflow_passes_only_as_the_nearest_value():
    x = F16([60000, -60000, 100])
    assert verdict(summed, [x], F16([100])).passed
    assert "no limit for 1 of" in verdict(summed, [x], F16([0])).unjudged["y"]


def drawn(rng, dtype, *shape):
    return rng.uniform(0.1, 3, shape).astype(dtype)


CALLS = {
    "add": lambda x, y: tosa.add(x, y),
    "pow": lambda x, y: tosa.pow(x, y),
    "log": lambda x, y: tosa.log(x),
    "sin": lambda x, y: tosa.sin(x),
    "sigmoid": lambda x, y: tosa.sigmoid(x),
    "erf": lambda x, y: tosa.erf(x),
    "matmul": lambda x, y: tosa.matmul(x, y),
    "product": lambda x, y: tosa.reduce_product(x, 1),
    "pool": lambda x, y: tosa.avg_pool2d(x, (2, 2)),
    "resize": lambda x, y: tosa.resize(x, (3, 2, 3, 2), (0, 0), (1, 1), "BILINEAR"),
}


@needs_arm
@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(CALLS)),
    st.sampled_from([F16, BF16, F32]),
    st.integers(0, 14),
    st.integers(0, 99),
)
def test_an_extracted_case_gets_our_verdicts_from_arms_tools(
    tmp_path_factory, name, dtype, power, seed
):
    rng, folder = np.random.default_rng(seed), tmp_path_factory.mktemp("case")
    x, y = (drawn(rng, dtype, 1, 4, 4) for _ in "xy")
    is_image = name in ("pool", "resize")
    inputs = [x.reshape(1, 4, 4, 1) if is_image else x, y]
    right = CALLS[name](*inputs)
    (desc,) = verdict(CALLS[name], inputs, np.full_like(right, np.nan)).extract(folder)
    assert not arm_accepts(desc.parent, desc.parent / "device_result_0.npy")
    assert problem(desc.parent, arms_model) is None
    result = moved(
        right, (np.arange(right.size) == seed % right.size).reshape(right.shape) << power >> 1
    )
    npy.write(folder / "result.npy", result)
    assert verdict(CALLS[name], inputs, result).passed == arm_accepts(
        desc.parent, folder / "result.npy"
    )
