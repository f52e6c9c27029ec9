"""Top-1 and top-5 of a finished job. They come from its file, so resuming cannot change them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tosa_api import npy
from tosa_api._generated.dtypes import PACKED
from tosa_api._generated.enums import Op
from tosa_api._typing import Array
from tosa_api.analysis import real_values
from tosa_api.bulk import names, stacks
from tosa_api.bulk.failures import mask_of
from tosa_api.bulk.job import Job
from tosa_api.bulk.labels import Labels
from tosa_api.errors import ValidationError
from tosa_api.graph import block_of
from tosa_api.ir.records import Block, Shape

TOP = 5


@dataclass
class Accuracy:
    """A job's accuracy, as counts of samples."""

    samples: int
    failed: int
    classes: int | None
    #: Whether the graph gives a score for each class, and not only its choice.
    has_scores: bool
    top_1: int = 0
    top_5: int = 0
    with_nan: int = 0

    def lines(self) -> Iterator[str]:
        yield f"top-1: {self._share(self.top_1)}"
        if not self.has_scores:
            yield "top-5: unknown, since the graph gives only its choice; --output can name scores"
        elif self.classes and self.classes <= TOP:
            yield f"top-5: {self._share(self.top_5)}, but there are only {self.classes} classes"
        else:
            yield f"top-5: {self._share(self.top_5)}"
        if self.failed:
            yield f"Failed samples count as wrong: {self.failed:,}"
        if self.with_nan:
            yield f"Samples with a NaN, which ranks first as in np.argmax: {self.with_nan:,}"

    def _share(self, hits: int) -> str:
        return f"{hits / self.samples:.2%} ({hits:,} of {self.samples:,})"


class Scorer:
    """Scores a job's one output against the labels.

    Make it before the job runs, so that labels which do not fit the declared shapes are refused
    early.
    """

    def __init__(self, job: Job, labels: Labels) -> None:
        if len(job.names) == 1 < len(job.outputs):
            raise ValidationError(
                f"--labels scores one array, but {job.names[0]!r} is block-scaled; add --dequantize"
            )
        if len(job.outputs) != 1:
            raise ValidationError(
                f"--labels scores one tensor, but the job writes {names.listed(job.names)}; "
                "choose one with --output"
            )
        if len(labels.indices) != job.data.count:
            raise ValidationError(
                f"{labels.source} has {len(labels.indices):,} labels, "
                f"but there are {job.data.count:,} samples"
            )
        self.job, self.labels, self.output = job, labels, job.outputs[0]
        tensor = self.output.tensor
        self.is_choice, self.choices = _argmax(block_of(job.session.graph), tensor.name)
        shape = tensor.shape
        if shape and len(shape) > 1 and shape[0] is None:
            shape = (1, *shape[1:])
        if shape is not None and None not in shape:
            self._classes(shape)
        else:
            self._check_range(self.choices)

    def _classes(self, shape: Shape) -> int | None:
        sizes = [size or 1 for size in shape]
        size = math.prod(sizes)
        is_row = size > 1 and size == max(sizes[1:] or sizes)
        if not (size == 1 if self.is_choice else is_row):
            raise ValidationError(
                "--labels needs one row of class scores, or one ARGMAX, for each sample, but "
                f"{self.output.name!r} has shape {sizes}"
            )
        classes = self.choices if self.is_choice else size
        self._check_range(classes)
        return classes

    def _check_range(self, classes: int | None) -> None:
        source, indices, width = self.labels
        if classes is None:
            return
        ours = f"{self.output.name!r} has {classes:,} classes"
        if width not in (None, classes):
            raise ValidationError(f"{source} is one-hot over {width:,} classes, but {ours}")
        if (wrong := np.flatnonzero(indices >= classes)).size:
            raise ValidationError(
                f"{source} gives sample {wrong[0]} the label {indices[wrong[0]]}, but {ours}, "
                "which count from 0"
            )

    def score(self) -> Accuracy:
        count, failed = self.job.data.count, self.job.failures.count
        classes = self._classes(self.output.shape) if failed < count else None
        found = Accuracy(count, failed, classes, not self.is_choice)
        if failed == count:
            return found
        ran = ~npy.read(mask_of(self.output.final)) if failed else np.ones(count, bool)
        done = 0
        for batch in self._rows():
            part, done = slice(done, done + len(batch)), done + len(batch)
            rows, labels = batch[ran[part]], self.labels.indices[part][ran[part]]
            ranks = rows[:, 0] != labels if self.is_choice else _ranks(rows, labels)
            found.top_1 += int(np.count_nonzero(ranks == 0))
            found.top_5 += int(np.count_nonzero(ranks < TOP))
            found.with_nan += int(np.count_nonzero((rows != rows).any(axis=1)))
        return found

    def _rows(self) -> Iterator[Array]:
        tensor, shape = self.output.tensor, self.output.shape
        with open(self.output.final, "rb") as file:
            for stored in stacks.batches(file, npy.read_header(file), 0):
                if tensor.tosa_dtype in PACKED:
                    sized = tensor._replace(shape=shape)
                    stored = np.stack([npy.as_input(row, sized) for row in stored])
                batch = npy.as_input(stored, tensor)
                if tensor.quantization and tensor.quantization.axis is not None:
                    # Codes of different scales are not in their values' order.
                    rows = batch.reshape(-1, *shape)
                    batch = np.stack([real_values.dequantized(tensor, row) for row in rows])
                if batch.dtype.type.__module__ == "ml_dtypes":
                    batch = batch.astype(np.float32)
                yield batch.reshape(len(batch), -1)


def _ranks(scores: Array, labels: Array) -> Array:
    """How many classes come before each label: higher scores, and equal ones of a lower index."""
    own = np.take_along_axis(scores, labels[:, np.newaxis], axis=1)
    is_nan, is_own_nan = scores != scores, own != own
    higher = (scores > own) | (is_nan & ~is_own_nan)
    equal = (scores == own) | (is_nan & is_own_nan)
    is_earlier = np.arange(scores.shape[1]) < labels[:, np.newaxis]
    return np.asarray((higher | (equal & is_earlier)).sum(axis=1))


def _argmax(block: Block, name: str) -> tuple[bool, int | None]:
    """Whether the tensor is an ARGMAX's result, and among how many classes if that is known."""
    writer = block.producers.get(name)
    while writer and writer.op in (Op.IDENTITY, Op.RESHAPE):
        writer = block.producers.get(writer.inputs[0])
    if writer is None or writer.op is not Op.ARGMAX:
        return False, None
    shape = block.tensors[writer.inputs[0]].shape
    return True, shape[writer.fields["axis"]] if shape else None
