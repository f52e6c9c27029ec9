"""Model files that are mapped into memory."""

from __future__ import annotations

import mmap
from typing import Any

import numpy as np


class MappedFile(mmap.mmap):
    """Read-only, so its pages can always be read from the file again."""


def release_pages(array: Any) -> None:
    """Once a constant has been copied, its part of a mapped file need not stay in memory."""
    owner = array
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.base if isinstance(owner, np.ndarray) else owner.obj
    if isinstance(owner, MappedFile) and array.flags.c_contiguous:
        start = array.ctypes.data - np.frombuffer(owner, np.uint8).ctypes.data
        owner.madvise(mmap.MADV_DONTNEED, start - start % mmap.PAGESIZE, array.nbytes)
