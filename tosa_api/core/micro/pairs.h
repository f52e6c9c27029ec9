/* Affine functions of two int8 values. */
#ifndef TOSA_PAIRS_H
#define TOSA_PAIRS_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

/* (a * slopes[0] + b * slopes[1] + offset) >> shift, held between `low` and `high`. */
typedef struct {
    int32_t slopes[2], offset, shift, low, high;
} Affine;

typedef struct {
    LoopFn affine;
    /* The least and the greatest offset with which it gives results[b + 128][a + 128] throughout. */
    void (*offsets)(const Affine *, const int8_t *results, int32_t range[2]);
} PairLoops;

extern const PairLoops pair_loops_portable[], pair_loops_avx2[], pair_loops_avx512[];

static inline const PairLoops *pair_loops_for(const Backend *backend)
{
    return GENERATED_FOR(pair_loops, backend);
}

#endif
