"""Graphs as users hold them: loaded from a file or traced from a function."""

from __future__ import annotations

import operator
import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, cast

import numpy as np

from tosa_api import _html
from tosa_api._collector import collector_paused
from tosa_api._generated.schema import VERSIONS
from tosa_api._typing import Array, Integers, TensorLike
from tosa_api.analysis import ports
from tosa_api.analysis.checker import Checker
from tosa_api.analysis.foresight import faults
from tosa_api.analysis.inference import Inference, is_static
from tosa_api.core import eager
from tosa_api.core.arrays import Value
from tosa_api.eager.checking import is_computable
from tosa_api.eager.evaluation import constant_values, read_only
from tosa_api.eager.trace import Recorder
from tosa_api.eager.traced import Placeholder
from tosa_api.editing import calling, cutting, rewriting
from tosa_api.editing.versioning import settled
from tosa_api.errors import TosaError, ValidationError
from tosa_api.formats.opening import Source as Source
from tosa_api.formats.opening import entry_names, read_graph
from tosa_api.hooks import calls
from tosa_api.ir import display
from tosa_api.ir.describing import counted
from tosa_api.ir.plain import from_plain, lacking, to_plain
from tosa_api.ir.records import SIGNED, Block, Operator, Port, Tensor, not_computable
from tosa_api.ir.suggestions import did_you_mean
from tosa_api.passes.specialising import resolve

Format = Literal["tosa", "json", "mlir"]


class Graph:
    """An immutable TOSA graph. Get one from `load`, `trace`, a `Builder` or an edit of another."""

    __module__ = "tosa_api"  # pickles hold this name
    _is_checked = False

    def __init__(self, block: Block, version: str | None) -> None:
        self._block, self._version = block.frozen(), version

    def __getstate__(self) -> dict[str, Any]:
        return to_plain(self._block) | {"version": self._version}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_block" in state:  # as release 0.1.0 pickled it
            state = to_plain(state["_block"]) | {"version": state["_version"]}
        if state["version"] not in (None, *VERSIONS):
            raise lacking(f"version {state['version']}")
        self._block, self._version = from_plain(state), state["version"]

    @property
    def version(self) -> str | None:
        """The TOSA version whose rules it follows; None for the rules of eager calls."""
        return self._version

    @property
    def operators(self) -> tuple[Operator, ...]:
        """Its operators, constants included, in an order in which they can run."""
        return self._block.operators

    @property
    def tensors(self) -> Mapping[str, Tensor]:
        """Every tensor that those operators name."""
        return MappingProxyType(self._block.tensors)

    @property
    def inputs(self) -> tuple[Port, ...]:
        return ports.ports(self._block, self._block.inputs, ports.unsigned_tensors(self._block))

    @property
    def outputs(self) -> tuple[Port, ...]:
        return ports.ports(self._block, self._block.outputs, ports.unsigned_tensors(self._block))

    def __repr__(self) -> str:
        return f"<{self._headline()}>"

    def _repr_html_(self) -> str:
        ends = display.ports_table(self.inputs, self.outputs)
        return _html.page(self._headline(), ends, display.operators_table(self._block))

    def _headline(self) -> str:
        source = f"TOSA {self._version}" if self._version else "traced"
        return f"Graph of {counted(len(self.operators), 'operator')}, {source}"

    def __call__(self, *inputs: TensorLike) -> list[Array]:
        """Run its operators eagerly or, inside `trace` or `rewrite`, copy them into the trace."""
        recorder = eager.active_recorder()
        if not isinstance(recorder, Recorder):
            self._check(TosaError)
            return calling.computed(self._block, self._version, inputs)
        self._check(ValidationError)  # what cannot be run can still be copied
        return cast(list[Array], calling.copied(recorder, self._block, self._version, inputs))

    def _check(self, kind: type[TosaError]) -> None:
        """Raise its first fault of this kind, except failed REQUIREs that a run may not reach."""
        if not self._is_checked:
            found = faults(self._block, self._version)
            found = list(filter(calling.is_refusal, found))
            for fault in found:
                if isinstance(fault, kind):
                    raise fault
            self._is_checked = not found

    def constant(self, name: str) -> Array:
        """The values of a constant, or of a tensor computed from constants alone; read-only."""
        block = self._block
        if not isinstance(name, str) or name not in block.tensors:
            hint = did_you_mean(name, sorted(block.constants)) if isinstance(name, str) else ""
            raise ValidationError(f"the graph has no tensor named {name!r}{hint}")
        if name not in block.constants:
            raise ValidationError(f"tensor {name!r} is no constant: its values depend on a run")
        if block.tensors[name].block_scale:
            raise not_computable("constant", block.tensors[name])
        if isinstance(stored := block.literals.get(name), Value):
            return cast(Array, read_only(stored))
        if stored is not None:
            values: Array = np.array(stored, np.int64) if type(stored) is tuple else stored.view()
            values.flags.writeable = False
            return values
        self._check(TosaError)
        return constant_values(name, block.producers, block.tensors, {}, [self._version])

    def extract(
        self, inputs: Sequence[str] | None = None, outputs: Sequence[str] | None = None
    ) -> Graph:
        """The part that computes the named `outputs` from the named `inputs`.

        Each defaults to the graph's own. The part keeps the writes to variables that it reads.
        """
        with collector_paused():
            return Graph(cutting.extract(self._block, inputs, outputs), self._version)

    def rewrite(self, rule: Callable[..., Any]) -> Graph:
        """The graph with each operator replaced by what `rule(operator, *operands)` returns.

        The rule gets traced operands, calls operators on them, and returns the results, or None to
        keep the operator. It sees every operator but constants, inside regions too. Operators
        that the edit leaves unread are dropped, unless they have an effect.

        To change a constant, replace the operators that read it, and give them
        `named(new_values, its_name)`.
        """
        if not callable(rule):
            raise ValidationError(f"rewrite: rule must be callable, got {type(rule).__name__}")
        block = rewriting.rewrite(self._block, self._version, rule)
        return self._successor(*settled(block, self._version, self._block))

    def save(
        self,
        path: str | os.PathLike[str],
        version: str | None = None,
        *,
        check: bool = True,
        format: Format | None = None,
    ) -> None:
        """Write a file, atomically. The default version is 1.0, or 1.1 where needed.

        It is a FlatBuffer, whatever its suffix, unless `format` is "json" or "mlir". With
        `check=False`, an invalid graph is written as it is.
        """
        from tosa_api import saving as write  # it imports flatbuffers, which running does not need

        write.save(self._block, self._version, path, write.Request(version, check, format))
        if format is None and (warning := write.surprise_in(path, 'format="{}"')):
            warnings.warn(warning, stacklevel=2)

    def to_bytes(
        self, version: str | None = None, *, check: bool = True, format: Format | None = None
    ) -> bytes:
        """What `save` would write."""
        from tosa_api import saving as write

        return write.to_bytes(self._block, self._version, write.Request(version, check, format))

    def with_shapes(self, shapes: Mapping[str, Integers]) -> Graph:
        """The static graph for these input sizes. Inputs whose sizes are known may be left out."""
        inputs = {tensor.name: tensor for tensor in self.inputs}
        if not isinstance(shapes, Mapping) or not set(shapes) <= set(inputs):
            raise ValidationError(
                f"shapes must map some of {list(inputs)} to sizes, got {shapes!r}"
            )
        values = []
        for name, tensor in inputs.items():
            values.append(
                Value(
                    tensor.tosa_dtype,
                    _sizes(name, shapes[name]) if name in shapes else tensor.shape,
                )
            )
            if not is_static(values[-1]):
                raise ValidationError(
                    f"input {name!r} has unknown sizes, so shapes must state them"
                )
            ports.check_shape(tensor, values[-1].shape)
        inference = Inference(self._block, values, Checker(self._block, self._version))
        return self._successor(resolve(inference), self._version)

    def _successor(self, block: Block, version: str | None) -> Graph:
        """A graph of this block, whose inputs are unsigned where this graph's are."""
        return Graph(block._replace(unsigned_inputs=self._block.unsigned_inputs), version)


def _sizes(name: str, shape: Integers) -> tuple[int, ...]:
    try:
        return tuple(operator.index(size) for size in shape)
    except TypeError:
        raise ValidationError(
            f"the shape of input {name!r} must be whole numbers, got {shape!r}"
        ) from None


def load(source: Source, *, entry: str | int | None = None) -> Graph:
    """Read a graph from a path or from bytes: .tosa, .json, MLIR text, .pte, .tflite or .onnx.

    `entry` is one of its `entries`, by name or index; by default the only one, or `main`.
    """
    with collector_paused():
        return Graph(*read_graph(source, entry))


def entries(source: Source) -> list[str]:
    """The names of the graphs that a file holds: its functions, or its delegates."""
    with collector_paused():
        return entry_names(source)


def block_of(graph: Graph) -> Block:
    """The graph's main block of operators and tensors, for the package's other modules."""
    return graph._block


def as_graph(source: Graph | Source) -> Graph:
    return source if isinstance(source, Graph) else load(source)


def trace(
    function: Callable[..., Any],
    *inputs: TensorLike | Placeholder | Tensor,
    names: Sequence[str] | None = None,
    output_names: Sequence[str] | None = None,
) -> Graph:
    """Record the operators that `function(*inputs)` calls.

    Only the inputs' types and shapes count, so a `placeholder` will do. Other arrays that the
    function uses become constants, and what it returns, one tensor or a sequence, the outputs.
    Unless they are named here or with `named`, they are `input_0`, ... and `output_0`, ...

    An input may also be a graph's tensor, as in `trace(function, *graph.inputs)`. It then keeps
    its name, its unknown sizes and its quantization.
    """
    if not callable(function):
        raise ValidationError(f"trace: function must be callable, got {type(function).__name__}")
    values = [_trace_input(f"inputs[{index}]", one) for index, one in enumerate(inputs)]
    recorder = Recorder("main")
    block, results = recorder.run(function, values, names, output_names)
    block, version = settled(block, None) if recorder.trace.has_copies else (block, None)
    # An unsigned port stays so, even if no operator here says it.
    pairs = zip(block.inputs, values, strict=True)
    unsigned = {name for name, one in pairs if isinstance(one, Tensor) and one.unsigned}
    if unsigned:
        unsigned -= ports.unsigned_tensors(block)
    graph = Graph(block._replace(unsigned_inputs=tuple(sorted(unsigned))), version)
    for tensor, result in zip(graph.outputs, results, strict=True):
        if result.code in SIGNED and not tensor.unsigned:
            raise ValidationError(
                f"trace: output {tensor.name!r} is {calls.describe([result])}, but a graph would "
                f"give it as {tensor.dtype}; an unsigned output must come straight from a rescale "
                "of its own, outside any branch or loop"
            )
    return graph


def _trace_input(argument: str, given: object) -> Value | Tensor:
    if isinstance(given, Placeholder):
        return Value(given.tosa_dtype, given.shape)
    if not isinstance(given, Tensor):
        return calls.argument("trace", argument, given)
    if not is_computable(given):
        raise not_computable("trace", given)
    return given
