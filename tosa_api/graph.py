"""Graphs as users hold them: loaded from a file or traced from a function."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from tosa_api._collector import collector_paused
from tosa_api._typing import Integers, TensorLike
from tosa_api.analysis import ports
from tosa_api.analysis.inference import Checker, Inference, is_static
from tosa_api.core.arrays import Value
from tosa_api.eager.trace import Recorder
from tosa_api.errors import ValidationError
from tosa_api.hooks import calls
from tosa_api.ir.plain import from_plain, to_plain
from tosa_api.ir.records import SIGNED, Block, Operator, Tensor
from tosa_api.passes.specialising import resolve
from tosa_api.serial.read import read_graph

Source = str | os.PathLike[str] | bytes | bytearray | memoryview


class Graph:
    """An immutable TOSA graph. Get one from `load` or `trace`."""

    __module__ = "tosa_api"  # pickles hold this name

    def __init__(self, block: Block, version: str | None) -> None:
        self._block, self._version = block, version

    def __getstate__(self) -> dict[str, Any]:
        return to_plain(self._block) | {"version": self._version}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_block" in state:  # as release 0.1.0 pickled it
            self._block, self._version = state["_block"], state["_version"]
        else:
            self._block, self._version = from_plain(state), state["version"]

    @property
    def version(self) -> str | None:
        """The TOSA version of its file, whose rules it follows; None if it was traced."""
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
    def inputs(self) -> tuple[Tensor, ...]:
        return ports.ports(self._block, self._block.inputs, ports.unsigned_tensors(self._block))

    @property
    def outputs(self) -> tuple[Tensor, ...]:
        return ports.ports(self._block, self._block.outputs, ports.unsigned_tensors(self._block))

    def __repr__(self) -> str:
        source = f"TOSA {self._version}" if self._version else "traced"
        return f"<Graph of {len(self.operators)} operators, {source}>"

    def save(self, path: str | os.PathLike[str], version: str | None = None) -> None:
        """Write a .tosa file, atomically. The default version is 1.0, or 1.1 where needed."""
        from tosa_api import saving as write  # it imports flatbuffers, which running does not need

        write.save(self._block, self._version, path, version)

    def to_bytes(self, version: str | None = None) -> bytes:
        """What `save` would write."""
        from tosa_api import saving as write

        return write.to_bytes(self._block, self._version, version)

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
        return Graph(resolve(inference), self._version)


def _sizes(name: str, shape: Integers) -> tuple[int, ...]:
    try:
        return tuple(operator.index(size) for size in shape)
    except TypeError:
        raise ValidationError(
            f"the shape of input {name!r} must be whole numbers, got {shape!r}"
        ) from None


def load(source: Source) -> Graph:
    """Read a .tosa or .json graph of any supported version, from a path or from bytes."""
    with collector_paused():
        return Graph(*read_graph(source))


def block_of(graph: Graph) -> Block:
    """For the package's other modules; users see blocks only as regions."""
    return graph._block


def as_graph(source: Graph | Source) -> Graph:
    return source if isinstance(source, Graph) else load(source)


def trace(
    function: Callable[..., Any],
    *inputs: TensorLike,
    names: Sequence[str] | None = None,
    output_names: Sequence[str] | None = None,
) -> Graph:
    """Record the operators that `function(*inputs)` calls.

    Only the inputs' types and shapes count. Other arrays that the function uses become constants,
    and what it returns, one tensor or a sequence, the outputs. Unless they are named here, they
    are `input_0`, ... and `output_0`, ...
    """
    if not callable(function):
        raise ValidationError(f"trace: function must be callable, got {type(function).__name__}")
    values = calls.arguments("trace", "inputs", inputs)
    block, results = Recorder("main").run(function, values, names, output_names)
    graph = Graph(block, None)
    for tensor, result in zip(graph.outputs, results, strict=True):
        if result.code in SIGNED and not tensor.unsigned:
            raise ValidationError(
                f"trace: output {tensor.name!r} is {calls.describe([result])}, but a graph would "
                f"give it as {tensor.dtype}; an unsigned output must come straight from a rescale "
                "of its own, outside any branch or loop"
            )
    return graph
