"""Depthwise fp32 convolution that reads its input in place, and skips the taps on padding.

It does so little with each element that copying the input to pad it would add a third to the time.
A band, the box of outputs in one task, is cut into smaller boxes whose outputs use the same taps.
"""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memset

from tosa_api.core.kernels.product cimport Job, Method, Panels, find_panels
from tosa_api.core.kernels.staging cimport HEIGHT, WIDTH, Axis, Band, band_in_place, find_band
from tosa_api.core.micro.tiles cimport FLOATS, Segment, Strip

# Consecutive outputs of a band, along one axis, for which the same taps fall inside the input.
ctypedef struct Span:
    int64_t start, end, first_tap, end_tap


cdef void skip_padding(Product *product) noexcept nogil:
    product.window.direct = True
    product.method = Method("depthwise_float", run_task, extra_scratch, 0)


cdef int64_t extra_scratch(const Product *product) noexcept nogil:
    return 2 * product.window.pixels * sizeof(int64_t) + product.weights.steps * sizeof(Segment)


cdef inline int64_t taps_before(const Axis *axis, int64_t output, int64_t edge) noexcept nogil:
    cdef int64_t distance = edge - (output * axis.stride - axis.pad)
    if distance > (axis.kernel - 1) * axis.dilation:
        return axis.kernel
    return 0 if distance <= 0 else (distance - 1) // axis.dilation + 1


cdef Span find_span(const Axis *axis, int64_t first, int64_t start, int64_t count) noexcept nogil:
    cdef Span span = Span(
        start, start + 1, taps_before(axis, first + start, 0),
        taps_before(axis, first + start, axis.input),
    )
    while span.end < count and taps_before(axis, first + span.end, 0) == span.first_tap and (
        taps_before(axis, first + span.end, axis.input) == span.end_tap
    ):
        span.end += 1
    return span


cdef uint32_t run_task(const void *argument, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>argument
    cdef const Product *product = job.product
    cdef const Axis *axes = &product.window.axes[0]
    cdef Band band = find_band(&product.window, task)
    cdef char *scratch = job.scratch + worker * product.workspace.size
    cdef Span rows, columns
    cdef Strip strip
    memset(&strip, 0, sizeof(strip))
    strip.columns, strip.clamp = product.weights.columns, product.finish.clamp
    strip.input = band_in_place(&product.window, &band, <const char *>job.inputs[0].data)
    strip.output = job.output + band.output_offset
    cdef Panels panels = find_panels(job, 0, product.weights.panels, scratch)
    strip.weights, strip.bias = panels.weights, panels.bias
    strip.panel, strip.panel_step = product.weights.panel, product.weights.panel_bytes
    rows.end = 0
    while rows.end < band.count[HEIGHT]:
        rows = find_span(&axes[HEIGHT], band.first[HEIGHT], rows.end, band.count[HEIGHT])
        columns.end = 0
        while columns.end < band.count[WIDTH]:
            columns = find_span(&axes[WIDTH], band.first[WIDTH], columns.end, band.count[WIDTH])
            run_box(product, &band, rows, columns, &strip, scratch + product.workspace.extra)
    return 0


cdef void run_box(
    const Product *product, const Band *band, Span rows, Span columns, Strip *strip, char *extra
) noexcept nogil:
    cdef int64_t *input_rows = <int64_t *>extra
    cdef int64_t *output_rows = input_rows + product.window.pixels
    cdef Segment *segments = <Segment *>(output_rows + product.window.pixels)
    cdef int64_t image, y, x, pixel, tap, next_tap = 0
    strip.input_rows, strip.output_rows, strip.segments = input_rows, output_rows, segments
    strip.rows = strip.segment_count = 0
    for image in range(band.count[0]):
        for y in range(rows.start, rows.end):
            for x in range(columns.start, columns.end):
                pixel = (image * band.count[HEIGHT] + y) * band.count[WIDTH] + x
                input_rows[strip.rows] = product.input_rows[pixel]
                output_rows[strip.rows] = product.output_rows[pixel]
                strip.rows += 1
    for y in range(rows.first_tap, rows.end_tap):
        for x in range(columns.first_tap, columns.end_tap):
            tap = y * product.window.axes[WIDTH].kernel + x
            segments[strip.segment_count] = Segment(product.segments[tap].offset, 1, tap - next_tap)
            strip.segment_count += 1
            next_tap = tap + 1
    product.weights.tiles.depthwise[<int>FLOATS](strip)
