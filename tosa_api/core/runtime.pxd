from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from tosa_api.core.types cimport Context

cdef extern from "tosa_api/core/pool.h" nogil:
    enum:
        MAX_THREADS
    ctypedef uint32_t (*TaskFn)(const void *job, int64_t task, int32_t worker) noexcept nogil

cdef extern from "tosa_api/core/cpu.h" nogil:
    uint64_t enter_float_mode()
    void leave_float_mode(uint64_t saved)

cdef extern from "tosa_api/core/micro/isa.h" nogil:
    ctypedef struct Backend:
        const char *name

cdef const Backend *backend() noexcept nogil
cdef int32_t default_threads() noexcept nogil
cdef uint32_t parallel_for(
    Context *context, int64_t count, TaskFn task, const void *job
) noexcept nogil
