"""`tosa-api make-tests`: writes a test suite for a version, profiles, extensions and level."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click
from tqdm import tqdm

from tosa_api._generated.enums import Op
from tosa_api._printable import printable
from tosa_api.cli import common
from tosa_api.eager.factory import find_op
from tosa_api.errors import ValidationError
from tosa_api.ir.versions import SAVED_AS
from tosa_api.suites.target import Target
from tosa_api.suites.writing import write_suite
from tosa_api.validation import offered


@click.command()
@click.argument("folder", type=common.PATH)
@click.option(
    "--version",
    type=click.Choice(SAVED_AS),
    default=SAVED_AS[0],
    show_default=True,
    help="Of TOSA.",
)
@common.profiles
@common.extensions
@click.option(
    "--level",
    type=click.Choice(["8K", "none"], case_sensitive=False),
    default="8K",
    show_default=True,
    help="The target's level.",
)
@click.option("--operators", multiple=True, metavar="A,B", help="Only these; repeatable.")
@click.option("--seed", type=int, default=0, show_default=True, help="Another gives other tests.")
def command(
    folder: Path,
    version: str,
    profiles: tuple[str, ...],
    extensions: tuple[str, ...],
    level: str,
    operators: tuple[str, ...],
    seed: int,
) -> None:
    """Write a test suite for a device in FOLDER, in the layout of Arm's, with expected results.

    It covers all profiles and extensions, unless those options name some.
    """
    target = Target(version, *offered(common.listed(profiles), common.listed(extensions)), level)
    named = common.listed(operators)
    ops = list(filter(target.has, Op) if named is None else dict.fromkeys(map(find_op, named)))
    for op in ops:
        if not target.has(op):
            raise ValidationError(f"{op.name} is no operator that runs in TOSA {version}")
    progress = partial(tqdm, total=len(ops), unit=" operators", disable=None, leave=False)
    valid, invalid, notes, needed = write_suite(folder, target, seed, ops, progress)
    for op in ops if named else ():
        if not (folder / op.name.lower()).exists() and not target.rows(op):
            common.warn(f"{op.name}: the target has none of its type rows")
    for name in target.extensions if extensions else ():
        if name not in needed:
            common.warn(f"{name}: no test needs it, with this version, profile and operators")
    for note in notes:
        common.warn(note)
    kinds = f"{valid:,} valid, {invalid:,} invalid"
    click.echo(printable(f"Wrote {valid + invalid:,} tests in {folder}: {kinds}"))
