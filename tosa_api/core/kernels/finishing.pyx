"""Turns a product's epilogue into the parameters of the run that finishes its sums."""

from libc.math cimport INFINITY
from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

from tosa_api.core.args cimport RescaleArgs
from tosa_api.core.kernels.staging cimport ceil_div
from tosa_api.core.micro.tiles cimport SCALE_BLOCK, Clamp, Scales
from tosa_api.core.tensor cimport is_float, load_int, type_max, type_min
from tosa_api.core.types cimport FP32, INT8, INT16, INT32, INT48, Epilogue, Node, Tensor


cdef inline int64_t for_channel(const Tensor *tensor, int64_t channel) noexcept nogil:
    return load_int(tensor, channel if tensor.size > 1 else 0)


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
    if finish.route == REQUANTIZE:
        return ceil_div(channels, SCALE_BLOCK) * sizeof(Scales)
    return 4 * channels * sizeof(int64_t) if finish.route == WIDE else 0


cdef void fill_finish(
    Finish *finish, const Node *node, const Tensor *bias, int64_t channels, char *memory
) noexcept nogil:
    cdef int64_t channel
    memset(memory, 0, finish_bytes(finish, channels))
    if finish.route == WIDE:
        fill_wide(finish, node, bias, channels, <int64_t *>memory)
    elif finish.route == REQUANTIZE:
        finish.scales = <Scales *>memory
        for channel in range(channels):
            fill_scale(finish, rescale_of(node), channel, <Scales *>memory + channel // SCALE_BLOCK)


cdef void fill_scale(
    Finish *finish, const Node *rescale, int64_t channel, Scales *scales
) noexcept nogil:
    cdef const RescaleArgs *args = <const RescaleArgs *>rescale.args
    cdef int64_t multiplier = for_channel(&rescale.inputs[1], channel)
    cdef int64_t shift = for_channel(&rescale.inputs[2], channel)
    cdef int64_t lane = channel % SCALE_BLOCK
    cdef bint twice = args.double_round and shift > 31
    if shift < 32 and not args.scale32:
        multiplier <<= 16
        shift += 16
    elif shift < 32:
        # The shifted sum fits int32 exactly when the REQUIRE of apply_scale_32 holds.
        scales.left[lane] = 32 - shift
        finish.requantizer.any_left = True
        shift = 32
    scales.multiplier[lane] = multiplier
    scales.right[lane] = shift - 32
    scales.round[lane] = (<int64_t>1 << (shift - 1)) + (1 << 30 if twice else 0)
    # However it rounds, a negative sum gives at most the zero point: a ReLU clamps it anyway.
    if twice and finish.requantizer.low < finish.requantizer.zero_point:
        scales.negative[lane] = 0x80000000U
        finish.requantizer.any_negative = True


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
