"""`tosa-api infer-shapes`: makes a dynamic graph static, in place of Arm's infer_shapes."""

from __future__ import annotations

import json
from pathlib import Path

import click

from tosa_api._generated.enums import Op
from tosa_api.cli import common
from tosa_api.compat.json_files import Members, check_keys, file_name, read_json
from tosa_api.errors import FormatError
from tosa_api.graph import Graph, block_of, load
from tosa_api.serial.atomic import check_targets


def _shapes(content: Members) -> Members:
    shapes = content.get("shapes", Members())
    if not isinstance(shapes, Members):
        raise FormatError(f"shapes must map inputs' names to sizes, got {shapes!r}")
    check_keys(shapes, shapes)
    for name, sizes in shapes.items():
        if not isinstance(sizes, list) or any(type(size) is not int for size in sizes):
            raise FormatError(
                f"the shape of input {name!r} must be a list of whole numbers, such as [1, 3], "
                f"got {json.dumps(sizes)}"
            )
    return shapes


def _without_asserts_results(graph: Graph) -> Graph:
    """The graph without the unused results that ExecuTorch gives to ASSERT_EQUAL_SHAPE.

    The operator has no result, but Arm's infer_shapes accepts such files.
    """
    block = block_of(graph)
    used = {*block.inputs, *block.outputs, *block.readers}
    operators = [
        one._replace(outputs=())
        if one.op is Op.ASSERT_EQUAL_SHAPE and used.isdisjoint(one.outputs)
        else one
        for one in block.operators
    ]
    return Graph(block._replace(operators=tuple(operators)), graph.version)


@click.command()
@click.argument("case", type=common.PATH)
def command(case: Path) -> None:
    """Make a dynamic graph static, as Arm's infer_shapes does.

    CASE is a JSON file, {"tosa_file": ..., "shapes": {input name: shape}}. The result is written
    beside the graph, as resolved_<its name>.
    """
    content = read_json(case)
    check_keys(content, ("tosa_file", "shapes"))
    source = case.parent / file_name(content, "tosa_file")
    static = _without_asserts_results(load(source)).with_shapes(_shapes(content))
    target = source.with_name(f"resolved_{source.name}")
    check_targets([target], keep=[case, source])
    static.save(target)
