"""Makes arrays of the bytes that packing.py describes."""

import numpy as np

cimport numpy as cnp
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF
from libc.string cimport memcmp

from tosa_api.core.types cimport MAX_RANK

from tosa_api.core.packed import unpack_codes
from tosa_api.errors import FormatError
from tosa_api.serial.packing import numpy_type, stored_bits

cnp.import_array()

cdef extern from "numpy/arrayobject.h":
    PyObject PyArray_Type
    cnp.ndarray new_array "PyArray_NewFromDescr" (
        void *kind, cnp.dtype stolen, int rank, cnp.npy_intp *sizes, cnp.npy_intp *strides,
        void *data, int flags, void *parent,
    )

cdef enum:
    PADDING = 8  # Arm's writers add zeros up to a multiple of this

cdef dict ENCODINGS = {}


def unpack(data, dtype, shape, version):
    """A read-only array, which is a view of `data` where it can be. Padding may follow."""
    return encoding_of(dtype, version).unpack(memoryview(data), tuple(shape))


cdef Encoding encoding_of(dtype, str version):
    cdef Encoding found = ENCODINGS.get((dtype, version))
    if found is None:
        found = Encoding.__new__(Encoding)
        found.dtype, found.held, found.bits = dtype, numpy_type(dtype), stored_bits(dtype, version)
        found.is_direct = found.bits == 8 * found.held.itemsize and found.held != np.bool_
        ENCODINGS[dtype, version] = found
    return found


cdef Py_buffer *buffer_of(data) except NULL:
    if type(data) is not memoryview or not data.c_contiguous:
        raise TypeError("a contiguous memoryview is needed")
    return PyMemoryView_GET_BUFFER(data)


cdef class Encoding:
    """How one version stores one type."""

    cdef cnp.ndarray unpack(self, data, tuple shape):
        cdef Py_buffer *buffer = buffer_of(data)
        cdef cnp.npy_intp sizes[MAX_RANK]
        cdef cnp.ndarray array
        cdef object count = 1  # the sizes are anything that a file declares
        cdef Py_ssize_t axis
        for length in shape:
            count *= length
        size = (count * self.bits + 7) // 8
        if buffer.len < size:
            raise FormatError(
                f"{self.dtype} of shape {list(shape)} takes {size} bytes, not {buffer.len}"
            )
        if self.is_direct and count > 0 and len(shape) <= MAX_RANK:
            for axis in range(len(shape)):
                sizes[axis] = shape[axis]
            Py_INCREF(self.held)
            array = new_array(
                &PyArray_Type, self.held, len(shape), sizes, NULL, buffer.buf, 0, NULL
            )
            cnp.set_array_base(array, data)
            if cnp.PyArray_ISALIGNED(array):
                return array
            array = array.copy()
        elif self.is_direct:
            array = np.frombuffer(data, self.held, count).copy()
        else:
            array = widened(np.frombuffer(data, np.uint8, size), self.held, self.bits, count)
        cnp.PyArray_CLEARFLAGS(array, cnp.NPY_ARRAY_WRITEABLE)
        return array.reshape(shape)

    cdef bint has_surplus(self, data, Py_ssize_t count) except -1:
        """Whether anything but padding follows this many values.

        ExecuTorch repeats a single zero point for each channel, which says nothing more.
        """
        cdef Py_buffer *buffer = buffer_of(data)
        cdef Py_ssize_t size = (count * <Py_ssize_t>self.bits + 7) // 8, index
        cdef const char *stored = <const char *>buffer.buf
        cdef Py_ssize_t width = size
        if count == 1 and self.is_direct:
            while size + width <= buffer.len and memcmp(stored, stored + size, width) == 0:
                size += width
        if buffer.len > max(1, (size + PADDING - 1) // PADDING) * PADDING:
            return True
        for index in range(size, buffer.len):
            if stored[index]:
                return True
        return False


cdef object widened(raw, held, bits, count):
    if bits < 8:
        return unpack_codes(raw, bits, count).view(held)
    if held.kind == "b":
        return raw.view(held) if raw.max(initial=0) < 2 else raw.astype(held)
    if held.kind != "i":  # old files hold bf16 as float32
        with np.errstate(invalid="ignore"):
            return raw.view(np.float32).astype(held)
    wide = np.zeros((count, held.itemsize), np.uint8)
    wide[:, held.itemsize - bits // 8:] = raw.reshape(count, bits // 8)
    return wide.view(held).reshape(-1) >> (8 * held.itemsize - bits)


cdef bint is_view(cnp.ndarray array) noexcept:
    """Whether `unpack` gave a view of its data, not a copy."""
    cdef object owner = array
    while cnp.PyArray_Check(owner):
        owner = cnp.get_array_base(<cnp.ndarray>owner)
    return owner is not None
