"""What a graph holds, without running it."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Literal

import numpy as np

from tosa_api import _html
from tosa_api._generated.schema import SCHEMAS
from tosa_api._printable import LONGEST_NAME, printable, shortened
from tosa_api._typing import Integers
from tosa_api.errors import TosaError
from tosa_api.graph import Graph, Source, as_graph, block_of
from tosa_api.ir.describing import counted, quantization_text, type_name, type_text
from tosa_api.ir.display import ports_table
from tosa_api.ir.records import Place, Port, Tensor
from tosa_api.passes.composites import declared_body
from tosa_api.tools import _costs, _drawing
from tosa_api.tools._text import FilePath, table
from tosa_api.validation import requirements

#: The most characters in a line of the listing's Inputs column: a convolution's five operands.
INPUTS_WIDTH = 28


@dataclass(frozen=True)
class Summary:
    """What `inspect` found. Counts include each branch and loop body once."""

    graph: Graph = field(repr=False)
    #: None for a traced graph.
    version: str | None
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    #: By the operator's name, the most frequent first.
    operator_counts: dict[str, int]
    #: Multiply-accumulates, with an unknown batch as 1; None if other sizes are unknown.
    macs: int | None
    weight_bytes: int
    profiles: tuple[str, ...]
    extensions: tuple[str, ...]
    level: Literal["8K", "none"]

    def to_dict(self, *, operators: bool = False) -> dict[str, Any]:
        """Plain values for `json.dump`, with the list of operators on request."""
        found: dict[str, Any] = {
            "version": self.version,
            "inputs": list(map(_tensor_record, self.inputs)),
            "outputs": list(map(_tensor_record, self.outputs)),
            "operator_counts": dict(self.operator_counts),
            "macs": self.macs,
            "weight_bytes": self.weight_bytes,
            "profiles": list(self.profiles),
            "extensions": list(self.extensions),
            "level": self.level,
        }
        if operators:
            found["operators"] = list(map(_operator_record, _places(self.graph)))
        return found

    def __repr__(self) -> str:
        return f"<Summary: {self._headline()}>"

    def _repr_html_(self) -> str:
        counts = [(name, f"{count:,}") for name, count in self.operator_counts.items()]
        return _html.page(
            self._headline(),
            _html.table(["Property", "Value"], list(self._facts().items())),
            ports_table(self.inputs, self.outputs),
            _html.table(["Operator", "Count"], counts, ["Count"]),
        )

    def _headline(self) -> str:
        operators = counted(sum(self.operator_counts.values()), "operator")
        macs = "unknown" if self.macs is None else f"{self.macs:,}"
        return f"{operators}, {macs} MACs, {self.weight_bytes:,} weight bytes"

    def _facts(self) -> dict[str, str]:
        batched = any(one.shape and one.shape[0] is None for one in self.inputs)
        macs = f"{self.macs or 0:,}" + " for a batch of 1" * batched
        return {
            "TOSA version": self.version or "none (traced)",
            "Profiles": ", ".join(self.profiles) or "any",
            "Extensions": ", ".join(self.extensions) or "none",
            "Level": self.level,
            "MACs": "unknown without the inputs' sizes" if self.macs is None else macs,
            "Weight bytes": f"{self.weight_bytes:,}",
        }

    def __str__(self) -> str:
        ends = [("input", one) for one in self.inputs] + [("output", one) for one in self.outputs]
        headers = ["Role", "Tensor", "Type"] + ["Quantization"] * any(
            t.quantization for _, t in ends
        )
        rows = [(r, t.name, type_text(t), quantization_text(t))[: len(headers)] for r, t in ends]
        counts = [(name, f"{count:,}") for name, count in self.operator_counts.items()]
        parts = [
            "\n".join(f"{name:14}{value}" for name, value in self._facts().items()),
            table(headers, rows, ()),
            table(["Operator", "Count"], counts, ["Count"]),
        ]
        return "\n\n".join(parts)

    def operator_table(self) -> str:
        """A line for each operator, in the order in which they can run."""
        rows = []
        for place in _places(self.graph):
            operator, block = place.operator, place.block
            region = "" if block is block_of(self.graph) else f"{block.name}:"
            macs = _macs(place)
            scales = (quantization_text(block.tensors.get(name)) for name in operator.outputs)
            rows.append(
                [
                    f"{region}{place.position}",
                    operator.op.name,
                    _names(operator.outputs),
                    ", ".join(type_text(block.tensors.get(name)) for name in operator.outputs),
                    "; ".join(filter(None, scales)),
                    "?" if macs is None else f"{macs:,}" * bool(macs),
                    _names(operator.inputs),
                ]
            )
        headers = ["#", "Operator", "Outputs", "Types", "Quantization", "MACs", "Inputs"]
        column = headers.index("Quantization")
        if not any(row[column] for row in rows):
            for row in (headers, *rows):
                del row[column]
        return table(headers, rows, ["#", "MACs"])

    def draw(self, path: FilePath) -> None:
        """Draw the graph with Graphviz, as .svg, .png or .pdf, or write its .dot source."""
        _drawing.draw(self.graph, path)


def inspect(graph: Graph | Source, *, shapes: Mapping[str, Integers] | None = None) -> Summary:
    """Summarise a graph, which need not be valid. `shapes` gives sizes to its unknown inputs."""
    graph = as_graph(graph).with_shapes(shapes) if shapes else as_graph(graph)
    places, needs = list(_places(graph)), requirements(graph)
    macs = [_macs(place) for place in places]
    return Summary(
        graph=graph,
        version=graph.version,
        inputs=graph.inputs,
        outputs=graph.outputs,
        operator_counts=dict(Counter(place.operator.op.name for place in places).most_common()),
        macs=None if None in macs else sum(filter(None, macs)),
        weight_bytes=sum(map(_costs.weight_bytes, block_of(graph).walk())),
        profiles=needs.profiles,
        extensions=needs.extensions,
        level=needs.level,
    )


def operator_listing(graph: Graph) -> str:
    """The operators for a terminal: those that compute, in running order, and then the constants.

    Results' names are whole, so that they can be copied. They come last, where a long one widens
    only its own line. An operand is shown by the number of the operator that writes it.
    """
    main = block_of(graph)
    computing: list[list[str]] = []
    constants: list[list[str]] = []
    for block in main.walk():
        region = "" if block is main else f"{shortened(block.name, INPUTS_WIDTH)}:"
        writers = {
            name: f"#{position}" if len(operator.outputs) == 1 else f"#{position}.{index}"
            for position, operator in enumerate(block.operators)
            for index, name in enumerate(operator.outputs)
        }
        for position, operator in enumerate(block.operators):
            rows = constants if SCHEMAS[operator.op].constant else computing
            rows += _listed_rows(Place(block, position), f"{region}{position}", writers)
    parts = [_aligned(["#", "Operator", "Type", "MACs", "Inputs", "Output"], computing)]
    if constants:
        parts.append(_aligned(["#", "Constant", "Type", "", "", "Name"], constants))
    return "\n\n".join(parts)


def _listed_rows(place: Place, number: str, writers: Mapping[str, str]) -> list[list[str]]:
    """A row for each result and each line of inputs. A result's scale is a row of one cell."""
    operator, macs = place.operator, _macs(place)
    sources = [writers.get(name) or shortened(name, INPUTS_WIDTH) for name in operator.inputs]
    inputs = textwrap.wrap(" ".join(sources), INPUTS_WIDTH, break_on_hyphens=False)
    first = [number, operator.op.name, "?" if macs is None else f"{macs:,}" * bool(macs)]
    rows: list[list[str]] = []
    for read, name in zip_longest(inputs or [""], operator.outputs):
        label, op, cost = ["", "", ""] if rows else first
        tensor = place.block.tensors.get(name)
        kind = "" if name is None else type_text(tensor)
        rows.append([label, op, kind, cost, read or "", printable(name or "")])
        if scale := quantization_text(tensor):
            rows.append([scale])
    return rows


def _aligned(headers: list[str], rows: list[list[str]]) -> str:
    """A table whose last column is not padded. A row of one cell is a note under the type."""
    full = [row for row in (headers, *rows) if len(row) > 1]
    widths = [max(len(row[column]) for row in full) for column in range(len(headers) - 1)]
    rule = ["-" * width for width in (*widths, len(headers[-1]))]
    lines = []
    for row in (headers, rule, *rows):
        if len(row) == 1:
            cells = [" " * widths[0], " " * widths[1]]
        else:
            cells = [
                cell.rjust(width) if header in ("#", "MACs") else cell.ljust(width)
                for header, cell, width in zip(headers, row, widths, strict=False)
                if width
            ]
        lines.append("  ".join([*cells, row[-1]]).rstrip())
    return "\n".join(lines)


def _places(graph: Graph) -> Iterator[Place]:
    for block in block_of(graph).walk():
        yield from (Place(block, position) for position in range(len(block.operators)))


def _macs(place: Place) -> int | None:
    operator, tensors = place.operator, place.block.tensors
    if SCHEMAS[operator.op].meaning == "body":
        try:
            body = declared_body(place)
        except (KeyError, TosaError):  # the graph need not be valid
            return None
        counts = [_macs(Place(body, position)) for position in range(len(body.operators))]
        return None if None in counts else sum(filter(None, counts))
    return _costs.macs(operator, lambda name: tensors[name].shape if name in tensors else None)


def _names(names: Iterable[str]) -> str:
    return ", ".join(shortened(name, LONGEST_NAME) for name in names)


def _tensor_record(tensor: Tensor) -> dict[str, Any]:
    shape = None if tensor.shape is None else list(tensor.shape)
    record: dict[str, Any] = {"name": tensor.name, "dtype": type_name(tensor), "shape": shape}
    if meaning := tensor.quantization:
        record["quantization"] = {
            "scale": np.array(meaning.scale).tolist(),
            "zero_point": meaning.zero_point,
            "axis": meaning.axis,
            "dtype": meaning.dtype.name,
        }
    return record


def _operator_record(place: Place) -> dict[str, Any]:
    operator, tensors = place.operator, place.block.tensors
    return {
        "block": place.block.name,
        "op": operator.op.name,
        "inputs": list(operator.inputs),
        "outputs": [_tensor_record(tensors[name]) for name in operator.outputs if name in tensors],
        "macs": _macs(place),
        "location": operator.location,
    }
