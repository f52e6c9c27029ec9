"""Normalisation by a tensor's own statistics."""

from __future__ import annotations

import math

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._typing import Array
from tosa_api.hta import _ranged as ranges
from tosa_api.hta._ranged import Ranged
from tosa_api.hta._tensors import require


def lrn(x: Array, window: Array, bias: float, alpha: float, beta: float) -> Array:
    """Local response normalisation. `window`'s first value divides alpha.

    Its height, width and depth are those of the neighbourhood, each reduced by 1 if it is even.
    """
    divisor = float(window.flat[0])
    require(divisor >= 1, f"window starts with {divisor}, but alpha's divisor must be at least 1")
    require(bias or alpha, "bias and alpha are both 0")
    sizes = [size - 1 + size % 2 for size in window.shape[1:]]
    return layers.lrn(x, sizes, axis=(1, 2, 3), alpha=alpha / divisor, beta=beta, bias=bias)


def lrn_codes(x: Ranged, window: Array, bias: float, alpha: float, beta: float) -> Ranged:
    # A tuned POW differs in its last bit, which would give another output range than the operator's
    # `_ref` variant, which runs on the plain kernels.
    with tosa.kernels("reference"):
        reals = tosa.add(layers.dequantize(x.anchored), x.range.skew)
        values = lrn(reals, np.trunc(window), bias, alpha, beta)
    return ranges.stretched(*ranges.extremes(values)).holding(values)


def instances(
    x: Ranged, epsilon: float = 0.0, gamma: Ranged | None = None, beta: Ranged | None = None
) -> Ranged:
    """Instance normalisation, in integers so that the range does not depend on a sum's order."""
    gain, offset = (one.tensor if one else None for one in (gamma, beta))
    largest = math.sqrt(x.shape[1] * x.shape[2]) * (gamma.high - gamma.low if gamma else 1)
    largest += beta.high - beta.low if beta else 0
    fine = layers.Quantization(largest / 2**28, dtype=np.int32)
    return ranges.narrowed(
        layers.instance_norm(x.anchored, gain, offset, epsilon=epsilon, output=fine)
    )
