/* The inner loops of the average and the maximum pool, which fold elements into accumulators. */
#ifndef TOSA_POOLS_H
#define TOSA_POOLS_H

#include "tosa_api/core/micro/folds.h"

typedef struct {
    /* A maximum is that of the floats' total order. */
    int64_t largest;  /* a float whose magnitude has a higher code is a NaN */
    int64_t nan_code; /* the NaN to store */
    bool ignore_nan;

    /* A floating-point sum is divided. An int8 or int16 one becomes
     * clip(((sum * multiplier + addend) >> shift) + offset), where what is shifted is positive. */
    float divisor;
    int32_t multiplier, shift, offset;
    int64_t addend;
} PoolParams;

typedef struct {
    int acc_type;
    int64_t identity; /* the bits that an accumulator starts from */
    void (*columns)(void *acc, const void *input, const Block *, const PoolParams *);
    void (*finish)(int64_t n, const void *acc, void *output, const PoolParams *);
} Pooling;

/* By the input's type. */
typedef struct Pools {
    Pooling sum[DTYPE_COUNT], maximum[DTYPE_COUNT];
} Pools;

static inline const Pools *pools_for(const Backend *backend) { return backend->pools; }

/* Parameters for a maximum. For an average, the caller then sets the divisor and the scaling. */
static inline PoolParams pool_params(int storage, bool ignore_nan)
{
    static const struct {
        int32_t largest, nan;
    } codes[DTYPE_COUNT] = {
        [FP8E4M3] = {0x7e, 0x7f},  [FP8E5M2] = {0x7c, 0x7e},          [FP16] = {0x7c00, 0x7e00},
        [BF16] = {0x7f80, 0x7fc0}, [FP32] = {0x7f800000, 0x7fc00000},
    };
    return (PoolParams){codes[storage].largest, codes[storage].nan, ignore_nan, .divisor = 1};
}

#endif
