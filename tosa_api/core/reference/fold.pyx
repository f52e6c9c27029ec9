"""The plain kernel of every `fold` entry: a reduction, a scan or a sliding window.

It computes one result at a time, and takes that result's elements in order.
"""

from libc.stdint cimport INT32_MAX, int64_t, uint32_t

from tosa_api.core.args cimport FoldArgs
from tosa_api.core.tensor cimport (
    fail, is_float, is_stopped_at, load_float, load_int, store_float, store_int,
)
from tosa_api.core.types cimport (
    BOUNDS, FOLD_FINISH, FOLD_START, FOLD_STEP, INVALID, MAX_RANK, MAX_STATES, STOPPED, UNKNOWN,
    UNPREDICTABLE, VALID, ElementRule, PlainFoldFn, Scalar, Tensor,
)

# The state of the result being computed. `count` is its steps so far, and `work` all results'.
ctypedef struct Folding:
    const Node *node
    PlainFoldFn function
    Scalar states[MAX_STATES]
    int64_t count, work


cdef int axes_of(const FoldArgs *args) noexcept nogil:
    return <int>min(max(args.slides, 1), <int64_t>AXES + 1)


cdef bint is_known(const Tensor *tensor) noexcept nogil:
    cdef int axis
    for axis in range(min(tensor.rank, MAX_RANK)):
        if tensor.shape[axis] == UNKNOWN:
            return False
    return 0 <= tensor.rank <= MAX_RANK


cdef bint fits_output(const Node *node, int64_t axes) noexcept nogil:
    cdef const FoldArgs *args = <const FoldArgs *>node.args
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t axis, left = input.size
    if args.slides or args.scans:
        for axis in range(input.rank if output.rank == input.rank else 0):
            if output.shape[axis] != input.shape[axis]:
                if args.scans or not args.axis <= axis < args.axis + axes:
                    return False
        return output.rank == input.rank
    left //= input.shape[args.axis]
    for axis in range(output.rank):
        if output.shape[axis] < 1 or left % output.shape[axis]:
            return False
        left //= output.shape[axis]
    return left == 1


cdef Status settle_fold(Node *node, Context *context) noexcept nogil:
    """Check the axes, window and output shape that the plain and the tuned kernel rely on."""
    cdef const FoldArgs *args = <const FoldArgs *>node.args
    cdef const Tensor *input = &node.inputs[0]
    cdef int64_t k, axes = axes_of(args)
    node.streams = 1
    for k in range(node.input_count):
        if not is_known(&node.inputs[k]):
            return VALID
    if not is_known(&node.outputs[0]):
        return VALID
    if axes > AXES or not 0 <= args.axis <= input.rank - axes:
        return fail(context, INVALID, "axis_out_of_range",
                    "cannot fold %d of the axes of shape %S, from axis %d", axes, input, args.axis)
    for k in range(axes if args.slides else 0):
        if (min(args.window[k], args.stride[k], args.dilation[k]) < 1
                or max(args.window[k], args.stride[k], args.dilation[k], args.before[k]) > INT32_MAX
                or args.before[k] < -INT32_MAX
                or args.axis + k < node.outputs[0].rank
                and node.outputs[0].shape[args.axis + k] > INT32_MAX):
            return fail(context, INVALID, "wrong_window",
                        "a window's sizes, strides and dilations must be at least 1, and fit int32")
    if not fits_output(node, axes):
        return fail(context, INVALID, "output_shape",
                    "the entry's result has shape %S, which its fold of %S cannot fill",
                    &node.outputs[0], input)
    return VALID


cdef void describe_walk(const Node *node, Walk *walk) noexcept nogil:
    cdef const FoldArgs *args = <const FoldArgs *>node.args
    cdef const Tensor *input = &node.inputs[0]
    cdef int64_t k, axis, step, axes = axes_of(args)
    cdef Slide *slide
    walk.outer = walk.inner = 1
    for axis in range(args.axis):
        walk.outer *= input.shape[axis]
    for axis in range(args.axis + axes, input.rank):
        walk.inner *= input.shape[axis]
    step = walk.inner
    for k in range(axes - 1, axes - 1 - <int64_t>AXES, -1):
        slide, axis = &walk.axes[k - axes + <int64_t>AXES], args.axis + k
        slide[0] = Slide(1, 1, 1, 1, 1, 0, step)
        if k >= 0:
            slide.length = slide.taps = input.shape[axis]
            step *= slide.length
        if k >= 0 and args.slides:
            slide.results, slide.taps = node.outputs[0].shape[axis], args.window[k]
            slide.stride, slide.dilation = args.stride[k], args.dilation[k]
            slide.pad = args.before[k]


cdef Status take(Folding *folding, int64_t element, int64_t index, Context *context) noexcept nogil:
    """One step. A scan also stores the result so far."""
    cdef const Node *node = folding.node
    cdef const Tensor *input = &node.inputs[0]
    cdef const ElementRule *rule = node.info.element_rules
    cdef Scalar value
    if is_float(input.dtype):
        value.real = load_float(input, element)
    else:
        value.integer = load_int(input, element)
    cdef uint32_t broken = folding.function(FOLD_STEP, folding.states, &value, index, node.args)
    if broken:
        while not broken & 1:
            broken >>= 1
            rule += 1
        return fail(context, UNPREDICTABLE, rule.name, "%s at element %E of %s", rule.message,
                    input, element, node.info.inputs[0].name)
    folding.count += 1
    folding.work += 1
    if (<const FoldArgs *>node.args).scans:
        finish(folding, value, element)
    return STOPPED if is_stopped_at(context, folding.work) else VALID


cdef void finish(Folding *folding, Scalar value, int64_t result) noexcept nogil:
    cdef const Tensor *output = &folding.node.outputs[0]
    folding.function(FOLD_FINISH, folding.states, &value, folding.count - 1, folding.node.args)
    if is_float(output.dtype):
        store_float(output, result, value.real)
    else:
        store_int(output, result, value.integer)


cdef Status take_window(
    Folding *folding, const Walk *walk, int64_t result, Context *context
) noexcept nogil:
    cdef const Slide *axes = &walk.axes[0]
    cdef int64_t axis, d, y, x, index, element = result % walk.inner, rest = result // walk.inner
    cdef Taps taps[3]
    cdef Status status
    for axis in reversed(range(<int64_t>AXES)):
        taps[axis] = taps_of(&axes[axis], rest % axes[axis].results)
        rest //= axes[axis].results
    cdef int64_t start = element + rest * axes[0].length * axes[0].step
    for d in range(taps[0].count):
        for y in range(taps[1].count):
            for x in range(taps[2].count):
                index = (taps[0].first + d) * axes[1].taps + taps[1].first + y
                index = index * axes[2].taps + taps[2].first + x
                if (<const FoldArgs *>folding.node.args).backward:
                    element = start + (axes[2].length - 1 - x) * axes[2].step
                else:
                    element = start + (taps[0].position + d * axes[0].dilation) * axes[0].step
                    element += (taps[1].position + y * axes[1].dilation) * axes[1].step
                    element += (taps[2].position + x * axes[2].dilation) * axes[2].step
                status = take(folding, element, index, context)
                if status:
                    return status
    return VALID


cdef Status run_fold(const Node *node, Context *context) noexcept nogil:
    cdef bint scans = (<const FoldArgs *>node.args).scans
    cdef const PlainFoldFn *functions = &node.info.plain_folds[2 * node.row.loop]
    cdef Folding folding
    cdef Scalar nothing
    cdef Status status
    cdef Walk walk
    cdef int64_t result
    describe_walk(node, &walk)
    folding.node, folding.work, nothing.integer = node, 0, 0
    folding.function = functions[node.mode == BOUNDS and functions[1] != NULL]
    for result in range(MAX_STATES):
        folding.states[result] = nothing
    for result in range(walk.outer * walk.inner if scans else node.outputs[0].size):
        folding.count = 0
        folding.function(FOLD_START, folding.states, &nothing, 0, node.args)
        status = take_window(&folding, &walk, result, context)
        if status:
            return status
        if not scans:
            finish(&folding, nothing, result)
    return VALID
