"""Runs a row group: fused steps that all work on the same rows, a few of those rows at a time.

The steps are its members: elementwise loops, folds (reductions and scans) and matrix products. A
task takes one block of rows through every member. Products take the block whole; the loops and
folds between them take it in smaller pieces.
"""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memset

from tosa_api.core.invoke cimport start_context
from tosa_api.core.kernels.chain cimport run_elements
from tosa_api.core.kernels.fold cimport run_slices
from tosa_api.core.kernels.product_rows cimport PRODUCT_TENSORS
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.runtime cimport parallel_for
from tosa_api.core.types cimport STOPPED, UNPREDICTABLE, VALID, Tensor

ctypedef struct Job:
    const Group *group
    const Tensor *ports
    char *scratch

# The rows at hand: `count` from `first`, within the block that starts at row `block`.
ctypedef struct Rows:
    int64_t block, first, count
    char *scratch


cdef inline char *origin(const Job *job, const Place *place, const Rows *rows) noexcept nogil:
    """Where row 0 is, or would be."""
    if place.port >= 0:
        return <char *>job.ports[place.port].data
    cdef int64_t first = rows.first if place.is_brief else rows.block
    return rows.scratch + place.offset - first * place.step


cdef bint run_product(const Job *job, int32_t number, const Rows *rows) noexcept nogil:
    cdef const Member *member = &job.group.members[number]
    cdef const Place *place
    cdef Node node = member.node[0] if rows.count == job.group.block else member.tail[0]
    cdef int64_t *packed = <int64_t *>rows.scratch + number
    cdef int64_t batch = rows.first // member.places[1].every
    cdef Tensor tensors[PRODUCT_TENSORS]
    cdef Context context
    cdef int32_t index
    for index in range(node.input_count + 1):
        place, tensors[index] = &member.places[index], node.inputs[index]
        tensors[index].data = origin(job, place, rows) + rows.first // place.every * place.step
    node.inputs, node.outputs = tensors, &tensors[node.input_count]
    start_context(&context, 1, NULL)
    context.scratch = rows.scratch + member.scratch
    context.same_weights = node.keeps_weights and packed[0] == batch
    packed[0] = batch if node.keeps_weights else -1
    return node.run(&node, &context) != VALID


cdef bint run_piece(
    const Job *job, const Member *member, const Member *end, const Rows *rows
) noexcept nogil:
    cdef char *data[MOST_OPERANDS]
    cdef int64_t first, count
    cdef int32_t index, inputs
    while member != end:
        inputs = member.node.input_count
        for index in range(inputs + 1):
            data[index] = origin(job, &member.places[index], rows)
        first, count = rows.first * member.units, rows.count * member.units
        if member.role == FOLD:
            if run_slices(member.node, data[0], data[inputs], first, count):
                return True
        elif run_elements(
            member.node, <const char **>data, data[inputs], first, count,
            rows.scratch + member.scratch,
        ):
            return True
        member += 1
    return False


cdef uint32_t run_block(const void *opaque, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>opaque
    cdef const Group *group = job.group
    cdef int64_t blocks = ceil_div(group.period, group.block), phase = task % blocks * group.block
    cdef int64_t first = task // blocks * group.period + phase
    cdef int64_t end = first + min(group.block, group.period - phase)
    cdef Rows rows = Rows(first, first, 0, job.scratch + worker * group.scratch_bytes)
    cdef int32_t number = 0, after
    while number < group.count:
        rows.first, rows.count, after = first, end - first, number + 1
        if group.members[number].role == PRODUCT:
            if run_product(job, number, &rows):
                return True
        else:
            while after < group.count and group.members[after].role != PRODUCT:
                after += 1
            while rows.first < end:
                rows.count = min(group.piece, end - rows.first)
                if run_piece(job, group.members + number, group.members + after, &rows):
                    return True
                rows.first += group.piece
        number = after
    return False


cdef Status run_group(const Node *node, Context *context) noexcept nogil:
    cdef const Group *group = <const Group *>node.state
    cdef Job job = Job(group, node.inputs, <char *>context.scratch)
    cdef int64_t tasks = group.rows // group.period * ceil_div(group.period, group.block)
    cdef int32_t worker
    for worker in range(group.threads):
        memset(job.scratch + worker * group.scratch_bytes, -1, group.count * sizeof(int64_t))
    if parallel_for(context, tasks, run_block, &job):
        return UNPREDICTABLE
    return STOPPED if context.stopped else VALID
