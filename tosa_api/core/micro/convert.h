/* Conversions of contiguous runs between FP32 and FP16, BF16, FP8E4M3 or FP8E5M2. */
#ifndef TOSA_CONVERT_H
#define TOSA_CONVERT_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

typedef struct Conversions {
    void (*widen)(int storage, size_t n, const void *source, float *target);
    void (*narrow)(int storage, size_t n, const float *source, void *target);
} Conversions;

/* In both, the source and the target do not overlap. */
static inline void widen_run(const Backend *backend, int storage, size_t n, const void *source,
                             float *target)
{
    backend->conversions->widen(storage, n, source, target);
}

static inline void narrow_run(const Backend *backend, int storage, size_t n, const float *source,
                              void *target)
{
    backend->conversions->narrow(storage, n, source, target);
}

#endif
