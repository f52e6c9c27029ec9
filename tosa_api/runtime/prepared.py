"""A checked graph with its plans and variables: what sessions, streams and the tools run.

A plan is the graph's steps and memory for one set of input sizes and wanted outputs.
"""

from __future__ import annotations

import numbers
import os
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from tosa_api._collector import collector_paused
from tosa_api._generated.dtypes import PACKED
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.analysis import ports
from tosa_api.analysis.checker import (
    ORDINARY,
    PRECISE,
    Checker,
    UndecidedError,
    declared,
    level_name,
)
from tosa_api.analysis.inference import Inference, is_static
from tosa_api.core.arrays import Value, to_user
from tosa_api.core.eager import uses_tuned
from tosa_api.core.operation import Watch
from tosa_api.core.runtime import thread_count
from tosa_api.errors import ValidationError
from tosa_api.hooks import calls
from tosa_api.hooks.variables import Variables
from tosa_api.ir.records import Block
from tosa_api.ir.suggestions import did_you_mean
from tosa_api.passes.pipeline import Pipeline
from tosa_api.runtime import precise
from tosa_api.runtime.plan import Plan, Planner
from tosa_api.runtime.plan_cache import PlanCache

CACHE_BYTES = 256 << 20

#: Users' arrays of these types are not as kernels hold them, or need their values checked.
_CONVERTED = PACKED | {DType.INT4, DType.INT48, DType.SHAPE}


class Options(NamedTuple):
    """As Session takes them."""

    threads: int | None = None
    level: str | None = None
    kernels: str = "tuned"
    precise: bool = False
    cache_bytes: int = CACHE_BYTES


class Prepared:
    """A graph ready to run, which several threads may use at once.

    The constructor raises every error that can be found without the inputs.
    """

    def __init__(self, block: Block, version: str | None, options: Options) -> None:
        self.block, self.version, self.options = block, version, options
        self.threads, tuned = thread_count(options.threads), uses_tuned(options.kernels)
        self._plans = PlanCache(_checked_bytes(options.cache_bytes))
        mode, level = PRECISE if options.precise else ORDINARY, level_name(options.level)
        with collector_paused():
            self.checker = Checker(block, version, level, mode=mode, tuned=tuned)
            self.unsigned = ports.unsigned_tensors(block)
            self.inputs = ports.ports(block, block.inputs, self.unsigned)
            self.outputs = ports.ports(block, block.outputs, self.unsigned)
            #: Inputs whose values, and not only their sizes, decide the shapes of other tensors.
            self.deciding = {one.name for one in self.inputs if one.tosa_dtype is DType.SHAPE}
            self.has_variables = bool(self.checker.variables)
            self._planner = Planner(self.checker, self.threads, self.unsigned)
            self._planning = threading.Lock()
            self._declared = Inference(block, None, self.checker)
            self._pipeline = Pipeline(self._declared, self._planner.optimises)
            self._is_static = self._declared.is_complete and not self.deciding
            self._is_static &= all(is_static(declared(one)) for one in self.inputs)
            #: The plan for the declared inputs and outputs, if those decide it.
            self._standing: Plan | None = None
            self._standing = self._first_plan()
        types = {one.tosa_dtype for one in self.inputs + self.outputs}
        #: That plan, if it takes users' arrays and gives theirs with no conversion.
        self.direct = None if options.precise or _CONVERTED & types else self._standing
        _alive.add(self)

    def _first_plan(self) -> Plan | None:
        inputs = [declared(tensor) for tensor in self.inputs]
        if self.deciding or not all(map(is_static, inputs)):
            return None
        try:
            plan = self._new_plan(inputs, self.block.outputs)
        except UndecidedError as error:
            if not error.names.issubset(self.block.inputs):
                raise
            self.deciding = error.names
            return None
        self._planner.workspaces.allow(self._plans.budget)
        return plan

    @property
    def nbytes(self) -> int:
        """About what it holds, beyond the graph itself."""
        planner = self._planner
        with self._planning:
            packed = sum([packs.nbytes for packs, _ in planner.packs.values()])
            packed += sum([loop.nbytes for loop in planner.pairs.values()])
            joined = self.checker.joined_constants.values()
            packed += sum([calls.byte_size(whole) for whole, _, _ in joined])
            plans = self._plans.nbytes + (self._standing.nbytes if self._standing else 0)
        return self.checker.folded_bytes + packed + plans + planner.workspaces.nbytes

    def run(self, inputs: object, outputs: Sequence[str] | None, watch: Watch) -> list[Array]:
        if (plan := self.direct) and outputs is None:
            results = plan.program.run(inputs, watch)
            if results is not None:
                return results
        values = self.accept(inputs)
        plan = self.plan(values, self.wanted(outputs), watch)
        return self.presented(plan, self.execute(plan, values, watch))

    def run_with_bounds(
        self, inputs: object, outputs: Sequence[str] | None, watch: Watch
    ) -> tuple[list[Array], list[Array | None]]:
        values, wanted = self.accept(inputs), self.wanted(outputs)
        plan = self.plan(values, wanted + precise.operands(self.block, wanted), watch)
        arrays = self.execute(plan, values, watch)
        by_name = dict(zip(plan.wanted, arrays, strict=True))
        bounds = precise.bounds(plan.inference, wanted, by_name, watch)
        return self.presented(plan, arrays)[: len(wanted)], bounds

    def accept(self, inputs: object) -> list[Value]:
        """What users pass, checked and in the graph's order."""
        given = zip(self.inputs, ports.in_order(self.inputs, inputs), strict=True)
        return [self.checker.stored(ports.accept(tensor, array)) for tensor, array in given]

    def wanted(self, outputs: Sequence[str] | None) -> tuple[str, ...]:
        if outputs is None:
            return self.block.outputs
        if not isinstance(outputs, list | tuple) or not all(
            isinstance(name, str) for name in outputs
        ):
            raise ValidationError(f"outputs must be a list of tensors' names, got {outputs!r}")
        for name in outputs:
            if name not in self._declared.values:
                hint = did_you_mean(name, self._declared.values, self.block.constants)
                raise ValidationError(f"the graph computes no tensor named {name!r}{hint}")
        return tuple(outputs)

    def infer(self, inputs: Sequence[Value]) -> Inference:
        """The shapes in the user's own block, which no pass has changed, for these inputs."""
        if self._is_static:
            return self._declared
        self.plan(inputs, self.block.outputs, Watch())  # planning completes `self.deciding`
        with self._planning:
            return self._declared.at(self._decisive(inputs, self.deciding))

    def plan(self, inputs: Sequence[Value], wanted: tuple[str, ...], watch: Watch) -> Plan:
        if self._standing and wanted == self.block.outputs:
            return self._standing
        while True:
            deciding = self.deciding
            try:
                return self._cached_plan(self._decisive(inputs, deciding), wanted, watch)
            except UndecidedError as error:
                more = (error.names & set(self.block.inputs)) - deciding
                if not more:
                    raise
                with _held(self._planning, watch):
                    self.deciding = self.deciding | more

    def _decisive(self, inputs: Sequence[Value], deciding: set[str]) -> list[Value]:
        """The inputs' types and shapes, with copies of the values of those named in `deciding`."""
        return [
            Value(v.code, v.shape, v.data.copy() if v.data is not None and n in deciding else None)
            for n, v in zip(self.block.inputs, inputs, strict=True)
        ]

    def _cached_plan(self, inputs: list[Value], wanted: tuple[str, ...], watch: Watch) -> Plan:
        key = (wanted, *[(v.shape, v.data is not None and v.data.tobytes()) for v in inputs])
        with _held(self._planning, watch):
            if not (plan := self._plans.get(key)):
                with collector_paused():
                    self._plans.add(key, plan := self._new_plan(inputs, wanted))
                self._planner.workspaces.allow(self._plans.budget - self._plans.nbytes)
        return plan

    def _new_plan(self, inputs: Sequence[Value], wanted: tuple[str, ...]) -> Plan:
        pipeline = self._pipeline
        if wanted != self.block.outputs:
            block = self.block.derived()._replace(outputs=wanted)
            pipeline = Pipeline(self._declared.of(block), self._planner.optimises)
        return Plan(self._planner, pipeline.finish(None if self._is_static else inputs), wanted)

    def arrays(self, values: Sequence[Value]) -> list[Array]:
        """Accepted inputs, as a plan's ports take them."""
        pairs = zip(self.inputs, values, strict=True)
        return [
            v.data.view(t.dtype) if t.unsigned else v.data for t, v in pairs if v.data is not None
        ]

    def execute(
        self, plan: Plan, values: Sequence[Value], watch: Watch, times: Array | None = None
    ) -> list[Array]:
        results = plan.program.run(self.arrays(values), watch, times)
        assert results is not None
        return results

    def presented(self, plan: Plan, arrays: Sequence[Array]) -> list[Array]:
        """A plan's results, as users get them."""
        tensors = [self.block.tensors[name] for name in plan.wanted]
        return [
            to_user(
                array.reshape(()) if tensor.shape == () and one.code not in PACKED else array,
                one.code,
                one.shape,
            )
            for tensor, one, array in zip(tensors, plan.inference.outputs, arrays, strict=True)
        ]

    @contextmanager
    def variables(self) -> Iterator[Variables]:
        """Lock out other threads' runs, and yield the variables.

        Later runs change the arrays in place, so copy any that you keep.
        """
        state = self._planner.state
        with _held(state.lock, Watch()):
            yield state.variables

    def reset_variables(self) -> None:
        with self.variables() as variables:
            variables.update(self.checker.variables)

    def renew_locks(self) -> None:
        self._planning, self._planner.state.lock = threading.Lock(), threading.RLock()


@contextmanager
def _held(lock: Any, watch: Watch) -> Iterator[None]:
    watch.acquire(lock)
    try:
        yield
    finally:
        lock.release()


def checked_timeout(timeout: object) -> float | None:
    if timeout is None:
        return None
    if not isinstance(timeout, numbers.Real) or timeout <= 0 or timeout != timeout:
        raise ValidationError(f"timeout must be a positive number of seconds, got {timeout!r}")
    return float(timeout) if timeout < 1e300 else None


def _checked_bytes(count: object) -> int:
    if isinstance(count, bool) or not isinstance(count, numbers.Integral) or count < 0:
        raise ValidationError(f"cache_bytes must be a whole number of at least 0, got {count!r}")
    return min(int(count), 1 << 62)


_alive: weakref.WeakSet[Prepared] = weakref.WeakSet()


def _after_fork() -> None:
    """Replace the locks: a thread that held one does not exist in the child."""
    for prepared in _alive:
        prepared.renew_locks()


os.register_at_fork(after_in_child=_after_fork)
