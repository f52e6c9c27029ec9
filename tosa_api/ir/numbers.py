"""Checks of the plain numbers that users pass."""

from __future__ import annotations

import numbers
from typing import Any

import numpy as np

from tosa_api._typing import Array
from tosa_api.errors import ValidationError

_SEQUENCES = (list, tuple, range)


def integer(value: Any, name: str, least: int | None = None) -> int:
    if not isinstance(value, int) and not isinstance(value, numbers.Integral):
        raise ValidationError(f"{name} must be a whole number, got {value!r}")
    if least is not None and int(value) < least:
        raise ValidationError(f"{name} must be at least {least}, got {value}")
    return int(value)


def is_sequence(value: object) -> bool:
    return isinstance(value, _SEQUENCES) or (isinstance(value, np.ndarray) and value.ndim > 0)


def reals(values: Any, name: str) -> Array:
    """Finite numbers that are known now, even while tracing, as float64."""
    try:
        array = np.asarray(values) if is_sequence(values) or np.isscalar(values) else values
    except ValueError:  # ragged
        array = None
    if not isinstance(array, np.ndarray) or not np.can_cast(array.dtype, np.float64):
        raise ValidationError(f"{name} must be constant numbers, got {values!r}")
    array = array.astype(np.float64)
    if not array.size or not np.isfinite(array).all():
        raise ValidationError(f"{name} must be one or more finite numbers, got {values!r}")
    return array
