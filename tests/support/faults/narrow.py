"""Devices that take a short cut which random data seldom shows. No report stands behind them."""

import ml_dtypes
import numpy as np

from support.faults.device import Fault, wide, wrapped
from support.faults.integers import narrowed, rescaled
from tosa_api import DType, RoundingMode


def rounded_in(dtype, x, factor, shift):
    product = x.astype(dtype) * (wide(factor) * 0.5 ** wide(shift)).astype(dtype)
    return np.floor(wide(product) + 0.5).astype(np.int64)


def rescale_in(dtype, out_type):
    def behaviour(call):
        is_single = call.rounding_mode is RoundingMode.SINGLE_ROUND
        if is_single and call.scale32 and (call.in_type, call.out_type) == (DType.INT32, out_type):
            result = rounded_in(dtype, call.x, *call.inputs[1:3])
            return narrowed(call, result.reshape(call.x.shape))

    return behaviour


def mul_in(dtype):
    def behaviour(call):
        if call.in_type is DType.INT32 and (shift := call.inputs[2][0]):
            return rounded_in(dtype, call.x, call.inputs[1], shift)

    return behaviour


def accumulator_of(bits, out_type):
    def behaviour(call):
        if call.out_type is out_type:
            bias = wide(call.inputs[2]) if len(call.inputs) == 5 else 0
            return wrapped(wide(call.right) - bias, bits) + bias

    return behaviour


def flushing(dtype, position):
    def behaviour(call):
        if call.in_type is dtype:
            factors = call.inputs[:2]
            least = float(ml_dtypes.finfo(factors[position].dtype).tiny)
            is_tiny = abs(wide(factors[position])) < least
            factors[position] = np.where(is_tiny, 0, factors[position]).astype(factors[0].dtype)
            return call.again(*factors)

    return behaviour


def skipping_zero_weights(call):
    if call.in_type is DType.FP32:
        a, b = call.x[..., None], wide(call.inputs[1])[:, None]
        return np.where(b == 0, 0, a * b).sum(2)


def ordering_zeros(call):
    if call.is_float and not np.isnan(call.x).any():
        return np.argmax(np.where((call.x == 0) & np.signbit(call.x), -1e-300, call.x), call.axis)


def with_15_bit_indices(call):
    return call.again(call.inputs[0], call.inputs[1] & 0x7FFF)


def with_1024_channels(call):
    if call.per_channel and call.inputs[1].size > 1024:
        index = np.arange(call.inputs[1].size) % 1024
        multiplier, shift = (one[index] for one in call.inputs[1:3])
        return narrowed(call, rescaled(call, multiplier=multiplier, shift=shift))


#: The operator, the label of the tests that must show the fault, and the fault.
_ROWS = {
    "rescale in fp32": ("rescale", "ties", rescale_in(np.float32, DType.INT8)),
    "rescale in fp64": ("rescale", "ties", rescale_in(np.float64, DType.INT32)),
    "mul in fp32": ("mul", "ties", mul_in(np.float32)),
    "mul in fp64": ("mul", "ties", mul_in(np.float64)),
    "zero weights skipped": ("matmul", "sparse", skipping_zero_weights),
    "zeros ordered": ("argmax", "zeros", ordering_zeros),
    "15-bit indices": ("gather", "large", with_15_bit_indices),
    "1,024 channels": ("rescale", "large", with_1024_channels),
}
for _op in ("matmul", "depthwise_conv2d"):
    for _bits, _type in ((28, DType.INT32), (31, DType.INT32), (40, DType.INT48)):
        _ROWS[f"{_op} in {_bits} bits"] = _op, "largest", accumulator_of(_bits, _type)
    for _type in (DType.FP8E4M3, DType.FP8E5M2):
        for _at in (0, 1):
            _ROWS[f"{_op} flushes {_type} at {_at}"] = _op, "subnormal", flushing(_type, _at)

SHORT_CUTS = {
    name: (label, Fault((op,), name, "", behaviour))
    for name, (op, label, behaviour) in _ROWS.items()
}
