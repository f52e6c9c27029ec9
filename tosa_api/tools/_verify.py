"""Judges each operator of a device's run by the specification's accuracy rules."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tosa_api._typing import TensorLike
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import ValidationError
from tosa_api.graph import Graph, Source, as_graph
from tosa_api.session import Inputs, Session
from tosa_api.tools import _dumps
from tosa_api.tools._device import Device
from tosa_api.tools._inputs import as_codes
from tosa_api.tools._judgement import Judgement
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
    names: Mapping[str, str] | None = None,
    strict: bool = False,
    quantize: bool = False,
    threads: int | None = None,
) -> Verdict:
    """Judge each dumped tensor by its operator's accuracy rule, on the device's own operands.

    So an error does not spread, and one run finds every faulty operator.

    Args:
        against: The device's tensors: a mapping, an .npz file or a folder, as for `compare`.
        names: For keys or files that the device names in its own way, the tensor that each holds.
        strict: Pass only if nothing in the dump is ignored.
        quantize: Take real values for the inputs that have scales.
    """
    sources = [Path(one) for one in (graph, against) if isinstance(one, str | os.PathLike)]
    with ordinary_floats(), _opened(against) as dump:
        session = Session(as_graph(graph), threads=threads)
        device = Device(Run(session, as_codes(session, inputs, quantize)), dump, names)
        judge = Judge(device)
        judge.walk()
        judgements = _with_hints(judge)
    # A plot from an earlier verdict may be replaced.
    files = [sources[-1] / file for file in dump.own_files(device.keys_in_use)]
    sources += [file for file in files if file.suffix[1:].lower() not in FORMATS]
    return Verdict(
        judgements=judgements,
        unjudged=judge.unjudged,
        ignored=device.ignored,
        _cases=judge.cases,
        _sources=tuple(path.absolute() for path in sources),
        _strict=strict,
        _noun=dump.noun,
        _guessed=device.guessed,
    )


def _with_hints(judge: Judge) -> tuple[Judgement, ...]:
    """The judgements, of which each failure says if it is only in NCHW order."""
    in_nchw = judge.in_nchw
    if in_nchw:  # the first such tensor garbles the operands of the rest, and so hides them
        again = Judge(judge.device, reorders=True)
        again.walk()
        in_nchw = in_nchw | again.in_nchw
    return tuple(
        replace(one, problem=f"{one.problem}; {_dumps.IN_NCHW}")
        if one.name in in_nchw and not one.passed
        else one
        for one in judge.judgements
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
