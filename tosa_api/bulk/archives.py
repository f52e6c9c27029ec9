"""Reads .npz archives a piece at a time; NumPy reads only whole members."""

from __future__ import annotations

import math
import tokenize
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from tosa_api._typing import Array
from tosa_api.errors import FormatError

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError),
    *(ValueError, OverflowError, SyntaxError, TypeError, tokenize.TokenError),
)


class Header(NamedTuple):
    shape: tuple[int, ...]
    fortran_order: bool
    dtype: np.dtype[Any]


@contextmanager
def _archive(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except _DAMAGE as error:
        raise FormatError(f"{str(path)!r} cannot be read as .npz: {error}") from None


def keys(path: Path) -> list[str]:
    with _archive(path) as archive:
        return [name.removesuffix(".npy") for name in archive.namelist() if name.endswith(".npy")]


@contextmanager
def opened(path: Path, key: str) -> Iterator[tuple[IO[bytes], Header]]:
    """A member, positioned at its first value."""
    with _archive(path) as archive, archive.open(f"{key}.npy") as file:
        formats: Any = np.lib.format
        is_first = formats.read_magic(file) == (1, 0)
        read = formats.read_array_header_1_0 if is_first else formats.read_array_header_2_0
        header = Header(*read(file))
        if header.dtype.hasobject or min(header.shape, default=0) < 0:
            raise ValueError(f"{key!r} is not an array of numbers")
        yield file, header


def values(file: IO[bytes], header: Header) -> Array:
    """The next array of this shape."""
    size = math.prod(header.shape) * header.dtype.itemsize
    content = file.read(size)
    if len(content) < size:
        raise EOFError("an array is cut short")
    flat = np.frombuffer(content, header.dtype)
    return flat.reshape(header.shape, order="F" if header.fortran_order else "C")


def read(path: Path, key: str) -> Array:
    with opened(path, key) as (file, header):
        return values(file, header)
