"""RESCALE and TABLE as elementwise loops, so that they fuse into chains."""

from libc.stdint cimport int8_t, int32_t, int64_t
from libc.string cimport memcpy

from tosa_api.core.args cimport RescaleArgs
from tosa_api.core.kernels.chain cimport run_loop
from tosa_api.core.runtime cimport Backend, backend
from tosa_api.core.tensor cimport (
    allocate, byte_size, claim, item_size, load_int, no_memory, type_max, type_min,
)
from tosa_api.core.types cimport INT8, INT32, INT48, VALID, Context, LoopFn, Node, Status, Tensor

cdef extern from "tosa_api/core/micro/rescale.h" nogil:
    const int64_t SCALE_RUN

    ctypedef enum ScaleForm:
        SCALE_SHIFT, SCALE_SPLIT, SCALE_SINGLE, SCALE_DOUBLE, SCALE_TENSOR, SCALE_CHANNELS, SCALE_16

    ctypedef struct Scales:
        const int32_t *multipliers
        const int32_t *shifts
        int64_t period
        ScaleForm form
        int32_t input_bytes, output_bytes, input_mask, input_zp, output_flip, output_zp, nudge

    ctypedef struct ByteTable:
        int8_t entries[256]
        int8_t differences[16][16]

    ctypedef struct ScaleLoops:
        LoopFn rescale, table8, table16

    const ScaleLoops *scale_loops_for(const Backend *isa)


cdef Status use_loop(Node *node, LoopFn loop, void *params, const char *name) noexcept nogil:
    node.loop, node.loop_params, node.state, node.streams = loop, params, params, 1
    node.run, node.kernel = run_loop, name
    return VALID


cdef bint needs_scale_16(const Node *node) noexcept nogil:
    """Whether apply_scale_32, with 16 more bits of multiplier and shift, could refuse a value."""
    cdef int64_t channel
    if node.inputs.dtype == INT32:
        for channel in range(node.inputs[2].size):
            if load_int(&node.inputs[2], channel) < 16:
                return True
    return node.inputs.dtype == INT48


cdef ScaleForm quickest_form(const Scales *scales, int dtype) noexcept nogil:
    """The quickest form that computes the specification's apply_scale_32 for these scales."""
    cdef int32_t multiplier = scales.multipliers[0], shift = scales.shifts[0]
    cdef int64_t limit = <int64_t>1 << (shift - 1)
    if scales.period > 1:
        return SCALE_CHANNELS
    if scales.input_mask != -1:
        return SCALE_TENSOR
    if shift >= 32:
        return SCALE_DOUBLE if scales.nudge else SCALE_SINGLE
    if type_min(dtype) - scales.input_zp < -limit or type_max(dtype) - scales.input_zp >= limit:
        return SCALE_TENSOR
    if multiplier >> shift and not multiplier & (multiplier - 1):
        return SCALE_SHIFT
    return SCALE_SPLIT if dtype == INT8 and shift <= 22 else SCALE_TENSOR


cdef void fill_scales(Scales *scales, const Node *node, int64_t count, bint raises) noexcept nogil:
    """Repeat the channels' scales after the struct; `raises` restates 16-bit ones as 32-bit."""
    cdef int32_t *multipliers = <int32_t *>(scales + 1)
    cdef int32_t *shifts = multipliers + count
    cdef int64_t i, channels = node.inputs[1].size
    for i in range(channels):
        multipliers[i] = <int32_t>load_int(&node.inputs[1], i)
        shifts[i] = <int32_t>load_int(&node.inputs[2], i)
        if raises:  # beyond 46, every 32-bit value scales to 0
            multipliers[i] = multipliers[i] << 16 if shifts[i] <= 46 else 0
            shifts[i] = min(shifts[i] + 16, 62)
    for i in range(channels, count):
        multipliers[i], shifts[i] = multipliers[i - channels], shifts[i - channels]
    scales.multipliers, scales.shifts = multipliers, shifts


cdef Status prepare_rescale(Node *node, Context *context) noexcept nogil:
    cdef const RescaleArgs *args = <const RescaleArgs *>node.args
    cdef int source = node.inputs.dtype, target = node.outputs.dtype
    if item_size(source) >= 4 and (args.input_unsigned or args.input_zp):
        return VALID
    if item_size(target) >= 4 and (args.output_unsigned or args.output_zp):
        return VALID
    cdef int64_t channels = node.inputs[1].size, period = 1, count = 1
    if channels > 1:
        period = (SCALE_RUN + channels - 1) // channels * channels
        count = period + SCALE_RUN
    cdef size_t size = sizeof(Scales) + 2 * count * sizeof(int32_t)
    if not claim(context, size):
        return VALID
    cdef Scales *scales = <Scales *>allocate(size)
    if scales == NULL:
        return no_memory(context, size)
    cdef bint wide = not args.scale32 and needs_scale_16(node)
    fill_scales(scales, node, count, not args.scale32 and not wide)
    scales.period = period
    scales.input_bytes, scales.output_bytes = item_size(source), item_size(target)
    scales.input_mask = 2 * type_max(source) + 1 if args.input_unsigned else -1
    scales.output_flip = type_max(target) + 1 if args.output_unsigned else 0
    scales.input_zp, scales.output_zp = args.input_zp, args.output_zp
    scales.nudge = 1 << 30 if args.double_round else 0
    scales.form = SCALE_16 if wide else quickest_form(scales, source)
    return use_loop(node, scale_loops_for(backend()).rescale, scales, "rescale")


cdef void fill_differences(ByteTable *table) noexcept nogil:
    cdef int8_t *differences = &table.differences[0][0]
    cdef int i
    for i in range(256):
        differences[i] = table.entries[i] ^ (table.entries[i - 16] if i % 128 >= 16 else 0)


cdef Status prepare_table(Node *node, Context *context) noexcept nogil:
    cdef const ScaleLoops *loops = scale_loops_for(backend())
    cdef const Tensor *table = &node.inputs[1]
    cdef size_t size = max(<size_t>byte_size(table), sizeof(ByteTable))
    if not claim(context, size):
        return VALID
    cdef void *params = allocate(size)
    if params == NULL:
        return no_memory(context, size)
    memcpy(params, table.data, byte_size(table))
    if table.dtype != INT8:
        return use_loop(node, loops.table16, params, "table")
    fill_differences(<ByteTable *>params)
    return use_loop(node, loops.table8, params, "table")
