"""Products of a vector and a matrix that is read only once, where packing it would not pay."""

from libc.stdint cimport int16_t, int32_t, int64_t, uint32_t
from libc.string cimport memcpy, memset

from tosa_api.core.blocks cimport bytes_of
from tosa_api.core.kernels.finishing cimport (
    NARROW, REQUANTIZE, WIDE, Finish, fill_finish, finish_bytes,
)
from tosa_api.core.kernels.packing cimport Weights, batch_offset
from tosa_api.core.kernels.product cimport always_repacks, may_overflow, run_tasks
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.staging cimport (
    WIDTH, Converter, convert_run, is_pointwise, round_up,
)
from tosa_api.core.micro.convert cimport narrow_run
from tosa_api.core.micro.tiles cimport (
    FLOATS, SCALE_BLOCK, THIN_BYTES, THIN_HALVES, THIN_REALS, Scales, SumBlock, ThinFn, ThinKind,
    thin_runs_for,
)
from tosa_api.core.tensor cimport allocate, claim, item_size, load_float, load_int, no_memory
from tosa_api.core.types cimport INT8, STOPPED, UNPREDICTABLE, VALID, Strides, Tensor

cdef enum:
    MOST_VECTORS = 2  # twice as many for floats, whose packing moves more bytes
    SMALLEST_MATRIX = 64
    RUN = 1024  # elements that are converted, or summed, at a time
    LINE_WORDS = 4096  # of a matrix that is converted
    TASK_PRODUCTS = 65536

# Each batch multiplies `vectors` vectors of `depth` elements by a matrix, giving `outputs` each.
ctypedef struct Thin:
    ThinFn run
    ThinKind kind
    Finish finish
    Converter vector_converter, matrix_converter
    int matrix, bias  # which inputs they are; a bias of 0 is none
    bint across
    bint unseen[2]  # the operands whose scales were not known when it was prepared
    int32_t threads
    int64_t batches, vectors, depth, outputs
    int64_t vector_step, matrix_step  # from batch to batch, in elements
    int64_t origin, pitch  # of the matrix and its lines
    Strides batch_digits
    int64_t share, shares  # outputs in a task; tasks for a vector

# One thread's scratch. Declared as int32, but it also holds floats and other integers.
ctypedef struct Buffers:
    int32_t sums[2 * RUN]
    int32_t vector[RUN]
    int32_t lines[LINE_WORDS]

ctypedef struct Job:
    const Node *node
    Buffers *buffers


cdef inline int64_t row_count(const Product *product) noexcept nogil:
    return product.window.axes[WIDTH].output


cdef bint is_thin(const Product *product, const Node *node) noexcept nogil:
    cdef const Weights *weights = &product.weights
    cdef bint used_once = always_repacks(node) or node.packs == NULL
    if not is_pointwise(&product.window):
        return False
    if product.finish.route == WIDE and node.inputs[0].dtype == INT8:
        return False
    if weights.columns == 1:
        return weights.depth >= SMALLEST_MATRIX
    return (
        used_once and row_count(product) <= MOST_VECTORS * (2 if weights.format == FLOATS else 1)
        and weights.columns * weights.depth >= SMALLEST_MATRIX
    )


cdef Status install_thin(Node *node, Context *context, const Product *product) noexcept nogil:
    cdef Thin thin = describe(product)
    cdef int64_t header = round_up(sizeof(Thin), 64)
    cdef int64_t channels = thin.outputs if thin.matrix else thin.share
    cdef int64_t size = header + finish_bytes(&thin.finish, channels)
    cdef double work = <double>thin.batches * thin.vectors * thin.outputs * thin.depth
    if may_overflow(&node.inputs[0]) or may_overflow(&node.inputs[1]) or not claim(context, size):
        return VALID
    node.state = allocate(size)
    if node.state == NULL:
        return no_memory(context, size)
    thin.unseen = [node.inputs[0].data == NULL, node.inputs[1].data == NULL]
    thin.threads = <int32_t>max(1, min(context.threads, work / TASK_PRODUCTS))
    fill_finish(&thin.finish, node, &node.inputs[thin.bias] if thin.bias else NULL, channels,
                <char *>node.state + header)
    (<Thin *>node.state)[0] = thin
    node.run, node.scratch = run_thin, thin.threads * sizeof(Buffers)
    node.kernel = "thin_float" if thin.kind == THIN_REALS else "thin_int"
    return VALID


cdef Thin describe(const Product *product) noexcept nogil:
    """With one column, the weights are the vector and the input is the matrix."""
    cdef const Weights *weights = &product.weights
    cdef int64_t weight_step = weights.batch_step if weights.batches > 1 else 0
    cdef Thin thin
    memset(&thin, 0, sizeof(thin))
    thin.finish = product.finish
    thin.batches, thin.depth, thin.bias = weights.batches, weights.depth, product.bias
    thin.matrix = weights.columns > 1
    if thin.matrix:
        thin.vector_converter, thin.matrix_converter = product.window.converter, weights.converter
        thin.vectors, thin.outputs = row_count(product), weights.columns
        thin.vector_step, thin.matrix_step = thin.vectors * thin.depth, weight_step
        thin.across, thin.origin = weights.across, weights.origin
        thin.pitch = weights.depth_step if thin.across else weights.column_step
        thin.batch_digits = weights.batch_digits
    else:
        thin.vector_converter, thin.matrix_converter = weights.converter, product.window.converter
        thin.vectors, thin.outputs, thin.pitch = 1, row_count(product), thin.depth
        thin.vector_step, thin.matrix_step = weight_step, thin.outputs * thin.depth
    thin.kind = THIN_BYTES if item_size(thin.matrix_converter.storage) == 1 else THIN_HALVES
    thin.vector_converter.width = 2
    thin.matrix_converter.width = item_size(thin.matrix_converter.storage)
    if thin.finish.route == WIDE:
        thin.kind, thin.matrix_converter.width = THIN_HALVES, 2
    if weights.format == FLOATS:
        thin.kind, thin.vector_converter.width, thin.matrix_converter.width = THIN_REALS, 4, 4
    thin.run = thin_runs_for(weights.converter.isa, thin.kind).along
    if thin.across:
        thin.run = thin_runs_for(weights.converter.isa, thin.kind).across
    thin.vector_converter.offset = thin.matrix_converter.offset = 0
    thin.share = RUN if thin.across else min(RUN, ceil_div(TASK_PRODUCTS, thin.depth))
    thin.share = round_up(ceil_div(thin.outputs, ceil_div(thin.outputs, thin.share)), SCALE_BLOCK)
    thin.shares = ceil_div(thin.outputs, thin.share)
    return thin


cdef Status run_thin(const Node *node, Context *context) noexcept nogil:
    cdef const Thin *thin = <const Thin *>node.state
    cdef Job job = Job(node, <Buffers *>context.scratch)
    cdef int i
    for i in range(2):
        if thin.unseen[i] and may_overflow(&node.inputs[i]):
            return node.info.plain(node, context)
    if run_tasks(context, thin.threads, thin.batches * thin.vectors * thin.shares, run_task, &job):
        return UNPREDICTABLE
    return STOPPED if context.stopped else VALID


cdef uint32_t run_task(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Node *node = (<const Job *>argument).node
    cdef const Thin *thin = <const Thin *>node.state
    cdef Buffers *buffers = (<const Job *>argument).buffers + worker
    cdef int64_t row = task // thin.shares, batch = row // thin.vectors
    cdef int64_t first = task % thin.shares * thin.share
    cdef int64_t count = min(thin.share, thin.outputs - first)
    cdef const char *vector = element(
        &node.inputs[1 - thin.matrix], batch * thin.vector_step + row % thin.vectors * thin.depth
    )
    cdef const char *matrix = element(
        &node.inputs[thin.matrix],
        thin.origin + batch_offset(&thin.batch_digits, thin.matrix_step, batch)
        + first * (1 if thin.across else thin.pitch),
    )
    memset(buffers.sums, 0, (8 if thin.kind == THIN_HALVES else 4) * round_up(count, SCALE_BLOCK))
    multiply(thin, vector, matrix, count, buffers)
    return finish(
        node, first, count, buffers.sums, element(&node.outputs[0], row * thin.outputs + first)
    )


cdef inline char *element(const Tensor *tensor, int64_t index) noexcept nogil:
    return <char *>tensor.data + bytes_of(tensor.storage, index)


cdef inline const char *converted(
    const Converter *converter, const char *source, int64_t start, int64_t count, int32_t *buffer
) noexcept nogil:
    source += bytes_of(converter.storage, start)
    if converter.width == item_size(converter.storage):
        return source
    convert_run(converter, count, source, <char *>buffer)
    return <char *>buffer


cdef void multiply(
    const Thin *thin, const char *vector, const char *matrix, int64_t count, Buffers *buffers
) noexcept nogil:
    """Add vector times matrix to the sums. A byte matrix's zero point is taken off afterwards."""
    cdef int storage = thin.matrix_converter.storage
    cdef int64_t start = 0, depth, i
    cdef const char *part
    cdef int32_t zero = thin.matrix_converter.zero_point if thin.kind == THIN_BYTES else 0
    cdef int32_t total = 0
    cdef const char *values
    while start < thin.depth:
        depth = min(RUN, thin.depth - start)
        values = converted(&thin.vector_converter, vector, start, depth, buffers.vector)
        part = matrix + bytes_of(storage, start * (thin.pitch if thin.across else 1))
        if thin.across:
            add_lines(thin, depth, count, values, part, buffers)
        else:
            add_lines(thin, count, depth, values, part, buffers)
        for i in range(depth if zero else 0):
            total += (<const int16_t *>values)[i]
        start += depth
    for i in range(count if zero else 0):
        buffers.sums[i] -= zero * total


cdef void add_lines(
    const Thin *thin, int64_t count, int64_t length, const char *vector, const char *matrix,
    Buffers *buffers,
) noexcept nogil:
    cdef const Converter *converter = &thin.matrix_converter
    cdef int64_t size = item_size(converter.storage), width = converter.width, done = 0, lines, i
    cdef int64_t pitch = thin.pitch
    cdef char *sums = <char *>buffers.sums
    if width == size:
        thin.run(count, length, vector, matrix, pitch, sums)
        return
    while done < count:
        lines = min(count - done, LINE_WORDS // length)
        for i in range(lines):
            convert_run(converter, length, matrix + bytes_of(converter.storage, (done + i) * pitch),
                        <char *>buffers.lines + i * length * width)
        thin.run(lines, length, vector, buffers.lines, length, sums)
        if thin.across:
            vector += lines * width
        else:
            sums += lines * (8 if thin.kind == THIN_HALVES else 4)
        done += lines


cdef void add_bias(
    const Thin *thin, const Tensor *bias, int64_t first, int64_t count, int32_t *sums
) noexcept nogil:
    cdef int64_t i, index
    for i in range(count):
        index = first + i if bias.size > 1 else 0
        if thin.kind == THIN_REALS:
            (<float *>sums)[i] += <float>load_float(bias, index)
        else:
            sums[i] += load_int(bias, index)


cdef bint finish(
    const Node *node, int64_t first, int64_t count, int32_t *sums, char *output
) noexcept nogil:
    """True if a REQUIRE is broken."""
    cdef const Thin *thin = <const Thin *>node.state
    cdef const Converter *converter = &thin.matrix_converter
    cdef int64_t zero = 0, channel = first if thin.matrix else 0, i
    cdef SumBlock block = SumBlock(1, count, sums, 0, NULL, output, &zero)
    if thin.finish.route == WIDE:
        return converter.runs.requantize_wide(
            &thin.finish.wide, channel, count, <int64_t *>sums, output
        )
    for i in range(count if thin.kind == THIN_HALVES else 0):  # they were proved to fit
        sums[i] = <int32_t>(<int64_t *>sums)[i]
    if thin.bias:
        add_bias(thin, &node.inputs[thin.bias], first, count, sums)
    if thin.finish.route == REQUANTIZE:
        block.scales = <const Scales *>thin.finish.scales + channel // SCALE_BLOCK
        return converter.runs.requantize(&thin.finish.requantizer, &block)
    if thin.kind == THIN_REALS:
        converter.runs.clamp_reals(count, <float *>sums, <float *>sums, &thin.finish.clamp)
    if thin.finish.route == NARROW:
        narrow_run(converter.isa, thin.finish.storage, count, <float *>sums, output)
    else:
        memcpy(output, sums, 4 * count)
    return False
