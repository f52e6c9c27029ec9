cimport numpy as cnp
from libc.stdint cimport int64_t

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
cpdef object to_user(cnp.ndarray array, int code)
