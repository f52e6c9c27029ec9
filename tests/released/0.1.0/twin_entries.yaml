  # A user's copies of built-in entries, at the end of api_spec.yaml's `ops`. They name every kernel.
  TWIN_ARGMAX:
    doc: ARGMAX under another name.
    <<: *index_reduction
    attributes:
      axis: *axis
      nan_mode: *nan_mode
      last_nan: {type: bool, default: false, private: true, only_for: *all_floats}
    kernel:
      {name: argmax, struct: ReduceArgs, axis: axis, ignore_nan: nan_mode == IGNORE, last_nan: last_nan}

  TWIN_ARGMIN:
    doc: ARGMIN under another name.
    <<: *index_reduction
    attributes: {axis: *axis, nan_mode: *nan_mode}
    needs: EXT-ARGMIN
    kernel: {name: argmin, struct: ReduceArgs, axis: axis, ignore_nan: nan_mode == IGNORE}

  TWIN_AVG_POOL2D:
    doc: AVG_POOL2D under another name.
    <<: *average_pool
    inputs: {input: *pool_input, input_zp: *zero_point, output_zp: *zero_point}
    attributes: {<<: *pool_window, acc_type: *acc_type}

  TWIN_MAX_POOL2D:
    doc: MAX_POOL2D under another name.
    <<: *max_pool
    inputs: {input: *pool_input}
    attributes: {<<: *pool_window, nan_mode: *nan_mode}

  TWIN_MAX_POOL2D_ADAPTIVE:
    doc: MAX_POOL2D_ADAPTIVE under another name.
    <<: *max_pool
    inputs: {input: *pool_input, <<: *adaptive_window}
    attributes: {nan_mode: *nan_mode}

  TWIN_DEPTHWISE_CONV2D:
    doc: DEPTHWISE_CONV2D under another name.
    <<: *convolution_2d
    inputs:
      input: {type: In, shape: [N, IH, IW, C]}
      weight: {type: Weight, shape: [KH, KW, C, M], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    let: {<<: *conv_spans, OC: C * M}
    more_types: *mixed_convolutions
    kernel: {name: depthwise_conv, <<: *conv_2d_args, in_channels: C}

  TWIN_TRANSPOSE_CONV2D:
    doc: TRANSPOSE_CONV2D under another name.
    <<: *convolution
    inputs:
      input: {type: In, shape: [N, IH, IW, IC]}
      weight: {type: Weight, shape: [OC, KH, KW, IC], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    attributes: {out_pad: *pad_2d, stride: *stride_2d, acc_type: *acc_type, local_bound: *local_bound}
    let:
      OH: (IH - 1) * stride.y + out_pad.top + out_pad.bottom + KH
      OW: (IW - 1) * stride.x + out_pad.left + out_pad.right + KW
    outputs: {output: {type: Out, shape: [N, OH, OW, OC]}}
    more_types: *mixed_convolutions
    error_if:
      <<: *conv_operand_rules
      out_pad_too_small:
        when: min(out_pad.top, out_pad.bottom) <= -KH or min(out_pad.left, out_pad.right) <= -KW
        say: "out_pad {out_pad} must trim less than the kernel's size, [{KH}, {KW}]"
      stride_too_small: *stride_too_small
    level:
      MAX_KERNEL: [KH, KW, max(out_pad)]
      MAX_STRIDE: [max(stride)]
    kernel:
      <<: *conv_2d_args
      name: transpose_conv
      dilation: [1, 1, 1]
      pad: [0, out_pad.top, out_pad.left]

  TWIN_CONV2D:
    doc: CONV2D under another name.
    <<: *convolution_2d
    inputs:
      input: {type: In, shape: [N, IH, IW, IC]}
      weight: {type: Weight, shape: [OC, KH, KW, IC], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    let: *conv_spans
    more_types: *mixed_convolutions
    kernel: {name: conv, <<: *conv_2d_args}

  TWIN_FFT2D:
    doc: FFT2D under another name.
    <<: *fourier
    inputs:
      input_real: {type: T, shape: [N, H, W]}
      input_imag: {type: T, shape: [N, H, W]}
    attributes: {inverse: {type: bool}, local_bound: *local_bound}
    outputs:
      output_real: {type: T, shape: [N, H, W]}
      output_imag: {type: T, shape: [N, H, W]}
    kernel: {name: fft, struct: FftArgs, inverse: inverse, local_bound: local_bound}

  TWIN_RFFT2D:
    doc: RFFT2D under another name.
    <<: *fourier
    inputs: {input_real: {type: T, shape: [N, H, W]}}
    attributes: {local_bound: *local_bound}
    outputs:
      output_real: {type: T, shape: [N, H, W // 2 + 1]}
      output_imag: {type: T, shape: [N, H, W // 2 + 1]}
    kernel: {name: rfft, struct: FftArgs, local_bound: local_bound}

  TWIN_MATMUL:
    doc: MATMUL under another name.
    <<: *matrix_product
    let: {<<: *product_sizes, depth: "B.shape[-2]", W: "B.shape[-1]"}
    types:
      - {TA: int8, TB: int8, Out: int32}
      - {TA: int16, TB: int16, Out: int48}
      - {TA: fp8e4m3, TB: fp8e4m3, Out: fp16}
      - {TA: fp8e5m2, TB: fp8e5m2, Out: fp16}
      - {TA: fp16, TB: fp16, Out: [fp16, fp32]}
      - {TA: bf16, TB: bf16, Out: fp32}
      - {TA: fp32, TB: fp32, Out: fp32}
      - {TA: [fp8e4m3, fp8e5m2], TB: [fp8e4m3, fp8e5m2], Out: [fp16, fp32], since: "1.1"}
    error_if:
      not_one_batch_axis:
        until: "1.0"
        when: rank(A) != 3 or rank(B) != 3 or A.shape[0] != B.shape[0]
        say: "A has shape {A.shape} and B {B.shape}, expected [N, H, C] and [N, C, W]"
      <<: *product_rules
    kernel: *product_args

  TWIN_TABLE:
    doc: TABLE under another name.
    inputs:
      input1: {type: In}
      table: {type: In, shape: [TABLE_SIZE], const: true}
    outputs: {output: {type: Out, shape: input1.shape}}
    types: [{In: int8, Out: int8}, {In: int16, Out: int32, needs: EXT-INT16}]
    let: {entries: 256 if In == int8 else 513}
    require:
      table_size:
        that: TABLE_SIZE == entries
        say: "a table for {In} needs {entries} entries, got {TABLE_SIZE}"
      slope_out_of_range: {by: kernel, say: two neighbouring entries differ by more than int16 holds}
    kernel: table

  TWIN_REDUCE_ALL:
    doc: REDUCE_ALL under another name.
    <<: *reduction
    types: [{T: bool, needs: *both}]
    kernel: {name: reduce_min, struct: ReduceArgs, axis: axis}

  TWIN_REDUCE_ANY:
    doc: REDUCE_ANY under another name.
    <<: *reduction
    types: [{T: bool, needs: *both}]
    kernel: {name: reduce_max, struct: ReduceArgs, axis: axis}

  TWIN_REDUCE_MAX:
    doc: REDUCE_MAX under another name.
    <<: *reduction
    attributes: {axis: *axis, nan_mode: *nan_mode}
    types: [{T: [int8, int16, int32, int64, fp16, bf16, fp32]}]
    kernel: {name: reduce_max, struct: ReduceArgs, axis: axis, ignore_nan: nan_mode == IGNORE}

  TWIN_REDUCE_MIN:
    doc: REDUCE_MIN under another name.
    <<: *reduction
    attributes: {axis: *axis, nan_mode: *nan_mode}
    types: [{T: [int8, int16, int32, int64, fp16, bf16, fp32]}]
    kernel: {name: reduce_min, struct: ReduceArgs, axis: axis, ignore_nan: nan_mode == IGNORE}

  TWIN_REDUCE_PRODUCT:
    doc: REDUCE_PRODUCT under another name.
    <<: *reduction
    types: [{T: *floats}]
    kernel: {name: reduce_product, struct: ReduceArgs, axis: axis}

  TWIN_REDUCE_SUM:
    doc: REDUCE_SUM under another name.
    <<: *reduction
    types: *ordered
    require: {accumulator_overflow: *overflow}
    kernel: {name: reduce_sum, struct: ReduceArgs, axis: axis}
    bound: kernel

  TWIN_CONCAT:
    doc: CONCAT under another name.
    inputs: {input1: {type: T, list: true}}
    attributes: {axis: *axis}
    let: {first: "input1[0]"}
    outputs:
      output:
        type: T
        shape: "[sum(t.shape[i] for t in input1) if i == axis else first.shape[i]
          for i in range(rank(first))]"
    types:
      - {T: bool, needs: *both}
      - {T: [int8, int32, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32]}
      - {T: int16, needs: EXT-INT16}
      - {T: shape, until: "0.80"}
    error_if:
      axis_out_of_range:
        when: axis < 0 or axis >= rank(first)
        say: "axis {axis} does not exist in shape {first.shape}; axes count from 0"
      rank_mismatch:
        when: any(rank(t) != rank(first) for t in input1)
        say: "all inputs must have the same rank, got {input1}"
      shape_mismatch:
        when: any(i != axis and t.shape[i] != first.shape[i] for t in input1 for i in range(rank(t)))
        say: "the inputs may differ only along axis {axis}, got {input1}"
    kernel: {name: concat, struct: AxisArgs, axis: axis}

  TWIN_PAD:
    doc: PAD under another name.
    inputs:
      input1: {type: T}
      padding: {type: shape, const: true}
      pad_const: *zero_point
    outputs:
      output:
        type: T
        shape: "[padding[2 * i] + input1.shape[i] + padding[2 * i + 1] for i in range(rank(input1))]"
    types: *movable
    error_if:
      <<: *needs_an_axis
      padding_length:
        when: len(padding) != 2 * rank(input1)
        say: "padding needs {2 * rank(input1)} values for shape {input1.shape}, got {padding}"
      padding_negative: {when: min(padding) < 0, say: "padding {padding} has a negative entry"}
    kernel: {name: pad, struct: PerAxisArgs, values: "[padding[2 * i] for i in range(rank(input1))]"}

  TWIN_RESHAPE:
    doc: RESHAPE under another name.
    inputs: {input1: {type: T}, shape: {type: shape, const: true}}
    let: {stated: prod(d for d in shape if d != -1)}
    outputs:
      output: {type: T, shape: "[size(input1) // stated if d == -1 else d for d in shape]"}
    types: *movable
    error_if:
      size_not_positive:
        when: any(d < 1 and d != -1 for d in shape) or sum(1 for d in shape if d == -1) > 1
        say: "shape {shape} must hold positive sizes and at most one -1"
      size_mismatch:
        when: size(input1) % stated != 0 if any(d == -1 for d in shape) else size(input1) != stated
        say: "the {size(input1)} elements of {input1.shape} do not fill shape {shape}"
    kernel: copy

  TWIN_REVERSE:
    doc: REVERSE under another name.
    inputs: {input1: {type: T}}
    attributes: {axis: *axis}
    outputs: {output: {type: T, shape: input1.shape}}
    types: *movable
    more_types: [{T: shape, until: "0.80"}]
    error_if: *axis_out_of_range1
    kernel: {name: reverse, struct: AxisArgs, axis: axis}

  TWIN_SLICE:
    doc: SLICE under another name.
    inputs:
      input1: {type: T}
      start: {type: shape, const: true}
      size: {type: shape, const: true}
    outputs: {output: {type: T, shape: size}}
    types: *movable
    error_if:
      <<: *needs_an_axis
      length_mismatch:
        when: len(start) != rank(input1) or len(size) != rank(input1)
        say: "start {start} and size {size} need one value for each axis of {input1.shape}"
      start_negative: {when: min(start) < 0, say: "start {start} has a negative entry"}
      size_not_positive: {when: min(size) < 1, say: "size {size} must be at least 1"}
      out_of_bounds:
        when: any(start[i] + size[i] > input1.shape[i] for i in range(rank(input1)))
        say: "start {start} plus size {size} reaches past {input1.shape}"
    kernel: {name: slice, struct: PerAxisArgs, values: start}

  TWIN_TILE:
    doc: TILE under another name.
    inputs: {input1: {type: T}, multiples: {type: shape, const: true}}
    outputs:
      output: {type: T, shape: "[input1.shape[i] * multiples[i] for i in range(rank(input1))]"}
    types: *movable
    error_if:
      <<: *needs_an_axis
      length_mismatch:
        when: len(multiples) != rank(input1)
        say: "multiples {multiples} needs one value for each axis of {input1.shape}"
      multiple_not_positive: {when: min(multiples) < 1, say: "multiples {multiples} must be at least 1"}
    kernel: tile

  TWIN_TRANSPOSE:
    doc: TRANSPOSE under another name.
    inputs: {input1: {type: T}}
    attributes: {perms: {type: ints}}
    outputs: {output: {type: T, shape: "[input1.shape[p] for p in perms]"}}
    types: *movable
    error_if:
      <<: *needs_an_axis
      not_a_permutation:
        when: len(perms) != rank(input1)
          or any(not any(p == i for p in perms) for i in range(rank(input1)))
        say: "perms {perms} must name each axis of {input1.shape} once, counting from 0"
    kernel: {name: transpose, struct: PerAxisArgs, values: perms}

  TWIN_GATHER:
    doc: GATHER under another name.
    inputs:
      values: {type: T, shape: [N, K, C]}
      indices: {type: Index, shape: [N, W]}
    outputs: {output: {type: T, shape: [N, W, C]}}
    types: *indexable
    require: {index_out_of_range: *bad_index}
    kernel: {name: gather, struct: GatherArgs, rows: 1}

  TWIN_SCATTER:
    doc: SCATTER under another name.
    inputs:
      values_in: {type: T, shape: [N, K, C]}
      indices: {type: Index, shape: [N, W]}
      input: {type: T, shape: [N, W, C]}
    outputs: {values_out: {type: T, shape: [N, K, C]}}
    types: *indexable
    require:
      index_out_of_range: *bad_index
      index_repeated: {by: kernel, say: an index occurs twice in a batch}
    kernel: scatter

  TWIN_RESIZE:
    doc: RESIZE under another name.
    inputs:
      input: {type: In, shape: [N, IH, IW, C]}
      scale: {type: shape, parts: [y_n, y_d, x_n, x_d], const: true}
      offset: {type: shape, parts: [y, x], const: true}
      border: {type: shape, parts: [y, x], const: true}
    attributes: {mode: {type: ResizeMode, binds: Mode}}
    let:
      span_y: (IH - 1) * scale.y_n - offset.y + border.y
      span_x: (IW - 1) * scale.x_n - offset.x + border.x
      OH: span_y // scale.y_d + 1
      OW: span_x // scale.x_d + 1
    outputs: {output: {type: Out, shape: [N, OH, OW, C]}}
    types:
      - {In: int8, Out: int32, Mode: BILINEAR}
      - {In: int8, Out: int8, Mode: NEAREST}
      - {In: int16, Out: int48, Mode: BILINEAR}
      - {In: int16, Out: int16, Mode: NEAREST, needs: EXT-INT16}
      - {In: fp16, Out: fp16, Mode: [NEAREST, BILINEAR]}
      - {In: bf16, Out: bf16, Mode: [NEAREST, BILINEAR]}
      - {In: fp32, Out: fp32, Mode: [NEAREST, BILINEAR]}
      - {In: fp8e4m3, Out: fp8e4m3, Mode: [NEAREST, BILINEAR], since: "1.1"}
      - {In: fp8e5m2, Out: fp8e5m2, Mode: [NEAREST, BILINEAR], since: "1.1"}
    error_if:
      scale_not_positive: {when: min(scale) < 1, say: "scale {scale} must be at least 1"}
      numerator_too_large:
        when: max(scale.y_n, scale.x_n) > 2048
        say: "the numerators of scale {scale} must be at most 2048"
      denominator_too_large:
        when: scale.y_d >= 16 * scale.y_n or scale.x_d >= 16 * scale.x_n
        say: "both ratios of scale {scale} must be above 1/16"
      offset_out_of_range:
        when: not (-scale.y_n <= offset.y < 16 * scale.y_n and -scale.x_n <= offset.x < 16 * scale.x_n)
        say: "offset {offset} must be from -1 to below 16 times the numerators of scale {scale}"
      border_out_of_range:
        when: not (-16 * scale.y_n <= border.y < scale.y_n and -16 * scale.x_n <= border.x < scale.x_n)
        say: "border {border} must be from -16 to below 1 times the numerators of scale {scale}"
      scale_inexact:
        when: span_y % scale.y_d != 0 or span_x % scale.x_d != 0
        say: "the denominators of scale {scale} must divide [{span_y}, {span_x}]; change border"
      image_too_large:
        when: max(IH, IW, OH, OW) >= 16384
        say: "heights and widths must be below 16384, got [{IH}, {IW}] to [{OH}, {OW}]"
    level: {MAX_SCALE: [scale.y_n // scale.y_d, scale.x_n // scale.x_d]}
    kernel:
      name: resize
      struct: ResizeArgs
      numerator: [scale.y_n, scale.x_n]
      denominator: [scale.y_d, scale.x_d]
      offset: offset
      bilinear: mode == BILINEAR

  TWIN_RESCALE:
    doc: RESCALE under another name.
    inputs:
      input: {type: In, unsigned: input_unsigned}
      multiplier: {type: int32 if scale32 else int16, shape: [NC], const: true}
      shift: {type: int8, shape: [NC], const: true}
      input_zp: {type: In, shape: [1], default: 0, const: true, unsigned: input_unsigned}
      output_zp: {type: Out, shape: [1], default: 0, const: true, unsigned: output_unsigned}
    attributes:
      scale32: {type: bool, default: null}
      rounding_mode: {type: RoundingMode, default: SINGLE_ROUND}
      per_channel: {type: bool, default: null, implied: NC > 1}
      input_unsigned: {type: bool, default: null}
      output_unsigned: {type: bool, default: null}
    let:
      in_zp: input_zp[0] % (65536 if In == int16 else 256) if input_unsigned else input_zp[0]
      out_zp: output_zp[0] % (65536 if Out == int16 else 256) if output_unsigned else output_zp[0]
      channels: input.shape[-1] if per_channel else 1
    outputs: {output: {type: Out, shape: input.shape, stated: true, unsigned: output_unsigned}}
    types: [{In: [int8, int16, int32, int48], Out: [int8, int16, int32]}]
    error_if:
      input_zp_invalid:
        when: In != int8 and in_zp != 0 and not (In == int16 and input_unsigned and in_zp == 32768)
        say: "input_zp must be 0 for {In}, or 32768 for uint16, got {in_zp}"
      output_zp_invalid:
        when: Out != int8 and out_zp != 0 and not (Out == int16 and output_unsigned and out_zp == 32768)
        say: "output_zp must be 0 for {Out}, or 32768 for uint16, got {out_zp}"
      scale32_on_int48:
        when: scale32 and In == int48
        say: an int48 input needs scale32=False, with an int16 multiplier
      double_round_16:
        when: not scale32 and rounding_mode == DOUBLE_ROUND
        say: DOUBLE_ROUND needs scale32=True, with an int32 multiplier
      both_unsigned:
        since: "1.0"
        when: input_unsigned and output_unsigned
        say: input and output cannot both be unsigned
      unsigned_too_wide:
        since: "1.0"
        when: (input_unsigned or output_unsigned) and (In in (int32, int48) or Out == int32)
        say: "an unsigned side needs 8- or 16-bit types on both, got {In} to {Out}"
      old_unsigned_too_wide:
        until: "0.90"
        when: input_unsigned and (In in (int32, int48) or In == int16 and Out == int32)
          or output_unsigned and (Out == int32 or In == int32 and Out == int16)
        say: "{In} to {Out} cannot be unsigned on that side"
      per_channel_scalar:
        since: "1.0"
        when: per_channel and rank(input) == 0
        say: per_channel needs an input of rank 1 or more
      channel_count:
        when: NC != max(channels, 1)
        say: "{NC} multipliers do not fit {input.shape} with per_channel={per_channel}; expected {channels}"
    require:
      multiplier_negative: {that: min(multiplier) >= 0, say: "multiplier {min(multiplier)} is negative"}
      shift_out_of_range:
        that: 2 <= min(shift) and max(shift) <= 62
        say: "shift {min(shift) if min(shift) < 2 else max(shift)} is outside 2..62"
      value_out_of_range: {by: kernel, say: a value is too large for its shift}
      zero_point_overflow: {by: kernel, say: adding output_zp overflows int32}
    kernel:
      name: rescale
      struct: RescaleArgs
      input_zp: in_zp
      output_zp: out_zp
      scale32: scale32
      double_round: rounding_mode == DOUBLE_ROUND
      inexact: rounding_mode == INEXACT_ROUND
      per_channel: per_channel and rank(input) > 0
      input_unsigned: input_unsigned
      output_unsigned: output_unsigned
    bound: kernel

  TWIN_DIM:
    doc: DIM under another name.
    inputs: {input1: {type: T, shape_only: true}}
    attributes: {axis: *axis}
    outputs: {output: {type: shape, shape: [1]}}
    types: *movable
    needs: EXT-SHAPE
    error_if: *axis_out_of_range1
    kernel: {name: fill, struct: FillArgs, value: "input1.shape[axis]"}

  TWIN_ASSERT_EQUAL_SHAPE:
    doc: ASSERT_EQUAL_SHAPE under another name.
    inputs: {input1: {type: T, shape: [L]}, input2: {type: T, shape: [L]}}
    attributes: {allow_broadcast: {type: bool}}
    types: *shape_rows
    error_if:
      shapes_differ:
        when: any(input1[i] != input2[i] and not (allow_broadcast and 1 in (input1[i], input2[i]))
          for i in range(L))
        say: "shapes {input1} and {input2} differ"
    level: {MAX_SHAPE_LEN: [L]}
    kernel: nothing

  TWIN_ADD:
    doc: ADD under another name.
    <<: *arithmetic
    require: *sum_fits
    scalar: input1 + input2

  TWIN_LOGICAL_RIGHT_SHIFT:
    doc: LOGICAL_RIGHT_SHIFT under another name.
    <<: *logical_shift
    scalar: shift_in_zeros(input1, input2)

  TWIN_DIV_FLOOR_SHAPE:
    doc: DIV_FLOOR_SHAPE under another name.
    <<: *shape_division
    scalar: divide(input1, input2)
