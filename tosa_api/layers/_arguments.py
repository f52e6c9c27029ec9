"""Checks of plain arguments. Each takes the argument's name, for the message."""

from __future__ import annotations

import functools
import math
import numbers
from collections.abc import Callable, Sequence
from typing import Any, Literal, ParamSpec, TypeAlias, TypeVar, cast

import tosa_api as tosa
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.ir.numbers import integer as integer
from tosa_api.ir.numbers import is_sequence as is_sequence
from tosa_api.ir.numbers import reals as reals

P = ParamSpec("P")
R = TypeVar("R")
Name = TypeVar("Name", bound=str)
RoundingName: TypeAlias = Literal["SINGLE_ROUND", "DOUBLE_ROUND"]
Rounding: TypeAlias = tosa.RoundingMode | RoundingName | Literal["single_round", "double_round"]

FLOATS = ("float32", "float16", "bfloat16")
_PREFIX = "layers."
_UINT8_HINT = "; TOSA moves no plain uint8, so wrap it as QuantizedTensor(array, 1.0)"
# Not INEXACT_ROUND, whose results TOSA leaves to each implementation.
_ROUNDING_MODES: tuple[RoundingName, ...] = ("SINGLE_ROUND", "DOUBLE_ROUND")


def named_errors(function: Callable[P, R]) -> Callable[P, R]:
    """Start each ValidationError with the name of the layer that the user called."""

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return function(*args, **kwargs)
        except ValidationError as error:
            message = str(error)
            if message.startswith(_PREFIX):
                message = message.partition(": ")[2]
            operands = _flattened([*args, *kwargs.values()])
            if error.rule == "wrong_type" and any(map(_is_plain_uint8, operands)):
                message = message.removesuffix(_UINT8_HINT) + _UINT8_HINT  # layers call layers
            error.args = (f"{_PREFIX}{function.__name__}: {message}",)
            raise
        except TypeError:
            if not any(map(_has_unknown_size, _flattened([*args, *kwargs.values()]))):
                raise
            raise UnsupportedError(
                f"{_PREFIX}{function.__name__}: it needs a size that the trace leaves unknown; "
                "state that size in the placeholder, or use TOSA's operators"
            ) from None

    return call


def _flattened(operand: Any) -> list[Any]:
    if isinstance(operand, list | tuple):
        return [leaf for one in operand for leaf in _flattened(one)]
    return [operand]


def _is_plain_uint8(operand: Any) -> bool:
    return getattr(operand, "dtype", None) == "uint8" and not hasattr(operand, "quantization")


def _has_unknown_size(operand: Any) -> bool:
    return None in (getattr(operand, "shape", None) or ())


def integers(
    values: Any, name: str, count: int | None = None, least: int | None = None
) -> tuple[int, ...]:
    """Whole numbers, of which a single one stands for all `count`."""
    if not is_sequence(values):
        values = [values] * (1 if count is None else count)
    if count is not None and len(values) != count:
        raise ValidationError(f"{name} needs {count} values, got {values!r}")
    return tuple(integer(value, name, least) for value in values)


def pairs(values: Any, name: str, count: int) -> tuple[tuple[int, int], ...]:
    """(before, after) for each of `count` axes, given as pairs or as one flat sequence."""
    if is_sequence(values) and len(values) == count and all(map(is_sequence, values)):
        values = [amount for pair in values for amount in integers(pair, f"each pair of {name}", 2)]
    if not is_sequence(values) or len(values) != 2 * count:
        raise ValidationError(f"{name} needs {count} pairs (before, after), got {values!r}")
    flat = integers(values, name, least=0)
    return tuple(zip(flat[::2], flat[1::2], strict=True))


def real(value: Any, name: str, *, least: float = -math.inf, finite: bool = True) -> float:
    if not isinstance(value, numbers.Real) or math.isnan(value) or (finite and math.isinf(value)):
        raise ValidationError(f"{name} must be a {'finite ' * finite}number, got {value!r}")
    if float(value) < least:
        raise ValidationError(f"{name} must be at least {least}, got {value}")
    return float(value)


def choice(value: Any, name: str, choices: Sequence[Name]) -> Name:
    """One of `choices`, given in either case or as an enum's member."""
    text = getattr(value, "name", value)
    if not isinstance(text, str) or text.upper() not in choices:
        raise ValidationError(f"{name} must be one of {', '.join(choices)}, got {value!r}")
    return cast(Name, text.upper())


def rounding_of(value: Any) -> RoundingName:
    """The name of a RoundingMode."""
    return choice(value, "rounding_mode", _ROUNDING_MODES)


def axis_of(axis: Any, rank: int, name: str = "axis") -> int:
    """An axis counted from 0. A negative one counts from the end."""
    if not -rank <= integer(axis, name) < rank:
        raise ValidationError(f"{name} {axis} does not exist in a tensor of rank {rank}")
    return int(axis) % rank


def axes_of(axes: Any, rank: int, name: str = "axis") -> tuple[int, ...]:
    """Distinct axes, in the order given. None is all of them."""
    if axes is None:
        return tuple(range(rank))
    found = tuple(axis_of(axis, rank, name) for axis in integers(axes, name))
    if len(set(found)) != len(found):
        raise ValidationError(f"{name} {axes} names an axis twice")
    return found
