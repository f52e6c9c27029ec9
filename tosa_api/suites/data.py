"""Fills test tensors with data in named styles, such as "edges" and "ties", that expose bugs."""

from __future__ import annotations

import functools
import math
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BITS, FLOATS, KINDS, PACKED, RANGES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.floats import Format, format_of
from tosa_api.core.arrays import storage_dtype
from tosa_api.ir.block_scales import SCALE

#: The least and the greatest value; each a number, or one for each place on the last axis.
Span = tuple[Any, Any]
#: The least and the greatest element of a SHAPE value. They are small, since a level limits sizes.
SIZES = (0, 24)


class Request(NamedTuple):
    dtype: DType
    shape: tuple[int, ...]
    span: Span | None = None
    #: The share of the elements that stand out, in the styles that have some do so.
    rare: float = 0.25


def largest(dtype: DType) -> float:
    return format_of(dtype).normal_max


def span_of(dtype: DType) -> tuple[int, int]:
    if dtype is DType.SHAPE:
        return SIZES
    least, most = RANGES[dtype][0], RANGES[dtype][-1]
    return (-most if dtype is DType.INT4 else least), most  # the specification excludes -8


def filled(style: str, request: Request, rng: np.random.Generator) -> Array:
    """Data in this style, in the NumPy type that kernels use for the request's type."""
    with np.errstate(all="ignore"):
        if request.dtype in FLOATS:
            values = _floats(style, format_of(request.dtype), request, rng)
            return np.array(values, storage_dtype(request.dtype)).reshape(request.shape)
        return within(_integers(style, request, rng).reshape(request.shape), request, rng)


def within(values: Array, request: Request, rng: np.random.Generator) -> Array:
    """Integers beyond the span become its ends, or other values in it."""
    least, most = request.span or span_of(request.dtype)
    inner = rng.integers(least, most, values.shape, endpoint=True)
    others = np.where(rng.random(values.shape) < 0.2, np.clip(values, least, most), inner)
    kept = np.where((least <= values) & (values <= most), values, others)
    return kept.astype(storage_dtype(request.dtype))


def _integers(style: str, request: Request, rng: np.random.Generator) -> Array:
    span, count = request.span or span_of(request.dtype), math.prod(request.shape)
    least, most = int(np.min(span[0])), int(np.max(span[1]))
    uniform = rng.integers(least, most, count, endpoint=True)
    width = max(-least, most, 1).bit_length()
    match style:
        case "uniform":
            return uniform
        case "scaled":
            return uniform >> rng.integers(0, width, count)
        case "ties":
            return _near_ties(uniform >> rng.integers(0, width, count), min(width, 32), rng)
        case "edges":
            return rng.choice(_integer_edges(least, most), count)
        case "few":
            return rng.choice(uniform[:3], count)
        case "ramp":
            return np.sort(uniform)
        case "peaks" | "dips":
            usual, rare = (least, most) if style == "peaks" else (most, least)
            return np.where(rng.random(count) < request.rare, rare, usual)
    levels = {"low": least, "high": most, "zero": 0, "one": 1}
    # The other styles are for floats, beside which an operator may have integers.
    return np.full(count, levels[style]) if style in levels else uniform


def _near_ties(patterns: Array, width: int, rng: np.random.Generator) -> Array:
    """Bit patterns halfway between two of fewer bits, and their neighbours."""
    dropped = rng.integers(1, width, patterns.size, endpoint=True)
    halfway = (patterns >> dropped << dropped) + (1 << dropped - 1)
    return np.asarray(halfway + rng.choice([-1, 0, 0, 1], patterns.size))


def _integer_edges(least: int, most: int) -> Array:
    powers = [one * 2**n + step for n in (7, 8, 15, 16, 31) for one in (1, -1) for step in (-1, 0)]
    values = {least, least + 1, most - 1, most, most // 2 + 1, *range(-3, 4), 2**24 + 1, *powers}
    return np.array(sorted(one for one in values if least <= one <= most), np.int64)


def _floats(style: str, form: Format, request: Request, rng: np.random.Generator) -> Array:
    count, bits = math.prod(request.shape), f"u{form.dtype.itemsize}"
    moderate = rng.standard_normal(count) * 2.0 ** rng.integers(-3, 4, count)
    moderate = np.clip(moderate, -form.normal_max, form.normal_max)
    is_rare = rng.random(count) < request.rare
    infinity = np.inf if form.has_infinity else form.normal_max
    match style:
        case "uniform":
            return moderate
        case "scaled":
            return (
                rng.integers(0, 1 << 8 * form.dtype.itemsize, count).astype(bits).view(form.dtype)
            )
        case "ties":
            values = (moderate * 2.0 ** rng.integers(-12, 14, count)).astype(form.dtype)
            patterns = _near_ties(values.view(bits).astype(np.int64), form.fraction_bits, rng)
            return patterns.astype(bits).view(form.dtype)
        case "edges":
            return rng.choice(_float_edges(form), count)
        case "few":
            return rng.choice(moderate[:3], count)
        case "ramp":
            return np.sort(moderate)
        case "peaks":
            return np.where(is_rare, np.nan, moderate)
        case "dips":
            return np.where(is_rare, -np.abs(moderate), np.nan)
        case "whole":  # their sums are exact in any order
            return rng.integers(-3, 4, count) * 1.0
        case "nonzero":
            return rng.choice([-3.0, -2.0, -1.0, 1.0, 2.0, 3.0], count)
        case "sparse":
            return rng.permutation(count) % 2 * 1.0
        case "zeros":
            return rng.choice([-0.0, 0.0], count)
        case "subnormal":
            steps = 1 << form.fraction_bits
            return rng.integers(1, steps, count) * form.normal_min / steps
        case "magnifying":  # it lifts a subnormal's product well above the rule's least error
            return rng.integers(1, 3, count) * 128.0
        case "positive":
            return rng.integers(1, 3, count) * 1.0
        case "infinities":
            specials = rng.choice([infinity, infinity, -infinity, -infinity, np.nan], count)
            return np.where(
                is_rare, specials if form.has_infinity else np.nan, rng.integers(0, 2, count)
            )
        case "near_one":  # their products stay in range in any order
            exponents = rng.uniform(-1, 1, count) * math.sqrt(request.rare)
            return np.asarray(rng.choice([-1, 1], count) * 2.0**exponents)
        case "units":
            specials = rng.choice([0.0, -0.0, infinity, -infinity, np.nan], count)
            return np.where(is_rare, specials, rng.choice([-1, 1], count))
    return np.full(count, {"low": -infinity, "high": infinity, "zero": 0.0, "one": 1.0}[style])


@functools.cache
def _float_edges(form: Format) -> Array:
    step = 2.0**-form.fraction_bits
    sizes = [0, form.normal_min * step, form.normal_min * (1 - step), form.normal_min]
    sizes += [step / 2, 0.5, 1 - step / 2, 1, 1 + step, 1.5, 2, 2.5, 3, form.normal_max, np.inf]
    values = np.array([*sizes, *np.negative(sizes), np.nan]).astype(form.dtype)
    bits = values.view(f"u{form.dtype.itemsize}")
    least_nan = bits[len(sizes) - 1 : len(sizes)] + form.has_infinity  # it follows infinity
    patterns: Array = np.unique(np.concatenate([bits, least_nan.astype(bits.dtype)]))
    return patterns.view(form.dtype)


def edges(request: Request) -> Array:
    """The few values of which every combination is worth a test."""
    if request.dtype in FLOATS:
        with np.errstate(all="ignore"):
            return _float_edges(format_of(request.dtype))
    least, most = request.span or span_of(request.dtype)
    if int(np.max(most)) - int(np.min(least)) < 64:
        return np.arange(np.min(least), np.max(most) + 1)
    return _integer_edges(int(np.min(least)), int(np.max(most)))


def every_value(request: Request) -> Array:
    """Every value of a type of up to 16 bits; of integers, only those in the request's span."""
    if request.dtype in FLOATS:
        held = storage_dtype(request.dtype)
        return np.arange(1 << BITS[request.dtype], dtype=f"u{held.itemsize}").view(held)
    least, most = request.span or span_of(request.dtype)
    return np.arange(np.min(least), np.max(most) + 1)


def thresholds(dtype: DType) -> Array:
    """The values of a wide type at which another overflows or underflows, with their neighbours."""
    if dtype not in FLOATS:
        powers = [
            sign * 2**n + step
            for n in range(BITS[dtype] - 1)
            for sign in (1, -1)
            for step in (-1, 0, 1)
        ]
        return np.array([*powers, 65519, 65520, -65520], np.int64)
    form = format_of(dtype)
    sizes = [2.0**n for n in range(-150, 128)] + [n * math.pi / 2 for n in range(1, 65)]
    sizes += [2.0**n + step for n in (7, 8, 15, 16) for step in (-0.5, 0.5)]
    narrower = (
        one for one in FLOATS - PACKED - {SCALE} if one in KINDS and BITS[one] < BITS[dtype]
    )
    for other in map(format_of, narrower):
        step = other.normal_min * 2.0**-other.fraction_bits
        sizes += [other.normal_max + float(other.ulp(np.array(other.normal_max))) / 2, 1.5 * step]
    with np.errstate(all="ignore"):
        bits = np.array(sizes).astype(form.dtype).view(f"u{form.dtype.itemsize}")
        near = np.concatenate([bits - 1, bits, bits + 1]).view(form.dtype)
        return np.concatenate([near, -near])
