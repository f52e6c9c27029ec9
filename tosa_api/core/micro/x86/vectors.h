/* One spelling for the integer vectors of AVX2 and AVX-512. */
#ifndef TOSA_X86_VECTORS_H
#define TOSA_X86_VECTORS_H

#include <immintrin.h>
#include <string.h>

#include "tosa_api/core/micro/isa.h"

#define INLINE static inline __attribute__((always_inline))

/* MM(name) is the intrinsic of that name. */
#if VECTOR_BYTES == 64
typedef __m512i Vector;
#define MM(name) _mm512_##name
#else
typedef __m256i Vector;
#define MM(name) _mm256_##name
#endif

enum { WORDS = VECTOR_BYTES / 4 };

INLINE Vector load(const void *source)
{
    Vector value;
    memcpy(&value, source, sizeof value);
    return value;
}

INLINE void store(void *target, Vector value) { memcpy(target, &value, sizeof value); }
INLINE Vector splat(int32_t value) { return MM(set1_epi32)(value); }
INLINE Vector splat64(int64_t value) { return value + (Vector){0}; }
INLINE Vector odd_lanes(Vector value) { return MM(shuffle_epi32)(value, 0xf5); }

/* `load_first` and `store_first` take from 1 to VECTOR_BYTES bytes, and the load fills with zeros.
 * `deal_words` gives each 16 bytes one word of every quarter, and `collect_words` undoes that;
 * `collect_pairs` does the same for two words of each half. `high_words` takes the upper half of
 * every 64 bits, of `even` and `odd` in turn. */
#if VECTOR_BYTES == 64
INLINE Vector load_first(const void *source, int64_t bytes)
{
    return _mm512_maskz_loadu_epi8(UINT64_MAX >> (64 - bytes), source);
}

INLINE void store_first(void *target, Vector value, int64_t bytes)
{
    _mm512_mask_storeu_epi8(target, UINT64_MAX >> (64 - bytes), value);
}

INLINE Vector deal_words(Vector value)
{
    return _mm512_permutexvar_epi32(
        _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15), value);
}

INLINE Vector collect_words(Vector value) { return deal_words(value); }

INLINE Vector collect_pairs(Vector value)
{
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), value);
}

INLINE Vector high_words(Vector even, Vector odd)
{
    return _mm512_mask_shuffle_epi32(odd, 0x5555, even, 0xf5);
}

INLINE Vector widen_bytes(const void *source) { return MM(cvtepi8_epi32)(_mm_loadu_si128(source)); }
INLINE Vector widen_halves(const void *source) { return MM(cvtepi16_epi32)(_mm256_loadu_si256(source)); }
INLINE Vector widen_words(const void *source) { return MM(cvtepi32_epi64)(_mm256_loadu_si256(source)); }
INLINE Vector spread_row(const void *source) { return _mm512_broadcast_i32x4(_mm_loadu_si128(source)); }
INLINE bool any_bit(Vector value) { return _mm512_test_epi64_mask(value, value); }
INLINE Vector shift_right64(Vector value, Vector count) { return _mm512_srav_epi64(value, count); }

INLINE Vector by_sign64(Vector signs, Vector positive, Vector negative)
{
    return _mm512_mask_blend_epi64(_mm512_movepi64_mask(signs), positive, negative);
}

INLINE Vector by_sign8(Vector signs, Vector positive, Vector negative)
{
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(signs), positive, negative);
}

INLINE Vector gather_words(const int16_t *halves, Vector indices)
{
    return _mm512_i32gather_epi32(indices, halves, 2);
}
#else
INLINE Vector load_first(const void *source, int64_t bytes)
{
    Vector value = {0};
    memcpy(&value, source, bytes);
    return value;
}

INLINE void store_first(void *target, Vector value, int64_t bytes) { memcpy(target, &value, bytes); }

INLINE Vector deal_words(Vector value)
{
    return _mm256_permutevar8x32_epi32(value, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
}

INLINE Vector collect_words(Vector value)
{
    return _mm256_permutevar8x32_epi32(value, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

INLINE Vector collect_pairs(Vector value) { return _mm256_permute4x64_epi64(value, 0xd8); }

INLINE Vector high_words(Vector even, Vector odd)
{
    return _mm256_blend_epi32(odd_lanes(even), odd, 0xaa);
}

INLINE Vector widen_bytes(const void *source) { return MM(cvtepi8_epi32)(_mm_loadl_epi64(source)); }
INLINE Vector widen_halves(const void *source) { return MM(cvtepi16_epi32)(_mm_loadu_si128(source)); }
INLINE Vector widen_words(const void *source) { return MM(cvtepi32_epi64)(_mm_loadu_si128(source)); }
INLINE Vector spread_row(const void *source) { return MM(broadcastsi128_si256)(_mm_loadu_si128(source)); }
INLINE bool any_bit(Vector value) { return !_mm256_testz_si256(value, value); }

/* A bias of 2^63 lets logical shifts stand for an arithmetic one. */
INLINE Vector shift_right64(Vector value, Vector count)
{
    const Vector bias = splat64(INT64_MIN);
    return _mm256_srlv_epi64(value ^ bias, count) - _mm256_srlv_epi64(bias, count);
}

INLINE Vector by_sign64(Vector signs, Vector positive, Vector negative)
{
    return (Vector)_mm256_blendv_pd((__m256d)positive, (__m256d)negative, (__m256d)signs);
}

INLINE Vector by_sign8(Vector signs, Vector positive, Vector negative)
{
    return _mm256_blendv_epi8(positive, negative, signs);
}

INLINE Vector gather_words(const int16_t *halves, Vector indices)
{
    return _mm256_i32gather_epi32((const int *)halves, indices, 2);
}
#endif

#endif
