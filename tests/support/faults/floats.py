"""Faults of elementwise floating-point operators and of reductions."""

import numpy as np

from support.faults.device import fault, wide, with_fraction_bits
from tosa_api import DType, Op

FP32_MAX = float(np.finfo(np.float32).max)


@fault("https://github.com/apache/tvm/issues/19579", "maximum", "minimum")
def extremum_drops_first_nan(call):
    """A NaN as the first operand gives the second, as x86's instructions do."""
    if call.propagates_nan:
        return call.where(np.isnan(call.x), call.inputs[1])


@fault("https://github.com/uxlfoundation/oneDNN/pull/5370", "clamp")
def clamp_drops_nan(call):
    """A NaN that should propagate becomes the lower bound."""
    if call.propagates_nan:
        return call.where(np.isnan(call.x), call.min_val)


@fault("https://github.com/vllm-project/vllm/pull/40428", "exp")
def exp_of_minus_infinity_is_nan(call):
    """The last step multiplies an infinity by 0."""
    return call.where(call.x == -np.inf, np.nan)


@fault("https://github.com/BVLC/caffe/pull/1455", "tanh")
def tanh_overflows(call):
    """Where exp(2x) overflows fp32, the quotient is NaN."""
    return call.where(2 * call.x > np.log(FP32_MAX), np.nan)


@fault("https://github.com/Tencent/ncnn/issues/1284", "sigmoid")
def sigmoid_overflows(call):
    """Where exp(-x) overflows fp32, its refined reciprocal is NaN."""
    return call.where(-call.x > np.log(FP32_MAX), np.nan)


@fault("https://github.com/ispc/ispc/issues/1586", "rsqrt", "reciprocal")
def newton_step_spoils_zero_and_infinity(call):
    """Refining the estimate for 0 or an infinity gives NaN."""
    return call.where((call.x == 0) | np.isinf(call.x), np.nan)


@fault("https://github.com/tenstorrent/tt-metal/issues/53975", "rsqrt")
def rsqrt_of_minus_zero_is_nan(call):
    """The test for a negative input reads the sign bit, and so takes in -0."""
    return call.where((call.x == 0) & np.signbit(call.x), np.nan)


@fault("https://github.com/Tencent/ncnn/pull/6903", "rsqrt")
def rsqrt_is_only_an_estimate(call):
    """An fp32 result has only the 12 bits of the hardware's estimate."""
    if call.in_type is DType.FP32:
        return with_fraction_bits(call.right, 11)


@fault("https://github.com/ml-explore/mlx/pull/4157", "sin", "cos")
def range_reduction_overflows(call):
    """From 1e10 on, the reduced argument is garbage and the result infinite."""
    return call.where(np.isfinite(call.x) & (np.abs(call.x) >= 1e10), np.inf)


@fault("https://github.com/intel/intel-xpu-backend-for-triton/issues/7118", "sin")
def sin_flushes_small_results(call):
    """Normal fp32 inputs below 2**-23 give 0."""
    if call.in_type is DType.FP32:
        return call.where(np.abs(call.x) < 2**-23, np.copysign(0, call.x))


@fault("https://github.com/sbryngelson/ANEForge/pull/196", "erf")
def erf_cancels_near_zero(call):
    """The result is 1 - erfc(x), which loses its relative accuracy near 0."""
    erfc = (1 - np.abs(wide(call.right))).astype(call.right.dtype)
    return np.copysign(1 - wide(erfc), call.x)


@fault("https://github.com/AuburnSounds/intel-intrinsics/issues/141", "floor", "ceil")
def rounding_passes_through_int32(call):
    """Finite values outside int32 become its lowest value."""
    return call.where(np.isfinite(call.x) & (np.abs(call.x) >= 2**31), -(2.0**31))


@fault("https://github.com/numpy/numpy/pull/5787", "abs")
def abs_keeps_minus_zero(call):
    """The absolute value of -0 is -0."""
    if call.is_float:
        return call.where(call.x == 0, call.x)


@fault("https://github.com/niessner/Opt/issues/43", "select")
def select_multiplies_by_mask(call):
    """An infinity or NaN that is not chosen is multiplied by 0, and spoils the result."""
    condition, a, b = call.inputs
    other = np.where(condition, wide(b), wide(a))
    if other.dtype.kind == "f":
        return call.where(~np.isfinite(other), np.nan)


@fault("https://github.com/tile-ai/tilelang/issues/2638", "mul")
def mul_by_constant_zero_is_zero(call):
    """A product with a constant of zeros is folded to 0, even for an infinity or NaN."""
    constants = [call.block.literals.get(name) for name in call.operator.inputs[:2]]
    if call.is_float and any(x is not None and not wide(x).any() for x in constants):
        return call.where(np.isnan(wide(call.right)), 0)


@fault("https://github.com/llvm/llvm-project/pull/133074", "argmax")
def argmax_takes_last_nan(call):
    """Of several NaNs, the last one's index is given."""
    if call.propagates_nan:
        nans = np.flip(np.isnan(call.x), call.axis)
        return call.where(nans.any(call.axis), nans.shape[call.axis] - 1 - nans.argmax(call.axis))


@fault("https://github.com/gnuradio/volk/issues/359", "argmax")
def argmax_skips_odd_tail(call):
    """Beyond one vector of 8, the last element of an axis of odd length is never read."""
    length = call.x.shape[call.axis]
    if length > 8 and length % 2:
        return call.again(np.delete(call.inputs[0], -1, call.axis))


@fault("https://github.com/tenstorrent/tt-metal/issues/4215", "argmax")
def argmax_keeps_index_in_bf16(call):
    """An index above 256 is rounded to 8 significant bits."""
    return with_fraction_bits(call.right, 7)


@fault("https://github.com/apache/mxnet/pull/16226", "reduce_max", "reduce_min")
def reduction_starts_from_finite_limit(call):
    """An fp32 maximum starts from the lowest finite value, and a minimum from the highest."""
    if call.in_type is DType.FP32:
        start = -FP32_MAX if call.op is Op.REDUCE_MAX else FP32_MAX
        return call.where(call.right == np.copysign(np.inf, start), start)


@fault("https://github.com/llvm/llvm-project/pull/158389", "reduce_sum")
def reduce_sum_accumulates_in_bf16(call):
    """A sum of bf16 is rounded to bf16 at each step, where fp32 is required."""
    if call.in_type is DType.BF16:
        total = np.zeros_like(call.right)
        for term in np.split(call.x, call.x.shape[call.axis], call.axis):
            total = (wide(total) + term).astype(total.dtype)
        return total
