from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_reduce_sum(Node *node, Context *context) noexcept nogil
cdef Status prepare_reduce_product(Node *node, Context *context) noexcept nogil
cdef Status prepare_reduce_max(Node *node, Context *context) noexcept nogil
cdef Status prepare_reduce_min(Node *node, Context *context) noexcept nogil
cdef Status prepare_argmax(Node *node, Context *context) noexcept nogil
cdef Status prepare_argmin(Node *node, Context *context) noexcept nogil
