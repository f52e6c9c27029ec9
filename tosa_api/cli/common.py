"""What the subcommands share."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from tosa_api import _npy_blocks, _tensor_files
from tosa_api._printable import printable
from tosa_api._typing import Array
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graph import Graph, load
from tosa_api.ir.records import Tensor

PATH = click.Path(path_type=Path)

threads = click.option(
    "--threads", type=click.IntRange(min=1), help="Threads to use.  [default: the cores available]"
)
level = click.option(
    "--level", type=click.Choice(["8K", "none"], case_sensitive=False), help="Add a level's checks."
)
profiles = click.option(
    "--profile",
    "profiles",
    multiple=True,
    metavar="NAME",
    help="A profile that the target has; repeatable.",
)
extensions = click.option(
    "--extension",
    "extensions",
    multiple=True,
    metavar="NAME",
    help="An extension that it has, or `none`; repeatable.",
)
kernels = click.option(
    "--kernels",
    type=click.Choice(["tuned", "reference"]),
    default="tuned",
    show_default=True,
    help="`reference` uses only the plain kernels, unfused.",
)
outputs = click.option(
    "--output",
    "names",
    multiple=True,
    metavar="NAME",
    help="Write this tensor instead, by its name here or in the source; repeatable.",
)

Entry = str | int | None


def as_entry(_context: click.Context, _option: click.Parameter, text: str | None) -> Entry:
    return int(text) if text and re.fullmatch("[0-9]{1,18}", text) else text


entry = click.option(
    "--entry",
    callback=as_entry,
    metavar="NAME|INDEX",
    help="The function or delegate to load.  [default: the only one, or main]",
)


@contextmanager
def entry_as(flag: str = "--entry") -> Iterator[None]:
    """Make errors from `load` name this command-line flag in place of its argument `entry`."""
    try:
        yield
    except TosaError as error:
        error.args = (str(error).replace("`entry`", flag),)
        raise


def load_model(path: Path, entry: Entry, flag: str = "--entry") -> Graph:
    with entry_as(flag):
        return load(path, entry=entry)


def listed(values: tuple[str, ...]) -> list[str] | None:
    """The names of a repeatable option, each of which may be a list. None if it is not given."""
    names = [name.strip() for value in values for name in value.split(",")]
    return [name for name in names if name.lower() not in ("", "none")] if values else None


def warn(message: str) -> None:
    click.echo(f"tosa-api: {printable(message)}", err=True)


def input_files(inputs: Sequence[Tensor], arguments: Sequence[str]) -> list[str]:
    """A path for each input, from arguments in order or as NAME=FILE."""
    tensors = [tensor.name for tensor in inputs]
    known, files, unnamed = set(tensors), {}, []
    for argument in arguments:
        end = argument.rfind("=")  # a name may hold "=" too, and the longest one wins
        while end >= 0 and argument[:end] not in known:
            end = argument.rfind("=", 0, end)
        if end >= 0:
            files[argument[:end]] = argument[end + 1 :]
        else:
            unnamed.append(argument)
    files.update(zip([name for name in tensors if name not in files], unnamed, strict=False))
    if len(arguments) != len(tensors) or len(files) != len(tensors):
        raise ValidationError(
            f"the graph needs one file for each of {tensors}, got {list(arguments)}"
        )
    return [files[name] for name in tensors]


def files_read(inputs: Sequence[Tensor], arguments: Sequence[str]) -> list[Path]:
    """Every file that the inputs are read from, including block-scaled inputs' files of scales."""
    pairs = zip(input_files(inputs, arguments), inputs, strict=True)
    return [path for file, tensor in pairs for path in _npy_blocks.paths_of(Path(file), tensor)]


def read_inputs(inputs: Sequence[Tensor], arguments: Sequence[str]) -> list[Array]:
    pairs = list(zip(input_files(inputs, arguments), inputs, strict=True))
    _npy_blocks.check_apart({Path(file): tensor for file, tensor in pairs})
    return [_tensor_files.read_input(file, tensor) for file, tensor in pairs]
