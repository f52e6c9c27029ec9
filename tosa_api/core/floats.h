/* Conversions between FP32 and the narrower formats: round to nearest even, no saturation. */
#ifndef TOSA_FLOATS_H
#define TOSA_FLOATS_H

#include <stdint.h>
#include <string.h>

static inline uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_of(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Codes from `first_special` up are an infinity, if the format has one, and then NaNs. */
static inline float widen_float(uint32_t code, int exponent_bits, int fraction_bits,
                                uint32_t first_special, int has_infinity)
{
    int width = exponent_bits + fraction_bits, bias = (1 << (exponent_bits - 1)) - 1;
    uint32_t sign = (code >> width) << 31, magnitude = code & ((1u << width) - 1);
    uint32_t normal = (magnitude << (23 - fraction_bits)) + ((uint32_t)(127 - bias) << 23);
    float smallest = float_of((uint32_t)(128 - bias - fraction_bits) << 23);
    uint32_t subnormal = bits_of((float)(int32_t)magnitude * smallest);
    uint32_t special = has_infinity && magnitude == first_special ? 0x7f800000u : 0x7fc00000u;
    uint32_t finite = magnitude >> fraction_bits ? normal : subnormal;
    return float_of(sign | (magnitude >= first_special ? special : finite));
}

static inline uint32_t narrow_float(float value, int exponent_bits, int fraction_bits,
                                    uint32_t overflow, uint32_t nan)
{
    int bias = (1 << (exponent_bits - 1)) - 1, dropped = 23 - fraction_bits;
    uint32_t magnitude = bits_of(value) & 0x7fffffffu;
    uint32_t sign = (bits_of(value) >> 31) << (exponent_bits + fraction_bits);
    /* Adding a number whose last place is the smallest subnormal makes the FPU do the rounding. */
    uint32_t pivot = (uint32_t)(128 - bias + dropped) << 23;
    uint32_t subnormal = bits_of(float_of(magnitude) + float_of(pivot)) - pivot;
    uint32_t half = (1u << (dropped - 1)) - 1 + ((magnitude >> dropped) & 1);
    uint32_t normal = (magnitude - ((uint32_t)(127 - bias) << 23) + half) >> dropped;
    uint32_t code = magnitude < (uint32_t)(128 - bias) << 23 ? subnormal : normal;
    code = code > overflow ? overflow : code;
    return sign | (magnitude > 0x7f800000u ? nan : code);
}

static inline float from_fp16(uint16_t code) { return widen_float(code, 5, 10, 0x7c00, 1); }
static inline float from_fp8e5m2(uint8_t code) { return widen_float(code, 5, 2, 0x7c, 1); }
static inline float from_fp8e4m3(uint8_t code) { return widen_float(code, 4, 3, 0x7f, 0); }
static inline float from_bf16(uint16_t code) { return float_of((uint32_t)code << 16); }

static inline uint16_t to_fp16(float value) { return narrow_float(value, 5, 10, 0x7c00, 0x7e00); }
static inline uint8_t to_fp8e5m2(float value) { return narrow_float(value, 5, 2, 0x7c, 0x7e); }
static inline uint8_t to_fp8e4m3(float value) { return narrow_float(value, 4, 3, 0x7f, 0x7f); }

static inline uint16_t to_bf16(float value)
{
    uint32_t bits = bits_of(value);
    uint32_t rounded = bits + 0x7fff + ((bits >> 16) & 1);
    return ((bits & 0x7fffffffu) > 0x7f800000u ? bits | 0x400000u : rounded) >> 16;
}

/* Round to odd, so that rounding again to a narrower format equals rounding once. */
static inline float round_to_odd(double value)
{
    float nearest = (float)value;
    uint32_t bits = bits_of(nearest);
    uint32_t overshot = __builtin_fabs(nearest) > __builtin_fabs(value);
    uint32_t inexact = overshot | (__builtin_fabs(nearest) < __builtin_fabs(value));
    return float_of((bits - overshot) | inexact);
}

#endif
