"""Tuned data movement. All but GATHER and SCATTER are copies between strided views."""

from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from tosa_api.core.args cimport AxisArgs, GatherArgs, PerAxisArgs
from tosa_api.core.kernels.ranges cimport ceil_div, grain_for, share_range
from tosa_api.core.kernels.strided cimport add_axis, copy_view, find_steps, start_view
from tosa_api.core.micro.moves cimport Axis, Selection, moves_for
from tosa_api.core.runtime cimport backend
from tosa_api.core.tensor cimport byte_size, item_size, load_int, no_memory
from tosa_api.core.types cimport INT32, MAX_RANK, UNPREDICTABLE, VALID, RunFn, Tensor


cdef Status copy_box(
    const Tensor *output, int64_t start, const int64_t *shape,
    const void *source, const int64_t *source_steps, Context *context,
) noexcept nogil:
    """Copy into the box of the output that starts `start` bytes in and has this shape."""
    cdef int64_t steps[MAX_RANK]
    cdef View view
    cdef int axis
    start_view(&view, output, source)
    view.target += start
    find_steps(output, steps)
    for axis in range(output.rank):
        if shape[axis] == 0:
            return VALID
        add_axis(&view, Axis(shape[axis], source_steps[axis], steps[axis]))
    return copy_view(&view, context)


cdef void view_reverse(const Node *node, int64_t *steps, View *view) noexcept nogil:
    cdef int64_t axis = (<const AxisArgs *>node.args).axis
    view.source += (node.inputs[0].shape[axis] - 1) * steps[axis]
    steps[axis] = -steps[axis]


cdef void view_slice(const Node *node, int64_t *steps, View *view) noexcept nogil:
    cdef int axis
    for axis in range(node.inputs[0].rank):
        view.source += (<const PerAxisArgs *>node.args).values[axis] * steps[axis]


cdef void view_transpose(const Node *node, int64_t *steps, View *view) noexcept nogil:
    cdef int64_t before[MAX_RANK]
    cdef int axis
    memcpy(before, steps, node.inputs[0].rank * sizeof(int64_t))
    for axis in range(node.inputs[0].rank):
        steps[axis] = before[(<const PerAxisArgs *>node.args).values[axis]]


cdef void find_view(const Node *node, const void *source, View *view) noexcept nogil:
    """Fill the whole output by stepping through the input, which TILE does several times."""
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t steps[MAX_RANK]
    cdef int64_t target[MAX_RANK]
    cdef int64_t axis, length
    start_view(view, output, source)
    find_steps(&node.inputs[0], steps)
    find_steps(output, target)
    if node.info.tuned == prepare_reverse:
        view_reverse(node, steps, view)
    elif node.info.tuned == prepare_slice:
        view_slice(node, steps, view)
    elif node.info.tuned == prepare_transpose:
        view_transpose(node, steps, view)
    for axis in range(output.rank):
        length = node.inputs.shape[axis] if node.info.tuned == prepare_tile else output.shape[axis]
        add_axis(view, Axis(output.shape[axis] // length, 0, length * target[axis]))
        add_axis(view, Axis(length, steps[axis], target[axis]))


cdef Status run_view(const Node *node, Context *context) noexcept nogil:
    cdef View view
    find_view(node, node.inputs[0].data, &view)
    return copy_view(&view, context)


cdef bint describe_copy(const Node *node, View *view) noexcept nogil:
    """Fill in the node's copy, as if its input were at address 0. False unless it is one View."""
    if node.run == run_view:
        find_view(node, NULL, view)
    return node.run == run_view


cdef Status run_concat(const Node *node, Context *context) noexcept nogil:
    cdef int64_t k, start = 0, axis = (<const AxisArgs *>node.args).axis
    cdef int64_t steps[MAX_RANK]
    cdef const Tensor *output = &node.outputs[0]
    cdef const Tensor *input
    cdef Status status = VALID
    for k in range(node.input_count):
        input = &node.inputs[k]
        find_steps(input, steps)
        status = status or copy_box(output, start, input.shape, input.data, steps, context)
        start += input.shape[axis] * steps[axis]
    return status


cdef Status run_pad(const Node *node, Context *context) noexcept nogil:
    """Fill both ends of each axis in turn, narrowing a box down to the input's place."""
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef const void *value = node.inputs[2].data
    cdef int64_t box[MAX_RANK]
    cdef int64_t steps[MAX_RANK]
    cdef int64_t still[MAX_RANK]
    cdef int64_t axis, before, end, start = 0
    cdef Status status = VALID
    find_steps(output, steps)
    for axis in range(output.rank):
        box[axis], still[axis] = output.shape[axis], 0
    for axis in range(output.rank):
        before = box[axis] = (<const PerAxisArgs *>node.args).values[axis]
        status = status or copy_box(output, start, box, value, still, context)
        end = before + input.shape[axis]
        box[axis] = output.shape[axis] - end
        status = status or copy_box(output, start + end * steps[axis], box, value, still, context)
        box[axis] = input.shape[axis]
        start += before * steps[axis]
    find_steps(input, steps)
    return status or copy_box(output, start, box, input.data, steps, context)


cdef Selection selection_of(const Node *node, int64_t first, int64_t rows) noexcept nogil:
    """The indices from `first` to the end of its batch."""
    cdef const Tensor *values = &node.inputs[0]
    cdef const Tensor *indices = &node.inputs[1]
    cdef int64_t step = values.shape[2] * item_size(values.storage)
    return Selection(
        indices=<const char *>indices.data + first * item_size(indices.storage),
        wide=indices.storage != INT32,
        count=indices.shape[1] - first % indices.shape[1],
        last=values.shape[1] - rows,
        step=step,
        unit=rows * step,
    )


cdef uint32_t gather_range(const void *job, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Node *node = <const Node *>job
    cdef int64_t K = node.inputs[0].shape[1], W = node.inputs[1].shape[1]
    cdef Selection selection
    while begin < end:
        selection = selection_of(node, begin, (<const GatherArgs *>node.args).rows)
        selection.count = min(selection.count, end - begin)
        if not moves_for(backend()).gather(
            <char *>node.outputs[0].data + begin * selection.unit,
            <const char *>node.inputs[0].data + begin // W * K * selection.step,
            &selection,
        ):
            return 1
        begin += selection.count
    return 0


cdef Status run_gather(const Node *node, Context *context) noexcept nogil:
    cdef int64_t count = node.inputs[1].size
    cdef int64_t cost = max(byte_size(&node.outputs[0]) // count, 16)
    return share_range(context, count, grain_for(cost), gather_range, node)


cdef inline int64_t bitmap_bytes(const Node *node) noexcept nogil:
    return ceil_div(node.inputs[0].shape[1], 64) * sizeof(uint64_t)


cdef bint selects_distinct_rows(const Node *node, int64_t batch, uint64_t *seen) noexcept nogil:
    """Whether a batch's indices are in range and distinct. `seen` is a bitmap, in any state."""
    cdef const Tensor *indices = &node.inputs[1]
    cdef int64_t W = indices.shape[1], i
    cdef uint64_t k
    for i in range(batch * W, (batch + 1) * W):
        k = load_int(indices, i)
        if k >= <uint64_t>node.inputs[0].shape[1]:
            return False
        seen[k // 64] = 0
    for i in range(batch * W, (batch + 1) * W):
        k = load_int(indices, i)
        if seen[k // 64] >> k % 64 & 1:
            return False
        seen[k // 64] |= <uint64_t>1 << k % 64
    return True


cdef Status scatter_in_place(const Node *node, Context *context) noexcept nogil:
    """Nothing is written unless all indices are good. Consecutive rows move together."""
    cdef const Tensor *output = &node.outputs[0]
    cdef const Tensor *indices = &node.inputs[1]
    cdef int64_t row = output.shape[2] * item_size(output.storage), W = indices.shape[1]
    cdef int64_t n, k, count, i = 0
    cdef char *target
    for n in range(output.shape[0]):
        if not selects_distinct_rows(node, n, <uint64_t *>context.scratch):
            return UNPREDICTABLE
    for n in range(output.shape[0]):
        while i < (n + 1) * W:
            k, count = load_int(indices, i), 1
            while i + count < (n + 1) * W and load_int(indices, i + count) == k + count:
                count += 1
            target = <char *>output.data + (n * output.shape[1] + k) * row
            if context.keep != NULL and not context.keep(context, target, count * row):
                return no_memory(context, count * row)
            memcpy(target, <const char *>node.inputs[2].data + i * row, count * row)
            i += count
    return VALID


cdef Status run_scatter(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t n, W = node.inputs[1].shape[1], batch = byte_size(output) // output.shape[0]
    cdef Selection selection
    cdef char *target
    if output.data == node.inputs[0].data:
        return scatter_in_place(node, context)
    for n in range(output.shape[0]):
        target = <char *>output.data + n * batch
        memcpy(target, <const char *>node.inputs[0].data + n * batch, batch)
        memset(context.scratch, 0, bitmap_bytes(node))
        selection = selection_of(node, n * W, 1)
        if not moves_for(backend()).scatter(
            target, <const char *>node.inputs[2].data + n * W * selection.unit, &selection,
            <uint64_t *>context.scratch,
        ):
            return UNPREDICTABLE
    return VALID


cdef Status offer(Node *node, RunFn run, const char *kernel) noexcept nogil:
    if node.outputs[0].size:  # a shape may be empty
        node.run, node.kernel = run, kernel
    return VALID


cdef Status prepare_concat(Node *node, Context *context) noexcept nogil:
    return offer(node, run_concat, "strided copy")


cdef Status prepare_reverse(Node *node, Context *context) noexcept nogil:
    return offer(node, run_view, "strided copy")


cdef Status prepare_slice(Node *node, Context *context) noexcept nogil:
    return offer(node, run_view, "strided copy")


cdef Status prepare_pad(Node *node, Context *context) noexcept nogil:
    return offer(node, run_pad, "strided copy")


cdef Status prepare_transpose(Node *node, Context *context) noexcept nogil:
    return offer(node, run_view, "strided copy")


cdef Status prepare_tile(Node *node, Context *context) noexcept nogil:
    return offer(node, run_view, "strided copy")


cdef Status prepare_gather(Node *node, Context *context) noexcept nogil:
    return offer(node, run_gather, "indexed copy")


cdef Status prepare_scatter(Node *node, Context *context) noexcept nogil:
    node.scratch, node.in_place = bitmap_bytes(node), True
    return offer(node, run_scatter, "indexed copy")
