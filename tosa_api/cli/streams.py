"""Standard streams whose failures cannot change what an exit code means."""

from __future__ import annotations

import io
import os
import sys
from typing import Any, TextIO

#: Stands for a file's name in an OSError.
OUTPUT = "standard output"


class _Sink(io.FileIO):
    """A stream that discards all writes after one has failed.

    Otherwise Python's flush at exit would fail too, and change the exit code to 120.
    """

    failed = False

    def write(self, data: Any) -> int:
        if not self.failed:
            try:
                return super().write(data)
            except OSError as error:
                self.failed = True
                if self.fileno() == 1:  # only a failure of stdout is an error; stderr's is ignored
                    raise OSError(error.errno, error.strerror, OUTPUT) from None
        return memoryview(data).nbytes


def install() -> None:
    """Replace this process's streams, unless the caller has done so."""
    if sys.stdout is sys.__stdout__:
        sys.stdout = _guarded(sys.stdout)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _guarded(sys.stderr)


def _guarded(stream: TextIO | None) -> TextIO:
    if stream is None:  # closed by whoever started the process
        return open(os.devnull, "w", errors="backslashreplace")
    stream.flush()
    sink = io.BufferedWriter(_Sink(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(sink, stream.encoding, "backslashreplace", line_buffering=True)
