from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_cast_of_parts(Node *node, Context *context) noexcept nogil
cdef Status prepare_conv_of_parts(Node *node, Context *context) noexcept nogil
cdef Status prepare_matmul_of_parts(Node *node, Context *context) noexcept nogil
