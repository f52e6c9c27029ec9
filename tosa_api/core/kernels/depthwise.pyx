"""int8 depthwise convolution, on instructions that sum four byte products.

Four input rows are interleaved ("zipped") byte by byte, so that one instruction takes four taps of
a kernel column. Such a group of rows is a quad, and a line is the quads that cover the kernel's
height. A kernel of three rows leaves one row spare, so at stride 1 a line serves two rows of
outputs, with weights (a, b, c, 0) and (0, a, b, c): these are its phases. Only a few lines exist at
a time, in the first-level cache.
"""

from libc.stdint cimport int8_t, int32_t, int64_t, uint32_t
from libc.string cimport memset

from tosa_api.core.kernels.finishing cimport (
    IN_REGISTERS, STORE, Finish, aim_strip, apply_tail, fill_finish, finish_bytes, for_channel,
)
from tosa_api.core.kernels.product cimport FINISH_STEPS, run_tasks, tasks_for, threads_for
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.staging cimport HEIGHT, WIDTH, Axis, reserve, round_up
from tosa_api.core.micro.tiles cimport QUADS, QuadZip, Segment, Strip, TileRuns, Tiles
from tosa_api.core.tensor cimport allocate, claim, item_size, no_memory
from tosa_api.core.types cimport INT8, STOPPED, UNPREDICTABLE, VALID

cdef enum:
    LINE_BYTES = 20480  # of all the lines that a thread holds
    WIDEST_PIXEL = 192  # channels; more are taken in slices, so that their weights stay in cache
    SLICE = 128
    MOST_TAPS = 256

ctypedef struct Layer:
    const Tiles *tiles
    const TileRuns *runs
    Finish finish
    Axis height, width
    int64_t images, channels
    int zero_point
    int64_t quads, phases  # in a line: groups of four input rows; rows of outputs
    int64_t merged  # neighbouring pixels that count as one, so as to fill vectors

    # A unit of work is `lines` lines of `span` outputs, for `slice` channels.
    int64_t lines, span, slice, panel, bands, spans, slices, tasks
    int64_t pitch, quad_bytes, panel_bytes, phase_bytes, scratch
    int32_t threads
    char *weights
    int32_t *bias
    char *padding  # a row of zero points
    Segment *segments
    int64_t *input_rows
    int64_t *output_rows

ctypedef struct Job:
    const Layer *layer
    const char *input
    char *output
    char *scratch
    const Tail *tail


cdef inline int64_t reach(const Axis *axis, int64_t outputs) noexcept nogil:
    return (outputs - 1) * axis.stride + (axis.kernel - 1) * axis.dilation + 1


cdef bint suits_quads(const Product *product, const Node *node) noexcept nogil:
    """Lines hold every column, so wide strides and dilations would mostly hold unused ones."""
    cdef const Axis *width = &product.window.axes[WIDTH]
    return (
        product.weights.tiles.depthwise[<int>QUADS] != NULL and node.inputs[0].dtype == INT8
        and node.inputs[1].data != NULL and not product.weights.converter.zero_point
        and product.finish.route in (STORE, IN_REGISTERS) and product.window.copies == 1
        and width.stride <= 2 * width.kernel and (width.kernel - 1) * width.dilation <= 64
        and width.kernel * product.window.axes[HEIGHT].kernel <= MOST_TAPS
    )


cdef void plan(Layer *layer, int32_t threads) noexcept nogil:
    cdef const Axis *height = &layer.height
    cdef const Axis *width = &layer.width
    cdef int64_t lanes = layer.tiles.lanes, all_lines, merged
    layer.quads, layer.phases, layer.merged = ceil_div(height.kernel, 4), 1, 1
    if height.dilation == 1:
        layer.phases = min((4 * layer.quads - height.kernel) // height.stride + 1, height.output)
    all_lines = ceil_div(height.output, layer.phases)
    layer.slice = layer.channels if layer.channels <= WIDEST_PIXEL else SLICE
    for merged in range(2, lanes + 1 if width.stride == 1 else 0):
        if merged * layer.channels <= 4 * lanes and not width.output % merged:
            if not merged * layer.channels % lanes or layer.merged * layer.channels % lanes:
                layer.merged = merged
    layer.panel = layer.tiles.panel
    if layer.tiles.narrows_panels and layer.slice == layer.channels:
        merged = layer.merged * layer.channels
        layer.panel = round_up(ceil_div(merged, ceil_div(merged, layer.panel)), lanes)
    layer.pitch = 4 * layer.slice
    cdef int64_t room = LINE_BYTES // (layer.quads * layer.pitch) - reach(width, 1)
    layer.span = min(max(room // width.stride + 1, layer.tiles.rows), width.output)
    layer.spans = ceil_div(width.output, layer.span)
    layer.span = ceil_div(width.output, layer.spans)
    if layer.spans > 1:
        layer.span = min(round_up(layer.span, layer.tiles.rows * layer.merged), width.output)
    layer.spans = ceil_div(width.output, layer.span)
    layer.slices = ceil_div(layer.channels, layer.slice)
    layer.quad_bytes = round_up(reach(width, layer.span) * layer.pitch, 64)
    cdef double work = <double>layer.images * height.output * width.output * layer.channels / lanes
    work *= (layer.quads * width.kernel + FINISH_STEPS) / 2.0
    layer.threads = threads_for(work, threads)
    layer.lines = 1
    if layer.spans == 1:
        layer.lines = max(1, min(LINE_BYTES // (layer.quads * layer.quad_bytes), all_lines))
    layer.bands = min(round_up(ceil_div(all_lines, layer.lines), layer.threads), all_lines)
    layer.lines = ceil_div(all_lines, layer.bands)
    layer.bands = ceil_div(all_lines, layer.lines)
    layer.tasks = min(units(layer), max(tasks_for(work, layer.threads), <int64_t>(work / 5e6)))
    layer.scratch = layer.lines * layer.quads * layer.quad_bytes + 64  # tiles read whole vectors
    layer.panel_bytes = 4 * layer.quads * width.kernel * layer.panel
    layer.phase_bytes = ceil_div(layer.merged * layer.channels, layer.panel) * layer.panel_bytes


cdef inline int64_t units(const Layer *layer) noexcept nogil:
    return layer.images * layer.bands * layer.spans * layer.slices


cdef int64_t place_tables(Layer *layer, char *block, char **finish) noexcept nogil:
    """Point the layer's tables into `block`, after the Layer itself. Returns the bytes used."""
    cdef int64_t used = 0, columns = layer.merged * layer.channels
    cdef int64_t rows = layer.lines * layer.span // layer.merged
    reserve(&used, sizeof(Layer))
    finish[0] = block + reserve(&used, finish_bytes(&layer.finish, columns))
    layer.weights = block + reserve(&used, layer.phases * layer.phase_bytes)
    layer.bias = <int32_t *>(block + reserve(&used, 4 * round_up(columns, layer.panel)))
    layer.padding = block + reserve(&used, reach(&layer.width, layer.span) * layer.channels)
    layer.segments = <Segment *>(
        block + reserve(&used, layer.quads * layer.width.kernel * sizeof(Segment))
    )
    layer.input_rows = <int64_t *>(block + reserve(&used, 2 * rows * sizeof(int64_t)))
    layer.output_rows = layer.input_rows + rows
    return used


cdef void pack(Layer *layer, const Node *node) noexcept nogil:
    """Pack the weights. Inputs keep their zero point, so its share is taken off the bias."""
    cdef const int8_t *source = <const int8_t *>node.inputs[1].data
    cdef int64_t C = layer.channels, KW = layer.width.kernel, columns = layer.merged * C
    cdef int64_t column, channel, phase, y, x, row, step = 4 * layer.panel
    cdef int32_t total
    cdef char *target
    memset(layer.weights, 0, layer.phases * layer.phase_bytes)
    memset(layer.bias, 0, 4 * round_up(columns, layer.panel))
    for column in range(columns):
        channel, total = column if column < C else column % C, 0
        target = layer.weights + column // layer.panel * layer.panel_bytes
        target += 4 * (column % layer.panel)
        for y in range(layer.height.kernel):
            for x in range(KW):
                total += source[(y * KW + x) * C + channel]
                for phase in range(layer.phases):
                    row = y + phase * layer.height.stride
                    target[phase * layer.phase_bytes + ((row >> 2) * KW + x) * step + (row & 3)] = (
                        source[(y * KW + x) * C + channel]
                    )
        layer.bias[column] = <int32_t>for_channel(&node.inputs[2], channel)
        layer.bias[column] -= total * (layer.zero_point + layer.tiles.quad_offset)


cdef void fill_tables(Layer *layer) noexcept nogil:
    cdef const Axis *width = &layer.width
    cdef int64_t quad, line, x, i = 0
    memset(layer.padding, layer.zero_point, reach(width, layer.span) * layer.channels)
    for quad in range(layer.quads):
        for x in range(width.kernel):
            layer.segments[quad * width.kernel + x] = Segment(
                quad * layer.quad_bytes + x * width.dilation * layer.pitch, 1, 0
            )
    for line in range(layer.lines):
        for x in range(layer.span // layer.merged):
            layer.input_rows[i] = line * layer.quads * layer.quad_bytes
            layer.input_rows[i] += x * layer.merged * width.stride * layer.pitch
            layer.output_rows[i] = line * layer.phases * layer.height.output_step
            layer.output_rows[i] += x * layer.merged * width.output_step
            i += 1


cdef Status install_quads(Node *node, Context *context, const Product *product) noexcept nogil:
    cdef Layer layer
    cdef char *finish
    layer.tiles, layer.runs = product.weights.tiles, product.window.converter.runs
    layer.finish, layer.zero_point = product.finish, product.window.converter.zero_point
    layer.height, layer.width = product.window.axes[HEIGHT], product.window.axes[WIDTH]
    layer.images, layer.channels = product.window.axes[0].output, product.window.channels
    plan(&layer, context.threads)
    cdef int64_t size = place_tables(&layer, <char *>&layer, &finish)
    if not claim(context, size):
        return VALID
    node.state = allocate(size)
    if node.state == NULL:
        return no_memory(context, size)
    place_tables(&layer, <char *>node.state, &finish)
    fill_finish(&layer.finish, node, &node.inputs[2], layer.merged * layer.channels, finish)
    pack(&layer, node)
    fill_tables(&layer)
    (<Layer *>node.state)[0] = layer
    node.run, node.kernel = run_layer, "depthwise_bytes"
    node.scratch = layer.threads * layer.scratch
    return VALID


cdef void zip_lines(
    const Layer *layer, const char *image, int64_t first, int64_t lines, int64_t x,
    int64_t outputs, int64_t channels, char *target,
) noexcept nogil:
    """`image` is at the slice's first channel, and `x` is the first output column."""
    cdef const Axis *height = &layer.height
    cdef int64_t start = x * layer.width.stride - layer.width.pad
    cdef int64_t count = reach(&layer.width, outputs), before = min(max(-start, 0), count)
    cdef int64_t inside = max(min(layer.width.input - start, count) - before, 0)
    cdef int64_t line, _quad, k, y, after = count - before - inside
    cdef int blank = layer.zero_point + layer.tiles.quad_offset
    cdef QuadZip rows
    rows.count, rows.length, rows.step = inside, channels, layer.channels
    rows.target_step, rows.offset = layer.pitch, layer.tiles.quad_offset
    if channels == layer.channels:
        rows.count, rows.length = 1, inside * channels
    for line in range(first, first + lines):
        y = line * layer.phases * height.stride - height.pad
        for _quad in range(layer.quads):
            for k in range(4):
                rows.sources[k] = layer.padding
                if 0 <= y < height.input and inside:
                    rows.sources[k] = image + y * height.input_step + (start + before) * rows.step
                y += height.dilation
            rows.target = target + before * layer.pitch
            layer.runs.zip_quads(&rows)
            if before:
                memset(target, blank, before * layer.pitch)
            if after:
                memset(rows.target + inside * layer.pitch, blank, after * layer.pitch)
            target += layer.quad_bytes


cdef bint run_unit(const Job *job, int64_t unit, char *scratch) noexcept nogil:
    """True if the tail broke a REQUIRE."""
    cdef const Layer *layer = job.layer
    cdef int64_t channel = unit % layer.slices * layer.slice, rest = unit // layer.slices
    cdef int64_t x = rest % layer.spans * layer.span, band = rest // layer.spans
    cdef int64_t image = band // layer.bands, first = band % layer.bands * layer.lines
    cdef int64_t y = first * layer.phases, left = layer.height.output - y, phase
    cdef int64_t outputs = min(layer.span, layer.width.output - x)
    cdef int64_t channels = min(layer.slice, layer.channels - channel)
    zip_lines(
        layer, job.input + image * layer.height.input * layer.height.input_step + channel, first,
        min(layer.lines, ceil_div(left, layer.phases)), x, outputs, channels, scratch,
    )
    cdef Strip strip
    memset(&strip, 0, sizeof(strip))
    strip.columns = layer.merged * channels
    strip.panel, strip.panel_step = layer.panel, layer.panel_bytes
    strip.input, strip.input_rows, strip.output_rows = scratch, layer.input_rows, layer.output_rows
    strip.segments, strip.segment_count = layer.segments, layer.quads * layer.width.kernel
    strip.bias = <const char *>(layer.bias + channel)
    strip.weights = layer.weights + channel // layer.panel * layer.panel_bytes
    strip.output = job.output + (image * layer.height.output + y) * layer.height.output_step
    strip.output += x * layer.width.output_step + channel * item_size(layer.finish.storage)
    cdef const char *start = strip.output
    aim_strip(&layer.finish, &strip, channel)
    for phase in range(min(layer.phases, left)):
        strip.rows = min(layer.lines, ceil_div(left - phase, layer.phases))
        strip.rows *= outputs // layer.merged
        layer.tiles.depthwise[<int>QUADS](&strip)
        strip.weights += layer.phase_bytes
        strip.output += layer.height.output_step
    cdef int64_t rows = min(layer.lines * layer.phases, left)
    cdef int64_t row = outputs * layer.width.output_step
    cdef bint broken = False
    if layer.spans == 1:
        rows, row = 1, rows * row
    for y in range(rows if job.tail != NULL else 0):
        broken |= apply_tail(job.tail, start + y * layer.height.output_step, row)
    return broken


cdef uint32_t run_task(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>argument
    cdef int64_t unit, each = ceil_div(units(job.layer), job.layer.tasks)
    cdef bint broken = False
    for unit in range(task * each, min((task + 1) * each, units(job.layer))):
        broken |= run_unit(job, unit, job.scratch + worker * job.layer.scratch)
    return broken


cdef bint layer_takes_tail(const Node *node) noexcept nogil:
    return node.run == run_layer and (<const Layer *>node.state).slices == 1


cdef Status run_layer(const Node *node, Context *context) noexcept nogil:
    return run_layer_with(node, context, NULL)


cdef Status run_layer_with(const Node *node, Context *context, const Tail *tail) noexcept nogil:
    cdef const Layer *layer = <const Layer *>node.state
    cdef Job job = Job(
        layer, <const char *>node.inputs[0].data, <char *>node.outputs[0].data,
        <char *>context.scratch, tail,
    )
    if run_tasks(context, layer.threads, layer.tasks, run_task, &job):
        return UNPREDICTABLE
    return STOPPED if context.stopped else VALID
