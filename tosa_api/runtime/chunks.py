"""Copies samples from an iterable into chunks, and runs a chunk in this process.

A sample is one set of a graph's inputs, and a chunk a list of samples that are run as one task.
"""

from __future__ import annotations

import itertools
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Event
from typing import NamedTuple, cast

import numpy as np

from tosa_api._typing import Array
from tosa_api.analysis import ports
from tosa_api.core.arrays import to_user
from tosa_api.core.operation import Watch
from tosa_api.errors import LimitError, TosaError
from tosa_api.runtime.plan import Plan
from tosa_api.runtime.prepared import Prepared
from tosa_api.runtime.samples import copy_if_fits, draw_into, run_side_by_side

#: One sample's inputs or outputs, or the error that stands in their place.
Item = list[Array] | Exception
Names = Sequence[str] | None


class Request(NamedTuple):
    """What is asked of each sample."""

    outputs: Names
    timeout: float | None


#: Bounds on a chunk's inputs and outputs together. They yield to one sample for each thread.
MOST_BYTES, MOST_SAMPLES = 4 << 20, 1024


class Feed:
    """Draws chunks, which start small and grow until one takes about `seconds` to run."""

    def __init__(
        self,
        prepared: Prepared,
        samples: Iterator[object],
        least: int,
        seconds: float,
        most: int = MOST_SAMPLES,
    ) -> None:
        self.prepared, self.samples = prepared, samples
        self.least, self.seconds, self.most = least, seconds, min(most, MOST_SAMPLES)
        self.size = least
        self.ended = False
        # raised by the iterable; reported after earlier results
        self.error: Exception | None = None

    def draw(self) -> list[Item]:
        """The next chunk; an empty one at the end."""
        chunk: list[Item] = []
        plan, held = self.prepared.direct, 0

        def convert(sample: object) -> bool:
            nonlocal held
            chunk.append(item := _copy(self.prepared, sample))
            held += 0 if plan else _nbytes(item)  # `adapt` bounds samples of one size
            return held <= MOST_BYTES or len(chunk) < self.least

        if self.ended:
            return chunk
        try:
            samples = itertools.islice(self.samples, self.size)
            # The time is bounded, since a slow source must not hold results back.
            if draw_into(chunk, samples, self.seconds, plan.program if plan else None, convert):
                self.ended = len(chunk) < self.size
        except Exception as error:
            self.ended, self.error = True, error
        return chunk

    def adapt(self, chunk: list[Item], results: list[Item], seconds: float) -> None:
        """Size the next chunk from how this one went."""
        nbytes = sum(map(_largest, (chunk, results)))
        by_time = int(len(chunk) * self.seconds / max(seconds, 1e-9))
        size = min(2 * self.size, by_time, MOST_BYTES // max(nbytes, 1), self.most)
        self.size = max(size - size % self.least, self.least)


def _nbytes(item: Item) -> int:
    return sum(array.nbytes for array in item) if isinstance(item, list) else 0


def _largest(items: list[Item]) -> int:
    """Estimate the largest item's bytes from the first and the last that are not errors."""
    ends = [
        next((_nbytes(item) for item in way if isinstance(item, list)), MOST_BYTES)
        for way in (items, reversed(items))
    ]
    return max(ends)


def _copy(prepared: Prepared, sample: object) -> Item:
    """Dense copies in the graph's order and types: the iterable may reuse its buffers."""
    plan = prepared.direct
    try:
        given = list(ports.in_order(prepared.inputs, sample))
        if plan and (copies := copy_if_fits(plan.program, given)) is not None:
            return copies
        values = list(map(ports.accept, prepared.inputs, given))
    except TosaError as error:
        return _bare(error)
    return [
        to_user(np.array(array, order="C"), value.code, value.shape)
        for value, array in zip(values, prepared.arrays(values), strict=True)
    ]


def run_chunk(
    prepared: Prepared, chunk: list[Item], request: Request, unwanted: Event | None = None
) -> tuple[list[Item], float]:
    """Each sample's outputs or error, and the seconds that all took. Set `unwanted` to stop."""
    start = time.perf_counter()
    results: list[Item | None] = [None] * len(chunk)
    for indices in _alike(prepared, chunk):
        # With fewer samples than threads, it is better that each sample has them all.
        if len(indices) >= max(prepared.threads, 2):
            whole = chunk if len(indices) == len(chunk) else [chunk[index] for index in indices]
            done = _side_by_side(prepared, cast("list[list[Array]]", whole), request, unwanted)
            if len(done) == len(chunk) and None not in done:
                return cast("list[Item]", done), time.perf_counter() - start
            for index, result in zip(indices, done, strict=False):
                results[index] = result
    # A sample that failed runs again alone, which gives its error.
    pairs = zip(results, chunk, strict=True)
    items = [result or _alone(prepared, item, request, unwanted) for result, item in pairs]
    return items, time.perf_counter() - start


def _alike(prepared: Prepared, chunk: list[Item]) -> list[list[int]]:
    """The samples' indices, grouped by their shapes."""
    indices = [index for index, item in enumerate(chunk) if isinstance(item, list)]
    if prepared.direct:
        return [indices]
    groups = defaultdict(list)
    for index, item in enumerate(chunk):
        if isinstance(item, list):
            groups[tuple(array.shape for array in item)].append(index)
    return list(groups.values())


def _side_by_side(
    prepared: Prepared, samples: list[list[Array]], request: Request, unwanted: Event | None
) -> Sequence[Item | None]:
    """Run samples of one shape, each on one thread. An empty list if they cannot run that way."""
    outputs, timeout = request

    def in_threads(plan: Plan) -> list[Item | None]:
        if not (plan.program.assembly.needs_python or prepared.has_variables):
            with suppress(LimitError):  # there may be memory for one sample, if not for several
                return run_side_by_side(plan.program, samples, timeout, unwanted)
        return []

    if prepared.direct and outputs is None:
        return in_threads(prepared.direct)
    try:
        watch = Watch(timeout, unwanted)
        plan = prepared.plan(prepared.accept(samples[0]), prepared.wanted(outputs), watch)
    except TosaError:
        return []
    if prepared.deciding:  # input values choose the plan, so samples may need different ones
        return []
    if not prepared.direct:
        samples = [prepared.arrays(prepared.accept(sample)) for sample in samples]
    return [
        prepared.presented(plan, one) if isinstance(one, list) else one for one in in_threads(plan)
    ]


def _alone(prepared: Prepared, item: Item, request: Request, unwanted: Event | None) -> Item:
    if not isinstance(item, list):
        return item
    try:
        watch = Watch(request.timeout, unwanted)
        watch.look()
        return prepared.run(item, request.outputs, watch)
    except Exception as error:  # also a CUSTOM function's; raised after earlier results
        return _bare(error) if isinstance(error, TosaError) else error


def _bare(error: TosaError) -> TosaError:
    """Strip the tracebacks of the error and its causes: their frames keep the chunk alive."""
    waiting: list[BaseException] = [error]
    for one in waiting:
        one.__traceback__ = None
        waiting += {one.__cause__, one.__context__}.difference([None], waiting)  # type: ignore[arg-type]
    return error
