from tosa_api.core.kernels.strided cimport View
from tosa_api.core.types cimport Context, Node, Status, Strides

cdef Status prepare_map(Node *node, Context *context) noexcept nogil
cdef size_t prepare_strided(Node *node, const Strides *strides) noexcept nogil
cdef bint describe_map(const Node *node, View *view) noexcept nogil
