from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_conv(Node *node, Context *context) noexcept nogil
cdef Status prepare_depthwise_conv(Node *node, Context *context) noexcept nogil
cdef Status prepare_transpose_conv(Node *node, Context *context) noexcept nogil
cdef Status prepare_matmul(Node *node, Context *context) noexcept nogil
