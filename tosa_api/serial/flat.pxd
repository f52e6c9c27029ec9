from libc.stdint cimport int64_t


cdef class Budget:
    cdef int64_t left

    cpdef int spend(self, int64_t size) except -1
