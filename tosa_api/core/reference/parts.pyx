"""Plain kernels for the operators whose values and scales are separate tensors ("parts").

They join the parts into block-scaled tensors, and run the ordinary kernel on those. They serve
eager calls and sessions with plain kernels; other sessions join the parts in
passes/block_scaling.py.
"""

from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from tosa_api.core.blocks cimport BLOCK, is_block, value_type
from tosa_api.core.invoke cimport run_once
from tosa_api.core.reference.block_casts cimport cast_blocks
from tosa_api.core.reference.kinds cimport refuse_types
from tosa_api.core.reference.linear cimport run_conv, run_matmul
from tosa_api.core.tensor cimport allocate, byte_size, element_offset, no_memory
from tosa_api.core.types cimport DTYPE_COUNT, FP8UE8M0, FP64, NO_TYPE, VALID, OpInfo, Tensor

cdef enum:
    MOST_OPERANDS = 16


cdef Status run_cast_of_parts(const Node *node, Context *context) noexcept nogil:
    return on_blocks(node, context, cast_blocks, NULL)


cdef Status run_conv_of_parts(const Node *node, Context *context) noexcept nogil:
    return on_blocks(node, context, run_conv, NULL)


cdef Status run_matmul_of_parts(const Node *node, Context *context) noexcept nogil:
    return on_blocks(node, context, run_matmul, NULL)


cdef Status on_blocks(
    const Node *node, Context *context, RunFn plain, PrepareFn tuned
) noexcept nogil:
    """Run a kernel on the node, with each pair of values and scales joined into one tensor."""
    if is_block(node.outputs.dtype) or is_block(node.inputs.dtype):
        exchange(node.inputs if is_block(node.outputs.dtype) else node.outputs,
                 node.outputs if is_block(node.outputs.dtype) else node.inputs,
                 is_block(node.outputs.dtype))
        return VALID
    if node.input_count + node.output_count > MOST_OPERANDS:
        return refuse_types(node, context)
    cdef Tensor tensors[MOST_OPERANDS]
    cdef const Tensor *parts[MOST_OPERANDS]
    cdef OpInfo info = node.info[0]
    cdef Node whole = node[0]
    cdef int32_t k
    info.plain, info.tuned = plain, tuned
    whole.info, whole.packs, whole.inputs = &info, NULL, tensors
    whole.input_count = pair_up(node.inputs, node.input_count, tensors, parts)
    whole.outputs = tensors + whole.input_count
    whole.output_count = pair_up(
        node.outputs, node.output_count, whole.outputs, parts + whole.input_count
    )
    cdef Status status = VALID
    for k in range(whole.input_count + whole.output_count):
        if parts[k] != NULL and not status:
            tensors[k].data = allocate(byte_size(&tensors[k]))
            if tensors[k].data == NULL:
                status = no_memory(context, byte_size(&tensors[k]))
            elif k < whole.input_count:
                exchange(parts[k], &tensors[k], True)
    status = status or run_once(&whole, tuned != NULL, context)
    for k in range(whole.input_count + whole.output_count):
        if parts[k] != NULL:
            if k >= whole.input_count and not status:
                exchange(parts[k], &tensors[k], False)
            free(tensors[k].data)
    return status


cdef int32_t pair_up(
    const Tensor *given, int32_t count, Tensor *tensors, const Tensor **parts
) noexcept nogil:
    """List the tensors with each pair of values and scales as one, and return how many there are.

    A joined tensor has no data yet, and its entry in `parts` points to the pair; others have NULL.
    """
    cdef int32_t k = 0, made = 0
    while k < count:
        tensors[made], parts[made] = given[k], NULL
        if k + 1 < count and given[k + 1].dtype == FP8UE8M0 and block_type(given[k].dtype):
            tensors[made].dtype, tensors[made].data = block_type(given[k].dtype), NULL
            if given[k].storage != FP64:
                tensors[made].storage = tensors[made].dtype
            parts[made] = &given[k]
            k += 1
        k, made = k + 1, made + 1
    return made


cdef int block_type(int values) noexcept nogil:
    cdef int dtype
    for dtype in range(DTYPE_COUNT):
        if is_block(dtype) and value_type(dtype) == values:
            return dtype
    return NO_TYPE


cdef void exchange(const Tensor *parts, const Tensor *blocks, bint joins) noexcept nogil:
    """Copy values and their scales into blocks, or out of them."""
    cdef int64_t widths[2]
    cdef int64_t i, part
    cdef char *block = <char *>blocks.data
    cdef char *own
    widths[0], widths[1] = element_offset(&parts[0], BLOCK), element_offset(&parts[1], 1)
    for i in range(blocks.size // BLOCK):
        for part in range(2):
            own = <char *>parts[part].data + i * widths[part]
            memcpy(block if joins else own, own if joins else block, widths[part])
            block += widths[part]
