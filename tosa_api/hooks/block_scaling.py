"""RESHAPE_BLOCK_SCALED and ROW_GATHER_BLOCK_SCALED.

Each takes a list: one tensor, or values and their scales. Values and scales are joined into one
block-scaled tensor, go through the ordinary RESHAPE or ROW_GATHER, and are split again.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from tosa_api._generated.enums import BlockSize, DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array, Constant, TensorLike
from tosa_api.core import eager
from tosa_api.core.arrays import Value, vector_of
from tosa_api.errors import ValidationError, broken
from tosa_api.hooks import calls
from tosa_api.ir.block_scales import BLOCK_TYPES
from tosa_api.ir.rows import required_row

#: The attributes with which the two casts only join blocks, and split them.
REGROUP = (BlockSize.BLOCK_SIZE_32, True)


def reshape(
    input: Sequence[TensorLike], new_value_shape: Constant, block_size: BlockSize | str
) -> list[Array]:
    return _moved(Op.RESHAPE_BLOCK_SCALED, Op.RESHAPE, input, [new_value_shape], block_size)


def row_gather(
    values: Sequence[TensorLike],
    indices: TensorLike,
    row_count: Constant,
    block_size: BlockSize | str,
) -> list[Array]:
    return _moved(
        Op.ROW_GATHER_BLOCK_SCALED, Op.ROW_GATHER, values, [indices, row_count], block_size
    )


def _moved(op: Op, plain: Op, listed: Any, others: Sequence[Any], block_size: Any) -> list[Any]:
    first, *rest = SCHEMAS[op].inputs
    parts = calls.arguments(op, first.name, listed)
    with calls.composite(op) as body:
        size = BlockSize[body.attribute("block_size", block_size)]
        pairs = zip(rest, others, strict=True)
        operands = [
            vector_of(given, one.fixed[0]) if one.const and not isinstance(given, Value) else given
            for one, given in pairs
        ]
    operands = [
        calls.argument(op, one.name, given) for one, given in zip(rest, operands, strict=True)
    ]
    has_scales = size is BlockSize.BLOCK_SIZE_32
    if len(parts) != 1 + has_scales:
        wanted = "values and their scales" if has_scales else "one tensor"
        message = f"{first.name} has {len(parts)} tensors, but {size.name} needs {wanted}"
        raise broken(ValidationError, op, "wrong_block_size", message)
    if has_scales and parts[0].code == DType.INT8 and parts[0].data is not None:
        parts[0] = Value(DType.MXINT8, parts[0].shape, parts[0].data)
    typed = zip([first, *rest], [parts[0], *operands], strict=True)
    types = [(one.name, DType(value.code)) for one, value in typed if one.variable]
    required_row(op, op, (*types, ("block_size", size)), None)
    if plain is Op.RESHAPE:
        operands = [_stated(operands[0], parts[0].shape)]
    recorder = eager.active_recorder()
    if recorder and (kept := recorder.composite(op, [*parts, *operands], (size,))):
        return list(kept)
    with calls.composite(op):
        if not has_scales:
            return _call(plain, [*parts, *operands])
        dtype = DType(parts[0].code)
        blocks = _call(Op.CAST_FROM_BLOCK_SCALED, parts, REGROUP, BLOCK_TYPES[dtype])
        return _call(Op.CAST_TO_BLOCK_SCALED, _call(plain, [*blocks, *operands]), REGROUP, dtype)


def _stated(sizes: Value, shape: Any) -> Value:
    """The new shape with its -1 replaced by the actual size, if known, as files require."""
    if sizes.data is None or sizes.code != DType.SHAPE or shape is None or None in shape:
        return sizes
    given = sizes.data.ravel().tolist()
    others = [size for size in given if size != -1]
    if len(others) != len(given) - 1 or min(others, default=1) < 1:
        return sizes
    missing, rest = divmod(math.prod(shape), math.prod(others))
    return sizes if rest else vector_of([missing if n == -1 else n for n in given], DType.SHAPE)


def _call(
    op: Op, inputs: Sequence[Any], attributes: tuple[Any, ...] = (), out_dtype: DType | None = None
) -> list[Any]:
    return eager.dispatch(DISPATCH[op], tuple(inputs), attributes, out_dtype)
