from tosa_api.core.types cimport Context, Node, Status


cdef Status prepare_rescale(Node *node, Context *context) noexcept nogil
cdef Status prepare_table(Node *node, Context *context) noexcept nogil
