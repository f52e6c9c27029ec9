# Mirrors moves.h, which has the comments.

from libc.stdint cimport int64_t, uint64_t

from tosa_api.core.runtime cimport Backend
from tosa_api.core.types cimport c_bool


cdef extern from "tosa_api/core/micro/moves.h" nogil:
    ctypedef struct Axis:
        int64_t length, source_step, target_step

    ctypedef struct Plane:
        Axis rows, columns
        int64_t unit

    ctypedef void (*PlaneFn)(char *target, const char *source, const Plane *) noexcept nogil

    ctypedef struct Selection:
        const void *indices
        c_bool wide
        int64_t count, last, step, unit

    ctypedef struct Moves:
        PlaneFn copy, repeat, reverse, transpose
        void (*fill)(void *target, int64_t n, int64_t size, int64_t bits) noexcept nogil
        c_bool (*gather)(char *target, const char *source, const Selection *) noexcept nogil
        c_bool (*scatter)(
            char *target, const char *source, const Selection *, uint64_t *seen
        ) noexcept nogil

    const Moves *moves_for(const Backend *)
