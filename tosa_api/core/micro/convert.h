/* Conversions of contiguous runs between FP32 and FP16, BF16, FP8E4M3 or FP8E5M2. */
#ifndef TOSA_CONVERT_H
#define TOSA_CONVERT_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

typedef struct {
    void (*widen)(int storage, size_t n, const void *source, float *target);
    void (*narrow)(int storage, size_t n, const float *source, void *target);
} Conversions;

extern const Conversions conversions_portable, conversions_avx2;

/* In both, the source and the target do not overlap. */
static inline void widen_run(Isa isa, int storage, size_t n, const void *source, float *target)
{
    COMMON_FOR(conversions, isa)->widen(storage, n, source, target);
}

static inline void narrow_run(Isa isa, int storage, size_t n, const float *source, void *target)
{
    COMMON_FOR(conversions, isa)->narrow(storage, n, source, target);
}

#endif
