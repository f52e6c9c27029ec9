/* The contiguous runs before and after a tile. tiles.pxd mirrors this file. */
#ifndef TOSA_TILE_RUNS_H
#define TOSA_TILE_RUNS_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/types.h"

enum { SCALE_BLOCK = 8 };

/* RESCALE for eight channels, arranged so that every shift is at least 32:
 *   v = sum << left
 *   result = (v * multiplier + round - (v & negative)) >> 32 >> right
 * `negative` is 2^31, taken as unsigned, where a second rounding needs the sign, or else 0. */
typedef struct {
    int64_t round[SCALE_BLOCK];
    int32_t multiplier[SCALE_BLOCK], left[SCALE_BLOCK], right[SCALE_BLOCK];
    uint32_t negative[SCALE_BLOCK];
} Scales;

typedef struct {
    bool any_left, any_negative; /* whether any of these in the Scales is not 0 */
    bool halves;                 /* the results are int16, whose zero point is 0 */
    int32_t zero_point, low, high;
} Requantizer;

/* Rows of int32 sums on their way to the output. Each row of sums is readable in whole blocks. */
typedef struct {
    int64_t rows, columns;
    const int32_t *sums;
    int64_t pitch; /* in sums */
    const Scales *scales;
    char *output;
    const int64_t *output_rows; /* in bytes */
} SumBlock;

/* The same for any integer types, in 64 bits. `limit` is the accumulator's largest value. */
typedef struct {
    const int64_t *bias, *multiplier, *shift; /* by channel; no RESCALE if multiplier is NULL */
    const int64_t *half;                      /* 1 << (shift - 1) */
    int64_t limit, zero_point, low, high;
    bool scale32, double_round;
    int32_t storage;
} WideRequantizer;

/* `count` pixels of two streams, each `channels` long. Steps are in bytes. */
typedef struct {
    int64_t count, channels;
    const char *first, *second;
    int64_t step;
    char *target;
    int64_t target_step;
} Zip;

/* The functions that return a bool return true if a REQUIRE is broken. */
typedef struct TileRuns {
    void (*widen_bytes)(size_t n, const int8_t *source, int16_t *target, int16_t zero_point);
    void (*raise_bytes)(size_t n, const int8_t *source, uint8_t *target, uint8_t offset);
    /* Makes a word of two int16 from each two elements, less the zero point. */
    void (*zip_bytes)(const Zip *, int16_t zero_point);
    void (*zip_halves)(const Zip *);
    void (*clear_half)(size_t n, void *pairs, bool second);
    bool (*all_finite)(size_t n, const float *values);
    bool (*requantize)(const Requantizer *, const SumBlock *);
    /* totals += sums << shift */
    void (*add_wide)(size_t n, const int32_t *sums, int64_t *totals, int shift);
    /* Finishes n channels from `channel` on, and overwrites the totals. */
    bool (*requantize_wide)(const WideRequantizer *, int64_t channel, size_t n, int64_t *totals,
                            void *output);
} TileRuns;

/* Written for x86, where compilers do not vectorise them well. */
bool FOR_ISA(requantize)(const Requantizer *, const SumBlock *);
void FOR_ISA(zip_bytes)(const Zip *, int16_t zero_point);

static inline const TileRuns *tile_runs_for(const Backend *backend) { return backend->tile_runs; }

#endif
