from tosa_api.core.types cimport Context, Node, PrepareFn, RunFn, Status

cdef Status run_cast_of_parts(const Node *node, Context *context) noexcept nogil
cdef Status run_conv_of_parts(const Node *node, Context *context) noexcept nogil
cdef Status run_matmul_of_parts(const Node *node, Context *context) noexcept nogil
cdef Status on_blocks(
    const Node *node, Context *context, RunFn plain, PrepareFn tuned
) noexcept nogil
