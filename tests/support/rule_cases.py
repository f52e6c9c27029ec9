"""For each rule that the core checks, calls that break it: the spec's examples, changed."""

from dataclasses import replace

import ml_dtypes
import numpy as np

import tosa_api as tosa
from support.spec_calls import OURS, SPEC, Call
from tosa_api import DType, Op

MAX, MIN = 2**31 - 1, -(2**31)
#: The calls that break each rule, by the operator and the rule's name.
CASES = {}


def breaks(rule, ops, *, level=None, version=None, **changes):
    for name in ops.split():
        CASES.setdefault((Op[name], rule), []).append(Call(Op[name], changes, level, version))


def ones(*shape, dtype=np.int8):
    return np.ones(shape, dtype)


def floats(*shape):
    return np.ones(shape, np.float32)


def wide(*values):
    return tosa.int48(np.int64(values))


# ---- Convolutions and products

LINEAR = {
    "CONV2D": 4,
    "CONV3D": 5,
    "DEPTHWISE_CONV2D": 4,
    "TRANSPOSE_CONV2D": 4,
    "FULLY_CONNECTED": 2,
}
for op, rank in LINEAR.items():
    unit, axes = (1,) * rank, rank - 2
    real = {"input": floats(*unit), "weight": floats(*unit), "bias": floats(1)}
    whole = {"input": ones(*unit), "weight": ones(*unit), "bias": np.int32([0])}
    breaks("input_zp_not_zero", op, **real, input_zp=1)
    breaks("weight_zp_not_zero", op, **real, weight_zp=1)
    breaks("bias_length", op, bias=np.int32([0, 0, 0]))
    breaks("accumulator_overflow", op, **whole | {"bias": np.int32([MAX])})
    if not axes:
        continue
    breaks("stride_too_small", op, stride=(0,) * axes)
    breaks("MAX_STRIDE", op, **whole, stride=(8193,) * axes, level="8K")
    if op == "TRANSPOSE_CONV2D":
        breaks("out_pad_too_small", op, out_pad=(0, 0, -2, 0))
        breaks("MAX_KERNEL", op, out_pad=(0, 0, 8193, 0), level="8K")
        continue
    padded = (0, 0) * (axes - 1)
    breaks("pad_negative", op, pad=(*padded, -1, 0))
    breaks("dilation_too_small", op, dilation=(0,) * axes)
    breaks("kernel_too_large", op, **whole | {"weight": ones(1, 2, *unit[2:])})
    breaks("stride_inexact", op, **whole, pad=(*padded, 1, 0), stride=(2,) * axes)
    breaks("MAX_KERNEL", op, pad=(*padded, 8193, 0), level="8K")

for op in ("MATMUL", "MATMUL_T"):
    breaks("A_zp_not_zero", op, A=floats(1, 1, 1), B=floats(1, 1, 1), A_zp=1)
    breaks("B_zp_not_zero", op, A=floats(1, 1, 1), B=floats(1, 1, 1), A_zp=0, B_zp=1)
    row = np.full((1, 1, 33_026), 127, np.int8)  # 33,026 * 255 * 255 is just above 2**31
    other = row if op == "MATMUL_T" else row.reshape(1, -1, 1)
    breaks("accumulator_overflow", op, A=row, B=other, A_zp=-128, B_zp=-128)
    draft = {"version": "1.1"} if op == "MATMUL" else {}
    breaks("rank_too_low", op, A=ones(1), B=ones(1, 1), **draft)
    breaks("depth_mismatch", op, A=ones(1, 1, 3))
    breaks("batch_mismatch", op, A=ones(3, 1, 1), B=ones(2, 1, 1), **draft)
breaks("not_one_batch_axis", "MATMUL", B=ones(2, 2, 1))

# ---- Pools and transforms

AVERAGES = "AVG_POOL2D AVG_POOL2D_ADAPTIVE"
POOLS = f"{AVERAGES} MAX_POOL2D MAX_POOL2D_ADAPTIVE"
breaks("input_zp_not_zero", AVERAGES, input=floats(1, 2, 2, 1), input_zp=1)
breaks("output_zp_not_zero", AVERAGES, input=floats(1, 2, 2, 1), output_zp=1)
brightest = np.full((1, 257, 256, 1), 32767, np.int16)
breaks("accumulator_overflow", AVERAGES, input=brightest, kernel=(257, 256))
breaks("kernel_too_small", POOLS, kernel=(0, 1))
breaks("stride_too_small", POOLS, stride=(1, 0))
breaks("pad_negative", POOLS, pad=(0, -1, 0, 0))
breaks("pad_too_large", POOLS, pad=(0, 0, 0, 2))
breaks("kernel_too_large", POOLS, kernel=(3, 2))
breaks("stride_inexact", POOLS, kernel=(1, 1), stride=(2, 2))
breaks("MAX_KERNEL", POOLS, input=ones(1, 1, 8193, 1), kernel=(1, 8193), level="8K")
breaks("MAX_STRIDE", POOLS, stride=(1, 8193), level="8K")

for rule, signal in (("not_power_of_two", floats(1, 1, 3)), ("MAX_KERNEL", floats(1, 1, 16384))):
    level = "8K" if rule == "MAX_KERNEL" else None
    breaks(rule, "FFT2D", input_real=signal, input_imag=signal, level=level)
    breaks(rule, "RFFT2D", input_real=signal, level=level)

# ---- Elementwise operators

breaks("bounds_reversed", "CLAMP", min_val=7)
breaks("bound_is_nan", "CLAMP", input=floats(1), max_val=np.nan)
breaks("overflow", "ADD", input1=np.int32([[MAX]]))
breaks("overflow", "SUB", input1=np.int32([MIN]))
breaks("overflow", "ABS NEGATE", input1=np.int32([MIN]))
breaks("overflow", "INTDIV", input1=np.int32([MIN]), input2=-1)
breaks("division_by_zero", "INTDIV", input2=0)
LOGICAL_SHIFTS = "LOGICAL_LEFT_SHIFT LOGICAL_RIGHT_SHIFT"
for count in (-1, 8):
    shifts = f"ARITHMETIC_RIGHT_SHIFT {LOGICAL_SHIFTS}"
    breaks("shift_out_of_range", shifts, input1=ones(1), input2=count)
breaks("shift_out_of_range", LOGICAL_SHIFTS, input2=32, count_to_31=True, version="0.80")
breaks("shift_out_of_range", "MUL", shift=64)
breaks("shift_not_zero", "MUL", input1=ones(1))
breaks("overflow", "MUL", input1=np.int32([MAX]))
breaks("not_finite", "POW", input2=np.inf)
breaks("outside_domain", "POW", input1=np.float16([-2]), input2=2)
breaks("table_size", "TABLE", table=ones(255))
steep = np.resize(np.int16([-32768, 32767]), 513)
breaks("slope_out_of_range", "TABLE", input1=np.int16([1]), table=steep)
breaks("input1_zp_not_zero", "NEGATE", input1=floats(1), input1_zp=1)
breaks("output_zp_not_zero", "NEGATE", input1=np.int16([1]), output_zp=1)

# ---- Reductions and data layout

for name, entry in SPEC.ops.items():
    if Op[name] in OURS and any(rule.name == "axis_out_of_range" for rule in entry.rules):
        breaks("axis_out_of_range", name, axis=-1)
        breaks("axis_out_of_range", name, axis=1 if name in ("CONCAT", "REVERSE") else 2)
breaks("accumulator_overflow", "REDUCE_SUM", input=np.int32([[MAX, 1]]))
breaks("rank_mismatch", "CONCAT", input1=[ones(1), ones(1, 1)])
breaks("shape_mismatch", "CONCAT", input1=[ones(1, 1), ones(1, 2)])
breaks("rank_zero", "PAD SLICE TILE TRANSPOSE", input1=ones())
breaks("padding_length", "PAD", padding=(1,))
breaks("padding_negative", "PAD", padding=(-1, 2))
breaks("size_not_positive", "RESHAPE", shape=(4, 0))
breaks("size_not_positive", "RESHAPE", shape=(-1, -1))
breaks("size_mismatch", "RESHAPE", shape=(3,))
breaks("size_mismatch", "RESHAPE", shape=(3, -1))
breaks("length_mismatch", "SLICE", start=(0, 0))
breaks("start_negative", "SLICE SLICE_SHAPE", start=(-1,))
breaks("size_not_positive", "SLICE SLICE_SHAPE", size=(0,))
breaks("out_of_bounds", "SLICE SLICE_SHAPE", size=(4,))
breaks("length_mismatch", "TILE", multiples=(1, 1))
breaks("multiple_not_positive", "TILE", multiples=(0,))
for perms in ((0, 0), (0,), (0, 2)):
    breaks("not_a_permutation", "TRANSPOSE", perms=perms)
for index in (-1, 3):
    breaks("index_out_of_range", "GATHER ROW_GATHER SCATTER", indices=np.int32([[index]]))
breaks("row_count_not_positive", "ROW_GATHER", row_count=0)
breaks("index_repeated", "SCATTER", indices=np.int32([[1, 1]]), input=ones(1, 2, 1))

breaks("scale_not_positive", "RESIZE", scale=(1, 0, 1, 1))
breaks("numerator_too_large", "RESIZE", scale=(2049, 1, 1, 1))
breaks("denominator_too_large", "RESIZE", scale=(1, 16, 1, 1))
breaks("offset_out_of_range", "RESIZE", offset=(-2, 0))
breaks("border_out_of_range", "RESIZE", border=(0, 2))
breaks("scale_inexact", "RESIZE", scale=(1, 1, 3, 2))
breaks("image_too_large", "RESIZE", input=floats(1, 1, 9000, 1))
breaks("MAX_SCALE", "RESIZE", scale=(1, 1, 257, 1), level="8K")

# ---- Type conversion

breaks("unsigned_not_integer", "CAST", input_unsigned=True)
breaks("input_zp_invalid", "RESCALE", input_zp=1)
breaks("output_zp_invalid", "RESCALE", out_dtype=np.int16)
breaks("scale32_on_int48", "RESCALE", input=wide(1))
breaks("double_round_16", "RESCALE", multiplier=1, scale32=False, rounding_mode="DOUBLE_ROUND")
breaks(
    "both_unsigned",
    "RESCALE",
    input=ones(1),
    input_unsigned=True,
    output_unsigned=True,
    output_zp=0,
)
breaks("unsigned_too_wide", "RESCALE", output_unsigned=True, output_zp=0)
for version in ("0.80", "0.90"):
    too_wide = {"input": np.int16([1]), "out_dtype": np.int32, "output_zp": 0}
    breaks("old_unsigned_too_wide", "RESCALE", **too_wide, input_unsigned=True, version=version)
breaks("per_channel_scalar", "RESCALE", input=ones(), per_channel=True)
breaks("channel_count", "RESCALE", multiplier=(1, 1, 1), shift=(2, 2, 2))
breaks("multiplier_negative", "RESCALE", multiplier=-1)
for shift in (1, 63):
    breaks("shift_out_of_range", "RESCALE", shift=shift)
breaks("value_out_of_range", "RESCALE", shift=2)
nearly_full = {"input": wide(4 * MAX), "multiplier": 1, "shift": 2, "scale32": False}
breaks("zero_point_overflow", "RESCALE", **nearly_full, output_zp=1)

# ---- Block scaling


def scales(*shape):
    return np.ones(shape, ml_dtypes.float8_e8m0fnu)


def fp4(*shape):
    return np.ones(shape, ml_dtypes.float4_e2m1fn)


BLOCKS = tosa.BlockScaled(fp4(32, 64), scales(32, 2))
FP4_BLOCKS = DType.BS32_FP8UE8M0_FP4E2M1
JOIN, SPLIT = "CAST_FROM_BLOCK_SCALED", "CAST_TO_BLOCK_SCALED"
CONV, PRODUCT = "CONV2D_BLOCK_SCALED", "MATMUL_T_BLOCK_SCALED"
breaks("start_inside_block", "SLICE", input1=BLOCKS, start=(0, 1), size=(1, 32))
breaks("last_axis_moved", "TRANSPOSE", input1=BLOCKS, perms=(1, 0))
breaks("partial_block", "SLICE", input1=BLOCKS, start=(0, 0), size=(1, 16))
breaks("partial_block", "RESHAPE", input1=BLOCKS, shape=(128, 16))
breaks("partial_block", "CAST", input=floats(33), out_dtype=FP4_BLOCKS)
breaks("wrong_block_size", f"{JOIN} {SPLIT} {CONV} {PRODUCT}", block_size="BLOCK_SIZE_1")
breaks("partial_block", JOIN, input_data=fp4(33))
breaks("partial_block", SPLIT, input_data=floats(33))
breaks("scales_mismatch", JOIN, input_scale=scales(2))
breaks("scales_mismatch", CONV, input_scale=scales(1, 1, 1, 2), weight_scale=scales(1, 1, 1, 2))
breaks("scales_mismatch", PRODUCT, A_scale=scales(1, 1, 2), B_scale=scales(1, 1, 2))
breaks("result_is_scaled", JOIN, input_data=fp4(32), out_dtype=FP4_BLOCKS)
breaks("input_is_scaled", SPLIT, input_data=BLOCKS, out_dtype=DType.FP4E2M1)
breaks("batch_mismatch", PRODUCT, B_data=ones(2, 1, 32), B_scale=scales(2, 1, 1))
breaks("bias_length", CONV, bias=floats(2))
breaks("pad_negative", CONV, pad=(0, 0, -1, 0))
breaks("stride_too_small", CONV, stride=(0, 1))
breaks("dilation_too_small", CONV, dilation=(0, 1))
breaks("kernel_too_large", CONV, weight_data=fp4(1, 2, 1, 32), weight_scale=scales(1, 2, 1, 1))
breaks("stride_inexact", CONV, pad=(0, 0, 1, 0), stride=(2, 2))
breaks("MAX_KERNEL", CONV, pad=(0, 0, 8193, 0), level="8K")
breaks("MAX_STRIDE", CONV, stride=(8193, 1), level="8K")
breaks("wrong_block_size", "RESHAPE_BLOCK_SCALED", input=[fp4(64)])
breaks(
    "wrong_block_size",
    "ROW_GATHER_BLOCK_SCALED",
    values=[fp4(1, 3, 32)],
    block_size="BLOCK_SIZE_32",
)

# ---- Shape operators

LONG = (1,) * 17
breaks("empty_shape", "CONCAT_SHAPE", input=[(1,), ()])
breaks("overflow", "ADD_SHAPE", input1=(2**63 - 1, 0))
breaks("overflow", "SUB_SHAPE", input1=(-(2**63), 0))
breaks("overflow", "DIV_SHAPE", input1=(-(2**63), 0), input2=(-1, 1))
breaks("division_by_zero", "DIV_SHAPE", input2=(1, 0))
for changes in ({"input1": (-1, 0)}, {"input2": (1, 0)}):
    breaks("outside_domain", "DIV_CEIL_SHAPE DIV_FLOOR_SHAPE MOD_SHAPE", **changes)
breaks("outside_domain", "LOG2_CEIL_SHAPE LOG2_FLOOR_SHAPE", input=(0,))
breaks("outside_domain", "EXP2_SHAPE", input=(63,))
breaks("MAX_LOG2_SIZE", "EXP2_SHAPE", input=(31,), level="8K")
breaks("shapes_differ", "ASSERT_EQUAL_SHAPE", allow_broadcast=False)
for name, entry in SPEC.ops.items():
    if Op[name] in OURS and "MAX_SHAPE_LEN" in entry.level:
        shapes = [one for one in entry.inputs if not one.const]
        long = {one.name: [LONG] if one.is_list else LONG for one in shapes}
        breaks("MAX_SHAPE_LEN", name, **long, level="8K")

# ---- Rules that no entry states, because they hold for every operator


def _implicit(entry):
    op, first = Op[entry.name], entry.inputs[0]
    call = Call(op)
    array = call.inputs()[0][1]

    def with_first(value):
        return call.but(**{first.name: [value] if first.is_list else value})

    if all(row.dtype(first).name != "shape" for row in entry.rows[:1]):
        yield "wrong_type", with_first(array.astype(np.float64))
        yield "empty_tensor", with_first(array[:0])
        if first.shape:
            yield "wrong_rank", with_first(array[None])
    for one in entry.inputs:
        if one.const and one.shape and one.shape.text in ("[1]", "[2]", "[4]"):
            yield "wrong_size", call.but(**{one.name: (1, 1, 1)})
    if len(entry.streams) > 1 and not first.shape:
        second = entry.streams[1].name
        other = call.inputs()[1][1]
        three, two = np.resize(array, 3), np.resize(other, 2)
        yield "not_broadcastable", with_first(three).but(**{second: two})
        yield "rank_mismatch", with_first(three[None]).but(**{second: two})
    if entry.outputs:
        yield "output_shape", replace(call, shapes=((7,),) * len(entry.outputs))


for entry in SPEC.ops.values():
    for rule, call in _implicit(entry) if entry.native and Op[entry.name] in OURS else ():
        CASES.setdefault((call.op, rule), []).append(call)

breaks("wrong_type", "CAST", out_dtype=np.float32)
breaks("wrong_type", "ADD", input1=np.int64([[1]]), input2=np.int64([[1]]), version="1.0")
breaks("wrong_type", "CONV2D", acc_type=DType.FP32)
breaks("wrong_attribute", "CLAMP", max_val=128)
breaks("wrong_attribute", "REVERSE", axis=2**31)
breaks("wrong_attribute", "CONV2D", stride=(1, 2**31))
breaks("tensor_too_large", "TILE", multiples=(2**61,))
breaks("MAX_RANK", "RESHAPE", shape=(4,) + (1,) * 32)
breaks("MAX_RANK", "ABS", input1=floats(*(1,) * 7), level="8K")
breaks("MAX_LOG2_SIZE", "TILE", multiples=(2**30,), level="8K")
breaks("MAX_TENSOR_LIST_SIZE", "CONCAT", input1=[ones(1)] * 65, level="8K")
