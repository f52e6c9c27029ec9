"""Reads dumped tensors from a mapping, an .npz archive or a folder."""

from __future__ import annotations

import functools
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tosa_api import npy
from tosa_api._typing import Array, TensorLike
from tosa_api.errors import FormatError, ValidationError

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Dump(NamedTuple):
    #: By its key, what reads each tensor, or gives the reason why it is no array.
    tensors: dict[str, Callable[[], Array | str]]
    #: The names of the files that are not .npy files.
    other_files: tuple[str, ...] = ()


def is_dump(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".npz"


def dump_of(tensors: Mapping[str, TensorLike]) -> Dump:
    for key in tensors:
        if not isinstance(key, str):
            raise ValidationError(f"a dump's keys must be names, got {key!r}")
    return Dump({key: functools.partial(_array, tensors, key) for key in tensors})


def dump_in(path: Path) -> Dump:
    """An .npz archive, or a folder, in which a key's slashes may be subfolders."""
    if path.is_dir():
        return _keyed(path, _files(path, ()), _read_file)
    with _archive(path) as archive:
        return _keyed(path, archive.namelist(), _read_member)


def _keyed(path: Path, names: Iterable[str], read: Callable[[Path, str], Array]) -> Dump:
    files: dict[str, str] = {}
    others = []
    for name in names:
        key, suffix = name[:-4], name[-4:]
        if suffix.lower() != ".npy":
            others.append(name)
        elif key in files:
            raise FormatError(f"{str(path)!r} holds {key!r} twice: {files[key]!r} and {name!r}")
        else:
            files[key] = name
    tensors = {key: functools.partial(read, path, name) for key, name in files.items()}
    return Dump(dict(tensors), tuple(others))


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


@contextmanager
def _archive(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        archive = zipfile.ZipFile(path)
    except _DAMAGE as error:
        raise FormatError(f"{str(path)!r} cannot be read as .npz: {error}") from None
    with archive:
        yield archive


def _read_member(path: Path, name: str) -> Array:
    with _archive(path) as archive:
        try:
            with archive.open(name) as file:
                array = npy.read_values(file, npy.read_header(file))
                npy.check_end(file)
        except _DAMAGE as error:
            raise FormatError(f"{name!r} in {str(path)!r} cannot be read: {error}") from None
    return array


def _array(tensors: Mapping[str, TensorLike], key: str) -> Array | str:
    tensor = tensors[key]
    try:
        if isinstance(tensor, np.ma.MaskedArray) and tensor.mask.any():
            return "has masked values"
        if hasattr(tensor, "__dlpack__") and not hasattr(tensor, "__array__"):
            return np.from_dlpack(tensor)  # type: ignore[arg-type]
        return np.asarray(tensor)
    except (TypeError, ValueError, RuntimeError, BufferError) as error:
        return f"is not an array: {error}"
