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

#define CONVERT(function, From, To)                                                                \
    for (size_t i = 0; i < n; i++)                                                                 \
    ((To *)target)[i] = function(((const From *)source)[i])

static void widen(int storage, size_t n, const void *restrict source, float *restrict target)
{
    switch (storage) {
    case FP16: widen_fp16(n, source, target); break;
    case BF16: CONVERT(from_bf16, uint16_t, float); break;
    case FP8E4M3: CONVERT(from_fp8e4m3, uint8_t, float); break;
    default: CONVERT(from_fp8e5m2, uint8_t, float);
    }
}

static void narrow(int storage, size_t n, const float *restrict source, void *restrict target)
{
    switch (storage) {
    case FP16: narrow_fp16(n, source, target); break;
    case BF16: CONVERT(to_bf16, float, uint16_t); break;
    case FP8E4M3: CONVERT(to_fp8e4m3, float, uint8_t); break;
    default: CONVERT(to_fp8e5m2, float, uint8_t);
    }
}

const Conversions FOR_ISA(conversions) = {widen, narrow};
