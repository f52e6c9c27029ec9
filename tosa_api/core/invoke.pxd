from libc.stdint cimport int32_t, uint64_t

from tosa_api.core.types cimport Context, Level, Node, OperandInfo, OpInfo, Status, Tensor

cdef const Level *level_none() noexcept nogil
cdef const Level *level_8k() noexcept nogil
cdef void start_context(Context *context, int32_t threads, const Level *level) noexcept nogil
cdef void explain_types(Context *context, uint64_t types) noexcept nogil
cdef Status check_node(Node *node, const Tensor *declared, Context *context) noexcept nogil
cdef Status prepare_node(Node *node, bint tuned, Context *context) noexcept nogil
cdef Status run_once(const Node *checked, bint tuned, Context *context) noexcept nogil


cdef inline const OperandInfo *input_info(const OpInfo *info, Py_ssize_t index) noexcept nogil:
    """A list operand is the last, and describes all remaining inputs."""
    return &info.inputs[index if index < info.input_count else info.input_count - 1]
