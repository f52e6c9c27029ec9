"""What the subcommands share."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from tosa_api import npy
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.session import Session

PATH = click.Path(path_type=Path)

threads = click.option(
    "--threads", type=click.IntRange(min=1), help="Threads to use.  [default: the cores available]"
)
level = click.option(
    "--level", type=click.Choice(["8K", "none"], case_sensitive=False), help="Add a level's checks."
)
kernels = click.option(
    "--kernels",
    type=click.Choice(["tuned", "reference"]),
    default="tuned",
    show_default=True,
    help="`reference` uses only the plain kernels, unfused.",
)


def input_files(session: Session, arguments: Sequence[str]) -> list[str]:
    """A path for each of the session's inputs, from arguments in order or as NAME=FILE."""
    tensors = [tensor.name for tensor in session.inputs]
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


def read_inputs(session: Session, arguments: Sequence[str]) -> list[Array]:
    pairs = zip(input_files(session, arguments), session.inputs, strict=True)
    return [npy.as_input(npy.read(file), tensor) for file, tensor in pairs]
