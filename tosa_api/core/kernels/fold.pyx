"""The tuned kernel of `fold` entries: reductions, scans and sliding windows.

It runs the entry's generated loops on blocks of results. Each result is computed by one task, in an
order that does not depend on the threads. A line is the elements of one result, when they are
consecutive in memory; short lines are transposed ("turned"), so that each has a vector lane.
"""

from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint32_t

from tosa_api.core.args cimport FoldArgs
from tosa_api.core.kernels.ranges cimport ceil_div, grain_for, share_range
from tosa_api.core.micro.folds cimport Block, Fold
from tosa_api.core.micro.moves cimport Axis, Plane, moves_for
from tosa_api.core.reference.fold cimport Slide, Taps, Walk, describe_walk, taps_of
from tosa_api.core.runtime cimport backend
from tosa_api.core.tensor cimport item_size
from tosa_api.core.types cimport VALID, Scalar

cdef extern from *:
    """
    typedef struct { _Alignas(64) char bytes[FOLD_BYTES]; } States;
    typedef struct { _Alignas(64) char bytes[16384]; } Tile;
    """
    ctypedef struct States:
        char *bytes
    ctypedef struct Tile:
        char *bytes

cdef enum:
    LEAST_TURNED = 64  # the fewest lines to transpose together, where there are that many
    NARROW_PIXEL = 32  # bytes

ctypedef struct Job:
    const Fold *fold
    const Scalar *params
    const char *input
    char *output
    int64_t input_item, output_item
    Walk walk
    bint reverse
    bint turns  # lines are transposed, and taken as columns
    bint dense  # windows are computed at every position along the last axis, and then picked


cdef uint32_t take_turned(
    const Job *job, void *states, const char *input, int64_t lines
) noexcept nogil:
    cdef int64_t item = job.input_item, length = job.walk.axes[2].length, row = 0
    cdef Block block = Block(1, 0, 0, lines, lines)
    cdef uint32_t broken = 0
    cdef Plane plane
    cdef Tile tile
    plane.unit, plane.columns = item, Axis(lines, length * item, item)
    while row < length:
        block.rows = min(length - row, <int64_t>sizeof(Tile) // (lines * item))
        plane.rows = Axis(block.rows, item, lines * item)
        moves_for(backend()).transpose(tile.bytes, input + row * item, &plane)
        broken |= job.fold.columns(states, tile.bytes, NULL, &block, row, job.params)
        row += block.rows
    return broken


cdef uint32_t axis_range(const void *data, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Job *job = <const Job *>data
    cdef const Fold *fold = job.fold
    cdef int64_t inner = job.walk.inner, length = job.walk.axes[2].length, width = fold.width
    cdef int64_t count, first
    cdef uint32_t broken = 0
    cdef States states
    cdef Block block = Block(1, length * inner, length, -inner if job.reverse else inner, 1)
    cdef const char *input
    if job.turns:
        width = min(width, max(<int64_t>sizeof(Tile) // (length * job.input_item), LEAST_TURNED))
    while begin < end and not broken:
        count = min(end - begin, width)
        block.n = min(inner - begin % inner, count)
        block.groups = count // inner if block.n == inner else 1
        count = block.groups * block.n
        first = begin // inner * block.group_step + begin % inner
        first += (length - 1) * inner if job.reverse else 0
        input = job.input + first * job.input_item
        fold.start(count, states.bytes, job.params)
        if job.turns:
            broken = take_turned(job, states.bytes, input, count)
        else:
            broken = (fold.lines if inner == 1 else fold.columns)(
                states.bytes, input, job.output + first * job.output_item, &block, 0, job.params
            )
        if fold.finish != NULL:
            fold.finish(
                count, states.bytes, job.output + begin * job.output_item, length, job.params
            )
        begin += count
    return broken


cdef Status run_axis(const Node *node, Context *context) noexcept nogil:
    cdef Job job
    describe(node, &job)
    cdef int64_t inner = job.walk.inner, length = job.walk.axes[2].length
    cdef int64_t results = job.walk.outer * inner, grain = grain_for(length * job.input_item)
    if job.turns:
        grain = max(grain, LEAST_TURNED)
    if inner > 1:  # short pieces of rows would defeat the prefetcher
        grain = max(grain, min(inner, max(results // (2 * context.threads), 256)))
        if grain >= inner:
            grain = ceil_div(grain, inner) * inner
    return share_range(
        context, results, grain if context.threads > 1 else results, axis_range, &job
    )


cdef int64_t count_slices(const Node *node) noexcept nogil:
    cdef Walk walk
    if node.run != run_axis:
        return 0
    describe_walk(node, &walk)
    return walk.outer


cdef bint run_slices(
    const Node *node, const char *input, char *output, int64_t first, int64_t count
) noexcept nogil:
    cdef Job job
    describe(node, &job)
    job.input, job.output = input, output
    return axis_range(&job, first * job.walk.inner, (first + count) * job.walk.inner, 0) != 0


cdef uint32_t take_windows(
    const Job *job, void *states, const char *input, const Taps *taps, Block block
) noexcept nogil:
    """The windows of a block have the same taps. Each row of them is one call."""
    cdef const Slide *axes = &job.walk.axes[0]
    cdef int64_t d, y, offset, first
    cdef uint32_t broken = 0
    job.fold.start(block.groups * block.n, states, job.params)
    for d in range(taps[0].count if block.rows else 0):
        for y in range(taps[1].count):
            offset = (taps[0].position + d * axes[0].dilation) * axes[0].step
            offset += (taps[1].position + y * axes[1].dilation) * axes[1].step
            offset += taps[2].position * axes[2].step
            first = ((taps[0].first + d) * axes[1].taps + taps[1].first + y) * axes[2].taps
            broken |= job.fold.columns(
                states, input + offset * job.input_item, NULL, &block, first + taps[2].first,
                job.params,
            )
    return broken


cdef uint32_t fold_pixels(
    const Job *job, const char *input, char *output, const Taps *taps, int64_t pixels
) noexcept nogil:
    cdef const Slide *across = &job.walk.axes[2]
    cdef int64_t inner = job.walk.inner, pixel = inner * job.output_item, done = 0
    cdef int64_t count = taps[0].count * taps[1].count * taps[2].count
    cdef Block block = Block(
        pixels, across.stride * inner, taps[2].count, across.dilation * inner, inner
    )
    cdef uint32_t broken = 0
    cdef States states
    cdef Plane plane
    cdef Tile tile
    if job.dense:
        block.groups, block.n = 1, ((pixels - 1) * across.stride + 1) * inner
    if job.dense and across.stride > 1:
        broken = take_windows(job, states.bytes, input, taps, block)
        job.fold.finish(block.n, states.bytes, tile.bytes, count, job.params)
        plane.unit, plane.rows = pixel, Axis(1, 0, 0)
        plane.columns = Axis(pixels, across.stride * pixel, pixel)
        moves_for(backend()).copy(output, tile.bytes, &plane)
        return broken
    cdef int64_t n = block.n
    while done < n:  # repeats only for a pixel with more than fold.width channels
        block.n = min(n - done, job.fold.width)
        broken |= take_windows(job, states.bytes, input + done * job.input_item, taps, block)
        job.fold.finish(
            block.groups * block.n, states.bytes, output + done * job.output_item, count, job.params
        )
        done += block.n
    return broken


cdef uint32_t window_range(const void *data, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Job *job = <const Job *>data
    cdef const Slide *axes = &job.walk.axes[0]
    cdef const Slide *across = &axes[2]
    cdef int64_t x, rest, pixels, room, each = job.walk.inner * (across.stride if job.dense else 1)
    cdef int64_t most = max(job.fold.width // each, 1)
    cdef uint32_t broken = 0
    cdef Taps taps[3]
    while begin < end and not broken:
        x, rest = begin % across.results, begin // across.results
        taps[2], taps[1] = taps_of(across, x), taps_of(&axes[1], rest % axes[1].results)
        rest //= axes[1].results
        taps[0], pixels = taps_of(&axes[0], rest % axes[0].results), 1
        if taps[2].count == across.taps:
            room = across.length - 1 - taps[2].position - (across.taps - 1) * across.dilation
            pixels = min(room // across.stride + 1, across.results - x, end - begin, most)
        broken = fold_pixels(
            job,
            job.input + rest // axes[0].results * axes[0].length * axes[0].step * job.input_item,
            job.output + begin * job.walk.inner * job.output_item, taps, pixels,
        )
        begin += pixels
    return broken


cdef Status run_windows(const Node *node, Context *context) noexcept nogil:
    cdef Job job
    describe(node, &job)
    cdef const Slide *axes = &job.walk.axes[0]
    cdef int64_t axis, cost = job.walk.inner * job.input_item
    # With a stride above 1, `dense` also computes windows that are discarded. Those must not report
    # a broken rule, so it is used only for entries that have no element rules.
    job.dense = axes[2].stride == 1 or (
        cost < NARROW_PIXEL and axes[2].stride <= 4 and not node.info.element_rule_count
    )
    for axis in range(3):
        cost *= min(axes[axis].taps, axes[axis].length)
    return share_range(
        context, node.outputs[0].size // job.walk.inner, grain_for(cost), window_range, &job
    )


cdef void describe(const Node *node, Job *job) noexcept nogil:
    job.fold = <const Fold *>node.info.tuned_folds + node.row.loop
    job.params = <Scalar *>node.args
    job.input, job.output = <const char *>node.inputs[0].data, <char *>node.outputs[0].data
    job.input_item = item_size(node.inputs[0].storage)
    job.output_item = item_size(node.outputs[0].storage)
    job.reverse = (<const FoldArgs *>node.args).backward
    describe_walk(node, &job.walk)
    job.turns = job.walk.inner == 1 and job.fold.finish != NULL and job.walk.outer >= 16
    job.turns &= job.walk.axes[2].length < job.fold.least_line


cdef Status prepare_fold(Node *node, Context *context) noexcept nogil:
    cdef const FoldArgs *args = <const FoldArgs *>node.args
    cdef Walk walk
    describe_walk(node, &walk)
    if <double>walk.axes[0].taps * walk.axes[1].taps * walk.axes[2].taps <= INT32_MAX:
        node.run = run_windows if args.slides else run_axis
        node.kernel = "windows" if args.slides else "scan" if args.scans else "fold"
    return VALID
