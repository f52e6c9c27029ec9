#include "tosa_api/core/micro/thin.h"

enum { LANES = VECTOR_BYTES / 4 };

typedef float Reals __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

#define EACH_LINE _Pragma("GCC unroll 4") for (int line = 0; line < THIN_LINES; line++)
#define LINE(Element) ((const Element *)lines[line])

static void along_integers(int64_t length, const void *vector, const char *const lines[],
                           void *sums)
{
    int32_t totals[THIN_LINES] = {0};
    for (int64_t i = 0; i < length; i++)
        EACH_LINE totals[line] += ((const int16_t *)vector)[i] * LINE(int16_t)[i];
    EACH_LINE((int32_t *)sums)[line] += totals[line];
}

/* A compiler may not reorder a sum of floats, so this one names its vectors. */
static void along_reals(int64_t length, const void *vector, const char *const lines[], void *sums)
{
    const float *values = vector;
    Reals parts[THIN_LINES] = {0};
    int64_t whole = length - length % LANES;
    for (int64_t i = 0; i < whole; i += LANES)
        EACH_LINE parts[line] += *(const Reals *)(values + i) * *(const Reals *)(LINE(float) + i);
    EACH_LINE {
        float total = 0;
        for (int lane = 0; lane < LANES; lane++)
            total += parts[line][lane];
        for (int64_t i = whole; i < length; i++)
            total += values[i] * LINE(float)[i];
        ((float *)sums)[line] += total;
    }
}

#define ACROSS(name, Element, Sum)                                                                 \
    static void name(int64_t length, const void *vector, const char *const lines[],               \
                     void *restrict sums)                                                          \
    {                                                                                              \
        for (int64_t i = 0; i < length; i++) {                                                     \
            Sum total = ((Sum *)sums)[i];                                                          \
            EACH_LINE total += ((const Element *)vector)[line] * LINE(Element)[i];                 \
            ((Sum *)sums)[i] = total;                                                              \
        }                                                                                          \
    }

ACROSS(across_integers, int16_t, int32_t)
ACROSS(across_reals, float, float)

const Thin FOR_ISA(thin) = {{{along_integers, across_integers}, {along_reals, across_reals}}};
