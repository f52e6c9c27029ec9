"""Runs a graph, again and again."""

from __future__ import annotations

import functools
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import Any, Literal, cast, overload

import numpy as np

from tosa_api._generated.dtypes import REALS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array, Level, TensorLike
from tosa_api.analysis import ports
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Watch
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graph import Graph, Source, as_graph, block_of
from tosa_api.hooks import calls
from tosa_api.ir.records import Port, Tensor
from tosa_api.runtime.prepared import CACHE_BYTES, Options, Prepared, checked_timeout

Inputs = Sequence[TensorLike] | Mapping[str, TensorLike]


class Session:
    """A graph, checked and prepared. Several threads may use one session at once.

    Args:
        graph: A Graph, or what `load` takes.
        threads: How many threads a run may use; by default, the cores available.
        level: "8K" or "none" adds that level's checks.
        kernels: "reference" uses only the plain kernels, unfused.
        precise: Do floating-point work in float64, and return float64.
        cache_bytes: What the session may keep between runs in plans for other input sizes and in
            idle working memory. What the latest run needed is kept besides.
    """

    __module__ = "tosa_api"  # pickles hold this name

    def __init__(
        self,
        graph: Graph | Source,
        *,
        threads: int | None = None,
        level: Level | None = None,
        kernels: Literal["tuned", "reference"] = "tuned",
        precise: bool = False,
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        self._graph = graph = as_graph(graph)
        options = Options(threads, level, kernels, precise, cache_bytes)
        self._prepared = prepared = Prepared(block_of(graph), graph.version, options)
        #: The native program's `run`, if the graph has one plan whose arrays need no conversion.
        #: Calling it skips Python calls whose cost is noticeable on a tiny network.
        self._run_directly = prepared.direct and prepared.direct.program.run

    @property
    def graph(self) -> Graph:
        return self._graph

    @property
    def threads(self) -> int:
        return self._prepared.threads

    @property
    def inputs(self) -> tuple[Port, ...]:
        """Each with `.name`, `.shape` (None for an unknown size), `.dtype` and `.tosa_dtype`."""
        return self._prepared.inputs

    @functools.cached_property
    def _outputs(self) -> tuple[Tensor, ...]:
        is_precise = self._prepared.options.precise
        return tuple(
            one._replace(tosa_dtype=DType.FP64) if is_precise and one.tosa_dtype in REALS else one
            for one in self._prepared.outputs
        )

    @property
    def outputs(self) -> tuple[Port, ...]:
        """As `inputs`."""
        return cast("tuple[Port, ...]", self._outputs)

    def run(
        self, inputs: Inputs, outputs: Sequence[str] | None = None, *, timeout: float | None = None
    ) -> list[Array]:
        """Run on a list of arrays, or a dict by name, and return arrays that the caller owns.

        `outputs` names the tensors to return, in place of the graph's outputs. After `timeout`
        seconds the run ends with a LimitError. A run that fails leaves variables as they were.
        """
        if self._run_directly and outputs is None and timeout is None:
            results = self._run_directly(inputs)
            if results is not None:
                return results
        return self._prepared.run(inputs, outputs, Watch(checked_timeout(timeout)))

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
            self._prepared,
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
        if not self._prepared.options.precise:
            raise ValidationError("bounds need Session(..., precise=True)")
        return self._prepared.run_with_bounds(inputs, outputs, Watch(checked_timeout(timeout)))

    @property
    def variables(self) -> dict[str, Array | None]:
        """A copy of each variable's value, by name; None for one that has not been written."""
        with self._prepared.variables() as variables:
            return {n: None if v.data is None else calls.owned(v) for n, v in variables.items()}

    def set_variable(self, name: str, value: TensorLike) -> None:
        checker = self._prepared.checker
        if not isinstance(name, str) or name not in checker.variables:
            raise ValidationError(
                f"no variable is named {name!r}; the graph has {list(checker.variables)}"
            )
        variable = checker.variables[name]
        dtype = DType(variable.code)
        is_wide = self._prepared.options.precise and dtype in REALS
        if is_wide and isinstance(value, np.ndarray) and value.dtype == np.float64:
            dtype = DType.FP64  # as `variables` gave it
        accepted = ports.accept(Tensor(name, variable.shape, dtype), value, "variable")
        stored = checker.stored(Value(variable.code, accepted.shape, accepted.data))
        with self._prepared.variables() as variables:
            variables.write("set_variable", name, stored)

    def reset_variables(self) -> None:
        """Give every variable its initial value again."""
        self._prepared.reset_variables()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._prepared.variables() as variables:
            state = {
                name: (one.code, one.shape, None if one.data is None else one.data.copy())
                for name, one in variables.items()
            }
        options = self._prepared.options._asdict()
        return functools.partial(Session, **options), (self._graph,), state or None

    def __setstate__(self, state: Mapping[str, tuple[int, Any, Array | None]]) -> None:
        with self._prepared.variables() as variables:
            for name, value in state.items():
                variables.write("unpickling", name, Value(*value))


def prepared_of(session: Session) -> Prepared:
    """The session's checked graph and its plans, for the package's other modules."""
    return session._prepared
