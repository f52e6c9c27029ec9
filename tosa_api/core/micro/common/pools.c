/* The inner loops of the average and the maximum pool, for each type. */
#include "tosa_api/core/micro/pools.h"

#include "tosa_api/core/floats.h"
#include "tosa_api/core/order.h"

#define INLINE static inline __attribute__((always_inline))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define SAME(value) (value)

/* How many rows a loop takes at once. Four save loads and stores, but are not worth their code if
 * the step is costly. A maximum may take a row twice, so it repeats the last to fill a four or a
 * pair. */
enum { BY_ONES, BY_FOURS, BY_FOURS_WITH_REPEATS };

/* Defines name_columns from an expression of `acc`, `x` and `p`, and name_finish from one of `acc`
 * and `p`. */
#define POOLING(name, T, Acc, pace, step, result)                                                  \
    INLINE void name##_rows(Acc *restrict accs, const T *top, int64_t r, int count, Block b,       \
                            const PoolParams p)                                                    \
    {                                                                                              \
        __asm__(""); /* or GCC merges two calls into one loop, and does not vectorise that */      \
        for (int64_t j = 0; j < b.n; j++) {                                                        \
            Acc acc = accs[j];                                                                     \
            for (int k = 0; k < count; k++) {                                                      \
                T x = top[MIN(r + k, b.rows - 1) * b.row_step + j];                                \
                acc = (step);                                                                      \
            }                                                                                      \
            accs[j] = acc;                                                                         \
        }                                                                                          \
    }                                                                                              \
    static void name##_columns(void *restrict accs, const void *restrict input, const Block *block,\
                               const PoolParams *params)                                           \
    {                                                                                              \
        const Block b = *block;                                                                    \
        const PoolParams p = *params;                                                              \
        const int repeats = (pace) == BY_FOURS_WITH_REPEATS;                                       \
        for (int64_t g = 0; g < b.groups; g++) {                                                   \
            Acc *acc = (Acc *)accs + g * b.n;                                                      \
            const T *top = (const T *)input + g * b.group_step;                                    \
            int64_t r = 0;                                                                         \
            for (; (pace) != BY_ONES && r + 4 <= b.rows + repeats; r += 4)                         \
                name##_rows(acc, top, r, 4, b, p);                                                 \
            for (; r < b.rows; r += 1 + repeats)                                                   \
                name##_rows(acc, top, r, 1 + repeats, b, p);                                       \
        }                                                                                          \
    }                                                                                              \
    static void name##_finish(int64_t n, const void *restrict accs, void *restrict output,         \
                              const PoolParams *params)                                            \
    {                                                                                              \
        __attribute__((unused)) const PoolParams p = *params;                                      \
        for (int64_t i = 0; i < n; i++) {                                                          \
            Acc acc = ((const Acc *)accs)[i];                                                      \
            ((T *)output)[i] = (result);                                                           \
        }                                                                                          \
    }

INLINE int32_t average(int32_t sum, const PoolParams *p, int32_t highest)
{
    uint64_t scaled = (int64_t)sum * p->multiplier + p->addend;
    int32_t value = (int32_t)(scaled >> p->shift) + p->offset;
    value = MAX(value, ~highest);
    return MIN(value, highest);
}

/* The caller has proved that integer sums fit. */
POOLING(sum_i8, int8_t, int32_t, BY_FOURS, acc + x, average(acc, &p, INT8_MAX))
POOLING(sum_i16, int16_t, int32_t, BY_FOURS, acc + x, average(acc, &p, INT16_MAX))
POOLING(sum_i32, int32_t, int32_t, BY_FOURS, acc + x, acc)

#define FLOAT_SUM(name, T, pace, widen, narrow) \
    POOLING(name, T, float, pace, acc + widen(x), narrow(acc / p.divisor))

FLOAT_SUM(sum_e4m3, uint8_t, BY_ONES, from_fp8e4m3, to_fp8e4m3)
FLOAT_SUM(sum_e5m2, uint8_t, BY_ONES, from_fp8e5m2, to_fp8e5m2)
FLOAT_SUM(sum_fp16, uint16_t, BY_ONES, from_fp16, to_fp16)
FLOAT_SUM(sum_bf16, uint16_t, BY_ONES, from_bf16, to_bf16)
FLOAT_SUM(sum_fp32, float, BY_FOURS, SAME, SAME)

POOLING(max_i8, int8_t, int8_t, BY_FOURS_WITH_REPEATS, MAX(acc, x), acc)
POOLING(max_i16, int16_t, int16_t, BY_FOURS_WITH_REPEATS, MAX(acc, x), acc)
POOLING(max_i32, int32_t, int32_t, BY_FOURS_WITH_REPEATS, MAX(acc, x), acc)

#define FLOAT_MAX(name, T, suffix)                                                                 \
    INLINE T name##_step(T acc, T x, const PoolParams *p)                                          \
    {                                                                                              \
        const T key = total_order_##suffix(x, p->largest, false, p->ignore_nan);                   \
        return MAX(acc, key);                                                                      \
    }                                                                                              \
    POOLING(name, T, T, BY_FOURS_WITH_REPEATS, name##_step(acc, x, &p),                            \
            from_order_##suffix(acc, p.largest, p.nan_code))

FLOAT_MAX(max_f8, int8_t, i8)
FLOAT_MAX(max_f16, int16_t, i16)
FLOAT_MAX(max_f32, int32_t, i32)

#define ROW(name, acc, identity) {acc, identity, name##_columns, name##_finish}

const Pools FOR_ISA(pools) = {
    .sum = {
        [INT8] = ROW(sum_i8, INT32, 0),
        [INT16] = ROW(sum_i16, INT32, 0),
        [INT32] = ROW(sum_i32, INT32, 0),
        [FP8E4M3] = ROW(sum_e4m3, FP32, 0),
        [FP8E5M2] = ROW(sum_e5m2, FP32, 0),
        [FP16] = ROW(sum_fp16, FP32, 0),
        [BF16] = ROW(sum_bf16, FP32, 0),
        [FP32] = ROW(sum_fp32, FP32, 0),
    },
    .maximum = {
        [INT8] = ROW(max_i8, INT8, INT8_MIN),
        [INT16] = ROW(max_i16, INT16, INT16_MIN),
        [INT32] = ROW(max_i32, INT32, INT32_MIN),
        [FP8E4M3] = ROW(max_f8, INT8, INT8_MIN),
        [FP8E5M2] = ROW(max_f8, INT8, INT8_MIN),
        [FP16] = ROW(max_f16, INT16, INT16_MIN),
        [BF16] = ROW(max_f16, INT16, INT16_MIN),
        [FP32] = ROW(max_f32, INT32, INT32_MIN),
    },
};
