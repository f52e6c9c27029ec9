"""Fills a test's inputs with data, and changes that data until it breaks no REQUIRE."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from tosa_api._generated.dtypes import BITS, FLOATS
from tosa_api._generated.enums import DType
from tosa_api._generated.formulas import FORMULAS
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy.expectation import flushings
from tosa_api.accuracy.floats import format_of
from tosa_api.core.arrays import Value
from tosa_api.errors import UnpredictableError
from tosa_api.ir.block_scales import SCALE
from tosa_api.suites import blocks, data, dot_products
from tosa_api.suites.calls import Use
from tosa_api.suites.target import Target

#: Up to this many elements are tried one by one, to find those that break a REQUIRE.
MOST_SIFTED = 5000


def request(use: Use, position: int, rare: float = 0.25) -> data.Request:
    value = use.inputs[position]
    is_cast = value.code in blocks.SCALED_TYPES or blocks.block_type(use.inputs, position)
    dtype = DType.FP32 if is_cast else DType(value.code)
    return data.Request(dtype, value.shape, use.spans.get(position), rare)


def with_arrays(use: Use, arrays: Mapping[int, Array]) -> Use:
    """The use with these arrays, by position, as its inputs. Each has the type of its `request`."""
    scaled = blocks.quantized(use.inputs, arrays)
    values = {
        position: Value(use.inputs[position].code, array.shape, np.array(array, order="C"))
        for position, array in arrays.items()
        if position not in scaled
    }
    return use.with_inputs(values | scaled)


def styled(
    use: Use, styles: Sequence[str], depth: int, rng: np.random.Generator
) -> dict[int, Array]:
    """Data for each input that has none. The last style serves for all the rest."""
    rare = min(0.7 / depth, 0.25)
    return {
        position: data.filled(
            styles[min(index, len(styles) - 1)], request(use, position, rare), rng
        )
        for index, position in enumerate(_free(use))
    }


def _free(use: Use) -> list[int]:
    """The inputs that need data. Scales follow from their values."""
    return [i for i in use.unfilled if not i or use.inputs[i].code != SCALE]


def data_set(use: Use, s: int, version: str) -> dict[int, Array]:
    rule, call = use.rule(version), use.call
    assert rule is not None
    names = {position: use.operand(position).name for position in _free(use)}
    bias = rule.parameters["bias"](call).name if "bias" in rule.parameters else None
    factors = [request(use, i).dtype for i, name in names.items() if name != bias]
    b = dot_products.bound(factors, DType(use.outputs[0].code))
    found, start = {}, 0
    for index, (position, name) in enumerate(names.items()):
        window = rule.window[name](call) if name in rule.window else []
        k = dot_products.kernel_indices(use.inputs[position].shape, window)
        p = dot_products.BIAS if name == bias else min(index, 1) * SCHEMAS[use.op].product
        values = dot_products.data_set(s, use.depth(version), p, k, start, b)
        start += 0 if SCHEMAS[use.op].product else k.size  # a complex input is one sequence
        form = format_of(request(use, position).dtype)
        found[position] = form.rounded(np.clip(values, -form.normal_max, form.normal_max)).astype(
            form.dtype
        )
    return found


def predictable(use: Use, arrays: Mapping[int, Array], target: Target) -> Use | None:
    """The use with this data, or with data as near to it as the operator's REQUIREs allow."""
    rule = use.rule(target.version)
    if (
        rule
        and "nan_unpredictable" in rule.parameters
        and rule.parameters["nan_unpredictable"](use.call)
    ):
        with np.errstate(invalid="ignore"):
            arrays = {i: np.where(one != one, np.zeros_like(one), one) for i, one in arrays.items()}
    if not SCHEMAS[use.op].can_fail:
        return with_arrays(use, arrays)
    attempts = itertools.chain([arrays], _sifted(use, arrays, target), _tamed(use, arrays))
    return next(
        (one for one in (with_arrays(use, a) for a in attempts) if _runs(one, target)), None
    )


def _runs(use: Use, target: Target) -> bool:
    try:
        with np.errstate(invalid="ignore"):
            for inputs in flushings(use.inputs):
                use._replace(inputs=inputs).computed(target)
    except UnpredictableError:
        return False
    return True


def _sifted(use: Use, arrays: Mapping[int, Array], target: Target) -> Iterator[dict[int, Array]]:
    """An elementwise operator's data, with elements that break a REQUIRE replaced by others."""
    shapes = {array.shape for array in arrays.values()}
    if len(arrays) != FORMULAS[use.op].streams or len(shapes) != 1 or use.results > MOST_SIFTED:
        return
    flat = {position: array.ravel() for position, array in arrays.items()}
    is_good = [
        _runs(with_arrays(use, {i: one[index : index + 1] for i, one in flat.items()}), target)
        for index in range(use.results)
    ]
    if any(is_good):
        sources = np.where(
            is_good, np.arange(use.results), np.resize(np.flatnonzero(is_good), use.results)
        )
        yield {i: one[sources].reshape(arrays[i].shape) for i, one in flat.items()}


def _tamed(use: Use, arrays: Mapping[int, Array]) -> Iterator[dict[int, Array]]:
    """Versions of the data with ever smaller values, to be tried in turn.

    At each size, only the last operand is shrunk, and then all are; then the same with the values
    made positive.
    """
    last = max(arrays, default=0)
    for bits in (0, 1, 2, 4, 8, 12, 16, 20, 24, 28, 40, 56, 63):
        for is_positive, is_all in itertools.product((False, True), repeat=2):
            yield {
                position: _shrunk(one, request(use, position).dtype, bits, is_positive)
                if is_all or position == last
                else one
                for position, one in arrays.items()
            }


def _shrunk(array: Array, dtype: DType, bits: int, is_positive: bool) -> Array:
    if dtype in FLOATS:
        with np.errstate(all="ignore"):
            wide = np.nan_to_num(array.astype(np.float64), nan=1, posinf=2, neginf=-2)
        wide = np.clip(wide, -(2.0 ** (8 - bits // 8)), 2.0 ** (8 - bits // 8)) if bits else wide
        return np.asarray(
            np.where(np.abs(wide) < format_of(dtype).normal_min, 1, np.abs(wide))
            if is_positive
            else wide
        ).astype(array.dtype)
    smaller = array.astype(np.int64) >> min(bits, BITS[dtype] - 1)
    if is_positive:
        smaller = np.maximum(np.where(smaller < 0, ~smaller, smaller), 1)
    return np.asarray(smaller).astype(array.dtype)
