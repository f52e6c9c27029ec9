"""Runs the TFLite or ONNX converter, in a process of its own since it may print or crash."""

from __future__ import annotations

import importlib.util
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tosa_api._extras import missing
from tosa_api._printable import printable
from tosa_api.errors import FormatError, TosaError, UnsupportedError
from tosa_api.formats.mlir.reading import MlirText
from tosa_api.formats.model import Model
from tosa_api.ir.records import Block

#: A converter's exit code for a file that it cannot parse.
DAMAGED = 3
RESULT = "model.mlir"
MOST_LINES, LONGEST_LINE = 6, 400


def check_installed(modules: Sequence[str], extra: str, purpose: str) -> None:
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise missing(module, extra, purpose)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="tosa_api-") as folder:
        yield Path(folder)


class ConvertedModel(Model):
    def __init__(self, converter: str, folder: Path, module: str, *arguments: str) -> None:
        """Run `python -m module` in `folder`, and open the MLIR that it writes there as RESULT."""
        self._converter = converter
        paths = os.pathsep.join([os.path.abspath(one) for one in sys.path])
        done = subprocess.run(
            [sys.executable, "-m", module, *arguments],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": paths},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise self._failure(done.returncode, done.stdout)
        with self._blaming_the_converter():
            self._mlir = MlirText(memoryview((folder / RESULT).read_bytes()))
        self.names = self._mlir.names

    def read(self, position: int) -> tuple[Block, str]:
        with self._blaming_the_converter():
            return self._mlir.read(position)

    def _failure(self, code: int, output: str) -> TosaError:
        lines = [line.strip() for line in output.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()] or lines
        said = "".join([f"\n  {printable(one[:LONGEST_LINE])}" for one in errors[:MOST_LINES]])
        if code == DAMAGED:
            return FormatError(f"{self._converter} cannot read the file:{said}")
        if code < 0:
            cause = signal.strsignal(-code)
            return FormatError(f"{self._converter} crashed on the file ({cause}){said}")
        return UnsupportedError(f"{self._converter} cannot convert the model:{said}")

    @contextmanager
    def _blaming_the_converter(self) -> Iterator[None]:
        """Report an error in the converter's MLIR as the converter's failure.

        The line and column are dropped, since users never see that text.
        """
        try:
            yield
        except (FormatError, UnsupportedError) as error:
            problem = re.sub(r"^line \d+, column \d+: ", "", str(error))
            raise UnsupportedError(f"{self._converter} did not finish: {problem}") from None
