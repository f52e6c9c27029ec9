from tosa_api.core.kernels.product cimport Product
from tosa_api.core.types cimport Context, Node, Status

cdef bint suits_quads(const Product *product, const Node *node) noexcept nogil
cdef Status install_quads(Node *node, Context *context, const Product *product) noexcept nogil
