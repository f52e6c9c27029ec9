/* 6 x 16 tiles on sdot, which multiplies signed bytes. */
#include "tosa_api/core/micro/tile_neon.h"

#define QUAD_OFFSET 0

INLINE Words add_quads(Words sum, Words a, Words b)
{
    return (Words)vdotq_s32((int32x4_t)sum, (int8x16_t)a, (int8x16_t)b);
}

#include "tosa_api/core/micro/tile_body.h"
