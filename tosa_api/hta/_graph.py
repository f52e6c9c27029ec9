"""Graphs as nnlib's users build them: constants and nodes with ids of the user's choice."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import tosa_api as tosa
from tosa_api._generated.hta.enums import Op, Padding
from tosa_api._typing import Array, Constant, TensorLike
from tosa_api.core import eager
from tosa_api.errors import ValidationError
from tosa_api.hta import _operands as operands
from tosa_api.hta import _run as running
from tosa_api.hta import _tensors as tensors
from tosa_api.hta._entry import Operand, Variant
from tosa_api.hta._tensors import labelled, require

#: A node's id and the index of one of its outputs.
Source = tuple[int, int]
Values = dict[int, list[Array]]


@dataclass(frozen=True)
class _Node:
    id: int
    op: Op
    variant: Variant
    sources: list[Source]
    padding: Padding
    outputs: int | None

    @property
    def role(self) -> str | None:
        return self.variant.entry.role

    @property
    def label(self) -> str:
        return f"node {self.id} ({self.op.name})"

    @property
    def is_silent(self) -> bool:
        """Whether it only checks, prints or discards."""
        return self.variant.entry.most_outputs == 0


class Graph:
    """A graph of HTA operators. Append its constants and nodes, then prepare and execute it.

    Nodes run in the order in which they were appended. The graph holds its variables' values.
    """

    def __init__(self) -> None:
        self._constants: Values = {}
        self._nodes: dict[int, _Node] = {}
        self._variables: Values = {}
        self._prepared = False

    def append_const(self, node_id: int, value: Constant) -> None:
        """Add a copy of a tensor. Plain ints become int32, and plain floats float32."""
        with labelled(f"node {node_id!r} (Const)"):
            self._check_new(node_id)
            self._constants[int(node_id)] = [_constant(value, "value")]

    def append_node(
        self,
        node_id: int,
        op: Op | int | str,
        inputs: Sequence[int | tuple[int, int]] = (),
        *,
        padding: Padding | int | str = 0,
        outputs: int | None = None,
    ) -> None:
        """Add a node. Each input is (node id, output index), or an id for that node's output 0.

        `padding` and `outputs` are those of `run`.
        """
        with labelled(f"node {node_id!r}"):
            op = running.member(Op, op, "operator")
        with labelled(f"node {node_id!r} ({op.name})"):
            self._check_new(node_id)
            variant = running.variant_of(op)
            entry = variant.entry
            sources = [_source(one) for one in running.as_list(inputs, "inputs")]
            require(entry.role != "constant", "add a constant with append_const")
            if entry.role == "input":
                require(not sources, "takes no inputs: it gives those of execute")
            else:
                operands.group(variant, sources)
            if entry.role in ("input", "output"):
                for other in self._with_role(entry.role):
                    raise ValidationError(f"the graph already has an {entry.role}: {other.label}")
            running.check_outputs(entry, outputs)
            padding = running.padding_of(entry, padding)
            self._nodes[int(node_id)] = _Node(int(node_id), op, variant, sources, padding, outputs)

    def prepare(self) -> None:
        """Check the connections and initialise the variables. Nothing can be appended after."""
        if self._prepared:
            return
        counts: dict[int, int | None] = dict.fromkeys(self._constants, 1)
        variables: Values = {}
        for node in self._nodes.values():
            with labelled(node.label):
                self._check_sources(node, counts)
                entry = node.variant.entry
                counts[node.id] = entry.most_outputs if node.outputs is None else node.outputs
                if node.role == "variable":
                    variables[node.id] = _evaluate(node, self._constants)
        self._variables, self._prepared = variables, True

    def execute(self, inputs: Sequence[Constant] = ()) -> list[Array]:
        """Run the graph, preparing it if need be. Returns the output node's tensors.

        An execution that fails leaves the variables as they were.
        """
        self.prepare()
        given = [
            _constant(value, f"inputs[{index}]")
            for index, value in enumerate(running.as_list(inputs, "inputs"))
        ]
        variables = {node_id: list(held) for node_id, held in self._variables.items()}
        results = self._walk(given, variables, exporting=False)
        self._variables = variables
        return [tensors.publish(result, [result]) for result in results]

    def read_variable(self, node_id: int, index: int = 0) -> Array:
        """A copy of one of a Variable node's tensors."""
        value = self._variable(node_id, index)
        return tensors.publish(value, [value])

    def write_variable(self, node_id: int, value: Constant, index: int = 0) -> None:
        """Set one of a Variable node's tensors, keeping its type and shape."""
        old = self._variable(node_id, index)
        with labelled(self._nodes[node_id].label):
            new = _constant(value, "value")
            tensors.require_alike(new, "value", old, "the variable")
        self._variables[node_id][index] = new

    def to_tosa(
        self,
        *examples: TensorLike,
        names: Sequence[str] | None = None,
        output_names: Sequence[str] | None = None,
    ) -> tosa.Graph:
        """The TOSA graph that computes the same results for inputs of these shapes and types.

        Checks and prints are left out, and variables start from their present values. Raises
        UnsupportedError, naming the node, if a range or a size depends on the data.
        """
        self.prepare()
        require(self._with_role("output"), "the graph has no output node")
        return tosa.trace(self._record, *examples, names=names, output_names=output_names)

    def _record(self, *inputs: object) -> list[Array]:
        """Run on traced inputs. A variable that is never assigned is a constant."""
        given = [tensors.admit(value, f"inputs[{index}]") for index, value in enumerate(inputs)]
        variables = {node_id: list(held) for node_id, held in self._variables.items()}
        assigned = sorted({one for node in self._with_role("assign") for one in node.sources[::2]})
        names = {f"variable_{node_id}_{index}": (node_id, index) for node_id, index in assigned}
        for name, (node_id, index) in names.items():
            value = variables[node_id][index]
            tosa.variable(name, value.shape, value.dtype, initial_value=value)
            variables[node_id][index] = tosa.variable_read(name)
        results = self._walk(given, variables, exporting=True)
        for name, (node_id, index) in names.items():
            tosa.variable_write(variables[node_id][index], name)
        return [tensors.publish(result, [result]) for result in results]

    def _walk(self, inputs: list[Array], variables: Values, exporting: bool) -> list[Array]:
        """Run every node. Assignments change `variables`."""
        require(self._with_role("input") or not inputs, "got inputs, but there is no input node")
        for node in self._with_role("input"):
            require(inputs or node.outputs == 0, f"got no inputs, but {node.label} needs them")
        values = self._constants | variables
        results: list[Array] = []
        for node in self._nodes.values():
            if node.role == "variable" or (exporting and node.is_silent):
                continue
            with labelled(node.label):
                values[node.id] = _evaluate(node, values, inputs)
                if node.role == "output":
                    results = values[node.id]
                elif node.role == "assign":
                    assigned = [values[node_id][index] for node_id, index in node.sources[1::2]]
                    for (node_id, index), value in zip(node.sources[::2], assigned, strict=True):
                        variables[node_id][index] = value
        return results

    def _with_role(self, role: str) -> list[_Node]:
        return [node for node in self._nodes.values() if node.role == role]

    def _check_new(self, node_id: int) -> None:
        require(not self._prepared, "the graph is prepared, so nothing can be appended")
        require(running.is_integer(node_id) and node_id >= 0, "an id is an integer, 0 or more")
        require(node_id not in self._constants and node_id not in self._nodes, "the id is taken")

    def _check_sources(self, node: _Node, counts: dict[int, int | None]) -> None:
        for position, (node_id, index) in enumerate(node.sources):
            reads = f"input {position} reads node {node_id}"
            problem = (
                "which does not run before it" if node_id in self._nodes else "which is absent"
            )
            require(node_id in counts, f"{reads}, {problem}")
            _check_index(position, (node_id, index), counts[node_id])
            if node.role == "variable":
                require(node_id in self._constants, f"{reads}, but must read a constant")
            if node.role == "assign" and position % 2 == 0:
                is_variable = node_id in self._nodes and self._nodes[node_id].role == "variable"
                require(is_variable, f"{reads}, but must read a Variable")
                _check_index(position, (node_id, index), len(self._nodes[node_id].sources))

    def _variable(self, node_id: int, index: int) -> Array:
        self.prepare()
        is_variable = running.is_integer(node_id) and node_id in self._variables
        require(is_variable, f"node {node_id!r} is no Variable")
        held = self._variables[node_id]
        valid = running.is_integer(index) and 0 <= index < len(held)
        require(valid, f"index is {index!r}, but node {node_id} holds {len(held)} tensors")
        return held[index]


def _constant(value: Any, name: str) -> Array:
    """A tensor that the caller can no longer change."""
    is_plain = isinstance(value, int | float | list | tuple)
    dtype = ("float32" if _has_float(value) else "int32") if is_plain else None
    tensor = operands.admit(Operand(name, "array" if is_plain else "tensor", dtype), value)
    require(tensor is not None, f"{name} is None, but must be a tensor")
    return tensors.known(tensor, name).copy()


def _has_float(value: object) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_has_float, value))
    return not running.is_integer(value) and not isinstance(value, bool)


def _source(given: Any) -> Source:
    pair = (given, 0) if running.is_integer(given) else given
    valid = isinstance(pair, list | tuple) and len(pair) == 2
    valid = valid and all(running.is_integer(number) and number >= 0 for number in pair)
    require(valid, f"inputs holds {given!r}, but each must be an id or (id, output index)")
    return int(pair[0]), int(pair[1])


def _check_index(position: int, source: Source, count: int | None) -> None:
    if count is not None and source[1] >= count:
        raise ValidationError(
            f"input {position} reads output {source[1]} of node {source[0]}, which has {count}"
        )


def _evaluate(node: _Node, values: Values, inputs: Sequence[Array] = ()) -> list[Array]:
    for position, source in enumerate(node.sources):
        _check_index(position, source, len(values[source[0]]))
    given = inputs if node.role == "input" else [values[i][index] for i, index in node.sources]
    # What only constants feed is computed at once, so that it can be a range or a size.
    scope: AbstractContextManager[None] = nullcontext()
    if not any(map(tensors.is_traced, given)):
        scope = eager.recording(None)
    with scope:
        grouped = operands.group(node.variant, given)
        # nnlib counts no outputs for an output node, whose results are the graph's.
        outputs = None if node.role == "output" and node.outputs == 0 else node.outputs
        return running.evaluate(node.variant, grouped, node.padding, outputs)
