from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_fold(Node *node, Context *context) noexcept nogil
