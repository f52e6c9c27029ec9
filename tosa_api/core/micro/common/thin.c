/* A vector times a matrix that is not packed. A line is a contiguous row or column of the matrix;
 * "along" sums within each line, and "across" sums over the lines. */
#include "tosa_api/core/micro/thin.h"

enum { LANES = VECTOR_BYTES / 4, LINES = 4 };

typedef float Reals __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

#define INLINE static inline __attribute__((always_inline))
#define EACH_LINE _Pragma("GCC unroll 4") for (int line = 0; line < lines; line++)

#define ALONG(kind, Element, Sum)                                                                  \
    INLINE void along_lines_##kind(int lines, int64_t length, const int16_t *vector,               \
                                   const Element *matrix, int64_t pitch, Sum *sums)                \
    {                                                                                              \
        Sum totals[LINES] = {0};                                                                   \
        for (int64_t i = 0; i < length; i++)                                                       \
            EACH_LINE totals[line] += vector[i] * (int16_t)matrix[line * pitch + i];               \
        EACH_LINE sums[line] += totals[line];                                                      \
    }

ALONG(bytes, int8_t, int32_t)
ALONG(halves, int16_t, int64_t)

/* A compiler may not reorder a sum of floats, so this one is vectorised by hand. */
INLINE void along_lines_reals(int lines, int64_t length, const float *vector, const float *matrix,
                              int64_t pitch, float *sums)
{
    Reals parts[LINES] = {0};
    const int64_t whole = length - length % LANES;
    for (int64_t i = 0; i < whole; i += LANES)
        EACH_LINE parts[line] += *(const Reals *)(vector + i) * *(const Reals *)(matrix + line * pitch + i);
    EACH_LINE {
        _Pragma("GCC unroll 4") for (int half = LANES / 2; half; half /= 2)
            _Pragma("GCC unroll 8") for (int lane = 0; lane < half; lane++)
                parts[line][lane] += parts[line][(lane + half) % LANES]; /* % quiets GCC */
        float total = parts[line][0];
        for (int64_t i = whole; i < length; i++)
            total += vector[i] * matrix[line * pitch + i];
        sums[line] += total;
    }
}

/* Four lines at a time share the loads of the vector, or the loads and stores of the sums. */
#define RUNS(kind, Factor, Element, Sum)                                                           \
    INLINE void across_lines_##kind(int lines, int64_t length, const Factor *vector,               \
                                    const Element *matrix, int64_t pitch, Sum *restrict sums)      \
    {                                                                                              \
        __asm__(""); /* or GCC merges two calls into one loop, and does not vectorise that */      \
        for (int64_t i = 0; i < length; i++) {                                                     \
            Sum total = sums[i];                                                                   \
            EACH_LINE total += vector[line] * (Factor)matrix[line * pitch + i];                    \
            sums[i] = total;                                                                       \
        }                                                                                          \
    }                                                                                              \
    static void along_##kind(int64_t count, int64_t length, const void *vector, const void *matrix,\
                             int64_t pitch, void *sums)                                            \
    {                                                                                              \
        const Element *top = matrix;                                                               \
        int64_t i = 0;                                                                             \
        for (; i + LINES <= count; i += LINES)                                                     \
            along_lines_##kind(LINES, length, vector, top + i * pitch, pitch, (Sum *)sums + i);    \
        for (; i < count; i++)                                                                     \
            along_lines_##kind(1, length, vector, top + i * pitch, pitch, (Sum *)sums + i);        \
    }                                                                                              \
    static void across_##kind(int64_t count, int64_t length, const void *vector,                   \
                              const void *matrix, int64_t pitch, void *sums)                       \
    {                                                                                              \
        const Element *top = matrix;                                                               \
        int64_t i = 0;                                                                             \
        for (; i + LINES <= count; i += LINES)                                                     \
            across_lines_##kind(LINES, length, (const Factor *)vector + i, top + i * pitch, pitch, \
                                sums);                                                             \
        for (; i < count; i++)                                                                     \
            across_lines_##kind(1, length, (const Factor *)vector + i, top + i * pitch, pitch,     \
                                sums);                                                             \
    }

RUNS(bytes, int16_t, int8_t, int32_t)
RUNS(halves, int16_t, int16_t, int64_t)
RUNS(reals, float, float, float)

const Thin FOR_ISA(thin) = {
    {{along_bytes, across_bytes}, {along_halves, across_halves}, {along_reals, across_reals}},
};
