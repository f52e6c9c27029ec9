"""Reads each sample's class from a text file, an .npy file or an archive's member."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from tosa_api import npy
from tosa_api._typing import Array
from tosa_api.bulk import archives, names, stacks
from tosa_api.bulk.sources import Place
from tosa_api.errors import FormatError, ValidationError

_WORDS = frozenset(("label", "labels", "target", "targets", "y"))
_INDEX = re.compile(rb"[-+]?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)?")  # np.savetxt writes 3.0e+00
_MOST_CLASSES = 2**31


class Labels(NamedTuple):
    #: Where the labels were read from, as error messages name it.
    source: str
    indices: Array
    #: The length of a row, if they were one-hot.
    classes: int | None = None


def find(argument: str, inputs: Sequence[str], paths: Sequence[Path]) -> Place:
    """The place of FILE, of FILE.npz:KEY, or of a KEY in the samples' archive."""
    if os.path.exists(argument):
        path = Path(argument)
        return Place(path, _member(path, inputs) if _is_archive(path) else None)
    if match := re.fullmatch(r"(.*?\.npz):(.*)", argument, re.IGNORECASE | re.DOTALL):
        return Place(Path(match[1]), match[2])
    holders = [path for path in dict.fromkeys(paths) if _is_archive(path)]
    is_key = len(holders) == 1 and argument in _keys(holders[0])
    return Place(holders[0], argument) if is_key else Place(Path(argument))


def is_a_guess(argument: str, place: Place) -> bool:
    """Whether neither the user nor the member's own name says that it holds labels."""
    return os.path.exists(argument) and _WORDS.isdisjoint(names.words(place.member or ""))


def _is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".npz"


def _keys(path: Path) -> list[str]:
    with archives.at(path) as archive:
        return archive.keys


def _member(path: Path, inputs: Sequence[str]) -> str:
    keys = _keys(path)
    others = [key for key in keys if key not in inputs]
    named = [key for key in others if not _WORDS.isdisjoint(names.words(key))]
    for found in (named, others):
        if len(found) == 1:
            return found[0]
    if set(keys) == {f"arr_{index}" for index in range(len(inputs) + 1)}:
        return f"arr_{len(inputs)}"
    raise ValidationError(
        f"{str(path)!r} holds {names.listed(keys) or 'nothing'}, and it is not clear which are "
        f"the labels; say so with --labels {path}:KEY"
    )


def read(place: Place) -> Labels:
    source = repr(str(place.path))
    if place.member is None:
        try:
            with open(place.path, "rb") as file:
                if not file.peek(1).startswith(b"\x93") and not names.is_npy(place.path.name):
                    return _of_text(source, file)
                labels = _of_array(source, file, npy.read_header(file))
                npy.check_end(file)
                return labels
        except FormatError as error:
            raise FormatError(f"{source} cannot be read as labels: {error}") from None
    with archives.at(place.path) as archive:
        if place.member not in archive:
            raise ValidationError(f"{source} holds {archive.keys}, but no {place.member!r}")
        with archive.opened(place.member) as (member, header):
            try:
                return _of_array(f"{place.member!r} in {source}", member, header)
            # Raised below, or `opened` would report a damaged archive.
            except ValidationError as error:
                refusal = error
    raise refusal


def _of_text(source: str, file: IO[bytes]) -> Labels:
    lines = file.read().removeprefix(b"\xef\xbb\xbf").rstrip().splitlines()
    items = re.split(rb"\s*,\s*|\s+", lines[0].strip()) if len(lines) == 1 else lines
    for number, item in enumerate(items, 1):
        if not _INDEX.fullmatch(item.strip()):
            raise FormatError(
                f"entry {number} is {item[:40].decode(errors='replace')!r}, but a text file "
                "needs one class index on each line"
            )
    return Labels(source, _indices(source, np.array(list(map(float, items))), 0))


def _of_array(source: str, file: IO[bytes], header: npy.Header) -> Labels:
    row = header.shape[1:]
    width = math.prod(row)
    if header.dtype.kind not in "biuf" or not header.shape or width != max(row, default=1):
        raise ValidationError(
            f"{source} is {header.dtype} {list(header.shape)}, but labels are class indices of "
            "shape [N] or [N, 1], or one-hot rows of shape [N, classes]"
        )
    convert = _indices if width == 1 else _positions
    found, done = [np.zeros(0, np.int64)], 0
    if header.nbytes:
        for batch in stacks.batches(file, header, 0):
            found.append(convert(source, batch.reshape(len(batch), width), done))
            done += len(batch)
    return Labels(source, np.concatenate(found), None if width == 1 else width)


def _indices(source: str, values: Array, first: int) -> Array:
    wide = values.ravel().astype(np.float64)
    wrong = np.flatnonzero(~((wide >= 0) & (wide < _MOST_CLASSES) & (wide == np.floor(wide))))
    if wrong.size:
        raise ValidationError(
            f"{source} gives sample {first + wrong[0]} the label {wide[wrong[0]]:g}, but a class "
            "index is a whole number from 0"
        )
    return wide.astype(np.int64)


def _positions(source: str, rows: Array, first: int) -> Array:
    is_hot = rows == 1
    wrong = np.flatnonzero((is_hot.sum(axis=1) != 1) | (np.count_nonzero(rows, axis=1) != 1))
    if wrong.size:
        raise ValidationError(
            f"row {first + wrong[0]} of {source} is not one-hot: it needs one 1 among zeros; "
            "to take each row's largest, save argmax(axis=-1)"
        )
    return np.asarray(is_hot.argmax(axis=1))
