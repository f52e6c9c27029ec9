/* The inner loop of the Fourier transforms; butterflies.h describes its layout. */
#include "tosa_api/core/micro/butterflies.h"

#define INLINE static inline __attribute__((always_inline))

enum { CACHED_POINTS = 128 };

INLINE void butterfly(double *restrict even, double *restrict odd, Complex w, int lanes)
{
#pragma GCC unroll 2
    for (int k = 0; k < lanes; k++) {
        double real = odd[k] * w.real - odd[lanes + k] * w.imag;
        double imag = odd[k] * w.imag + odd[lanes + k] * w.real;
        odd[k] = even[k] - real;
        odd[lanes + k] = even[lanes + k] - imag;
        even[k] += real;
        even[lanes + k] += imag;
    }
}

/* Joins transforms of `half` points in pairs, again and again, until one is left. */
INLINE void join(double *points, int64_t half, int64_t length, int lanes, const Complex *twiddles,
                 int64_t turn)
{
    for (; half < length; half *= 2) {
        int64_t step = turn >> __builtin_ctzll(2 * half);
        for (int64_t start = 0; start < length; start += 2 * half)
            for (int64_t i = 0; i < half; i++)
                butterfly(points + (start + i) * 2 * lanes, points + (start + half + i) * 2 * lanes,
                          twiddles[i * step], lanes);
    }
}

/* Depth first, so that most stages work in the first-level cache. */
static void transform(double *points, int64_t length, int64_t lanes, const Complex *twiddles,
                      int64_t turn)
{
    int64_t half = 1;
    if (length > CACHED_POINTS) {
        half = length / 2;
        transform(points, half, lanes, twiddles, turn);
        transform(points + half * 2 * lanes, half, lanes, twiddles, turn);
    }
    if (lanes == FFT_LANES)
        join(points, half, length, FFT_LANES, twiddles, turn);
    else
        join(points, half, length, 1, twiddles, turn);
}

const Butterflies FOR_ISA(butterflies) = {transform};
