"""The table of functions that tosa_api.h calls, and its `run`.

An operator that the core computes goes to native.pyx. For any other, the C arguments become Python
objects here and go to bridge.py.
"""

import numpy as np

cimport numpy as cnp
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport int32_t, int64_t

from tosa_api._capi cimport session_calls
from tosa_api._capi.crossing cimport *
from tosa_api._capi.native cimport *
from tosa_api._generated.capi cimport *
from tosa_api.core.arrays cimport Value
from tosa_api.core.invoke cimport start_context
from tosa_api.core.tensor cimport fail
from tosa_api.core.types cimport UNSUPPORTED, VALID, Context, Status

from tosa_api._capi import bridge
from tosa_api.errors import LimitError, UnpredictableError, UnsupportedError, ValidationError

cnp.import_array()

cdef extern from "tosa_api/_generated/capi_tables.h" nogil:
    const Function FUNCTIONS[]
    enum:
        FUNCTION_COUNT

    ctypedef struct tosa_api_table_t:
        size_t struct_size
        int64_t version
        int (*run)(
            int32_t, const tosa_operand_t *, size_t, const void *, const tosa_operand_t *, size_t,
            tosa_context_t *,
        ) noexcept nogil
        void (*release_variables)(tosa_context_t *) noexcept nogil
        int (*session_open)(
            const char *, const tosa_session_options_t *, tosa_session_t **, tosa_context_t *
        ) noexcept nogil
        int (*session_count)(tosa_session_t *, int32_t, size_t *, tosa_context_t *) noexcept nogil
        int (*session_port)(
            tosa_session_t *, int32_t, size_t, tosa_port_t *, tosa_context_t *
        ) noexcept nogil
        int (*session_run)(
            tosa_session_t *, const tosa_tensor_t *, size_t, tosa_tensor_t *, size_t,
            tosa_context_t *,
        ) noexcept nogil
        int (*session_fetch)(
            tosa_session_t *, const char *, tosa_tensor_t *, tosa_context_t *
        ) noexcept nogil
        int (*session_reset)(tosa_session_t *, tosa_context_t *) noexcept nogil
        void (*session_close)(tosa_session_t *) noexcept nogil

cdef tosa_api_table_t table = tosa_api_table_t(
    sizeof(tosa_api_table_t), TOSA_API_VERSION, run, release_variables,
    session_calls.open_file, session_calls.count_ports, session_calls.describe_port,
    session_calls.run, session_calls.fetch, session_calls.reset, session_calls.close,
)

ERRORS = {TOSA_ERROR_UNSUPPORTED: UnsupportedError, TOSA_ERROR_LIMIT: LimitError}


def capsule():
    """The table, as tosa_import() looks for it."""
    return PyCapsule_New(&table, "tosa_api.capi._C_API", NULL)


cdef const Function *find(int32_t op) noexcept nogil:
    cdef size_t middle, low = 0, high = FUNCTION_COUNT - 1
    while low < high:
        middle = (low + high) // 2
        if FUNCTIONS[middle].id < op:
            low = middle + 1
        else:
            high = middle
    return &FUNCTIONS[low] if FUNCTIONS[low].id == op else NULL


cdef int run(
    int32_t op, const tosa_operand_t *inputs, size_t input_count, const void *attr,
    const tosa_operand_t *outputs, size_t output_count, tosa_context_t *settings,
) noexcept nogil:
    cdef tosa_context_t own
    cdef const Function *function = find(op)
    cdef Context context
    cdef Call call
    cdef int result
    if settings == NULL:
        own = tosa_context()
        result = run(op, inputs, input_count, attr, outputs, output_count, &own)
        release_variables(&own)
        return result
    if not is_context(settings):
        return TOSA_ERROR  # it is not known to have room for a message
    start_context(&context, 1, NULL)
    if function == NULL:
        fail(&context, UNSUPPORTED, "unknown_operator", "no operator can run as id %d", <int64_t>op)
        return report(settings, UNSUPPORTED, context.rule, "tosa_run: ", "", context.message)
    call = Call(
        function, Side(function.inputs, function.input_count, inputs, input_count, 0),
        Side(function.outputs, function.output_count, outputs, output_count, 0), attr, settings,
    )
    cdef Status status = configure(settings, &context) or guard_call(&call, &context)
    if not status and function.position < 0:
        return run_in_python(&call, &context)
    status = status or run_native(&call, &context)
    return report(settings, status, context.rule, function.name, ": ", context.message)


cdef void release_variables(tosa_context_t *settings) noexcept nogil:
    if settings != NULL and is_context(settings) and settings.variables:
        with gil:
            bridge.release(settings.variables)
        settings.variables = 0


cdef int run_in_python(const Call *call, Context *context) noexcept with gil:
    label = call.function.name.decode()
    try:
        deliver(call, label, compute(call, label, context))
        return report(call.settings, VALID, NULL, NULL, NULL, NULL)
    except BaseException as error:  # none may cross into C
        return report_exception(call.settings, label, error)


cdef list compute(const Call *call, str label, Context *context):
    cdef tosa_context_t *settings = call.settings
    cdef const Parameter *parameter
    cdef int32_t index
    inputs = []
    for index in range(call.inputs.count):
        parameter = parameter_at(&call.inputs, index)
        inputs.append(value_at(tensor_at(&call.inputs, index), parameter.name, label,
                               not (settings.validate_only or parameter.shape_only)))
    fields = {
        call.function.fields[index].name.decode(): field_value(call, index, label)
        for index in range(<int32_t>call.function.field_count)
    }
    declared = [declared_at(tensor_at(&call.outputs, index)) for index in range(call.outputs.count)]
    settings.variables = bridge.handle_for(call.function.id, settings.variables)
    options = bridge.Options(
        level_name(settings), settings.validate_only, context.threads,
        not settings.reference_kernels, settings.depth, settings.variables,
    )
    return bridge.run(call.function.id, inputs, fields, declared, options)


cdef object field_value(const Call *call, size_t index, str label):
    cdef const Field *field = &call.function.fields[index]
    cdef const void *value = field_at(call, index)
    cdef const int64_t *integers = <const int64_t *>value
    cdef const tosa_ints_t *ints = <const tosa_ints_t *>value
    cdef const tosa_bytes_t *raw = <const tosa_bytes_t *>value
    cdef double real
    if field.kind == FIELD_INTEGER:
        return None if integers[0] == TOSA_UNSET else integers[0]
    if field.kind == FIELD_ARRAY:
        return tuple([integers[i] for i in range(field.length)])
    if field.kind == FIELD_INTS:
        return tuple([ints.data[i] for i in range(ints.length)])
    if field.kind == FIELD_FLOATS:
        return tuple([(<const tosa_floats_t *>value).data[i] for i in range(ints.length)])
    if field.kind == FIELD_DOUBLES:
        return tuple([(<const tosa_doubles_t *>value).data[i] for i in range(ints.length)])
    if field.kind == FIELD_REAL:
        real = (<const double *>value)[0]
        return <object><int64_t>real if is_whole(real) else <object>real
    if field.kind == FIELD_STRING:
        return (<const char *const *>value)[0].decode()
    if field.kind == FIELD_BYTES:
        return (<const char *>raw.data)[:raw.length] if raw.length else b""
    if field.kind == FIELD_TENSOR:
        return value_at((<const tosa_tensor_t *const *>value)[0], field.name, label, True)
    cdef Callback callback = Callback.__new__(Callback)
    callback.region, callback.settings = (<const tosa_region_t *>value)[0], call.settings
    callback.label, callback.name = label, field.name
    return callback


cdef class Callback:
    """A C function as a region. It is valid during the call that it came with."""

    cdef tosa_region_t region
    cdef tosa_context_t *settings
    cdef str label
    cdef bytes name

    def __call__(self, list inputs, list outputs):
        """`outputs` have data to be filled; one whose shape is None lets the region choose it."""
        cdef size_t index, count = len(inputs), produced = len(outputs)
        cdef cnp.ndarray memory = np.zeros((count + produced) * sizeof(tosa_tensor_t), np.uint8)
        cdef tosa_tensor_t *tensors = <tosa_tensor_t *>cnp.PyArray_DATA(memory)
        cdef tosa_context_t inner = self.settings[0]
        cdef Value value
        cdef int status
        for index, value in enumerate(inputs + outputs):
            tensors[index] = tosa_tensor(
                value.code, TOSA_UNKNOWN if value.shape is None else len(value.shape),
                NULL, cnp.PyArray_DATA(value.data), value.data.nbytes,
            )
            # Not the array's sizes: a packed type is held as a vector of bytes.
            for axis, size in zip(range(TOSA_MAX_RANK), value.shape or ()):
                tensors[index].shape[axis] = size
        inner.struct_size, inner.depth = sizeof(inner), inner.depth + 1
        report(&inner, VALID, NULL, NULL, NULL, NULL)
        with nogil:
            status = self.region.function(
                self.region.user, tensors, count, tensors + count, produced, &inner
            )
        self.settings.variables = inner.variables
        if status:
            raise self.failure(status, &inner)
        for index in range(count, count + produced):
            tensors[index].rank = 0 if tensors[index].rank == TOSA_UNKNOWN else tensors[index].rank
        name = b"the result of " + self.name
        tensors += count
        return [value_at(&tensors[index], name, self.label, True) for index in range(produced)]

    cdef object failure(self, int status, const tosa_context_t *inner):
        kind = UnpredictableError if status == TOSA_UNPREDICTABLE else ERRORS.get(inner.error)
        message = inner.message[:sizeof(inner.message)].partition(b"\0")[0].decode(errors="replace")
        error = (kind or ValidationError)(
            f"{self.label}: in {self.name.decode()}, {message or f'the function returned {status}'}"
        )
        error.rule = inner.rule[:sizeof(inner.rule)].partition(b"\0")[0].decode(errors="replace")
        return error
