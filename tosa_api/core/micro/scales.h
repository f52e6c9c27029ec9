/* The parameters with which sums are rescaled or clamped. tiles.pxd mirrors this file. */
#ifndef TOSA_SCALES_H
#define TOSA_SCALES_H

#include <stdbool.h>
#include <stdint.h>

/* What an instruction set's tiles can apply to their sums while those are in registers. */
typedef enum { NO_SCALING, WHOLE_SCALING, REAL_SCALING } Scaling;

enum { SCALE_BLOCK = 8, REAL_SCALE_BLOCK = 16 };

/* RESCALE for eight channels, arranged so that every shift is at least 32:
 *   v = sum << left
 *   result = (v * multiplier + round - (v & negative)) >> 32 >> right
 * `negative` is 2^31, taken as unsigned, where a second rounding needs the sign, or else 0. Tiles
 * take no `left`, and need the zero point to be part of `round`. */
typedef struct {
    int64_t round[2][SCALE_BLOCK / 2]; /* the even channels, and the odd */
    int32_t multiplier[SCALE_BLOCK], left[SCALE_BLOCK], right[SCALE_BLOCK];
    uint32_t negative[SCALE_BLOCK];
} Scales;

/* The same in floats, for sums of up to 2^23 in magnitude, with each step rounded down:
 *   result = floor(sum * high + (sum * low + nudge) + offset)
 * In units of 2^-shift, `low` is the multiplier's last 7 bits, `high` the rest and `nudge` the second
 * rounding's 2^30, which takes the sum's sign where that matters. `offset` is the zero point and a
 * half. It is exact because rounding down never crosses a value that a float holds, and floats hold
 * those at which the result changes: after the outer steps they are whole or half numbers, and
 * after the inner one multiples of 2^7 units, of at most 2^31 units. */
typedef struct {
    float high[REAL_SCALE_BLOCK], low[REAL_SCALE_BLOCK];
    float nudge[REAL_SCALE_BLOCK], offset[REAL_SCALE_BLOCK];
} RealScales;

typedef struct {
    bool any_left, any_negative; /* whether any of these in the Scales is not 0 */
    bool halves;                 /* the results are int16, whose zero point is 0 */
    int32_t zero_point, low, high;
} Requantizer;

typedef struct {
    float low, high;
    bool ignore_nan;
} Clamp;

#endif
