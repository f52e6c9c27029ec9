from libc.stdint cimport int64_t

cdef class Workspace:
    cdef object array
    cdef char *memory
    cdef int64_t nbytes

cdef class Workspaces:
    cdef list idle
    cdef readonly int64_t nbytes
    cdef int64_t room, needed

    cdef Workspace take(self, int64_t nbytes)
    cdef int give_back(self, Workspace workspace, int64_t needed) except -1
    cdef int trim(self) except -1
