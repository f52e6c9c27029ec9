"""`tosa-api conformance`: runs a test suite against a device's command, and reports failures."""

from __future__ import annotations

import re
import shlex
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import click
from tqdm import tqdm

from tosa_api._printable import printable
from tosa_api.cli import common
from tosa_api.core.runtime import available_cores
from tosa_api.errors import ValidationError
from tosa_api.serial.atomic import all_or_none, check_targets
from tosa_api.suites.junit import junit_xml
from tosa_api.suites.running import Outcome, Runner, tests_in
from tosa_api.suites.writing import RECORD, recorded_count

NOT_PASSED = 1


@click.command()
@click.argument("suite", type=common.PATH)
@click.option(
    "--command",
    "device",
    required=True,
    metavar="TEXT",
    help="The device: a program and its first arguments.",
)
@click.option(
    "--filter", "pattern", default="", metavar="REGEX", help="Only the tests whose paths hold it."
)
@click.option(
    "--jobs", type=click.IntRange(min=1), help="Tests at a time.  [default: the cores available]"
)
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, max=1e9, min_open=True),
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="Fail a test that takes longer.",
)
@click.option("--junit", type=common.PATH, help="Write the outcomes as JUnit XML.")
def command(
    suite: Path, device: str, pattern: str, jobs: int | None, timeout: float, junit: Path | None
) -> int:
    """Run the tests in SUITE against a device, and judge its results.

    The device is called like Arm's reference model, with --tosa_level, --test_desc and
    --output_dir. Exits with 0 only if every test passes.
    """
    runner, names = Runner(suite, _words(device), timeout), _chosen(suite, pattern)
    check_targets([junit] if junit else [], keep=[])
    outcomes: list[Outcome] = []
    with (
        closing(runner.outcomes(names, jobs or available_cores())) as running,
        tqdm(running, total=len(names), unit=" tests", disable=None, leave=False) as progress,
    ):
        for outcome in progress:
            outcomes.append(outcome)
            if outcome.problem:
                said = [f"    {line}" for line in outcome.log.splitlines()[-3:]]
                lines = [f"FAILED {outcome.name}: {outcome.problem}", *said]
                progress.write("\n".join(map(printable, lines)))
    failed = Counter(one.operator for one in outcomes if one.problem)
    totals = Counter(one.operator for one in outcomes)
    for operator, count in sorted(failed.items()):
        click.echo(printable(f"{operator}: {count:,} of {totals[operator]:,} failed"))
    click.echo(f"{len(outcomes) - failed.total():,} passed, {failed.total():,} failed")
    passes = [one for one in outcomes if not one.problem]
    if passes and not any(one.is_valid for one in passes):
        common.warn("no valid test passed, and a command that refuses everything passes the others")
    if junit:
        with all_or_none() as batch:
            batch.make_folder(junit.parent)
            with batch.open(junit) as file:
                file.write(junit_xml(outcomes))
    return NOT_PASSED if failed else 0


def _words(device: str) -> list[str]:
    try:
        words = shlex.split(device)
    except ValueError as error:
        raise ValidationError(f"--command {device!r} cannot be read: {error}") from None
    if not words or not shutil.which(words[0]):
        raise ValidationError(f"--command {device!r} does not begin with a program that can be run")
    return words


def _chosen(suite: Path, pattern: str) -> list[str]:
    names = tests_in(suite)
    if not names:
        raise ValidationError(f"{str(suite)!r} holds no test: a folder with a desc.json")
    if (count := recorded_count(suite)) > len(names):
        common.warn(f"{RECORD} counts {count:,} tests, but only {len(names):,} were found")
    try:
        chosen = list(filter(re.compile(pattern).search, names))
    except re.error as error:
        raise ValidationError(f"--filter {pattern!r} is no regular expression: {error}") from None
    if not chosen:
        raise ValidationError(f"--filter {pattern!r} matches none of the {len(names):,} tests")
    return chosen
