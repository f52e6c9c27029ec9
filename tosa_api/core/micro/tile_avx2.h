/* What tile_body.h needs from AVX2. */
#include <immintrin.h>

#define LANES 8
#define VECTORS 2
#define SCALING WHOLE_SCALING
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return _mm256_fmadd_ps(a, b, sum); }
INLINE Reals larger(Reals a, Reals b) { return _mm256_max_ps(a, b); }
INLINE Reals smaller(Reals a, Reals b) { return _mm256_min_ps(a, b); }

#define NARROW_WEIGHTS
INLINE Reals load_fp16(const void *source) { return _mm256_cvtph_ps(_mm_loadu_si128(source)); }

INLINE Reals load_bf16(const void *source)
{
    return (Reals)((Words)_mm256_cvtepu16_epi32(_mm_loadu_si128(source)) << 16);
}

/* A pointer, because the sums leave no registers free to hold the scales. */
typedef const Scales *Scaler;

INLINE Scaler load_scaler(const void *scales, uint64_t column)
{
    return (const Scales *)scales + column / LANES;
}

INLINE __m256i odd_lanes(Words words) { return (__m256i)_mm256_movehdup_ps((__m256)words); }

/* vpmuldq takes the even lanes. */
INLINE Words scale_words(const Scaler *scaler, Words sums, bool by_sign)
{
    const Scales *scales = *scaler;
    const Words multiplier = load_words(scales->multiplier);
    __m256i even = _mm256_mul_epi32((__m256i)sums, (__m256i)multiplier);
    __m256i odd = _mm256_mul_epi32(odd_lanes(sums), odd_lanes(multiplier));
    even = _mm256_add_epi64(even, (__m256i)load_words(scales->round[0]));
    odd = _mm256_add_epi64(odd, (__m256i)load_words(scales->round[1]));
    if (by_sign) {
        const __m256i signs = (__m256i)(sums & load_words(scales->negative));
        even = _mm256_sub_epi64(even, _mm256_blend_epi32(signs, _mm256_setzero_si256(), 0xaa));
        odd = _mm256_sub_epi64(odd, _mm256_srli_epi64(signs, 32));
    }
    const __m256i high = _mm256_blend_epi32(odd_lanes((Words)even), odd, 0xaa);
    return (Words)_mm256_srav_epi32(high, (__m256i)load_words(scales->right));
}

INLINE Words pack_bytes(Words a, Words b, Words c, Words d)
{
    const __m256i first = _mm256_packs_epi32((__m256i)a, (__m256i)b);
    const __m256i second = _mm256_packs_epi32((__m256i)c, (__m256i)d);
    return (Words)_mm256_permutevar8x32_epi32(_mm256_packs_epi16(first, second),
                                              _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

INLINE Words clamp_bytes(Words bytes, int8_t low, int8_t high)
{
    const __m256i raised = _mm256_max_epi8((__m256i)bytes, _mm256_set1_epi8(low));
    return (Words)_mm256_min_epi8(raised, _mm256_set1_epi8(high));
}
