"""Plain kernels that compute each pixel of an NHWC output from a few pixels of the input."""

from libc.math cimport fabs, isnan
from libc.stdint cimport INT32_MAX, INT32_MIN, int64_t

from tosa_api.core.args cimport PoolArgs, ResizeArgs
from tosa_api.core.blocks cimport BLOCK, is_block
from tosa_api.core.reference.kinds cimport holds, refuse_types
from tosa_api.core.reference.movement cimport move
from tosa_api.core.tensor cimport (
    fail, interrupted, is_float, load_float, load_int, normal_min, store_float, store_int,
    type_max, type_min,
)
from tosa_api.core.types cimport BOUNDS, INT16, INT32, INT48, STOPPED, UNPREDICTABLE, VALID, Tensor

# An output element's coordinates.
ctypedef struct Place:
    int64_t n, y, x, c

# The part of a pooling window that lies inside the input; `bottom` and `right` are excluded.
ctypedef struct Window:
    int64_t top, bottom, left, right

# The two input positions around an output's, which is `remainder / unit` past the first.
ctypedef struct Sample:
    int64_t first, second, remainder, unit


cdef Place place_of(const Tensor *output, int64_t i) noexcept nogil:
    cdef Place place
    place.c = i % output.shape[3]
    i //= output.shape[3]
    place.x = i % output.shape[2]
    i //= output.shape[2]
    place.y = i % output.shape[1]
    place.n = i // output.shape[1]
    return place


cdef inline int64_t offset_of(const Tensor *input, Place at, int64_t y, int64_t x) noexcept nogil:
    return ((at.n * input.shape[1] + y) * input.shape[2] + x) * input.shape[3] + at.c


cdef Window window_at(const Node *node, Place at) noexcept nogil:
    cdef const PoolArgs *args = <const PoolArgs *>node.args
    cdef int64_t y = at.y * args.stride[0] - args.pad[0], x = at.x * args.stride[1] - args.pad[1]
    cdef Window window
    window.top = max(y, 0)
    window.bottom = min(y + args.kernel[0], node.inputs[0].shape[1])
    window.left = max(x, 0)
    window.right = min(x + args.kernel[1], node.inputs[0].shape[2])
    return window


cdef double float_average(const Node *node, Place at) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef Window window = window_at(node, at)
    cdef double value, total = 0
    cdef int64_t y, x
    for y in range(window.top, window.bottom):
        for x in range(window.left, window.right):
            value = load_float(input, offset_of(input, at, y, x))
            if node.mode == BOUNDS:
                value = max(fabs(value), normal_min(input.dtype))
            total += value
    return total / <double>((window.bottom - window.top) * (window.right - window.left))


cdef bint integer_average(const Node *node, Place at, int64_t *average) noexcept nogil:
    """False if the sum, or the reciprocal of the count, leaves int32."""
    cdef const Tensor *input = &node.inputs[0]
    cdef Window window = window_at(node, at)
    cdef int64_t count = (window.bottom - window.top) * (window.right - window.left)
    cdef int64_t y, x, multiplier, total = 0, k = 0, one = 1
    cdef int64_t input_zp = load_int(&node.inputs[1], 0)
    for y in range(window.top, window.bottom):
        for x in range(window.left, window.right):
            total += load_int(input, offset_of(input, at, y, x)) - input_zp
            if not INT32_MIN <= total <= INT32_MAX:
                return False
    while (one << k) < count:
        k += 1
    multiplier = (((one << 30) + 1) << k) // count
    if k > 32 or multiplier > INT32_MAX:
        return False
    total = ((total * multiplier + (one << (29 + k))) >> (30 + k)) + load_int(&node.inputs[2], 0)
    average[0] = min(max(total, type_min(node.outputs.dtype)), type_max(node.outputs.dtype))
    return True


cdef Status run_avg_pool(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t i, average = 0
    if not holds(node, 1, INT32):
        return refuse_types(node, context)
    for i in range(output.size):
        if i % 64 == 0 and interrupted(context):
            return STOPPED
        if is_float(output.dtype):
            store_float(output, i, float_average(node, place_of(output, i)))
        elif integer_average(node, place_of(output, i), &average):
            store_int(output, i, average)
        else:
            return fail(
                context, UNPREDICTABLE, "accumulator_overflow",
                "the sum for output element %E does not fit int32", output, i,
            )
    return VALID


cdef double window_maximum(const Node *node, Place at) noexcept nogil:
    """A double holds every value of every type that can be pooled."""
    cdef const Tensor *input = &node.inputs[0]
    cdef bint ignore_nan = (<const PoolArgs *>node.args).ignore_nan
    cdef Window window = window_at(node, at)
    cdef double value, best = load_float(input, offset_of(input, at, window.top, window.left))
    cdef int64_t y, x
    for y in range(window.top, window.bottom):
        for x in range(window.left, window.right):
            value = load_float(input, offset_of(input, at, y, x))
            if value > best or isnan(best if ignore_nan else value):
                best = value
    return best


cdef Status run_max_pool(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef double best
    cdef int64_t i
    if not holds(node, 1, INT48):
        return refuse_types(node, context)
    for i in range(output.size):
        if i % 64 == 0 and interrupted(context):
            return STOPPED
        best = window_maximum(node, place_of(output, i))
        if is_float(output.dtype):
            store_float(output, i, best)
        else:
            store_int(output, i, <int64_t>best)
    return VALID


cdef Sample sample_at(const Node *node, int axis, int64_t position) noexcept nogil:
    cdef const ResizeArgs *args = <const ResizeArgs *>node.args
    cdef int64_t unit = args.numerator[axis]
    cdef int64_t scaled = position * args.denominator[axis] + args.offset[axis]
    cdef int64_t before = (scaled + unit) // unit - 1  # a floor, as scaled is at least -unit
    cdef Sample sample
    sample.first = max(before, 0)
    sample.second = min(before + 1, node.inputs[0].shape[1 + axis] - 1)
    sample.remainder = scaled - before * unit
    sample.unit = unit
    return sample


cdef inline int64_t nearest(Sample sample) noexcept nogil:
    return sample.second if 2 * sample.remainder >= sample.unit else sample.first


cdef double interpolate(const Tensor *input, Place at, Sample y, Sample x) noexcept nogil:
    """Exact for integers, whose results have at most 38 bits."""
    cdef double unit_y = y.unit, unit_x = x.unit, dy = y.remainder, dx = x.remainder
    if is_float(input.dtype):
        dy, dx, unit_y, unit_x = dy / unit_y, dx / unit_x, 1, 1
    return (
        load_float(input, offset_of(input, at, y.first, x.first)) * (unit_y - dy) * (unit_x - dx)
        + load_float(input, offset_of(input, at, y.first, x.second)) * (unit_y - dy) * dx
        + load_float(input, offset_of(input, at, y.second, x.first)) * dy * (unit_x - dx)
        + load_float(input, offset_of(input, at, y.second, x.second)) * dy * dx
    )


cdef Status run_resize(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef Place at
    cdef Sample y, x
    cdef double value
    cdef int64_t i
    if not holds(node, 1, INT16 if (<const ResizeArgs *>node.args).bilinear else INT48):
        return refuse_types(node, context)
    if is_block(output.dtype) and (<const ResizeArgs *>node.args).bilinear:
        return refuse_types(node, context)
    for i in range(output.size):
        if i % 4096 == 0 and interrupted(context):
            return STOPPED
        at = place_of(output, i)
        y, x = sample_at(node, 0, at.y), sample_at(node, 1, at.x)
        if (<const ResizeArgs *>node.args).bilinear:
            value = interpolate(input, at, y, x)
        elif is_block(output.dtype):
            if i % BLOCK == 0:
                move(output, i, input, offset_of(input, at, nearest(y), nearest(x)), BLOCK)
            continue
        else:
            value = load_float(input, offset_of(input, at, nearest(y), nearest(x)))
        if is_float(output.dtype):
            store_float(output, i, value)
        else:
            store_int(output, i, <int64_t>value)
    return VALID
