from tosa_api.core.arrays cimport Value
from tosa_api.core.operation cimport Entry, Operation
from tosa_api.core.types cimport Level, Mode

# What an Inference needs from an operator's schema, worked out once for each version.
cdef class Traits:
    cdef object schema, resolve
    cdef Entry entry
    cdef tuple attribute_names
    cdef bint is_native, is_constant, is_product, may_be_refused
    cdef set constant_types  # the codes that a constant has passed the full check with

cdef class Checked:
    cdef readonly object place, operator
    cdef readonly Py_ssize_t position
    cdef readonly list inputs, outputs
    cdef readonly Operation operation
    cdef readonly tuple regions
    cdef readonly bint is_complete
    cdef Traits traits
    cdef tuple reads, writes, attributes  # the operator's inputs, outputs and fields
    cdef list stated  # its outputs, as declared

cdef class Inference:
    cdef readonly object block, checker
    cdef readonly list inputs, outputs, remaining
    cdef readonly dict values, constants, walked_regions
    cdef readonly int depth
    cdef readonly bint is_partial, is_complete, is_reached
    cdef dict traits, earlier
    # Lists of Checked. `derived` has the operators whose results were computed from the inputs'
    # sizes or values; `varying` has all whose results are not constants.
    cdef list derived, varying
    cdef object tensors
    cdef const Level *level
    cdef int version
    cdef Mode mode
    cdef bint lists_faults

    cdef int walk(self, Inference template) except -1
    cdef Checked start(self, Py_ssize_t position, object operator)
    cdef int visit(self, Checked checked) except -1
    cdef list declarations(self, object where, object names)
    cdef Value declaration(self, object where, object name)
    cdef Value read(self, object where, object name)
    cdef int write(self, object where, object name, Value value) except -1
    cdef bint recall(self, Checked checked) except -1
    cdef bint reads_constants(self, Checked checked) except -1
    cdef Value literal(self, Checked checked)
    cpdef found(self, Checked checked)
    cpdef list native(self, Checked checked)
    cpdef list fold(self, Checked checked, Operation operation)
    cpdef bint may_fold(self, Checked checked, list outputs) except -1
