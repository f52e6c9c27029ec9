/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit. */
#ifndef TOSA_GENERATED_DTYPES_H
#define TOSA_GENERATED_DTYPES_H

#include <stdint.h>

/* The types that the core computes with. */
typedef enum {
    NO_TYPE,
    INT4 = 1,
    INT8 = 2,
    INT16 = 3,
    INT32 = 4,
    INT48 = 5,
    INT64 = 6,
    UINT8 = 7,
    UINT16 = 8,
    BOOL = 9,
    FP8E4M3 = 10,
    FP8E5M2 = 11,
    FP16 = 12,
    BF16 = 13,
    FP32 = 14,
    FP64 = 15,
    SHAPE = 16,
    DTYPE_COUNT
} DType;

/* Sets, with a bit for each id. They include the types that are only loaded and saved. */
#define FLOAT_TYPES UINT64_C(0x1efc00)
#define NARROW_FLOAT_TYPES UINT64_C(0x1e3c00)

/* As messages spell them. */
static const char *const DTYPE_NAMES[DTYPE_COUNT] = {
    [NO_TYPE] = "unknown",
    [INT4] = "int4",
    [INT8] = "int8",
    [INT16] = "int16",
    [INT32] = "int32",
    [INT48] = "int48",
    [INT64] = "int64",
    [UINT8] = "uint8",
    [UINT16] = "uint16",
    [BOOL] = "bool",
    [FP8E4M3] = "fp8e4m3",
    [FP8E5M2] = "fp8e5m2",
    [FP16] = "fp16",
    [BF16] = "bf16",
    [FP32] = "fp32",
    [FP64] = "fp64",
    [SHAPE] = "shape",
};

/* The NumPy or ml_dtypes type of users' arrays. */
static const char *const NUMPY_NAMES[DTYPE_COUNT] = {
    [NO_TYPE] = "",
    [INT4] = "int4",
    [INT8] = "int8",
    [INT16] = "int16",
    [INT32] = "int32",
    [INT48] = "int64",
    [INT64] = "int64",
    [UINT8] = "uint8",
    [UINT16] = "uint16",
    [BOOL] = "bool",
    [FP8E4M3] = "float8_e4m3fn",
    [FP8E5M2] = "float8_e5m2",
    [FP16] = "float16",
    [BF16] = "bfloat16",
    [FP32] = "float32",
    [FP64] = "float64",
    [SHAPE] = "int64",
};

/* That of the arrays that kernels take. */
static const char *const HELD_NAMES[DTYPE_COUNT] = {
    [NO_TYPE] = "",
    [INT4] = "int8",
    [INT8] = "int8",
    [INT16] = "int16",
    [INT32] = "int32",
    [INT48] = "int64",
    [INT64] = "int64",
    [UINT8] = "uint8",
    [UINT16] = "uint16",
    [BOOL] = "bool",
    [FP8E4M3] = "float8_e4m3fn",
    [FP8E5M2] = "float8_e5m2",
    [FP16] = "float16",
    [BF16] = "bfloat16",
    [FP32] = "float32",
    [FP64] = "float64",
    [SHAPE] = "int64",
};

/* The bytes of an element in those. */
static const uint8_t ITEM_SIZES[DTYPE_COUNT] = {
    [NO_TYPE] = 0,
    [INT4] = 1,
    [INT8] = 1,
    [INT16] = 2,
    [INT32] = 4,
    [INT48] = 8,
    [INT64] = 8,
    [UINT8] = 1,
    [UINT16] = 2,
    [BOOL] = 1,
    [FP8E4M3] = 1,
    [FP8E5M2] = 1,
    [FP16] = 2,
    [BF16] = 2,
    [FP32] = 4,
    [FP64] = 8,
    [SHAPE] = 8,
};

/* The greatest value of an integer or boolean type. */
static const int64_t TYPE_MAXIMA[DTYPE_COUNT] = {
    [NO_TYPE] = 0,
    [INT4] = 7,
    [INT8] = 127,
    [INT16] = 32767,
    [INT32] = 2147483647,
    [INT48] = 140737488355327,
    [INT64] = 9223372036854775807,
    [UINT8] = 255,
    [UINT16] = 65535,
    [BOOL] = 1,
    [SHAPE] = 9223372036854775807,
};

/* Whether it has negative values. */
static const uint8_t TYPE_IS_SIGNED[DTYPE_COUNT] = {
    [NO_TYPE] = 0,
    [INT4] = 1,
    [INT8] = 1,
    [INT16] = 1,
    [INT32] = 1,
    [INT48] = 1,
    [INT64] = 1,
    [UINT8] = 0,
    [UINT16] = 0,
    [BOOL] = 0,
    [SHAPE] = 1,
};

/* The smallest positive normal number of a floating-point type. */
static const double NORMAL_MINIMA[DTYPE_COUNT] = {
    [NO_TYPE] = 0,
    [FP8E4M3] = 0x1p-6,
    [FP8E5M2] = 0x1p-14,
    [FP16] = 0x1p-14,
    [BF16] = 0x1p-126,
    [FP32] = 0x1p-126,
    [FP64] = 0x1p-1022,
};

#endif
