"""nnlib's paddings, and pooling."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import tosa_api as tosa
from tosa_api import layers
from tosa_api._generated.hta.enums import Padding
from tosa_api._typing import Array
from tosa_api.hta import _ranged as ranges
from tosa_api.hta._ranged import Ranged
from tosa_api.hta._tensors import require

Pairs = list[tuple[int, int]]


def output_size(padding: Padding, size: int, kernel: int, stride: int) -> int:
    if padding is Padding.VALID:
        return (size - kernel) // stride + 1
    return size // stride if padding is Padding.NA else -(-size // stride)


def amounts(
    padding: Padding, sizes: Sequence[int], kernel: Sequence[int], stride: Sequence[int]
) -> Pairs:
    """(before, after) for height and width. `after` is negative if the end is never read."""
    pairs = []
    for size, extent, step in zip(sizes, kernel, stride, strict=True):
        count = output_size(padding, size, extent, step)
        culprit = "the filter or window" if padding is Padding.VALID else "stride"
        require(
            count > 0,
            f"{culprit} is too large for input: with padding {padding.name}, a window of "
            f"{list(kernel)} and a stride of {list(stride)} leave nothing of {list(sizes)}",
        )
        total = (count - 1) * step + extent - size
        before = max(total + (padding is Padding.SAME_CAFFE), 0) // 2
        pairs.append((before, total - before))
    return pairs


def fitted(
    x: Array, padding: Padding, kernel: Sequence[int], stride: Sequence[int]
) -> tuple[Array, Pairs]:
    """The input without the rows and columns that no window reads, and what to pad it by."""
    pairs = amounts(padding, x.shape[1:3], kernel, stride)
    kept = [size + min(after, 0) for size, (_, after) in zip(x.shape[1:3], pairs, strict=True)]
    if tuple(kept) != x.shape[1:3]:
        x = tosa.slice(x, (0, 0, 0, 0), (x.shape[0], *kept, x.shape[3]))
    return x, [(before, max(after, 0)) for before, after in pairs]


def pool(
    layer: Callable[..., Array],
    x: Array,
    window: Sequence[int],
    stride: Sequence[int],
    padding: Padding,
) -> Array:
    x, pairs = fitted(x, padding, window, stride)
    return layer(x, window, stride=stride, padding=pairs)


def pool_codes(
    layer: Callable[..., layers.QuantizedTensor],
    x: Ranged,
    window: Sequence[int],
    stride: Sequence[int],
    padding: Padding,
    from_zero: bool = False,
) -> Ranged:
    """The result has the input's range, or with `from_zero` one as wide that starts at 0."""
    span = ranges.stretched(0.0, x.high - x.low) if from_zero else x.range
    codes, pairs = fitted(x.codes, padding, window, stride)
    # Both ranges have one step. Counting in it keeps sums of squares exact in float32.
    tensor = layers.QuantizedTensor(codes, 1.0, x.range.zero if from_zero else span.anchor)
    output = layers.Quantization(1.0, span.anchor)
    return span.of(layer(tensor, window, stride=stride, padding=pairs, output=output).codes)
