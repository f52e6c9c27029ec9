"""Temporary files beside their targets. If a writer is killed, the next one removes its files.

They lie in one hidden folder, so that finding leftovers does not list a large output folder. A
writer holds a lock on the file TOKEN there, and names its other files TOKEN.NUMBER. The system
releases the lock however the process ends, so a token that can be locked has no writer.
"""

from __future__ import annotations

import errno
import fcntl
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress


class Staging:
    """One writer's temporary files, in any number of folders."""

    def __init__(self) -> None:
        #: The path of our lock, by the folder of the targets.
        self._locks: dict[str, str] = {}
        self._descriptors: list[int] = []
        self._paths: list[str] = []

    def path_in(self, folder: str) -> str:
        """An unused path, from which a file can be renamed into `folder`."""
        if folder not in self._locks:
            self._enter(folder)
        self._paths.append(f"{self._locks[folder]}.{len(self._paths)}")
        return self._paths[-1]

    def close(self) -> None:
        _remove([*self._paths, *self._locks.values()])
        for descriptor in self._descriptors:
            os.close(descriptor)
        for lock in self._locks.values():
            with suppress(OSError):  # another writer may be there
                os.rmdir(os.path.dirname(lock))

    def _enter(self, folder: str) -> None:
        area = os.path.join(folder, f".tosa-api-{os.geteuid()}.partial")
        latest = next(reversed(self._locks.values()), None)
        while True:  # until no other writer removes the empty area, or the lock before we hold it
            with suppress(FileExistsError):
                os.mkdir(area, 0o700)
            if os.path.islink(area):
                raise _not_ours(area)
            lock = self._locks[folder] = os.path.join(area, os.urandom(8).hex())
            with suppress(FileNotFoundError):
                self._hold(lock, latest)
                owner = os.stat(lock).st_uid  # may differ from geteuid() on a mount that maps users
                break
        if os.lstat(area).st_uid != owner:
            raise _not_ours(area)
        _sweep(area, os.path.basename(lock))

    def _hold(self, lock: str, held: str | None) -> None:
        if held is not None:
            with suppress(OSError):
                # A hard link shares the lock, so all folders use one descriptor.
                os.link(held, lock)
                return
        self._descriptors.append(os.open(lock, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600))
        # If the file system has no locks, `_sweep` fails to lock too, and spares our files.
        with suppress(OSError):
            fcntl.flock(self._descriptors[-1], fcntl.LOCK_EX)


def _not_ours(area: str) -> PermissionError:
    return PermissionError(errno.EACCES, f"{area} is in the way, and is not this user's folder")


def _sweep(area: str, own: str) -> None:
    """Remove the files of writers that no longer exist."""
    files = defaultdict(list)
    for name in os.listdir(area):
        files[name.partition(".")[0]].append(os.path.join(area, name))
    for token in files.keys() - {own}:
        lock = os.path.join(area, token)
        try:
            with open(lock, "r+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                _remove([*files[token], lock])
        except FileNotFoundError:  # a writer makes its lock first, and removes it last
            _remove(files[token])
        except OSError:
            continue


def _remove(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):
            os.unlink(path)
