from libc.stdint cimport int64_t

from tosa_api.core.types cimport Context, Node, Status, Tensor

cdef Status run_concat(const Node *node, Context *context) noexcept nogil
cdef Status run_reverse(const Node *node, Context *context) noexcept nogil
cdef Status run_slice(const Node *node, Context *context) noexcept nogil
cdef Status run_pad(const Node *node, Context *context) noexcept nogil
cdef Status run_transpose(const Node *node, Context *context) noexcept nogil
cdef Status run_tile(const Node *node, Context *context) noexcept nogil
cdef Status run_copy(const Node *node, Context *context) noexcept nogil
cdef Status run_fill(const Node *node, Context *context) noexcept nogil
cdef Status run_nothing(const Node *node, Context *context) noexcept nogil
cdef Status run_gather(const Node *node, Context *context) noexcept nogil
cdef Status run_scatter(const Node *node, Context *context) noexcept nogil
cdef void move(
    const Tensor *target, int64_t to, const Tensor *source, int64_t start, int64_t count
) noexcept nogil
