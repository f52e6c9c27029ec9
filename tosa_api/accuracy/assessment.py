"""Judges a result against its reference by one accuracy rule, as the specification does."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES, REALS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.criteria import EXACT, Criterion
from tosa_api.accuracy.floats import Format, format_of
from tosa_api.core.packed import BLOCK_SIZE, BlockScaled
from tosa_api.ir.block_scales import SCALE

#: The values of `Reference.demands`, for each element. ORDINARY: the rule alone applies. SIGNED:
#: the sign must be the reference's too. PINNED: the value must equal the reference. FREE: an
#: integer result may have any value.
ORDINARY, SIGNED, PINNED, FREE = range(4)
#: The specification's dot-product data sets on which the mean error is limited too.
UNBIASED_SETS = (3, 4, 5)


class Reference(NamedTuple):
    """Precise mode's result and bounds, for one way to treat subnormal operands."""

    values: Array
    bounds: Array | None = None
    demands: Array | None = None
    #: The scales of a block-scaled result, or None. `values` are not yet multiplied by them.
    scales: Array | None = None


@dataclass(frozen=True)
class Finding:
    """Whether a result passed its rule, and its worst element."""

    rule: str
    passed: bool
    #: The error as a share of what is allowed; infinite where none is.
    share: float
    index: tuple[int, ...]
    found: float
    expected: float
    allowed: float
    #: The counts of elements that break the rule, and of those that it leaves without a limit.
    failing: int = 0
    unlimited: int = 0
    #: How many of the `unlimited` differ from their rounded reference, where that is in range.
    unchecked: int = 0

    def explanation(self) -> str:
        element = f"element {list(self.index)} is {self.found!r}, expected {self.expected!r}"
        element += f" within {self.allowed:.3g}" if self.allowed else ""
        if self.rule == "block_scale":
            element = element.replace("element", "the scale of block", 1)
        if self.rule == "dot_product_variance":
            return (
                f"the errors' RMS is {self.share:.3g} times what is allowed; the worst: {element}"
            )
        if self.rule == "dot_product_bias":
            return f"the mean error is {self.share:.3g} times what is allowed; the worst: {element}"
        return element + (f"; {self.failing:,} elements are wrong" if self.failing > 1 else "")


def assess(
    criterion: Criterion, dtype: DType, references: Iterable[Reference], found: Any
) -> Finding:
    """Judge `found` by the first reference that it passes, or else by the one it misses least.

    There is one reference for each way to flush subnormal operands, and all elements must pass
    against the same one. `found` is a BlockScaled of float64 if the references have scales. mxint8
    is given as real numbers, not as codes.
    """
    findings = []
    with np.errstate(all="ignore"):
        for reference in references:
            judge = _floats if dtype in REALS else _integers
            judge = judge if reference.scales is None else _blocks
            findings.append(judge(criterion, dtype, reference, found))
            if findings[-1].passed:
                return findings[-1]
    return min(findings, key=lambda one: (one.failing, one.share))


def _integers(criterion: Criterion, _: DType, reference: Reference, found: Array) -> Finding:
    low = high = reference.values.astype(np.int64)
    if criterion.rule == "rescale_inexact":
        assert reference.bounds is not None
        limits = low, reference.bounds.astype(np.int64)
        low, high = np.minimum(*limits), np.maximum(*limits)
    given = found.astype(object if found.dtype == np.uint64 else np.int64)
    wrong = np.asarray((given < low) | (given > high), bool)
    if reference.demands is not None:
        wrong = wrong & (reference.demands != FREE)
    if not wrong.any():
        return Finding(criterion.rule, True, 0.0, (), 0, 0, 0)
    nearest = np.where(given > high, high, low)
    errors = np.abs(given.astype(np.float64) - nearest)
    index = _position(np.where(wrong, errors + 1, 0))
    values = int(given[index]), int(nearest[index])
    return Finding(criterion.rule, False, math.inf, index, *values, 0, int(wrong.sum()))


def _position(scores: Array) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(np.argmax(scores), np.shape(scores))))


def _blocks(criterion: Criterion, dtype: DType, reference: Reference, found: Any) -> Finding:
    """The specification's tosa_reference_check_scale, or equal values and equal scales."""
    assert isinstance(found, BlockScaled) and reference.scales is not None
    dtype = BLOCK_VALUES.get(dtype, dtype)
    finding = _floats(criterion, SCALE, Reference(reference.scales), found.scales)
    if not finding.passed:
        return replace(finding, rule="block_scale")
    if criterion.rule in EXACT:
        return _floats(criterion, dtype, Reference(reference.values), found.values)
    form, given = format_of(dtype), found.values
    exact = reference.values * np.repeat(reference.scales / found.scales, BLOCK_SIZE, -1)
    allowed = criterion.numbers["ulp"] * form.ulp(exact)
    right = _within(form, given, exact, allowed, allowed)
    return _worst(criterion.rule, form, right, given, exact, allowed)


def _floats(criterion: Criterion, dtype: DType, reference: Reference, found: Array) -> Finding:
    form, given, exact = format_of(dtype), found.astype(np.float64), reference.values
    if criterion.rule in EXACT and reference.demands is None and np.array_equal(given, exact):
        return Finding(criterion.rule, True, 0.0, (), 0, 0, 0)
    if criterion.rule == "dot_product":
        return _sums(criterion, form, reference, given)
    if criterion.rule == "fp_special":
        return _specials(form, reference, given)
    if criterion.rule == "to_block":
        # A scale may be half or twice the reference. The specification's 1 ulp would allow any
        # smaller scale too.
        right = np.isnan(exact) | ((exact / 2 <= given) & (given <= 2 * exact))
        allowed = np.where(given < exact, exact / 2, exact)
        return _worst("block_scale", form, right, given, exact, allowed)
    above = np.broadcast_to(_allowed(criterion, form, reference), exact.shape)
    lower = criterion.numbers.get("ulp_lower")
    below = lower * form.ulp(exact) if lower else above
    right = _within(form, given, exact, above, below)
    allowed = np.where(np.abs(given) < np.abs(exact), below, above)
    if reference.demands is not None:
        has_sign = (np.signbit(given) == np.signbit(exact)) | np.isnan(given)
        is_same = (given == exact) | (np.isnan(given) & np.isnan(exact))
        pinned, signed = reference.demands == PINNED, reference.demands == SIGNED
        broken = (pinned & ~(is_same & has_sign)) | (signed & right & ~has_sign)
        allowed = np.where(pinned | broken, 0.0, allowed)
        if broken.any() and (right | broken).all():
            return _worst("special_values", form, ~broken, given, exact, allowed)
        right = right & ~broken
    return _worst(criterion.rule, form, right, given, exact, allowed)


def _allowed(criterion: Criterion, form: Format, reference: Reference) -> Array | float:
    numbers, exact = criterion.numbers, reference.values
    bounds = np.zeros(()) if reference.bounds is None else reference.bounds
    match criterion.rule:
        case "ulp":
            return float(numbers["ulp"]) * form.ulp(exact)
        case "from_block":  # the bounds are the elements' scales
            errors = np.maximum(form.ulp(exact / bounds) * bounds, form.normal_min)
            return np.where(np.isfinite(exact) & (exact != 0), errors, 0.0)
        case "precomputed":
            return bounds
        case "abs_error":
            base = np.float64(numbers.get("base_bound", 0))
            is_scaled = numbers.get("bound_as_magnitude")
            magnitude, factor = (bounds, base) if is_scaled else (exact, base + bounds)
            lower, divisor = numbers.get("lower_bound", 0), numbers.get("normal_divisor", 1)
            error = _abs_error_bound(form, magnitude, factor, lower, divisor)
            return np.asarray(np.maximum(error, numbers.get("max_compare", 0)))
        case "product":
            growth = np.expm1(numbers["n"] * math.log1p(2.0 ** (-form.fraction_bits - 1)))
            return np.asarray(np.maximum(np.abs(exact), form.normal_min) * growth)
        case "max_relative":
            largest = float(numbers["max"])
            in_ulps = _abs_error_bound(
                form, np.array(largest), np.array(numbers["ulp_bound"]), 0, 1
            )
            return max(float(in_ulps), largest * float(numbers["scale"]))
    return 0.0


def _abs_error_bound(
    form: Format, magnitude: Array, factor: Array | np.float64, lower: float, divisor: float
) -> Array:
    """The specification's calcAbsErrorBound."""
    scaled = np.maximum(np.maximum(np.abs(magnitude), form.normal_min) * factor, lower)
    error = 2.0 ** (-form.fraction_bits / divisor) * scaled
    return np.where(np.isfinite(factor) | (magnitude != 0), error, 0.0)


def _within(form: Format, given: Array, exact: Array, above: Array, below: Array) -> Array:
    """The specification's tosa_reference_check_fp_bnd."""
    if not form.has_nan:
        low = np.clip(exact - below, form.lowest, form.normal_max)
        high = np.clip(exact + above, form.lowest, form.normal_max)
        return np.asarray(((low <= given) & (given <= high)) | np.isnan(exact))
    size, outward = np.abs(exact), np.where(exact < 0, -given, given)
    high, low = size + above, size - below
    high = np.where(high > form.normal_max, np.inf, high)
    low = np.where(np.abs(low) > form.normal_max, np.copysign(np.inf, low), low)
    right = ((low <= outward) & (outward <= high)) | ~np.isfinite(above)
    if form.may_flush:
        right = right | ((given == 0) & (low < form.normal_min))
    if not form.has_infinity:
        right = right | (np.isnan(given) & (high == np.inf))
    return np.where(np.isnan(exact), np.isnan(given), right)


def _worst(
    rule: str, form: Format, right: Array, given: Array, exact: Array, allowed: Array
) -> Finding:
    errors = np.abs(given - exact)
    shares = errors / allowed
    failing = int(np.size(right) - np.count_nonzero(right))
    if failing:
        shares = np.where(shares > 1, shares, np.inf)  # a NaN, a sign or an overflow is wrong too
        ranks = np.where(np.isinf(shares), np.nan_to_num(errors, nan=np.inf), -1 / shares)
        index = _position(np.where(right, -np.inf, ranks))
    else:
        shares = np.where(shares <= 1, shares, 0.0)  # a flush or an overflow that the rule allows
        index = _position(shares)
    is_unlimited = ~np.isfinite(allowed) & ~np.isnan(exact)
    unlimited = int(np.count_nonzero(is_unlimited))
    unchecked = 0
    if unlimited:  # the nearest value is right by any limit
        is_open = (np.abs(exact) <= form.normal_max) & (given != form.rounded(exact))
        unchecked = int(np.count_nonzero(is_unlimited & is_open))
    limit = float(np.nan_to_num(allowed[index], posinf=np.inf))
    element = index, float(given[index]), float(exact[index]), limit
    return Finding(rule, not failing, float(shares[index]), *element, failing, unlimited, unchecked)


def _sums(criterion: Criterion, form: Format, reference: Reference, given: Array) -> Finding:
    """The specification's tosa_reference_check_dotproduct."""
    numbers, exact, bounds = criterion.numbers, reference.values, reference.bounds
    assert bounds is not None
    most = numbers.get("abs_bound", 2 * numbers["ksb"])
    variance = numbers.get("variance_error_bound", 1.6 * numbers["ksb"])
    half_ulp = 2.0 ** (-1 - form.fraction_bits)
    units = np.maximum(bounds * half_ulp, form.normal_min)
    reach = bounds * (1 + most * half_ulp)
    is_free = np.zeros(np.shape(reach), bool)
    if not np.all(reach <= form.normal_max):  # a sum that may overflow has no limit
        is_free = ~np.isfinite(form.rounded(reach))
    errors = np.where(is_free | np.isnan(exact), 0.0, (given - exact) / units)
    allowed = np.where(is_free, np.inf, np.where(bounds == 0, 0.0, most * units))
    right = np.where(bounds == 0, given == 0, np.abs(errors) <= most)
    right = np.where(np.isnan(exact), np.isnan(given), right)
    finding = _worst("dot_product", form, right, given, exact, allowed)
    if not finding.passed:
        return finding
    spread = math.sqrt(float(np.square(errors).mean()) / variance)
    if spread > 1:
        return replace(finding, rule="dot_product_variance", passed=False, share=spread)
    lean = abs(float(errors.sum())) / math.sqrt(10 * variance * errors.size)
    if numbers["s"] in UNBIASED_SETS and lean > 1:
        return replace(finding, rule="dot_product_bias", passed=False, share=lean)
    return replace(finding, share=max(finding.share, spread))


def _specials(form: Format, reference: Reference, given: Array) -> Finding:
    """What Arm's suite asks of sums of special values: the right kind of number, with its sign."""
    exact, bounds = reference.values, reference.bounds
    assert bounds is not None
    is_alike = (np.isinf(given) == np.isinf(exact)) & (np.signbit(given) == np.signbit(exact))
    right = (is_alike & ~np.isnan(given)) | ((given == 0) & (exact == 0)) | np.isnan(bounds)
    right = np.where(np.isnan(exact), np.isnan(given), right)
    return _worst("fp_special", form, right, given, exact, np.zeros(exact.shape))
