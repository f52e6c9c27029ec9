"""Checks, prepares and runs one node, without Python. Every caller comes through here.

A node is one use of an operator, with its tensors and attributes (see types.h). A type row is one
combination of types that the operator allows. A plain kernel follows the specification loop for
loop, and a tuned one is a faster equivalent. Streams are the leading inputs of an elementwise
operator, which it reads element by element.
"""

from libc.math cimport isinf
from libc.stdint cimport (
    INT32_MAX, INT64_MAX, SIZE_MAX, int32_t, int64_t, uint8_t, uint64_t,
)
from libc.stdlib cimport free
from libc.string cimport memset

from tosa_api.core cimport rules
from tosa_api.core.blocks cimport BLOCK, bytes_of, is_block, is_packed
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.tensor cimport (
    allocate, explain, fail, is_float, load_float, load_int, no_memory,
    store_float, type_max, type_min,
)
from tosa_api.core.types cimport (
    ANY_VERSION, DEFERRED, DTYPE_COUNT, ELEMENT, ENUM, FP32, FP64, INT8, INT16, INTEGER,
    INTEGERS, INVALID, LIST, LITERAL, MAX_RANK, MAX_TYPE_VARIABLES, NO_TYPE, ORDINARY, REAL,
    SHAPE, STOPPED, TYPE, UINT8, UINT16, UNKNOWN, UNPREDICTABLE, UNSUPPORTED, VALID, Attribute,
    AttributeInfo, Context, Level, Node, OperandInfo, OpInfo, Status, Tensor, TypeRow,
)

cdef extern from * nogil:
    bint multiply_overflows "__builtin_mul_overflow" (int64_t a, int64_t b, int64_t *product)

cdef Level LEVEL_NONE = Level(32, INT32_MAX, INT32_MAX, 2048, 63, 256, 256, 64)
cdef Level LEVEL_8K = Level(6, 8192, 8192, 256, 31, 6, 64, 16)

# The type that each variable has so far, and the argument that gave it.
ctypedef struct Bindings:
    uint8_t types[4]
    const char *names[4]


cdef const Level *level_none() noexcept nogil:
    return &LEVEL_NONE


cdef const Level *level_8k() noexcept nogil:
    return &LEVEL_8K


cdef void start_context(Context *context, int32_t threads, const Level *level) noexcept nogil:
    context.threads = threads
    context.level = level
    context.scratch = NULL
    context.poll = NULL
    context.owner = NULL
    context.same_weights = False
    context.keep = NULL
    context.keeper = NULL
    context.allowance = SIZE_MAX
    context.overdrawn = False
    context.stopped = False
    context.rule = NULL
    context.message[0] = 0


cdef Status check_node(Node *node, const Tensor *declared, Context *context) noexcept nogil:
    """Select the type row, apply the rules, and give the outputs their types and shapes.

    The caller has set each input but for its size, each output's `shape` to room for MAX_RANK
    sizes and its dtype to the one wanted or NO_TYPE, the attributes, the versions and the mode.
    `declared` is NULL, or the shapes that the outputs must have, with -1 for an unknown size or
    rank. An input's sizes may be UNKNOWN, and a rule is skipped if it hangs on those or on values
    that are not known.
    """
    cdef uint64_t float_mode = enter_float_mode()
    cdef Status status = apply_rules(node, declared, context)
    leave_float_mode(float_mode)
    return status


cdef Status apply_rules(Node *node, const Tensor *declared, Context *context) noexcept nogil:
    cdef Status late = VALID
    cdef int32_t i
    if check_operands(node, context):
        return INVALID
    cdef Status refusal = check_attributes(node, context)
    if refusal:
        return refusal
    if select_row(node, context) or fit_elements(node, context):
        return INVALID
    for i in range(node.output_count):
        node.outputs[i].rank = 0
    node.needs_plain = False
    # An ERROR_IF outranks a broken REQUIRE or level, since Arm's negative tests break both and
    # expect the error. So an UNPREDICTABLE waits in `late` until the outputs are checked.
    late = node.info.check(node, context)
    if late == INVALID:
        return late
    cdef bint deferred = lacks_a_shape(node)
    if deferred and not node.foresees:
        return DEFERRED
    if check_outputs(node, declared, context) or check_ranks(node, context):
        return INVALID
    if late or check_sizes(node, context):
        return UNPREDICTABLE
    if node.row.loop >= 0:
        gather_loop_parameters(node)
    return DEFERRED if deferred else VALID


cdef bint lacks_a_shape(const Node *node) noexcept nogil:
    cdef int32_t i, axis
    for i in range(node.output_count):
        if node.outputs[i].rank < 0:
            return True
        for axis in range(min(node.outputs[i].rank, <int32_t>MAX_RANK)):
            if node.outputs[i].shape[axis] == UNKNOWN:
                return True
    return False


cdef Status measure(Tensor *tensor, const char *name, Context *context) noexcept nogil:
    cdef int32_t axis
    cdef int64_t least = 0 if tensor.dtype == SHAPE else 1
    cdef bint is_known = True, has_scales = tensor.dtype < DTYPE_COUNT and is_block(tensor.dtype)
    if tensor.rank < 0 or tensor.rank > MAX_RANK:
        return fail(context, INVALID, "MAX_RANK", "%s needs a rank of at most %d", name,
                    <int64_t>MAX_RANK)
    tensor.size = 1
    for axis in range(tensor.rank):
        if tensor.shape[axis] == UNKNOWN:
            is_known = False
            continue
        if tensor.shape[axis] < least:
            return fail(context, INVALID, "empty_tensor",
                        "%s has shape %S, but every size must be at least 1", name, tensor)
        if (multiply_overflows(tensor.size, tensor.shape[axis], &tensor.size)
                or tensor.size > INT64_MAX // (9 if has_scales else 8)):
            return fail(context, INVALID, "tensor_too_large",
                        "%s has shape %S, whose bytes cannot be counted in 63 bits", name, tensor)
    if not is_known:
        tensor.size = UNKNOWN
    # UNKNOWN is a multiple of BLOCK.
    if has_scales and (tensor.rank == 0 or tensor.shape[tensor.rank - 1] % BLOCK):
        return fail(context, INVALID, "partial_block",
                    "%s has shape %S, but a block-scaled tensor's last size is a multiple of %d",
                    name, tensor, <int64_t>BLOCK)
    return VALID


cdef Status check_operands(Node *node, Context *context) noexcept nogil:
    cdef const OpInfo *info = node.info
    cdef const OperandInfo *operand
    cdef bint listed = info.inputs[info.input_count - 1].flags & LIST
    cdef int32_t i
    if node.input_count < info.input_count or (node.input_count > info.input_count and not listed):
        fail(context, INVALID, "operand_count", "has %d inputs, expected",
             <int64_t>node.input_count)
        for i in range(info.input_count):
            explain(context, ", %s" if i else " %s", info.inputs[i].name)
        explain(context, " (one or more)" if listed else "")
        return INVALID
    if node.output_count != info.output_count:
        return fail(context, INVALID, "operand_count", "has %d outputs, expected %d",
                    <int64_t>node.output_count, <int64_t>info.output_count)
    for i in range(node.input_count):
        operand = input_info(info, i)
        if (measure(&node.inputs[i], operand.name, context)
                or make_signed(node, &node.inputs[i], operand, context)):
            return INVALID
        if operand.chosen_by >= 0 and not node.attributes[operand.chosen_by].given:
            node.attributes[operand.chosen_by].integer = node.inputs[i].dtype != operand.fixed[0]
    for i in range(node.output_count):
        if make_signed(node, &node.outputs[i], &info.outputs[i], context):
            return INVALID
    return VALID


cdef Status make_signed(
    Node *node, Tensor *tensor, const OperandInfo *operand, Context *context
) noexcept nogil:
    """Turn an unsigned type into the signed one and the operator's flag, where it has one."""
    cdef Attribute *flag
    if operand.unsigned_by < 0 or (tensor.dtype != UINT8 and tensor.dtype != UINT16):
        return VALID
    flag = &node.attributes[operand.unsigned_by]
    if flag.given and not flag.integer:
        return fail(context, INVALID, "wrong_type", "%s is %T, but %s is False", operand.name,
                    <int64_t>tensor.dtype, node.info.attributes[operand.unsigned_by].name)
    flag.integer = True
    tensor.dtype = INT8 if tensor.dtype == UINT8 else INT16
    return VALID


cdef Status check_attributes(const Node *node, Context *context) noexcept nogil:
    cdef const AttributeInfo *info
    cdef Attribute *value
    cdef Status status
    cdef int32_t i
    for i in range(node.info.attribute_count):
        info, value = &node.info.attributes[i], &node.attributes[i]
        if info.kind == INTEGERS and info.length >= 0 and value.list.length != info.length:
            return fail(context, INVALID, "wrong_attribute", "%s needs %d values, got %L",
                        info.name, <int64_t>info.length, value.list)
        if info.kind == INTEGERS and not (
            is_within(info, rules.min_of(value.list)) and is_within(info, rules.max_of(value.list))
        ):
            fail(context, INVALID, "wrong_attribute", "%s %L", info.name, value.list)
            return explain_width(context, info)
        if info.kind == INTEGER and not is_within(info, value.integer):
            fail(context, INVALID, "wrong_attribute", "%s %d", info.name, value.integer)
            return explain_width(context, info)
        if info.kind == REAL and info.bits == 32:
            if isinf(<float>value.real) and not isinf(value.real):
                return fail(context, INVALID, "wrong_attribute", "%s %f does not fit float32",
                            info.name, value.real)
            value.real = <float>value.real
        if info.kind == ENUM:
            status = check_member(info, value.integer, context)
            if status:
                return status
        if info.kind == TYPE and value.given and not NO_TYPE < value.integer < DTYPE_COUNT:
            return fail(context, INVALID, "wrong_type", "%s is no type that can be computed in",
                        info.name)
    return VALID


cdef inline bint is_within(const AttributeInfo *info, int64_t value) noexcept nogil:
    if info.bits == 64:
        return True
    cdef int64_t span = <int64_t>1 << info.bits
    cdef int64_t least = 0 if info.is_unsigned else -(span // 2)
    return least <= value < least + span


cdef Status explain_width(Context *context, const AttributeInfo *info) noexcept nogil:
    if info.bits == 1:
        explain(context, " must hold only True or False")
    else:
        explain(context, " does not fit uint%d" if info.is_unsigned else " does not fit int%d",
                <int64_t>info.bits)
    return INVALID


cdef Status check_member(const AttributeInfo *info, int64_t value, Context *context) noexcept nogil:
    if not 1 <= value <= info.member_count or info.members[value - 1] == NULL:
        return fail(context, INVALID, "wrong_attribute", "%s is %d, which is no %s",
                    info.name, value, info.enum_name)
    cdef const uint8_t *other = info.unsupported
    while other != NULL and other[0]:
        if other[0] == value:
            return fail(context, UNSUPPORTED, NULL, "the spec gives %s=%s no meaning yet",
                        info.name, info.members[value - 1])
        other += 1
    return VALID


cdef void explain_types(Context *context, uint64_t types) noexcept nogil:
    """Append the types in a mask, as `a, b or c`."""
    cdef int64_t dtype
    for dtype in range(DTYPE_COUNT):
        if types >> dtype & 1:
            types &= types - 1
            explain(context, "%T", dtype)
            explain(context, "" if not types else ", " if types & (types - 1) else " or ")


cdef Status bind(
    Bindings *bindings, int variable, uint8_t dtype, const char *name, Context *context
) noexcept nogil:
    if bindings.types[variable] and bindings.types[variable] != dtype:
        return fail(context, INVALID, "wrong_type", "%s is %T, but must have the type of %s, %T",
                    name, <int64_t>dtype, bindings.names[variable],
                    <int64_t>bindings.types[variable])
    if not bindings.types[variable]:
        bindings.types[variable], bindings.names[variable] = dtype, name
    return VALID


cdef Status bind_operand(
    const Node *node, Bindings *bindings, uint8_t dtype, const OperandInfo *operand,
    Context *context,
) noexcept nogil:
    cdef uint64_t allowed = operand.types
    if operand.chosen_by >= 0:
        allowed = <uint64_t>1 << operand.fixed[node.attributes[operand.chosen_by].integer != 0]
    if dtype >= DTYPE_COUNT or not allowed >> dtype & 1:
        fail(context, INVALID, "wrong_type", "%s is %T, but must be ", operand.name, <int64_t>dtype)
        explain_types(context, allowed)
        if operand.chosen_by >= 0:
            explain(context, " when %s is %s", node.info.attributes[operand.chosen_by].name,
                    rules.truth(node.attributes[operand.chosen_by].integer))
        if dtype == FP64:
            explain(context, "; TOSA has no float64, so use astype(np.float32)")
        elif dtype < DTYPE_COUNT and is_packed(dtype) and not is_block(dtype):
            explain(context, "; these values go with scales, in a BlockScaled")
        return INVALID
    if operand.variable < 0:
        return VALID
    if operand.flags & LITERAL and is_block(bindings.types[operand.variable]):
        if dtype != FP32:  # as its elements are read
            return fail(context, INVALID, "wrong_type",
                        "%s is %T, but must be fp32, since %s is block-scaled", operand.name,
                        <int64_t>dtype, bindings.names[operand.variable])
        return VALID
    return bind(bindings, operand.variable, dtype, operand.name, context)


cdef Status bind_all(const Node *node, Bindings *bindings, Context *context) noexcept nogil:
    cdef const OpInfo *info = node.info
    cdef const AttributeInfo *attribute
    cdef int32_t i
    memset(bindings, 0, sizeof(Bindings))
    for i in range(node.input_count):
        if bind_operand(node, bindings, node.inputs[i].dtype, input_info(info, i), context):
            return INVALID
    for i in range(node.output_count):
        if node.outputs[i].dtype:
            if bind_operand(node, bindings, node.outputs[i].dtype, &info.outputs[i], context):
                return INVALID
        elif info.needs_out_dtype and i == 0:
            return fail(context, INVALID, "wrong_type", "out_dtype is required")
    for i in range(info.attribute_count):
        attribute = &info.attributes[i]
        if attribute.variable >= 0 and attribute.kind != ELEMENT and node.attributes[i].given:
            if bind(bindings, attribute.variable, node.attributes[i].integer, attribute.name,
                    context):
                return INVALID
    return VALID


cdef const TypeRow *find_row(
    const OpInfo *info, const Bindings *bindings, int32_t version
) noexcept nogil:
    cdef const TypeRow *row
    cdef int32_t i, variable
    for i in range(info.row_count):
        row = &info.rows[i]
        for variable in range(MAX_TYPE_VARIABLES):
            if bindings.types[variable] and bindings.types[variable] != row.types[variable]:
                break
        else:
            if version == ANY_VERSION or row.since <= version <= row.until:
                return row
    return NULL


cdef Status refuse_types(
    const Node *node, const Bindings *bindings, Context *context
) noexcept nogil:
    cdef const AttributeInfo *attribute
    cdef const char *member
    cdef int32_t variable, i
    fail(context, INVALID, "wrong_type", "no type row has")
    for variable in range(node.info.variable_count):
        member = NULL
        for i in range(node.info.attribute_count):
            attribute = &node.info.attributes[i]
            if attribute.kind == ENUM and attribute.variable == variable:
                member = attribute.members[bindings.types[variable] - 1]
        if member != NULL:
            explain(context, " %s=%s", bindings.names[variable], member)
        elif bindings.types[variable]:
            explain(context, " %s=%T", bindings.names[variable], <int64_t>bindings.types[variable])
    if find_row(node.info, bindings, ANY_VERSION) != NULL:
        explain(context, " in this version of TOSA")
    explain(context, "; tosa_api.signatures(\"%s\") lists the rows", node.info.name)
    return INVALID


cdef inline void set_storage(Tensor *tensor, const Node *node) noexcept nogil:
    tensor.storage = FP64 if node.mode != ORDINARY and is_float(tensor.dtype) else tensor.dtype


cdef Status select_row(Node *node, Context *context) noexcept nogil:
    cdef const OpInfo *info = node.info
    cdef const OperandInfo *operand
    cdef Bindings bindings
    cdef int32_t i
    if bind_all(node, &bindings, context):
        return INVALID
    node.row = find_row(info, &bindings, node.row_version)
    if node.row == NULL:
        return refuse_types(node, &bindings, context)
    for i in range(node.input_count):
        set_storage(&node.inputs[i], node)
    for i in range(node.output_count):
        operand = &info.outputs[i]
        node.outputs[i].dtype = (
            node.row.types[operand.variable] if operand.variable >= 0 else operand.fixed[1]
        )
        set_storage(&node.outputs[i], node)
    for i in range(info.attribute_count):
        if info.attributes[i].kind == TYPE:
            node.attributes[i].integer = node.row.types[info.attributes[i].variable]
    return VALID


cdef bint fit_element(Attribute *value, uint8_t dtype) noexcept nogil:
    """Give the value as its type holds it, in both `integer` and `real`."""
    cdef double room
    cdef Tensor element = Tensor(&room, NULL, 1, 0, dtype, dtype)
    if not value.is_real:
        value.real = value.integer
    if not is_float(dtype):
        return not value.is_real and type_min(dtype) <= value.integer <= type_max(dtype)
    store_float(&element, 0, value.real)
    room = load_float(&element, 0)
    if isinf(room) and not isinf(value.real):
        return False
    value.real, value.is_real = room, True
    return True


cdef Status fit_elements(Node *node, Context *context) noexcept nogil:
    cdef int64_t dtype
    cdef const AttributeInfo *info
    cdef int32_t i
    for i in range(node.info.attribute_count):
        info = &node.info.attributes[i]
        if info.kind != ELEMENT:
            continue
        dtype = node.row.types[info.variable]
        if not fit_element(&node.attributes[i], dtype):
            fail(context, INVALID, "wrong_attribute", "%s %f is no %T value", info.name,
                 node.attributes[i].real, dtype)
            if node.attributes[i].is_real and not is_float(dtype):
                explain(context, " (it is a float)")
            return INVALID
    return VALID


cdef void adopt_sizes(Tensor *tensor, const Tensor *declared) noexcept nogil:
    """Fill in the rank and sizes that the inputs leave unknown from the declared shape."""
    cdef int32_t axis
    cdef bint unranked = tensor.rank < 0
    if unranked:
        tensor.rank = declared.rank
    for axis in range(min(tensor.rank, <int32_t>MAX_RANK) if tensor.rank == declared.rank else 0):
        if unranked or tensor.shape[axis] == UNKNOWN:
            tensor.shape[axis] = UNKNOWN if declared.shape[axis] == -1 else declared.shape[axis]


cdef bint has_shape(const Tensor *tensor, const Tensor *declared) noexcept nogil:
    cdef int32_t axis
    if declared.rank < 0:
        return True
    if declared.rank == 0 and tensor.dtype == SHAPE:  # how 0.80 declares a single size
        return tensor.size == 1
    if declared.rank != tensor.rank:
        return False
    for axis in range(tensor.rank):
        if declared.shape[axis] != -1 and declared.shape[axis] != tensor.shape[axis]:
            return False
    return True


cdef Status check_outputs(Node *node, const Tensor *declared, Context *context) noexcept nogil:
    cdef const char *name
    cdef int32_t i
    for i in range(node.output_count):
        name = node.info.outputs[i].name
        if declared != NULL:
            adopt_sizes(&node.outputs[i], &declared[i])
        if node.outputs[i].rank < 0:
            continue
        if measure(&node.outputs[i], name, context):
            return INVALID
        if declared != NULL and not has_shape(&node.outputs[i], &declared[i]):
            return fail(context, INVALID, "output_shape", "%s has shape %S, but the inputs give %S",
                        name, &declared[i], &node.outputs[i])
    return VALID


cdef inline const Tensor *tensor_at(const Node *node, int32_t index) noexcept nogil:
    if index < node.input_count:
        return &node.inputs[index]
    return &node.outputs[index - node.input_count]


cdef Status check_ranks(const Node *node, Context *context) noexcept nogil:
    cdef int32_t i
    for i in range(node.input_count + node.output_count if context.level != NULL else 0):
        if tensor_at(node, i).rank > context.level.MAX_RANK:
            rules.above_level(context, "a rank", tensor_at(node, i).rank, "MAX_RANK",
                              context.level.MAX_RANK)
            return INVALID
    return VALID


cdef int64_t least_size(const Tensor *tensor) noexcept nogil:
    """The tensor's element count, taking each unknown size as 1."""
    cdef int64_t size = 1
    cdef int32_t axis
    for axis in range(tensor.rank):
        if tensor.shape[axis] != UNKNOWN:
            size *= tensor.shape[axis]
    return size


cdef Status check_sizes(const Node *node, Context *context) noexcept nogil:
    cdef const Level *level = context.level
    cdef const Tensor *tensor
    cdef int32_t i
    if level == NULL:
        return VALID
    if rules.list_length(node) > level.MAX_TENSOR_LIST_SIZE:
        return rules.above_level(context, "the length of the list", rules.list_length(node),
                                 "MAX_TENSOR_LIST_SIZE", level.MAX_TENSOR_LIST_SIZE)
    for i in range(node.input_count + node.output_count):
        tensor = tensor_at(node, i)
        if bytes_of(tensor.dtype, least_size(tensor)) >> level.MAX_LOG2_SIZE:
            return fail(context, UNPREDICTABLE, "MAX_LOG2_SIZE",
                        "a tensor of shape %S takes 2**%d bytes or more, the level's MAX_LOG2_SIZE",
                        tensor, level.MAX_LOG2_SIZE)
    return VALID


cdef void gather_loop_parameters(Node *node) noexcept nogil:
    """Fill a generated loop's `args`: a value for each input after the streams, then attributes."""
    cdef int32_t i, count = 0
    cdef const Tensor *tensor
    for i in range(node.streams, node.input_count):
        tensor = &node.inputs[i]
        if tensor.data != NULL and is_float(tensor.dtype):
            node.args[count].real = load_float(tensor, 0)
        elif tensor.data != NULL:
            node.args[count].integer = load_int(tensor, 0)
        count += 1
    for i in range(node.info.attribute_count):
        if node.info.attributes[i].kind == REAL or node.attributes[i].is_real:
            node.args[count + i].real = node.attributes[i].real
        else:
            node.args[count + i].integer = node.attributes[i].integer
    if node.info.loops[0] != NULL:  # a fold has none
        node.loop = node.info.loops[<int>node.mode][node.row.loop]
        node.loop_params = node.args


cdef Status prepare_node(Node *node, bint tuned, Context *context) noexcept nogil:
    """Choose a checked node's kernel. If none takes its epilogue, `run` stays NULL."""
    cdef Status status
    node.run, node.state, node.scratch, node.in_place = NULL, NULL, 0, False
    if tuned and node.mode == ORDINARY and node.info.tuned != NULL and not node.needs_plain:
        status = node.info.tuned(node, context)
        if status or node.run != NULL:
            return status
    if node.epilogue == NULL:
        node.run, node.kernel, node.scratch = node.info.plain, "plain", 0
    return VALID


cdef Status run_once(const Node *checked, bint tuned, Context *context) noexcept nogil:
    """Prepare and run a checked node whose tensors all have data, and keep nothing."""
    cdef void *scratch = NULL
    cdef void *outer_scratch = context.scratch
    cdef Node node = checked[0]
    cdef uint64_t float_mode = enter_float_mode()
    cdef Status status = prepare_node(&node, tuned, context)
    if not status and node.scratch:
        context.scratch = scratch = allocate(node.scratch)
        status = no_memory(context, node.scratch) if scratch == NULL else VALID
    if not status:
        status = node.run(&node, context)
    if status == UNPREDICTABLE and node.run != node.info.plain:
        status = node.info.plain(checked, context)  # which names the element
    context.scratch = outer_scratch
    free(scratch)
    free(node.state)
    leave_float_mode(float_mode)
    return STOPPED if context.stopped else status
