from tosa_api.core.kernels.packing cimport Weights
from tosa_api.core.kernels.product cimport Product
from tosa_api.core.types cimport Tensor

cdef bint suits_winograd(const Product *product) noexcept nogil
cdef bint fills_corners(const Weights *weights, const Tensor *tensor) noexcept nogil
cdef void take_winograd(Product *product) noexcept nogil
