/* The functions that `scalar` expressions in api_spec.yaml may call, for each type in which they
 * compute. None branches or faults, so that loops over them vectorise. */
#ifndef TOSA_SCALAR_H
#define TOSA_SCALAR_H

#include <math.h>

#include "tosa_api/core/fastmath.h"
#include "tosa_api/core/floats.h"
#include "tosa_api/core/types.h"

#if FAST_MATH
#define IN_FP32(name, ...) fast_##name(__VA_ARGS__)
#else
#define IN_FP32(name, ...) (float)name##_f64(__VA_ARGS__)
#endif

#define LOOP_PARAMETERS \
    size_t n, const void *const *inputs, void *output, const void *params, int64_t start

/* Compilers ignore `restrict` on local pointers, and would test for overlap on every call.
 * GCC does not unroll unasked, and the simplest loops then spend half their time on the jump. */
#ifdef __clang__
#define VECTOR_LOOP _Pragma("clang loop vectorize(assume_safety)")
#else
#define VECTOR_LOOP _Pragma("GCC ivdep") _Pragma("GCC unroll 4")
#endif

#define ORDERED(T, suffix)                                                     \
    static inline T min_##suffix(T a, T b) { return b < a ? b : a; }           \
    static inline T max_##suffix(T a, T b) { return b > a ? b : a; }

#define INTEGER(T, suffix)                                                     \
    ORDERED(T, suffix)                                                         \
    static inline T abs_##suffix(T a) { return a < 0 ? -a : a; }               \
    static inline bool add_overflows_##suffix(T a, T b)                        \
    {                                                                          \
        return ((a ^ (a + b)) & (b ^ (a + b))) < 0;                            \
    }                                                                          \
    static inline bool sub_overflows_##suffix(T a, T b) { return ((a ^ b) & (a ^ (a - b))) < 0; }

#define REAL(T, suffix, f)                                                     \
    ORDERED(T, suffix)                                                         \
    static inline T abs_##suffix(T a) { return fabs##f(a); }                   \
    static inline T sqrt_##suffix(T a) { return sqrt##f(a); }                  \
    static inline T ceil_##suffix(T a) { return ceil##f(a); }                  \
    static inline T floor_##suffix(T a) { return floor##f(a); }                \
    static inline T expm1_##suffix(T a) { return expm1##f(a); }                \
    static inline bool is_nan_##suffix(T a) { return a != a; }                 \
    static inline bool is_finite_##suffix(T a) { return fabs##f(a) < (T)INFINITY; }

/* Casts to narrow integers. They are functions because the compiler folds plain casts away, and
 * then compares in 32-bit lanes. */
static inline int8_t i8(int8_t a) { return a; }
static inline int16_t i16(int16_t a) { return a; }

ORDERED(int8_t, i8)
ORDERED(int16_t, i16)
INTEGER(int32_t, i32)
INTEGER(int64_t, i64)
REAL(float, f32, f)
REAL(double, f64, )

/* Rounds to nearest even and saturates. A NaN, whose result TOSA leaves open, gives 0. */
static inline int32_t nearest_int_f64(double a, int32_t low, int32_t high)
{
    return a != a ? 0 : (int32_t)rint(min_f64(max_f64(a, low), high));
}

static inline int32_t nearest_int_f32(float a, int32_t low, int32_t high)
{
    /* Adding 1.5 * 2^23 rounds to an integer, and the sum's bits can be clamped as integers. */
    if (high < 1 << 22) {
        int32_t zero = (int32_t)bits_of(0x1.8p23f), sum = (int32_t)bits_of(a + 0x1.8p23f);
        return (min_i32(max_i32(sum, zero + low), zero + high) - zero) & -(a == a);
    }
    /* Compared as unsigned bits, only floats below -2^31 exceed it, so one minimum clamps them. */
    uint32_t bits = bits_of(a) & -(uint32_t)(a < 0x1p31f), least = bits_of(-0x1p31f);
    return (int32_t)rintf(float_of(bits < least ? bits : least)) | (high & -(a >= 0x1p31f));
}

/* Converts to FP32 so that rounding again, to 11 bits or fewer, equals rounding `a` once. In a
 * large value the low 8 bits are cleared, and bit 8 is set if any of them was. */
static inline float odd_float_i32(int32_t a)
{
    int32_t lost = abs_i32(a >> 1) >= 1 << 22 ? 0xff : 0;
    return (float)((a | ((a & lost) + lost)) & ~lost);
}

static inline float odd_float_u32(uint32_t a) { return round_to_odd(a); }
static inline float odd_float_i64(int64_t a) { return round_to_odd((double)a); }

/* Toward zero. Where TOSA defines no quotient the value is arbitrary, but nothing faults. */
static inline int32_t divide_i32(int32_t a, int32_t b)
{
    bool undefined = (b == 0) | ((a == INT32_MIN) & (b == -1));
    return (int32_t)((double)a / (double)(undefined ? 1 : b)); /* exact, and it vectorises */
}

static inline int64_t divide_i64(int64_t a, int64_t b)
{
    return a / ((b == 0) | ((a == INT64_MIN) & (b == -1)) ? 1 : b);
}

/* From a float's exponent. With the bit below the leading one cleared, rounding cannot carry. */
static inline int32_t count_leading_zeros_i32(int32_t a)
{
    int32_t exponent = (int32_t)(bits_of((float)(a & ~(a >> 1))) >> 23);
    return min_i32(158 - exponent, 32) & ~(a >> 31);
}

static inline int64_t count_leading_zeros_i64(int64_t a) { return a ? __builtin_clzll(a) : 64; }

static inline double sigmoid(double a) { return 1 / (1 + exp(-a)); }

#define TRANSCENDENTAL(name)                                                   \
    static inline double name##_f64(double a) { return name(a); }              \
    static inline float name##_f32(float a) { return IN_FP32(name, a); }

TRANSCENDENTAL(exp)
TRANSCENDENTAL(log)
TRANSCENDENTAL(sin)
TRANSCENDENTAL(cos)
TRANSCENDENTAL(tanh)
TRANSCENDENTAL(erf)
TRANSCENDENTAL(sigmoid)

static inline double pow_f64(double a, double b) { return pow(a, b); }
static inline float pow_f32(float a, float b) { return IN_FP32(pow, a, b); }

#endif
