"""The files that a job writes: they grow in a hidden folder, and then all get their names."""

from __future__ import annotations

import math
import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import ml_dtypes
import numpy as np

from tosa_api import _npy_blocks, npy
from tosa_api._typing import Array
from tosa_api.ir.records import Tensor

#: Bytes buffered for each file between writes. A file is open only while it is written, since a job
#: may have thousands.
BUFFER = 1 << 16


class Part:
    """A file that grows at its end, and can be cut back to a checkpoint."""

    def __init__(self, partial: Path, final: Path) -> None:
        self.partial, self.final = partial, final
        self.header = b""
        self.size = self.crc = 0  # of what follows the header, without `waiting`
        self.waiting = bytearray()

    @contextmanager
    def opened(self, mode: str = "r+b") -> Iterator[IO[bytes]]:
        with _named(self.final), open(self.partial, mode) as file:
            yield file

    def create(self) -> None:
        with self.opened("wb") as file:
            file.write(bytes(len(self.header)))  # so that nothing can load it yet

    def add(self, content: bytes | memoryview) -> None:
        self.waiting += content
        if len(self.waiting) >= BUFFER:
            self.flush()

    def flush(self, sync: bool = False) -> None:
        with self.opened() as file:
            file.seek(len(self.header) + self.size)
            file.write(self.waiting)
            if sync:
                _sync(file)
        self.size += len(self.waiting)
        self.crc = zlib.crc32(self.waiting, self.crc)
        self.waiting.clear()

    def seal(self) -> None:
        with self.opened() as file:
            file.write(self.header)
            _sync(file)

    def reopen(self, size: int, crc: int, is_complete: bool) -> None:
        """Check the file against a checkpoint's size and CRC, and cut it back to that size.

        Raises ValueError if they do not match.
        """
        self.size, self.crc = int(size), int(crc)
        # A complete job may have been killed between its renames.
        path = self.final if is_complete and not self.partial.exists() else self.partial
        found, left = 0, self.size
        with open(path, "rb") as file:
            file.seek(len(self.header))
            while block := file.read(min(left, 1 << 20)):
                found, left = zlib.crc32(block, found), left - len(block)
        if left or found != self.crc:
            raise ValueError(path)
        path.replace(self.partial)
        os.truncate(self.partial, len(self.header) + self.size)


class Output(Part):
    """One tensor's results so far, or only the values or the scales of a block-scaled one."""

    def __init__(
        self, name: str, tensor: Tensor, partial: Path, final: Path, is_scales: bool = False
    ) -> None:
        super().__init__(partial, final)
        self.is_scales = is_scales
        self.tensor, self.name = tensor, name
        self.shape: tuple[int, ...] = ()  # of one sample's result

    def start(self, first: Array | None, count: int, lacks_batch: bool) -> None:
        """Create the file for `count` rows like `first`, the first result.

        If `first` is None, rows have the declared shape, with 1 for an unknown size.
        """
        if first is None:
            first = np.empty([size or 1 for size in self.tensor.shape or ()], self.tensor.dtype)
        self.shape = first.shape
        is_last = self.is_scales and first.ndim == 1  # that axis counts blocks, and is no batch
        if lacks_batch and self.shape[:1] == (1,) and not is_last:
            first = first.reshape(self.shape[1:])
        row = _npy_blocks.encoded(first, self.tensor.tosa_dtype)
        self.header = npy.header(row.dtype, (count, *row.shape))
        self.create()

    def state(self) -> list[Any]:
        return [self.shape, self.header.hex(), self.size, self.crc]

    def append(self, array: Array) -> None:
        self.add(npy.content(_npy_blocks.encoded(array, self.tensor.tosa_dtype)).data)

    def append_failed(self, count: int = 1) -> None:
        row = np.full(self.shape, _marker(self.tensor.dtype), self.tensor.dtype)
        for _ in range(count):
            self.append(row)


def _marker(dtype: np.dtype[Any]) -> float:
    """The value that fills a failed sample's row, chosen to be unlikely as a real result."""
    if dtype.kind == "b":
        return False
    if dtype.kind == "i":
        return np.iinfo(dtype).min
    if dtype.kind == "u":
        return np.iinfo(dtype).max
    if dtype == ml_dtypes.int4:
        return -8
    return math.nan


def move_all(moves: Sequence[tuple[Path, Path]], names: Sequence[Path]) -> None:
    """Rename each file, or none of them. An error gives that move's entry in `names`."""
    begun = []
    try:
        for (source, target), name in zip(moves, names, strict=True):
            begun.append((source, target))
            with _named(name):
                source.replace(target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                with suppress(OSError):
                    target.replace(source)
        raise


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def _named(path: Path) -> Iterator[None]:
    """Make an OSError name `path`. It would otherwise name a hidden partial file, or none."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
