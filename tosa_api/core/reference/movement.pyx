"""Plain kernels that move elements without reading their values."""

from libc.stdint cimport int64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memmove

from tosa_api.core.args cimport AxisArgs, FillArgs, GatherArgs, PerAxisArgs
from tosa_api.core.blocks cimport BLOCK, is_block
from tosa_api.core.reference.block_casts cimport reverse_block
from tosa_api.core.tensor cimport (
    element_offset, fail, is_stopped_at, load_int, no_memory, store_int,
)
from tosa_api.core.types cimport MAX_RANK, STOPPED, UNPREDICTABLE, VALID, Tensor

# Turns an output element's coordinates into its source's, in place. False stands for padding.
ctypedef bint (*SourceFn)(const Node *node, int64_t *index) noexcept nogil


cdef void move(
    const Tensor *target, int64_t to, const Tensor *source, int64_t start, int64_t count
) noexcept nogil:
    if count:  # an empty shape may have no data
        memmove(<char *>target.data + element_offset(target, to),
                <char *>source.data + element_offset(source, start), element_offset(target, count))


cdef Status rearrange(const Node *node, Context *context, SourceFn find_source) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t index[MAX_RANK]
    cdef int64_t unit, i, axis, offset, length = BLOCK if is_block(output.dtype) else 1
    for unit in range(output.size // length):
        if is_stopped_at(context, unit):
            return STOPPED
        offset = i = unit * length
        for axis in reversed(range(output.rank)):
            index[axis] = offset % output.shape[axis]
            offset //= output.shape[axis]
        if find_source(node, index):
            for axis in range(input.rank):
                offset = offset * input.shape[axis] + index[axis]
            move(output, i, input, offset - offset % length, length)
            if offset % length:  # it begins at a block's end only if the last axis is reversed
                reverse_block(output, i)
        else:
            move(output, i, &node.inputs[2], 0, 1)
    return VALID


cdef bint reverse_source(const Node *node, int64_t *index) noexcept nogil:
    cdef int64_t axis = (<const AxisArgs *>node.args).axis
    index[axis] = node.inputs[0].shape[axis] - 1 - index[axis]
    return True


cdef bint slice_source(const Node *node, int64_t *index) noexcept nogil:
    cdef int axis
    for axis in range(node.inputs[0].rank):
        index[axis] += (<const PerAxisArgs *>node.args).values[axis]
    return True


cdef bint pad_source(const Node *node, int64_t *index) noexcept nogil:
    cdef int axis
    for axis in range(node.inputs[0].rank):
        index[axis] -= (<const PerAxisArgs *>node.args).values[axis]
        if not 0 <= index[axis] < node.inputs[0].shape[axis]:
            return False
    return True


cdef bint transpose_source(const Node *node, int64_t *index) noexcept nogil:
    cdef int64_t source[MAX_RANK]
    cdef int axis
    for axis in range(node.inputs[0].rank):
        source[(<const PerAxisArgs *>node.args).values[axis]] = index[axis]
    memmove(index, source, node.inputs[0].rank * sizeof(int64_t))
    return True


cdef bint tile_source(const Node *node, int64_t *index) noexcept nogil:
    cdef int axis
    for axis in range(node.inputs[0].rank):
        index[axis] %= node.inputs[0].shape[axis]
    return True


cdef Status run_reverse(const Node *node, Context *context) noexcept nogil:
    return rearrange(node, context, reverse_source)


cdef Status run_slice(const Node *node, Context *context) noexcept nogil:
    return rearrange(node, context, slice_source)


cdef Status run_pad(const Node *node, Context *context) noexcept nogil:
    return rearrange(node, context, pad_source)


cdef Status run_transpose(const Node *node, Context *context) noexcept nogil:
    return rearrange(node, context, transpose_source)


cdef Status run_tile(const Node *node, Context *context) noexcept nogil:
    return rearrange(node, context, tile_source)


cdef Status run_concat(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t axis, row, k, length, rows = 1, done = 0
    for axis in range((<const AxisArgs *>node.args).axis):
        rows *= output.shape[axis]
    for row in range(rows):
        for k in range(node.input_count):
            length = node.inputs[k].size // rows
            move(output, done, &node.inputs[k], row * length, length)
            done += length
    return VALID


cdef Status run_copy(const Node *node, Context *context) noexcept nogil:
    move(&node.outputs[0], 0, &node.inputs[0], 0, node.outputs[0].size)
    return VALID


cdef Status run_fill(const Node *node, Context *context) noexcept nogil:
    cdef int64_t i
    for i in range(node.outputs[0].size):
        store_int(&node.outputs[0], i, (<const FillArgs *>node.args).value)
    return VALID


cdef Status run_nothing(const Node *node, Context *context) noexcept nogil:
    return VALID


cdef Status out_of_range(
    Context *context, const Tensor *indices, int64_t i, int64_t last
) noexcept nogil:
    return fail(
        context, UNPREDICTABLE, "index_out_of_range",
        "element %E of indices is %d, outside 0..%d", indices, i, load_int(indices, i), last,
    )


cdef Status run_gather(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *values = &node.inputs[0]
    cdef const Tensor *indices = &node.inputs[1]
    cdef int64_t i, k, rows = (<const GatherArgs *>node.args).rows
    cdef int64_t K = values.shape[1], C = values.shape[2], W = indices.shape[1]
    for i in range(indices.size):
        k = load_int(indices, i)
        if not 0 <= k <= K - rows:
            return out_of_range(context, indices, i, K - rows)
        move(&node.outputs[0], i * rows * C, values, (i // W * K + k) * C, rows * C)
    return VALID


cdef Status scatter_rows(const Node *node, Context *context, char *written) noexcept nogil:
    """Checks every index before writing, as it also reruns a tuned SCATTER that failed in place."""
    cdef const Tensor *indices = &node.inputs[1]
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t i, k, row, K = output.shape[1], C = output.shape[2], W = indices.shape[1]
    for i in range(indices.size):
        k = load_int(indices, i)
        if not 0 <= k < K:
            return out_of_range(context, indices, i, K - 1)
        row = i // W * K + k
        if written[row]:
            return fail(
                context, UNPREDICTABLE, "index_repeated",
                "element %E of indices repeats the index %d", indices, i, k,
            )
        written[row] = True
    run_copy(node, context)
    for i in range(indices.size):
        move(output, (i // W * K + load_int(indices, i)) * C, &node.inputs[2], i * C, C)
    return VALID


cdef Status run_scatter(const Node *node, Context *context) noexcept nogil:
    cdef size_t rows = node.outputs[0].shape[0] * node.outputs[0].shape[1]
    cdef char *written = <char *>calloc(rows, 1)
    if written == NULL:
        return no_memory(context, rows)
    cdef Status status = scatter_rows(node, context, written)
    free(written)
    return status
