"""Writes files so that they appear whole and together, or not at all."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from tosa_api.errors import LimitError, ValidationError
from tosa_api.serial.staging import Staging

FilePath = str | os.PathLike[str]


class _Change(NamedTuple):
    #: The path as the caller gave it, for messages.
    name: str
    #: The path with symbolic links resolved.
    target: str
    new: str
    #: Where the file that is replaced waits until all the new ones are in place.
    old: str


class Batch:
    """Files that wait to be put in place. Get one from `all_or_none`."""

    def __init__(self, keep: Iterable[FilePath]) -> None:
        self._kept = {key: os.fspath(path) for path in keep if (key := _identity(path))}
        self._staging = Staging()
        self._changes: dict[str, _Change] = {}
        self._made: list[Path] = []

    def make_folder(self, path: FilePath) -> None:
        """Make a folder and its parents, if missing. They are removed if the batch fails."""
        folder = Path(path)
        with _named(path):
            self._made += [one for one in (*folder.parents[::-1], folder) if not one.exists()]
            folder.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def open(self, path: FilePath) -> Iterator[BinaryIO]:
        """A new binary file for `path`. An error that leaves this block must end the batch."""
        with _named(path):
            mode = _mode(path)
            self._check(os.fspath(path), mode)
            if mode is not None and not stat.S_ISREG(mode):
                with open(path, "wb") as file:
                    yield file
                return
            change = self._add(os.fspath(path))
            with open(change.new, "xb") as file:
                if mode is not None:
                    os.chmod(change.new, stat.S_IMODE(mode))
                yield file
                file.flush()
                os.fsync(file.fileno())

    def _check(self, name: str, mode: int | None) -> None:
        if mode is None:
            return
        if stat.S_ISDIR(mode):
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if source := self._kept.get(_identity(name) or ()):
            raise ValidationError(f"writing {name!r} would overwrite the input {source!r}")
        # A rename would replace even a write-protected file, so test for that here. The mode is
        # tested too, since `os.access` always allows root.
        if stat.S_ISREG(mode) and not (mode & stat.S_IWUSR and os.access(name, os.W_OK)):
            raise PermissionError(errno.EACCES, "The file is write-protected")

    def _add(self, name: str) -> _Change:
        target = os.path.realpath(name)
        if target in self._changes:
            raise _one_file(self._changes[target].name, name)
        new, old = (self._staging.path_in(os.path.dirname(target)) for _ in range(2))
        self._changes[target] = _Change(name, target, new, old)
        return self._changes[target]

    def _commit(self) -> None:
        begun: list[_Change] = []
        placed: dict[object, str] = {}
        try:
            for change in self._changes.values():
                with _named(change.name):
                    found = _identity(change.target)
                    if found in placed:  # as where the file system ignores case
                        raise _one_file(placed[found], change.name)
                    if len(self._changes) > 1:
                        if found:
                            begun.append(change)
                            _set_aside(change)
                        else:
                            begun.append(change._replace(old=""))
                    os.replace(change.new, change.target)
                    placed[_identity(change.target) or change] = change.name
        except BaseException:
            for change in reversed(begun):
                _undo(change)
            raise
        self._made.clear()

    def _clean(self) -> None:
        self._staging.close()
        for folder in reversed(self._made):
            with suppress(OSError, ValueError):
                folder.rmdir()


@contextmanager
def all_or_none(*, keep: Iterable[FilePath] = ()) -> Iterator[Batch]:
    """Give a batch, whose files replace their paths if the block ends without an exception.

    A symbolic link is followed, and a file that is replaced keeps its permissions. Whoever has
    the old file open or mapped keeps its old contents. A pipe or a device is written directly.
    A write-protected file, a file in `keep` under any name, and two names for one file are
    refused. Every error names the file that failed.
    """
    batch = Batch(keep)
    try:
        yield batch
        batch._commit()
    finally:
        batch._clean()


@contextmanager
def atomic_write(path: FilePath) -> Iterator[BinaryIO]:
    """`all_or_none`, for one file."""
    with all_or_none() as batch, batch.open(path) as file:
        yield file


def check_targets(paths: Iterable[FilePath], *, keep: Iterable[FilePath]) -> None:
    """Refuse now what `all_or_none` would refuse of each path, before the work that fills it."""
    batch = Batch(keep)
    for path in paths:
        with _named(path):
            batch._check(os.fspath(path), _mode(path))


def _mode(path: FilePath) -> int | None:
    try:
        return os.stat(path).st_mode
    except FileNotFoundError:
        return None


def _identity(path: FilePath) -> tuple[int, ...] | None:
    """Equal for all the names of a regular file; None for anything else."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def _one_file(first: str, second: str) -> ValidationError:
    if first == second:
        return ValidationError(f"{first!r} would be written twice")
    return ValidationError(f"{first!r} and {second!r} are one file, which would be written twice")


def _set_aside(change: _Change) -> None:
    try:
        os.link(change.target, change.old)  # so that the path is never without a file
    except OSError:
        os.rename(change.target, change.old)


def _undo(change: _Change) -> None:
    with suppress(OSError):
        if change.old:
            os.replace(change.old, change.target)
        elif not os.path.exists(change.new):
            os.unlink(change.target)


@contextmanager
def _named(path: FilePath) -> Iterator[None]:
    """Make errors name `path`. They would otherwise name no file, or a temporary one."""
    name = os.fspath(path)
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), name) from None
    except UnicodeEncodeError as error:
        raise OSError(errno.EILSEQ, f"Cannot be encoded as {error.encoding}", name) from None
    except MemoryError:
        raise LimitError(f"there is not enough memory to write {name!r}") from None
