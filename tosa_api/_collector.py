"""Pauses the cycle collector while the package is imported or a graph's records are built.

Neither makes garbage, but each collection would walk the new objects again: on 100,000 operators
that doubles the time to load or prepare.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

_paused = False


@contextmanager
def collector_paused(lasting: bool = False) -> Iterator[None]:
    """If what is built is `lasting`, it goes straight to the old generation."""
    global _paused
    if not gc.isenabled():
        yield
        return
    try:
        _paused = True
        gc.disable()
        yield
        if lasting and not gc.get_freeze_count():  # else the program's own would be thawed
            gc.freeze()
            gc.unfreeze()
    finally:
        _resume()


def _resume() -> None:
    global _paused
    if _paused:
        _paused = False
        gc.enable()


os.register_at_fork(after_in_child=_resume)  # the thread that paused it may not exist there
