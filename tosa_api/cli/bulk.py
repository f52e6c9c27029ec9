from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pathlib import Path

import click
from tqdm import tqdm

from tosa_api._extras import require
from tosa_api._printable import printable
from tosa_api.bulk import sources
from tosa_api.bulk.job import Job
from tosa_api.cli import common
from tosa_api.errors import TosaError
from tosa_api.session import Session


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
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--restart", is_flag=True, help="Discard an unfinished job in the output folder.")
def command(
    model: Path,
    inputs: tuple[str, ...],
    output_dir: Path,
    names: tuple[str, ...],
    threads: int | None,
    level: str | None,
    scheduler: str | None,
    restart: bool,
) -> None:
    """Run MODEL on a data set, and stack each output in <name>.npy.

    INPUTS are .npy files with one sample for each leading index, .npz archives of such arrays, or
    folders with one .npy file for each sample. Give one for each input, in the graph's order or as
    NAME=PATH, or one archive or folder that holds all inputs by name.

    The outputs appear when the job is finished. The same command resumes one that is not.
    """
    session = Session(model, threads=threads, level=level)
    data = sources.DataSet(_columns(session, inputs))
    names = names or tuple(tensor.name for tensor in session.outputs)
    job = Job(session, sources.digest([model]), data, names, output_dir)
    with _cluster(scheduler) as client, job.opened(restart):
        if job.saved:
            click.echo(f"Resuming after {job.saved:,} of {data.count:,} samples")
        # With disable=None there is a bar only on a terminal.
        with tqdm(total=data.count, initial=job.saved, unit="sample", disable=None) as bar:
            job.run(client, bar.update)
    for output in job.outputs:
        click.echo(printable(f"{output.final}: {data.count:,} samples"))


def _columns(session: Session, arguments: Sequence[str]) -> list[sources.Column]:
    path = Path(arguments[0])
    if len(arguments) == 1 and path.exists() and sources.holds_several(path):
        return sources.columns_in(session.inputs, path)
    paths = map(Path, common.input_files(session, arguments))
    return list(map(sources.column, session.inputs, paths))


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
