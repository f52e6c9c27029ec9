"""Data sets on disk: .npy stacks, .npz archives and folders, read one sample at a time."""

from __future__ import annotations

import functools
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from tosa_api import _npy_blocks, npy
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._typing import Array
from tosa_api.analysis import ports, real_values
from tosa_api.bulk import names, stacks
from tosa_api.bulk.archives import Archive
from tosa_api.bulk.snapshot import ChangedError, Snapshot
from tosa_api.errors import FormatError, TosaError, ValidationError
from tosa_api.ir.block_scales import parts_of
from tosa_api.ir.records import Tensor


class Place(NamedTuple):
    """Where one input's samples are: a stack, an archive's member, or a folder's files."""

    path: Path
    member: str | None = None
    files: list[str] | None = None


def holds_several(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".npz"


def is_split(tensor: Tensor, quantizes: bool) -> bool:
    """Whether an input's samples are in two places: its values', and then its scales'."""
    return tensor.tosa_dtype in BLOCK_VALUES and not quantizes


class Column(ABC):
    """One input's array for every sample."""

    count: int

    def __init__(self, tensor: Tensor, place: Place, snapshot: Snapshot, quantizes: bool) -> None:
        self.tensor, self.dtype, self.snapshot = tensor, tensor.dtype, snapshot
        self.quantizes = quantizes
        self.path, self.member = place.path, place.member or ""
        self.label = f"{self.member!r} in " * bool(self.member) + repr(str(self.path))

    @abstractmethod
    def inputs(self, start: int) -> Iterator[Array | TosaError]:
        """The samples from `start` on, as the graph takes them, or why one cannot be read."""

    @abstractmethod
    def like(self, index: int) -> Array:
        """An array of this sample's stored type and shape."""

    def file(self, index: int) -> str:
        return str(self.path)

    def lacks_batch(self, array: Array) -> bool:
        shape = self.tensor.shape
        return bool(shape and shape[0] in (1, None) and array.ndim == len(shape) - 1)

    def as_input(self, array: Array) -> Array:
        array = self.with_batch(array)
        if array.dtype != self.dtype:
            array = npy.as_input(array, self.tensor)
            if not self.quantizes:
                real_values.check_codes(self.tensor, array)
        return real_values.quantized(self.tensor, array) if self.quantizes else array

    def with_batch(self, array: Array) -> Array:
        return array[np.newaxis] if self.lacks_batch(array) else array

    def input_or_error(self, array: Array) -> Array | TosaError:
        try:
            return self.as_input(array)
        except TosaError as error:
            return error.with_traceback(None)

    def check(self) -> None:
        """Raise now what is quickly known to fail."""
        for index in self.snapshot.unreadable:
            self.like(index)
        first = self.like(0)
        try:
            ports.accept(self.tensor, self.as_input(first))
        except TosaError as error:
            label = repr(self.file(0)) if isinstance(self, Folder) else self.label
            raise type(error)(f"sample 0 of {label}: {error}") from None


Opener = Callable[[], AbstractContextManager[tuple[IO[bytes], npy.Header]]]


class Stack(Column):
    """An .npy file or an archive's member, with one sample for each leading index."""

    def __init__(
        self, tensor: Tensor, place: Place, snapshot: Snapshot, quantizes: bool, opened: Opener
    ) -> None:
        super().__init__(tensor, place, snapshot, quantizes)
        self.opened = opened
        with opened() as (_, header):
            self.header = header
        if not header.shape:
            raise ValidationError(f"{self.label} is a scalar, but needs an axis of samples")
        self.count = header.shape[0]

    def inputs(self, start: int) -> Iterator[Array | TosaError]:
        with self.opened() as (file, header):
            for stored in stacks.batches(file, header, start):
                codes = self.quantized_at_once(stored)
                batch = stored if codes is None else codes
                convert = self.input_or_error if codes is None else self.with_batch
                for index in range(len(batch)):
                    yield convert(batch[index, ...])

    def quantized_at_once(self, batch: Array) -> Array | None:
        """A whole batch's codes, or None if its samples are not to be quantised together.

        One by one, small samples would take longer to quantise than to run.
        """
        meaning = self.tensor.quantization
        if self.quantizes and meaning is not None and meaning.axis is None:
            with suppress(ValidationError):  # a NaN, which must fail only its own sample
                return real_values.quantized(self.tensor, batch)
        return None

    def like(self, index: int) -> Array:
        return np.zeros(self.header.shape[1:], self.header.dtype)


class Folder(Column):
    """One .npy file for each sample."""

    def __init__(self, tensor: Tensor, place: Place, snapshot: Snapshot, quantizes: bool) -> None:
        super().__init__(tensor, place, snapshot, quantizes)
        self.count = len(snapshot.paths)

    def file(self, index: int) -> str:
        return self.snapshot.paths[index]

    def inputs(self, start: int) -> Iterator[Array | TosaError]:
        for index in range(start, self.count):
            try:
                sample = self.input_or_error(self.like(index))
            except FormatError as error:
                sample = error
            yield sample

    def like(self, index: int) -> Array:
        with _opened(self.snapshot, index) as (file, header):
            return npy.read_values(file, header)


@contextmanager
def _opened(snapshot: Snapshot, index: int = 0) -> Iterator[tuple[IO[bytes], npy.Header]]:
    try:
        file = snapshot.open(index)
        yield file, stacks.sole_header(file, snapshot.sizes[index])
    except FormatError as error:
        raise FormatError(f"{snapshot.paths[index]!r} cannot be read as .npy: {error}") from None


def _columns(
    tensors: Sequence[Tensor], places: Sequence[Place], quantizes: bool
) -> Iterator[Column]:
    archives: dict[Path, tuple[Snapshot, Archive]] = {}
    for tensor, place in zip(tensors, places, strict=True):
        path = place.path
        if place.files is not None:
            snapshot = Snapshot([os.path.join(path, one) for one in place.files])
            yield Folder(tensor, place, snapshot, quantizes)
        elif place.member is None:
            snapshot = Snapshot([str(path)])
            yield Stack(tensor, place, snapshot, quantizes, functools.partial(_opened, snapshot))
        else:
            if path not in archives:
                snapshot = Snapshot([str(path)])
                archives[path] = snapshot, Archive(snapshot.open(), path)
            snapshot, archive = archives[path]
            if place.member not in archive:
                raise ChangedError(path)
            opened = functools.partial(archive.opened, place.member)
            yield Stack(tensor, place, snapshot, quantizes, opened)


class DataSet:
    """The samples for a graph's inputs, from the places that `find` gives whenever it is asked.

    What makes every sample fail is raised at once. So is a fault of a folder's first sample, or a
    file that cannot be opened, unless the job `skips` the samples that fail. One that `quantizes`
    reads real values.
    """

    def __init__(
        self,
        tensors: Sequence[Tensor],
        find: Callable[[], list[Place]],
        skips: bool,
        quantizes: bool,
    ) -> None:
        if not tensors:
            raise ValidationError("the graph has no inputs, so there are no samples to run")
        self.find, self.places, self.quantizes = find, find(), quantizes
        parts: list[Tensor] = []
        #: The block-scaled inputs, by their position.
        self.split = {i: one for i, one in enumerate(tensors) if is_split(one, quantizes)}
        for index, tensor in enumerate(tensors):
            parts += parts_of(tensor) if index in self.split else [tensor]
        self.columns = list(_columns(parts, self.places, quantizes))
        self.snapshots = list(dict.fromkeys(one.snapshot for one in self.columns))
        first = self.columns[0]
        self.count = first.count
        for one in self.columns:
            if one.count != self.count:
                raise ValidationError(
                    "every input needs the same number of samples, but "
                    f"{first.label} has {first.count}, {one.label} has {one.count}"
                )
        if not self.count:
            raise ValidationError(f"{first.label} holds no samples")
        for one in self.columns:
            if isinstance(one, Stack) or not skips:
                one.check()

    def identity(self) -> list[list[str]]:
        """Equal for two data sets only if their samples are."""
        digests = {snapshot: snapshot.digest() for snapshot in self.snapshots}
        return [[digests[one.snapshot], one.member] for one in self.columns]

    def lacks_batch(self, index: int | None) -> bool:
        """Whether some input's sample is stored without the graph's leading batch axis of 1.

        If `index` is None, only the stacks are asked, since their headers tell without reading a
        sample.
        """
        columns = (one for one in self.columns if index is not None or isinstance(one, Stack))
        return any(one.lacks_batch(one.like(index or 0)) for one in columns)

    def files(self, index: int) -> str:
        """What a sample is read from, for a message."""
        return names.listed(list(dict.fromkeys(one.file(index) for one in self.columns)))

    def samples(self, start: int) -> Iterator[list[Array] | TosaError]:
        """Each sample, or why it cannot be read. A fault that is no one sample's is raised."""
        for found in zip(*(one.inputs(start) for one in self.columns), strict=True):
            arrays = [one for one in found if not isinstance(one, TosaError)]
            if len(arrays) == len(found):
                yield self.joined(arrays) if self.split else arrays
            else:
                yield next(one for one in found if isinstance(one, TosaError))

    def joined(self, arrays: list[Any]) -> list[Array] | TosaError:
        try:
            for index, tensor in self.split.items():
                arrays[index : index + 2] = [_npy_blocks.paired(tensor, *arrays[index : index + 2])]
        except TosaError as error:
            return error.with_traceback(None)
        return arrays

    def confirm(self) -> None:
        """Raise unless the files are still the ones that were read, and all that there are."""
        for snapshot in self.snapshots:
            snapshot.confirm()
        for before, now in zip(self.places, self.find(), strict=True):
            if before != now:
                raise ChangedError(now.path)
