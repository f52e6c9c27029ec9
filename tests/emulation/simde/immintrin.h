/* Stands in for the compiler's header, so that x86 tiles run on any processor. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <fenv.h>
#include <math.h>
#include <simde/x86/avx512.h>
#include <simde/x86/f16c.h>

#include "tosa_api/core/floats.h"

/* What SIMDe lacks, one lane at a time. Calls keep the tiles quick to compile. */
#define EMULATED static __attribute__((noinline, unused))
#define LANES_OF(Element, bytes) Element __attribute__((vector_size(bytes)))
#define EACH_LANE(count) for (int i = 0; i < (count); i++)

#define DOT_PRODUCT(name, Vector, Left, Right)                                                     \
    EMULATED Vector name(Vector sums, Vector a, Vector b)                                          \
    {                                                                                              \
        LANES_OF(int32_t, sizeof(Vector)) words = (LANES_OF(int32_t, sizeof(Vector)))sums;         \
        EACH_LANE((int)(sizeof(Vector) / sizeof(Left)))                                            \
            words[i * sizeof(Left) / 4] += ((Left *)&a)[i] * ((Right *)&b)[i];                     \
        return (Vector)words;                                                                      \
    }

#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16
#undef _mm512_dpbusd_epi32
#undef _mm512_dpwssd_epi32
DOT_PRODUCT(_mm256_dpbusd_avx_epi32, __m256i, uint8_t, int8_t)
DOT_PRODUCT(_mm256_dpwssd_avx_epi32, __m256i, int16_t, int16_t)
DOT_PRODUCT(_mm512_dpbusd_epi32, __m512i, uint8_t, int8_t)
DOT_PRODUCT(_mm512_dpwssd_epi32, __m512i, int16_t, int16_t)

/* The tiles only ever round down. */
EMULATED __m512 _mm512_fmadd_round_ps(__m512 a, __m512 b, __m512 c, int mode)
{
    volatile float result;
    fesetround(FE_DOWNWARD);
    EACH_LANE(16) result = fmaf(a[i], b[i], c[i]), c[i] = result;
    fesetround(FE_TONEAREST);
    return c;
}

#define _mm512_add_round_ps(a, b, mode) _mm512_fmadd_round_ps(a, _mm512_set1_ps(1), b, mode)

EMULATED __m512i _mm512_cvt_roundps_epi32(__m512 a, int mode)
{
    LANES_OF(int32_t, 64) words;
    EACH_LANE(16) words[i] = (int32_t)floorf(a[i]);
    return (__m512i)words;
}

#define _MM_FROUND_NO_EXC SIMDE_MM_FROUND_NO_EXC
#define __mmask64 uint64_t
#undef _mm512_cvtepi32_ps
#undef _mm512_cvtepu16_epi32
#undef _mm512_cvtph_ps
#undef _mm512_mask_storeu_epi8
#define _mm512_cvtepi32_ps(a) __builtin_convertvector((LANES_OF(int32_t, 64))(a), __m512)
#define _mm512_cvtepu16_epi32(a) \
    __builtin_convertvector((LANES_OF(uint16_t, 32))(a), LANES_OF(int32_t, 64))

EMULATED __m512 _mm512_cvtph_ps(__m256i halves)
{
    __m512 reals;
    EACH_LANE(16) reals[i] = from_fp16(((uint16_t *)&halves)[i]);
    return reals;
}

EMULATED void _mm512_mask_storeu_epi8(void *target, uint64_t mask, __m512i bytes)
{
    EACH_LANE(64) if (mask >> i & 1) ((char *)target)[i] = ((char *)&bytes)[i];
}
