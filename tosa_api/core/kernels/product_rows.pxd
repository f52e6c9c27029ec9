from libc.stdint cimport int64_t

from tosa_api.core.types cimport Node

cdef enum:
    PRODUCT_TENSORS = 8  # the most that a product of rows has

# Each row of the result follows from that row of input 0. Input 1 has a matrix of `weights`
# elements for each `batch_rows` rows.
ctypedef struct ProductRows:
    int64_t rows, batch_rows, weights

# Room for the shapes of a narrowed product's two operands and its result.
ctypedef struct Shapes:
    int64_t sizes[3][3]

cdef ProductRows rows_of_product(const Node *node) noexcept nogil
cdef void narrow_product(Node *node, int64_t rows, Shapes *shapes) noexcept nogil
