"""Runs one operator."""

from __future__ import annotations

import difflib
import enum
import functools
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Any, TypeVar

import numpy as np

import tosa_api as tosa
from tosa_api._generated.hta.enums import Op, Padding
from tosa_api._generated.hta.table import VARIANTS
from tosa_api._typing import Array, Constant
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.hta import _operands as operands
from tosa_api.hta import _repeats as repeats
from tosa_api.hta import _tensors as tensors
from tosa_api.hta._entry import Entry, Variant
from tosa_api.hta._ranged import Ranged

Code = TypeVar("Code", bound=enum.IntEnum)


def run(
    name: Op | int | str,
    inputs: Sequence[Constant],
    *,
    padding: Padding | int | str = 0,
    outputs: int | None = None,
) -> list[Array]:
    """Run an operator, given by name or id, on its operands in nnlib's order.

    `outputs` is the number of results. It says into how many parts a split divides its input,
    and can leave out optional results. Every result has rank 4.
    """
    op = member(Op, name, "operator")
    with tensors.labelled(op.name):
        grouped = operands.group(variant_of(op), as_list(inputs, "inputs"))
        return _run(op, grouped, padding, outputs)


def call(op: Op, grouped: list[object], padding: object, outputs: int | None = None) -> object:
    """Run an operator for its generated function, and return one array, a tuple or a list."""
    with tensors.labelled(op.name):
        results = _run(op, grouped, padding, outputs)
    count = VARIANTS[op].entry.most_outputs
    return results if count is None else results[0] if count == 1 else tuple(results)


def _run(op: Op, grouped: list[Any], padding: object, outputs: int | None) -> list[Array]:
    variant = variant_of(op)
    check_outputs(variant.entry, outputs)
    scheme = padding_of(variant.entry, padding)
    function = functools.partial(_compute, variant, scheme, outputs)
    if variant.entry.repeats and not variant.plain:
        return repeats.run(function, (op, scheme, outputs), grouped)
    return function(grouped)


def _compute(
    variant: Variant, padding: Padding, outputs: int | None, grouped: list[Any]
) -> list[Array]:
    given = [operands.admit(*pair) for pair in zip(variant.inputs, grouped, strict=True)]
    results = evaluate(variant, given, padding, outputs)
    held = [tensor for one in given for tensor in (one if isinstance(one, list) else [one])]
    if variant.entry.role == "assign":
        _overwrite(grouped[0], [tensors.publish(value, held) for value in given[1]])
    return [tensors.publish(result, held + results[:i]) for i, result in enumerate(results)]


def _overwrite(variables: Sequence[object], values: list[Array]) -> None:
    """Outside a graph, a variable is the caller's array."""
    arrays = [one for one in variables if isinstance(one, np.ndarray) and one.flags.writeable]
    tensors.require(len(arrays) == len(variables), "variables must be writable NumPy arrays")
    for array, value in zip(arrays, values, strict=True):
        array[...] = tensors.known(value, "values").reshape(array.shape)


def evaluate(
    variant: Variant, given: Sequence[Any], padding: Padding, outputs: int | None
) -> list[Array]:
    """Run an operator's body on tensors of rank 4, with uint8 already lowered to int8."""
    entry = variant.entry
    assert entry.body is not None
    arguments = operands.bind(variant, given)
    arguments["padding"] = padding
    arguments["parts"] = 1 if outputs is None else outputs - entry.fixed_outputs
    with tosa.kernels("reference") if variant.plain else nullcontext():
        results = list(_flatten(entry.body(*[arguments[name] for name in entry.reads])))
    if outputs is not None and outputs != len(results):
        optional = entry.most_outputs is not None or entry.role == "assign"
        optional |= entry.role == "output" and outputs == 0  # as nnlib counts them
        if outputs > len(results) or not optional:
            raise ValidationError(f"outputs is {outputs}, but there are {len(results)} results")
    return results[:outputs]


def _flatten(result: Any) -> Iterator[Array]:
    if isinstance(result, Ranged):
        yield from _flatten((result.codes, result.low, result.high))
    elif isinstance(result, list | tuple):
        for one in result:
            yield from _flatten(one)
    elif isinstance(result, float):
        yield np.array(result, np.float32, ndmin=4)
    elif result is not None:
        yield result


def variant_of(op: Op) -> Variant:
    variant = VARIANTS[op]
    if variant.entry.refused:
        raise UnsupportedError(f"is not run, because {variant.entry.refused}")
    return variant


def is_integer(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def as_list(values: object, name: str) -> list[Any]:
    if not isinstance(values, list | tuple):
        raise ValidationError(f"{name} must be a list, got {type(values).__name__}")
    return list(values)


def member(codes: type[Code], value: Any, what: str) -> Code:
    """An enum's member, from itself, its name or its number."""
    names = codes.__members__
    if isinstance(value, str) and value in names:
        return names[value]
    foreign = isinstance(value, enum.Enum) and not isinstance(value, codes)
    if is_integer(value) and not foreign and 0 <= value < len(names):
        return codes(int(value))
    close = difflib.get_close_matches(value, names, n=1) if isinstance(value, str) else []
    hint = f"did you mean {close[0]}?" if close else f"its number is 0 to {len(names) - 1}"
    raise ValidationError(f"{what} {value!r} is no hta.{codes.__name__}; {hint}")


def padding_of(entry: Entry, value: object) -> Padding:
    padding = member(Padding, value, "padding")
    if padding not in entry.paddings:
        legal = ", ".join(one.name for one in entry.paddings)
        raise ValidationError(f"padding is {padding.name}, but must be one of {legal}")
    return padding


def check_outputs(entry: Entry, outputs: int | None) -> None:
    if outputs is None:
        return
    least, most = entry.fixed_outputs + ("parts" in entry.reads), entry.most_outputs
    if not is_integer(outputs) or outputs < least or (most is not None and outputs > most):
        legal = f"at least {least}" if most is None else f"{least} to {most}"
        raise ValidationError(
            f"outputs is {outputs!r}, but must be {least if least == most else legal}"
        )
