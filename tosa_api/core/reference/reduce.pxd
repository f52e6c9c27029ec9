from tosa_api.core.types cimport Context, Node, Status

cdef Status run_reduce_sum(const Node *node, Context *context) noexcept nogil
cdef Status run_reduce_product(const Node *node, Context *context) noexcept nogil
cdef Status run_reduce_max(const Node *node, Context *context) noexcept nogil
cdef Status run_reduce_min(const Node *node, Context *context) noexcept nogil
cdef Status run_argmax(const Node *node, Context *context) noexcept nogil
cdef Status run_argmin(const Node *node, Context *context) noexcept nogil
