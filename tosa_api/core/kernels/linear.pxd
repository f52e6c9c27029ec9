from tosa_api.core.types cimport Context, Node, Status, Strides

cdef Status prepare_conv(Node *node, Context *context) noexcept nogil
cdef Status prepare_depthwise_conv(Node *node, Context *context) noexcept nogil
cdef Status prepare_transpose_conv(Node *node, Context *context) noexcept nogil
cdef Status prepare_matmul(Node *node, Context *context) noexcept nogil
cdef bint takes_strides(const Node *node, int operand, const Strides *strides) noexcept nogil
