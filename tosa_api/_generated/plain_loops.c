/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * The plain kernels' elementwise loops, one for each Mode, and their folds.
 * They call the C library's mathematical functions. */
#pragma GCC diagnostic ignored "-Wunused-variable" /* a bound need not read every operand */
#define FAST_MATH 0
#include "tosa_api/_generated/enums.h"
#include "tosa_api/core/order.h"
#include "tosa_api/core/scalar.h"

static uint32_t clamp_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input_lanes = inputs[0];
    const int8_t min_val_ = ((const Scalar *)params)[0].integer;
    const int8_t max_val_ = ((const Scalar *)params)[1].integer;
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input_ = input_lanes[i];
        results[i] = min_i8(max_i8(input_, min_val_), max_val_);
    }
    return broken;
}

static uint32_t clamp_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    const float min_val_ = ((const Scalar *)params)[0].real;
    const float max_val_ = ((const Scalar *)params)[1].real;
    const int32_t nan_mode_ = ((const Scalar *)params)[2].integer;
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = ((nan_mode_ == NanPropagationMode_IGNORE) ? (!(input_ >= min_val_)) : (input_ < min_val_)) ? min_val_ : ((input_ > max_val_) ? max_val_ : input_);
    }
    return broken;
}

static uint32_t clamp_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    const double min_val_ = ((const Scalar *)params)[0].real;
    const double max_val_ = ((const Scalar *)params)[1].real;
    const int32_t nan_mode_ = ((const Scalar *)params)[2].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = ((nan_mode_ == NanPropagationMode_IGNORE) ? (!(input_ >= min_val_)) : (input_ < min_val_)) ? min_val_ : ((input_ > max_val_) ? max_val_ : input_);
    }
    return broken;
}

static uint32_t clamp_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input_lanes = inputs[0];
    const int16_t min_val_ = ((const Scalar *)params)[0].integer;
    const int16_t max_val_ = ((const Scalar *)params)[1].integer;
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input_ = input_lanes[i];
        results[i] = min_i16(max_i16(input_, min_val_), max_val_);
    }
    return broken;
}

static uint32_t erf_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = erf_f32(input_);
    }
    return broken;
}

static uint32_t erf_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = erf_f64(input_);
    }
    return broken;
}

static uint32_t sigmoid_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = sigmoid_f32(input_);
    }
    return broken;
}

static uint32_t sigmoid_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = sigmoid_f64(input_);
    }
    return broken;
}

static uint32_t sigmoid_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = (double)2 * ((double)1 + abs_f64(input_));
    }
    return broken;
}

static uint32_t tanh_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = tanh_f32(input_);
    }
    return broken;
}

static uint32_t tanh_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = tanh_f64(input_);
    }
    return broken;
}

static uint32_t tanh_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = (double)8 * abs_f64(input_);
    }
    return broken;
}

static uint32_t add_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= (!add_overflows_i32(input1_, input2_)) ? 0 : 1;
        results[i] = input1_ + input2_;
    }
    return broken;
}

static uint32_t add_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (!add_overflows_i64(input1_, input2_)) ? 0 : 1;
        results[i] = input1_ + input2_;
    }
    return broken;
}

static uint32_t add_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = input1_ + input2_;
    }
    return broken;
}

static uint32_t add_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = input1_ + input2_;
    }
    return broken;
}

static uint32_t arithmetic_right_shift_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    const uint8_t round_ = ((const Scalar *)params)[0].integer;
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        broken |= ((i8(0) <= i8(input2_)) & (i8(input2_) < i8(8))) ? 0 : 1;
        results[i] = (round_ != 0) ? ((input1_ * 256 >> (input2_ & 31) >> 8) + (((input1_ + input1_) * 256 >> (input2_ & 31) >> 8) & 1)) : (input1_ * 256 >> (input2_ & 31) >> 8);
    }
    return broken;
}

static uint32_t arithmetic_right_shift_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    const uint8_t round_ = ((const Scalar *)params)[0].integer;
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        broken |= ((i16(0) <= i16(input2_)) & (i16(input2_) < i16(16))) ? 0 : 1;
        results[i] = (round_ != 0) ? ((input1_ * 256 >> (input2_ & 31) >> 8) + (((input1_ + input1_) * 256 >> (input2_ & 31) >> 8) & 1)) : (input1_ * 256 >> (input2_ & 31) >> 8);
    }
    return broken;
}

static uint32_t arithmetic_right_shift_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    const uint8_t round_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= ((0 <= input2_) & (input2_ < 32)) ? 0 : 1;
        results[i] = (round_ != 0) ? ((input1_ >> (input2_ & 31)) + (((input1_ + input1_) >> (input2_ & 31)) & 1)) : (input1_ >> (input2_ & 31));
    }
    return broken;
}

static uint32_t arithmetic_right_shift_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    const uint8_t round_ = ((const Scalar *)params)[0].integer;
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((int64_t)0 <= input2_) & (input2_ < (int64_t)64)) ? 0 : 1;
        results[i] = (round_ != 0) ? ((input1_ >> (input2_ & 63)) + (((input1_ + input1_) >> (input2_ & 63)) & (int64_t)1)) : (input1_ >> (input2_ & 63));
    }
    return broken;
}

static uint32_t bitwise_and_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        results[i] = input1_ & input2_;
    }
    return broken;
}

static uint32_t bitwise_and_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        results[i] = input1_ & input2_;
    }
    return broken;
}

static uint32_t bitwise_and_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = input1_ & input2_;
    }
    return broken;
}

static uint32_t bitwise_and_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ & input2_;
    }
    return broken;
}

static uint32_t bitwise_or_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        results[i] = input1_ | input2_;
    }
    return broken;
}

static uint32_t bitwise_or_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        results[i] = input1_ | input2_;
    }
    return broken;
}

static uint32_t bitwise_or_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = input1_ | input2_;
    }
    return broken;
}

static uint32_t bitwise_or_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ | input2_;
    }
    return broken;
}

static uint32_t bitwise_xor_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        results[i] = input1_ ^ input2_;
    }
    return broken;
}

static uint32_t bitwise_xor_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        results[i] = input1_ ^ input2_;
    }
    return broken;
}

static uint32_t bitwise_xor_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = input1_ ^ input2_;
    }
    return broken;
}

static uint32_t bitwise_xor_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ ^ input2_;
    }
    return broken;
}

static uint32_t intdiv_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= (input2_ != 0) ? 0 : 1;
        broken |= ((input1_ != INT32_MIN) | (input2_ != (-1))) ? 0 : 2;
        results[i] = divide_i32(input1_, input2_);
    }
    return broken;
}

static uint32_t intdiv_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (input2_ != (int64_t)0) ? 0 : 1;
        broken |= ((input1_ != INT64_MIN) | (input2_ != (int64_t)(-1))) ? 0 : 2;
        results[i] = divide_i64(input1_, input2_);
    }
    return broken;
}

static uint32_t logical_and_bool_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const uint8_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const uint8_t input2_ = input2_lanes[i];
        results[i] = (input1_ != 0) & (input2_ != 0);
    }
    return broken;
}

static uint32_t logical_left_shift_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        broken |= ((i8(0) <= i8(input2_)) & (i8(input2_) < i8((count_to_31_ != 0) ? 32 : 8))) ? 0 : 1;
        results[i] = input1_ << (input2_ & 31);
    }
    return broken;
}

static uint32_t logical_left_shift_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        broken |= ((i16(0) <= i16(input2_)) & (i16(input2_) < i16((count_to_31_ != 0) ? 32 : 16))) ? 0 : 1;
        results[i] = input1_ << (input2_ & 31);
    }
    return broken;
}

static uint32_t logical_left_shift_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= ((0 <= input2_) & (input2_ < ((count_to_31_ != 0) ? 32 : 32))) ? 0 : 1;
        results[i] = input1_ << (input2_ & 31);
    }
    return broken;
}

static uint32_t logical_left_shift_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((int64_t)0 <= input2_) & (input2_ < (int64_t)((count_to_31_ != 0) ? 32 : 64))) ? 0 : 1;
        results[i] = input1_ << (input2_ & 63);
    }
    return broken;
}

static uint32_t logical_right_shift_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        broken |= ((i8(0) <= i8(input2_)) & (i8(input2_) < i8((count_to_31_ != 0) ? 32 : 8))) ? 0 : 1;
        results[i] = (int32_t)((uint32_t)(uint8_t)input1_ >> (input2_ & 31));
    }
    return broken;
}

static uint32_t logical_right_shift_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        broken |= ((i16(0) <= i16(input2_)) & (i16(input2_) < i16((count_to_31_ != 0) ? 32 : 16))) ? 0 : 1;
        results[i] = (int32_t)((uint32_t)(uint16_t)input1_ >> (input2_ & 31));
    }
    return broken;
}

static uint32_t logical_right_shift_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= ((0 <= input2_) & (input2_ < ((count_to_31_ != 0) ? 32 : 32))) ? 0 : 1;
        results[i] = (int32_t)((uint32_t)(uint32_t)input1_ >> (input2_ & 31));
    }
    return broken;
}

static uint32_t logical_right_shift_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    const uint8_t count_to_31_ = ((const Scalar *)params)[0].integer;
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((int64_t)0 <= input2_) & (input2_ < (int64_t)((count_to_31_ != 0) ? 32 : 64))) ? 0 : 1;
        results[i] = (int64_t)((uint64_t)(uint64_t)input1_ >> (input2_ & 63));
    }
    return broken;
}

static uint32_t logical_or_bool_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const uint8_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const uint8_t input2_ = input2_lanes[i];
        results[i] = (input1_ != 0) | (input2_ != 0);
    }
    return broken;
}

static uint32_t logical_xor_bool_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const uint8_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const uint8_t input2_ = input2_lanes[i];
        results[i] = (input1_ != 0) != (input2_ != 0);
    }
    return broken;
}

static uint32_t maximum_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = max_i32(input1_, input2_);
    }
    return broken;
}

static uint32_t maximum_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = max_i64(input1_, input2_);
    }
    return broken;
}

static uint32_t maximum_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    const int32_t nan_mode_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = ((input1_ >= input2_) | is_nan_f32((nan_mode_ == NanPropagationMode_IGNORE) ? input2_ : input1_)) ? input1_ : input2_;
    }
    return broken;
}

static uint32_t maximum_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const int32_t nan_mode_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = ((input1_ >= input2_) | is_nan_f64((nan_mode_ == NanPropagationMode_IGNORE) ? input2_ : input1_)) ? input1_ : input2_;
    }
    return broken;
}

static uint32_t minimum_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = min_i32(input1_, input2_);
    }
    return broken;
}

static uint32_t minimum_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = min_i64(input1_, input2_);
    }
    return broken;
}

static uint32_t minimum_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    const int32_t nan_mode_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = ((input1_ < input2_) | is_nan_f32((nan_mode_ == NanPropagationMode_IGNORE) ? input2_ : input1_)) ? input1_ : input2_;
    }
    return broken;
}

static uint32_t minimum_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const int32_t nan_mode_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = ((input1_ < input2_) | is_nan_f64((nan_mode_ == NanPropagationMode_IGNORE) ? input2_ : input1_)) ? input1_ : input2_;
    }
    return broken;
}

static uint32_t mul_int8_int32_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        results[i] = input1_ * input2_;
    }
    return broken;
}

static uint32_t mul_int16_int32_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        results[i] = input1_ * input2_;
    }
    return broken;
}

static uint32_t mul_int32_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    const int8_t shift_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= ((!((i8(shift_) > i8(0)))) | (((int64_t)INT32_MIN <= (((((int64_t)input1_ * (int64_t)input2_) >> ((shift_ - 1) & 63)) + (int64_t)1) >> (1 & 63))) & ((((((int64_t)input1_ * (int64_t)input2_) >> ((shift_ - 1) & 63)) + (int64_t)1) >> (1 & 63)) <= (int64_t)2147483647))) ? 0 : 1;
        results[i] = ((i8(shift_) > i8(0))) ? (((((int64_t)input1_ * (int64_t)input2_) >> ((shift_ - 1) & 63)) + (int64_t)1) >> (1 & 63)) : (int64_t)(input1_ * input2_);
    }
    return broken;
}

static uint32_t mul_int64_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ * input2_;
    }
    return broken;
}

static uint32_t mul_fp16_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = input1_ * input2_;
    }
    return broken;
}

static uint32_t mul_fp16_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = input1_ * input2_;
    }
    return broken;
}

static uint32_t pow_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    const uint8_t any_base_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        broken |= ((any_base_ != 0) | (is_finite_f32(input1_) & is_finite_f32(input2_))) ? 0 : 1;
        broken |= ((any_base_ != 0) | (input1_ > (float)0) | ((input1_ == (float)0) & (input2_ > (float)0))) ? 0 : 2;
        results[i] = pick((input1_ == (float)0) & (input2_ == (float)0), (float)NAN, pow_f32(input1_, input2_));
    }
    return broken;
}

static uint32_t pow_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const uint8_t any_base_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_) & is_finite_f64(input2_))) ? 0 : 1;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0) & (input2_ > (double)0))) ? 0 : 2;
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_))) ? 0 : 4;
        broken |= ((any_base_ != 0) | (is_finite_f64(input2_))) ? 0 : 8;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0))) ? 0 : 16;
        results[i] = ((input1_ == (double)0) & (input2_ == (double)0)) ? (double)NAN : pow_f64(input1_, input2_);
    }
    return broken;
}

static uint32_t pow_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const uint8_t any_base_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_) & is_finite_f64(input2_))) ? 0 : 1;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0) & (input2_ > (double)0))) ? 0 : 2;
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_))) ? 0 : 4;
        broken |= ((any_base_ != 0) | (is_finite_f64(input2_))) ? 0 : 8;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0))) ? 0 : 16;
        results[i] = ((input1_ == (double)0) | (input2_ == (double)0)) ? (double)0 : ((pow_f64(input1_, input2_) * expm1_f64(pow_f64((double)2.0, (double)(-10)) * max_f64((double)5.5 * max_f64(abs_f64(input2_ * log_f64(input1_)), pow_f64((double)2.0, (double)(-14))), abs_f64((double)0.55 * input2_)))) + ((pow_f64((double)2.0, (double)(-10)) * max_f64(pow_f64(input1_, input2_), pow_f64((double)2.0, (double)(-14)))) * ((double)1 + ((double)2 * abs_f64((input2_ * log_f64(input1_)) + (pow_f64((double)2.0, (double)(-10)) * max_f64((double)5.5 * max_f64(abs_f64(input2_ * log_f64(input1_)), pow_f64((double)2.0, (double)(-14))), abs_f64((double)0.55 * input2_))))))));
    }
    return broken;
}

static uint32_t pow_bf16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const uint8_t any_base_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_) & is_finite_f64(input2_))) ? 0 : 1;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0) & (input2_ > (double)0))) ? 0 : 2;
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_))) ? 0 : 4;
        broken |= ((any_base_ != 0) | (is_finite_f64(input2_))) ? 0 : 8;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0))) ? 0 : 16;
        results[i] = ((input1_ == (double)0) | (input2_ == (double)0)) ? (double)0 : ((pow_f64(input1_, input2_) * expm1_f64(pow_f64((double)2.0, (double)(-7)) * max_f64((double)5.5 * max_f64(abs_f64(input2_ * log_f64(input1_)), pow_f64((double)2.0, (double)(-126))), abs_f64((double)0.55 * input2_)))) + ((pow_f64((double)2.0, (double)(-7)) * max_f64(pow_f64(input1_, input2_), pow_f64((double)2.0, (double)(-126)))) * ((double)1 + ((double)2 * abs_f64((input2_ * log_f64(input1_)) + (pow_f64((double)2.0, (double)(-7)) * max_f64((double)5.5 * max_f64(abs_f64(input2_ * log_f64(input1_)), pow_f64((double)2.0, (double)(-126))), abs_f64((double)0.55 * input2_))))))));
    }
    return broken;
}

static uint32_t pow_fp32_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const uint8_t any_base_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_) & is_finite_f64(input2_))) ? 0 : 1;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0) & (input2_ > (double)0))) ? 0 : 2;
        broken |= ((any_base_ != 0) | (is_finite_f64(input1_))) ? 0 : 4;
        broken |= ((any_base_ != 0) | (is_finite_f64(input2_))) ? 0 : 8;
        broken |= ((any_base_ != 0) | (input1_ > (double)0) | ((input1_ == (double)0))) ? 0 : 16;
        results[i] = ((input1_ == (double)0) | (input2_ == (double)0)) ? (double)0 : ((pow_f64(input1_, input2_) * expm1_f64(pow_f64((double)2.0, (double)(-23)) * max_f64((double)5.5 * max_f64(abs_f64(input2_ * log_f64(input1_)), pow_f64((double)2.0, (double)(-126))), abs_f64((double)0.55 * input2_)))) + ((pow_f64((double)2.0, (double)(-23)) * max_f64(pow_f64(input1_, input2_), pow_f64((double)2.0, (double)(-126)))) * ((double)3 + ((double)2 * abs_f64((input2_ * log_f64(input1_)) + (pow_f64((double)2.0, (double)(-23)) * max_f64((double)5.5 * max_f64(abs_f64(input2_ * log_f64(input1_)), pow_f64((double)2.0, (double)(-126))), abs_f64((double)0.55 * input2_))))))));
    }
    return broken;
}

static uint32_t sub_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        broken |= (!sub_overflows_i32(input1_, input2_)) ? 0 : 1;
        results[i] = input1_ - input2_;
    }
    return broken;
}

static uint32_t sub_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (!sub_overflows_i64(input1_, input2_)) ? 0 : 1;
        results[i] = input1_ - input2_;
    }
    return broken;
}

static uint32_t sub_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = input1_ - input2_;
    }
    return broken;
}

static uint32_t sub_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = input1_ - input2_;
    }
    return broken;
}

static uint32_t select_bool_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const uint8_t *restrict input2_lanes = inputs[1];
    const uint8_t *restrict input3_lanes = inputs[2];
    uint8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const uint8_t input2_ = input2_lanes[i];
        const uint8_t input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? (input2_ != 0) : (input3_ != 0);
    }
    return broken;
}

static uint32_t select_int8_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const int8_t *restrict input2_lanes = inputs[1];
    const int8_t *restrict input3_lanes = inputs[2];
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const int8_t input2_ = input2_lanes[i];
        const int8_t input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? input2_ : input3_;
    }
    return broken;
}

static uint32_t select_int16_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const int16_t *restrict input2_lanes = inputs[1];
    const int16_t *restrict input3_lanes = inputs[2];
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const int16_t input2_ = input2_lanes[i];
        const int16_t input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? input2_ : input3_;
    }
    return broken;
}

static uint32_t select_int32_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    const int32_t *restrict input3_lanes = inputs[2];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        const int32_t input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? input2_ : input3_;
    }
    return broken;
}

static uint32_t select_int64_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    const int64_t *restrict input3_lanes = inputs[2];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        const int64_t input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? input2_ : input3_;
    }
    return broken;
}

static uint32_t select_fp16_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    const float *restrict input3_lanes = inputs[2];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        const float input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? input2_ : input3_;
    }
    return broken;
}

static uint32_t select_fp16_precise(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    const double *restrict input3_lanes = inputs[2];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        const double input3_ = input3_lanes[i];
        results[i] = (input1_ != 0) ? input2_ : input3_;
    }
    return broken;
}

static uint32_t equal_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = input1_ == input2_;
    }
    return broken;
}

static uint32_t equal_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ == input2_;
    }
    return broken;
}

static uint32_t equal_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = input1_ == input2_;
    }
    return broken;
}

static uint32_t equal_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = input1_ == input2_;
    }
    return broken;
}

static uint32_t greater_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = input1_ > input2_;
    }
    return broken;
}

static uint32_t greater_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ > input2_;
    }
    return broken;
}

static uint32_t greater_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = input1_ > input2_;
    }
    return broken;
}

static uint32_t greater_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = input1_ > input2_;
    }
    return broken;
}

static uint32_t greater_equal_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    const int32_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        const int32_t input2_ = input2_lanes[i];
        results[i] = input1_ >= input2_;
    }
    return broken;
}

static uint32_t greater_equal_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        results[i] = input1_ >= input2_;
    }
    return broken;
}

static uint32_t greater_equal_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    const float *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        const float input2_ = input2_lanes[i];
        results[i] = input1_ >= input2_;
    }
    return broken;
}

static uint32_t greater_equal_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    const double *restrict input2_lanes = inputs[1];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        const double input2_ = input2_lanes[i];
        results[i] = input1_ >= input2_;
    }
    return broken;
}

static uint32_t abs_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        broken |= (input1_ != INT32_MIN) ? 0 : 1;
        results[i] = abs_i32(input1_);
    }
    return broken;
}

static uint32_t abs_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        broken |= (input1_ != INT64_MIN) ? 0 : 1;
        results[i] = abs_i64(input1_);
    }
    return broken;
}

static uint32_t abs_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = abs_f32(input1_);
    }
    return broken;
}

static uint32_t abs_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = abs_f64(input1_);
    }
    return broken;
}

static uint32_t bitwise_not_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        results[i] = ~input1_;
    }
    return broken;
}

static uint32_t bitwise_not_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        results[i] = ~input1_;
    }
    return broken;
}

static uint32_t bitwise_not_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        results[i] = ~input1_;
    }
    return broken;
}

static uint32_t bitwise_not_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        results[i] = ~input1_;
    }
    return broken;
}

static uint32_t ceil_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = ceil_f32(input1_);
    }
    return broken;
}

static uint32_t ceil_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = ceil_f64(input1_);
    }
    return broken;
}

static uint32_t clz_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        results[i] = count_leading_zeros_i32(input1_);
    }
    return broken;
}

static uint32_t clz_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        results[i] = count_leading_zeros_i64(input1_);
    }
    return broken;
}

static uint32_t cos_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = cos_f32(input1_);
    }
    return broken;
}

static uint32_t cos_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = cos_f64(input1_);
    }
    return broken;
}

static uint32_t cos_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = (double)1 + abs_f64(input1_);
    }
    return broken;
}

static uint32_t exp_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = exp_f32(input1_);
    }
    return broken;
}

static uint32_t exp_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = exp_f64(input1_);
    }
    return broken;
}

static uint32_t exp_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = (double)2 * abs_f64(input1_);
    }
    return broken;
}

static uint32_t floor_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = floor_f32(input1_);
    }
    return broken;
}

static uint32_t floor_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = floor_f64(input1_);
    }
    return broken;
}

static uint32_t log_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = log_f32(input1_);
    }
    return broken;
}

static uint32_t log_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = log_f64(input1_);
    }
    return broken;
}

static uint32_t log_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = (double)5;
    }
    return broken;
}

static uint32_t logical_not_bool_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input1_lanes = inputs[0];
    uint8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input1_ = input1_lanes[i];
        results[i] = !(input1_ != 0);
    }
    return broken;
}

static uint32_t negate_int8_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input1_lanes = inputs[0];
    const int8_t input1_zp_ = ((const Scalar *)params)[0].integer;
    const int8_t output_zp_ = ((const Scalar *)params)[1].integer;
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input1_ = input1_lanes[i];
        results[i] = (input1_zp_ + output_zp_) - min_i8(max_i8(input1_, max_i16((input1_zp_ + output_zp_) - 127, -128)), min_i16((input1_zp_ + output_zp_) - (-128), 127));
    }
    return broken;
}

static uint32_t negate_int16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input1_lanes = inputs[0];
    const int16_t input1_zp_ = ((const Scalar *)params)[0].integer;
    const int16_t output_zp_ = ((const Scalar *)params)[1].integer;
    int16_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input1_ = input1_lanes[i];
        results[i] = (input1_zp_ + output_zp_) - min_i16(max_i16(input1_, max_i32((input1_zp_ + output_zp_) - 32767, -32768)), min_i32((input1_zp_ + output_zp_) - (-32768), 32767));
    }
    return broken;
}

static uint32_t negate_int32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input1_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input1_ = input1_lanes[i];
        broken |= ((input1_ != INT32_MIN)) ? 0 : 1;
        results[i] = -input1_;
    }
    return broken;
}

static uint32_t negate_int64_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        broken |= ((input1_ != INT64_MIN)) ? 0 : 1;
        results[i] = -input1_;
    }
    return broken;
}

static uint32_t negate_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = -input1_;
    }
    return broken;
}

static uint32_t negate_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = -input1_;
    }
    return broken;
}

static uint32_t reciprocal_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = (float)1 / input1_;
    }
    return broken;
}

static uint32_t reciprocal_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = (double)1 / input1_;
    }
    return broken;
}

static uint32_t rsqrt_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = (float)1 / sqrt_f32(input1_);
    }
    return broken;
}

static uint32_t rsqrt_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = (double)1 / sqrt_f64(input1_);
    }
    return broken;
}

static uint32_t sin_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input1_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input1_ = input1_lanes[i];
        results[i] = sin_f32(input1_);
    }
    return broken;
}

static uint32_t sin_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = sin_f64(input1_);
    }
    return broken;
}

static uint32_t sin_fp16_bounds(LOOP_PARAMETERS)
{
    const double *restrict input1_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input1_ = input1_lanes[i];
        results[i] = input1_;
    }
    return broken;
}

static uint32_t cast_bool_int8_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input_lanes = inputs[0];
    int8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input_ = input_lanes[i];
        results[i] = (int32_t)(input_ != 0);
    }
    return broken;
}

static uint32_t cast_bool_int16_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input_lanes = inputs[0];
    int16_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input_ = input_lanes[i];
        results[i] = (int32_t)(input_ != 0);
    }
    return broken;
}

static uint32_t cast_bool_int32_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input_lanes = inputs[0];
    int32_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input_ = input_lanes[i];
        results[i] = (int32_t)(input_ != 0);
    }
    return broken;
}

static uint32_t cast_bool_int64_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input_lanes = inputs[0];
    int64_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input_ = input_lanes[i];
        results[i] = (int64_t)(input_ != 0);
    }
    return broken;
}

static uint32_t cast_int8_bool_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    uint8_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? ((int32_t)(uint8_t)input_ != 0) : (input_ != 0);
    }
    return broken;
}

static uint32_t cast_int8_int16_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int16_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(uint8_t)input_ : input_;
    }
    return broken;
}

static uint32_t cast_int8_int32_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(uint8_t)input_ : input_;
    }
    return broken;
}

static uint32_t cast_int8_fp16_loop(LOOP_PARAMETERS)
{
    const int8_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (float)(int32_t)(uint8_t)input_ : (float)input_;
    }
    return broken;
}

static uint32_t cast_int8_fp16_precise(LOOP_PARAMETERS)
{
    const int8_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int8_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (double)(int32_t)(uint8_t)input_ : (double)input_;
    }
    return broken;
}

static uint32_t cast_int16_bool_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    uint8_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? ((int32_t)(uint16_t)input_ != 0) : (input_ != 0);
    }
    return broken;
}

static uint32_t cast_int16_int8_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int8_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(uint16_t)input_ : input_;
    }
    return broken;
}

static uint32_t cast_int16_int32_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(uint16_t)input_ : input_;
    }
    return broken;
}

static uint32_t cast_int16_fp16_loop(LOOP_PARAMETERS)
{
    const int16_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (float)(int32_t)(uint16_t)input_ : (float)input_;
    }
    return broken;
}

static uint32_t cast_int16_fp16_precise(LOOP_PARAMETERS)
{
    const int16_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint16_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int16_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (double)(int32_t)(uint16_t)input_ : (double)input_;
    }
    return broken;
}

static uint32_t cast_int32_bool_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? ((int64_t)(uint32_t)input_ != 0) : (input_ != 0);
    }
    return broken;
}

static uint32_t cast_int32_int8_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(int64_t)(uint32_t)input_ : input_;
    }
    return broken;
}

static uint32_t cast_int32_int16_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int16_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(int64_t)(uint32_t)input_ : input_;
    }
    return broken;
}

static uint32_t cast_int32_int64_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int64_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int64_t)(uint32_t)input_ : (int64_t)input_;
    }
    return broken;
}

static uint32_t cast_int32_fp16_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? odd_float_u32((uint32_t)(int64_t)(uint32_t)input_) : odd_float_i32(input_);
    }
    return broken;
}

static uint32_t cast_int32_fp16_precise(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (double)(int64_t)(uint32_t)input_ : (double)input_;
    }
    return broken;
}

static uint32_t cast_int32_fp32_loop(LOOP_PARAMETERS)
{
    const int32_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int32_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (float)(uint32_t)(int64_t)(uint32_t)input_ : (float)input_;
    }
    return broken;
}

static uint32_t cast_int64_bool_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    uint8_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? ((int64_t)(uint64_t)input_ != 0) : (input_ != 0);
    }
    return broken;
}

static uint32_t cast_int64_int32_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input_lanes = inputs[0];
    const uint8_t input_unsigned_ = ((const Scalar *)params)[0].integer;
    int32_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input_ = input_lanes[i];
        results[i] = (input_unsigned_ != 0) ? (int32_t)(int64_t)(uint64_t)input_ : (int32_t)input_;
    }
    return broken;
}

static uint32_t cast_fp8e4m3_fp16_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = input_;
    }
    return broken;
}

static uint32_t cast_fp8e4m3_fp16_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = input_;
    }
    return broken;
}

static uint32_t cast_fp16_int8_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    int8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = nearest_int_f32(input_, (-128), 127);
    }
    return broken;
}

static uint32_t cast_fp16_int8_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    int8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = nearest_int_f64(input_, (-128), 127);
    }
    return broken;
}

static uint32_t cast_fp16_int16_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    int16_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = nearest_int_f32(input_, (-32768), 32767);
    }
    return broken;
}

static uint32_t cast_fp16_int16_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    int16_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = nearest_int_f64(input_, (-32768), 32767);
    }
    return broken;
}

static uint32_t cast_fp16_int32_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = nearest_int_f32(input_, INT32_MIN, 2147483647);
    }
    return broken;
}

static uint32_t cast_fp16_int32_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = nearest_int_f64(input_, INT32_MIN, 2147483647);
    }
    return broken;
}

static uint32_t cast_bool_fp32_loop(LOOP_PARAMETERS)
{
    const uint8_t *restrict input_lanes = inputs[0];
    float *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input_ = input_lanes[i];
        results[i] = (float)(input_ != 0);
    }
    return broken;
}

static uint32_t cast_bool_fp32_precise(LOOP_PARAMETERS)
{
    const uint8_t *restrict input_lanes = inputs[0];
    double *restrict results = output;
    uint8_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint8_t input_ = input_lanes[i];
        results[i] = (double)(input_ != 0);
    }
    return broken;
}

static uint32_t cast_fp32_bool_loop(LOOP_PARAMETERS)
{
    const float *restrict input_lanes = inputs[0];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = input_lanes[i];
        results[i] = input_ != 0;
    }
    return broken;
}

static uint32_t cast_fp32_bool_precise(LOOP_PARAMETERS)
{
    const double *restrict input_lanes = inputs[0];
    uint8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const double input_ = input_lanes[i];
        results[i] = input_ != 0;
    }
    return broken;
}

static uint32_t div_ceil_shape_shape_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((input1_ >= (int64_t)0) & (input2_ >= (int64_t)1)) | (((INT64_MIN < input1_) & (input1_ < (int64_t)0)) & (input2_ < (int64_t)0))) ? 0 : 1;
        results[i] = divide_i64(input1_, input2_) + (int64_t)(((divide_i64(input1_, input2_) * input2_) != input1_) ? 1 : 0);
    }
    return broken;
}

static uint32_t div_ceil_shape_shape_precise(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((input1_ >= (int64_t)0) & (input2_ >= (int64_t)1)) | (((INT64_MIN < input1_) & (input1_ < (int64_t)0)) & (input2_ < (int64_t)0))) ? 0 : 1;
        broken |= (((input1_ >= (int64_t)0)) | (((INT64_MIN < input1_) & (input1_ < (int64_t)0)))) ? 0 : 2;
        broken |= (((input2_ >= (int64_t)1)) | ((input2_ < (int64_t)0))) ? 0 : 4;
        results[i] = divide_i64(input1_, input2_) + (int64_t)(((divide_i64(input1_, input2_) * input2_) != input1_) ? 1 : 0);
    }
    return broken;
}

static uint32_t div_floor_shape_shape_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((input1_ >= (int64_t)0) & (input2_ >= (int64_t)1)) | (((INT64_MIN < input1_) & (input1_ < (int64_t)0)) & (input2_ < (int64_t)0))) ? 0 : 1;
        results[i] = divide_i64(input1_, input2_);
    }
    return broken;
}

static uint32_t div_floor_shape_shape_precise(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= (((input1_ >= (int64_t)0) & (input2_ >= (int64_t)1)) | (((INT64_MIN < input1_) & (input1_ < (int64_t)0)) & (input2_ < (int64_t)0))) ? 0 : 1;
        broken |= (((input1_ >= (int64_t)0)) | (((INT64_MIN < input1_) & (input1_ < (int64_t)0)))) ? 0 : 2;
        broken |= (((input2_ >= (int64_t)1)) | ((input2_ < (int64_t)0))) ? 0 : 4;
        results[i] = divide_i64(input1_, input2_);
    }
    return broken;
}

static uint32_t mod_shape_shape_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= ((input1_ >= (int64_t)0) & (input2_ >= (int64_t)1)) ? 0 : 1;
        results[i] = input1_ - (divide_i64(input1_, input2_) * input2_);
    }
    return broken;
}

static uint32_t mod_shape_shape_precise(LOOP_PARAMETERS)
{
    const int64_t *restrict input1_lanes = inputs[0];
    const int64_t *restrict input2_lanes = inputs[1];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input1_ = input1_lanes[i];
        const int64_t input2_ = input2_lanes[i];
        broken |= ((input1_ >= (int64_t)0) & (input2_ >= (int64_t)1)) ? 0 : 1;
        broken |= ((input1_ >= (int64_t)0)) ? 0 : 2;
        broken |= ((input2_ >= (int64_t)1)) ? 0 : 4;
        results[i] = input1_ - (divide_i64(input1_, input2_) * input2_);
    }
    return broken;
}

static uint32_t exp2_shape_shape_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input_ = input_lanes[i];
        broken |= (((int64_t)0 <= input_) & (input_ < (int64_t)63)) ? 0 : 1;
        results[i] = (int64_t)1 << (input_ & 63);
    }
    return broken;
}

static uint32_t log2_ceil_shape_shape_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input_ = input_lanes[i];
        broken |= (input_ >= (int64_t)1) ? 0 : 1;
        results[i] = (int64_t)64 - count_leading_zeros_i64(input_ - (int64_t)1);
    }
    return broken;
}

static uint32_t log2_floor_shape_shape_loop(LOOP_PARAMETERS)
{
    const int64_t *restrict input_lanes = inputs[0];
    int64_t *restrict results = output;
    uint64_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const int64_t input_ = input_lanes[i];
        broken |= (input_ >= (int64_t)1) ? 0 : 1;
        results[i] = (int64_t)63 - count_leading_zeros_i64(input_);
    }
    return broken;
}

const LoopFn ordinary_loops[] = {
    clamp_int8_loop,
    clamp_fp16_loop,
    clamp_int16_loop,
    erf_fp16_loop,
    sigmoid_fp16_loop,
    tanh_fp16_loop,
    add_int32_loop,
    add_int64_loop,
    add_fp16_loop,
    arithmetic_right_shift_int8_loop,
    arithmetic_right_shift_int16_loop,
    arithmetic_right_shift_int32_loop,
    arithmetic_right_shift_int64_loop,
    bitwise_and_int8_loop,
    bitwise_and_int16_loop,
    bitwise_and_int32_loop,
    bitwise_and_int64_loop,
    bitwise_or_int8_loop,
    bitwise_or_int16_loop,
    bitwise_or_int32_loop,
    bitwise_or_int64_loop,
    bitwise_xor_int8_loop,
    bitwise_xor_int16_loop,
    bitwise_xor_int32_loop,
    bitwise_xor_int64_loop,
    intdiv_int32_loop,
    intdiv_int64_loop,
    logical_and_bool_loop,
    logical_left_shift_int8_loop,
    logical_left_shift_int16_loop,
    logical_left_shift_int32_loop,
    logical_left_shift_int64_loop,
    logical_right_shift_int8_loop,
    logical_right_shift_int16_loop,
    logical_right_shift_int32_loop,
    logical_right_shift_int64_loop,
    logical_or_bool_loop,
    logical_xor_bool_loop,
    maximum_int32_loop,
    maximum_int64_loop,
    maximum_fp16_loop,
    minimum_int32_loop,
    minimum_int64_loop,
    minimum_fp16_loop,
    mul_int8_int32_loop,
    mul_int16_int32_loop,
    mul_int32_int32_loop,
    mul_int64_int64_loop,
    mul_fp16_fp16_loop,
    pow_fp16_loop,
    pow_fp16_loop,
    pow_fp16_loop,
    sub_int32_loop,
    sub_int64_loop,
    sub_fp16_loop,
    select_bool_loop,
    select_int8_loop,
    select_int16_loop,
    select_int32_loop,
    select_int64_loop,
    select_fp16_loop,
    equal_int32_loop,
    equal_int64_loop,
    equal_fp16_loop,
    greater_int32_loop,
    greater_int64_loop,
    greater_fp16_loop,
    greater_equal_int32_loop,
    greater_equal_int64_loop,
    greater_equal_fp16_loop,
    abs_int32_loop,
    abs_int64_loop,
    abs_fp16_loop,
    abs_fp16_loop,
    bitwise_not_int8_loop,
    bitwise_not_int16_loop,
    bitwise_not_int32_loop,
    bitwise_not_int64_loop,
    ceil_fp16_loop,
    clz_int32_loop,
    clz_int64_loop,
    cos_fp16_loop,
    exp_fp16_loop,
    floor_fp16_loop,
    log_fp16_loop,
    logical_not_bool_loop,
    negate_int8_loop,
    negate_int16_loop,
    negate_int32_loop,
    negate_int64_loop,
    negate_fp16_loop,
    negate_fp16_loop,
    reciprocal_fp16_loop,
    rsqrt_fp16_loop,
    sin_fp16_loop,
    cast_bool_int8_loop,
    cast_bool_int16_loop,
    cast_bool_int32_loop,
    cast_bool_int64_loop,
    cast_int8_bool_loop,
    cast_int8_int16_loop,
    cast_int8_int32_loop,
    cast_int8_fp16_loop,
    cast_int16_bool_loop,
    cast_int16_int8_loop,
    cast_int16_int32_loop,
    cast_int16_fp16_loop,
    cast_int32_bool_loop,
    cast_int32_int8_loop,
    cast_int32_int16_loop,
    cast_int32_int64_loop,
    cast_int32_fp16_loop,
    cast_int32_fp32_loop,
    cast_int64_bool_loop,
    cast_int64_int32_loop,
    cast_fp8e4m3_fp16_loop,
    cast_fp16_int8_loop,
    cast_fp16_int16_loop,
    cast_fp16_int32_loop,
    cast_fp16_int8_loop,
    cast_fp16_int16_loop,
    cast_fp16_int32_loop,
    cast_fp8e4m3_fp16_loop,
    cast_bool_fp32_loop,
    cast_fp32_bool_loop,
    div_ceil_shape_shape_loop,
    div_floor_shape_shape_loop,
    mod_shape_shape_loop,
    exp2_shape_shape_loop,
    log2_ceil_shape_shape_loop,
    log2_floor_shape_shape_loop,
};

const LoopFn precise_loops[] = {
    clamp_int8_loop,
    clamp_fp16_precise,
    clamp_int16_loop,
    erf_fp16_precise,
    sigmoid_fp16_precise,
    tanh_fp16_precise,
    add_int32_loop,
    add_int64_loop,
    add_fp16_precise,
    arithmetic_right_shift_int8_loop,
    arithmetic_right_shift_int16_loop,
    arithmetic_right_shift_int32_loop,
    arithmetic_right_shift_int64_loop,
    bitwise_and_int8_loop,
    bitwise_and_int16_loop,
    bitwise_and_int32_loop,
    bitwise_and_int64_loop,
    bitwise_or_int8_loop,
    bitwise_or_int16_loop,
    bitwise_or_int32_loop,
    bitwise_or_int64_loop,
    bitwise_xor_int8_loop,
    bitwise_xor_int16_loop,
    bitwise_xor_int32_loop,
    bitwise_xor_int64_loop,
    intdiv_int32_loop,
    intdiv_int64_loop,
    logical_and_bool_loop,
    logical_left_shift_int8_loop,
    logical_left_shift_int16_loop,
    logical_left_shift_int32_loop,
    logical_left_shift_int64_loop,
    logical_right_shift_int8_loop,
    logical_right_shift_int16_loop,
    logical_right_shift_int32_loop,
    logical_right_shift_int64_loop,
    logical_or_bool_loop,
    logical_xor_bool_loop,
    maximum_int32_loop,
    maximum_int64_loop,
    maximum_fp16_precise,
    minimum_int32_loop,
    minimum_int64_loop,
    minimum_fp16_precise,
    mul_int8_int32_loop,
    mul_int16_int32_loop,
    mul_int32_int32_loop,
    mul_int64_int64_loop,
    mul_fp16_fp16_precise,
    pow_fp16_precise,
    pow_fp16_precise,
    pow_fp16_precise,
    sub_int32_loop,
    sub_int64_loop,
    sub_fp16_precise,
    select_bool_loop,
    select_int8_loop,
    select_int16_loop,
    select_int32_loop,
    select_int64_loop,
    select_fp16_precise,
    equal_int32_loop,
    equal_int64_loop,
    equal_fp16_precise,
    greater_int32_loop,
    greater_int64_loop,
    greater_fp16_precise,
    greater_equal_int32_loop,
    greater_equal_int64_loop,
    greater_equal_fp16_precise,
    abs_int32_loop,
    abs_int64_loop,
    abs_fp16_precise,
    abs_fp16_precise,
    bitwise_not_int8_loop,
    bitwise_not_int16_loop,
    bitwise_not_int32_loop,
    bitwise_not_int64_loop,
    ceil_fp16_precise,
    clz_int32_loop,
    clz_int64_loop,
    cos_fp16_precise,
    exp_fp16_precise,
    floor_fp16_precise,
    log_fp16_precise,
    logical_not_bool_loop,
    negate_int8_loop,
    negate_int16_loop,
    negate_int32_loop,
    negate_int64_loop,
    negate_fp16_precise,
    negate_fp16_precise,
    reciprocal_fp16_precise,
    rsqrt_fp16_precise,
    sin_fp16_precise,
    cast_bool_int8_loop,
    cast_bool_int16_loop,
    cast_bool_int32_loop,
    cast_bool_int64_loop,
    cast_int8_bool_loop,
    cast_int8_int16_loop,
    cast_int8_int32_loop,
    cast_int8_fp16_precise,
    cast_int16_bool_loop,
    cast_int16_int8_loop,
    cast_int16_int32_loop,
    cast_int16_fp16_precise,
    cast_int32_bool_loop,
    cast_int32_int8_loop,
    cast_int32_int16_loop,
    cast_int32_int64_loop,
    cast_int32_fp16_precise,
    cast_int32_fp16_precise,
    cast_int64_bool_loop,
    cast_int64_int32_loop,
    cast_fp8e4m3_fp16_precise,
    cast_fp16_int8_precise,
    cast_fp16_int16_precise,
    cast_fp16_int32_precise,
    cast_fp16_int8_precise,
    cast_fp16_int16_precise,
    cast_fp16_int32_precise,
    cast_fp8e4m3_fp16_precise,
    cast_bool_fp32_precise,
    cast_fp32_bool_precise,
    div_ceil_shape_shape_precise,
    div_floor_shape_shape_precise,
    mod_shape_shape_precise,
    exp2_shape_shape_loop,
    log2_ceil_shape_shape_loop,
    log2_floor_shape_shape_loop,
};

const LoopFn bounds_loops[] = {
    NULL,
    NULL,
    NULL,
    NULL,
    sigmoid_fp16_bounds,
    tanh_fp16_bounds,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    pow_fp16_bounds,
    pow_bf16_bounds,
    pow_fp32_bounds,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    cos_fp16_bounds,
    exp_fp16_bounds,
    NULL,
    log_fp16_bounds,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    sin_fp16_bounds,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
    NULL,
};

static uint32_t argmax_int8_0(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int8_t stored = value->integer, input_ = stored;
    const int8_t best_ = states[0].integer;
    const int64_t at_ = states[1].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = at_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT8_MIN) : (max_i8(best_, flip_i8(input_, smallest_ != 0)));
    states[1].integer = phase == FOLD_START ? (0) : ((i8(flip_i8(input_, smallest_ != 0)) > i8(best_)) ? index_ : at_);
    return broken;
}

static uint32_t argmax_fp8e4m3_1(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const double stored = value->real, input_ = stored;
    const int64_t best_ = states[0].integer;
    const int64_t at_ = states[1].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = at_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT64_MIN) : (max_i64(best_, order_i64(bits_of_f64(input_), 9218868437227405312, smallest_ != 0, ignore_nan_ != 0)));
    states[1].integer = phase == FOLD_START ? (0) : (((order_i64(bits_of_f64(input_), 9218868437227405312, smallest_ != 0, ignore_nan_ != 0) > best_) | ((order_i64(bits_of_f64(input_), 9218868437227405312, smallest_ != 0, ignore_nan_ != 0) == best_) & (last_nan_ != 0) & (!(ignore_nan_ != 0)) & is_nan_f64(double_of(from_order_i64(flip_i64(best_, smallest_ != 0), 9218868437227405312, 9221120237041090560))))) ? index_ : at_);
    return broken;
}

static uint32_t argmax_int16_6(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int16_t stored = value->integer, input_ = stored;
    const int16_t best_ = states[0].integer;
    const int64_t at_ = states[1].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = at_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT16_MIN) : (max_i16(best_, flip_i16(input_, smallest_ != 0)));
    states[1].integer = phase == FOLD_START ? (0) : ((i16(flip_i16(input_, smallest_ != 0)) > i16(best_)) ? index_ : at_);
    return broken;
}

static uint32_t argmax_int32_9(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int32_t stored = value->integer, input_ = stored;
    const int32_t best_ = states[0].integer;
    const int64_t at_ = states[1].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = at_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT32_MIN) : (max_i32(best_, flip_i32(input_, smallest_ != 0)));
    states[1].integer = phase == FOLD_START ? (0) : ((flip_i32(input_, smallest_ != 0) > best_) ? index_ : at_);
    return broken;
}

static uint32_t argmax_int64_10(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int64_t stored = value->integer, input_ = stored;
    const int64_t best_ = states[0].integer;
    const int64_t at_ = states[1].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = at_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT64_MIN) : (max_i64(best_, flip_i64(input_, smallest_ != 0)));
    states[1].integer = phase == FOLD_START ? (0) : ((flip_i64(input_, smallest_ != 0) > best_) ? index_ : at_);
    return broken;
}

static uint32_t reduce_all_bool_16(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const uint8_t stored = value->integer, input_ = stored;
    const uint8_t total_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = total_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (true) : (total_ & (input_ != 0));
    return broken;
}

static uint32_t reduce_any_bool_17(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const uint8_t stored = value->integer, input_ = stored;
    const uint8_t total_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = total_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (false) : (total_ | (input_ != 0));
    return broken;
}

static uint32_t reduce_max_int8_18(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int8_t stored = value->integer, input_ = stored;
    const int8_t best_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = flip_i8(best_, smallest_ != 0);
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT8_MIN) : (max_i8(best_, flip_i8(input_, smallest_ != 0)));
    return broken;
}

static uint32_t reduce_max_int16_19(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int16_t stored = value->integer, input_ = stored;
    const int16_t best_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = flip_i16(best_, smallest_ != 0);
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT16_MIN) : (max_i16(best_, flip_i16(input_, smallest_ != 0)));
    return broken;
}

static uint32_t reduce_max_int32_20(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int32_t stored = value->integer, input_ = stored;
    const int32_t best_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = flip_i32(best_, smallest_ != 0);
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT32_MIN) : (max_i32(best_, flip_i32(input_, smallest_ != 0)));
    return broken;
}

static uint32_t reduce_max_int64_21(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const int64_t stored = value->integer, input_ = stored;
    const int64_t best_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = flip_i64(best_, smallest_ != 0);
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT64_MIN) : (max_i64(best_, flip_i64(input_, smallest_ != 0)));
    return broken;
}

static uint32_t reduce_max_fp16_22(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const bool smallest_ = ((const Scalar *)params)[20].integer;
    const bool ignore_nan_ = ((const Scalar *)params)[21].integer;
    const bool last_nan_ = ((const Scalar *)params)[22].integer;
    const int64_t count_ = index_ + 1;
    const double stored = value->real, input_ = stored;
    const int64_t best_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->real = double_of(from_order_i64(flip_i64(best_, smallest_ != 0), 9218868437227405312, 9221120237041090560));
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (INT64_MIN) : (max_i64(best_, total_order_i64(bits_of_f64(input_), 9218868437227405312, smallest_ != 0, ignore_nan_ != 0)));
    return broken;
}

static uint32_t reduce_product_fp16_25(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const double stored = value->real, input_ = stored;
    const double total_ = states[0].real;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->real = total_;
        return 0;
    }
    states[0].real = phase == FOLD_START ? ((double)1) : (total_ * input_);
    return broken;
}

static uint32_t reduce_sum_int32_28(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const int32_t stored = value->integer, input_ = stored;
    const int32_t total_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = total_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (0) : (total_ + input_);
    broken |= (!add_overflows_i32(total_, input_)) ? 0 : 1;
    return broken;
}

static uint32_t reduce_sum_int64_29(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const int64_t stored = value->integer, input_ = stored;
    const int64_t total_ = states[0].integer;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->integer = total_;
        return 0;
    }
    states[0].integer = phase == FOLD_START ? (0) : (total_ + input_);
    broken |= (!add_overflows_i64(total_, input_)) ? 0 : 1;
    return broken;
}

static uint32_t reduce_sum_fp16_30(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const double stored = value->real, input_ = stored;
    const double total_ = states[0].real;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->real = total_;
        return 0;
    }
    states[0].real = phase == FOLD_START ? ((double)0) : (total_ + input_);
    return broken;
}

static uint32_t reduce_sum_fp16_30_bounds(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const double stored = value->real, input_ = stored;
    const double total_ = states[0].real;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->real = total_;
        return 0;
    }
    states[0].real = phase == FOLD_START ? ((double)0) : (total_ + max_f64(abs_f64(input_), pow_f64((double)2, (double)(-14))));
    return broken;
}

static uint32_t reduce_sum_bf16_31_bounds(FoldPhase phase, Scalar *states, Scalar *value, int64_t index_,
    const Scalar *params)
{
    const int64_t count_ = index_ + 1;
    const double stored = value->real, input_ = stored;
    const double total_ = states[0].real;
    uint32_t broken = 0;
    if (phase == FOLD_FINISH) {
        value->real = total_;
        return 0;
    }
    states[0].real = phase == FOLD_START ? ((double)0) : (total_ + max_f64(abs_f64(input_), pow_f64((double)2, (double)(-126))));
    return broken;
}

const PlainFoldFn plain_folds[] = {
    argmax_int8_0, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_int16_6, NULL,
    argmax_int8_0, NULL,
    argmax_int16_6, NULL,
    argmax_int32_9, NULL,
    argmax_int64_10, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    argmax_fp8e4m3_1, NULL,
    reduce_all_bool_16, NULL,
    reduce_any_bool_17, NULL,
    reduce_max_int8_18, NULL,
    reduce_max_int16_19, NULL,
    reduce_max_int32_20, NULL,
    reduce_max_int64_21, NULL,
    reduce_max_fp16_22, NULL,
    reduce_max_fp16_22, NULL,
    reduce_max_fp16_22, NULL,
    reduce_product_fp16_25, NULL,
    reduce_product_fp16_25, NULL,
    reduce_product_fp16_25, NULL,
    reduce_sum_int32_28, NULL,
    reduce_sum_int64_29, NULL,
    reduce_sum_fp16_30, reduce_sum_fp16_30_bounds,
    reduce_sum_fp16_30, reduce_sum_bf16_31_bounds,
    reduce_sum_fp16_30, reduce_sum_bf16_31_bounds,
};
