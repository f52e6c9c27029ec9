"""Guards a C caller's pointers and sizes, and runs the operators that the core computes.

An operator's own rules are left to check_node, as for every other caller.

A side is a call's inputs or its outputs. Each operand of a side is one tensor or a list of them.
A type is spread if callers give each value a byte, while kernels pack the values into fewer bits.
"""

from libc.math cimport fabs, floor, signbit
from libc.stdint cimport INT32_MAX, INT64_MAX, int32_t, int64_t, uint8_t, uint64_t, uintptr_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from tosa_api._generated.capi cimport TOSA_UNKNOWN, TOSA_UNSET, tosa_ints_t
from tosa_api._generated.registry cimport op_info
from tosa_api.core.blocks cimport (
    BIT_WIDTHS, BLOCK, is_block, is_packed, read_code, write_code,
)
from tosa_api.core.invoke cimport check_node, run_once
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.tensor cimport (
    allocate, byte_size, fail, is_float, item_size, load_int, no_memory, store_float, store_int,
    type_max, type_min,
)
from tosa_api.core.types cimport (
    ANY_VERSION, BOOL, BOOLEAN, DEFERRED, DTYPE_COUNT, ELEMENT, FP32, FP64, INT4, INT48, INT64,
    INVALID, MAX_RANK, NO_TYPE, SHAPE, VALID, Attribute, AttributeInfo, Ints, Node, OperandInfo,
)

cdef extern from * nogil:
    bint multiply_overflows "__builtin_mul_overflow" (int64_t a, int64_t b, int64_t *product)

# The first release's size. A caller's struct may be longer, but never shorter.
cdef size_t FIRST_TENSOR_SIZE = 288
cdef int64_t NO_VALUES = 0  # what an empty shape points to, since NULL means "not known"

# An output's shape, and a temporary buffer for when it cannot be computed in the caller's memory.
ctypedef struct Room:
    int64_t shape[32]
    void *spare


cdef size_t operand_of(const Side *side, int32_t *index) noexcept nogil:
    """The operand that holds a tensor. `index` becomes the tensor's place in it."""
    cdef size_t operand = 0, count
    while operand + 1 < side.parameter_count:
        count = count_of(side, operand)
        if <size_t>index[0] < count:
            break
        index[0], operand = index[0] - count, operand + 1
    return operand


cdef size_t count_of(const Side *side, size_t operand) noexcept nogil:
    if operand < side.operand_count:
        return side.operands[operand].count
    return not side.parameters[operand].is_list


cdef const tosa_tensor_t *first_of(const Side *side, size_t operand) noexcept nogil:
    return side.operands[operand].tensors if operand < side.operand_count else NULL


cdef const Parameter *parameter_at(const Side *side, int32_t index) noexcept nogil:
    return &side.parameters[operand_of(side, &index)]


cdef tosa_tensor_t *tensor_at(const Side *side, int32_t index) noexcept nogil:
    """The side's tensor at `index`, or NULL if it is left out.

    A list's tensors are `struct_size` bytes apart, which depends on the caller's header.
    """
    cdef const tosa_tensor_t *first = first_of(side, operand_of(side, &index))
    if first == NULL:
        return NULL
    return <tosa_tensor_t *>(<char *>first + index * first.struct_size)


cdef const void *field_at(const Call *call, size_t index) noexcept nogil:
    cdef const Field *field = &call.function.fields[index]
    if call.attr == NULL or not 0 < field.offset < (<const size_t *>call.attr)[0]:
        return field.fallback
    return <const char *>call.attr + field.offset


cdef Status refuse(Context *context, const char *name, const char *fault) noexcept nogil:
    return fail(context, INVALID, "wrong_argument", "%s %s", name, fault)


cdef Status guard_call(Call *call, Context *context) noexcept nogil:
    """Count the tensors, and see that all that must be there is."""
    cdef size_t index
    if guard_side(&call.inputs, context) or guard_side(&call.outputs, context):
        return INVALID
    if call.attr != NULL and not has_known_size(call):
        return refuse(context, "attr", "has a struct_size that this release does not know; "
                                       "start it from its initialiser")
    for index in range(call.function.field_count):
        if guard_field(&call.function.fields[index], field_at(call, index), context):
            return INVALID
    for index in range(<size_t>call.outputs.count):
        if guard_header(tensor_at(&call.outputs, index), parameter_at(&call.outputs, index).name,
                        True, context):
            return INVALID
    return VALID


cdef bint has_known_size(const Call *call) noexcept nogil:
    """Whether attr's struct_size is this release's, or an older one's: some member's offset."""
    cdef size_t index, size = (<const size_t *>call.attr)[0]
    for index in range(call.function.field_count):
        if size and size == call.function.fields[index].offset:
            return True
    return size == call.function.attr_size


cdef Status guard_side(Side *side, Context *context) noexcept nogil:
    cdef const Parameter *parameter
    cdef const tosa_tensor_t *first
    cdef size_t index, count
    if side.operand_count > side.parameter_count or (side.operand_count and side.operands == NULL):
        return fail(context, INVALID, "operand_count", "has %d operands where it takes %d",
                    <int64_t>side.operand_count, <int64_t>side.parameter_count)
    side.count = 0
    for index in range(side.parameter_count):
        parameter, first = &side.parameters[index], first_of(side, index)
        count = count_of(side, index)
        if count > INT32_MAX // 2 or (count != 1 and not parameter.is_list):
            return refuse(context, parameter.name, "has a count that it cannot have")
        if count and first == NULL and parameter.fallback == NULL:
            return refuse(context, parameter.name, "is NULL")
        if count and first != NULL and guard_struct(first, parameter.name, context):
            return INVALID
        side.count += count
    return VALID


cdef Status guard_field(const Field *field, const void *value, Context *context) noexcept nogil:
    cdef const tosa_ints_t *ints = <const tosa_ints_t *>value
    cdef bint unset = False
    if field.kind == FIELD_INTEGER or field.kind == FIELD_ARRAY:
        unset = (<const int64_t *>value)[0] == TOSA_UNSET
    elif field.kind in (FIELD_INTS, FIELD_FLOATS, FIELD_DOUBLES):
        unset = ints.length < 0 or (ints.length and ints.data == NULL)
    elif field.kind == FIELD_REAL:
        unset = value == field.fallback
    elif field.kind == FIELD_BYTES:
        unset = (<const void *const *>value)[0] == NULL and (<const size_t *>value)[1]
    else:
        unset = (<const void *const *>value)[0] == NULL
    if unset and (field.required or field.kind not in (FIELD_INTEGER, FIELD_REAL, FIELD_TENSOR)):
        return refuse(context, field.name, "must be set in attr")
    return VALID


cdef Status guard_struct(
    const tosa_tensor_t *given, const char *name, Context *context
) noexcept nogil:
    if not FIRST_TENSOR_SIZE <= given.struct_size <= 4096 or given.struct_size % 8:
        return refuse(context, name, "has a wrong struct_size; make it with tosa_tensor()")
    return VALID


cdef Status guard_header(
    const tosa_tensor_t *given, const char *name, bint is_output, Context *context
) noexcept nogil:
    if guard_struct(given, name, context):
        return INVALID
    if not (NO_TYPE < given.dtype < DTYPE_COUNT or (is_output and given.dtype == NO_TYPE)):
        return fail(context, INVALID, "wrong_type", "%s has type code %d, which has no kernels",
                    name, <int64_t>given.dtype)
    if not (0 <= given.rank <= MAX_RANK or (is_output and given.rank == TOSA_UNKNOWN)):
        return fail(context, INVALID, "MAX_RANK", "%s has rank %d, expected 0 to %d", name,
                    <int64_t>given.rank, <int64_t>MAX_RANK)
    if given.dtype == SHAPE and given.rank != 1 and given.rank != TOSA_UNKNOWN:
        return fail(context, INVALID, "wrong_rank", "%s is a shape, so it must have rank 1", name)
    return VALID


cdef Status guard_memory(
    const tosa_tensor_t *given, const char *name, const Tensor *tensor, bint exact, Context *context
) noexcept nogil:
    cdef size_t needed = bytes_of(tensor)
    if needed and given.data == NULL:
        return refuse(context, name, "has NULL for its data")
    if given.bytes < needed or (exact and given.bytes != needed):
        return fail(context, INVALID, "wrong_argument", "%s has %d bytes, but %T %S takes %d", name,
                    <int64_t>given.bytes, <int64_t>tensor.dtype, tensor, <int64_t>needed)
    if <uintptr_t>given.data % item_size(tensor.dtype):
        return fail(context, INVALID, "wrong_argument", "%s is not aligned to %d bytes", name,
                    item_size(tensor.dtype))
    return VALID


cdef Status guard_values(const Tensor *tensor, const char *name, Context *context) noexcept nogil:
    """Refuse values outside the range of a type that does not use all bits of its storage."""
    cdef int64_t index, value, least = type_min(tensor.dtype), most = type_max(tensor.dtype)
    for index in range(tensor.size if tensor.dtype in (INT4, INT48, BOOL) else 0):
        value = (<uint8_t *>tensor.data)[index] if tensor.dtype == BOOL else load_int(tensor, index)
        if not least <= value <= most:
            return fail(context, INVALID, "wrong_argument", "%s%E is %d, which does not fit %T",
                        name, tensor, index, value, <int64_t>tensor.dtype)
    for index in range(tensor.size if is_spread(tensor.dtype) else 0):
        value = (<uint8_t *>tensor.data)[index]
        if value >> BIT_WIDTHS[tensor.dtype]:
            return fail(context, INVALID, "wrong_argument", "%s%E is %d, which is no code of %T",
                        name, tensor, index, value, <int64_t>tensor.dtype)
    return VALID


cdef Status read_input(
    const tosa_tensor_t *given, const char *name, bint needs_data, Tensor *tensor, Context *context
) noexcept nogil:
    cdef int32_t axis
    if guard_header(given, name, False, context):
        return INVALID
    tensor[0] = Tensor(given.data, <int64_t *>given.shape, 1, given.rank, given.dtype, given.dtype)
    for axis in range(given.rank):
        if given.shape[axis] < (given.dtype != SHAPE):
            return fail(context, INVALID, "empty_tensor", "%s has shape %S, with a size below 1",
                        name, tensor)
        if (multiply_overflows(tensor.size, given.shape[axis], &tensor.size)
                or tensor.size > INT64_MAX // 8):
            return fail(context, INVALID, "tensor_too_large", "%s cannot be %S", name, tensor)
    if is_block(given.dtype) and (given.rank == 0 or given.shape[given.rank - 1] % BLOCK):
        return fail(context, INVALID, "partial_block", "%s has shape %S, which is not whole blocks",
                    name, tensor)
    if tensor.size == 0:
        tensor.data = &NO_VALUES
    if given.data == NULL and not needs_data:
        return VALID
    return guard_memory(given, name, tensor, True, context) or guard_values(tensor, name, context)


cdef bint overlap(const void *a, size_t a_bytes, const void *b, size_t b_bytes) noexcept nogil:
    return <uintptr_t>a < <uintptr_t>b + b_bytes and <uintptr_t>b < <uintptr_t>a + a_bytes


cdef bint is_spread(int dtype) noexcept nogil:
    """Whether callers have a byte for each value, where kernels have less."""
    return is_packed(dtype) and not is_block(dtype)


cdef size_t bytes_of(const Tensor *tensor) noexcept nogil:
    """In the caller's memory."""
    return byte_size(tensor) if is_block(tensor.dtype) else tensor.size * item_size(tensor.dtype)


cdef void copy_in(const Tensor *tensor, const void *source) noexcept nogil:
    cdef int64_t index
    if not is_spread(tensor.dtype):
        memcpy(tensor.data, source, bytes_of(tensor))
        return
    memset(tensor.data, 0, byte_size(tensor))
    for index in range(tensor.size):
        write_code(<uint8_t *>tensor.data, BIT_WIDTHS[tensor.dtype], index,
                   (<const uint8_t *>source)[index])


cdef void copy_out(const Tensor *tensor, void *target) noexcept nogil:
    cdef int64_t index
    if not is_spread(tensor.dtype):
        memcpy(target, tensor.data, bytes_of(tensor))
        return
    for index in range(tensor.size):
        (<uint8_t *>target)[index] = read_code(
            <const uint8_t *>tensor.data, BIT_WIDTHS[tensor.dtype], index
        )


cdef bint states_shape(const tosa_tensor_t *given) noexcept nogil:
    cdef int32_t axis
    for axis in range(given.rank):
        if given.shape[axis] == TOSA_UNKNOWN:
            return False
    return given.rank != TOSA_UNKNOWN


cdef Status guard_outputs(const Call *call, const Tensor *results, Context *context) noexcept nogil:
    """See that each output's memory can take its result, and is no other output's."""
    cdef const tosa_tensor_t *given
    cdef const char *name
    cdef int32_t index, other
    for index in range(call.outputs.count):
        given, name = tensor_at(&call.outputs, index), parameter_at(&call.outputs, index).name
        if guard_memory(given, name, &results[index], states_shape(given), context):
            return INVALID
        for other in range(index):
            if overlap(given.data, bytes_of(&results[index]),
                       tensor_at(&call.outputs, other).data, bytes_of(&results[other])):
                return refuse(context, name, "overlaps an earlier output")
    return VALID


cdef void describe_output(tosa_tensor_t *given, const Tensor *result) noexcept nogil:
    given.dtype = given.dtype or result.dtype  # the caller's may be unsigned
    given.rank, given.bytes = result.rank, bytes_of(result)
    memcpy(given.shape, result.shape, result.rank * sizeof(int64_t))


cdef bint is_whole(double number) noexcept nogil:
    """Whether an int64 holds the number, with its sign."""
    return number == floor(number) and fabs(number) < 2.0 ** 63 and (number or not signbit(number))


cdef Status read_attribute(
    const Field *field, const void *value, const AttributeInfo *info, Attribute *attribute,
    Context *context,
) noexcept nogil:
    cdef const tosa_ints_t *ints = <const tosa_ints_t *>value
    attribute.given = True
    if field.kind == FIELD_ARRAY:
        attribute.list = Ints(value, field.length, INT64)
    elif field.kind == FIELD_INTS:
        attribute.list = Ints(ints.data, ints.length, INT64)
    elif field.kind == FIELD_FLOATS or field.kind == FIELD_DOUBLES:
        attribute.list = Ints(ints.data, ints.length, FP32 if field.kind == FIELD_FLOATS else FP64)
    elif field.kind == FIELD_REAL:
        attribute.real = (<const double *>value)[0]
        attribute.is_real = info.kind != ELEMENT or not is_whole(attribute.real)
        attribute.integer = 0 if attribute.is_real else <int64_t>attribute.real
    elif (<const int64_t *>value)[0] == TOSA_UNSET and info.bits != 64:
        attribute.given = False
        if not info.implied:
            return refuse(context, field.name, "must be set in attr")
    else:
        attribute.integer = (<const int64_t *>value)[0]
        if info.kind == BOOLEAN and not 0 <= attribute.integer <= 1:
            return refuse(context, field.name, "must be 0 or 1")
    return VALID


cdef uint8_t type_of_default(const Node *node, const OperandInfo *operand) noexcept nogil:
    """The type that the other operands give an input that is left out, or NO_TYPE."""
    cdef int32_t index
    if operand.variable < 0:
        return operand.fixed[1]
    for index in range(node.info.input_count):
        if node.info.inputs[index].variable == operand.variable and node.inputs[index].dtype:
            return FP32 if is_block(node.inputs[index].dtype) else node.inputs[index].dtype
    for index in range(node.output_count):
        if node.info.outputs[index].variable == operand.variable:
            return node.outputs[index].dtype
    return NO_TYPE


cdef Status use_default(
    Node *node, int32_t index, const Parameter *parameter, int64_t *memory, Context *context
) noexcept nogil:
    """`memory` has room for the default's length, and then for its values."""
    cdef uint8_t dtype = type_of_default(node, &node.info.inputs[index])
    cdef Tensor *tensor = &node.inputs[index]
    cdef int32_t i
    if dtype == NO_TYPE:
        return refuse(context, parameter.name, "is NULL, and the output has no dtype to give it")
    memory[0] = parameter.fallback_length
    tensor[0] = Tensor(memory + 1, memory, memory[0], 1, dtype, dtype)
    for i in range(parameter.fallback_length):
        if is_float(dtype):
            store_float(tensor, i, parameter.fallback[i])
        else:
            store_int(tensor, i, <int64_t>parameter.fallback[i])
    return VALID


cdef Status bind(const Call *call, Node *node, int64_t *defaults, Context *context) noexcept nogil:
    cdef const Parameter *parameter
    cdef const tosa_tensor_t *given
    cdef int32_t index
    for index in range(node.input_count):
        given, parameter = tensor_at(&call.inputs, index), parameter_at(&call.inputs, index)
        if given != NULL and read_input(
            given, parameter.name, not (call.settings.validate_only or parameter.shape_only),
            &node.inputs[index], context,
        ):
            return INVALID
    for index in range(node.input_count):
        if tensor_at(&call.inputs, index) == NULL:
            parameter = parameter_at(&call.inputs, index)
            if use_default(node, index, parameter, defaults, context):
                return INVALID
            defaults += 1 + parameter.fallback_length
    for index in range(node.info.attribute_count):
        if read_attribute(&call.function.fields[index], field_at(call, index),
                          &node.info.attributes[index], &node.attributes[index], context):
            return INVALID
    return VALID


cdef bint overlaps_an_input(const Node *node, const Tensor *output) noexcept nogil:
    cdef const Tensor *tensor
    cdef int32_t index
    for index in range(node.input_count):
        tensor = &node.inputs[index]
        if tensor.data and overlap(tensor.data, bytes_of(tensor), output.data, bytes_of(output)):
            return True
    return False


cdef Status compute(const Call *call, Node *node, Room *rooms, Context *context) noexcept nogil:
    """An output that overlaps an input, or is spread, is computed aside and copied at the end."""
    cdef Tensor *tensor
    cdef const void *given
    cdef Status status = guard_outputs(call, node.outputs, context)
    cdef int32_t index, packed = 0
    for index in range(0 if status else node.output_count):
        tensor = &node.outputs[index]
        tensor.data = tensor_at(&call.outputs, index).data
        if tensor.size == 0:
            tensor.data = &NO_VALUES
        elif is_spread(tensor.dtype) or overlaps_an_input(node, tensor):
            tensor.data = rooms[index].spare = allocate(byte_size(tensor))
            if tensor.data == NULL:
                status = no_memory(context, byte_size(tensor))
    while packed < node.input_count and not status:
        tensor, given = &node.inputs[packed], node.inputs[packed].data
        if is_spread(tensor.dtype) and given != NULL:
            tensor.data = allocate(byte_size(tensor))
            if tensor.data == NULL:
                status = no_memory(context, byte_size(tensor))
            else:
                copy_in(tensor, given)
        packed += 1
    status = status or run_once(node, not call.settings.reference_kernels, context)
    for index in range(packed):
        if is_spread(node.inputs[index].dtype):
            free(node.inputs[index].data)
    for index in range(node.output_count):
        if rooms[index].spare != NULL and not status:
            copy_out(&node.outputs[index], tensor_at(&call.outputs, index).data)
        free(rooms[index].spare)
    return status


cdef Status run_node(const Call *call, Node *node, Room *rooms, Context *context) noexcept nogil:
    cdef Tensor *declared = node.outputs + node.output_count
    cdef tosa_tensor_t *given
    cdef int32_t index
    for index in range(node.output_count):
        given = tensor_at(&call.outputs, index)
        declared[index].rank, declared[index].shape = given.rank, given.shape
        node.outputs[index].dtype, node.outputs[index].shape = given.dtype, rooms[index].shape
    cdef Status status = (
        bind(call, node, <int64_t *>(rooms + node.output_count), context)
        or check_node(node, declared, context)
    )
    if status == DEFERRED:
        return refuse(context, "an input", "has no data, but its values decide the output's shape")
    if not status and not call.settings.validate_only:
        status = compute(call, node, rooms, context)
    for index in range(0 if status else node.output_count):
        describe_output(tensor_at(&call.outputs, index), &node.outputs[index])
    return status


cdef Status run_native(const Call *call, Context *context) noexcept nogil:
    """Check and run a guarded call of an operator in the dispatch table."""
    cdef Node node
    cdef size_t index, size = (
        (call.inputs.count + 2 * <size_t>call.outputs.count) * sizeof(Tensor)
        + call.function.field_count * sizeof(Attribute) + call.outputs.count * sizeof(Room)
    )
    for index in range(call.function.input_count):
        size += (1 + call.function.inputs[index].fallback_length) * sizeof(int64_t)
    memset(&node, 0, sizeof(Node))
    node.info = op_info(call.function.position)
    node.version, node.row_version = node.info.eager_rules, ANY_VERSION
    node.input_count, node.output_count = call.inputs.count, call.outputs.count
    node.inputs = <Tensor *>calloc(1, size)
    if node.inputs == NULL:
        return no_memory(context, size)
    node.outputs = node.inputs + node.input_count
    node.attributes = <Attribute *>(node.outputs + 2 * node.output_count)
    cdef uint64_t float_mode = enter_float_mode()
    cdef Status status = run_node(
        call, &node, <Room *>(node.attributes + call.function.field_count), context
    )
    leave_float_mode(float_mode)
    free(node.inputs)
    return status
