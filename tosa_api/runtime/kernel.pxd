from libc.stdint cimport int64_t

from tosa_api.core.operation cimport Operation
from tosa_api.core.types cimport Context, Epilogue, Node, PackStore, Status

cdef class Packs:
    cdef PackStore store

cdef class Kernel:
    cdef Node node
    cdef Epilogue epilogue
    cdef object held  # what the node points into
    cdef readonly bint late
    cdef bint tuned
    cdef readonly size_t nbytes  # of its own state
    cdef readonly size_t packed_nbytes  # the bytes that preparing it added to its constant's Packs

    cdef int allocate(self, Py_ssize_t inputs, Py_ssize_t outputs) except -1
    cdef int finish(self, Status status, Context *context, object label) except -1

cdef Kernel copy_into(Kernel kernel, const Node *source)
cdef bint prepare_within(Kernel kernel, int threads, int64_t allowance, object label) except -1
cdef Status run_late(const Node *node, bint tuned, Context *context) noexcept nogil
