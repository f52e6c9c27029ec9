"""Reads and writes a tensor as .npy or as a *bare* file: raw or hex, with no type or shape."""

from __future__ import annotations

import io
import math
import os
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from tosa_api import _memh, _npy_blocks, dtypes, npy
from tosa_api._generated.dtypes import BLOCK_VALUES, RANGES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.errors import FormatError, LimitError
from tosa_api.ir.records import Tensor
from tosa_api.serial.atomic import Batch, FilePath

#: What can be written. Each is its files' suffix too.
FORMATS = ("npy", "bin", "hex")
#: Not .txt or .dat: they often hold decimal numbers, which would pass for hexadecimal ones.
_HEX = (".hex", ".mem", ".memh", ".vmem", ".vmh")
_RAW = (".bin", ".raw")


def _suffix(path: FilePath) -> str:
    return PurePath(path).suffix.lower()


def is_bare(path: FilePath) -> bool:
    return _suffix(path) in _HEX + _RAW


def read_input(path: FilePath, tensor: Tensor) -> Any:
    """Read a tensor as raw binary or hex if the suffix says so, and otherwise as .npy.

    The result is an array, or a BlockScaled whose scales are in a second file.
    """
    if tensor.tosa_dtype in BLOCK_VALUES:
        return _npy_blocks.read_tensor(Path(path), tensor, read_input)
    name = os.fspath(path)
    if is_bare(path):
        try:
            return npy.as_input(read_bare(path, tensor), tensor)
        except (FormatError, LimitError) as error:
            raise type(error)(f"{name!r} cannot be read as {tensor.name!r}: {error}") from None
    try:
        return npy.as_input(npy.read(path), tensor)
    except FormatError as error:
        if _suffix(path) == ".npy":
            raise
        raise FormatError(f"{error}. Name raw binary .bin, and $readmemh text .hex") from None


def read_bare(path: FilePath, tensor: Tensor) -> Array:
    """The tensor's values. A FormatError gives the cause, but not the file's name."""
    try:
        with open(path, "rb") as file:
            data = file.read()
        is_hex = _suffix(path) in _HEX
        if data.startswith(npy.MAGIC) and (is_hex or len(data) != _raw_size(tensor)):
            return _misnamed_npy(io.BytesIO(data))
        return _from_hex(data, tensor) if is_hex else _from_raw(data, tensor)
    except MemoryError:
        raise LimitError("there is not enough memory for its values") from None
    except OSError as error:  # a failed read names no file
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def write(path: FilePath, array: Array, dtype: DType, batch: Batch) -> None:
    """Write in the format that the suffix names. `dtype` tells int48 from int64."""
    if not is_bare(path):
        npy.write(path, _npy_blocks.encoded(array, dtype), batch)
        return
    with batch.open(path) as file:
        codes = npy.content(array).view(f"u{array.itemsize}")
        if _suffix(path) in _HEX:
            bits = _bits(dtype)
            file.write(_memh.text_of(codes & ((1 << bits) - 1), bits).data)
        else:
            file.write(codes.astype(f"<u{array.itemsize}", copy=False).data)


def _misnamed_npy(file: io.BytesIO) -> Array:
    array = npy.read_values(file, npy.read_header(file))
    npy.check_end(file)
    return array


def _bits(dtype: DType) -> int:
    return 1 if dtype is DType.BOOL else dtypes.bits(dtype)


def _is_signed(tensor: Tensor) -> bool:
    return -1 in RANGES.get(tensor.tosa_dtype, ())


def _count(tensor: Tensor) -> int | None:
    """The number of elements; None if a size is unknown."""
    if tensor.shape is None or None in tensor.shape:
        return None
    return math.prod(size or 0 for size in tensor.shape)


def _raw_size(tensor: Tensor) -> int | None:
    count = _count(tensor)
    return None if count is None else count * tensor.dtype.itemsize


def _described(tensor: Tensor) -> str:
    sizes = ", ".join("?" if size is None else str(size) for size in tensor.shape or ())
    return f"{'u' * tensor.unsigned}{dtypes.to_name(tensor.tosa_dtype).lower()} [{sizes}]"


def _from_hex(data: bytes, tensor: Tensor) -> Array:
    words = _memh.words_of(data, _bits(tensor.tosa_dtype), _count(tensor))
    return _decoded(words.astype(f"u{tensor.dtype.itemsize}"), tensor)


def _from_raw(data: bytes, tensor: Tensor) -> Array:
    count, width, bits = _count(tensor), tensor.dtype.itemsize, _bits(tensor.tosa_dtype)
    if count is not None and len(data) != count * width:
        packed = dtypes.packed_size(tensor.tosa_dtype, count)
        if len(data) == packed:
            return _shaped(dtypes.unpack(data, tensor.tosa_dtype, count), tensor)
        takes = f"{count * width:,}" + (f", or {packed:,} packed" if packed < count * width else "")
        raise FormatError(f"it has {len(data):,} bytes, but {_described(tensor)} takes {takes}")
    if len(data) % width:
        raise FormatError(f"it has {len(data):,} bytes, but each value takes {width}")
    codes = np.frombuffer(data, f"<u{width}").astype(f"u{width}")
    if bits < 8 * width:
        is_wrong = codes >= 1 << bits
        if _is_signed(tensor):  # a negative value may be sign-extended
            is_wrong &= ~codes >= 1 << (bits - 1)
        if is_wrong.any():
            index = int(is_wrong.argmax())
            raise FormatError(
                f"it holds {codes[index]:#x} at byte {index * width:,}, "
                f"which is no value of {_described(tensor)}"
            )
    return _decoded(codes, tensor)


def _decoded(codes: Array, tensor: Tensor) -> Array:
    """The tensor's values, from their bits in unsigned integers of the elements' size."""
    spare = 8 * codes.itemsize - _bits(tensor.tosa_dtype)
    if spare and _is_signed(tensor):
        extended = (codes << spare).view(f"i{codes.itemsize}") >> spare
        return _shaped(extended.astype(tensor.dtype), tensor)
    return _shaped(codes.view(tensor.dtype), tensor)


def _shaped(values: Array, tensor: Tensor) -> Array:
    """The values in the tensor's shape. One unknown size is inferred from their count."""
    if tensor.shape is None or tensor.shape.count(None) > 1:
        unknown = "its rank" if tensor.shape is None else f"several sizes of {_described(tensor)}"
        raise FormatError(
            f"the file states no shape, and the graph leaves {unknown} unknown; "
            "use .npy, or settle the sizes with `tosa-api infer-shapes`"
        )
    known = math.prod(size for size in tensor.shape if size is not None)
    if None in tensor.shape and not (known and values.size and values.size % known == 0):
        raise FormatError(
            f"it has {values.size:,} values, but {_described(tensor)} takes "
            f"a positive multiple of {known:,}"
        )
    return values.reshape([-1 if size is None else size for size in tensor.shape])
