/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * How to read each C function's arguments. The operators stand in the order of their ids. */
#include "tosa_api/_capi/calls.h"

static const Parameter argmax_inputs[] = {
    {"input", false, false},
};
static const Parameter argmax_outputs[] = {
    {"output", false, false},
};
static const Field argmax_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_argmax_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_argmax_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
    {"last_nan", FIELD_INTEGER, 0, 0, false, (int64_t[]){0}},
};

static const Parameter argmin_inputs[] = {
    {"input", false, false},
};
static const Parameter argmin_outputs[] = {
    {"output", false, false},
};
static const Field argmin_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_argmin_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_argmin_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter avg_pool2d_inputs[] = {
    {"input", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"output_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter avg_pool2d_outputs[] = {
    {"output", false, false},
};
static const Field avg_pool2d_fields[] = {
    {"kernel", FIELD_ARRAY, offsetof(tosa_avg_pool2d_attr_t, kernel), 2, true, (int64_t[]){TOSA_UNSET, TOSA_UNSET}},
    {"stride", FIELD_ARRAY, offsetof(tosa_avg_pool2d_attr_t, stride), 2, false, (int64_t[]){1, 1}},
    {"pad", FIELD_ARRAY, offsetof(tosa_avg_pool2d_attr_t, pad), 4, false, (int64_t[]){0, 0, 0, 0}},
    {"acc_type", FIELD_INTEGER, offsetof(tosa_avg_pool2d_attr_t, acc_type), 0, false, (int64_t[]){TOSA_UNSET}},
};

static const Parameter avg_pool2d_adaptive_inputs[] = {
    {"input", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"output_zp", false, false, (const double[]){0.0}, 1},
    {"kernel", false, false},
    {"stride", false, false, (const double[]){1.0, 1.0}, 2},
    {"pad", false, false, (const double[]){0.0, 0.0, 0.0, 0.0}, 4},
};
static const Parameter avg_pool2d_adaptive_outputs[] = {
    {"output", false, false},
};
static const Field avg_pool2d_adaptive_fields[] = {
    {"acc_type", FIELD_INTEGER, offsetof(tosa_avg_pool2d_adaptive_attr_t, acc_type), 0, false, (int64_t[]){TOSA_UNSET}},
};

static const Parameter conv2d_inputs[] = {
    {"input", false, false},
    {"weight", false, false},
    {"bias", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"weight_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter conv2d_outputs[] = {
    {"output", false, false},
};
static const Field conv2d_fields[] = {
    {"pad", FIELD_ARRAY, offsetof(tosa_conv2d_attr_t, pad), 4, false, (int64_t[]){0, 0, 0, 0}},
    {"stride", FIELD_ARRAY, offsetof(tosa_conv2d_attr_t, stride), 2, false, (int64_t[]){1, 1}},
    {"dilation", FIELD_ARRAY, offsetof(tosa_conv2d_attr_t, dilation), 2, false, (int64_t[]){1, 1}},
    {"acc_type", FIELD_INTEGER, offsetof(tosa_conv2d_attr_t, acc_type), 0, false, (int64_t[]){TOSA_UNSET}},
    {"local_bound", FIELD_INTEGER, offsetof(tosa_conv2d_attr_t, local_bound), 0, false, (int64_t[]){0}},
};

static const Parameter conv3d_inputs[] = {
    {"input", false, false},
    {"weight", false, false},
    {"bias", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"weight_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter conv3d_outputs[] = {
    {"output", false, false},
};
static const Field conv3d_fields[] = {
    {"pad", FIELD_ARRAY, offsetof(tosa_conv3d_attr_t, pad), 6, false, (int64_t[]){0, 0, 0, 0, 0, 0}},
    {"stride", FIELD_ARRAY, offsetof(tosa_conv3d_attr_t, stride), 3, false, (int64_t[]){1, 1, 1}},
    {"dilation", FIELD_ARRAY, offsetof(tosa_conv3d_attr_t, dilation), 3, false, (int64_t[]){1, 1, 1}},
    {"acc_type", FIELD_INTEGER, offsetof(tosa_conv3d_attr_t, acc_type), 0, false, (int64_t[]){TOSA_UNSET}},
    {"local_bound", FIELD_INTEGER, offsetof(tosa_conv3d_attr_t, local_bound), 0, false, (int64_t[]){0}},
};

static const Parameter depthwise_conv2d_inputs[] = {
    {"input", false, false},
    {"weight", false, false},
    {"bias", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"weight_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter depthwise_conv2d_outputs[] = {
    {"output", false, false},
};
static const Field depthwise_conv2d_fields[] = {
    {"pad", FIELD_ARRAY, offsetof(tosa_depthwise_conv2d_attr_t, pad), 4, false, (int64_t[]){0, 0, 0, 0}},
    {"stride", FIELD_ARRAY, offsetof(tosa_depthwise_conv2d_attr_t, stride), 2, false, (int64_t[]){1, 1}},
    {"dilation", FIELD_ARRAY, offsetof(tosa_depthwise_conv2d_attr_t, dilation), 2, false, (int64_t[]){1, 1}},
    {"acc_type", FIELD_INTEGER, offsetof(tosa_depthwise_conv2d_attr_t, acc_type), 0, false, (int64_t[]){TOSA_UNSET}},
    {"local_bound", FIELD_INTEGER, offsetof(tosa_depthwise_conv2d_attr_t, local_bound), 0, false, (int64_t[]){0}},
};

static const Parameter transpose_conv2d_inputs[] = {
    {"input", false, false},
    {"weight", false, false},
    {"bias", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"weight_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter transpose_conv2d_outputs[] = {
    {"output", false, false},
};
static const Field transpose_conv2d_fields[] = {
    {"out_pad", FIELD_ARRAY, offsetof(tosa_transpose_conv2d_attr_t, out_pad), 4, false, (int64_t[]){0, 0, 0, 0}},
    {"stride", FIELD_ARRAY, offsetof(tosa_transpose_conv2d_attr_t, stride), 2, false, (int64_t[]){1, 1}},
    {"acc_type", FIELD_INTEGER, offsetof(tosa_transpose_conv2d_attr_t, acc_type), 0, false, (int64_t[]){TOSA_UNSET}},
    {"local_bound", FIELD_INTEGER, offsetof(tosa_transpose_conv2d_attr_t, local_bound), 0, false, (int64_t[]){0}},
};

static const Parameter fully_connected_inputs[] = {
    {"input", false, false},
    {"weight", false, false},
    {"bias", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"weight_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter fully_connected_outputs[] = {
    {"output", false, false},
};

static const Parameter fft2d_inputs[] = {
    {"input_real", false, false},
    {"input_imag", false, false},
};
static const Parameter fft2d_outputs[] = {
    {"output_real", false, false},
    {"output_imag", false, false},
};
static const Field fft2d_fields[] = {
    {"inverse", FIELD_INTEGER, offsetof(tosa_fft2d_attr_t, inverse), 0, true, (int64_t[]){TOSA_UNSET}},
    {"local_bound", FIELD_INTEGER, offsetof(tosa_fft2d_attr_t, local_bound), 0, false, (int64_t[]){0}},
};

static const Parameter rfft2d_inputs[] = {
    {"input_real", false, false},
};
static const Parameter rfft2d_outputs[] = {
    {"output_real", false, false},
    {"output_imag", false, false},
};
static const Field rfft2d_fields[] = {
    {"local_bound", FIELD_INTEGER, offsetof(tosa_rfft2d_attr_t, local_bound), 0, false, (int64_t[]){0}},
};

static const Parameter matmul_inputs[] = {
    {"A", false, false},
    {"B", false, false},
    {"A_zp", false, false, (const double[]){0.0}, 1},
    {"B_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter matmul_outputs[] = {
    {"output", false, false},
};

static const Parameter matmul_t_inputs[] = {
    {"A", false, false},
    {"B", false, false},
    {"A_zp", false, false, (const double[]){0.0}, 1},
    {"B_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter matmul_t_outputs[] = {
    {"output", false, false},
};

static const Parameter max_pool2d_inputs[] = {
    {"input", false, false},
};
static const Parameter max_pool2d_outputs[] = {
    {"output", false, false},
};
static const Field max_pool2d_fields[] = {
    {"kernel", FIELD_ARRAY, offsetof(tosa_max_pool2d_attr_t, kernel), 2, true, (int64_t[]){TOSA_UNSET, TOSA_UNSET}},
    {"stride", FIELD_ARRAY, offsetof(tosa_max_pool2d_attr_t, stride), 2, false, (int64_t[]){1, 1}},
    {"pad", FIELD_ARRAY, offsetof(tosa_max_pool2d_attr_t, pad), 4, false, (int64_t[]){0, 0, 0, 0}},
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_max_pool2d_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter max_pool2d_adaptive_inputs[] = {
    {"input", false, false},
    {"kernel", false, false},
    {"stride", false, false, (const double[]){1.0, 1.0}, 2},
    {"pad", false, false, (const double[]){0.0, 0.0, 0.0, 0.0}, 4},
};
static const Parameter max_pool2d_adaptive_outputs[] = {
    {"output", false, false},
};
static const Field max_pool2d_adaptive_fields[] = {
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_max_pool2d_adaptive_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter clamp_inputs[] = {
    {"input", false, false},
};
static const Parameter clamp_outputs[] = {
    {"output", false, false},
};
static const Field clamp_fields[] = {
    {"min_val", FIELD_REAL, offsetof(tosa_clamp_attr_t, min_val), 0, true, (double[]){NAN}},
    {"max_val", FIELD_REAL, offsetof(tosa_clamp_attr_t, max_val), 0, true, (double[]){NAN}},
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_clamp_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter erf_inputs[] = {
    {"input", false, false},
};
static const Parameter erf_outputs[] = {
    {"output", false, false},
};

static const Parameter sigmoid_inputs[] = {
    {"input", false, false},
};
static const Parameter sigmoid_outputs[] = {
    {"output", false, false},
};

static const Parameter tanh_inputs[] = {
    {"input", false, false},
};
static const Parameter tanh_outputs[] = {
    {"output", false, false},
};

static const Parameter add_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter add_outputs[] = {
    {"output", false, false},
};

static const Parameter arithmetic_right_shift_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter arithmetic_right_shift_outputs[] = {
    {"output", false, false},
};
static const Field arithmetic_right_shift_fields[] = {
    {"round", FIELD_INTEGER, offsetof(tosa_arithmetic_right_shift_attr_t, round), 0, false, (int64_t[]){0}},
};

static const Parameter bitwise_and_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter bitwise_and_outputs[] = {
    {"output", false, false},
};

static const Parameter bitwise_or_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter bitwise_or_outputs[] = {
    {"output", false, false},
};

static const Parameter bitwise_xor_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter bitwise_xor_outputs[] = {
    {"output", false, false},
};

static const Parameter intdiv_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter intdiv_outputs[] = {
    {"output", false, false},
};

static const Parameter logical_and_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter logical_and_outputs[] = {
    {"output", false, false},
};

static const Parameter logical_left_shift_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter logical_left_shift_outputs[] = {
    {"output", false, false},
};
static const Field logical_left_shift_fields[] = {
    {"count_to_31", FIELD_INTEGER, 0, 0, false, (int64_t[]){0}},
};

static const Parameter logical_right_shift_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter logical_right_shift_outputs[] = {
    {"output", false, false},
};
static const Field logical_right_shift_fields[] = {
    {"count_to_31", FIELD_INTEGER, 0, 0, false, (int64_t[]){0}},
};

static const Parameter logical_or_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter logical_or_outputs[] = {
    {"output", false, false},
};

static const Parameter logical_xor_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter logical_xor_outputs[] = {
    {"output", false, false},
};

static const Parameter maximum_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter maximum_outputs[] = {
    {"output", false, false},
};
static const Field maximum_fields[] = {
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_maximum_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter minimum_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter minimum_outputs[] = {
    {"output", false, false},
};
static const Field minimum_fields[] = {
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_minimum_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter mul_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
    {"shift", false, false, (const double[]){0.0}, 1},
};
static const Parameter mul_outputs[] = {
    {"output", false, false},
};

static const Parameter pow_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter pow_outputs[] = {
    {"output", false, false},
};
static const Field pow_fields[] = {
    {"any_base", FIELD_INTEGER, 0, 0, false, (int64_t[]){0}},
};

static const Parameter sub_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter sub_outputs[] = {
    {"output", false, false},
};

static const Parameter table_inputs[] = {
    {"input1", false, false},
    {"table", false, false},
};
static const Parameter table_outputs[] = {
    {"output", false, false},
};

static const Parameter select_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
    {"input3", false, false},
};
static const Parameter select_outputs[] = {
    {"output", false, false},
};

static const Parameter equal_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter equal_outputs[] = {
    {"output", false, false},
};

static const Parameter greater_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter greater_outputs[] = {
    {"output", false, false},
};

static const Parameter greater_equal_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter greater_equal_outputs[] = {
    {"output", false, false},
};

static const Parameter abs_inputs[] = {
    {"input1", false, false},
};
static const Parameter abs_outputs[] = {
    {"output", false, false},
};

static const Parameter bitwise_not_inputs[] = {
    {"input1", false, false},
};
static const Parameter bitwise_not_outputs[] = {
    {"output", false, false},
};

static const Parameter ceil_inputs[] = {
    {"input1", false, false},
};
static const Parameter ceil_outputs[] = {
    {"output", false, false},
};

static const Parameter clz_inputs[] = {
    {"input1", false, false},
};
static const Parameter clz_outputs[] = {
    {"output", false, false},
};

static const Parameter cos_inputs[] = {
    {"input1", false, false},
};
static const Parameter cos_outputs[] = {
    {"output", false, false},
};

static const Parameter exp_inputs[] = {
    {"input1", false, false},
};
static const Parameter exp_outputs[] = {
    {"output", false, false},
};

static const Parameter floor_inputs[] = {
    {"input1", false, false},
};
static const Parameter floor_outputs[] = {
    {"output", false, false},
};

static const Parameter log_inputs[] = {
    {"input1", false, false},
};
static const Parameter log_outputs[] = {
    {"output", false, false},
};

static const Parameter logical_not_inputs[] = {
    {"input1", false, false},
};
static const Parameter logical_not_outputs[] = {
    {"output", false, false},
};

static const Parameter negate_inputs[] = {
    {"input1", false, false},
    {"input1_zp", false, false, (const double[]){0.0}, 1},
    {"output_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter negate_outputs[] = {
    {"output", false, false},
};

static const Parameter reciprocal_inputs[] = {
    {"input1", false, false},
};
static const Parameter reciprocal_outputs[] = {
    {"output", false, false},
};

static const Parameter rsqrt_inputs[] = {
    {"input1", false, false},
};
static const Parameter rsqrt_outputs[] = {
    {"output", false, false},
};

static const Parameter sin_inputs[] = {
    {"input1", false, false},
};
static const Parameter sin_outputs[] = {
    {"output", false, false},
};

static const Parameter reduce_all_inputs[] = {
    {"input", false, false},
};
static const Parameter reduce_all_outputs[] = {
    {"output", false, false},
};
static const Field reduce_all_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reduce_all_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter reduce_any_inputs[] = {
    {"input", false, false},
};
static const Parameter reduce_any_outputs[] = {
    {"output", false, false},
};
static const Field reduce_any_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reduce_any_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter reduce_max_inputs[] = {
    {"input", false, false},
};
static const Parameter reduce_max_outputs[] = {
    {"output", false, false},
};
static const Field reduce_max_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reduce_max_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_reduce_max_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter reduce_min_inputs[] = {
    {"input", false, false},
};
static const Parameter reduce_min_outputs[] = {
    {"output", false, false},
};
static const Field reduce_min_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reduce_min_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
    {"nan_mode", FIELD_INTEGER, offsetof(tosa_reduce_min_attr_t, nan_mode), 0, false, (int64_t[]){TOSA_PROPAGATE}},
};

static const Parameter reduce_product_inputs[] = {
    {"input", false, false},
};
static const Parameter reduce_product_outputs[] = {
    {"output", false, false},
};
static const Field reduce_product_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reduce_product_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter reduce_sum_inputs[] = {
    {"input", false, false},
};
static const Parameter reduce_sum_outputs[] = {
    {"output", false, false},
};
static const Field reduce_sum_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reduce_sum_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter concat_inputs[] = {
    {"input1", true, false},
};
static const Parameter concat_outputs[] = {
    {"output", false, false},
};
static const Field concat_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_concat_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter pad_inputs[] = {
    {"input1", false, false},
    {"padding", false, false},
    {"pad_const", false, false, (const double[]){0.0}, 1},
};
static const Parameter pad_outputs[] = {
    {"output", false, false},
};

static const Parameter reshape_inputs[] = {
    {"input1", false, false},
    {"shape", false, false},
};
static const Parameter reshape_outputs[] = {
    {"output", false, false},
};

static const Parameter reverse_inputs[] = {
    {"input1", false, false},
};
static const Parameter reverse_outputs[] = {
    {"output", false, false},
};
static const Field reverse_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_reverse_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter slice_inputs[] = {
    {"input1", false, false},
    {"start", false, false},
    {"size", false, false},
};
static const Parameter slice_outputs[] = {
    {"output", false, false},
};

static const Parameter tile_inputs[] = {
    {"input1", false, false},
    {"multiples", false, false},
};
static const Parameter tile_outputs[] = {
    {"output", false, false},
};

static const Parameter transpose_inputs[] = {
    {"input1", false, false},
};
static const Parameter transpose_outputs[] = {
    {"output", false, false},
};
static const Field transpose_fields[] = {
    {"perms", FIELD_INTS, offsetof(tosa_transpose_attr_t, perms), 0, true, (tosa_ints_t[]){{NULL, TOSA_UNSET}}},
};

static const Parameter gather_inputs[] = {
    {"values", false, false},
    {"indices", false, false},
};
static const Parameter gather_outputs[] = {
    {"output", false, false},
};

static const Parameter row_gather_inputs[] = {
    {"values", false, false},
    {"indices", false, false},
    {"row_count", false, false},
};
static const Parameter row_gather_outputs[] = {
    {"output", false, false},
};

static const Parameter scatter_inputs[] = {
    {"values_in", false, false},
    {"indices", false, false},
    {"input", false, false},
};
static const Parameter scatter_outputs[] = {
    {"values_out", false, false},
};

static const Parameter resize_inputs[] = {
    {"input", false, false},
    {"scale", false, false},
    {"offset", false, false},
    {"border", false, false},
};
static const Parameter resize_outputs[] = {
    {"output", false, false},
};
static const Field resize_fields[] = {
    {"mode", FIELD_INTEGER, offsetof(tosa_resize_attr_t, mode), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter cast_inputs[] = {
    {"input", false, false},
};
static const Parameter cast_outputs[] = {
    {"output", false, false},
};
static const Field cast_fields[] = {
    {"input_unsigned", FIELD_INTEGER, offsetof(tosa_cast_attr_t, input_unsigned), 0, false, (int64_t[]){TOSA_UNSET}},
};

static const Parameter rescale_inputs[] = {
    {"input", false, false},
    {"multiplier", false, false},
    {"shift", false, false},
    {"input_zp", false, false, (const double[]){0.0}, 1},
    {"output_zp", false, false, (const double[]){0.0}, 1},
};
static const Parameter rescale_outputs[] = {
    {"output", false, false},
};
static const Field rescale_fields[] = {
    {"scale32", FIELD_INTEGER, offsetof(tosa_rescale_attr_t, scale32), 0, false, (int64_t[]){TOSA_UNSET}},
    {"rounding_mode", FIELD_INTEGER, offsetof(tosa_rescale_attr_t, rounding_mode), 0, false, (int64_t[]){TOSA_SINGLE_ROUND}},
    {"per_channel", FIELD_INTEGER, offsetof(tosa_rescale_attr_t, per_channel), 0, false, (int64_t[]){TOSA_UNSET}},
    {"input_unsigned", FIELD_INTEGER, offsetof(tosa_rescale_attr_t, input_unsigned), 0, false, (int64_t[]){TOSA_UNSET}},
    {"output_unsigned", FIELD_INTEGER, offsetof(tosa_rescale_attr_t, output_unsigned), 0, false, (int64_t[]){TOSA_UNSET}},
};

static const Parameter const_outputs[] = {
    {"output", false, false},
};
static const Field const_fields[] = {
    {"values", FIELD_TENSOR, offsetof(tosa_const_attr_t, values), 0, true, (const tosa_tensor_t *[]){NULL}},
};

static const Parameter const_shape_outputs[] = {
    {"output", false, false},
};
static const Field const_shape_fields[] = {
    {"values", FIELD_INTS, offsetof(tosa_const_shape_attr_t, values), 0, true, (tosa_ints_t[]){{NULL, TOSA_UNSET}}},
};

static const Parameter identity_inputs[] = {
    {"input1", false, false},
};
static const Parameter identity_outputs[] = {
    {"output", false, false},
};

static const Parameter custom_inputs[] = {
    {"input_list", true, false},
};
static const Parameter custom_outputs[] = {
    {"output_list", true, false},
};
static const Field custom_fields[] = {
    {"operator_name", FIELD_STRING, offsetof(tosa_custom_attr_t, operator_name), 0, true, (const char *[]){NULL}},
    {"domain_name", FIELD_STRING, offsetof(tosa_custom_attr_t, domain_name), 0, true, (const char *[]){NULL}},
    {"implementation_attrs", FIELD_BYTES, offsetof(tosa_custom_attr_t, implementation_attrs), 0, false, (tosa_bytes_t[]){{"", 0}}},
};

static const Parameter cond_if_inputs[] = {
    {"condition", false, false},
    {"input_list", true, false},
};
static const Parameter cond_if_outputs[] = {
    {"output_list", true, false},
};
static const Field cond_if_fields[] = {
    {"then_graph", FIELD_REGION, offsetof(tosa_cond_if_attr_t, then_graph), 0, true, (tosa_region_t[]){{NULL, NULL}}},
    {"else_graph", FIELD_REGION, offsetof(tosa_cond_if_attr_t, else_graph), 0, true, (tosa_region_t[]){{NULL, NULL}}},
};

static const Parameter while_loop_inputs[] = {
    {"input_list", true, false},
};
static const Parameter while_loop_outputs[] = {
    {"output_list", true, false},
};
static const Field while_loop_fields[] = {
    {"cond_graph", FIELD_REGION, offsetof(tosa_while_loop_attr_t, cond_graph), 0, true, (tosa_region_t[]){{NULL, NULL}}},
    {"body_graph", FIELD_REGION, offsetof(tosa_while_loop_attr_t, body_graph), 0, true, (tosa_region_t[]){{NULL, NULL}}},
};

static const Field variable_fields[] = {
    {"name", FIELD_STRING, offsetof(tosa_variable_attr_t, name), 0, true, (const char *[]){NULL}},
    {"var_shape", FIELD_INTS, offsetof(tosa_variable_attr_t, var_shape), 0, true, (tosa_ints_t[]){{NULL, TOSA_UNSET}}},
    {"type", FIELD_INTEGER, offsetof(tosa_variable_attr_t, type), 0, true, (int64_t[]){TOSA_UNSET}},
    {"initial_value", FIELD_TENSOR, offsetof(tosa_variable_attr_t, initial_value), 0, false, (const tosa_tensor_t *[]){NULL}},
    {"tensor_name", FIELD_STRING, 0, 0, false, (const char *[]){""}},
};

static const Parameter variable_write_inputs[] = {
    {"input1", false, false},
};
static const Field variable_write_fields[] = {
    {"name", FIELD_STRING, offsetof(tosa_variable_write_attr_t, name), 0, true, (const char *[]){NULL}},
};

static const Parameter variable_read_outputs[] = {
    {"output1", false, false},
};
static const Field variable_read_fields[] = {
    {"name", FIELD_STRING, offsetof(tosa_variable_read_attr_t, name), 0, true, (const char *[]){NULL}},
};

static const Parameter dim_inputs[] = {
    {"input1", false, true},
};
static const Parameter dim_outputs[] = {
    {"output", false, false},
};
static const Field dim_fields[] = {
    {"axis", FIELD_INTEGER, offsetof(tosa_dim_attr_t, axis), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter concat_shape_inputs[] = {
    {"input", true, false},
};
static const Parameter concat_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter slice_shape_inputs[] = {
    {"input", false, false},
    {"start", false, false},
    {"size", false, false},
};
static const Parameter slice_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter add_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter add_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter sub_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter sub_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter mul_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter mul_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter div_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter div_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter div_ceil_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter div_ceil_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter div_floor_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter div_floor_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter mod_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter mod_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter max_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter max_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter min_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Parameter min_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter exp2_shape_inputs[] = {
    {"input", false, false},
};
static const Parameter exp2_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter log2_ceil_shape_inputs[] = {
    {"input", false, false},
};
static const Parameter log2_ceil_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter log2_floor_shape_inputs[] = {
    {"input", false, false},
};
static const Parameter log2_floor_shape_outputs[] = {
    {"output", false, false},
};

static const Parameter assert_equal_shape_inputs[] = {
    {"input1", false, false},
    {"input2", false, false},
};
static const Field assert_equal_shape_fields[] = {
    {"allow_broadcast", FIELD_INTEGER, offsetof(tosa_assert_equal_shape_attr_t, allow_broadcast), 0, true, (int64_t[]){TOSA_UNSET}},
};

static const Parameter cast_from_block_scaled_inputs[] = {
    {"input_data", false, false},
    {"input_scale", false, false},
};
static const Parameter cast_from_block_scaled_outputs[] = {
    {"output_data", false, false},
};
static const Field cast_from_block_scaled_fields[] = {
    {"block_size", FIELD_INTEGER, offsetof(tosa_cast_from_block_scaled_attr_t, block_size), 0, false, (int64_t[]){TOSA_BLOCK_SIZE_32}},
    {"regroups", FIELD_INTEGER, 0, 0, false, (int64_t[]){0}},
};

static const Parameter cast_to_block_scaled_inputs[] = {
    {"input_data", false, false},
};
static const Parameter cast_to_block_scaled_outputs[] = {
    {"output_data", false, false},
    {"output_scale", false, false},
};
static const Field cast_to_block_scaled_fields[] = {
    {"block_size", FIELD_INTEGER, offsetof(tosa_cast_to_block_scaled_attr_t, block_size), 0, false, (int64_t[]){TOSA_BLOCK_SIZE_32}},
    {"regroups", FIELD_INTEGER, 0, 0, false, (int64_t[]){0}},
};

static const Parameter conv2d_block_scaled_inputs[] = {
    {"input_data", false, false},
    {"input_scale", false, false},
    {"weight_data", false, false},
    {"weight_scale", false, false},
    {"bias", false, false},
    {"pad", false, false, (const double[]){0.0, 0.0, 0.0, 0.0}, 4},
    {"stride", false, false, (const double[]){1.0, 1.0}, 2},
    {"dilation", false, false, (const double[]){1.0, 1.0}, 2},
};
static const Parameter conv2d_block_scaled_outputs[] = {
    {"output", false, false},
};
static const Field conv2d_block_scaled_fields[] = {
    {"block_size", FIELD_INTEGER, offsetof(tosa_conv2d_block_scaled_attr_t, block_size), 0, false, (int64_t[]){TOSA_BLOCK_SIZE_32}},
};

static const Parameter matmul_t_block_scaled_inputs[] = {
    {"A_data", false, false},
    {"A_scale", false, false},
    {"B_data", false, false},
    {"B_scale", false, false},
};
static const Parameter matmul_t_block_scaled_outputs[] = {
    {"output_data", false, false},
};
static const Field matmul_t_block_scaled_fields[] = {
    {"block_size", FIELD_INTEGER, offsetof(tosa_matmul_t_block_scaled_attr_t, block_size), 0, false, (int64_t[]){TOSA_BLOCK_SIZE_32}},
};

static const Parameter reshape_block_scaled_inputs[] = {
    {"input", true, false},
    {"new_value_shape", false, false},
};
static const Parameter reshape_block_scaled_outputs[] = {
    {"output", true, false},
};
static const Field reshape_block_scaled_fields[] = {
    {"block_size", FIELD_INTEGER, offsetof(tosa_reshape_block_scaled_attr_t, block_size), 0, false, (int64_t[]){TOSA_BLOCK_SIZE_32}},
};

static const Parameter row_gather_block_scaled_inputs[] = {
    {"values", true, false},
    {"indices", false, false},
    {"row_count", false, false},
};
static const Parameter row_gather_block_scaled_outputs[] = {
    {"output", true, false},
};
static const Field row_gather_block_scaled_fields[] = {
    {"block_size", FIELD_INTEGER, offsetof(tosa_row_gather_block_scaled_attr_t, block_size), 0, false, (int64_t[]){TOSA_BLOCK_SIZE_32}},
};

static const Function FUNCTIONS[] = {
    {
        .id = 101, .name = "ARGMAX", .position = 0,
        .attr_size = sizeof(tosa_argmax_attr_t),
        .inputs = argmax_inputs, .input_count = 1,
        .outputs = argmax_outputs, .output_count = 1,
        .fields = argmax_fields, .field_count = 3,
    },
    {
        .id = 102, .name = "ARGMIN", .position = 1,
        .attr_size = sizeof(tosa_argmin_attr_t),
        .inputs = argmin_inputs, .input_count = 1,
        .outputs = argmin_outputs, .output_count = 1,
        .fields = argmin_fields, .field_count = 2,
    },
    {
        .id = 103, .name = "AVG_POOL2D", .position = 2,
        .attr_size = sizeof(tosa_avg_pool2d_attr_t),
        .inputs = avg_pool2d_inputs, .input_count = 3,
        .outputs = avg_pool2d_outputs, .output_count = 1,
        .fields = avg_pool2d_fields, .field_count = 4,
    },
    {
        .id = 104, .name = "AVG_POOL2D_ADAPTIVE", .position = 3,
        .attr_size = sizeof(tosa_avg_pool2d_adaptive_attr_t),
        .inputs = avg_pool2d_adaptive_inputs, .input_count = 6,
        .outputs = avg_pool2d_adaptive_outputs, .output_count = 1,
        .fields = avg_pool2d_adaptive_fields, .field_count = 1,
    },
    {
        .id = 105, .name = "CONV2D", .position = 4,
        .attr_size = sizeof(tosa_conv2d_attr_t),
        .inputs = conv2d_inputs, .input_count = 5,
        .outputs = conv2d_outputs, .output_count = 1,
        .fields = conv2d_fields, .field_count = 5,
    },
    {
        .id = 106, .name = "CONV3D", .position = 5,
        .attr_size = sizeof(tosa_conv3d_attr_t),
        .inputs = conv3d_inputs, .input_count = 5,
        .outputs = conv3d_outputs, .output_count = 1,
        .fields = conv3d_fields, .field_count = 5,
    },
    {
        .id = 107, .name = "DEPTHWISE_CONV2D", .position = 6,
        .attr_size = sizeof(tosa_depthwise_conv2d_attr_t),
        .inputs = depthwise_conv2d_inputs, .input_count = 5,
        .outputs = depthwise_conv2d_outputs, .output_count = 1,
        .fields = depthwise_conv2d_fields, .field_count = 5,
    },
    {
        .id = 108, .name = "TRANSPOSE_CONV2D", .position = 7,
        .attr_size = sizeof(tosa_transpose_conv2d_attr_t),
        .inputs = transpose_conv2d_inputs, .input_count = 5,
        .outputs = transpose_conv2d_outputs, .output_count = 1,
        .fields = transpose_conv2d_fields, .field_count = 4,
    },
    {
        .id = 109, .name = "FULLY_CONNECTED", .position = 8,
        .attr_size = sizeof(tosa_fully_connected_attr_t),
        .inputs = fully_connected_inputs, .input_count = 5,
        .outputs = fully_connected_outputs, .output_count = 1,
    },
    {
        .id = 110, .name = "FFT2D", .position = 9,
        .attr_size = sizeof(tosa_fft2d_attr_t),
        .inputs = fft2d_inputs, .input_count = 2,
        .outputs = fft2d_outputs, .output_count = 2,
        .fields = fft2d_fields, .field_count = 2,
    },
    {
        .id = 111, .name = "RFFT2D", .position = 10,
        .attr_size = sizeof(tosa_rfft2d_attr_t),
        .inputs = rfft2d_inputs, .input_count = 1,
        .outputs = rfft2d_outputs, .output_count = 2,
        .fields = rfft2d_fields, .field_count = 1,
    },
    {
        .id = 112, .name = "MATMUL", .position = 11,
        .attr_size = sizeof(tosa_matmul_attr_t),
        .inputs = matmul_inputs, .input_count = 4,
        .outputs = matmul_outputs, .output_count = 1,
    },
    {
        .id = 113, .name = "MATMUL_T", .position = 12,
        .attr_size = sizeof(tosa_matmul_t_attr_t),
        .inputs = matmul_t_inputs, .input_count = 4,
        .outputs = matmul_t_outputs, .output_count = 1,
    },
    {
        .id = 114, .name = "MAX_POOL2D", .position = 13,
        .attr_size = sizeof(tosa_max_pool2d_attr_t),
        .inputs = max_pool2d_inputs, .input_count = 1,
        .outputs = max_pool2d_outputs, .output_count = 1,
        .fields = max_pool2d_fields, .field_count = 4,
    },
    {
        .id = 115, .name = "MAX_POOL2D_ADAPTIVE", .position = 14,
        .attr_size = sizeof(tosa_max_pool2d_adaptive_attr_t),
        .inputs = max_pool2d_adaptive_inputs, .input_count = 4,
        .outputs = max_pool2d_adaptive_outputs, .output_count = 1,
        .fields = max_pool2d_adaptive_fields, .field_count = 1,
    },
    {
        .id = 201, .name = "CLAMP", .position = 15,
        .attr_size = sizeof(tosa_clamp_attr_t),
        .inputs = clamp_inputs, .input_count = 1,
        .outputs = clamp_outputs, .output_count = 1,
        .fields = clamp_fields, .field_count = 3,
    },
    {
        .id = 202, .name = "ERF", .position = 16,
        .attr_size = sizeof(tosa_erf_attr_t),
        .inputs = erf_inputs, .input_count = 1,
        .outputs = erf_outputs, .output_count = 1,
    },
    {
        .id = 203, .name = "SIGMOID", .position = 17,
        .attr_size = sizeof(tosa_sigmoid_attr_t),
        .inputs = sigmoid_inputs, .input_count = 1,
        .outputs = sigmoid_outputs, .output_count = 1,
    },
    {
        .id = 204, .name = "TANH", .position = 18,
        .attr_size = sizeof(tosa_tanh_attr_t),
        .inputs = tanh_inputs, .input_count = 1,
        .outputs = tanh_outputs, .output_count = 1,
    },
    {
        .id = 301, .name = "ADD", .position = 19,
        .attr_size = sizeof(tosa_add_attr_t),
        .inputs = add_inputs, .input_count = 2,
        .outputs = add_outputs, .output_count = 1,
    },
    {
        .id = 302, .name = "ARITHMETIC_RIGHT_SHIFT", .position = 20,
        .attr_size = sizeof(tosa_arithmetic_right_shift_attr_t),
        .inputs = arithmetic_right_shift_inputs, .input_count = 2,
        .outputs = arithmetic_right_shift_outputs, .output_count = 1,
        .fields = arithmetic_right_shift_fields, .field_count = 1,
    },
    {
        .id = 303, .name = "BITWISE_AND", .position = 21,
        .attr_size = sizeof(tosa_bitwise_and_attr_t),
        .inputs = bitwise_and_inputs, .input_count = 2,
        .outputs = bitwise_and_outputs, .output_count = 1,
    },
    {
        .id = 304, .name = "BITWISE_OR", .position = 22,
        .attr_size = sizeof(tosa_bitwise_or_attr_t),
        .inputs = bitwise_or_inputs, .input_count = 2,
        .outputs = bitwise_or_outputs, .output_count = 1,
    },
    {
        .id = 305, .name = "BITWISE_XOR", .position = 23,
        .attr_size = sizeof(tosa_bitwise_xor_attr_t),
        .inputs = bitwise_xor_inputs, .input_count = 2,
        .outputs = bitwise_xor_outputs, .output_count = 1,
    },
    {
        .id = 306, .name = "INTDIV", .position = 24,
        .attr_size = sizeof(tosa_intdiv_attr_t),
        .inputs = intdiv_inputs, .input_count = 2,
        .outputs = intdiv_outputs, .output_count = 1,
    },
    {
        .id = 307, .name = "LOGICAL_AND", .position = 25,
        .attr_size = sizeof(tosa_logical_and_attr_t),
        .inputs = logical_and_inputs, .input_count = 2,
        .outputs = logical_and_outputs, .output_count = 1,
    },
    {
        .id = 308, .name = "LOGICAL_LEFT_SHIFT", .position = 26,
        .attr_size = sizeof(tosa_logical_left_shift_attr_t),
        .inputs = logical_left_shift_inputs, .input_count = 2,
        .outputs = logical_left_shift_outputs, .output_count = 1,
        .fields = logical_left_shift_fields, .field_count = 1,
    },
    {
        .id = 309, .name = "LOGICAL_RIGHT_SHIFT", .position = 27,
        .attr_size = sizeof(tosa_logical_right_shift_attr_t),
        .inputs = logical_right_shift_inputs, .input_count = 2,
        .outputs = logical_right_shift_outputs, .output_count = 1,
        .fields = logical_right_shift_fields, .field_count = 1,
    },
    {
        .id = 310, .name = "LOGICAL_OR", .position = 28,
        .attr_size = sizeof(tosa_logical_or_attr_t),
        .inputs = logical_or_inputs, .input_count = 2,
        .outputs = logical_or_outputs, .output_count = 1,
    },
    {
        .id = 311, .name = "LOGICAL_XOR", .position = 29,
        .attr_size = sizeof(tosa_logical_xor_attr_t),
        .inputs = logical_xor_inputs, .input_count = 2,
        .outputs = logical_xor_outputs, .output_count = 1,
    },
    {
        .id = 312, .name = "MAXIMUM", .position = 30,
        .attr_size = sizeof(tosa_maximum_attr_t),
        .inputs = maximum_inputs, .input_count = 2,
        .outputs = maximum_outputs, .output_count = 1,
        .fields = maximum_fields, .field_count = 1,
    },
    {
        .id = 313, .name = "MINIMUM", .position = 31,
        .attr_size = sizeof(tosa_minimum_attr_t),
        .inputs = minimum_inputs, .input_count = 2,
        .outputs = minimum_outputs, .output_count = 1,
        .fields = minimum_fields, .field_count = 1,
    },
    {
        .id = 314, .name = "MUL", .position = 32,
        .attr_size = sizeof(tosa_mul_attr_t),
        .inputs = mul_inputs, .input_count = 3,
        .outputs = mul_outputs, .output_count = 1,
    },
    {
        .id = 315, .name = "POW", .position = 33,
        .attr_size = sizeof(tosa_pow_attr_t),
        .inputs = pow_inputs, .input_count = 2,
        .outputs = pow_outputs, .output_count = 1,
        .fields = pow_fields, .field_count = 1,
    },
    {
        .id = 316, .name = "SUB", .position = 34,
        .attr_size = sizeof(tosa_sub_attr_t),
        .inputs = sub_inputs, .input_count = 2,
        .outputs = sub_outputs, .output_count = 1,
    },
    {
        .id = 317, .name = "TABLE", .position = 35,
        .attr_size = sizeof(tosa_table_attr_t),
        .inputs = table_inputs, .input_count = 2,
        .outputs = table_outputs, .output_count = 1,
    },
    {
        .id = 318, .name = "SELECT", .position = 36,
        .attr_size = sizeof(tosa_select_attr_t),
        .inputs = select_inputs, .input_count = 3,
        .outputs = select_outputs, .output_count = 1,
    },
    {
        .id = 319, .name = "EQUAL", .position = 37,
        .attr_size = sizeof(tosa_equal_attr_t),
        .inputs = equal_inputs, .input_count = 2,
        .outputs = equal_outputs, .output_count = 1,
    },
    {
        .id = 320, .name = "GREATER", .position = 38,
        .attr_size = sizeof(tosa_greater_attr_t),
        .inputs = greater_inputs, .input_count = 2,
        .outputs = greater_outputs, .output_count = 1,
    },
    {
        .id = 321, .name = "GREATER_EQUAL", .position = 39,
        .attr_size = sizeof(tosa_greater_equal_attr_t),
        .inputs = greater_equal_inputs, .input_count = 2,
        .outputs = greater_equal_outputs, .output_count = 1,
    },
    {
        .id = 401, .name = "ABS", .position = 40,
        .attr_size = sizeof(tosa_abs_attr_t),
        .inputs = abs_inputs, .input_count = 1,
        .outputs = abs_outputs, .output_count = 1,
    },
    {
        .id = 402, .name = "BITWISE_NOT", .position = 41,
        .attr_size = sizeof(tosa_bitwise_not_attr_t),
        .inputs = bitwise_not_inputs, .input_count = 1,
        .outputs = bitwise_not_outputs, .output_count = 1,
    },
    {
        .id = 403, .name = "CEIL", .position = 42,
        .attr_size = sizeof(tosa_ceil_attr_t),
        .inputs = ceil_inputs, .input_count = 1,
        .outputs = ceil_outputs, .output_count = 1,
    },
    {
        .id = 404, .name = "CLZ", .position = 43,
        .attr_size = sizeof(tosa_clz_attr_t),
        .inputs = clz_inputs, .input_count = 1,
        .outputs = clz_outputs, .output_count = 1,
    },
    {
        .id = 405, .name = "COS", .position = 44,
        .attr_size = sizeof(tosa_cos_attr_t),
        .inputs = cos_inputs, .input_count = 1,
        .outputs = cos_outputs, .output_count = 1,
    },
    {
        .id = 406, .name = "EXP", .position = 45,
        .attr_size = sizeof(tosa_exp_attr_t),
        .inputs = exp_inputs, .input_count = 1,
        .outputs = exp_outputs, .output_count = 1,
    },
    {
        .id = 407, .name = "FLOOR", .position = 46,
        .attr_size = sizeof(tosa_floor_attr_t),
        .inputs = floor_inputs, .input_count = 1,
        .outputs = floor_outputs, .output_count = 1,
    },
    {
        .id = 408, .name = "LOG", .position = 47,
        .attr_size = sizeof(tosa_log_attr_t),
        .inputs = log_inputs, .input_count = 1,
        .outputs = log_outputs, .output_count = 1,
    },
    {
        .id = 409, .name = "LOGICAL_NOT", .position = 48,
        .attr_size = sizeof(tosa_logical_not_attr_t),
        .inputs = logical_not_inputs, .input_count = 1,
        .outputs = logical_not_outputs, .output_count = 1,
    },
    {
        .id = 410, .name = "NEGATE", .position = 49,
        .attr_size = sizeof(tosa_negate_attr_t),
        .inputs = negate_inputs, .input_count = 3,
        .outputs = negate_outputs, .output_count = 1,
    },
    {
        .id = 411, .name = "RECIPROCAL", .position = 50,
        .attr_size = sizeof(tosa_reciprocal_attr_t),
        .inputs = reciprocal_inputs, .input_count = 1,
        .outputs = reciprocal_outputs, .output_count = 1,
    },
    {
        .id = 412, .name = "RSQRT", .position = 51,
        .attr_size = sizeof(tosa_rsqrt_attr_t),
        .inputs = rsqrt_inputs, .input_count = 1,
        .outputs = rsqrt_outputs, .output_count = 1,
    },
    {
        .id = 413, .name = "SIN", .position = 52,
        .attr_size = sizeof(tosa_sin_attr_t),
        .inputs = sin_inputs, .input_count = 1,
        .outputs = sin_outputs, .output_count = 1,
    },
    {
        .id = 501, .name = "REDUCE_ALL", .position = 53,
        .attr_size = sizeof(tosa_reduce_all_attr_t),
        .inputs = reduce_all_inputs, .input_count = 1,
        .outputs = reduce_all_outputs, .output_count = 1,
        .fields = reduce_all_fields, .field_count = 1,
    },
    {
        .id = 502, .name = "REDUCE_ANY", .position = 54,
        .attr_size = sizeof(tosa_reduce_any_attr_t),
        .inputs = reduce_any_inputs, .input_count = 1,
        .outputs = reduce_any_outputs, .output_count = 1,
        .fields = reduce_any_fields, .field_count = 1,
    },
    {
        .id = 503, .name = "REDUCE_MAX", .position = 55,
        .attr_size = sizeof(tosa_reduce_max_attr_t),
        .inputs = reduce_max_inputs, .input_count = 1,
        .outputs = reduce_max_outputs, .output_count = 1,
        .fields = reduce_max_fields, .field_count = 2,
    },
    {
        .id = 504, .name = "REDUCE_MIN", .position = 56,
        .attr_size = sizeof(tosa_reduce_min_attr_t),
        .inputs = reduce_min_inputs, .input_count = 1,
        .outputs = reduce_min_outputs, .output_count = 1,
        .fields = reduce_min_fields, .field_count = 2,
    },
    {
        .id = 505, .name = "REDUCE_PRODUCT", .position = 57,
        .attr_size = sizeof(tosa_reduce_product_attr_t),
        .inputs = reduce_product_inputs, .input_count = 1,
        .outputs = reduce_product_outputs, .output_count = 1,
        .fields = reduce_product_fields, .field_count = 1,
    },
    {
        .id = 506, .name = "REDUCE_SUM", .position = 58,
        .attr_size = sizeof(tosa_reduce_sum_attr_t),
        .inputs = reduce_sum_inputs, .input_count = 1,
        .outputs = reduce_sum_outputs, .output_count = 1,
        .fields = reduce_sum_fields, .field_count = 1,
    },
    {
        .id = 601, .name = "CONCAT", .position = 59,
        .attr_size = sizeof(tosa_concat_attr_t),
        .inputs = concat_inputs, .input_count = 1,
        .outputs = concat_outputs, .output_count = 1,
        .fields = concat_fields, .field_count = 1,
    },
    {
        .id = 602, .name = "PAD", .position = 60,
        .attr_size = sizeof(tosa_pad_attr_t),
        .inputs = pad_inputs, .input_count = 3,
        .outputs = pad_outputs, .output_count = 1,
    },
    {
        .id = 603, .name = "RESHAPE", .position = 61,
        .attr_size = sizeof(tosa_reshape_attr_t),
        .inputs = reshape_inputs, .input_count = 2,
        .outputs = reshape_outputs, .output_count = 1,
    },
    {
        .id = 604, .name = "REVERSE", .position = 62,
        .attr_size = sizeof(tosa_reverse_attr_t),
        .inputs = reverse_inputs, .input_count = 1,
        .outputs = reverse_outputs, .output_count = 1,
        .fields = reverse_fields, .field_count = 1,
    },
    {
        .id = 605, .name = "SLICE", .position = 63,
        .attr_size = sizeof(tosa_slice_attr_t),
        .inputs = slice_inputs, .input_count = 3,
        .outputs = slice_outputs, .output_count = 1,
    },
    {
        .id = 606, .name = "TILE", .position = 64,
        .attr_size = sizeof(tosa_tile_attr_t),
        .inputs = tile_inputs, .input_count = 2,
        .outputs = tile_outputs, .output_count = 1,
    },
    {
        .id = 607, .name = "TRANSPOSE", .position = 65,
        .attr_size = sizeof(tosa_transpose_attr_t),
        .inputs = transpose_inputs, .input_count = 1,
        .outputs = transpose_outputs, .output_count = 1,
        .fields = transpose_fields, .field_count = 1,
    },
    {
        .id = 608, .name = "GATHER", .position = 66,
        .attr_size = sizeof(tosa_gather_attr_t),
        .inputs = gather_inputs, .input_count = 2,
        .outputs = gather_outputs, .output_count = 1,
    },
    {
        .id = 609, .name = "ROW_GATHER", .position = 67,
        .attr_size = sizeof(tosa_row_gather_attr_t),
        .inputs = row_gather_inputs, .input_count = 3,
        .outputs = row_gather_outputs, .output_count = 1,
    },
    {
        .id = 610, .name = "SCATTER", .position = 68,
        .attr_size = sizeof(tosa_scatter_attr_t),
        .inputs = scatter_inputs, .input_count = 3,
        .outputs = scatter_outputs, .output_count = 1,
    },
    {
        .id = 611, .name = "RESIZE", .position = 69,
        .attr_size = sizeof(tosa_resize_attr_t),
        .inputs = resize_inputs, .input_count = 4,
        .outputs = resize_outputs, .output_count = 1,
        .fields = resize_fields, .field_count = 1,
    },
    {
        .id = 701, .name = "CAST", .position = 70,
        .attr_size = sizeof(tosa_cast_attr_t),
        .inputs = cast_inputs, .input_count = 1,
        .outputs = cast_outputs, .output_count = 1,
        .fields = cast_fields, .field_count = 1,
    },
    {
        .id = 702, .name = "RESCALE", .position = 71,
        .attr_size = sizeof(tosa_rescale_attr_t),
        .inputs = rescale_inputs, .input_count = 5,
        .outputs = rescale_outputs, .output_count = 1,
        .fields = rescale_fields, .field_count = 5,
    },
    {
        .id = 801, .name = "CONST", .position = -1,
        .attr_size = sizeof(tosa_const_attr_t),
        .outputs = const_outputs, .output_count = 1,
        .fields = const_fields, .field_count = 1,
    },
    {
        .id = 802, .name = "CONST_SHAPE", .position = -1,
        .attr_size = sizeof(tosa_const_shape_attr_t),
        .outputs = const_shape_outputs, .output_count = 1,
        .fields = const_shape_fields, .field_count = 1,
    },
    {
        .id = 803, .name = "IDENTITY", .position = 72,
        .attr_size = sizeof(tosa_identity_attr_t),
        .inputs = identity_inputs, .input_count = 1,
        .outputs = identity_outputs, .output_count = 1,
    },
    {
        .id = 804, .name = "CUSTOM", .position = -1,
        .attr_size = sizeof(tosa_custom_attr_t),
        .inputs = custom_inputs, .input_count = 1,
        .outputs = custom_outputs, .output_count = 1,
        .fields = custom_fields, .field_count = 3,
    },
    {
        .id = 805, .name = "COND_IF", .position = -1,
        .attr_size = sizeof(tosa_cond_if_attr_t),
        .inputs = cond_if_inputs, .input_count = 2,
        .outputs = cond_if_outputs, .output_count = 1,
        .fields = cond_if_fields, .field_count = 2,
    },
    {
        .id = 806, .name = "WHILE_LOOP", .position = -1,
        .attr_size = sizeof(tosa_while_loop_attr_t),
        .inputs = while_loop_inputs, .input_count = 1,
        .outputs = while_loop_outputs, .output_count = 1,
        .fields = while_loop_fields, .field_count = 2,
    },
    {
        .id = 807, .name = "VARIABLE", .position = -1,
        .attr_size = sizeof(tosa_variable_attr_t),
        .fields = variable_fields, .field_count = 5,
    },
    {
        .id = 808, .name = "VARIABLE_WRITE", .position = -1,
        .attr_size = sizeof(tosa_variable_write_attr_t),
        .inputs = variable_write_inputs, .input_count = 1,
        .fields = variable_write_fields, .field_count = 1,
    },
    {
        .id = 809, .name = "VARIABLE_READ", .position = -1,
        .attr_size = sizeof(tosa_variable_read_attr_t),
        .outputs = variable_read_outputs, .output_count = 1,
        .fields = variable_read_fields, .field_count = 1,
    },
    {
        .id = 901, .name = "DIM", .position = 73,
        .attr_size = sizeof(tosa_dim_attr_t),
        .inputs = dim_inputs, .input_count = 1,
        .outputs = dim_outputs, .output_count = 1,
        .fields = dim_fields, .field_count = 1,
    },
    {
        .id = 902, .name = "CONCAT_SHAPE", .position = 74,
        .attr_size = sizeof(tosa_concat_shape_attr_t),
        .inputs = concat_shape_inputs, .input_count = 1,
        .outputs = concat_shape_outputs, .output_count = 1,
    },
    {
        .id = 903, .name = "SLICE_SHAPE", .position = 75,
        .attr_size = sizeof(tosa_slice_shape_attr_t),
        .inputs = slice_shape_inputs, .input_count = 3,
        .outputs = slice_shape_outputs, .output_count = 1,
    },
    {
        .id = 904, .name = "ADD_SHAPE", .position = 76,
        .attr_size = sizeof(tosa_add_shape_attr_t),
        .inputs = add_shape_inputs, .input_count = 2,
        .outputs = add_shape_outputs, .output_count = 1,
    },
    {
        .id = 905, .name = "SUB_SHAPE", .position = 77,
        .attr_size = sizeof(tosa_sub_shape_attr_t),
        .inputs = sub_shape_inputs, .input_count = 2,
        .outputs = sub_shape_outputs, .output_count = 1,
    },
    {
        .id = 906, .name = "MUL_SHAPE", .position = 78,
        .attr_size = sizeof(tosa_mul_shape_attr_t),
        .inputs = mul_shape_inputs, .input_count = 2,
        .outputs = mul_shape_outputs, .output_count = 1,
    },
    {
        .id = 907, .name = "DIV_SHAPE", .position = 79,
        .attr_size = sizeof(tosa_div_shape_attr_t),
        .inputs = div_shape_inputs, .input_count = 2,
        .outputs = div_shape_outputs, .output_count = 1,
    },
    {
        .id = 908, .name = "DIV_CEIL_SHAPE", .position = 80,
        .attr_size = sizeof(tosa_div_ceil_shape_attr_t),
        .inputs = div_ceil_shape_inputs, .input_count = 2,
        .outputs = div_ceil_shape_outputs, .output_count = 1,
    },
    {
        .id = 909, .name = "DIV_FLOOR_SHAPE", .position = 81,
        .attr_size = sizeof(tosa_div_floor_shape_attr_t),
        .inputs = div_floor_shape_inputs, .input_count = 2,
        .outputs = div_floor_shape_outputs, .output_count = 1,
    },
    {
        .id = 910, .name = "MOD_SHAPE", .position = 82,
        .attr_size = sizeof(tosa_mod_shape_attr_t),
        .inputs = mod_shape_inputs, .input_count = 2,
        .outputs = mod_shape_outputs, .output_count = 1,
    },
    {
        .id = 911, .name = "MAX_SHAPE", .position = 83,
        .attr_size = sizeof(tosa_max_shape_attr_t),
        .inputs = max_shape_inputs, .input_count = 2,
        .outputs = max_shape_outputs, .output_count = 1,
    },
    {
        .id = 912, .name = "MIN_SHAPE", .position = 84,
        .attr_size = sizeof(tosa_min_shape_attr_t),
        .inputs = min_shape_inputs, .input_count = 2,
        .outputs = min_shape_outputs, .output_count = 1,
    },
    {
        .id = 913, .name = "EXP2_SHAPE", .position = 85,
        .attr_size = sizeof(tosa_exp2_shape_attr_t),
        .inputs = exp2_shape_inputs, .input_count = 1,
        .outputs = exp2_shape_outputs, .output_count = 1,
    },
    {
        .id = 914, .name = "LOG2_CEIL_SHAPE", .position = 86,
        .attr_size = sizeof(tosa_log2_ceil_shape_attr_t),
        .inputs = log2_ceil_shape_inputs, .input_count = 1,
        .outputs = log2_ceil_shape_outputs, .output_count = 1,
    },
    {
        .id = 915, .name = "LOG2_FLOOR_SHAPE", .position = 87,
        .attr_size = sizeof(tosa_log2_floor_shape_attr_t),
        .inputs = log2_floor_shape_inputs, .input_count = 1,
        .outputs = log2_floor_shape_outputs, .output_count = 1,
    },
    {
        .id = 916, .name = "ASSERT_EQUAL_SHAPE", .position = 88,
        .attr_size = sizeof(tosa_assert_equal_shape_attr_t),
        .inputs = assert_equal_shape_inputs, .input_count = 2,
        .fields = assert_equal_shape_fields, .field_count = 1,
    },
    {
        .id = 1001, .name = "CAST_FROM_BLOCK_SCALED", .position = 89,
        .attr_size = sizeof(tosa_cast_from_block_scaled_attr_t),
        .inputs = cast_from_block_scaled_inputs, .input_count = 2,
        .outputs = cast_from_block_scaled_outputs, .output_count = 1,
        .fields = cast_from_block_scaled_fields, .field_count = 2,
    },
    {
        .id = 1002, .name = "CAST_TO_BLOCK_SCALED", .position = 90,
        .attr_size = sizeof(tosa_cast_to_block_scaled_attr_t),
        .inputs = cast_to_block_scaled_inputs, .input_count = 1,
        .outputs = cast_to_block_scaled_outputs, .output_count = 2,
        .fields = cast_to_block_scaled_fields, .field_count = 2,
    },
    {
        .id = 1003, .name = "CONV2D_BLOCK_SCALED", .position = 91,
        .attr_size = sizeof(tosa_conv2d_block_scaled_attr_t),
        .inputs = conv2d_block_scaled_inputs, .input_count = 8,
        .outputs = conv2d_block_scaled_outputs, .output_count = 1,
        .fields = conv2d_block_scaled_fields, .field_count = 1,
    },
    {
        .id = 1004, .name = "MATMUL_T_BLOCK_SCALED", .position = 92,
        .attr_size = sizeof(tosa_matmul_t_block_scaled_attr_t),
        .inputs = matmul_t_block_scaled_inputs, .input_count = 4,
        .outputs = matmul_t_block_scaled_outputs, .output_count = 1,
        .fields = matmul_t_block_scaled_fields, .field_count = 1,
    },
    {
        .id = 1005, .name = "RESHAPE_BLOCK_SCALED", .position = -1,
        .attr_size = sizeof(tosa_reshape_block_scaled_attr_t),
        .inputs = reshape_block_scaled_inputs, .input_count = 2,
        .outputs = reshape_block_scaled_outputs, .output_count = 1,
        .fields = reshape_block_scaled_fields, .field_count = 1,
    },
    {
        .id = 1006, .name = "ROW_GATHER_BLOCK_SCALED", .position = -1,
        .attr_size = sizeof(tosa_row_gather_block_scaled_attr_t),
        .inputs = row_gather_block_scaled_inputs, .input_count = 3,
        .outputs = row_gather_block_scaled_outputs, .output_count = 1,
        .fields = row_gather_block_scaled_fields, .field_count = 1,
    },
};

enum { FUNCTION_COUNT = sizeof FUNCTIONS / sizeof *FUNCTIONS };
