"""Judges what lies beside the samples: is it more of them, or something else, such as labels?"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tosa_api import npy
from tosa_api._generated.dtypes import BITS, PACKED
from tosa_api.analysis.real_values import has_scales
from tosa_api.bulk import archives, names
from tosa_api.errors import FormatError
from tosa_api.hooks.calls import shapes_agree
from tosa_api.ir.records import Tensor

Shape = tuple[int, ...]

#: Words that mark a stack as being about the samples, or a copy of them.
_ASIDE = frozenset(
    (
        *("expected", "golden", "reference", "ref", "label", "labels", "target", "targets"),
        *("out", "output", "outputs", "result", "results", "mask", "masks"),
        *("backup", "bak", "old", "orig", "original", "raw"),
    )
)


class Found(NamedTuple):
    #: The array's path from the entry beside the samples: folders, file and member, without
    #: suffixes.
    parts: tuple[str, ...]
    header: npy.Header


class Likeness:
    """Tests whether an array's shape and element size could be those of these tensors' samples."""

    def __init__(self, tensors: Sequence[Tensor], quantizes: bool) -> None:
        self.shapes = {tensor.shape for tensor in tensors}
        for tensor in tensors:
            if tensor.tosa_dtype in PACKED and tensor.shape and (last := tensor.shape[-1]):
                self.shapes.add((*tensor.shape[:-1], last * BITS[tensor.tosa_dtype] // 8))
        self.shapes |= {shape[1:] for shape in self.shapes if shape and shape[0] in (1, None)}
        self.open_shapes = [shape for shape in self.shapes if shape is None or None in shape]
        self.widths: set[int] = set()
        for tensor in tensors:
            is_real = quantizes and has_scales(tensor)
            self.widths |= {4, 8} if is_real else {tensor.dtype.itemsize}

    def fits_sample(self, shape: Shape) -> bool:
        """Whether one sample could have this shape. The type is ignored, since it may be wrong."""
        return shape in self.shapes or any(shapes_agree(shape, one) for one in self.open_shapes)

    def fits_stack(self, shape: Shape) -> bool:
        return bool(shape) and self.fits_sample(shape[1:])

    def suggests_stack(self, header: npy.Header) -> bool:
        """Whether the array looks like a stack of samples.

        An input that is a scalar, or has unknown sizes, matches too many shapes. For those, the
        element size must match too.
        """
        shape = header.shape
        is_exact = len(shape) > 1 and shape[1:] in self.shapes
        is_like = is_exact or header.dtype.itemsize in self.widths
        return is_like and self.fits_stack(shape) and shape[0] > 0


class Surplus:
    """Recognises, by shape and name, arrays that are not read but look like more samples.

    `inputs` are the names that the graph's inputs go by, and `outputs` those of the job's files.
    """

    def __init__(self, inputs: Iterable[str], outputs: Iterable[str]) -> None:
        self._inputs, self._outputs = set(inputs), set(outputs)
        self._series = set(map(names.series, self._inputs))
        self._keys = set(map(names.words, self._inputs))
        self._words = {word for key in self._keys for word in key}

    def is_named_for_input(self, name: str) -> bool:
        """Whether the name extends an input's, as `x_1`, `x_part2` and `more_x` extend `x`.

        An input's own name does not count.
        """
        key = names.words(name)
        ends = (end for cut in range(1, len(key)) for end in (key[:cut], key[cut:]))
        is_longer = not self._keys.isdisjoint(ends) and not self._is_aside(name)
        return self._is_in_series(name) or (is_longer and name not in self._inputs)

    def any_in(
        self, arrays: Iterable[Found], likeness: Likeness, count: int, *, among_files: bool
    ) -> bool:
        """Whether any of the arrays looks like more samples.

        They lie beside stacks of `count` samples or, if `among_files`, among `count` files of one
        sample each.
        """
        for parts, header in arrays:
            if header.dtype.kind in "SU":  # such as the names of classes
                continue
            shape = header.shape
            is_sample = likeness.fits_sample(shape)
            is_shard = not among_files and self._is_in_series(parts[0])
            if is_shard and (is_sample or likeness.fits_stack(shape)):
                return True
            is_aside = parts[-1] in self._outputs or any(map(self._is_aside, parts))
            is_near = among_files or self.is_named_for_input(parts[0])
            # An array with another element size may be the same samples before quantisation.
            is_suspect = is_near and not is_aside and header.dtype.itemsize in likeness.widths
            has_row_for_each = shape[:1] == (count,) and not is_suspect  # as labels have
            if is_sample and not (has_row_for_each and count > 1):
                return True
            if likeness.suggests_stack(header) and not (has_row_for_each or is_aside):
                return True
        return False

    def _is_in_series(self, name: str) -> bool:
        return names.series(name) in self._series and name not in self._inputs

    def _is_aside(self, name: str) -> bool:
        words = {word for word in names.words(name) if not names.is_number(word)} - self._words
        return bool(words) and words <= _ASIDE


def arrays_at(path: Path, is_ours: Callable[[Path], bool] = lambda _: False) -> Iterator[Found]:
    """The arrays in a file of any name, or in a folder's .npy and .npz files."""
    if is_ours(path):
        return
    inside: Iterable[Found]
    with suppress(OSError, FormatError):
        if path.is_dir():
            inside = (one for inner in _entries(path) for one in arrays_at(inner, is_ours))
            yield from (Found((path.name, *parts), header) for parts, header in inside)
        elif path.is_file() and path.suffix.lower() == ".npz":
            with archives.at(path) as archive:
                inside = (one for key in archive.keys for one in arrays_in(archive, key))
                yield from (Found((path.stem, *parts), header) for parts, header in inside)
        elif path.is_file():
            with open(path, "rb") as file:
                header = npy.read_header(file)
            yield Found((path.stem,), header)


def _entries(folder: Path) -> Iterator[Path]:
    for entry in os.listdir(folder):
        inner = folder / entry
        is_array = entry.lower().endswith((".npy", ".npz"))
        if entry[0] != "." and (is_array or (inner.is_dir() and not inner.is_symlink())):
            yield inner


def arrays_in(archive: archives.Archive, key: str) -> list[Found]:
    """A member, if it is an array of numbers."""
    with suppress(FormatError), archive.opened(key) as (_, header):
        return [Found((key,), header)]
    return []
