"""Lookups in tables. A tensor's rank is what remains without its leading sizes of 1."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._generated.hta.enums import Padding
from tosa_api._typing import Array
from tosa_api.hta._tensors import is_traced, rank4, require, reshape


def _rank(shape: Sequence[int]) -> int:
    return next((4 - axis for axis, size in enumerate(shape) if size > 1), 0)


def _clipped(indices: Array, last: Array | int) -> Array:
    return tosa.minimum(tosa.maximum(indices, 0), last)


def gather(indices: Array, table: Array, axis: int, rank: int, padding: Padding) -> Array:
    """SAME refuses an index that is out of range, and the other paddings clip it."""
    found, first = _rank(indices.shape), min(4 - _rank(table.shape), 3)
    require(rank < 0 or rank >= found, f"index_rank is {rank}, but indices has rank {found}")
    axis, rank = first if axis < 0 else axis, max(rank, found)
    shape = (*table.shape[first:axis], *indices.shape[4 - rank :], *table.shape[axis + 1 :])
    require(len(shape) <= 4, f"indices and table give the shape {list(shape)}, of rank above 4")
    if padding is not Padding.SAME:
        indices = _clipped(indices, table.shape[axis] - 1)
    elif not is_traced(indices):
        low, high, size = indices.min(), indices.max(), table.shape[axis]
        require(low >= 0 and high < size, f"indices holds {low} to {high}, but table has {size}")
    return reshape(layers.gather(table, reshape(indices, [indices.size]), axis), rank4(shape))


def partitioned(
    indices: Array, table: Array, structure: list[int] | None, divide: int, padding: Padding
) -> Array:
    """Look up in a table that is several partitions, one after another.

    An index's position along the depth axis says which partition it reads.
    """
    if structure is None:
        return gather(indices, table, -1, -1, padding)
    sizes, entry = _partitions(table.shape, structure)
    shape = (*indices.shape[4 - _rank(indices.shape) :], *entry)
    require(len(shape) <= 4, f"indices and table give the shape {list(shape)}, of rank above 4")
    positions = np.arange(indices.shape[3])
    owners = positions % len(sizes)
    if divide:  # runs of positions, the longer ones first
        owners.sort()
    starts, lasts = (np.cumsum(sizes) - sizes)[owners], sizes[owners] - 1
    starts, lasts = (np.array(one, np.int32, ndmin=4) for one in (starts, lasts))
    rows = reshape(tosa.add(_clipped(indices, lasts), starts), [indices.size])
    return reshape(layers.gather(reshape(table, (int(sizes.sum()), *entry)), rows), rank4(shape))


def _partitions(shape: tuple[int, ...], structure: list[int]) -> tuple[Array, tuple[int, ...]]:
    """Each partition's size, and the shape of one entry."""
    require(len(structure) >= 3, "structure must be an axis, a count, and one size or one each")
    axis, count, *sizes = structure
    valid = axis == 4 - _rank(shape) < 4 and 2 <= count <= 65536 and min(sizes) >= 2
    problem = f"structure {structure} does not describe table {list(shape)}"
    require(valid and len(sizes) in (1, count), problem)
    if len(sizes) == 1 and shape[axis : axis + 2] == (count, sizes[0]):
        return np.repeat(sizes, count), shape[axis + 2 :]
    each = np.broadcast_to(sizes, count)
    require(each.sum() == shape[axis], problem)
    return each, shape[axis + 1 :]
