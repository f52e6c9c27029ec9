"""Runs a graph, again and again."""

from __future__ import annotations

import functools
import numbers
import os
import threading
import weakref
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal, overload

import numpy as np

from tosa_api._collector import collector_paused
from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array, TensorLike
from tosa_api.analysis import ports
from tosa_api.analysis.inference import (
    ORDINARY,
    PRECISE,
    Checker,
    Inference,
    UndecidedError,
    declared,
    faults,
    is_static,
)
from tosa_api.core.arrays import Value, to_user
from tosa_api.core.eager import uses_tuned
from tosa_api.core.operation import Watch
from tosa_api.core.runtime import thread_count
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graph import Graph, Source, as_graph, block_of
from tosa_api.hooks import calls
from tosa_api.hooks.variables import Variables
from tosa_api.ir.records import Tensor
from tosa_api.runtime import precise
from tosa_api.runtime.fuse import Target
from tosa_api.runtime.plan import Plan

Inputs = Sequence[TensorLike] | Mapping[str, TensorLike]

#: Plans kept, each for one set of input sizes and outputs. The least recently used one goes.
MOST_PLANS = 8
LEVELS = {"8K": "8K", "EIGHTK": "8K", "NONE": "none"}


class Session:
    """A graph, checked and prepared. Several threads may use one session at once.

    Args:
        graph: A Graph, or what `load` takes.
        threads: How many threads a run may use; by default, the cores available.
        level: "8K" or "none" adds that level's checks.
        kernels: "reference" uses only the plain kernels, unfused.
        precise: Do floating-point work in float64, and return float64.
    """

    __module__ = "tosa_api"  # pickles hold this name

    def __init__(
        self,
        graph: Graph | Source,
        *,
        threads: int | None = None,
        level: str | None = None,
        kernels: Literal["tuned", "reference"] = "tuned",
        precise: bool = False,
    ) -> None:
        self._options: dict[str, Any] = {
            "threads": threads,
            "level": level,
            "kernels": kernels,
            "precise": precise,
        }
        self._target = Target(thread_count(threads), uses_tuned(kernels))
        self._graph = as_graph(graph)
        self._block = block = block_of(self._graph)
        mode = PRECISE if precise else ORDINARY
        self._checker = Checker(
            block, self._graph.version, level_name(level), mode=mode, tuned=self._target.tuned
        )
        self._unsigned = ports.unsigned_tensors(block)
        self._inputs = ports.ports(block, block.inputs, self._unsigned)
        self._outputs = ports.ports(block, block.outputs, self._unsigned)
        #: Inputs whose values, and not only their sizes, decide the shapes of other tensors.
        self._deciding = {one.name for one in self._inputs if one.tosa_dtype is DType.SHAPE}
        self._variables = Variables(self._checker.variables)
        self._plans: dict[object, Plan] = {}
        self._renew_locks()
        _sessions.add(self)

        #: The plan that takes users' arrays and gives theirs with no conversion, if there is one.
        self._direct: Plan | None = None
        plan = self._first_plan()
        converted = {DType.INT4, DType.INT48, DType.SHAPE}
        types = {one.tosa_dtype for one in self._inputs + self._outputs}
        if not (precise or self._variables or converted & types):
            self._direct = plan

    def _first_plan(self) -> Plan | None:
        """Raise now all that can be known before there are inputs."""
        inputs = [declared(tensor) for tensor in self._inputs]
        if all(map(is_static, inputs)) and not self._deciding:
            try:
                return self._plan(inputs, self._block.outputs)
            except UndecidedError as error:
                if not error.names <= self._deciding:
                    raise
        for fault in faults(self._block, self._graph.version, self._checker.level):
            raise fault
        return None

    def _renew_locks(self) -> None:
        self._planning, self._updating = threading.Lock(), threading.RLock()

    @property
    def graph(self) -> Graph:
        return self._graph

    @property
    def threads(self) -> int:
        return self._target.threads

    @property
    def inputs(self) -> tuple[Tensor, ...]:
        """Each with `.name`, `.shape` (None for an unknown size), `.dtype` and `.tosa_dtype`."""
        return self._inputs

    @property
    def outputs(self) -> tuple[Tensor, ...]:
        """As `inputs`."""
        if self._checker.mode == ORDINARY:
            return self._outputs
        return tuple(
            one._replace(tosa_dtype=DType.FP64) if KINDS.get(one.tosa_dtype) == "float" else one
            for one in self._outputs
        )

    def run(
        self, inputs: Inputs, outputs: Sequence[str] | None = None, *, timeout: float | None = None
    ) -> list[Array]:
        """Run on a list of arrays, or a dict by name, and return arrays that the caller owns.

        `outputs` names the tensors to return, in place of the graph's outputs. After `timeout`
        seconds the run ends with a LimitError. A run that fails leaves variables as they were.
        """
        if (plan := self._direct) and outputs is None and timeout is None:
            results = plan.program.run(inputs, plan)
            if results is not None:
                return results
        return self._run(inputs, outputs, Watch(checked_timeout(timeout)))

    def _run(self, inputs: Inputs, outputs: Sequence[str] | None, watch: Watch) -> list[Array]:
        values = self._accept(inputs)
        plan = self._plan(values, self._wanted(outputs), watch)
        return self._presented(plan, self._execute(plan, values, watch))

    @overload
    def run_many(
        self,
        samples: Iterable[Inputs],
        outputs: Sequence[str] | None = None,
        *,
        executor: object = None,
        progress: bool | Callable[[int], object] = False,
        errors: Literal["raise"] = "raise",
        timeout: float | None = None,
    ) -> Generator[list[Array], None, None]: ...

    @overload
    def run_many(
        self,
        samples: Iterable[Inputs],
        outputs: Sequence[str] | None = None,
        *,
        executor: object = None,
        progress: bool | Callable[[int], object] = False,
        errors: Literal["yield"],
        timeout: float | None = None,
    ) -> Generator[list[Array] | TosaError, None, None]: ...

    def run_many(
        self,
        samples: Iterable[Inputs],
        outputs: Sequence[str] | None = None,
        *,
        executor: object = None,
        progress: bool | Callable[[int], object] = False,
        errors: str = "raise",
        timeout: float | None = None,
    ) -> Generator[Any, None, None]:
        """Yield `run(sample, outputs)` for each sample, lazily, in order and in bounded memory.

        Samples are copied as they are drawn, and run side by side. A graph with variables runs
        in sequence, in this process.

        Args:
            executor: A `concurrent.futures` executor or a `dask.distributed.Client` to run on.
            progress: True shows a bar; a function is called with the count of results so far.
            errors: A failing sample's error has its `.index`. "raise" raises it after the results
                before it, and "yield" yields it in the sample's place and goes on.
            timeout: The seconds after which a sample fails with a LimitError.
        """
        from tosa_api.runtime.stream import run_many

        return run_many(
            self,
            samples,
            outputs,
            executor=executor,
            progress=progress,
            errors=errors,
            timeout=timeout,
        )

    def run_with_bounds(
        self, inputs: Inputs, outputs: Sequence[str] | None = None, *, timeout: float | None = None
    ) -> tuple[list[Array], list[Array | None]]:
        """In precise mode, what `run` gives and each result's bounds, as `tosa_verify` reads them.

        The bounds are those of the operator that writes the result; None if it has none.
        """
        if self._checker.mode == ORDINARY:
            raise ValidationError("bounds need Session(..., precise=True)")
        watch = Watch(checked_timeout(timeout))
        values, wanted = self._accept(inputs), self._wanted(outputs)
        plan = self._plan(values, wanted + precise.operands(self._block, wanted), watch)
        arrays = self._execute(plan, values, watch)
        by_name = dict(zip(plan.wanted, arrays, strict=True))
        bounds = precise.bounds(plan.inference, wanted, by_name, watch)
        return self._presented(plan, arrays)[: len(wanted)], bounds

    @property
    def variables(self) -> dict[str, Array | None]:
        """A copy of each variable's value, by name; None for one that has not been written."""
        return {n: None if v.data is None else calls.owned(v) for n, v in self._variables.items()}

    def set_variable(self, name: str, value: TensorLike) -> None:
        if not isinstance(name, str) or name not in self._variables:
            raise ValidationError(
                f"no variable is named {name!r}; the graph has {list(self._variables)}"
            )
        variable = self._variables[name]
        dtype = DType(variable.code)
        is_wide = self._checker.mode != ORDINARY and KINDS[dtype] == "float"
        if is_wide and isinstance(value, np.ndarray) and value.dtype == np.float64:
            dtype = DType.FP64  # as `variables` gave it
        accepted = ports.accept(Tensor(name, variable.shape, dtype), value, "variable")
        stored = self._checker.stored(Value(variable.code, accepted.shape, accepted.data))
        with self._updating:
            self._variables.write("set_variable", name, stored)

    def reset_variables(self) -> None:
        """Give every variable its initial value again."""
        with self._updating:
            self._variables = Variables(self._checker.variables)

    def __reduce__(self) -> tuple[Any, ...]:
        state = {name: (v.code, v.shape, v.data) for name, v in self._variables.items()}
        return functools.partial(Session, **self._options), (self._graph,), state or None

    def __setstate__(self, state: Mapping[str, tuple[int, Any, Array | None]]) -> None:
        self._variables = Variables({name: Value(*value) for name, value in state.items()})

    def _accept(self, inputs: object) -> list[Value]:
        given = zip(self._inputs, ports.in_order(self._inputs, inputs), strict=True)
        return [self._checker.stored(ports.accept(tensor, array)) for tensor, array in given]

    def _wanted(self, outputs: Sequence[str] | None) -> tuple[str, ...]:
        if outputs is None:
            return self._block.outputs
        if not isinstance(outputs, list | tuple) or not all(
            isinstance(name, str) for name in outputs
        ):
            raise ValidationError(f"outputs must be a list of tensors' names, got {outputs!r}")
        return tuple(outputs)

    def _plan(
        self, inputs: Sequence[Value], wanted: tuple[str, ...], watch: Watch | None = None
    ) -> Plan:
        while True:
            deciding = self._deciding
            try:
                return self._plan_for(inputs, deciding, wanted, watch or Watch())
            except UndecidedError as error:
                self._deciding = deciding | (error.names & set(self._block.inputs))
                if self._deciding == deciding:
                    raise

    def _plan_for(
        self, inputs: Sequence[Value], deciding: set[str], wanted: tuple[str, ...], watch: Watch
    ) -> Plan:
        decisive = [
            Value(
                v.code,
                v.shape,
                v.data.copy() if v.data is not None and t.name in deciding else None,
            )
            for t, v in zip(self._inputs, inputs, strict=True)
        ]
        key = (wanted, *((v.shape, v.data is not None and v.data.tobytes()) for v in decisive))
        with _held(self._planning, watch):
            plan = self._plans.pop(key, None)
            if plan is None:
                plan = self._new_plan(decisive, wanted)
            self._plans[key] = plan
            if len(self._plans) > MOST_PLANS:
                del self._plans[next(iter(self._plans))]
        return plan

    @collector_paused()
    def _new_plan(self, inputs: Sequence[Value], wanted: tuple[str, ...]) -> Plan:
        inference = Inference(self._block, inputs, self._checker)
        for name in wanted:
            if name not in inference.values:
                raise ValidationError(f"the graph computes no tensor named {name!r}")
        return Plan(inference, wanted, self._target, self._unsigned)

    def _arrays(self, values: Sequence[Value]) -> list[Array]:
        """Accepted inputs, as a plan's ports take them."""
        pairs = zip(self._inputs, values, strict=True)
        return [
            v.data.view(t.dtype) if t.unsigned else v.data for t, v in pairs if v.data is not None
        ]

    def _execute(
        self, plan: Plan, values: Sequence[Value], watch: Watch, times: Array | None = None
    ) -> list[Array]:
        if not self._variables:
            results = plan.program.run(self._arrays(values), plan, watch, None, times)
        else:
            with _held(self._updating, watch):
                state = Variables(self._variables)
                results = plan.program.run(self._arrays(values), plan, watch, state, times)
                self._variables = state
        assert results is not None
        return results

    def _presented(self, plan: Plan, arrays: Sequence[Array]) -> list[Array]:
        tensors = [self._block.tensors[name] for name in plan.wanted]
        return [
            to_user(array.reshape(()) if tensor.shape == () else array, tensor.tosa_dtype)
            for tensor, array in zip(tensors, arrays, strict=True)
        ]


def level_name(level: object) -> str | None:
    if level is not None and (not isinstance(level, str) or level.upper() not in LEVELS):
        raise ValidationError(f'level must be "8K", "none" or None, got {level!r}')
    return LEVELS[level.upper()] if level else None


def checked_timeout(timeout: object) -> float | None:
    if timeout is None:
        return None
    if not isinstance(timeout, numbers.Real) or timeout <= 0 or timeout != timeout:
        raise ValidationError(f"timeout must be a positive number of seconds, got {timeout!r}")
    return float(timeout) if timeout < 1e300 else None


@contextmanager
def _held(lock: Any, watch: Watch) -> Iterator[None]:
    watch.acquire(lock)
    try:
        yield
    finally:
        lock.release()


_sessions: weakref.WeakSet[Session] = weakref.WeakSet()


def _after_fork() -> None:
    """The thread that held a lock does not exist in the child."""
    for session in _sessions:
        session._renew_locks()


os.register_at_fork(after_in_child=_after_fork)
