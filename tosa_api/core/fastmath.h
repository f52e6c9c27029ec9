/* Transcendental functions of FP32 for the tuned elementwise loops. */
#ifndef TOSA_FASTMATH_H
#define TOSA_FASTMATH_H

#include <math.h>

static inline float fast_exp(float x) { return expf(x); }
static inline float fast_log(float x) { return logf(x); }
static inline float fast_sigmoid(float x) { return (float)(1 / (1 + exp(-(double)x))); }
static inline float fast_tanh(float x) { return tanhf(x); }
static inline float fast_erf(float x) { return erff(x); }
static inline float fast_sin(float x) { return sinf(x); }
static inline float fast_cos(float x) { return cosf(x); }
static inline float fast_pow(float x, float y) { return powf(x, y); }

#endif
