"""Sends chunks to an executor's workers, each of which prepares the graph once.

A chunk is a list of samples, each one set of the graph's inputs, that is run as one task.
"""

from __future__ import annotations

import hashlib
import os
import pickle
import sys
import threading
import time
import uuid
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from tosa_api import limits
from tosa_api.errors import LimitError, ValidationError
from tosa_api.ir.plain import from_plain, to_plain
from tosa_api.runtime.chunks import Feed, Item, Request, run_chunk
from tosa_api.runtime.prepared import Prepared

#: The time that a chunk should take: long, since scheduling a task costs some milliseconds.
CHUNK_SECONDS = 0.2
#: One chunk runs while the next travels.
CHUNKS_PER_WORKER = 2
#: Graphs that a worker keeps. The least recently used one goes.
MOST_GRAPHS = 4
#: How often a cluster that has not answered is asked whether it still has workers.
SECONDS_BETWEEN_COUNTS = 0.5

_graphs: dict[str, Prepared | bytes] = {}
_lock = threading.RLock()


def _renew_lock() -> None:
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_renew_lock)


def _receive(key: str, graph: bytes) -> None:
    with _lock:
        _graphs[key] = _graphs.pop(key, graph)
        if len(_graphs) > MOST_GRAPHS:
            del _graphs[next(iter(_graphs))]


def _prepared(key: str, sent: bytes | None) -> Prepared | None:
    with _lock:
        if sent is not None:
            _receive(key, sent)
        found = _graphs.pop(key, None)
        if isinstance(found, bytes):
            block, version, options = pickle.loads(found)
            found = Prepared(from_plain(block), version, options)
        if found is not None:
            _graphs[key] = found
        return found


def _work(key: str, graph: bytes | None, request: bytes, /) -> bytes | None:
    """A worker's task; None if it lacks the graph. Bytes pass through any executor unchanged."""
    prepared = _prepared(key, graph)
    return None if prepared is None else pickle.dumps(run_chunk(prepared, *pickle.loads(request)))


class Threads:
    """An executor in this process, whose workers share the prepared graph."""

    def __init__(self, executor: Any, prepared: Prepared, request: Request) -> None:
        self.executor, self.prepared, self.request = executor, prepared, request
        #: Set when the stream ends, so that no chunk runs on with nobody waiting for it.
        self.unwanted = threading.Event()
        self.count: int = getattr(executor, "_max_workers", None) or os.cpu_count() or 1

    def submit(self, chunk: list[Item]) -> Any:
        return self.executor.submit(run_chunk, self.prepared, chunk, self.request, self.unwanted)

    def collect(self, chunk: list[Item], future: Any) -> tuple[list[Item], float]:
        answer: tuple[list[Item], float] = future.result()
        return answer


class Processes(Threads):
    """Worker processes, among which a task cannot choose.

    The first chunks, one for each worker, carry the graph. A worker that lacks the graph returns
    None, and its chunk is submitted again, if need be with the graph.
    """

    def __init__(self, executor: Any, prepared: Prepared, request: Request) -> None:
        super().__init__(executor, prepared, request)
        # The executor supplies the parallelism, so each task keeps to one thread.
        options = prepared.options._replace(threads=1)
        self.graph = pickle.dumps((to_plain(prepared.block), prepared.version, options))
        self.key = hashlib.sha256(self.graph).hexdigest()
        self.lacking = self.count
        #: Counts of chunks: sent, collected, and sent before the graph was last sent again.
        self.sent = self.collected = self.sent_early = 0

    def submit(self, chunk: list[Item]) -> Any:
        self.sent += 1
        return self.start(chunk, self.graph if self.sent <= self.lacking else None)

    def start(self, chunk: list[Item], graph: bytes | None, **options: object) -> Any:
        request = pickle.dumps((chunk, self.request))
        return self.executor.submit(_work, self.key, graph, request, **options)

    def collect(self, chunk: list[Item], future: Any) -> tuple[list[Item], float]:
        self.collected += 1
        reply = self.reply(future)
        if reply is None and self.supply():
            reply = self.reply(self.start(chunk, None))
        if reply is None:
            self.sent_early = self.sent
            reply = self.reply(self.start(chunk, self.graph))
        answer: tuple[list[Item], float] = pickle.loads(reply)
        return answer

    def reply(self, future: Any) -> Any:
        return future.result()

    def supply(self) -> bool:
        """Whether the worker that sent a chunk back may have the graph by now."""
        return self.collected <= self.sent_early


class Cluster(Processes):
    """Dask's workers, which may come and go. Dask itself reruns the tasks of a lost one."""

    def __init__(self, executor: Any, prepared: Prepared, request: Request) -> None:
        super().__init__(executor, prepared, request)
        self.lacking = 0
        self.supplied: set[str] = set()
        self.supply()

    def supply(self) -> bool:
        """Send the graph to the workers that have joined."""
        threads = self.executor.nthreads()
        if joined := threads.keys() - self.supplied:
            self.executor.run(_receive, self.key, self.graph, workers=[*joined], on_error="ignore")
        self.supplied, self.count = set(threads), max(sum(threads.values()), 1)
        return True

    def reply(self, future: Any) -> Any:
        """The task's result. Raises after WORKER_WAIT seconds with no workers; Dask never would."""
        alone_since = time.monotonic()
        while True:
            with suppress(sys.modules["distributed"].TimeoutError):
                return future.result(timeout=SECONDS_BETWEEN_COUNTS)
            if self.executor.nthreads():
                alone_since = time.monotonic()
            elif time.monotonic() - alone_since > limits.WORKER_WAIT:
                raise LimitError(
                    f"the Dask cluster has had no workers for {limits.WORKER_WAIT} s, which is the "
                    f"WORKER_WAIT limit; start one, or raise {limits.WORKER_WAIT.variable}"
                )

    def start(self, chunk: list[Item], graph: bytes | None, **options: object) -> Any:
        return super().start(chunk, graph, key=f"tosa-{uuid.uuid4().hex}", pure=False)


def kind_of(executor: object) -> type[Threads]:
    distributed = sys.modules.get("distributed")  # whoever has a Client has imported it
    if distributed and isinstance(executor, distributed.Client):
        return Cluster
    if isinstance(executor, Executor):
        return Threads if isinstance(executor, ThreadPoolExecutor) else Processes
    raise ValidationError(
        "executor must be a concurrent.futures executor or a dask.distributed.Client, "
        f"got {type(executor).__name__}"
    )


def run(
    kind: type[Threads],
    executor: object,
    prepared: Prepared,
    samples: Iterator[object],
    request: Request,
) -> Generator[list[Item], None, None]:
    """Each chunk's results, in order."""
    workers = kind(executor, prepared, request)
    feed = Feed(prepared, samples, 1, CHUNK_SECONDS)
    pending: deque[tuple[list[Item], Any]] = deque()
    try:
        while True:
            while len(pending) < CHUNKS_PER_WORKER * workers.count and (chunk := feed.draw()):
                pending.append((chunk, workers.submit(chunk)))
            if not pending:
                break
            results, seconds = workers.collect(*pending[0])
            feed.adapt(pending.popleft()[0], results, seconds)
            yield results
    finally:
        workers.unwanted.set()
        for _, future in pending:
            future.cancel()
    if feed.error:
        raise feed.error
