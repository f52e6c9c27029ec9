"""What crosses between a C caller and Python: settings, tensors and errors."""

import math

import numpy as np

cimport numpy as cnp
from cpython.exc cimport PyErr_SetInterrupt
from libc.stdint cimport int32_t, int64_t
from libc.stdio cimport snprintf

from tosa_api._capi.native cimport (
    copy_in, copy_out, describe_output, guard_outputs, read_input, tensor_at,
)
from tosa_api._generated.capi cimport *
from tosa_api.core.arrays cimport empty_like, make_value
from tosa_api.core.invoke cimport level_8k, level_none, start_context
from tosa_api.core.operation cimport error_for
from tosa_api.core.runtime cimport MAX_THREADS, default_threads
from tosa_api.core.tensor cimport fail
from tosa_api.core.types cimport INVALID, NO_MEMORY, UNPREDICTABLE, UNSUPPORTED, VALID, Tensor

from tosa_api.errors import LimitError, TosaError, UnpredictableError, UnsupportedError

cnp.import_array()

# The first release's size. A caller's struct may be longer, but never shorter.
cdef size_t FIRST_CONTEXT_SIZE = 1192

LEVELS = {TOSA_LEVEL_UNCHECKED: None, TOSA_LEVEL_NONE: "none", TOSA_LEVEL_8K: "8K"}


cdef bint is_context(const tosa_context_t *settings) noexcept nogil:
    return settings.struct_size >= FIRST_CONTEXT_SIZE


cdef Status configure(const tosa_context_t *settings, Context *context) noexcept nogil:
    if not TOSA_LEVEL_UNCHECKED <= settings.level <= TOSA_LEVEL_8K or settings.threads < 0:
        return fail(context, INVALID, "wrong_argument",
                    "the context cannot have level %d and %d threads",
                    <int64_t>settings.level, <int64_t>settings.threads)
    context.threads = min(settings.threads, <int32_t>MAX_THREADS) or default_threads()
    if settings.level != TOSA_LEVEL_UNCHECKED:
        context.level = level_8k() if settings.level == TOSA_LEVEL_8K else level_none()
    return VALID


cdef object level_name(const tosa_context_t *settings):
    return LEVELS[settings.level]


cdef int report(
    tosa_context_t *settings, Status status, const char *rule, const char *label,
    const char *separator, const char *message,
) noexcept nogil:
    settings.error = settings.rule[0] = settings.message[0] = 0
    if status == VALID:
        return TOSA_VALID
    snprintf(settings.rule, sizeof(settings.rule), "%s", rule if rule != NULL else <const char *>"")
    snprintf(settings.message, sizeof(settings.message), "%s%s%s", label, separator, message)
    if status == UNPREDICTABLE:
        return TOSA_UNPREDICTABLE
    settings.error = (
        TOSA_ERROR_INVALID if status == INVALID
        else TOSA_ERROR_UNSUPPORTED if status == UNSUPPORTED else TOSA_ERROR_LIMIT
    )
    return TOSA_ERROR


cdef int report_exception(tosa_context_t *settings, str label, object error) noexcept:
    if isinstance(error, KeyboardInterrupt):
        PyErr_SetInterrupt()  # it is raised again when the caller returns to Python
    cdef Status status = (
        UNPREDICTABLE if isinstance(error, UnpredictableError)
        else UNSUPPORTED if isinstance(error, UnsupportedError)
        else NO_MEMORY if isinstance(error, (LimitError, MemoryError, RecursionError))
        else INVALID
    )
    try:
        ours = isinstance(error, TosaError)
        rule = (ours and error.rule or "").encode()
        message = (str(error) if ours else f"{label}: {error!r}").encode(errors="replace")
    except BaseException:  # if it escaped, this function would return 0, which is TOSA_VALID
        return report(settings, status, NULL, "", "", "an error that cannot be described")
    return report(settings, status, rule, "", "", message)


cdef int guard_results(const Call *call, str label, list results) except -1:
    """See that the outputs' memory can take results of these types and shapes."""
    cdef cnp.ndarray memory = np.zeros(len(results) * sizeof(Tensor), np.uint8)
    cdef Tensor *tensors = <Tensor *>cnp.PyArray_DATA(memory)
    cdef Context context
    cdef Py_ssize_t index
    shapes = [np.array(value.shape, np.int64) for value in results]
    for index in range(len(results)):
        tensors[index] = tensor_like(results[index], shapes[index])
    start_context(&context, 1, NULL)
    if guard_outputs(call, tensors, &context):
        raise error_for(INVALID, &context, label)
    return 0


cdef int deliver(const Call *call, str label, list results) except -1:
    """Describe each result in its output and, unless the call only validates, copy it there."""
    cdef tosa_tensor_t *given
    cdef Py_ssize_t index
    cdef Tensor tensor
    cdef Value value
    if not call.settings.validate_only:
        guard_results(call, label, results)
    for index, value in enumerate(results):
        given, shape = tensor_at(&call.outputs, index), np.array(value.shape, np.int64)
        tensor = tensor_like(value, shape)
        describe_output(given, &tensor)
        if given.bytes and not call.settings.validate_only:
            tensor.data = cnp.PyArray_DATA(value.data)
            copy_out(&tensor, given.data)
    return 0


cdef Tensor tensor_like(Value value, cnp.ndarray shape):
    """A Tensor of the value's type, with no data. It points into `shape`, which must outlive it."""
    return Tensor(NULL, <int64_t *>cnp.PyArray_DATA(shape), math.prod(value.shape),
                  len(value.shape), value.code, value.code)


cdef Value value_at(const tosa_tensor_t *given, const char *name, str label, bint needs_data):
    """A copy of a caller's tensor, or None for NULL."""
    cdef Context context
    cdef Tensor tensor
    cdef cnp.ndarray array = None
    cdef const void *source
    if given == NULL:
        return None
    start_context(&context, 1, NULL)
    if read_input(given, name, needs_data, &tensor, &context):
        raise error_for(INVALID, &context, label)
    if tensor.data != NULL:
        array, source = empty_like(&tensor), tensor.data
        tensor.data = cnp.PyArray_DATA(array)
        copy_in(&tensor, source)
    return make_value(tensor.dtype, declared_at(given).shape, array)


cdef Value declared_at(const tosa_tensor_t *given):
    sizes = [given.shape[axis] for axis in range(given.rank)]
    shape = tuple([None if size == TOSA_UNKNOWN else size for size in sizes])
    return make_value(given.dtype, None if given.rank == TOSA_UNKNOWN else shape, None)
