/* The inner loop of the Fourier transforms: radix-2 butterflies in FP64, on several lines at
 * once. */
#ifndef TOSA_BUTTERFLIES_H
#define TOSA_BUTTERFLIES_H

#include "tosa_api/core/micro/isa.h"

enum { FFT_LANES = 8 };

typedef struct {
    double real, imag;
} Complex;

/* Transforms `lanes` lines (1 or FFT_LANES) in place. Each of the `length` points holds the lanes'
 * real parts and then their imaginary parts; they start in bit-reversed order and end in natural
 * order. `twiddles` covers half a turn, of `turn` steps. */
typedef struct Butterflies {
    void (*transform)(double *points, int64_t length, int64_t lanes, const Complex *twiddles,
                      int64_t turn);
} Butterflies;

static inline const Butterflies *butterflies_for(const Backend *backend) { return backend->butterflies; }

#endif
