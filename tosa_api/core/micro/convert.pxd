# Mirrors convert.h, which has the comments.

from tosa_api.core.runtime cimport Backend


cdef extern from "tosa_api/core/micro/convert.h" nogil:
    void widen_run(const Backend *isa, int storage, size_t n, const void *source, float *target)
    void narrow_run(const Backend *isa, int storage, size_t n, const float *source, void *target)
