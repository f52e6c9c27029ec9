# Mirrors convert.h, which has the comments.

from tosa_api.core.runtime cimport Isa


cdef extern from "tosa_api/core/micro/convert.h" nogil:
    void widen_run(Isa isa, int storage, size_t n, const void *source, float *target)
    void narrow_run(Isa isa, int storage, size_t n, const float *source, void *target)
