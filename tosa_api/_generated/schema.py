# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa: I001
"""What graphs and files need to know about each operator."""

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
    ),
    Op.RESERVED: Schema(
        "unsupported",
        versions=("0.80", "0.90"),
        unsupported='it is a reserved number, not an operator',
    ),
    Op.CAST_FROM_BLOCK_SCALED: Schema(
        "unsupported",
        versions=("1.1",),
        attributes=(
            Field("block_size", "enum", required=True, enum=BlockSize),
        ),
        unsupported='block scaling (block-scaled arithmetic) is not implemented',
    ),
    Op.CAST_TO_BLOCK_SCALED: Schema(
        "unsupported",
        versions=("1.1",),
        attributes=(
            Field("block_size", "enum", required=True, enum=BlockSize),
        ),
        unsupported='block scaling (block-scaled arithmetic) is not implemented',
    ),
    Op.CONV2D_BLOCK_SCALED: Schema(
        "unsupported",
        versions=("1.1",),
        attributes=(
            Field("block_size", "enum", required=True, enum=BlockSize),
        ),
        unsupported='block scaling (block-scaled arithmetic) is not implemented',
    ),
    Op.MATMUL_T_BLOCK_SCALED: Schema(
        "unsupported",
        versions=("1.1",),
        attributes=(
            Field("block_size", "enum", required=True, enum=BlockSize),
        ),
        unsupported='block scaling (block-scaled arithmetic) is not implemented',
    ),
    Op.RESHAPE_BLOCK_SCALED: Schema(
        "unsupported",
        versions=("1.1",),
        attributes=(
            Field("block_size", "enum", required=True, enum=BlockSize),
        ),
        unsupported='block scaling (block-scaled arithmetic) is not implemented',
    ),
    Op.ROW_GATHER_BLOCK_SCALED: Schema(
        "unsupported",
        versions=("1.1",),
        attributes=(
            Field("block_size", "enum", required=True, enum=BlockSize),
        ),
        unsupported='block scaling (block-scaled arithmetic) is not implemented',
    ),
}
