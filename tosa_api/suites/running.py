"""Runs stored tests against a command that speaks the protocol of Arm's reference model."""

from __future__ import annotations

import os
import queue
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tosa_api import npy
from tosa_api._generated.dtypes import REALS
from tosa_api._typing import Array
from tosa_api.accuracy import stored
from tosa_api.accuracy.assessment import assess
from tosa_api.accuracy.holding import elements
from tosa_api.compat import descriptor
from tosa_api.compat.json_files import read_json
from tosa_api.core.arrays import scales_shape, value_of
from tosa_api.core.packed import BlockScaled
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import FormatError, TosaError, ValidationError
from tosa_api.ir.block_scales import SCALE
from tosa_api.ir.records import UNSIGNED, Tensor

EXIT_CODES = {0: "valid", 1: "unpredictable", 2: "an error"}
#: The last bytes of what a command prints are kept.
LOG_BYTES = 2000


class Outcome(NamedTuple):
    #: The test's folder, relative to the suite's.
    name: str
    operator: str
    seconds: float
    #: Why it did not pass.
    problem: str | None = None
    log: str = ""
    #: The test itself cannot be used, so the device was not judged.
    is_unusable: bool = False
    #: Its graph must run, and not be refused.
    is_valid: bool = False


class Expectation(NamedTuple):
    exit_code: int
    level: str
    #: What each output must hold, by the name of its file.
    outputs: Mapping[str, stored.Output]
    reason: str = ""


def tests_in(suite: Path) -> list[str]:
    """The test folders, relative to `suite`. Links are followed, so that no test goes unrun."""
    found, seen = [], set()

    def refuse(error: OSError) -> None:
        raise error

    for folder, subfolders, files in os.walk(suite, onerror=refuse, followlinks=True):
        if os.path.realpath(folder) in seen:
            subfolders.clear()
        elif stored.DESCRIPTOR in files or stored.GRAPH_FILE in files:
            found.append(Path(folder).relative_to(suite).as_posix())
        seen.add(os.path.realpath(folder))
    return sorted(found)


class Runner:
    def __init__(self, suite: Path, command: Sequence[str], timeout: float) -> None:
        self.suite, self.command, self.timeout = suite, command, timeout
        self._lock, self._is_stopped = threading.Lock(), False
        self._running: set[subprocess.Popen[bytes]] = set()

    def outcomes(self, names: Sequence[str], jobs: int) -> Generator[Outcome, None, None]:
        """Each test's outcome, as it finishes. Closing the generator kills running commands."""
        finished: queue.SimpleQueue[Future[Outcome]] = queue.SimpleQueue()
        with ThreadPoolExecutor(jobs) as pool:
            try:
                for name in names:
                    pool.submit(self._outcome, name).add_done_callback(finished.put)
                for _ in names:
                    yield _next_of(finished).result()
            finally:
                with self._lock:
                    self._is_stopped = True
                    for process in self._running:
                        _kill(process)
                pool.shutdown(cancel_futures=True)

    def _outcome(self, name: str) -> Outcome:
        folder, operator = self.suite / name, "unknown"
        try:
            content = read_json(folder / stored.DESCRIPTOR)
            details = content.get("test_details")
            operator = (
                str(details.get("operator", operator)) if isinstance(details, dict) else operator
            )
            expected = expectation_of(folder, content)
        except (TosaError, OSError) as error:
            return Outcome(
                name, operator, 0.0, f"the test cannot be used: {error}", is_unusable=True
            )
        with tempfile.TemporaryDirectory(
            prefix="tosa-test-", ignore_cleanup_errors=True
        ) as scratch:
            # The device gets a copy, without the answers: it may write beside desc.json.
            copy, out = Path(scratch, "test"), Path(scratch, "out")
            answers = shutil.ignore_patterns(*(f"{prefix}*" for prefix in stored.PREFIXES))
            shutil.copytree(folder, copy, ignore=answers)
            out.mkdir()
            flags = [
                "--tosa_level",
                expected.level,
                "--test_desc",
                str(copy / stored.DESCRIPTOR),
                "--output_dir",
                str(out),
            ]
            start = time.monotonic()
            code, log = self._run(flags)
            seconds = time.monotonic() - start
            problem = (
                f"timed out after {self.timeout:g} s"
                if code is None
                else judged(expected, code, out)
            )
        log = log if problem else ""
        return Outcome(name, operator, seconds, problem, log, is_valid=expected.exit_code == 0)

    def _run(self, flags: Sequence[str]) -> tuple[int | None, str]:
        with tempfile.TemporaryFile() as log:
            with self._lock:
                if self._is_stopped:
                    return None, ""
                process = subprocess.Popen(
                    [*self.command, *flags],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
                self._running.add(process)
            try:
                code: int | None = process.wait(self.timeout)
            except subprocess.TimeoutExpired:
                code = None
            with self._lock:
                _kill(process)  # what it left running
                self._running.discard(process)
            process.wait()
            log.seek(max(log.seek(0, os.SEEK_END) - LOG_BYTES, 0))
            return code, log.read().decode(errors="replace").strip()


def _next_of(finished: queue.SimpleQueue[Future[Outcome]]) -> Future[Outcome]:
    """Wait in short spells: Python can sleep through a Ctrl-C that comes as a wait begins."""
    while True:
        with suppress(queue.Empty):
            return finished.get(timeout=0.1)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


def expectation_of(folder: Path, content: Any) -> Expectation:
    test, tags = descriptor.parse(content), content.get("tag", [])
    is_invalid = content.get("expected_failure", False)
    if not isinstance(tags, list) or not isinstance(is_invalid, bool):
        raise FormatError("tag must be a list, and expected_failure true or false")
    for file in (test.tosa_file, *test.inputs.values()):
        (folder / file).stat()  # or a device would refuse an invalid test for the wrong reason
    level = "NONE" if "level_none" in tags else "EIGHTK"
    if is_invalid or "unpredictable" in tags:
        code = 1 if "unpredictable" in tags else 2
        return Expectation(code, level, {}, str(content.get("expected_failure_desc", "")))
    outputs = {file: stored.read_output(folder, content, name, file) for name, file in test.outputs}
    return Expectation(0, level, outputs)


def judged(expected: Expectation, code: int, out: Path) -> str | None:
    """What is wrong with a run that gave this exit code, and its files in `out`."""
    if code != expected.exit_code:
        found = f"exit code {code}" if code >= 0 else f"ended by signal {-code}"
        wanted = f"{expected.exit_code} ({EXIT_CODES[expected.exit_code]})"
        return f"{found}, expected {wanted}" + (f": {expected.reason}" if expected.reason else "")
    for file, (tensor, criterion, references, scales_file) in expected.outputs.items():
        parts = {file: tensor}
        if scales_file:
            parts[scales_file] = Tensor(tensor.name, scales_shape(tensor.shape), SCALE)
        with ordinary_floats():
            arrays = []
            for name, part in parts.items():
                if not (out / name).is_file():
                    return f"{name} was not written in --output_dir"
                try:
                    arrays.append(_result(npy.read(out / name), part))
                except (TosaError, OSError) as error:
                    return f"{name}: {error}"
            found_values = BlockScaled(*arrays) if scales_file else arrays[0]
            ways = (stored.as_numbers(tensor, one) for one in references)
            finding = assess(criterion, tensor.tosa_dtype, ways, found_values)
        if not finding.passed:
            return f"{tensor.name!r} breaks the rule {finding.rule}: {finding.explanation()}"
    return None


def _result(array: Array, tensor: Tensor) -> Array:
    array, wanted = npy.as_input(array, tensor), tensor.dtype
    is_alike = array.dtype.kind in "iu" and array.itemsize == wanted.itemsize
    if is_alike and tensor.tosa_dtype in UNSIGNED:  # unsigned data may come in either type
        array = array.astype(wanted)
    if array.dtype.newbyteorder("=") != wanted or array.shape != tensor.shape:
        raise ValidationError(
            f"it holds {array.dtype} {list(array.shape)}, "
            f"expected {wanted} {list(tensor.shape or ())}"
        )
    if tensor.tosa_dtype in REALS:
        return elements(value_of(array, tensor.tosa_dtype))
    return np.asarray(array.view(np.uint8) != 0) if wanted == np.bool_ else array
