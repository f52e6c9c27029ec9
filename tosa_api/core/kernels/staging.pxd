from libc.stdint cimport int64_t

from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.micro.tiles cimport TileRuns, Zip
from tosa_api.core.runtime cimport Backend
from tosa_api.core.types cimport INT16

cdef enum:
    AXES = 4  # batch, depth, height, width
    HEIGHT = 2
    WIDTH = 3

# Turns a tensor's elements into those that a tile multiplies.
ctypedef struct Converter:
    const TileRuns *runs
    const Backend *isa
    int storage, width  # the source's type; the bytes in a converted element
    int zero_point  # subtracted when bytes widen to int16
    int offset  # added when they stay bytes

# Output o reads the inputs o * stride - pad + k * dilation, for k < kernel.
ctypedef struct Axis:
    int64_t input, output, kernel, stride, dilation, pad
    int64_t input_step, output_step  # in bytes
    int64_t band, bands  # outputs in a full band; bands along the axis
    int64_t run, inner  # staged position j holds input j // run * stride + j % run * inner
    int64_t per_output, per_tap  # in staged positions
    int64_t pitch  # bytes from one staged position to the next

# A band is a box of outputs. Its inputs are staged: converted, with their padding written out.
ctypedef struct Window:
    Axis axes[4]
    Converter converter
    int64_t channels, copies  # each channel is staged `copies` times
    int64_t partner  # if not 0, each element is paired with the one this many columns to its right
    int64_t input_origin, output_origin  # in bytes
    int64_t tile_rows
    bint direct  # the input is read in place
    int64_t pixels, bands, staged_bytes  # in a full band; in all; for a band

ctypedef struct Band:
    int64_t first[4]
    int64_t count[4]
    int64_t pixels, output_offset

cdef void convert_run(
    const Converter *converter, int64_t n, const char *source, char *target
) noexcept nogil
cdef bint is_padded(const Window *window) noexcept nogil
cdef bint is_pointwise(const Window *window) noexcept nogil
cdef void choose_bands(
    Window *window, int64_t most_pixels, int64_t most_bytes, bint one_batch
) noexcept nogil
cdef void list_rows(const Window *window, int64_t *input_rows, int64_t *output_rows) noexcept nogil
cdef Band find_band(const Window *window, int64_t index) noexcept nogil
cdef const char *band_in_place(
    const Window *window, const Band *band, const char *input
) noexcept nogil
cdef void stage_band(
    const Window *window, const Band *band, const char *input, char *staged
) noexcept nogil


cdef inline void zip_pairs(const Converter *converter, const Zip *pairs) noexcept nogil:
    if converter.storage == INT16:
        converter.runs.zip_halves(pairs)
    else:
        converter.runs.zip_bytes(pairs, converter.zero_point)


cdef inline int64_t round_up(int64_t a, int64_t b) noexcept nogil:
    return ceil_div(a, b) * b


cdef inline int64_t reserve(int64_t *used, int64_t size) noexcept nogil:
    """Take the next `size` bytes of a block, in whole cache lines, and return their offset."""
    cdef int64_t offset = used[0]
    used[0] += round_up(size, 64)
    return offset
