/* Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
 * Gives the header's inline functions symbols in libtosa_api, for dlsym and for other languages.
 * Each is defined under another name, and its own name is then made an alias of that. */
#define tosa_start inline_tosa_start
#define tosa_run inline_tosa_run
#define tosa_release_variables inline_tosa_release_variables
#define tosa_tensor inline_tosa_tensor
#define tosa_output inline_tosa_output
#define tosa_context inline_tosa_context
#define tosa_port inline_tosa_port
#define tosa_session_options inline_tosa_session_options
#define tosa_session_open inline_tosa_session_open
#define tosa_session_count inline_tosa_session_count
#define tosa_session_port inline_tosa_session_port
#define tosa_session_run inline_tosa_session_run
#define tosa_session_fetch inline_tosa_session_fetch
#define tosa_session_reset inline_tosa_session_reset
#define tosa_session_close inline_tosa_session_close
#define tosa_run_argmax inline_tosa_run_argmax
#define tosa_argmax_attr inline_tosa_argmax_attr
#define tosa_run_argmin inline_tosa_run_argmin
#define tosa_argmin_attr inline_tosa_argmin_attr
#define tosa_run_avg_pool2d inline_tosa_run_avg_pool2d
#define tosa_avg_pool2d_attr inline_tosa_avg_pool2d_attr
#define tosa_run_avg_pool2d_adaptive inline_tosa_run_avg_pool2d_adaptive
#define tosa_avg_pool2d_adaptive_attr inline_tosa_avg_pool2d_adaptive_attr
#define tosa_run_conv2d inline_tosa_run_conv2d
#define tosa_conv2d_attr inline_tosa_conv2d_attr
#define tosa_run_conv3d inline_tosa_run_conv3d
#define tosa_conv3d_attr inline_tosa_conv3d_attr
#define tosa_run_depthwise_conv2d inline_tosa_run_depthwise_conv2d
#define tosa_depthwise_conv2d_attr inline_tosa_depthwise_conv2d_attr
#define tosa_run_transpose_conv2d inline_tosa_run_transpose_conv2d
#define tosa_transpose_conv2d_attr inline_tosa_transpose_conv2d_attr
#define tosa_run_fully_connected inline_tosa_run_fully_connected
#define tosa_fully_connected_attr inline_tosa_fully_connected_attr
#define tosa_run_fft2d inline_tosa_run_fft2d
#define tosa_fft2d_attr inline_tosa_fft2d_attr
#define tosa_run_rfft2d inline_tosa_run_rfft2d
#define tosa_rfft2d_attr inline_tosa_rfft2d_attr
#define tosa_run_matmul inline_tosa_run_matmul
#define tosa_matmul_attr inline_tosa_matmul_attr
#define tosa_run_matmul_t inline_tosa_run_matmul_t
#define tosa_matmul_t_attr inline_tosa_matmul_t_attr
#define tosa_run_max_pool2d inline_tosa_run_max_pool2d
#define tosa_max_pool2d_attr inline_tosa_max_pool2d_attr
#define tosa_run_max_pool2d_adaptive inline_tosa_run_max_pool2d_adaptive
#define tosa_max_pool2d_adaptive_attr inline_tosa_max_pool2d_adaptive_attr
#define tosa_run_clamp inline_tosa_run_clamp
#define tosa_clamp_attr inline_tosa_clamp_attr
#define tosa_run_erf inline_tosa_run_erf
#define tosa_erf_attr inline_tosa_erf_attr
#define tosa_run_sigmoid inline_tosa_run_sigmoid
#define tosa_sigmoid_attr inline_tosa_sigmoid_attr
#define tosa_run_tanh inline_tosa_run_tanh
#define tosa_tanh_attr inline_tosa_tanh_attr
#define tosa_run_add inline_tosa_run_add
#define tosa_add_attr inline_tosa_add_attr
#define tosa_run_arithmetic_right_shift inline_tosa_run_arithmetic_right_shift
#define tosa_arithmetic_right_shift_attr inline_tosa_arithmetic_right_shift_attr
#define tosa_run_bitwise_and inline_tosa_run_bitwise_and
#define tosa_bitwise_and_attr inline_tosa_bitwise_and_attr
#define tosa_run_bitwise_or inline_tosa_run_bitwise_or
#define tosa_bitwise_or_attr inline_tosa_bitwise_or_attr
#define tosa_run_bitwise_xor inline_tosa_run_bitwise_xor
#define tosa_bitwise_xor_attr inline_tosa_bitwise_xor_attr
#define tosa_run_intdiv inline_tosa_run_intdiv
#define tosa_intdiv_attr inline_tosa_intdiv_attr
#define tosa_run_logical_and inline_tosa_run_logical_and
#define tosa_logical_and_attr inline_tosa_logical_and_attr
#define tosa_run_logical_left_shift inline_tosa_run_logical_left_shift
#define tosa_logical_left_shift_attr inline_tosa_logical_left_shift_attr
#define tosa_run_logical_right_shift inline_tosa_run_logical_right_shift
#define tosa_logical_right_shift_attr inline_tosa_logical_right_shift_attr
#define tosa_run_logical_or inline_tosa_run_logical_or
#define tosa_logical_or_attr inline_tosa_logical_or_attr
#define tosa_run_logical_xor inline_tosa_run_logical_xor
#define tosa_logical_xor_attr inline_tosa_logical_xor_attr
#define tosa_run_maximum inline_tosa_run_maximum
#define tosa_maximum_attr inline_tosa_maximum_attr
#define tosa_run_minimum inline_tosa_run_minimum
#define tosa_minimum_attr inline_tosa_minimum_attr
#define tosa_run_mul inline_tosa_run_mul
#define tosa_mul_attr inline_tosa_mul_attr
#define tosa_run_pow inline_tosa_run_pow
#define tosa_pow_attr inline_tosa_pow_attr
#define tosa_run_sub inline_tosa_run_sub
#define tosa_sub_attr inline_tosa_sub_attr
#define tosa_run_table inline_tosa_run_table
#define tosa_table_attr inline_tosa_table_attr
#define tosa_run_select inline_tosa_run_select
#define tosa_select_attr inline_tosa_select_attr
#define tosa_run_equal inline_tosa_run_equal
#define tosa_equal_attr inline_tosa_equal_attr
#define tosa_run_greater inline_tosa_run_greater
#define tosa_greater_attr inline_tosa_greater_attr
#define tosa_run_greater_equal inline_tosa_run_greater_equal
#define tosa_greater_equal_attr inline_tosa_greater_equal_attr
#define tosa_run_abs inline_tosa_run_abs
#define tosa_abs_attr inline_tosa_abs_attr
#define tosa_run_bitwise_not inline_tosa_run_bitwise_not
#define tosa_bitwise_not_attr inline_tosa_bitwise_not_attr
#define tosa_run_ceil inline_tosa_run_ceil
#define tosa_ceil_attr inline_tosa_ceil_attr
#define tosa_run_clz inline_tosa_run_clz
#define tosa_clz_attr inline_tosa_clz_attr
#define tosa_run_cos inline_tosa_run_cos
#define tosa_cos_attr inline_tosa_cos_attr
#define tosa_run_exp inline_tosa_run_exp
#define tosa_exp_attr inline_tosa_exp_attr
#define tosa_run_floor inline_tosa_run_floor
#define tosa_floor_attr inline_tosa_floor_attr
#define tosa_run_log inline_tosa_run_log
#define tosa_log_attr inline_tosa_log_attr
#define tosa_run_logical_not inline_tosa_run_logical_not
#define tosa_logical_not_attr inline_tosa_logical_not_attr
#define tosa_run_negate inline_tosa_run_negate
#define tosa_negate_attr inline_tosa_negate_attr
#define tosa_run_reciprocal inline_tosa_run_reciprocal
#define tosa_reciprocal_attr inline_tosa_reciprocal_attr
#define tosa_run_rsqrt inline_tosa_run_rsqrt
#define tosa_rsqrt_attr inline_tosa_rsqrt_attr
#define tosa_run_sin inline_tosa_run_sin
#define tosa_sin_attr inline_tosa_sin_attr
#define tosa_run_reduce_all inline_tosa_run_reduce_all
#define tosa_reduce_all_attr inline_tosa_reduce_all_attr
#define tosa_run_reduce_any inline_tosa_run_reduce_any
#define tosa_reduce_any_attr inline_tosa_reduce_any_attr
#define tosa_run_reduce_max inline_tosa_run_reduce_max
#define tosa_reduce_max_attr inline_tosa_reduce_max_attr
#define tosa_run_reduce_min inline_tosa_run_reduce_min
#define tosa_reduce_min_attr inline_tosa_reduce_min_attr
#define tosa_run_reduce_product inline_tosa_run_reduce_product
#define tosa_reduce_product_attr inline_tosa_reduce_product_attr
#define tosa_run_reduce_sum inline_tosa_run_reduce_sum
#define tosa_reduce_sum_attr inline_tosa_reduce_sum_attr
#define tosa_run_concat inline_tosa_run_concat
#define tosa_concat_attr inline_tosa_concat_attr
#define tosa_run_pad inline_tosa_run_pad
#define tosa_pad_attr inline_tosa_pad_attr
#define tosa_run_reshape inline_tosa_run_reshape
#define tosa_reshape_attr inline_tosa_reshape_attr
#define tosa_run_reverse inline_tosa_run_reverse
#define tosa_reverse_attr inline_tosa_reverse_attr
#define tosa_run_slice inline_tosa_run_slice
#define tosa_slice_attr inline_tosa_slice_attr
#define tosa_run_tile inline_tosa_run_tile
#define tosa_tile_attr inline_tosa_tile_attr
#define tosa_run_transpose inline_tosa_run_transpose
#define tosa_transpose_attr inline_tosa_transpose_attr
#define tosa_run_gather inline_tosa_run_gather
#define tosa_gather_attr inline_tosa_gather_attr
#define tosa_run_row_gather inline_tosa_run_row_gather
#define tosa_row_gather_attr inline_tosa_row_gather_attr
#define tosa_run_scatter inline_tosa_run_scatter
#define tosa_scatter_attr inline_tosa_scatter_attr
#define tosa_run_resize inline_tosa_run_resize
#define tosa_resize_attr inline_tosa_resize_attr
#define tosa_run_cast inline_tosa_run_cast
#define tosa_cast_attr inline_tosa_cast_attr
#define tosa_run_rescale inline_tosa_run_rescale
#define tosa_rescale_attr inline_tosa_rescale_attr
#define tosa_run_const inline_tosa_run_const
#define tosa_const_attr inline_tosa_const_attr
#define tosa_run_const_shape inline_tosa_run_const_shape
#define tosa_const_shape_attr inline_tosa_const_shape_attr
#define tosa_run_identity inline_tosa_run_identity
#define tosa_identity_attr inline_tosa_identity_attr
#define tosa_run_custom inline_tosa_run_custom
#define tosa_custom_attr inline_tosa_custom_attr
#define tosa_run_cond_if inline_tosa_run_cond_if
#define tosa_cond_if_attr inline_tosa_cond_if_attr
#define tosa_run_while_loop inline_tosa_run_while_loop
#define tosa_while_loop_attr inline_tosa_while_loop_attr
#define tosa_run_variable inline_tosa_run_variable
#define tosa_variable_attr inline_tosa_variable_attr
#define tosa_run_variable_write inline_tosa_run_variable_write
#define tosa_variable_write_attr inline_tosa_variable_write_attr
#define tosa_run_variable_read inline_tosa_run_variable_read
#define tosa_variable_read_attr inline_tosa_variable_read_attr
#define tosa_run_dim inline_tosa_run_dim
#define tosa_dim_attr inline_tosa_dim_attr
#define tosa_run_concat_shape inline_tosa_run_concat_shape
#define tosa_concat_shape_attr inline_tosa_concat_shape_attr
#define tosa_run_slice_shape inline_tosa_run_slice_shape
#define tosa_slice_shape_attr inline_tosa_slice_shape_attr
#define tosa_run_add_shape inline_tosa_run_add_shape
#define tosa_add_shape_attr inline_tosa_add_shape_attr
#define tosa_run_sub_shape inline_tosa_run_sub_shape
#define tosa_sub_shape_attr inline_tosa_sub_shape_attr
#define tosa_run_mul_shape inline_tosa_run_mul_shape
#define tosa_mul_shape_attr inline_tosa_mul_shape_attr
#define tosa_run_div_shape inline_tosa_run_div_shape
#define tosa_div_shape_attr inline_tosa_div_shape_attr
#define tosa_run_div_ceil_shape inline_tosa_run_div_ceil_shape
#define tosa_div_ceil_shape_attr inline_tosa_div_ceil_shape_attr
#define tosa_run_div_floor_shape inline_tosa_run_div_floor_shape
#define tosa_div_floor_shape_attr inline_tosa_div_floor_shape_attr
#define tosa_run_mod_shape inline_tosa_run_mod_shape
#define tosa_mod_shape_attr inline_tosa_mod_shape_attr
#define tosa_run_max_shape inline_tosa_run_max_shape
#define tosa_max_shape_attr inline_tosa_max_shape_attr
#define tosa_run_min_shape inline_tosa_run_min_shape
#define tosa_min_shape_attr inline_tosa_min_shape_attr
#define tosa_run_exp2_shape inline_tosa_run_exp2_shape
#define tosa_exp2_shape_attr inline_tosa_exp2_shape_attr
#define tosa_run_log2_ceil_shape inline_tosa_run_log2_ceil_shape
#define tosa_log2_ceil_shape_attr inline_tosa_log2_ceil_shape_attr
#define tosa_run_log2_floor_shape inline_tosa_run_log2_floor_shape
#define tosa_log2_floor_shape_attr inline_tosa_log2_floor_shape_attr
#define tosa_run_assert_equal_shape inline_tosa_run_assert_equal_shape
#define tosa_assert_equal_shape_attr inline_tosa_assert_equal_shape_attr
#define tosa_run_cast_from_block_scaled inline_tosa_run_cast_from_block_scaled
#define tosa_cast_from_block_scaled_attr inline_tosa_cast_from_block_scaled_attr
#define tosa_run_cast_to_block_scaled inline_tosa_run_cast_to_block_scaled
#define tosa_cast_to_block_scaled_attr inline_tosa_cast_to_block_scaled_attr
#define tosa_run_conv2d_block_scaled inline_tosa_run_conv2d_block_scaled
#define tosa_conv2d_block_scaled_attr inline_tosa_conv2d_block_scaled_attr
#define tosa_run_matmul_t_block_scaled inline_tosa_run_matmul_t_block_scaled
#define tosa_matmul_t_block_scaled_attr inline_tosa_matmul_t_block_scaled_attr
#define tosa_run_reshape_block_scaled inline_tosa_run_reshape_block_scaled
#define tosa_reshape_block_scaled_attr inline_tosa_reshape_block_scaled_attr
#define tosa_run_row_gather_block_scaled inline_tosa_run_row_gather_block_scaled
#define tosa_row_gather_block_scaled_attr inline_tosa_row_gather_block_scaled_attr

#include "tosa_api/_generated/include/tosa_api.h"

#define EXPORT(name) \
    extern __typeof__(inline_##name) name __attribute__((alias("inline_" #name), visibility("default")))

#undef tosa_start
EXPORT(tosa_start);
#undef tosa_run
EXPORT(tosa_run);
#undef tosa_release_variables
EXPORT(tosa_release_variables);
#undef tosa_tensor
EXPORT(tosa_tensor);
#undef tosa_output
EXPORT(tosa_output);
#undef tosa_context
EXPORT(tosa_context);
#undef tosa_port
EXPORT(tosa_port);
#undef tosa_session_options
EXPORT(tosa_session_options);
#undef tosa_session_open
EXPORT(tosa_session_open);
#undef tosa_session_count
EXPORT(tosa_session_count);
#undef tosa_session_port
EXPORT(tosa_session_port);
#undef tosa_session_run
EXPORT(tosa_session_run);
#undef tosa_session_fetch
EXPORT(tosa_session_fetch);
#undef tosa_session_reset
EXPORT(tosa_session_reset);
#undef tosa_session_close
EXPORT(tosa_session_close);
#undef tosa_run_argmax
EXPORT(tosa_run_argmax);
#undef tosa_argmax_attr
EXPORT(tosa_argmax_attr);
#undef tosa_run_argmin
EXPORT(tosa_run_argmin);
#undef tosa_argmin_attr
EXPORT(tosa_argmin_attr);
#undef tosa_run_avg_pool2d
EXPORT(tosa_run_avg_pool2d);
#undef tosa_avg_pool2d_attr
EXPORT(tosa_avg_pool2d_attr);
#undef tosa_run_avg_pool2d_adaptive
EXPORT(tosa_run_avg_pool2d_adaptive);
#undef tosa_avg_pool2d_adaptive_attr
EXPORT(tosa_avg_pool2d_adaptive_attr);
#undef tosa_run_conv2d
EXPORT(tosa_run_conv2d);
#undef tosa_conv2d_attr
EXPORT(tosa_conv2d_attr);
#undef tosa_run_conv3d
EXPORT(tosa_run_conv3d);
#undef tosa_conv3d_attr
EXPORT(tosa_conv3d_attr);
#undef tosa_run_depthwise_conv2d
EXPORT(tosa_run_depthwise_conv2d);
#undef tosa_depthwise_conv2d_attr
EXPORT(tosa_depthwise_conv2d_attr);
#undef tosa_run_transpose_conv2d
EXPORT(tosa_run_transpose_conv2d);
#undef tosa_transpose_conv2d_attr
EXPORT(tosa_transpose_conv2d_attr);
#undef tosa_run_fully_connected
EXPORT(tosa_run_fully_connected);
#undef tosa_fully_connected_attr
EXPORT(tosa_fully_connected_attr);
#undef tosa_run_fft2d
EXPORT(tosa_run_fft2d);
#undef tosa_fft2d_attr
EXPORT(tosa_fft2d_attr);
#undef tosa_run_rfft2d
EXPORT(tosa_run_rfft2d);
#undef tosa_rfft2d_attr
EXPORT(tosa_rfft2d_attr);
#undef tosa_run_matmul
EXPORT(tosa_run_matmul);
#undef tosa_matmul_attr
EXPORT(tosa_matmul_attr);
#undef tosa_run_matmul_t
EXPORT(tosa_run_matmul_t);
#undef tosa_matmul_t_attr
EXPORT(tosa_matmul_t_attr);
#undef tosa_run_max_pool2d
EXPORT(tosa_run_max_pool2d);
#undef tosa_max_pool2d_attr
EXPORT(tosa_max_pool2d_attr);
#undef tosa_run_max_pool2d_adaptive
EXPORT(tosa_run_max_pool2d_adaptive);
#undef tosa_max_pool2d_adaptive_attr
EXPORT(tosa_max_pool2d_adaptive_attr);
#undef tosa_run_clamp
EXPORT(tosa_run_clamp);
#undef tosa_clamp_attr
EXPORT(tosa_clamp_attr);
#undef tosa_run_erf
EXPORT(tosa_run_erf);
#undef tosa_erf_attr
EXPORT(tosa_erf_attr);
#undef tosa_run_sigmoid
EXPORT(tosa_run_sigmoid);
#undef tosa_sigmoid_attr
EXPORT(tosa_sigmoid_attr);
#undef tosa_run_tanh
EXPORT(tosa_run_tanh);
#undef tosa_tanh_attr
EXPORT(tosa_tanh_attr);
#undef tosa_run_add
EXPORT(tosa_run_add);
#undef tosa_add_attr
EXPORT(tosa_add_attr);
#undef tosa_run_arithmetic_right_shift
EXPORT(tosa_run_arithmetic_right_shift);
#undef tosa_arithmetic_right_shift_attr
EXPORT(tosa_arithmetic_right_shift_attr);
#undef tosa_run_bitwise_and
EXPORT(tosa_run_bitwise_and);
#undef tosa_bitwise_and_attr
EXPORT(tosa_bitwise_and_attr);
#undef tosa_run_bitwise_or
EXPORT(tosa_run_bitwise_or);
#undef tosa_bitwise_or_attr
EXPORT(tosa_bitwise_or_attr);
#undef tosa_run_bitwise_xor
EXPORT(tosa_run_bitwise_xor);
#undef tosa_bitwise_xor_attr
EXPORT(tosa_bitwise_xor_attr);
#undef tosa_run_intdiv
EXPORT(tosa_run_intdiv);
#undef tosa_intdiv_attr
EXPORT(tosa_intdiv_attr);
#undef tosa_run_logical_and
EXPORT(tosa_run_logical_and);
#undef tosa_logical_and_attr
EXPORT(tosa_logical_and_attr);
#undef tosa_run_logical_left_shift
EXPORT(tosa_run_logical_left_shift);
#undef tosa_logical_left_shift_attr
EXPORT(tosa_logical_left_shift_attr);
#undef tosa_run_logical_right_shift
EXPORT(tosa_run_logical_right_shift);
#undef tosa_logical_right_shift_attr
EXPORT(tosa_logical_right_shift_attr);
#undef tosa_run_logical_or
EXPORT(tosa_run_logical_or);
#undef tosa_logical_or_attr
EXPORT(tosa_logical_or_attr);
#undef tosa_run_logical_xor
EXPORT(tosa_run_logical_xor);
#undef tosa_logical_xor_attr
EXPORT(tosa_logical_xor_attr);
#undef tosa_run_maximum
EXPORT(tosa_run_maximum);
#undef tosa_maximum_attr
EXPORT(tosa_maximum_attr);
#undef tosa_run_minimum
EXPORT(tosa_run_minimum);
#undef tosa_minimum_attr
EXPORT(tosa_minimum_attr);
#undef tosa_run_mul
EXPORT(tosa_run_mul);
#undef tosa_mul_attr
EXPORT(tosa_mul_attr);
#undef tosa_run_pow
EXPORT(tosa_run_pow);
#undef tosa_pow_attr
EXPORT(tosa_pow_attr);
#undef tosa_run_sub
EXPORT(tosa_run_sub);
#undef tosa_sub_attr
EXPORT(tosa_sub_attr);
#undef tosa_run_table
EXPORT(tosa_run_table);
#undef tosa_table_attr
EXPORT(tosa_table_attr);
#undef tosa_run_select
EXPORT(tosa_run_select);
#undef tosa_select_attr
EXPORT(tosa_select_attr);
#undef tosa_run_equal
EXPORT(tosa_run_equal);
#undef tosa_equal_attr
EXPORT(tosa_equal_attr);
#undef tosa_run_greater
EXPORT(tosa_run_greater);
#undef tosa_greater_attr
EXPORT(tosa_greater_attr);
#undef tosa_run_greater_equal
EXPORT(tosa_run_greater_equal);
#undef tosa_greater_equal_attr
EXPORT(tosa_greater_equal_attr);
#undef tosa_run_abs
EXPORT(tosa_run_abs);
#undef tosa_abs_attr
EXPORT(tosa_abs_attr);
#undef tosa_run_bitwise_not
EXPORT(tosa_run_bitwise_not);
#undef tosa_bitwise_not_attr
EXPORT(tosa_bitwise_not_attr);
#undef tosa_run_ceil
EXPORT(tosa_run_ceil);
#undef tosa_ceil_attr
EXPORT(tosa_ceil_attr);
#undef tosa_run_clz
EXPORT(tosa_run_clz);
#undef tosa_clz_attr
EXPORT(tosa_clz_attr);
#undef tosa_run_cos
EXPORT(tosa_run_cos);
#undef tosa_cos_attr
EXPORT(tosa_cos_attr);
#undef tosa_run_exp
EXPORT(tosa_run_exp);
#undef tosa_exp_attr
EXPORT(tosa_exp_attr);
#undef tosa_run_floor
EXPORT(tosa_run_floor);
#undef tosa_floor_attr
EXPORT(tosa_floor_attr);
#undef tosa_run_log
EXPORT(tosa_run_log);
#undef tosa_log_attr
EXPORT(tosa_log_attr);
#undef tosa_run_logical_not
EXPORT(tosa_run_logical_not);
#undef tosa_logical_not_attr
EXPORT(tosa_logical_not_attr);
#undef tosa_run_negate
EXPORT(tosa_run_negate);
#undef tosa_negate_attr
EXPORT(tosa_negate_attr);
#undef tosa_run_reciprocal
EXPORT(tosa_run_reciprocal);
#undef tosa_reciprocal_attr
EXPORT(tosa_reciprocal_attr);
#undef tosa_run_rsqrt
EXPORT(tosa_run_rsqrt);
#undef tosa_rsqrt_attr
EXPORT(tosa_rsqrt_attr);
#undef tosa_run_sin
EXPORT(tosa_run_sin);
#undef tosa_sin_attr
EXPORT(tosa_sin_attr);
#undef tosa_run_reduce_all
EXPORT(tosa_run_reduce_all);
#undef tosa_reduce_all_attr
EXPORT(tosa_reduce_all_attr);
#undef tosa_run_reduce_any
EXPORT(tosa_run_reduce_any);
#undef tosa_reduce_any_attr
EXPORT(tosa_reduce_any_attr);
#undef tosa_run_reduce_max
EXPORT(tosa_run_reduce_max);
#undef tosa_reduce_max_attr
EXPORT(tosa_reduce_max_attr);
#undef tosa_run_reduce_min
EXPORT(tosa_run_reduce_min);
#undef tosa_reduce_min_attr
EXPORT(tosa_reduce_min_attr);
#undef tosa_run_reduce_product
EXPORT(tosa_run_reduce_product);
#undef tosa_reduce_product_attr
EXPORT(tosa_reduce_product_attr);
#undef tosa_run_reduce_sum
EXPORT(tosa_run_reduce_sum);
#undef tosa_reduce_sum_attr
EXPORT(tosa_reduce_sum_attr);
#undef tosa_run_concat
EXPORT(tosa_run_concat);
#undef tosa_concat_attr
EXPORT(tosa_concat_attr);
#undef tosa_run_pad
EXPORT(tosa_run_pad);
#undef tosa_pad_attr
EXPORT(tosa_pad_attr);
#undef tosa_run_reshape
EXPORT(tosa_run_reshape);
#undef tosa_reshape_attr
EXPORT(tosa_reshape_attr);
#undef tosa_run_reverse
EXPORT(tosa_run_reverse);
#undef tosa_reverse_attr
EXPORT(tosa_reverse_attr);
#undef tosa_run_slice
EXPORT(tosa_run_slice);
#undef tosa_slice_attr
EXPORT(tosa_slice_attr);
#undef tosa_run_tile
EXPORT(tosa_run_tile);
#undef tosa_tile_attr
EXPORT(tosa_tile_attr);
#undef tosa_run_transpose
EXPORT(tosa_run_transpose);
#undef tosa_transpose_attr
EXPORT(tosa_transpose_attr);
#undef tosa_run_gather
EXPORT(tosa_run_gather);
#undef tosa_gather_attr
EXPORT(tosa_gather_attr);
#undef tosa_run_row_gather
EXPORT(tosa_run_row_gather);
#undef tosa_row_gather_attr
EXPORT(tosa_row_gather_attr);
#undef tosa_run_scatter
EXPORT(tosa_run_scatter);
#undef tosa_scatter_attr
EXPORT(tosa_scatter_attr);
#undef tosa_run_resize
EXPORT(tosa_run_resize);
#undef tosa_resize_attr
EXPORT(tosa_resize_attr);
#undef tosa_run_cast
EXPORT(tosa_run_cast);
#undef tosa_cast_attr
EXPORT(tosa_cast_attr);
#undef tosa_run_rescale
EXPORT(tosa_run_rescale);
#undef tosa_rescale_attr
EXPORT(tosa_rescale_attr);
#undef tosa_run_const
EXPORT(tosa_run_const);
#undef tosa_const_attr
EXPORT(tosa_const_attr);
#undef tosa_run_const_shape
EXPORT(tosa_run_const_shape);
#undef tosa_const_shape_attr
EXPORT(tosa_const_shape_attr);
#undef tosa_run_identity
EXPORT(tosa_run_identity);
#undef tosa_identity_attr
EXPORT(tosa_identity_attr);
#undef tosa_run_custom
EXPORT(tosa_run_custom);
#undef tosa_custom_attr
EXPORT(tosa_custom_attr);
#undef tosa_run_cond_if
EXPORT(tosa_run_cond_if);
#undef tosa_cond_if_attr
EXPORT(tosa_cond_if_attr);
#undef tosa_run_while_loop
EXPORT(tosa_run_while_loop);
#undef tosa_while_loop_attr
EXPORT(tosa_while_loop_attr);
#undef tosa_run_variable
EXPORT(tosa_run_variable);
#undef tosa_variable_attr
EXPORT(tosa_variable_attr);
#undef tosa_run_variable_write
EXPORT(tosa_run_variable_write);
#undef tosa_variable_write_attr
EXPORT(tosa_variable_write_attr);
#undef tosa_run_variable_read
EXPORT(tosa_run_variable_read);
#undef tosa_variable_read_attr
EXPORT(tosa_variable_read_attr);
#undef tosa_run_dim
EXPORT(tosa_run_dim);
#undef tosa_dim_attr
EXPORT(tosa_dim_attr);
#undef tosa_run_concat_shape
EXPORT(tosa_run_concat_shape);
#undef tosa_concat_shape_attr
EXPORT(tosa_concat_shape_attr);
#undef tosa_run_slice_shape
EXPORT(tosa_run_slice_shape);
#undef tosa_slice_shape_attr
EXPORT(tosa_slice_shape_attr);
#undef tosa_run_add_shape
EXPORT(tosa_run_add_shape);
#undef tosa_add_shape_attr
EXPORT(tosa_add_shape_attr);
#undef tosa_run_sub_shape
EXPORT(tosa_run_sub_shape);
#undef tosa_sub_shape_attr
EXPORT(tosa_sub_shape_attr);
#undef tosa_run_mul_shape
EXPORT(tosa_run_mul_shape);
#undef tosa_mul_shape_attr
EXPORT(tosa_mul_shape_attr);
#undef tosa_run_div_shape
EXPORT(tosa_run_div_shape);
#undef tosa_div_shape_attr
EXPORT(tosa_div_shape_attr);
#undef tosa_run_div_ceil_shape
EXPORT(tosa_run_div_ceil_shape);
#undef tosa_div_ceil_shape_attr
EXPORT(tosa_div_ceil_shape_attr);
#undef tosa_run_div_floor_shape
EXPORT(tosa_run_div_floor_shape);
#undef tosa_div_floor_shape_attr
EXPORT(tosa_div_floor_shape_attr);
#undef tosa_run_mod_shape
EXPORT(tosa_run_mod_shape);
#undef tosa_mod_shape_attr
EXPORT(tosa_mod_shape_attr);
#undef tosa_run_max_shape
EXPORT(tosa_run_max_shape);
#undef tosa_max_shape_attr
EXPORT(tosa_max_shape_attr);
#undef tosa_run_min_shape
EXPORT(tosa_run_min_shape);
#undef tosa_min_shape_attr
EXPORT(tosa_min_shape_attr);
#undef tosa_run_exp2_shape
EXPORT(tosa_run_exp2_shape);
#undef tosa_exp2_shape_attr
EXPORT(tosa_exp2_shape_attr);
#undef tosa_run_log2_ceil_shape
EXPORT(tosa_run_log2_ceil_shape);
#undef tosa_log2_ceil_shape_attr
EXPORT(tosa_log2_ceil_shape_attr);
#undef tosa_run_log2_floor_shape
EXPORT(tosa_run_log2_floor_shape);
#undef tosa_log2_floor_shape_attr
EXPORT(tosa_log2_floor_shape_attr);
#undef tosa_run_assert_equal_shape
EXPORT(tosa_run_assert_equal_shape);
#undef tosa_assert_equal_shape_attr
EXPORT(tosa_assert_equal_shape_attr);
#undef tosa_run_cast_from_block_scaled
EXPORT(tosa_run_cast_from_block_scaled);
#undef tosa_cast_from_block_scaled_attr
EXPORT(tosa_cast_from_block_scaled_attr);
#undef tosa_run_cast_to_block_scaled
EXPORT(tosa_run_cast_to_block_scaled);
#undef tosa_cast_to_block_scaled_attr
EXPORT(tosa_cast_to_block_scaled_attr);
#undef tosa_run_conv2d_block_scaled
EXPORT(tosa_run_conv2d_block_scaled);
#undef tosa_conv2d_block_scaled_attr
EXPORT(tosa_conv2d_block_scaled_attr);
#undef tosa_run_matmul_t_block_scaled
EXPORT(tosa_run_matmul_t_block_scaled);
#undef tosa_matmul_t_block_scaled_attr
EXPORT(tosa_matmul_t_block_scaled_attr);
#undef tosa_run_reshape_block_scaled
EXPORT(tosa_run_reshape_block_scaled);
#undef tosa_reshape_block_scaled_attr
EXPORT(tosa_reshape_block_scaled_attr);
#undef tosa_run_row_gather_block_scaled
EXPORT(tosa_run_row_gather_block_scaled);
#undef tosa_row_gather_block_scaled_attr
EXPORT(tosa_row_gather_block_scaled_attr);
