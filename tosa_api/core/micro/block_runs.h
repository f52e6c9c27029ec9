/* Conversions of whole blocks from and to FP32. `storage` is a block-scaled type. */
#ifndef TOSA_BLOCK_RUNS_H
#define TOSA_BLOCK_RUNS_H

#include "tosa_api/core/blocks.h"
#include "tosa_api/core/micro/isa.h"

typedef struct BlockRuns {
    void (*decode)(int storage, size_t n, const void *source, float *target);
    void (*encode)(int storage, size_t n, const float *source, void *target);
} BlockRuns;

/* In both, `n` counts values, and the source and the target do not overlap. */
static inline void decode_run(const Backend *backend, int storage, size_t n, const void *source,
                              float *target)
{
    backend->block_runs->decode(storage, n, source, target);
}

static inline void encode_run(const Backend *backend, int storage, size_t n, const float *source,
                              void *target)
{
    backend->block_runs->encode(storage, n, source, target);
}

#endif
