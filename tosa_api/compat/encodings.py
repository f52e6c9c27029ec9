"""Arrays as Arm's reference model takes and gives them."""

from __future__ import annotations

import math

import numpy as np

from tosa_api import _npy_blocks, npy
from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.runtime import ordinary_floats
from tosa_api.ir.records import Tensor


def decode(array: Array, tensor: Tensor) -> Array:
    """Convert an input from the forms that Arm's model accepts to the tensor's type and shape.

    Only the number of elements must match, unsigned arrays are bit patterns, and narrow types may
    come in 32 bits. Anything else is left for the session to refuse.
    """
    array = npy.as_input(array.astype(array.dtype.newbyteorder("="), copy=False), tensor)
    found, wanted = array.dtype, tensor.dtype
    if found != wanted and KINDS.get(tensor.tosa_dtype) == "int":
        if found.kind in "iu" and found.itemsize == wanted.itemsize:
            array = array.view(wanted)
        elif found == np.int32:
            signed = tensor._replace(unsigned=False)
            array = npy.exactly(array, signed if array.size and array.min() < 0 else tensor)
    elif found == np.float32 and tensor.tosa_dtype is DType.BF16:  # before 1.0
        with ordinary_floats():  # or a subnormal that bf16 lacks would pass for 0
            array = npy.exactly(array, tensor)
    sizes = [size for size in tensor.shape or () if size is not None]
    if (
        tensor.shape is not None
        and len(sizes) == len(tensor.shape)
        and array.size == math.prod(sizes)
    ):
        return array.reshape(sizes)
    return array


def encode(array: Array, dtype: DType) -> Array:
    return _npy_blocks.encoded(signed(array), dtype)


def signed(array: Array) -> Array:
    return array.view(f"i{array.itemsize}") if array.dtype.kind == "u" else array
