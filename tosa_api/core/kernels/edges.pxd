from tosa_api.core.kernels.product cimport Product

cdef void skip_padding(Product *product) noexcept nogil
