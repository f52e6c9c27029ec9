# Mirrors butterflies.h, which has the comments.

from libc.stdint cimport int64_t

from tosa_api.core.runtime cimport Backend


cdef extern from "tosa_api/core/micro/butterflies.h" nogil:
    enum:
        FFT_LANES

    ctypedef struct Complex:
        double real, imag

    ctypedef struct Butterflies:
        void (*transform)(
            double *points, int64_t length, int64_t lanes, const Complex *twiddles, int64_t turn
        ) noexcept nogil

    const Butterflies *butterflies_for(const Backend *)
