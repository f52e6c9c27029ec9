"""The spec may give a kernel any types, so each plain kernel refuses those it cannot compute."""

from libc.stdint cimport int32_t, int64_t

from tosa_api.core.tensor cimport fail, is_float, type_max
from tosa_api.core.types cimport UNSUPPORTED, Context, Node, Status


cdef inline bint holds(const Node *node, int32_t operands, int widest) noexcept nogil:
    """Whether its first operands and its result are all floats, or integers up to `widest`."""
    cdef int32_t k
    for k in range(operands):
        if is_float(node.inputs[k].dtype) != is_float(node.outputs.dtype):
            return False
        if not is_float(node.outputs.dtype) and type_max(node.inputs[k].dtype) > type_max(widest):
            return False
    return True


cdef inline Status refuse_types(const Node *node, Context *context) noexcept nogil:
    return fail(context, UNSUPPORTED, NULL, "its kernel cannot compute this row, from %T to %T",
                <int64_t>node.inputs.dtype, <int64_t>node.outputs.dtype)
