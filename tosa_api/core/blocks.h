/* Block-scaled (MX) types, in which each BLOCK values share a power-of-two scale. A code is the bit
 * pattern of a value or a scale. A block in memory is the values' codes, packed from the lowest bit
 * as in a file, and then one byte for the scale. Precise mode holds BLOCK + 1 doubles. */
#ifndef TOSA_BLOCKS_H
#define TOSA_BLOCKS_H

#include <math.h>

#include "tosa_api/core/floats.h"
#include "tosa_api/core/types.h"

enum { BLOCK = 32, SCALE_BIAS = 127, NAN_SCALE = 255 };

static inline bool is_block(int dtype) { return VALUE_TYPES[dtype] != NO_TYPE; }

/* The type of a block-scaled type's values; of any other, itself. */
static inline int value_type(int dtype) { return is_block(dtype) ? VALUE_TYPES[dtype] : dtype; }

/* Whether its elements have no addresses of their own: blocks, and floats of under a byte. */
static inline bool is_packed(int storage)
{
    return is_block(storage) || (storage != INT4 && BIT_WIDTHS[storage] < 8);
}

static inline int64_t block_bytes(int storage) { return BLOCK / 8 * BIT_WIDTHS[storage] + 1; }

/* The bytes of this many elements, which for a block-scaled type are whole blocks. */
static inline int64_t bytes_of(int storage, int64_t count)
{
    return is_block(storage)    ? count / BLOCK * block_bytes(storage)
           : is_packed(storage) ? (count * BIT_WIDTHS[storage] + 7) / 8
                                : count * ITEM_SIZES[storage];
}

static inline uint32_t read_code(const uint8_t *codes, int bits, int64_t i)
{
    const uint8_t *at = codes + i * bits / 8;
    int shift = i * bits % 8;
    return (at[0] | (shift + bits > 8 ? at[1] << 8 : 0)) >> shift & ((1u << bits) - 1);
}

/* ORs code i into place, so the bits that it goes to must be 0. */
static inline void write_code(uint8_t *codes, int bits, int64_t i, uint32_t code)
{
    uint8_t *at = codes + i * bits / 8;
    int shift = i * bits % 8;
    at[0] |= code << shift;
    if (shift + bits > 8)
        at[1] |= code >> (8 - shift);
}

/* 2^(code - 127), or a NaN. Code 0 gives a subnormal of FP32. */
static inline float from_fp8ue8m0(uint32_t code)
{
    return float_of(code == NAN_SCALE ? 0x7fc00000u : code ? code << 23 : 0x400000u);
}

static inline float value_of_code(int dtype, uint32_t code)
{
    switch (dtype) {
    case FP4E2M1: return widen_float(code, 2, 1, 1 << 3, 0);
    case FP6E2M3: return widen_float(code, 2, 3, 1 << 5, 0);
    case FP6E3M2: return widen_float(code, 3, 2, 1 << 5, 0);
    case FP8E4M3: return from_fp8e4m3(code);
    case FP8E5M2: return from_fp8e5m2(code);
    case FP8UE8M0: return from_fp8ue8m0(code);
    default: return (int8_t)code / 64.0f;
    }
}

/* Rounds to nearest even. The types that have no NaN saturate, and give a zero for one. */
static inline uint32_t code_of_value(int dtype, float value)
{
    switch (dtype) {
    case FP4E2M1: return narrow_float(value, 2, 1, 0x07, 0);
    case FP6E2M3: return narrow_float(value, 2, 3, 0x1f, 0);
    case FP6E3M2: return narrow_float(value, 3, 2, 0x1f, 0);
    case FP8E4M3: return to_fp8e4m3(value);
    case FP8E5M2: return to_fp8e5m2(value);
    }
    float steps = value == value ? value * 64 : 0;
    steps = steps < -128 ? -128 : steps > 127 ? 127 : steps;
    return bits_of(steps + 0x1.8p23f) & 0xff; /* this addition rounds to an integer */
}

/* The least magnitude that would round beyond a type's largest. */
static inline float rounding_limit(int dtype)
{
    switch (dtype) {
    case FP4E2M1: return 7;
    case FP6E2M3: return 7.75;
    case FP6E3M2: return 30;
    case FP8E4M3: return 0x1.d00002p8; /* 464 is a tie, which goes down */
    case FP8E5M2: return 61440;
    default: return 255 / 128.0;
    }
}

/* The code of the least scale that brings a block's largest magnitude within the values' type. */
static inline uint32_t scale_code_for(int dtype, double largest)
{
    int exponent, limit_exponent;
    if (largest == 0 || !isfinite(largest))
        return largest == 0 ? 0 : NAN_SCALE;
    bool is_above = frexp(largest, &exponent) >= frexp(rounding_limit(dtype), &limit_exponent);
    int code = SCALE_BIAS + exponent - limit_exponent + is_above;
    return code < 0 ? 0 : code < NAN_SCALE ? code : NAN_SCALE - 1;
}

/* These two take the element's position in a block-scaled tensor. */
static inline double block_scale(const Tensor *tensor, int64_t i)
{
    if (tensor->storage == FP64)
        return ((const double *)tensor->data)[i / BLOCK * (BLOCK + 1) + BLOCK];
    int64_t end = (i / BLOCK + 1) * block_bytes(tensor->storage);
    return from_fp8ue8m0(((const uint8_t *)tensor->data)[end - 1]);
}

static inline double block_value(const Tensor *tensor, int64_t i)
{
    int storage = tensor->storage;
    if (storage == FP64)
        return ((const double *)tensor->data)[i + i / BLOCK];
    const uint8_t *block = (const uint8_t *)tensor->data + bytes_of(storage, i);
    return value_of_code(VALUE_TYPES[storage], read_code(block, BIT_WIDTHS[storage], i % BLOCK));
}

static inline bool has_blocks(const Node *node)
{
    bool found = node->output_count && is_block(node->outputs[0].dtype);
    for (int32_t k = 0; k < node->input_count; k++)
        found |= is_block(node->inputs[k].dtype);
    return found;
}

#endif
