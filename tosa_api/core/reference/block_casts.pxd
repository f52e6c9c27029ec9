from libc.stdint cimport int64_t

from tosa_api.core.types cimport Context, Node, Status, Tensor

cdef Status cast_blocks(const Node *node, Context *context) noexcept nogil
cdef void reverse_block(const Tensor *tensor, int64_t start) noexcept nogil
