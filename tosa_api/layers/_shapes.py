"""Layout changes of plain tensors, which leave no operator in a graph if nothing changes."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError


def reshaped(x: Array, shape: Sequence[int]) -> Array:
    """Reshape. A constant is reshaped in NumPy, so that weights stay constant and can be packed."""
    if tuple(x.shape) == tuple(shape):
        return x
    return x.reshape(shape) if isinstance(x, np.ndarray) else tosa.reshape(x, shape)


def ranked(x: Array, rank: int) -> Array:
    """With leading sizes of 1, since TOSA broadcasts only between equal ranks."""
    return reshaped(x, (1,) * (rank - x.ndim) + tuple(x.shape))


def transposed(x: Array, perms: Sequence[int]) -> Array:
    return x if list(perms) == sorted(perms) else tosa.transpose(x, perms)


def swapped(x: Array, first: int, second: int) -> Array:
    perms = list(range(x.ndim))
    perms[first], perms[second] = perms[second], perms[first]
    return transposed(x, perms)


def sliced(x: Array, start: Sequence[int], size: Sequence[int]) -> Array:
    return x if tuple(size) == tuple(x.shape) else tosa.slice(x, start, size)


def padded(x: Array, padding: Sequence[tuple[int, int]], value: float) -> Array:
    flat = [amount for pair in padding for amount in pair]
    return tosa.pad(x, flat, pad_const=value) if any(flat) else x


def tiled(x: Array, shape: Sequence[int]) -> Array:
    """Broadcast to a shape of the same rank."""
    multiples = [wanted // size for wanted, size in zip(shape, x.shape, strict=True)]
    return tosa.tile(x, multiples) if max(multiples) > 1 else x


def converted(x: Array, dtype: np.dtype[np.generic] | type) -> Array:
    return x if x.dtype.name == np.dtype(dtype).name else tosa.cast(x, dtype)


def broadcast(**shapes: Sequence[int]) -> tuple[int, ...]:
    """NumPy's common shape of the operands, which are given by name."""
    try:
        return np.broadcast_shapes(*map(tuple, shapes.values()))
    except ValueError:
        found = " and ".join(f"{name} {tuple(shape)}" for name, shape in shapes.items())
        raise ValidationError(f"the shapes of {found} do not broadcast") from None


def check_broadcasts_to(shape: Sequence[int], name: str, target: Sequence[int]) -> None:
    if broadcast(**{name: shape, "x": target}) != tuple(target):
        raise ValidationError(f"{name} {tuple(shape)} must broadcast to x's shape {tuple(target)}")


def taken(x: Array, indices: Array, axis: int) -> Array:
    """numpy.take, by GATHER."""
    before, after = x.shape[:axis], x.shape[axis + 1 :]
    batches = int(np.prod(before))
    values = reshaped(x, (batches, x.shape[axis], int(np.prod(after))))
    rows = tiled(reshaped(indices, (1, indices.size)), (batches, indices.size))
    return reshaped(tosa.gather(values, rows), (*before, *indices.shape, *after))
