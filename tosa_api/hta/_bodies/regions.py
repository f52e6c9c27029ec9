"""Regions of interest and boxes. What is read depends on the data, so these use NumPy.

A box is (x1, y1, x2, y2), and both corners are inside it.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from tosa_api._typing import Array
from tosa_api.errors import LimitError
from tosa_api.hta._ranged import Ranged
from tosa_api.hta._tensors import require

_MOST_SAMPLES = 1 << 24
_MOST_GROWTH = 62.5


def _scaled(rois: Array, scale: float) -> Array:
    """Each region's box on the feature map. Its batch index is not used."""
    with np.errstate(over="ignore"):
        boxes: Array = rois[0, 0, :, 1:] * np.float32(scale)
    require(np.isfinite(boxes).all(), "rois times spatial_scale must be finite")
    return boxes


def _cells(first: float, last: float, count: int, size: int) -> list[slice]:
    start, end = (int(math.copysign(math.floor(abs(edge) + 0.5), edge)) for edge in (first, last))
    cell = np.float32(max(end - start + 1, 1)) / np.float32(count)
    edges = (np.arange(count + 1, dtype=np.float32) * cell).tolist()
    return [
        slice(*(min(max(start + edge, 0), size) for edge in (math.floor(low), math.ceil(high))))
        for low, high in itertools.pairwise(edges)
    ]


def roi_pool(x: Ranged, rois: Array, size: Sequence[int], scale: float) -> Ranged:
    x1, y1, x2, y2 = _scaled(rois, scale)[0].tolist()
    result = np.full((1, *size, x.shape[3]), x.range.zero, np.int8)
    for i, rows in enumerate(_cells(y1, y2, size[0], x.shape[1])):
        for j, columns in enumerate(_cells(x1, x2, size[1], x.shape[2])):
            if (cell := x.codes[0, rows, columns]).size:
                result[0, i, j] = cell.max(axis=(0, 1))
    return x.with_codes(result)


def _cell_weights(first: float, last: float, count: int, samples: int, size: int) -> Array:
    """[count, size]: how much each row, or column, of the features adds to each cell's mean."""
    cell = float(np.float32(max(last - first, 1)) / np.float32(count))
    samples = samples if samples > 0 else math.ceil(cell)
    if count * samples > _MOST_SAMPLES:
        raise LimitError(
            f"rois need {count * samples} samples a side; the limit is {_MOST_SAMPLES}"
        )
    cells, offsets = np.indices((count, samples))
    at = first + (cells + (offsets + 0.5) / samples) * cell
    share = ((at >= -1) & (at <= size)) / samples
    at = np.clip(at, 0, size - 1)
    below = at.astype(np.intp)
    weights = np.zeros((count, size + 1))
    np.add.at(weights, (cells, below), share * (below + 1 - at))
    np.add.at(weights, (cells, below + 1), share * (at - below))
    return weights[:, :size]


def roi_align(
    x: Array, rois: Array, size: Sequence[int], scale: float, samples: int
) -> tuple[Array, Array]:
    result = np.empty((rois.shape[2], *size, x.shape[3]), np.float32)
    for index, (x1, y1, x2, y2) in enumerate(_scaled(rois, scale).tolist()):
        rows = _cell_weights(y1, y2, size[0], samples, x.shape[1])
        columns = _cell_weights(x1, x2, size[1], samples, x.shape[2])
        result[index] = columns @ np.tensordot(rows, x[0], 1)
    return result, np.array(result.shape, np.float32, ndmin=4)


def roi_align_codes(
    x: Ranged, rois: Array, size: Sequence[int], scale: float, samples: int
) -> tuple[Ranged, Array]:
    """The first empty region ends the list."""
    values, shape = roi_align(x.values, rois, size, scale, samples)
    boxes = rois[0, 0, :, 1:]
    values[np.logical_or.accumulate((boxes[:, 2:] <= boxes[:, :2]).any(axis=1))] = 0
    return x.range.holding(values), shape


@contextmanager
def _quietly() -> Iterator[None]:
    """Silence NumPy's warnings: boxes that overflow are clipped to the image anyway.

    Unlike np.errstate, this is safe as the decorator of a function that several threads call.
    """
    with np.errstate(all="ignore"):
        yield


def _extents(boxes: Array) -> Array:
    extents: Array = boxes[..., 2:] - boxes[..., :2] + 1
    return extents


def _moved(
    boxes: Array, deltas: Array, image: Sequence[float], inset: int, most: float = math.inf
) -> Array:
    """Boxes moved by (dx, dy, dw, dh), and clipped to an image of (width, height)."""
    extents, logs = _extents(boxes), deltas[..., 2:]
    centres = boxes[..., :2] + extents * (0.5 + deltas[..., :2])
    # Near 0, nnlib takes three terms of the series for exp, and the boxes depend on it.
    growth = np.where(np.abs(logs) < 1, 1 + logs + logs**2 / 2, np.minimum(np.exp(logs), most))
    halves = extents * growth / 2
    corners = np.concatenate([centres - halves, centres + halves - bool(inset)], axis=-1)
    clipped: Array = np.maximum(np.minimum(corners, np.tile(image, 2) - 1), 0)
    return clipped.astype(np.float32)


def _unsuppressed(boxes: Array, threshold: float, most: int) -> list[int]:
    """Greedy non-maximum suppression of boxes that are sorted best first."""
    areas, alive = _extents(boxes).prod(axis=1), np.ones(len(boxes), bool)
    kept: list[int] = []
    while len(kept) < most and alive.any():
        kept.append(best := int(alive.argmax()))
        starts = np.maximum(boxes[:, :2], boxes[best, :2])
        ends = np.minimum(boxes[:, 2:], boxes[best, 2:])
        shared = np.maximum(ends - starts + 1, 0).prod(axis=1)
        alive &= ~(shared / (areas + areas[best] - shared) >= threshold)
        alive[best] = False
    return kept


@_quietly()
def proposals(
    scores: Array,
    deltas: Array,
    image: list[float],
    anchors: Array,
    stride: float,
    counts: tuple[int, int],
    threshold: float,
    min_size: float,
    inset: int,
) -> tuple[Array, Array, float]:
    """`counts` are how many boxes to give, and how many of the best to consider."""
    _, height, width, depth = scores.shape
    each, (wanted, considered) = anchors.shape[2], counts
    require(depth in (each, 2 * each), f"scores has depth {depth}, not {each} or {2 * each}")
    require(deltas.shape[3] == 4 * each, f"deltas has depth {deltas.shape[3]}, not {4 * each}")
    ys, xs = np.indices((height, width)) * stride
    placed = np.stack([xs, ys, xs, ys], axis=-1)[:, :, None] + anchors[0, 0]
    boxes = _moved(placed.reshape(-1, 4), deltas.reshape(-1, 4), image[1::-1], inset)
    large = (_extents(boxes) >= min_size * image[2] / 100).all(axis=1)
    boxes, likelihoods = boxes[large], scores[..., -each:].ravel()[large]
    order = np.argsort(-likelihoods, kind="stable")[:considered]
    kept = order[_unsuppressed(boxes[order], threshold, wanted)]
    rois, best = np.zeros((wanted, 5), np.float32), np.zeros(wanted, np.float32)
    rois[:, 1:] = -1
    rois[: len(kept), 1:], best[: len(kept)] = boxes[kept], likelihoods[kept]
    rois[0, 0] = len(kept) if depth == 2 * each else 0
    return rois[None, None], best[None, None, None], float(len(kept))


@_quietly()
def transformed_boxes(
    rois: Array, deltas: Array, image: list[float], weights: list[float], rescale: int, inset: int
) -> tuple[Array, float]:
    """A region whose second number is -1 is absent, and its boxes are all -1."""
    count, depth = deltas.shape[2:]
    scale = image[2]
    require(scale > 0, f"image_info has scale {scale}, but it must be positive")
    require(depth % 4 == 0, f"deltas has depth {depth}, but must have a multiple of 4")
    require(all(weights), f"weights is {weights}, but none may be 0")
    size = [math.floor(extent / scale + 0.5) for extent in image[1::-1]]
    moves = deltas.reshape(count, -1, 4) / np.array(weights)
    boxes = _moved(rois[0, 0, :, None, -4:] / scale, moves, size, inset, _MOST_GROWTH)
    boxes *= scale if rescale else 1
    absent = rois[0, 0, :, 1] == -1
    boxes[absent] = -1
    return boxes.reshape(deltas.shape), float(count - absent.sum())
