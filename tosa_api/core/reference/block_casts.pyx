"""Plain kernels that look inside blocks: casts from and to block-scaled types, and reversing."""

from libc.math cimport fabs, isnan
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcpy, memset

from tosa_api.core.blocks cimport (
    BIT_WIDTHS, BLOCK, block_bytes, block_scale, code_of_value, from_fp8ue8m0, is_block, read_code,
    round_to_odd, scale_code_for, value_type, write_code,
)
from tosa_api.core.tensor cimport element_offset, is_stopped_at, load_float, store_float
from tosa_api.core.types cimport BOUNDS, FP64, STOPPED, VALID


cdef Status cast_blocks(const Node *node, Context *context) noexcept nogil:
    """Cast to or from a block-scaled type. From one, BOUNDS mode stores each element's scale."""
    cdef int64_t i
    for i in range(node.outputs.size):
        if is_stopped_at(context, i):
            return STOPPED
        if is_block(node.outputs.dtype):
            if i % BLOCK == 0:
                make_block(node.inputs, node.outputs, i)
        elif node.mode == BOUNDS:
            store_float(node.outputs, i, block_scale(node.inputs, i))
        else:
            store_float(node.outputs, i, load_float(node.inputs, i))
    return VALID


cdef void make_block(const Tensor *input, const Tensor *output, int64_t start) noexcept nogil:
    """Encode the block that begins at element `start`. Precise mode does not round its values."""
    cdef int dtype = value_type(output.dtype), i
    cdef uint8_t *block = <uint8_t *>output.data + element_offset(output, start)
    cdef double values[<int>BLOCK + 1]
    cdef double largest = 0
    for i in range(BLOCK):
        values[i] = load_float(input, start + i)
        if fabs(values[i]) > largest or isnan(values[i]):
            largest = fabs(values[i])
    cdef uint32_t scale = scale_code_for(dtype, largest)
    values[<int>BLOCK] = from_fp8ue8m0(scale)
    for i in range(BLOCK):
        values[i] /= values[<int>BLOCK]
    if output.storage == FP64:
        memcpy(block, values, sizeof(values))
        return
    memset(block, 0, block_bytes(output.storage))
    for i in range(BLOCK):
        write_code(block, BIT_WIDTHS[dtype], i, code_of_value(dtype, round_to_odd(values[i])))
    block[block_bytes(output.storage) - 1] = scale


cdef void reverse_block(const Tensor *tensor, int64_t start) noexcept nogil:
    cdef uint8_t *block = <uint8_t *>tensor.data + element_offset(tensor, start)
    cdef int bits = BIT_WIDTHS[tensor.storage], i
    cdef double old[<int>BLOCK]
    memcpy(old, block, BLOCK // 8 * bits)
    memset(block, 0, BLOCK // 8 * bits)
    for i in range(BLOCK):
        if tensor.storage == FP64:
            (<double *>block)[i] = old[BLOCK - 1 - i]
        else:
            write_code(block, bits, i, read_code(<uint8_t *>old, bits, BLOCK - 1 - i))
