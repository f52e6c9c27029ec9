# Shares a range of equally costly items among threads, when there is enough work to pay for them.

from libc.stdint cimport int32_t, int64_t, uint32_t

from tosa_api.core.runtime cimport parallel_for
from tosa_api.core.types cimport STOPPED, UNPREDICTABLE, VALID, Context, Status

cdef enum:
    TASK_BYTES = 1 << 17  # a task streams about this much, which takes a few microseconds

# Does the items from `begin` up to `end`. Returns non-zero if one of them broke a REQUIRE.
ctypedef uint32_t (*RangeFn)(
    const void *job, int64_t begin, int64_t end, int32_t worker
) noexcept nogil

ctypedef struct Ranges:
    RangeFn function
    const void *job
    int64_t count, grain


cdef inline int64_t ceil_div(int64_t value, int64_t divisor) noexcept nogil:
    return (value + divisor - 1) // divisor


cdef inline int64_t gcd(int64_t a, int64_t b) noexcept nogil:
    while b:
        a, b = b, a % b
    return a


cdef inline int64_t grain_for(int64_t item_bytes) noexcept nogil:
    """How many items make a task."""
    return ceil_div(TASK_BYTES, item_bytes)


cdef inline uint32_t run_range(const void *job, int64_t task, int32_t worker) noexcept nogil:
    cdef const Ranges *ranges = <const Ranges *>job
    cdef int64_t begin = task * ranges.grain
    return ranges.function(ranges.job, begin, min(begin + ranges.grain, ranges.count), worker)


cdef inline Status share_range(
    Context *context, int64_t count, int64_t grain, RangeFn function, const void *job
) noexcept nogil:
    cdef Ranges ranges = Ranges(function, job, count, grain)
    cdef uint32_t faults
    if count < 2 * grain:
        faults = function(job, 0, count, 0)
    else:
        faults = parallel_for(context, ceil_div(count, grain), run_range, &ranges)
    if context.stopped:
        return STOPPED
    return UNPREDICTABLE if faults else VALID
