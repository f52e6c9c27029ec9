from __future__ import annotations

from pathlib import Path

import click

from tosa_api.cli import common
from tosa_api.compat.descriptor import file_name, read_json
from tosa_api.graphs import load


@click.command()
@click.argument("case", type=common.PATH)
def command(case: Path) -> None:
    """Make a dynamic graph static, as Arm's infer_shapes does.

    CASE is a JSON file, {"tosa_file": ..., "shapes": {input name: shape}}. The result is written
    beside the graph, as resolved_<its name>.
    """
    content = read_json(case)
    source = case.parent / file_name(content, "tosa_file")
    static = load(source).with_shapes(content.get("shapes", {}))
    static.save(source.with_name(f"resolved_{source.name}"))
