"""A quantised tensor's errors in steps. A step is its scale: the gap between adjacent values."""

from __future__ import annotations

from typing import Any

import numpy as np

from tosa_api._typing import Array
from tosa_api.ir.quantization import Quantization, code_range


def step_sizes(meaning: Quantization, shape: tuple[int, ...]) -> Array:
    """The scale of each element of a tensor of this shape."""
    return np.broadcast_to(meaning._scales(shape).astype(np.float64), shape)


def errors_in_steps(meaning: Quantization, ours: Array, theirs: Array) -> dict[str, Any]:
    """Fields of a Difference, for two arrays of real values."""
    sizes, (low, high) = step_sizes(meaning, ours.shape), code_range(meaning.dtype)
    with np.errstate(all="ignore"):
        wide = theirs.astype(np.float64)
        errors, codes = (ours - wide) / sizes, wide / sizes + meaning.zero_point
        errors = np.where(np.isnan(errors), np.inf, errors)
        return {
            "max_steps": float(np.abs(errors).max()),
            "rms_steps": float(np.sqrt(np.square(errors).mean())),
            "mean_steps": float(errors.mean()),
            "clipped": int(np.count_nonzero((codes < low - 0.5) | (codes > high + 0.5))),
        }
