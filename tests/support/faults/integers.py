"""Faults of RESCALE and of elementwise integer arithmetic."""

import numpy as np

from support.faults.device import fault, saturated, wide, wrapped
from tosa_api import DType, Op, RoundingMode

INT32_MIN = -(2**31)


def unsigned(array):
    return wide(array.view(f"u{array.itemsize}"))


def rescaled(call, *, extend_input_zp=False, multiplier=None, shift=None):
    """RESCALE's result before the output's zero point."""
    x, own_multiplier, own_shift, input_zp, _ = call.inputs
    read = unsigned if call.input_unsigned else wide
    value = read(x) - (wide if extend_input_zp else read)(input_zp).item()
    multiplier = wide(own_multiplier if multiplier is None else multiplier)
    shift = wide(own_shift if shift is None else shift)
    half = 1 << (shift - 1)
    if call.rounding_mode is RoundingMode.DOUBLE_ROUND:
        half = half + np.where(shift > 31, np.where(value >= 0, 1 << 30, -(1 << 30)), 0)
    return ((value * multiplier + half) >> shift).reshape(x.shape)


def narrowed(call, value, *, extend_output_zp=False):
    output_zp, size = call.inputs[4], call.right.itemsize
    read = unsigned if call.output_unsigned and not extend_output_zp else wide
    return saturated(
        value + read(output_zp).item(), f"{'u' if call.output_unsigned else 'i'}{size}"
    )


@fault("https://github.com/llvm/llvm-project/pull/138780", "rescale")
def rescale_sign_extends_unsigned_input_zp(call):
    """The input's zero point is read as signed, although the input is unsigned."""
    if call.input_unsigned:
        return narrowed(call, rescaled(call, extend_input_zp=True))


@fault("https://github.com/llvm/llvm-project/pull/136116", "rescale")
def rescale_sign_extends_unsigned_output_zp(call):
    """The output's zero point is read as signed, although the output is unsigned."""
    if call.output_unsigned:
        return narrowed(call, rescaled(call), extend_output_zp=True)


@fault("https://github.com/google/ruy/pull/227", "rescale")
def rescale_always_rounds_twice(call):
    """A 32-bit multiplier rounds after the high multiply and again after the shift."""
    if call.scale32 and call.rounding_mode is RoundingMode.SINGLE_ROUND:
        return call.again(rounding_mode=RoundingMode.DOUBLE_ROUND)


@fault("https://github.com/llvm/torch-mlir/pull/4487", "rescale")
def rescale_saturates_before_zp(call):
    """The result is limited to int8 before the output's zero point is added."""
    if call.out_type is DType.INT8 and not call.output_unsigned:
        return narrowed(call, saturated(rescaled(call), np.int8))


@fault("https://github.com/google/gemmlowp/pull/32", "rescale")
def rescale_restarts_channels_in_each_block(call):
    """Each block of 32 channels uses the first block's multipliers and shifts."""
    _, multiplier, shift, *_ = call.inputs
    if call.per_channel and multiplier.size > 32:
        index = np.arange(multiplier.size) % 32
        return narrowed(call, rescaled(call, multiplier=multiplier[index], shift=shift[index]))


@fault("https://github.com/llvm/llvm-project/pull/159930", "arithmetic_right_shift")
def shift_by_zero_rounds(call):
    """A rounding shift by 0 takes its rounding bit from a shift by -1, here the sign bit."""
    if call.round:
        return call.where((call.inputs[1] == 0) & (call.x < 0), call.x + 1)


@fault("https://github.com/NNgen/nngen/issues/61", "arithmetic_right_shift")
def shift_rounds_ties_away(call):
    """A rounding shift takes negative ties away from zero, not upward."""
    if call.round:
        unit = 1 << wide(call.inputs[1])
        return call.where((call.x < 0) & (2 * (call.x % unit) == unit), wide(call.right) - 1)


@fault("https://github.com/flagos-ai/FlagTree/issues/1121", "logical_right_shift")
def logical_shift_extends_sign(call):
    """A logical shift of 16 or 32 bits fills with the sign bit."""
    if call.in_type is not DType.INT8:
        return call.x >> wide(call.inputs[1])


@fault("https://github.com/llvm/llvm-project/pull/137601", "mul")
def mul_shift_truncates(call):
    """The product is shifted without rounding."""
    if shift := call.inputs[2].item():
        return (call.x * wide(call.inputs[1])) >> shift


@fault("https://github.com/llvm/llvm-project/pull/170622", "negate")
def negate_wraps_without_zp(call):
    """With both zero points 0, the lowest integer wraps instead of saturating."""
    if not call.is_float and not call.inputs[1].any() and not call.inputs[2].any():
        return -call.x


@fault("https://github.com/tenstorrent/tt-metal/pull/27829", "greater", "greater_equal")
def comparison_subtracts(call):
    """Integers are compared by the sign of a difference, which can overflow."""
    if call.in_type is DType.INT32:
        difference = wrapped(call.x - wide(call.inputs[1]), 32)
        return difference > 0 if call.op is Op.GREATER else difference >= 0


@fault("https://github.com/tenstorrent/tt-metal/pull/31124", "intdiv")
def intdiv_divides_in_fp32(call):
    """Integers are divided as fp32, which is inexact above 2**24."""
    a, b = (x.astype(np.float32) for x in call.inputs)
    return saturated(np.trunc(wide(a / b)), np.int32)


@fault("https://github.com/tenstorrent/tt-metal/issues/33698", "maximum")
def maximum_misplaces_int32_min(call):
    """The lowest int32 counts as greater than other negative numbers."""
    if call.in_type is DType.INT32:
        return call.where((call.x == INT32_MIN) & (call.inputs[1] < 0), INT32_MIN)


@fault("https://github.com/HSAFoundation/HLC-HSAIL-Development-LLVM/issues/5", "clz")
def clz_of_zero_is_all_ones(call):
    """The count for 0 is the instruction's "no bit found", -1."""
    return call.where(call.x == 0, -1)


@fault("https://github.com/espressif/esp-dl/pull/286", "table")
def table_lacks_last_entry(call):
    """The interpolating table is one entry short, so its last segment reads past the end."""
    if call.in_type is DType.INT16:
        table = wide(call.inputs[1])
        return call.where(call.x >> 7 == 255, table[511] * (128 - (call.x & 127)))


@fault("https://github.com/amd/IRON/pull/198", "add")
def add_skips_vector_tail(call):
    """What follows the last whole vector of 32 elements is never written."""
    size = call.right.size
    if size > 32:
        return call.where(np.arange(size).reshape(call.right.shape) >= size - size % 32, 0)


@fault("https://github.com/Samsung/ONE/issues/4540", "sub")
def sub_swaps_broadcast_operand(call):
    """The operands are swapped, as for a commutative operator, if only the second is broadcast."""
    a, b = call.inputs
    if a.shape == call.right.shape != b.shape:
        return wide(b) - wide(a)
