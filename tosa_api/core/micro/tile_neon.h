/* What tile_body.h needs from the NEON instructions that every AArch64 processor has. */
#include <arm_neon.h>

#define LANES 4
#define VECTORS 4
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return vfmaq_f32(sum, a, b); }
INLINE Reals larger(Reals a, Reals b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
INLINE Reals smaller(Reals a, Reals b) { return vbslq_f32(vcltq_f32(a, b), a, b); }

INLINE Words add_pairs(Words sum, Words a, Words b)
{
    int16x8_t left = (int16x8_t)a, right = (int16x8_t)b;
    int32x4_t low = vmull_s16(vget_low_s16(left), vget_low_s16(right));
    return sum + (Words)vpaddq_s32(low, vmull_high_s16(left, right));
}
