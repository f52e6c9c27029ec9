from libc.stdint cimport int32_t

from tosa_api._generated.capi cimport (
    tosa_context_t, tosa_port_t, tosa_session_options_t, tosa_session_t, tosa_tensor_t,
)

cdef int open_file(
    const char *path, const tosa_session_options_t *options, tosa_session_t **handle,
    tosa_context_t *settings,
) noexcept nogil
cdef int count_ports(
    tosa_session_t *handle, int32_t which, size_t *count, tosa_context_t *settings
) noexcept nogil
cdef int describe_port(
    tosa_session_t *handle, int32_t which, size_t index, tosa_port_t *port, tosa_context_t *settings
) noexcept nogil
cdef int run(
    tosa_session_t *handle, const tosa_tensor_t *inputs, size_t input_count,
    tosa_tensor_t *outputs, size_t output_count, tosa_context_t *settings,
) noexcept nogil
cdef int fetch(
    tosa_session_t *handle, const char *name, tosa_tensor_t *output, tosa_context_t *settings
) noexcept nogil
cdef int reset(tosa_session_t *handle, tosa_context_t *settings) noexcept nogil
cdef void close(tosa_session_t *handle) noexcept nogil
