"""Test data for block-scaled operands, whole or as values with their scales after them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, PACKED
from tosa_api._generated.enums import DType
from tosa_api._generated.ops import cast
from tosa_api._typing import Array
from tosa_api.accuracy.floats import format_of
from tosa_api.accuracy.holding import in_own_type
from tosa_api.core.arrays import Value, value_of
from tosa_api.core.packed import BLOCK_SIZE, SCALE_TYPE, BlockScaled
from tosa_api.ir.block_scales import BLOCK_TYPES, SCALE

#: The types that exist only for block scaling.
SCALED_TYPES = PACKED | {DType.MXINT8, SCALE}


def block_type(inputs: Sequence[Value], position: int) -> DType | None:
    """The block-scaled type of this input, or None. It may be whole, or values before scales."""
    code = DType(inputs[position].code)
    if code in BLOCK_VALUES:
        return code
    has_scales = [one.code for one in inputs[position + 1 : position + 2]] == [SCALE]
    return BLOCK_TYPES.get(code) if has_scales else None


def quantized(inputs: Sequence[Value], arrays: Mapping[int, Array]) -> dict[int, Value]:
    """The Values, by position, for those of `arrays` that belong to block-scaled inputs.

    An fp32 array is cast, and a BlockScaled is taken as it is. Separate scales go in the position
    after their values.
    """
    found = {}
    for position, array in arrays.items():
        code = DType(inputs[position].code)
        if dtype := block_type(inputs, position):
            whole = array if isinstance(array, BlockScaled) else cast(array, dtype)
            if code is dtype:
                found[position] = value_of(whole)
            else:
                found[position], found[position + 1] = (value_of(one, code) for one in whole)
        elif code in SCALED_TYPES and position not in found:  # only its shape is read
            found[position] = value_of(any_codes(code, array.shape, np.random.default_rng(0)), code)
    return found


def any_codes(dtype: DType, shape: tuple[int, ...], rng: np.random.Generator) -> Any:
    """Random bits. Of a block-scaled type, `shape` counts blocks."""
    if dtype in BLOCK_VALUES:
        *outer, count = shape or (1,)
        values = any_codes(BLOCK_VALUES[dtype], (*outer, count * BLOCK_SIZE), rng)
        return BlockScaled(values, any_codes(SCALE, (*outer, count), rng))
    return np.array(rng.integers(0, 1 << BITS[dtype], shape), np.uint8).view(format_of(dtype).dtype)


def every_product(dtype: DType) -> BlockScaled:
    """A vector that holds every code of the type's values with every one of the 256 scales."""
    every, count = np.arange(256, dtype=np.uint8), 1 << BITS[dtype]
    values = np.resize(every[:count], max(count, BLOCK_SIZE)).view(
        format_of(BLOCK_VALUES[dtype]).dtype
    )
    scales = np.repeat(every, len(values) // BLOCK_SIZE).view(SCALE_TYPE)
    return BlockScaled(np.tile(values, 256), scales)


def to_cast(source: DType, values: DType, rng: np.random.Generator) -> Iterator[tuple[str, Array]]:
    """Vectors of floats whose blocks test the choice of a scale, and the rounding of values."""
    form, target = format_of(source), format_of(values)
    least, most = (int(np.log2(one)) for one in (form.normal_min, form.normal_max))
    powers = 2.0 ** np.arange(least - form.fraction_bits, most + 1)[:, None]
    shape = (len(powers), BLOCK_SIZE)
    inner = rng.uniform(-1, 1, shape) * 2.0 ** rng.integers(-6, 1, shape)
    # The largest value of each block is near one at which the scale must double.
    limit = target.normal_max + float(target.ulp(np.array(target.normal_max))) / 2
    peaks = limit / 2.0 ** np.floor(np.log2(limit)) * rng.choice([-1, 1], len(powers))
    near = inner.copy()
    near[np.arange(len(powers)), rng.integers(0, BLOCK_SIZE, len(powers))] = peaks + rng.choice(
        [-1, 0, 1], len(powers)
    ) * 2.0 ** (-form.fraction_bits)
    special = np.where(np.arange(BLOCK_SIZE) == 5, [[np.nan], [np.inf], [-np.inf]], inner[0])
    special = np.concatenate([special, inner[:1], np.zeros((1, BLOCK_SIZE))])
    for label, blocks in (
        ("scales", inner * powers),
        ("limits", near * powers),
        ("special", special),
    ):
        blocks = np.where(np.isfinite(blocks), blocks.clip(form.lowest, form.normal_max), blocks)
        yield label, in_own_type(blocks.ravel(), source)
