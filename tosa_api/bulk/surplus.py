"""Judges what lies beside the samples: is it more of them, or something else, such as labels?"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tosa_api import npy
from tosa_api.bulk import archives
from tosa_api.errors import FormatError
from tosa_api.hooks.calls import shapes_agree
from tosa_api.ir.records import Tensor

Shape = tuple[int, ...]


class Likeness:
    """Tells arrays that could be samples of these tensors, of which `count` are being read.

    Only shapes count: a sample of the wrong type is still a sample.
    """

    def __init__(self, tensors: Sequence[Tensor], count: int = 0) -> None:
        self.count = count
        self.shapes = {tensor.shape for tensor in tensors}
        self.shapes |= {shape[1:] for shape in self.shapes if shape and shape[0] in (1, None)}

    def fits_sample(self, shape: Shape) -> bool:
        return shape in self.shapes or any(shapes_agree(shape, one) for one in self.shapes)

    def fits_stack(self, shape: Shape) -> bool:
        return bool(shape) and self.fits_sample(shape[1:])

    def any_in(self, shapes: Iterable[Shape], in_series: bool) -> bool:
        """`in_series` says that their name is an input's but for a number, as a shard's is."""
        for shape in shapes:
            if in_series and (self.fits_sample(shape) or self.fits_stack(shape)):
                return True
            has_row_for_each = self.count > 1 and shape[:1] == (self.count,)  # as labels have
            if self.fits_sample(shape) and not has_row_for_each:
                return True
        return False


def shapes_at(path: Path, is_ours: Callable[[Path], bool] = lambda _: False) -> Iterator[Shape]:
    """The shapes of the arrays in a file of any name, or in a folder's .npy and .npz files."""
    if is_ours(path):
        return
    with suppress(OSError, FormatError):
        if path.is_dir():
            for entry in os.listdir(path):
                inner = path / entry
                is_array = entry.lower().endswith((".npy", ".npz"))
                if entry[0] != "." and (is_array or (inner.is_dir() and not inner.is_symlink())):
                    yield from shapes_at(inner, is_ours)
        elif path.is_file() and path.suffix.lower() == ".npz":
            with archives.at(path) as archive:
                for key in archive.keys:
                    yield from shapes_in(archive, key)
        elif path.is_file():
            with open(path, "rb") as file:
                shape = npy.read_header(file).shape
            yield shape


def shapes_in(archive: archives.Archive, key: str) -> list[Shape]:
    """A member's shape, if it is an array of numbers."""
    with suppress(FormatError), archive.opened(key) as (_, header):
        return [header.shape]
    return []
