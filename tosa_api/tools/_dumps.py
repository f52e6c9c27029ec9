"""Reads dumped tensors from a mapping, an .npz archive or a folder."""

from __future__ import annotations

import functools
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from tosa_api import _tensor_files, npy
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._typing import Array, TensorLike
from tosa_api.bulk import archives, names
from tosa_api.core.arrays import array_of
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import FormatError, ValidationError
from tosa_api.ir.block_scales import SCALES, parts_of
from tosa_api.ir.records import Tensor
from tosa_api.tools._difference import aligned, measure, numbers

#: Why one of `Dump.other_files` cannot be compared.
OTHER_FORMAT = "is not named as a key with .npy or, in a folder, with .bin or .hex"
#: Said of a failing tensor that `Dump.read_nchw` puts right.
IN_NCHW = "its values are right if read in NCHW order, but the graph's order is needed"


class Dump(NamedTuple):
    #: For each key, a function that reads its tensor, or returns the reason why it cannot.
    tensors: dict[str, Callable[[], Array | BlockScaled | str]]
    #: The names of the files that are in no format for tensors.
    other_files: tuple[str, ...] = ()
    #: A folder's files of tensors, each with its key.
    files: tuple[tuple[str, str], ...] = ()
    #: For each key, its .bin and .hex files. They state no type or shape, so `read` supplies those.
    bare: Mapping[str, list[Path]] = {}
    #: What a report calls one of its entries.
    noun: str = "file"

    def read(self, key: str, tensor: Tensor) -> Array | str:
        """The values in the tensor's shape and encoding, or the reason why they cannot be.

        Those of a block-scaled tensor are a BlockScaled, from two keys or from a mapping's one.
        """
        if tensor.tosa_dtype not in BLOCK_VALUES:
            return self._read_array(key, tensor)
        parts, whole = parts_of(tensor), self.tensors[key]()
        found: list[Any]
        if isinstance(whole, BlockScaled):
            found = list(map(aligned, parts, whole))
        elif scales_key(key) in self.tensors:
            found = list(map(self._read_array, (key, scales_key(key)), parts))
        else:
            return f"lacks its scales, {scales_key(key)!r}: {tensor.name!r} is block-scaled"
        values, scales = found
        if isinstance(values, str):
            return values
        if isinstance(scales, str):
            return f"has scales that cannot be read: {scales_key(key)!r} {scales}"
        if (values.dtype, scales.dtype) != (parts[0].dtype, parts[1].dtype):
            values = numbers(values, parts[0].tosa_dtype).astype(np.float64)
            scales = scales.astype(np.float64)
        return cast(Array, BlockScaled(values, scales))

    def read_nchw(self, key: str, tensor: Tensor) -> Array | str:
        """As `read`, for a tensor of rank 4 whose last axis was dumped as the second."""
        if len(tensor.shape or ()) != 4 or tensor.tosa_dtype in BLOCK_VALUES:
            return "has no NCHW order"
        n, h, w, c = cast("tuple[int, ...]", tensor.shape)
        found = self._read_array(key, tensor._replace(shape=(n, c, h, w)))
        if isinstance(found, str):  # it may have been given the graph's shape all the same
            found = self._read_array(key, tensor)
        return found if isinstance(found, str) else found.reshape(n, c, h, w).transpose(0, 2, 3, 1)

    def _read_array(self, key: str, tensor: Tensor) -> Array | str:
        """If the key has files in several formats, they must agree."""
        found: dict[str, Array | BlockScaled | str]
        found = {path.name: _read_bare(path, tensor) for path in self.bare.get(key, ())}
        if self.tensors[key] is not _untyped:
            found = {"its .npy file": self.tensors[key]()} | found
        arrays = {}
        for file, theirs in found.items():
            if isinstance(theirs, BlockScaled):
                return f"is block-scaled, but {tensor.name!r} is {tensor.dtype}"
            values = theirs if isinstance(theirs, str) else aligned(tensor, theirs)
            if isinstance(values, str):
                return values
            arrays[file] = values
        first, *others = arrays
        for other in others:
            if not _are_same(arrays[first], arrays[other]):
                return f"has other values in {other} than in {first}; remove the one that is stale"
        return arrays[first]

    def own_files(self, known: Collection[str]) -> list[str]:
        """The dump's files. In a subfolder, which may be an extracted case, only `known` keys."""
        arrays = [file for key, file in self.files if key in known or "/" not in file]
        return arrays + [file for file in self.other_files if "/" not in file]


def scales_key(key: str) -> str:
    """The key of a tensor's block scales: `x_scale` for `x`, and `x_scale.npy` for `x.npy`."""
    stem = names.stem(key)
    return f"{stem}{SCALES}{key[len(stem) :]}"


def is_dump(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".npz"


def dump_of(tensors: Mapping[str, TensorLike]) -> Dump:
    for key in tensors:
        if not isinstance(key, str):
            raise ValidationError(f"a dump's keys must be names, got {key!r}")
    return Dump({key: functools.partial(_array, tensors, key) for key in tensors}, noun="key")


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
    arrays: dict[str, str] = {}
    bare: dict[str, list[Path]] = defaultdict(list)
    files, others = [], []
    for name in _files(path, ()):
        key = name.rpartition(".")[0]
        if _tensor_files.is_bare(name):
            bare[key].append(path / name)
        elif not names.is_npy(name):
            others.append(name)
            continue
        elif arrays.setdefault(key, name) != name:
            raise FormatError(f"{str(path)!r} holds {key!r} twice: {arrays[key]!r} and {name!r}")
        files.append((key, name))
    tensors: dict[str, Callable[[], Array | BlockScaled | str]] = {
        key: functools.partial(_read_file, path, arrays[key]) if key in arrays else _untyped
        for key, _ in files
    }
    return Dump(tensors, tuple(others), tuple(files), dict(bare))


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


def _untyped() -> str:
    return "states no type or shape"


def _read_bare(path: Path, tensor: Tensor) -> Array | str:
    """Read a .bin or .hex file. An `x` or `z` digit or a wrong size fails only this tensor."""
    if not path.is_file():
        raise FormatError(f"{str(path)!r} cannot be read: it is not a file")
    try:
        return _tensor_files.read_bare(path, tensor)
    except FormatError as error:
        return f"cannot be read from {path.name}: {error}"


def _are_same(first: Array, second: Array) -> bool:
    if first.dtype == second.dtype:
        return first.tobytes() == second.tobytes()
    return not measure(second, first, 0, 0)[0]


def _read_member(archive: archives.Archive, key: str) -> Array:
    with archive.opened(key) as (file, header):
        return npy.read_values(file, header)


def _array(tensors: Mapping[str, TensorLike], key: str) -> Array | BlockScaled | str:
    tensor = tensors[key]
    if isinstance(tensor, BlockScaled):
        return tensor
    try:
        return array_of(tensor)
    except ValidationError as error:
        return str(error)
    except (TypeError, ValueError, RuntimeError) as error:
        return f"is not an array: {error}"
