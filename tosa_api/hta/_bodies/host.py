"""What happens outside the arithmetic: checks, prints, assignments and the user's own node."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence

import numpy as np

from tosa_api._typing import Array, TensorLike
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.hta import _tensors as tensors
from tosa_api.hta._ranged import Ranged
from tosa_api.hta._tensors import known, require

OemFunction = Callable[..., Sequence[TensorLike]]

_TOLERANCE = 0.07
_log = logging.getLogger("tosa_api.hta")
_oem: OemFunction | None = None


class CheckError(ValidationError):
    """A Check or Close node found that its operands differ."""


def register_oem(function: OemFunction | None) -> None:
    """Make OemNode call `function(*operands)`, which returns a list of arrays. None undoes it."""
    global _oem
    require(function is None or callable(function), f"function is {function!r}, not callable")
    _oem = function


def oem(inputs: list[Array]) -> list[Array]:
    if _oem is None:
        raise UnsupportedError("has no function yet; give it one with hta.register_oem")
    given = [tensors.publish(known(x, "the registered function's result"), [x]) for x in inputs]
    results = _oem(*given)
    found = type(results).__name__
    require(isinstance(results, list | tuple), f"the function must return a list, got {found}")
    return [tensors.admit(one, f"result {index}").copy() for index, one in enumerate(results)]


def assign(variables: list[Array], values: list[Array]) -> list[Array]:
    """Check that each value fits its variable, and return the values for the caller to store."""
    for index, (variable, value) in enumerate(zip(variables, values, strict=True)):
        tensors.require_alike(value, f"values[{index}]", variable, f"variables[{index}]")
    return values


def _shown(x: Array) -> Array:
    return tensors.unsigned(x) if x.dtype == np.int8 else x


def show(x: Array, axis: int, start: int, stop: int | None) -> None:
    if not _log.isEnabledFor(logging.INFO):
        return
    index = [slice(None)] * 4
    if 0 <= axis <= 3:
        start = min(max(start, 0), x.shape[axis] - 1)
        index[axis] = slice(start, max(start + 1, stop or 0))
    text = np.array2string(_shown(x)[tuple(index)], threshold=x.size)
    _log.info("%s %s\n%s", tensors.type_name(x), list(x.shape), text)


def _check(errors: Array, allowed: float, unit: str = "") -> None:
    """Raise CheckError if any error exceeds `allowed`, or is NaN."""
    wrong = ~(errors <= allowed)
    if wrong.any():
        worst = np.unravel_index(np.argmax(errors), errors.shape)
        raise CheckError(
            f"input differs from reference at {wrong.sum()} of {wrong.size} elements; at "
            f"{list(map(int, worst))} by {errors[worst]:.6g}{unit}, where {allowed:.6g} is allowed"
        )


def _check_shapes(x: Array, reference: Array) -> None:
    if x.shape != reference.shape:
        raise CheckError(f"input has shape {list(x.shape)}, but reference {list(reference.shape)}")


def _distance(x: Array, reference: Array) -> Array:
    _check_shapes(x, reference)
    with np.errstate(invalid="ignore"):
        distance: Array = np.abs(x.astype(np.float64) - reference)
    return distance


def same(x: Array, reference: Array) -> None:
    _check_shapes(x, reference)
    first, second = (np.ascontiguousarray(_shown(one)).view(np.uint8) for one in (x, reference))
    if not np.array_equal(first, second):
        raise CheckError("the bytes of input differ from those of reference")


def close_floats(x: Array, reference: Array, tolerance: float) -> None:
    span = max(float(reference.max()), 0) - min(float(reference.min()), 0)
    _check(_distance(x, reference), max(_TOLERANCE, tolerance * span))


def close_integers(x: Array, reference: Array) -> None:
    largest = np.abs(_shown(reference).astype(np.float64)).max()
    _check(_distance(x, reference), _TOLERANCE * largest)


def close_values(x: Ranged, reference: Ranged, tolerance: float) -> None:
    _check(_distance(x.values, reference.values), tolerance * (reference.high - reference.low))


def close_codes(x: Ranged, reference: Array, excess: float, share: float = 1.0) -> None:
    """Counts only the error beyond that of ideal rounding, in steps."""
    ideal = reference.astype(np.float64) / x.range.step + x.range.zero
    errors = _distance(x.codes, ideal) - _distance(np.rint(ideal), ideal)
    _check(errors, abs(excess), " steps more than rounding")
    if (found := np.mean(errors > 0)) > share:
        raise CheckError(f"{found:.1%} of input is not ideally rounded; {share:.1%} is allowed")
