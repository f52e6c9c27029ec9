"""Padding of sliding windows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np

from tosa_api._typing import AnyLength, Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import choice, integers, named_errors, pairs
from tosa_api.layers._shapes import padded, sliced

Size: TypeAlias = int | np.integer[Any]
Pair: TypeAlias = tuple[Size, Size] | AnyLength[Size]
Scheme: TypeAlias = Literal["VALID", "SAME", "SAME_LOWER", "valid", "same", "same_lower"]

# For two spatial axes and for three, so that type checkers refuse a tuple of another length.
Sizes2d: TypeAlias = Size | Pair
Sizes3d: TypeAlias = Size | tuple[Size, Size, Size] | AnyLength[Size]
Amounts2d: TypeAlias = tuple[Pair, Pair] | tuple[Size, Size, Size, Size] | AnyLength[Pair | Size]
Amounts3d: TypeAlias = (
    tuple[Pair, Pair, Pair] | tuple[Size, Size, Size, Size, Size, Size] | AnyLength[Pair | Size]
)
Padding2d: TypeAlias = Scheme | Amounts2d
Padding3d: TypeAlias = Scheme | Amounts3d

# For any number of axes.
Sizes: TypeAlias = Size | Sequence[Size] | AnyLength[Size]
Amounts: TypeAlias = Sequence[Pair | Size] | AnyLength[Pair | Size]
Padding: TypeAlias = Scheme | Amounts
Pairs: TypeAlias = tuple[tuple[int, int], ...]

SCHEMES = ("VALID", "SAME", "SAME_LOWER")


@named_errors
def resolve_padding(
    padding: Padding, size: Sequence[int], kernel: Sizes, *, stride: Sizes = 1, dilation: Sizes = 1
) -> tuple[tuple[int, int], ...]:
    """(before, after) for each spatial axis of an input of this `size`.

    "VALID" pads nothing. "SAME" pads until the output has ceil(size / stride) elements, with an
    odd one after; "SAME_LOWER" puts that one before. Explicit amounts are checked and returned.
    """
    return window(padding, integers(size, "size", least=1), kernel, stride, dilation).padding


@dataclass(frozen=True)
class Window:
    """A window that slides over the axes between the batch and the channels."""

    size: tuple[int, ...]
    kernel: tuple[int, ...]
    stride: tuple[int, ...]
    dilation: tuple[int, ...]
    padding: Pairs
    #: For each axis, how many trailing elements of the padded input no window reads.
    unused: tuple[int, ...]

    def fit(self, x: Array, zero: int) -> tuple[Array, list[int]]:
        """The input and TOSA's `pad`, trimmed so that the strides divide exactly."""
        after = [pair[1] - unused for pair, unused in zip(self.padding, self.unused, strict=True)]
        kept = [size + min(amount, 0) for size, amount in zip(self.size, after, strict=True)]
        pad = [n for (a, _), b in zip(self.padding, after, strict=True) for n in (a, max(b, 0))]
        if min(kept) < 1:  # along some axis the only window lies wholly in the padding
            x = padded(x, [(0, 0), *self.padding, (0, 0)], zero)
            kept = [size - n for size, n in zip(x.shape[1:-1], self.unused, strict=True)]
            pad = [0] * len(pad)
        return sliced(x, [0] * x.ndim, (x.shape[0], *kept, x.shape[-1])), pad


def window(
    padding: Padding, size: Sequence[int], kernel: Sizes, stride: Sizes, dilation: Sizes = 1
) -> Window:
    count = len(size)
    kernel = integers(kernel, "kernel", count, 1)
    stride = integers(stride, "stride", count, 1)
    dilation = integers(dilation, "dilation", count, 1)
    extents = [(k - 1) * d + 1 for k, d in zip(kernel, dilation, strict=True)]
    if isinstance(padding, str):
        scheme = choice(padding, "padding", SCHEMES)
        amounts = tuple(_amounts(scheme, *axis) for axis in zip(size, extents, stride, strict=True))
    else:
        amounts = pairs(padding, "padding", count)
    spans = [n + sum(pair) - k for n, pair, k in zip(size, amounts, extents, strict=True)]
    if any(span < 0 for span in spans):
        raise ValidationError(
            f"kernel covers {tuple(extents)}, more than x's {tuple(size)} with padding {amounts}"
        )
    unused = tuple(span % step for span, step in zip(spans, stride, strict=True))
    return Window(tuple(size), kernel, stride, dilation, amounts, unused)


def _amounts(scheme: str, size: int, extent: int, stride: int) -> tuple[int, int]:
    total = 0 if scheme == "VALID" else max((size - 1) // stride * stride + extent - size, 0)
    before = (total + (scheme == "SAME_LOWER")) // 2
    return before, total - before
