from tosa_api.core.types cimport Context, Node, Status

cdef Status choose_block_cast(Node *node, Context *context) noexcept nogil
