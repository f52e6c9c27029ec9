"""Tuned pools and RESIZE. Both are separable, and work on one output row at a time."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint32_t
from libc.string cimport memcpy

from tosa_api.core.args cimport PoolArgs, ResizeArgs
from tosa_api.core.kernels.ranges cimport ceil_div, grain_for, share_range
from tosa_api.core.micro.blends cimport Blend, Tap, blend_for
from tosa_api.core.micro.convert cimport narrow_run, widen_run
from tosa_api.core.micro.folds cimport Block
from tosa_api.core.micro.moves cimport Selection, moves_for
from tosa_api.core.micro.pools cimport Pooling, PoolParams, pool_params, pools_for
from tosa_api.core.runtime cimport backend
from tosa_api.core.tensor cimport (
    allocate, claim, is_float, is_narrow_float, item_size, load_int, no_memory,
)
from tosa_api.core.types cimport FP32, INT8, VALID, Tensor

cdef enum:
    ACC_SIZE = 4  # no accumulator or intermediate value is wider

ctypedef struct Job:
    const Node *node
    char *scratch

ctypedef struct Pool:
    const Node *node
    char *scratch
    bint averages
    const Pooling *down  # folds input rows into accumulators
    const Pooling *across  # folds those accumulators along the row
    int64_t first_whole, end_whole  # the output columns whose windows meet no padding

# The part of a window that is inside the input, along one axis.
ctypedef struct Span:
    int64_t start, length


cdef inline int64_t row_length(const Tensor *image) noexcept nogil:
    return image.shape[2] * image.shape[3]


cdef inline int64_t row_count(const Tensor *image) noexcept nogil:
    return image.shape[0] * image.shape[1]


cdef inline char *row_at(const Tensor *image, int64_t row) noexcept nogil:
    return <char *>image.data + row * row_length(image) * item_size(image.storage)


cdef inline int64_t buffer_bytes(const Tensor *image) noexcept nogil:
    """Room for a row of accumulators, in whole cache lines."""
    return ceil_div(row_length(image) * ACC_SIZE, 64) * 64


cdef inline Span span_at(const Node *node, int axis, int64_t position) noexcept nogil:
    cdef const PoolArgs *args = <const PoolArgs *>node.args
    cdef int64_t start = position * args.stride[axis] - args.pad[axis]
    cdef int64_t end = min(start + args.kernel[axis], node.inputs[0].shape[1 + axis])
    return Span(max(start, 0), end - max(start, 0))


cdef bint spans_the_width(const Node *node) noexcept nogil:
    """Whether each window is one run of whole pixels, as in a global pool."""
    return node.outputs[0].shape[2] == 1 and span_at(node, 1, 0).length == node.inputs[0].shape[2]


cdef int64_t pool_scratch(const Node *node) noexcept nogil:
    cdef int64_t columns = 0 if spans_the_width(node) else buffer_bytes(&node.inputs[0])
    return buffer_bytes(&node.outputs[0]) + columns


cdef void set_divisor(const Node *node, int64_t count, PoolParams *params) noexcept nogil:
    """The specification's reciprocal_scale, with both zero points folded in."""
    params.divisor = count
    if is_float(node.inputs[0].storage):
        return
    cdef int64_t k = 0, one = 1
    # Keeps the shifted value positive.
    cdef int64_t lift = 1 << 9 if node.inputs[0].storage == INT8 else 1 << 16
    while (one << k) < count:
        k += 1
    params.multiplier = (((one << 30) + 1) << k) // count
    params.shift = 30 + k
    params.addend = (
        ((2 * lift + 1) << (params.shift - 1))
        - load_int(&node.inputs[1], 0) * count * params.multiplier
    )
    params.offset = load_int(&node.inputs[2], 0) - lift


cdef void fold_anew(
    const Pooling *fold, char *acc, const char *input, Block block, const PoolParams *params
) noexcept nogil:
    if block.group_step == block.n:
        block.n, block.groups = block.n * block.groups, 1
    moves_for(backend()).fill(
        acc, block.groups * block.n, item_size(fold.acc_type), fold.identity
    )
    fold.columns(acc, input, &block, params)


cdef void store_windows(
    const Pool *pool, int64_t n, const char *acc, char *output, int64_t area, PoolParams *params
) noexcept nogil:
    if pool.averages:
        set_divisor(pool.node, area, params)
    pool.down.finish(n, acc, output, params)


cdef void pool_across(
    const Pool *pool, const char *columns, int64_t height, char *acc, char *output,
    PoolParams *params,
) noexcept nogil:
    """Finish an output row from the folded columns of its windows."""
    cdef const Node *node = pool.node
    cdef int64_t C = node.inputs[0].shape[3], stride = (<const PoolArgs *>node.args).stride[1]
    cdef int64_t pixel = C * item_size(node.outputs[0].storage)
    cdef int64_t acc_pixel = C * item_size(pool.down.acc_type)
    cdef int64_t count, x = 0
    cdef Span span
    cdef Block block
    while x < node.outputs[0].shape[2]:
        count = pool.end_whole - x if pool.first_whole <= x < pool.end_whole else 1
        span = span_at(node, 1, x)
        block = Block(count, stride * C if count > 1 else 0, span.length, C, C)
        fold_anew(pool.across, acc, columns + span.start * acc_pixel, block, params)
        store_windows(pool, count * C, acc, output + x * pixel, height * span.length, params)
        x += count


cdef uint32_t pool_rows(const void *job, int64_t begin, int64_t end, int32_t worker) noexcept nogil:
    cdef const Pool *pool = <const Pool *>job
    cdef const Node *node = pool.node
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef char *acc = pool.scratch + worker * pool_scratch(node)
    cdef char *columns = acc + buffer_bytes(output)
    cdef bint ignore_nan = (<const PoolArgs *>node.args).ignore_nan
    cdef PoolParams params = pool_params(input.storage, ignore_nan)
    cdef int64_t row, area, C = input.shape[3], length = row_length(input)
    cdef const char *top
    cdef Span span
    for row in range(begin, end):
        span = span_at(node, 0, row % output.shape[1])
        top = row_at(input, row // output.shape[1] * input.shape[1] + span.start)
        if spans_the_width(node):
            area = span.length * input.shape[2]
            fold_anew(pool.down, acc, top, Block(1, 0, area, C, C), &params)
            store_windows(pool, C, acc, row_at(output, row), area, &params)
        else:
            fold_anew(pool.down, columns, top, Block(1, 0, span.length, length, length), &params)
            pool_across(pool, columns, span.length, acc, row_at(output, row), &params)
    return 0


cdef inline int64_t longest_span(const Node *node, int axis) noexcept nogil:
    return min((<const PoolArgs *>node.args).kernel[axis], node.inputs[0].shape[1 + axis])


cdef Status run_pool(const Node *node, Context *context, bint averages) noexcept nogil:
    cdef const PoolArgs *args = <const PoolArgs *>node.args
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef const Pooling *table = pools_for(backend()).maximum
    if averages:
        table = pools_for(backend()).sum
    cdef int64_t room = input.shape[2] + args.pad[1] - args.kernel[1]
    cdef Pool pool = Pool(
        node=node,
        scratch=<char *>context.scratch,
        averages=averages,
        down=&table[input.storage],
        across=&table[table[input.storage].acc_type],
        first_whole=ceil_div(args.pad[1], args.stride[1]),
        end_whole=min(room // args.stride[1] + 1, output.shape[2]) if room >= 0 else 0,
    )
    cdef int64_t folded = (
        longest_span(node, 0) * row_length(input) + longest_span(node, 1) * row_length(output)
    )
    cdef int64_t grain = grain_for(folded * item_size(pool.down.acc_type))
    return share_range(context, row_count(output), grain, pool_rows, &pool)


cdef Status run_avg_pool(const Node *node, Context *context) noexcept nogil:
    return run_pool(node, context, True)


cdef Status run_max_pool(const Node *node, Context *context) noexcept nogil:
    return run_pool(node, context, False)


cdef bint sums_fit(const Node *node) noexcept nogil:
    """True if no input can overflow a window's sum, with or without the zero point."""
    cdef int64_t area = longest_span(node, 0) * longest_span(node, 1)
    if is_float(node.inputs[0].storage):
        return True
    return area <= (INT32_MAX // 256 if node.inputs[0].storage == INT8 else 1 << 16)


cdef Status prepare_avg_pool(Node *node, Context *context) noexcept nogil:
    if sums_fit(node):
        node.run, node.kernel = run_avg_pool, "separable pool"
        node.scratch = context.threads * pool_scratch(node)
    return VALID


cdef Status prepare_max_pool(Node *node, Context *context) noexcept nogil:
    node.run, node.kernel = run_max_pool, "separable pool"
    node.scratch = context.threads * pool_scratch(node)
    return VALID


cdef Tap tap_at(const Node *node, int axis, int64_t position) noexcept nogil:
    cdef const ResizeArgs *args = <const ResizeArgs *>node.args
    cdef int32_t unit = args.numerator[axis]
    cdef int32_t scaled = position * args.denominator[axis] + args.offset[axis] + unit  # from -1
    cdef int32_t after = scaled // unit, remainder = scaled % unit
    cdef Tap tap
    tap.position[0] = max(after - 1, 0)
    tap.position[1] = min(after, node.inputs[0].shape[1 + axis] - 1)
    tap.whole[0], tap.whole[1] = unit - remainder, remainder
    tap.fraction[0], tap.fraction[1] = <float>tap.whole[0] / unit, <float>remainder / unit
    return tap


cdef inline int32_t nearest(Tap tap) noexcept nogil:
    return tap.position[tap.whole[1] >= tap.whole[0]]


cdef uint32_t nearest_rows(const void *job, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Node *node = (<const Job *>job).node
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t pixel = input.shape[3] * item_size(input.storage), OH = output.shape[1]
    cdef Selection pixels = Selection(
        node.state, False, output.shape[2], input.shape[2] - 1, pixel, pixel
    )
    cdef int64_t row, source, previous = -1
    for row in range(begin, end):
        source = row // OH * input.shape[1] + nearest(tap_at(node, 0, row % OH))
        if source == previous:
            memcpy(row_at(output, row), row_at(output, row - 1), pixels.count * pixel)
        else:
            moves_for(backend()).gather(row_at(output, row), row_at(input, source), &pixels)
        previous = source
    return 0


cdef int64_t bilinear_scratch(const Node *node) noexcept nogil:
    """Bytes for two input rows resized along x, and for a narrow float a row in FP32."""
    cdef int64_t stretched = buffer_bytes(&node.outputs[0])
    if is_narrow_float(node.inputs[0].storage):
        return 2 * stretched + max(stretched, buffer_bytes(&node.inputs[0]))
    return 2 * stretched


cdef void stretch(
    const Node *node, const Blend *blend, int64_t row, char *stretched, float *wide
) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef const void *source = row_at(input, row)
    if is_narrow_float(input.storage):
        widen_run(backend(), input.storage, row_length(input), source, wide)
        source = wide
    blend.along(
        stretched, source, <const Tap *>node.state, node.outputs[0].shape[2], input.shape[3]
    )


cdef uint32_t bilinear_rows(
    const void *job, int64_t begin, int64_t end, int32_t worker
) noexcept nogil:
    """Each input row is resized along x once, and kept in the buffer that its parity picks."""
    cdef const Node *node = (<const Job *>job).node
    cdef const Tensor *input = &node.inputs[0]
    cdef const Tensor *output = &node.outputs[0]
    cdef bint narrow = is_narrow_float(input.storage)
    cdef const Blend *blend = blend_for(backend(), FP32 if narrow else input.storage)
    cdef char *buffers = (<const Job *>job).scratch + worker * bilinear_scratch(node)
    cdef float *wide = <float *>(buffers + 2 * buffer_bytes(output))
    cdef int64_t row, k, source, length = row_length(output), OH = output.shape[1]
    cdef int64_t kept[2]
    cdef char *rows[2]
    cdef Tap tap
    kept[0] = kept[1] = -1
    for row in range(begin, end):
        tap = tap_at(node, 0, row % OH)
        for k in range(2):
            source = row // OH * input.shape[1] + tap.position[k]
            rows[k] = buffers + source % 2 * buffer_bytes(output)
            if kept[source % 2] != source:
                kept[source % 2] = source
                stretch(node, blend, source, rows[k], wide)
        if narrow:
            blend.between(wide, rows[0], rows[1], &tap, length)
            narrow_run(backend(), output.storage, length, wide, row_at(output, row))
        else:
            blend.between(row_at(output, row), rows[0], rows[1], &tap, length)
    return 0


cdef Status run_resize(const Node *node, Context *context) noexcept nogil:
    cdef Job job = Job(node, <char *>context.scratch)
    cdef int64_t rows = row_count(&node.outputs[0])
    # Rows share work with their neighbours, so tasks are few.
    cdef int64_t grain = max(
        grain_for(buffer_bytes(&node.outputs[0])), rows // (4 * context.threads)
    )
    if (<const ResizeArgs *>node.args).bilinear:
        return share_range(context, rows, grain, bilinear_rows, &job)
    return share_range(context, rows, grain, nearest_rows, &job)


cdef Status prepare_resize(Node *node, Context *context) noexcept nogil:
    """The state has an entry for each output column: its tap, or its nearest input column."""
    cdef bint bilinear = (<const ResizeArgs *>node.args).bilinear
    cdef int64_t x, width = node.outputs[0].shape[2]
    if not claim(context, width * sizeof(Tap)):
        return VALID
    node.state = allocate(width * sizeof(Tap))
    if node.state == NULL:
        return no_memory(context, width * sizeof(Tap))
    for x in range(width):
        if bilinear:
            (<Tap *>node.state)[x] = tap_at(node, 1, x)
        else:
            (<int32_t *>node.state)[x] = nearest(tap_at(node, 1, x))
    node.run, node.kernel = run_resize, "separable resize"
    node.scratch = context.threads * bilinear_scratch(node) if bilinear else 0
    return VALID
