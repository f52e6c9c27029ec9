/* Applies an affine function to pairs of int8 values, and finds the offsets that fit a table. */
#include "tosa_api/core/micro/pairs.h"

#include "tosa_api/core/scalar.h"

#ifdef __AVX2__
#include "tosa_api/core/micro/x86/vectors.h"

/* Some bits of each slope, as a pair of 16-bit factors. */
INLINE Vector factors(const Affine *f, int from, int32_t mask)
{
    return splat((uint16_t)(f->slopes[0] >> from & mask) | (uint32_t)(f->slopes[1] >> from & mask) << 16);
}

/* Takes each pair of values, made unsigned, in two 16-bit dot products. Sums wrap on the way. */
INLINE void affine_vectors(size_t n, const int8_t *a, const int8_t *b, int8_t *results, Affine f)
{
    const Vector low_bits = factors(&f, 0, 0x7fff), high_bits = factors(&f, 15, -1), zero = {0};
    const Vector offset = splat(f.offset - 128 * (f.slopes[0] + f.slopes[1])), shift = splat(f.shift);
    const Vector flip = MM(set1_epi8)(-128), low = MM(set1_epi8)(f.low), high = MM(set1_epi8)(f.high);
    for (size_t next = 0; next < n; next += VECTOR_BYTES) {
        const size_t at = next < n - VECTOR_BYTES ? next : n - VECTOR_BYTES;
        const Vector x = load(a + at) ^ flip, y = load(b + at) ^ flip;
        Vector halves[2] = {MM(unpacklo_epi8)(x, y), MM(unpackhi_epi8)(x, y)};
        for (int h = 0; h < 2; h++) {
            Vector pairs[2] = {MM(unpacklo_epi8)(halves[h], zero), MM(unpackhi_epi8)(halves[h], zero)};
            for (int k = 0; k < 2; k++) {
                const Vector upper = MM(slli_epi32)(MM(madd_epi16)(pairs[k], high_bits), 15);
                const Vector lower = MM(add_epi32)(MM(madd_epi16)(pairs[k], low_bits), offset);
                pairs[k] = MM(srav_epi32)(MM(add_epi32)(upper, lower), shift);
            }
            halves[h] = MM(packs_epi32)(pairs[0], pairs[1]);
        }
        store(results + at, MM(min_epi8)(MM(max_epi8)(MM(packs_epi16)(halves[0], halves[1]), low), high));
    }
}
#endif

static uint32_t affine(LOOP_PARAMETERS)
{
    const Affine f = *(const Affine *)params;
    const int8_t *restrict a = inputs[0], *restrict b = inputs[1];
    int8_t *restrict results = output;
#ifdef __AVX2__
    if (n >= VECTOR_BYTES) {
        affine_vectors(n, a, b, results, f);
        return 0;
    }
#endif
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t sum = a[i] * f.slopes[0] + b[i] * f.slopes[1] + f.offset;
        results[i] = min_i32(max_i32(sum >> (f.shift & 31), f.low), f.high);
    }
    return 0;
}

static void offsets(const Affine *function, const int8_t *results, int32_t range[2])
{
    const Affine f = *function;
    const int32_t unit = 1 << f.shift;
    int32_t least = INT32_MIN, most = INT32_MAX;
    for (int32_t b = -128; b < 128; b++, results += 256)
        for (int32_t a = -128; a < 128; a++) {
            const int32_t result = results[a + 128];
            const int32_t gap = (result << (f.shift & 31)) - a * f.slopes[0] - b * f.slopes[1];
            /* As masks, since GCC does not vectorise a choice within a reduction. */
            const int32_t is_low = -(result == f.low), is_high = -(result == f.high);
            least = max_i32(least, (gap & ~is_low) | (INT32_MIN & is_low));
            most = min_i32(most, ((gap + unit - 1) & ~is_high) | (INT32_MAX & is_high));
        }
    range[0] = least, range[1] = most;
}

const PairLoops FOR_ISA(pair_loops)[] = {{affine, offsets}};
