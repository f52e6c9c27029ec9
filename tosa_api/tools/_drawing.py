"""Draws a graph with Graphviz. Constants are noted in the operators that read them."""

from __future__ import annotations

import html
from collections.abc import Mapping
from typing import Any

from tosa_api._extras import MissingExtraError, require
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api.errors import UnsupportedError
from tosa_api.graph import Graph, block_of
from tosa_api.ir.records import Block, Operator, Tensor
from tosa_api.serial.atomic import atomic_write
from tosa_api.tools._text import FilePath, picture_format, shortened, type_text

LONGEST_NAME = 48
PORT, PRODUCT, OTHER = "#e3efd9", "#d6e6f7", "#f4f4f4"


def draw(graph: Graph, path: FilePath) -> None:
    form = picture_format(path, ("svg", "png", "pdf", "dot", "gv"))
    graphviz = require("graphviz", "plot", "drawing a graph")
    font = {"fontname": "Helvetica", "fontsize": "10"}
    picture = graphviz.Digraph(
        "tosa",
        graph_attr={"ranksep": "0.25", **font},
        node_attr={"shape": "box", "style": "filled,rounded", "height": "0.3", **font},
        edge_attr={"arrowsize": "0.6", "color": "#555555"},
    )
    blocks = list(block_of(graph).walk())
    numbers = {id(block): number for number, block in enumerate(blocks)}
    ports = {tensor.name: tensor for tensor in graph.inputs + graph.outputs}
    main = block_of(graph)._replace(tensors={**graph.tensors, **ports})
    numbers[id(main)] = 0
    links = _add_block(picture, main, numbers)
    for number, block in enumerate(blocks[1:], 1):
        with picture.subgraph(name=f"cluster_{number}") as cluster:
            cluster.attr(label=_label(block.name), color="#999999")
            links += _add_block(cluster, block, numbers)
    for operator, region in links:
        picture.edge(operator, region, style="dashed")
    try:
        is_source = form in ("dot", "gv")
        content = picture.source.encode() if is_source else picture.pipe(form, quiet=True)
    except graphviz.ExecutableNotFound:
        raise MissingExtraError(
            "drawing a graph needs Graphviz's program `dot`; install it with "
            "`apt install graphviz` or `brew install graphviz`, or write a .dot file"
        ) from None
    except graphviz.CalledProcessError as error:
        raise UnsupportedError(f"Graphviz cannot draw this graph: {error}") from None
    with atomic_write(path) as file:
        file.write(content)


def _label(*lines: str) -> str:
    """Graphviz acts on backslashes and entities, and takes `<...>` as markup."""
    texts = (html.escape(shortened(line, LONGEST_NAME)).replace("\\", "\\\\") for line in lines)
    return "\\n".join(texts)


def _add_block(part: Any, block: Block, numbers: dict[int, int]) -> list[tuple[str, str]]:
    """Return the edges to its regions. Nodes go by numbers: a file's text is only in labels."""
    prefix, tensors, links = f"b{numbers[id(block)]}", block.tensors, []
    shapes = {name for name, tensor in tensors.items() if tensor.tosa_dtype is DType.SHAPE}
    hidden = (block.constants | shapes) - set(block.outputs)
    sources: dict[str, str] = {}

    def add(node: str, label: str, colour: str, reads: tuple[str, ...]) -> None:
        part.node(node, label, fillcolor=colour)
        for source in dict.fromkeys(sources[name] for name in reads if name in sources):
            part.edge(source, node)

    for index, name in enumerate(block.inputs):
        sources[name] = f"{prefix}_in{index}"
        add(sources[name], _label(name, type_text(tensors.get(name))), PORT, ())
    for index, operator in enumerate(block.operators):
        if operator.outputs and hidden.issuperset(operator.outputs):
            continue
        node, colour = f"{prefix}_{index}", PRODUCT if SCHEMAS[operator.op].product else OTHER
        add(node, _label(*_lines(operator, tensors, hidden)), colour, operator.inputs)
        sources.update(dict.fromkeys(operator.outputs, node))
        for region in operator.regions:
            entry = "in0" if region.inputs else "out0"
            if region.inputs or region.outputs:
                links.append((node, f"b{numbers[id(region)]}_{entry}"))
    for index, name in enumerate(block.outputs):
        add(f"{prefix}_out{index}", _label(name, type_text(tensors.get(name))), PORT, (name,))
    return links


def _lines(
    operator: Operator, tensors: Mapping[str, Tensor], constants: frozenset[str]
) -> list[str]:
    lines = [operator.op.name]
    for operand, name in zip(SCHEMAS[operator.op].inputs, operator.inputs, strict=False):
        if name in constants and not operand.const:
            lines.append(f"{operand.name}: {type_text(tensors.get(name))}")
    for name in operator.outputs:
        lines += [name, type_text(tensors.get(name))]
    return lines
