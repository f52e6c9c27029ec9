"""Writes a suite's folder, with a process on each core."""

from __future__ import annotations

import json
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tosa_api._generated.enums import Op
from tosa_api.accuracy import stored
from tosa_api.compat.json_files import read_json
from tosa_api.core.runtime import available_cores, ordinary_floats
from tosa_api.errors import LimitError, TosaError, ValidationError
from tosa_api.suites.making import Maker
from tosa_api.suites.target import Target

#: The file that records how the suite was made.
RECORD = "suite.json"


class Written(NamedTuple):
    valid: int
    invalid: int
    #: What the tests leave out, in words.
    notes: list[str]
    #: The extensions that some test needs.
    extensions: list[str]


Progress = Callable[[Iterable[Written]], Iterable[Written]]


def write_suite(
    folder: Path, target: Target, seed: int, ops: Sequence[Op], progress: Progress
) -> Written:
    """The folder appears only when it is whole."""
    if folder.exists() and any(folder.iterdir()):
        raise ValidationError(f"{str(folder)!r} is not empty; remove it, or choose another folder")
    home = folder.resolve()
    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".tosa-tests-", dir=home.parent) as scratch:
        new = Path(scratch, "suite")
        parts = _in_parallel(partial(_write_tests, new, target, seed), ops, progress)
        notes = [note for part in parts for note in part.notes]
        needed = sorted({name for part in parts for name in part.extensions})
        counts = sum(one.valid for one in parts), sum(one.invalid for one in parts)
        whole = Written(*counts, notes, needed)
        if not whole.valid:
            reasons = "; ".join(notes) or "the target has no type row of these operators"
            raise ValidationError(f"there are no tests to make: {reasons}")
        record = {**target._asdict(), "seed": seed, **whole._asdict()}
        (new / RECORD).write_text(json.dumps(record, indent=1))
        os.replace(new, home)
    return whole


def recorded_count(folder: Path) -> int:
    """How many tests were written there; 0 if no record says so."""
    try:
        record = read_json(folder / RECORD)
        return int(record["valid"]) + int(record["invalid"])
    except (TosaError, OSError, LookupError, TypeError, ValueError, OverflowError):
        return 0


def _in_parallel(
    work: Callable[[Op], Written], ops: Sequence[Op], progress: Progress
) -> list[Written]:
    # A forked process needs no importable main module. Ctrl-C is left to this one.
    context, ignoring = multiprocessing.get_context("fork"), (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(
        min(available_cores(), len(ops) or 1), context, signal.signal, ignoring
    )
    try:
        return list(progress(pool.map(work, ops)))
    except BrokenProcessPool:
        raise LimitError(
            "a process that made tests was ended, perhaps for lack of memory"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _write_tests(suite: Path, target: Target, seed: int, op: Op) -> Written:
    maker, errors = Maker(target, seed), []
    needed: set[str] = set()
    with ordinary_floats():
        for name, test in maker.tests(op):
            folder = suite / op.name.lower() / name
            folder.mkdir(parents=True)
            for file, content in stored.files_of(test):
                (folder / file).write_bytes(content)
            errors.append(test.error)
            needed.update(test.extensions)
    valid = errors.count(None)
    return Written(valid, len(errors) - valid, maker.notes, sorted(needed))
