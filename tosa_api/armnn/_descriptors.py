"""Arm NN's descriptors, with its field names and defaults. Enum fields also take a name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from tosa_api.armnn import _enums
from tosa_api.armnn._enums import (
    ActivationFunction,
    BinaryOperation,
    DataLayout,
    NormalizationAlgorithmChannel,
    NormalizationAlgorithmMethod,
    OutputShapeRounding,
    PaddingMethod,
    PaddingMode,
    PoolingAlgorithm,
    ReduceOperation,
    ResizeMethod,
    UnaryOperation,
)
from tosa_api.armnn._types import member
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import integer, is_sequence, real


@dataclass(frozen=True, kw_only=True)
class Descriptor:
    """The parameters of a layer."""

    def __post_init__(self) -> None:
        for field in fields(self):
            name = f"{type(self).__name__}.{field.name}"
            vars(self)[field.name] = _checked(getattr(self, field.name), str(field.type), name)


def _checked(value: Any, annotation: str, name: str) -> Any:
    """The value as an immutable one of the annotated type."""
    if annotation.startswith("Sequence["):
        if not is_sequence(value):
            raise ValidationError(f"{name} must be a sequence, got {value!r}")
        return tuple(_checked(item, annotation[len("Sequence[") : -1], name) for item in value)
    if annotation == "int":
        return integer(value, name)
    if annotation == "float":
        return real(value, name, finite=False)
    if annotation == "bool":
        if is_sequence(value) or value not in (False, True):
            raise ValidationError(f"{name} must be True or False, got {value!r}")
        return bool(value)
    return member(getattr(_enums, annotation.removesuffix(" | str")), value, name)


@dataclass(frozen=True, kw_only=True)
class _Padded(Descriptor):
    m_PadLeft: int = 0
    m_PadRight: int = 0
    m_PadTop: int = 0
    m_PadBottom: int = 0


@dataclass(frozen=True, kw_only=True)
class _Convolution(_Padded):
    m_StrideX: int = 1
    m_StrideY: int = 1
    m_BiasEnabled: bool = False
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class _Dilated(_Convolution):
    m_DilationX: int = 1
    m_DilationY: int = 1


@dataclass(frozen=True, kw_only=True)
class Convolution2dDescriptor(_Dilated):
    """The weights are [O, H, W, I] for NHWC, and [O, I, H, W] for NCHW."""


@dataclass(frozen=True, kw_only=True)
class DepthwiseConvolution2dDescriptor(_Dilated):
    """The weights are [1, H, W, I * M] in either layout."""


@dataclass(frozen=True, kw_only=True)
class Convolution3dDescriptor(_Dilated):
    """The weights are [D, H, W, I, O] in either layout."""

    m_PadFront: int = 0
    m_PadBack: int = 0
    m_StrideZ: int = 1
    m_DilationZ: int = 1
    m_DataLayout: DataLayout | str = DataLayout.NDHWC


@dataclass(frozen=True, kw_only=True)
class TransposeConvolution2dDescriptor(_Convolution):
    """The weights are as Convolution2d's. The padding is trimmed from the output."""

    m_OutputShapeEnabled: bool = False
    m_OutputShape: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class FullyConnectedDescriptor(Descriptor):
    """The weights are [I, O], or [O, I] with m_TransposeWeightMatrix.

    Whatever m_ConstantWeights says, the weights and the bias may be constants or any other tensors.
    """

    m_BiasEnabled: bool = False
    m_TransposeWeightMatrix: bool = False
    m_ConstantWeights: bool = True


@dataclass(frozen=True, kw_only=True)
class BatchMatMulDescriptor(Descriptor):
    """The matrices are the last two axes, or H and W of NHWC and NDHWC. Adjoints are refused."""

    m_TransposeX: bool = False
    m_TransposeY: bool = False
    m_AdjointX: bool = False
    m_AdjointY: bool = False
    m_DataLayoutX: DataLayout | str = DataLayout.NCHW
    m_DataLayoutY: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class Pooling2dDescriptor(_Padded):
    """With both strides 0, the pool covers the whole image."""

    m_PoolType: PoolingAlgorithm | str = PoolingAlgorithm.Max
    m_PoolWidth: int = 0
    m_PoolHeight: int = 0
    m_StrideX: int = 0
    m_StrideY: int = 0
    m_OutputShapeRounding: OutputShapeRounding | str = OutputShapeRounding.Floor
    m_PaddingMethod: PaddingMethod | str = PaddingMethod.Exclude
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class ResizeDescriptor(Descriptor):
    """The output's size, and where it samples the input."""

    m_TargetWidth: int = 0
    m_TargetHeight: int = 0
    m_Method: ResizeMethod | str = ResizeMethod.NearestNeighbor
    m_DataLayout: DataLayout | str = DataLayout.NCHW
    m_AlignCorners: bool = False
    m_HalfPixelCenters: bool = False


@dataclass(frozen=True, kw_only=True)
class ActivationDescriptor(Descriptor):
    """BoundedReLu clamps from m_B to m_A; LeakyReLu's slope is m_A; TanH is m_A * tanh(m_B * x).

    Linear is m_A * x + m_B, and below 0 Elu is m_A * (exp(x) - 1).
    """

    m_Function: ActivationFunction | str = ActivationFunction.Sigmoid
    m_A: float = 0.0
    m_B: float = 0.0


@dataclass(frozen=True, kw_only=True)
class ElementwiseBinaryDescriptor(Descriptor):
    """The operands broadcast. Div and Power are refused."""

    m_Operation: BinaryOperation | str = BinaryOperation.Add


@dataclass(frozen=True, kw_only=True)
class ElementwiseUnaryDescriptor(Descriptor):
    """A quantised input is looked up in a table."""

    m_Operation: UnaryOperation | str = UnaryOperation.Abs


@dataclass(frozen=True, kw_only=True)
class SoftmaxDescriptor(Descriptor):
    """For Softmax and LogSoftmax."""

    m_Beta: float = 1.0
    m_Axis: int = -1


@dataclass(frozen=True, kw_only=True)
class BatchNormalizationDescriptor(Descriptor):
    """The inputs are the data, then constant mean, variance, beta and gamma."""

    m_Eps: float = 1e-4
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class InstanceNormalizationDescriptor(Descriptor):
    """Each channel of each image is normalised by its own moments."""

    m_Gamma: float = 1.0
    m_Beta: float = 0.0
    m_Eps: float = 1e-12
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class NormalizationDescriptor(Descriptor):
    """x / (m_K + m_Alpha * sum(x ** 2)) ** m_Beta, over m_NormSize // 2 neighbours each way."""

    m_NormChannelType: NormalizationAlgorithmChannel | str = NormalizationAlgorithmChannel.Across
    m_NormSize: int = 0
    m_Alpha: float = 0.0
    m_Beta: float = 0.0
    m_K: float = 0.0
    m_DataLayout: DataLayout | str = DataLayout.NCHW
    m_NormMethodType: NormalizationAlgorithmMethod | str = (
        NormalizationAlgorithmMethod.LocalBrightness
    )


@dataclass(frozen=True, kw_only=True)
class MeanDescriptor(Descriptor):
    """No axes means all of them."""

    m_Axis: Sequence[int] = ()
    m_KeepDims: bool = False


@dataclass(frozen=True, kw_only=True)
class ReduceDescriptor(Descriptor):
    """No axes means all of them."""

    m_vAxis: Sequence[int] = ()
    m_KeepDims: bool = False
    m_ReduceOperation: ReduceOperation | str = ReduceOperation.Sum


@dataclass(frozen=True, kw_only=True)
class ReshapeDescriptor(Descriptor):
    """The output's shape."""

    m_TargetShape: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class TransposeDescriptor(Descriptor):
    """Axis i of the output is axis m_DimMappings[i] of the input."""

    m_DimMappings: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class PermuteDescriptor(Descriptor):
    """Axis i of the input becomes axis m_DimMappings[i] of the output."""

    m_DimMappings: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class PadDescriptor(Descriptor):
    """m_PadList is (before, after) for each axis. m_PadValue is a real value, not a code."""

    m_PadList: Sequence[Sequence[int]] = ()
    m_PadValue: float = 0.0
    m_PaddingMode: PaddingMode | str = PaddingMode.Constant


@dataclass(frozen=True, kw_only=True)
class SliceDescriptor(Descriptor):
    """The block to take."""

    m_Begin: Sequence[int] = ()
    m_Size: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class StridedSliceDescriptor(Descriptor):
    """A slice with a begin, an end and a stride in each entry. Bit i of a mask is for entry i.

    m_BeginMask and m_EndMask ignore that begin or end, and go to the edge. m_ShrinkAxisMask takes
    one element and drops the axis. m_EllipsisMask and m_NewAxisMask make the entry NumPy's `...`
    and `None`. The entries follow the axes as they are stored, in any m_DataLayout.
    """

    m_Begin: Sequence[int] = ()
    m_End: Sequence[int] = ()
    m_Stride: Sequence[int] = ()
    m_BeginMask: int = 0
    m_EndMask: int = 0
    m_ShrinkAxisMask: int = 0
    m_EllipsisMask: int = 0
    m_NewAxisMask: int = 0
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class OriginsDescriptor(Descriptor):
    """For Concat. The inputs adjoin along the axis, in their own order or that of the origins."""

    m_ConcatAxis: int = 1
    m_NumViews: int = 0
    m_NumDimensions: int = 0
    m_ViewOrigins: Sequence[Sequence[int]] = ()


@dataclass(frozen=True, kw_only=True)
class ViewsDescriptor(Descriptor):
    """For Splitter: where each output begins, and its shape. Only m_Axis is cut, if it is set."""

    m_ViewOrigins: Sequence[Sequence[int]] = ()
    m_ViewSizes: Sequence[Sequence[int]] = ()
    m_IsAxisSet: bool = False
    m_Axis: int = 0


@dataclass(frozen=True, kw_only=True)
class StackDescriptor(Descriptor):
    """The new axis. The inputs' number and shape are checked if they are stated."""

    m_Axis: int = 0
    m_NumInputs: int = 0
    m_InputShape: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class GatherDescriptor(Descriptor):
    """The inputs are the data, then Signed32 indices along m_Axis."""

    m_Axis: int = 0


@dataclass(frozen=True, kw_only=True)
class SpaceToDepthDescriptor(Descriptor):
    """For SpaceToDepth and DepthToSpace."""

    m_BlockSize: int = 1
    m_DataLayout: DataLayout | str = DataLayout.NHWC


@dataclass(frozen=True, kw_only=True)
class SpaceToBatchNdDescriptor(Descriptor):
    """The block and padding of height and width."""

    m_BlockShape: Sequence[int] = (1, 1)
    m_PadList: Sequence[Sequence[int]] = ((0, 0), (0, 0))
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class BatchToSpaceNdDescriptor(Descriptor):
    """The block and crops of height and width."""

    m_BlockShape: Sequence[int] = (1, 1)
    m_Crops: Sequence[Sequence[int]] = ((0, 0), (0, 0))
    m_DataLayout: DataLayout | str = DataLayout.NCHW


@dataclass(frozen=True, kw_only=True)
class ChannelShuffleDescriptor(Descriptor):
    """How many groups to interleave, along which axis."""

    m_NumGroups: int = 0
    m_Axis: int = 0


BaseDescriptor = Descriptor
ConcatDescriptor = OriginsDescriptor
DepthToSpaceDescriptor = SpaceToDepthDescriptor
LogSoftmaxDescriptor = SoftmaxDescriptor
MergerDescriptor = OriginsDescriptor
SplitterDescriptor = ViewsDescriptor
