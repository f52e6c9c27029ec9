from tosa_api.core.kernels.strided cimport View
from tosa_api.core.types cimport Context, Node, Status

cdef bint describe_copy(const Node *node, View *view) noexcept nogil
cdef Status prepare_concat(Node *node, Context *context) noexcept nogil
cdef Status prepare_reverse(Node *node, Context *context) noexcept nogil
cdef Status prepare_slice(Node *node, Context *context) noexcept nogil
cdef Status prepare_pad(Node *node, Context *context) noexcept nogil
cdef Status prepare_transpose(Node *node, Context *context) noexcept nogil
cdef Status prepare_tile(Node *node, Context *context) noexcept nogil
cdef Status prepare_gather(Node *node, Context *context) noexcept nogil
cdef Status prepare_scatter(Node *node, Context *context) noexcept nogil
