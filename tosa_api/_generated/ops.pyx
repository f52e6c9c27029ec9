# cython: annotation_typing=False
# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
"""The operators that the core computes. Each function passes its arguments to the core."""

from collections.abc import Sequence
from typing import SupportsIndex

from tosa_api._generated.enums import BlockSize, NanPropagationMode, ResizeMode, RoundingMode
from tosa_api._typing import Array, Constant, DTypeLike, Integers, Number, Region, TensorLike

from tosa_api._generated.registry cimport *
from tosa_api.core.eager cimport call as _call

__all__ = [
    "argmax",
    "argmin",
    "avg_pool2d",
    "avg_pool2d_adaptive",
    "conv2d",
    "conv3d",
    "depthwise_conv2d",
    "transpose_conv2d",
    "fully_connected",
    "fft2d",
    "rfft2d",
    "matmul",
    "matmul_t",
    "max_pool2d",
    "max_pool2d_adaptive",
    "clamp",
    "erf",
    "sigmoid",
    "tanh",
    "add",
    "arithmetic_right_shift",
    "bitwise_and",
    "bitwise_or",
    "bitwise_xor",
    "intdiv",
    "logical_and",
    "logical_left_shift",
    "logical_right_shift",
    "logical_or",
    "logical_xor",
    "maximum",
    "minimum",
    "mul",
    "pow",
    "sub",
    "table",
    "select",
    "equal",
    "greater",
    "greater_equal",
    "abs",
    "bitwise_not",
    "ceil",
    "clz",
    "cos",
    "exp",
    "floor",
    "log",
    "logical_not",
    "negate",
    "reciprocal",
    "rsqrt",
    "sin",
    "reduce_all",
    "reduce_any",
    "reduce_max",
    "reduce_min",
    "reduce_product",
    "reduce_sum",
    "concat",
    "pad",
    "reshape",
    "reverse",
    "slice",
    "tile",
    "transpose",
    "gather",
    "row_gather",
    "scatter",
    "resize",
    "cast",
    "rescale",
    "identity",
    "dim",
    "concat_shape",
    "slice_shape",
    "add_shape",
    "sub_shape",
    "mul_shape",
    "div_shape",
    "div_ceil_shape",
    "div_floor_shape",
    "mod_shape",
    "max_shape",
    "min_shape",
    "exp2_shape",
    "log2_ceil_shape",
    "log2_floor_shape",
    "assert_equal_shape",
    "cast_from_block_scaled",
    "cast_to_block_scaled",
    "conv2d_block_scaled",
    "matmul_t_block_scaled",
]


def argmax(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """The index of the largest value along an axis; the first, if several are equal.

    Args:
        input: In
        axis: int
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: Out

    Types:
        In=int8, Out=int32 (PRO-INT)
        In=fp8e4m3, Out=int32 (EXT-FP8E4M3)
        In=fp8e5m2, Out=int32 (EXT-FP8E5M2)
        In=fp16, Out=int32 (PRO-FP)
        In=bf16, Out=int32 (EXT-BF16)
        In=fp32, Out=int32 (PRO-FP)
        In=int16, Out=int32 (EXT-INT16)
        In=int8, Out=int64 (EXT-INT64)
        In=int16, Out=int64 (EXT-INT64)
        In=int32, Out=int64 (EXT-INT64)
        In=int64, Out=int64 (EXT-INT64)
        In=fp8e4m3, Out=int64 (EXT-FP8E4M3 and EXT-INT64)
        and more: see signatures("argmax")
    """
    return _call(
        op_info(OP_ARGMAX),
        (input,),
        (axis, nan_mode, False),
        out_dtype,
        out,
    )


def argmin(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """The index of the smallest value along an axis; the first, if several are equal.

    Args:
        input: In
        axis: int
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: Out

    Types:
        In=int8, Out=int32 (PRO-INT and EXT-ARGMIN)
        In=fp8e4m3, Out=int32 (EXT-FP8E4M3 and EXT-ARGMIN)
        In=fp8e5m2, Out=int32 (EXT-FP8E5M2 and EXT-ARGMIN)
        In=fp16, Out=int32 (PRO-FP and EXT-ARGMIN)
        In=bf16, Out=int32 (EXT-BF16 and EXT-ARGMIN)
        In=fp32, Out=int32 (PRO-FP and EXT-ARGMIN)
        In=int16, Out=int32 (EXT-INT16 and EXT-ARGMIN)
        In=int8, Out=int64 (EXT-INT64 and EXT-ARGMIN)
        In=int16, Out=int64 (EXT-INT64 and EXT-ARGMIN)
        In=int32, Out=int64 (EXT-INT64 and EXT-ARGMIN)
        In=int64, Out=int64 (EXT-INT64 and EXT-ARGMIN)
        In=fp8e4m3, Out=int64 (EXT-FP8E4M3 and EXT-INT64 and EXT-ARGMIN)
        and more: see signatures("argmin")
    """
    return _call(
        op_info(OP_ARGMIN),
        (input,),
        (axis, nan_mode),
        out_dtype,
        out,
    )


def avg_pool2d(
    input: TensorLike,
    /,
    kernel: Integers,
    *,
    input_zp: Constant = 0,
    output_zp: Constant = 0,
    stride: Integers = (1, 1),
    pad: Integers = (0, 0, 0, 0),
    acc_type: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Average each window of an NHWC input. Padding does not count toward the divisor.

    Args:
        input: T [N, IH, IW, C]
        input_zp: T [1]
        output_zp: T [1]
        kernel: (y, x)
        stride: (y, x)
        pad: (top, bottom, left, right)
        acc_type: dtype Acc; by default, what the operands imply

    Returns:
        output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C]

    Types:
        T=int8, Acc=int32 (PRO-INT)
        T=int16, Acc=int32 (EXT-INT16)
        T=fp16, Acc=fp32 (PRO-FP)
        T=bf16, Acc=fp32 (EXT-BF16)
        T=fp32, Acc=fp32 (PRO-FP)
        T=fp8e4m3, Acc=fp16 (EXT-FP8E4M3)
        T=fp8e5m2, Acc=fp16 (EXT-FP8E5M2)
        T=fp16, Acc=fp16 (PRO-FP)
    """
    return _call(
        op_info(OP_AVG_POOL2D),
        (input, input_zp, output_zp),
        (kernel, stride, pad, acc_type),
        None,
        out,
    )


def avg_pool2d_adaptive(
    input: TensorLike,
    /,
    kernel: Constant,
    *,
    input_zp: Constant = 0,
    output_zp: Constant = 0,
    stride: Constant = (1, 1),
    pad: Constant = (0, 0, 0, 0),
    acc_type: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Average pooling whose kernel, stride and padding are shape operands.

    Args:
        input: T [N, IH, IW, C]
        input_zp: T [1]
        output_zp: T [1]
        kernel: shape (y, x)
        stride: shape (y, x)
        pad: shape (top, bottom, left, right)
        acc_type: dtype Acc; by default, what the operands imply

    Returns:
        output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C]

    Types:
        T=int8, Acc=int32 (PRO-INT)
        T=int16, Acc=int32 (EXT-INT16)
        T=fp16, Acc=fp32 (PRO-FP)
        T=bf16, Acc=fp32 (EXT-BF16)
        T=fp32, Acc=fp32 (PRO-FP)
        T=fp8e4m3, Acc=fp16 (EXT-FP8E4M3)
        T=fp8e5m2, Acc=fp16 (EXT-FP8E5M2)
        T=fp16, Acc=fp16 (PRO-FP)
    """
    return _call(
        op_info(OP_AVG_POOL2D_ADAPTIVE),
        (input, input_zp, output_zp, kernel, stride, pad),
        (acc_type,),
        None,
        out,
    )


def conv2d(
    input: TensorLike,
    weight: TensorLike,
    bias: TensorLike,
    /,
    *,
    input_zp: Constant = 0,
    weight_zp: Constant = 0,
    pad: Integers = (0, 0, 0, 0),
    stride: Integers = (1, 1),
    dilation: Integers = (1, 1),
    acc_type: DTypeLike | None = None,
    local_bound: bool = False,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Two-dimensional convolution of an NHWC input.

    Args:
        input: In [N, IH, IW, IC]
        weight: Weight [OC, KH, KW, IC]
        bias: Out [BC]
        input_zp: In [1]
        weight_zp: Weight [1]
        pad: (top, bottom, left, right)
        stride: (y, x)
        dilation: (y, x)
        acc_type: dtype Acc; by default, what the operands imply
        local_bound: bool

    Returns:
        output: Out [N, OH, OW, OC]

    Types:
        In=int8, Weight=int8, Out=int32, Acc=int32 (PRO-INT)
        In=int8, Weight=int4, Out=int32, Acc=int32 (EXT-INT4)
        In=int16, Weight=int8, Out=int48, Acc=int48 (EXT-INT16)
        In=fp32, Weight=fp32, Out=fp32, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp16 (PRO-FP)
        In=bf16, Weight=bf16, Out=bf16, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp16 (EXT-FP8E4M3)
        In=fp8e5m2, Weight=fp8e5m2, Out=fp16, Acc=fp16 (EXT-FP8E5M2)
        In=fp16, Weight=fp16, Out=fp32, Acc=fp32 (PRO-FP)
        In=bf16, Weight=bf16, Out=fp32, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp32 (EXT-FP8E4M3)
        and more: see signatures("conv2d")
    """
    return _call(
        op_info(OP_CONV2D),
        (input, weight, bias, input_zp, weight_zp),
        (pad, stride, dilation, acc_type, local_bound),
        out_dtype,
        out,
    )


def conv3d(
    input: TensorLike,
    weight: TensorLike,
    bias: TensorLike,
    /,
    *,
    input_zp: Constant = 0,
    weight_zp: Constant = 0,
    pad: Integers = (0, 0, 0, 0, 0, 0),
    stride: Integers = (1, 1, 1),
    dilation: Integers = (1, 1, 1),
    acc_type: DTypeLike | None = None,
    local_bound: bool = False,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Three-dimensional convolution of an NDHWC input.

    Args:
        input: In [N, ID, IH, IW, IC]
        weight: Weight [OC, KD, KH, KW, IC]
        bias: Out [BC]
        input_zp: In [1]
        weight_zp: Weight [1]
        pad: (d0, d1, top, bottom, left, right)
        stride: (d, y, x)
        dilation: (d, y, x)
        acc_type: dtype Acc; by default, what the operands imply
        local_bound: bool

    Returns:
        output: Out [N, OD, OH, OW, OC]

    Types:
        In=int8, Weight=int8, Out=int32, Acc=int32 (PRO-INT)
        In=int8, Weight=int4, Out=int32, Acc=int32 (EXT-INT4)
        In=int16, Weight=int8, Out=int48, Acc=int48 (EXT-INT16)
        In=fp32, Weight=fp32, Out=fp32, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp16 (PRO-FP)
        In=bf16, Weight=bf16, Out=bf16, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp16 (EXT-FP8E4M3)
        In=fp8e5m2, Weight=fp8e5m2, Out=fp16, Acc=fp16 (EXT-FP8E5M2)
        In=fp16, Weight=fp16, Out=fp32, Acc=fp32 (PRO-FP)
        In=bf16, Weight=bf16, Out=fp32, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp32 (EXT-FP8E4M3)
        and more: see signatures("conv3d")
    """
    return _call(
        op_info(OP_CONV3D),
        (input, weight, bias, input_zp, weight_zp),
        (pad, stride, dilation, acc_type, local_bound),
        out_dtype,
        out,
    )


def depthwise_conv2d(
    input: TensorLike,
    weight: TensorLike,
    bias: TensorLike,
    /,
    *,
    input_zp: Constant = 0,
    weight_zp: Constant = 0,
    pad: Integers = (0, 0, 0, 0),
    stride: Integers = (1, 1),
    dilation: Integers = (1, 1),
    acc_type: DTypeLike | None = None,
    local_bound: bool = False,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Convolve each channel of an NHWC input with M filters of its own.

    Args:
        input: In [N, IH, IW, C]
        weight: Weight [KH, KW, C, M]
        bias: Out [BC]
        input_zp: In [1]
        weight_zp: Weight [1]
        pad: (top, bottom, left, right)
        stride: (y, x)
        dilation: (y, x)
        acc_type: dtype Acc; by default, what the operands imply
        local_bound: bool

    Returns:
        output: Out [N, OH, OW, OC]

    Types:
        In=int8, Weight=int8, Out=int32, Acc=int32 (PRO-INT)
        In=int8, Weight=int4, Out=int32, Acc=int32 (EXT-INT4)
        In=int16, Weight=int8, Out=int48, Acc=int48 (EXT-INT16)
        In=fp32, Weight=fp32, Out=fp32, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp16 (PRO-FP)
        In=bf16, Weight=bf16, Out=bf16, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp16 (EXT-FP8E4M3)
        In=fp8e5m2, Weight=fp8e5m2, Out=fp16, Acc=fp16 (EXT-FP8E5M2)
        In=fp16, Weight=fp16, Out=fp32, Acc=fp32 (PRO-FP)
        In=bf16, Weight=bf16, Out=fp32, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp32 (EXT-FP8E4M3)
        and more: see signatures("depthwise_conv2d")
    """
    return _call(
        op_info(OP_DEPTHWISE_CONV2D),
        (input, weight, bias, input_zp, weight_zp),
        (pad, stride, dilation, acc_type, local_bound),
        out_dtype,
        out,
    )


def transpose_conv2d(
    input: TensorLike,
    weight: TensorLike,
    bias: TensorLike,
    /,
    *,
    input_zp: Constant = 0,
    weight_zp: Constant = 0,
    out_pad: Integers = (0, 0, 0, 0),
    stride: Integers = (1, 1),
    acc_type: DTypeLike | None = None,
    local_bound: bool = False,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Transposed convolution of an NHWC input. A negative out_pad trims the output.

    Args:
        input: In [N, IH, IW, IC]
        weight: Weight [OC, KH, KW, IC]
        bias: Out [BC]
        input_zp: In [1]
        weight_zp: Weight [1]
        out_pad: (top, bottom, left, right)
        stride: (y, x)
        acc_type: dtype Acc; by default, what the operands imply
        local_bound: bool

    Returns:
        output: Out [N, OH, OW, OC]

    Types:
        In=int8, Weight=int8, Out=int32, Acc=int32 (PRO-INT)
        In=int8, Weight=int4, Out=int32, Acc=int32 (EXT-INT4)
        In=int16, Weight=int8, Out=int48, Acc=int48 (EXT-INT16)
        In=fp32, Weight=fp32, Out=fp32, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp32 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp16, Acc=fp16 (PRO-FP)
        In=bf16, Weight=bf16, Out=bf16, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp16 (EXT-FP8E4M3)
        In=fp8e5m2, Weight=fp8e5m2, Out=fp16, Acc=fp16 (EXT-FP8E5M2)
        In=fp16, Weight=fp16, Out=fp32, Acc=fp32 (PRO-FP)
        In=bf16, Weight=bf16, Out=fp32, Acc=fp32 (EXT-BF16)
        In=fp8e4m3, Weight=fp8e4m3, Out=fp16, Acc=fp32 (EXT-FP8E4M3)
        and more: see signatures("transpose_conv2d")
    """
    return _call(
        op_info(OP_TRANSPOSE_CONV2D),
        (input, weight, bias, input_zp, weight_zp),
        (out_pad, stride, acc_type, local_bound),
        out_dtype,
        out,
    )


def fully_connected(
    input: TensorLike,
    weight: TensorLike,
    bias: TensorLike,
    /,
    *,
    input_zp: Constant = 0,
    weight_zp: Constant = 0,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Multiply each row by a weight matrix and add a bias. From 1.0 it is saved as a 1x1 CONV2D.

    Args:
        input: In [N, IC]
        weight: Weight [OC, IC]
        bias: Out [BC]
        input_zp: In [1]
        weight_zp: Weight [1]

    Returns:
        output: Out [N, OC]

    Types:
        In=int8, Weight=int8, Out=int32 (PRO-INT)
        In=int8, Weight=int4, Out=int32 (EXT-INT4)
        In=int16, Weight=int8, Out=int48 (EXT-INT16)
        In=fp16, Weight=fp16, Out=fp16 (PRO-FP)
        In=fp16, Weight=fp16, Out=fp32 (PRO-FP)
        In=bf16, Weight=bf16, Out=fp32 (EXT-BF16)
        In=fp32, Weight=fp32, Out=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_FULLY_CONNECTED),
        (input, weight, bias, input_zp, weight_zp),
        (),
        out_dtype,
        out,
    )


def fft2d(
    input_real: TensorLike,
    input_imag: TensorLike,
    /,
    inverse: bool,
    *,
    local_bound: bool = False,
    out: tuple[Array, Array] | None = None,
) -> tuple[Array, Array]:
    """Complex two-dimensional Fourier transform of each batch. The inverse is not normalised.

    Args:
        input_real: T [N, H, W]
        input_imag: T [N, H, W]
        inverse: bool
        local_bound: bool

    Returns:
        output_real: T [N, H, W]
        output_imag: T [N, H, W]

    Types:
        T=fp32 (EXT-FFT)
    """
    return _call(
        op_info(OP_FFT2D),
        (input_real, input_imag),
        (inverse, local_bound),
        None,
        out,
    )


def rfft2d(
    input_real: TensorLike,
    /,
    *,
    local_bound: bool = False,
    out: tuple[Array, Array] | None = None,
) -> tuple[Array, Array]:
    """Two-dimensional Fourier transform of real input, without the redundant half of each row.

    Args:
        input_real: T [N, H, W]
        local_bound: bool

    Returns:
        output_real: T [N, H, W // 2 + 1]
        output_imag: T [N, H, W // 2 + 1]

    Types:
        T=fp32 (EXT-FFT)
    """
    return _call(
        op_info(OP_RFFT2D),
        (input_real,),
        (local_bound,),
        None,
        out,
    )


def matmul(
    A: TensorLike,
    B: TensorLike,
    /,
    *,
    A_zp: Constant = 0,
    B_zp: Constant = 0,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Multiply matrices A [N, H, C] by B [N, C, W], giving [N, H, W]. In a 1.1 graph they may have
    any number of batch axes, which broadcast.

    Args:
        A: TA
        B: TB
        A_zp: TA [1]
        B_zp: TB [1]

    Returns:
        output: Out

    Types:
        TA=int8, TB=int8, Out=int32 (PRO-INT)
        TA=int16, TB=int16, Out=int48 (EXT-INT16)
        TA=fp8e4m3, TB=fp8e4m3, Out=fp16 (EXT-FP8E4M3)
        TA=fp8e5m2, TB=fp8e5m2, Out=fp16 (EXT-FP8E5M2)
        TA=fp16, TB=fp16, Out=fp16 (PRO-FP)
        TA=fp16, TB=fp16, Out=fp32 (PRO-FP)
        TA=bf16, TB=bf16, Out=fp32 (EXT-BF16)
        TA=fp32, TB=fp32, Out=fp32 (PRO-FP)
        TA=fp8e4m3, TB=fp8e4m3, Out=fp32 (EXT-FP8E4M3)
        TA=fp8e4m3, TB=fp8e5m2, Out=fp16 (EXT-FP8E4M3 and EXT-FP8E5M2)
        TA=fp8e4m3, TB=fp8e5m2, Out=fp32 (EXT-FP8E4M3 and EXT-FP8E5M2)
        TA=fp8e5m2, TB=fp8e4m3, Out=fp16 (EXT-FP8E5M2 and EXT-FP8E4M3)
        and more: see signatures("matmul")
    """
    return _call(
        op_info(OP_MATMUL),
        (A, B, A_zp, B_zp),
        (),
        out_dtype,
        out,
    )


def matmul_t(
    A: TensorLike,
    B: TensorLike,
    /,
    *,
    A_zp: Constant = 0,
    B_zp: Constant = 0,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Multiply matrices A [..., H, C] by the transposes of B [..., W, C], giving [..., H, W]. The
    batch axes broadcast.

    Args:
        A: TA
        B: TB
        A_zp: TA [1]
        B_zp: TB [1]

    Returns:
        output: Out

    Types:
        TA=int8, TB=int8, Out=int32 (PRO-INT)
        TA=int16, TB=int16, Out=int48 (EXT-INT16)
        TA=fp16, TB=fp16, Out=fp16 (PRO-FP)
        TA=fp8e4m3, TB=fp8e4m3, Out=fp32 (EXT-FP8E4M3)
        TA=fp8e4m3, TB=fp8e5m2, Out=fp32 (EXT-FP8E4M3 and EXT-FP8E5M2)
        TA=fp8e4m3, TB=fp16, Out=fp32 (EXT-FP8E4M3)
        TA=fp8e4m3, TB=bf16, Out=fp32 (EXT-FP8E4M3 and EXT-BF16)
        TA=fp8e4m3, TB=fp32, Out=fp32 (EXT-FP8E4M3)
        TA=fp8e5m2, TB=fp8e4m3, Out=fp32 (EXT-FP8E5M2 and EXT-FP8E4M3)
        TA=fp8e5m2, TB=fp8e5m2, Out=fp32 (EXT-FP8E5M2)
        TA=fp8e5m2, TB=fp16, Out=fp32 (EXT-FP8E5M2)
        TA=fp8e5m2, TB=bf16, Out=fp32 (EXT-FP8E5M2 and EXT-BF16)
        and more: see signatures("matmul_t")
    """
    return _call(
        op_info(OP_MATMUL_T),
        (A, B, A_zp, B_zp),
        (),
        out_dtype,
        out,
    )


def max_pool2d(
    input: TensorLike,
    /,
    kernel: Integers,
    *,
    stride: Integers = (1, 1),
    pad: Integers = (0, 0, 0, 0),
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """The largest value in each window of an NHWC input.

    Args:
        input: T [N, IH, IW, C]
        kernel: (y, x)
        stride: (y, x)
        pad: (top, bottom, left, right)
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C]

    Types:
        T=int8 (PRO-INT)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=int16 (EXT-INT16)
    """
    return _call(
        op_info(OP_MAX_POOL2D),
        (input,),
        (kernel, stride, pad, nan_mode),
        None,
        out,
    )


def max_pool2d_adaptive(
    input: TensorLike,
    /,
    kernel: Constant,
    *,
    stride: Constant = (1, 1),
    pad: Constant = (0, 0, 0, 0),
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """Max pooling whose kernel, stride and padding are shape operands.

    Args:
        input: T [N, IH, IW, C]
        kernel: shape (y, x)
        stride: shape (y, x)
        pad: shape (top, bottom, left, right)
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T [N, span_y // stride.y + 1, span_x // stride.x + 1, C]

    Types:
        T=int8 (PRO-INT)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=int16 (EXT-INT16)
    """
    return _call(
        op_info(OP_MAX_POOL2D_ADAPTIVE),
        (input, kernel, stride, pad),
        (nan_mode,),
        None,
        out,
    )


def clamp(
    input: TensorLike,
    /,
    min_val: Number,
    max_val: Number,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """Limit each value to a range. When NaNs are ignored, one becomes min_val.

    Args:
        input: T
        min_val: element of T
        max_val: element of T
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=int16 (EXT-INT16)
    """
    return _call(
        op_info(OP_CLAMP),
        (input,),
        (min_val, max_val, nan_mode),
        None,
        out,
    )


def erf(
    input: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The error function.

    Args:
        input: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_ERF),
        (input,),
        (),
        None,
        out,
    )


def sigmoid(
    input: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The logistic function, 1 / (1 + exp(-x)).

    Args:
        input: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_SIGMOID),
        (input,),
        (),
        None,
        out,
    )


def tanh(
    input: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The hyperbolic tangent.

    Args:
        input: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_TANH),
        (input,),
        (),
        None,
        out,
    )


def add(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Add two tensors.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT or PRO-FP)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_ADD),
        (input1, input2),
        (),
        None,
        out,
    )


def arithmetic_right_shift(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    round: bool = False,
    out: Array | None = None,
) -> Array:
    """Shift right, keeping the sign. With `round`, halves round up.

    Args:
        input1: T
        input2: T
        round: bool

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_ARITHMETIC_RIGHT_SHIFT),
        (input1, input2),
        (round,),
        None,
        out,
    )


def bitwise_and(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The bits set in both operands.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_BITWISE_AND),
        (input1, input2),
        (),
        None,
        out,
    )


def bitwise_or(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The bits set in either operand.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_BITWISE_OR),
        (input1, input2),
        (),
        None,
        out,
    )


def bitwise_xor(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The bits set in exactly one operand.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_BITWISE_XOR),
        (input1, input2),
        (),
        None,
        out,
    )


def intdiv(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Divide integers, rounding toward zero.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT or PRO-FP)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_INTDIV),
        (input1, input2),
        (),
        None,
        out,
    )


def logical_and(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where both operands are.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
    """
    return _call(
        op_info(OP_LOGICAL_AND),
        (input1, input2),
        (),
        None,
        out,
    )


def logical_left_shift(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Shift left, dropping the bits that leave the type.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT or PRO-FP)
        T=int16 (PRO-INT or PRO-FP)
        T=int32 (PRO-INT or PRO-FP)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_LOGICAL_LEFT_SHIFT),
        (input1, input2),
        (False,),
        None,
        out,
    )


def logical_right_shift(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Shift right, filling with zeros.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT or PRO-FP)
        T=int16 (PRO-INT or PRO-FP)
        T=int32 (PRO-INT or PRO-FP)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_LOGICAL_RIGHT_SHIFT),
        (input1, input2),
        (False,),
        None,
        out,
    )


def logical_or(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where either operand is.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
    """
    return _call(
        op_info(OP_LOGICAL_OR),
        (input1, input2),
        (),
        None,
        out,
    )


def logical_xor(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where exactly one operand is.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
    """
    return _call(
        op_info(OP_LOGICAL_XOR),
        (input1, input2),
        (),
        None,
        out,
    )


def maximum(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """The larger of two values.

    Args:
        input1: T
        input2: T
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_MAXIMUM),
        (input1, input2),
        (nan_mode,),
        None,
        out,
    )


def minimum(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """The smaller of two values.

    Args:
        input1: T
        input2: T
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_MINIMUM),
        (input1, input2),
        (nan_mode,),
        None,
        out,
    )


def mul(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    shift: Constant = 0,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Multiply two tensors. An int32 product is rounded and shifted right, or wraps if shift is 0.

    Args:
        input1: In
        input2: In
        shift: int8 [1]

    Returns:
        output: Out

    Types:
        In=int8, Out=int32 (PRO-INT)
        In=int16, Out=int32 (PRO-INT)
        In=int32, Out=int32 (PRO-INT or PRO-FP)
        In=int64, Out=int64 (EXT-INT64)
        In=fp16, Out=fp16 (PRO-FP)
        In=bf16, Out=bf16 (EXT-BF16)
        In=fp32, Out=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_MUL),
        (input1, input2, shift),
        (),
        out_dtype,
        out,
    )


def pow(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Raise input1 to the power input2.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_POW),
        (input1, input2),
        (False,),
        None,
        out,
    )


def sub(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Subtract input2 from input1.

    Args:
        input1: T
        input2: T

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT or PRO-FP)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_SUB),
        (input1, input2),
        (),
        None,
        out,
    )


def table(
    input1: TensorLike,
    /,
    table: Constant,
    *,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Look int8 values up in 256 entries, or interpolate int16 values in 513, scaled by 128.

    Args:
        input1: In
        table: In [TABLE_SIZE]

    Returns:
        output: Out

    Types:
        In=int8, Out=int8 (PRO-INT)
        In=int16, Out=int32 (EXT-INT16)
    """
    return _call(
        op_info(OP_TABLE),
        (input1, table),
        (),
        out_dtype,
        out,
    )


def select(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    input3: TensorLike | Number,
    /,
    *,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Take input2 where input1 is true, and input3 elsewhere.

    Args:
        input1: bool
        input2: T
        input3: T

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_SELECT),
        (input1, input2, input3),
        (),
        out_dtype,
        out,
    )


def equal(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where the operands are equal.

    Args:
        input1: T
        input2: T

    Returns:
        output: bool

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_EQUAL),
        (input1, input2),
        (),
        None,
        out,
    )


def greater(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where input1 is greater than input2.

    Args:
        input1: T
        input2: T

    Returns:
        output: bool

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_GREATER),
        (input1, input2),
        (),
        None,
        out,
    )


def greater_equal(
    input1: TensorLike | Number,
    input2: TensorLike | Number,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where input1 is at least input2.

    Args:
        input1: T
        input2: T

    Returns:
        output: bool

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_GREATER_EQUAL),
        (input1, input2),
        (),
        None,
        out,
    )


def abs(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The absolute value.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_ABS),
        (input1,),
        (),
        None,
        out,
    )


def bitwise_not(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Invert every bit.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_BITWISE_NOT),
        (input1,),
        (),
        None,
        out,
    )


def ceil(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Round up to a whole number.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_CEIL),
        (input1,),
        (),
        None,
        out,
    )


def clz(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Count leading zero bits.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
    """
    return _call(
        op_info(OP_CLZ),
        (input1,),
        (),
        None,
        out,
    )


def cos(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The cosine of an angle in radians.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_COS),
        (input1,),
        (),
        None,
        out,
    )


def exp(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """e to the power of the input.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_EXP),
        (input1,),
        (),
        None,
        out,
    )


def floor(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Round down to a whole number.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_FLOOR),
        (input1,),
        (),
        None,
        out,
    )


def log(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The natural logarithm.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_LOG),
        (input1,),
        (),
        None,
        out,
    )


def logical_not(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """True where the input is false.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
    """
    return _call(
        op_info(OP_LOGICAL_NOT),
        (input1,),
        (),
        None,
        out,
    )


def negate(
    input1: TensorLike,
    /,
    *,
    input1_zp: Constant = 0,
    output_zp: Constant = 0,
    out: Array | None = None,
) -> Array:
    """Change the sign. int8 and int16 results saturate.

    Args:
        input1: T
        input1_zp: T [1]
        output_zp: T [1]

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_NEGATE),
        (input1, input1_zp, output_zp),
        (),
        None,
        out,
    )


def reciprocal(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """One divided by the input.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_RECIPROCAL),
        (input1,),
        (),
        None,
        out,
    )


def rsqrt(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """One divided by the square root of the input.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_RSQRT),
        (input1,),
        (),
        None,
        out,
    )


def sin(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The sine of an angle in radians.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_SIN),
        (input1,),
        (),
        None,
        out,
    )


def reduce_all(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """Whether all values along an axis are true. The axis stays, with size 1.

    Args:
        input: T
        axis: int

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
    """
    return _call(
        op_info(OP_REDUCE_ALL),
        (input,),
        (axis,),
        None,
        out,
    )


def reduce_any(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """Whether any value along an axis is true. The axis stays, with size 1.

    Args:
        input: T
        axis: int

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
    """
    return _call(
        op_info(OP_REDUCE_ANY),
        (input,),
        (axis,),
        None,
        out,
    )


def reduce_max(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """The largest value along an axis. The axis stays, with size 1.

    Args:
        input: T
        axis: int
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_REDUCE_MAX),
        (input,),
        (axis, nan_mode),
        None,
        out,
    )


def reduce_min(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    nan_mode: NanPropagationMode | str = NanPropagationMode.PROPAGATE,
    out: Array | None = None,
) -> Array:
    """The smallest value along an axis. The axis stays, with size 1.

    Args:
        input: T
        axis: int
        nan_mode: IGNORE or PROPAGATE

    Returns:
        output: T

    Types:
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_REDUCE_MIN),
        (input,),
        (axis, nan_mode),
        None,
        out,
    )


def reduce_product(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """The product along an axis. The axis stays, with size 1.

    Args:
        input: T
        axis: int

    Returns:
        output: T

    Types:
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_REDUCE_PRODUCT),
        (input,),
        (axis,),
        None,
        out,
    )


def reduce_sum(
    input: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """The sum along an axis. The axis stays, with size 1.

    Args:
        input: T
        axis: int

    Returns:
        output: T

    Types:
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_REDUCE_SUM),
        (input,),
        (axis,),
        None,
        out,
    )


def concat(
    input1: Sequence[TensorLike],
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """Join tensors along an axis.

    Args:
        input1: list of T
        axis: int

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=int16 (EXT-INT16)
        T=shape (PRO-INT)
        T=bs32_fp8ue8m0_fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        and more: see signatures("concat")
    """
    return _call(
        op_info(OP_CONCAT),
        (input1,),
        (axis,),
        None,
        out,
    )


def pad(
    input1: TensorLike,
    /,
    padding: Constant,
    *,
    pad_const: Constant = 0,
    out: Array | None = None,
) -> Array:
    """Surround a tensor with a constant. `padding` is before and after for each axis in turn.

    Args:
        input1: T
        padding: shape
        pad_const: T [1]

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
    """
    return _call(
        op_info(OP_PAD),
        (input1, padding, pad_const),
        (),
        None,
        out,
    )


def reshape(
    input1: TensorLike,
    /,
    shape: Constant,
    *,
    out: Array | None = None,
) -> Array:
    """Give the same values another shape. One size may be -1, to be inferred.

    Args:
        input1: T
        shape: shape

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=bs32_fp8ue8m0_fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=bs32_fp8ue8m0_fp6e2m3 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        and more: see signatures("reshape")
    """
    return _call(
        op_info(OP_RESHAPE),
        (input1, shape),
        (),
        None,
        out,
    )


def reverse(
    input1: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """Reverse the order along an axis.

    Args:
        input1: T
        axis: int

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=shape (PRO-INT)
        T=bs32_fp8ue8m0_fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        and more: see signatures("reverse")
    """
    return _call(
        op_info(OP_REVERSE),
        (input1,),
        (axis,),
        None,
        out,
    )


def slice(
    input1: TensorLike,
    /,
    start: Constant,
    size: Constant,
    *,
    out: Array | None = None,
) -> Array:
    """Take the block of the given size that begins at `start`.

    Args:
        input1: T
        start: shape
        size: shape

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=bs32_fp8ue8m0_fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=bs32_fp8ue8m0_fp6e2m3 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        and more: see signatures("slice")
    """
    return _call(
        op_info(OP_SLICE),
        (input1, start, size),
        (),
        None,
        out,
    )


def tile(
    input1: TensorLike,
    /,
    multiples: Constant,
    *,
    out: Array | None = None,
) -> Array:
    """Repeat a tensor along each axis.

    Args:
        input1: T
        multiples: shape

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=bs32_fp8ue8m0_fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=bs32_fp8ue8m0_fp6e2m3 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        and more: see signatures("tile")
    """
    return _call(
        op_info(OP_TILE),
        (input1, multiples),
        (),
        None,
        out,
    )


def transpose(
    input1: TensorLike,
    /,
    perms: Integers,
    *,
    out: Array | None = None,
) -> Array:
    """Reorder the axes. Axis i of the result is axis perms[i] of the input.

    Args:
        input1: T
        perms: ints

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT)
        T=int16 (PRO-INT)
        T=int32 (PRO-INT)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        T=bs32_fp8ue8m0_fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=bs32_fp8ue8m0_fp6e2m3 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        and more: see signatures("transpose")
    """
    return _call(
        op_info(OP_TRANSPOSE),
        (input1,),
        (perms,),
        None,
        out,
    )


def gather(
    values: TensorLike,
    indices: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """For each batch, take the rows that the indices name.

    Args:
        values: T [N, K, C]
        indices: Index [N, W]

    Returns:
        output: T [N, W, C]

    Types:
        T=int8, Index=int32 (PRO-INT)
        T=int16, Index=int32 (PRO-INT)
        T=int32, Index=int32 (PRO-INT)
        T=fp8e4m3, Index=int32 (EXT-FP8E4M3)
        T=fp8e5m2, Index=int32 (EXT-FP8E5M2)
        T=fp16, Index=int32 (PRO-FP)
        T=bf16, Index=int32 (EXT-BF16)
        T=fp32, Index=int32 (PRO-FP)
        T=bool, Index=int32 (PRO-INT or PRO-FP)
        T=int64, Index=int32 (EXT-INT64)
        T=bool, Index=int64 (EXT-INT64)
        T=int8, Index=int64 (EXT-INT64)
        and more: see signatures("gather")
    """
    return _call(
        op_info(OP_GATHER),
        (values, indices),
        (),
        None,
        out,
    )


def row_gather(
    values: TensorLike,
    indices: TensorLike,
    /,
    row_count: Constant,
    *,
    out: Array | None = None,
) -> Array:
    """For each batch, take row_count consecutive rows from each index.

    Args:
        values: T [N, K, C]
        indices: Index [N, W]
        row_count: int32 [1]

    Returns:
        output: T [N, W * row_count[0], C]

    Types:
        T=int8, Index=int32 (PRO-INT or PRO-FP)
        T=int16, Index=int32 (EXT-INT16)
        T=int32, Index=int32 (PRO-INT or PRO-FP)
        T=fp8e4m3, Index=int32 (EXT-FP8E4M3)
        T=fp8e5m2, Index=int32 (EXT-FP8E5M2)
        T=fp16, Index=int32 (PRO-FP)
        T=bf16, Index=int32 (EXT-BF16)
        T=fp32, Index=int32 (PRO-FP)
        T=bool, Index=int32 (PRO-INT or PRO-FP)
        T=int64, Index=int32 (EXT-INT64)
        T=bool, Index=int64 (EXT-INT64)
        T=int8, Index=int64 (EXT-INT64)
        and more: see signatures("row_gather")
    """
    return _call(
        op_info(OP_ROW_GATHER),
        (values, indices, row_count),
        (),
        None,
        out,
    )


def scatter(
    values_in: TensorLike,
    indices: TensorLike,
    input: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Copy values_in, then replace the rows that the indices name with the rows of `input`.

    Args:
        values_in: T [N, K, C]
        indices: Index [N, W]
        input: T [N, W, C]

    Returns:
        values_out: T [N, K, C]

    Types:
        T=int8, Index=int32 (PRO-INT)
        T=int16, Index=int32 (PRO-INT)
        T=int32, Index=int32 (PRO-INT)
        T=fp8e4m3, Index=int32 (EXT-FP8E4M3)
        T=fp8e5m2, Index=int32 (EXT-FP8E5M2)
        T=fp16, Index=int32 (PRO-FP)
        T=bf16, Index=int32 (EXT-BF16)
        T=fp32, Index=int32 (PRO-FP)
        T=bool, Index=int32 (PRO-INT or PRO-FP)
        T=int64, Index=int32 (EXT-INT64)
        T=bool, Index=int64 (EXT-INT64)
        T=int8, Index=int64 (EXT-INT64)
        and more: see signatures("scatter")
    """
    return _call(
        op_info(OP_SCATTER),
        (values_in, indices, input),
        (),
        None,
        out,
    )


def resize(
    input: TensorLike,
    /,
    scale: Constant,
    offset: Constant,
    border: Constant,
    mode: ResizeMode | str,
    *,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Resample an NHWC image by the ratios y_n / y_d and x_n / x_d. Integer BILINEAR results are
    scaled by y_n * x_n.

    Args:
        input: In [N, IH, IW, C]
        scale: shape (y_n, y_d, x_n, x_d)
        offset: shape (y, x)
        border: shape (y, x)
        mode: BILINEAR or NEAREST

    Returns:
        output: Out [N, OH, OW, C]

    Types:
        In=int8, Mode=BILINEAR, Out=int32 (PRO-INT)
        In=int8, Mode=NEAREST, Out=int8 (PRO-INT)
        In=int16, Mode=BILINEAR, Out=int48 (EXT-INT16)
        In=int16, Mode=NEAREST, Out=int16 (EXT-INT16)
        In=fp16, Mode=NEAREST, Out=fp16 (PRO-FP)
        In=fp16, Mode=BILINEAR, Out=fp16 (PRO-FP)
        In=bf16, Mode=NEAREST, Out=bf16 (EXT-BF16)
        In=bf16, Mode=BILINEAR, Out=bf16 (EXT-BF16)
        In=fp32, Mode=NEAREST, Out=fp32 (PRO-FP)
        In=fp32, Mode=BILINEAR, Out=fp32 (PRO-FP)
        In=fp8e4m3, Mode=NEAREST, Out=fp8e4m3 (EXT-FP8E4M3)
        In=fp8e4m3, Mode=BILINEAR, Out=fp8e4m3 (EXT-FP8E4M3)
        and more: see signatures("resize")
    """
    return _call(
        op_info(OP_RESIZE),
        (input, scale, offset, border),
        (mode,),
        out_dtype,
        out,
    )


def cast(
    input: TensorLike,
    /,
    out_dtype: DTypeLike,
    *,
    input_unsigned: bool | None = None,
    out: Array | None = None,
) -> Array:
    """Convert to another type. Floats round to nearest even and saturate as integers; narrower
    integers keep the low bits. Each block of a block-scaled result gets the least scale that
    fits.

    Args:
        input: In
        input_unsigned: bool; by default, what the operands imply

    Returns:
        output: Out

    Types:
        In=bool, Out=int8 (PRO-INT)
        In=bool, Out=int16 (PRO-INT)
        In=bool, Out=int32 (PRO-INT)
        In=bool, Out=int64 (EXT-INT64)
        In=int8, Out=bool (PRO-INT)
        In=int8, Out=int16 (PRO-INT)
        In=int8, Out=int32 (PRO-INT)
        In=int8, Out=fp16 (PRO-FP)
        In=int8, Out=bf16 (EXT-BF16)
        In=int8, Out=fp32 (PRO-FP)
        In=int16, Out=bool (PRO-INT)
        In=int16, Out=int8 (PRO-INT)
        and more: see signatures("cast")
    """
    return _call(
        op_info(OP_CAST),
        (input,),
        (input_unsigned,),
        out_dtype,
        out,
    )


def rescale(
    input: TensorLike,
    /,
    multiplier: Constant,
    shift: Constant,
    out_dtype: DTypeLike,
    *,
    input_zp: Constant = 0,
    output_zp: Constant = 0,
    scale32: bool | None = None,
    rounding_mode: RoundingMode | str = RoundingMode.SINGLE_ROUND,
    per_channel: bool | None = None,
    input_unsigned: bool | None = None,
    output_unsigned: bool | None = None,
    out: Array | None = None,
) -> Array:
    """Requantise as (input - input_zp) * multiplier >> shift, rounded, plus output_zp, saturated.

    Args:
        input: In
        multiplier: int32 or int16 [NC]
        shift: int8 [NC]
        input_zp: In [1]
        output_zp: Out [1]
        scale32: bool; by default, what the operands imply
        rounding_mode: DOUBLE_ROUND or SINGLE_ROUND or INEXACT_ROUND
        per_channel: bool; by default, what the operands imply
        input_unsigned: bool; by default, what the operands imply
        output_unsigned: bool; by default, what the operands imply

    Returns:
        output: Out

    Types:
        In=int8, Out=int8 (PRO-INT)
        In=int8, Out=int16 (PRO-INT)
        In=int8, Out=int32 (PRO-INT)
        In=int16, Out=int8 (PRO-INT)
        In=int16, Out=int16 (PRO-INT)
        In=int16, Out=int32 (PRO-INT)
        In=int32, Out=int8 (PRO-INT)
        In=int32, Out=int16 (PRO-INT)
        In=int32, Out=int32 (PRO-INT)
        In=int48, Out=int8 (EXT-INT16)
        In=int48, Out=int16 (EXT-INT16)
        In=int48, Out=int32 (EXT-INT16)
    """
    return _call(
        op_info(OP_RESCALE),
        (input, multiplier, shift, input_zp, output_zp),
        (scale32, rounding_mode, per_channel, input_unsigned, output_unsigned),
        out_dtype,
        out,
    )


def identity(
    input1: TensorLike,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """A copy of the input.

    Args:
        input1: T

    Returns:
        output: T

    Types:
        T=bool (PRO-INT or PRO-FP)
        T=int8 (PRO-INT or PRO-FP)
        T=int16 (PRO-INT or PRO-FP)
        T=int32 (PRO-INT or PRO-FP)
        T=int4 (EXT-INT4)
        T=int48 (EXT-INT16)
        T=int64 (EXT-INT64)
        T=fp8e4m3 (EXT-FP8E4M3)
        T=fp8e5m2 (EXT-FP8E5M2)
        T=fp16 (PRO-FP)
        T=bf16 (EXT-BF16)
        T=fp32 (PRO-FP)
        and more: see signatures("identity")
    """
    return _call(
        op_info(OP_IDENTITY),
        (input1,),
        (),
        None,
        out,
    )


def dim(
    input1: TensorLike,
    /,
    axis: SupportsIndex,
    *,
    out: Array | None = None,
) -> Array:
    """The size of one axis, as a shape of length 1.

    Args:
        input1: T
        axis: int

    Returns:
        output: shape [1]

    Types:
        T=bool (PRO-INT or PRO-FP and EXT-SHAPE)
        T=int8 (PRO-INT and EXT-SHAPE)
        T=int16 (PRO-INT and EXT-SHAPE)
        T=int32 (PRO-INT and EXT-SHAPE)
        T=int64 (EXT-INT64 and EXT-SHAPE)
        T=fp8e4m3 (EXT-FP8E4M3 and EXT-SHAPE)
        T=fp8e5m2 (EXT-FP8E5M2 and EXT-SHAPE)
        T=fp16 (PRO-FP and EXT-SHAPE)
        T=bf16 (EXT-BF16 and EXT-SHAPE)
        T=fp32 (PRO-FP and EXT-SHAPE)
        T=fp4e2m1 (EXT-MX-FP4E2M1 and EXT-SHAPE)
        T=fp6e2m3 (EXT-MX-FP6E2M3 and EXT-SHAPE)
        and more: see signatures("dim")
    """
    return _call(
        op_info(OP_DIM),
        (input1,),
        (axis,),
        None,
        out,
    )


def concat_shape(
    input: Sequence[Constant],
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Join shapes.

    Args:
        input: list of T

    Returns:
        output: T [length]

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_CONCAT_SHAPE),
        (input,),
        (),
        None,
        out,
    )


def slice_shape(
    input: Constant,
    /,
    start: Constant,
    size: Constant,
    *,
    out: Array | None = None,
) -> Array:
    """Take `size` entries of a shape, from `start`.

    Args:
        input: T [L]
        start: int32 [1]
        size: int32 [1]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_SLICE_SHAPE),
        (input, start, size),
        (),
        None,
        out,
    )


def add_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Add two shapes, entry by entry.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_ADD_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def sub_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Subtract two shapes, entry by entry.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_SUB_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def mul_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Multiply two shapes, entry by entry.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_MUL_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def div_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Divide two shapes, entry by entry, rounding toward zero.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_DIV_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def div_ceil_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Divide two shapes, entry by entry, rounding up.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_DIV_CEIL_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def div_floor_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Divide two shapes, entry by entry, rounding down.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_DIV_FLOOR_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def mod_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The remainders of dividing two shapes.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_MOD_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def max_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The larger of each pair of entries.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_MAX_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def min_shape(
    input1: Constant,
    input2: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The smaller of each pair of entries.

    Args:
        input1: T [L]
        input2: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_MIN_SHAPE),
        (input1, input2),
        (),
        None,
        out,
    )


def exp2_shape(
    input: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """Two to the power of each entry.

    Args:
        input: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_EXP2_SHAPE),
        (input,),
        (),
        None,
        out,
    )


def log2_ceil_shape(
    input: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The base-2 logarithm of each entry, rounded up.

    Args:
        input: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_LOG2_CEIL_SHAPE),
        (input,),
        (),
        None,
        out,
    )


def log2_floor_shape(
    input: Constant,
    /,
    *,
    out: Array | None = None,
) -> Array:
    """The base-2 logarithm of each entry, rounded down.

    Args:
        input: T [L]

    Returns:
        output: T

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_LOG2_FLOOR_SHAPE),
        (input,),
        (),
        None,
        out,
    )


def assert_equal_shape(
    input1: Constant,
    input2: Constant,
    /,
    allow_broadcast: bool,
) -> None:
    """Fail unless two shapes are equal or, with allow_broadcast, differ only where one has a 1.

    Args:
        input1: T [L]
        input2: T [L]
        allow_broadcast: bool

    Types:
        T=shape (EXT-SHAPE)
    """
    return _call(
        op_info(OP_ASSERT_EQUAL_SHAPE),
        (input1, input2),
        (allow_broadcast,),
        None,
        None,
    )


def cast_from_block_scaled(
    input_data: TensorLike,
    input_scale: TensorLike,
    /,
    *,
    block_size: BlockSize | str = BlockSize.BLOCK_SIZE_32,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Multiply each block of 32 values along the last axis by its scale.

    Args:
        input_data: In
        input_scale: fp8ue8m0
        block_size: BLOCK_SIZE_32 or BLOCK_SIZE_1

    Returns:
        output_data: Out

    Types:
        In=fp4e2m1, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        In=fp4e2m1, Out=bf16 (EXT-MX-COMMON and EXT-MX-FP4E2M1 and EXT-BF16)
        In=fp6e2m3, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        In=fp6e2m3, Out=bf16 (EXT-MX-COMMON and EXT-MX-FP6E2M3 and EXT-BF16)
        In=fp6e3m2, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP6E3M2)
        In=fp6e3m2, Out=bf16 (EXT-MX-COMMON and EXT-MX-FP6E3M2 and EXT-BF16)
        In=fp8e4m3, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP8E4M3)
        In=fp8e4m3, Out=bf16 (EXT-MX-COMMON and EXT-MX-FP8E4M3 and EXT-BF16)
        In=fp8e5m2, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP8E5M2)
        In=fp8e5m2, Out=bf16 (EXT-MX-COMMON and EXT-MX-FP8E5M2 and EXT-BF16)
        In=mxint8, Out=fp32 (EXT-MX-COMMON and EXT-MX-INT8)
        In=mxint8, Out=bf16 (EXT-MX-COMMON and EXT-MX-INT8 and EXT-BF16)
        and more: see signatures("cast_from_block_scaled")
    """
    return _call(
        op_info(OP_CAST_FROM_BLOCK_SCALED),
        (input_data, input_scale),
        (block_size, False),
        out_dtype,
        out,
    )


def cast_to_block_scaled(
    input_data: TensorLike,
    /,
    out_dtype: DTypeLike,
    *,
    block_size: BlockSize | str = BlockSize.BLOCK_SIZE_32,
    out: tuple[Array, Array] | None = None,
) -> tuple[Array, Array]:
    """Give each block of 32 values along the last axis the least scale that fits, and divide by
    it.

    Args:
        input_data: In
        block_size: BLOCK_SIZE_32 or BLOCK_SIZE_1

    Returns:
        output_data: Out
        output_scale: fp8ue8m0

    Types:
        In=fp32, Out=fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        In=fp32, Out=fp6e2m3 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        In=fp32, Out=fp6e3m2 (EXT-MX-COMMON and EXT-MX-FP6E3M2)
        In=fp32, Out=fp8e4m3 (EXT-MX-COMMON and EXT-MX-FP8E4M3)
        In=fp32, Out=fp8e5m2 (EXT-MX-COMMON and EXT-MX-FP8E5M2)
        In=fp32, Out=mxint8 (EXT-MX-COMMON and EXT-MX-INT8)
        In=bf16, Out=fp4e2m1 (EXT-BF16 and EXT-MX-COMMON and EXT-MX-FP4E2M1)
        In=bf16, Out=fp6e2m3 (EXT-BF16 and EXT-MX-COMMON and EXT-MX-FP6E2M3)
        In=bf16, Out=fp6e3m2 (EXT-BF16 and EXT-MX-COMMON and EXT-MX-FP6E3M2)
        In=bf16, Out=fp8e4m3 (EXT-BF16 and EXT-MX-COMMON and EXT-MX-FP8E4M3)
        In=bf16, Out=fp8e5m2 (EXT-BF16 and EXT-MX-COMMON and EXT-MX-FP8E5M2)
        In=bf16, Out=mxint8 (EXT-BF16 and EXT-MX-COMMON and EXT-MX-INT8)
        and more: see signatures("cast_to_block_scaled")
    """
    return _call(
        op_info(OP_CAST_TO_BLOCK_SCALED),
        (input_data,),
        (block_size, False),
        out_dtype,
        out,
    )


def conv2d_block_scaled(
    input_data: TensorLike,
    input_scale: TensorLike,
    weight_data: TensorLike,
    weight_scale: TensorLike,
    bias: TensorLike,
    /,
    *,
    pad: Constant = (0, 0, 0, 0),
    stride: Constant = (1, 1),
    dilation: Constant = (1, 1),
    block_size: BlockSize | str = BlockSize.BLOCK_SIZE_32,
    out_dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """Two-dimensional convolution of an NHWC input, whose channels, like the weights', are in
    blocks.

    Args:
        input_data: T [N, IH, IW, IC]
        input_scale: fp8ue8m0 [N, IH, IW, BLOCKS]
        weight_data: T [OC, KH, KW, IC]
        weight_scale: fp8ue8m0 [OC, KH, KW, BLOCKS]
        bias: Out [BC]
        pad: shape (top, bottom, left, right)
        stride: shape (y, x)
        dilation: shape (y, x)
        block_size: BLOCK_SIZE_32 or BLOCK_SIZE_1

    Returns:
        output: Out [N, OH, OW, OC]

    Types:
        T=fp4e2m1, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP4E2M1 and EXT-MXFP-CONV)
        T=fp6e2m3, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP6E2M3 and EXT-MXFP-CONV)
        T=fp6e3m2, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP6E3M2 and EXT-MXFP-CONV)
        T=fp8e4m3, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP8E4M3 and EXT-MXFP-CONV)
        T=fp8e5m2, Out=fp32 (EXT-MX-COMMON and EXT-MX-FP8E5M2 and EXT-MXFP-CONV)
    """
    return _call(
        op_info(OP_CONV2D_BLOCK_SCALED),
        (input_data, input_scale, weight_data, weight_scale, bias, pad, stride, dilation),
        (block_size,),
        out_dtype,
        out,
    )


def matmul_t_block_scaled(
    A_data: TensorLike,
    A_scale: TensorLike,
    B_data: TensorLike,
    B_scale: TensorLike,
    /,
    *,
    block_size: BlockSize | str = BlockSize.BLOCK_SIZE_32,
    out: Array | None = None,
) -> Array:
    """Multiply matrices A [N, H, C] by the transposes of B [N or 1, W, C], whose rows are in
    blocks.

    Args:
        A_data: T [N, H, C]
        A_scale: fp8ue8m0 [N, H, BLOCKS]
        B_data: T [D, W, C]
        B_scale: fp8ue8m0 [D, W, BLOCKS]
        block_size: BLOCK_SIZE_32 or BLOCK_SIZE_1

    Returns:
        output_data: fp32 [N, H, W]

    Types:
        T=fp4e2m1 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=fp6e2m3 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        T=fp6e3m2 (EXT-MX-COMMON and EXT-MX-FP6E3M2)
        T=fp8e4m3 (EXT-MX-COMMON and EXT-MX-FP8E4M3)
        T=fp8e5m2 (EXT-MX-COMMON and EXT-MX-FP8E5M2)
        T=mxint8 (EXT-MX-COMMON and EXT-MX-INT8)
    """
    return _call(
        op_info(OP_MATMUL_T_BLOCK_SCALED),
        (A_data, A_scale, B_data, B_scale),
        (block_size,),
        None,
        out,
    )
