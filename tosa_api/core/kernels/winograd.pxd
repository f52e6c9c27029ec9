from tosa_api.core.kernels.product cimport Product

cdef void consider_winograd(Product *product) noexcept nogil
