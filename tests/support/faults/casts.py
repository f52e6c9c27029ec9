"""Faults of CAST."""

import numpy as np

from support.faults.device import FLOATS, fault, saturated
from tosa_api import DType


@fault("https://github.com/tenstorrent/tt-metal/issues/55933", "cast")
def cast_overflows_to_int32_min(call):
    """An fp32 value of 2**31 or more becomes the lowest int32."""
    if (call.in_type, call.out_type) == (DType.FP32, DType.INT32):
        return call.where(call.x >= 2**31, -(2**31))


@fault("https://github.com/llvm/llvm-project/pull/79299", "cast")
def cast_clamps_in_fp16(call):
    """The limit 32767 is applied in fp16, where it is 32768, and then wraps in int16."""
    if (call.in_type, call.out_type) == (DType.FP16, DType.INT16):
        return call.where(call.x >= 32768, -32768)


@fault("https://github.com/gnuradio/volk/pull/847", "cast")
def cast_rounds_ties_away(call):
    """From fp32 to an integer, ties go away from zero, not to even."""
    if call.in_type is DType.FP32 and call.out_type not in FLOATS:
        away = np.trunc(call.x + np.copysign(0.5, call.x))
        return saturated(away, call.right.dtype)


@fault("https://github.com/llvm/llvm-project/issues/57951", "cast")
def cast_sign_extends_true(call):
    """True becomes -1."""
    if call.in_type is DType.BOOL:
        return -call.x


@fault("https://github.com/NVIDIA/cudf/issues/2575", "cast")
def cast_to_bool_reads_low_byte(call):
    """An integer whose low byte is 0 becomes false."""
    if call.out_type is DType.BOOL and not call.is_float:
        return call.x & 255 != 0


@fault("https://github.com/dotnet/runtime/pull/130583", "cast")
def cast_truncates_nan_to_infinity(call):
    """An fp32 NaN whose payload is all in the low 16 bits becomes a bf16 infinity."""
    if (call.in_type, call.out_type) == (DType.FP32, DType.BF16):
        high = (call.inputs[0].view(np.uint32) >> 16).astype(np.uint16)
        return call.where(np.isnan(call.x), high.view(call.right.dtype))


@fault("https://github.com/stillwater-sc/universal/issues/1302", "cast")
def cast_saturates_fp8e4m3(call):
    """An overflow of fp8e4m3 gives 448, not NaN."""
    if call.out_type is DType.FP8E4M3:
        return call.where(np.abs(call.x) > 448, np.copysign(448, call.x))


@fault("https://github.com/1bit-MONSTER/1bit-MONSTER/issues/300", "cast")
def cast_misreads_fp8_subnormals(call):
    """A subnormal fp8e4m3 is read with a leading 1."""
    if call.in_type is DType.FP8E4M3 and call.out_type in FLOATS:
        size = np.abs(call.x)
        return call.where((size > 0) & (size < 2**-6), np.copysign(2**-7 + size / 2, call.x))
