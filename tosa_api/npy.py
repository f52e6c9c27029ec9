"""NumPy's .npy files, in the encodings that TOSA tools exchange."""

from __future__ import annotations

import io
import os
import re
import tokenize
from collections.abc import Iterable
from typing import Any

import ml_dtypes
import numpy as np

from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.errors import FormatError, ValidationError
from tosa_api.graph.ir import Tensor
from tosa_api.serial.atomic import atomic_write

#: What Arm's tools write for the types that NumPy lacks. They compare the text.
DESCRIPTORS = {
    np.dtype(ml_dtypes.bfloat16): "<V2",
    np.dtype(ml_dtypes.float8_e4m3fn): "<V1",
    np.dtype(ml_dtypes.float8_e5m2): "|u1",
    np.dtype(ml_dtypes.int4): "|i1",
}
LONGEST_STEM = 120


def read(path: str | os.PathLike[str]) -> Array:
    """The file's array, memory-mapped."""
    try:
        array = np.load(path, mmap_mode="r", allow_pickle=False)
    except (
        ValueError,
        EOFError,
        OverflowError,
        SyntaxError,
        TypeError,
        tokenize.TokenError,
    ) as error:
        reason = "it does not hold a NumPy array" if "pickle" in str(error) else error
        raise FormatError(f"{os.fspath(path)!r} cannot be read as .npy: {reason}") from None
    if not isinstance(array, np.ndarray):
        array.close()
        raise FormatError(f"{os.fspath(path)!r} is an .npz archive, but one .npy array is needed")
    return np.asarray(array)


def as_input(array: Array, tensor: Tensor) -> Array:
    """Give a file's array the tensor's type, if it is in that type's file encoding."""
    if tensor.dtype not in DESCRIPTORS or array.dtype == tensor.dtype:
        return array
    if tensor.tosa_dtype is DType.INT4 and array.dtype == np.int8:
        return exactly(array, tensor)
    if array.dtype.kind in "Vu" and array.itemsize == tensor.dtype.itemsize:
        return array.astype(array.dtype.newbyteorder("="), copy=False).view(tensor.dtype)
    return array


def exactly(array: Array, tensor: Tensor) -> Array:
    """The array in the tensor's type, which must hold every value."""
    with np.errstate(all="ignore"):
        converted = array.astype(tensor.dtype)
        changed = (converted.astype(array.dtype) != array) & (array == array)
    if changed.any():
        raise ValidationError(
            f"input {tensor.name!r} holds {array[changed][0]}, which is no {tensor.dtype} value"
        )
    return converted


def header(dtype: np.dtype[Any], shape: tuple[int, ...]) -> bytes:
    """What comes before the values, in C order."""
    descriptor = DESCRIPTORS.get(dtype) or np.lib.format.dtype_to_descr(dtype)
    text = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        text, {"descr": descriptor, "fortran_order": False, "shape": shape}
    )
    return text.getvalue()


def content(array: Array) -> Array:
    """What comes after the header, as a vector of bytes."""
    values = array.astype(np.int8) if array.dtype == ml_dtypes.int4 else array
    return np.ascontiguousarray(values).reshape(-1).view(np.uint8)


def write(path: str | os.PathLike[str], array: Array) -> None:
    with atomic_write(path) as file:
        file.write(header(array.dtype, array.shape))
        file.write(content(array).data)


def file_names(names: Iterable[str]) -> dict[str, str]:
    """A file name for each tensor's name: the name itself where that is safe, and never shared.

    Names that differ only in case count as the same, as on many file systems.
    """
    stems = {name: _stem(name) for name in names}
    found: dict[str, str] = {}
    taken: set[str] = set()
    for name in sorted(stems, key=lambda one: stems[one] != one):  # safe names keep themselves
        stem, number = stems[name], len(found)
        while stem.casefold() in taken:
            stem, number = f"{stems[name]}~{number}", number + 1
        taken.add(stem.casefold())
        found[name] = f"{stem}.npy"
    return {name: found[name] for name in stems}


def _stem(name: str) -> str:
    safe = re.sub(r"[^\w.+=@,() -]|^[.-]", "_", name)
    return safe.encode(errors="replace")[:LONGEST_STEM].decode(errors="ignore") or "_"
