"""The record of the samples that a job skips."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tosa_api import npy
from tosa_api._printable import printable
from tosa_api.bulk.outputs import Part
from tosa_api.errors import TosaError

LIST = "failed-samples.txt"


def mask_of(output: Path) -> Path:
    """The path of the file that marks this output's failed samples.

    It cannot clash with a tensor's file: `npy.file_names` puts only numbers after a tilde.
    """
    return output.with_name(f"{output.stem}~failed.npy")


class Failures(Part):
    """The text file of failed samples. Each has one line, which starts like `sample 37:`."""

    def __init__(self, work: Path, folder: Path) -> None:
        super().__init__(work / "failures.part", folder / LIST)
        self.count = 0
        #: The highest of their exit codes, so 1 only if each was unpredictable.
        self.exit_code = 0

    def record(self, error: TosaError) -> None:
        if not self.count:
            self.create()
        self.add(f"{printable(str(error))}\n".encode())
        self.count += 1
        self.exit_code = max(self.exit_code, error.exit_code)

    def state(self) -> list[int]:
        return [self.count, self.exit_code, self.size, self.crc]

    def lines(self, path: Path) -> Iterator[str]:
        with open(path, encoding="utf-8") as file:
            yield from (line.removesuffix("\n") for line in file)

    def masks(self, outputs: list[Path], samples: int) -> Iterator[Part]:
        """For each output, an .npy file of booleans that is True for the samples that failed."""
        failed = np.zeros(samples, bool)
        for line in self.lines(self.partial):
            failed[int(line.removeprefix("sample ").partition(":")[0])] = True
        for index, output in enumerate(outputs):
            mask = Part(self.partial.with_name(f"{index}.mask"), mask_of(output))
            mask.header = npy.header(failed.dtype, failed.shape)
            mask.create()
            mask.add(npy.content(failed).data)
            mask.flush()
            yield mask
