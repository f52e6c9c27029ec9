"""Finds the products that work row by row, and restates one for a block of its rows."""

from libc.stdint cimport int64_t

from tosa_api.core.args cimport ConvArgs, MatmulArgs
from tosa_api.core.kernels.linear cimport prepare_conv, prepare_matmul
from tosa_api.core.types cimport Tensor


cdef ProductRows rows_of_product(const Node *node) noexcept nogil:
    """It has no rows unless it is a matrix product or a pointwise convolution."""
    cdef const MatmulArgs *matmul = <const MatmulArgs *>node.args
    cdef const ConvArgs *conv = <const ConvArgs *>node.args
    cdef ProductRows none = ProductRows(0, 0, 0)
    cdef int64_t rows
    cdef int axis
    if node.output_count != 1 or node.input_count >= PRODUCT_TENSORS:
        return none
    if node.info.tuned == prepare_matmul:
        # A constant is packed with all its batches, which a block could not choose among.
        if matmul.a_batch != matmul.batch or (matmul.b_batch > 1 and node.inputs[1].data != NULL):
            return none
        rows = matmul.batch * matmul.rows
        if matmul.b_batch in (1, matmul.batch):
            return ProductRows(rows, rows // matmul.b_batch, matmul.depth * matmul.columns)
    if node.info.tuned != prepare_conv:
        return none
    for axis in range(3):
        if conv.kernel[axis] > 1 or conv.stride[axis] > 1 or conv.input[axis] != conv.output[axis]:
            return none
    rows = node.outputs.size // conv.out_channels
    return ProductRows(rows, rows, node.inputs[1].size)


cdef void reshape(
    Tensor *tensor, int64_t *shape, int64_t batch, int64_t rows, int64_t columns
) noexcept nogil:
    shape[0], shape[1], shape[2] = batch, rows, columns
    tensor.shape, tensor.rank, tensor.size = shape, 3, batch * rows * columns


cdef void narrow_product(Node *node, int64_t rows, Shapes *shapes) noexcept nogil:
    """Restate the node for `rows` of its rows, which lie in one batch or are whole batches."""
    cdef MatmulArgs *matmul = <MatmulArgs *>node.args
    cdef ConvArgs *conv = <ConvArgs *>node.args
    cdef ProductRows whole = rows_of_product(node)
    cdef int64_t batch = max(rows // whole.batch_rows, 1), height
    cdef int axis
    rows //= batch
    reshape(node.inputs, shapes.sizes[0], batch, rows, node.inputs.size // whole.rows)
    reshape(node.outputs, shapes.sizes[2], batch, rows, node.outputs.size // whole.rows)
    if node.info.tuned == prepare_conv:
        conv.batch = rows
        for axis in range(3):
            conv.input[axis] = conv.output[axis] = 1
        return
    matmul.batch = matmul.a_batch = matmul.b_batch = batch
    matmul.rows, height = rows, matmul.columns if matmul.transposed else matmul.depth
    reshape(&node.inputs[1], shapes.sizes[1], batch, height, whole.weights // height)
