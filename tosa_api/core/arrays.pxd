cimport numpy as cnp
from libc.stdint cimport int64_t

from tosa_api.core.types cimport Tensor

cdef class Value:
    cdef readonly int code
    cdef readonly object shape
    cdef readonly object data

cdef Value make_value(int code, object shape, object data)
cdef int array_code(cnp.ndarray array) noexcept
cdef cnp.ndarray as_array(object tensor)
cdef cnp.ndarray dense(cnp.ndarray array, int code)
cdef cnp.ndarray empty(int code, int rank, const int64_t *shape)
cdef cnp.ndarray literal(object value, int code, int rank)
cpdef int type_code(object dtype) except -1
cdef cnp.ndarray empty_like(const Tensor *tensor)
cpdef tuple held_shape(int code, shape, bint is_wide=*)
cpdef object to_user(cnp.ndarray array, int code, shape=*)
