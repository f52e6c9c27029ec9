from tosa_api.core.types cimport Context, Node, Status

cdef Status run_map(const Node *node, Context *context) noexcept nogil
