from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_fft(Node *node, Context *context) noexcept nogil
cdef Status prepare_rfft(Node *node, Context *context) noexcept nogil
