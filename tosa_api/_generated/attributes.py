# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa: F401, I001, RUF022
"""One frozen class for each operator's attributes.

Each tells type checkers that its constructor takes more than its fields hold, such as lists.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING
from collections.abc import Sequence
from typing import Literal, SupportsIndex
from typing import overload as _overload

from tosa_api._generated.enums import BlockSize, DType, NanPropagationMode, ResizeMode, RoundingMode
from tosa_api._typing import AnyLength, Array, Constant, DTypeLike, Integers, Number, Region, TensorLike
from tosa_api.core.packed import BlockScaled
from tosa_api._attribute import Attribute
from tosa_api._generated.enums import Op

__all__ = [
    "ArgMaxAttribute",
    "ArgMinAttribute",
    "AvgPool2dAttribute",
    "AvgPool2dAdaptiveAttribute",
    "Conv2dAttribute",
    "Conv3dAttribute",
    "DepthwiseConv2dAttribute",
    "TransposeConv2dAttribute",
    "FullyConnectedAttribute",
    "FFT2dAttribute",
    "RFFT2dAttribute",
    "MatMulAttribute",
    "MatMulTAttribute",
    "MaxPool2dAttribute",
    "MaxPool2dAdaptiveAttribute",
    "ClampAttribute",
    "ErfAttribute",
    "SigmoidAttribute",
    "TanhAttribute",
    "AddAttribute",
    "ArithmeticRightShiftAttribute",
    "BitwiseAndAttribute",
    "BitwiseOrAttribute",
    "BitwiseXorAttribute",
    "IntDivAttribute",
    "LogicalAndAttribute",
    "LogicalLeftShiftAttribute",
    "LogicalRightShiftAttribute",
    "LogicalOrAttribute",
    "LogicalXorAttribute",
    "MaximumAttribute",
    "MinimumAttribute",
    "MulAttribute",
    "PowAttribute",
    "SubAttribute",
    "TableAttribute",
    "SelectAttribute",
    "EqualAttribute",
    "GreaterAttribute",
    "GreaterEqualAttribute",
    "AbsAttribute",
    "BitwiseNotAttribute",
    "CeilAttribute",
    "ClzAttribute",
    "CosAttribute",
    "ExpAttribute",
    "FloorAttribute",
    "LogAttribute",
    "LogicalNotAttribute",
    "NegateAttribute",
    "ReciprocalAttribute",
    "RsqrtAttribute",
    "SinAttribute",
    "ReduceAllAttribute",
    "ReduceAnyAttribute",
    "ReduceMaxAttribute",
    "ReduceMinAttribute",
    "ReduceProductAttribute",
    "ReduceSumAttribute",
    "ConcatAttribute",
    "PadAttribute",
    "ReshapeAttribute",
    "ReverseAttribute",
    "SliceAttribute",
    "TileAttribute",
    "TransposeAttribute",
    "GatherAttribute",
    "RowGatherAttribute",
    "ScatterAttribute",
    "ResizeAttribute",
    "CastAttribute",
    "RescaleAttribute",
    "ConstAttribute",
    "ConstShapeAttribute",
    "IdentityAttribute",
    "CustomAttribute",
    "CondIfAttribute",
    "WhileLoopAttribute",
    "VariableAttribute",
    "VariableWriteAttribute",
    "VariableReadAttribute",
    "DimAttribute",
    "ConcatShapeAttribute",
    "SliceShapeAttribute",
    "AddShapeAttribute",
    "SubShapeAttribute",
    "MulShapeAttribute",
    "DivShapeAttribute",
    "DivCeilShapeAttribute",
    "DivFloorShapeAttribute",
    "ModShapeAttribute",
    "MaxShapeAttribute",
    "MinShapeAttribute",
    "Exp2ShapeAttribute",
    "Log2CeilShapeAttribute",
    "Log2FloorShapeAttribute",
    "AssertEqualShapeAttribute",
    "CastFromBlockScaledAttribute",
    "CastToBlockScaledAttribute",
    "Conv2dBlockScaledAttribute",
    "MatMulTBlockScaledAttribute",
    "ReshapeBlockScaledAttribute",
    "RowGatherBlockScaledAttribute",
    "ReservedAttribute",
]


@dataclass(frozen=True, eq=False)
class ArgMaxAttribute(Attribute):
    """The attributes of ARGMAX."""

    op = Op.ARGMAX
    axis: int
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ArgMinAttribute(Attribute):
    """The attributes of ARGMIN."""

    op = Op.ARGMIN
    axis: int
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class AvgPool2dAttribute(Attribute):
    """The attributes of AVG_POOL2D."""

    op = Op.AVG_POOL2D
    kernel: tuple[int, int]
    stride: tuple[int, int] = (1, 1)
    pad: tuple[int, int, int, int] = (0, 0, 0, 0)
    acc_type: DTypeLike | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            kernel: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex],
            stride: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            pad: tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (0, 0, 0, 0),
            acc_type: DTypeLike | None = None,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class AvgPool2dAdaptiveAttribute(Attribute):
    """The attributes of AVG_POOL2D_ADAPTIVE."""

    op = Op.AVG_POOL2D_ADAPTIVE
    acc_type: DTypeLike | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            acc_type: DTypeLike | None = None,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class Conv2dAttribute(Attribute):
    """The attributes of CONV2D."""

    op = Op.CONV2D
    pad: tuple[int, int, int, int] = (0, 0, 0, 0)
    stride: tuple[int, int] = (1, 1)
    dilation: tuple[int, int] = (1, 1)
    acc_type: DTypeLike | None = None
    local_bound: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            pad: tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (0, 0, 0, 0),
            stride: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            dilation: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            acc_type: DTypeLike | None = None,
            local_bound: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class Conv3dAttribute(Attribute):
    """The attributes of CONV3D."""

    op = Op.CONV3D
    pad: tuple[int, int, int, int, int, int] = (0, 0, 0, 0, 0, 0)
    stride: tuple[int, int, int] = (1, 1, 1)
    dilation: tuple[int, int, int] = (1, 1, 1)
    acc_type: DTypeLike | None = None
    local_bound: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            pad: tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (0, 0, 0, 0, 0, 0),
            stride: tuple[SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1, 1),
            dilation: tuple[SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1, 1),
            acc_type: DTypeLike | None = None,
            local_bound: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class DepthwiseConv2dAttribute(Attribute):
    """The attributes of DEPTHWISE_CONV2D."""

    op = Op.DEPTHWISE_CONV2D
    pad: tuple[int, int, int, int] = (0, 0, 0, 0)
    stride: tuple[int, int] = (1, 1)
    dilation: tuple[int, int] = (1, 1)
    acc_type: DTypeLike | None = None
    local_bound: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            pad: tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (0, 0, 0, 0),
            stride: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            dilation: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            acc_type: DTypeLike | None = None,
            local_bound: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class TransposeConv2dAttribute(Attribute):
    """The attributes of TRANSPOSE_CONV2D."""

    op = Op.TRANSPOSE_CONV2D
    out_pad: tuple[int, int, int, int] = (0, 0, 0, 0)
    stride: tuple[int, int] = (1, 1)
    acc_type: DTypeLike | None = None
    local_bound: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            out_pad: tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (0, 0, 0, 0),
            stride: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            acc_type: DTypeLike | None = None,
            local_bound: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class FullyConnectedAttribute(Attribute):
    """The attributes of FULLY_CONNECTED."""

    op = Op.FULLY_CONNECTED


@dataclass(frozen=True, eq=False)
class FFT2dAttribute(Attribute):
    """The attributes of FFT2D."""

    op = Op.FFT2D
    inverse: bool
    local_bound: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            inverse: bool,
            local_bound: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class RFFT2dAttribute(Attribute):
    """The attributes of RFFT2D."""

    op = Op.RFFT2D
    local_bound: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            local_bound: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class MatMulAttribute(Attribute):
    """The attributes of MATMUL."""

    op = Op.MATMUL


@dataclass(frozen=True, eq=False)
class MatMulTAttribute(Attribute):
    """The attributes of MATMUL_T."""

    op = Op.MATMUL_T


@dataclass(frozen=True, eq=False)
class MaxPool2dAttribute(Attribute):
    """The attributes of MAX_POOL2D."""

    op = Op.MAX_POOL2D
    kernel: tuple[int, int]
    stride: tuple[int, int] = (1, 1)
    pad: tuple[int, int, int, int] = (0, 0, 0, 0)
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            kernel: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex],
            stride: tuple[SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (1, 1),
            pad: tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex] | AnyLength[SupportsIndex] = (0, 0, 0, 0),
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class MaxPool2dAdaptiveAttribute(Attribute):
    """The attributes of MAX_POOL2D_ADAPTIVE."""

    op = Op.MAX_POOL2D_ADAPTIVE
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ClampAttribute(Attribute):
    """The attributes of CLAMP."""

    op = Op.CLAMP
    min_val: Number
    max_val: Number
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            min_val: Number,
            max_val: Number,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ErfAttribute(Attribute):
    """The attributes of ERF."""

    op = Op.ERF


@dataclass(frozen=True, eq=False)
class SigmoidAttribute(Attribute):
    """The attributes of SIGMOID."""

    op = Op.SIGMOID


@dataclass(frozen=True, eq=False)
class TanhAttribute(Attribute):
    """The attributes of TANH."""

    op = Op.TANH


@dataclass(frozen=True, eq=False)
class AddAttribute(Attribute):
    """The attributes of ADD."""

    op = Op.ADD


@dataclass(frozen=True, eq=False)
class ArithmeticRightShiftAttribute(Attribute):
    """The attributes of ARITHMETIC_RIGHT_SHIFT."""

    op = Op.ARITHMETIC_RIGHT_SHIFT
    round: bool = False

    if TYPE_CHECKING:

        def __init__(
            self,
            round: bool = False,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class BitwiseAndAttribute(Attribute):
    """The attributes of BITWISE_AND."""

    op = Op.BITWISE_AND


@dataclass(frozen=True, eq=False)
class BitwiseOrAttribute(Attribute):
    """The attributes of BITWISE_OR."""

    op = Op.BITWISE_OR


@dataclass(frozen=True, eq=False)
class BitwiseXorAttribute(Attribute):
    """The attributes of BITWISE_XOR."""

    op = Op.BITWISE_XOR


@dataclass(frozen=True, eq=False)
class IntDivAttribute(Attribute):
    """The attributes of INTDIV."""

    op = Op.INTDIV


@dataclass(frozen=True, eq=False)
class LogicalAndAttribute(Attribute):
    """The attributes of LOGICAL_AND."""

    op = Op.LOGICAL_AND


@dataclass(frozen=True, eq=False)
class LogicalLeftShiftAttribute(Attribute):
    """The attributes of LOGICAL_LEFT_SHIFT."""

    op = Op.LOGICAL_LEFT_SHIFT


@dataclass(frozen=True, eq=False)
class LogicalRightShiftAttribute(Attribute):
    """The attributes of LOGICAL_RIGHT_SHIFT."""

    op = Op.LOGICAL_RIGHT_SHIFT


@dataclass(frozen=True, eq=False)
class LogicalOrAttribute(Attribute):
    """The attributes of LOGICAL_OR."""

    op = Op.LOGICAL_OR


@dataclass(frozen=True, eq=False)
class LogicalXorAttribute(Attribute):
    """The attributes of LOGICAL_XOR."""

    op = Op.LOGICAL_XOR


@dataclass(frozen=True, eq=False)
class MaximumAttribute(Attribute):
    """The attributes of MAXIMUM."""

    op = Op.MAXIMUM
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class MinimumAttribute(Attribute):
    """The attributes of MINIMUM."""

    op = Op.MINIMUM
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class MulAttribute(Attribute):
    """The attributes of MUL."""

    op = Op.MUL


@dataclass(frozen=True, eq=False)
class PowAttribute(Attribute):
    """The attributes of POW."""

    op = Op.POW


@dataclass(frozen=True, eq=False)
class SubAttribute(Attribute):
    """The attributes of SUB."""

    op = Op.SUB


@dataclass(frozen=True, eq=False)
class TableAttribute(Attribute):
    """The attributes of TABLE."""

    op = Op.TABLE


@dataclass(frozen=True, eq=False)
class SelectAttribute(Attribute):
    """The attributes of SELECT."""

    op = Op.SELECT


@dataclass(frozen=True, eq=False)
class EqualAttribute(Attribute):
    """The attributes of EQUAL."""

    op = Op.EQUAL


@dataclass(frozen=True, eq=False)
class GreaterAttribute(Attribute):
    """The attributes of GREATER."""

    op = Op.GREATER


@dataclass(frozen=True, eq=False)
class GreaterEqualAttribute(Attribute):
    """The attributes of GREATER_EQUAL."""

    op = Op.GREATER_EQUAL


@dataclass(frozen=True, eq=False)
class AbsAttribute(Attribute):
    """The attributes of ABS."""

    op = Op.ABS


@dataclass(frozen=True, eq=False)
class BitwiseNotAttribute(Attribute):
    """The attributes of BITWISE_NOT."""

    op = Op.BITWISE_NOT


@dataclass(frozen=True, eq=False)
class CeilAttribute(Attribute):
    """The attributes of CEIL."""

    op = Op.CEIL


@dataclass(frozen=True, eq=False)
class ClzAttribute(Attribute):
    """The attributes of CLZ."""

    op = Op.CLZ


@dataclass(frozen=True, eq=False)
class CosAttribute(Attribute):
    """The attributes of COS."""

    op = Op.COS


@dataclass(frozen=True, eq=False)
class ExpAttribute(Attribute):
    """The attributes of EXP."""

    op = Op.EXP


@dataclass(frozen=True, eq=False)
class FloorAttribute(Attribute):
    """The attributes of FLOOR."""

    op = Op.FLOOR


@dataclass(frozen=True, eq=False)
class LogAttribute(Attribute):
    """The attributes of LOG."""

    op = Op.LOG


@dataclass(frozen=True, eq=False)
class LogicalNotAttribute(Attribute):
    """The attributes of LOGICAL_NOT."""

    op = Op.LOGICAL_NOT


@dataclass(frozen=True, eq=False)
class NegateAttribute(Attribute):
    """The attributes of NEGATE."""

    op = Op.NEGATE


@dataclass(frozen=True, eq=False)
class ReciprocalAttribute(Attribute):
    """The attributes of RECIPROCAL."""

    op = Op.RECIPROCAL


@dataclass(frozen=True, eq=False)
class RsqrtAttribute(Attribute):
    """The attributes of RSQRT."""

    op = Op.RSQRT


@dataclass(frozen=True, eq=False)
class SinAttribute(Attribute):
    """The attributes of SIN."""

    op = Op.SIN


@dataclass(frozen=True, eq=False)
class ReduceAllAttribute(Attribute):
    """The attributes of REDUCE_ALL."""

    op = Op.REDUCE_ALL
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReduceAnyAttribute(Attribute):
    """The attributes of REDUCE_ANY."""

    op = Op.REDUCE_ANY
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReduceMaxAttribute(Attribute):
    """The attributes of REDUCE_MAX."""

    op = Op.REDUCE_MAX
    axis: int
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReduceMinAttribute(Attribute):
    """The attributes of REDUCE_MIN."""

    op = Op.REDUCE_MIN
    axis: int
    nan_mode: NanPropagationMode = NanPropagationMode.PROPAGATE

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
            nan_mode: NanPropagationMode | Literal["IGNORE", "ignore", "PROPAGATE", "propagate"] = NanPropagationMode.PROPAGATE,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReduceProductAttribute(Attribute):
    """The attributes of REDUCE_PRODUCT."""

    op = Op.REDUCE_PRODUCT
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReduceSumAttribute(Attribute):
    """The attributes of REDUCE_SUM."""

    op = Op.REDUCE_SUM
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ConcatAttribute(Attribute):
    """The attributes of CONCAT."""

    op = Op.CONCAT
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class PadAttribute(Attribute):
    """The attributes of PAD."""

    op = Op.PAD


@dataclass(frozen=True, eq=False)
class ReshapeAttribute(Attribute):
    """The attributes of RESHAPE."""

    op = Op.RESHAPE


@dataclass(frozen=True, eq=False)
class ReverseAttribute(Attribute):
    """The attributes of REVERSE."""

    op = Op.REVERSE
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class SliceAttribute(Attribute):
    """The attributes of SLICE."""

    op = Op.SLICE


@dataclass(frozen=True, eq=False)
class TileAttribute(Attribute):
    """The attributes of TILE."""

    op = Op.TILE


@dataclass(frozen=True, eq=False)
class TransposeAttribute(Attribute):
    """The attributes of TRANSPOSE."""

    op = Op.TRANSPOSE
    perms: tuple[int, ...]

    if TYPE_CHECKING:

        def __init__(
            self,
            perms: Integers,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class GatherAttribute(Attribute):
    """The attributes of GATHER."""

    op = Op.GATHER


@dataclass(frozen=True, eq=False)
class RowGatherAttribute(Attribute):
    """The attributes of ROW_GATHER."""

    op = Op.ROW_GATHER


@dataclass(frozen=True, eq=False)
class ScatterAttribute(Attribute):
    """The attributes of SCATTER."""

    op = Op.SCATTER


@dataclass(frozen=True, eq=False)
class ResizeAttribute(Attribute):
    """The attributes of RESIZE."""

    op = Op.RESIZE
    mode: ResizeMode

    if TYPE_CHECKING:

        def __init__(
            self,
            mode: ResizeMode | Literal["BILINEAR", "bilinear", "NEAREST", "nearest"],
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class CastAttribute(Attribute):
    """The attributes of CAST."""

    op = Op.CAST
    input_unsigned: bool | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            input_unsigned: bool | None = None,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class RescaleAttribute(Attribute):
    """The attributes of RESCALE."""

    op = Op.RESCALE
    scale32: bool | None = None
    rounding_mode: RoundingMode = RoundingMode.SINGLE_ROUND
    per_channel: bool | None = None
    input_unsigned: bool | None = None
    output_unsigned: bool | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            scale32: bool | None = None,
            rounding_mode: RoundingMode | Literal["DOUBLE_ROUND", "double_round", "SINGLE_ROUND", "single_round", "INEXACT_ROUND", "inexact_round"] = RoundingMode.SINGLE_ROUND,
            per_channel: bool | None = None,
            input_unsigned: bool | None = None,
            output_unsigned: bool | None = None,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ConstAttribute(Attribute):
    """The attributes of CONST."""

    op = Op.CONST
    values: TensorLike

    if TYPE_CHECKING:

        def __init__(
            self,
            values: TensorLike,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ConstShapeAttribute(Attribute):
    """The attributes of CONST_SHAPE."""

    op = Op.CONST_SHAPE
    values: tuple[int, ...]

    if TYPE_CHECKING:

        def __init__(
            self,
            values: Integers,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class IdentityAttribute(Attribute):
    """The attributes of IDENTITY."""

    op = Op.IDENTITY


@dataclass(frozen=True, eq=False)
class CustomAttribute(Attribute):
    """The attributes of CUSTOM."""

    op = Op.CUSTOM
    operator_name: str
    domain_name: str
    implementation_attrs: bytes = b''

    if TYPE_CHECKING:

        def __init__(
            self,
            operator_name: str,
            domain_name: str,
            implementation_attrs: bytes = b'',
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class CondIfAttribute(Attribute):
    """The attributes of COND_IF."""

    op = Op.COND_IF
    then_graph: Region
    else_graph: Region

    if TYPE_CHECKING:

        def __init__(
            self,
            then_graph: Region,
            else_graph: Region,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class WhileLoopAttribute(Attribute):
    """The attributes of WHILE_LOOP."""

    op = Op.WHILE_LOOP
    cond_graph: Region
    body_graph: Region

    if TYPE_CHECKING:

        def __init__(
            self,
            cond_graph: Region,
            body_graph: Region,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class VariableAttribute(Attribute):
    """The attributes of VARIABLE."""

    op = Op.VARIABLE
    name: str
    var_shape: tuple[int, ...]
    type: DTypeLike
    initial_value: TensorLike | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            name: str,
            var_shape: Integers,
            type: DTypeLike,
            initial_value: TensorLike | None = None,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class VariableWriteAttribute(Attribute):
    """The attributes of VARIABLE_WRITE."""

    op = Op.VARIABLE_WRITE
    name: str

    if TYPE_CHECKING:

        def __init__(
            self,
            name: str,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class VariableReadAttribute(Attribute):
    """The attributes of VARIABLE_READ."""

    op = Op.VARIABLE_READ
    name: str

    if TYPE_CHECKING:

        def __init__(
            self,
            name: str,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class DimAttribute(Attribute):
    """The attributes of DIM."""

    op = Op.DIM
    axis: int

    if TYPE_CHECKING:

        def __init__(
            self,
            axis: SupportsIndex,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ConcatShapeAttribute(Attribute):
    """The attributes of CONCAT_SHAPE."""

    op = Op.CONCAT_SHAPE


@dataclass(frozen=True, eq=False)
class SliceShapeAttribute(Attribute):
    """The attributes of SLICE_SHAPE."""

    op = Op.SLICE_SHAPE


@dataclass(frozen=True, eq=False)
class AddShapeAttribute(Attribute):
    """The attributes of ADD_SHAPE."""

    op = Op.ADD_SHAPE


@dataclass(frozen=True, eq=False)
class SubShapeAttribute(Attribute):
    """The attributes of SUB_SHAPE."""

    op = Op.SUB_SHAPE


@dataclass(frozen=True, eq=False)
class MulShapeAttribute(Attribute):
    """The attributes of MUL_SHAPE."""

    op = Op.MUL_SHAPE


@dataclass(frozen=True, eq=False)
class DivShapeAttribute(Attribute):
    """The attributes of DIV_SHAPE."""

    op = Op.DIV_SHAPE


@dataclass(frozen=True, eq=False)
class DivCeilShapeAttribute(Attribute):
    """The attributes of DIV_CEIL_SHAPE."""

    op = Op.DIV_CEIL_SHAPE


@dataclass(frozen=True, eq=False)
class DivFloorShapeAttribute(Attribute):
    """The attributes of DIV_FLOOR_SHAPE."""

    op = Op.DIV_FLOOR_SHAPE


@dataclass(frozen=True, eq=False)
class ModShapeAttribute(Attribute):
    """The attributes of MOD_SHAPE."""

    op = Op.MOD_SHAPE


@dataclass(frozen=True, eq=False)
class MaxShapeAttribute(Attribute):
    """The attributes of MAX_SHAPE."""

    op = Op.MAX_SHAPE


@dataclass(frozen=True, eq=False)
class MinShapeAttribute(Attribute):
    """The attributes of MIN_SHAPE."""

    op = Op.MIN_SHAPE


@dataclass(frozen=True, eq=False)
class Exp2ShapeAttribute(Attribute):
    """The attributes of EXP2_SHAPE."""

    op = Op.EXP2_SHAPE


@dataclass(frozen=True, eq=False)
class Log2CeilShapeAttribute(Attribute):
    """The attributes of LOG2_CEIL_SHAPE."""

    op = Op.LOG2_CEIL_SHAPE


@dataclass(frozen=True, eq=False)
class Log2FloorShapeAttribute(Attribute):
    """The attributes of LOG2_FLOOR_SHAPE."""

    op = Op.LOG2_FLOOR_SHAPE


@dataclass(frozen=True, eq=False)
class AssertEqualShapeAttribute(Attribute):
    """The attributes of ASSERT_EQUAL_SHAPE."""

    op = Op.ASSERT_EQUAL_SHAPE
    allow_broadcast: bool

    if TYPE_CHECKING:

        def __init__(
            self,
            allow_broadcast: bool,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class CastFromBlockScaledAttribute(Attribute):
    """The attributes of CAST_FROM_BLOCK_SCALED."""

    op = Op.CAST_FROM_BLOCK_SCALED
    block_size: BlockSize = BlockSize.BLOCK_SIZE_32

    if TYPE_CHECKING:

        def __init__(
            self,
            block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class CastToBlockScaledAttribute(Attribute):
    """The attributes of CAST_TO_BLOCK_SCALED."""

    op = Op.CAST_TO_BLOCK_SCALED
    block_size: BlockSize = BlockSize.BLOCK_SIZE_32

    if TYPE_CHECKING:

        def __init__(
            self,
            block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class Conv2dBlockScaledAttribute(Attribute):
    """The attributes of CONV2D_BLOCK_SCALED."""

    op = Op.CONV2D_BLOCK_SCALED
    block_size: BlockSize = BlockSize.BLOCK_SIZE_32

    if TYPE_CHECKING:

        def __init__(
            self,
            block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class MatMulTBlockScaledAttribute(Attribute):
    """The attributes of MATMUL_T_BLOCK_SCALED."""

    op = Op.MATMUL_T_BLOCK_SCALED
    block_size: BlockSize = BlockSize.BLOCK_SIZE_32

    if TYPE_CHECKING:

        def __init__(
            self,
            block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReshapeBlockScaledAttribute(Attribute):
    """The attributes of RESHAPE_BLOCK_SCALED."""

    op = Op.RESHAPE_BLOCK_SCALED
    block_size: BlockSize = BlockSize.BLOCK_SIZE_32

    if TYPE_CHECKING:

        def __init__(
            self,
            block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class RowGatherBlockScaledAttribute(Attribute):
    """The attributes of ROW_GATHER_BLOCK_SCALED."""

    op = Op.ROW_GATHER_BLOCK_SCALED
    block_size: BlockSize = BlockSize.BLOCK_SIZE_32

    if TYPE_CHECKING:

        def __init__(
            self,
            block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
        ) -> None: ...


@dataclass(frozen=True, eq=False)
class ReservedAttribute(Attribute):
    """The attributes of RESERVED."""

    op = Op.RESERVED


CLASSES: dict[Op, type[Attribute]] = {
    Op.ARGMAX: ArgMaxAttribute,
    Op.ARGMIN: ArgMinAttribute,
    Op.AVG_POOL2D: AvgPool2dAttribute,
    Op.AVG_POOL2D_ADAPTIVE: AvgPool2dAdaptiveAttribute,
    Op.CONV2D: Conv2dAttribute,
    Op.CONV3D: Conv3dAttribute,
    Op.DEPTHWISE_CONV2D: DepthwiseConv2dAttribute,
    Op.TRANSPOSE_CONV2D: TransposeConv2dAttribute,
    Op.FULLY_CONNECTED: FullyConnectedAttribute,
    Op.FFT2D: FFT2dAttribute,
    Op.RFFT2D: RFFT2dAttribute,
    Op.MATMUL: MatMulAttribute,
    Op.MATMUL_T: MatMulTAttribute,
    Op.MAX_POOL2D: MaxPool2dAttribute,
    Op.MAX_POOL2D_ADAPTIVE: MaxPool2dAdaptiveAttribute,
    Op.CLAMP: ClampAttribute,
    Op.ERF: ErfAttribute,
    Op.SIGMOID: SigmoidAttribute,
    Op.TANH: TanhAttribute,
    Op.ADD: AddAttribute,
    Op.ARITHMETIC_RIGHT_SHIFT: ArithmeticRightShiftAttribute,
    Op.BITWISE_AND: BitwiseAndAttribute,
    Op.BITWISE_OR: BitwiseOrAttribute,
    Op.BITWISE_XOR: BitwiseXorAttribute,
    Op.INTDIV: IntDivAttribute,
    Op.LOGICAL_AND: LogicalAndAttribute,
    Op.LOGICAL_LEFT_SHIFT: LogicalLeftShiftAttribute,
    Op.LOGICAL_RIGHT_SHIFT: LogicalRightShiftAttribute,
    Op.LOGICAL_OR: LogicalOrAttribute,
    Op.LOGICAL_XOR: LogicalXorAttribute,
    Op.MAXIMUM: MaximumAttribute,
    Op.MINIMUM: MinimumAttribute,
    Op.MUL: MulAttribute,
    Op.POW: PowAttribute,
    Op.SUB: SubAttribute,
    Op.TABLE: TableAttribute,
    Op.SELECT: SelectAttribute,
    Op.EQUAL: EqualAttribute,
    Op.GREATER: GreaterAttribute,
    Op.GREATER_EQUAL: GreaterEqualAttribute,
    Op.ABS: AbsAttribute,
    Op.BITWISE_NOT: BitwiseNotAttribute,
    Op.CEIL: CeilAttribute,
    Op.CLZ: ClzAttribute,
    Op.COS: CosAttribute,
    Op.EXP: ExpAttribute,
    Op.FLOOR: FloorAttribute,
    Op.LOG: LogAttribute,
    Op.LOGICAL_NOT: LogicalNotAttribute,
    Op.NEGATE: NegateAttribute,
    Op.RECIPROCAL: ReciprocalAttribute,
    Op.RSQRT: RsqrtAttribute,
    Op.SIN: SinAttribute,
    Op.REDUCE_ALL: ReduceAllAttribute,
    Op.REDUCE_ANY: ReduceAnyAttribute,
    Op.REDUCE_MAX: ReduceMaxAttribute,
    Op.REDUCE_MIN: ReduceMinAttribute,
    Op.REDUCE_PRODUCT: ReduceProductAttribute,
    Op.REDUCE_SUM: ReduceSumAttribute,
    Op.CONCAT: ConcatAttribute,
    Op.PAD: PadAttribute,
    Op.RESHAPE: ReshapeAttribute,
    Op.REVERSE: ReverseAttribute,
    Op.SLICE: SliceAttribute,
    Op.TILE: TileAttribute,
    Op.TRANSPOSE: TransposeAttribute,
    Op.GATHER: GatherAttribute,
    Op.ROW_GATHER: RowGatherAttribute,
    Op.SCATTER: ScatterAttribute,
    Op.RESIZE: ResizeAttribute,
    Op.CAST: CastAttribute,
    Op.RESCALE: RescaleAttribute,
    Op.CONST: ConstAttribute,
    Op.CONST_SHAPE: ConstShapeAttribute,
    Op.IDENTITY: IdentityAttribute,
    Op.CUSTOM: CustomAttribute,
    Op.COND_IF: CondIfAttribute,
    Op.WHILE_LOOP: WhileLoopAttribute,
    Op.VARIABLE: VariableAttribute,
    Op.VARIABLE_WRITE: VariableWriteAttribute,
    Op.VARIABLE_READ: VariableReadAttribute,
    Op.DIM: DimAttribute,
    Op.CONCAT_SHAPE: ConcatShapeAttribute,
    Op.SLICE_SHAPE: SliceShapeAttribute,
    Op.ADD_SHAPE: AddShapeAttribute,
    Op.SUB_SHAPE: SubShapeAttribute,
    Op.MUL_SHAPE: MulShapeAttribute,
    Op.DIV_SHAPE: DivShapeAttribute,
    Op.DIV_CEIL_SHAPE: DivCeilShapeAttribute,
    Op.DIV_FLOOR_SHAPE: DivFloorShapeAttribute,
    Op.MOD_SHAPE: ModShapeAttribute,
    Op.MAX_SHAPE: MaxShapeAttribute,
    Op.MIN_SHAPE: MinShapeAttribute,
    Op.EXP2_SHAPE: Exp2ShapeAttribute,
    Op.LOG2_CEIL_SHAPE: Log2CeilShapeAttribute,
    Op.LOG2_FLOOR_SHAPE: Log2FloorShapeAttribute,
    Op.ASSERT_EQUAL_SHAPE: AssertEqualShapeAttribute,
    Op.CAST_FROM_BLOCK_SCALED: CastFromBlockScaledAttribute,
    Op.CAST_TO_BLOCK_SCALED: CastToBlockScaledAttribute,
    Op.CONV2D_BLOCK_SCALED: Conv2dBlockScaledAttribute,
    Op.MATMUL_T_BLOCK_SCALED: MatMulTBlockScaledAttribute,
    Op.RESHAPE_BLOCK_SCALED: ReshapeBlockScaledAttribute,
    Op.ROW_GATHER_BLOCK_SCALED: RowGatherBlockScaledAttribute,
    Op.RESERVED: ReservedAttribute,
}
