"""Layers that only move values. They take plain tensors of any type, and keep a quantisation."""

from __future__ import annotations

import builtins
import itertools
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias, cast

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array, TensorLike
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import (
    Rounding,
    axes_of,
    axis_of,
    choice,
    integer,
    integers,
    is_sequence,
    named_errors,
    pairs,
    real,
    rounding_of,
)
from tosa_api.layers._padding import Amounts
from tosa_api.layers._quantize import quantized
from tosa_api.layers._rescale import encode, from_signed, on_codes, rescaled, signed_form
from tosa_api.layers._shapes import padded, reshaped, sliced, taken, transposed
from tosa_api.layers._tensor import (
    Quantization,
    QuantizedTensor,
    T,
    Tensor,
    check_output,
    like,
    mover,
    plain,
    step_of,
    tensor,
)

Mirror: TypeAlias = Literal["REFLECT", "SYMMETRIC", "reflect", "symmetric"]


@mover
def reshape(x: Tensor, /, shape: Sequence[int]) -> Tensor:
    """The same values in another shape. One size may be -1, to be inferred."""
    return on_codes(x, lambda values: tosa.reshape(values, integers(shape, "shape")))


@mover
def transpose(x: Tensor, /, perms: Sequence[int]) -> Tensor:
    """Reorder the axes: axis i of the result is axis perms[i] of x."""
    order = axes_of(integers(perms, "perms", x.ndim), x.ndim, "perms")
    return on_codes(x, lambda values: transposed(values, order))


@mover
def slice(x: Tensor, /, start: Sequence[int], size: Sequence[int]) -> Tensor:
    """The block of this size that begins at `start`."""
    block = integers(start, "start", x.ndim, 0), integers(size, "size", x.ndim, 1)
    return on_codes(x, lambda values: tosa.slice(values, *block))


@mover
def strided_slice(
    x: Tensor,
    /,
    begin: Sequence[int | None],
    end: Sequence[int | None],
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """x[begin[0]:end[0]:stride[0], ...], as in Python, with an entry for every axis."""
    steps = integers(stride, "stride", x.ndim)
    if 0 in steps:
        raise ValidationError(f"stride {stride} must not hold 0")
    limits = zip(_limits(begin, "begin", x.ndim), _limits(end, "end", x.ndim), steps, strict=True)
    picks = [range(n)[builtins.slice(*axis)] for n, axis in zip(x.shape, limits, strict=True)]
    if not all(picks):
        raise ValidationError(f"begin {begin} and end {end} select nothing of x {x.shape}")
    start = [pick.start if pick.step == 1 else 0 for pick in picks]
    size = [len(pick) if pick.step == 1 else n for pick, n in zip(picks, x.shape, strict=True)]

    def select(values: Array) -> Array:
        values = sliced(values, start, size)
        for axis, pick in enumerate(picks):
            if pick.step != 1:
                values = _picked(values, np.array(pick, np.int32), axis)
        return values

    return on_codes(x, select)


def _limits(values: Any, name: str, rank: int) -> list[int | None]:
    if not is_sequence(values) or len(values) != rank:
        raise ValidationError(f"{name} needs {rank} values, got {values!r}")
    return [None if value is None else integer(value, name) for value in values]


def _picked(x: Array, indices: Array, axis: int) -> Array:
    if x.dtype == np.bool_:  # which TOSA 1.0's GATHER does not take
        return tosa.cast(taken(tosa.cast(x, np.int8), indices, axis), np.bool_)
    return taken(x, indices, axis)


@mover
def gather(x: Tensor, /, indices: TensorLike, axis: int = 0) -> Tensor:
    """numpy.take: replace an axis by the elements that int32 `indices`, of any shape, name."""
    axis, picks = axis_of(axis, x.ndim), plain(indices, "indices")
    if picks.dtype.name != "int32":
        raise ValidationError(f"indices must be int32, got {picks.dtype}; use astype(np.int32)")
    if isinstance(picks, np.ndarray) and not 0 <= picks.min() <= picks.max() < x.shape[axis]:
        raise ValidationError(
            f"indices must be from 0 to {x.shape[axis] - 1}, got {picks.min()} to {picks.max()}"
        )
    return on_codes(x, lambda values: _picked(values, picks, axis))


@mover
def pad(x: Tensor, /, padding: Amounts, value: float = 0) -> Tensor:
    """Surround x with a real value. `padding` is (before, after) for each axis."""
    amounts = pairs(padding, "padding", x.ndim)
    if isinstance(x, QuantizedTensor):
        step_of(x.quantization, "x")
        value = int(
            encode(np.array(real(value, "value", finite=False)), signed_form(x.quantization))
        )
    return on_codes(x, lambda values: padded(values, amounts, value))


@mover
def mirror_pad(x: Tensor, /, padding: Amounts, mode: Mirror = "REFLECT") -> Tensor:
    """Surround x with its mirror image. "SYMMETRIC" repeats the edge, and "REFLECT" does not."""
    amounts = pairs(padding, "padding", x.ndim)
    skip = int(choice(mode, "mode", ("REFLECT", "SYMMETRIC")) == "REFLECT")
    if any(max(pair) > size - skip for pair, size in zip(amounts, x.shape, strict=True)):
        raise ValidationError(f"padding {padding} is more than {mode} can take from x {x.shape}")

    def mirror(values: Array) -> Array:
        for axis, (before, after) in enumerate(amounts):
            last = values.shape[axis] - skip - after
            head = [tosa.reverse(_part(values, axis, skip, before), axis)] if before else []
            tail = [tosa.reverse(_part(values, axis, last, after), axis)] if after else []
            values = _joined([*head, values, *tail], axis)
        return values

    return on_codes(x, mirror)


def _part(x: Array, axis: int, start: int, size: int) -> Array:
    starts = [start * (i == axis) for i in range(x.ndim)]
    return sliced(x, starts, (*x.shape[:axis], size, *x.shape[axis + 1 :]))


def _joined(parts: Sequence[Array], axis: int) -> Array:
    """CONCAT, in groups of the 64 operands that level 8K allows."""
    while len(parts) > 1:
        parts = [tosa.concat(parts[i : i + 64], axis) for i in range(0, len(parts), 64)]
    return parts[0]


@named_errors
def split(x: T, /, sizes: int | Sequence[int], axis: int = 0) -> list[T]:
    """Cut x along an axis into parts of these sizes, or into this many equal parts."""
    whole = tensor(x, "x")
    axis = axis_of(axis, whole.ndim)
    total, lengths = whole.shape[axis], integers(sizes, "sizes", least=1)
    if not is_sequence(sizes) and total % lengths[0] == 0:
        lengths = (total // lengths[0],) * lengths[0]
    if sum(lengths) != total:
        raise ValidationError(f"sizes {sizes} cannot divide the {total} elements of axis {axis}")

    def part(end: int, length: int) -> Any:
        return on_codes(whole, lambda values: _part(values, axis, end - length, length))

    return list(map(part, itertools.accumulate(lengths), lengths))


@named_errors
def concat(
    tensors: Sequence[T],
    /,
    axis: int = 0,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> T:
    """Join tensors along an axis. `output` defaults to the quantisation that they share."""

    def join(parts: list[Array]) -> Array:
        along = axis_of(axis, parts[0].ndim)
        if len({(part.ndim, part.shape[:along], part.shape[along + 1 :]) for part in parts}) > 1:
            shapes = [part.shape for part in parts]
            raise ValidationError(f"tensors may differ only along axis {axis}, got {shapes}")
        return _joined(parts, along)

    return cast(T, _merge(tensors, join, output, rounding_of(rounding_mode)))


@named_errors
def stack(
    tensors: Sequence[T],
    /,
    axis: int = 0,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> T:
    """Join tensors of one shape along a new axis. Otherwise as `concat`."""

    def join(parts: list[Array]) -> Array:
        if len({part.shape for part in parts}) > 1:
            raise ValidationError(f"tensors must have one shape, got {[p.shape for p in parts]}")
        along, shape = axis_of(axis, parts[0].ndim + 1), list(parts[0].shape)
        shape.insert(along, 1)
        return _joined([reshaped(part, shape) for part in parts], along)

    return cast(T, _merge(tensors, join, output, rounding_of(rounding_mode)))


def _merge(
    tensors: Any,
    join: Callable[[list[Array]], Array],
    output: Quantization | None,
    rounding_mode: Rounding,
) -> Any:
    if not isinstance(tensors, list | tuple) or not tensors:
        raise ValidationError("tensors must be a list of one or more tensors")
    first = tensor(tensors[0], "tensors[0]")
    check_output(first, output)
    if not isinstance(first, QuantizedTensor):
        return join([like(part, f"tensors[{i}]", first) for i, part in enumerate(tensors)])
    parts = [quantized(part, f"tensors[{i}]") for i, part in enumerate(tensors)]
    if output is None and any(part.quantization != first.quantization for part in parts):
        raise ValidationError("output is needed, since the tensors differ in quantisation")
    output = output or first.quantization
    step_of(output, "output")
    codes = [rescaled(part, signed_form(output), rounding_mode).codes for part in parts]
    return from_signed(join(codes), output)
