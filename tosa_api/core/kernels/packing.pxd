from libc.stdint cimport int64_t

from tosa_api.core.kernels.packs cimport Content, Key
from tosa_api.core.kernels.staging cimport Converter
from tosa_api.core.micro.tiles cimport Format, Tiles, Transforms
from tosa_api.core.types cimport Strides, Tensor

# Where a product's weights lie in their tensor, and how they are packed. A panel holds the weights
# of one tile's columns (output channels): each plane's segments and then, if `summed`, the int32
# sum of each column. A segment is the weights that multiply one contiguous run of input.
ctypedef struct Weights:
    const Tiles *tiles
    Converter converter
    Format format
    int planes  # 2 splits int16 into high and low bytes, so that sums stay within int32
    bint summed
    const Transforms *winograd  # if not NULL, the 9 taps are transformed into 16

    # The source, in elements. Either column_step or depth_step is 1, as `across` says.
    int64_t origin, batches, batch_step, columns, column_step, depth, depth_step
    int64_t taps[3]
    int64_t tap_step[3]
    Strides batch_digits  # if its rank is not 0, it gives each batch's offset, not batch_step
    bint across
    bint joined  # a row of taps makes one segment

    # Set by lay_out.
    int64_t segments, segment_length, segment_steps, steps
    int64_t panel  # its columns
    int64_t panels, plane_bytes, panel_bytes, scratch_bytes

cdef void lay_out(Weights *weights) noexcept nogil
cdef Key key_of(const Weights *weights, Content content) noexcept nogil
cdef void pack_panel(
    const Weights *weights, const Tensor *tensor, int64_t index, char *panel, char *scratch
) noexcept nogil


cdef inline bint is_real(Format format) noexcept nogil:
    return format == Format.FLOATS or format >= Format.FP16_WEIGHTS


cdef inline int64_t step_length(Format format) noexcept nogil:
    """The products in one step of a tile."""
    return 1 if is_real(format) else 4 if format == Format.QUADS else 2


cdef inline int64_t sums_offset(const Weights *weights) noexcept nogil:
    return weights.planes * weights.plane_bytes


cdef inline int64_t step_bytes(const Weights *weights) noexcept nogil:
    return weights.panel * step_length(weights.format) * weights.converter.width


cdef inline int64_t batch_offset(const Strides *digits, int64_t step, int64_t batch) noexcept nogil:
    cdef int64_t offset = 0
    cdef int digit
    if not digits.rank:
        return batch * step
    for digit in reversed(range(digits.rank)):
        offset += batch % digits.lengths[digit] * digits.steps[digit]
        batch //= digits.lengths[digit]
    return offset
