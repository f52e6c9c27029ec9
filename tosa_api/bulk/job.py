"""A run over a data set that can be killed at any moment, and resumed.

Results are appended to files in a hidden folder, beside a checkpoint that says how much of them
counts. They get their .npy headers and their names only when all are there.
"""

from __future__ import annotations

import base64
import fcntl
import json
import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from tosa_api import npy
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.bulk.sources import DataSet
from tosa_api.bulk.stream import run_many
from tosa_api.errors import FormatError, LimitError, ValidationError
from tosa_api.graph.ir import Tensor
from tosa_api.serial.atomic import atomic_write
from tosa_api.session import Session

WORK_FOLDER = ".unfinished"
CHECKPOINT_SECONDS = 0.25
#: On a slow disk checkpoints are rarer, so that they take at most this share of the time.
CHECKPOINT_SHARE = 0.1
RESTART = "use another --output-dir, or --restart to discard it"


class Output:
    """One tensor's results so far."""

    def __init__(self, name: str, partial: Path, final: Path) -> None:
        self.name, self.partial, self.final = name, partial, final
        self.shape: tuple[int, ...] = ()  # of one sample's result
        self.header = b""
        self.size = self.crc = 0  # of what follows the header
        self.file: BinaryIO

    def create(self, first: Array, count: int, lacks_batch: bool) -> None:
        self.shape = first.shape
        stacked = self.shape[1:] if lacks_batch and self.shape[:1] == (1,) else self.shape
        self.header = npy.header(first.dtype, (count, *stacked))
        self.file = open(self.partial, "wb")  # noqa: SIM115  (the job closes it)
        self.file.write(bytes(len(self.header)))  # so that nothing can load it yet

    def state(self) -> list[Any]:
        return [self.shape, self.header.hex(), self.size, self.crc]

    def restore(self, shape: list[int], header: str, size: int, crc: int) -> None:
        self.shape, self.header = tuple(shape), bytes.fromhex(header)
        self.size, self.crc = int(size), int(crc)

    def is_intact(self, path: Path) -> bool:
        crc, left = 0, self.size
        with open(path, "rb") as file:
            file.seek(len(self.header))
            while block := file.read(min(left, 1 << 20)):
                crc, left = zlib.crc32(block, crc), left - len(block)
        return not left and crc == self.crc

    def reopen(self) -> None:
        self.file = open(self.partial, "r+b")  # noqa: SIM115
        self.file.truncate(self.file.seek(len(self.header) + self.size))

    def append(self, array: Array, index: int) -> None:
        if array.shape != self.shape:
            raise ValidationError(
                f"sample {index}: {self.name!r} has shape {list(array.shape)}, which cannot be "
                f"stacked with the {list(self.shape)} of the samples before it"
            )
        content = npy.content(array).data
        self.size += self.file.write(content)
        self.crc = zlib.crc32(content, self.crc)

    def sync(self) -> None:
        self.file.flush()
        os.fsync(self.file.fileno())

    def seal(self) -> None:
        self.file.seek(0)
        self.file.write(self.header)
        self.sync()

    def publish(self) -> None:
        self.partial.replace(self.final)

    def close(self) -> None:
        with suppress(OSError, AttributeError):  # what a full disk left unwritten does not count
            self.file.close()


class Job:
    """Writes the tensors `names` for every sample. `model` identifies the session's graph."""

    def __init__(
        self, session: Session, model: str, data: DataSet, names: Sequence[str], folder: Path
    ) -> None:
        self.session, self.data, self.folder = session, data, folder
        self.work = folder / WORK_FOLDER
        self.checkpoint = self.work / "checkpoint.json"
        self.outputs = [
            Output(name, self.work / f"{index}.part", folder / file)
            for index, (name, file) in enumerate(npy.file_names(names).items())
        ]
        self.names = [output.name for output in self.outputs]
        self.refuse_to_replace_inputs()
        self.identity = {
            "another model": model,
            "other inputs": data.identity(),
            "other outputs": self.names,
        }
        #: The samples whose results a checkpoint covers.
        self.saved = 0

    def refuse_to_replace_inputs(self) -> None:
        written = {
            os.path.realpath(path) for path in (self.folder, *(o.final for o in self.outputs))
        }
        for column in self.data.columns:
            if os.path.realpath(column.path) in written:
                raise ValidationError(
                    f"the outputs would change {column.label}; use another --output-dir"
                )

    @contextmanager
    def opened(self, restart: bool = False) -> Iterator[None]:
        """Take the folder, and what an earlier attempt left in it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with _locked(self.folder), ExitStack() as stack:
            for output in self.outputs:
                stack.callback(output.close)
            if self.checkpoint.exists() and not restart:
                self.resume()
            yield

    def resume(self) -> None:
        try:
            state = json.loads(self.checkpoint.read_bytes())
            changed = [key for key, mine in self.identity.items() if state["job"][key] != mine]
            if not changed:
                self.restore(state)
        except (ValueError, LookupError, TypeError, AttributeError, FileNotFoundError):
            raise FormatError(
                f"the unfinished job in {str(self.folder)!r} is damaged; {RESTART}"
            ) from None
        if changed:
            raise ValidationError(
                f"{str(self.folder)!r} holds an unfinished job with {' and '.join(changed)}; "
                + RESTART
            )

    def restore(self, state: dict[str, Any]) -> None:
        self.saved = int(state["saved"])
        for output, stored in zip(self.outputs, state["outputs"], strict=True):
            output.restore(*stored)
            renamed = self.saved == self.data.count and not output.partial.exists()
            if not output.is_intact(output.final if renamed else output.partial):
                raise ValueError(output.name)
            if not renamed:
                output.reopen()
        for name, text in state["variables"].items():
            value = self.session._variables[name]
            dtype = Tensor(name, value.shape, DType(value.code)).dtype
            array = np.frombuffer(base64.b64decode(text), dtype).reshape(value.shape)
            self.session.set_variable(name, array)

    def run(self, executor: object, advance: Callable[[], object]) -> None:
        """Do the remaining samples, calling `advance` after each, and publish the files."""
        usual = self.names == [tensor.name for tensor in self.session.outputs]
        samples, wanted = self.data.samples(self.saved), None if usual else self.names
        results = run_many(self.session, samples, wanted, executor=executor, first=self.saved)
        due = 0.0
        with closing(results):
            for index, arrays in enumerate(results, self.saved):
                try:
                    if index == 0:
                        self.begin(arrays)
                    for output, array in zip(self.outputs, arrays, strict=True):
                        output.append(array, index)
                    if (now := time.monotonic()) > due or index + 1 == self.data.count:
                        self.save(index + 1)
                        took = time.monotonic() - now
                        due = now + max(CHECKPOINT_SECONDS, took / CHECKPOINT_SHARE)
                except OSError as error:
                    raise self.cannot_write(error) from None
                advance()
        try:
            self.finish()
        except OSError as error:
            raise self.cannot_write(error) from None

    def cannot_write(self, error: OSError) -> LimitError:
        return LimitError(
            f"cannot write to {str(self.folder)!r}: {error.strerror}; {self.saved:,} of "
            f"{self.data.count:,} samples are saved, and the same command resumes the job"
        )

    def begin(self, first: Sequence[Array]) -> None:
        if self.work.exists():
            self.checkpoint.unlink(missing_ok=True)
            shutil.rmtree(self.work)
        self.work.mkdir()
        for output, array in zip(self.outputs, first, strict=True):
            if output.final.is_file():  # an earlier job's must not pass for this one's
                output.final.rename(output.partial.with_suffix(".earlier"))
            output.create(array, self.data.count, self.data.lacks_batch)

    def save(self, count: int) -> None:
        for output in self.outputs:
            output.sync()
        state = {
            "job": self.identity,
            "saved": count,
            "outputs": [output.state() for output in self.outputs],
            "variables": {
                name: base64.b64encode(array.tobytes()).decode()
                for name, array in self.session.variables.items()
                if array is not None
            },
        }
        with atomic_write(self.checkpoint) as file:
            file.write(json.dumps(state).encode())
        self.saved = count

    def finish(self) -> None:
        waiting = [output for output in self.outputs if output.partial.exists()]
        for output in waiting:
            output.seal()
        for output in waiting:
            output.publish()
        for output in self.outputs:
            output.close()
        shutil.rmtree(self.work)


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
