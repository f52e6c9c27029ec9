"""Block scaling in .npy files, as Arm's tools have it.

fp4 and fp6 are packed along the last axis, mxint8 is bytes, and a block-scaled tensor's scales are
in a file beside its values.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, PACKED
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.packed import BlockScaled, pack_codes, unpack_codes
from tosa_api.errors import ValidationError
from tosa_api.ir.block_scales import parts_of
from tosa_api.ir.records import Tensor


def scales_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}_scale{path.suffix}")


def read_tensor(path: Path, tensor: Tensor, read: Callable[[Path, Tensor], Array]) -> Any:
    """`read` gives one file's array."""
    if tensor.tosa_dtype not in BLOCK_VALUES:
        return read(path, tensor)
    parts = list(map(read, (path, scales_path(path)), parts_of(tensor)))
    try:
        return BlockScaled(*parts)
    except ValidationError as error:
        raise ValidationError(f"input {tensor.name!r}: {error}") from None


def files_of(path: Path, values: Any, dtype: DType) -> list[tuple[Path, Array, DType]]:
    """One file for an array, and two for a BlockScaled; each with its array and that one's type."""
    if not isinstance(values, BlockScaled):
        return [(path, values, dtype)]
    own = path, values.values, BLOCK_VALUES.get(dtype, dtype)
    return [own, (scales_path(path), values.scales, DType.FP8UE8M0)]


def encoded(array: Array, dtype: DType) -> Array:
    """Rows that do not end with a byte make one stream."""
    if array.itemsize != 1 or (dtype not in PACKED and dtype is not DType.MXINT8):
        return array
    codes = pack_codes(array, BITS[dtype])
    is_whole = array.ndim and array.shape[-1] * BITS[dtype] % 8 == 0
    return codes.reshape(*array.shape[:-1], -1) if is_whole else codes


def decoded(array: Array, tensor: Tensor) -> Array:
    """Unsigned bytes are packed, unless there is one for each of the tensor's values."""
    dtype, shape = tensor.tosa_dtype, tensor.shape
    if array.dtype != np.uint8 or (dtype not in PACKED and dtype is not DType.MXINT8):
        return array
    if shape is not None and None not in shape:
        count = math.prod(size or 0 for size in shape)
        if array.size == count or array.size != (count * BITS[dtype] + 7) // 8:
            return array.view(np.int8) if dtype is DType.MXINT8 else array
    elif array.ndim and array.shape[-1] * 8 % BITS[dtype] == 0:
        if shape and shape[-1] == array.shape[-1] and dtype in PACKED:
            return array
        shape = (*array.shape[:-1], array.shape[-1] * 8 // BITS[dtype])
    else:
        return array
    sizes = [size or 0 for size in shape]
    return unpack_codes(array, BITS[dtype], math.prod(sizes)).view(tensor.dtype).reshape(sizes)
