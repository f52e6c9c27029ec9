# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa: I001
"""What graphs and files need to know about each operator."""

from math import prod

from tosa_api._generated.enums import DType, Op, BlockSize, NanPropagationMode, ResizeMode, RoundingMode
from tosa_api._records import Field, Operand, Schema

VERSIONS = ("0.80", "0.90", "1.0", "1.1")
EAGER_RULES = "1.0"

#: The profiles, any one of which a target needs beside an extension.
EXTENSION_PROFILES: dict[str, tuple[str, ...]] = {
    "EXT-INT4": ("PRO-INT",),
    "EXT-INT16": ("PRO-INT",),
    "EXT-DOUBLEROUND": ("PRO-INT",),
    "EXT-INEXACTROUND": ("PRO-INT",),
    "EXT-BF16": ("PRO-FP",),
    "EXT-FP8E4M3": ("PRO-FP",),
    "EXT-FP8E5M2": ("PRO-FP",),
    "EXT-FFT": ("PRO-FP",),
    "EXT-MX-COMMON": ("PRO-FP",),
    "EXT-MX-FP4E2M1": ("PRO-FP",),
    "EXT-MX-FP6E2M3": ("PRO-FP",),
    "EXT-MX-FP6E3M2": ("PRO-FP",),
    "EXT-MX-FP8E4M3": ("PRO-FP",),
    "EXT-MX-FP8E5M2": ("PRO-FP",),
    "EXT-MX-INT8": ("PRO-FP",),
    "EXT-MXFP-CONV": ("PRO-FP",),
    "EXT-INT64": ("PRO-INT", "PRO-FP"),
    "EXT-VARIABLE": ("PRO-INT", "PRO-FP"),
    "EXT-CONTROLFLOW": ("PRO-INT", "PRO-FP"),
    "EXT-DYNAMIC": ("PRO-INT", "PRO-FP"),
    "EXT-SHAPE": ("PRO-INT", "PRO-FP"),
    "EXT-ARGMIN": ("PRO-INT", "PRO-FP"),
}

#: The extension that an enum's member needs, by the enum's name and the member's.
MEMBER_EXTENSIONS = {
    ("RoundingMode", "DOUBLE_ROUND"): 'EXT-DOUBLEROUND',
    ("RoundingMode", "INEXACT_ROUND"): 'EXT-INEXACTROUND',
}

SCHEMAS: dict[Op, Schema] = {
    Op.ARGMAX: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In"),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("axis", "int", required=True),
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
            Field("last_nan", "bool", default=False, private=True, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        can_fail=False,
    ),
    Op.ARGMIN: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="In"),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("axis", "int", required=True),
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        can_fail=False,
    ),
    Op.AVG_POOL2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T", rank=4),
            Operand("input_zp", variable="T", default=0, rank=1, const=True, early=True),
            Operand("output_zp", variable="T", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("kernel", "ints", required=True),
            Field("stride", "ints", default=(1, 1)),
            Field("pad", "ints", default=(0, 0, 0, 0)),
            Field("acc_type", "dtype", default=None, variable="Acc"),
        ),
        has_bounds=True,
        cost=lambda first, second, output: prod(output) * prod(first),
    ),
    Op.AVG_POOL2D_ADAPTIVE: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", rank=4),
            Operand("input_zp", variable="T", default=0, rank=1, const=True, early=True),
            Operand("output_zp", variable="T", default=0, rank=1, const=True, early=True),
            Operand("kernel", fixed=(DType.SHAPE,), rank=1, const=True, early=True),
            Operand("stride", fixed=(DType.SHAPE,), default=(1, 1), rank=1, const=True, early=True),
            Operand("pad", fixed=(DType.SHAPE,), default=(0, 0, 0, 0), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("acc_type", "dtype", default=None, variable="Acc"),
        ),
        has_bounds=True,
        cost=lambda first, second, output: prod(output) * prod(first),
    ),
    Op.CONV2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", rank=4),
            Operand("weight", variable="Weight", rank=4, early=True),
            Operand("bias", variable="Out", rank=1, early=True),
            Operand("input_zp", variable="In", default=0, rank=1, const=True, early=True),
            Operand("weight_zp", variable="Weight", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("pad", "ints", default=(0, 0, 0, 0)),
            Field("stride", "ints", default=(1, 1)),
            Field("dilation", "ints", default=(1, 1)),
            Field("acc_type", "dtype", default=None, variable="Acc"),
            Field("local_bound", "bool", default=False),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(second[1:]),
    ),
    Op.CONV3D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", rank=5),
            Operand("weight", variable="Weight", rank=5, early=True),
            Operand("bias", variable="Out", rank=1, early=True),
            Operand("input_zp", variable="In", default=0, rank=1, const=True, early=True),
            Operand("weight_zp", variable="Weight", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("pad", "ints", default=(0, 0, 0, 0, 0, 0)),
            Field("stride", "ints", default=(1, 1, 1)),
            Field("dilation", "ints", default=(1, 1, 1)),
            Field("acc_type", "dtype", default=None, variable="Acc"),
            Field("local_bound", "bool", default=False),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(second[1:]),
    ),
    Op.DEPTHWISE_CONV2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", rank=4),
            Operand("weight", variable="Weight", rank=4, early=True),
            Operand("bias", variable="Out", rank=1, early=True),
            Operand("input_zp", variable="In", default=0, rank=1, const=True, early=True),
            Operand("weight_zp", variable="Weight", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("pad", "ints", default=(0, 0, 0, 0)),
            Field("stride", "ints", default=(1, 1)),
            Field("dilation", "ints", default=(1, 1)),
            Field("acc_type", "dtype", default=None, variable="Acc"),
            Field("local_bound", "bool", default=False),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(second[:2]),
    ),
    Op.TRANSPOSE_CONV2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", rank=4),
            Operand("weight", variable="Weight", rank=4, early=True),
            Operand("bias", variable="Out", rank=1, early=True),
            Operand("input_zp", variable="In", default=0, rank=1, const=True, early=True),
            Operand("weight_zp", variable="Weight", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("out_pad", "ints", default=(0, 0, 0, 0)),
            Field("stride", "ints", default=(1, 1)),
            Field("acc_type", "dtype", default=None, variable="Acc"),
            Field("local_bound", "bool", default=False),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(first[:-1]) * prod(second),
    ),
    Op.FULLY_CONNECTED: Schema(
        "kernel",
        versions=("0.80", "0.90"),
        inputs=(
            Operand("input", variable="In", rank=2),
            Operand("weight", variable="Weight", rank=2, early=True),
            Operand("bias", variable="Out", rank=1, early=True),
            Operand("input_zp", variable="In", default=0, rank=1, const=True, early=True),
            Operand("weight_zp", variable="Weight", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(second[1:]),
    ),
    Op.FFT2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input_real", variable="T", rank=3),
            Operand("input_imag", variable="T", rank=3),
        ),
        outputs=(
            Operand("output_real", variable="T"),
            Operand("output_imag", variable="T"),
        ),
        attributes=(
            Field("inverse", "bool", required=True),
            Field("local_bound", "bool", default=False),
        ),
        has_bounds=True,
        cost=lambda first, second, output: prod(output) * prod(first),
        can_fail=False,
    ),
    Op.RFFT2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input_real", variable="T", rank=3),
        ),
        outputs=(
            Operand("output_real", variable="T"),
            Operand("output_imag", variable="T"),
        ),
        attributes=(
            Field("local_bound", "bool", default=False),
        ),
        has_bounds=True,
        cost=lambda first, second, output: prod(output) * prod(first),
        can_fail=False,
    ),
    Op.MATMUL: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("A", variable="TA"),
            Operand("B", variable="TB"),
            Operand("A_zp", variable="TA", default=0, rank=1, const=True, early=True),
            Operand("B_zp", variable="TB", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(first[-1:]),
    ),
    Op.MATMUL_T: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("A", variable="TA"),
            Operand("B", variable="TB"),
            Operand("A_zp", variable="TA", default=0, rank=1, const=True, early=True),
            Operand("B_zp", variable="TB", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(first[-1:]),
    ),
    Op.MAX_POOL2D: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T", rank=4),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("kernel", "ints", required=True),
            Field("stride", "ints", default=(1, 1)),
            Field("pad", "ints", default=(0, 0, 0, 0)),
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        cost=lambda first, second, output: prod(output) * prod(first),
        can_fail=False,
    ),
    Op.MAX_POOL2D_ADAPTIVE: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", rank=4),
            Operand("kernel", fixed=(DType.SHAPE,), rank=1, const=True, early=True),
            Operand("stride", fixed=(DType.SHAPE,), default=(1, 1), rank=1, const=True, early=True),
            Operand("pad", fixed=(DType.SHAPE,), default=(0, 0, 0, 0), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        cost=lambda first, second, output: prod(output) * prod(first),
        can_fail=False,
    ),
    Op.CLAMP: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("min_val", "element", required=True, variable="T"),
            Field("max_val", "element", required=True, variable="T"),
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.ERF: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.SIGMOID: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.TANH: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.ADD: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1),),
    ),
    Op.ARITHMETIC_RIGHT_SHIFT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("round", "bool", default=False),
        ),
        elementwise=True,
        screens=((1,),),
    ),
    Op.BITWISE_AND: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.BITWISE_OR: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.BITWISE_XOR: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.INTDIV: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((1,), (0, 1),),
    ),
    Op.LOGICAL_AND: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.LOGICAL_LEFT_SHIFT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("count_to_31", "bool", default=False, private=True, widens=True, only_for=(DType.INT8, DType.INT16,)),
        ),
        elementwise=True,
        screens=((1,),),
    ),
    Op.LOGICAL_RIGHT_SHIFT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("count_to_31", "bool", default=False, private=True, widens=True, only_for=(DType.INT8, DType.INT16,)),
        ),
        elementwise=True,
        screens=((1,),),
    ),
    Op.LOGICAL_OR: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.LOGICAL_XOR: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.MAXIMUM: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.MINIMUM: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.MUL: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="In"),
            Operand("input2", variable="In"),
            Operand("shift", fixed=(DType.INT8,), default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        elementwise=True,
        screens=((0, 1, 2),),
    ),
    Op.POW: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("any_base", "bool", default=False, private=True, widens=True),
        ),
        has_bounds=True,
        elementwise=True,
        screens=((0, 1), (0,), (1,),),
    ),
    Op.SUB: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1),),
    ),
    Op.TABLE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="In"),
            Operand("table", variable="In", rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        elementwise=True,
    ),
    Op.SELECT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", fixed=(DType.BOOL,)),
            Operand("input2", variable="T"),
            Operand("input3", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.EQUAL: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", fixed=(DType.BOOL,)),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.GREATER: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", fixed=(DType.BOOL,)),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.GREATER_EQUAL: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input2", variable="T"),
        ),
        outputs=(
            Operand("output", fixed=(DType.BOOL,)),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.ABS: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0,),),
    ),
    Op.BITWISE_NOT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.CEIL: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.CLZ: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.COS: Schema(
        "scalar",
        versions=("1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.EXP: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.FLOOR: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.LOG: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.LOGICAL_NOT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.NEGATE: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("input1_zp", variable="T", default=0, rank=1, const=True, early=True),
            Operand("output_zp", variable="T", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0,),),
    ),
    Op.RECIPROCAL: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.RSQRT: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.SIN: Schema(
        "scalar",
        versions=("1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.REDUCE_ALL: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        can_fail=False,
    ),
    Op.REDUCE_ANY: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        can_fail=False,
    ),
    Op.REDUCE_MAX: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        can_fail=False,
    ),
    Op.REDUCE_MIN: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
            Field("nan_mode", "enum", default=NanPropagationMode.PROPAGATE, enum=NanPropagationMode, only_for=(DType.FP8E4M3, DType.FP8E5M2, DType.FP16, DType.BF16, DType.FP32,)),
        ),
        can_fail=False,
    ),
    Op.REDUCE_PRODUCT: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        can_fail=False,
    ),
    Op.REDUCE_SUM: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        has_bounds=True,
    ),
    Op.CONCAT: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T", is_list=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        can_fail=False,
    ),
    Op.PAD: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("padding", fixed=(DType.SHAPE,), const=True, early=True),
            Operand("pad_const", variable="T", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.RESHAPE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("shape", fixed=(DType.SHAPE,), const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.REVERSE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        can_fail=False,
    ),
    Op.SLICE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("start", fixed=(DType.SHAPE,), const=True, early=True),
            Operand("size", fixed=(DType.SHAPE,), const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.TILE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
            Operand("multiples", fixed=(DType.SHAPE,), const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.TRANSPOSE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("perms", "ints", required=True),
        ),
        can_fail=False,
    ),
    Op.GATHER: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("values", variable="T", rank=3),
            Operand("indices", variable="Index", rank=2),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        screens=((1,),),
    ),
    Op.ROW_GATHER: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("values", variable="T", rank=3),
            Operand("indices", variable="Index", rank=2),
            Operand("row_count", fixed=(DType.INT32,), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        screens=((1, 2),),
    ),
    Op.SCATTER: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("values_in", variable="T", rank=3),
            Operand("indices", variable="Index", rank=2),
            Operand("input", variable="T", rank=3),
        ),
        outputs=(
            Operand("values_out", variable="T"),
        ),
        screens=((1,),),
    ),
    Op.RESIZE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", rank=4),
            Operand("scale", fixed=(DType.SHAPE,), rank=1, const=True, early=True),
            Operand("offset", fixed=(DType.SHAPE,), rank=1, const=True, early=True),
            Operand("border", fixed=(DType.SHAPE,), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("mode", "enum", required=True, enum=ResizeMode, variable="Mode"),
        ),
        can_fail=False,
    ),
    Op.CAST: Schema(
        "scalar",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", unsigned_by="input_unsigned"),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("input_unsigned", "bool", default=None),
        ),
        has_bounds=True,
        elementwise=True,
        can_fail=False,
    ),
    Op.RESCALE: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input", variable="In", unsigned_by="input_unsigned"),
            Operand("multiplier", fixed=(DType.INT16, DType.INT32,), chosen_by="scale32", rank=1, const=True, early=True),
            Operand("shift", fixed=(DType.INT8,), rank=1, const=True, early=True),
            Operand("input_zp", variable="In", unsigned_by="input_unsigned", default=0, rank=1, const=True, early=True),
            Operand("output_zp", variable="Out", unsigned_by="output_unsigned", default=0, rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out", unsigned_by="output_unsigned"),
        ),
        attributes=(
            Field("scale32", "bool", default=None),
            Field("rounding_mode", "enum", default=RoundingMode.SINGLE_ROUND, enum=RoundingMode),
            Field("per_channel", "bool", default=None),
            Field("input_unsigned", "bool", default=None),
            Field("output_unsigned", "bool", default=None),
        ),
        has_bounds=True,
        elementwise=True,
    ),
    Op.CONST: Schema(
        "hook",
        versions=("0.80", "0.90", "1.0", "1.1"),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("values", "tensor", required=True),
        ),
        constant=True,
    ),
    Op.CONST_SHAPE: Schema(
        "hook",
        versions=("0.90", "1.0", "1.1"),
        outputs=(
            Operand("output", variable="T"),
        ),
        attributes=(
            Field("values", "ints", required=True),
        ),
        constant=True,
    ),
    Op.IDENTITY: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.CUSTOM: Schema(
        "hook",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input_list", is_list=True),
        ),
        outputs=(
            Operand("output_list", is_list=True),
        ),
        attributes=(
            Field("operator_name", "string", required=True),
            Field("domain_name", "string", required=True),
            Field("implementation_attrs", "bytes", default=b''),
        ),
        state="writes",
    ),
    Op.COND_IF: Schema(
        "hook",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("condition", fixed=(DType.BOOL,)),
            Operand("input_list", is_list=True),
        ),
        outputs=(
            Operand("output_list", is_list=True),
        ),
        attributes=(
            Field("then_graph", "graph", required=True),
            Field("else_graph", "graph", required=True),
        ),
    ),
    Op.WHILE_LOOP: Schema(
        "hook",
        versions=("0.80", "0.90", "1.0", "1.1"),
        inputs=(
            Operand("input_list", is_list=True),
        ),
        outputs=(
            Operand("output_list", is_list=True),
        ),
        attributes=(
            Field("cond_graph", "graph", required=True),
            Field("body_graph", "graph", required=True),
        ),
    ),
    Op.VARIABLE: Schema(
        "hook",
        versions=("1.0", "1.1"),
        attributes=(
            Field("name", "string", required=True),
            Field("var_shape", "ints", required=True),
            Field("type", "dtype", required=True, variable="T"),
            Field("initial_value", "tensor", default=None),
            Field("tensor_name", "string", default='', private=True),
        ),
        state="writes",
    ),
    Op.VARIABLE_WRITE: Schema(
        "hook",
        versions=("1.0", "1.1"),
        inputs=(
            Operand("input1", variable="T"),
        ),
        attributes=(
            Field("name", "string", required=True),
        ),
        state="writes",
    ),
    Op.VARIABLE_READ: Schema(
        "hook",
        versions=("1.0", "1.1"),
        outputs=(
            Operand("output1", variable="T"),
        ),
        attributes=(
            Field("name", "string", required=True),
        ),
        state="reads",
    ),
    Op.DIM: Schema(
        "kernel",
        versions=("0.80", "0.90", "1.1"),
        inputs=(
            Operand("input1", variable="T", shape_only=True),
        ),
        outputs=(
            Operand("output", fixed=(DType.SHAPE,)),
        ),
        attributes=(
            Field("axis", "int", required=True),
        ),
        can_fail=False,
    ),
    Op.CONCAT_SHAPE: Schema(
        "kernel",
        versions=("0.90", "1.1"),
        inputs=(
            Operand("input", variable="T", is_list=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.SLICE_SHAPE: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", rank=1),
            Operand("start", fixed=(DType.INT32,), rank=1, const=True, early=True),
            Operand("size", fixed=(DType.INT32,), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        can_fail=False,
    ),
    Op.ADD_SHAPE: Schema(
        "scalar",
        versions=("0.90", "1.1"),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1),),
    ),
    Op.SUB_SHAPE: Schema(
        "scalar",
        versions=("0.90", "1.1"),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1),),
    ),
    Op.MUL_SHAPE: Schema(
        "scalar",
        versions=("0.90", "1.1"),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.DIV_SHAPE: Schema(
        "scalar",
        versions=("0.90",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((1,), (0, 1),),
    ),
    Op.DIV_CEIL_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1), (0,), (1,),),
    ),
    Op.DIV_FLOOR_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1), (0,), (1,),),
    ),
    Op.MOD_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0, 1), (0,), (1,),),
    ),
    Op.MAX_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.MIN_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        can_fail=False,
    ),
    Op.EXP2_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0,),),
    ),
    Op.LOG2_CEIL_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0,),),
    ),
    Op.LOG2_FLOOR_SHAPE: Schema(
        "scalar",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", rank=1),
        ),
        outputs=(
            Operand("output", variable="T"),
        ),
        elementwise=True,
        screens=((0,),),
    ),
    Op.ASSERT_EQUAL_SHAPE: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input1", variable="T", rank=1),
            Operand("input2", variable="T", rank=1),
        ),
        attributes=(
            Field("allow_broadcast", "bool", required=True),
        ),
        can_fail=False,
    ),
    Op.CAST_FROM_BLOCK_SCALED: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input_data", variable="In"),
            Operand("input_scale", fixed=(DType.FP8UE8M0,)),
        ),
        outputs=(
            Operand("output_data", variable="Out"),
        ),
        attributes=(
            Field("block_size", "enum", default=BlockSize.BLOCK_SIZE_32, enum=BlockSize),
            Field("regroups", "bool", default=False, private=True),
        ),
        has_bounds=True,
        can_fail=False,
    ),
    Op.CAST_TO_BLOCK_SCALED: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input_data", variable="In"),
        ),
        outputs=(
            Operand("output_data", variable="Out"),
            Operand("output_scale", fixed=(DType.FP8UE8M0,)),
        ),
        attributes=(
            Field("block_size", "enum", default=BlockSize.BLOCK_SIZE_32, enum=BlockSize),
            Field("regroups", "bool", default=False, private=True),
        ),
        can_fail=False,
    ),
    Op.CONV2D_BLOCK_SCALED: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("input_data", variable="T", rank=4),
            Operand("input_scale", fixed=(DType.FP8UE8M0,), rank=4),
            Operand("weight_data", variable="T", rank=4, early=True),
            Operand("weight_scale", fixed=(DType.FP8UE8M0,), rank=4, early=True),
            Operand("bias", variable="Out", rank=1, early=True),
            Operand("pad", fixed=(DType.SHAPE,), default=(0, 0, 0, 0), rank=1, const=True, early=True),
            Operand("stride", fixed=(DType.SHAPE,), default=(1, 1), rank=1, const=True, early=True),
            Operand("dilation", fixed=(DType.SHAPE,), default=(1, 1), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="Out"),
        ),
        attributes=(
            Field("block_size", "enum", default=BlockSize.BLOCK_SIZE_32, enum=BlockSize),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(second[1:]),
        can_fail=False,
    ),
    Op.MATMUL_T_BLOCK_SCALED: Schema(
        "kernel",
        versions=("1.1",),
        inputs=(
            Operand("A_data", variable="T", rank=3),
            Operand("A_scale", fixed=(DType.FP8UE8M0,), rank=3),
            Operand("B_data", variable="T", rank=3),
            Operand("B_scale", fixed=(DType.FP8UE8M0,), rank=3),
        ),
        outputs=(
            Operand("output_data", fixed=(DType.FP32,)),
        ),
        attributes=(
            Field("block_size", "enum", default=BlockSize.BLOCK_SIZE_32, enum=BlockSize),
        ),
        has_bounds=True,
        product=True,
        cost=lambda first, second, output: prod(output) * prod(first[-1:]),
        can_fail=False,
    ),
    Op.RESHAPE_BLOCK_SCALED: Schema(
        "hook",
        versions=("1.1",),
        inputs=(
            Operand("input", variable="T", is_list=True, has_scales=True),
            Operand("new_value_shape", fixed=(DType.SHAPE,), const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T", is_list=True, has_scales=True),
        ),
        attributes=(
            Field("block_size", "enum", default=BlockSize.BLOCK_SIZE_32, enum=BlockSize, variable="Size"),
        ),
    ),
    Op.ROW_GATHER_BLOCK_SCALED: Schema(
        "hook",
        versions=("1.1",),
        inputs=(
            Operand("values", variable="T", is_list=True, has_scales=True),
            Operand("indices", variable="Index", rank=2),
            Operand("row_count", fixed=(DType.INT32,), rank=1, const=True, early=True),
        ),
        outputs=(
            Operand("output", variable="T", is_list=True, has_scales=True),
        ),
        attributes=(
            Field("block_size", "enum", default=BlockSize.BLOCK_SIZE_32, enum=BlockSize, variable="Size"),
        ),
    ),
    Op.RESERVED: Schema(
        "unsupported",
        versions=("0.80", "0.90"),
        unsupported='it is a reserved number, not an operator',
    ),
}
