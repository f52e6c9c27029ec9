"""Reads a job's input files, and raises if one changes while the job runs.

Each block is checksummed when it is first read, and must match whenever it is read again. So the
samples that run are those that were hashed, even if a writer leaves the timestamps alone, as one
that uses mmap can. No file stays open or mapped.
"""

from __future__ import annotations

import array
import errno
import hashlib
import io
import os
import stat
import zlib
from collections.abc import Iterable, Sequence
from typing import IO, Any, cast

from tosa_api.errors import FormatError, TosaError

#: Bytes in a block. It is small because each reader holds one, and a graph may have thousands of
#: inputs.
BLOCK = 1 << 16
_UNKNOWN = -1


class ChangedError(TosaError):
    """An input file changed. This ends a job even if it skips failing samples.

    It is no FormatError or ValueError, so the .npy and .npz readers do not report it as damage.
    """

    def __init__(self, path: object, how: str = "changed") -> None:
        super().__init__(
            f"{str(path)!r} {how} during the job; put it back as it was and run the same command, "
            "or use --restart"
        )


class Snapshot:
    """Files by their index. It keeps a few numbers for each, since there may be millions."""

    def __init__(self, paths: Sequence[str]) -> None:
        self.paths = paths
        self.sizes, self._stamps, self._first_blocks = (array.array("q") for _ in range(3))
        #: The reason, for each file that could not be read from the start.
        self.unreadable: dict[int, str | None] = {}
        blocks = 0
        for index, path in enumerate(paths):
            try:
                size = _size(path)
            except OSError as error:
                size, self.unreadable[index] = 0, error.strerror
            self.sizes.append(size)
            self._stamps.append(_stamp(path))
            self._first_blocks.append(blocks)
            blocks += len(self._blocks(index))
        self._checksums = array.array("q", [_UNKNOWN]) * blocks

    def open(self, index: int = 0) -> IO[bytes]:
        """A reader, which needs no closing. A FormatError gives the cause, but no name."""
        if index in self.unreadable:
            raise FormatError(self.unreadable[index])
        return cast("IO[bytes]", _Reader(self, index))

    def block(self, index: int, number: int) -> bytes:
        path, slot = self.paths[index], self._first_blocks[index] + number
        try:
            with open(path, "rb") as file:
                file.seek(number * BLOCK)
                content = file.read(BLOCK)
                size = os.fstat(file.fileno()).st_size
        except FileNotFoundError:
            raise ChangedError(path, "was removed") from None
        except OSError as error:  # a failed read names no file
            raise OSError(error.errno, error.strerror, path) from None
        checksum = zlib.crc32(content)
        is_whole = len(content) == min(BLOCK, size - number * BLOCK) and size == self.sizes[index]
        if not is_whole or self._checksums[slot] not in (_UNKNOWN, checksum):
            raise ChangedError(path)
        self._checksums[slot] = checksum
        return content

    def digest(self) -> str:
        """A hash of the files' contents, wherever they are."""
        return digest(
            (self.block(index, number) for number in self._blocks(index))
            for index in range(len(self.paths))
        )

    def confirm(self) -> None:
        """Raise if a file has changed since it was read. One that was only touched has not."""
        for index, path in enumerate(self.paths):
            if _stamp(path) != self._stamps[index]:
                if not self.sizes[index]:
                    raise ChangedError(path)
                for number in self._blocks(index):
                    self.block(index, number)

    def _blocks(self, index: int) -> range:
        return range((self.sizes[index] + BLOCK - 1) // BLOCK)


def digest(files: Iterable[Iterable[bytes]]) -> str:
    """A hash of files, each given in pieces. Checkpoints store it, so keep the algorithm fixed."""
    total = hashlib.sha256()
    for pieces in files:
        size = 0
        for piece in pieces:
            total.update(piece)
            size += len(piece)
        total.update(size.to_bytes(8, "little"))
    return total.hexdigest()


def _size(path: str) -> int:
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    if not os.access(path, os.R_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return status.st_size


def _stamp(path: str) -> int:
    try:
        status = os.stat(path)
    except OSError:
        return _UNKNOWN
    return hash((status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


class _Reader(io.RawIOBase):
    def __init__(self, snapshot: Snapshot, index: int) -> None:
        self.snapshot, self.index, self.size = snapshot, index, snapshot.sizes[index]
        self.position = 0
        self.number, self.content = _UNKNOWN, memoryview(b"")  # the block at hand

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self.position, self.size)[whence]
        if position < 0:
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        self.position = position
        return position

    def readinto(self, buffer: Any) -> int:
        target, done = memoryview(buffer), 0
        while done < len(target) and self.position < self.size:
            number, start = divmod(self.position, BLOCK)
            if number != self.number:
                self.content = memoryview(self.snapshot.block(self.index, number))
                self.number = number
            piece = self.content[start : start + len(target) - done]
            target[done : done + len(piece)] = piece
            done += len(piece)
            self.position += len(piece)
        return done
