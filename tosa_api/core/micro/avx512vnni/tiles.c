/* 6 x 32 tiles. vpdpbusd multiplies unsigned bytes by signed ones, so inputs are raised by 128. */
#include <immintrin.h>

#define LANES 16
#define VECTORS 2
#define QUAD_OFFSET 128
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return _mm512_fmadd_ps(a, b, sum); }
INLINE Reals larger(Reals a, Reals b) { return _mm512_max_ps(a, b); }
INLINE Reals smaller(Reals a, Reals b) { return _mm512_min_ps(a, b); }

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return (Words)_mm512_dpwssd_epi32((__m512i)sum, (__m512i)a, (__m512i)b);
}

INLINE Words add_quads(Words sum, Words a, Words b)
{
    return (Words)_mm512_dpbusd_epi32((__m512i)sum, (__m512i)a, (__m512i)b);
}

#include "tosa_api/core/micro/tile_body.h"
