"""Turns a document's tensors and shapes into Tensors, and their data into arrays.

A document is a file's tables as nested dicts, and `stored` is one of them. A dialect is one TOSA
version's numbering.
"""

import math

import numpy as np

cimport numpy as cnp

from tosa_api.serial.unpacking cimport Encoding, encoding_of, is_view

from tosa_api import limits
from tosa_api._generated.dtypes import CODES, PACKED
from tosa_api._generated.enums import DType
from tosa_api.core.arrays import Value
from tosa_api.errors import FormatError
from tosa_api.ir.block_scales import joined
from tosa_api.ir.records import BlockScale, Tensor
from tosa_api.serial.packing import packed_size, stored_bits
from tosa_api.serial.tables import unreadable

cnp.import_array()

cdef object BOOL = DType.BOOL, SHAPE = DType.SHAPE
cdef object new_record = tuple.__new__  # a NamedTuple's own constructor runs Python code


cdef class TensorReader:
    """`data` is the whole file, and `ignore` is told of what is declared but has no effect."""

    def __init__(self, dialect, data, Budget budget not None, ignore):
        self.dialect, self.data, self.budget, self.ignore = dialect, data, budget, ignore
        self.version, self.dtypes = dialect.version, dialect.dtypes

    cdef tensor(self, dict stored):
        cdef str name = stored.get("name", "")
        cdef tuple shape = stored.get("shape", ())
        check_limits(name, len(shape))
        if stored.get("is_unranked"):
            if shape:
                self.ignore(f"the tensor {name[:100]!r} is unranked, but has shape {list(shape)}")
            shape = None
        elif -1 in shape:
            shape = tuple([None if size == -1 else size for size in shape])
        if stored.get("variable_name") and not stored.get("variable"):
            self.ignore(f"the tensor {name[:100]!r} has a variable_name, but is no variable")
        scale = None
        if (
            stored.get("scale_type") or stored.get("block_shape") or stored.get("scale_data")
            or stored.get("scale_size")
        ):
            scale = self.scale(name, stored)
        dtype = self.dtype(name, stored.get("type", 0))
        if scale is not None and scale.data is None:  # with scale data, `constant` joins them later
            return joined(Tensor(name, shape, dtype, scale), None)[0]
        return new_record(Tensor, (name, shape, dtype, scale, False, None))

    cdef shape(self, dict stored):
        cdef str name = stored.get("name", "")
        check_limits(name, 1)
        return new_record(Tensor, (name, (stored.get("rank", 0),), SHAPE, None, False, None))

    cdef dtype(self, str name, code):
        found = self.dtypes.get(code)
        if found is None:
            raise unreadable(f"says version {self.version}, which has no type {code} (of {name!r})")
        return found

    cdef scale(self, str name, dict stored):
        if not stored.get("scale_type"):
            raise FormatError(f"the tensor {name!r} declares block scaling, but no scale_type")
        dtype, block = self.dtype(name, stored["scale_type"]), stored.get("block_shape", 0)
        data = self.bytes_in(stored, "scale_data", "scale_offset", "scale_size")
        if data is None:
            return BlockScale(dtype, block, None)
        count = len(data) * 8 // stored_bits(dtype, self.version)
        return BlockScale(dtype, block, self.array(Tensor(name, (count,), dtype), data))

    cpdef stored_bytes(self, dict stored):
        return self.bytes_in(stored, "data", "offset", "size")

    cdef bytes_in(self, dict stored, str data, str offset, str size):
        inside, start = stored.get(data) or None, stored.get(offset, 0)
        if start <= 1:
            return inside
        end = start + stored.get(size, 0)
        if end > len(self.data):
            raise FormatError(
                f"the file is truncated or damaged: the data of {stored.get('name')!r} ends at "
                f"byte {end:,} of {len(self.data):,}"
            )
        if inside is not None:
            self.ignore(f"the tensor {stored.get('name', '')[:100]!r} has both {data} and {offset}")
        return self.data[start:end]

    cdef tuple constant(self, tensor, data):
        """The tensor and its `values`. Packed ones stay so, as a view of the file."""
        dtype, shape = tensor.tosa_dtype, tensor.shape
        if dtype not in PACKED:
            return joined(tensor, self.array(tensor, data))
        if dtype not in CODES[self.version] or not is_stated(shape):
            raise FormatError(f"the constant {tensor.name!r} has data, but no scales or no shape")
        size = packed_size(dtype, math.prod(shape), self.version)
        if len(data) < size:
            self.array(tensor, data)  # raises the error for data that is too short
        codes = self.array(Tensor(tensor.name, (size,), DType.INT8), data).view(np.uint8)
        return joined(tensor, Value(dtype, shape, codes))

    cpdef array(self, tensor, data):
        name, shape, dtype = tensor.name, tensor.shape, tensor.tosa_dtype
        if not is_stated(shape):
            raise FormatError(f"the constant {name!r} has data, but shape {shape}")
        version = self.version
        if dtype is SHAPE and version == "0.90" and len(data) < 8 * max(shape, default=1):
            version = "0.80"  # early drafts kept the six-byte encoding
        cdef Encoding encoding = encoding_of(dtype, version)
        cdef cnp.ndarray array
        try:
            array = encoding.unpack(data, shape)
        except FormatError as error:
            raise FormatError(f"the constant {name!r} is damaged: {error}") from None
        if dtype is BOOL or dtype is SHAPE or not is_view(array):
            self.budget.spend(cnp.PyArray_NBYTES(array))
        if encoding.has_surplus(data, cnp.PyArray_SIZE(array)):
            self.ignore(
                f"the {len(data):,} bytes of {name[:100]!r} hold more than the values of {dtype} "
                f"of shape {list(shape)}"
            )
        return array


cdef int check_limits(str name, Py_ssize_t rank) except -1:
    if len(name) > limits.NAME_LENGTH or rank > limits.RANK:
        limits.NAME_LENGTH.check(len(name), f"the name {name[:40]!r}...")
        limits.RANK.check(rank, f"the tensor {name!r}")
    return 0


cdef bint is_stated(tuple shape) except -1:
    if shape is None:
        return False
    for size in shape:
        if size is None or size <= 0:
            return False
    return True
