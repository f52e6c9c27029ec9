from tosa_api.core.arrays cimport Value
from tosa_api.runtime.executor cimport Machine, Reference, Undo

cdef class State:
    cdef object values
    cdef bint is_precise
    cdef Transaction open
    cdef public object lock

cdef class Transaction:
    cdef State state
    cdef list names, before, adopted
    cdef Undo *journal

    cdef int begin(self, State state, dict slots, Machine *machine) except -1
    cdef int commit(self, Machine *machine) except -1
    cdef object array_for(self, Reference reference, Value variable)
    cdef void end(self) noexcept
    cdef object restored(self, object array)
