"""Judges each operator of a device's run by the specification's accuracy rules."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tosa_api._typing import TensorLike
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import ValidationError
from tosa_api.graph import Graph, Source, as_graph
from tosa_api.session import Inputs, Session
from tosa_api.tools import _dumps
from tosa_api.tools._device import Device
from tosa_api.tools._judging import Judge
from tosa_api.tools._plot import FORMATS
from tosa_api.tools._run import Run
from tosa_api.tools._text import FilePath
from tosa_api.tools._verdict import Verdict


def verify(
    graph: Graph | Source,
    inputs: Inputs,
    against: Mapping[str, TensorLike] | FilePath,
    *,
    threads: int | None = None,
) -> Verdict:
    """Judge each dumped tensor by its operator's accuracy rule, on the device's own operands.

    So an error does not spread, and one run finds every faulty operator.

    Args:
        against: The device's tensors: a mapping, an .npz file or a folder, as for `compare`.
    """
    sources = [Path(one) for one in (graph, against) if isinstance(one, str | os.PathLike)]
    with ordinary_floats(), _opened(against) as dump:
        device = Device(Run(Session(as_graph(graph), threads=threads), inputs), dump)
        judge = Judge(device)
        judge.walk()
    # A plot from an earlier verdict may be replaced.
    files = [sources[-1] / file for file in dump.own_files(device.keys_in_use)]
    sources += [file for file in files if file.suffix[1:].lower() not in FORMATS]
    return Verdict(
        judgements=tuple(judge.judgements),
        unjudged=judge.unjudged,
        ignored=device.ignored,
        _cases=judge.cases,
        _sources=tuple(path.absolute() for path in sources),
    )


@contextmanager
def _opened(against: Mapping[str, TensorLike] | FilePath) -> Iterator[_dumps.Dump]:
    if isinstance(against, Mapping):
        yield _dumps.dump_of(against)
        return
    if not isinstance(against, str | os.PathLike):
        raise ValidationError(
            f"against must be a mapping of tensors, a folder or an .npz file, got {against!r:.200}"
        )
    path = Path(against)
    if not _dumps.is_dump(path):
        path.stat()  # a missing path says so
        raise ValidationError(f"{str(path)!r} is no dump: give the folder that holds the tensors")
    with _dumps.dump_in(path) as dump:
        yield dump
