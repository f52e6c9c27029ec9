"""Block scaling in .npy files, as Arm's tools have it.

fp4 and fp6 are packed along the last axis, mxint8 is bytes, and a block-scaled tensor's scales are
in a file beside its values.
"""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, NUMPY_NAMES, PACKED
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.packed import BLOCK_SIZE, BlockScaled, pack_codes, unpack_codes
from tosa_api.errors import ValidationError
from tosa_api.ir.block_scales import SCALES, parts_of
from tosa_api.ir.records import Tensor


def scales_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}{SCALES}{path.suffix}")


def paths_of(path: Path, tensor: Tensor) -> list[Path]:
    return [path, scales_path(path)] if tensor.tosa_dtype in BLOCK_VALUES else [path]


def arrays_of(values: Array | BlockScaled) -> list[Array]:
    return list(values) if isinstance(values, BlockScaled) else [values]


def check_apart(tensors: Mapping[Path, Tensor]) -> None:
    """Refuse scales whose file is another tensor's. Many file systems ignore case."""
    owners = {os.path.abspath(path).casefold(): tensor for path, tensor in tensors.items()}
    for path, tensor in tensors.items():
        for scales in paths_of(path, tensor)[1:]:
            if other := owners.get(os.path.abspath(scales).casefold()):
                raise ValidationError(
                    f"{str(scales)!r} would hold both the scales of {tensor.name!r}, which is "
                    f"block-scaled, and the tensor {other.name!r}"
                )


def lacks_scales(tensor: Tensor, place: str) -> ValidationError:
    return ValidationError(
        f"input {tensor.name!r} is block-scaled, but its scales are missing: there is no {place}"
    )


def read_tensor(path: Path, tensor: Tensor, read: Callable[[Path, Tensor], Array]) -> Any:
    """`read` gives one file's array."""
    if tensor.tosa_dtype not in BLOCK_VALUES:
        return read(path, tensor)
    values, scales = parts_of(tensor)
    try:
        found = read(scales_path(path), scales)
    except FileNotFoundError:
        read(path, values)  # an error in the values' file is reported first
        raise lacks_scales(tensor, repr(str(scales_path(path)))) from None
    # The scales give the unknown last size, which shows whether the values are packed.
    if values.shape and values.shape[-1] is None and found.ndim:
        values = values._replace(shape=(*values.shape[:-1], found.shape[-1] * BLOCK_SIZE))
    return paired(tensor, read(path, values), found)


def paired(tensor: Tensor, values: Array, scales: Array) -> BlockScaled:
    try:
        return BlockScaled(values, scales)
    except ValidationError as error:
        raise ValidationError(f"input {tensor.name!r}: {error}") from None


def files_of(path: Path, values: Any, dtype: DType) -> list[tuple[Path, Array, DType]]:
    """One file for an array, and two for a BlockScaled; each with its array and that one's type.

    `dtype` is the tensor's. It counts only where NumPy's type could stand for several.
    """
    if not isinstance(values, BlockScaled):
        return [(path, values, _type_of(values, dtype))]
    return [
        (path, values.values, _type_of(values.values, DType.MXINT8)),
        (scales_path(path), values.scales, _type_of(values.scales, DType.FP8UE8M0)),
    ]


def _type_of(array: Array, likely: DType) -> DType:
    name, likely = array.dtype.name, BLOCK_VALUES.get(likely, likely)
    types = (likely, DType.INT64, *NUMPY_NAMES)  # in NUMPY_NAMES, INT48 would match int64 first
    return next((one for one in types if NUMPY_NAMES.get(one) == name), likely)


def encoded(array: Array, dtype: DType) -> Array:
    """The array as its .npy file holds it.

    Narrow types are packed row by row, or into one vector if a row is not a whole number of bytes.
    """
    if array.itemsize != 1 or (dtype not in PACKED and dtype is not DType.MXINT8):
        return array
    codes = pack_codes(array, BITS[dtype])
    is_whole = array.ndim and array.shape[-1] * BITS[dtype] % 8 == 0
    return codes.reshape(*array.shape[:-1], -1) if is_whole else codes


def decoded(array: Array, tensor: Tensor) -> Array:
    """Undo `encoded`. A uint8 array is taken as packed, unless its size says otherwise."""
    dtype, shape = tensor.tosa_dtype, tensor.shape
    if array.dtype != np.uint8:
        return array
    if dtype is DType.MXINT8:
        return array.view(np.int8)
    if dtype not in PACKED:
        return array
    bits = BITS[dtype]
    has_rows = array.ndim > 0 and array.shape[-1] * 8 % bits == 0
    sizes = (*array.shape[:-1], array.shape[-1] * 8 // bits) if has_rows else ()
    if shape is not None and None not in shape:
        count = math.prod(size or 0 for size in shape)
        if array.size != (count * bits + 7) // 8:
            return array
        if array.ndim < 2 or math.prod(sizes) != count:  # one stream, which states no shape
            sizes = tuple(size or 0 for size in shape)
    elif not has_rows or (shape and shape[-1] == array.shape[-1]):
        return array
    return unpack_codes(array, bits, math.prod(sizes)).view(tensor.dtype).reshape(sizes)
