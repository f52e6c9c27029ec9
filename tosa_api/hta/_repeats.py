"""Sessions for calls that repeat with only their first operand's values changed.

Checking and arranging a Supernode's operands takes half as long as a typical convolution. A session
has them checked, its filter packed and its RESCALE fused, and gives the same bits.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.core import eager
from tosa_api.errors import UnsupportedError

Function = Callable[[list[Any]], list[Array]]

#: The most calls that are remembered, and the most bytes in each of their constant operands.
#: Together they bound the memory that is kept. With a larger filter, the checks are a small part of
#: the time.
MOST_CALLS = 64
MOST_BYTES = 1 << 20


@dataclass
class _History:
    #: How many times the call has succeeded without a session.
    count: int = 0
    session: tosa.Session | None = None


@functools.lru_cache(MOST_CALLS)
def _history(key: Hashable) -> _History:
    return _History()


def _fingerprint(operands: Sequence[Any]) -> Hashable:
    """Equal only for equal operands, or None if one is too large or of an unusual class."""
    parts: list[object] = []
    for one in operands:
        if type(one) is np.ndarray and one.nbytes <= MOST_BYTES:
            parts.append((one.dtype, one.shape, one.tobytes()))
        elif one is None or isinstance(one, int | float | np.number):
            parts.append((type(one), one))
        elif type(one) is tuple and all(type(size) is int for size in one):
            parts.append(one)
        else:
            return None
    return tuple(parts)


def run(function: Function, settings: Hashable, operands: list[Any]) -> list[Array]:
    """`function(operands)`, where `settings` stands for all else that the result depends on."""
    first, *rest = operands
    eligible = type(first) is np.ndarray and eager.active_recorder() is None
    constants = _fingerprint(rest) if eligible and eager.active_kernels() == "tuned" else None
    if constants is None:
        return function(operands)
    threads = tosa.get_num_threads()
    history = _history((settings, threads, first.dtype, first.shape, constants))
    if history.session is not None:
        return history.session.run([first])
    results = function(operands)
    history.count += 1
    if history.count == 2:
        with contextlib.suppress(UnsupportedError):  # its output range depends on the data
            graph = tosa.trace(lambda data: function([data, *rest]), first)
            history.session = tosa.Session(graph, threads=threads)
    return results
