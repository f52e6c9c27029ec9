"""Pauses the cycle collector while the package is imported or a graph's records are built.

Neither makes garbage, but each collection would walk the new objects again: on 100,000 operators
that doubles the time to load or prepare.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident

#: The threads that found the collector enabled. Each enables it again, whatever the others do.
_pausing: set[int] = set()


@contextmanager
def collector_paused(lasting: bool = False) -> Iterator[None]:
    """Disable the collector. With `lasting`, all objects then go to the oldest generation."""
    if not gc.isenabled():
        yield
        return
    try:
        _pausing.add(get_ident())
        gc.disable()
        yield
        if lasting and not gc.get_freeze_count():  # else we would unfreeze what the program froze
            gc.freeze()
            gc.unfreeze()
    finally:
        gc.enable()
        _pausing.discard(get_ident())


def _after_fork() -> None:
    """The threads that would have enabled the collector do not exist in the child."""
    if _pausing:
        _pausing.clear()
        gc.enable()


os.register_at_fork(after_in_child=_after_fork)
