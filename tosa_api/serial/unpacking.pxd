cimport numpy as cnp


cdef class Encoding:
    cdef cnp.dtype held
    cdef object dtype, bits
    cdef bint is_direct  # the bytes are already those of the array

    cdef cnp.ndarray unpack(self, data, tuple shape)
    cdef bint has_surplus(self, data, Py_ssize_t count) except -1

cdef Encoding encoding_of(dtype, str version)
cdef bint is_view(cnp.ndarray array) noexcept
