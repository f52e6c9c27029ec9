"""Prepares graphs as Arm's model does, which refuses a little more than a Session."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from tosa_api import limits
from tosa_api._typing import Level
from tosa_api.analysis.declarations import open_sizes
from tosa_api.graph import Source, block_of, load
from tosa_api.runtime.plan import OPERATOR_BYTES
from tosa_api.session import Session, prepared_of

#: Sessions and the bytes that they hold, by their file and options; the least recently used first.
#: Every change is one atomic dict operation, so it needs no lock that a fork could leave held.
_kept: dict[tuple[bytes, str, bool], tuple[Session, int]] = {}


def prepare(source: Source, level: Level, precise: bool) -> Session:
    graph = load(source)
    for region in list(block_of(graph).walk())[1:]:
        for fault in open_sizes(block_of(graph), region, graph.version):
            raise fault
    return Session(graph, level=level, precise=precise)


@contextmanager
def borrowed(binary: bytes, level: Level, precise: bool) -> Iterator[Session]:
    """Yield a cached or new session with its variables reset, and then keep it for reuse."""
    key = binary, level, precise
    session, _ = _kept.get(key) or (prepare(*key), 0)
    prepared = prepared_of(session)
    try:
        with prepared.variables() if prepared.has_variables else nullcontext():
            prepared.reset_variables()
            yield session
    finally:
        records = OPERATOR_BYTES * (len(prepared.block.operators) + 1)
        _kept.pop(key, None)
        _kept[key] = session, len(binary) + records + prepared.nbytes
        _trim()


def _trim() -> None:
    """Drop the least recently used sessions beyond KEPT_GRAPHS bytes, but never the latest."""
    kept = list(_kept.copy().items())
    excess = sum(nbytes for _, (_, nbytes) in kept) - limits.KEPT_GRAPHS
    for key, (_, nbytes) in kept[:-1]:
        if excess > 0:
            _kept.pop(key, None)
            excess -= nbytes
