"""One checked use of an operator, built from Python's arguments. It owns its Node.

A Node is the core's record of that use (see types.h). A literal is an input given as plain numbers,
which takes its type from the other arguments. A Value is a type and shape, with data if known.
"""

import operator

import numpy as np

cimport cython
cimport numpy as cnp
from cpython.exc cimport PyErr_CheckSignals
from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from cpython.object cimport Py_TYPE
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.math cimport INFINITY
from libc.stdint cimport UINT64_MAX, int32_t, int64_t, uint64_t
from libc.string cimport strcmp
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec

from tosa_api.core cimport rules
from tosa_api.core.arrays cimport (
    Value, array_code, as_array, dense, empty_like, literal, make_value, type_code,
)
from tosa_api.core.blocks cimport is_block, is_packed, value_type
from tosa_api.core.invoke cimport (
    check_node, explain_types, input_info, level_8k, level_none, run_once, start_context,
)
from tosa_api.core.reference.elementwise cimport foresee_elementwise, foreseen_elements
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.tensor cimport alloca
from tosa_api.core.types cimport (
    ANY_VERSION, BOOLEAN, DEFERRED, DTYPE_COUNT, EARLY, ELEMENT, ENUM, FP32, FP64, INT8, INT16,
    INT48, INT64, INTEGERS, INVALID, LIST, LITERAL, MAX_RANK, MXINT8, NO_TYPE, ORDINARY, REAL,
    REALS, SHAPE, SHAPE_ONLY, STOPPED, STREAM, TYPE, UINT8, UINT16, UNKNOWN, UNPREDICTABLE,
    UNSUPPORTED, Attribute, AttributeInfo, Context, Level, Mode, Node, OperandInfo, OpInfo, Status,
    Tensor, c_bool,
)

from tosa_api.core.arrays import value_of
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import (
    LimitError, TosaError, UnpredictableError, UnsupportedError, ValidationError,
)

cnp.import_array()

cdef enum:
    SMALL_CALL = 2048  # elements; below this, releasing the GIL costs more than it gives
    SHORT_LIST = 6  # most shapes and attributes fit in the operation's own block

cdef double SECONDS_BETWEEN_LOOKS = 0.05


cdef class Entry:
    """A row of the dispatch table."""

    @property
    def name(self):
        return self.info.name.decode()


cdef Entry make_entry(const OpInfo *info):
    cdef Entry entry = Entry.__new__(Entry)
    entry.info = info
    return entry


cdef const Level *level_named(object name) except? NULL:
    if name is None:
        return NULL
    if name == "8K":
        return level_8k()
    return level_none()


def level_limits(name):
    """The limits of level "8K" or "none", by the specification's names."""
    return level_named(name or "none")[0]


cdef object error_for(Status status, const Context *context, object label):
    if status == STOPPED:
        error = (<Watch>context.owner).error
        (<Watch>context.owner).error = None  # avoids a cycle through the error's traceback
        return error
    kind = (
        ValidationError if status == INVALID else UnpredictableError if status == UNPREDICTABLE
        else UnsupportedError if status == UNSUPPORTED else LimitError
    )
    error = kind(f"{label}: {context.message.decode(errors='replace')}")
    error.rule = context.rule.decode() if context.rule != NULL else None
    return error


cdef double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + 1e-9 * time.tv_nsec


cdef class Watch:
    """Stops native code on Ctrl-C, after `timeout` seconds, or once the event `unwanted` is set."""

    def __cinit__(self):
        self.deadline = INFINITY

    def __init__(self, timeout=None, unwanted=None):
        self.timeout, self.unwanted = timeout, unwanted
        if timeout is not None:
            self.deadline = now() + timeout

    cdef void attach(self, Context *context) noexcept:
        context.poll, context.owner = poll, <void *>self

    def look(self):
        """Raise if the run should end."""
        PyErr_CheckSignals()
        if now() > self.deadline:
            raise timed_out(self.timeout)
        if self.unwanted is not None and self.unwanted.is_set():
            raise LimitError("the run was stopped, since its result is not wanted")

    def acquire(self, lock):
        """Wait for a lock, but no longer than the run may take."""
        while not lock.acquire(timeout=max(min(SECONDS_BETWEEN_LOOKS, self.deadline - now()), 0)):
            self.look()


def timed_out(timeout):
    return LimitError(f"the run took longer than its timeout of {timeout:g} s")


cdef c_bool look(void *watch) noexcept with gil:
    """Call Watch.look; if it raises, keep the error and return True.

    It is separate from `poll`, since Cython takes the GIL at each exit of a function that may need
    it.
    """
    try:
        (<Watch>watch).look()
    except BaseException as error:
        (<Watch>watch).error = error
        return True
    return False


cdef c_bool poll(Context *context) noexcept nogil:
    cdef double time = now()
    if (<Watch>context.owner).next_look == 0:
        (<Watch>context.owner).next_look = time + SECONDS_BETWEEN_LOOKS
    if time < (<Watch>context.owner).next_look and time < (<Watch>context.owner).deadline:
        return False
    (<Watch>context.owner).next_look = time + SECONDS_BETWEEN_LOOKS
    return look(context.owner)


cdef object flatten(const OpInfo *info, tuple inputs):
    """A function's inputs, with the list that some operators end in spread out."""
    cdef const OperandInfo *last = &info.inputs[info.input_count - 1]
    if not last.flags & LIST:
        return inputs
    listed = inputs[len(inputs) - 1]
    if not isinstance(listed, (list, tuple)):
        raise ValidationError(
            f"{info.name.decode()}: {last.name.decode()} must be a list, "
            f"got {type(listed).__name__}"
        )
    return (*inputs[:len(inputs) - 1], *listed)


cdef inline bint allows(const OperandInfo *operand, int code) noexcept:
    return operand.types >> code & 1


cdef inline bint holds_shapes(const OperandInfo *operand) noexcept:
    return operand.types == <uint64_t>1 << SHAPE


cdef int resolve(int code, const OperandInfo *operand) noexcept:
    """The type that an array has as this operand: int64 may be INT48 or SHAPE, and int8 MXINT8."""
    if allows(operand, code):
        return code
    if code == INT64:
        return INT48 if allows(operand, INT48) else SHAPE if holds_shapes(operand) else code
    return MXINT8 if code == INT8 and allows(operand, MXINT8) else code


cdef int resolve_result(int code, const OperandInfo *operand) noexcept:
    """If the output allows `code` only as a block-scaled type's values, that type; else `code`."""
    cdef int dtype
    for dtype in range(DTYPE_COUNT if code < DTYPE_COUNT and not allows(operand, code) else 0):
        if is_block(dtype) and value_type(dtype) == code and allows(operand, dtype):
            return dtype
    return code


cdef bint is_literal(object value, const OperandInfo *operand) except -1:
    """Whether the value takes its type, or at least its rank, from the other arguments."""
    if isinstance(value, Value):
        return False
    if isinstance(value, cnp.ndarray):
        return holds_shapes(operand) or (operand.flags & LITERAL and cnp.PyArray_NDIM(value) == 0)
    if isinstance(value, (list, tuple, range)):
        return holds_shapes(operand) or operand.flags & LITERAL
    return operand.flags & (LITERAL | STREAM) and isinstance(value, (int, float, np.generic))


@cython.no_gc
cdef class Operation:
    """An operator with checked arguments.

    `inputs` are Values, arrays or literals, with any list spread out, and `attributes` are in the
    spec's order. A graph gives the `declared` outputs, its version's index and its level. With
    `foresee`, the rules that only `validate` applies count too, and the outputs and the level are
    checked even if an output's size is unknown.
    """

    def __init__(
        self, Entry entry not None, inputs, tuple attributes, *, out_dtype=None, declared=None,
        version=None, level=None, int mode=ORDINARY, label=None, bint foresee=False,
    ):
        self.build(
            entry.info, inputs, attributes, out_dtype, declared,
            ANY_VERSION if version is None else version, level_named(level), <Mode>mode, label,
            foresee,
        )

    cdef int build(
        self, const OpInfo *info, object inputs, tuple attributes, object out_dtype,
        object declared, int version, const Level *level, Mode mode, object label, bint foresee,
    ) except -1:
        cdef Tensor *expected = <Tensor *>alloca(info.output_count * sizeof(Tensor))
        cdef int64_t *sizes = <int64_t *>alloca(info.output_count * SHORT_LIST * sizeof(int64_t))
        cdef Py_ssize_t count = info.output_count if declared is None else len(declared)
        cdef Py_ssize_t index
        cdef Value value
        self.start(info, len(inputs), count)
        self.label = label
        self.node.mode, self.node.foresees = mode, foresee
        if version != ANY_VERSION:
            self.node.version = self.node.row_version = version
        self.bind(inputs, attributes, out_dtype)
        if declared is None or count != info.output_count:
            return self.check(NULL, level)
        for index, value in enumerate(declared):
            self.node.outputs[index].dtype = value.code
            expected[index].rank = -1
            if value.shape is not None:
                self.describe(&expected[index], value.shape, -1, sizes + index * SHORT_LIST)
        return self.check(expected, level)

    def __dealloc__(self):
        PyMem_Free(self.block)

    cdef int start(self, const OpInfo *info, Py_ssize_t inputs, Py_ssize_t outputs) except -1:
        cdef Py_ssize_t index, shaped = min(outputs, info.output_count)
        cdef Py_ssize_t lists = inputs + info.attribute_count
        self.block = PyMem_Calloc(1, (inputs + outputs) * sizeof(Tensor)
                                  + info.attribute_count * sizeof(Attribute)
                                  + (shaped * MAX_RANK + lists * SHORT_LIST) * sizeof(int64_t))
        if self.block == NULL:
            raise LimitError(f"{info.name.decode()}: no memory for its arguments")
        self.node.info = info
        self.node.input_count, self.node.output_count = inputs, outputs
        self.node.inputs = <Tensor *>self.block
        self.node.outputs = self.node.inputs + inputs
        self.node.attributes = <Attribute *>(self.node.outputs + outputs)
        for index in range(shaped):
            self.node.outputs[index].shape = (
                <int64_t *>(self.node.attributes + info.attribute_count) + index * MAX_RANK
            )
        self.lists = <int64_t *>(self.node.attributes + info.attribute_count) + shaped * MAX_RANK
        self.node.version, self.node.row_version = info.eager_rules, ANY_VERSION
        self.held = [None] * inputs
        return 0

    cdef int bind(self, object inputs, tuple attributes, object out_dtype) except -1:
        cdef const OpInfo *info = self.node.info
        cdef const char *argument = "out_dtype"
        cdef bint literals = False
        cdef Py_ssize_t index
        cdef uint64_t float_mode = enter_float_mode()  # numbers are rounded to their types here
        try:
            if out_dtype is not None and self.node.output_count and info.output_count:
                self.out_code = type_code(out_dtype)
                if not isinstance(out_dtype, int):
                    self.out_code = resolve(self.out_code, info.outputs)
                self.out_code = resolve_result(self.out_code, info.outputs)
                self.node.outputs[0].dtype = self.out_code
            for index in range(info.attribute_count):
                argument = info.attributes[index].name
                self.bind_attribute(index, attributes[index])
            for index in range(self.node.input_count):
                argument = input_info(info, index).name
                if is_literal(inputs[index], input_info(info, index)):
                    literals = True
                else:
                    self.bind_input(index, inputs[index])
            for index in range(self.node.input_count if literals else 0):
                argument = input_info(info, index).name
                if not self.node.inputs[index].dtype:
                    self.bind_literal(index, inputs[index])
        except TosaError as error:
            raise self.blame(argument, error) from error.__cause__
        finally:
            leave_float_mode(float_mode)
        return 0

    cdef int bind_attribute(self, int index, object value) except -1:
        cdef const AttributeInfo *info = &self.node.info.attributes[index]
        cdef Attribute *attribute = &self.node.attributes[index]
        cdef cnp.ndarray values
        cdef int code
        if value is None and info.implied:
            return 0
        attribute.given = True
        if info.kind == BOOLEAN and (value is True or value is False):
            attribute.integer = value is True
        elif info.kind == BOOLEAN:
            if not isinstance(value, (int, np.bool_)) or (value != 0 and value != 1):
                raise ValidationError(f"must be True or False, got {value!r}")
            attribute.integer = bool(value)
        elif info.kind == REALS:
            if not isinstance(value, (tuple, list, range, cnp.ndarray)):
                raise ValidationError(f"must be a sequence of numbers, got {value!r}")
            code = FP32 if info.bits == 32 else FP64
            values = literal(value, code, 1)
            self.held.append(values)
            attribute.list = Ints(cnp.PyArray_DATA(values), cnp.PyArray_SIZE(values), code)
        elif info.kind == INTEGERS:
            if not isinstance(value, (tuple, list, range, cnp.ndarray)):
                wanted = f"{info.length} " if info.length >= 0 else ""
                raise ValidationError(f"must be a sequence of {wanted}whole numbers, got {value!r}")
            if is_uint64(info):
                value = [bits_of(one) for one in np.array(value, object, ndmin=1).tolist()]
            room = self.lists + (self.node.input_count + index) * SHORT_LIST
            attribute.list = self.whole_numbers(value, 0, room)
        elif info.kind == ENUM:
            attribute.integer = member_value(info, value)
        elif info.kind == TYPE:
            attribute.integer = type_code(value)
            if attribute.integer == INT64 and not isinstance(value, int):
                attribute.integer = INT48  # no accumulator is INT64
        elif is_uint64(info):
            attribute.integer = bits_of(value)
        elif info.kind != REAL and is_int64(value, &attribute.integer):
            pass
        else:
            if isinstance(value, (np.generic, cnp.ndarray)) and value.size == 1:
                value = value.item()
            if isinstance(value, (list, tuple, range, cnp.ndarray)):
                raise ValidationError(f"must be one number, got {value!r}")
            attribute.is_real = info.kind == REAL or (
                info.kind == ELEMENT and not hasattr(value, "__index__")
            )
            values = literal(value, FP64 if attribute.is_real else INT64, 0)
            if attribute.is_real:
                attribute.real = (<double *>cnp.PyArray_DATA(values))[0]
            else:
                attribute.integer = (<int64_t *>cnp.PyArray_DATA(values))[0]
        return 0

    cdef int bind_input(self, Py_ssize_t index, object value) except -1:
        cdef const OperandInfo *operand = input_info(self.node.info, index)
        cdef Tensor *tensor = &self.node.inputs[index]
        cdef Context context
        cdef cnp.ndarray array
        if not cnp.PyArray_CheckExact(value) and isinstance(value, BlockScaled):
            value = value_of(value)
        if isinstance(value, Value):
            tensor.dtype = (<Value>value).code
            self.describe(tensor, (<Value>value).shape, UNKNOWN, self.lists + index * SHORT_LIST)
            if (<Value>value).data is not None:
                self.held[index] = (<Value>value).data
                tensor.data = cnp.PyArray_DATA((<Value>value).data)
            return 0
        array = as_array(value)
        tensor.dtype = resolve(array_code(array), operand)
        if tensor.dtype == NO_TYPE:
            start_context(&context, 1, NULL)
            explain_types(&context, operand.types)
            error = ValidationError(f"is {array.dtype}, but must be {context.message.decode()}")
            error.rule = "wrong_type"
            raise error
        if is_packed(tensor.dtype):
            return self.bind_input(index, value_of(array))
        if not operand.flags & SHAPE_ONLY:
            array = dense(array, tensor.dtype)
        self.held[index] = array
        point_at(tensor, array)
        return 0

    cdef int bind_literal(self, Py_ssize_t index, object value) except -1:
        cdef const OperandInfo *operand = input_info(self.node.info, index)
        cdef int code = literal_type(&self.node, operand), rank = 1
        cdef Py_ssize_t other
        if operand.flags & STREAM and not holds_shapes(operand):
            rank = 0
            for other in range(self.node.input_count):
                if input_info(self.node.info, other).flags & STREAM:
                    rank = max(rank, self.node.inputs[other].rank)
            if isinstance(value, np.generic) and (code == NO_TYPE or not isinstance(value, float)):
                return self.bind_input(index, np.reshape(value, (1,) * min(rank, <int>MAX_RANK)))
        if 0 < code < DTYPE_COUNT and is_packed(code) and not operand.types >> code & 1:
            code = FP32  # the check then names the array whose type this is
        if code == NO_TYPE and self.node.info.needs_out_dtype and not self.out_code:
            raise ValidationError("takes its type from out_dtype, which is required")
        if code == NO_TYPE or code >= DTYPE_COUNT:
            raise ValidationError("is a plain number, but no array gives it a type")
        self.held[index] = literal(value, code, rank)
        self.node.inputs[index].dtype = code
        point_at(&self.node.inputs[index], self.held[index])
        return 0

    cdef Ints whole_numbers(self, object values, int64_t unknown, int64_t *room) except *:
        """A sequence, in `room` if it is short. None stands for `unknown`, unless that is 0."""
        cdef Py_ssize_t index
        if type(values) is tuple and len(<tuple>values) <= SHORT_LIST:
            for index, value in enumerate(<tuple>values):
                if value is None and unknown:
                    room[index] = unknown
                elif not is_int64(value, &room[index]):
                    break
            else:
                return Ints(room, len(<tuple>values), INT64)
        if unknown:
            values = [unknown if value is None else value for value in values]
        cdef cnp.ndarray array = literal(values, INT64, 1)
        self.held.append(array)
        return Ints(cnp.PyArray_DATA(array), cnp.PyArray_SIZE(array), INT64)

    cdef int describe(self, Tensor *tensor, object shape, int64_t unknown, int64_t *room) except -1:
        cdef Ints sizes = self.whole_numbers(shape, unknown, room)
        tensor.rank, tensor.shape = sizes.length, <int64_t *>sizes.data
        return 0

    cdef int check(self, const Tensor *declared, const Level *level) except -1:
        cdef Context context
        start_context(&context, 1, level)
        cdef Status status = check_node(&self.node, declared, &context)
        self.deferred = status == DEFERRED
        if status and not self.deferred:
            raise self.error(status, &context)
        return 0

    cdef list compute(self, int threads, bint tuned, Watch watch):
        cdef Node *node = &self.node
        cdef list results = []
        cdef int64_t elements = 0
        cdef Context context
        cdef Status status
        cdef int32_t index
        for index in range(node.output_count):
            try:
                results.append(empty_like(&node.outputs[index]))
            except LimitError as error:
                raise self.blame(node.info.outputs[index].name, error) from None
            node.outputs[index].data = cnp.PyArray_DATA(results[index])
        for index in range(node.input_count + node.output_count):
            elements += min(node.inputs[index].size, <int64_t>SMALL_CALL)  # outputs follow inputs
        start_context(&context, threads, NULL)
        if elements < SMALL_CALL:
            status = run_once(node, tuned, &context)
        else:
            watch = watch or Watch()
            watch.attach(&context)
            with nogil:
                status = run_once(node, tuned, &context)
        for index in range(node.output_count):
            node.outputs[index].data = NULL
        if status:
            raise self.error(status, &context)
        return results

    cdef bint lacks(self, int flags, int without) noexcept:
        """Whether an input that has all of `flags`, and none of `without`, has unknown values."""
        cdef int32_t index
        for index in range(self.node.input_count):
            if self.node.inputs[index].data == NULL:
                if input_info(self.node.info, index).flags & (flags | without) == flags:
                    return True
        return False

    cdef object error(self, Status status, Context *context):
        return error_for(status, context, self.label or self.node.info.name.decode())

    cdef object blame(self, const char *argument, object error):
        """The error, with the operator and the argument before its text."""
        label = self.label or self.node.info.name.decode()
        blamed = type(error)(f"{label}: {argument.decode()} {error}")
        blamed.rule = error.rule or "wrong_argument"
        return blamed

    def evaluate(self, int threads, bint tuned, Watch watch=None):
        """The outputs as Values. All inputs that are read must be known."""
        if self.lacks(0, SHAPE_ONLY):
            raise RuntimeError("cannot evaluate an operation before its inputs are known")
        arrays = self.compute(threads, tuned, watch)
        return [value_at(&self.node.outputs[index], arrays[index]) for index in range(len(arrays))]

    @property
    def foreseen_elements(self):
        """How many elements `foresee` would look at."""
        return foreseen_elements(&self.node)

    def foresee(self):
        """Raise if the known inputs break a rule on elements, whatever the others hold."""
        cdef Context context
        start_context(&context, 1, NULL)
        cdef uint64_t float_mode = enter_float_mode()
        cdef Status status = foresee_elementwise(&self.node, &context)
        leave_float_mode(float_mode)
        if status:
            raise self.error(status, &context)

    @property
    def is_late(self):
        """Whether it needs, to be prepared, values that are known only when the graph runs."""
        return self.lacks(EARLY, 0)

    @property
    def is_view(self):
        """Whether its output has the first input's bytes, and no rule is left to try."""
        return self.node.is_view and not self.deferred and not self.lacks(EARLY, 0)

    @property
    def needs_plain(self):
        """Whether it uses an option that tuned kernels and fusion do not handle."""
        return self.node.needs_plain

    @property
    def lacks_sizes(self):
        """Whether its result needs a size that is not known."""
        return self.node.lacks_sizes

    @property
    def inputs(self):
        return [value_at(&self.node.inputs[i], self.held[i]) for i in range(self.node.input_count)]

    @property
    def outputs(self):
        return [value_at(&self.node.outputs[i], None) for i in range(self.node.output_count)]

    @property
    def attributes(self):
        """The attributes as the check resolved them. Enums and types are their integer values."""
        return [
            attribute_at(&self.node.info.attributes[index], &self.node.attributes[index])
            for index in range(self.node.info.attribute_count)
        ]

    @property
    def row(self):
        """The type row's index."""
        return self.node.row - self.node.info.rows

    @property
    def streams(self):
        """How many leading inputs a generated loop broadcasts."""
        return self.node.streams

    @property
    def out_type(self):
        """The first output's type code as the caller asked for it, or else as it was inferred."""
        return self.out_code or (self.node.outputs[0].dtype if self.node.output_count else NO_TYPE)


cdef inline bint is_int64(object value, int64_t *target) except -1:
    """If `value` is a Python int that fits int64, store it and return True: the common case."""
    cdef int overflow = 0
    if type(value) is not int:
        return False
    target[0] = PyLong_AsLongLongAndOverflow(value, &overflow)
    return not overflow


cdef inline void point_at(Tensor *tensor, cnp.ndarray array) noexcept:
    tensor.data = cnp.PyArray_DATA(array)
    tensor.rank, tensor.shape = cnp.PyArray_NDIM(array), <int64_t *>cnp.PyArray_DIMS(array)


cdef Value value_at(const Tensor *tensor, object data):
    if tensor.rank < 0:
        return make_value(tensor.dtype, None, data)
    cdef int32_t axis, rank = min(tensor.rank, <int32_t>MAX_RANK)
    shape = PyTuple_New(rank)
    for axis in range(rank):
        size = None if tensor.shape[axis] == UNKNOWN else <object>tensor.shape[axis]
        Py_INCREF(size)
        PyTuple_SET_ITEM(shape, axis, size)
    return make_value(tensor.dtype, shape, data)


cdef inline bint is_uint64(const AttributeInfo *info) noexcept:
    return info.is_unsigned and info.bits == 64


cdef object bits_of(object number):
    """A uint64 as the int64 that has its bits."""
    try:
        number = operator.index(number)
    except TypeError:
        raise ValidationError(f"must be made of whole numbers, got {number!r}") from None
    if not 0 <= number <= UINT64_MAX:
        raise ValidationError(f"holds {number}, which does not fit uint64")
    return <int64_t><uint64_t>number


cdef inline object whole_number(const AttributeInfo *info, int64_t value):
    if is_uint64(info):
        return <uint64_t>value
    return bool(value) if info.bits == 1 else <object>value


cdef object attribute_at(const AttributeInfo *info, const Attribute *value):
    if info.kind == INTEGERS:
        return tuple([
            whole_number(info, (<const int64_t *>value.list.data)[i])
            for i in range(value.list.length)
        ])
    if info.kind == REALS:
        return tuple([rules.real_at(value.list, i) for i in range(value.list.length)])
    if value.is_real:
        return value.real
    return bool(value.integer) if info.kind == BOOLEAN else whole_number(info, value.integer)


cdef int64_t member_value(const AttributeInfo *info, object value) except -1:
    if isinstance(value, int) and strcmp(Py_TYPE(value).tp_name, info.enum_name) == 0:
        return value
    members = {
        info.members[index].decode(): index + 1
        for index in range(info.member_count) if info.members[index] != NULL
    }
    if not isinstance(value, str) or value.upper() not in members:
        raise ValidationError(f"must be one of {', '.join(members)}, got {value!r}")
    return members[value.upper()]


cdef int literal_type(const Node *node, const OperandInfo *operand) noexcept:
    """The type that the other arguments give a literal, or NO_TYPE."""
    cdef int code = NO_TYPE
    cdef int32_t index
    if holds_shapes(operand):
        return SHAPE
    if operand.variable < 0:
        if operand.chosen_by >= 0 and node.attributes[operand.chosen_by].given:
            return operand.fixed[node.attributes[operand.chosen_by].integer]
        return operand.fixed[1]
    for index in range(node.input_count):
        if not code and input_info(node.info, index).variable == operand.variable:
            code = node.inputs[index].dtype
    if not code and node.output_count and node.info.output_count:
        if node.info.outputs[0].variable == operand.variable:
            code = node.outputs[0].dtype
    if code < DTYPE_COUNT and is_block(code) and operand.flags & LITERAL:
        return FP32
    if operand.unsigned_by >= 0 and node.attributes[operand.unsigned_by].integer:
        return UINT8 if code == INT8 else UINT16 if code == INT16 else code
    return code
