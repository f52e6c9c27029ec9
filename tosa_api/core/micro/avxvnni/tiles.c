/* 6 x 16 tiles. vpdpbusd multiplies unsigned bytes by signed ones, so inputs are raised by 128. */
#include "tosa_api/core/micro/tile_avx2.h"

#define QUAD_OFFSET 128

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return (Words)_mm256_dpwssd_avx_epi32((__m256i)sum, (__m256i)a, (__m256i)b);
}

INLINE Words add_quads(Words sum, Words a, Words b)
{
    return (Words)_mm256_dpbusd_avx_epi32((__m256i)sum, (__m256i)a, (__m256i)b);
}

#include "tosa_api/core/micro/tile_body.h"
