"""Reads dumped tensors from a mapping, an .npz archive or a folder."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tosa_api import npy
from tosa_api._typing import Array, TensorLike
from tosa_api.bulk import archives, names
from tosa_api.core.arrays import array_of
from tosa_api.errors import FormatError, ValidationError
from tosa_api.ir.records import Tensor
from tosa_api.tools._difference import aligned


class Dump(NamedTuple):
    #: By its key, what reads each tensor, or gives the reason why it is no array.
    tensors: dict[str, Callable[[], Array | str]]
    #: The names of the files that are not .npy files.
    other_files: tuple[str, ...] = ()
    #: A folder's .npy files, each with its key.
    files: tuple[tuple[str, str], ...] = ()

    def read(self, key: str, tensor: Tensor) -> Array | str:
        """The values in the tensor's shape and encoding, or the reason why they cannot be."""
        theirs = self.tensors[key]()
        return theirs if isinstance(theirs, str) else aligned(tensor, theirs)

    def own_files(self, known: Collection[str]) -> list[str]:
        """In a subfolder only those with a `known` key, since an extracted case may lie there."""
        arrays = [file for key, file in self.files if key in known or "/" not in file]
        return arrays + [file for file in self.other_files if "/" not in file]


def is_dump(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".npz"


def dump_of(tensors: Mapping[str, TensorLike]) -> Dump:
    for key in tensors:
        if not isinstance(key, str):
            raise ValidationError(f"a dump's keys must be names, got {key!r}")
    return Dump({key: functools.partial(_array, tensors, key) for key in tensors})


@contextmanager
def dump_in(path: Path) -> Iterator[Dump]:
    """An .npz archive, or a folder, in which a key's slashes may be subfolders."""
    if path.is_dir():
        yield _folder(path)
        return
    with archives.at(path) as archive:
        yield Dump(
            {key: functools.partial(_read_member, archive, key) for key in archive.keys},
            tuple(archive.others),
        )


def _folder(path: Path) -> Dump:
    files: dict[str, str] = {}
    others = []
    for name in _files(path, ()):
        if not names.is_npy(name):
            others.append(name)
        elif files.setdefault(key := names.stem(name), name) != name:
            raise FormatError(f"{str(path)!r} holds {key!r} twice: {files[key]!r} and {name!r}")
    return Dump(
        {key: functools.partial(_read_file, path, name) for key, name in files.items()},
        tuple(others),
        tuple(files.items()),
    )


def _files(folder: Path, above: tuple[Path, ...]) -> Iterator[str]:
    """Unlike `rglob`, this follows links, and does not pass over what it cannot read."""
    real = folder.resolve()
    if real in above:
        return
    for name in sorted(os.listdir(folder)):
        inner = list(_files(folder / name, (*above, real))) if (folder / name).is_dir() else []
        yield from [f"{name}/{file}" for file in inner] or [name]


def _read_file(folder: Path, name: str) -> Array:
    if not (folder / name).is_file():
        raise FormatError(f"{str(folder / name)!r} cannot be read as .npy: it is not a file")
    return npy.read(folder / name)


def _read_member(archive: archives.Archive, key: str) -> Array:
    with archive.opened(key) as (file, header):
        return npy.read_values(file, header)


def _array(tensors: Mapping[str, TensorLike], key: str) -> Array | str:
    tensor = tensors[key]
    try:
        return array_of(tensor)
    except ValidationError as error:
        return str(error)
    except (TypeError, ValueError, RuntimeError) as error:
        return f"is not an array: {error}"
