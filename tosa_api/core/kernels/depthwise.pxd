from tosa_api.core.kernels.finishing cimport Tail
from tosa_api.core.kernels.product cimport Product
from tosa_api.core.types cimport Context, Node, Status

cdef bint suits_quads(const Product *product, const Node *node) noexcept nogil
cdef Status install_quads(Node *node, Context *context, const Product *product) noexcept nogil
cdef bint layer_takes_tail(const Node *node) noexcept nogil
cdef Status run_layer_with(const Node *node, Context *context, const Tail *tail) noexcept nogil
