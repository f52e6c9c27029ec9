/* The transforms of Winograd's F(2x2, 3x3), for integers and floats; winograd.h describes them. */
#include "tosa_api/core/micro/winograd.h"

#define VECTOR(Element) Element __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias))
typedef VECTOR(int16_t) Halves;
typedef VECTOR(int32_t) Words;
typedef VECTOR(float) Reals;

#define EACH(i, count) _Pragma("GCC unroll 4") for (int i = 0; i < (count); i++)
#define AT(Vector, address) (*(Vector *)(address))

/* Each transform takes a row or a column. */
#define SPREAD_WEIGHTS(to, a, b, c) \
    (to[0] = (a) + (a), to[1] = (a) + (c) + (b), to[2] = (a) + (c) - (b), to[3] = (c) + (c))
#define SPREAD_INPUTS(to, a, b, c, d) \
    (to[0] = (a) - (c), to[1] = (b) + (c), to[2] = (c) - (b), to[3] = (b) - (d))
#define GATHER_OUTPUTS(to, a, b, c, d) (to[0] = (a) + (b) + (c), to[1] = (b) - (c) - (d))

#define TRANSFORMS(kind, Vector, Sum, quarter)                                                     \
    static void weights_##kind(int64_t size, char *planes)                                         \
    {                                                                                              \
        for (char *end = planes + size; planes < end; planes += VECTOR_BYTES) {                    \
            Vector rows[3][4], line[4];                                                            \
            EACH(y, 3) {                                                                           \
                EACH(x, 3) line[x] = AT(Vector, planes + (3 * y + x) * size);                      \
                SPREAD_WEIGHTS(rows[y], line[0], line[1], line[2]);                                \
            }                                                                                      \
            EACH(x, 4) {                                                                           \
                SPREAD_WEIGHTS(line, rows[0][x], rows[1][x], rows[2][x]);                          \
                EACH(y, 4) AT(Vector, planes + (4 * y + x) * size) = line[y];                      \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    static void inputs_##kind(int64_t size, const char *corner, int64_t row_step,                  \
                              int64_t column_step, char *planes, int64_t plane_step)               \
    {                                                                                              \
        for (int64_t at = 0; at < size; at += VECTOR_BYTES) {                                      \
            Vector rows[4][4], line[4];                                                            \
            EACH(y, 4) {                                                                           \
                EACH(x, 4) line[x] = AT(Vector, corner + y * row_step + x * column_step + at);     \
                SPREAD_INPUTS(rows[y], line[0], line[1], line[2], line[3]);                        \
            }                                                                                      \
            EACH(x, 4) {                                                                           \
                SPREAD_INPUTS(line, rows[0][x], rows[1][x], rows[2][x], rows[3][x]);               \
                EACH(y, 4) AT(Vector, planes + (4 * y + x) * plane_step + at) = line[y];           \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    static void outputs_##kind(int64_t size, const char *planes, int64_t plane_step,               \
                               const char *bias, char *sums, const int64_t offsets[4])             \
    {                                                                                              \
        for (int64_t at = 0; at < size; at += VECTOR_BYTES) {                                      \
            Sum rows[4][2], line[4], start = AT(Sum, bias + at);                                   \
            EACH(y, 4) {                                                                           \
                EACH(x, 4) line[x] = AT(Sum, planes + (4 * y + x) * plane_step + at);              \
                GATHER_OUTPUTS(rows[y], line[0], line[1], line[2], line[3]);                       \
            }                                                                                      \
            EACH(x, 2) {                                                                           \
                GATHER_OUTPUTS(line, rows[0][x], rows[1][x], rows[2][x], rows[3][x]);              \
                EACH(y, 2) AT(Sum, sums + offsets[2 * y + x] + at) = (line[y] quarter) + start;    \
            }                                                                                      \
        }                                                                                          \
    }

TRANSFORMS(whole, Halves, Words, >> 2)
TRANSFORMS(real, Reals, Reals, * 0.25f)

const Winograd FOR_ISA(winograd) = {
    {{weights_whole, inputs_whole, outputs_whole}, {weights_real, inputs_real, outputs_real}},
};
