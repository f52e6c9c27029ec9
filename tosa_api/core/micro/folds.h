/* The leaves of reductions and pools, which fold elements into accumulators. */
#ifndef TOSA_FOLDS_H
#define TOSA_FOLDS_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

/* Accumulator g * n + j takes input[g * group_step + r * row_step + j] for every r below `rows`. */
typedef struct {
    int64_t groups, group_step, rows, row_step, n;
} Block;

typedef struct {
    /* Every extreme is the maximum of integer keys, which are as wide as the elements. */
    int64_t flip;     /* -1 for a minimum, else 0 */
    int64_t largest;  /* a float whose magnitude has a higher code is a NaN */
    int64_t nan_key;  /* the highest key to propagate NaNs, the lowest to ignore them */
    int64_t nan_code; /* the NaN to store */
    bool last_nan;

    /* A floating-point sum is divided. An int8 or int16 one becomes
     * clip(((sum * multiplier + addend) >> shift) + offset), where what is shifted is positive. */
    float divisor;
    int32_t multiplier, shift, offset;
    int64_t addend;
} FoldParams;

/* Returns non-zero if a partial sum, taken in the order of the rows, overflowed. */
typedef uint32_t (*FoldFn)(void *acc, const void *input, const Block *, const FoldParams *);

typedef struct {
    int acc_type;
    int64_t identity; /* the bits that an accumulator starts from */
    FoldFn columns;
    FoldFn lines; /* NULL, or the same for a block whose n and row_step are 1 */
    void (*finish)(int64_t n, const void *acc, void *output, const FoldParams *);
} Fold;

enum { FOLD_WIDTH = 2048 };

/* Stores the row that has the highest key, for a block of at most FOLD_WIDTH results. */
typedef void (*SearchFn)(int32_t *index, const void *input, const Block *, const FoldParams *);

typedef struct {
    SearchFn columns, lines;
} Search;

/* By the input's type. */
typedef struct {
    Fold sum[DTYPE_COUNT], product[DTYPE_COUNT], extreme[DTYPE_COUNT];
    Search search[DTYPE_COUNT];
} Folds;

extern const Folds folds_portable, folds_avx2;

static inline const Folds *folds_for(Isa isa) { return COMMON_FOR(folds, isa); }

/* Parameters for a maximum or a minimum. They leave a sum as it is. */
static inline FoldParams fold_params(int storage, bool minimum, bool ignore_nan)
{
    static const struct {
        int32_t largest, nan, highest;
    } codes[DTYPE_COUNT] = {
        [FP8E4M3] = {0x7e, 0x7f, INT8_MAX},           [FP8E5M2] = {0x7c, 0x7e, INT8_MAX},
        [FP16] = {0x7c00, 0x7e00, INT16_MAX},         [BF16] = {0x7f80, 0x7fc0, INT16_MAX},
        [FP32] = {0x7f800000, 0x7fc00000, INT32_MAX},
    };
    return (FoldParams){
        .flip = minimum ? -1 : 0,
        .largest = codes[storage].largest,
        .nan_key = ignore_nan ? ~codes[storage].highest : codes[storage].highest,
        .nan_code = codes[storage].nan,
        .divisor = 1,
    };
}

#endif
