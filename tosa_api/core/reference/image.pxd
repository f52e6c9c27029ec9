from tosa_api.core.types cimport Context, Node, Status

cdef Status run_avg_pool(const Node *node, Context *context) noexcept nogil
cdef Status run_max_pool(const Node *node, Context *context) noexcept nogil
cdef Status run_resize(const Node *node, Context *context) noexcept nogil
