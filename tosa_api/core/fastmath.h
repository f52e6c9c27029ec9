/* Transcendental functions of FP32 for the tuned elementwise loops. They have no branches, so that
 * the compiler vectorises their callers, and a lane computes exactly what a scalar does. The
 * polynomials are minimax fits, lowest power first. tests/long/sweep_fastmath.py tries every input.
 */
#ifndef TOSA_FASTMATH_H
#define TOSA_FASTMATH_H

#include <math.h>
#include <stdbool.h>

#include "tosa_api/core/floats.h"

#define FAST static inline __attribute__((always_inline))

#if defined(__FMA__) || defined(__aarch64__)
FAST float multiply_add(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
FAST double multiply_add64(double a, double b, double c) { return __builtin_fma(a, b, c); }
#else
FAST float multiply_add(float a, float b, float c) { return a * b + c; }
FAST double multiply_add64(double a, double b, double c) { return a * b + c; }
#endif

/* Adding one of these three constants rounds a number to an integer n, and leaves n in the low bits
 * of the sum: as it is, or plus FP32's exponent bias once or twice. */
#define ROUNDER64 0x1.8p52
#define ONE_BIAS (0x1.8p23f + 127) /* as an FP32 exponent */
#define TWO_BIASES (0x1.8p23f + 254)

#define LOG2_E 1.44269504f
#define LN2_HIGH 0x1.62e4p-1f /* short enough that its multiples are exact */
#define LN2_LOW 0x1.7f7d1cp-20f

/* `a if condition else b` as arithmetic, which the compiler cannot turn back into branches. */
FAST float pick(bool condition, float a, float b)
{
    uint32_t mask = -(uint32_t)condition;
    return float_of((bits_of(a) & mask) | (bits_of(b) & ~mask));
}

FAST float at_most(float x, float limit) { return pick(x > limit, limit, x); } /* keeps NaN */
FAST float flip_sign(float x, uint32_t by) { return float_of(bits_of(x) ^ (by & 0x80000000u)); }

/* The sum of terms[i] * x^i. Taking terms in pairs halves the chain of dependent operations. */
FAST float polynomial(float x, int count, const float *terms)
{
    float sum = count % 2 ? terms[count - 1] : multiply_add(terms[count - 1], x, terms[count - 2]);
#pragma GCC unroll 8
    for (int i = (count - 3) & ~1; i >= 0; i -= 2)
        sum = multiply_add(sum, x * x, multiply_add(terms[i + 1], x, terms[i]));
    return sum;
}

FAST double odd_polynomial64(double x, const double coefficients[5])
{
    double sum = coefficients[4];
#pragma GCC unroll 4
    for (int i = 3; i >= 0; i--)
        sum = multiply_add64(sum, x * x, coefficients[i]);
    return sum * x;
}

/* e^r - 1 for |r| up to ln(2) / 2. */
FAST float small_expm1(float r)
{
    static const float terms[] = {0.49999997f, 0.166665465f, 0.0416674353f, 0.00836625881f,
                                  0.00138706458f};
    return multiply_add(polynomial(r, 5, terms), r * r, r);
}

/* e^x is (1 + excess) * 2^n, where `sum` is n + rounder. */
FAST float exp_excess(float x, float sum, float rounder)
{
    float n = sum - rounder;
    return small_expm1(multiply_add(n, -LN2_LOW, multiply_add(n, -LN2_HIGH, x)));
}

/* (1 + excess) * 2^n, where `sum` is n + TWO_BIASES. It takes two steps, so that overflow and
 * subnormal results come out right. */
FAST float scale_by_halves(float excess, float sum)
{
    uint32_t half = bits_of(sum) >> 1;
    float scale = float_of(half << 23);
    return multiply_add(excess, scale, scale) * float_of((bits_of(sum) - half) << 23);
}

/* e^x - 1 for |x| up to 80. */
FAST float moderate_expm1(float x)
{
    float sum = multiply_add(x, LOG2_E, ONE_BIAS), scale = float_of(bits_of(sum) << 23);
    return multiply_add(exp_excess(x, sum, ONE_BIAS), scale, scale - 1);
}

FAST float exp_up_to_89(float x)
{
    float sum = multiply_add(x, LOG2_E, TWO_BIASES);
    return pick(x < -104, 0, scale_by_halves(exp_excess(x, sum, TWO_BIASES), sum));
}

FAST float fast_exp(float x) { return pick(x > 89, INFINITY, exp_up_to_89(x)); }

FAST float fast_sigmoid(float x)
{
    float decay = exp_up_to_89(-fabsf(x));
    return pick(x < 0, decay, 1) / (1 + decay);
}

FAST float fast_tanh(float x)
{
    float growth = moderate_expm1(2 * at_most(fabsf(x), 10));
    return flip_sign(growth / (growth + 2), bits_of(x));
}

/* erf(a) = 1 - e^(a * p(a) - a), which keeps its precision near 0 as well as near 1. */
FAST float fast_erf(float x)
{
    static const float terms[] = {-0.128379211f,    -0.63661629f,    -0.102816582f,
                                  0.0193301048f,    -0.000220608883f, -0.00123867905f,
                                  0.000375519245f, -3.98352422e-05f};
    float a = at_most(fabsf(x), 4);
    return copysignf(moderate_expm1(multiply_add(a, polynomial(a, 8, terms), -a)), x);
}

typedef struct {
    int32_t exponent;
    float excess;
} Binary; /* the number (1 + excess) * 2^exponent */

/* Splits a positive number, so that 1 + excess lies between sqrt(1/2) and sqrt(2). */
FAST Binary to_binary(float x)
{
    bool subnormal = x < 0x1p-126f;
    uint32_t bits = bits_of(x * pick(subnormal, 0x1p23f, 1));
    int32_t exponent = (int32_t)(bits - bits_of(0.70710678f)) >> 23;
    return (Binary){exponent - (-subnormal & 23), float_of(bits - ((uint32_t)exponent << 23)) - 1};
}

/* The logarithm of 0, an infinity, a NaN or a negative number; otherwise `ordinary`. */
FAST float log_or_special(float x, float ordinary)
{
    return pick(x > 0, pick(x < INFINITY, ordinary, x), pick(x == 0, -INFINITY, NAN));
}

FAST float fast_log(float x)
{
    static const float terms[] = {-0.499999911f, 0.333339483f, -0.250017852f, 0.199621558f,
                                  -0.165700272f, 0.149167836f, -0.143099159f, 0.0874053612f};
    Binary value = to_binary(x);
    float f = value.excess, n = (float)value.exponent;
    float small = multiply_add(polynomial(f, 8, terms), f * f, n * LN2_LOW) + f;
    return log_or_special(x, multiply_add(n, LN2_HIGH, small));
}

/* entries[k], where k is how many leading pieces of 1 / pi give even integers when multiplied by
 * `a`. Those add whole periods to the angle, and so can be left out. */
FAST double for_magnitude(double a, const double *entries)
{
    double small = a < 0x1p51 ? entries[0] : entries[1];
    double large = a < 0x1p105 ? entries[2] : entries[3];
    return a < 0x1p78 ? small : large;
}

/* sin(a + phase * pi) for any a >= 0. Of 1 / pi it takes two pieces of 27 bits, whose products with
 * an FP32 value are exact, and the rest. */
FAST float shifted_sine(double a, double phase)
{
    static const double pieces[] = {0x1.45f3068p-2, 0x1.7272208p-28, 0x1.4a7f09cp-55,
                                    0x1.5f47d48p-83, 0x1.4ddc0d8p-109};
    static const double rests[] = {0x1.4a7f09d5f47d5p-55, 0x1.5f47d4d377037p-83,
                                   0x1.4ddc0db629599p-109, 0x1.b14acc9e21c82p-136};
    static const double terms[] = {3.1415926368953739, -5.1677096847966428, 2.5500697262914462,
                                   -0.5982421261511186, 0.077560386471687906};
    double high = a * for_magnitude(a, pieces), middle = a * for_magnitude(a, pieces + 1);
    double low = a * for_magnitude(a, rests);
    high = high - ((high + 2 * ROUNDER64) - 2 * ROUNDER64) + phase;
    double turns = ((high + middle + low) + ROUNDER64) - ROUNDER64;
    double odd = fabs(turns - ((turns + 2 * ROUNDER64) - 2 * ROUNDER64));
    return (float)(odd_polynomial64((high - turns) + middle + low, terms) * (1 - 2 * odd));
}

FAST float fast_sin(float x) { return flip_sign(shifted_sine(fabsf(x), 0), bits_of(x)); }
FAST float fast_cos(float x) { return shifted_sine(fabsf(x), 0.5); }

/* a^y for a >= 0, but NaN where that is 1^infinity, 0^0 or infinity^0. */
FAST float positive_pow(float a, float y)
{
    static const double terms[] = {2.8853900817901632, 0.96179667325633911, 0.57708360002361636,
                                   0.41167186908989406, 0.34074508776301043};
    Binary base = to_binary(a);
    double f = base.excess, whole = log_or_special(a, (float)base.exponent);
    double power = y * (whole + odd_polynomial64(f / (f + 2), terms));
    float sum = (float)power + TWO_BIASES;
    float r = (float)((power - (sum - TWO_BIASES)) * 0.69314718055994531);
    float result = scale_by_halves(small_expm1(r), sum);
    return pick((float)power > 130, INFINITY, pick((float)power < -152, 0, result));
}

FAST float fast_pow(float x, float y)
{
    float a = fabsf(x), small_y = pick(fabsf(y) < 0x1p24f, y, 0); /* larger y are even */
    int32_t whole_y = (int32_t)small_y;
    bool fractional = (float)whole_y != small_y;
    float result = pick((y == 0) | (x == 1) | ((a == 1) & (y == y)), 1, positive_pow(a, y));
    result = flip_sign(result, bits_of(x) & (uint32_t)(whole_y & (fractional - 1)) << 31);
    return pick(fractional & (x < 0) & (x > -INFINITY), NAN, result);
}

#undef FAST

#endif
