"""Model files that are mapped into memory."""

from __future__ import annotations

import mmap
from typing import Any

import numpy as np


class MappedFile(mmap.mmap):
    """A read-only mapping, whose pages can be dropped and read from the file again."""


def release_pages(array: Any) -> None:
    """Drop the array's pages from memory, if it lies in a MappedFile. Use it after a copy."""
    owner = array
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.base if isinstance(owner, np.ndarray) else owner.obj
    if isinstance(owner, MappedFile) and array.flags.c_contiguous:
        start = array.ctypes.data - np.frombuffer(owner, np.uint8).ctypes.data
        within = start % mmap.PAGESIZE
        owner.madvise(mmap.MADV_DONTNEED, start - within, within + array.nbytes)
