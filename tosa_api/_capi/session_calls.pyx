"""tosa_session_*: guards a C caller's pointers, and passes the call on to an OpenSession."""

import itertools
import os

from libc.stdint cimport int32_t, uintptr_t
from libc.string cimport memset

from tosa_api._capi.crossing cimport *
from tosa_api._capi.native cimport Call, Function, Parameter, Side, guard_call, tensor_at
from tosa_api._generated.capi cimport *
from tosa_api.core.invoke cimport start_context
from tosa_api.core.operation cimport error_for
from tosa_api.core.types cimport INVALID, VALID, Context

from tosa_api._capi.sessions import OpenSession, wrong_argument

# The sizes that these structs first had. When one grows, an older caller's stays this short.
cdef size_t FIRST_OPTIONS_SIZE = 32
cdef size_t FIRST_PORT_SIZE = 288

# A run is guarded as an operator would be that takes one list and gives another.
cdef Function NO_ATTRIBUTES
cdef Parameter INPUTS = Parameter("inputs", True, False, NULL, 0)
cdef Parameter OUTPUTS = Parameter("outputs", True, False, NULL, 0)
cdef Parameter OUTPUT = Parameter("output", False, False, NULL, 0)

# A handle is a number that is never used again, so a closed session is an error and no crash.
cdef dict sessions = {}
cdef object handles = itertools.count(1)

# The arguments of any of the functions.
ctypedef struct Request:
    tosa_session_t *handle
    tosa_context_t *settings
    const char *text
    const tosa_session_options_t *options
    int32_t which
    size_t index
    tosa_operand_t inputs, outputs
    void *result

ctypedef int (*Action)(const Request *request, str label) except -1


cdef Request request_for(tosa_session_t *handle, tosa_context_t *settings) noexcept nogil:
    cdef Request request
    memset(&request, 0, sizeof(request))
    request.handle, request.settings = handle, settings
    return request


cdef int serve(const char *name, Action action, Request request) noexcept with gil:
    cdef tosa_context_t own = tosa_context()
    if request.settings == NULL:
        request.settings = &own
    if not is_context(request.settings):
        return TOSA_ERROR  # it is not known to have room for a message
    label = ""
    try:
        label = name.decode()
        action(&request, label)
        return report(request.settings, VALID, NULL, NULL, NULL, NULL)
    except BaseException as error:  # none may cross into C
        return report_exception(request.settings, label, error)


cdef int require(const void *pointer, str name, str label) except -1:
    if pointer == NULL:
        raise wrong_argument(label, f"{name} is NULL")
    return 0


cdef object session_of(const Request *request, str label):
    require(request.handle, "session", label)
    session = sessions.get(<uintptr_t>request.handle)
    if session is None:
        raise wrong_argument(label, "the session is not open")
    return session


cdef int open_file(
    const char *path, const tosa_session_options_t *options, tosa_session_t **handle,
    tosa_context_t *settings,
) noexcept nogil:
    cdef Request request = request_for(NULL, settings)
    request.text, request.options, request.result = path, options, handle
    return serve("tosa_session_open", do_open, request)


cdef int do_open(const Request *request, str label) except -1:
    cdef tosa_session_options_t options = tosa_session_options()
    cdef Context context
    require(request.text, "path", label)
    require(request.result, "session", label)
    if request.options != NULL:
        if request.options.struct_size != FIRST_OPTIONS_SIZE:
            raise wrong_argument(
                label, "options has a wrong struct_size; make it with tosa_session_options()"
            )
        options = request.options[0]
    entry = None if options.entry_index == TOSA_UNSET else options.entry_index
    if options.entry != NULL:
        if entry is not None:
            raise wrong_argument(label, "options has both an entry and an entry_index")
        entry = options.entry.decode(errors="surrogateescape")
    start_context(&context, 1, NULL)
    if configure(request.settings, &context):
        raise error_for(INVALID, &context, label)
    session = OpenSession(
        os.fsdecode(<bytes>request.text), entry, options.timeout or None, context.threads,
        level_name(request.settings), not request.settings.reference_kernels,
    )
    cdef uintptr_t handle = next(handles)
    sessions[handle] = session
    (<tosa_session_t **>request.result)[0] = <tosa_session_t *>handle
    return 0


cdef tuple ports_of(const Request *request, str label):
    session = session_of(request, label)
    if request.which == TOSA_SESSION_INPUTS:
        return session.inputs
    if request.which == TOSA_SESSION_OUTPUTS:
        return session.outputs
    if request.which == TOSA_SESSION_TENSORS:
        return session.tensors
    raise wrong_argument(label, f"list is {request.which}, which is no TOSA_SESSION_ constant")


cdef int count_ports(
    tosa_session_t *handle, int32_t which, size_t *count, tosa_context_t *settings
) noexcept nogil:
    cdef Request request = request_for(handle, settings)
    request.which, request.result = which, count
    return serve("tosa_session_count", do_count, request)


cdef int do_count(const Request *request, str label) except -1:
    require(request.result, "count", label)
    (<size_t *>request.result)[0] = len(ports_of(request, label))
    return 0


cdef int describe_port(
    tosa_session_t *handle, int32_t which, size_t index, tosa_port_t *port, tosa_context_t *settings
) noexcept nogil:
    cdef Request request = request_for(handle, settings)
    request.which, request.index, request.result = which, index, port
    return serve("tosa_session_port", do_describe, request)


cdef int do_describe(const Request *request, str label) except -1:
    cdef tosa_port_t *port = <tosa_port_t *>request.result
    cdef tuple ports = ports_of(request, label)
    require(port, "port", label)
    if not FIRST_PORT_SIZE <= port.struct_size <= 4096:
        raise wrong_argument(label, "port has a wrong struct_size; make it with tosa_port()")
    if request.index >= <size_t>len(ports):
        raise wrong_argument(label, f"index is {request.index}, but the list has {len(ports)}")
    found = ports[request.index]
    cdef bytes name = found.c_name  # the session keeps it alive
    shape = found.shape
    port.name, port.dtype = name, found.code
    port.rank = TOSA_UNKNOWN if shape is None else len(shape)
    port.bytes = found.nbytes
    for axis, size in zip(range(TOSA_MAX_RANK), shape or ()):
        port.shape[axis] = TOSA_UNKNOWN if size is None else size
    return 0


cdef int guard(Call *call, const Request *request, const Parameter *outputs, str label) except -1:
    cdef Context context
    call[0] = Call(
        &NO_ATTRIBUTES, Side(&INPUTS, 1, &request.inputs, 1, 0),
        Side(outputs, 1, &request.outputs, 1, 0), NULL, request.settings,
    )
    start_context(&context, 1, NULL)
    if guard_call(call, &context):
        raise error_for(INVALID, &context, label)
    return 0


cdef int run(
    tosa_session_t *handle, const tosa_tensor_t *inputs, size_t input_count,
    tosa_tensor_t *outputs, size_t output_count, tosa_context_t *settings,
) noexcept nogil:
    cdef Request request = request_for(handle, settings)
    request.inputs = tosa_operand_t(inputs, input_count)
    request.outputs = tosa_operand_t(outputs, output_count)
    return serve("tosa_session_run", do_run, request)


cdef int do_run(const Request *request, str label) except -1:
    cdef bint computes = not request.settings.validate_only
    cdef int32_t index
    cdef Call call
    session = session_of(request, label)
    if computes:
        session.forget()  # after a failure, a fetch must not give an earlier run's values
    session.check_counts(label, request.inputs.count, request.outputs.count)
    guard(&call, request, &OUTPUTS, label)
    inputs = []
    for index in range(call.inputs.count):
        name = f"inputs[{index}]".encode()
        inputs.append(value_at(tensor_at(&call.inputs, index), name, label, computes))
    stated = [declared_at(tensor_at(&call.outputs, index)) for index in range(call.outputs.count)]
    if not computes:
        return deliver(&call, label, session.foresee(label, inputs, stated))
    if session.has_effects:  # so that a call that fails has changed nothing
        guard_results(&call, label, session.foresee(label, inputs, stated))
    return deliver(&call, label, session.run(label, inputs, stated))


cdef int fetch(
    tosa_session_t *handle, const char *name, tosa_tensor_t *output, tosa_context_t *settings
) noexcept nogil:
    cdef Request request = request_for(handle, settings)
    request.text, request.outputs = name, tosa_operand_t(output, 1)
    return serve("tosa_session_fetch", do_fetch, request)


cdef int do_fetch(const Request *request, str label) except -1:
    cdef Call call
    session = session_of(request, label)
    require(request.text, "name", label)
    guard(&call, request, &OUTPUT, label)
    name, stated = request.text.decode(errors="surrogateescape"), request.outputs.tensors
    return deliver(&call, label, [session.fetch(label, name, declared_at(stated))])


cdef int reset(tosa_session_t *handle, tosa_context_t *settings) noexcept nogil:
    return serve("tosa_session_reset", do_reset, request_for(handle, settings))


cdef int do_reset(const Request *request, str label) except -1:
    session_of(request, label).reset()
    return 0


cdef void close(tosa_session_t *handle) noexcept nogil:
    with gil:
        sessions.pop(<uintptr_t>handle, None)
