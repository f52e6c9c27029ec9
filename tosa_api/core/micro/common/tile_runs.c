/* The loops that convert a product's operands, and that rescale and clamp its sums; tile_runs.h
 * describes them. On x86, some are replaced by those in micro/x86/. */
#include "tosa_api/core/micro/tile_runs.h"

#include "tosa_api/core/tensor.h"

#if VECTOR_BYTES == 64
#define widen_bytes FOR_ISA(widen_bytes)
#define raise_bytes FOR_ISA(raise_bytes)
#else
static void widen_bytes(size_t n, const int8_t *restrict source, int16_t *restrict target,
                        int16_t zero_point)
{
    for (size_t i = 0; i < n; i++)
        target[i] = (int16_t)(source[i] - zero_point);
}

static void raise_bytes(size_t n, const int8_t *restrict source, uint8_t *restrict target,
                        uint8_t offset)
{
    for (size_t i = 0; i < n; i++)
        target[i] = (uint8_t)(source[i] + offset);
}
#endif

#define ZIP(Element, zero_point)                                                                   \
    for (int64_t pixel = 0, channels = zip->channels; pixel < zip->count; pixel++) {               \
        const Element *first = (const Element *)(zip->first + pixel * zip->step);                  \
        const Element *second = (const Element *)(zip->second + pixel * zip->step);                \
        int16_t *restrict target = (int16_t *)(zip->target + pixel * zip->target_step);            \
        for (int64_t c = 0; c < channels; c++) {                                                   \
            target[2 * c] = (int16_t)(first[c] - (zero_point));                                    \
            target[2 * c + 1] = (int16_t)(second[c] - (zero_point));                               \
        }                                                                                          \
    }

static void zip_halves(const Zip *zip) { ZIP(int16_t, 0) }

static void clear_half(size_t n, void *pairs, bool second)
{
    const int16_t kept[2] = {-second, -!second};
    uint32_t mask;
    memcpy(&mask, kept, sizeof mask);
    for (size_t i = 0; i < n; i++)
        ((uint32_t *)pairs)[i] &= mask;
}

static bool all_finite(size_t n, const float *values)
{
    uint32_t carries = 0; /* an exponent of all ones carries into the sign */
    for (size_t i = 0; i < n; i++)
        carries |= (bits_of(values[i]) & 0x7f800000u) + 0x800000u;
    return !(carries >> 31);
}

static bool clamp_reals(size_t n, const float *values, float *results, const Clamp *clamp)
{
    const float low = clamp->low, high = clamp->high;
    const bool ignore_nan = clamp->ignore_nan;
    uint32_t carries = 0;
#ifndef __clang__
#pragma GCC ivdep
#endif
    for (size_t i = 0; i < n; i++) {
        float value = values[i];
        carries |= (bits_of(value) & 0x7f800000u) + 0x800000u;
        value = (value < low) | (ignore_nan & (value != value)) ? low : value;
        results[i] = value > high ? high : value;
    }
    return !(carries >> 31);
}

#ifdef __AVX2__
#define zip_bytes FOR_ISA(zip_bytes)
#define zip_quads FOR_ISA(zip_quads)
#define sum_bytes FOR_ISA(sum_bytes)
#define requantize FOR_ISA(requantize)
#else
static void zip_bytes(const Zip *zip, int16_t zero_point) { ZIP(int8_t, zero_point) }

static void zip_quads(const QuadZip *given)
{
    const QuadZip zip = *given;
    for (int64_t run = 0; run < zip.count; run++) {
        char *restrict target = zip.target + run * zip.target_step;
        for (int64_t i = 0, at = run * zip.step; i < zip.length; i++)
            for (int k = 0; k < 4; k++)
                target[4 * i + k] = (char)(zip.sources[k][at + i] ^ zip.offset);
    }
}

static int32_t sum_bytes(size_t n, const int8_t *source)
{
    int32_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += source[i];
    return sum;
}

static inline uint32_t requantize_block(const Requantizer *q, const Scales *scales,
                                        const int32_t *sums, int32_t *restrict results)
{
    uint32_t lost = 0;
#pragma GCC unroll 1 /* unrolled, it would not be vectorised */
    for (int c = 0; c < SCALE_BLOCK; c++) {
        int32_t value = (int32_t)((uint32_t)sums[c] << scales->left[c]);
        int64_t product = (int64_t)value * scales->multiplier[c] + scales->round[c % 2][c / 2];
        product -= (uint32_t)value & scales->negative[c];
        int32_t result = ((int32_t)(product >> 32) >> scales->right[c]) + q->zero_point;
        result = result < q->low ? q->low : result;
        results[c] = result > q->high ? q->high : result;
        lost |= (uint32_t)((value >> scales->left[c]) ^ sums[c]);
    }
    return lost;
}

static inline void store_block(bool halves, int64_t n, const int32_t *restrict results,
                               void *restrict output, int64_t column)
{
    for (int64_t i = 0; halves && i < n; i++)
        ((int16_t *)output)[column + i] = (int16_t)results[i];
    for (int64_t i = 0; !halves && i < n; i++)
        ((int8_t *)output)[column + i] = (int8_t)results[i];
}

static bool requantize(const Requantizer *q, const SumBlock *block)
{
    uint32_t lost = 0;
    for (int64_t row = 0; row < block->rows; row++) {
        const int32_t *sums = block->sums + row * block->pitch;
        char *output = block->output + block->output_rows[row];
        for (int64_t c = 0; c < block->columns; c += SCALE_BLOCK) {
            int32_t results[SCALE_BLOCK];
            lost |= requantize_block(q, block->scales + c / SCALE_BLOCK, sums + c, results);
            if (block->columns - c >= SCALE_BLOCK)
                store_block(q->halves, SCALE_BLOCK, results, output, c);
            else
                store_block(q->halves, block->columns - c, results, output, c);
        }
    }
    return lost;
}
#endif

static void add_wide(size_t n, const int32_t *restrict sums, int64_t *restrict totals, int shift)
{
    for (size_t i = 0; i < n; i++)
        totals[i] += (int64_t)((uint64_t)sums[i] << shift);
}

/* Not 0 unless -half <= value < half, where `half` is a power of two. */
static inline uint64_t outside(int64_t value, uint64_t half)
{
    return ((uint64_t)value + half) & -(2 * half);
}

static uint64_t scale_wide(const WideRequantizer *q, int64_t channel, size_t n,
                           int64_t *restrict totals)
{
    const int64_t *multipliers = q->multiplier + channel, *shifts = q->shift + channel;
    const int64_t *halves = q->half + channel;
    const uint64_t half_int32 = UINT64_C(1) << 31;
    uint64_t faults = 0, checks_value = q->scale32 ? UINT64_MAX : 0;
    int64_t second = q->double_round ? 1 << 30 : 0;
    int64_t zero_point = q->zero_point, low = q->low, high = q->high;
    for (size_t i = 0; i < n; i++) {
        int64_t value = totals[i], shift = shifts[i];
        uint64_t half = (uint64_t)halves[i];
        int64_t extra = shift <= 31 ? 0 : value < 0 ? -second : second;
        uint64_t product = (uint64_t)(value * multipliers[i] + extra) + half;
        /* AVX2 has no arithmetic shift of 64 bits. */
        uint64_t signs = -(product >> 63);
        int64_t result = (int64_t)(((product ^ signs) >> shift) ^ signs);
        faults |= (outside(value, half) & checks_value) | outside(result, half_int32);
        result += zero_point;
        faults |= outside(result, half_int32);
        result = result < low ? low : result;
        totals[i] = result > high ? high : result;
    }
    return faults;
}

#define NARROW(Element)                                                                            \
    for (size_t i = 0; i < n; i++)                                                                 \
    ((Element *)output)[i] = (Element)totals[i]

static bool requantize_wide(const WideRequantizer *q, int64_t channel, size_t n,
                            int64_t *restrict totals, void *restrict output)
{
    const int64_t *bias = q->bias + channel;
    uint64_t faults = 0, half = (uint64_t)q->limit + 1;
    for (size_t i = 0; i < n; i++) {
        totals[i] += bias[i];
        faults |= outside(totals[i], half);
    }
    if (q->multiplier)
        faults |= scale_wide(q, channel, n, totals);
    switch (q->storage) {
    case INT8: NARROW(int8_t); break;
    case INT16: NARROW(int16_t); break;
    case INT32: NARROW(int32_t); break;
    default: NARROW(int64_t);
    }
    return faults;
}

const TileRuns FOR_ISA(tile_runs) = {
    widen_bytes, raise_bytes, zip_bytes, zip_halves, zip_quads, sum_bytes, clear_half, all_finite,
    clamp_reals, requantize, add_wide, requantize_wide,
};
