#include "tosa_api/core/micro/winograd.h"

#ifdef __AVX2__
enum { BYTES = 32 };
#else
enum { BYTES = 16 };
#endif

typedef int16_t Halves __attribute__((vector_size(BYTES), aligned(1), may_alias));
typedef int32_t Words __attribute__((vector_size(BYTES), aligned(1), may_alias));

#define EACH(i, count) _Pragma("GCC unroll 4") for (int i = 0; i < (count); i++)
#define AT(Vector, address) (*(Vector *)(address))

static inline void spread_weights(Halves a, Halves b, Halves c, Halves spread[4])
{
    spread[0] = a + a;
    spread[1] = a + c + b;
    spread[2] = a + c - b;
    spread[3] = c + c;
}

static inline void spread_inputs(Halves a, Halves b, Halves c, Halves d, Halves spread[4])
{
    spread[0] = a - c;
    spread[1] = b + c;
    spread[2] = c - b;
    spread[3] = b - d;
}

static inline void gather_outputs(Words a, Words b, Words c, Words d, Words gathered[2])
{
    gathered[0] = a + b + c;
    gathered[1] = b - c - d;
}

static void weights(int64_t count, int16_t *planes)
{
    for (int16_t *end = planes + count; planes < end; planes += BYTES / 2) {
        Halves rows[3][4], column[4];
#define TAP(y, x) AT(Halves, planes + (3 * (y) + (x)) * count)
        EACH(y, 3) spread_weights(TAP(y, 0), TAP(y, 1), TAP(y, 2), rows[y]);
        EACH(x, 4) {
            spread_weights(rows[0][x], rows[1][x], rows[2][x], column);
            EACH(y, 4) AT(Halves, planes + (4 * y + x) * count) = column[y];
        }
    }
}

static void inputs(int64_t count, const char *corner, int64_t row_step, int64_t column_step,
                   char *planes, int64_t plane_step)
{
    for (const char *end = corner + 2 * count; corner < end; corner += BYTES, planes += BYTES) {
        Halves rows[4][4], column[4];
#define PIXEL(y, x) AT(const Halves, corner + (y) * row_step + (x) * column_step)
        EACH(y, 4) spread_inputs(PIXEL(y, 0), PIXEL(y, 1), PIXEL(y, 2), PIXEL(y, 3), rows[y]);
        EACH(x, 4) {
            spread_inputs(rows[0][x], rows[1][x], rows[2][x], rows[3][x], column);
            EACH(y, 4) AT(Halves, planes + (4 * y + x) * plane_step) = column[y];
        }
    }
}

static void outputs(int64_t count, const char *planes, int64_t plane_step, const char *bias,
                    char *sums, const int64_t offsets[4])
{
    for (int64_t at = 0; at < 4 * count; at += BYTES) {
        Words rows[4][2], column[2], start = AT(const Words, bias + at);
#define PLANE(y, x) AT(const Words, planes + (4 * (y) + (x)) * plane_step + at)
        EACH(y, 4) gather_outputs(PLANE(y, 0), PLANE(y, 1), PLANE(y, 2), PLANE(y, 3), rows[y]);
        EACH(x, 2) {
            gather_outputs(rows[0][x], rows[1][x], rows[2][x], rows[3][x], column);
            EACH(y, 2) AT(Words, sums + offsets[2 * y + x] + at) = (column[y] >> 2) + start;
        }
    }
}

const Winograd FOR_ISA(winograd) = {weights, inputs, outputs};
