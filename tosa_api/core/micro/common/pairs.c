#include "tosa_api/core/micro/pairs.h"

#include "tosa_api/core/scalar.h"

static uint32_t affine(LOOP_PARAMETERS)
{
    const Affine f = *(const Affine *)params;
    const int8_t *restrict a = inputs[0], *restrict b = inputs[1];
    int8_t *restrict results = output;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t sum = a[i] * f.slopes[0] + b[i] * f.slopes[1] + f.offset;
        results[i] = min_i32(max_i32(sum >> (f.shift & 31), f.low), f.high);
    }
    return 0;
}

static void offsets(const Affine *function, const int8_t *results, int32_t range[2])
{
    const Affine f = *function;
    const int32_t unit = 1 << f.shift;
    int32_t least = INT32_MIN, most = INT32_MAX;
    for (int32_t b = -128; b < 128; b++, results += 256)
        for (int32_t a = -128; a < 128; a++) {
            const int32_t result = results[a + 128];
            const int32_t gap = (result << (f.shift & 31)) - a * f.slopes[0] - b * f.slopes[1];
            /* As masks, since GCC does not vectorise a choice within a reduction. */
            const int32_t is_low = -(result == f.low), is_high = -(result == f.high);
            least = max_i32(least, (gap & ~is_low) | (INT32_MIN & is_low));
            most = min_i32(most, ((gap + unit - 1) & ~is_high) | (INT32_MAX & is_high));
        }
    range[0] = least, range[1] = most;
}

const PairLoops FOR_ISA(pair_loops)[] = {{affine, offsets}};
