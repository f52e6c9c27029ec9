from tosa_api.core.types cimport Context, Node, Status

cdef Status run_conv(const Node *node, Context *context) noexcept nogil
cdef Status run_depthwise_conv(const Node *node, Context *context) noexcept nogil
cdef Status run_transpose_conv(const Node *node, Context *context) noexcept nogil
cdef Status run_matmul(const Node *node, Context *context) noexcept nogil
