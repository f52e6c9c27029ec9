/* RESCALE and TABLE in plain C. RESCALE widens, scales and narrows short runs in turn, so that each
 * stage is a loop simple enough to vectorise. */
#include "tosa_api/core/micro/rescale.h"

#define INLINE static inline __attribute__((always_inline))
#define EACH for (size_t i = 0; i < n; i++)

static void widen(const Scales *scales, size_t n, const void *restrict input,
                  int32_t *restrict values)
{
    int32_t mask = scales->input_mask, zp = scales->input_zp;
    if (scales->input_bytes == 1)
        EACH values[i] = (((const int8_t *)input)[i] & mask) - zp;
    else
        EACH values[i] = (((const int16_t *)input)[i] & mask) - zp;
}

static inline int32_t clip(int32_t value, int32_t highest)
{
    value = value > highest ? highest : value;
    return value < ~highest ? ~highest : value;
}

static void narrow(const Scales *scales, size_t n, const int32_t *restrict values,
                   void *restrict output)
{
    int32_t flip = scales->output_flip, zp = scales->output_zp - flip;
    if (scales->output_bytes == 1)
        EACH((int8_t *)output)[i] = (int8_t)(clip(values[i] + zp, INT8_MAX) ^ flip);
    else
        EACH((int16_t *)output)[i] = (int16_t)(clip(values[i] + zp, INT16_MAX) ^ flip);
}

/* In both of these, `step` is 1 for a scale per channel, and otherwise 0. */
INLINE bool scale_32(const Scales *scales, int64_t channel, size_t step, size_t n,
                     const int32_t *restrict values, int32_t *restrict results)
{
    const int32_t *multipliers = scales->multipliers + channel, *shifts = scales->shifts + channel;
    int32_t broken = 0, second = scales->nudge;
    EACH {
        int32_t value = values[i], shift = shifts[i * step];
        int32_t nudge = shift < 32 ? 0 : value < 0 ? -second : second;
        broken |= (value ^ value >> 31) >> (shift < 32 ? shift - 1 : 31);
        int64_t product = (int64_t)value * multipliers[i * step] + nudge;
        results[i] = (int32_t)(((product >> (shift - 1)) + 1) >> 1);
    }
    return broken;
}

INLINE bool scale_16(const Scales *scales, int64_t channel, size_t step, size_t n,
                     const int64_t *restrict values, int32_t *restrict results)
{
    const int32_t *multipliers = scales->multipliers + channel, *shifts = scales->shifts + channel;
    int64_t broken = 0, zp = scales->output_zp;
    EACH {
        int64_t result = ((values[i] * multipliers[i * step] >> (shifts[i * step] - 1)) + 1) >> 1;
        broken |= (result - INT32_MIN) | (result + zp - INT32_MIN);
        results[i] = (int32_t)result;
    }
    return broken >> 32;
}

static bool scale_run(const Scales *scales, int64_t channel, size_t n, const void *input,
                      int32_t *results)
{
    int32_t values[SCALE_RUN];
    int64_t wide[SCALE_RUN];
    if (scales->input_bytes < 4) {
        widen(scales, n, input, values);
        input = values;
    }
    if (scales->form != SCALE_16)
        return scales->period > 1 ? scale_32(scales, channel, 1, n, input, results)
                                  : scale_32(scales, 0, 0, n, input, results);
    if (scales->input_bytes < 8) {
        EACH wide[i] = ((const int32_t *)input)[i];
        input = wide;
    }
    return scales->period > 1 ? scale_16(scales, channel, 1, n, input, results)
                              : scale_16(scales, 0, 0, n, input, results);
}

static uint32_t rescale(size_t count, const void *const *inputs, void *output, const void *params,
                        int64_t start)
{
    const Scales *scales = params;
    int32_t results[SCALE_RUN];
    bool broken = false, narrows = scales->output_bytes < 4;
    for (size_t at = 0; at < count; at += SCALE_RUN) {
        size_t n = count - at < SCALE_RUN ? count - at : SCALE_RUN;
        void *target = (char *)output + at * scales->output_bytes;
        broken |= scale_run(scales, (start + at) % scales->period, n,
                            (const char *)inputs[0] + at * scales->input_bytes,
                            narrows ? results : target);
        if (narrows)
            narrow(scales, n, results, target);
    }
    return broken;
}

static uint32_t table8(size_t n, const void *const *inputs, void *output, const void *params,
                       int64_t start)
{
    const int8_t *input = inputs[0], *entries = ((const ByteTable *)params)->entries + 128;
    (void)start;
#pragma GCC unroll 4
    EACH((int8_t *)output)[i] = entries[input[i]];
    return 0;
}

static uint32_t table16(size_t n, const void *const *inputs, void *output, const void *params,
                        int64_t start)
{
    const int16_t *input = inputs[0], *entries = (const int16_t *)params + 256;
    uint32_t broken = 0;
    (void)start;
    EACH {
        int32_t base = entries[input[i] >> 7], slope = entries[(input[i] >> 7) + 1] - base;
        broken |= (uint32_t)(slope + 32768);
        ((int32_t *)output)[i] = base * 128 + slope * (input[i] & 127);
    }
    return broken >> 16 != 0;
}

#ifdef __AVX2__
const ScaleLoops FOR_ISA(simple_scale_loops) = {rescale, table8, table16};
#else
const ScaleLoops FOR_ISA(scale_loops) = {rescale, table8, table16};
#endif
