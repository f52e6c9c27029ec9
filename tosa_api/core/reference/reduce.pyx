"""Plain kernels that reduce one axis."""

from libc.math cimport fabs, isnan
from libc.stdint cimport int64_t

from tosa_api.core.args cimport ReduceArgs
from tosa_api.core.tensor cimport (
    fail, interrupted, is_float, load_float, load_int, normal_min, store_float, store_int, type_max,
    type_min,
)
from tosa_api.core.types cimport BOUNDS, STOPPED, UNPREDICTABLE, VALID, Tensor

# The input elements behind one output element.
ctypedef struct Line:
    int64_t start, step, length


cdef Line line_of(const Node *node, int64_t i) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef int64_t later, axis = (<const ReduceArgs *>node.args).axis
    cdef Line line
    line.length = input.shape[axis]
    line.step = 1
    for later in range(axis + 1, input.rank):
        line.step *= input.shape[later]
    line.start = i // line.step * line.length * line.step + i % line.step
    return line


cdef double float_sum(const Node *node, Line line) noexcept nogil:
    cdef double value, total = 0
    cdef int64_t k
    for k in range(line.length):
        value = load_float(&node.inputs[0], line.start + k * line.step)
        if node.mode == BOUNDS:
            value = max(fabs(value), normal_min(node.inputs[0].dtype))
        total += value
    return total


cdef bint integer_sum(const Tensor *input, Line line, int64_t *total) noexcept nogil:
    """False if any partial sum leaves the type."""
    cdef int64_t k, value
    total[0] = 0
    for k in range(line.length):
        value = load_int(input, line.start + k * line.step)
        if value > 0 and total[0] > type_max(input.dtype) - value:
            return False
        if value < 0 and total[0] < type_min(input.dtype) - value:
            return False
        total[0] += value
    return True


cdef bint is_stopped_before(const Node *node, Context *context, int64_t line) noexcept nogil:
    cdef int64_t length = node.inputs[0].size // node.outputs[0].size
    return line % (1 + 4096 // length) == 0 and interrupted(context)


cdef Status run_reduce_sum(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t i, total = 0
    for i in range(output.size):
        if is_stopped_before(node, context, i):
            return STOPPED
        if is_float(output.dtype):
            store_float(output, i, float_sum(node, line_of(node, i)))
        elif integer_sum(&node.inputs[0], line_of(node, i), &total):
            store_int(output, i, total)
        else:
            return fail(
                context, UNPREDICTABLE, "accumulator_overflow",
                "the sum for output element %E does not fit %T", output, i, <int64_t>output.dtype,
            )
    return VALID


cdef Status run_reduce_product(const Node *node, Context *context) noexcept nogil:
    cdef Line line
    cdef double product
    cdef int64_t i, k
    for i in range(node.outputs[0].size):
        if is_stopped_before(node, context, i):
            return STOPPED
        line = line_of(node, i)
        product = 1
        for k in range(line.length):
            product *= load_float(&node.inputs[0], line.start + k * line.step)
        store_float(&node.outputs[0], i, product)
    return VALID


cdef bint beats(const Node *node, int64_t later, int64_t earlier, bint largest) noexcept nogil:
    """Whether one input element replaces another as the largest, or the smallest, so far."""
    cdef const ReduceArgs *args = <const ReduceArgs *>node.args
    cdef const Tensor *input = &node.inputs[0]
    cdef double value, best
    if not is_float(input.dtype):
        if largest:
            return load_int(input, later) > load_int(input, earlier)
        return load_int(input, later) < load_int(input, earlier)
    value, best = load_float(input, later), load_float(input, earlier)
    if isnan(value):
        return not args.ignore_nan and (args.last_nan or not isnan(best))
    if isnan(best):
        return args.ignore_nan
    return value > best if largest else value < best


cdef int64_t winner(const Node *node, Line line, bint largest) noexcept nogil:
    cdef int64_t k, best = 0
    for k in range(1, line.length):
        if beats(node, line.start + k * line.step, line.start + best * line.step, largest):
            best = k
    return best


cdef Status store_extremes(const Node *node, Context *context, bint largest) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef Line line
    cdef int64_t i, source
    for i in range(output.size):
        if is_stopped_before(node, context, i):
            return STOPPED
        line = line_of(node, i)
        source = line.start + winner(node, line, largest) * line.step
        if is_float(output.dtype):
            store_float(output, i, load_float(&node.inputs[0], source))
        else:
            store_int(output, i, load_int(&node.inputs[0], source))
    return VALID


cdef Status store_indices(const Node *node, Context *context, bint largest) noexcept nogil:
    cdef int64_t i
    for i in range(node.outputs[0].size):
        if is_stopped_before(node, context, i):
            return STOPPED
        store_int(&node.outputs[0], i, winner(node, line_of(node, i), largest))
    return VALID


cdef Status run_reduce_max(const Node *node, Context *context) noexcept nogil:
    return store_extremes(node, context, True)


cdef Status run_reduce_min(const Node *node, Context *context) noexcept nogil:
    return store_extremes(node, context, False)


cdef Status run_argmax(const Node *node, Context *context) noexcept nogil:
    return store_indices(node, context, True)


cdef Status run_argmin(const Node *node, Context *context) noexcept nogil:
    return store_indices(node, context, False)
