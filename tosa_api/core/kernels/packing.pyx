"""Packs the weights of convolutions and matrix products into the panels that tiles read.

A tile is the block of sums that stays in registers, and a panel the weights for its columns (output
channels), laid out [step][column]. A step is the 1, 2 or 4 weights of a column that one instruction
multiplies. A last step or panel that is not full ("ragged") is filled with zeros.
"""

from libc.stdint cimport int16_t, int32_t, int64_t
from libc.string cimport memcpy, memset

from tosa_api.core.blocks cimport bytes_of
from tosa_api.core.kernels.packs cimport FINITENESS, PANELS
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.staging cimport convert_run, round_up, zip_pairs
from tosa_api.core.micro.moves cimport Axis, Plane, moves_for
from tosa_api.core.micro.tiles cimport (
    FLOATS, PAIRS, QUADS, SCALE_BLOCK, WIDEST_PANEL, WINOGRAD_PLANES, QuadZip, Segment, Strip, Zip,
)
from tosa_api.core.tensor cimport item_size
from tosa_api.core.types cimport Tensor

cdef enum:
    LINES = 8  # columns that are converted, and then transposed, together


cdef void lay_out(Weights *weights) noexcept nogil:
    cdef int64_t row = weights.taps[2]
    weights.segments = weights.taps[0] * weights.taps[1] * (min(row, 1) if weights.joined else row)
    weights.segment_length = weights.depth * (row if weights.joined else 1)
    weights.segment_steps = ceil_div(weights.segment_length, step_length(weights.format))
    weights.steps = weights.segments * weights.segment_steps
    weights.panel = weights.tiles.panel
    if weights.tiles.narrows_panels:  # all equally wide, so that none is left with one vector
        weights.panel = ceil_div(weights.columns, ceil_div(weights.columns, weights.panel))
        weights.panel = round_up(weights.panel, max(weights.tiles.lanes, SCALE_BLOCK))
    weights.panels = ceil_div(weights.columns, weights.panel)
    weights.plane_bytes = weights.steps * step_bytes(weights)
    if weights.winograd != NULL:
        weights.plane_bytes = WINOGRAD_PLANES * weights.segment_steps * step_bytes(weights)
    cdef int64_t size = sums_offset(weights) + (4 * weights.panel if weights.summed else 0)
    weights.panel_bytes = round_up(max(size, 1), 64)
    weights.scratch_bytes = round_up(LINES * 4 * weights.steps, 64)


cdef Key key_of(const Weights *weights, Content content) noexcept nogil:
    """The cache key of these weights. It omits what makes no difference, so more readers share."""
    cdef Key key
    cdef int axis
    memset(&key, 0, sizeof(key))
    key.content, key.storage = content, weights.converter.storage
    if content == FINITENESS:
        return key
    key.zero_point, key.origin = weights.converter.zero_point, weights.origin
    key.batches, key.batch_step = weights.batches, weights.batch_step if weights.batches > 1 else 0
    key.columns, key.column_step = weights.columns, weights.column_step
    key.depth, key.depth_step = weights.depth, weights.depth_step
    for axis in range(3):
        key.taps[axis] = weights.taps[axis]
        key.tap_step[axis] = weights.tap_step[axis] if weights.taps[axis] > 1 else 0
    if content == PANELS:
        key.tiles, key.winograd = <size_t>weights.tiles, weights.winograd != NULL
        key.format, key.planes, key.width = weights.format, weights.planes, weights.converter.width
        key.across = weights.across
        key.joined = (
            weights.joined and weights.taps[2] > 1
            and weights.depth % step_length(weights.format) != 0
        )
    return key


cdef void pack_panel(
    const Weights *weights, const Tensor *tensor, int64_t index, char *panel, char *scratch
) noexcept nogil:
    """Pack one panel. `index` counts the panels of all batches."""
    cdef int64_t column = index % weights.panels * weights.panel
    cdef int64_t count = min(weights.panel, weights.columns - column)
    cdef int64_t start = weights.origin + batch_offset(
        &weights.batch_digits, weights.batch_step, index // weights.panels
    )
    cdef const char *source = <const char *>tensor.data
    cdef bint ragged = count < weights.panel or (weights.across and is_ragged(weights))
    source += bytes_of(weights.converter.storage, start + column * weights.column_step)
    if ragged:
        memset(panel, 0, weights.panel_bytes)
    if weights.across:
        pack_across(weights, source, count, panel)
    else:
        pack_along(weights, source, count, panel, scratch)
    if weights.winograd != NULL:
        weights.winograd.weights(weights.plane_bytes // WINOGRAD_PLANES, panel)
    if weights.planes == 2:
        split_planes(<int16_t *>panel, weights.plane_bytes // 2)
    if weights.summed:
        sum_columns(weights, panel, scratch)


cdef inline bint is_ragged(const Weights *weights) noexcept nogil:
    return weights.segment_length % step_length(weights.format) != 0


cdef void sum_columns(const Weights *weights, char *panel, char *scratch) noexcept nogil:
    """Store each column's sum after the panel's weights, by multiplying them by a row of ones."""
    cdef int32_t sums[WIDEST_PANEL]
    cdef Segment segment = Segment(0, weights.steps, 0)
    cdef int64_t zero = 0
    cdef Strip strip
    memset(panel + sums_offset(weights), 0, 4 * weights.panel)
    if weights.steps == 0:
        return
    memset(scratch, 1, 4 * weights.steps)
    memset(&strip, 0, sizeof(strip))
    strip.rows, strip.columns, strip.panel = 1, weights.panel, weights.panel
    strip.input, strip.input_rows = scratch, &zero
    strip.segments, strip.segment_count = &segment, 1
    strip.bias, strip.weights = panel + sums_offset(weights), panel
    strip.output, strip.output_rows = <char *>sums, &zero
    weights.tiles.dense[<int>QUADS](&strip)
    memcpy(panel + sums_offset(weights), sums, 4 * weights.panel)


cdef void split_planes(int16_t *values, int64_t count) noexcept nogil:
    cdef int64_t i
    for i in range(count):
        values[count + i] = values[i] >> 8
        values[i] &= 0xff


cdef void pack_along(
    const Weights *weights, const char *source, int64_t count, char *units, char *scratch
) noexcept nogil:
    """Each column's weights are consecutive: transpose them."""
    cdef int64_t unit = step_length(weights.format) * weights.converter.width
    cdef int64_t column_bytes = bytes_of(weights.converter.storage, weights.column_step)
    cdef int64_t line_bytes = weights.steps * unit, column = 0, i
    cdef Plane plane = Plane(
        Axis(weights.steps, unit, weights.panel * unit), Axis(count, column_bytes, unit), unit
    )
    if is_line(weights):
        moves_for(weights.converter.isa).transpose(units, source, &plane)
        return
    if is_ragged(weights):
        memset(scratch, 0, LINES * line_bytes)
    while column < count:
        plane.columns = Axis(min(LINES, count - column), line_bytes, unit)
        for i in range(plane.columns.length):
            gather_line(weights, source + (column + i) * column_bytes, scratch + i * line_bytes)
        moves_for(weights.converter.isa).transpose(units + column * unit, scratch, &plane)
        column += LINES


cdef inline bint is_dense(const Weights *weights) noexcept nogil:
    """Whether a column's weights are one run, and its segments need no filling."""
    cdef int64_t taps = weights.taps[0] * weights.taps[1] * weights.taps[2]
    return not is_ragged(weights) and (
        taps == 1 or (taps * weights.depth == weights.column_step and weights.origin == 0)
    )


cdef inline bint is_line(const Weights *weights) noexcept nogil:
    return is_dense(weights) and weights.converter.width == item_size(weights.converter.storage)


cdef void gather_line(const Weights *weights, const char *source, char *line) noexcept nogil:
    """Convert one column's weights, leaving gaps that round each segment up to whole steps."""
    cdef int64_t width = weights.converter.width
    cdef int64_t gap = weights.segment_steps * step_length(weights.format) - weights.segment_length
    cdef int64_t kd, ky, kx, tap
    if is_dense(weights):
        convert_run(&weights.converter, weights.segments * weights.segment_length, source, line)
        return
    for kd in range(weights.taps[0]):
        for ky in range(weights.taps[1]):
            for kx in range(weights.taps[2]):
                tap = kd * weights.tap_step[0] + ky * weights.tap_step[1] + kx * weights.tap_step[2]
                tap = bytes_of(weights.converter.storage, tap)
                convert_run(&weights.converter, weights.depth, source + tap, line)
                line += weights.depth * width
                if not weights.joined or kx == weights.taps[2] - 1:
                    line += gap * width


cdef void pack_across(
    const Weights *weights, const char *source, int64_t count, char *units
) noexcept nogil:
    """Neighbouring columns are consecutive: interleave the rows that make each step."""
    cdef int64_t size = item_size(weights.converter.storage)
    cdef int64_t row_bytes = weights.depth_step * size, pitch = step_bytes(weights)
    cdef int64_t _segment, k
    cdef Plane plane
    for _segment in range(weights.segments):
        if is_real(weights.format) and weights.converter.width == size:
            plane = Plane(Axis(1, 0, 0), Axis(weights.depth, row_bytes, pitch), size * count)
            moves_for(weights.converter.isa).copy(units, source, &plane)
        elif weights.format == FLOATS:
            for k in range(weights.depth):
                convert_run(&weights.converter, count, source + k * row_bytes, units + k * pitch)
        elif weights.format == PAIRS:
            zip_rows(weights, source, count, units)
        else:
            interleave_bytes(weights, source, count, units)
        source += weights.tap_step[1] * size
        units += weights.segment_steps * pitch


cdef void zip_rows(
    const Weights *weights, const char *source, int64_t count, char *units
) noexcept nogil:
    cdef int64_t row_bytes = weights.depth_step * item_size(weights.converter.storage)
    cdef Zip pairs = Zip(
        weights.depth // 2, count, source, source + row_bytes, 2 * row_bytes, units,
        step_bytes(weights),
    )
    zip_pairs(&weights.converter, &pairs)
    if weights.depth % 2:
        pairs.first = pairs.second = source + (weights.depth - 1) * row_bytes
        pairs.target += pairs.count * pairs.target_step
        pairs.count = 1
        zip_pairs(&weights.converter, &pairs)
        weights.converter.runs.clear_half(count, pairs.target, True)


cdef void interleave_bytes(
    const Weights *weights, const char *source, int64_t count, char *units
) noexcept nogil:
    cdef int64_t length = step_length(weights.format), pitch = step_bytes(weights), k, c
    cdef char *target
    cdef int64_t whole = weights.depth // 4 if length == 4 else 0
    cdef QuadZip rows
    rows.count, rows.length, rows.step, rows.offset = whole, count, 4 * weights.depth_step, 0
    rows.target, rows.target_step = units, pitch
    for k in range(4):
        rows.sources[k] = source + k * weights.depth_step
    weights.converter.runs.zip_quads(&rows)
    source += whole * rows.step
    for k in range(4 * whole, weights.depth):
        target = units + k // length * pitch + k % length
        for c in range(count):
            target[c * length] = source[c]
        source += weights.depth_step
