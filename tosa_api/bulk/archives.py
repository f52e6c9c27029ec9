"""Reads .npz archives a piece at a time; NumPy reads only whole members."""

from __future__ import annotations

import os
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tosa_api import npy
from tosa_api.bulk import names, stacks
from tosa_api.errors import FormatError

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError),
    *(RuntimeError, ValueError, OverflowError),
)
#: The signature of a zip's last record, and the most bytes that zipfile lets follow that record.
_END, _AFTER_END = b"PK\5\6", 1 << 16


class Archive:
    """An archive's arrays by key. Its members share the one file, which the caller closes."""

    def __init__(self, file: IO[bytes], path: Path) -> None:
        self.path = path
        with self._named():
            self._zip = zipfile.ZipFile(file)
            entries = self._zip.infolist()
            if min((one.header_offset for one in entries), default=0) or _has_appended(file):
                raise ValueError("it is several files, one appended to another")
        self._members = defaultdict(list)
        #: The names of the members that are not .npy files.
        self.others = []
        for entry in entries:
            if entry.filename.endswith("/") or entry.filename.startswith("__MACOSX/"):
                continue
            if names.is_npy(entry.filename):
                self._members[names.stem(entry.filename)].append(entry)
            else:
                self.others.append(entry.filename)
        self.keys = list(self._members)

    def __contains__(self, key: str) -> bool:
        return key in self._members

    @contextmanager
    def opened(self, key: str) -> Iterator[tuple[IO[bytes], npy.Header]]:
        """A member, positioned at its first value."""
        with self._named(f"{key!r} in "):
            entry, *more = self._members[key]
            if more:
                raise ValueError(f"{len(more) + 1} members have this name")
            with self._zip.open(entry) as file:
                yield file, stacks.sole_header(file, entry.file_size)

    @contextmanager
    def _named(self, member: str = "") -> Iterator[None]:
        try:
            yield
        except (*_DAMAGE, OSError) as error:
            if isinstance(error, OSError) and error.filename:  # a file system error, not a bad zip
                raise
            raise FormatError(
                f"{member}{str(self.path)!r} cannot be read as .npz: {error}"
            ) from None


def _has_appended(file: IO[bytes]) -> bool:
    file.seek(max(file.seek(0, os.SEEK_END) - 2 * _AFTER_END, 0))
    return b"\x93NUMPY" in file.read().rpartition(_END)[2]


@contextmanager
def at(path: Path) -> Iterator[Archive]:
    with open(path, "rb") as file:
        yield Archive(file, path)
