"""Session.run_many: results in order, from chunks that run here or on an executor.

A chunk is a list of samples, each one set of the graph's inputs, that is run as one task.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from typing import Any

from tosa_api.errors import TosaError, ValidationError
from tosa_api.runtime.chunks import Feed, Item, Names, Request, run_chunk
from tosa_api.runtime.prepared import Prepared, checked_timeout

#: Long enough to hide the cost of starting a chunk, and short enough to feel like a stream.
CHUNK_SECONDS = 0.05
#: More would fall out of the caches and set off the cycle collector, costing tiny networks a tenth.
SAMPLES_FOR_A_THREAD = 128

Progress = bool | Callable[[int], object] | None
Results = Generator[Any, None, None]


def run_many(
    prepared: Prepared,
    samples: Iterable[object],
    outputs: Names = None,
    *,
    executor: object = None,
    progress: Progress = False,
    errors: str = "raise",
    timeout: float | None = None,
    first: int = 0,
) -> Results:
    """Check the arguments now, and draw nothing yet. Samples are numbered from `first`."""
    if errors not in ("raise", "yield"):
        raise ValidationError(f'errors must be "raise" or "yield", got {errors!r}')
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise ValidationError(f"progress must be True, False or a function, got {progress!r}")
    if outputs is not None:
        outputs = prepared.wanted(outputs)
    chunks = _chunks(
        prepared, _iterator(samples), Request(outputs, checked_timeout(timeout)), executor
    )
    results = _numbered(chunks, first, errors == "yield")
    if callable(progress):
        return _counted(results, progress)
    return _with_bar(results, operator.length_hint(samples) or None) if progress else results


def _iterator(samples: Iterable[object]) -> Iterator[object]:
    if isinstance(samples, Mapping | str | bytes) or not (
        isinstance(samples, Iterable) or hasattr(samples, "__getitem__")
    ):
        raise ValidationError(
            f"samples must be an iterable of what run takes, got {type(samples).__name__}; "
            "for one input, write ([x] for x in data)"
        )
    return iter(samples)


def _chunks(
    prepared: Prepared, samples: Iterator[object], request: Request, executor: object
) -> Generator[list[Item], None, None]:
    if executor is not None:
        from tosa_api.runtime import remote

        kind = remote.kind_of(executor)
        if not prepared.has_variables:
            return remote.run(kind, executor, prepared, samples, request)
    if prepared.has_variables:
        # With 0 seconds a chunk is one sample, so the variables never run ahead of the results.
        return _here(Feed(prepared, samples, 1, 0), request)
    most = SAMPLES_FOR_A_THREAD * prepared.threads
    return _here(Feed(prepared, samples, prepared.threads, CHUNK_SECONDS, most), request)


def _here(feed: Feed, request: Request) -> Generator[list[Item], None, None]:
    while chunk := feed.draw():
        results, seconds = run_chunk(feed.prepared, chunk, request)
        feed.adapt(chunk, results, seconds)
        yield results
    if feed.error:
        raise feed.error


def _numbered(chunks: Generator[list[Item], None, None], index: int, go_on: bool) -> Results:
    with closing(chunks):
        for chunk in chunks:
            for item in chunk:
                if not isinstance(item, list):
                    if not isinstance(item, TosaError):
                        raise item
                    item.index, item.args = index, (f"sample {index}: {item}",)
                    if not go_on:
                        raise item
                yield item
                index += 1


def _counted(results: Results, report: Callable[[int], object]) -> Results:
    with closing(results):
        for count, result in enumerate(results, 1):
            report(count)
            yield result


def _with_bar(results: Results, total: int | None) -> Results:
    from tqdm.auto import tqdm

    with tqdm(total=total, unit="sample") as bar:
        yield from _counted(results, lambda _: bar.update())
