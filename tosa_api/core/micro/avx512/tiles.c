/* 6 x 32 tiles. vpdpbusd multiplies unsigned bytes by signed ones, so inputs are raised by 128. */
#include <immintrin.h>

#define LANES 16
#define VECTORS 2
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return _mm512_fmadd_ps(a, b, sum); }
INLINE Reals larger(Reals a, Reals b) { return _mm512_max_ps(a, b); }
INLINE Reals smaller(Reals a, Reals b) { return _mm512_min_ps(a, b); }

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return sum + (Words)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

INLINE Words load_byte_pairs(const char *source)
{
    return (Words)_mm512_cvtepi8_epi16(_mm256_loadu_si256((const void *)source));
}

#include "tosa_api/core/micro/tile_body.h"
