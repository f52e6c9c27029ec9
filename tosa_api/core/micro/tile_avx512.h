/* What tile_body.h needs from the instructions that every AVX-512 processor has. */
#include <immintrin.h>

#define LANES 16
#define VECTORS 4
#define ROW_PANELS 2
#define NARROW_ROWS 12
#define SCALING REAL_SCALING
#include "tosa_api/core/micro/tile_vectors.h"

INLINE Reals add_product(Reals sum, Reals a, Reals b) { return _mm512_fmadd_ps(a, b, sum); }
INLINE Reals larger(Reals a, Reals b) { return _mm512_max_ps(a, b); }
INLINE Reals smaller(Reals a, Reals b) { return _mm512_min_ps(a, b); }

#define NARROW_WEIGHTS
INLINE Reals load_fp16(const void *source) { return _mm512_cvtph_ps(_mm256_loadu_si256(source)); }

INLINE Reals load_bf16(const void *source)
{
    return (Reals)((Words)_mm512_cvtepu16_epi32(_mm256_loadu_si256(source)) << 16);
}

typedef struct {
    Reals high, low, nudge, offset;
} Scaler;

INLINE Scaler load_scaler(const void *scales, uint64_t column)
{
    const RealScales *block = (const RealScales *)scales + column / LANES;
    return (Scaler){load_reals(block->high), load_reals(block->low), load_reals(block->nudge),
                    load_reals(block->offset)};
}

/* Exact, because every step rounds down; see RealScales. */
INLINE Words scale_words(const Scaler *scaler, Words sums, bool by_sign)
{
    enum { DOWN = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC };
    const Reals value = _mm512_cvtepi32_ps((__m512i)sums);
    const Reals nudge = by_sign ? (Reals)((Words)scaler->nudge | (sums & INT32_MIN)) : scaler->nudge;
    Reals result = _mm512_fmadd_round_ps(value, scaler->low, nudge, DOWN);
    result = _mm512_fmadd_round_ps(value, scaler->high, result, DOWN);
    return (Words)_mm512_cvt_roundps_epi32(_mm512_add_round_ps(result, scaler->offset, DOWN), DOWN);
}

INLINE Words pack_bytes(Words a, Words b, Words c, Words d)
{
    const __m512i order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    const __m512i first = _mm512_packs_epi32((__m512i)a, (__m512i)b);
    const __m512i second = _mm512_packs_epi32((__m512i)c, (__m512i)d);
    return (Words)_mm512_permutexvar_epi32(order, _mm512_packs_epi16(first, second));
}

INLINE Words clamp_bytes(Words bytes, int8_t low, int8_t high)
{
    const __m512i raised = _mm512_max_epi8((__m512i)bytes, _mm512_set1_epi8(low));
    return (Words)_mm512_min_epi8(raised, _mm512_set1_epi8(high));
}

#define STORE_PART
INLINE void store_part(char *target, Words bytes, int first, int64_t count)
{
    const __mmask64 mask = UINT64_MAX >> (64 - count) << first;
    _mm512_mask_storeu_epi8((void *)((uintptr_t)target - first), mask, (__m512i)bytes);
}
