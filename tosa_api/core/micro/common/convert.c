/* Converts contiguous runs between FP32 and the narrower floats. */
#include "tosa_api/core/micro/convert.h"

#include "tosa_api/core/floats.h"

#ifdef __F16C__
#include <immintrin.h>
#endif

static void widen_fp16(size_t n, const uint16_t *restrict source, float *restrict target)
{
    size_t i = 0;
#ifdef __F16C__
    for (; i + 8 <= n; i += 8)
        _mm256_storeu_ps(target + i, _mm256_cvtph_ps(_mm_loadu_si128((const void *)(source + i))));
    for (; i < n; i++)
        target[i] = _cvtsh_ss(source[i]);
#endif
    for (; i < n; i++)
        target[i] = from_fp16(source[i]);
}

static void narrow_fp16(size_t n, const float *restrict source, uint16_t *restrict target)
{
    size_t i = 0;
#ifdef __F16C__
    for (; i + 8 <= n; i += 8)
        _mm_storeu_si128((void *)(target + i),
                         _mm256_cvtps_ph(_mm256_loadu_ps(source + i), _MM_FROUND_TO_NEAREST_INT));
    for (; i < n; i++)
        target[i] = _cvtss_sh(source[i], _MM_FROUND_TO_NEAREST_INT);
#endif
    for (; i < n; i++)
        target[i] = to_fp16(source[i]);
}

static void narrow_bf16(size_t n, const float *restrict source, uint16_t *restrict target)
{
    size_t i = 0;
#ifdef __AVX2__
    for (; i + 16 <= n; i += 16) {
        typedef int32_t Words __attribute__((vector_size(32)));
        Words halves[2];
        for (int k = 0; k < 2; k++) {
            __m256 value = _mm256_loadu_ps(source + i + 8 * k);
            Words bits = (Words)value, nan = value != value; /* all ones, which is a NaN too */
            halves[k] = ((bits + 0x7fff + (bits >> 16 & 1)) | nan) >> 16;
        }
        __m256i packed = _mm256_packs_epi32((__m256i)halves[0], (__m256i)halves[1]);
        _mm256_storeu_si256((void *)(target + i), _mm256_permute4x64_epi64(packed, 0xd8));
    }
#endif
    for (; i < n; i++)
        target[i] = to_bf16(source[i]);
}

/* By way of FP16. E5M2 is FP16's upper byte. E4M3's bits, moved into FP16's fields, give 1/256 of
 * its value. */
static void widen_fp8(int storage, size_t count, const int8_t *source, float *target)
{
    enum { RUN = 256 };
    uint16_t halves[RUN];
    for (size_t n; (n = count < RUN ? count : RUN); count -= n, source += n, target += n) {
        if (storage == FP8E5M2) {
            for (size_t i = 0; i < n; i++)
                halves[i] = (uint16_t)(source[i] * 256);
        } else {
            for (size_t i = 0; i < n; i++)
                halves[i] = (source[i] & 0x7f) == 0x7f ? source[i] * 256 : source[i] * 128 & 0xbf80;
        }
        widen_fp16(n, halves, target);
        for (size_t i = 0; storage == FP8E4M3 && i < n; i++)
            target[i] *= 256;
    }
}

#define CONVERT(function, From, To)                                                                \
    for (size_t i = 0; i < n; i++)                                                                 \
    ((To *)target)[i] = function(((const From *)source)[i])

static void widen(int storage, size_t n, const void *restrict source, float *restrict target)
{
    switch (storage) {
    case FP16: widen_fp16(n, source, target); break;
    case BF16: CONVERT(from_bf16, uint16_t, float); break;
    default: widen_fp8(storage, n, source, target);
    }
}

static void narrow(int storage, size_t n, const float *restrict source, void *restrict target)
{
    switch (storage) {
    case FP16: narrow_fp16(n, source, target); break;
    case BF16: narrow_bf16(n, source, target); break;
    case FP8E4M3: CONVERT(to_fp8e4m3, float, uint8_t); break;
    default: CONVERT(to_fp8e5m2, float, uint8_t);
    }
}

const Conversions FOR_ISA(conversions) = {widen, narrow};
