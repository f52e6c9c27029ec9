"""Converts block-scaled tensors between their two forms.

Files and pickles give the values' type, with the scales in `Tensor.block_scale`. A graph uses one
block-scaled type, and packs a constant's values and scales together.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES, PACKED
from tosa_api._generated.enums import DType
from tosa_api._mapping import release_pages
from tosa_api._typing import Array
from tosa_api.core.arrays import Value, presented, scales_shape, value_of
from tosa_api.core.packed import BLOCK_SIZE, SCALE_TYPE, join_blocks, split_blocks
from tosa_api.ir.records import BlockScale, Tensor

SCALE = DType.FP8UE8M0
#: Ends the name of the tensor, file or key that holds a block-scaled tensor's scales.
SCALES = "_scale"
#: The block-scaled type for each type of values.
BLOCK_TYPES = {values: dtype for dtype, values in BLOCK_VALUES.items()}


def stored_values(value: Value) -> Array | Value:
    """What a CONST holds as its `values`: a NumPy array, or the Value if its type is packed."""
    return Value(value.code, value.shape, value.data) if value.code in PACKED else presented(value)


def joined(tensor: Tensor, values: Any) -> tuple[Tensor, Any]:
    """A tensor and its values in a graph's form. Invalid scales stay in its `block_scale`."""
    scale, dtype, shape = tensor.block_scale, tensor.tosa_dtype, tensor.shape
    is_array = isinstance(values, np.ndarray) and values.dtype == tensor.dtype
    if is_array and (scale or dtype in PACKED):
        values = value_of(values, dtype)
    if scale and scale[:2] == (SCALE, BLOCK_SIZE) and dtype in BLOCK_TYPES:
        whole = tensor._replace(tosa_dtype=BLOCK_TYPES[dtype], block_scale=None)
        if values is None and scale.data is None:
            return whole, None
        is_whole = isinstance(values, Value) and bool(shape) and values.shape[-1] % BLOCK_SIZE == 0
        count = math.prod(values.shape) // BLOCK_SIZE if is_whole else 0
        if count and scale.data is not None and _holds(scale.data.view(np.uint8), count):
            blocks = joined_constant(values.data, scale.data.view(np.uint8)[:count])
            return whole, Value(whole.tosa_dtype, values.shape, blocks)
    return tensor, stored_values(values) if isinstance(values, Value) else values


def joined_constant(values: Array, scales: Array) -> Array:
    """Pack values and scales into blocks, and release the pages of the two, now unused."""
    blocks = join_blocks(values.view(np.uint8), scales.view(np.uint8))
    release_pages(values)
    release_pages(scales)
    return blocks


def _holds(scales: Array, count: int) -> bool:
    """Whether there are `count` scales. Writers may add zeros up to a multiple of 8 bytes."""
    return count <= scales.size <= -(-count // 8) * 8 and not scales[count:].any()


def parted(tensor: Tensor, values: Any) -> tuple[Tensor, Any]:
    """The inverse of `joined`: a file's form. The values of a packed type stay a Value."""
    dtype, scales = BLOCK_VALUES.get(tensor.tosa_dtype), None
    if dtype is None:
        return tensor, values
    if isinstance(values, Value) and values.code == tensor.tosa_dtype:
        assert values.data is not None
        codes, scales = (
            one.flatten() for one in split_blocks(values.data, math.prod(values.shape))
        )
        held = Tensor("", (), dtype).dtype
        is_packed, scales = dtype in PACKED, scales.view(SCALE_TYPE)
        values = (
            Value(dtype, values.shape, codes)
            if is_packed
            else codes.view(held).reshape(values.shape)
        )
    return tensor._replace(
        tosa_dtype=dtype, block_scale=BlockScale(SCALE, BLOCK_SIZE, scales)
    ), values


def parts_of(tensor: Tensor) -> tuple[Tensor, Tensor]:
    """A block-scaled tensor's values and scales, as Arm's tools name them."""
    shape = tensor.shape and scales_shape(tensor.shape)
    values = tensor._replace(tosa_dtype=BLOCK_VALUES[tensor.tosa_dtype])
    return values, Tensor(f"{tensor.name}{SCALES}", shape, SCALE)
