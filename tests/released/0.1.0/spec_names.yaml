# What users' entries can name. A struct's field has its length if it is an array.
anchors: [floats, all_floats, narrow_floats, both, nan_mode, axis, local_bound, acc_type, overflow, bad_index,
  axis_out_of_range, axis_out_of_range1, needs_an_axis, unary, binary, float_unary, activation, bitwise,
  logical, arithmetic, ordered, comparison, logical_shift, movable, storable, indexable, reduction, old_axis,
  index_rows, index_reduction, conv_zero_points, conv_bias, conv_operand_rules, stride_too_small, pad_negative,
  window_rules, window_fits, conv_spans, stride_2d, pad_2d, convolution, mixed_convolutions, to_fp16,
  to_bf16, convolution_2d, conv_2d_args, old_conv, conv_slots, pool_rules, pool, pool_args, pool_window,
  adaptive_window, pool_input, zero_point, output_zp_not_zero, average_pool, max_pool, matrix_product,
  product_sizes, product_args, product_rules, fourier, shape_rows, shape_binary, shape_unary, shape_division,
  shape_logarithm, sum_fits, difference_fits, quotient_exists, variable_rows, tensors, block_scaled, old_pad,
  old_reshape, old_slice, old_tile]
kernels: [argmax, argmin, avg_pool, concat, conv, copy, depthwise_conv, elementwise, fft, fill, gather,
  matmul, max_pool, nothing, pad, reduce_max, reduce_min, reduce_product, reduce_sum, rescale, resize,
  reverse, rfft, scatter, slice, table, tile, transpose, transpose_conv]
structs:
  ConvArgs: {batch: null, in_channels: null, out_channels: null, input: 3, output: 3, kernel: 3, stride: 3,
    dilation: 3, pad: 3, local_bound: null}
  MatmulArgs: {batch: null, a_batch: null, b_batch: null, rows: null, depth: null, columns: null, transposed: null}
  PoolArgs: {kernel: 2, stride: 2, pad: 2, ignore_nan: null}
  ReduceArgs: {axis: null, ignore_nan: null, last_nan: null}
  FftArgs: {inverse: null, local_bound: null}
  AxisArgs: {axis: null}
  PerAxisArgs: {values: 32}
  GatherArgs: {rows: null}
  ResizeArgs: {numerator: 2, denominator: 2, offset: 2, bilinear: null}
  RescaleArgs: {input_zp: null, output_zp: null, scale32: null, double_round: null, per_channel: null,
    input_unsigned: null, output_unsigned: null, inexact: null}
  FillArgs: {value: null}
