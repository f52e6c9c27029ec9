"""Where a run's time goes."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

import numpy as np

from tosa_api import _html
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._printable import LONGEST_NAME, shortened
from tosa_api._typing import Array
from tosa_api.core.operation import Watch
from tosa_api.core.packed import BLOCK_SIZE, SCALE_TYPE, BlockScaled
from tosa_api.errors import LimitError, TosaError, ValidationError
from tosa_api.graph import Graph, Source
from tosa_api.ir.describing import counted
from tosa_api.ir.records import Tensor
from tosa_api.runtime.plan import Plan
from tosa_api.runtime.schedule import Step
from tosa_api.serial.atomic import atomic_write
from tosa_api.session import Inputs, Session, prepared_of
from tosa_api.tools import _costs
from tosa_api.tools._text import FilePath, table

#: The first runs pack weights and fill caches.
WARM_UP_RUNS = 2
#: Operators named in a step's title.
MOST_NAMED = 5
NUMBERS = ("Time (us)", "Share", "GMAC/s")
HEADERS = (*NUMBERS, "Kernel", "Output", "Operators")


@dataclass(frozen=True)
class StepTime:
    """Operators that run as one. A branch or a loop is one step."""

    kernel: str
    operators: tuple[str, ...]
    #: The tensors that it writes.
    outputs: tuple[str, ...]
    #: The median over the runs.
    seconds: float
    macs: int
    gmacs_per_second: float


@dataclass(frozen=True)
class Profile:
    """What `profile` measured."""

    steps: tuple[StepTime, ...]
    #: The median time from the start of the first step to the end of the last.
    seconds: float
    macs: int
    threads: int
    runs: int
    #: For each run, when each step began and when the last one ended.
    _moments: Array = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`."""
        totals = {name: getattr(self, name) for name in ("seconds", "macs", "threads", "runs")}
        return totals | {"steps": list(map(asdict, self.steps))}

    def __repr__(self) -> str:
        return f"<Profile: {counted(len(self.steps), 'step')}, {self._totals()}>"

    def __str__(self) -> str:
        return f"{table(HEADERS, self._rows(), NUMBERS)}\n\n{self._totals()}"

    def _repr_html_(self) -> str:
        cells = [[shortened(cell, LONGEST_NAME) for cell in row] for row in self._rows()]
        order = sorted(range(len(cells)), key=lambda index: -self.steps[index].seconds)
        rows = [(str(index), *cells[index]) for index in order]
        steps = _html.table(("Step", *HEADERS), rows, ("Step", *NUMBERS), "The slowest come first")
        return _html.page(self._totals(), steps)

    def _rows(self) -> list[tuple[str, ...]]:
        whole = sum(step.seconds for step in self.steps) or 1
        return [
            (
                f"{step.seconds * 1e6:,.1f}",
                f"{step.seconds / whole:.1%}",
                f"{step.gmacs_per_second:.1f}" * bool(step.macs),
                step.kernel,
                ", ".join(step.outputs),
                _title(step),
            )
            for step in self.steps
        ]

    def _totals(self) -> str:
        return (
            f"{self.seconds * 1e3:,.3f} ms a run, {_rate(self.macs, self.seconds):.1f} GMAC/s "
            f"(threads: {self.threads}; medians of {self.runs} runs)"
        )

    def write_trace(self, path: FilePath) -> None:
        """Write every run in the Trace Event format, which ui.perfetto.dev opens."""
        events = []
        # Whole nanoseconds, so that no step overlaps the next by a rounding error.
        nanoseconds = np.rint((self._moments - self._moments[0, 0]) * 1e9).astype(np.int64)
        for number, moments in enumerate(nanoseconds.tolist()):
            events.append(_event(f"run {number}", "run", moments[0], moments[-1], {}))
            for step, start, end in zip(self.steps, moments, moments[1:], strict=False):
                events.append(_event(_title(step), "step", start, end, asdict(step)))
        with atomic_write(path) as file:
            file.write(json.dumps({"traceEvents": events, "displayTimeUnit": "ns"}).encode())


def _title(step: StepTime) -> str:
    more = len(step.operators[MOST_NAMED:])
    return "+".join(step.operators[:MOST_NAMED]) + f" and {more} more" * bool(more)


def _event(name: str, kind: str, start: int, end: int, details: object) -> dict[str, object]:
    times = {"ts": start / 1e3, "dur": (end - start) / 1e3}
    return {"name": name, "cat": kind, "ph": "X", "pid": 1, "tid": 1, "args": details, **times}


def _rate(macs: int, seconds: float) -> float:
    return macs / seconds / 1e9 if seconds else 0.0


def profile(
    graph: Graph | Source,
    inputs: Inputs | None = None,
    *,
    runs: int = 20,
    threads: int | None = None,
    kernels: Literal["tuned", "reference"] = "tuned",
) -> Profile:
    """Time each step of a graph, as a Session runs it.

    Without `inputs` it runs on zeros, with unknown sizes as 1, or as one block.
    """
    if isinstance(runs, bool) or not isinstance(runs, int) or runs < 1:
        raise ValidationError(f"runs must be a whole number of at least 1, got {runs!r}")
    session = Session(graph, threads=threads, kernels=kernels)
    if inputs is not None:
        return _measure(session, inputs, runs)
    zeros = list(map(_blank, session.inputs))
    try:
        return _measure(session, zeros, runs)
    except TosaError as error:
        error.args = (f"{error}; the inputs were zeros, so give real ones",)
        raise


def _blank(tensor: Tensor) -> Array | BlockScaled:
    shape = [n or 1 for n in tensor.shape or ()]
    if tensor.tosa_dtype not in BLOCK_VALUES:
        return _zeros(shape, tensor.dtype)
    outer, blocks = shape[:-1], math.ceil(math.prod(shape[-1:]) / BLOCK_SIZE)
    values = _zeros([*outer, blocks * BLOCK_SIZE], tensor.dtype)
    return BlockScaled(values, np.ones([*outer, blocks], SCALE_TYPE))


def _zeros(shape: list[int], dtype: np.dtype[Any]) -> Array:
    try:
        return np.zeros(shape, dtype)
    except (MemoryError, ValueError):
        raise LimitError(f"there is not enough memory to profile, for {dtype} {shape}") from None


def _measure(session: Session, inputs: Inputs, runs: int) -> Profile:
    prepared = prepared_of(session)
    values = prepared.accept(inputs)
    plan = prepared.plan(values, prepared.wanted(None), Watch())
    moments = _zeros([WARM_UP_RUNS + runs, len(plan.steps) + 1], np.dtype(np.float64))
    for row in moments:
        prepared.reset_variables()
        prepared.execute(plan, values, Watch(), row)
    moments = moments[WARM_UP_RUNS:]
    medians = np.median(np.diff(moments), axis=0).tolist()
    steps = tuple(_timed(plan, *pair) for pair in zip(plan.steps, medians, strict=True))
    seconds = float(np.median(moments[:, -1] - moments[:, 0]))
    return Profile(steps, seconds, sum(step.macs for step in steps), session.threads, runs, moments)


def _timed(plan: Plan, step: Step, seconds: float) -> StepTime:
    values = plan.inference.values
    macs = sum(_costs.macs(one.operator, lambda n: values[n].shape) or 0 for one in step.members)
    return StepTime(
        kernel=step.name,
        operators=tuple(one.op.name for one in step.operators),
        outputs=tuple(one.name for one in step.writes),
        seconds=seconds,
        macs=macs,
        gmacs_per_second=_rate(macs, seconds),
    )
