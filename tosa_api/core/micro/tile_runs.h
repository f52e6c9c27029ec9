/* The loops that convert the operands of a convolution or a matrix product, and that rescale and
 * clamp its sums. To zip is to interleave; a word is 32 bits, and a half 16. tiles.pxd mirrors this
 * file. */
#ifndef TOSA_TILE_RUNS_H
#define TOSA_TILE_RUNS_H

#include "tosa_api/core/micro/isa.h"
#include "tosa_api/core/micro/scales.h"
#include "tosa_api/core/types.h"

/* Rows of int32 sums to rescale and store. Each must be readable up to a multiple of
 * SCALE_BLOCK. */
typedef struct {
    int64_t rows, columns;
    const int32_t *sums;
    int64_t pitch; /* in sums */
    const Scales *scales;
    char *output;
    const int64_t *output_rows; /* in bytes */
} SumBlock;

/* The parameters that finish int64 sums, for any integer output type. `limit` is the largest value
 * of the specification's accumulator. */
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

/* `count` runs of `length` bytes from each of four streams. Steps are in bytes. */
typedef struct {
    int64_t count, length;
    const char *sources[4];
    int64_t step;
    char *target;
    int64_t target_step;
    uint8_t offset; /* 0 or 128, which is added to every byte */
} QuadZip;

/* The requantizers return true if a REQUIRE is broken. */
typedef struct TileRuns {
    void (*widen_bytes)(size_t n, const int8_t *source, int16_t *target, int16_t zero_point);
    void (*raise_bytes)(size_t n, const int8_t *source, uint8_t *target, uint8_t offset);
    /* Makes a word of two int16 from each two elements, less the zero point. */
    void (*zip_bytes)(const Zip *, int16_t zero_point);
    void (*zip_halves)(const Zip *);
    void (*zip_quads)(const QuadZip *); /* makes a word from a byte of each stream */
    int32_t (*sum_bytes)(size_t n, const int8_t *source);
    void (*clear_half)(size_t n, void *pairs, bool second);
    bool (*all_finite)(size_t n, const float *values);
    /* In place, or between runs that do not overlap. False if a value was not finite. */
    bool (*clamp_reals)(size_t n, const float *values, float *results, const Clamp *);
    bool (*requantize)(const Requantizer *, const SumBlock *);
    /* totals += sums << shift */
    void (*add_wide)(size_t n, const int32_t *sums, int64_t *totals, int shift);
    /* Finishes n channels from `channel` on, and overwrites the totals. */
    bool (*requantize_wide)(const WideRequantizer *, int64_t channel, size_t n, int64_t *totals,
                            void *output);
} TileRuns;

/* Written for x86, where compilers do not vectorise them well. */
bool FOR_ISA(requantize)(const Requantizer *, const SumBlock *);
void FOR_ISA(raise_bytes)(size_t n, const int8_t *source, uint8_t *target, uint8_t offset);
void FOR_ISA(widen_bytes)(size_t n, const int8_t *source, int16_t *target, int16_t zero_point);
void FOR_ISA(zip_bytes)(const Zip *, int16_t zero_point);
void FOR_ISA(zip_quads)(const QuadZip *);
int32_t FOR_ISA(sum_bytes)(size_t n, const int8_t *source);

static inline const TileRuns *tile_runs_for(const Backend *backend) { return backend->tile_runs; }

#endif
