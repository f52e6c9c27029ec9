from libc.stdint cimport int64_t

from tosa_api.analysis.inference cimport Checked, Inference
from tosa_api.runtime.kernel cimport Kernel, Packs
from tosa_api.runtime.schedule cimport Step

cdef class KernelSupply:
    cdef int threads
    cdef bint tuned
    cdef dict packs, pairs
    cdef object checker, allowance
    cdef int64_t left
    cdef readonly int64_t nbytes  # of all that only this plan holds

    cdef Packs packs_of(self, Inference inference, Checked checked)
    cdef Kernel kernel(self, Inference inference, Step step, Step rescale, Step clamp)
    cdef Kernel narrowed(self, Kernel product, int64_t rows, bint recurs)
    cdef bint extend(self) except -1
