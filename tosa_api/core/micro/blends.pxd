# Mirrors blends.h, which has the comments.

from libc.stdint cimport int32_t, int64_t

from tosa_api.core.runtime cimport Backend


cdef extern from "tosa_api/core/micro/blends.h" nogil:
    ctypedef struct Tap:
        int32_t position[2]
        int32_t whole[2]
        float fraction[2]

    ctypedef struct Blend:
        void (*along)(
            void *row, const void *input, const Tap *taps, int64_t pixels, int64_t channels
        ) noexcept nogil
        void (*between)(
            void *output, const void *first, const void *second, const Tap *tap, int64_t n
        ) noexcept nogil

    const Blend *blend_for(const Backend *isa, int storage)
