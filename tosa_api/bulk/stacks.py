"""Reads an .npy stream one leading index at a time, in bounded memory."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from typing import IO

import numpy as np

from tosa_api import npy
from tosa_api._typing import Array
from tosa_api.errors import FormatError

#: Bytes read at once, unless one sample has more.
PIECE = 1 << 16
#: In Fortran order each sample is spread over the whole file, so each batch takes a pass over it. A
#: batch has about BATCH bytes at most, unless that would take more than MOST_PASSES passes.
BATCH, MOST_PASSES = 64 << 20, 16


def sole_header(file: IO[bytes], size: int) -> npy.Header:
    """The header of a stream of `size` bytes, which must hold that array and nothing else."""
    header = npy.read_header(file)
    left = size - file.tell()
    if left < header.nbytes:
        raise FormatError(
            f"it is cut short: its values take {header.nbytes:,} bytes, but there are {left:,}"
        )
    if left > header.nbytes:
        file.seek(header.nbytes, os.SEEK_CUR)
        npy.check_end(file)
    return header


def batches(file: IO[bytes], header: npy.Header, start: int) -> Iterator[Array]:
    """`array[start:]` in small pieces, from a stream at the array's first value."""
    if not header.fortran_order:
        yield from _batches(file, header, start)
        return
    for batch in _fortran_batches(file, header, start):
        step = max(PIECE * len(batch) // max(batch.nbytes, 1), 1)
        yield from (batch[first : first + step] for first in range(0, len(batch), step))


def _batches(file: IO[bytes], header: npy.Header, start: int) -> Iterator[Array]:
    count, *shape = header.shape
    row_bytes = math.prod(shape) * header.dtype.itemsize
    step = max(PIECE // max(row_bytes, 1), 1)
    file.seek(start * row_bytes, os.SEEK_CUR)
    for first in range(start, count, step):
        yield npy.read_values(
            file, npy.Header((min(step, count - first), *shape), False, header.dtype)
        )


def _fortran_batches(file: IO[bytes], header: npy.Header, start: int) -> Iterator[Array]:
    count, *shape = header.shape
    origin, elements = file.tell(), math.prod(shape)
    step = math.ceil(count / min(header.nbytes // BATCH + 1, MOST_PASSES))
    by_element = npy.Header((elements, count), False, header.dtype)
    for first in range(start, count, step):
        batch = np.empty((elements, min(step, count - first)), header.dtype)
        file.seek(origin)
        done = 0
        for piece in _batches(file, by_element, 0):
            batch[done : done + len(piece)] = piece[:, first : first + step]
            done += len(piece)
        yield batch.reshape(*reversed(shape), batch.shape[1]).T
