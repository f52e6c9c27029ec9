"""Layers that join tensors or take parts of one. Their descriptors may restate the shapes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tosa_api import layers
from tosa_api.errors import ValidationError
from tosa_api.layers import Quantization
from tosa_api.layers._arguments import axis_of, integers
from tosa_api.layers._tensor import Tensor

Output = Quantization | None


def _check_stated(d: Any, name: str, found: object, what: str) -> None:
    """Raise if the descriptor's field `name` is set and is not `found`. 0 or empty is unset."""
    stated = getattr(d, name)
    if stated and stated != found:
        raise ValidationError(f"{name} is {stated}, but {what} is {found}")


def concat(d: Any, output: Output, *parts: Tensor) -> Tensor:
    _check_stated(d, "m_NumViews", len(parts), "the number of inputs")
    for index, part in enumerate(parts):
        _check_stated(d, "m_NumDimensions", part.ndim, f"the rank of inputs[{index}]")
    ordered = _by_origin(d, parts) if d.m_ViewOrigins else parts
    return layers.concat(ordered, d.m_ConcatAxis, output=output)


def _by_origin(d: Any, parts: Sequence[Tensor]) -> list[Tensor]:
    """The inputs in the order in which m_ViewOrigins lays them along the axis."""
    origins = d.m_ViewOrigins
    if len(origins) != len(parts):
        raise ValidationError(f"m_ViewOrigins has {len(origins)} entries for {len(parts)} inputs")
    order, start = sorted(range(len(parts)), key=origins.__getitem__), 0
    for index in order:
        shape = parts[index].shape
        axis = axis_of(d.m_ConcatAxis, len(shape), "m_ConcatAxis")
        wanted = tuple(start if i == axis else 0 for i in range(len(shape)))
        if origins[index] != wanted:
            raise ValidationError(
                f"m_ViewOrigins[{index}] is {origins[index]}, but must be {wanted} for the inputs "
                f"to adjoin along m_ConcatAxis, {axis}"
            )
        start += shape[axis]
    return [parts[index] for index in order]


def stack(d: Any, output: Output, *parts: Tensor) -> Tensor:
    _check_stated(d, "m_NumInputs", len(parts), "the number of inputs")
    for index, part in enumerate(parts):
        _check_stated(d, "m_InputShape", tuple(part.shape), f"the shape of inputs[{index}]")
    return layers.stack(parts, d.m_Axis, output=output)


def splitter(d: Any, _: Output, x: Tensor) -> list[Tensor]:
    if not d.m_ViewSizes or len(d.m_ViewOrigins) != len(d.m_ViewSizes):
        raise ValidationError("m_ViewOrigins and m_ViewSizes need one entry for each output")
    views = [layers.slice(x, *view) for view in zip(d.m_ViewOrigins, d.m_ViewSizes, strict=True)]
    if d.m_IsAxisSet or d.m_Axis:
        cut = {i for view in views for i in range(x.ndim) if view.shape[i] != x.shape[i]}
        if others := cut - {axis_of(d.m_Axis, x.ndim, "m_Axis")}:
            raise ValidationError(f"m_Axis is {d.m_Axis}, but m_ViewSizes cuts axis {min(others)}")
    return views


def strided_slice(d: Any, _: Output, x: Tensor) -> Tensor:
    count = len(d.m_Begin) if d.m_EllipsisMask or d.m_NewAxisMask else x.ndim
    begins, ends, strides = (
        integers(getattr(d, name), name, count) for name in ("m_Begin", "m_End", "m_Stride")
    )
    begin: list[int | None] = [None] * x.ndim
    end, stride = begin.copy(), [1] * x.ndim
    kept: list[int | None] = []  # the input's axis behind each of the result's, or None if new
    axis = 0
    for entry in _entries(d, count, x.ndim):
        if entry is not None and d.m_NewAxisMask >> entry & 1:
            kept.append(None)
            continue
        if entry is not None:
            begin[axis] = None if d.m_BeginMask >> entry & 1 else begins[entry]
            end[axis] = None if d.m_EndMask >> entry & 1 else ends[entry]
            stride[axis] = strides[entry]
        if entry is not None and d.m_ShrinkAxisMask >> entry & 1:
            index = axis_of(begin[axis] or 0, x.shape[axis], "m_Begin")
            begin[axis], end[axis], stride[axis] = index, index + 1, 1
        else:
            kept.append(axis)
        axis += 1
    y = layers.strided_slice(x, begin, end, stride)
    shape = tuple(1 if source is None else y.shape[source] for source in kept)
    return y if shape == y.shape else layers.reshape(y, shape)


def _entries(d: Any, count: int, rank: int) -> list[int | None]:
    """Indices into m_Begin, with None for each whole axis that the ellipsis stands for."""
    for name in ("m_EllipsisMask", "m_NewAxisMask"):
        if not 0 <= (mask := getattr(d, name)) < 1 << count:
            raise ValidationError(f"{name} is {mask}, but m_Begin has only {count} entries")
    if d.m_EllipsisMask.bit_count() > 1:
        raise ValidationError(f"m_EllipsisMask is {d.m_EllipsisMask}, but may have only one bit")
    ellipsis = d.m_EllipsisMask.bit_length() - 1 if d.m_EllipsisMask else count
    sliced = count - (d.m_EllipsisMask | d.m_NewAxisMask).bit_count()
    if sliced > rank:
        raise ValidationError(f"m_Begin slices {sliced} axes, but input has rank {rank}")
    return [*range(ellipsis), *[None] * (rank - sliced), *range(ellipsis + 1, count)]
