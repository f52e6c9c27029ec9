/* The inner loops of bilinear RESIZE; blends.h describes them. */
#include "tosa_api/core/micro/blends.h"

/* Integer weights are at most 2048, so int16 holds them and makes the products cheaper. */
#define BLEND(name, In, Weight, Row, Out, weights)                                                 \
    static inline void name##_pixels(Row *restrict row, const In *restrict input, const Tap *taps, \
                                     int64_t pixels, int64_t channels)                             \
    {                                                                                              \
        for (int64_t x = 0; x < pixels; x++) {                                                     \
            const In *first = input + taps[x].position[0] * channels;                              \
            const In *second = input + taps[x].position[1] * channels;                             \
            Weight a = taps[x].weights[0], b = taps[x].weights[1];                                 \
            for (int64_t c = 0; c < channels; c++)                                                 \
                row[x * channels + c] = first[c] * a + second[c] * b;                              \
        }                                                                                          \
    }                                                                                              \
    static void name##_along(void *row, const void *input, const Tap *taps, int64_t pixels,        \
                             int64_t channels)                                                     \
    {                                                                                              \
        if (channels == 1)                                                                         \
            name##_pixels(row, input, taps, pixels, 1);                                            \
        else if (channels == 3)                                                                    \
            name##_pixels(row, input, taps, pixels, 3);                                            \
        else                                                                                       \
            name##_pixels(row, input, taps, pixels, channels);                                     \
    }                                                                                              \
    static void name##_between(void *restrict output, const void *first, const void *second,       \
                               const Tap *tap, int64_t n)                                          \
    {                                                                                              \
        Row a = tap->weights[0], b = tap->weights[1];                                              \
        for (int64_t i = 0; i < n; i++)                                                            \
            ((Out *)output)[i] =                                                                   \
                (Out)((const Row *)first)[i] * a + (Out)((const Row *)second)[i] * b;              \
    }

BLEND(i8, int8_t, int16_t, int32_t, int32_t, whole)
BLEND(i16, int16_t, int16_t, int32_t, int64_t, whole)
BLEND(fp32, float, float, float, float, fraction)

const Blends FOR_ISA(blends) = {{
    [INT8] = {i8_along, i8_between},
    [INT16] = {i16_along, i16_between},
    [FP32] = {fp32_along, fp32_between},
}};
