/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * Elementwise loops for the compiler to vectorise, once for each instruction set. */
#define FAST_MATH 1
#include "tosa_api/_generated/enums.h"
#include "tosa_api/core/micro/isa.h"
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

static uint32_t abs_fp16_loop_16(LOOP_PARAMETERS)
{
    const uint16_t *restrict input1_lanes = inputs[0];
    uint16_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint16_t input1_ = input1_lanes[i];
        results[i] = input1_ & 0x7fff;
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

static uint32_t negate_fp16_loop_16(LOOP_PARAMETERS)
{
    const uint16_t *restrict input1_lanes = inputs[0];
    uint16_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const uint16_t input1_ = input1_lanes[i];
        results[i] = input1_ ^ 0x8000;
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

static uint32_t cast_fp16_int8_loop_16(LOOP_PARAMETERS)
{
    const uint16_t *restrict input_lanes = inputs[0];
    int8_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = from_bf16(input_lanes[i]);
        results[i] = nearest_int_f32(input_, (-128), 127);
    }
    return broken;
}

static uint32_t cast_fp16_int16_loop_16(LOOP_PARAMETERS)
{
    const uint16_t *restrict input_lanes = inputs[0];
    int16_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = from_bf16(input_lanes[i]);
        results[i] = nearest_int_f32(input_, (-32768), 32767);
    }
    return broken;
}

static uint32_t cast_fp16_int32_loop_16(LOOP_PARAMETERS)
{
    const uint16_t *restrict input_lanes = inputs[0];
    int32_t *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = from_bf16(input_lanes[i]);
        results[i] = nearest_int_f32(input_, INT32_MIN, 2147483647);
    }
    return broken;
}

static uint32_t cast_fp8e4m3_fp16_loop_16(LOOP_PARAMETERS)
{
    const uint16_t *restrict input_lanes = inputs[0];
    float *restrict results = output;
    uint32_t broken = 0;
    VECTOR_LOOP
    for (size_t i = 0; i < n; i++) {
        const float input_ = from_bf16(input_lanes[i]);
        results[i] = input_;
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

/* Pairs: the loop, and any version of it that takes narrow floats as they are stored. */
const LoopFn FOR_ISA(loops)[] = {
    clamp_int8_loop, NULL,
    clamp_fp16_loop, NULL,
    clamp_int16_loop, NULL,
    erf_fp16_loop, NULL,
    sigmoid_fp16_loop, NULL,
    tanh_fp16_loop, NULL,
    add_int32_loop, NULL,
    add_int64_loop, NULL,
    add_fp16_loop, NULL,
    arithmetic_right_shift_int8_loop, NULL,
    arithmetic_right_shift_int16_loop, NULL,
    arithmetic_right_shift_int32_loop, NULL,
    arithmetic_right_shift_int64_loop, NULL,
    bitwise_and_int8_loop, NULL,
    bitwise_and_int16_loop, NULL,
    bitwise_and_int32_loop, NULL,
    bitwise_and_int64_loop, NULL,
    bitwise_or_int8_loop, NULL,
    bitwise_or_int16_loop, NULL,
    bitwise_or_int32_loop, NULL,
    bitwise_or_int64_loop, NULL,
    bitwise_xor_int8_loop, NULL,
    bitwise_xor_int16_loop, NULL,
    bitwise_xor_int32_loop, NULL,
    bitwise_xor_int64_loop, NULL,
    intdiv_int32_loop, NULL,
    intdiv_int64_loop, NULL,
    logical_and_bool_loop, NULL,
    logical_left_shift_int8_loop, NULL,
    logical_left_shift_int16_loop, NULL,
    logical_left_shift_int32_loop, NULL,
    logical_left_shift_int64_loop, NULL,
    logical_right_shift_int8_loop, NULL,
    logical_right_shift_int16_loop, NULL,
    logical_right_shift_int32_loop, NULL,
    logical_right_shift_int64_loop, NULL,
    logical_or_bool_loop, NULL,
    logical_xor_bool_loop, NULL,
    maximum_int32_loop, NULL,
    maximum_int64_loop, NULL,
    maximum_fp16_loop, NULL,
    minimum_int32_loop, NULL,
    minimum_int64_loop, NULL,
    minimum_fp16_loop, NULL,
    mul_int8_int32_loop, NULL,
    mul_int16_int32_loop, NULL,
    mul_int32_int32_loop, NULL,
    mul_int64_int64_loop, NULL,
    mul_fp16_fp16_loop, NULL,
    pow_fp16_loop, NULL,
    pow_fp16_loop, NULL,
    pow_fp16_loop, NULL,
    sub_int32_loop, NULL,
    sub_int64_loop, NULL,
    sub_fp16_loop, NULL,
    select_bool_loop, NULL,
    select_int8_loop, NULL,
    select_int16_loop, NULL,
    select_int32_loop, NULL,
    select_int64_loop, NULL,
    select_fp16_loop, NULL,
    equal_int32_loop, NULL,
    equal_int64_loop, NULL,
    equal_fp16_loop, NULL,
    greater_int32_loop, NULL,
    greater_int64_loop, NULL,
    greater_fp16_loop, NULL,
    greater_equal_int32_loop, NULL,
    greater_equal_int64_loop, NULL,
    greater_equal_fp16_loop, NULL,
    abs_int32_loop, NULL,
    abs_int64_loop, NULL,
    abs_fp16_loop, abs_fp16_loop_16,
    abs_fp16_loop, NULL,
    bitwise_not_int8_loop, NULL,
    bitwise_not_int16_loop, NULL,
    bitwise_not_int32_loop, NULL,
    bitwise_not_int64_loop, NULL,
    ceil_fp16_loop, NULL,
    clz_int32_loop, NULL,
    clz_int64_loop, NULL,
    cos_fp16_loop, NULL,
    exp_fp16_loop, NULL,
    floor_fp16_loop, NULL,
    log_fp16_loop, NULL,
    logical_not_bool_loop, NULL,
    negate_int8_loop, NULL,
    negate_int16_loop, NULL,
    negate_int32_loop, NULL,
    negate_int64_loop, NULL,
    negate_fp16_loop, negate_fp16_loop_16,
    negate_fp16_loop, NULL,
    reciprocal_fp16_loop, NULL,
    rsqrt_fp16_loop, NULL,
    sin_fp16_loop, NULL,
    cast_bool_int8_loop, NULL,
    cast_bool_int16_loop, NULL,
    cast_bool_int32_loop, NULL,
    cast_bool_int64_loop, NULL,
    cast_int8_bool_loop, NULL,
    cast_int8_int16_loop, NULL,
    cast_int8_int32_loop, NULL,
    cast_int8_fp16_loop, NULL,
    cast_int16_bool_loop, NULL,
    cast_int16_int8_loop, NULL,
    cast_int16_int32_loop, NULL,
    cast_int16_fp16_loop, NULL,
    cast_int32_bool_loop, NULL,
    cast_int32_int8_loop, NULL,
    cast_int32_int16_loop, NULL,
    cast_int32_int64_loop, NULL,
    cast_int32_fp16_loop, NULL,
    cast_int32_fp32_loop, NULL,
    cast_int64_bool_loop, NULL,
    cast_int64_int32_loop, NULL,
    cast_fp8e4m3_fp16_loop, NULL,
    cast_fp16_int8_loop, NULL,
    cast_fp16_int16_loop, NULL,
    cast_fp16_int32_loop, NULL,
    cast_fp16_int8_loop, cast_fp16_int8_loop_16,
    cast_fp16_int16_loop, cast_fp16_int16_loop_16,
    cast_fp16_int32_loop, cast_fp16_int32_loop_16,
    cast_fp8e4m3_fp16_loop, cast_fp8e4m3_fp16_loop_16,
    cast_bool_fp32_loop, NULL,
    cast_fp32_bool_loop, NULL,
    div_ceil_shape_shape_loop, NULL,
    div_floor_shape_shape_loop, NULL,
    mod_shape_shape_loop, NULL,
    exp2_shape_shape_loop, NULL,
    log2_ceil_shape_shape_loop, NULL,
    log2_floor_shape_shape_loop, NULL,
};
