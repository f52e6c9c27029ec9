"""Arrays of the types whose elements share bytes: block-scaled ones, and floats of under a byte."""

import ml_dtypes
import numpy as np

from libc.stdint cimport int64_t, uint8_t

from tosa_api.core.blocks cimport BLOCK, read_code, write_code

from tosa_api.errors import ValidationError

BLOCK_SIZE = <int>BLOCK
SCALE_TYPE = np.dtype(ml_dtypes.float8_e8m0fnu)


class BlockScaled:
    """A block-scaled (MX) tensor: each 32 `values` along the last axis share one of the `scales`.

    The values are fp4, fp6 or fp8 of `ml_dtypes`, or int8 in units of 1/64, and the scales are
    `ml_dtypes.float8_e8m0fnu`. Precise mode gives both as float64.
    """

    __module__ = "tosa_api"

    def __init__(self, values, scales):
        from tosa_api.core.arrays import checked_parts  # it imports this module

        self.values, self.scales = checked_parts(values, scales)

    @property
    def shape(self):
        return self.values.shape

    @property
    def ndim(self):
        return self.values.ndim

    @property
    def size(self):
        return self.values.size

    @property
    def dtype(self):
        """That of the values."""
        return self.values.dtype

    @property
    def nbytes(self):
        return self.values.nbytes + self.scales.nbytes

    def copy(self):
        return BlockScaled(self.values.copy(), self.scales.copy())

    def dequantize(self):
        """Each value times its scale, exactly, as float64."""
        values = self.values.astype(np.float64) / (64 if self.dtype == np.int8 else 1)
        with np.errstate(invalid="ignore"):
            return values * np.repeat(self.scales.astype(np.float64), BLOCK_SIZE, -1)

    def __iter__(self):
        return iter((self.values, self.scales))

    def __array__(self, dtype=None, copy=None):
        raise ValidationError(
            "a BlockScaled is two arrays; use .values and .scales, or .dequantize()"
        )

    def __repr__(self):
        return f"BlockScaled(values={self.values!r}, scales={self.scales!r})"


def pack_codes(codes, int bits):
    """The low bits of each byte, one after another from the lowest bit, as a vector of bytes."""
    cdef const uint8_t[::1] source = np.ascontiguousarray(codes).reshape(-1).view(np.uint8)
    if bits == 8:
        return np.asarray(source)
    packed = np.zeros((source.shape[0] * bits + 7) // 8, np.uint8)
    cdef uint8_t[::1] target = packed
    cdef int64_t i
    for i in range(source.shape[0]):
        write_code(&target[0], bits, i, source[i] & ((1 << bits) - 1))
    return packed


def unpack_codes(packed, int bits, int64_t count):
    """A new vector, with a byte for each code."""
    cdef const uint8_t[::1] source = np.ascontiguousarray(packed).reshape(-1)
    if source.shape[0] * 8 < count * bits:
        raise ValueError(f"{source.shape[0]} bytes do not hold {count} codes of {bits} bits")
    if bits == 8:
        return np.array(source[:count])
    codes = np.empty(count, np.uint8)
    cdef uint8_t[::1] target = codes
    cdef int64_t i
    for i in range(count):
        target[i] = read_code(&source[0], bits, i)
    return codes


def join_blocks(values, scales):
    """Blocks, from packed codes and the scales' bytes; or from float64 values and scales."""
    scales = scales.reshape(-1, 1)
    return np.concatenate([values.reshape(len(scales), -1), scales], axis=1).reshape(-1)


def split_blocks(blocks, int64_t count):
    """Undo join_blocks for `count` values: views of the values and the scales, by block."""
    rows = blocks.reshape(count // BLOCK, -1)
    return rows[:, :rows.shape[1] - 1], rows[:, rows.shape[1] - 1]
