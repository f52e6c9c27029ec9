/* 6 x 64 tiles. vpdpbusd multiplies unsigned bytes by signed ones, so inputs are raised by 128. */
#include "tosa_api/core/micro/tile_avx512.h"

#define QUAD_OFFSET 128

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    return (Words)_mm512_dpwssd_epi32((__m512i)sum, (__m512i)a, (__m512i)b);
}

INLINE Words add_quads(Words sum, Words a, Words b)
{
    return (Words)_mm512_dpbusd_epi32((__m512i)sum, (__m512i)a, (__m512i)b);
}

#include "tosa_api/core/micro/tile_body.h"
