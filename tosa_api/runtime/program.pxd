cimport numpy as cnp

from tosa_api.core.operation cimport Watch
from tosa_api.core.types cimport Context, Status
from tosa_api.runtime.assembly cimport Assembly
from tosa_api.runtime.executor cimport Machine
from tosa_api.runtime.state cimport State
from tosa_api.runtime.workspaces cimport Workspaces

# The array that users give or get for an input or output.
ctypedef struct Port:
    int type_number, rank
    cnp.npy_intp shape[32]

cdef class Program:
    cdef readonly Assembly assembly
    cdef Workspaces workspaces
    cdef State state
    cdef Port *ports
    cdef Py_ssize_t input_count, output_count
    cdef int threads

    cdef tuple fitting(self, object inputs)
    cdef list new_arrays(self, Py_ssize_t first, Py_ssize_t count)
    cdef list execute(self, tuple inputs, Watch watch, cnp.ndarray times)
    cdef int fail(self, Machine *machine, Status status, object watch) except -1
    cdef tuple at_hand(self, Machine *machine)
