from libc.stdint cimport int32_t, int64_t

from tosa_api.runtime.executor cimport Code, Instruction, Operand, Operands, Routine
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step

cdef class Assembly:
    cdef Code code
    cdef Operand *operands
    cdef Operand *next_operand
    cdef list steps, schedules  # by instruction: its step, and that step's schedule
    cdef readonly dict variables
    cdef readonly bint needs_python

    cdef int add_routine(
        self, Routine *routine, Schedule schedule, int64_t base, dict calls
    ) except -1
    cdef int bind(
        self, Operands *operands, list inputs, list outputs, int64_t base, Py_ssize_t first_use,
        Py_ssize_t last_use,
    ) except -1
    cdef int choose_kind(self, Instruction *instruction, Step step, dict calls) except -1

cdef void *zeroed(size_t count, size_t size) except NULL
