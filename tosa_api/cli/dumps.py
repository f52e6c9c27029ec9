"""The options that `compare` and `verify` share, for reading a dump and reporting on it."""

from __future__ import annotations

from pathlib import Path

import click

from tosa_api.cli import common
from tosa_api.compat.json_files import read_json
from tosa_api.errors import FormatError

names = click.option(
    "--names",
    type=common.PATH,
    metavar="MAP.json",
    help='The tensor that each of the dump\'s files holds, as {"FILE": "TENSOR", ...}.',
)
strict = click.option(
    "--strict",
    is_flag=True,
    help="Fail if a file of the dump is left out, or an output is missing.",
)
failures_only = click.option(
    "--failures-only", is_flag=True, help="Leave what is right out of the table."
)


def read_names(path: Path | None) -> dict[str, str] | None:
    if path is None:
        return None
    content = read_json(path)
    if content.repeated:
        raise FormatError(f"{str(path)!r} maps {min(content.repeated)!r} twice, to different names")
    return content
