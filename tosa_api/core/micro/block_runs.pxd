from tosa_api.core.runtime cimport Backend

cdef extern from "tosa_api/core/micro/block_runs.h" nogil:
    void decode_run(const Backend *, int storage, size_t n, const void *source, float *target)
    void encode_run(const Backend *, int storage, size_t n, const float *source, void *target)
