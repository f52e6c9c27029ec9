"""Tensors as bodies hold them: of rank 4, and with uint8 lowered by 128 to int8.

TOSA computes on int8 and HTA has no such type, so inside this package int8 always means uint8.
A tensor is a NumPy array, or a traced value while a graph is exported.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.core.arrays import Value, value_of
from tosa_api.errors import LimitError, TosaError, UnsupportedError, ValidationError

TYPES = ("float32", "int32", "int16", "uint8")
#: HTA's name for each type. This lookup is much quicker than `dtype.name`.
_NAMES = {np.dtype(name): name for name in TYPES} | {np.dtype(np.int8): "uint8"}


def require(condition: object, message: str) -> None:
    if not condition:
        raise ValidationError(message)


@contextmanager
def labelled(label: str) -> Iterator[None]:
    """Say in every error where it happened."""
    try:
        yield
    except TosaError as error:
        error.args = (f"{label}: {error}",)
        raise
    except MemoryError:
        raise LimitError(f"{label}: out of memory") from None


def is_traced(tensor: object) -> bool:
    return isinstance(tensor, Value)


def known(tensor: Array, name: str) -> Array:
    """The tensor's values, for a computation that no TOSA graph can make."""
    if is_traced(tensor):
        raise UnsupportedError(f"{name} depends on the data, but TOSA needs it fixed")
    return tensor


def type_name(tensor: Array) -> str:
    return _NAMES[tensor.dtype]


def rank4(shape: Sequence[int]) -> tuple[int, ...]:
    return (1,) * (4 - len(shape)) + tuple(shape)


def reshape(tensor: Array, shape: Sequence[int]) -> Array:
    """RESHAPE, which leaves a constant constant."""
    if tensor.shape == tuple(shape):
        return tensor
    return tosa.reshape(tensor, shape) if is_traced(tensor) else tensor.reshape(shape)


def transpose(tensor: Array, perms: Sequence[int]) -> Array:
    """TRANSPOSE, which leaves a constant constant."""
    return tosa.transpose(tensor, perms) if is_traced(tensor) else tensor.transpose(perms)


def as_array(value: Any, name: str) -> Array:
    """A caller's tensor as an array in native byte order, or the traced value that it is."""
    if is_traced(value) or (type(value) is np.ndarray and value.dtype.isnative):
        return value  # type: ignore[no-any-return]
    try:
        array = value_of(value).data
    except ValidationError as error:
        raise ValidationError(f"{name} {error}") from None
    assert array is not None
    return array


def as_rank4(value: object, name: str) -> Array:
    tensor = as_array(value, name)
    if tensor.ndim == 4:
        return tensor
    if tensor.ndim > 4:
        raise ValidationError(f"{name} has rank {tensor.ndim}, but the rank must be at most 4")
    return reshape(tensor, rank4(tensor.shape))


def admit(value: object, name: str, wanted: str | None = None) -> Array:
    """A caller's tensor as bodies hold it."""
    tensor = as_array(value, name)
    if tensor.dtype == np.uint8:
        if not is_traced(tensor):
            return as_rank4(tensor, name).view(np.int8) ^ np.int8(-128)
        tensor = tosa.rescale(tensor, [1 << 30], [30], np.int8, output_zp=-128)
    elif tensor.dtype == np.int8 or tensor.dtype not in _NAMES:
        advice = f"{wanted}; use astype(np.{wanted})" if wanted else f"one of {', '.join(TYPES)}"
        raise ValidationError(f"{name} is {tensor.dtype}, but must be {advice}")
    return as_rank4(tensor, name)


def unsigned(codes: Array) -> Array:
    return (codes ^ np.int8(-128)).view(np.uint8)


def publish(tensor: Array, others: Sequence[object]) -> Array:
    """A result as the caller gets it, sharing memory with none of `others`."""
    if is_traced(tensor):
        if tensor.dtype != np.int8:
            return tensor
        return tosa.rescale(tensor, [1 << 30], [30], np.uint8, input_zp=-128)
    if tensor.dtype == np.int8:
        return np.ascontiguousarray(unsigned(tensor))
    # Copying a scalar is quicker than asking whether it must be copied.
    shared = tensor.size == 1 or any(
        isinstance(other, np.ndarray) and np.may_share_memory(tensor, other) for other in others
    )
    return tensor.copy() if shared else np.ascontiguousarray(tensor)


def require_alike(tensor: Array, name: str, other: Array, other_name: str) -> None:
    found, wanted = (f"{type_name(one)} {list(one.shape)}" for one in (tensor, other))
    require(found == wanted, f"{name} is {found}, but {other_name} is {wanted}")
