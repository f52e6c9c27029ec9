# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa: F401, I001, RUF022
# A BlockScaled is a TensorLike too, so overloads overlap; the first that matches is right.
# mypy: disable-error-code="overload-overlap"
"""The operators that Python computes: composites, and those with a hand-written hook."""

import builtins as _builtins
from collections.abc import Sequence
from typing import Literal, SupportsIndex
from typing import overload as _overload

from tosa_api._generated.enums import BlockSize, DType, NanPropagationMode, ResizeMode, RoundingMode
from tosa_api._typing import AnyLength, Array, Constant, DTypeLike, Integers, Number, Region, TensorLike
from tosa_api.core.packed import BlockScaled
from tosa_api._generated import ops as _ops
from tosa_api._generated.enums import Op
from tosa_api.hooks import calls as _calls
from tosa_api.hooks import block_scaling as _block_scaling
from tosa_api.hooks import constants as _constants
from tosa_api.hooks import control as _control
from tosa_api.hooks import custom as _custom
from tosa_api.hooks import variables as _variables

__all__ = [
    "const",
    "const_shape",
    "custom",
    "cond_if",
    "while_loop",
    "variable",
    "variable_write",
    "variable_read",
    "reshape_block_scaled",
    "row_gather_block_scaled",
]


@_overload
def const(
    values: BlockScaled,
) -> BlockScaled: ...
@_overload
def const(
    values: TensorLike,
) -> Array: ...
def const(
    values: TensorLike,
) -> Array | BlockScaled:
    """A constant tensor.

    Args:
        values: tensor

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
        and more: see signatures("const")
    """
    return _constants.const(values)


def const_shape(
    values: Integers,
) -> Array:
    """A constant shape.

    Args:
        values: ints

    Returns:
        output: T

    Types:
        T=shape (PRO-INT or PRO-FP)
    """
    return _constants.const_shape(values)


def custom(
    input_list: Sequence[TensorLike],
    /,
    operator_name: str,
    domain_name: str,
    *,
    implementation_attrs: bytes = b'',
) -> list[Array]:
    """Run the function that register_custom holds under a domain and a name.

    Args:
        input_list: list of any type
        operator_name: string
        domain_name: string
        implementation_attrs: bytes

    Returns:
        output_list: list of any type
    """
    return _custom.custom(input_list, operator_name, domain_name, implementation_attrs)


def cond_if(
    condition: TensorLike,
    input_list: Sequence[TensorLike],
    /,
    then_graph: Region,
    else_graph: Region,
) -> list[Array]:
    """Run then_graph on the inputs if the condition is true, and else_graph otherwise.

    Args:
        condition: bool
        input_list: list of any type
        then_graph: graph
        else_graph: graph

    Returns:
        output_list: list of any type
    """
    return _control.cond_if(condition, input_list, then_graph, else_graph)


def while_loop(
    input_list: Sequence[TensorLike],
    /,
    cond_graph: Region,
    body_graph: Region,
) -> list[Array]:
    """Replace the values with body_graph's results for as long as cond_graph gives true.

    Args:
        input_list: list of any type
        cond_graph: graph
        body_graph: graph

    Returns:
        output_list: list of any type
    """
    return _control.while_loop(input_list, cond_graph, body_graph)


def variable(
    name: str,
    var_shape: Integers,
    type: DTypeLike,
    *,
    initial_value: TensorLike | None = None,
) -> None:
    """Declare a tensor that keeps its value between runs. One that exists keeps its value.

    Args:
        name: string
        var_shape: ints
        type: dtype T
        initial_value: tensor

    Types:
        T=int8 (PRO-INT and EXT-VARIABLE)
        T=fp16 (PRO-FP and EXT-VARIABLE)
        T=fp32 (PRO-FP and EXT-VARIABLE)
    """
    return _variables.variable(name, var_shape, type, initial_value)


def variable_write(
    input1: TensorLike,
    /,
    name: str,
) -> None:
    """Replace a variable's value.

    Args:
        input1: T
        name: string

    Types:
        T=int8 (PRO-INT and EXT-VARIABLE)
        T=fp16 (PRO-FP and EXT-VARIABLE)
        T=fp32 (PRO-FP and EXT-VARIABLE)
    """
    return _variables.variable_write(input1, name)


def variable_read(
    name: str,
) -> Array:
    """A variable's current value.

    Args:
        name: string

    Returns:
        output1: T

    Types:
        T=int8 (PRO-INT and EXT-VARIABLE)
        T=fp16 (PRO-FP and EXT-VARIABLE)
        T=fp32 (PRO-FP and EXT-VARIABLE)
    """
    return _variables.variable_read(name)


def reshape_block_scaled(
    input: Sequence[TensorLike],
    /,
    new_value_shape: Constant,
    *,
    block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
) -> list[Array]:
    """Give values and their scales another shape; with BLOCK_SIZE_1, one tensor that has no
    scales.

    Args:
        input: list of T
        new_value_shape: shape
        block_size: BLOCK_SIZE_32 or BLOCK_SIZE_1

    Returns:
        output: list of T

    Types:
        T=fp4e2m1, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=fp6e2m3, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        T=fp6e3m2, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP6E3M2)
        T=fp8e4m3, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP8E4M3)
        T=fp8e5m2, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP8E5M2)
        T=mxint8, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-INT8)
        T=bool, Size=BLOCK_SIZE_1 (PRO-INT or PRO-FP)
        T=int8, Size=BLOCK_SIZE_1 (PRO-INT)
        T=int16, Size=BLOCK_SIZE_1 (PRO-INT)
        T=int32, Size=BLOCK_SIZE_1 (PRO-INT)
        T=int64, Size=BLOCK_SIZE_1 (EXT-INT64)
        T=fp8e4m3, Size=BLOCK_SIZE_1 (EXT-FP8E4M3)
        and more: see signatures("reshape_block_scaled")
    """
    return _block_scaling.reshape(input, new_value_shape, block_size)


def row_gather_block_scaled(
    values: Sequence[TensorLike],
    indices: TensorLike,
    /,
    row_count: Constant,
    *,
    block_size: BlockSize | Literal["BLOCK_SIZE_32", "block_size_32", "BLOCK_SIZE_1", "block_size_1"] = BlockSize.BLOCK_SIZE_32,
) -> list[Array]:
    """ROW_GATHER of values and their scales; with BLOCK_SIZE_1, of one tensor that has no scales.

    Args:
        values: list of T
        indices: Index [N, W]
        row_count: int32 [1]
        block_size: BLOCK_SIZE_32 or BLOCK_SIZE_1

    Returns:
        output: list of T

    Types:
        T=fp4e2m1, Index=int32, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP4E2M1)
        T=fp4e2m1, Index=int64, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP4E2M1 and EXT-INT64)
        T=fp6e2m3, Index=int32, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP6E2M3)
        T=fp6e2m3, Index=int64, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP6E2M3 and EXT-INT64)
        T=fp6e3m2, Index=int32, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP6E3M2)
        T=fp6e3m2, Index=int64, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP6E3M2 and EXT-INT64)
        T=fp8e4m3, Index=int32, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP8E4M3)
        T=fp8e4m3, Index=int64, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP8E4M3 and EXT-INT64)
        T=fp8e5m2, Index=int32, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP8E5M2)
        T=fp8e5m2, Index=int64, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-FP8E5M2 and EXT-INT64)
        T=mxint8, Index=int32, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-INT8)
        T=mxint8, Index=int64, Size=BLOCK_SIZE_32 (EXT-MX-COMMON and EXT-MX-INT8 and EXT-INT64)
        and more: see signatures("row_gather_block_scaled")
    """
    return _block_scaling.row_gather(values, indices, row_count, block_size)
