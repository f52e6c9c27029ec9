"""Runs a convolution or a matrix product with its tail: the elementwise loop that follows it.

The tail runs on each part of the result while that part is still in the cache.
"""

from tosa_api.core.kernels.depthwise cimport layer_takes_tail, run_layer_with
from tosa_api.core.kernels.finishing cimport Tail
from tosa_api.core.kernels.product cimport product_takes_tail, run_products_with
from tosa_api.core.tensor cimport item_size


cdef bint takes_tail(const Node *product) noexcept nogil:
    return product_takes_tail(product) or layer_takes_tail(product)


cdef Status run_followed(const Node *node, Context *context) noexcept nogil:
    cdef const Followed *followed = <const Followed *>node.state
    cdef const char *inputs[MOST_TAIL_INPUTS]
    cdef Node product = followed.product[0]
    cdef int32_t k, port
    for k in range(followed.loop_inputs):
        port = followed.ports[k]
        inputs[k] = <const char *>node.inputs[port].data if port >= 0 else NULL
    cdef Tail tail = Tail(
        followed.loop, &inputs[0], followed.loop_inputs, <char *>node.outputs.data,
        item_size(node.outputs.storage),
    )
    product.inputs, product.outputs = node.inputs, node.outputs
    if product_takes_tail(&product):
        return run_products_with(&product, context, &tail)
    return run_layer_with(&product, context, &tail)
