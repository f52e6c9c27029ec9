"""Cuts a convolution's output into bands, and stages the input of each.

A band is a box of output pixels that are computed together. To stage its input is to copy it, in
the format that is multiplied and with its padding written out. Every output then finds its taps
(kernel positions) at the same offsets, so the multiplying loops, or tiles, need not handle padding.
"""

from libc.stdint cimport int8_t, int16_t, int64_t, uint8_t, uint32_t
from libc.string cimport memcpy, memset

from tosa_api.core.blocks cimport bytes_of, is_block
from tosa_api.core.kernels.ranges cimport ceil_div, gcd
from tosa_api.core.micro.block_runs cimport decode_run
from tosa_api.core.micro.convert cimport widen_run
from tosa_api.core.micro.tiles cimport Zip
from tosa_api.core.tensor cimport is_narrow_float, item_size

cdef enum:
    SLACK = 64  # tiles read whole words and vectors, so a little beyond the last staged element


cdef void convert_run(
    const Converter *converter, int64_t n, const char *source, char *target
) noexcept nogil:
    if is_block(converter.storage):
        decode_run(converter.isa, converter.storage, n, source, <float *>target)
    elif is_narrow_float(converter.storage) and converter.width == 4:
        widen_run(converter.isa, converter.storage, n, source, <float *>target)
    elif converter.width > item_size(converter.storage):
        converter.runs.widen_bytes(n, <const int8_t *>source, <int16_t *>target,
                                   converter.zero_point)
    elif converter.offset:
        converter.runs.raise_bytes(n, <const int8_t *>source, <uint8_t *>target, converter.offset)
    else:
        memcpy(target, source, n * converter.width)


cdef bint is_padded(const Window *window) noexcept nogil:
    cdef const Axis *axis
    cdef int level
    for level in range(AXES):
        axis = &window.axes[level]
        if axis.pad > 0 or (
            (axis.output - 1) * axis.stride + (axis.kernel - 1) * axis.dilation - axis.pad
            >= axis.input
        ):
            return True
    return False


cdef bint is_pointwise(const Window *window) noexcept nogil:
    cdef const Axis *axis
    cdef int level
    for level in range(AXES):
        axis = &window.axes[level]
        if axis.kernel > 1 or axis.stride > 1 or axis.input != axis.output:
            return False
    return True


cdef inline int64_t positions(const Axis *axis, int64_t outputs) noexcept nogil:
    return (outputs - 1) * axis.per_output + (axis.kernel - 1) * axis.per_tap + 1


cdef void set_band(Axis *axis, int64_t band) noexcept nogil:
    """Stage the inputs that the band spans or, if that is fewer, each output's taps in turn.

    So no stride, dilation or padding makes a band larger than its outputs times the kernel.
    """
    axis.band = band
    axis.bands = ceil_div(axis.output, band)
    axis.inner = gcd(axis.stride, axis.dilation) if axis.kernel > 1 else axis.stride
    axis.per_output = axis.stride // axis.inner
    axis.per_tap = axis.dilation // axis.inner
    axis.run = positions(axis, band)
    if band * axis.kernel < axis.run:
        axis.run = axis.per_output = axis.kernel
        axis.inner = axis.dilation
        axis.per_tap = 1


cdef int64_t set_pitches(Window *window) noexcept nogil:
    """Returns the bytes that a band's inputs take."""
    cdef int64_t pitch = window.channels * window.copies
    cdef int level
    pitch *= 4 if window.partner else window.converter.width
    for level in range(WIDTH, -1, -1):
        window.axes[level].pitch = pitch
        pitch *= positions(&window.axes[level], window.axes[level].band)
    return pitch


cdef int64_t longest_band(
    Window *window, int level, int64_t most, int64_t most_bytes
) noexcept nogil:
    cdef int64_t least = 1, middle = most
    while least < most:
        set_band(&window.axes[level], middle)
        if set_pitches(window) <= most_bytes:
            least = middle
        else:
            most = middle - 1
        middle = (least + most + 1) // 2
    return least


cdef void choose_bands(
    Window *window, int64_t most_pixels, int64_t most_bytes, bint one_batch
) noexcept nogil:
    """Grow the band from the innermost axis. Only its outermost one is ever cut short."""
    cdef Axis *axis
    cdef int64_t band, most
    cdef int level
    for level in range(AXES):
        set_band(&window.axes[level], 1)
    window.pixels = 1
    for level in range(WIDTH, 0 if one_batch else -1, -1):
        axis = &window.axes[level]
        most = longest_band(
            window, level, min(axis.output, most_pixels // window.pixels), most_bytes
        )
        band = ceil_div(axis.output, ceil_div(axis.output, most))
        if level == WIDTH and window.tile_rows < band < axis.output:
            band = min(round_up(band, window.tile_rows), axis.output)
        set_band(axis, band)
        window.pixels *= band
        if band < axis.output:
            break
    window.staged_bytes = set_pitches(window) + SLACK
    window.bands = 1
    for level in range(AXES):
        axis = &window.axes[level]
        window.bands *= axis.bands
        if window.direct:
            axis.per_output, axis.per_tap, axis.pitch = axis.stride, axis.dilation, axis.input_step


cdef void list_rows(const Window *window, int64_t *input_rows, int64_t *output_rows) noexcept nogil:
    """The offsets of a full band's pixels. A short band uses the first of them."""
    cdef const Axis *axis
    cdef int64_t i, done = 1
    cdef int level
    input_rows[0] = output_rows[0] = 0
    for level in range(WIDTH, -1, -1):
        axis = &window.axes[level]
        for i in range(done, done * axis.band):
            input_rows[i] = input_rows[i - done] + axis.per_output * axis.pitch
            output_rows[i] = output_rows[i - done] + axis.output_step
        done *= axis.band


cdef Band find_band(const Window *window, int64_t index) noexcept nogil:
    cdef const Axis *axis
    cdef Band band
    cdef int level
    band.pixels = 1
    band.output_offset = window.output_origin
    for level in range(WIDTH, -1, -1):
        axis = &window.axes[level]
        band.first[level] = 0
        if index:  # saves the divisions for small layers
            band.first[level] = index % axis.bands * axis.band
            index //= axis.bands
        band.count[level] = min(axis.band, axis.output - band.first[level])
        band.pixels *= band.count[level]
        band.output_offset += band.first[level] * axis.output_step
    return band


cdef const char *band_in_place(
    const Window *window, const Band *band, const char *input
) noexcept nogil:
    cdef const Axis *axis
    cdef int level
    input += window.input_origin
    for level in range(AXES):
        axis = &window.axes[level]
        input += (band.first[level] * axis.stride - axis.pad) * axis.input_step
    return input


cdef void stage_band(
    const Window *window, const Band *band, const char *input, char *staged
) noexcept nogil:
    stage_axis(window, band, 0, input + window.input_origin, staged)


cdef void stage_axis(
    const Window *window, const Band *band, int level, const char *input, char *staged
) noexcept nogil:
    cdef const Axis *axis = &window.axes[level]
    cdef int64_t left = positions(axis, band.count[level])
    cdef int64_t start = band.first[level] * axis.stride - axis.pad
    cdef int64_t count, j, source
    while left > 0:
        count = min(left, axis.run)
        if level == WIDTH:
            stage_columns(window, input, start, count, staged)
        else:
            for j in range(count):
                source = start + j * axis.inner
                if 0 <= source < axis.input:
                    stage_axis(window, band, level + 1, input + source * axis.input_step,
                               staged + j * axis.pitch)
                else:
                    write_padding(window, staged + j * axis.pitch, axis.pitch)
        staged += count * axis.pitch
        start += axis.stride
        left -= count


cdef inline void write_padding(const Window *window, char *staged, int64_t size) noexcept nogil:
    cdef const Converter *converter = &window.converter
    memset(staged, converter.zero_point + converter.offset if converter.width == 1 else 0, size)


cdef inline int64_t until_edge(const Axis *axis, int64_t column, int64_t count) noexcept nogil:
    """How many of the next `count` staged columns are on the same side of the input's edges."""
    cdef int64_t distance = -column if column < 0 else axis.input - column
    if column >= axis.input or distance > (count - 1) * axis.inner:
        return count
    return ceil_div(distance, axis.inner)


cdef void stage_columns(
    const Window *window, const char *row, int64_t column, int64_t count, char *staged
) noexcept nogil:
    cdef const Axis *axis = &window.axes[WIDTH]
    cdef int64_t n, other
    cdef const char *first
    cdef const char *second
    while count:
        other = column + window.partner
        n = until_edge(axis, other, until_edge(axis, column, count))
        first = row + column * axis.input_step if 0 <= column < axis.input else NULL
        second = row + other * axis.input_step if 0 <= other < axis.input else NULL
        if first == NULL and second == NULL:
            write_padding(window, staged, n * axis.pitch)
        else:
            if window.partner:
                stage_pairs(window, first, second, n, staged)
            else:
                stage_singles(window, first, n, staged)
            if window.copies > 1:
                repeat_channels(window, n, staged)
        column += n * axis.inner
        staged += n * axis.pitch
        count -= n


cdef inline bint is_contiguous(const Window *window) noexcept nogil:
    """Whether neighbouring columns make one run, both in the input and when staged."""
    cdef const Axis *axis = &window.axes[WIDTH]
    return axis.inner == 1 and window.copies == 1 and (
        bytes_of(window.converter.storage, window.channels) == axis.input_step
    )


cdef inline void stage_singles(
    const Window *window, const char *source, int64_t count, char *staged
) noexcept nogil:
    cdef const Axis *axis = &window.axes[WIDTH]
    cdef int64_t i
    if is_contiguous(window):
        convert_run(&window.converter, count * window.channels, source, staged)
        return
    for i in range(count):
        convert_run(&window.converter, window.channels, source + i * axis.inner * axis.input_step,
                    staged + i * axis.pitch)


cdef inline void stage_pairs(
    const Window *window, const char *first, const char *second, int64_t count, char *staged
) noexcept nogil:
    """One of the two may be NULL, for padding: the other is then zipped with itself and masked."""
    cdef const Axis *axis = &window.axes[WIDTH]
    cdef Zip pairs
    pairs.count, pairs.channels = count, window.channels
    if is_contiguous(window):
        pairs.count, pairs.channels = 1, count * window.channels
    pairs.first = first if first != NULL else second
    pairs.second = second if second != NULL else first
    pairs.step = axis.inner * axis.input_step
    pairs.target, pairs.target_step = staged, axis.pitch
    zip_pairs(&window.converter, &pairs)
    if first == NULL or second == NULL:
        window.converter.runs.clear_half(count * axis.pitch // 4, staged, second == NULL)


cdef void repeat_channels(const Window *window, int64_t count, char *staged) noexcept nogil:
    """Repeat each channel `copies` times, for a depthwise multiplier. In place, so backwards."""
    cdef uint32_t *words
    cdef uint32_t word
    cdef int64_t i, channel, copy
    for i in range(count):
        words = <uint32_t *>(staged + i * window.axes[WIDTH].pitch)
        for channel in range(window.channels - 1, -1, -1):
            word = words[channel]
            for copy in range(window.copies):
                words[channel * window.copies + copy] = word
