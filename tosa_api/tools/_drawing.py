"""Draws a graph with Graphviz: a box for each layer, in columns that stand side by side."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tosa_api._extras import MissingExtraError, require
from tosa_api._generated.schema import SCHEMAS
from tosa_api._printable import shortened
from tosa_api.errors import UnsupportedError
from tosa_api.graph import Graph, block_of
from tosa_api.ir.records import Block
from tosa_api.serial.atomic import atomic_write
from tosa_api.tools import _labels
from tosa_api.tools._boxes import Box, boxes_of, columns_of
from tosa_api.tools._text import FilePath, picture_format

PORT, PRODUCT, CONTROL, OTHER, LINK = "#e3efd9", "#d6e6f7", "#eadcf4", "#f4f4f4", "#fdf0cf"


def draw(graph: Graph, path: FilePath) -> None:
    form = picture_format(path, ("svg", "png", "pdf", "dot", "gv"))
    graphviz = require("graphviz", "plot", "drawing a graph")
    font = {"fontname": "Helvetica", "fontsize": "10"}
    picture = graphviz.Digraph(
        "tosa",
        graph_attr={"ranksep": "0.22", "nodesep": "0.2", "labeljust": "l", "tooltip": " ", **font},
        node_attr={"shape": "box", "style": "filled,rounded", "height": "0.3", **font},
        edge_attr={"arrowsize": "0.6", "color": "#555555"},
    )
    picture.node_attr.update(color="#888888", margin="0.1,0.05")
    main, *regions = block_of(graph).walk()
    ports = {tensor.name: tensor for tensor in graph.inputs + graph.outputs}
    titles = {id(region): f"region {number}" for number, region in enumerate(regions, 1)}
    _add_block(picture, main._replace(tensors={**main.tensors, **ports}), "b0", "", titles)
    for number, region in enumerate(regions, 1):
        title = f"{titles[id(region)]}: {shortened(region.name, _labels.LONGEST_NAME)}"
        _add_block(picture, region, f"b{number}", title, titles)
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


def _add_block(
    picture: Any, block: Block, prefix: str, title: str, region_titles: Mapping[int, str]
) -> None:
    """Draw a block as columns. No edge joins two, so Graphviz sets them side by side.

    A tensor that crosses columns ends in a numbered tag, and starts again from one with the same
    number. Nodes have numbers for names, so that a model's text is only in labels and tooltips.
    """
    boxes = boxes_of(block)
    nodes = {box: f"{prefix}_{index}" for index, box in enumerate(boxes)}
    lines = {box: _labels.lines_of(box, block, region_titles) for box in boxes}
    columns = dict(enumerate(columns_of(boxes, [len(lines[box]) for box in boxes]), 1))
    homes = {box: number for number, column in columns.items() for box in column}
    writers = {name: box for box in boxes for name in box.writes}
    destinations: dict[str, set[int]] = {}
    for box, number in homes.items():
        for name in box.reads:
            if name in writers and homes[writers[name]] != number:
                destinations.setdefault(name, set()).add(number)
    tags = {name: tag for tag, name in enumerate(destinations, 1)}

    def add_tag(part: Any, name: str, number: int, text: str, more: list[str]) -> str:
        node = f"{prefix}_tag{tags[name]}_{number}"
        label = _labels.label([f"<b>({tags[name]})</b>  {text}", *more])
        part.node(node, label, fillcolor=LINK, style="filled,dashed")
        return node

    for number, column in columns.items():
        heading = ", ".join(filter(None, [title, f"column {number}" if len(columns) > 1 else ""]))
        with picture.subgraph(name=f"cluster_{prefix}_{number}") as part:
            part.attr(color="#cccccc" if heading else "transparent")
            if heading:
                part.attr(label=f"<<b>{_labels.escaped(heading)}</b>>")
            sources = {name: nodes[box] for box in column for name in box.writes}
            for box in column:
                label, tooltip = _labels.label(lines[box]), _labels.tooltip(box, block)
                part.node(nodes[box], label, fillcolor=_colour(box), tooltip=tooltip)
                for name in box.reads:
                    if name in tags and name not in sources:
                        text = f"from column {homes[writers[name]]}"
                        more = _labels.tensor_lines(name, block)
                        sources[name] = add_tag(part, name, number, text, more)
                    if name in sources:
                        part.edge(sources[name], nodes[box])
                for name in filter(tags.__contains__, box.writes):
                    text = f"to column {', '.join(map(str, sorted(destinations[name])))}"
                    part.edge(nodes[box], add_tag(part, name, number, text, []))


def _colour(box: Box) -> str:
    if not box.operators:
        return PORT
    if box.operators[0].regions:
        return CONTROL
    return PRODUCT if SCHEMAS[box.operators[0].op].product else OTHER
