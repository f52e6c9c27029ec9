"""3x3 convolution by Winograd's F(2x2, 3x3): 16 products for 2x2 outputs, not 36. int8 is exact.

A patch is 2x2 outputs, computed from 4x4 inputs. The window moves in steps of two, so each pixel of
a band (the box of outputs in a task) is a patch here. A plane holds one of the 16 transformed
positions, for all patches or weights, and is one matrix product. A panel is the packed weights of a
few output channels.
"""

from libc.math cimport INFINITY, fabsf, isfinite
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memcpy, memset

from tosa_api.core.kernels.finishing cimport NARROW, REQUANTIZE
from tosa_api.core.kernels.product cimport Job, Method, Panels, find_panels, stage_once
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.staging cimport (
    HEIGHT, WIDTH, Axis, Band, Converter, convert_run, find_band, reserve, round_up,
)
from tosa_api.core.micro.convert cimport narrow_run
from tosa_api.core.micro.tiles cimport (
    BYTE_PAIRS, FLOATS, PAIRS, SCALE_BLOCK, WIDEST_PANEL, WINOGRAD_PLANES, WINOGRAD_RUN, Clamp,
    Scales, Segment, Strip, SumBlock, winograd_for,
)
from tosa_api.core.tensor cimport item_size, load_float

cdef enum:
    FEWEST_CHANNELS = 16
    FEWEST_PATCHES = 12
    # Transformed weights are 3.6 times the size, so large ones must be used often enough.
    MOST_WEIGHTS_PER_PATCH = 24000
    PLANE_BYTES = 8192  # of one plane of a band's transformed inputs
    SHORTEST_BAND = 56
    LONGEST_BAND = 96
    CORNER_SHARE = 16  # each 2x2 corner must hold 1/16 of the sum of its filter's magnitudes
    SURVEY_RUN = 256

# Byte offsets into a thread's extra scratch. Planes are an odd number of cache lines apart, so that
# they fall in different cache sets.
ctypedef struct Layout:
    int64_t inputs, input_pitch, input_plane
    int64_t products, product_pitch, product_plane
    int64_t sums, input_rows, product_rows, sum_rows, output_rows, size

cdef int32_t NO_BIAS[WIDEST_PANEL]


cdef inline int64_t pixel_bytes(const Product *product) noexcept nogil:
    return round_up(product.window.channels * product.window.converter.width, WINOGRAD_RUN)


cdef void take_winograd(Product *product) noexcept nogil:
    """Restate a convolution over patches. Four times any integer sum must fit int32."""
    cdef Axis *axis
    cdef int level
    for level in range(HEIGHT, WIDTH + 1):
        axis = &product.window.axes[level]
        product.image[level - HEIGHT] = axis.output
        axis.kernel, axis.stride = 4, 2
        axis.output = ceil_div(axis.output, 2)
        axis.output_step *= 2
    cdef bint real = product.weights.format == FLOATS
    if not real:
        product.weights.format, product.weights.converter.width = PAIRS, 2
    product.weights.joined = False
    product.weights.winograd = winograd_for(product.window.converter.isa, real)
    product.method = Method(
        "winograd_float" if real else "winograd_int", run_task, extra_scratch,
        min(max(SHORTEST_BAND, PLANE_BYTES // pixel_bytes(product)), LONGEST_BAND),
    )


cdef bint suits_winograd(const Product *product) noexcept nogil:
    """Never where tiles multiply bytes, which is twice as fast as the int16 needed here."""
    cdef const Axis *axes = &product.window.axes[0]
    cdef int64_t patches = axes[0].output * axes[1].output
    cdef double covered = 1  # the share of the patches' outputs that are wanted
    cdef int level
    for level in range(HEIGHT, WIDTH + 1):
        if axes[level].kernel != 3 or axes[level].stride > 1 or axes[level].dilation > 1:
            return False
        patches *= ceil_div(axes[level].output, 2)
        covered *= <double>axes[level].output / round_up(axes[level].output, 2)
    return (
        (product.weights.format == FLOATS or product.weights.tiles.dense[<int>BYTE_PAIRS] != NULL)
        and axes[1].kernel == 1
        and min(product.window.channels, product.weights.columns) >= FEWEST_CHANNELS
        and patches >= FEWEST_PATCHES and covered > 0.7
        and product.weights.columns * product.weights.column_step // patches
        <= MOST_WEIGHTS_PER_PATCH
    )


cdef bint fills_corners(const Weights *weights, const Tensor *tensor) noexcept nogil:
    """Whether the taps that lie inside the image, at any border, hold a fair share of each filter.

    Weights on padding add nothing to a result's error bound, but the transforms add their error.
    """
    cdef float values[SURVEY_RUN]
    cdef double taps[9]
    cdef double total
    cdef int64_t _, tap, done, count, k, first = 0, item = item_size(tensor.storage)
    for _ in range(weights.columns):
        total = 0
        for tap in range(9):
            taps[tap], done = 0, 0
            while done < weights.depth:
                count = min(SURVEY_RUN, weights.depth - done)
                convert_run(&weights.converter, count, <char *>tensor.data + first * item,
                            <char *>values)
                for k in range(count):
                    taps[tap] += fabsf(values[k])
                first, done = first + count, done + count
            total += taps[tap]
        for k in range(4):
            tap = k // 2 * 3 + k % 2
            if CORNER_SHARE * (taps[tap] + taps[tap + 1] + taps[tap + 3] + taps[tap + 4]) < total:
                return False
    return True


cdef Layout lay_out(const Product *product) noexcept nogil:
    cdef int64_t patches = product.window.pixels
    cdef Layout layout
    layout.size = 0
    layout.input_pitch = pixel_bytes(product)
    layout.input_plane = round_up(patches * layout.input_pitch, 128) + 64
    layout.inputs = reserve(&layout.size, WINOGRAD_PLANES * layout.input_plane)
    layout.product_pitch = 4 * product.weights.panel
    layout.product_plane = round_up(patches * layout.product_pitch, 128) + 64
    layout.products = reserve(&layout.size, WINOGRAD_PLANES * layout.product_plane)
    layout.sums = reserve(&layout.size, (4 * patches + 1) * layout.product_pitch)
    layout.input_rows = reserve(&layout.size, patches * sizeof(int64_t))
    layout.product_rows = reserve(&layout.size, patches * sizeof(int64_t))
    layout.sum_rows = reserve(&layout.size, 4 * patches * sizeof(int64_t))
    layout.output_rows = reserve(&layout.size, 4 * patches * sizeof(int64_t))
    return layout


cdef int64_t extra_scratch(const Product *product) noexcept nogil:
    return lay_out(product).size


cdef uint32_t run_task(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>argument
    cdef const Product *product = job.product
    cdef Band band = find_band(&product.window, task // product.shares)
    cdef Layout layout = lay_out(product)
    cdef char *scratch = job.scratch + worker * product.workspace.size
    cdef char *extra = scratch + product.workspace.extra
    cdef int64_t first = task % product.shares * product.share, index
    cdef int64_t outputs = list_outputs(product, &band, &layout, extra)
    cdef Panels panel
    cdef uint32_t faults = 0
    if stage_once(job, &band, task // product.shares, scratch):
        transform_inputs(product, band.pixels, &layout, scratch + product.workspace.staged, extra)
    for index in range(first, min(first + product.share, product.weights.panels)):
        panel = find_panels(job, index, 1, scratch)
        multiply_planes(product, band.pixels, &layout, panel, extra)
        if product.weights.format == FLOATS:
            finish_reals(job, &band, &layout, index, panel, scratch)
        else:
            faults |= finish_panel(
                product, outputs, &layout, index, job.output + band.output_offset, extra
            )
    return faults


cdef int64_t list_outputs(
    const Product *product, const Band *band, const Layout *layout, char *extra
) noexcept nogil:
    """Number the outputs that exist, and return how many. The others go to a spare row of sums."""
    cdef const Axis *axes = &product.window.axes[0]
    cdef int64_t *sum_rows = <int64_t *>(extra + layout.sum_rows)
    cdef int64_t *output_rows = <int64_t *>(extra + layout.output_rows)
    cdef int64_t count = 0, y = 0, x = 0, patch, dy, dx
    cdef int64_t height = product.image[0] - 2 * band.first[HEIGHT]
    cdef int64_t width = product.image[1] - 2 * band.first[WIDTH]
    for patch in range(band.pixels):
        (<int64_t *>(extra + layout.input_rows))[patch] = patch * layout.input_pitch
        (<int64_t *>(extra + layout.product_rows))[patch] = patch * layout.product_pitch
        for dy in range(2):
            for dx in range(2):
                sum_rows[0] = 4 * product.window.pixels * layout.product_pitch
                if 2 * y + dy < height and 2 * x + dx < width:
                    sum_rows[0] = count * layout.product_pitch
                    output_rows[count] = product.output_rows[patch] + (
                        dy * axes[HEIGHT].output_step + dx * axes[WIDTH].output_step
                    ) // 2
                    count += 1
                sum_rows += 1
        x += 1
        if x == band.count[WIDTH]:
            x, y = 0, (y + 1) % band.count[HEIGHT]
    return count


cdef void transform_inputs(
    const Product *product, int64_t patches, const Layout *layout, const char *staged, char *extra
) noexcept nogil:
    cdef int64_t patch
    for patch in range(patches):
        product.weights.winograd.inputs(
            layout.input_pitch, staged + product.input_rows[patch],
            product.window.axes[HEIGHT].pitch, product.window.axes[WIDTH].pitch,
            extra + layout.inputs + patch * layout.input_pitch, layout.input_plane,
        )


cdef void multiply_planes(
    const Product *product, int64_t patches, const Layout *layout, Panels panel, char *extra
) noexcept nogil:
    """Multiply the 16 planes by one panel, and transform back into sums with their bias."""
    cdef Segment segment = Segment(0, product.weights.segment_steps, 0)
    cdef int64_t plane, patch
    cdef Strip strip
    memset(&strip, 0, sizeof(strip))
    strip.rows, strip.columns, strip.panel = patches, product.weights.panel, product.weights.panel
    strip.segments, strip.segment_count = &segment, 1
    strip.input_rows = <int64_t *>(extra + layout.input_rows)
    strip.output_rows = <int64_t *>(extra + layout.product_rows)
    strip.bias, strip.clamp = <char *>&NO_BIAS[0], Clamp(-INFINITY, INFINITY, False)
    strip.ahead_step = ceil_div(layout.product_pitch, ceil_div(patches, product.weights.tiles.rows))
    for plane in range(WINOGRAD_PLANES):
        strip.input = extra + layout.inputs + plane * layout.input_plane
        strip.weights = panel.weights + plane * segment.steps * layout.product_pitch
        strip.ahead = strip.weights + segment.steps * layout.product_pitch
        strip.output = extra + layout.products + plane * layout.product_plane
        product.weights.tiles.dense[<int>product.weights.format](&strip)
    for patch in range(patches):
        product.weights.winograd.outputs(
            layout.product_pitch, extra + layout.products + patch * layout.product_pitch,
            layout.product_plane, panel.bias, extra + layout.sums,
            <int64_t *>(extra + layout.sum_rows) + 4 * patch,
        )


cdef bint finish_panel(
    const Product *product, int64_t outputs, const Layout *layout, int64_t panel, char *output,
    const char *extra,
) noexcept nogil:
    """True if a REQUIRE is broken."""
    cdef int64_t pitch = product.weights.panel, column = panel * pitch, row
    cdef SumBlock block = SumBlock(
        outputs, min(pitch, product.weights.columns - column), <int32_t *>(extra + layout.sums),
        pitch, NULL, output + column * item_size(product.finish.storage),
        <int64_t *>(extra + layout.output_rows),
    )
    if product.finish.route == REQUANTIZE:
        block.scales = <const Scales *>product.finish.scales + column // SCALE_BLOCK
        return product.window.converter.runs.requantize(&product.finish.requantizer, &block)
    for row in range(outputs):
        memcpy(block.output + block.output_rows[row], block.sums + row * pitch, 4 * block.columns)
    return False


cdef void finish_reals(
    const Job *job, const Band *band, const Layout *layout, int64_t index, Panels panel,
    char *scratch,
) noexcept nogil:
    """The transforms turn an infinity into NaNs, and may overflow, so such sums are taken again."""
    cdef const Product *product = job.product
    cdef const Converter *converter = &product.window.converter
    cdef char *extra = scratch + product.workspace.extra
    cdef int64_t column = index * product.weights.panel, i, row = 0
    cdef int64_t count = min(product.weights.panel, product.weights.columns - column)
    cdef const char *corner
    cdef char *output
    cdef float *sums
    cdef float clamped[WIDEST_PANEL]
    cdef float *results = clamped
    for i in range(4 * band.pixels):
        if (<int64_t *>(extra + layout.sum_rows))[i] != row * layout.product_pitch:
            continue
        sums = <float *>(extra + layout.sums + row * layout.product_pitch)
        output = job.output + band.output_offset + (<int64_t *>(extra + layout.output_rows))[row]
        output += column * item_size(product.finish.storage)
        row += 1
        if product.finish.route != NARROW:
            results = <float *>output
        if not converter.runs.clamp_reals(count, sums, results, &product.finish.clamp):
            corner = scratch + product.workspace.staged + product.input_rows[i // 4]
            corner += i // 2 % 2 * product.window.axes[HEIGHT].pitch
            corner += i % 2 * product.window.axes[WIDTH].pitch
            sum_directly(job, corner, column, count, <const float *>panel.bias, sums)
            converter.runs.clamp_reals(count, sums, results, &product.finish.clamp)
        if product.finish.route == NARROW:
            narrow_run(converter.isa, product.finish.storage, count, results, output)


cdef void sum_directly(
    const Job *job, const char *corner, int64_t column, int64_t count, const float *bias,
    float *sums,
) noexcept nogil:
    """Replace those of one pixel's sums that are not finite."""
    cdef const Axis *axes = &job.product.window.axes[0]
    cdef int64_t channels = job.product.window.channels, c, tap, k, first
    cdef const float *pixel
    cdef double total
    for c in range(count):
        if isfinite(sums[c]):
            continue
        total = 0
        for tap in range(9):
            pixel = <const float *>(
                corner + tap // 3 * axes[HEIGHT].pitch + tap % 3 * axes[WIDTH].pitch
            )
            first = ((column + c) * 9 + tap) * channels
            for k in range(channels):
                total += pixel[k] * load_float(&job.inputs[1], first + k)
        sums[c] = <float>(total + bias[c])
