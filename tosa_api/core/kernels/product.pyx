"""Plans and runs products (convolutions and matrix multiplications), shared among threads.

A tile is the block of sums that stays in registers: its rows are output pixels, and its columns
output channels. A panel is the packed weights for a tile's columns. A band is a box of output
pixels, whose input is staged (converted and padded) together. A task multiplies one band by some
panels, and finishes the sums: turns them into results. A tail is an elementwise loop that then runs
on those.
"""

from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from tosa_api.core.blocks cimport NAN_SCALE, SCALE_BIAS, block_bytes, has_blocks, is_block
from tosa_api.core.kernels.finishing cimport (
    NARROW, REQUANTIZE, WIDE, aim_strip, apply_tail, fill_finish, finish_bytes,
)
from tosa_api.core.kernels.packing cimport (
    is_real, key_of, lay_out, pack_panel, step_bytes, sums_offset,
)
from tosa_api.core.kernels.packs cimport PANELS, Key, find_pack, finish_pack, pack_bytes, start_pack
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.staging cimport (
    HEIGHT, WIDTH, Axis, Band, band_in_place, choose_bands, find_band, list_rows,
    reserve, round_up, stage_band,
)
from tosa_api.core.micro.convert cimport narrow_run
from tosa_api.core.micro.tiles cimport (
    QUADS, SCALE_BLOCK, WINOGRAD_PLANES, Scales, Strip, StripFn, SumBlock, TileRuns,
)
from tosa_api.core.runtime cimport TaskFn, parallel_for
from tosa_api.core.tensor cimport (
    allocate, byte_size, claim, interrupted, item_size, load_float, load_int, no_memory,
)
from tosa_api.core.types cimport STOPPED, UNPREDICTABLE, VALID

cdef enum:
    # Sized for a first-level cache of 32 KiB and a second of 512 KiB.
    GROUP_BYTES = 16384  # of weights that stay in the first-level cache while a band's rows pass
    SUM_BYTES = 8192
    SUM_COLUMNS = 128
    BAND_BYTES = 131072
    BAND_PIXELS = 768
    DEEP_BAND_BYTES = 1048576  # allowed so that deep layers still reuse their weights
    DEEP_BAND_PIXELS = 66
    SLICE_BYTES = 196608  # a depthwise band holds a slice of the channels
    SLICE_PIXELS = 2048
    SLICE_ROWS = 6
    NARROWEST = 64
    # The largest scale exponent that is safe in FP32, as values are below 2**16.
    LARGEST_SCALE = 112

    # In cycles, roughly.
    PAIR_WORK = 3000  # the least that repays a second thread
    THREAD_WORK = 12000  # the least that repays each further one, or a further task
    TASK_WORK = 50000000  # the most between two looks for an interrupt
    TASKS_PER_THREAD = 4
    TRANSFORM_STEPS = 170  # tile steps that take as long as Winograd's transforms and finish

ctypedef struct State:
    Product *products
    int64_t count
    bint unseen[2]  # the operands whose scales were not known when it was prepared

# The rows and columns of a band that are multiplied, and then finished, together.
ctypedef struct Block:
    Strip strip
    int64_t column
    char *output  # at the first column
    const int64_t *output_rows
    char *scratch


cdef Status install_products(
    Node *node, Context *context, Product *products, int64_t count
) noexcept nogil:
    """Complete products that share one Finish, and make the node run them in turn."""
    cdef int64_t size = 0, packed_bytes = 0, i
    cdef int64_t channels = products.weights.columns
    if may_overflow(&node.inputs[0]) or may_overflow(&node.inputs[1]):
        return VALID
    reserve(&size, sizeof(State) + count * sizeof(Product))
    cdef int64_t finish_at = reserve(&size, finish_bytes(&products.finish, channels))
    cdef int64_t tables_at = size
    for i in range(count):
        # A shared pack must also serve readers whose input has another zero point.
        products[i].weights.summed = products[i].weights.format == QUADS and (
            node.packs != NULL or input_zero(&products[i]) != 0
        )
        lay_out(&products[i].weights)
        plan_product(&products[i], node, context.threads)
        place_tables(&products[i], node, NULL, &size)
        packed_bytes += unpacked_bytes(&products[i], node)
    if not claim(context, size + packed_bytes):
        return VALID
    cdef char *block = <char *>allocate(size)
    if block == NULL:
        return no_memory(context, size)
    cdef State *state = <State *>block
    cdef Status status = VALID
    state.products, state.count = <Product *>(state + 1), count
    state.unseen = [node.inputs[0].data == NULL, node.inputs[1].data == NULL]
    fill_finish(&products.finish, node, &node.inputs[products.bias] if products.bias else NULL,
                channels, block + finish_at)
    for i in range(count):
        state.products[i] = products[i]
        state.products[i].finish = products.finish
        place_tables(&state.products[i], node, block, &tables_at)
        fill_tables(&state.products[i])
        status = status or provide_weights(node, context, &state.products[i])
    if status != VALID:
        free(block)
        return status
    node.state, node.run, node.scratch = block, run_products, 0
    for i in range(count):
        node.scratch = max(node.scratch, <size_t>products[i].threads * products[i].workspace.size)
    if count == 1 and node.keeps_weights and node.inputs[1].data == NULL:
        state.products.kept = node.scratch
        node.scratch += products.weights.batches * products.weights.panels * (
            products.weights.panel_bytes + bias_bytes(products, 1)
        )
    return VALID


cdef bint may_overflow(const Tensor *tensor) noexcept nogil:
    """Whether it has a scale so large that FP32 might not hold a value of its block."""
    if not is_block(tensor.storage) or tensor.data == NULL:
        return False
    cdef const uint8_t *scale = <const uint8_t *>tensor.data + block_bytes(tensor.storage) - 1
    cdef const uint8_t *end = <const uint8_t *>tensor.data + byte_size(tensor)
    cdef int64_t step = block_bytes(tensor.storage)
    while scale < end and not SCALE_BIAS + LARGEST_SCALE < scale[0] < NAN_SCALE:
        scale += step
    return scale < end


cdef inline int64_t total_pixels(const Product *product) noexcept nogil:
    cdef const Axis *axes = &product.window.axes[0]
    return axes[0].output * axes[1].output * axes[HEIGHT].output * axes[WIDTH].output


cdef double work_of(const Product *product) noexcept nogil:
    """In cycles, roughly."""
    cdef const Weights *weights = &product.weights
    cdef int64_t steps = weights.planes * weights.steps + FINISH_STEPS
    if weights.winograd != NULL:
        steps = WINOGRAD_PLANES * weights.segment_steps + TRANSFORM_STEPS
    cdef double vectors = <double>weights.panels * weights.panel / weights.tiles.lanes
    # Weights that outgrow the cache take as long to read as to multiply by three rows.
    cdef int64_t least_rows = 3 if weights.panels * weights.panel_bytes > BAND_BYTES else 1
    return max(total_pixels(product), least_rows) * vectors * steps / 2


cdef int32_t threads_for(double work, int32_t most) noexcept nogil:
    return <int32_t>min(most, max(work / THREAD_WORK, 1 + (work >= PAIR_WORK)))


cdef int64_t tasks_for(double work, int32_t threads) noexcept nogil:
    """How many tasks to make. With one each, threads read the rows that they wrote last layer."""
    cdef double each = min(work / threads / THREAD_WORK, TASKS_PER_THREAD) if threads > 1 else 1
    return threads * max(1, <int64_t>each)


cdef void plan_product(Product *product, const Node *node, int32_t threads) noexcept nogil:
    cdef const Weights *weights = &product.weights
    cdef double work = work_of(product)
    product.threads = threads_for(work, threads)
    cdef int64_t tasks = tasks_for(work, product.threads)
    cdef int64_t columns
    if product.depthwise:
        plan_slices(product, tasks)
    else:
        plan_bands(product, tasks, always_repacks(node))
        tasks = max(tasks, <int64_t>min(work / TASK_WORK, 1e15))
        product.share = ceil_div(weights.panels, ceil_div(tasks, product.window.bands))
    product.shares = ceil_div(weights.panels, product.share)
    product.group = max(1, min(product.share, GROUP_BYTES // weights.panel_bytes))
    if product.depthwise:
        product.group = product.share
    elif product.method.task != NULL:
        product.group = 1
    elif product.window.pixels == 1 and not packs_late(product, node):
        product.group = product.share
    product.chunk = product.window.pixels
    if not stores_itself(product):
        columns = max(SUM_COLUMNS, SUM_BYTES // (4 * product.chunk))
        product.group = min(product.group, max(columns // weights.panel, 1))
        # 12 is a multiple of a tile's 6 rows, and of the 4 that are requantized together.
        product.chunk = min(product.chunk, round_up(SUM_BYTES // sum_pitch(product), 12))
    product.group = ceil_div(product.share, ceil_div(product.share, product.group))
    plan_workspace(product, packs_late(product, node))
    if product.method.task == NULL:
        product.method.task = product_task


cdef void plan_bands(Product *product, int64_t tasks, bint repacks) noexcept nogil:
    """Threads divide the pixels, unless they would then each read more weights than input."""
    cdef Window *window = &product.window
    cdef bint batched = product.weights.batches > 1
    cdef int64_t pixels = total_pixels(product), most = BAND_PIXELS
    if product.method.task != NULL:
        most = product.method.longest_band
    if tasks > 1 and not repacks and pixels >= product.weights.columns:
        most = min(most, max(ceil_div(pixels, tasks), 2 * window.tile_rows))
    choose_bands(window, most, DEEP_BAND_BYTES if repacks else BAND_BYTES, batched)
    if window.pixels < DEEP_BAND_PIXELS and not repacks:
        choose_bands(window, min(most, DEEP_BAND_PIXELS), DEEP_BAND_BYTES, batched)


cdef void plan_slices(Product *product, int64_t tasks) noexcept nogil:
    """Neighbouring bands stage the same rows, so narrow a depthwise band until it can be tall."""
    cdef Window *window = &product.window
    cdef const Axis *height = &window.axes[HEIGHT]
    cdef int64_t panel = product.weights.panel, panels = product.weights.panels
    cdef int64_t wanted = min(height.output, SLICE_ROWS * height.dilation), slices = 1
    cdef int64_t most = max(ceil_div(total_pixels(product), tasks), 2 * window.tile_rows)
    product.share = panels
    if window.direct:
        choose_bands(window, min(most, SLICE_PIXELS), 2 * SLICE_BYTES, False)
        return
    most = min(max(most, wanted * window.axes[WIDTH].output // 2), SLICE_PIXELS)
    choose_bands(window, most, SLICE_BYTES, False)
    while window.copies == 1 and product.share * panel >= 2 * NARROWEST and (
        (height.band < wanted and 2 * window.pixels <= most) or window.bands * slices < tasks
    ):
        slices *= 2
        product.share = ceil_div(panels, slices)
        window.channels = product.share * panel
        choose_bands(window, most, SLICE_BYTES, False)


cdef inline int64_t sum_pitch(const Product *product) noexcept nogil:
    return 4 * product.group * product.weights.panel


cdef bint always_repacks(const Node *node) noexcept nogil:
    """Whether weights are packed on every run: they vary, or are block-scaled.

    Panels of FP32 would be four to eight times the size of block-scaled weights.
    """
    return node.inputs[1].data == NULL or is_block(node.inputs[1].storage)


cdef bint packs_late(const Product *product, const Node *node) noexcept nogil:
    """Weights that are used only once are packed as they are needed, and so stay in cache."""
    return always_repacks(node) or (
        node.packs == NULL and product.window.bands == product.weights.batches
    )


cdef int64_t packed_size(const Product *product, const Node *node) noexcept nogil:
    cdef const Weights *weights = &product.weights
    if packs_late(product, node):
        return 0
    return weights.batches * weights.panels * weights.panel_bytes


cdef int64_t unpacked_bytes(const Product *product, const Node *node) noexcept nogil:
    """The bytes that packing would add to the weights' shared store; 0 if it has them already."""
    if node.packs == NULL or packs_late(product, node):
        return 0
    cdef Key key = key_of(&product.weights, PANELS)
    return 0 if find_pack(node.packs, &key) != NULL else pack_bytes(packed_size(product, node))


cdef inline int64_t bias_bytes(const Product *product, int64_t panels) noexcept nogil:
    return 4 * panels * product.weights.panel


cdef void plan_workspace(Product *product, bint late) noexcept nogil:
    cdef Workspace *space = &product.workspace
    cdef int64_t sum_bytes = product.chunk * sum_pitch(product)
    space.size = 64
    space.staged = reserve(&space.size, 0 if product.window.direct else product.window.staged_bytes)
    space.row_bias = reserve(&space.size, 4 * product.window.pixels if product.second_zero else 0)
    space.sums = reserve(&space.size, 0 if stores_itself(product) else sum_bytes)
    space.totals = reserve(&space.size, 2 * sum_bytes if product.finish.route == WIDE else 0)
    space.panels = reserve(&space.size, product.group * product.weights.panel_bytes if late else 0)
    space.biases = reserve(&space.size, bias_bytes(product, product.group) if late else 0)
    space.lines = reserve(&space.size, product.weights.scratch_bytes if late else 0)
    if product.method.task != NULL:
        space.extra = reserve(&space.size, product.method.extra_scratch(product))


cdef inline int64_t longest_segment(const Product *product) noexcept nogil:
    if product.depthwise:
        return 1
    return WIDE_STEPS if product.finish.route == WIDE else max(1, product.weights.segment_steps)


cdef void place_tables(
    Product *product, const Node *node, char *block, int64_t *used
) noexcept nogil:
    cdef int64_t panels = product.weights.batches * product.weights.panels
    cdef int64_t row_bytes = product.window.pixels * sizeof(int64_t)
    product.segment_count = product.weights.segments * ceil_div(
        product.weights.segment_steps, longest_segment(product)
    )
    cdef int64_t segments = reserve(used, product.segment_count * sizeof(Segment))
    cdef int64_t rows = reserve(used, 2 * row_bytes + product.chunk * sizeof(int64_t))
    cdef int64_t biases = reserve(
        used, 0 if packs_late(product, node) else bias_bytes(product, panels)
    )
    cdef int64_t packed = reserve(used, packed_size(product, node) if node.packs == NULL else 0)
    if block != NULL:
        product.biases, product.packed = block + biases, block + packed
        product.segments = <Segment *>(block + segments)
        product.input_rows = <int64_t *>(block + rows)
        product.output_rows = product.input_rows + product.window.pixels
        product.sum_rows = product.output_rows + product.window.pixels


cdef void fill_tables(Product *product) noexcept nogil:
    cdef const Weights *weights = &product.weights
    cdef const Axis *axes = &product.window.axes[0]
    cdef Segment *segment = product.segments
    cdef int64_t across = 1 if weights.joined else weights.taps[2]
    cdef int64_t longest = longest_segment(product), i, done, offset, steps
    cdef int64_t step = axes[WIDTH].per_tap * axes[WIDTH].pitch if product.depthwise else 4
    list_rows(&product.window, product.input_rows, product.output_rows)
    for i in range(product.chunk):
        product.sum_rows[i] = i * sum_pitch(product)
    for i in range(weights.segments):
        offset = i % across * axes[WIDTH].per_tap * axes[WIDTH].pitch
        offset += i // across % weights.taps[1] * axes[HEIGHT].per_tap * axes[HEIGHT].pitch
        offset += i // across // weights.taps[1] * axes[1].per_tap * axes[1].pitch
        done = 0
        while done < weights.segment_steps:
            steps = min(longest, weights.segment_steps - done)
            segment[0] = Segment(offset + done * step, steps, 0)
            segment += 1
            done += steps


cdef Status provide_weights(const Node *node, Context *context, Product *product) noexcept nogil:
    """Pack the weights, unless another reader has, and make this reader's biases."""
    cdef const Weights *weights = &product.weights
    cdef int64_t i
    if packs_late(product, node):
        product.packed = NULL
        return VALID
    cdef Status status = (
        share_pack(node, context, product) if node.packs != NULL
        else pack_all(node, context, product, <char *>product.packed)
    )
    for i in range(weights.batches * weights.panels if status == VALID else 0):
        fill_bias(product, node.inputs, i, product.packed + i * weights.panel_bytes,
                  product.biases + bias_bytes(product, i))
    return status


cdef Status share_pack(const Node *node, Context *context, Product *product) noexcept nogil:
    cdef Key key = key_of(&product.weights, PANELS)
    product.packed = find_pack(node.packs, &key)
    if product.packed != NULL:
        return VALID
    cdef char *packed = start_pack(&key, packed_size(product, node))
    if packed == NULL:
        return no_memory(context, packed_size(product, node))
    cdef Status status = pack_all(node, context, product, packed)
    finish_pack(node.packs, packed, status == VALID)
    product.packed = packed
    return status


cdef inline int32_t input_zero(const Product *product) noexcept nogil:
    """The byte that stands for an input of zero in QUADS."""
    return product.window.converter.zero_point + product.window.converter.offset


cdef void fill_bias(
    const Product *product, const Tensor *inputs, int64_t index, const char *panel, char *words
) noexcept nogil:
    """Write a panel's bias. QUADS inputs keep their zero point, so its share is taken off here."""
    cdef const Weights *weights = &product.weights
    cdef const Tensor *bias = &inputs[product.bias]
    cdef int64_t column = index % weights.panels * weights.panel, c, source
    cdef const int32_t *sums = <const int32_t *>(panel + sums_offset(weights))
    memset(words, 0, bias_bytes(product, 1))
    for c in range(weights.panel if weights.summed else 0):
        (<int32_t *>words)[c] = -input_zero(product) * sums[c]
    if not product.bias or product.finish.route == WIDE:
        return
    for c in range(min(weights.panel, weights.columns - column)):
        source = column + c if bias.size > 1 else 0
        if is_real(weights.format):
            (<float *>words)[c] = load_float(bias, source)
        else:
            (<int32_t *>words)[c] += load_int(bias, source)


cdef Status pack_all(
    const Node *node, Context *context, const Product *product, char *packed
) noexcept nogil:
    cdef const Weights *weights = &product.weights
    cdef int64_t panels = weights.batches * weights.panels
    cdef int32_t threads = min(context.threads, 1 + panels * weights.panel_bytes // BAND_BYTES)
    cdef Job job = Job(product, node.inputs, packed, NULL, NULL, Panels(NULL, NULL))
    job.scratch = <char *>allocate(threads * weights.scratch_bytes)
    if job.scratch == NULL:
        return no_memory(context, threads * weights.scratch_bytes)
    run_tasks(context, threads, panels, pack_task, &job)
    free(job.scratch)
    return STOPPED if context.stopped else VALID


cdef uint32_t pack_task(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>argument
    cdef const Weights *weights = &job.product.weights
    pack_panel(weights, &job.inputs[1], task, job.output + task * weights.panel_bytes,
               job.scratch + worker * weights.scratch_bytes)
    return 0


cdef uint32_t run_tasks(
    Context *context, int32_t threads, int64_t count, TaskFn task, const void *job
) noexcept nogil:
    cdef int32_t allowed = context.threads
    context.threads = min(threads, allowed)
    cdef uint32_t faults = parallel_for(context, count, task, job)
    context.threads = allowed
    return faults


cdef Panels kept_panels(const Job *job, bint are_packed) noexcept nogil:
    cdef const Product *product = job.product
    cdef int64_t count = product.weights.batches * product.weights.panels
    cdef char *panels = job.scratch + product.kept
    cdef char *biases = panels + count * product.weights.panel_bytes
    pack_panels(job, 0, 0 if are_packed else count, panels, biases, job.scratch)
    return Panels(panels, biases)


cdef void pack_panels(
    const Job *job, int64_t first, int64_t count, char *panels, char *biases, char *scratch
) noexcept nogil:
    cdef const Product *product = job.product
    cdef int64_t step = product.weights.panel_bytes, i
    for i in range(count):
        pack_panel(&product.weights, &job.inputs[1], first + i, panels + i * step,
                   scratch + product.workspace.lines)
        fill_bias(product, job.inputs, first + i, panels + i * step,
                  biases + bias_bytes(product, i))


cdef bint product_takes_tail(const Node *node) noexcept nogil:
    """Whether each task computes whole pixels that lie side by side."""
    cdef const State *state = <const State *>node.state
    if node.run != run_products or has_blocks(node):
        return False
    return state.count == 1 and state.products.shares == 1


cdef uint32_t task_with_tail(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>argument
    cdef const Product *product = job.product
    cdef const Axis *axes = &product.window.axes[0]
    cdef Band band = find_band(&product.window, task)
    cdef const char *start = job.output + band.output_offset
    cdef int64_t level, length, pixel = product.weights.columns * job.tail.item
    cdef uint32_t faults = product.method.task(argument, task, worker)
    if not product.image[0]:
        return faults | apply_tail(job.tail, start, band.pixels * pixel)
    # With Winograd's method, the band counts patches of 2 x 2 outputs.
    for level in range(HEIGHT, WIDTH + 1):
        length = product.image[level - HEIGHT] - 2 * band.first[level]
        band.count[level] = min(2 * band.count[level], length)
    if band.count[WIDTH] == product.image[1]:
        length = band.count[0] * band.count[1] * band.count[HEIGHT] * band.count[WIDTH]
        return faults | apply_tail(job.tail, start, length * pixel)
    for _ in range(band.count[HEIGHT]):
        faults |= apply_tail(job.tail, start, band.count[WIDTH] * pixel)
        start += axes[HEIGHT].output_step // 2
    return faults


cdef Status run_products(const Node *node, Context *context) noexcept nogil:
    return run_products_with(node, context, NULL)


cdef Status run_products_with(const Node *node, Context *context, const Tail *tail) noexcept nogil:
    cdef const State *state = <const State *>node.state
    cdef Job job
    job.inputs, job.output = node.inputs, <char *>node.outputs[0].data
    job.scratch, job.tail = <char *>context.scratch, tail
    cdef int64_t i, worker
    for i in range(2):
        if state.unseen[i] and may_overflow(&node.inputs[i]):
            return node.info.plain(node, context)
    for i in range(state.count):
        job.product = &state.products[i]
        job.all_panels = Panels(job.product.packed, job.product.biases)
        if job.product.kept:
            job.all_panels = kept_panels(&job, context.same_weights)
        for worker in range(job.product.threads):
            (<int64_t *>(job.scratch + worker * job.product.workspace.size))[0] = -1
        if run_tasks(context, job.product.threads, job.product.window.bands * job.product.shares,
                     job.product.method.task if tail == NULL else task_with_tail, &job):
            return UNPREDICTABLE
        if context.stopped or (i and interrupted(context)):
            return STOPPED
    return VALID


cdef uint32_t product_task(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>argument
    cdef const Product *product = job.product
    cdef const Weights *weights = &product.weights
    cdef Band band = find_band(&product.window, task // product.shares)
    cdef int64_t panel = task % product.shares * product.share, count, row
    cdef int64_t end = min(panel + product.share, weights.panels)
    cdef int64_t batch = band.first[0] if weights.batches > 1 else 0
    cdef uint32_t faults = 0
    cdef Panels panels
    cdef Block block
    memset(&block, 0, sizeof(block))
    block.scratch = job.scratch + worker * product.workspace.size
    cdef const char *input = block.scratch + product.workspace.staged
    cdef int32_t *row_bias = <int32_t *>(block.scratch + product.workspace.row_bias)
    cdef bint is_new = False
    if product.window.direct:
        input = band_in_place(&product.window, &band, <const char *>job.inputs[0].data)
    elif product.depthwise:
        input -= 4 * panel * weights.panel
        stage_slice(job, &band, panel * weights.panel, block.scratch)
    else:
        is_new = stage_once(job, &band, task // product.shares, block.scratch)
    if product.second_zero and (product.window.direct or is_new):
        find_row_bias(job, &band, row_bias)
    block.strip.panel, block.strip.panel_step = weights.panel, weights.panel_bytes
    block.strip.clamp = product.finish.clamp
    if job.all_panels.weights != NULL and product.group < weights.panels:
        # The next weights arrive evenly while these are used, rather than stalling the first tile.
        count = ceil_div(band.pixels, weights.tiles.rows)
        block.strip.ahead_step = ceil_div(step_bytes(weights), count)
    while panel < end:
        count = min(product.group, end - panel)
        block.column = panel * weights.panel
        block.strip.columns = min(count * weights.panel, weights.columns - block.column)
        block.strip.input = input + (4 * block.column if product.depthwise else 0)
        panels = find_panels(job, batch * weights.panels + panel, count, block.scratch)
        block.strip.weights, block.strip.bias = panels.weights, panels.bias
        block.strip.ahead = panels.weights + count * weights.panel_bytes
        block.output = job.output + band.output_offset
        block.output += block.column * item_size(product.finish.storage)
        row = 0
        while row < band.pixels:
            block.strip.rows = min(product.chunk, band.pixels - row)
            block.strip.input_rows = product.input_rows + row
            block.strip.row_bias = row_bias + row if product.second_zero else NULL
            block.output_rows = product.output_rows + row
            faults |= run_block(product, &block)
            row += product.chunk
        panel += count
    return faults


cdef void find_row_bias(const Job *job, const Band *band, int32_t *row_bias) noexcept nogil:
    """Minus what the weights' zero point adds to each sum. The band's pixels are consecutive."""
    cdef const Window *window = &job.product.window
    cdef const char *input = band_in_place(window, band, <const char *>job.inputs[0].data)
    cdef int64_t row, zeros = window.channels * window.converter.zero_point
    for row in range(band.pixels):
        row_bias[row] = job.product.second_zero * (
            zeros - window.converter.runs.sum_bytes(window.channels, <const int8_t *>input)
        )
        input += window.channels


cdef bint stage_once(const Job *job, const Band *band, int64_t index, char *scratch) noexcept nogil:
    """Stage band `index` in this thread's scratch. False if it is there already."""
    if (<int64_t *>scratch)[0] == index:
        return False
    (<int64_t *>scratch)[0] = index
    stage_band(&job.product.window, band, <const char *>job.inputs[0].data,
               scratch + job.product.workspace.staged)
    return True


cdef void stage_slice(
    const Job *job, const Band *band, int64_t channel, char *scratch
) noexcept nogil:
    cdef Window window = job.product.window
    cdef const char *input = <const char *>job.inputs[0].data
    window.channels = min(window.channels, job.product.weights.columns - channel)
    stage_band(&window, band, input + channel * item_size(window.converter.storage),
               scratch + job.product.workspace.staged)


cdef Panels find_panels(const Job *job, int64_t first, int64_t count, char *scratch) noexcept nogil:
    cdef const Product *product = job.product
    cdef int64_t step = product.weights.panel_bytes
    cdef char *panels = scratch + product.workspace.panels
    cdef char *biases = scratch + product.workspace.biases
    if job.all_panels.weights != NULL:
        return Panels(
            job.all_panels.weights + first * step, job.all_panels.bias + bias_bytes(product, first)
        )
    pack_panels(job, first, count, panels, biases, scratch)
    return Panels(panels, biases)


cdef inline StripFn strip_function(const Product *product) noexcept nogil:
    if product.depthwise:
        return product.weights.tiles.depthwise[<int>product.weights.format]
    return product.weights.tiles.dense[<int>product.weights.format]


cdef bint run_block(const Product *product, const Block *block) noexcept nogil:
    """True if a REQUIRE is broken."""
    cdef Strip strip = block.strip
    cdef SumBlock sums
    cdef int64_t row
    strip.segments, strip.segment_count = product.segments, product.segment_count
    if stores_itself(product):
        strip.output, strip.output_rows = block.output, block.output_rows
        aim_strip(&product.finish, &strip, block.column)
        strip_function(product)(&strip)
        return False
    strip.output, strip.output_rows = block.scratch + product.workspace.sums, product.sum_rows
    strip.columns = round_up(strip.columns, product.weights.tiles.lanes)
    if product.finish.route == WIDE:
        return run_wide(product, block, &strip)
    strip_function(product)(&strip)
    if product.finish.route == REQUANTIZE:
        sums = SumBlock(
            strip.rows, block.strip.columns, <int32_t *>strip.output, sum_pitch(product) // 4,
            <const Scales *>product.finish.scales + block.column // SCALE_BLOCK, block.output,
            block.output_rows,
        )
        return product.window.converter.runs.requantize(&product.finish.requantizer, &sums)
    for row in range(strip.rows if product.finish.route == NARROW else 0):
        narrow_run(product.window.converter.isa, product.finish.storage, block.strip.columns,
                   <float *>(strip.output + product.sum_rows[row]),
                   block.output + block.output_rows[row])
    return False


cdef bint run_wide(const Product *product, const Block *block, Strip *strip) noexcept nogil:
    """Sum in parts of at most WIDE_STEPS steps, and add the parts in int64."""
    cdef const TileRuns *runs = product.window.converter.runs
    cdef const Segment *end = product.segments + product.segment_count
    cdef int64_t *totals = <int64_t *>(block.scratch + product.workspace.totals)
    cdef int64_t pitch = sum_pitch(product) // 4, steps, row
    cdef const char *weights = strip.weights
    cdef bint broken = False
    cdef int plane
    memset(totals, 0, strip.rows * pitch * sizeof(int64_t))
    while strip.segments != end:
        strip.segment_count = steps = 0
        while strip.segments + strip.segment_count != end and (
            steps + strip.segments[strip.segment_count].steps <= WIDE_STEPS
        ):
            steps += strip.segments[strip.segment_count].steps
            strip.segment_count += 1
        for plane in range(product.weights.planes):
            strip.weights = weights + plane * product.weights.plane_bytes
            strip_function(product)(strip)
            runs.add_wide(strip.rows * pitch, <int32_t *>strip.output, totals, 8 * plane)
        strip.segments += strip.segment_count
        weights += steps * step_bytes(&product.weights)
    for row in range(strip.rows):
        broken |= runs.requantize_wide(&product.finish.wide, block.column, block.strip.columns,
                                       totals + row * pitch, block.output + block.output_rows[row])
    return broken
