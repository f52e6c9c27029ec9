"""Prepares the last stage of a convolution or a matrix product, which turns sums into results.

That stage, the finish, applies the epilogue: a fused RESCALE and CLAMP. Its Route says how. A tile
is the block of sums that stays in registers. A tail is an elementwise loop that then runs on the
stored results.
"""

from libc.math cimport INFINITY
from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t, uintptr_t
from libc.string cimport memcpy, memset

from tosa_api.core.args cimport RescaleArgs
from tosa_api.core.kernels.chain cimport run_elements
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.micro.tiles cimport (
    NO_SCALING, REAL_SCALE_BLOCK, REAL_SCALING, SCALE_BLOCK, Clamp, RealScales, Scales,
)
from tosa_api.core.tensor cimport is_float, load_int, type_max, type_min
from tosa_api.core.types cimport FP32, INT8, INT16, INT32, INT48, Epilogue, Node, Tensor

# One channel's RESCALE. With no multiplier, every result is `offset`.
ctypedef struct Scale:
    int64_t multiplier, shift, offset
    bint twice, is_usable

cdef enum:
    TAIL_BYTES = 8192
    EXACT_BITS = 23  # RealScales are exact for sums of up to 2**23
    MOST_SHIFT = 54  # the largest shift at which the int64 rounding term can hold the zero point


cdef bint apply_tail(const Tail *tail, const char *start, int64_t nbytes) noexcept nogil:
    """Run the tail on these bytes of the output; true if it breaks a REQUIRE.

    Loops cannot work in place, so it reads a copy.
    """
    cdef char room[TAIL_BYTES + 63]
    cdef char *copy = <char *>((<uintptr_t>&room[0] + 63) & ~<uintptr_t>63)
    cdef const char *inputs[64]
    cdef int64_t offset = start - tail.output, end = offset + nbytes, size
    cdef bint broken = False
    cdef int k
    while offset < end:
        size = min(end - offset, TAIL_BYTES)
        memcpy(copy, tail.output + offset, size)
        for k in range(tail.input_count):
            inputs[k] = tail.inputs[k] if tail.inputs[k] != NULL else copy - offset
        broken |= run_elements(
            tail.loop, inputs, tail.output, offset // tail.item, size // tail.item, NULL
        )
        offset += size
    return broken


cdef bint choose_finish(Finish *finish, const Node *node, bint wide) noexcept nogil:
    """False if the node's epilogue is one that is not fused."""
    cdef const Epilogue *epilogue = node.epilogue
    cdef const Node *rescale = rescale_of(node)
    cdef bint clamps = epilogue != NULL and epilogue.clamps
    memset(finish, 0, sizeof(Finish))
    finish.storage = node.outputs[0].storage
    if is_float(node.inputs[0].dtype):
        finish.route = STORE if finish.storage == FP32 else NARROW
        finish.clamp = Clamp(-INFINITY, INFINITY, False)
        if clamps:
            finish.clamp = Clamp(epilogue.min_val, epilogue.max_val, epilogue.ignore_nan)
        return rescale == NULL
    if rescale == NULL:
        finish.route = WIDE if wide else STORE
        return not clamps
    cdef const RescaleArgs *args = <const RescaleArgs *>rescale.args
    if args.input_zp or args.input_unsigned or args.output_unsigned:
        return False
    finish.route = WIDE if wide else REQUANTIZE
    finish.requantizer.halves = finish.storage == INT16
    finish.requantizer.zero_point = args.output_zp
    finish.requantizer.low = type_min(finish.storage)
    finish.requantizer.high = type_max(finish.storage)
    if clamps:
        finish.requantizer.low = <int32_t>epilogue.min_val
        finish.requantizer.high = <int32_t>epilogue.max_val
    return wide or (finish.storage != INT32 and (args.scale32 or widens(&rescale.inputs[2])))


cdef bint widens(const Tensor *shifts) noexcept nogil:
    """Whether 16-bit multipliers, moved up 16 bits, all get shifts that admit any int32."""
    cdef int64_t i
    for i in range(shifts.size):
        if load_int(shifts, i) < 16:
            return False
    return True


cdef int64_t finish_bytes(const Finish *finish, int64_t channels) noexcept nogil:
    if finish.route == IN_REGISTERS and finish.scaling == REAL_SCALING:
        return ceil_div(channels, REAL_SCALE_BLOCK) * sizeof(RealScales)
    if finish.route in (REQUANTIZE, IN_REGISTERS):
        return ceil_div(channels, SCALE_BLOCK) * sizeof(Scales)
    return 4 * channels * sizeof(int64_t) if finish.route == WIDE else 0


cdef void fill_finish(
    Finish *finish, const Node *node, const Tensor *bias, int64_t channels, char *memory
) noexcept nogil:
    cdef int64_t channel
    cdef Scale scale
    cdef bint by_sign
    memset(memory, 0, finish_bytes(finish, channels))
    if finish.route == WIDE:
        fill_wide(finish, node, bias, channels, <int64_t *>memory)
    elif finish.route in (REQUANTIZE, IN_REGISTERS):
        finish.scales = memory
        for channel in range(channels):
            scale = scale_of(finish, rescale_of(node), bias, channel)
            # However it rounds, a negative sum gives at most the zero point: a ReLU clamps it.
            by_sign = scale.twice and finish.requantizer.low < finish.requantizer.zero_point
            finish.requantizer.any_negative |= by_sign
            if finish.route == IN_REGISTERS and finish.scaling == REAL_SCALING:
                fill_real(scale, <RealScales *>memory + channel // REAL_SCALE_BLOCK,
                          channel % REAL_SCALE_BLOCK)
            else:
                fill_whole(finish, scale, by_sign, <Scales *>memory + channel // SCALE_BLOCK,
                           channel % SCALE_BLOCK)


cdef int64_t result_of(const Finish *finish, Scale scale, int64_t total) noexcept nogil:
    total = min(max(total, INT32_MIN), INT32_MAX)
    cdef int64_t round = <int64_t>1 << (scale.shift - 1)
    if scale.twice:
        round += 1 << 30 if total >= 0 else -(1 << 30)
    cdef int64_t result = ((total * scale.multiplier + round) >> scale.shift) + scale.offset
    return min(max(result, finish.requantizer.low), finish.requantizer.high)


cdef inline Scale scale_of(
    const Finish *finish, const Node *rescale, const Tensor *bias, int64_t channel
) noexcept nogil:
    """One channel's RESCALE, restated for the route. Not `is_usable` if tiles cannot apply it."""
    cdef const RescaleArgs *args = <const RescaleArgs *>rescale.args
    cdef Scale scale = Scale(
        for_channel(&rescale.inputs[1], channel), for_channel(&rescale.inputs[2], channel),
        args.output_zp, False, True,
    )
    scale.twice = args.double_round and scale.shift > 31
    if scale.shift < 32 and not args.scale32:
        scale.multiplier <<= 16
        scale.shift += 16
    if finish.route != IN_REGISTERS:
        return scale
    cdef bint is_real = finish.scaling == REAL_SCALING
    if is_real:  # usable if every sum beyond 2**EXACT_BITS saturates
        scale.is_usable = scale.multiplier >> max(scale.shift + 8 - <int>EXACT_BITS, 0) != 0
    else:
        scale.is_usable = 32 <= scale.shift <= MOST_SHIFT
    if scale.is_usable and scale.shift >= 32:
        return scale
    cdef int64_t middle = for_channel(bias, channel) if bias != NULL else 0
    cdef int64_t largest = finish.reach + max(middle, -middle)
    if scale.shift < 32:  # only if its REQUIRE cannot fail
        scale.is_usable = is_real and scale.shift >= 8 and not largest >> (scale.shift - 1)
        scale.is_usable &= not largest >> <int>EXACT_BITS
        return scale
    if is_real and not largest >> <int>EXACT_BITS:
        scale.is_usable = True
        return scale
    # Still usable if every possible sum gives one result. That happens: quantisers give a channel
    # whose weights are all near zero a vast bias and a tiny scale.
    cdef int64_t least = result_of(finish, scale, middle - finish.reach)
    return Scale(0, 32, least, False, least == result_of(finish, scale, middle + finish.reach))


cdef void try_registers(
    Finish *finish, const Node *node, const Tensor *bias, Scaling scaling, double reach
) noexcept nogil:
    """Let the tiles rescale, if they can for every channel."""
    if finish.route != REQUANTIZE or finish.storage != INT8 or scaling == NO_SCALING:
        return
    cdef const Node *rescale = rescale_of(node)
    cdef int64_t channel
    finish.route, finish.scaling, finish.reach = IN_REGISTERS, scaling, <int64_t>min(reach, 1e10)
    for channel in range(max(rescale.inputs[1].size, bias.size if bias != NULL else 1)):
        if not scale_of(finish, rescale, bias, channel).is_usable:
            finish.route = REQUANTIZE
            return


cdef inline void fill_real(Scale scale, RealScales *scales, int64_t lane) noexcept nogil:
    cdef float unit = 1 / <float>(<int64_t>1 << scale.shift)
    scales.high[lane] = (scale.multiplier & ~127) * unit
    scales.low[lane] = (scale.multiplier & 127) * unit
    scales.nudge[lane] = (1 << 30) * unit if scale.twice else 0
    scales.offset[lane] = scale.offset + 0.5


cdef inline void fill_whole(
    Finish *finish, Scale scale, bint by_sign, Scales *scales, int64_t lane
) noexcept nogil:
    if scale.shift < 32:
        # The shifted sum fits int32 exactly when the REQUIRE of apply_scale_32 holds.
        scales.left[lane] = 32 - scale.shift
        finish.requantizer.any_left = True
        scale.shift = 32
    cdef int64_t half = <int64_t>1 << (scale.shift - 1)
    scales.multiplier[lane], scales.right[lane] = scale.multiplier, scale.shift - 32
    scales.round[lane % 2][lane // 2] = half + (1 << 30 if scale.twice else 0)
    if finish.route == IN_REGISTERS:
        scales.round[lane % 2][lane // 2] += 2 * scale.offset * half
    scales.negative[lane] = 0x80000000U if by_sign else 0


cdef void fill_wide(
    Finish *finish, const Node *node, const Tensor *bias, int64_t channels, int64_t *memory
) noexcept nogil:
    cdef const Node *rescale = rescale_of(node)
    cdef int64_t channel
    finish.wide.bias = memory
    finish.wide.limit = type_max(INT32 if node.inputs[0].dtype == INT8 else INT48)
    finish.wide.storage = finish.storage
    for channel in range(channels if bias != NULL else 0):
        memory[channel] = for_channel(bias, channel)
    if rescale == NULL:
        return
    finish.wide.multiplier = memory + channels
    finish.wide.shift = memory + 2 * channels
    finish.wide.half = memory + 3 * channels
    finish.wide.scale32 = (<const RescaleArgs *>rescale.args).scale32
    finish.wide.double_round = (<const RescaleArgs *>rescale.args).double_round
    finish.wide.zero_point = finish.requantizer.zero_point
    finish.wide.low, finish.wide.high = finish.requantizer.low, finish.requantizer.high
    for channel in range(channels):
        memory[channels + channel] = for_channel(&rescale.inputs[1], channel)
        memory[2 * channels + channel] = for_channel(&rescale.inputs[2], channel)
        memory[3 * channels + channel] = <int64_t>1 << (memory[2 * channels + channel] - 1)
