from libc.stdint cimport int64_t

from tosa_api.core.types cimport Context, Node, Status

cdef enum:
    AXES = 3

# One of the axes that a fold walks. Result i takes the positions i * stride - pad + k * dilation
# that exist, for k below `taps`. The step between positions counts elements.
ctypedef struct Slide:
    int64_t length, results, taps, stride, dilation, pad, step

# The input, seen as [outer, *lengths, inner]. A fold of fewer than three axes uses the last of
# `axes`, and the others have length 1.
ctypedef struct Walk:
    int64_t outer, inner
    Slide axes[3]

# The taps of one window that lie in the input.
ctypedef struct Taps:
    int64_t first, count, position


cdef inline Taps taps_of(const Slide *axis, int64_t result) noexcept nogil:
    cdef int64_t start = result * axis.stride - axis.pad, first = 0, end = axis.taps
    if start < 0:
        first = (axis.dilation - 1 - start) // axis.dilation
    if start + (end - 1) * axis.dilation >= axis.length:
        end = (axis.length - start + axis.dilation - 1) // axis.dilation
    return Taps(first, max(end - first, 0), start + first * axis.dilation)


cdef Status settle_fold(Node *node, Context *context) noexcept nogil
cdef void describe_walk(const Node *node, Walk *walk) noexcept nogil
cdef Status run_fold(const Node *node, Context *context) noexcept nogil
