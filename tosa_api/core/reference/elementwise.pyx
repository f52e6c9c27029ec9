"""Plain kernels of the operators that compute each result from the elements in the same place."""

from libc.math cimport ceil, fabs, floor, ldexp
from libc.stdint cimport (
    INT16_MAX, INT16_MIN, INT32_MAX, INT32_MIN, int32_t, int64_t, uint32_t, uint64_t,
)

from tosa_api.core.args cimport RescaleArgs
from tosa_api.core.reference.kinds cimport holds, refuse_types
from tosa_api.core.blocks cimport has_blocks
from tosa_api.core.reference.block_casts cimport cast_blocks
from tosa_api.core.tensor cimport (
    explain, fail, is_float, is_narrow_float, is_stopped_at, item_size, load_float, load_int,
    store_float, store_int, type_max, type_min,
)
from tosa_api.core.types cimport (
    BOUNDS, INT8, INT16, INT48, MAX_RANK, MAX_STREAMS, NO_TYPE, ORDINARY, PRECISE, STOPPED,
    UNPREDICTABLE, VALID, Context, ElementRule, LoopFn, Node, Scalar, Status, Tensor,
)


cdef int64_t broadcast_offset(
    const Tensor *operand, const Tensor *output, int64_t element
) noexcept nogil:
    """Where the operand keeps its value for this element of the output."""
    cdef int64_t offset = 0, stride = 1
    cdef int32_t axis
    if operand.size == output.size:
        return element
    for axis in range(output.rank - 1, -1, -1):
        if operand.shape[axis] != 1:
            offset += element % output.shape[axis] * stride
            stride *= operand.shape[axis]
        element //= output.shape[axis]
    return offset


cdef Status report_element(
    const Node *node, Context *context, uint32_t broken, int64_t element
) noexcept nogil:
    cdef const ElementRule *rule = node.info.element_rules
    cdef const Tensor *operand
    cdef const char *separator = b":"
    cdef int64_t offset
    cdef int32_t k
    while not broken & 1:
        broken >>= 1
        rule += 1
    fail(context, UNPREDICTABLE, rule.name, "%s at element %E", rule.message, node.outputs, element)
    for k in range(node.streams):
        operand = &node.inputs[k]
        if operand.data == NULL:
            continue
        offset = broadcast_offset(operand, node.outputs, element)
        explain(context, "%s %s is ", separator, node.info.inputs[k].name)
        separator = b","
        if is_float(operand.storage):
            explain(context, "%f", load_float(operand, offset))
        else:
            explain(context, "%d", load_int(operand, offset))
    return UNPREDICTABLE


cdef inline char *address_of(const Tensor *tensor, int64_t offset) noexcept nogil:
    return <char *>tensor.data + offset * item_size(tensor.storage)


cdef Status run_elementwise(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = node.outputs
    cdef bint narrows = is_narrow_float(output.storage)
    cdef const void *lanes[MAX_STREAMS]
    cdef float widened[MAX_STREAMS]
    cdef float result
    cdef void *target = &result
    cdef int64_t element, offset
    cdef int32_t k
    cdef uint32_t broken
    if has_blocks(node):
        return cast_blocks(node, context)
    for element in range(output.size):
        if is_stopped_at(context, element):
            return STOPPED
        for k in range(node.streams):
            offset = broadcast_offset(&node.inputs[k], output, element)
            if is_narrow_float(node.inputs[k].storage):
                widened[k] = <float>load_float(&node.inputs[k], offset)
                lanes[k] = &widened[k]
            else:
                lanes[k] = address_of(&node.inputs[k], offset)
        if not narrows:
            target = address_of(output, element)
        broken = node.loop(1, lanes, target, node.loop_params, element)
        if broken:
            return report_element(node, context, broken, element)
        if narrows:
            store_float(output, element, result)
    return VALID


cdef uint32_t foreseeable_rules(const Node *node) noexcept nogil:
    """A mask of the element rules that read only inputs whose values are known."""
    cdef uint64_t unknown = 0
    cdef uint32_t mask = 0
    cdef int32_t k
    for k in range(min(node.input_count, 64)):
        if node.inputs[k].data == NULL:
            unknown |= <uint64_t>1 << k
    for k in range(node.info.element_rule_count):
        if not node.info.element_rules[k].reads & unknown:
            mask |= <uint32_t>1 << k
    return mask


cdef Tensor known_part(const Node *node, int64_t *shape) noexcept nogil:
    """A tensor without data, of the shape to which the operands with known values broadcast."""
    cdef Tensor part = Tensor(NULL, shape, 1, node.outputs[0].rank, NO_TYPE, NO_TYPE)
    cdef int32_t axis, k
    for axis in range(part.rank):
        shape[axis] = 1
        for k in range(node.streams):
            if node.inputs[k].data != NULL:
                shape[axis] = max(shape[axis], node.inputs[k].shape[axis])
        part.size *= shape[axis]
    return part


cdef int64_t foreseen_elements(const Node *node) noexcept nogil:
    cdef int64_t shape[MAX_RANK]
    return known_part(node, shape).size if foreseeable_rules(node) else 0


cdef Status foresee_elementwise(const Node *node, Context *context) noexcept nogil:
    """Try the element rules that read only known inputs, with zeros in place of the others."""
    cdef uint32_t broken, foreseeable = foreseeable_rules(node)
    if not foreseeable:
        return VALID
    cdef int64_t shape[MAX_RANK]
    cdef Tensor part = known_part(node, shape)
    cdef Node narrowed = node[0]
    cdef LoopFn loop = node.info.loops[<int>PRECISE][node.row.loop]
    cdef const void *lanes[MAX_STREAMS]
    cdef double widened[MAX_STREAMS]
    cdef Scalar zero, result
    cdef int64_t element, offset
    cdef int32_t k
    narrowed.outputs, zero.integer = &part, 0
    for element in range(part.size):
        for k in range(node.streams):
            lanes[k] = &zero
            if node.inputs[k].data == NULL:
                continue
            offset = broadcast_offset(&node.inputs[k], &part, element)
            lanes[k] = address_of(&node.inputs[k], offset)
            if is_float(node.inputs[k].storage):
                widened[k] = load_float(&node.inputs[k], offset)
                lanes[k] = &widened[k]
        broken = loop(1, lanes, &result, node.loop_params, element) & foreseeable
        if broken:
            return report_element(&narrowed, context, broken, element)
    return VALID


cdef inline int64_t unsigned_max(const Tensor *tensor) noexcept nogil:
    return 2 * type_max(tensor.dtype) + 1


cdef inline bint fits_int32(int64_t value) noexcept nogil:
    return INT32_MIN <= value <= INT32_MAX


cdef int64_t inexact_limit(double scaled, int64_t output_zp, bint upper) noexcept nogil:
    """The least or the greatest result that INEXACT_ROUND allows."""
    cdef double error = 0.5 + ldexp(3 * fabs(scaled) + fabs(scaled + output_zp), -24)
    if upper:
        return <int64_t>floor(scaled + error + output_zp)
    return <int64_t>ceil(scaled - error + output_zp)


cdef Status run_rescale(const Node *node, Context *context) noexcept nogil:
    cdef const RescaleArgs *args = <const RescaleArgs *>node.args
    cdef const Tensor *input = node.inputs
    cdef const Tensor *output = node.outputs
    cdef int64_t lowest = 0 if args.output_unsigned else type_min(output.dtype)
    cdef int64_t highest = unsigned_max(output) if args.output_unsigned else type_max(output.dtype)
    cdef int64_t element, channel, value, multiplier, shift, half, result
    if not holds(node, 1, INT48) or is_float(output.dtype) or item_size(output.dtype) > 4:
        return refuse_types(node, context)
    for element in range(output.size):
        if is_stopped_at(context, element):
            return STOPPED
        channel = element % node.inputs[1].size if args.per_channel else 0
        multiplier = load_int(&node.inputs[1], channel)
        shift = load_int(&node.inputs[2], channel)
        value = load_int(input, element)
        if args.input_unsigned:
            value &= unsigned_max(input)
        value -= args.input_zp
        half = <int64_t>1 << (shift - 1)
        if args.scale32 and not -half <= value < half:
            return fail(
                context, UNPREDICTABLE, "value_out_of_range",
                "the value at element %E is %d without its zero point; shift %d allows %d to %d",
                input, element, value, shift, -half, half - 1,
            )
        if args.double_round and shift > 31:
            half += (1 << 30) if value >= 0 else -(1 << 30)
        result = (value * multiplier + half) >> shift
        if not fits_int32(result):
            return fail(
                context, UNPREDICTABLE, "value_out_of_range",
                "the value at element %E, %d, scales to %d, which does not fit int32",
                input, element, value, result,
            )
        if not fits_int32(result + args.output_zp):
            return fail(
                context, UNPREDICTABLE, "zero_point_overflow",
                "the value at element %E scales to %d, and adding output_zp %d overflows int32",
                input, element, result, args.output_zp,
            )
        result += args.output_zp
        # PRECISE stores the least result allowed and BOUNDS the greatest, for tosa_verify.
        if args.inexact and node.mode != ORDINARY:
            result = inexact_limit(
                ldexp(<double>value * multiplier, <int>-shift), args.output_zp, node.mode == BOUNDS
            )
        store_int(output, element, min(max(result, lowest), highest))
    return VALID


cdef Status run_table(const Node *node, Context *context) noexcept nogil:
    cdef const Tensor *input = node.inputs
    cdef const Tensor *table = &node.inputs[1]
    cdef int64_t element, value, index, base, slope
    if input.dtype not in (INT8, INT16) or not holds(node, 2, INT48):
        return refuse_types(node, context)
    for element in range(input.size):
        if is_stopped_at(context, element):
            return STOPPED
        value = load_int(input, element)
        if input.dtype == INT8:
            store_int(node.outputs, element, load_int(table, value + 128))
            continue
        index = (value + 32768) >> 7
        base = load_int(table, index)
        slope = load_int(table, index + 1) - base
        if not INT16_MIN <= slope <= INT16_MAX:
            return fail(
                context, UNPREDICTABLE, "slope_out_of_range",
                "element %E, %d, falls between entries %d and %d of the table, "
                "whose difference %d does not fit int16",
                input, element, value, index, index + 1, slope,
            )
        store_int(node.outputs, element, base * 128 + slope * (value & 127))
    return VALID
