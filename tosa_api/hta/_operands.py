"""Checks operands against their entry, and turns them into a body's arguments."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.hta import _tensors as tensors
from tosa_api.hta._entry import Operand, Variant
from tosa_api.hta._ranged import Ranged, no_bias

#: For each letter in the entry's shapes, its size and the operand that set it.
Sizes = dict[str, tuple[int, str]]
_SCALAR = (1, 1, 1, 1)
_TYPES: dict[str | None, Any] = {name: np.dtype(name) for name in ("float32", "int32")}
_LARGEST = float(np.finfo(np.float32).max)


def group(variant: Variant, inputs: Sequence[Any]) -> list[Any]:
    """One item for each operand of a node: a list for a list, and None if it is left out."""
    operands = variant.inputs
    lists = sum(operand.many for operand in operands)
    if not lists:
        least = sum(not operand.optional for operand in operands)
        if not least <= len(inputs) <= len(operands):
            count = least if least == len(operands) else f"{least} to {len(operands)}"
            raise _wrong_count(operands, count, len(inputs))
        return [*inputs, *[None] * (len(operands) - len(inputs))]
    single = len(operands) - lists
    length, spare = divmod(len(inputs) - single, lists)
    if spare or (length < 1 and not operands[-1].optional):
        count = f"{lists if lists > 1 else ''}n" + (f" + {single}" if single else "")
        raise _wrong_count(operands, count, len(inputs))
    if variant.entry.interleaved:
        return [list(inputs[start::lists]) for start in range(lists)]
    rest = iter(inputs)
    return [[next(rest) for _ in range(length)] if one.many else next(rest) for one in operands]


def _wrong_count(operands: Sequence[Operand], count: object, given: int) -> ValidationError:
    names = ", ".join(operand.name + "..." * operand.many for operand in operands)
    message = f"takes {count} operands ({names}), but got {given}"
    if given < len(operands) and not any(operand.many for operand in operands):
        message += f": {operands[given].name} is missing"
    return ValidationError(message)


def admit(operand: Operand, value: Any) -> Any:
    """What a caller gave for an operand, as a tensor or a list of them."""
    if value is None or operand.form == "unread":
        return None
    if operand.form == "number" and _is_scalar(value, operand):
        return value
    if not operand.many:
        return _admit_one(operand, value, operand.name)
    if not isinstance(value, list | tuple):
        raise ValidationError(f"{operand.name} must be a list, got {type(value).__name__}")
    return [_admit_one(operand, one, f"{operand.name}[{i}]") for i, one in enumerate(value)]


def _is_scalar(value: Any, operand: Operand) -> bool:
    """Whether it is a [1, 1, 1, 1] array of the operand's type: a fast path for most operands."""
    return (
        type(value) is np.ndarray and value.shape == _SCALAR and value.dtype == _TYPES[operand.type]
    )


def _admit_one(operand: Operand, value: Any, name: str) -> Array:
    if operand.form == "size" and isinstance(value, tuple):
        valid = len(value) == 2 and all(isinstance(n, int | np.integer) for n in value)
        if not valid or not all(0 <= n < 2**31 for n in value):
            raise ValidationError(f"{name} is {value}, but must be (height, width)")
        return np.broadcast_to(np.int8(0), (1, *value, 1))
    if operand.form in ("size", "shape"):
        return tensors.as_rank4(value, name)
    is_plain = isinstance(value, int | float | list | tuple | np.integer)
    if is_plain and operand.form not in ("tensor", "quantized"):
        value = _literal(value, operand.type or "", name)
    return tensors.admit(value, name, operand.type)


def _literal(value: Any, dtype: str, name: str) -> Array:
    """Plain numbers as an array. Integers must fit exactly, and floats must not overflow."""
    try:
        given = np.array(value)
        if given.dtype.kind in ("biuf" if dtype == "float32" else "biu"):
            with np.errstate(over="raise"):
                array = given.astype(dtype)
            if dtype == "float32" or np.array_equal(array, given):
                return array
    except (ValueError, FloatingPointError):
        pass
    raise ValidationError(f"{name} is {value!r}, but must hold {dtype} values")


def bind(variant: Variant, given: Sequence[Any]) -> dict[str, Any]:
    """Check each operand's tensors. Returns, by name, what the body gets for them."""
    entry = variant.entry
    sizes: Sizes = {}
    bound: dict[str, Any] = {one.name: [] if one.many else one.default for one in entry.inputs}
    pairs = list(zip(variant.inputs, given, strict=True))
    replaced = {one.replaces for one, value in pairs if one.replaces and value is not None}
    for operand, value in pairs:
        name = operand.name
        if operand.form == "unread" or name in replaced:
            continue
        if operand.many and value:
            bound[name] = [_read(operand, v, f"{name}[{i}]", sizes) for i, v in enumerate(value)]
        elif value is not None and not operand.many:
            bound[operand.replaces or name] = _read(operand, value, name, sizes)
        elif not operand.optional:
            raise ValidationError(f"{name} is missing")
    if entry.broadcast:
        _check_broadcast({name: bound[name].shape for name in entry.broadcast})
    lengths = {one.name: len(bound[one.name]) for one in entry.inputs if one.many}
    if len(set(lengths.values())) > 1:
        raise ValidationError(f"the lists must be of one length, but have {lengths}")
    for operand in entry.inputs:
        if operand.form == "quantized":
            bound[operand.name] = _with_range(operand, bound)
    return bound


def _read(operand: Operand, tensor: Array, name: str, sizes: Sizes) -> Any:
    if operand.form == "number" and _is_scalar(tensor, operand):
        _check_values(operand, [number := tensor.item()], name)
        return number
    if operand.type and tensors.type_name(tensor) != operand.type:
        raise ValidationError(f"{name} is {tensors.type_name(tensor)}, but must be {operand.type}")
    if 0 in tensor.shape and not (operand.form == "size" and operand.minimum == 0):
        raise ValidationError(f"{name} has shape {list(tensor.shape)}, which holds nothing")
    if operand.shape:
        _check_shape(operand.shape, tensor.shape, name, sizes)
    form = operand.form
    if form in ("size", "shape"):
        return tensor.shape[1:3] if form == "size" else tensor.shape
    if form in ("tensor", "quantized"):
        return tensors.known(tensor, name) if operand.constant else tensor
    values = tensors.known(tensor, name).ravel().tolist()
    _check_values(operand, values, name)
    return tensor if form == "array" else values[0] if form == "number" else values


def _check_shape(
    pattern: Sequence[Sequence[int | str]], shape: tuple[int, ...], name: str, sizes: Sizes
) -> None:
    for axis, (choices, size) in enumerate(zip(pattern, shape, strict=True)):
        if not choices or size in choices:
            continue
        legal = [
            sizes.setdefault(c, (size, name)) if isinstance(c, str) else (c, "") for c in choices
        ]
        if all(size != choice for choice, _ in legal):
            words = " or ".join(f"{n} to match {other}" if other else f"{n}" for n, other in legal)
            raise ValidationError(
                f"{name} has shape {list(shape)}, but axis {axis} must be {words}"
            )


def _check_values(operand: Operand, values: list[float], name: str) -> None:
    limit = math.inf if operand.infinite else _LARGEST
    low = -limit if operand.minimum is None else operand.minimum
    high = limit if operand.maximum is None else operand.maximum
    for value in values:
        if not low <= value <= high:
            rules = [f"at least {low}"] * (low > -limit) + [f"at most {high}"] * (high < limit)
            legal = " and ".join(rules) or ("a number" if operand.infinite else "finite")
            raise ValidationError(f"{name} holds {value}, but must be {legal}")


def _check_broadcast(shapes: dict[str, tuple[int, ...]]) -> None:
    if any(len(set(sizes) - {1}) > 1 for sizes in zip(*shapes.values(), strict=True)):
        described = " and ".join(f"{name} {list(shape)}" for name, shape in shapes.items())
        raise ValidationError(f"{described} do not broadcast: sizes must be equal, or 1")


def _with_range(operand: Operand, bound: dict[str, Any]) -> Ranged | list[Ranged]:
    name = operand.name
    codes, low, high = bound[name], bound[f"{name}_min"], bound[f"{name}_max"]
    if name == "bias" and low == high == 0:
        return no_bias(codes)
    if not operand.many:
        return Ranged(codes, low, high).checked(f"{name}_min", f"{name}_max")
    return [
        Ranged(*one).checked(f"{name}_min[{i}]", f"{name}_max[{i}]")
        for i, one in enumerate(zip(codes, low, high, strict=True))
    ]
