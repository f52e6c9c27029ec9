from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_avg_pool(Node *node, Context *context) noexcept nogil
cdef Status prepare_max_pool(Node *node, Context *context) noexcept nogil
cdef Status prepare_resize(Node *node, Context *context) noexcept nogil
