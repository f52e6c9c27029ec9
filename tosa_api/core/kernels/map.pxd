from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_map(Node *node, Context *context) noexcept nogil
