from tosa_api.core.types cimport Context, Node, Status

cdef Status run_fft(const Node *node, Context *context) noexcept nogil
cdef Status run_rfft(const Node *node, Context *context) noexcept nogil
