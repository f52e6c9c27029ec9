from libc.stdint cimport int32_t, int64_t

from tosa_api._generated.capi cimport tosa_context_t, tosa_operand_t, tosa_tensor_t
from tosa_api.core.types cimport Context, Status, Tensor

# Mirrors calls.h, which has the comments.
cdef extern from "tosa_api/_capi/calls.h" nogil:
    ctypedef struct Parameter:
        const char *name
        bint is_list, shape_only
        const double *fallback
        int32_t fallback_length

    ctypedef enum FieldKind:
        FIELD_INTEGER, FIELD_ARRAY, FIELD_INTS, FIELD_FLOATS, FIELD_DOUBLES, FIELD_REAL
        FIELD_STRING, FIELD_BYTES, FIELD_REGION, FIELD_TENSOR

    ctypedef struct Field:
        const char *name
        FieldKind kind
        size_t offset
        int32_t length
        bint required
        const void *fallback

    ctypedef struct Function:
        int32_t id
        const char *name
        int32_t position
        size_t attr_size
        const Parameter *inputs
        const Parameter *outputs
        const Field *fields
        size_t input_count, output_count, field_count

# A call's inputs or outputs, with any list spread out.
ctypedef struct Side:
    const Parameter *parameters
    size_t parameter_count
    const tosa_operand_t *operands
    size_t operand_count
    int32_t count

ctypedef struct Call:
    const Function *function
    Side inputs, outputs
    const void *attr
    tosa_context_t *settings

cdef const Parameter *parameter_at(const Side *side, int32_t index) noexcept nogil
cdef tosa_tensor_t *tensor_at(const Side *side, int32_t index) noexcept nogil
cdef const void *field_at(const Call *call, size_t index) noexcept nogil
cdef bint is_whole(double number) noexcept nogil
cdef Status guard_call(Call *call, Context *context) noexcept nogil
cdef Status read_input(
    const tosa_tensor_t *given, const char *name, bint needs_data, Tensor *tensor, Context *context
) noexcept nogil
cdef Status guard_outputs(const Call *call, const Tensor *results, Context *context) noexcept nogil
cdef void describe_output(tosa_tensor_t *given, const Tensor *result) noexcept nogil
cdef Status run_native(const Call *call, Context *context) noexcept nogil
cdef void copy_in(const Tensor *tensor, const void *source) noexcept nogil
cdef void copy_out(const Tensor *tensor, void *target) noexcept nogil
