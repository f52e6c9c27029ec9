"""`tosa-api bulk`: runs a model on a data set, as a job that can be resumed."""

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
from tosa_api._typing import Level
from tosa_api.bulk import labels, sources
from tosa_api.bulk.accuracy import Scorer
from tosa_api.bulk.failures import mask_of
from tosa_api.bulk.job import Job, Settings, files_of
from tosa_api.bulk.layout import Layout
from tosa_api.bulk.model import load_with_digest
from tosa_api.bulk.names import listed
from tosa_api.cli import common, outputs, scales
from tosa_api.errors import TosaError
from tosa_api.session import Session

#: Failing samples that are printed; the job's list has them all.
MOST_SHOWN = 20


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1, required=True)
@click.option("--output-dir", type=common.PATH, required=True, help="Made if missing.")
@common.outputs
@common.entry
@scales.quantize
@scales.dequantize
@click.option(
    "--labels",
    "labels_at",
    metavar="FILE[:KEY]",
    help="Report top-1 and top-5 against these classes: .npy, text, or an .npz, as the samples'.",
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
    entry: common.Entry,
    quantize: bool,
    dequantize: bool,
    labels_at: str | None,
    threads: int | None,
    level: Level | None,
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
    with common.entry_as():
        graph, digest = load_with_digest(model, entry)
    session = Session(graph, threads=threads, level=level, kernels=kernels)
    tensors, skips = outputs.chosen(session, names), errors == "skip"
    if quantize:
        scales.check_inputs(session.inputs)
    if dequantize:
        scales.check_outputs(tensors)
    paths, place = _paths(session, inputs), None
    if labels_at is not None:
        place = labels.find(labels_at, [one.name for one in session.inputs], paths)
    classes = labels.read(place) if place else None
    written = [output_dir, *files_of(tensors, output_dir, dequantize)]
    layout = Layout(session.inputs, paths, written, labels=place, quantizes=quantize)
    data = sources.DataSet(session.inputs, layout.find, skips, quantizes=quantize)
    if unread := [path for path in layout.unread if Path(path) != model]:
        common.warn(f"not read as samples: {listed(unread)}")
    settings = Settings(digest, entry, kernels, skips, dequantize)
    job = Job(session, data, tensors, output_dir, settings)
    job.refuse_to_replace([str(model), *([str(place.path)] if place else [])])
    scorer = Scorer(job, classes) if classes else None
    with _cluster(scheduler) as client, job.opened(restart):
        if job.saved:
            click.echo(f"Resuming after {job.saved:,} of {data.count:,} samples")
        # With disable=None there is a bar only on a terminal.
        with tqdm(total=data.count, initial=job.saved, unit="sample", disable=None) as bar:
            job.run(client, timeout, bar.update)
        _report(job)
        if scorer:  # under the lock, so that no other job replaces the file
            click.echo("\n".join(scorer.score().lines()))
    if labels_at and place and place.member and labels.is_a_guess(labels_at, place):
        click.echo(f"The labels were taken from {place.member!r}; --labels FILE:KEY names others")
    return job.failures.exit_code


def _paths(session: Session, arguments: Sequence[str]) -> list[Path]:
    path = Path(arguments[0])
    if len(arguments) == 1 and path.exists() and sources.holds_several(path):
        return [path]
    return list(map(Path, common.input_files(session.inputs, arguments)))


def _report(job: Job) -> None:
    failures, count = job.failures, job.data.count
    if failures.count:
        for line in itertools.islice(failures.lines(failures.final), MOST_SHOWN):
            common.warn(line)
        common.warn(f"{failures.count:,} of {count:,} samples failed; {failures.final} lists them")
    for output in job.outputs:
        line = f"{output.final}: {count:,} samples"
        if failures.count:
            line += f", of which {mask_of(output.final)} marks {failures.count:,} as failed"
        click.echo(printable(line))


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
