from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import click
from tqdm import tqdm

from tosa_api._extras import require
from tosa_api._printable import printable
from tosa_api.bulk import snapshot, sources
from tosa_api.bulk.failures import mask_of
from tosa_api.bulk.job import Job, files_of
from tosa_api.bulk.layout import Layout
from tosa_api.bulk.names import listed
from tosa_api.cli import common
from tosa_api.errors import TosaError
from tosa_api.graph import Graph, load
from tosa_api.session import Session

#: Failing samples that are printed; the job's list has them all.
MOST_SHOWN = 20


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1, required=True)
@click.option("--output-dir", type=common.PATH, required=True, help="Made if missing.")
@click.option(
    "--output",
    "names",
    multiple=True,
    metavar="NAME",
    help="Write this tensor instead; repeatable.",
)
@common.threads
@common.level
@common.kernels
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    metavar="SECONDS",
    help="Fail a sample that takes longer.",
)
@click.option(
    "--errors",
    type=click.Choice(["stop", "skip"]),
    default="stop",
    show_default=True,
    help="`skip` lists and marks failing samples, and finishes the job.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--restart", is_flag=True, help="Discard an unfinished job in the output folder.")
def command(
    model: Path,
    inputs: tuple[str, ...],
    output_dir: Path,
    names: tuple[str, ...],
    threads: int | None,
    level: str | None,
    kernels: Literal["tuned", "reference"],
    timeout: float | None,
    errors: str,
    scheduler: str | None,
    restart: bool,
) -> int:
    """Run MODEL on a data set, and stack each output in <name>.npy.

    INPUTS are .npy files with one sample for each leading index, .npz archives of such arrays, or
    folders with one .npy file for each sample. Give one for each input, in the graph's order or as
    NAME=PATH, or one archive or folder that holds all inputs by name.

    The outputs appear when the job is finished. The same command resumes one that is not.
    """
    graph, digest = _load(model)
    session = Session(graph, threads=threads, level=level, kernels=kernels)
    names, skips = names or tuple(tensor.name for tensor in session.outputs), errors == "skip"
    written = [output_dir, *files_of(names, output_dir)]
    layout = Layout(session.inputs, _paths(session, inputs), written)
    data = sources.DataSet(session.inputs, layout.find, skips)
    if unread := [path for path in layout.unread if Path(path) != model]:
        _warn(f"not read as samples: {listed(unread)}")
    job = Job(session, data, names, output_dir, model=digest, kernels=kernels, skips=skips)
    job.refuse_to_replace([str(model)])
    with _cluster(scheduler) as client, job.opened(restart):
        if job.saved:
            click.echo(f"Resuming after {job.saved:,} of {data.count:,} samples")
        # With disable=None there is a bar only on a terminal.
        with tqdm(total=data.count, initial=job.saved, unit="sample", disable=None) as bar:
            job.run(client, timeout, bar.update)
    _report(job)
    return job.failures.exit_code


def _load(model: Path) -> tuple[Graph, str]:
    """The graph and its hash, from one reading: a mapped file could change under the job."""
    content = model.read_bytes()
    try:
        return load(content), snapshot.digest([[content]])
    except TosaError as error:
        error.args = (f"{model}: {error}",)
        raise


def _paths(session: Session, arguments: Sequence[str]) -> list[Path]:
    path = Path(arguments[0])
    if len(arguments) == 1 and path.exists() and sources.holds_several(path):
        return [path]
    return list(map(Path, common.input_files(session, arguments)))


def _report(job: Job) -> None:
    failures, count = job.failures, job.data.count
    if failures.count:
        for line in itertools.islice(failures.lines(failures.final), MOST_SHOWN):
            _warn(line)
        _warn(f"{failures.count:,} of {count:,} samples failed; {failures.final} lists them")
    for output in job.outputs:
        line = f"{output.final}: {count:,} samples"
        if failures.count:
            line += f", of which {mask_of(output.final)} marks {failures.count:,} as failed"
        click.echo(printable(line))


def _warn(message: str) -> None:
    click.echo(f"tosa-api: {printable(message)}", err=True)


@contextmanager
def _cluster(address: str | None) -> Iterator[object]:
    if address is None:
        yield None
        return
    distributed = require("distributed", "dask", "--scheduler")
    try:
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TosaError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
    with client:
        try:
            yield client
        except (distributed.KilledWorker, CancelledError, ImportError, ConnectionError) as error:
            raise TosaError(
                f"the cluster at {address!r} failed: {error}; the same command resumes the job"
            ) from None
