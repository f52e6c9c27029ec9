/* 6 x 16 tiles. vpdpbusd multiplies unsigned bytes by signed ones, so inputs are raised by 128. */
#include <immintrin.h>

#define LANES 8
#define VECTORS 2
#define QUAD_OFFSET 128
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return _mm256_fmadd_ps(a, b, sum); }
INLINE Reals larger(Reals a, Reals b) { return _mm256_max_ps(a, b); }
INLINE Reals smaller(Reals a, Reals b) { return _mm256_min_ps(a, b); }

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return (Words)_mm256_dpwssd_avx_epi32((__m256i)sum, (__m256i)a, (__m256i)b);
}

INLINE Words add_quads(Words sum, Words a, Words b)
{
    return (Words)_mm256_dpbusd_avx_epi32((__m256i)sum, (__m256i)a, (__m256i)b);
}

#include "tosa_api/core/micro/tile_body.h"
