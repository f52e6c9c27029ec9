"""A run over a data set that can be killed at any moment, and resumed.

Results are appended to files in a hidden folder, beside a checkpoint that says how much of them
counts. They get their .npy headers and their names only when all are there.
"""

from __future__ import annotations

import base64
import fcntl
import itertools
import json
import os
import shutil
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tosa_api import _npy_blocks, npy
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.analysis import real_values
from tosa_api.bulk.failures import LIST, Failures, mask_of
from tosa_api.bulk.outputs import Output, Part, move_all
from tosa_api.bulk.sources import DataSet
from tosa_api.errors import FormatError, LimitError, TosaError, ValidationError
from tosa_api.ir.block_scales import parts_of
from tosa_api.ir.records import Tensor
from tosa_api.runtime.stream import run_many
from tosa_api.serial.atomic import atomic_write, check_targets
from tosa_api.session import Session, prepared_of

WORK_FOLDER = ".unfinished"
CHECKPOINT_SECONDS = 0.25
#: On a slow disk checkpoints are rarer, so that they take at most this share of the time.
CHECKPOINT_SHARE = 0.1
RESTART = "use another --output-dir, or --restart to discard it"
#: The keys of `Job.identity` that a checkpoint of version 0.1.0 lacks, with the values that that
#: version always had.
_UNSTATED = {
    "other kernels": "tuned",
    "another --entry": None,
    "another choice of --quantize": False,
    "another choice of --dequantize": False,
}


def _outputs(tensors: Mapping[str, Tensor], folder: Path, dequantizes: bool) -> list[Output]:
    """An Output for each file. A block-scaled tensor has two, for its values and its scales."""
    paths = {key: folder / file for key, file in npy.file_names(tensors).items()}
    stored = {key: real_values.as_real(one) if dequantizes else one for key, one in tensors.items()}
    _npy_blocks.check_apart({paths[key]: one for key, one in stored.items()})
    found: list[Output] = []
    for key, tensor in stored.items():
        parts = parts_of(tensor) if tensor.tosa_dtype in BLOCK_VALUES else (tensor,)
        for part, path in zip(parts, _npy_blocks.paths_of(paths[key], tensor), strict=True):
            partial = folder / WORK_FOLDER / f"{len(found)}.part"
            found.append(Output(key, part, partial, path, is_scales=path != paths[key]))
    return found


def files_of(tensors: Mapping[str, Tensor], folder: Path, dequantizes: bool) -> list[Path]:
    """All that a job for these tensors may write, with the outputs first."""
    outputs = [one.final for one in _outputs(tensors, folder, dequantizes)]
    return [*outputs, *map(mask_of, outputs), folder / LIST]


class Settings(NamedTuple):
    #: The hash of the file that holds the session's graph, and which of its entries that is.
    model: str
    entry: str | int | None
    kernels: str
    #: Whether a failing sample is recorded, and the job goes on.
    skips: bool
    dequantizes: bool


class Job:
    """Writes the `tensors` for every sample, each to a file that is named after its key."""

    def __init__(
        self,
        session: Session,
        data: DataSet,
        tensors: Mapping[str, Tensor],
        folder: Path,
        settings: Settings,
    ) -> None:
        self.session, self.data, self.folder, self.skips = session, data, folder, settings.skips
        self.work = folder / WORK_FOLDER
        self.checkpoint = self.work / "checkpoint.json"
        self.names = list(tensors)
        self.wanted = [tensor.name for tensor in tensors.values()]
        self.files = files_of(tensors, folder, settings.dequantizes)
        self.dequantizers = []
        if settings.dequantizes:
            self.dequantizers = list(map(real_values.dequantizer, tensors.values()))
        self.outputs = _outputs(tensors, folder, settings.dequantizes)
        self.failures = Failures(self.work, folder)
        check_targets(self.files, keep=())
        self.refuse_to_replace(path for one in data.snapshots for path in one.paths)
        self.identity = {
            "another model": settings.model,
            "another --entry": settings.entry,
            "other inputs": data.identity(),
            "other outputs": self.names,
            "other kernels": settings.kernels,
            "another choice of --quantize": data.quantizes,
            "another choice of --dequantize": settings.dequantizes,
        }
        #: The samples that a checkpoint covers.
        self.saved = 0
        #: Whether the outputs' files exist. They wait for a result, which gives their shapes.
        self.has_outputs = False

    def refuse_to_replace(self, inputs: Iterable[str]) -> None:
        """Raise if the job would overwrite one of `inputs`, or write into a folder of samples."""
        folders = [str(place.path) for place in self.data.places if place.files is not None]
        written = set(map(os.path.realpath, (self.folder, *self.files)))
        inside_work = os.path.realpath(self.work) + os.sep
        for path in itertools.chain(folders, inputs):
            if (real := os.path.realpath(path)) in written or real.startswith(inside_work):
                raise ValidationError(
                    f"the outputs would change {path!r}; use another --output-dir"
                )

    @contextmanager
    def opened(self, restart: bool = False) -> Iterator[None]:
        """Lock the output folder, and resume the unfinished job in it unless `restart` is set."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with _locked(self.folder):
            if self.checkpoint.exists() and not restart:
                self.resume()
            yield

    def resume(self) -> None:
        try:
            state = json.loads(self.checkpoint.read_bytes())
            theirs = _UNSTATED | state["job"]
            changed = [key for key, mine in self.identity.items() if theirs[key] != mine]
            if not changed:
                self.restore(state)
        except (ValueError, LookupError, TypeError, AttributeError, FileNotFoundError):
            raise FormatError(
                f"the unfinished job in {str(self.folder)!r} is damaged; {RESTART}"
            ) from None
        unfinished = f"{str(self.folder)!r} holds an unfinished job"
        if changed:
            raise ValidationError(f"{unfinished} with {' and '.join(changed)}; {RESTART}")
        if self.failures.count and not self.skips:
            raise ValidationError(
                f"{unfinished} that has skipped samples; resume it with --errors skip, {RESTART}"
            )
        self.remove_earlier()

    def restore(self, state: dict[str, Any]) -> None:
        self.saved = int(state["saved"])
        is_complete = self.saved == self.data.count
        self.has_outputs = state["outputs"] is not None
        if self.has_outputs:
            for output, (shape, header, size, crc) in zip(
                self.outputs, state["outputs"], strict=True
            ):
                output.shape, output.header = tuple(shape), bytes.fromhex(header)
                output.reopen(size, crc, is_complete)
        if "failures" in state:
            self.failures.count, self.failures.exit_code, size, crc = map(int, state["failures"])
            self.failures.reopen(size, crc, is_complete)
        for name, text in state["variables"].items():
            value = prepared_of(self.session).checker.variables[name]
            dtype = Tensor(name, value.shape, DType(value.code)).dtype
            array = np.frombuffer(base64.b64decode(text), dtype).reshape(value.shape)
            self.session.set_variable(name, array)

    def run(self, executor: object, timeout: float | None, advance: Callable[[], object]) -> None:
        """Do the remaining samples, calling `advance` after each, and publish the files."""
        due = 0.0
        with closing(self.results(executor, timeout)) as results:
            for index, result in enumerate(results, self.saved):
                if isinstance(result, TosaError) and not self.skips:
                    raise result
                try:
                    self.store(index, result)
                    if (now := time.monotonic()) > due or index + 1 == self.data.count:
                        self.save(index + 1)
                        took = time.monotonic() - now
                        due = now + max(CHECKPOINT_SECONDS, took / CHECKPOINT_SHARE)
                except OSError as error:
                    raise self.cannot_write(error) from None
                advance()
        self.data.confirm()
        try:
            self.finish()
        except OSError as error:
            raise self.cannot_write(error) from None

    def results(
        self, executor: object, timeout: float | None
    ) -> Generator[list[Array] | TosaError, None, None]:
        """Each remaining sample's arrays, which fit the outputs, or its error."""
        first, unreadable = self.saved, {}

        def samples() -> Iterator[list[Array]]:
            for index, sample in enumerate(self.data.samples(first), first):
                if isinstance(sample, TosaError):
                    unreadable[index] = sample
                    yield []  # which fails without running, and keeps the sample's place
                else:
                    yield sample

        usual = self.wanted == [tensor.name for tensor in self.session.outputs]
        results = run_many(
            prepared_of(self.session),
            samples(),
            None if usual else self.wanted,
            executor=executor,
            errors="yield",
            first=first,
            timeout=timeout,
        )
        with closing(results):
            for index, result in enumerate(results, first):
                if isinstance(result, list):
                    result = self.as_stored(result)
                if error := unreadable.pop(index, None) or self.misfit(result):
                    result = type(error)(f"sample {index}: {error}")
                # A FormatError names its file already.
                if isinstance(result, TosaError) and not isinstance(result, FormatError):
                    result.args = (f"{result} (read from {self.data.files(index)})",)
                yield result

    def as_stored(self, result: list[Array]) -> list[Array]:
        """An array for each output."""
        if self.dequantizers:
            return [real(one) for real, one in zip(self.dequantizers, result, strict=True)]
        if len(result) == len(self.outputs):
            return result
        return [array for one in result for array in _npy_blocks.arrays_of(one)]

    def misfit(self, result: list[Array] | TosaError) -> TosaError | None:
        if self.has_outputs and isinstance(result, list):
            for output, array in zip(self.outputs, result, strict=True):
                if array.shape != output.shape:
                    return ValidationError(
                        f"{output.name!r} has shape {list(array.shape)}, which cannot be "
                        f"stacked with the {list(output.shape)} of the samples before it"
                    )
        return None

    def store(self, index: int, result: list[Array] | TosaError) -> None:
        if index == 0:
            self.begin()
        if isinstance(result, list):
            if not self.has_outputs:
                self.start_outputs(result, self.data.lacks_batch(index))
            for output, array in zip(self.outputs, result, strict=True):
                output.append(array)
            return
        self.failures.record(result)
        if self.has_outputs:
            for output in self.outputs:
                output.append_failed()
        elif index + 1 == self.data.count:
            self.start_outputs([None] * len(self.outputs), self.data.lacks_batch(None))

    def start_outputs(self, first: Sequence[Array | None], lacks_batch: bool) -> None:
        for output, array in zip(self.outputs, first, strict=True):
            output.start(array, self.data.count, lacks_batch)
            if self.failures.count:
                output.append_failed(self.failures.count)
        self.has_outputs = True

    def cannot_write(self, error: OSError) -> LimitError:
        file = f"{error.filename}: " if error.filename else ""
        return LimitError(
            f"cannot write to {str(self.folder)!r}: {file}{error.strerror}; {self.saved:,} of "
            f"{self.data.count:,} samples are saved, and the same command resumes the job"
        )

    def begin(self) -> None:
        """Make an empty work folder, and delete an earlier job's outputs.

        Those could be mistaken for this job's, and take disk space that it needs.
        """
        check_targets(self.files, keep=())
        if self.work.exists():
            self.remove_work()
        self.work.mkdir()
        earlier = list(filter(os.path.lexists, self.files))
        aside = (self.work / f"{index}.earlier" for index in itertools.count())
        move_all(list(zip(earlier, aside, strict=False)), earlier)
        self.remove_earlier()

    def remove_earlier(self) -> None:
        for path in self.work.glob("*.earlier"):
            path.unlink()

    def remove_work(self) -> None:
        self.checkpoint.unlink(missing_ok=True)  # first, or what is left would count as damaged
        shutil.rmtree(self.work)

    def save(self, count: int) -> None:
        state: dict[str, Any] = {"job": self.identity, "saved": count, "outputs": None}
        if self.has_outputs:
            for output in self.outputs:
                output.flush(sync=True)
            state["outputs"] = [output.state() for output in self.outputs]
        if self.failures.count:
            self.failures.flush(sync=True)
            state["failures"] = self.failures.state()
        state["variables"] = {
            name: base64.b64encode(array.tobytes()).decode()
            for name, array in self.session.variables.items()
            if array is not None
        }
        with atomic_write(self.checkpoint) as file:
            file.write(json.dumps(state).encode())
        self.saved = count

    def finish(self) -> None:
        parts: list[Part] = []
        if self.failures.count:  # first, so that no output appears before its mask of failures
            finals = [output.final for output in self.outputs]
            parts += [self.failures, *self.failures.masks(finals, self.data.count)]
        parts += self.outputs
        for part in parts:
            part.seal()
        check_targets([part.final for part in parts], keep=())
        move_all([(part.partial, part.final) for part in parts], [part.final for part in parts])
        self.remove_work()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system releases this lock however the process ends."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValidationError(f"another job is writing to {str(folder)!r}") from None
        yield
    finally:
        os.close(descriptor)
