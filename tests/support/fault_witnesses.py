"""For each faulty device, a case on which it is wrong and one on which it is right.

Expected values are worked out from the specification. `allowed` is at least its error bound.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

import tosa_api as tosa
from tosa_api import attributes

inf, nan, LOWEST = np.inf, np.nan, -(2**31)
BF16, E4M3 = ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn


class Case(NamedTuple):
    graph: Callable
    inputs: tuple
    #: The first output, flattened; None if the graph must be refused.
    expected: Any
    allowed: float = 0
    signed_zero: bool = False


def case(function, *inputs, gives, allowed=0, signed_zero=False, **options):
    def graph():
        return tosa.trace(lambda *operands: function(*operands, **options), *inputs)

    return Case(graph, inputs, gives, allowed, signed_zero)


def refused(op, inputs, output, attribute):
    """A graph with one input, whose other operands are constants."""

    def graph():
        builder = tosa.Builder()
        names = [builder.input("x", inputs[0].shape, inputs[0].dtype)]
        names += [builder.constant(f"c{index}", x) for index, x in enumerate(inputs[1:])]
        return builder.build(builder.add(op, names, {"y": output}, attribute))

    return Case(graph, inputs[:1], None)


def vector(dtype):
    return lambda *values: np.array(values, dtype)


i8, u8, i16, i32, i4 = map(vector, (np.int8, np.uint8, np.int16, np.int32, ml_dtypes.int4))
f16, f32, bf16, e4m3, bools = map(vector, (np.float16, np.float32, BF16, E4M3, bool))


def row(values):
    """An NHWC image of one row and one channel, or such a kernel."""
    return values.reshape(1, 1, -1, 1)


def column(values):
    return values.reshape(1, -1, 1, 1)


def pair(function, wrong, right, **options):
    """Two calls that differ only in their inputs. Each is a tuple of those and the result."""
    return tuple(case(function, *one[:-1], gives=one[-1], **options) for one in (wrong, right))


def rescale(x, gives, out_dtype=np.int8, multiplier=1 << 30, shift=30, **options):
    scale = {"multiplier": multiplier, "shift": shift, "out_dtype": out_dtype}
    return case(tosa.rescale, x, gives=gives, **scale, **options)


def casts(out_dtype, wrong, right):
    return pair(tosa.cast, wrong, right, out_dtype=out_dtype)


def conv(x, weight, gives, function=tosa.conv2d, bias=None, **options):
    bias = i32(0) if bias is None else bias
    return case(lambda x: function(x, weight, bias, **options), x, gives=gives)


def transposed(x, weight, gives, **options):
    return conv(x, weight, gives, tosa.transpose_conv2d, **options)


def dot(a, b, gives, allowed=0):
    return case(tosa.matmul, a.reshape(1, 1, -1), b.reshape(1, -1, 1), gives=gives, allowed=allowed)


def fp16_sum(count):
    """Of ones. With fp32's accumulator the bound is 2 * (count / 90 + 2) * count / 2048."""
    ones = np.ones((count // 64, 64), np.float16)
    weight, x = ones[:, :, None, None], ones[None, :, :, None]
    summed = conv(x, weight, count, tosa.depthwise_conv2d, f16(0), acc_type=np.float32)
    return summed._replace(allowed=2 * (count / 90 + 2) * count / 2048)


def resize(x, gives, mode, scale, offset, border):
    sizes = {"scale": (1, 1, *scale), "offset": (0, offset), "border": (0, border)}
    return case(tosa.resize, row(x), gives=gives, mode=mode, **sizes)


def scatter_one(index):
    inputs = np.zeros((1, 65537, 1), np.int8), np.int32([[index]]), np.int8([[[1]]])
    return case(tosa.scatter, *inputs, gives=np.arange(65537) == index)


def swapping(turns, a, b):
    """The last of two values that each turn swaps."""
    return tosa.while_loop(
        [turns, a, b],
        lambda turns, a, b: tosa.greater(turns, i32(0)),
        lambda turns, a, b: [tosa.sub(turns, i32(1)), tosa.identity(b), tosa.identity(a)],
    )[2]


def negated_if(condition, x):
    return tosa.cond_if(condition, [x], tosa.negate, tosa.identity)


def variable(x, write):
    tosa.variable("v", (1,), np.float32, initial_value=f32(7))
    if write:
        tosa.variable_write(x, "v")
    return tosa.add(x, tosa.variable_read("v"))


def times(constant):
    return lambda x: tosa.mul(x, constant)


WRITTEN = case(variable, f32(1), write=True, gives=2)
UNWRITTEN = case(variable, f32(1), write=False, gives=8)
CUBE = np.arange(8, dtype=np.int8).reshape(2, 2, 2)
ONES = np.ones(4096, np.int8)

WITNESSES = {
    "rescale_sign_extends_unsigned_input_zp": (
        rescale(u8(130), 2, input_zp=128),
        rescale(u8(130), 3, input_zp=127),
    ),
    "rescale_sign_extends_unsigned_output_zp": (
        rescale(i8(2), 130, np.uint8, output_zp=128),
        rescale(i8(2), 129, np.uint8, output_zp=127),
    ),
    "rescale_always_rounds_twice": (rescale(i32(1), 0, shift=32), rescale(i32(4), 1, shift=32)),
    "rescale_saturates_before_zp": (
        rescale(i32(231), 103, output_zp=-128),
        rescale(i32(100), -28, output_zp=-128),
    ),
    "rescale_restarts_channels_in_each_block": tuple(
        rescale(
            ONES[:n], range(n), multiplier=np.arange(n, dtype=np.int32) << 8, shift=ONES[:n] * 8
        )
        for n in (33, 32)
    ),
    "shift_by_zero_rounds": pair(
        tosa.arithmetic_right_shift, (i8(-4), i8(0), -4), (i8(-4), i8(1), -2), round=True
    ),
    "shift_rounds_ties_away": pair(
        tosa.arithmetic_right_shift, (i8(-3), i8(1), -1), (i8(3), i8(1), 2), round=True
    ),
    "logical_shift_extends_sign": pair(
        tosa.logical_right_shift, (i16(-2), i16(1), 32767), (i8(-2), i8(1), 127)
    ),
    "mul_shift_truncates": pair(tosa.mul, (i32(3), i32(1), 2), (i32(3), i32(2), 3), shift=1),
    "negate_wraps_without_zp": pair(tosa.negate, (i8(-128), 127), (i8(-127), 127)),
    "comparison_subtracts": pair(tosa.greater, (i32(1), i32(LOWEST), 1), (i32(1), i32(-5), 1)),
    "intdiv_divides_in_fp32": pair(
        tosa.intdiv, (i32(2**24 + 1), i32(1), 2**24 + 1), (i32(-7), i32(2), -3)
    ),
    "maximum_misplaces_int32_min": pair(
        tosa.maximum, (i32(LOWEST), i32(-1), -1), (i32(-2), i32(-1), -1)
    ),
    "clz_of_zero_is_all_ones": pair(tosa.clz, (i32(0), 32), (i32(1), 31)),
    "table_lacks_last_entry": pair(
        lambda x: tosa.table(x, np.ones(513, np.int16)), (i16(32767), 128), (i16(32640), 128)
    ),
    "add_skips_vector_tail": pair(
        lambda x: tosa.add(x, x), (i32(*[1] * 33), [2] * 33), (i32(*[1] * 64), [2] * 64)
    ),
    "sub_swaps_broadcast_operand": pair(
        tosa.sub, (i32(5, 6), i32(1), [4, 5]), (i32(1), i32(5, 6), [-4, -5])
    ),
    "cast_overflows_to_int32_min": casts(np.int32, (f32(3e9), 2**31 - 1), (f32(-3e9), LOWEST)),
    "cast_clamps_in_fp16": casts(np.int16, (f16(40000), 32767), (f16(32752), 32752)),
    "cast_rounds_ties_away": casts(np.int8, (f32(2.5), 2), (f32(1.5), 2)),
    "cast_sign_extends_true": casts(np.int8, (bools(True), 1), (bools(False), 0)),
    "cast_to_bool_reads_low_byte": casts(bool, (i16(256), 1), (i16(257), 1)),
    "cast_truncates_nan_to_infinity": casts(
        BF16, (i32(0x7F800001).view(np.float32), nan), (f32(nan), nan)
    ),
    "cast_saturates_fp8e4m3": casts(E4M3, (f32(1000), nan), (f32(448), 448)),
    "cast_misreads_fp8_subnormals": casts(np.float32, (e4m3(2**-9), 2**-9), (e4m3(2**-6), 2**-6)),
    "extremum_drops_first_nan": pair(
        tosa.maximum, (f32(nan), f32(1), nan), (f32(1), f32(nan), nan)
    ),
    "clamp_drops_nan": pair(tosa.clamp, (f32(nan), nan), (f32(9), 6), min_val=0, max_val=6),
    "exp_of_minus_infinity_is_nan": pair(tosa.exp, (f32(-inf), 0), (f32(inf), inf)),
    "tanh_overflows": pair(tosa.tanh, (f32(50), 1), (f32(40), 1), allowed=1e-4),
    "sigmoid_overflows": pair(tosa.sigmoid, (f32(-90), 0), (f32(-80), 0), allowed=1e-30),
    "newton_step_spoils_zero_and_infinity": pair(tosa.reciprocal, (f32(0), inf), (f32(2), 0.5)),
    "rsqrt_of_minus_zero_is_nan": pair(tosa.rsqrt, (f32(-0.0), -inf), (f32(0), inf)),
    "rsqrt_is_only_an_estimate": pair(tosa.rsqrt, (f32(9), 1 / 3), (f32(4), 0.5), allowed=2**-23),
    "range_reduction_overflows": pair(tosa.cos, (f32(1e10), 0.873), (f32(0), 1), allowed=1e7),
    "sin_flushes_small_results": pair(tosa.sin, (f32(1e-7), 1e-7), (f32(1e-6), 1e-6), allowed=1e-9),
    "erf_cancels_near_zero": (
        case(tosa.erf, f32(1e-9), gives=2e-9 / np.pi**0.5, allowed=1e-15),
        case(tosa.erf, f32(1), gives=0.8427007929, allowed=3e-7),
    ),
    "rounding_passes_through_int32": pair(tosa.floor, (f32(2**32), 2**32), (f32(-1.5), -2)),
    "abs_keeps_minus_zero": pair(tosa.abs, (f32(-0.0), 0), (f32(0), 0), signed_zero=True),
    "select_multiplies_by_mask": pair(
        tosa.select, (bools(True), f32(1), f32(inf), 1), (bools(False), f32(1), f32(inf), inf)
    ),
    "mul_by_constant_zero_is_zero": (
        case(times(f32(0)), f32(inf), gives=nan),
        case(tosa.mul, f32(inf), f32(0), gives=nan),
    ),
    "argmax_takes_last_nan": pair(tosa.argmax, (f32(1, nan, nan), 1), (f32(1, nan, 2), 1), axis=0),
    "argmax_skips_odd_tail": pair(tosa.argmax, (i8(*range(9)), 8), (i8(*range(10)), 9), axis=0),
    "argmax_keeps_index_in_bf16": pair(
        tosa.argmax, (f32(*range(258)), 257), (f32(*range(256)), 255), axis=0
    ),
    "reduction_starts_from_finite_limit": pair(
        tosa.reduce_max, (f32(-inf, -inf), -inf), (f32(-inf, 1), 1), axis=0
    ),
    "reduce_sum_accumulates_in_bf16": pair(
        tosa.reduce_sum, (bf16(*[1] * 1024), 1024), (bf16(*[1] * 256), 256), axis=0, allowed=40
    ),
    "conv_pads_with_zero": tuple(
        conv(row(i8(5)), row(i8(1, 1)), 5 - zp, pad=(0, 0, 1, 0), input_zp=zp) for zp in (2, 0)
    ),
    "conv_ignores_dilation": (
        conv(row(i8(1, 2, 4)), row(i8(1, 1)), 5, dilation=(1, 2)),
        conv(row(i8(1, 2, 4)), row(i8(1, 1)), [3, 6], dilation=(2, 1)),
    ),
    "depthwise_accumulates_in_fp16": (fp16_sum(4096), fp16_sum(64)),
    "int48_sum_has_32_bits_without_bias": (
        dot(i16(-32768, -32768), i16(-32768, -32768), 2**31),
        dot(i16(-32768, -32768), i16(-32768, -32767), 2**31 - 32768),
    ),
    "int4_is_sign_and_magnitude": tuple(conv(row(i8(2)), row(i4(w)), 2 * w) for w in (-1, 7)),
    "transpose_conv_swaps_pads": (
        transposed(row(i8(3)), row(i8(1)), [0, 3], out_pad=(1, 0, 0, 0)),
        transposed(row(i8(3)), row(i8(1)), [0, 0, 0, 3], out_pad=(1, 0, 1, 0)),
    ),
    "transpose_conv_loses_a_row": tuple(
        transposed(row(i8(1)), column(i8(1, 2, 3)), rows, out_pad=(top, 0, 0, 0), stride=(2, 1))
        for top, rows in ((-1, [2, 3]), (-2, [3]))
    ),
    "pool_computes_one_batch": pair(
        tosa.max_pool2d, (i8(1, 2).reshape(2, 1, 1, 1), [1, 2]), (row(i8(1)), 1), kernel=(1, 1)
    ),
    "avg_pool_counts_padding": (
        case(tosa.avg_pool2d, row(i8(4)), gives=4, kernel=(1, 2), pad=(0, 0, 1, 0)),
        case(tosa.avg_pool2d, row(i8(4, 2)), gives=3, kernel=(1, 2)),
    ),
    "avg_pool_truncates": pair(
        tosa.avg_pool2d, (row(i8(1, 2, 2)), 2), (row(i8(1, 1, 2)), 1), kernel=(1, 3)
    ),
    "avg_pool_accumulates_in_int16": tuple(
        case(tosa.avg_pool2d, row(ONES[:n] * 127), gives=127, kernel=(1, n)) for n in (259, 258)
    ),
    "max_pool_pads_with_zero": pair(
        tosa.max_pool2d, (row(i8(-4)), -4), (row(i8(4)), 4), kernel=(1, 2), pad=(0, 0, 1, 0)
    ),
    "max_pool_starts_from_finite_limit": pair(
        tosa.max_pool2d, (row(f32(-inf, -inf)), -inf), (row(f32(-inf, -1)), -1), kernel=(1, 2)
    ),
    "matmul_saturates_pairs": (
        dot(i8(127, 127), i8(127, 127), 32258),
        dot(i8(127, 127), i8(64, 64), 16256),
    ),
    "matmul_wraps_two_lowest_products": tuple(
        dot(ONES[:9] * v, ONES[:9] * v, 9 * v * v) for v in (-128, -127)
    ),
    "matmul_misplaces_tail": (
        dot(f32(*range(9)), f32(*[1] * 9), 36, allowed=1e-4),
        dot(f32(*range(8)), f32(*[1] * 8), 28, allowed=1e-4),
    ),
    "matmul_uses_tf32": tuple(dot(f32(x), f32(1), x, allowed=1e-3) for x in (1024.5, 1024)),
    "resize_divides_toward_zero": (
        resize(i8(0, 8), [0, 8, 24], "BILINEAR", (4, 2), -1, -1),
        resize(i8(0, 8), [0, 16, 32], "BILINEAR", (4, 2), 0, 0),
    ),
    "resize_nearest_floors_whole_factors": (
        resize(i8(1, 2), [1, 2, 2], "NEAREST", (2, 1), 0, 0),
        resize(i8(1, 2), [1, 1, 2, 2], "NEAREST", (4, 2), -1, 1),
    ),
    "rfft_of_two_has_wrong_sign": pair(
        tosa.rfft2d,
        (np.float32([[[1, 2]]]), [3, -1]),
        (np.float32([[[1], [2]]]), [3, -1]),
        allowed=1e-5,
    ),
    "transpose_inverts_permutation": (
        case(tosa.transpose, CUBE, perms=(1, 2, 0), gives=[0, 4, 1, 5, 2, 6, 3, 7]),
        case(tosa.transpose, CUBE, perms=(0, 2, 1), gives=[0, 2, 1, 3, 4, 6, 5, 7]),
    ),
    "pad_value_passes_through_float": tuple(
        case(tosa.pad, i32(1), padding=(0, 1), pad_const=v, gives=[1, v])
        for v in (2**24 + 1, 2**24)
    ),
    "scatter_has_16_bit_indices": (scatter_one(65536), scatter_one(65535)),
    "loop_copies_values_in_turn": pair(
        swapping, (i32(1), i32(5), i32(6), 5), (i32(0), i32(5), i32(6), 6)
    ),
    "loop_of_no_turns_loses_values": pair(
        swapping, (i32(0), i32(5), i32(6), 6), (i32(1), i32(5), i32(6), 5)
    ),
    "branch_does_not_copy_its_input": pair(
        negated_if, (bools(False), i32(5), 5), (bools(True), i32(5), -5)
    ),
    "variable_is_folded_as_constant": (WRITTEN, UNWRITTEN),
    "variable_is_not_initialised": (UNWRITTEN, WRITTEN),
    "clamp_accepts_reversed_bounds": tuple(
        refused("clamp", [f32(1)], ((1,), np.float32), attributes.ClampAttribute(0.0, high))
        for high in (-1.0, nan)
    ),
    "pool_accepts_large_padding": tuple(
        refused(
            "max_pool2d",
            [row(i8(1, 2))],
            ((1, 1, 2 + left, 1), np.int8),
            attributes.MaxPool2dAttribute(kernel=(1, 1), pad=(0, 0, left, 0)),
        )
        for left in (1, -1)
    ),
    "transpose_conv_accepts_large_cut": tuple(
        refused(
            "transpose_conv2d",
            [row(i8(1, 2)), row(i8(1)), i32(0), i8(0), i8(0)],
            ((1, 1, 1, 1), np.int32),
            attributes.TransposeConv2dAttribute(out_pad=(0, 0, left, 0)),
        )
        for left in (-1, 0)
    ),
}
