from libc.stdint cimport int64_t

from tosa_api.core.types cimport Context, Node, Status


cdef Status run_elementwise(const Node *node, Context *context) noexcept nogil
cdef Status run_rescale(const Node *node, Context *context) noexcept nogil
cdef Status run_table(const Node *node, Context *context) noexcept nogil
cdef int64_t foreseen_elements(const Node *node) noexcept nogil
cdef Status foresee_elementwise(const Node *node, Context *context) noexcept nogil
