"""Data sets on disk: .npy stacks, .npz archives and folders, read one sample at a time."""

from __future__ import annotations

import hashlib
import itertools
import math
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from tosa_api import npy
from tosa_api._typing import Array
from tosa_api.bulk import archives
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graph import ports
from tosa_api.graph.ir import Tensor


class Column(ABC):
    """One input's array for every sample."""

    count: int

    def __init__(self, tensor: Tensor, path: Path, member: str = "") -> None:
        self.tensor, self.dtype, self.path, self.member = tensor, tensor.dtype, path, member
        self.label = f"{member!r} in " * bool(member) + repr(str(path))

    def files(self) -> Iterator[str]:
        """What the samples are read from."""
        yield str(self.path)

    @abstractmethod
    def stored(self, start: int) -> Iterator[Array]:
        """The samples from `start` on, as their files hold them."""

    def lacks_batch(self, array: Array) -> bool:
        shape = self.tensor.shape
        return bool(shape and shape[0] in (1, None) and array.ndim == len(shape) - 1)

    def as_input(self, array: Array) -> Array:
        if array.dtype != self.dtype:
            array = npy.as_input(array, self.tensor)
        return array[np.newaxis] if self.lacks_batch(array) else array

    def count_of(self, shape: tuple[int, ...]) -> int:
        if not shape:
            raise ValidationError(f"{self.label} is a scalar, but needs an axis of samples")
        return shape[0]


class Stack(Column):
    """An .npy file, with one sample for each leading index."""

    def __init__(self, tensor: Tensor, path: Path) -> None:
        super().__init__(tensor, path)
        self.array = npy.read(path)
        self.count = self.count_of(self.array.shape)

    def stored(self, start: int) -> Iterator[Array]:
        return (self.array[index, ...] for index in range(start, self.count))


class Member(Column):
    """A stack inside an .npz archive, which may be compressed."""

    def __init__(self, tensor: Tensor, path: Path, member: str) -> None:
        super().__init__(tensor, path, member)
        with archives.opened(path, member) as (_, header):
            self.count = self.count_of(header.shape)

    def stored(self, start: int) -> Iterator[Array]:
        with archives.opened(self.path, self.member) as (file, header):
            if header.fortran_order:  # each sample is spread over the whole member
                whole = archives.values(file, header)
                yield from (whole[index, ...] for index in range(start, self.count))
                return
            sample = header._replace(shape=header.shape[1:])
            file.seek(start * math.prod(sample.shape) * sample.dtype.itemsize, 1)
            for _ in range(start, self.count):
                yield archives.values(file, sample)


class Folder(Column):
    """One .npy file for each sample, in the order of their names, with numbers by value."""

    def __init__(self, tensor: Tensor, path: Path) -> None:
        super().__init__(tensor, path)
        self.names = [name for name in os.listdir(path) if name.endswith(".npy") and name[0] != "."]
        self.names.sort()
        self.names.sort(key=_natural)
        self.count = len(self.names)

    def files(self, start: int = 0) -> Iterator[str]:
        return (os.path.join(self.path, name) for name in itertools.islice(self.names, start, None))

    def stored(self, start: int) -> Iterator[Array]:
        return map(npy.read, self.files(start))


def _natural(name: str) -> str:
    """Each number after its count of digits, so that 9 comes before 10."""
    return re.sub(r"0*([0-9]+)", lambda number: f"0{chr(len(number[1]))}{number[1]}", name)


def column(tensor: Tensor, path: Path) -> Column:
    """One input's samples, from a path of its own."""
    return columns_in([tensor], path)[0] if holds_several(path) else Stack(tensor, path)


def holds_several(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".npz"


def columns_in(tensors: Sequence[Tensor], path: Path) -> list[Column]:
    """These inputs' samples, from an archive or a folder that holds them all."""
    names = [tensor.name for tensor in tensors]
    if not path.is_dir():
        members = _members(names, archives.keys(path), path)
        return [Member(tensor, path, key) for tensor, key in zip(tensors, members, strict=True)]
    stacks = [path / file for file in npy.file_names(names).values()]
    if all(stack.is_file() for stack in stacks):
        return list(map(Stack, tensors, stacks))
    if all(stack.with_suffix("").is_dir() for stack in stacks):
        return list(map(Folder, tensors, (stack.with_suffix("") for stack in stacks)))
    if len(tensors) == 1:
        return [Folder(tensors[0], path)]
    raise ValidationError(
        f"{str(path)!r} must hold {[stack.name for stack in stacks]}, or a folder of samples for "
        "each, named without the .npy"
    )


def _members(names: list[str], keys: list[str], path: Path) -> list[str]:
    in_order = [f"arr_{index}" for index in range(len(names))]
    if set(names) <= set(keys):
        return names
    if set(in_order) == set(keys):
        return in_order
    if len(names) == len(keys) == 1:
        return keys
    raise ValidationError(f"the graph's inputs are {names}, but {str(path)!r} holds {keys}")


def digest(files: Iterable[str | Path]) -> str:
    """A hash of the files' contents, wherever they are."""
    total = hashlib.sha256()
    for path in files:
        with open(path, "rb") as file:
            while block := file.read(1 << 20):
                total.update(block)
            total.update(file.tell().to_bytes(8, "little"))
    return total.hexdigest()


class DataSet:
    """The samples for a graph. The first is checked at once."""

    def __init__(self, columns: Sequence[Column]) -> None:
        if not columns:
            raise ValidationError("the graph has no inputs, so there are no samples to run")
        self.columns, self.count = columns, columns[0].count
        if any(one.count != self.count for one in columns):
            counts = ", ".join(f"{one.label} has {one.count}" for one in columns)
            raise ValidationError(f"every input needs the same number of samples, but {counts}")
        if not self.count:
            raise ValidationError(f"{columns[0].label} holds no samples")
        #: Whether the files leave out a batch of 1, as the outputs then do.
        self.lacks_batch = False
        for one in columns:
            first = next(one.stored(0))
            self.lacks_batch |= one.lacks_batch(first)
            try:
                ports.accept(one.tensor, one.as_input(first))
            except TosaError as error:
                raise type(error)(f"sample 0 of {one.label}: {error}") from None

    def identity(self) -> list[list[str]]:
        """Equal for two data sets only if their samples are."""
        digests = {}
        for one in self.columns:
            if one.path not in digests:  # an archive may hold several
                digests[one.path] = digest(one.files())
        return [[digests[one.path], one.member] for one in self.columns]

    def samples(self, start: int) -> Iterator[list[Array]]:
        arrays = (map(one.as_input, one.stored(start)) for one in self.columns)
        return map(list, zip(*arrays, strict=True))
