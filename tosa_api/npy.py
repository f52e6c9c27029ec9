"""NumPy's .npy files, in the encodings that TOSA tools exchange."""

from __future__ import annotations

import io
import math
import os
import re
import stat
import sys
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

import ml_dtypes
import numpy as np

from tosa_api import _npy_blocks
from tosa_api._generated.dtypes import BITS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.errors import FormatError, LimitError, ValidationError
from tosa_api.ir.records import Tensor
from tosa_api.serial.atomic import Batch, atomic_write

#: The header's `descr` that Arm's tools write for types that NumPy lacks. They compare it as text.
DESCRIPTORS = {
    np.dtype(ml_dtypes.bfloat16): "<V2",
    np.dtype(ml_dtypes.float8_e4m3fn): "<V1",
    np.dtype(ml_dtypes.float8_e5m2): "|u1",
    np.dtype(ml_dtypes.int4): "|i1",
}
LONGEST_STEM = 120
#: In bytes. NumPy has the same limit, because it evaluates a header as a Python literal.
LONGEST_HEADER = 10_000

_E5M2 = np.dtype(ml_dtypes.float8_e5m2)
#: `np.save` writes "<V1" for every one-byte type of ml_dtypes but fp8e5m2, and "|V1" for raw bytes.
_NOT_E5M2 = np.dtype("V1", metadata={"descr": "<V1"})
#: What `np.save` writes for ml_dtypes' types, and `np.load` refuses or reads with a loss.
_SAVED: dict[bytes, np.dtype[Any]] = {
    b"<V1": _NOT_E5M2,
    b">V2": np.dtype(ml_dtypes.bfloat16).newbyteorder(">"),
    **dict.fromkeys((b"<f1", b">f1", b"|f1"), _E5M2),
}
_DESCR = re.compile(rb"""['"]descr['"]\s*:\s*['"](...)['"]""")
#: The bytes that state a header's length, by the format's version.
_LENGTH_BYTES = {b"\1\0": 2, b"\2\0": 4, b"\3\0": 4}
MAGIC = b"\x93NUMPY"
_BLOCK = 1 << 24


class Header(NamedTuple):
    shape: tuple[int, ...]
    fortran_order: bool
    dtype: np.dtype[Any]

    @property
    def nbytes(self) -> int:
        """The size of the values that follow."""
        return math.prod(self.shape) * self.dtype.itemsize


def read_header(file: IO[bytes]) -> Header:
    """Read up to an array's first value. A FormatError gives the cause, but not the file's name.

    Of the types that NumPy lacks, a file names only fp8e5m2. The others are void, until `as_input`.
    """
    magic = file.read(len(MAGIC))
    if magic.startswith(b"PK"):
        raise FormatError("it is an .npz archive, but one .npy array is needed")
    if magic != MAGIC:
        raise FormatError("it does not hold a NumPy array" if magic else "it is empty")
    version = _header_part(file, 2)
    if version not in _LENGTH_BYTES:
        raise FormatError(f"it has the unknown format version {version[0]}.{version[1]}")
    length = int.from_bytes(_header_part(file, _LENGTH_BYTES[version]), "little")
    if length > LONGEST_HEADER:
        raise FormatError(f"its header has {length:,} bytes, and at most {LONGEST_HEADER:,} fit")
    text = _header_part(file, length)
    descr = _DESCR.search(text)
    saved = _SAVED.get(descr[1]) if descr else None
    if descr and saved is not None:
        text = text[: descr.start(1)] + b"|u1" + text[descr.end(1) :]
    try:
        stream = io.BytesIO(length.to_bytes(4, "little") + text)
        found = Header(*np.lib.format.read_array_header_2_0(stream))
    except (ValueError, SyntaxError, TypeError, LookupError, RecursionError, tokenize.TokenError):
        raise FormatError(f"its header is damaged: {text.strip()[:200]!r}") from None
    if found.dtype.hasobject or found.dtype.subdtype or not found.dtype.itemsize:
        raise FormatError(f"it holds {found.dtype} values, but numbers are needed")
    if any(size < 0 or isinstance(size, bool) for size in found.shape):
        raise FormatError(f"its header states the shape {list(found.shape)}")
    return found if saved is None else found._replace(dtype=saved)


def _header_part(file: IO[bytes], size: int) -> bytes:
    part = file.read(size)
    if len(part) < size:
        raise FormatError("it is cut short in its header")
    return part


def read_values(file: IO[bytes], header: Header) -> Array:
    """The next array of this shape and type, in memory of its own."""
    try:
        data = np.empty(header.nbytes, np.uint8)
    except (MemoryError, ValueError):
        raise LimitError(f"there is not enough memory for its {header.nbytes:,} bytes") from None
    done = 0
    while done < data.size:  # in blocks, since an archive's member reads through a copy
        count = file.readinto(data[done : done + _BLOCK].data)  # type: ignore[attr-defined]
        if not count:
            raise _cut_short(header, done)
        done += count
    try:
        order: Any = "F" if header.fortran_order else "C"
        return data.view(header.dtype).reshape(header.shape, order=order)
    except ValueError as error:
        raise FormatError(f"its header states the shape {list(header.shape)}: {error}") from None


def check_end(file: IO[bytes]) -> None:
    """Refuse anything after an array's last value, which `np.load` would leave out in silence."""
    rest = file.read(len(MAGIC))
    if rest == MAGIC:
        raise FormatError(
            "more arrays are appended after the first; save each in a file of its own, "
            "or join them with np.stack"
        )
    if rest:
        raise FormatError("more data is appended after the values that its header states")


def _cut_short(header: Header, found: int) -> FormatError:
    return FormatError(
        f"it is cut short: {header.dtype} {list(header.shape)} takes {header.nbytes:,} bytes, "
        f"but there are {found:,}"
    )


def read(path: str | os.PathLike[str]) -> Array:
    """The one array of a file or a pipe. Nothing stays open or mapped."""
    name = os.fspath(path)
    try:
        with open(path, "rb") as file:
            found = read_header(file)
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size - file.tell() < found.nbytes:
                raise _cut_short(found, status.st_size - file.tell())  # before allocating
            array = read_values(file, found)
            check_end(file)
    except (FormatError, LimitError) as error:
        raise type(error)(f"{name!r} cannot be read as .npy: {error}") from None
    except OSError as error:  # a failed read names no file
        raise OSError(error.errno, error.strerror, name) from None
    return array


@contextmanager
def _memory_limited() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise LimitError("there is not enough memory to convert an input") from None


def as_input(array: Array, tensor: Tensor) -> Array:
    """Give a file's array the tensor's type, if it is in that type's file encoding."""
    array = _npy_blocks.decoded(array, tensor)
    found, wanted = array.dtype, tensor.dtype
    if wanted.type.__module__ != "ml_dtypes" or found == wanted:
        return array
    if tensor.tosa_dtype is DType.INT4 and found == np.int8:
        return exactly(array, tensor)
    is_bits = found.kind == "u" or (found.type is np.void and not found.names)
    if not (is_bits or found.type is wanted.type) or found.itemsize != wanted.itemsize:
        return array
    if found.metadata == _NOT_E5M2.metadata and wanted.str != "<V1":
        raise ValidationError(
            f"the file for {tensor.name!r} holds fp8e4m3 or another one-byte type ('<V1'), but the "
            f"graph takes {wanted}, which np.save writes as '<f1' and Arm's tools as '|u1'"
        )
    with _memory_limited():
        if not found.isnative:
            array = array.view(f"u{found.itemsize}").byteswap()
        _check_unused_bits(array, tensor)
    return array.view(wanted)


def _check_unused_bits(array: Array, tensor: Tensor) -> None:
    """Refuse bytes with bits set above a narrow type's width: they hold some other type."""
    bits = BITS[tensor.tosa_dtype]
    if bits >= 8:
        return
    codes = array.view(np.uint8)
    wrong = codes >= 1 << bits
    if tensor.tosa_dtype is DType.INT4:
        wrong &= codes < 0xF8  # a negative value may be sign-extended
    if wrong.any():
        raise ValidationError(
            f"input {tensor.name!r} holds the byte {codes[wrong][0]:#04x}, "
            f"which is no {tensor.dtype} value"
        )


@_memory_limited()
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
    """The .npy header for an array in C order."""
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


def write(path: str | os.PathLike[str], array: Array, batch: Batch | None = None) -> None:
    """Write the file at once, or with the rest of a batch."""
    with batch.open(path) if batch else atomic_write(path) as file:
        file.write(header(array.dtype, array.shape))
        file.write(content(array).data)


def file_names(names: Iterable[str]) -> dict[str, str]:
    """A .npy file's name for each tensor's name."""
    distinct = list(dict.fromkeys(names))
    return {name: f"{stem}.npy" for name, stem in zip(distinct, file_stems(distinct), strict=True)}


def file_stems(names: Sequence[str]) -> list[str]:
    """A file name without a suffix for each: the name itself where that is safe, and never shared.

    Names that differ only in case count as the same, as on many file systems.
    """
    stems = list(map(_stem, names))
    taken: set[str] = set()
    for index in sorted(range(len(names)), key=lambda i: stems[i] != names[i]):  # safe ones first
        stem, number = stems[index], len(taken)
        while stem.casefold() in taken:
            stem, number = f"{stems[index]}~{number}", number + 1
        taken.add(stem.casefold())
        stems[index] = stem
    return stems


def _stem(name: str) -> str:
    encoding = sys.getfilesystemencoding()
    safe = re.sub(r"[^\w.+=@,() -]|^[.-]", "_", name.encode(encoding, "replace").decode(encoding))
    return safe.encode()[:LONGEST_STEM].decode(errors="ignore") or "_"
