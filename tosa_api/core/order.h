/* Maps floats to keys: integers that compare as the floats do, for the reductions and pools that
 * only compare. A key is as wide as its float, so that narrow floats keep narrow vector lanes. */
#ifndef TOSA_ORDER_H
#define TOSA_ORDER_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* `code` is a float's bits; one whose magnitude is above `largest` is a NaN. total_order puts -0
 * below +0, and order makes them equal. `reverse` inverts the order. A NaN has the highest key, or
 * with `ignore_nan` the lowest. from_order turns a key that is not reversed back into a code. */
#define ORDER(T, suffix, highest)                                                                  \
    static inline T flip_##suffix(T a, bool reverse) { return a ^ (T)-reverse; }                   \
    static inline T total_order_##suffix(T code, T largest, bool reverse, bool ignore_nan)         \
    {                                                                                              \
        const T magnitude = code & highest, flip = -reverse, nan = highest ^ -ignore_nan;          \
        const T key = magnitude ^ (T)(code < 0 ? ~flip : flip);                                    \
        return magnitude > largest ? nan : key;                                                    \
    }                                                                                              \
    static inline T order_##suffix(T code, T largest, bool reverse, bool ignore_nan)               \
    {                                                                                              \
        return total_order_##suffix(code == ~highest ? 0 : code, largest, reverse, ignore_nan);    \
    }                                                                                              \
    static inline T from_order_##suffix(T key, T largest, T nan)                                   \
    {                                                                                              \
        const T code = key < 0 ? key ^ highest : key;                                              \
        return (T)(code & highest) > largest ? nan : code;                                         \
    }

ORDER(int8_t, i8, INT8_MAX)
ORDER(int16_t, i16, INT16_MAX)
ORDER(int32_t, i32, INT32_MAX)
ORDER(int64_t, i64, INT64_MAX)

static inline int64_t bits_of_f64(double value)
{
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double double_of(int64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif
