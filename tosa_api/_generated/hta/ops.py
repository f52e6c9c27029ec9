# Generated from hta_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa: RUF022
"""A function for each of HTA's operators."""

import math
from collections.abc import Sequence
from typing import cast

from tosa_api._generated.hta.enums import Op, Padding
from tosa_api._typing import Array, Constant, TensorLike
from tosa_api.hta._run import call

__all__ = [
    "INPUT",
    "OUTPUT",
    "Nop",
    "Const",
    "Check",
    "Close_f",
    "Close_quint8",
    "Close_q_quint8",
    "Close_int32",
    "Close_qint32",
    "PPrint_8",
    "PPrint_32",
    "PPrint_f",
    "PreFree",
    "Flatten",
    "QuantizedConv2d_8x8to32",
    "QuantizedConv2d_8x8to32_ref",
    "QuantizedMatMul_8x8to32",
    "QuantizedMatMul_8x8to32_ref",
    "QuantizeDownAndShrinkRange_32to8",
    "QuantizeDownAndShrinkRange_32to8_ref",
    "QuantizedRelu_8",
    "QuantizedRelu_8_ref",
    "QuantizedReluX_8",
    "QuantizedReluX_8_ref",
    "QuantizedMaxPool_8",
    "QuantizedMaxPool_8_ref",
    "QuantizedAvgPool_8",
    "QuantizedAvgPool_8_ref",
    "QuantizedL2Pool_8",
    "QuantizedL2Pool_8_ref",
    "QuantizedConcat_8",
    "QuantizedConcat_8_ref",
    "QuantizedBiasAdd_8p8to32",
    "QuantizedBiasAdd_8p8to32_ref",
    "Min_f",
    "Min_f_ref",
    "Max_f",
    "Max_f_ref",
    "Quantize",
    "Quantize_ref",
    "Dequantize",
    "Dequantize_ref",
    "Supernode_8x8p8to8",
    "Supernode_8x8p8to8_ref",
    "QuantizedFlatten",
    "Softmax_f",
    "Conv2d_f",
    "MatMul_f",
    "Relu_f",
    "ReluX_f",
    "AvgPool_f",
    "L2Pool_f",
    "MaxPool_f",
    "Concat_f",
    "BiasAdd_f",
    "LRN_f",
    "Variable",
    "Assign",
    "Reshape",
    "QuantizedReshape",
    "Tanh_f",
    "Sigmoid_f",
    "Slice_8",
    "Slice_f",
    "QuantizedSlice_8",
    "Add_f",
    "Mul_f",
    "Minimum_f",
    "Maximum_f",
    "Requantize_32to8",
    "Requantize_32to8_ref",
    "RequantizationRange_32",
    "RequantizationRange_32_ref",
    "Neg_f",
    "Sub_f",
    "AddN_f",
    "Range_int32",
    "Rank_int32",
    "Transpose_int32",
    "Transpose_f",
    "InstanceNorm_f",
    "QuantizedInstanceNorm_8",
    "QuantizedInstanceNorm_8_ref",
    "Sub_int32",
    "Add_int32",
    "Split_f",
    "Dequantize_qint32_f",
    "PRelu_f",
    "QuantizedPRelu_8",
    "QuantizedPRelu_8_ref",
    "Sum_f",
    "Prod_f",
    "Mul_int32",
    "LogicalAnd_int32",
    "LogicalOr_int32",
    "LogicalXor_int32",
    "Shape_int32",
    "Pack_int32",
    "MirrorPad_f",
    "ResizeNearestNeighbor_f",
    "StridedSlice_int32",
    "StridedSlice_f",
    "ExpandDims_int32",
    "ExpandDims_f",
    "LogSoftmax_f",
    "Split_int32",
    "QuantizedSplit_8",
    "Deconv_f",
    "QuantizedDeconv_8x8to32",
    "QuantizedDeconv_8x8to32_ref",
    "QuantizedMul_8x8to32",
    "QuantizedMul_8x8to32_ref",
    "QuantizedAdd_8p8to32",
    "QuantizedAdd_8p8to32_ref",
    "QuantizedSigmoid_8",
    "QuantizedSigmoid_8_ref",
    "QuantizedTanh_8",
    "QuantizedTanh_8_ref",
    "QuantizedSoftmax_8",
    "QuantizedSoftmax_8_ref",
    "QuantizedLRN_8",
    "QuantizedLRN_8_ref",
    "Quantizedpad2d_frame_8p",
    "Quantizedpad2d_frame_8p_ref",
    "QuantizedSub_8p8to32",
    "QuantizedSub_8p8to32_ref",
    "QuantizedMaximum_8",
    "QuantizedMaximum_8_ref",
    "QuantizedMinimum_8",
    "QuantizedMinimum_8_ref",
    "Pad_f",
    "SpaceToBatchND_f",
    "BatchToSpaceND_f",
    "QuantizedPad_8",
    "ResizeBilinear_f",
    "ConcatV2_f",
    "ConcatV2_int32",
    "Prod_int32",
    "Slice_int32",
    "QuantizedAdd_8p8to8",
    "QuantizedResizeBilinear_8",
    "Supernode_8x8p8to8_d32",
    "Convert_to_d32",
    "Convert_from_d32",
    "QuantizedMaxPool_8_d32",
    "QuantizedMaxPool_8_d32_ref",
    "QuantizedConcat_8_d32",
    "QuantizedConcat_8_d32_ref",
    "QuantizedAvgPool_8_d32",
    "QuantizedAvgPool_8_d32_ref",
    "Sink",
    "QuantizedPRelu_8_d32",
    "QuantizedPRelu_8_d32_ref",
    "AutoQuantize",
    "AutoQuantize_ref",
    "QuantizedDepthwiseConv2d_8x8to32",
    "QuantizedDepthwiseConv2d_8x8to32_ref",
    "DepthwiseConv2d_f",
    "DepthwiseConv2d_f_ref",
    "DepthwiseSupernode_8x8p8to8",
    "DepthwiseSupernode_8x8p8to8_d32",
    "QuantizedMul_8x8to8_d32",
    "QuantizedMul_8x8to8_d32_ref",
    "FullyConnected_u8",
    "QuantizedAdd_8p8to8_d32",
    "QuantizedAdd_8p8to8_d32_ref",
    "QuantizedClamp_8",
    "QuantizedClamp_8_ref",
    "Clamp_f",
    "QuantizeForTest_d32",
    "Close_d32",
    "QuantizedSub_8p8to8_d32",
    "QuantizedSub_8p8to8_d32_ref",
    "InputSupernode_8x8p8to8_outd32",
    "QuantizedLRN_8_d32",
    "QuantizedBiasAdd_32p32to32",
    "QuantizedBiasAdd_32p32to32_ref",
    "Quantize_int32",
    "Quantize_int32_ref",
    "Supernode_8x8p32to8",
    "DepthwiseSupernode_8x8p32to8",
    "Supernode_8x8p32to8_d32",
    "DepthwiseSupernode_8x8p32to8_d32",
    "InputSupernode_8x8p32to8_outd32",
    "PPrint_8_d32",
    "PPrintWithPadding_8_d32",
    "AutoQuantize_d32",
    "AutoQuantize_d32_ref",
    "QuantizedTanh_8_d32",
    "QuantizedTanh_8_d32_ref",
    "QuantizedSigmoid_8_d32",
    "QuantizedSigmoid_8_d32_ref",
    "QuantizedSoftmax_8_d32",
    "QuantizedSoftmax_8_d32_ref",
    "QuantizedL2Pool_8_d32",
    "QuantizedL2Pool_8_d32_ref",
    "Gather_f",
    "Gather_int32",
    "Gather_8",
    "Table_f",
    "Table_int32",
    "Table_8",
    "FillPadding_8_d32",
    "QuantizedResizeBilinear_8_d32",
    "QuantizeINPUT_f_to_8",
    "DeconvBias_8x8to32",
    "DeconvBias_8x8to32_ref",
    "SpaceToBatchND_8",
    "BatchToSpaceND_8",
    "SpaceToDepth_f",
    "DepthToSpace_f",
    "SpaceToDepth_8",
    "DepthToSpace_8",
    "DequantizeOUTPUT_8tof",
    "QuantizedBatchNorm_8x8p8to8",
    "QuantizedBatchNorm_8x8p32to8",
    "QuantizedBatchNorm_8x8p8to8_d32",
    "QuantizedBatchNorm_8x8p32to8_d32",
    "QuantizedInstanceNorm_8_d32",
    "QuantizedInstanceNorm_8_d32_ref",
    "QuantizedInstanceNormBG_8",
    "QuantizedInstanceNormBG_8_ref",
    "QuantizedInstanceNormBG_8_d32",
    "QuantizedInstanceNormBG_8_d32_ref",
    "SuperFC_8x8p32to8",
    "SuperFC_8x8p32to8_ref",
    "SuperFC_8x8p32to8_d32",
    "ChannelShuffle_f",
    "ChannelShuffle_int32",
    "QuantizedChannelShuffle_8",
    "QuantizedChannelShuffle_8_ref",
    "QuantizedChannelShuffle_8_d32",
    "QuantizedSplit_8_d32",
    "QuantizedCrop_8",
    "ResizeUnitSquare_f",
    "ResizeUnitSquare_8",
    "ResizeUnitSquare_8_ref",
    "Nv21ToRgb_8",
    "Nv21ToRgb_8_ref",
    "RgbaToRgb_8",
    "RgbaToRgb_8_ref",
    "Argb32ToRgb_8",
    "Argb32ToRgb_8_ref",
    "Permute_f",
    "QuantizedPermute_8",
    "QuantizedRoiPool_8",
    "QuantizedRoiPool_8_ref",
    "Proposal_f",
    "RoiAlign_f",
    "QuantizedRoiAlign_8",
    "QuantizedRoiAlign_8_ref",
    "Implode_8",
    "Implode_8_ref",
    "QuantizedConcat_8_nond32",
    "Close_16tof",
    "QuantizedLstmInput_16x16to16",
    "QuantizedLstmOutput_16x16to8",
    "Quantize_16",
    "Dequantize_16",
    "Convert_8_16",
    "QuantizedTanh_16",
    "QuantizedSigmoid_16",
    "QuantizeDownAndShrinkRange_32to16",
    "QuantizeDownAndShrinkRange_32to16_ref",
    "Requantize_32to16",
    "Requantize_32to16_ref",
    "QuantizedMatMul_8x8p32to16",
    "QuantizedMatMul_8x8p32to16_ref",
    "QuantizedStridedSlice_8",
    "Bbox_Transform_f",
    "Softmax_uint8",
    "QuantizedFakeConcat_8_d32",
    "DepthToSpace_8_d32",
    "OemNode",
    "QuantizedPad_8_d32",
]


def INPUT(
    inputs: Sequence[TensorLike] | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """The graph's inputs.

    Operands:
        inputs...?: any type

    Outputs:
        outputs...: any type
    """
    operands: list[object] = [inputs]
    return cast("list[Array]", call(Op.INPUT, operands, padding))


def OUTPUT(
    inputs: Sequence[TensorLike] | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """The graph's results.

    Operands:
        inputs...?: any type

    Outputs:
        outputs...: any type
    """
    operands: list[object] = [inputs]
    return cast("list[Array]", call(Op.OUTPUT, operands, padding))


def Nop(
    inputs: Sequence[TensorLike] | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """Copies its inputs.

    Operands:
        inputs...?: any type

    Outputs:
        outputs...: any type
    """
    operands: list[object] = [inputs]
    return cast("list[Array]", call(Op.Nop, operands, padding))


def Const(
    value: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """A constant.

    Operands:
        value: any type

    Outputs:
        output: any type
    """
    operands: list[object] = [value]
    return cast("Array", call(Op.Const, operands, padding))


def Check(
    input: TensorLike,
    reference: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError unless the shapes and bytes match.

    Operands:
        input: any type
        reference: any type
    """
    operands: list[object] = [input, reference]
    call(Op.Check, operands, padding)


def Close_f(
    input: TensorLike,
    reference: TensorLike,
    tolerance: Constant = 0.07,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError on NaN, or on an error above both 0.07 and tolerance times the span of the
    reference and 0.

    Operands:
        input: float32
        reference: float32
        tolerance?: float32 scalar
    """
    operands: list[object] = [input, reference, tolerance]
    call(Op.Close_f, operands, padding)


def Close_quint8(
    input: TensorLike,
    reference: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError on an error above 0.07 of the reference's largest magnitude.

    Operands:
        input: uint8
        reference: uint8
    """
    operands: list[object] = [input, reference]
    call(Op.Close_quint8, operands, padding)


def Close_q_quint8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    reference: TensorLike,
    reference_min: Constant,
    reference_max: Constant,
    tolerance: Constant = 0.07,
    error_ratio: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError on a real error above tolerance times the reference's range. Of eight
    operands, the last is the tolerance, and the seventh is an offset_index as in Close_int32.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        reference: uint8
        reference_min: float32 scalar
        reference_max: float32 scalar
        tolerance?: float32 scalar
        error_ratio?: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, reference, reference_min, reference_max, tolerance, error_ratio]
    call(Op.Close_q_quint8, operands, padding)


def Close_int32(
    input: TensorLike,
    reference: TensorLike,
    offset_index: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError on an error above 0.07 of the reference's largest magnitude. nnlib reads
    offset_index only in a loop, and HTA has none.

    Operands:
        input: int32
        reference: int32
        offset_index?: not read
    """
    operands: list[object] = [input, reference, offset_index]
    call(Op.Close_int32, operands, padding)


def Close_qint32(
    input: TensorLike,
    reference: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError on an error above 0.07 of the reference's largest magnitude.

    Operands:
        input: int32
        reference: int32
    """
    operands: list[object] = [input, reference]
    call(Op.Close_qint32, operands, padding)


def PPrint_8(
    input: TensorLike,
    axis: Constant = -1,
    start: Constant = 0,
    stop: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved
    to hold at least one index.

    Operands:
        input: uint8
        axis?: int32 scalar
        start?: int32 scalar
        stop?: int32 scalar
    """
    operands: list[object] = [input, axis, start, stop]
    call(Op.PPrint_8, operands, padding)


def PPrint_32(
    input: TensorLike,
    axis: Constant = -1,
    start: Constant = 0,
    stop: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved
    to hold at least one index.

    Operands:
        input: int32
        axis?: int32 scalar
        start?: int32 scalar
        stop?: int32 scalar
    """
    operands: list[object] = [input, axis, start, stop]
    call(Op.PPrint_32, operands, padding)


def PPrint_f(
    input: TensorLike,
    axis: Constant = -1,
    start: Constant = 0,
    stop: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved
    to hold at least one index.

    Operands:
        input: float32
        axis?: int32 scalar
        start?: int32 scalar
        stop?: int32 scalar
    """
    operands: list[object] = [input, axis, start, stop]
    call(Op.PPrint_f, operands, padding)


def PreFree(
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Holds memory while nnlib prepares a graph.

    Raises UnsupportedError: it only manages the DSP's memory, and nnlib never executes it.
    """
    operands: list[object] = []
    call(Op.PreFree, operands, padding)


def Flatten(
    input: TensorLike,
    ignored: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """All values along the depth. As in nnlib, a second operand is not read.

    Operands:
        input: any type
        ignored?: not read

    Outputs:
        output: any type
    """
    operands: list[object] = [input, ignored]
    return cast("Array", call(Op.Flatten, operands, padding))


def QuantizedConv2d_8x8to32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Conv2d_f. The result's step is the product of the operands'.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConv2d_8x8to32, operands, padding))


def QuantizedConv2d_8x8to32_ref(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Conv2d_f. The result's step is the product of the operands'.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConv2d_8x8to32_ref, operands, padding))


def QuantizedMatMul_8x8to32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The product of all of a, read as rows of b's width, and the matrix b.

    Operands:
        a: uint8
        b: uint8 [1, 1, _, _]
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMatMul_8x8to32, operands, padding))


def QuantizedMatMul_8x8to32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The product of all of a, read as rows of b's width, and the matrix b.

    Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8 [1, 1, _, _]
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMatMul_8x8to32_ref, operands, padding))


def QuantizeDownAndShrinkRange_32to8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of the values' own range.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizeDownAndShrinkRange_32to8, operands, padding))


def QuantizeDownAndShrinkRange_32to8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of the values' own range.

    Runs on the plain kernels.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizeDownAndShrinkRange_32to8_ref, operands, padding))


def QuantizedRelu_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Relu_f, in the input's range.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedRelu_8, operands, padding))


def QuantizedRelu_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Relu_f, in the input's range.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedRelu_8_ref, operands, padding))


def QuantizedReluX_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    limit: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As ReluX_f, in the input's range.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        limit: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, limit]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedReluX_8, operands, padding))


def QuantizedReluX_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    limit: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As ReluX_f, in the input's range.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        limit: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, limit]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedReluX_8_ref, operands, padding))


def QuantizedMaxPool_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As MaxPool_f, in the input's range.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMaxPool_8, operands, padding))


def QuantizedMaxPool_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As MaxPool_f, in the input's range.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMaxPool_8_ref, operands, padding))


def QuantizedAvgPool_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As AvgPool_f, in the input's range.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAvgPool_8, operands, padding))


def QuantizedAvgPool_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As AvgPool_f, in the input's range.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAvgPool_8_ref, operands, padding))


def QuantizedL2Pool_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As L2Pool_f, in a range from 0 that is as wide as the input's.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedL2Pool_8, operands, padding))


def QuantizedL2Pool_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As L2Pool_f, in a range from 0 that is as wide as the input's.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedL2Pool_8_ref, operands, padding))


def QuantizedConcat_8(
    axis: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Concat_f, in the range that covers the inputs'.

    Operands:
        axis: int32 scalar
        inputs...: uint8
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [axis, inputs, inputs_min, inputs_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConcat_8, operands, padding))


def QuantizedConcat_8_ref(
    axis: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Concat_f, in the range that covers the inputs'.

    Runs on the plain kernels.

    Operands:
        axis: int32 scalar
        inputs...: uint8
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [axis, inputs, inputs_min, inputs_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConcat_8_ref, operands, padding))


def QuantizedBiasAdd_8p8to32(
    input: TensorLike,
    bias: TensorLike,
    input_min: Constant,
    input_max: Constant,
    bias_min: Constant,
    bias_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Adds a bias along the depth, in a range 2**17 times the operands'.

    Operands:
        input: uint8 [_, _, _, C]
        bias: uint8 [1, 1, 1, C]
        input_min: float32 scalar
        input_max: float32 scalar
        bias_min: float32 scalar
        bias_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, bias, input_min, input_max, bias_min, bias_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBiasAdd_8p8to32, operands, padding))


def QuantizedBiasAdd_8p8to32_ref(
    input: TensorLike,
    bias: TensorLike,
    input_min: Constant,
    input_max: Constant,
    bias_min: Constant,
    bias_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Adds a bias along the depth, in a range 2**17 times the operands'.

    Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, C]
        bias: uint8 [1, 1, 1, C]
        input_min: float32 scalar
        input_max: float32 scalar
        bias_min: float32 scalar
        bias_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, bias, input_min, input_max, bias_min, bias_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBiasAdd_8p8to32_ref, operands, padding))


def Min_f(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The least value, ignoring NaN, with axes as in Sum_f.

    Operands:
        input: float32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Min_f, operands, padding))


def Min_f_ref(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The least value, ignoring NaN, with axes as in Sum_f.

    Runs on the plain kernels.

    Operands:
        input: float32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Min_f_ref, operands, padding))


def Max_f(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The greatest value, ignoring NaN, with axes as in Sum_f.

    Operands:
        input: float32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Max_f, operands, padding))


def Max_f_ref(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The greatest value, ignoring NaN, with axes as in Sum_f.

    Runs on the plain kernels.

    Operands:
        input: float32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Max_f_ref, operands, padding))


def Quantize(
    input: TensorLike,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of a range, which is widened until 0 falls on a code.

    Operands:
        input: float32
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantize, operands, padding))


def Quantize_ref(
    input: TensorLike,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of a range, which is widened until 0 falls on a code.

    Runs on the plain kernels.

    Operands:
        input: float32
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantize_ref, operands, padding))


def Dequantize(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The real values of codes.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("Array", call(Op.Dequantize, operands, padding))


def Dequantize_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The real values of codes.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("Array", call(Op.Dequantize_ref, operands, padding))


def Supernode_8x8p8to8(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Convolves, adds the bias and saturates to the output range. Each of channel_scales
    multiplies one output channel's filter.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: uint8 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.Supernode_8x8p8to8, operands, padding))


def Supernode_8x8p8to8_ref(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Convolves, adds the bias and saturates to the output range. Each of channel_scales
    multiplies one output channel's filter.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: uint8 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.Supernode_8x8p8to8_ref, operands, padding))


def QuantizedFlatten(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Flatten, in the input's range.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedFlatten, operands, padding))


def Softmax_f(
    input: TensorLike,
    beta: Constant = 1.0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """exp(beta * input), divided by its sum along the depth.

    Operands:
        input: float32
        beta?: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, beta]
    return cast("Array", call(Op.Softmax_f, operands, padding))


def Conv2d_f(
    input: TensorLike,
    filter: TensorLike,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Convolution with a filter [height, width, in, out].

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32 [_, _, _, C]
        filter: float32 [_, _, C, _]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, filter, stride]
    return cast("Array", call(Op.Conv2d_f, operands, padding))


def MatMul_f(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The product of a, read as rows of b's width, and the matrix b.

    Operands:
        a: float32
        b: float32 [1, 1, _, _]

    Outputs:
        output: float32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.MatMul_f, operands, padding))


def Relu_f(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """max(input, 0).

    Operands:
        input: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.Relu_f, operands, padding))


def ReluX_f(
    input: TensorLike,
    limit: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """min(max(input, 0), limit).

    Operands:
        input: float32
        limit: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, limit]
    return cast("Array", call(Op.ReluX_f, operands, padding))


def AvgPool_f(
    input: TensorLike,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The mean of each window. Padding does not count.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, window, stride]
    return cast("Array", call(Op.AvgPool_f, operands, padding))


def L2Pool_f(
    input: TensorLike,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The root mean square of each window. Padding does not count.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, window, stride]
    return cast("Array", call(Op.L2Pool_f, operands, padding))


def MaxPool_f(
    input: TensorLike,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The largest value of each window. Padding does not count.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, window, stride]
    return cast("Array", call(Op.MaxPool_f, operands, padding))


def Concat_f(
    axis: Constant,
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Joins tensors along an axis.

    Operands:
        axis: int32 scalar
        inputs...: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [axis, inputs]
    return cast("Array", call(Op.Concat_f, operands, padding))


def BiasAdd_f(
    input: TensorLike,
    bias: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Adds a bias along the depth.

    Operands:
        input: float32 [_, _, _, C]
        bias: float32 [1, 1, 1, C]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, bias]
    return cast("Array", call(Op.BiasAdd_f, operands, padding))


def LRN_f(
    input: TensorLike,
    window: Constant,
    bias: Constant,
    alpha: Constant,
    beta: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """input / (bias + alpha / n * the sum of squares over the window's shape) ** beta, where n is
    the window's first value.

    Operands:
        input: float32
        window: float32 [1, _, _, _]
        bias: float32 scalar
        alpha: float32 scalar
        beta: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, window, bias, alpha, beta]
    return cast("Array", call(Op.LRN_f, operands, padding))


def Variable(
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """Tensors that keep their values between executions, and start as copies of the inputs.

    Operands:
        inputs...: any type

    Outputs:
        outputs...: any type
    """
    operands: list[object] = [inputs]
    return cast("list[Array]", call(Op.Variable, operands, padding))


def Assign(
    variables: Sequence[TensorLike],
    values: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """Writes each value to the variable before it, and gives the values. Outside a graph, a
    variable is an array that is overwritten.

    Operands:
        variables...: any type
        values...: any type

    Outputs:
        outputs...: any type
    """
    operands: list[object] = [variables, values]
    return cast("list[Array]", call(Op.Assign, operands, padding))


def Reshape(
    input: TensorLike,
    shape: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The same values in a shape, of which one negative size is inferred.

    Operands:
        input: any type
        shape: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: any type
    """
    operands: list[object] = [input, shape]
    return cast("Array", call(Op.Reshape, operands, padding))


def QuantizedReshape(
    input: TensorLike,
    shape: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Reshape, in the input's range.

    Operands:
        input: any type
        shape: int32 [1, 1, 1, 1/2/3/4]
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: any type
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, shape, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedReshape, operands, padding))


def Tanh_f(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The hyperbolic tangent.

    Operands:
        input: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.Tanh_f, operands, padding))


def Sigmoid_f(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """1 / (1 + exp(-input)).

    Operands:
        input: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.Sigmoid_f, operands, padding))


def Slice_8(
    input: TensorLike,
    start: Constant,
    size: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Slice_f.

    Operands:
        input: uint8
        start: int32 [1, 1, 1, 1/2/3/4]
        size: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: uint8
    """
    operands: list[object] = [input, start, size]
    return cast("Array", call(Op.Slice_8, operands, padding))


def Slice_f(
    input: TensorLike,
    start: Constant,
    size: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The block of this size from start, on the last axes. A size of -1 takes the rest.

    Operands:
        input: float32
        start: int32 [1, 1, 1, 1/2/3/4]
        size: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, start, size]
    return cast("Array", call(Op.Slice_f, operands, padding))


def QuantizedSlice_8(
    input: TensorLike,
    start: Constant,
    size: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Slice_f, in the input's range.

    Operands:
        input: uint8
        start: int32 [1, 1, 1, 1/2/3/4]
        size: int32 [1, 1, 1, 1/2/3/4]
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, start, size, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSlice_8, operands, padding))


def Add_f(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """a + b.

    Operands:
        a: float32
        b: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Add_f, operands, padding))


def Mul_f(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """a * b.

    Operands:
        a: float32
        b: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Mul_f, operands, padding))


def Minimum_f(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The smaller of a and b, ignoring NaN.

    Operands:
        a: float32
        b: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Minimum_f, operands, padding))


def Maximum_f(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The larger of a and b, ignoring NaN.

    Operands:
        a: float32
        b: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Maximum_f, operands, padding))


def Requantize_32to8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of a range, which is widened until 0 falls on a code.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Requantize_32to8, operands, padding))


def Requantize_32to8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of a range, which is widened until 0 falls on a code.

    Runs on the plain kernels.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Requantize_32to8_ref, operands, padding))


def RequantizationRange_32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array]:
    """The least and the greatest of the real values and 0.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        min: float32 scalar
        max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array]", call(Op.RequantizationRange_32, operands, padding))


def RequantizationRange_32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array]:
    """The least and the greatest of the real values and 0.

    Runs on the plain kernels.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        min: float32 scalar
        max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array]", call(Op.RequantizationRange_32_ref, operands, padding))


def Neg_f(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The negation.

    Operands:
        input: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.Neg_f, operands, padding))


def Sub_f(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """a - b.

    Operands:
        a: float32
        b: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Sub_f, operands, padding))


def AddN_f(
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The sum of tensors of one shape.

    Operands:
        inputs...: float32 [B, H, W, D]

    Outputs:
        output: float32
    """
    operands: list[object] = [inputs]
    return cast("Array", call(Op.AddN_f, operands, padding))


def Range_int32(
    start: Constant,
    limit: Constant,
    delta: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """From start towards limit in steps of delta, or of 1 if delta leads away. It always holds
    start.

    Operands:
        start: int32 scalar
        limit: int32 scalar
        delta: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [start, limit, delta]
    return cast("Array", call(Op.Range_int32, operands, padding))


def Rank_int32(
    input: TensorLike,
    rank: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Gives rank, since every tensor has four dimensions.

    Operands:
        input: only its shape
        rank: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [input, rank]
    return cast("Array", call(Op.Rank_int32, operands, padding))


def Transpose_int32(
    input: TensorLike,
    perms: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Transpose_f.

    Operands:
        input: int32
        perms: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: int32
    """
    operands: list[object] = [input, perms]
    return cast("Array", call(Op.Transpose_int32, operands, padding))


def Transpose_f(
    input: TensorLike,
    perms: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Reorders the last axes, as many as perms has.

    Operands:
        input: float32
        perms: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, perms]
    return cast("Array", call(Op.Transpose_f, operands, padding))


def InstanceNorm_f(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """(input - mean) / sqrt(variance + 0.00001), over height and width.

    Operands:
        input: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.InstanceNorm_f, operands, padding))


def QuantizedInstanceNorm_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance), over height and width, in the results' own range. A
    constant channel gives 0.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNorm_8, operands, padding))


def QuantizedInstanceNorm_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance), over height and width, in the results' own range. A
    constant channel gives 0.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNorm_8_ref, operands, padding))


def Sub_int32(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """a - b. Overflow raises UnpredictableError.

    Operands:
        a: int32
        b: int32

    Outputs:
        output: int32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Sub_int32, operands, padding))


def Add_int32(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """a + b. Overflow raises UnpredictableError.

    Operands:
        a: int32
        b: int32

    Outputs:
        output: int32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Add_int32, operands, padding))


def Split_f(
    axis: Constant,
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """Cuts a tensor along an axis into as many equal parts as there are outputs.

    Operands:
        axis: int32 scalar
        input: float32

    Outputs:
        outputs...: float32
    """
    operands: list[object] = [axis, input]
    return cast("list[Array]", call(Op.Split_f, operands, padding, outputs))


def Dequantize_qint32_f(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The real values of codes.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("Array", call(Op.Dequantize_qint32_f, operands, padding))


def PRelu_f(
    input: TensorLike,
    alpha: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Multiplies negative values by alpha, along the depth.

    Operands:
        input: float32 [_, _, _, C]
        alpha: float32 [1, 1, 1, 1/C]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, alpha]
    return cast("Array", call(Op.PRelu_f, operands, padding))


def QuantizedPRelu_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    alpha: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As PRelu_f, in the input's range, with alpha from 0 to 1.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        alpha: float32 [1, 1, 1, 1/C]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, alpha]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPRelu_8, operands, padding))


def QuantizedPRelu_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    alpha: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As PRelu_f, in the input's range, with alpha from 0 to 1.

    Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        alpha: float32 [1, 1, 1, 1/C]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, alpha]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPRelu_8_ref, operands, padding))


def Sum_f(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The sum over axes, which count within the last rank dimensions. With no axes or a negative
    one, over all. VALID padding drops the reduced axes.

    Operands:
        input: float32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Sum_f, operands, padding))


def Prod_f(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The product, with axes as in Sum_f.

    Operands:
        input: float32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Prod_f, operands, padding))


def Mul_int32(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The low 32 bits of a * b.

    Operands:
        a: int32
        b: int32

    Outputs:
        output: int32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.Mul_int32, operands, padding))


def LogicalAnd_int32(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Bitwise AND, despite the name.

    Operands:
        a: int32
        b: int32

    Outputs:
        output: int32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.LogicalAnd_int32, operands, padding))


def LogicalOr_int32(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Bitwise OR, despite the name.

    Operands:
        a: int32
        b: int32

    Outputs:
        output: int32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.LogicalOr_int32, operands, padding))


def LogicalXor_int32(
    a: TensorLike,
    b: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Bitwise XOR, despite the name.

    Operands:
        a: int32
        b: int32

    Outputs:
        output: int32
    """
    operands: list[object] = [a, b]
    return cast("Array", call(Op.LogicalXor_int32, operands, padding))


def Shape_int32(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The input's four sizes.

    Operands:
        input: only its shape

    Outputs:
        output: int32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.Shape_int32, operands, padding))


def Pack_int32(
    axis: Constant,
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Stacks tensors with a batch of 1 along a new axis, the first value of axis.

    Operands:
        axis: int32 [1, 1, 1, _]
        inputs...: int32 [1, H, W, D]

    Outputs:
        output: int32
    """
    operands: list[object] = [axis, inputs]
    return cast("Array", call(Op.Pack_int32, operands, padding))


def MirrorPad_f(
    input: TensorLike,
    pads: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Adds a mirror image before and after the first axes, as many as pads has rows.

    padding is one of MIRROR_REFLECT, MIRROR_SYMMETRIC.

    Operands:
        input: float32
        pads: int32 [1, 1, 1/2/3/4, 2]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, pads]
    return cast("Array", call(Op.MirrorPad_f, operands, padding))


def ResizeNearestNeighbor_f(
    input: TensorLike,
    size: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Resizes to a height and width, taking the source at or before each position.

    Operands:
        input: float32
        size: int32 [1, 1, 1, 2]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, size]
    return cast("Array", call(Op.ResizeNearestNeighbor_f, operands, padding))


def StridedSlice_int32(
    input: TensorLike,
    begin: Constant,
    end: Constant,
    step: Constant,
    begin_mask: Constant = 0,
    end_mask: Constant = 0,
    shrink_mask: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As StridedSlice_f.

    Operands:
        input: int32
        begin: int32 [1, 1, 1, 1/2/3/4]
        end: int32 [1, 1, 1, 1/2/3/4]
        step: int32 [1, 1, 1, 1/2/3/4]
        begin_mask?: int32 scalar
        end_mask?: int32 scalar
        shrink_mask?: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [input, begin, end, step, begin_mask, end_mask, shrink_mask]
    return cast("Array", call(Op.StridedSlice_int32, operands, padding))


def StridedSlice_f(
    input: TensorLike,
    begin: Constant,
    end: Constant,
    step: Constant,
    begin_mask: Constant = 0,
    end_mask: Constant = 0,
    shrink_mask: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """From begin towards end by step, on the last axes; negative positions count from the end.
    Bits 0 to 3 of the masks, for batch to depth, start at the edge, end at the edge, or take
    one element and drop the axis.

    Operands:
        input: float32
        begin: int32 [1, 1, 1, 1/2/3/4]
        end: int32 [1, 1, 1, 1/2/3/4]
        step: int32 [1, 1, 1, 1/2/3/4]
        begin_mask?: int32 scalar
        end_mask?: int32 scalar
        shrink_mask?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, begin, end, step, begin_mask, end_mask, shrink_mask]
    return cast("Array", call(Op.StridedSlice_f, operands, padding))


def ExpandDims_int32(
    input: TensorLike,
    axis: TensorLike | None = None,
    rank: TensorLike | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As ExpandDims_f.

    Operands:
        input: int32
        axis?: only its shape
        rank?: only its shape

    Outputs:
        output: int32
    """
    operands: list[object] = [input, axis, rank]
    return cast("Array", call(Op.ExpandDims_int32, operands, padding))


def ExpandDims_f(
    input: TensorLike,
    axis: TensorLike | None = None,
    rank: TensorLike | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """A copy, since every tensor has four dimensions.

    Operands:
        input: float32
        axis?: only its shape
        rank?: only its shape

    Outputs:
        output: float32
    """
    operands: list[object] = [input, axis, rank]
    return cast("Array", call(Op.ExpandDims_f, operands, padding))


def LogSoftmax_f(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The logarithm of Softmax_f.

    Operands:
        input: float32

    Outputs:
        output: float32
    """
    operands: list[object] = [input]
    return cast("Array", call(Op.LogSoftmax_f, operands, padding))


def Split_int32(
    axis: Constant,
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As Split_f.

    Operands:
        axis: int32 scalar
        input: int32

    Outputs:
        outputs...: int32
    """
    operands: list[object] = [axis, input]
    return cast("list[Array]", call(Op.Split_int32, operands, padding, outputs))


def QuantizedSplit_8(
    axis: Constant,
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As Split_f, followed by the input's range.

    Operands:
        axis: int32 scalar
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        outputs...: uint8
        outputs_min: float32 scalar
        outputs_max: float32 scalar
    """
    operands: list[object] = [axis, input, input_min, input_max]
    return cast("list[Array]", call(Op.QuantizedSplit_8, operands, padding, outputs))


def Deconv_f(
    input: TensorLike,
    filter: TensorLike,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Transposed convolution with a filter [height, width, in, out], to the smallest size that
    convolves back to the input's.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32 [_, _, _, C]
        filter: float32 [_, _, C, _]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, filter, stride]
    return cast("Array", call(Op.Deconv_f, operands, padding))


def QuantizedDeconv_8x8to32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Deconv_f. The result's step is the product of the operands'.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedDeconv_8x8to32, operands, padding))


def QuantizedDeconv_8x8to32_ref(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Deconv_f. The result's step is the product of the operands'.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedDeconv_8x8to32_ref, operands, padding))


def QuantizedMul_8x8to32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a * b, in steps 128 times finer than the product of the operands'.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMul_8x8to32, operands, padding))


def QuantizedMul_8x8to32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a * b, in steps 128 times finer than the product of the operands'.

    Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMul_8x8to32_ref, operands, padding))


def QuantizedAdd_8p8to32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a + b, in steps 32640 times finer than the coarser operand's.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAdd_8p8to32, operands, padding))


def QuantizedAdd_8p8to32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a + b, in steps 32640 times finer than the coarser operand's.

    Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAdd_8p8to32_ref, operands, padding))


def QuantizedSigmoid_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Sigmoid_f of min + code * step, in the range 0 to 1.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSigmoid_8, operands, padding))


def QuantizedSigmoid_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Sigmoid_f of min + code * step, in the range 0 to 1.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSigmoid_8_ref, operands, padding))


def QuantizedTanh_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Tanh_f of min + code * step, in the range -1 to 128/127.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedTanh_8, operands, padding))


def QuantizedTanh_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Tanh_f of min + code * step, in the range -1 to 128/127.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedTanh_8_ref, operands, padding))


def QuantizedSoftmax_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    beta: Constant = 1.0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Softmax_f, in the range 0 to 1.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        beta?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSoftmax_8, operands, padding))


def QuantizedSoftmax_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    beta: Constant = 1.0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Softmax_f, in the range 0 to 1.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        beta?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSoftmax_8_ref, operands, padding))


def QuantizedLRN_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: Constant,
    bias: Constant,
    alpha: Constant,
    beta: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """LRN_f of min + code * step, with n rounded down, in the results' own range.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: float32 [1, _, _, _]
        bias: float32 scalar
        alpha: float32 scalar
        beta: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, bias, alpha, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedLRN_8, operands, padding))


def QuantizedLRN_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: Constant,
    bias: Constant,
    alpha: Constant,
    beta: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """LRN_f of min + code * step, with n rounded down, in the results' own range.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: float32 [1, _, _, _]
        bias: float32 scalar
        alpha: float32 scalar
        beta: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, bias, alpha, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedLRN_8_ref, operands, padding))


def Quantizedpad2d_frame_8p(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Surrounds an image with code 0, by one less than a filter's height and width.

    Operands:
        input: uint8
        filter: only its shape
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantizedpad2d_frame_8p, operands, padding))


def Quantizedpad2d_frame_8p_ref(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Surrounds an image with code 0, by one less than a filter's height and width.

    Runs on the plain kernels.

    Operands:
        input: uint8
        filter: only its shape
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantizedpad2d_frame_8p_ref, operands, padding))


def QuantizedSub_8p8to32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a - b, in steps 32640 times finer than the coarser operand's.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSub_8p8to32, operands, padding))


def QuantizedSub_8p8to32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a - b, in steps 32640 times finer than the coarser operand's.

    Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSub_8p8to32_ref, operands, padding))


def QuantizedMaximum_8(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant | None = None,
    output_max: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The larger of a and b. The range defaults to the lower min and the larger max.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMaximum_8, operands, padding))


def QuantizedMaximum_8_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant | None = None,
    output_max: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The larger of a and b. The range defaults to the lower min and the larger max.

    Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMaximum_8_ref, operands, padding))


def QuantizedMinimum_8(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant | None = None,
    output_max: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The smaller of a and b. The range defaults to the lower min and the smaller max.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMinimum_8, operands, padding))


def QuantizedMinimum_8_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant | None = None,
    output_max: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The smaller of a and b. The range defaults to the lower min and the smaller max.

    Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMinimum_8_ref, operands, padding))


def Pad_f(
    input: TensorLike,
    pads: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Adds zeros before and after the last axes, as many as pads has rows.

    Operands:
        input: float32
        pads: int32 [1, 1, 1/2/3/4, 2]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, pads]
    return cast("Array", call(Op.Pad_f, operands, padding))


def SpaceToBatchND_f(
    input: TensorLike,
    block: Constant,
    pads: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Pads with zeros, then makes a batch of each position in a block. A single size is the
    height.

    Operands:
        input: float32
        block: int32 [1, 1, 1, 1/2]
        pads: int32 [1, 1, 1/2, 2]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, block, pads]
    return cast("Array", call(Op.SpaceToBatchND_f, operands, padding))


def BatchToSpaceND_f(
    input: TensorLike,
    block: Constant,
    crops: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The inverse of SpaceToBatchND_f.

    Operands:
        input: float32
        block: int32 [1, 1, 1, 1/2]
        crops: int32 [1, 1, 1/2, 2]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, block, crops]
    return cast("Array", call(Op.BatchToSpaceND_f, operands, padding))


def QuantizedPad_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    pads: Constant,
    value: Constant = 0.0,
    strict: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Pad_f, with a real value in the input's range. Unless strict is set, it may be infinite
    or two steps outside.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        pads: int32 [1, 1, 1/2/3/4, 2]
        value?: float32 scalar
        strict?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, pads, value, strict]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPad_8, operands, padding))


def ResizeBilinear_f(
    input: TensorLike,
    size: Constant,
    align_corners: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Resizes bilinearly to a height and width.

    Operands:
        input: float32
        size: int32 [1, 1, 1, 2]
        align_corners?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, size, align_corners]
    return cast("Array", call(Op.ResizeBilinear_f, operands, padding))


def ConcatV2_f(
    inputs: Sequence[TensorLike],
    axis: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Joins tensors along an axis, which comes last.

    Operands:
        inputs...: float32
        axis: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [inputs, axis]
    return cast("Array", call(Op.ConcatV2_f, operands, padding))


def ConcatV2_int32(
    inputs: Sequence[TensorLike],
    axis: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As ConcatV2_f.

    Operands:
        inputs...: int32
        axis: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [inputs, axis]
    return cast("Array", call(Op.ConcatV2_int32, operands, padding))


def Prod_int32(
    input: TensorLike,
    axes: Constant | None = None,
    rank: Constant = 4,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The low 32 bits of the product, with axes as in Sum_f.

    Operands:
        input: int32
        axes?: int32 [1, 1, 1, _]
        rank?: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [input, axes, rank]
    return cast("Array", call(Op.Prod_int32, operands, padding))


def Slice_int32(
    input: TensorLike,
    start: Constant,
    size: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Slice_f.

    Operands:
        input: int32
        start: int32 [1, 1, 1, 1/2/3/4]
        size: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: int32
    """
    operands: list[object] = [input, start, size]
    return cast("Array", call(Op.Slice_int32, operands, padding))


def QuantizedAdd_8p8to8(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant = -math.inf,
    output_max: Constant = math.inf,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a + b, saturated to the output range.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAdd_8p8to8, operands, padding))


def QuantizedResizeBilinear_8(
    input: TensorLike,
    size: Constant,
    input_min: Constant,
    input_max: Constant,
    align_corners: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As ResizeBilinear_f, in the input's range.

    Operands:
        input: uint8
        size: int32 [1, 1, 1, 2]
        input_min: float32 scalar
        input_max: float32 scalar
        align_corners?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, size, input_min, input_max, align_corners]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedResizeBilinear_8, operands, padding))


def Supernode_8x8p8to8_d32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Convolves, adds the bias and saturates to the output range. Each of channel_scales
    multiplies one output channel's filter.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: uint8 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.Supernode_8x8p8to8_d32, operands, padding))


def Convert_to_d32(
    input: TensorLike,
    front: Constant | None = None,
    left: Constant | None = None,
    right: Constant | None = None,
    top_bottom: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Changes only the storage, so the values pass through.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        front?: int32 scalar
        left?: int32 scalar
        right?: int32 scalar
        top_bottom?: int32 scalar

    Outputs:
        output: uint8
    """
    operands: list[object] = [input, front, left, right, top_bottom]
    return cast("Array", call(Op.Convert_to_d32, operands, padding))


def Convert_from_d32(
    input: TensorLike,
    front: Constant | None = None,
    left: Constant | None = None,
    right: Constant | None = None,
    top_bottom: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Changes only the storage, so the values pass through.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        front?: int32 scalar
        left?: int32 scalar
        right?: int32 scalar
        top_bottom?: int32 scalar

    Outputs:
        output: uint8
    """
    operands: list[object] = [input, front, left, right, top_bottom]
    return cast("Array", call(Op.Convert_from_d32, operands, padding))


def QuantizedMaxPool_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As MaxPool_f, in the input's range.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMaxPool_8_d32, operands, padding))


def QuantizedMaxPool_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As MaxPool_f, in the input's range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMaxPool_8_d32_ref, operands, padding))


def QuantizedConcat_8_d32(
    axis: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Concat_f, in the range that covers the inputs'.

    Takes and gives ordinary arrays.

    Operands:
        axis: int32 scalar
        inputs...: uint8
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [axis, inputs, inputs_min, inputs_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConcat_8_d32, operands, padding))


def QuantizedConcat_8_d32_ref(
    axis: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Concat_f, in the range that covers the inputs'.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        axis: int32 scalar
        inputs...: uint8
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [axis, inputs, inputs_min, inputs_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConcat_8_d32_ref, operands, padding))


def QuantizedAvgPool_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As AvgPool_f, in the input's range.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAvgPool_8_d32, operands, padding))


def QuantizedAvgPool_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As AvgPool_f, in the input's range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAvgPool_8_d32_ref, operands, padding))


def Sink(
    inputs: Sequence[TensorLike] | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Discards its inputs.

    Operands:
        inputs...?: any type
    """
    operands: list[object] = [inputs]
    call(Op.Sink, operands, padding)


def QuantizedPRelu_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    alpha: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As PRelu_f, in the input's range, with alpha from 0 to 1.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        alpha: float32 [1, 1, 1, 1/C]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, alpha]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPRelu_8_d32, operands, padding))


def QuantizedPRelu_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    alpha: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As PRelu_f, in the input's range, with alpha from 0 to 1.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        alpha: float32 [1, 1, 1, 1/C]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, alpha]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPRelu_8_d32_ref, operands, padding))


def AutoQuantize(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of their own range.

    Operands:
        input: float32

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input]
    return cast("tuple[Array, Array, Array]", call(Op.AutoQuantize, operands, padding))


def AutoQuantize_ref(
    input: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of their own range.

    Runs on the plain kernels.

    Operands:
        input: float32

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input]
    return cast("tuple[Array, Array, Array]", call(Op.AutoQuantize_ref, operands, padding))


def QuantizedDepthwiseConv2d_8x8to32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As DepthwiseConv2d_f. The result's step is the product of the operands'.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedDepthwiseConv2d_8x8to32, operands, padding))


def QuantizedDepthwiseConv2d_8x8to32_ref(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As DepthwiseConv2d_f. The result's step is the product of the operands'.

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedDepthwiseConv2d_8x8to32_ref, operands, padding))


def DepthwiseConv2d_f(
    input: TensorLike,
    filter: TensorLike,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Convolution of each channel with its own filters, [height, width, in, multiplier].

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32 [_, _, _, C]
        filter: float32 [_, _, C, _]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, filter, stride]
    return cast("Array", call(Op.DepthwiseConv2d_f, operands, padding))


def DepthwiseConv2d_f_ref(
    input: TensorLike,
    filter: TensorLike,
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Convolution of each channel with its own filters, [height, width, in, multiplier].

    Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: float32 [_, _, _, C]
        filter: float32 [_, _, C, _]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, filter, stride]
    return cast("Array", call(Op.DepthwiseConv2d_f_ref, operands, padding))


def DepthwiseSupernode_8x8p8to8(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Supernode_8x8p8to8, with a depthwise convolution.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: uint8 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.DepthwiseSupernode_8x8p8to8, operands, padding))


def DepthwiseSupernode_8x8p8to8_d32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Supernode_8x8p8to8, with a depthwise convolution.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: uint8 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.DepthwiseSupernode_8x8p8to8_d32, operands, padding))


def QuantizedMul_8x8to8_d32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a * b, in the products' own range.

    Takes and gives ordinary arrays.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMul_8x8to8_d32, operands, padding))


def QuantizedMul_8x8to8_d32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a * b, in the products' own range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMul_8x8to8_d32_ref, operands, padding))


def FullyConnected_u8(
    input: TensorLike,
    weights: TensorLike,
    row_sums: TensorLike,
    bias: TensorLike,
    multiplier: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Sums of products of raw codes, plus row_sums and bias, times multiplier / 2**31. The weights
    are stored as [in / 4, out, 4]. Also gives the least and the greatest sum.

    Operands:
        input: uint8 [_, 1, 1, _]
        weights: uint8 [_, _, _, K]
        row_sums: int32
        bias: int32 [1, 1, 1, K]
        multiplier: int32 scalar

    Outputs:
        output: uint8
        min: float32 scalar
        max: float32 scalar
    """
    operands: list[object] = [input, weights, row_sums, bias, multiplier]
    return cast("tuple[Array, Array, Array]", call(Op.FullyConnected_u8, operands, padding))


def QuantizedAdd_8p8to8_d32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant = -math.inf,
    output_max: Constant = math.inf,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a + b, saturated to the output range.

    Takes and gives ordinary arrays.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAdd_8p8to8_d32, operands, padding))


def QuantizedAdd_8p8to8_d32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant = -math.inf,
    output_max: Constant = math.inf,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a + b, saturated to the output range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedAdd_8p8to8_d32_ref, operands, padding))


def QuantizedClamp_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    clamp_min: Constant,
    clamp_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Clamp_f, in the input's range.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        clamp_min: float32 scalar
        clamp_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, clamp_min, clamp_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedClamp_8, operands, padding))


def QuantizedClamp_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    clamp_min: Constant,
    clamp_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Clamp_f, in the input's range.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        clamp_min: float32 scalar
        clamp_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, clamp_min, clamp_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedClamp_8_ref, operands, padding))


def Clamp_f(
    input: TensorLike,
    clamp_min: Constant,
    clamp_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """min(max(input, clamp_min), clamp_max).

    Operands:
        input: float32
        clamp_min: float32 scalar
        clamp_max: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, clamp_min, clamp_max]
    return cast("Array", call(Op.Clamp_f, operands, padding))


def QuantizeForTest_d32(
    input: TensorLike,
    front: Constant | None = None,
    left: Constant | None = None,
    right: Constant | None = None,
    top_bottom: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array, Array]:
    """As AutoQuantize, and also gives the real values of the codes.

    Takes and gives ordinary arrays.

    Operands:
        input: float32
        front?: int32 scalar
        left?: int32 scalar
        right?: int32 scalar
        top_bottom?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
        values?: float32
    """
    operands: list[object] = [input, front, left, right, top_bottom]
    return cast("tuple[Array, Array, Array, Array]", call(Op.QuantizeForTest_d32, operands, padding))


def Close_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    reference: TensorLike,
    excess: Constant = 0.2,
    share: Constant = 0.05,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError if an error is more than excess steps beyond that of ideal rounding, or if
    more than a share of the elements have any such error.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        reference: float32
        excess?: float32 scalar
        share?: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, reference, excess, share]
    call(Op.Close_d32, operands, padding)


def QuantizedSub_8p8to8_d32(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant = -math.inf,
    output_max: Constant = math.inf,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a - b, saturated to the output range.

    Takes and gives ordinary arrays.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSub_8p8to8_d32, operands, padding))


def QuantizedSub_8p8to8_d32_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    output_min: Constant = -math.inf,
    output_max: Constant = math.inf,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a - b, saturated to the output range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        a: uint8
        b: uint8
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        output_min?: float32 scalar
        output_max?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSub_8p8to8_d32_ref, operands, padding))


def InputSupernode_8x8p8to8_outd32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Supernode_8x8p8to8. On the DSP it reads a graph's shallow input.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: uint8 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.InputSupernode_8x8p8to8_outd32, operands, padding))


def QuantizedLRN_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: Constant,
    bias: Constant,
    alpha: Constant,
    beta: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """LRN_f of min + code * step, with n rounded down, in the results' own range.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: float32 [1, _, _, _]
        bias: float32 scalar
        alpha: float32 scalar
        beta: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, bias, alpha, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedLRN_8_d32, operands, padding))


def QuantizedBiasAdd_32p32to32(
    input: TensorLike,
    bias: TensorLike,
    input_min: Constant,
    input_max: Constant,
    bias_min: Constant,
    bias_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Adds a bias along the depth, in the input's range.

    Operands:
        input: int32 [_, _, _, C]
        bias: int32 [1, 1, 1, C]
        input_min: float32 scalar
        input_max: float32 scalar
        bias_min: float32 scalar
        bias_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, bias, input_min, input_max, bias_min, bias_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBiasAdd_32p32to32, operands, padding))


def QuantizedBiasAdd_32p32to32_ref(
    input: TensorLike,
    bias: TensorLike,
    input_min: Constant,
    input_max: Constant,
    bias_min: Constant,
    bias_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Adds a bias along the depth, in the input's range.

    Runs on the plain kernels.

    Operands:
        input: int32 [_, _, _, C]
        bias: int32 [1, 1, 1, C]
        input_min: float32 scalar
        input_max: float32 scalar
        bias_min: float32 scalar
        bias_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, bias, input_min, input_max, bias_min, bias_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBiasAdd_32p32to32_ref, operands, padding))


def Quantize_int32(
    input: TensorLike,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of a symmetric range 256 times as wide as the given one.

    Operands:
        input: float32
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantize_int32, operands, padding))


def Quantize_int32_ref(
    input: TensorLike,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of a symmetric range 256 times as wide as the given one.

    Runs on the plain kernels.

    Operands:
        input: float32
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int32
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantize_int32_ref, operands, padding))


def Supernode_8x8p32to8(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Convolves, adds the bias and saturates to the output range. Each of channel_scales
    multiplies one output channel's filter.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: int32 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.Supernode_8x8p32to8, operands, padding))


def DepthwiseSupernode_8x8p32to8(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Supernode_8x8p32to8, with a depthwise convolution.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: int32 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.DepthwiseSupernode_8x8p32to8, operands, padding))


def Supernode_8x8p32to8_d32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Convolves, adds the bias and saturates to the output range. Each of channel_scales
    multiplies one output channel's filter.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: int32 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.Supernode_8x8p32to8_d32, operands, padding))


def DepthwiseSupernode_8x8p32to8_d32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Supernode_8x8p32to8, with a depthwise convolution.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: int32 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.DepthwiseSupernode_8x8p32to8_d32, operands, padding))


def InputSupernode_8x8p32to8_outd32(
    input: TensorLike,
    filter: TensorLike,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    stride: TensorLike | tuple[int, int],
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    channel_scales: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Supernode_8x8p32to8. On the DSP it reads a graph's shallow input.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8 [_, _, C, _]
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        stride: only its shape [1, _, _, 1]
        bias: int32 [1, 1, 1, _]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar
        channel_scales?: float32 [1, 1, 1, _]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, input_min, input_max, filter_min, filter_max, stride, bias, bias_min, bias_max, output_min, output_max, channel_scales]
    return cast("tuple[Array, Array, Array]", call(Op.InputSupernode_8x8p32to8_outd32, operands, padding))


def PPrint_8_d32(
    input: TensorLike,
    axis: Constant = -1,
    start: Constant = 0,
    stop: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved
    to hold at least one index.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        axis?: int32 scalar
        start?: int32 scalar
        stop?: int32 scalar
    """
    operands: list[object] = [input, axis, start, stop]
    call(Op.PPrint_8_d32, operands, padding)


def PPrintWithPadding_8_d32(
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Prints a d32 tensor with its borders.

    Raises UnsupportedError: borders exist only in the DSP's memory; PPrint_8 prints the values.
    """
    operands: list[object] = []
    call(Op.PPrintWithPadding_8_d32, operands, padding)


def AutoQuantize_d32(
    input: TensorLike,
    front: Constant | None = None,
    left: Constant | None = None,
    right: Constant | None = None,
    top_bottom: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of their own range.

    Takes and gives ordinary arrays.

    Operands:
        input: float32
        front?: int32 scalar
        left?: int32 scalar
        right?: int32 scalar
        top_bottom?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, front, left, right, top_bottom]
    return cast("tuple[Array, Array, Array]", call(Op.AutoQuantize_d32, operands, padding))


def AutoQuantize_d32_ref(
    input: TensorLike,
    front: Constant | None = None,
    left: Constant | None = None,
    right: Constant | None = None,
    top_bottom: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of their own range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: float32
        front?: int32 scalar
        left?: int32 scalar
        right?: int32 scalar
        top_bottom?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, front, left, right, top_bottom]
    return cast("tuple[Array, Array, Array]", call(Op.AutoQuantize_d32_ref, operands, padding))


def QuantizedTanh_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Tanh_f of min + code * step, in the range -1 to 128/127.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedTanh_8_d32, operands, padding))


def QuantizedTanh_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Tanh_f of min + code * step, in the range -1 to 128/127.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedTanh_8_d32_ref, operands, padding))


def QuantizedSigmoid_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Sigmoid_f of min + code * step, in the range 0 to 1.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSigmoid_8_d32, operands, padding))


def QuantizedSigmoid_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Sigmoid_f of min + code * step, in the range 0 to 1.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSigmoid_8_d32_ref, operands, padding))


def QuantizedSoftmax_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    beta: Constant = 1.0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Softmax_f, in the range 0 to 1.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        beta?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSoftmax_8_d32, operands, padding))


def QuantizedSoftmax_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    beta: Constant = 1.0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Softmax_f, in the range 0 to 1.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        beta?: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, beta]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSoftmax_8_d32_ref, operands, padding))


def QuantizedL2Pool_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As L2Pool_f, in a range from 0 that is as wide as the input's.

    Takes and gives ordinary arrays.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedL2Pool_8_d32, operands, padding))


def QuantizedL2Pool_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    window: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As L2Pool_f, in a range from 0 that is as wide as the input's.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    padding is one of NA, SAME, VALID, SAME_CAFFE.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        window: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, window, stride]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedL2Pool_8_d32_ref, operands, padding))


def Gather_f(
    indices: TensorLike,
    table: TensorLike,
    index_axis: Constant = -1,
    index_rank: Constant = -1,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Replaces the table's index_axis, by default its first longer than 1, with the indices' last
    index_rank axes. SAME padding refuses an index out of range; the others clip it.

    padding is one of NA, SAME, VALID.

    Operands:
        indices: int32
        table: float32
        index_axis?: int32 scalar
        index_rank?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [indices, table, index_axis, index_rank]
    return cast("Array", call(Op.Gather_f, operands, padding))


def Gather_int32(
    indices: TensorLike,
    table: TensorLike,
    index_axis: Constant = -1,
    index_rank: Constant = -1,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Gather_f.

    padding is one of NA, SAME, VALID.

    Operands:
        indices: int32
        table: int32
        index_axis?: int32 scalar
        index_rank?: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [indices, table, index_axis, index_rank]
    return cast("Array", call(Op.Gather_int32, operands, padding))


def Gather_8(
    indices: TensorLike,
    table: TensorLike,
    table_min: Constant,
    table_max: Constant,
    index_axis: Constant = -1,
    index_rank: Constant = -1,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Gather_f, in the table's range.

    padding is one of NA, SAME, VALID.

    Operands:
        indices: int32
        table: uint8
        table_min: float32 scalar
        table_max: float32 scalar
        index_axis?: int32 scalar
        index_rank?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [indices, table, table_min, table_max, index_axis, index_rank]
    return cast("tuple[Array, Array, Array]", call(Op.Gather_8, operands, padding))


def Table_f(
    indices: TensorLike,
    table: TensorLike,
    structure: Constant | None = None,
    divide: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Gather_f. With a structure, [axis, count, sizes...], the table is count tables in a row,
    to which the positions in the indices' depth are dealt in turn, or with divide in runs.

    padding is one of NA, SAME, VALID.

    Operands:
        indices: int32
        table: float32
        structure?: int32 [1, 1, 1, _]
        divide?: int32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [indices, table, structure, divide]
    return cast("Array", call(Op.Table_f, operands, padding))


def Table_int32(
    indices: TensorLike,
    table: TensorLike,
    structure: Constant | None = None,
    divide: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Table_f.

    padding is one of NA, SAME, VALID.

    Operands:
        indices: int32
        table: int32
        structure?: int32 [1, 1, 1, _]
        divide?: int32 scalar

    Outputs:
        output: int32
    """
    operands: list[object] = [indices, table, structure, divide]
    return cast("Array", call(Op.Table_int32, operands, padding))


def Table_8(
    indices: TensorLike,
    table: TensorLike,
    table_min: Constant,
    table_max: Constant,
    structure: Constant | None = None,
    divide: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Table_f, in the table's range.

    padding is one of NA, SAME, VALID.

    Operands:
        indices: int32
        table: uint8
        table_min: float32 scalar
        table_max: float32 scalar
        structure?: int32 [1, 1, 1, _]
        divide?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [indices, table, table_min, table_max, structure, divide]
    return cast("tuple[Array, Array, Array]", call(Op.Table_8, operands, padding))


def FillPadding_8_d32(
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Fills the borders of a d32 tensor.

    Raises UnsupportedError: borders exist only in the DSP's memory; pack_d32 can fill them.
    """
    operands: list[object] = []
    call(Op.FillPadding_8_d32, operands, padding)


def QuantizedResizeBilinear_8_d32(
    input: TensorLike,
    size: Constant,
    input_min: Constant,
    input_max: Constant,
    align_corners: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As ResizeBilinear_f, in the input's range.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        size: int32 [1, 1, 1, 2]
        input_min: float32 scalar
        input_max: float32 scalar
        align_corners?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, size, input_min, input_max, align_corners]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedResizeBilinear_8_d32, operands, padding))


def QuantizeINPUT_f_to_8(
    inputs: Sequence[TensorLike] | None = None,
    mins: Sequence[Constant] | None = None,
    maxes: Sequence[Constant] | None = None,
    flags: Sequence[Constant] | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """The graph's inputs, as codes. Each comes as data, min, max and a flag. Flagged data is
    float, and is quantised as by AutoQuantize.

    Operands:
        inputs...?: any type
        mins...?: float32 scalar
        maxes...?: float32 scalar
        flags...?: int32 scalar

    Outputs:
        triples...: any type
    """
    operands: list[object] = [inputs, mins, maxes, flags]
    return cast("list[Array]", call(Op.QuantizeINPUT_f_to_8, operands, padding))


def DeconvBias_8x8to32(
    input: TensorLike,
    filter: TensorLike,
    filter_shape: TensorLike,
    bias: TensorLike,
    pad: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    dilation: TensorLike | tuple[int, int],
    groups: Constant,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    bias_min: Constant,
    bias_max: Constant,
    fixed: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Transposed convolution that trims pad from each edge, plus a bias. Despite the name it gives
    uint8, of the output range if fixed is set and else of the values' own. filter_shape is [in,
    height, width, out], and the filter is packed in nnlib's tiles of 32 by 4.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8
        filter_shape: only its shape [C, _, _, K]
        bias: uint8 [1, 1, 1, K]
        pad: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]
        dilation: only its shape [1, _, _, 1]
        groups: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        bias_min: float32 scalar
        bias_max: float32 scalar
        fixed: int32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, filter_shape, bias, pad, stride, dilation, groups, input_min, input_max, filter_min, filter_max, bias_min, bias_max, fixed, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.DeconvBias_8x8to32, operands, padding))


def DeconvBias_8x8to32_ref(
    input: TensorLike,
    filter: TensorLike,
    filter_shape: TensorLike,
    bias: TensorLike,
    pad: TensorLike | tuple[int, int],
    stride: TensorLike | tuple[int, int],
    dilation: TensorLike | tuple[int, int],
    groups: Constant,
    input_min: Constant,
    input_max: Constant,
    filter_min: Constant,
    filter_max: Constant,
    bias_min: Constant,
    bias_max: Constant,
    fixed: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Transposed convolution that trims pad from each edge, plus a bias. Despite the name it gives
    uint8, of the output range if fixed is set and else of the values' own. filter_shape is [in,
    height, width, out], and the filter is packed in nnlib's tiles of 32 by 4.

    Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, C]
        filter: uint8
        filter_shape: only its shape [C, _, _, K]
        bias: uint8 [1, 1, 1, K]
        pad: only its shape [1, _, _, 1]
        stride: only its shape [1, _, _, 1]
        dilation: only its shape [1, _, _, 1]
        groups: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar
        filter_min: float32 scalar
        filter_max: float32 scalar
        bias_min: float32 scalar
        bias_max: float32 scalar
        fixed: int32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, filter, filter_shape, bias, pad, stride, dilation, groups, input_min, input_max, filter_min, filter_max, bias_min, bias_max, fixed, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.DeconvBias_8x8to32_ref, operands, padding))


def SpaceToBatchND_8(
    input: TensorLike,
    block: Constant,
    pads: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As SpaceToBatchND_f, in the input's range.

    Operands:
        input: uint8
        block: int32 [1, 1, 1, 1/2]
        pads: int32 [1, 1, 1/2, 2]
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, block, pads, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.SpaceToBatchND_8, operands, padding))


def BatchToSpaceND_8(
    input: TensorLike,
    block: Constant,
    crops: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As BatchToSpaceND_f, in the input's range.

    Operands:
        input: uint8
        block: int32 [1, 1, 1, 1/2]
        crops: int32 [1, 1, 1/2, 2]
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, block, crops, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.BatchToSpaceND_8, operands, padding))


def SpaceToDepth_f(
    input: TensorLike,
    block: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Moves each block into the depth. A single size is the height and the width.

    Operands:
        input: float32
        block: int32 [1, 1, 1, 1/2]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, block]
    return cast("Array", call(Op.SpaceToDepth_f, operands, padding))


def DepthToSpace_f(
    input: TensorLike,
    block: Constant,
    crops: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The inverse of SpaceToDepth_f, cropped at the top, bottom, left and right.

    Operands:
        input: float32
        block: int32 [1, 1, 1, 1/2]
        crops?: int32 [1, 1, 1, 4]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, block, crops]
    return cast("Array", call(Op.DepthToSpace_f, operands, padding))


def SpaceToDepth_8(
    input: TensorLike,
    block: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As SpaceToDepth_f, in the input's range.

    Operands:
        input: uint8
        block: int32 [1, 1, 1, 1/2]
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, block, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.SpaceToDepth_8, operands, padding))


def DepthToSpace_8(
    input: TensorLike,
    block: Constant,
    input_min: Constant,
    input_max: Constant,
    crops: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As DepthToSpace_f, in the input's range.

    Operands:
        input: uint8
        block: int32 [1, 1, 1, 1/2]
        input_min: float32 scalar
        input_max: float32 scalar
        crops?: int32 [1, 1, 1, 4]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, block, input_min, input_max, crops]
    return cast("tuple[Array, Array, Array]", call(Op.DepthToSpace_8, operands, padding))


def DequantizeOUTPUT_8tof(
    inputs: Sequence[TensorLike] | None = None,
    inputs_min: Sequence[Constant] | None = None,
    inputs_max: Sequence[Constant] | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """The graph's results, as floats. Each keeps its min and max.

    Operands:
        inputs...?: uint8
        inputs_min...?: float32 scalar
        inputs_max...?: float32 scalar

    Outputs:
        triples...: float32
    """
    operands: list[object] = [inputs, inputs_min, inputs_max]
    return cast("list[Array]", call(Op.DequantizeOUTPUT_8tof, operands, padding))


def QuantizedBatchNorm_8x8p8to8(
    input: TensorLike,
    scale: TensorLike,
    input_min: Constant,
    input_max: Constant,
    scale_min: Constant,
    scale_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """input * scale + bias along the depth, saturated to the output range.

    Operands:
        input: uint8 [_, _, _, C]
        scale: uint8 [1, 1, 1, 1/C]
        input_min: float32 scalar
        input_max: float32 scalar
        scale_min: float32 scalar
        scale_max: float32 scalar
        bias: uint8 [1, 1, 1, 1/C]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, scale, input_min, input_max, scale_min, scale_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBatchNorm_8x8p8to8, operands, padding))


def QuantizedBatchNorm_8x8p32to8(
    input: TensorLike,
    scale: TensorLike,
    input_min: Constant,
    input_max: Constant,
    scale_min: Constant,
    scale_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """input * scale + bias along the depth, saturated to the output range.

    Operands:
        input: uint8 [_, _, _, C]
        scale: uint8 [1, 1, 1, 1/C]
        input_min: float32 scalar
        input_max: float32 scalar
        scale_min: float32 scalar
        scale_max: float32 scalar
        bias: int32 [1, 1, 1, 1/C]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, scale, input_min, input_max, scale_min, scale_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBatchNorm_8x8p32to8, operands, padding))


def QuantizedBatchNorm_8x8p8to8_d32(
    input: TensorLike,
    scale: TensorLike,
    input_min: Constant,
    input_max: Constant,
    scale_min: Constant,
    scale_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """input * scale + bias along the depth, saturated to the output range.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8 [_, _, _, C]
        scale: uint8 [1, 1, 1, 1/C]
        input_min: float32 scalar
        input_max: float32 scalar
        scale_min: float32 scalar
        scale_max: float32 scalar
        bias: uint8 [1, 1, 1, 1/C]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, scale, input_min, input_max, scale_min, scale_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBatchNorm_8x8p8to8_d32, operands, padding))


def QuantizedBatchNorm_8x8p32to8_d32(
    input: TensorLike,
    scale: TensorLike,
    input_min: Constant,
    input_max: Constant,
    scale_min: Constant,
    scale_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """input * scale + bias along the depth, saturated to the output range.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8 [_, _, _, C]
        scale: uint8 [1, 1, 1, 1/C]
        input_min: float32 scalar
        input_max: float32 scalar
        scale_min: float32 scalar
        scale_max: float32 scalar
        bias: int32 [1, 1, 1, 1/C]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, scale, input_min, input_max, scale_min, scale_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedBatchNorm_8x8p32to8_d32, operands, padding))


def QuantizedInstanceNorm_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance), over height and width, in the results' own range. A
    constant channel gives 0.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNorm_8_d32, operands, padding))


def QuantizedInstanceNorm_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance), over height and width, in the results' own range. A
    constant channel gives 0.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNorm_8_d32_ref, operands, padding))


def QuantizedInstanceNormBG_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    epsilon: Constant,
    gamma: TensorLike,
    gamma_min: Constant,
    gamma_max: Constant,
    beta: TensorLike,
    beta_min: Constant,
    beta_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance + epsilon) * gamma + beta, over height and width, in the
    results' own range.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        epsilon: float32 scalar
        gamma: uint8 [1, 1, 1, C]
        gamma_min: float32 scalar
        gamma_max: float32 scalar
        beta: uint8 [1, 1, 1, C]
        beta_min: float32 scalar
        beta_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, epsilon, gamma, gamma_min, gamma_max, beta, beta_min, beta_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNormBG_8, operands, padding))


def QuantizedInstanceNormBG_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    epsilon: Constant,
    gamma: TensorLike,
    gamma_min: Constant,
    gamma_max: Constant,
    beta: TensorLike,
    beta_min: Constant,
    beta_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance + epsilon) * gamma + beta, over height and width, in the
    results' own range.

    Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        epsilon: float32 scalar
        gamma: uint8 [1, 1, 1, C]
        gamma_min: float32 scalar
        gamma_max: float32 scalar
        beta: uint8 [1, 1, 1, C]
        beta_min: float32 scalar
        beta_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, epsilon, gamma, gamma_min, gamma_max, beta, beta_min, beta_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNormBG_8_ref, operands, padding))


def QuantizedInstanceNormBG_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    epsilon: Constant,
    gamma: TensorLike,
    gamma_min: Constant,
    gamma_max: Constant,
    beta: TensorLike,
    beta_min: Constant,
    beta_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance + epsilon) * gamma + beta, over height and width, in the
    results' own range.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        epsilon: float32 scalar
        gamma: uint8 [1, 1, 1, C]
        gamma_min: float32 scalar
        gamma_max: float32 scalar
        beta: uint8 [1, 1, 1, C]
        beta_min: float32 scalar
        beta_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, epsilon, gamma, gamma_min, gamma_max, beta, beta_min, beta_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNormBG_8_d32, operands, padding))


def QuantizedInstanceNormBG_8_d32_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    epsilon: Constant,
    gamma: TensorLike,
    gamma_min: Constant,
    gamma_max: Constant,
    beta: TensorLike,
    beta_min: Constant,
    beta_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """(input - mean) / sqrt(variance + epsilon) * gamma + beta, over height and width, in the
    results' own range.

    Takes and gives ordinary arrays. Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, C]
        input_min: float32 scalar
        input_max: float32 scalar
        epsilon: float32 scalar
        gamma: uint8 [1, 1, 1, C]
        gamma_min: float32 scalar
        gamma_max: float32 scalar
        beta: uint8 [1, 1, 1, C]
        beta_min: float32 scalar
        beta_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, epsilon, gamma, gamma_min, gamma_max, beta, beta_min, beta_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedInstanceNormBG_8_d32_ref, operands, padding))


def SuperFC_8x8p32to8(
    input: TensorLike,
    weights: TensorLike,
    input_min: Constant,
    input_max: Constant,
    weights_min: Constant,
    weights_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """A fully connected layer with a bias, saturated to the output range. The input is read as
    rows as long as the weights' first three sizes together.

    Operands:
        input: uint8
        weights: uint8 [_, _, _, K]
        input_min: float32 scalar
        input_max: float32 scalar
        weights_min: float32 scalar
        weights_max: float32 scalar
        bias: int32 [1, 1, 1, K]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, weights, input_min, input_max, weights_min, weights_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.SuperFC_8x8p32to8, operands, padding))


def SuperFC_8x8p32to8_ref(
    input: TensorLike,
    weights: TensorLike,
    input_min: Constant,
    input_max: Constant,
    weights_min: Constant,
    weights_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """A fully connected layer with a bias, saturated to the output range. The input is read as
    rows as long as the weights' first three sizes together.

    Runs on the plain kernels.

    Operands:
        input: uint8
        weights: uint8 [_, _, _, K]
        input_min: float32 scalar
        input_max: float32 scalar
        weights_min: float32 scalar
        weights_max: float32 scalar
        bias: int32 [1, 1, 1, K]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, weights, input_min, input_max, weights_min, weights_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.SuperFC_8x8p32to8_ref, operands, padding))


def SuperFC_8x8p32to8_d32(
    input: TensorLike,
    weights: TensorLike,
    input_min: Constant,
    input_max: Constant,
    weights_min: Constant,
    weights_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """A fully connected layer with a bias, saturated to the output range. The input is read as
    rows as long as the weights' first three sizes together.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        weights: uint8 [_, _, _, K]
        input_min: float32 scalar
        input_max: float32 scalar
        weights_min: float32 scalar
        weights_max: float32 scalar
        bias: int32 [1, 1, 1, K]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, weights, input_min, input_max, weights_min, weights_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.SuperFC_8x8p32to8_d32, operands, padding))


def ChannelShuffle_f(
    groups: Constant,
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """Joins the inputs along the depth, interleaves its groups, and cuts it into as many parts as
    there are outputs.

    Operands:
        groups: int32 scalar
        inputs...: float32 [B, H, W, D]

    Outputs:
        outputs...: float32
    """
    operands: list[object] = [groups, inputs]
    return cast("list[Array]", call(Op.ChannelShuffle_f, operands, padding, outputs))


def ChannelShuffle_int32(
    groups: Constant,
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As ChannelShuffle_f.

    Operands:
        groups: int32 scalar
        inputs...: int32 [B, H, W, D]

    Outputs:
        outputs...: int32
    """
    operands: list[object] = [groups, inputs]
    return cast("list[Array]", call(Op.ChannelShuffle_int32, operands, padding, outputs))


def QuantizedChannelShuffle_8(
    groups: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As ChannelShuffle_f, followed by a range that covers the inputs'.

    Operands:
        groups: int32 scalar
        inputs...: uint8 [B, H, W, D]
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        outputs...: uint8
        outputs_min: float32 scalar
        outputs_max: float32 scalar
    """
    operands: list[object] = [groups, inputs, inputs_min, inputs_max]
    return cast("list[Array]", call(Op.QuantizedChannelShuffle_8, operands, padding, outputs))


def QuantizedChannelShuffle_8_ref(
    groups: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As ChannelShuffle_f, followed by a range that covers the inputs'.

    Runs on the plain kernels.

    Operands:
        groups: int32 scalar
        inputs...: uint8 [B, H, W, D]
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        outputs...: uint8
        outputs_min: float32 scalar
        outputs_max: float32 scalar
    """
    operands: list[object] = [groups, inputs, inputs_min, inputs_max]
    return cast("list[Array]", call(Op.QuantizedChannelShuffle_8_ref, operands, padding, outputs))


def QuantizedChannelShuffle_8_d32(
    groups: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As ChannelShuffle_f, followed by a range that covers the inputs'.

    Takes and gives ordinary arrays.

    Operands:
        groups: int32 scalar
        inputs...: uint8 [B, H, W, D]
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        outputs...: uint8
        outputs_min: float32 scalar
        outputs_max: float32 scalar
    """
    operands: list[object] = [groups, inputs, inputs_min, inputs_max]
    return cast("list[Array]", call(Op.QuantizedChannelShuffle_8_d32, operands, padding, outputs))


def QuantizedSplit_8_d32(
    axis: Constant,
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
    outputs: int | None = None,
) -> list[Array]:
    """As Split_f, followed by the input's range.

    Takes and gives ordinary arrays.

    Operands:
        axis: int32 scalar
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        outputs...: uint8
        outputs_min: float32 scalar
        outputs_max: float32 scalar
    """
    operands: list[object] = [axis, input, input_min, input_max]
    return cast("list[Array]", call(Op.QuantizedSplit_8_d32, operands, padding, outputs))


def QuantizedCrop_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    offsets: Constant,
    input_strides: Constant,
    output_strides: Constant,
    output_shape: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The block of output_shape from offsets. The strides are those of the dense tensors, in
    elements.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        offsets: int32 [1, 1, 1, 4]
        input_strides: int32 [1, 1, 1, 1/2/3/4]
        output_strides: int32 [1, 1, 1, 1/2/3/4]
        output_shape: only its shape

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, offsets, input_strides, output_strides, output_shape]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedCrop_8, operands, padding))


def ResizeUnitSquare_f(
    input: TensorLike,
    scale_width: Constant,
    scale_height: Constant,
    fill: Constant,
    keep_aspect: Constant,
    output_shape: TensorLike,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """Scales an image bilinearly to output_shape, or with keep_aspect centres it there amid fill.

    Operands:
        input: float32
        scale_width: float32 scalar
        scale_height: float32 scalar
        fill: float32 scalar
        keep_aspect: int32 scalar
        output_shape: only its shape

    Outputs:
        output: float32
    """
    operands: list[object] = [input, scale_width, scale_height, fill, keep_aspect, output_shape]
    return cast("Array", call(Op.ResizeUnitSquare_f, operands, padding))


def ResizeUnitSquare_8(
    input: TensorLike,
    scale_width: Constant,
    scale_height: Constant,
    fill: Constant,
    keep_aspect: Constant,
    output_shape: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As ResizeUnitSquare_f, in the input's range. fill is a code.

    Operands:
        input: uint8
        scale_width: float32 scalar
        scale_height: float32 scalar
        fill: float32 scalar
        keep_aspect: int32 scalar
        output_shape: only its shape
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, scale_width, scale_height, fill, keep_aspect, output_shape, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.ResizeUnitSquare_8, operands, padding))


def ResizeUnitSquare_8_ref(
    input: TensorLike,
    scale_width: Constant,
    scale_height: Constant,
    fill: Constant,
    keep_aspect: Constant,
    output_shape: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As ResizeUnitSquare_f, in the input's range. fill is a code.

    Runs on the plain kernels.

    Operands:
        input: uint8
        scale_width: float32 scalar
        scale_height: float32 scalar
        fill: float32 scalar
        keep_aspect: int32 scalar
        output_shape: only its shape
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, scale_width, scale_height, fill, keep_aspect, output_shape, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.ResizeUnitSquare_8_ref, operands, padding))


def Nv21ToRgb_8(
    input: TensorLike,
    reverse: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """NV21 frames as RGB, or with reverse as BGR, in the range 0 to 255. The input has the frames'
    batch, height and width, and starts with their bytes.

    Operands:
        input: uint8
        reverse: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, reverse]
    return cast("tuple[Array, Array, Array]", call(Op.Nv21ToRgb_8, operands, padding))


def Nv21ToRgb_8_ref(
    input: TensorLike,
    reverse: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """NV21 frames as RGB, or with reverse as BGR, in the range 0 to 255. The input has the frames'
    batch, height and width, and starts with their bytes.

    Runs on the plain kernels.

    Operands:
        input: uint8
        reverse: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, reverse]
    return cast("tuple[Array, Array, Array]", call(Op.Nv21ToRgb_8_ref, operands, padding))


def RgbaToRgb_8(
    input: TensorLike,
    reverse: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Drops the last of four channels, and with reverse turns the rest around.

    Operands:
        input: uint8 [_, _, _, 4]
        reverse: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, reverse, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.RgbaToRgb_8, operands, padding))


def RgbaToRgb_8_ref(
    input: TensorLike,
    reverse: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Drops the last of four channels, and with reverse turns the rest around.

    Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, 4]
        reverse: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, reverse, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.RgbaToRgb_8_ref, operands, padding))


def Argb32ToRgb_8(
    input: TensorLike,
    reverse: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Drops the first of four channels, and with reverse turns the rest around.

    Operands:
        input: uint8 [_, _, _, 4]
        reverse: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, reverse, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.Argb32ToRgb_8, operands, padding))


def Argb32ToRgb_8_ref(
    input: TensorLike,
    reverse: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Drops the first of four channels, and with reverse turns the rest around.

    Runs on the plain kernels.

    Operands:
        input: uint8 [_, _, _, 4]
        reverse: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, reverse, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.Argb32ToRgb_8_ref, operands, padding))


def Permute_f(
    input: TensorLike,
    perms: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Transpose_f.

    Operands:
        input: float32
        perms: int32 [1, 1, 1, 1/2/3/4]

    Outputs:
        output: float32
    """
    operands: list[object] = [input, perms]
    return cast("Array", call(Op.Permute_f, operands, padding))


def QuantizedPermute_8(
    input: TensorLike,
    perms: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Transpose_f, in the input's range.

    Operands:
        input: uint8
        perms: int32 [1, 1, 1, 1/2/3/4]
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, perms, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPermute_8, operands, padding))


def QuantizedRoiPool_8(
    input: TensorLike,
    rois: Constant,
    grid: TensorLike | tuple[int, int],
    spatial_scale: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The largest value in each cell of a grid over one region, (batch, x1, y1, x2, y2). An empty
    cell gives 0.

    Operands:
        input: uint8 [1, _, _, _]
        rois: float32 [1, 1, 1, 5]
        grid: only its shape [1, _, _, 1]
        spatial_scale: float32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, rois, grid, spatial_scale, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedRoiPool_8, operands, padding))


def QuantizedRoiPool_8_ref(
    input: TensorLike,
    rois: Constant,
    grid: TensorLike | tuple[int, int],
    spatial_scale: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The largest value in each cell of a grid over one region, (batch, x1, y1, x2, y2). An empty
    cell gives 0.

    Runs on the plain kernels.

    Operands:
        input: uint8 [1, _, _, _]
        rois: float32 [1, 1, 1, 5]
        grid: only its shape [1, _, _, 1]
        spatial_scale: float32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, rois, grid, spatial_scale, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedRoiPool_8_ref, operands, padding))


def Proposal_f(
    scores: Constant,
    deltas: Constant,
    image_info: Constant,
    anchors: Constant,
    stride: Constant,
    max_rois: Constant,
    max_proposals: Constant,
    threshold: Constant,
    min_size: Constant,
    correct_coordinates: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Faster R-CNN's proposals. Moves the anchors by deltas, drops small boxes, and suppresses
    overlaps among the best. image_info is height, width and scale in percent. Unused rows hold
    -1.

    Operands:
        scores: float32 [1, H, W, _]
        deltas: float32 [1, H, W, _]
        image_info: float32 [1, 1, 1, 3]
        anchors: float32 [1, 1, _, 4]
        stride: float32 scalar
        max_rois: int32 scalar
        max_proposals: int32 scalar
        threshold: float32 scalar
        min_size: float32 scalar
        correct_coordinates?: int32 scalar

    Outputs:
        rois: float32
        scores: float32
        count?: float32 scalar
    """
    operands: list[object] = [scores, deltas, image_info, anchors, stride, max_rois, max_proposals, threshold, min_size, correct_coordinates]
    return cast("tuple[Array, Array, Array]", call(Op.Proposal_f, operands, padding))


def RoiAlign_f(
    input: TensorLike,
    rois: Constant,
    grid: TensorLike | tuple[int, int],
    spatial_scale: Constant,
    samples: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array]:
    """The mean of bilinear samples in each cell of a grid over each region. With samples below 1,
    there is one for each pixel. Also gives the result's shape.

    Operands:
        input: float32 [1, _, _, _]
        rois: float32 [1, 1, _, 5]
        grid: only its shape [1, _, _, 1]
        spatial_scale: float32 scalar
        samples: int32 scalar

    Outputs:
        output: float32
        shape: float32
    """
    operands: list[object] = [input, rois, grid, spatial_scale, samples]
    return cast("tuple[Array, Array]", call(Op.RoiAlign_f, operands, padding))


def QuantizedRoiAlign_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    rois: Constant,
    grid: TensorLike | tuple[int, int],
    spatial_scale: Constant,
    samples: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array, Array]:
    """As RoiAlign_f, in the input's range. From the first empty region on, it gives 0.

    Operands:
        input: uint8 [1, _, _, _]
        input_min: float32 scalar
        input_max: float32 scalar
        rois: float32 [1, 1, _, 5]
        grid: only its shape [1, _, _, 1]
        spatial_scale: float32 scalar
        samples: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
        shape: float32
    """
    operands: list[object] = [input, input_min, input_max, rois, grid, spatial_scale, samples]
    return cast("tuple[Array, Array, Array, Array]", call(Op.QuantizedRoiAlign_8, operands, padding))


def QuantizedRoiAlign_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    rois: Constant,
    grid: TensorLike | tuple[int, int],
    spatial_scale: Constant,
    samples: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array, Array]:
    """As RoiAlign_f, in the input's range. From the first empty region on, it gives 0.

    Runs on the plain kernels.

    Operands:
        input: uint8 [1, _, _, _]
        input_min: float32 scalar
        input_max: float32 scalar
        rois: float32 [1, 1, _, 5]
        grid: only its shape [1, _, _, 1]
        spatial_scale: float32 scalar
        samples: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
        shape: float32
    """
    operands: list[object] = [input, input_min, input_max, rois, grid, spatial_scale, samples]
    return cast("tuple[Array, Array, Array, Array]", call(Op.QuantizedRoiAlign_8_ref, operands, padding))


def Implode_8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    gap: Constant,
    grid: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array, Array]:
    """Lays a batch out as one image, on a grid. The height and width of gap part the images, and
    its first value fills. Also gives the input's shape.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        gap: float32
        grid: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
        shape: float32
    """
    operands: list[object] = [input, input_min, input_max, gap, grid]
    return cast("tuple[Array, Array, Array, Array]", call(Op.Implode_8, operands, padding))


def Implode_8_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    gap: Constant,
    grid: TensorLike | tuple[int, int],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array, Array]:
    """Lays a batch out as one image, on a grid. The height and width of gap part the images, and
    its first value fills. Also gives the input's shape.

    Runs on the plain kernels.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        gap: float32
        grid: only its shape [1, _, _, 1]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
        shape: float32
    """
    operands: list[object] = [input, input_min, input_max, gap, grid]
    return cast("tuple[Array, Array, Array, Array]", call(Op.Implode_8_ref, operands, padding))


def QuantizedConcat_8_nond32(
    axis: Constant,
    inputs: Sequence[TensorLike],
    inputs_min: Sequence[Constant],
    inputs_max: Sequence[Constant],
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Concat_f, in the range that covers the inputs'.

    Operands:
        axis: int32 scalar
        inputs...: uint8
        inputs_min...: float32 scalar
        inputs_max...: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [axis, inputs, inputs_min, inputs_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedConcat_8_nond32, operands, padding))


def Close_16tof(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    reference: TensorLike,
    excess: Constant = 2.5,
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Raises CheckError if an error is more than excess steps beyond that of ideal rounding.

    Operands:
        input: int16
        input_min: float32 scalar
        input_max: float32 scalar
        reference: float32
        excess?: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, reference, excess]
    call(Op.Close_16tof, operands, padding)


def QuantizedLstmInput_16x16to16(
    config: Constant,
    gates: TensorLike,
    cell: TensorLike,
    gates_min: Constant,
    cell_min: Constant,
    gates_max: Constant,
    cell_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """tanh(a) * sigmoid(b) + sigmoid(c) * cell, in the cell's range. config is [depth, 0, 0, a, 0,
    b, 0, c], with where each starts in the depth of gates.

    Operands:
        config: int32 [1, 1, 1, 8]
        gates: int16 [B, H, W, _]
        cell: int16 [B, H, W, _]
        gates_min: float32 scalar
        cell_min: float32 scalar
        gates_max: float32 scalar
        cell_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [config, gates, cell, gates_min, cell_min, gates_max, cell_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedLstmInput_16x16to16, operands, padding))


def QuantizedLstmOutput_16x16to8(
    config: Constant,
    gates: TensorLike,
    cell: TensorLike,
    gates_min: Constant,
    gates_max: Constant,
    cell_min: Constant,
    cell_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """sigmoid(a) * tanh(cell), in the range -1 to 127/128. config is [depth, 0, a], with where a
    starts in the depth of gates.

    Operands:
        config: int32 [1, 1, 1, 3]
        gates: int16 [B, H, W, _]
        cell: int16 [B, H, W, _]
        gates_min: float32 scalar
        gates_max: float32 scalar
        cell_min: float32 scalar
        cell_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [config, gates, cell, gates_min, gates_max, cell_min, cell_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedLstmOutput_16x16to8, operands, padding))


def Quantize_16(
    input: TensorLike,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """Floats as codes of the symmetric range that covers the given one.

    Operands:
        input: float32
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Quantize_16, operands, padding))


def Dequantize_16(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """The real values of codes.

    Operands:
        input: int16
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("Array", call(Op.Dequantize_16, operands, padding))


def Convert_8_16(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The same real values as int16, without loss.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.Convert_8_16, operands, padding))


def QuantizedTanh_16(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Tanh_f, in the range -1 to 1.

    Operands:
        input: int16
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedTanh_16, operands, padding))


def QuantizedSigmoid_16(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Sigmoid_f, in the range -1 to 1.

    Operands:
        input: int16
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedSigmoid_16, operands, padding))


def QuantizeDownAndShrinkRange_32to16(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of the values' own symmetric range, with a step no finer than the input's.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizeDownAndShrinkRange_32to16, operands, padding))


def QuantizeDownAndShrinkRange_32to16_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of the values' own symmetric range, with a step no finer than the input's.

    Runs on the plain kernels.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizeDownAndShrinkRange_32to16_ref, operands, padding))


def Requantize_32to16(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of the symmetric range that covers the given one.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Requantize_32to16, operands, padding))


def Requantize_32to16_ref(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """The nearest codes of the symmetric range that covers the given one.

    Runs on the plain kernels.

    Operands:
        input: int32
        input_min: float32 scalar
        input_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.Requantize_32to16_ref, operands, padding))


def QuantizedMatMul_8x8p32to16(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a times the matrix b, plus a bias, in a symmetric range as wide as the given one.

    Operands:
        a: uint8 [_, _, _, C]
        b: uint8 [1, 1, C, K]
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        bias: int32 [1, 1, 1, K]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMatMul_8x8p32to16, operands, padding))


def QuantizedMatMul_8x8p32to16_ref(
    a: TensorLike,
    b: TensorLike,
    a_min: Constant,
    a_max: Constant,
    b_min: Constant,
    b_max: Constant,
    bias: TensorLike,
    bias_min: Constant,
    bias_max: Constant,
    output_min: Constant,
    output_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """a times the matrix b, plus a bias, in a symmetric range as wide as the given one.

    Runs on the plain kernels.

    Operands:
        a: uint8 [_, _, _, C]
        b: uint8 [1, 1, C, K]
        a_min: float32 scalar
        a_max: float32 scalar
        b_min: float32 scalar
        b_max: float32 scalar
        bias: int32 [1, 1, 1, K]
        bias_min: float32 scalar
        bias_max: float32 scalar
        output_min: float32 scalar
        output_max: float32 scalar

    Outputs:
        output: int16
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [a, b, a_min, a_max, b_min, b_max, bias, bias_min, bias_max, output_min, output_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedMatMul_8x8p32to16_ref, operands, padding))


def QuantizedStridedSlice_8(
    input: TensorLike,
    begin: Constant,
    end: Constant,
    step: Constant,
    begin_mask: Constant,
    end_mask: Constant,
    shrink_mask: Constant,
    input_min: Constant,
    input_max: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As StridedSlice_f, in the input's range.

    Operands:
        input: uint8
        begin: int32 [1, 1, 1, 1/2/3/4]
        end: int32 [1, 1, 1, 1/2/3/4]
        step: int32 [1, 1, 1, 1/2/3/4]
        begin_mask: int32 scalar
        end_mask: int32 scalar
        shrink_mask: int32 scalar
        input_min: float32 scalar
        input_max: float32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, begin, end, step, begin_mask, end_mask, shrink_mask, input_min, input_max]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedStridedSlice_8, operands, padding))


def Bbox_Transform_f(
    rois: Constant,
    deltas: Constant,
    image_info: Constant,
    weights: Constant,
    apply_scale: Constant,
    correct_coordinates: Constant,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array]:
    """Moves each region by each class's deltas, divided by weights, and clips it to the image.
    image_info is height, width and scale.

    Operands:
        rois: float32 [1, 1, N, 4/5]
        deltas: float32 [1, 1, N, _]
        image_info: float32 [1, 1, 1, 3]
        weights: float32 [1, 1, 1, 4]
        apply_scale: int32 scalar
        correct_coordinates: int32 scalar

    Outputs:
        boxes: float32
        count?: float32 scalar
    """
    operands: list[object] = [rois, deltas, image_info, weights, apply_scale, correct_coordinates]
    return cast("tuple[Array, Array]", call(Op.Bbox_Transform_f, operands, padding))


def Softmax_uint8(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    beta: Constant = 1.0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> Array:
    """As Softmax_f, from codes to floats.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        beta?: float32 scalar

    Outputs:
        output: float32
    """
    operands: list[object] = [input, input_min, input_max, beta]
    return cast("Array", call(Op.Softmax_uint8, operands, padding))


def QuantizedFakeConcat_8_d32(
    *,
    padding: Padding | int | str = Padding.NA,
) -> None:
    """Makes other nodes write into one d32 buffer.

    Raises UnsupportedError: it only arranges the DSP's memory; QuantizedConcat_8 joins values.
    """
    operands: list[object] = []
    call(Op.QuantizedFakeConcat_8_d32, operands, padding)


def DepthToSpace_8_d32(
    input: TensorLike,
    block: Constant,
    input_min: Constant,
    input_max: Constant,
    crops: Constant | None = None,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As DepthToSpace_f, in the input's range.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        block: int32 [1, 1, 1, 1/2]
        input_min: float32 scalar
        input_max: float32 scalar
        crops?: int32 [1, 1, 1, 4]

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, block, input_min, input_max, crops]
    return cast("tuple[Array, Array, Array]", call(Op.DepthToSpace_8_d32, operands, padding))


def OemNode(
    inputs: Sequence[TensorLike],
    *,
    padding: Padding | int | str = Padding.NA,
) -> list[Array]:
    """Calls the function given to register_oem.

    Operands:
        inputs...: any type

    Outputs:
        outputs...: any type
    """
    operands: list[object] = [inputs]
    return cast("list[Array]", call(Op.OemNode, operands, padding))


def QuantizedPad_8_d32(
    input: TensorLike,
    input_min: Constant,
    input_max: Constant,
    pads: Constant,
    value: Constant = 0.0,
    strict: Constant = 0,
    *,
    padding: Padding | int | str = Padding.NA,
) -> tuple[Array, Array, Array]:
    """As Pad_f, with a real value in the input's range. Unless strict is set, it may be infinite
    or two steps outside.

    Takes and gives ordinary arrays.

    Operands:
        input: uint8
        input_min: float32 scalar
        input_max: float32 scalar
        pads: int32 [1, 1, 1/2/3/4, 2]
        value?: float32 scalar
        strict?: int32 scalar

    Outputs:
        output: uint8
        output_min: float32 scalar
        output_max: float32 scalar
    """
    operands: list[object] = [input, input_min, input_max, pads, value, strict]
    return cast("tuple[Array, Array, Array]", call(Op.QuantizedPad_8_d32, operands, padding))
