"""Tuned kernels for the operators whose values and scales are separate tensors ("parts").

`on_blocks` joins the parts into block-scaled tensors, and runs the ordinary tuned kernel on those.
"""

from tosa_api.core.kernels.block_casts cimport choose_block_cast
from tosa_api.core.kernels.linear cimport prepare_conv, prepare_matmul
from tosa_api.core.reference.block_casts cimport cast_blocks
from tosa_api.core.reference.linear cimport run_conv, run_matmul
from tosa_api.core.reference.parts cimport on_blocks
from tosa_api.core.types cimport VALID, RunFn


cdef Status prepare_cast_of_parts(Node *node, Context *context) noexcept nogil:
    return choose(node, run_cast)


cdef Status prepare_conv_of_parts(Node *node, Context *context) noexcept nogil:
    return choose(node, run_convolution)


cdef Status prepare_matmul_of_parts(Node *node, Context *context) noexcept nogil:
    return choose(node, run_product)


cdef Status choose(Node *node, RunFn run) noexcept nogil:
    if node.epilogue == NULL:
        node.run, node.kernel = run, "block_parts"
    return VALID


cdef Status run_cast(const Node *node, Context *context) noexcept nogil:
    return on_blocks(node, context, cast_blocks, choose_block_cast)


cdef Status run_convolution(const Node *node, Context *context) noexcept nogil:
    return on_blocks(node, context, run_conv, prepare_conv)


cdef Status run_product(const Node *node, Context *context) noexcept nogil:
    return on_blocks(node, context, run_matmul, prepare_matmul)
