/* 6 x 16 tiles on smmla, which multiplies two rows of eight bytes by two columns. */
#include "tosa_api/core/micro/tile_neon.h"

#define QUAD_OFFSET 0

INLINE Words add_quads(Words sum, Words a, Words b)
{
    return (Words)vdotq_s32((int32x4_t)sum, (int8x16_t)a, (int8x16_t)b);
}

/* Turns two rows of four sums into two squares of 2 x 2, and back. */
INLINE void swap_squares(Words (*sums)[VECTORS], int rows, int vectors)
{
    EACH(pair, rows / 2) EACH(v, vectors) {
        const int64x2_t a = (int64x2_t)sums[2 * pair][v], b = (int64x2_t)sums[2 * pair + 1][v];
        sums[2 * pair][v] = (Words)vzip1q_s64(a, b);
        sums[2 * pair + 1][v] = (Words)vzip2q_s64(a, b);
    }
}

/* Two steps of QUADS at a time. Zipping the weights as they load keeps them in sdot's layout. */
#define DOUBLE_STEPS
INLINE void add_double_steps(Words (*sums)[VECTORS], int rows, int vectors,
                             const char *const *inputs, int64_t at, const char *units,
                             int64_t step_bytes, int64_t count)
{
    swap_squares(sums, rows, vectors);
    for (; count; count--, at += 8, units += 2 * step_bytes) {
        int8x16_t a[3];
        EACH(pair, rows / 2)
            a[pair] = vcombine_s8(vld1_s8((const int8_t *)inputs[2 * pair] + at),
                                  vld1_s8((const int8_t *)inputs[2 * pair + 1] + at));
        EACH(v, vectors) {
            const int32x4_t first = (int32x4_t)load_words(units + 16 * v);
            const int32x4_t second = (int32x4_t)load_words(units + step_bytes + 16 * v);
            EACH(half, 2) {
                const int32x4_t b = half ? vzip2q_s32(first, second) : vzip1q_s32(first, second);
                EACH(pair, rows / 2) {
                    Words *square = &sums[2 * pair + half][v];
                    *square = (Words)vmmlaq_s32((int32x4_t)*square, a[pair], (int8x16_t)b);
                }
            }
            __asm__ volatile(""); /* or GCC loads all the weights first, and spills */
        }
    }
    swap_squares(sums, rows, vectors);
}

#include "tosa_api/core/micro/tile_body.h"
