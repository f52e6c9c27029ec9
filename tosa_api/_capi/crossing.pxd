from tosa_api._capi.native cimport Call
from tosa_api._generated.capi cimport tosa_context_t, tosa_tensor_t
from tosa_api.core.arrays cimport Value
from tosa_api.core.types cimport Context, Status

cdef bint is_context(const tosa_context_t *settings) noexcept nogil
cdef Status configure(const tosa_context_t *settings, Context *context) noexcept nogil
cdef object level_name(const tosa_context_t *settings)
cdef int report(
    tosa_context_t *settings, Status status, const char *rule, const char *label,
    const char *separator, const char *message,
) noexcept nogil
cdef int report_exception(tosa_context_t *settings, str label, object error) noexcept
cdef int guard_results(const Call *call, str label, list results) except -1
cdef int deliver(const Call *call, str label, list results) except -1
cdef Value value_at(const tosa_tensor_t *given, const char *name, str label, bint needs_data)
cdef Value declared_at(const tosa_tensor_t *given)
