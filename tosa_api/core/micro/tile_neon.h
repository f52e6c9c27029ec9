/* What tile_body.h needs from the NEON instructions that every AArch64 processor has. */
#include <arm_neon.h>

#define LANES 4
#define VECTORS 4
#define SCALING WHOLE_SCALING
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

#define NARROW_WEIGHTS
INLINE Reals load_fp16(const void *source)
{
    return vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(source)));
}

INLINE Reals load_bf16(const void *source) { return (Reals)vshll_n_u16(vld1_u16(source), 16); }

typedef struct {
    int32x2x2_t multiplier; /* the even lanes, and the odd */
    int64x2_t round[2];
    Words right, negative;
} Scaler;

INLINE Scaler load_scaler(const void *scales, uint64_t column)
{
    const Scales *block = (const Scales *)scales + column / SCALE_BLOCK;
    const int lane = column % SCALE_BLOCK;
    return (Scaler){
        vld2_s32(block->multiplier + lane),
        {vld1q_s64(block->round[0] + lane / 2), vld1q_s64(block->round[1] + lane / 2)},
        -load_words(block->right + lane),
        load_words(block->negative + lane),
    };
}

INLINE Words scale_words(const Scaler *scaler, Words sums, bool by_sign)
{
    const int64x2_t pairs = (int64x2_t)sums;
    int64x2_t even = vmlal_s32(scaler->round[0], vmovn_s64(pairs), scaler->multiplier.val[0]);
    int64x2_t odd = vmlal_s32(scaler->round[1], vshrn_n_s64(pairs, 32), scaler->multiplier.val[1]);
    if (by_sign) {
        const int32x4_t signs = (int32x4_t)(sums & scaler->negative), zero = vdupq_n_s32(0);
        even = vsubq_s64(even, (int64x2_t)vtrn1q_s32(signs, zero));
        odd = vsubq_s64(odd, (int64x2_t)vtrn2q_s32(signs, zero));
    }
    return (Words)vshlq_s32(vtrn2q_s32((int32x4_t)even, (int32x4_t)odd), (int32x4_t)scaler->right);
}

INLINE Words pack_bytes(Words a, Words b, Words c, Words d)
{
    const int16x8_t first = vcombine_s16(vqmovn_s32((int32x4_t)a), vqmovn_s32((int32x4_t)b));
    const int16x8_t second = vcombine_s16(vqmovn_s32((int32x4_t)c), vqmovn_s32((int32x4_t)d));
    return (Words)vcombine_s8(vqmovn_s16(first), vqmovn_s16(second));
}

INLINE Words clamp_bytes(Words bytes, int8_t low, int8_t high)
{
    return (Words)vminq_s8(vmaxq_s8((int8x16_t)bytes, vdupq_n_s8(low)), vdupq_n_s8(high));
}
