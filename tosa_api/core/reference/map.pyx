"""The plain kernel of every `map` entry, which copies each result from a computed position."""

from libc.stdint cimport int64_t
from libc.string cimport memcpy, memset

from tosa_api.core.tensor cimport fail, is_stopped_at, item_size
from tosa_api.core.types cimport INT64, MAX_RANK, STOPPED, UNPREDICTABLE, VALID, Ints, Tensor


cdef int64_t offset_of(const Tensor *tensor, const int64_t *index, int64_t rank) noexcept nogil:
    """-1 if there is no such element."""
    cdef int64_t axis, offset = 0
    if rank != tensor.rank:
        return -1
    for axis in range(rank):
        if not 0 <= index[axis] < tensor.shape[axis]:
            return -1
        offset = offset * tensor.shape[axis] + index[axis]
    return offset


cdef Status run_map(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t i, axis, rank, offset, item = item_size(input.storage)
    cdef int64_t at[MAX_RANK]
    cdef int64_t source[MAX_RANK]
    memset(at, 0, sizeof(at))
    for i in range(output.size):
        if is_stopped_at(context, i):
            return STOPPED
        rank = node.info.map(node, at, source)
        offset = offset_of(input, source, rank)
        if offset < 0:
            return fail(
                context, UNPREDICTABLE, "index_out_of_range",
                "element %E of the result is to be element %L of %s, which has shape %S", output, i,
                Ints(&source[0], min(rank, <int64_t>MAX_RANK), INT64), node.info.inputs[0].name,
                input,
            )
        memcpy(<char *>output.data + i * item, <const char *>input.data + offset * item, item)
        for axis in reversed(range(output.rank)):
            at[axis] += 1
            if at[axis] < output.shape[axis]:
                break
            at[axis] = 0
    return VALID
