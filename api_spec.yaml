# Every operator, stated once. docs/spec.md describes the format, and
# `python scripts/generate_api.py` turns this file into tosa_api/_generated/.
format: 1

# An id never changes. A row that holds a type inherits the type's extension and first version.
dtypes:
  int4: {id: 1, bits: 4, kind: int, numpy: int4, extension: EXT-INT4, retired_c: 7}
  int8: {id: 2, bits: 8, kind: int, numpy: int8, retired_c: 8}
  int16: {id: 3, bits: 16, kind: int, numpy: int16, retired_c: 4}
  int32: {id: 4, bits: 32, kind: int, numpy: int32, retired_c: 5}
  int48: {id: 5, bits: 48, kind: int, numpy: int64, extension: EXT-INT16, retired_c: 6}
  int64: {id: 6, bits: 64, kind: int, numpy: int64, extension: EXT-INT64}
  uint8: {id: 7, bits: 8, kind: int, numpy: uint8, retired_c: 10}
  uint16: {id: 8, bits: 16, kind: int, numpy: uint16, retired_c: 9}
  bool: {id: 9, bits: 8, kind: bool, numpy: bool, retired_c: 1}
  fp8e4m3: {id: 10, bits: 8, kind: float, numpy: float8_e4m3fn, extension: EXT-FP8E4M3}
  fp8e5m2: {id: 11, bits: 8, kind: float, numpy: float8_e5m2, extension: EXT-FP8E5M2}
  fp16: {id: 12, bits: 16, kind: float, numpy: float16, retired_c: 2}
  bf16: {id: 13, bits: 16, kind: float, numpy: bfloat16, extension: EXT-BF16, retired_c: 0}
  fp32: {id: 14, bits: 32, kind: float, numpy: float32, retired_c: 3}
  fp64: {id: 15, bits: 64, kind: float, numpy: float64, retired_c: 99}  # precise results only
  shape: {id: 16, bits: 64, kind: int, numpy: int64, retired_c: 11}
  # The types of blocks' values and scales, and then the block-scaled types.
  fp6e2m3: {id: 17, bits: 6, kind: float, numpy: float6_e2m3fn, extension: EXT-MX-FP6E2M3}
  fp6e3m2: {id: 18, bits: 6, kind: float, numpy: float6_e3m2fn, extension: EXT-MX-FP6E3M2}
  fp4e2m1: {id: 19, bits: 4, kind: float, numpy: float4_e2m1fn, extension: EXT-MX-FP4E2M1}
  fp8ue8m0: {id: 20, bits: 8, kind: float, numpy: float8_e8m0fnu, extension: EXT-MX-COMMON}
  mxint8: {id: 21, bits: 8, kind: fixed, numpy: int8, extension: EXT-MX-INT8}
  bs32_fp8ue8m0_fp6e2m3: {id: 22, values: fp6e2m3, scales: fp8ue8m0, extension: EXT-MX-FP6E2M3}
  bs32_fp8ue8m0_fp6e3m2: {id: 23, values: fp6e3m2, scales: fp8ue8m0, extension: EXT-MX-FP6E3M2}
  bs32_fp8ue8m0_fp4e2m1: {id: 24, values: fp4e2m1, scales: fp8ue8m0, extension: EXT-MX-FP4E2M1}
  bs32_fp8ue8m0_fp8e4m3: {id: 25, values: fp8e4m3, scales: fp8ue8m0, extension: EXT-MX-FP8E4M3}
  bs32_fp8ue8m0_fp8e5m2: {id: 26, values: fp8e5m2, scales: fp8ue8m0, extension: EXT-MX-FP8E5M2}
  bs32_fp8ue8m0_mxint8: {id: 27, values: mxint8, scales: fp8ue8m0, extension: EXT-MX-INT8}
  # A type with no `kind` can be loaded, inspected and saved, but not computed with.

# The profiles, any one of which a target needs beside each extension.
extensions:
  EXT-INT4: &int [PRO-INT]
  EXT-INT16: *int
  EXT-DOUBLEROUND: *int
  EXT-INEXACTROUND: *int
  EXT-BF16: &fp [PRO-FP]
  EXT-FP8E4M3: *fp
  EXT-FP8E5M2: *fp
  EXT-FFT: *fp
  EXT-MX-COMMON: *fp
  EXT-MX-FP4E2M1: *fp
  EXT-MX-FP6E2M3: *fp
  EXT-MX-FP6E3M2: *fp
  EXT-MX-FP8E4M3: *fp
  EXT-MX-FP8E5M2: *fp
  EXT-MX-INT8: *fp
  EXT-MXFP-CONV: *fp
  EXT-INT64: &either [PRO-INT, PRO-FP]
  EXT-VARIABLE: *either
  EXT-CONTROLFLOW: *either
  EXT-DYNAMIC: *either
  EXT-SHAPE: *either
  EXT-ARGMIN: *either

# Members are numbered from 1 in this order, so only append. The value is the extension needed,
# or the keys that docs/spec.md lists.
enums:
  ResizeMode: {BILINEAR: null, NEAREST: null}
  NanPropagationMode: {IGNORE: null, PROPAGATE: null}
  RoundingMode: {DOUBLE_ROUND: EXT-DOUBLEROUND, SINGLE_ROUND: null, INEXACT_ROUND: EXT-INEXACTROUND}
  BlockSize: {BLOCK_SIZE_32: null, BLOCK_SIZE_1: null}

# Eager calls take every version's type rows, under this version's rules.
eager_rules: "1.0"

# File formats, oldest first. A list gives names in the order of their codes, from 1. A version
# that `extends` another appends to its lists. Without `tables`, the attribute union has each
# operator's table at that operator's code.
versions:
  "0.80":
    patch: 1
    dtypes: [bool, uint8, int4, int8, int16, int32, int48, fp32, uint16, fp16, bf16, shape]
    bits: {bf16: 32, shape: 48}
    enums:
      ResizeMode: {NEAREST: 1, BILINEAR: 2}
    ops: [ARGMAX, AVG_POOL2D, CONV2D, CONV3D, DEPTHWISE_CONV2D, FULLY_CONNECTED, MATMUL, MAX_POOL2D,
      TRANSPOSE_CONV2D, CLAMP, RESERVED, SIGMOID, TANH, ADD, ARITHMETIC_RIGHT_SHIFT, BITWISE_AND,
      BITWISE_OR, BITWISE_XOR, INTDIV, LOGICAL_AND, LOGICAL_LEFT_SHIFT, LOGICAL_RIGHT_SHIFT,
      LOGICAL_OR, LOGICAL_XOR, MAXIMUM, MINIMUM, MUL, POW, SUB, TABLE, ABS, BITWISE_NOT, CEIL, CLZ,
      EXP, FLOOR, LOG, LOGICAL_NOT, NEGATE, RECIPROCAL, RSQRT, SELECT, EQUAL, GREATER,
      GREATER_EQUAL, REDUCE_ANY, REDUCE_ALL, REDUCE_MAX, REDUCE_MIN, REDUCE_PRODUCT, REDUCE_SUM,
      CONCAT, PAD, RESHAPE, REVERSE, SLICE, TILE, TRANSPOSE, GATHER, SCATTER, RESIZE, CAST, RESCALE,
      CONST, IDENTITY, CUSTOM, COND_IF, WHILE_LOOP, FFT2D, RFFT2D, ERF, DIM]
    tables: [PoolAttribute, ConvAttribute, TransposeConvAttribute, PadAttribute, AxisAttribute,
      ReshapeAttribute, SliceAttribute, TileAttribute, ResizeAttribute, ClampAttribute,
      RescaleAttribute, MulAttribute, ArithmeticRightShiftAttribute, CondIfAttribute,
      WhileLoopAttribute, TransposeAttribute, TableAttribute, MatMulAttribute,
      FullyConnectedAttribute, NegateAttribute, CustomAttribute, FFTAttribute, RFFTAttribute]
  "0.90":
    extends: "0.80"
    bits: {shape: 64}
    ops: [CONST_SHAPE, CONCAT_SHAPE, ADD_SHAPE, SUB_SHAPE, MUL_SHAPE, DIV_SHAPE]
  "1.0":
    dtypes: [bool, int4, int8, int16, int32, int48, fp32, fp16, bf16, shape, fp8e4m3, fp8e5m2]
    enums:
      ResizeMode: {NEAREST: 1, BILINEAR: 2}
      NanPropagationMode: {PROPAGATE: 1, IGNORE: 2}
      RoundingMode: {SINGLE_ROUND: 1, INEXACT_ROUND: 2, DOUBLE_ROUND: 3}
    ops: [ARGMAX, AVG_POOL2D, CONV2D, CONV3D, DEPTHWISE_CONV2D, FFT2D, MATMUL, MAX_POOL2D, RFFT2D,
      TRANSPOSE_CONV2D, CLAMP, ERF, SIGMOID, TANH, ADD, ARITHMETIC_RIGHT_SHIFT, BITWISE_AND,
      BITWISE_OR, BITWISE_XOR, INTDIV, LOGICAL_AND, LOGICAL_LEFT_SHIFT, LOGICAL_RIGHT_SHIFT,
      LOGICAL_OR, LOGICAL_XOR, MAXIMUM, MINIMUM, MUL, POW, SUB, TABLE, ABS, BITWISE_NOT, CEIL, CLZ,
      COS, EXP, FLOOR, LOG, LOGICAL_NOT, NEGATE, RECIPROCAL, RSQRT, SIN, SELECT, EQUAL, GREATER,
      GREATER_EQUAL, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PRODUCT, REDUCE_SUM,
      CONCAT, PAD, RESHAPE, REVERSE, SLICE, TILE, TRANSPOSE, GATHER, SCATTER, RESIZE, CAST, RESCALE,
      CONST, IDENTITY, CUSTOM, COND_IF, WHILE_LOOP, VARIABLE, VARIABLE_WRITE, VARIABLE_READ,
      CONST_SHAPE]
  "1.1":
    extends: "1.0"
    draft: true
    library: [2026, 11, 0]  # the tosa-tools that installs this draft
    dtypes: [fp6e2m3, fp6e3m2, fp4e2m1, fp8ue8m0, int64, mxint8]
    enums:
      BlockSize: {BLOCK_SIZE_1: 1, BLOCK_SIZE_32: 32}
      BlockShape: {BLOCK_SHAPE_32: 32}
      CompatibilityFeature: {MXFP: 1, CAST_INPUT_UNSIGNED: 2}
    ops: [MATMUL_T_BLOCK_SCALED, CAST_FROM_BLOCK_SCALED, CAST_TO_BLOCK_SCALED, DIM, CONCAT_SHAPE,
      ADD_SHAPE, SUB_SHAPE, MUL_SHAPE, SLICE_SHAPE, EXP2_SHAPE, LOG2_CEIL_SHAPE, LOG2_FLOOR_SHAPE,
      MAX_SHAPE, MIN_SHAPE, MOD_SHAPE, DIV_CEIL_SHAPE, DIV_FLOOR_SHAPE, ASSERT_EQUAL_SHAPE,
      CONV2D_BLOCK_SCALED, MAX_POOL2D_ADAPTIVE, AVG_POOL2D_ADAPTIVE, RESHAPE_BLOCK_SCALED,
      ROW_GATHER_BLOCK_SCALED, ROW_GATHER, MATMUL_T, ARGMIN]

# The traits that operators take from their kernel. `cost` counts a plain kernel's steps, from the
# shapes of the first two inputs and the first output; for a product, those are its MACs. `honours`
# names the fields and enum members that the tuned kernel and the other traits were written for, and
# `takes` the types. A call that uses any other runs on the plain kernel.
kernels:
  conv:
    product: true
    block_scaled: whole
    cost: prod(output) * prod(second[1:])
    honours: &conv_fields
      [batch, in_channels, out_channels, input, output, kernel, stride, dilation, pad, local_bound]
    takes: &conv_takes
      - {first: int8, second: [int4, int8], third: int32, output: int32, acc_type: int32}
      - {first: int16, second: int8, third: int48, output: int48, acc_type: int48}
      - &product_of_floats
        first: &tuned_floats [fp8e4m3, fp8e5m2, fp16, bf16, fp32]
        second: *tuned_floats
        third: *tuned_floats
        output: [fp16, bf16, fp32]
  depthwise_conv:
    {product: true, cost: "prod(output) * prod(second[:2])", honours: *conv_fields, takes: *conv_takes}
  transpose_conv:
    {product: true, block_scaled: whole, cost: "prod(first[:-1]) * prod(second)",
      honours: *conv_fields, takes: *conv_takes}
  matmul:
    product: true
    block_scaled: whole
    cost: prod(output) * prod(first[-1:])
    honours: [batch, a_batch, b_batch, rows, depth, columns, transposed]
    takes:
      - {first: int8, second: int8, output: int32}
      - {first: int16, second: int16, output: int48}
      - *product_of_floats
  cast_of_parts: {block_scaled: parts, honours: [block_size, regroups]}
  conv_of_parts:
    product: true
    block_scaled: parts
    cost: prod(output) * prod(second[1:])
    honours: [block_size, batch, in_channels, out_channels, input, output, kernel, stride, dilation,
      pad, local_bound]
  matmul_of_parts:
    product: true
    block_scaled: parts
    cost: prod(output) * prod(first[-1:])
    honours: [block_size, batch, a_batch, b_batch, rows, depth, columns, transposed]
  avg_pool: &pooling
    cost: prod(output) * prod(first)
    honours: [kernel, stride, pad, ignore_nan, PROPAGATE, IGNORE]
    takes:
      - {first: [int8, int16], output: first, acc_type: int32}
      - {first: *tuned_floats, output: first}
  max_pool: *pooling
  fft: &transform
    cost: prod(output) * prod(first)
    honours: [inverse, local_bound]
    takes: [{first: fp32, second: fp32, output: fp32}]
  rfft: *transform
  rescale:
    elementwise: true
    honours: [input_zp, output_zp, scale32, double_round, inexact, per_channel, input_unsigned,
      output_unsigned, SINGLE_ROUND, INEXACT_ROUND, DOUBLE_ROUND]
    takes: [{first: [int8, int16, int32, int48], output: [int8, int16, int32]}]
  table:
    elementwise: true
    honours: []
    takes: [{first: int8, second: int8, output: int8}, {first: int16, second: int16, output: int32}]
  resize:
    block_scaled: whole
    honours: [numerator, denominator, offset, bilinear, NEAREST, BILINEAR]
    takes:
      - {first: int8, output: int32, mode: BILINEAR}
      - {first: int16, output: int48, mode: BILINEAR}
      - {first: [int8, int16], output: first, mode: NEAREST}
      - {first: *tuned_floats, output: first}
  copy: {block_scaled: whole, view: true, honours: []}
  concat: {block_scaled: whole, honours: [axis]}
  reverse: {block_scaled: whole, honours: [axis]}
  pad: {honours: [values]}
  slice: {block_scaled: whole, honours: [values]}
  transpose: {block_scaled: whole, honours: [values]}
  tile: {block_scaled: whole, honours: []}
  gather: {block_scaled: whole, honours: [rows], takes: &by_index [{second: [int32, int64], output: first}]}
  scatter: {block_scaled: whole, honours: [], takes: *by_index}

# The reductions that an entry can name as its `kernel`, whose fields then give the axis and flags.
folds:
  reduce_sum:
    fold: &sum_fold
      axis: 0
      start: {total: 0}
      step: {total: total + input}
      bound: {total: "total + max(abs(input), pow(2, T.min_exponent))"}
    require: &total_fits
      accumulator_overflow:
        each:
          int: not add_overflows(total, input) if T.bits == 32 or T.bits == 64
            else T.min <= total + input <= T.max
        say: a partial sum leaves the accumulator's range
  reduce_product:
    fold: &product_fold  # in FP64, since the error bound allows no overflow on the way
      {axis: 0, start: {total: 1}, step: {total: total * wide(input)}}
  reduce_max:
    fold: &extreme_fold
      axis: 0
      flags: &largest_flags {smallest: false, ignore_nan: false, last_nan: false}
      start: {best: -inf}
      step: {best: "max(best, total_order(input, smallest, ignore_nan))"}
      finish: from_total_order(best, smallest)
  reduce_min:
    fold: {<<: *extreme_fold, flags: &smallest_flags {<<: *largest_flags, smallest: true}}
  argmax:
    fold: &search_fold
      axis: 0
      flags: *largest_flags
      let: {merit: "order(input, smallest, ignore_nan)"}
      start: {best: -inf, at: 0}
      step:
        best: max(best, merit)
        at:
          int: &first_best index if merit > best else at
          bool: *first_best
          float: index if merit > best or merit == best and last_nan and not ignore_nan
            and is_nan(from_total_order(best, smallest)) else at
      finish: at
  argmin:
    fold: {<<: *search_fold, flags: *smallest_flags}

# Pieces that several operators use, through YAML anchors. The generator reads nothing here.
shared:
  - &floats [fp16, bf16, fp32]
  - &all_floats [fp8e4m3, fp8e5m2, fp16, bf16, fp32]
  - &narrow_floats [fp8e4m3, fp8e5m2, fp16, bf16]
  - &blocks [bs32_fp8ue8m0_fp4e2m1, bs32_fp8ue8m0_fp6e2m3, bs32_fp8ue8m0_fp6e3m2,
    bs32_fp8ue8m0_fp8e4m3, bs32_fp8ue8m0_fp8e5m2, bs32_fp8ue8m0_mxint8]
  - &block_values [fp4e2m1, fp6e2m3, fp6e3m2, fp8e4m3, fp8e5m2, mxint8]
  - &block_parts [fp4e2m1, fp6e2m3, fp6e3m2, mxint8, fp8ue8m0]
  - &both PRO-INT or PRO-FP
  - &nan_mode {type: NanPropagationMode, default: PROPAGATE, only_for: *all_floats}
  - &axis {type: int}
  - &local_bound {type: bool, default: false}
  - &acc_type {type: dtype, binds: Acc, default: null}
  - &overflow {by: kernel, say: a partial sum leaves the accumulator's range}
  - &bad_index
    by: kernel
    that: 0 <= min(indices) and max(indices) < K
    say: "indices run from {min(indices)} to {max(indices)}, outside 0..{K - 1}"
  - &axis_out_of_range
    axis_out_of_range:
      when: axis < 0 or axis >= rank(input)
      say: "axis {axis} does not exist in shape {input.shape}; axes count from 0"
  - &axis_out_of_range1
    axis_out_of_range:
      when: axis < 0 or axis >= rank(input1)
      say: "axis {axis} does not exist in shape {input1.shape}; axes count from 0"
  - &needs_an_axis
    rank_zero: {when: rank(input1) == 0, say: input1 must have rank 1 or more}
  - &unary
    inputs: {input1: {type: T}}
    outputs: {output: {type: T}}
  - &binary
    inputs: {input1: {type: T}, input2: {type: T}}
    outputs: {output: {type: T}}
  - &float_unary {<<: *unary, types: [{T: *floats}]}
  - &activation
    inputs: {input: {type: T}}
    outputs: {output: {type: T}}
    types: [{T: *floats}]
  - &bitwise {<<: *binary, types: [{T: [int8, int16, int32, int64]}]}
  - &logical {<<: *binary, types: [{T: bool, needs: *both}]}
  - &arithmetic {<<: *binary, types: [{T: int32, needs: *both}, {T: [int64, fp16, bf16, fp32]}]}
  - &ordered [{T: [int32, int64, fp16, bf16, fp32]}]
  - &comparison
    inputs: {input1: {type: T}, input2: {type: T}}
    outputs: {output: {type: bool}}
    types: *ordered
  - &logical_shift
    <<: *binary
    attributes:
      count_to_31: {type: bool, default: false, private: true, widens: true, only_for: [int8, int16]}
    types: [{T: [int8, int16, int32, int64], needs: *both}]
    require:
      shift_out_of_range:
        each: 0 <= input2 < (32 if count_to_31 else T.bits)
        say: the count is negative or not below the type's width
  - &movable
    - {T: bool, needs: *both}
    - {T: [int8, int16, int32, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32]}
  - &storable
    - {T: [bool, int8, int16, int32], needs: *both}
    - {T: [int4, int48, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32]}
  - &indexable
    - {Index: int32, T: [int8, int16, int32], until: "1.0"}
    - {Index: int32, T: *all_floats}
    - {Index: int32, T: bool, needs: *both, since: "1.0"}  # not in 1.0.2's text, but in Arm's suite
    - &short_index {Index: int32, T: int64}
    - {Index: int64, T: [bool, int8, int16, int32, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32]}
    - {Index: int32, T: [int8, int16, int32], needs: *both, since: "1.1"}
  - &reduction
    inputs: {input: {type: T}}
    attributes: {axis: *axis}
    outputs:
      output: {type: T, shape: "[1 if i == axis else input.shape[i] for i in range(rank(input))]"}
    error_if: *axis_out_of_range
  - &old_axis {table: AxisAttribute, slots: [axis]}
  - &index_rows
    - {In: [int8, fp8e4m3, fp8e5m2, fp16, bf16, fp32], Out: int32}
    - {In: int16, Out: int32, needs: EXT-INT16}
    - {In: [int8, int16, int32, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32], Out: int64}
  - &index_reduction
    inputs: {input: {type: In}}
    outputs:
      output:
        type: Out
        shape: "[input.shape[i if i < axis else i + 1] for i in range(rank(input) - 1)]"
    types: *index_rows
    error_if: *axis_out_of_range
    require:
      index_too_large:
        that: Out == int64 or input.shape[axis] <= 2147483648
        say: "an axis of {input.shape[axis]} elements has indices that do not fit int32"
  - &conv_zero_points
    input_zp: {type: In, shape: [1], default: 0, const: true}
    weight_zp: {type: Weight, shape: [1], default: 0, const: true}
  - &conv_bias {type: Out, shape: [BC], early: true}
  - &conv_operand_rules
    input_zp_not_zero:
      when: In != int8 and any(input_zp)
      say: "input_zp must be 0 for {In}, got {input_zp}"
    weight_zp_not_zero:
      when: Weight != int8 and any(weight_zp)
      say: "weight_zp must be 0 for {Weight}, got {weight_zp}"
    bias_length: &bias_length {when: BC != OC and BC != 1, say: "bias has {BC} values, expected 1 or {OC}"}
  - &stride_too_small {when: min(stride) < 1, say: "stride {stride} must be at least 1"}
  - &pad_negative {when: min(pad) < 0, say: "pad {pad} has a negative entry"}
  - &window_rules
    <<: *conv_operand_rules
    pad_negative: *pad_negative
    stride_too_small: *stride_too_small
    dilation_too_small: &dilation_too_small {when: min(dilation) < 1, say: "dilation {dilation} must be at least 1"}
  - &window_fits
    kernel_too_large:
      when: span_y < 0 or span_x < 0
      say: "the kernel is larger than the input {input.shape} with pad {pad}"
    stride_inexact: &stride_inexact
      when: span_y % stride.y != 0 or span_x % stride.x != 0
      say: "stride {stride} must divide the distance that the kernel moves, [{span_y}, {span_x}];
        change pad or slice the input"
  - &conv_spans
    span_y: IH - 1 + pad.top + pad.bottom - (KH - 1) * dilation.y
    span_x: IW - 1 + pad.left + pad.right - (KW - 1) * dilation.x
    OH: span_y // stride.y + 1
    OW: span_x // stride.x + 1
  - &stride_2d {type: ints, parts: [y, x], default: [1, 1]}
  - &pad_2d {type: ints, parts: [top, bottom, left, right], default: [0, 0, 0, 0]}
  - &convolution
    # The first matching row applies, so 1.0's widest accumulator stands first.
    types:
      - {In: int8, Weight: [int8, int4], Acc: int32, Out: int32}
      - {In: int16, Weight: int8, Acc: int48, Out: int48}
      - {In: fp32, Weight: fp32, Acc: fp32, Out: fp32}
      - {In: fp16, Weight: fp16, Acc: fp32, Out: fp16, since: "1.0"}
      - {In: fp16, Weight: fp16, Acc: fp16, Out: fp16}
      - {In: bf16, Weight: bf16, Acc: fp32, Out: bf16, since: "1.0"}
      - {In: fp8e4m3, Weight: fp8e4m3, Acc: fp16, Out: fp16}
      - {In: fp8e5m2, Weight: fp8e5m2, Acc: fp16, Out: fp16}
      - {In: fp16, Weight: fp16, Acc: fp32, Out: fp32, until: "0.90"}
      - {In: bf16, Weight: bf16, Acc: fp32, Out: fp32, until: "0.90"}
    require: {accumulator_overflow: *overflow}
    bound: kernel
  - &mixed_convolutions
    - &mixed_to_fp16
      {In: &to_fp16 [fp8e4m3, fp8e5m2, fp16], Weight: *to_fp16, Acc: [fp32, fp16], Out: fp16, since: "1.1"}
    - &mixed_to_bf16
      {In: &to_bf16 [fp8e4m3, fp8e5m2, bf16], Weight: *to_bf16, Acc: [fp32, bf16], Out: bf16, since: "1.1"}
    - &mixed_to_fp32 {In: *all_floats, Weight: *all_floats, Acc: fp32, Out: fp32, since: "1.1"}
  - &scaled_convolutions  # as tosa-tools has them
    - *mixed_to_fp16
    - *mixed_to_bf16
    - *mixed_to_fp32
    - {In: *blocks, Weight: *blocks, Acc: fp32, Out: [fp32, fp16, bf16]}
    - {In: *blocks, Weight: *blocks, Acc: fp16, Out: fp16}
    - {In: *blocks, Weight: *blocks, Acc: bf16, Out: bf16}
    - {<<: *mixed_to_fp16, In: *blocks}
    - {<<: *mixed_to_fp16, Weight: *blocks}
    - {<<: *mixed_to_bf16, In: *blocks}
    - {<<: *mixed_to_bf16, Weight: *blocks}
    - {<<: *mixed_to_fp32, In: *blocks}
    - {<<: *mixed_to_fp32, Weight: *blocks}
  - &convolution_2d
    <<: *convolution
    attributes:
      pad: *pad_2d
      stride: *stride_2d
      dilation: *stride_2d
      acc_type: *acc_type
      local_bound: *local_bound
    outputs: {output: {type: Out, shape: [N, OH, OW, OC]}}
    error_if: {<<: [*window_rules, *window_fits]}
    level:
      MAX_KERNEL: [dilation.y * KH, dilation.x * KW, max(pad)]
      MAX_STRIDE: [max(stride)]
  - &conv_2d_args
    struct: ConvArgs
    batch: N
    in_channels: IC
    out_channels: OC
    input: [1, IH, IW]
    output: [1, OH, OW]
    kernel: [1, KH, KW]
    stride: [1, stride.y, stride.x]
    dilation: [1, dilation.y, dilation.x]
    pad: [0, pad.top, pad.left]
    local_bound: local_bound
  - &old_conv
    table: ConvAttribute
    slots: [pad, stride, dilation, "input_zp:int", "weight_zp:int", local_bound]
    fixed: {acc_type: output}
  - &conv_slots [pad, stride, dilation, local_bound, acc_type]
  - &pool_rules
    kernel_too_small: {when: min(kernel) < 1, say: "kernel {kernel} must be at least 1"}
    stride_too_small: *stride_too_small
    pad_negative: *pad_negative
    pad_too_large:
      when: max(pad.top, pad.bottom) >= kernel.y or max(pad.left, pad.right) >= kernel.x
      say: "pad {pad} must be smaller than kernel {kernel}"
    <<: *window_fits
  - &pool
    let:
      span_y: IH + pad.top + pad.bottom - kernel.y
      span_x: IW + pad.left + pad.right - kernel.x
    outputs: {output: {type: T, shape: [N, span_y // stride.y + 1, span_x // stride.x + 1, C]}}
    level:
      MAX_KERNEL: [max(kernel)]
      MAX_STRIDE: [max(stride)]
  - &pool_args {struct: PoolArgs, kernel: kernel, stride: stride, pad: [pad.top, pad.left]}
  - &pool_window {kernel: {type: ints, parts: [y, x]}, stride: *stride_2d, pad: *pad_2d}
  - &adaptive_window
    kernel: {type: shape, parts: [y, x], const: true}
    stride: {type: shape, parts: [y, x], default: [1, 1], const: true}
    pad: {type: shape, parts: [top, bottom, left, right], default: [0, 0, 0, 0], const: true}
  - &pool_input {type: T, shape: [N, IH, IW, C]}
  - &zero_point {type: T, shape: [1], default: 0, const: true}
  - &output_zp_not_zero
    when: T != int8 and any(output_zp)
    say: "output_zp must be 0 for {T}, got {output_zp}"
  - &average_pool
    <<: *pool
    types:
      - {T: int8, Acc: int32}
      - {T: int16, Acc: int32, needs: EXT-INT16}
      - {T: *floats, Acc: fp32}
      - {T: [fp8e4m3, fp8e5m2, fp16], Acc: fp16}
    error_if:
      input_zp_not_zero:
        when: T != int8 and any(input_zp)
        say: "input_zp must be 0 for {T}, got {input_zp}"
      output_zp_not_zero: *output_zp_not_zero
      <<: *pool_rules
    require: {accumulator_overflow: *overflow}
    kernel: {name: avg_pool, <<: *pool_args}
    bound: kernel
  - &max_pool
    <<: *pool
    types: [{T: [int8, fp8e4m3, fp8e5m2, fp16, bf16, fp32]}, {T: int16, needs: EXT-INT16}]
    error_if: *pool_rules
    kernel: {name: max_pool, <<: *pool_args, ignore_nan: nan_mode == IGNORE}
  # In 1.1 all axes but the last two are batches, which are aligned at the end and broadcast.
  - &matrix_product
    inputs:
      A: {type: TA}
      B: {type: TB}
      A_zp: {type: TA, shape: [1], default: 0, const: true}
      B_zp: {type: TB, shape: [1], default: 0, const: true}
    outputs:
      output:
        type: Out
        shape: "[H if i == R - 2 else W if i == R - 1 else max(A.shape[i - R], B.shape[i - R])
          for i in range(R)]"
    require: {accumulator_overflow: *overflow}
    bound: kernel
  - &product_sizes
    R: max(rank(A), rank(B))
    H: A.shape[-2]
    C: A.shape[-1]
  - &product_args
    name: matmul
    struct: MatmulArgs
    batch: prod(max(A.shape[i - R], B.shape[i - R]) for i in range(R - 2))
    a_batch: size(A) // (H * C)
    b_batch: size(B) // (C * W)
    rows: H
    depth: C
    columns: W
  - &product_rules
    rank_too_low:
      when: min(rank(A), rank(B)) < 2
      say: "A and B must be matrices, or batches of them, got {A.shape} and {B.shape}"
    depth_mismatch:
      when: depth != C
      say: "the rows of A {A.shape} have {C} values, but B {B.shape} is for {depth}"
    batch_mismatch:
      when: any(min(A.shape[i - R], B.shape[i - R]) > 1 and A.shape[i - R] != B.shape[i - R]
        for i in range(R - 2))
      say: "the batches of A {A.shape} and B {B.shape} must be equal or 1"
    A_zp_not_zero: {when: TA != int8 and any(A_zp), say: "A_zp must be 0 for {TA}, got {A_zp}"}
    B_zp_not_zero: {when: TB != int8 and any(B_zp), say: "B_zp must be 0 for {TB}, got {B_zp}"}
  - &fourier
    types: [{T: fp32, needs: EXT-FFT}]
    error_if:
      not_power_of_two:
        when: not is_power_of_two(H) or not is_power_of_two(W)
        say: "height and width must be powers of two, got {input_real.shape}"
    level: {MAX_KERNEL: [H, W]}
    bound: kernel
  - &shape_rows [{T: shape, needs: EXT-SHAPE}]
  - &shape_binary
    inputs:
      input1: {type: T, shape: [L], stream: true}
      input2: {type: T, shape: [L], stream: true}
    outputs: {output: {type: T}}
    types: *shape_rows
    level: {MAX_SHAPE_LEN: [L]}
  - &shape_unary
    inputs: {input: {type: T, shape: [L], stream: true}}
    outputs: {output: {type: T}}
    types: *shape_rows
    level: {MAX_SHAPE_LEN: [L]}
  - &shape_division
    <<: *shape_binary
    require:
      outside_domain:  # the text forbids two negative operands, but Arm's suite divides them
        each: input1 >= 0 and input2 >= 1 or T.min < input1 < 0 and input2 < 0
        say: input1 must be at least 0 and input2 at least 1, or both negative
  - &shape_logarithm
    <<: *shape_unary
    require: {outside_domain: {each: input >= 1, say: the input must be at least 1}}
  - &sum_fits
    overflow:
      each: {int: "not add_overflows(input1, input2)"}
      say: the sum overflows
  - &difference_fits
    overflow:
      each: {int: "not sub_overflows(input1, input2)"}
      say: the difference overflows
  - &quotient_exists
    division_by_zero: {each: input2 != 0, say: the divisor is zero}
    overflow: {each: input1 != T.min or input2 != -1, say: the quotient overflows}
  - &variable_rows
    - {T: int8, needs: PRO-INT and EXT-VARIABLE}
    - {T: [fp16, fp32], needs: PRO-FP and EXT-VARIABLE}
  - &tensors {type: any, list: true}
  # Accuracy rules and test draws have anchors of their own, so that a user's entry that merges an
  # anchor above does not inherit them.
  - &nearest {rule: ulp, ulp: 0.5}
  - &rounded {rule: ulp, ulp: 1 if T == bf16 else 0.5}  # as the draft and Arm's 1.0 suite have it
  - &whole_number {<<: *nearest, special_values: true}
  - &exact_sign {rule: exact, special_values: true}
  - &conv_sum {rule: dot_product, terms: KH * KW * IC, accumulator: Acc, bias: bias}
  - &conv_2d_sum {<<: *conv_sum, window: {input: [KH, KW, IC], weight: [KH, KW, IC]}}
  - &pool_sum
    {rule: dot_product, terms: kernel.y * kernel.x, accumulator: Acc, window: {input: [kernel.y, kernel.x, C]}}
  - &wave {rule: abs_error, bound_as_magnitude: true, normal_divisor: 2, special_values: true}
  - &draw_zero_point edge(T) if T == int8 else 0
  - &draw_conv_operands
    BC: one_of(1, OC, OC)
    input_zp: edge(In) if In == int8 else 0
    weight_zp: edge(Weight) if Weight == int8 else 0
  - &draw_window
    KH: extent()
    KW: extent()
    IH: extent() * stride.y - stride.y + (KH - 1) * dilation.y + 1 - pad.top - pad.bottom
    IW: extent() * stride.x - stride.x + (KW - 1) * dilation.x + 1 - pad.left - pad.right
  - &draw_conv {<<: [*draw_conv_operands, *draw_window]}
  # Devices have special paths for the windows that networks use, so `usual` picks one of those.
  - &draw_window_2d
    <<: *draw_window
    usual: one_of(0, 0, 0, 0, 0, 1, 2, 3)
    KH: "[extent(), 1, 3, 3][usual]"
    KW: "[extent(), 1, 3, 3][usual]"
    stride: "[[amount(1), 1, 1, 2][usual] for i in range(2)]"
    dilation: "[1 if usual else amount(1) for i in range(2)]"
    pad: "[[amount(0), 0, 1, i % 2][usual] for i in range(4)]"
  - &draw_conv_2d {<<: [*draw_conv_operands, *draw_window_2d]}
  - &draw_channels one_of(8, 16, 32, 64) if usual else extent()
  - &draw_pool
    usual: one_of(0, 0, 0, 0, 0, 1, 2, 3)
    C: *draw_channels
    kernel: "[[extent(), 2, 3, 3][usual] for i in range(2)]"
    stride: "[[amount(1), 2, 1, 2][usual] for i in range(2)]"
    pad: "[[one_of(0, between(0, kernel[i // 2] - 1), kernel[i // 2] - 1), 0, 1, i % 2][usual] for i in range(4)]"
    IH: extent() * stride.y - stride.y + kernel.y - pad.top - pad.bottom
    IW: extent() * stride.x - stride.x + kernel.x - pad.left - pad.right
  - &draw_average {<<: *draw_pool, input_zp: *draw_zero_point, output_zp: *draw_zero_point}
  - &draw_product
    batches: "[between(1, 3) for i in range(one_of(1, 1, 1, 0, 2))]"
    A.shape: "[one_of(n, n, n, 1) for n in batches] + [extent(), extent()]"
    A_zp: edge(TA) if TA == int8 else 0
    B_zp: edge(TB) if TB == int8 else 0
  - &draw_image {H: "1 << between(0, 5)", W: "1 << between(0, 5)"}
  - &draw_count {input2.within: [0, bits(T) - 1]}
  - &block_size {type: BlockSize, default: BLOCK_SIZE_32}
  - &scales {type: fp8ue8m0}
  # No entry here uses this anchor. It stays for users' entries written against the first release.
  - &block_scaled {unsupported: its meaning is not stated, attributes: {block_size: {type: BlockSize}}}
  - &needs_blocks {when: block_size != BLOCK_SIZE_32, say: block_size must be BLOCK_SIZE_32}
  # Set only by passes/block_scaling.py, on a cast that just joins values and scales into one
  # block-scaled tensor, or splits one.
  - &regroups {type: bool, default: false, private: true}

ops:
  # ---- Tensor operators

  ARGMAX:
    <<: *index_reduction
    id: 101
    doc: The index of the largest value along an axis; the first, if several are equal.
    attributes:
      axis: *axis
      nan_mode: *nan_mode
      last_nan: {type: bool, default: false, private: true, only_for: *all_floats}
    fold:
      <<: *search_fold
      axis: axis
      flags: {<<: *largest_flags, ignore_nan: nan_mode == IGNORE, last_nan: last_nan}
    accuracy: exact
    example: argmax(np.int8([[1, 7, 3], [9, 2, 9]]), 1)
    gives: np.int32([1, 0])
    wire:
      "0.80": {<<: *old_axis, fixed: {last_nan: true}}
      "1.0": {table: ArgMaxAttribute, slots: [axis, nan_mode]}

  ARGMIN:
    <<: *index_reduction
    id: 102
    doc: The index of the smallest value along an axis; the first, if several are equal.
    attributes: {axis: *axis, nan_mode: *nan_mode}
    needs: EXT-ARGMIN
    fold: {<<: *search_fold, axis: axis, flags: {<<: *smallest_flags, ignore_nan: nan_mode == IGNORE}}
    accuracy: exact
    example: argmin(np.int8([[1, 7, 3], [9, 2, 2]]), 1)
    gives: np.int32([0, 1])
    wire: {"1.1": {table: ArgMinAttribute, slots: [axis, nan_mode]}}

  AVG_POOL2D:
    <<: *average_pool
    id: 103
    doc: Average each window of an NHWC input. Padding does not count toward the divisor.
    inputs: {input: *pool_input, input_zp: *zero_point, output_zp: *zero_point}
    attributes: {<<: *pool_window, acc_type: *acc_type}
    accuracy: *pool_sum
    draw: *draw_average
    example: avg_pool2d(np.int8([1, 2, 3, 6]).reshape(1, 2, 2, 1), (2, 2))
    gives: np.int8([[[[3]]]])
    wire:
      "0.80":
        table: PoolAttribute
        slots: [pad, kernel, stride, "input_zp:int", "output_zp:int", acc_type]
      "1.0": {table: AvgPool2dAttribute, slots: [kernel, stride, pad, acc_type]}

  AVG_POOL2D_ADAPTIVE:
    <<: *average_pool
    id: 104
    doc: Average pooling whose kernel, stride and padding are shape operands.
    inputs: {input: *pool_input, input_zp: *zero_point, output_zp: *zero_point, <<: *adaptive_window}
    attributes: {acc_type: *acc_type}
    accuracy: *pool_sum
    draw: *draw_average
    example: avg_pool2d_adaptive(np.int8([1, 2, 3, 6]).reshape(1, 2, 2, 1), (2, 2))
    gives: np.int8([[[[3]]]])
    wire: {"1.1": {table: AvgPool2dAdaptiveAttribute, slots: [acc_type]}}

  CONV2D:
    <<: *convolution_2d
    id: 105
    doc: Two-dimensional convolution of an NHWC input.
    inputs:
      input: {type: In, shape: [N, IH, IW, IC]}
      weight: {type: Weight, shape: [OC, KH, KW, IC], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    let: *conv_spans
    more_types: *scaled_convolutions
    kernel: {name: conv, <<: *conv_2d_args}
    accuracy: *conv_2d_sum
    draw: {<<: *draw_conv_2d, IC: *draw_channels, OC: *draw_channels}
    example: conv2d(np.int8([1, 2, 3]).reshape(1, 1, 3, 1), np.ones((1, 1, 2, 1), np.int8), np.int32([10]))
    gives: np.int32([[[[13], [15]]]])
    wire: {"0.80": *old_conv, "1.0": {table: Conv2dAttribute, slots: *conv_slots}}

  CONV3D:
    <<: *convolution
    id: 106
    doc: Three-dimensional convolution of an NDHWC input.
    inputs:
      input: {type: In, shape: [N, ID, IH, IW, IC]}
      weight: {type: Weight, shape: [OC, KD, KH, KW, IC], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    attributes:
      pad: {type: ints, parts: [d0, d1, top, bottom, left, right], default: [0, 0, 0, 0, 0, 0]}
      stride: {type: ints, parts: [d, y, x], default: [1, 1, 1]}
      dilation: {type: ints, parts: [d, y, x], default: [1, 1, 1]}
      acc_type: *acc_type
      local_bound: *local_bound
    let:
      <<: *conv_spans
      span_d: ID - 1 + pad.d0 + pad.d1 - (KD - 1) * dilation.d
      OD: span_d // stride.d + 1
    outputs: {output: {type: Out, shape: [N, OD, OH, OW, OC]}}
    more_types: *scaled_convolutions
    error_if:
      <<: *window_rules
      kernel_too_large:
        when: span_d < 0 or span_y < 0 or span_x < 0
        say: "the kernel is larger than the input {input.shape} with pad {pad}"
      stride_inexact:
        when: span_d % stride.d != 0 or span_y % stride.y != 0 or span_x % stride.x != 0
        say: "stride {stride} must divide the distance that the kernel moves,
          [{span_d}, {span_y}, {span_x}]; change pad or slice the input"
    level:
      MAX_KERNEL: [dilation.d * KD, dilation.y * KH, dilation.x * KW, max(pad)]
      MAX_STRIDE: [max(stride)]
    kernel:
      <<: *conv_2d_args
      name: conv
      input: [ID, IH, IW]
      output: [OD, OH, OW]
      kernel: [KD, KH, KW]
      stride: stride
      dilation: dilation
      pad: [pad.d0, pad.top, pad.left]
    accuracy:
      <<: *conv_sum
      terms: KD * KH * KW * IC
      window: {input: [KD, KH, KW, IC], weight: [KD, KH, KW, IC]}
    draw:
      <<: *draw_conv
      KD: extent()
      ID: extent() * stride.d - stride.d + (KD - 1) * dilation.d + 1 - pad.d0 - pad.d1
    example: conv3d(np.int8([1, 2, 3]).reshape(1, 3, 1, 1, 1), np.ones((1, 2, 1, 1, 1), np.int8), np.int32([0]))
    gives: np.int32([[[[[3]]], [[[5]]]]])
    wire: {"0.80": *old_conv, "1.0": {table: Conv3dAttribute, slots: *conv_slots}}

  DEPTHWISE_CONV2D:
    <<: *convolution_2d
    id: 107
    doc: Convolve each channel of an NHWC input with M filters of its own.
    inputs:
      input: {type: In, shape: [N, IH, IW, C]}
      weight: {type: Weight, shape: [KH, KW, C, M], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    let: {<<: *conv_spans, OC: C * M}
    more_types: *mixed_convolutions
    unlisted_types:
      - *mixed_to_fp16
      - *mixed_to_bf16
      - &to_fp32 {In: [fp16, bf16, fp32], Weight: *all_floats, Acc: fp32, Out: fp32, since: "1.1"}
      - {<<: *to_fp32, In: fp8e4m3, Weight: [fp8e5m2, fp16, bf16, fp32]}
      - {<<: *to_fp32, In: fp8e5m2, Weight: [fp8e4m3, fp16, bf16, fp32]}
    kernel: {name: depthwise_conv, <<: *conv_2d_args, in_channels: C}
    accuracy: {<<: *conv_sum, terms: KH * KW, window: {input: [KH, KW, 1], weight: [KH, KW, 1, 1]}}
    draw: {<<: *draw_conv_2d, C: *draw_channels, M: 1 if usual else extent()}
    example: depthwise_conv2d(np.int8([[[[1, 2]]]]), np.int8([[[[3], [4]]]]), np.int32([0, 100]))
    gives: np.int32([[[[3, 108]]]])
    wire: {"0.80": *old_conv, "1.0": {table: DepthwiseConv2dAttribute, slots: *conv_slots}}

  TRANSPOSE_CONV2D:
    <<: *convolution
    id: 108
    doc: Transposed convolution of an NHWC input. A negative out_pad trims the output.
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
    more_types: *scaled_convolutions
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
    accuracy: *conv_2d_sum
    draw:
      <<: *draw_conv_operands
      usual: one_of(0, 0, 0, 0, 0, 1, 2, 3)
      KH: usual + 1 if usual else extent()
      KW: usual + 1 if usual else extent()
      stride: "[2 if usual else amount(1) for i in range(2)]"
      out_pad: "[[one_of(0, between(1 - (KH if i < 2 else KW), 3)), 0, i % 2 - 1, -1][usual] for i in range(4)]"
    example: transpose_conv2d(np.int8([[[[1], [2]]]]), np.int8([[[[1], [10]]]]), np.int32([0]), stride=(1, 2))
    gives: np.int32([[[[1], [10], [2], [20]]]])
    wire:
      "0.80":
        table: TransposeConvAttribute
        slots: [out_pad, stride, "output:shape", "input_zp:int", "weight_zp:int", local_bound]
        fixed: {acc_type: output}
      "1.0": {table: TransposeConv2dAttribute, slots: [out_pad, stride, local_bound, acc_type]}

  FULLY_CONNECTED:
    id: 109
    doc: Multiply each row by a weight matrix and add a bias. From 1.0 it is saved as a 1x1 CONV2D.
    inputs:
      input: {type: In, shape: [N, IC]}
      weight: {type: Weight, shape: [OC, IC], early: true}
      bias: *conv_bias
      <<: *conv_zero_points
    outputs: {output: {type: Out, shape: [N, OC]}}
    types:
      - {In: int8, Weight: [int8, int4], Out: int32}
      - {In: int16, Weight: int8, Out: int48}
      - {In: fp16, Weight: fp16, Out: [fp16, fp32]}
      - {In: bf16, Weight: bf16, Out: fp32}
      - {In: fp32, Weight: fp32, Out: fp32}
    error_if: *conv_operand_rules
    require: {accumulator_overflow: *overflow}
    kernel:
      <<: *conv_2d_args
      name: conv
      input: [1, 1, 1]
      output: [1, 1, 1]
      kernel: [1, 1, 1]
      stride: [1, 1, 1]
      dilation: [1, 1, 1]
      pad: [0, 0, 0]
      local_bound: false
    bound: kernel
    accuracy: {rule: dot_product, terms: IC, bias: bias, window: {input: [IC], weight: [IC]}}
    example: fully_connected(np.int8([[1, 2]]), np.int8([[3, 4], [5, 6]]), np.int32([0, 100]))
    gives: np.int32([[11, 117]])
    wire: {"0.80": {table: FullyConnectedAttribute, slots: ["input_zp:int", "weight_zp:int"]}}

  FFT2D:
    <<: *fourier
    id: 110
    doc: Complex two-dimensional Fourier transform of each batch. The inverse is not normalised.
    inputs:
      input_real: {type: T, shape: [N, H, W]}
      input_imag: {type: T, shape: [N, H, W]}
    attributes: {inverse: {type: bool}, local_bound: *local_bound}
    outputs:
      output_real: {type: T, shape: [N, H, W]}
      output_imag: {type: T, shape: [N, H, W]}
    kernel: {name: fft, struct: FftArgs, inverse: inverse, local_bound: local_bound}
    accuracy: {rule: dot_product, terms: 2 * H * W, window: {input_real: [H, W], input_imag: [H, W]}}
    draw: *draw_image
    example: fft2d(np.float32([[[1, 2]]]), np.float32([[[5, 1]]]), False)
    gives: (np.float32([[[3, -1]]]), np.float32([[[6, 4]]]))
    wire:
      "0.80": {table: FFTAttribute, slots: [inverse, local_bound]}
      "1.0": {table: FFT2dAttribute, slots: [inverse, local_bound]}

  RFFT2D:
    <<: *fourier
    id: 111
    doc: Two-dimensional Fourier transform of real input, without the redundant half of each row.
    inputs: {input_real: {type: T, shape: [N, H, W]}}
    attributes: {local_bound: *local_bound}
    outputs:
      output_real: {type: T, shape: [N, H, W // 2 + 1]}
      output_imag: {type: T, shape: [N, H, W // 2 + 1]}
    kernel: {name: rfft, struct: FftArgs, local_bound: local_bound}
    accuracy: {rule: dot_product, terms: H * W, window: {input_real: [H, W]}}
    draw: *draw_image
    example: rfft2d(np.float32([[[1, 2]]]))
    gives: (np.float32([[[3, -1]]]), np.float32([[[0, 0]]]))
    wire:
      "0.80": {table: RFFTAttribute, slots: [local_bound]}
      "1.0": {table: RFFT2dAttribute, slots: [local_bound]}

  MATMUL:
    <<: *matrix_product
    id: 112
    doc: Multiply matrices A [N, H, C] by B [N, C, W], giving [N, H, W]. In a 1.1 graph they may
      have any number of batch axes, which broadcast.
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
    accuracy: {rule: dot_product, terms: C, window: {A: [C], B: [C, 1]}}
    draw: {<<: *draw_product, B.shape: "[one_of(n, n, n, 1) for n in batches] + [C, extent()]"}
    example: matmul(np.int8([[[1, 2]]]), np.int8([[[3], [4]]]), A_zp=-1)
    gives: np.int32([[[18]]])
    wire:
      "0.80": {table: MatMulAttribute, slots: ["A_zp:int", "B_zp:int"]}
      "1.0": MatMulAttribute

  MATMUL_T:
    <<: *matrix_product
    id: 113
    doc: Multiply matrices A [..., H, C] by the transposes of B [..., W, C], giving [..., H, W]. The
      batch axes broadcast.
    let: {<<: *product_sizes, depth: "B.shape[-1]", W: "B.shape[-2]"}
    types:
      - {TA: int8, TB: int8, Out: int32}
      - {TA: int16, TB: int16, Out: int48}
      - {TA: fp16, TB: fp16, Out: fp16}
      - {TA: *all_floats, TB: *all_floats, Out: fp32}
      - {TA: [fp8e4m3, fp8e5m2, bf16], TB: *narrow_floats, Out: bf16}
      - {TA: fp16, TB: [fp8e4m3, fp8e5m2, bf16], Out: bf16}
      - {TA: *blocks, TB: *blocks, Out: [fp32, bf16]}
      - {TA: *blocks, TB: *all_floats, Out: fp32}
      - {TA: *all_floats, TB: *blocks, Out: fp32}
      - {TA: *blocks, TB: *narrow_floats, Out: bf16}
      - {TA: *narrow_floats, TB: *blocks, Out: bf16}
    error_if: *product_rules
    kernel: {<<: *product_args, transposed: true}
    accuracy: {rule: dot_product, terms: C, window: {A: [C], B: [C]}}
    draw: {<<: *draw_product, B.shape: "[one_of(n, n, n, 1) for n in batches] + [extent(), C]"}
    example: matmul_t(np.int8([[[1, 2]]]), np.int8([[[3, 4]]]))
    gives: np.int32([[[11]]])
    wire: {"1.1": MatMulTAttribute}

  MAX_POOL2D:
    <<: *max_pool
    id: 114
    doc: The largest value in each window of an NHWC input.
    inputs: {input: *pool_input}
    attributes: {<<: *pool_window, nan_mode: *nan_mode}
    accuracy: exact
    draw: *draw_pool
    example: max_pool2d(np.int8([1, 2, 3, 6]).reshape(1, 2, 2, 1), (2, 2))
    gives: np.int8([[[[6]]]])
    wire:
      "0.80": {table: PoolAttribute, slots: [pad, kernel, stride]}
      "1.0": {table: MaxPool2dAttribute, slots: [kernel, stride, pad, nan_mode]}

  MAX_POOL2D_ADAPTIVE:
    <<: *max_pool
    id: 115
    doc: Max pooling whose kernel, stride and padding are shape operands.
    inputs: {input: *pool_input, <<: *adaptive_window}
    attributes: {nan_mode: *nan_mode}
    accuracy: exact
    draw: *draw_pool
    example: max_pool2d_adaptive(np.int8([1, 2, 3, 6]).reshape(1, 2, 2, 1), (2, 2))
    gives: np.int8([[[[6]]]])
    wire: {"1.1": {table: MaxPool2dAdaptiveAttribute, slots: [nan_mode]}}

  # ---- Activation functions

  CLAMP:
    <<: *activation
    id: 201
    doc: Limit each value to a range. When NaNs are ignored, one becomes min_val.
    attributes:
      min_val: {type: element, of: T}
      max_val: {type: element, of: T}
      nan_mode: *nan_mode
    types: [{T: [int8, fp16, bf16, fp32]}, {T: int16, needs: EXT-INT16}]
    error_if:
      bounds_reversed: {when: max_val < min_val, say: "max_val {max_val} is below min_val {min_val}"}
      bound_is_nan: {when: is_nan(min_val) or is_nan(max_val), say: neither bound may be NaN}
    view: T == int8 and min_val == -128 and max_val == 127
      or T == int16 and min_val == -32768 and max_val == 32767
    scalar:
      int: min(max(input, min_val), max_val)
      float: min_val if (not input >= min_val if nan_mode == IGNORE else input < min_val)
        else max_val if input > max_val else input
    accuracy: exact
    example: clamp(np.int8([-5, 3, 9]), 0, 6)
    gives: np.int8([0, 3, 6])
    wire:
      "0.80":
        table: ClampAttribute
        slots: ["min_val:int_element", "max_val:int_element", "min_val:fp_element", "max_val:fp_element"]
      "1.0": {table: ClampAttribute, slots: [min_val, max_val, nan_mode]}

  ERF:
    <<: *activation
    id: 202
    doc: The error function.
    scalar: erf(input)
    accuracy: {rule: ulp, ulp: 5}
    example: erf(np.float16([0, 1]))
    gives: np.float16([0, 0.8427])
    wire: {"0.80": null, "1.0": ErfAttribute}

  SIGMOID:
    <<: *activation
    id: 203
    doc: The logistic function, 1 / (1 + exp(-x)).
    scalar: sigmoid(input)
    bound: 2 * (1 + abs(input))
    accuracy: {rule: abs_error, special_values: true}
    example: sigmoid(np.float16([0, 1]))
    gives: np.float16([0.5, 0.73106])
    wire: {"0.80": null, "1.0": SigmoidAttribute}

  TANH:
    <<: *activation
    id: 204
    doc: The hyperbolic tangent.
    scalar: tanh(input)
    bound: 8 * abs(input)
    accuracy: {rule: abs_error, base_bound: 12 if T == fp32 else 4, lower_bound: 0.5, special_values: true}
    example: tanh(np.float16([0, 1]))
    gives: np.float16([0, 0.76159])
    wire: {"0.80": null, "1.0": TanhAttribute}

  # ---- Elementwise operators of two or three operands

  ADD:
    <<: *arithmetic
    id: 301
    doc: Add two tensors.
    require: *sum_fits
    scalar: input1 + input2
    accuracy: *rounded
    example: add(np.int32([[1], [2]]), np.int32([[10, 20]]))
    gives: np.int32([[11, 21], [12, 22]])
    wire: {"0.80": null, "1.0": AddAttribute}

  ARITHMETIC_RIGHT_SHIFT:
    <<: *bitwise
    id: 302
    doc: Shift right, keeping the sign. With `round`, halves round up.
    attributes: {round: {type: bool, default: false}}
    require:
      shift_out_of_range:
        each: 0 <= input2 < T.bits
        say: the count is negative or not below the type's width
    scalar: (input1 >> input2) + (input1 + input1 >> input2 & 1) if round else input1 >> input2
    draw: *draw_count
    example: arithmetic_right_shift(np.int32([-7, 7]), 1, round=True)
    gives: np.int32([-3, 4])
    wire:
      "0.80": {table: ArithmeticRightShiftAttribute, slots: [round]}

  BITWISE_AND:
    <<: *bitwise
    id: 303
    doc: The bits set in both operands.
    scalar: input1 & input2
    example: bitwise_and(np.int8([12]), 10)
    gives: np.int8([8])
    wire: {"0.80": null, "1.0": BitwiseAndAttribute}

  BITWISE_OR:
    <<: *bitwise
    id: 304
    doc: The bits set in either operand.
    scalar: input1 | input2
    example: bitwise_or(np.int8([12]), 10)
    gives: np.int8([14])
    wire: {"0.80": null, "1.0": BitwiseOrAttribute}

  BITWISE_XOR:
    <<: *bitwise
    id: 305
    doc: The bits set in exactly one operand.
    scalar: input1 ^ input2
    example: bitwise_xor(np.int8([12]), 10)
    gives: np.int8([6])
    wire: {"0.80": null, "1.0": BitwiseXorAttribute}

  INTDIV:
    <<: *binary
    id: 306
    doc: Divide integers, rounding toward zero.
    types: [{T: [int32, int64], needs: *both}]
    require: *quotient_exists
    scalar: divide(input1, input2)
    example: intdiv(np.int32([7, -7]), 2)
    gives: np.int32([3, -3])
    wire: {"0.80": null, "1.0": IntDivAttribute}

  LOGICAL_AND:
    <<: *logical
    id: 307
    doc: True where both operands are.
    scalar: input1 and input2
    example: logical_and(np.bool_([True, True]), np.bool_([True, False]))
    gives: np.bool_([True, False])
    wire: {"0.80": null, "1.0": LogicalAndAttribute}

  LOGICAL_LEFT_SHIFT:
    <<: *logical_shift
    id: 308
    doc: Shift left, dropping the bits that leave the type.
    scalar: input1 << input2
    draw: *draw_count
    example: logical_left_shift(np.int8([1, 65]), 2)
    gives: np.int8([4, 4])
    wire: {"0.80": {fixed: {count_to_31: true}}, "1.0": LogicalLeftShiftAttribute}

  LOGICAL_RIGHT_SHIFT:
    <<: *logical_shift
    id: 309
    doc: Shift right, filling with zeros.
    scalar: shift_in_zeros(input1, input2)
    draw: *draw_count
    example: logical_right_shift(np.int8([-128, 64]), 2)
    gives: np.int8([32, 16])
    wire: {"0.80": {fixed: {count_to_31: true}}, "1.0": LogicalRightShiftAttribute}

  LOGICAL_OR:
    <<: *logical
    id: 310
    doc: True where either operand is.
    scalar: input1 or input2
    example: logical_or(np.bool_([False, False]), np.bool_([True, False]))
    gives: np.bool_([True, False])
    wire: {"0.80": null, "1.0": LogicalOrAttribute}

  LOGICAL_XOR:
    <<: *logical
    id: 311
    doc: True where exactly one operand is.
    scalar: input1 != input2
    example: logical_xor(np.bool_([True, True]), np.bool_([True, False]))
    gives: np.bool_([False, True])
    wire: {"0.80": null, "1.0": LogicalXorAttribute}

  MAXIMUM:
    <<: *binary
    id: 312
    doc: The larger of two values.
    attributes: {nan_mode: *nan_mode}
    types: *ordered
    scalar:
      int: max(input1, input2)
      float: input1 if input1 >= input2 or is_nan(input2 if nan_mode == IGNORE else input1) else input2
    accuracy: exact
    example: maximum(np.float32([1, np.nan]), 2, nan_mode="IGNORE")
    gives: np.float32([2, 2])
    wire: {"0.80": null, "1.0": {table: MaximumAttribute, slots: [nan_mode]}}

  MINIMUM:
    <<: *binary
    id: 313
    doc: The smaller of two values.
    attributes: {nan_mode: *nan_mode}
    types: *ordered
    scalar:
      int: min(input1, input2)
      float: input1 if input1 < input2 or is_nan(input2 if nan_mode == IGNORE else input1) else input2
    accuracy: exact
    example: minimum(np.float32([1, np.nan]), 2)
    gives: np.float32([1, np.nan])
    wire: {"0.80": null, "1.0": {table: MinimumAttribute, slots: [nan_mode]}}

  MUL:
    id: 314
    doc: Multiply two tensors. An int32 product is rounded and shifted right, or wraps if shift is 0.
    inputs:
      input1: {type: In}
      input2: {type: In}
      shift: {type: int8, shape: [1], default: 0, const: true}
    outputs: {output: {type: Out}}
    types:
      - {In: [int8, int16], Out: int32}
      - {In: int32, Out: int32, needs: *both}
      - {In: int64, Out: int64}
      - {In: fp16, Out: fp16}
      - {In: bf16, Out: bf16}
      - {In: fp32, Out: fp32}
    let:
      shifts: In == int32 and shift > 0
      rounded: ((wide(input1) * input2 >> (shift - 1)) + 1) >> 1
    require:
      shift_out_of_range: {that: "0 <= shift[0] <= 63", say: "shift {shift[0]} is outside 0..63"}
      shift_not_zero:
        that: In == int32 or shift[0] == 0
        say: "shift must be 0 for {In}, got {shift[0]}"
      overflow:
        each: {int: not shifts or Out.min <= rounded <= Out.max}
        say: the shifted product overflows
    scalar:
      int: rounded if shifts else input1 * input2
      float: input1 * input2
    accuracy: {rule: ulp, ulp: 1 if In == bf16 else 0.5}
    draw:
      shift: one_of(0, 1, 31, 32, 63, between(0, 63)) if In == int32 else 0
      # The least int32 squared, with the rounding of a shift by 63, overflows the pseudocode's int64.
      input1.within: "[-2147483647 if shift[0] == 63 else -2147483648, 2147483647]"
    example: mul(np.int32([5, -5]), 3, shift=1)
    gives: np.int32([8, -7])
    wire: {"0.80": {table: MulAttribute, slots: ["shift:int"]}, "1.0": MulAttribute}

  POW:
    <<: *binary
    id: 315
    doc: Raise input1 to the power input2.
    attributes: {any_base: {type: bool, default: false, private: true, widens: true}}
    types: [{T: *floats}]
    require:
      not_finite:
        each: any_base or is_finite(input1) and is_finite(input2)
        say: both operands must be finite
      outside_domain:
        each: any_base or input1 > 0 or input1 == 0 and input2 > 0
        say: the base must be positive, or zero with a positive exponent
    scalar: nan if input1 == 0 and input2 == 0 else pow(input1, input2)
    let:
      ulp: pow(2.0, -T.fraction_bits)
      smallest: pow(2.0, T.min_exponent)
      exact: pow(input1, input2)
      exponent: input2 * log(input1)
      mul_error: ulp * max(5.5 * max(abs(exponent), smallest), abs(0.55 * input2))
      exp_error: ulp * max(exact, smallest) * ((3 if T == fp32 else 1) + 2 * abs(exponent + mul_error))
    bound: 0 if input1 == 0 or input2 == 0 else exact * expm1(mul_error) + exp_error
    accuracy: precomputed
    example: pow(np.float16([4, 9]), 0.5)
    gives: np.float16([2, 3])
    wire: {"0.80": {fixed: {any_base: true}}, "1.0": PowAttribute}

  SUB:
    <<: *arithmetic
    id: 316
    doc: Subtract input2 from input1.
    require: *difference_fits
    scalar: input1 - input2
    accuracy: *rounded
    example: sub(10, np.int32([1, 2]))
    gives: np.int32([9, 8])
    wire: {"0.80": null, "1.0": SubAttribute}

  TABLE:
    id: 317
    doc: Look int8 values up in 256 entries, or interpolate int16 values in 513, scaled by 128.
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
    draw:
      TABLE_SIZE: entries
      # Neighbouring entries must differ by no more than int16 holds. All three int16 tables ensure
      # it.
      table: "[between(-128, 127) for i in range(256)] if In == int8 else one_of(
        [between(-16384, 16383) for i in range(513)], [one_of(-32768, -1) for i in range(513)],
        [min(128 * i - 32768 + between(0, 99), 32767) for i in range(513)])"
    example: table(np.int8([-128, 0]), np.arange(127, -129, -1).astype(np.int8))
    gives: np.int8([127, -1])
    wire: {"0.80": {table: TableAttribute, slots: ["table:shorts"]}, "1.0": TableAttribute}

  SELECT:
    id: 318
    doc: Take input2 where input1 is true, and input3 elsewhere.
    inputs: {input1: {type: bool}, input2: {type: T}, input3: {type: T}}
    outputs: {output: {type: T}}
    types: [{T: bool, needs: *both}, {T: [int8, int16, int32, int64, fp16, bf16, fp32]}]
    scalar: input2 if input1 else input3
    accuracy: exact
    example: select(np.bool_([True, False]), np.int8([1, 2]), 9)
    gives: np.int8([1, 9])
    wire: {"0.80": null, "1.0": SelectAttribute}

  EQUAL:
    <<: *comparison
    id: 319
    doc: True where the operands are equal.
    scalar: input1 == input2
    accuracy: exact
    example: equal(np.int32([1, 2]), 2)
    gives: np.bool_([False, True])
    wire: {"0.80": null, "1.0": EqualAttribute}

  GREATER:
    <<: *comparison
    id: 320
    doc: True where input1 is greater than input2.
    scalar: input1 > input2
    accuracy: exact
    example: greater(np.int32([2, 3]), 2)
    gives: np.bool_([False, True])
    wire: {"0.80": null, "1.0": GreaterAttribute}

  GREATER_EQUAL:
    <<: *comparison
    id: 321
    doc: True where input1 is at least input2.
    scalar: input1 >= input2
    accuracy: exact
    example: greater_equal(np.int32([1, 2]), 2)
    gives: np.bool_([False, True])
    wire: {"0.80": null, "1.0": GreaterEqualAttribute}

  # ---- Elementwise operators of one operand

  ABS:
    <<: *unary
    id: 401
    doc: The absolute value.
    types: *ordered
    require: {overflow: {each: {int: input1 != T.min}, say: the result overflows}}
    scalar: abs(input1)
    accuracy: *exact_sign
    example: abs(np.int32([-3, 3]))
    gives: np.int32([3, 3])
    wire: {"0.80": null, "1.0": AbsAttribute}

  BITWISE_NOT:
    <<: *unary
    id: 402
    doc: Invert every bit.
    types: [{T: [int8, int16, int32, int64]}]
    scalar: ~input1
    example: bitwise_not(np.int8([0, 5]))
    gives: np.int8([-1, -6])
    wire: {"0.80": null, "1.0": BitwiseNotAttribute}

  CEIL:
    <<: *float_unary
    id: 403
    doc: Round up to a whole number.
    scalar: ceil(input1)
    accuracy: *whole_number
    example: ceil(np.float32([-1.5, 1.5]))
    gives: np.float32([-1, 2])
    wire: {"0.80": null, "1.0": CeilAttribute}

  CLZ:
    <<: *unary
    id: 404
    doc: Count leading zero bits.
    types: [{T: [int32, int64]}]
    scalar: count_leading_zeros(input1)
    example: clz(np.int32([0, 1, -1]))
    gives: np.int32([32, 31, 0])
    wire: {"0.80": null, "1.0": ClzAttribute}

  COS:
    <<: *float_unary
    id: 405
    doc: The cosine of an angle in radians.
    scalar: cos(input1)
    bound: 1 + abs(input1)
    accuracy: {<<: *wave, base_bound: 1}
    example: cos(np.float16([0, 1]))
    gives: np.float16([1, 0.5403])
    wire: {"1.0": CosAttribute}

  EXP:
    <<: *float_unary
    id: 406
    doc: e to the power of the input.
    scalar: exp(input1)
    bound: 2 * abs(input1)
    accuracy: {rule: abs_error, base_bound: 3 if T == fp32 else 1, special_values: true}
    example: exp(np.float16([0, 1]))
    gives: np.float16([1, 2.71828])
    wire: {"0.80": null, "1.0": ExpAttribute}

  FLOOR:
    <<: *float_unary
    id: 407
    doc: Round down to a whole number.
    scalar: floor(input1)
    accuracy: *whole_number
    example: floor(np.float32([-1.5, 1.5]))
    gives: np.float32([-2, 1])
    wire: {"0.80": null, "1.0": FloorAttribute}

  LOG:
    <<: *float_unary
    id: 408
    doc: The natural logarithm.
    scalar: log(input1)
    bound: 5
    accuracy: {rule: abs_error, lower_bound: 0.5, special_values: true}
    example: log(np.float16([1, 2]))
    gives: np.float16([0, 0.69315])
    wire: {"0.80": null, "1.0": LogAttribute}

  LOGICAL_NOT:
    <<: *unary
    id: 409
    doc: True where the input is false.
    types: [{T: bool, needs: *both}]
    scalar: not input1
    example: logical_not(np.bool_([True, False]))
    gives: np.bool_([False, True])
    wire: {"0.80": null, "1.0": LogicalNotAttribute}

  NEGATE:
    id: 410
    doc: Change the sign. int8 and int16 results saturate.
    inputs: {input1: {type: T}, input1_zp: *zero_point, output_zp: *zero_point}
    outputs: {output: {type: T}}
    types: [{T: [int8, int16, int32, int64, fp16, bf16, fp32]}]
    error_if:
      input1_zp_not_zero:
        when: T != int8 and any(input1_zp)
        say: "input1_zp must be 0 for {T}, got {input1_zp}"
      output_zp_not_zero: *output_zp_not_zero
    require:
      overflow: {each: {int: T.bits < 32 or input1 != T.min}, say: the result overflows}
    scalar:
      # Clipping before subtracting keeps int8 and int16 in lanes of their own width.
      int: -input1 if T.bits >= 32 else input1_zp + output_zp - min(
        max(input1, max(input1_zp + output_zp - T.max, T.min)), min(input1_zp + output_zp - T.min, T.max))
      float: -input1
    accuracy: *exact_sign
    draw: {input1_zp: *draw_zero_point, output_zp: *draw_zero_point}
    example: negate(np.int8([-128, 5]))
    gives: np.int8([127, -5])
    wire:
      "0.80": {table: NegateAttribute, slots: ["input1_zp:int", "output_zp:int"]}
      "1.0": NegateAttribute

  RECIPROCAL:
    <<: *float_unary
    id: 411
    doc: One divided by the input.
    scalar: 1 / input1
    accuracy: {rule: ulp, ulp: 1, special_values: true}
    example: reciprocal(np.float32([2, 0]))
    gives: np.float32([0.5, np.inf])
    wire: {"0.80": null, "1.0": ReciprocalAttribute}

  RSQRT:
    <<: *float_unary
    id: 412
    doc: One divided by the square root of the input.
    scalar: 1 / sqrt(input1)
    accuracy: {rule: ulp, ulp: 2, special_values: true}
    example: rsqrt(np.float32([4, 16]))
    gives: np.float32([0.5, 0.25])
    wire: {"0.80": null, "1.0": RsqrtAttribute}

  SIN:
    <<: *float_unary
    id: 413
    doc: The sine of an angle in radians.
    scalar: sin(input1)
    bound: input1
    accuracy: {<<: *wave, base_bound: 2, least_normals: 3.141592653589793}
    example: sin(np.float16([0, 1]))
    gives: np.float16([0, 0.84147])
    wire: {"1.0": SinAttribute}

  # ---- Reductions

  REDUCE_ALL:
    <<: *reduction
    id: 501
    doc: Whether all values along an axis are true. The axis stays, with size 1.
    types: [{T: bool, needs: *both}]
    fold: {axis: axis, start: {total: true}, step: {total: total and input}}
    example: reduce_all(np.bool_([[True, False], [True, True]]), 1)
    gives: np.bool_([[False], [True]])
    wire: {"0.80": *old_axis, "1.0": {table: ReduceAllAttribute, slots: [axis]}}

  REDUCE_ANY:
    <<: *reduction
    id: 502
    doc: Whether any value along an axis is true. The axis stays, with size 1.
    types: [{T: bool, needs: *both}]
    fold: {axis: axis, start: {total: false}, step: {total: total or input}}
    example: reduce_any(np.bool_([[True, False], [False, False]]), 1)
    gives: np.bool_([[True], [False]])
    wire: {"0.80": *old_axis, "1.0": {table: ReduceAnyAttribute, slots: [axis]}}

  REDUCE_MAX:
    <<: *reduction
    id: 503
    doc: The largest value along an axis. The axis stays, with size 1.
    attributes: {axis: *axis, nan_mode: *nan_mode}
    types: [{T: [int8, int16, int32, int64, fp16, bf16, fp32]}]
    fold: {<<: *extreme_fold, axis: axis, flags: {<<: *largest_flags, ignore_nan: nan_mode == IGNORE}}
    accuracy: exact
    example: reduce_max(np.int8([[1, 5], [7, 2]]), 1)
    gives: np.int8([[5], [7]])
    wire: {"0.80": *old_axis, "1.0": {table: ReduceMaxAttribute, slots: [axis, nan_mode]}}

  REDUCE_MIN:
    <<: *reduction
    id: 504
    doc: The smallest value along an axis. The axis stays, with size 1.
    attributes: {axis: *axis, nan_mode: *nan_mode}
    types: [{T: [int8, int16, int32, int64, fp16, bf16, fp32]}]
    fold: {<<: *extreme_fold, axis: axis, flags: {<<: *smallest_flags, ignore_nan: nan_mode == IGNORE}}
    accuracy: exact
    example: reduce_min(np.int8([[1, 5], [7, 2]]), 1)
    gives: np.int8([[1], [2]])
    wire: {"0.80": *old_axis, "1.0": {table: ReduceMinAttribute, slots: [axis, nan_mode]}}

  REDUCE_PRODUCT:
    <<: *reduction
    id: 505
    doc: The product along an axis. The axis stays, with size 1.
    types: [{T: *floats}]
    fold: {<<: *product_fold, axis: axis}
    accuracy: {rule: product, n: "input.shape[axis]"}
    example: reduce_product(np.float32([[2, 5], [7, 3]]), 1)
    gives: np.float32([[10], [21]])
    wire: {"0.80": *old_axis, "1.0": {table: ReduceProductAttribute, slots: [axis]}}

  REDUCE_SUM:
    <<: *reduction
    id: 506
    doc: The sum along an axis. The axis stays, with size 1.
    types: *ordered
    require: *total_fits
    fold: {<<: *sum_fold, axis: axis}
    accuracy:
      rule: dot_product
      terms: input.shape[axis]
      accumulator: fp32 if T == bf16 else T
      window: {input: "[input.shape[i] if i == axis else 1 for i in range(rank(input))]"}
    example: reduce_sum(np.int32([[1, 5], [7, 2]]), 1)
    gives: np.int32([[6], [9]])
    wire: {"0.80": *old_axis, "1.0": {table: ReduceSumAttribute, slots: [axis]}}

  # ---- Data layout

  CONCAT:
    id: 601
    doc: Join tensors along an axis.
    inputs: {input1: {type: T, list: true}}
    attributes: {axis: *axis}
    let: {first: "input1[0]", largest: 9223372036854775807}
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
      - {T: *blocks}
    error_if:
      axis_out_of_range:
        when: axis < 0 or axis >= rank(first)
        say: "axis {axis} does not exist in shape {first.shape}; axes count from 0"
      rank_mismatch:
        when: any(rank(t) != rank(first) for t in input1)
        say: "all inputs must have the same rank, got {input1}"
      shape_mismatch:
        when: any(i != axis and max(or_else(t.shape[i], 0) for t in input1)
          > min(or_else(t.shape[i], largest) for t in input1) for i in range(rank(first)))
        say: "the inputs may differ only along axis {axis}, got {input1}"
    kernel: {name: concat, struct: AxisArgs, axis: axis}
    accuracy: copy
    draw:
      common: any_shape()
      axis: between(0, len(common) - 1)
      input1.shape: "[[between(1, 4) if i == axis else common[i] for i in range(len(common))]
        for t in range(one_of(1, 2, 3, 5, 64))]"
    example: concat([np.int8([1, 2]), np.int8([3])], 0)
    gives: np.int8([1, 2, 3])
    wire: {"0.80": *old_axis, "1.0": {table: ConcatAttribute, slots: [axis]}}

  PAD:
    id: 602
    doc: Surround a tensor with a constant. `padding` is before and after for each axis in turn.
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
    view: not any(padding)
    kernel: {name: pad, struct: PerAxisArgs, values: "[padding[2 * i] for i in range(rank(input1))]"}
    accuracy: copy
    draw: {padding: "[one_of(0, 1, between(0, 3)) for i in range(2 * rank(input1))]", pad_const: edge(T)}
    example: pad(np.int8([1, 2]), (1, 2), pad_const=9)
    gives: np.int8([9, 1, 2, 9, 9])
    wire:
      "0.80": &old_pad
        table: PadAttribute
        slots: ["padding:ints", "pad_const:int_element", "pad_const:fp_element"]
      "0.90": {<<: *old_pad, operands: [padding]}
      "1.0": PadAttribute

  RESHAPE:
    id: 603
    doc: Give the same values another shape. One size may be -1, to be inferred.
    inputs: {input1: {type: T}, shape: {type: shape, const: true}}
    let: {stated: prod(d for d in shape if d != -1)}
    outputs:
      output: {type: T, shape: "[size(input1) // stated if d == -1 else d for d in shape]"}
    types: *movable
    more_types: [{T: *blocks}]
    error_if:
      size_not_positive:
        when: any(d < 1 and d != -1 for d in shape) or sum(1 for d in shape if d == -1) > 1
        say: "shape {shape} must hold positive sizes and at most one -1"
      size_mismatch:
        when: size(input1) % stated != 0 if any(d == -1 for d in shape)
          else size(input1) != stated or stated % prod(or_else(d, 1) for d in input1.shape) != 0
        say: "the {size(input1)} elements of {input1.shape} do not fill shape {shape}"
      size_left_open:
        by: validate
        since: "1.0"
        when: size(input1) > 0 and any(d == -1 for d in shape)
        say: "shape {shape} holds -1, though the size of input1 {input1.shape} is known; state it"
    kernel: copy
    accuracy: copy
    draw:
      block: 32 if is_block_scale(T) else 1
      sizes: factors(size(input1) // block, len(any_shape()))
      shape: "sizes[:-1] + [block * n for n in sizes[-1:]]"
    example: reshape(np.int8([1, 2, 3, 4]), (2, -1))
    gives: np.int8([[1, 2], [3, 4]])
    wire:
      "0.80": &old_reshape {table: ReshapeAttribute, slots: ["shape:ints"]}
      "0.90": {<<: *old_reshape, operands: [shape]}
      "1.0": ReshapeAttribute

  REVERSE:
    id: 604
    doc: Reverse the order along an axis.
    inputs: {input1: {type: T}}
    attributes: {axis: *axis}
    outputs: {output: {type: T, shape: input1.shape}}
    types: *movable
    more_types: [{T: shape, until: "0.80"}, {T: *blocks}]
    error_if: *axis_out_of_range1
    kernel: {name: reverse, struct: AxisArgs, axis: axis}
    accuracy: copy
    example: reverse(np.int8([1, 2, 3]), 0)
    gives: np.int8([3, 2, 1])
    wire: {"0.80": *old_axis, "1.0": {table: ReverseAttribute, slots: [axis]}}

  SLICE:
    id: 605
    doc: Take the block of the given size that begins at `start`.
    inputs:
      input1: {type: T}
      start: {type: shape, const: true}
      size: {type: shape, const: true}
    outputs: {output: {type: T, shape: size}}
    types: *movable
    more_types: [{T: *blocks}]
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
      start_inside_block:
        when: is_block_scale(T) and start[-1] % 32 != 0
        say: "start {start} must be at the beginning of a block of 32"
    view: all(size[i] == input1.shape[i] for i in range(rank(input1)))
    kernel: {name: slice, struct: PerAxisArgs, values: start}
    accuracy: copy
    draw:
      step: "[32 if is_block_scale(T) and i == rank(input1) - 1 else 1 for i in range(rank(input1))]"
      start: "[step[i] * one_of(0, between(0, input1.shape[i] // step[i] - 1)) for i in range(rank(input1))]"
      size: "[one_of(input1.shape[i] - start[i], step[i] * between(1, (input1.shape[i] - start[i]) // step[i]))
        for i in range(rank(input1))]"
    example: slice(np.int8([1, 2, 3, 4]), (1,), (2,))
    gives: np.int8([2, 3])
    wire:
      "0.80": &old_slice {table: SliceAttribute, slots: ["start:ints", "size:ints"]}
      "0.90": {<<: *old_slice, operands: [start, size]}
      "1.0": SliceAttribute

  TILE:
    id: 606
    doc: Repeat a tensor along each axis.
    inputs: {input1: {type: T}, multiples: {type: shape, const: true}}
    outputs:
      output: {type: T, shape: "[input1.shape[i] * multiples[i] for i in range(rank(input1))]"}
    types: *movable
    more_types: [{T: *blocks}]
    error_if:
      <<: *needs_an_axis
      length_mismatch:
        when: len(multiples) != rank(input1)
        say: "multiples {multiples} needs one value for each axis of {input1.shape}"
      multiple_not_positive: {when: min(multiples) < 1, say: "multiples {multiples} must be at least 1"}
    view: max(multiples) == 1
    kernel: tile
    accuracy: copy
    draw: {multiples: "[one_of(1, between(1, 3)) for n in input1.shape]"}
    example: tile(np.int8([1, 2]), (2,))
    gives: np.int8([1, 2, 1, 2])
    wire:
      "0.80": &old_tile {table: TileAttribute, slots: ["multiples:ints"]}
      "0.90": {<<: *old_tile, operands: [multiples]}
      "1.0": TileAttribute

  TRANSPOSE:
    id: 607
    doc: Reorder the axes. Axis i of the result is axis perms[i] of the input.
    inputs: {input1: {type: T}}
    attributes: {perms: {type: ints}}
    outputs: {output: {type: T, shape: "[input1.shape[p] for p in perms]"}}
    types: *movable
    more_types: [{T: *blocks}]
    error_if:
      <<: *needs_an_axis
      not_a_permutation:
        when: len(perms) != rank(input1)
          or any(not any(p == i for p in perms) for i in range(rank(input1)))
        say: "perms {perms} must name each axis of {input1.shape} once, counting from 0"
      last_axis_moved:
        when: is_block_scale(T) and perms[-1] != rank(input1) - 1
        say: "perms {perms} must keep a block-scaled tensor's last axis last"
    view: all(perms[i] < perms[j] or 1 in (input1.shape[perms[i]], input1.shape[perms[j]])
      for j in range(len(perms)) for i in range(j))
    kernel: {name: transpose, struct: PerAxisArgs, values: perms}
    accuracy: copy
    draw: {perms: shuffled(range(rank(input1)))}
    example: transpose(np.int8([[1, 2, 3]]), (1, 0))
    gives: np.int8([[1], [2], [3]])
    wire: {"0.80": {table: TransposeAttribute, slots: [perms]}}

  GATHER:
    id: 608
    doc: For each batch, take the rows that the indices name.
    inputs:
      values: {type: T, shape: [N, K, C]}
      indices: {type: Index, shape: [N, W]}
    outputs: {output: {type: T, shape: [N, W, C]}}
    types: *indexable
    more_types: [{Index: [int32, int64], T: *blocks}]  # as tosa-tools has them
    unlisted_types: [*short_index]
    require: {index_out_of_range: *bad_index}
    kernel: {name: gather, struct: GatherArgs, rows: 1}
    accuracy: copy
    # W grows with K, since a faulty device may get a single index right by luck.
    draw: {W: "max(extent(), K // 1024)", indices.within: [0, K - 1]}
    example: gather(np.int8([[[1], [2], [3]]]), np.int32([[2, 0]]))
    gives: np.int8([[[3], [1]]])
    wire: {"0.80": null, "1.0": GatherAttribute}

  ROW_GATHER:
    id: 609
    doc: For each batch, take row_count consecutive rows from each index.
    inputs:
      values: {type: T, shape: [N, K, C]}
      indices: {type: Index, shape: [N, W]}
      row_count: {type: int32, shape: [1], const: true}
    outputs: {output: {type: T, shape: [N, "W * row_count[0]", C]}}
    types:
      - {Index: int32, T: int8, needs: *both}
      - {Index: int32, T: int16, needs: EXT-INT16}
      - {Index: int32, T: int32, needs: *both}
      - {Index: int32, T: *all_floats}
      - {Index: int32, T: [bool, int64], needs: *both}
      - {Index: int64, T: [bool, int8]}
      - {Index: int64, T: int16, needs: EXT-INT16}
      - {Index: int64, T: [int32, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32]}
      - {Index: [int32, int64], T: *blocks}
    error_if:
      row_count_not_positive:
        when: row_count[0] < 1
        say: "row_count must be at least 1, got {row_count[0]}"
    require:
      index_out_of_range:
        by: kernel
        that: 0 <= min(indices) and max(indices) <= K - row_count[0] and row_count[0] <= K
        say: "indices run from {min(indices)} to {max(indices)}, outside 0..{K - row_count[0]}"
    kernel: {name: gather, struct: GatherArgs, rows: "row_count[0]"}
    accuracy: copy
    draw: {row_count: "between(1, min(K, 4))", indices.within: [0, "K - row_count[0]"]}
    example: row_gather(np.int8([[[1], [2], [3]]]), np.int32([[1]]), 2)
    gives: np.int8([[[2], [3]]])
    wire: {"1.1": RowGatherAttribute}

  SCATTER:
    id: 610
    doc: Copy values_in, then replace the rows that the indices name with the rows of `input`.
    inputs:
      values_in: {type: T, shape: [N, K, C]}
      indices: {type: Index, shape: [N, W]}
      input: {type: T, shape: [N, W, C]}
    outputs: {values_out: {type: T, shape: [N, K, C]}}
    types: *indexable
    more_types: [{Index: [int32, int64], T: *blocks}]  # as tosa-tools has them
    unlisted_types: [*short_index]
    require:
      index_out_of_range: *bad_index
      index_repeated:
        by: kernel
        that: W <= K and not repeats(indices)
        say: "an index occurs twice among a batch's {W}, which name {K} rows"
    kernel: scatter
    accuracy: copy
    draw: {W: "one_of(K, between(1, K))", indices: "[i for n in range(N) for i in shuffled(range(K))[:W]]"}
    example: scatter(np.int8([[[1], [2], [3]]]), np.int32([[1]]), np.int8([[[9]]]))
    gives: np.int8([[[1], [9], [3]]])
    wire: {"0.80": null, "1.0": ScatterAttribute}

  RESIZE:
    id: 611
    doc: Resample an NHWC image by the ratios y_n / y_d and x_n / x_d. Integer BILINEAR results
      are scaled by y_n * x_n.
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
      - {In: bs32_fp8ue8m0_fp4e2m1, Out: bs32_fp8ue8m0_fp4e2m1, Mode: NEAREST}
      - {In: bs32_fp8ue8m0_fp6e2m3, Out: bs32_fp8ue8m0_fp6e2m3, Mode: NEAREST}
      - {In: bs32_fp8ue8m0_fp6e3m2, Out: bs32_fp8ue8m0_fp6e3m2, Mode: NEAREST}
      - {In: bs32_fp8ue8m0_fp8e4m3, Out: bs32_fp8ue8m0_fp8e4m3, Mode: NEAREST}
      - {In: bs32_fp8ue8m0_fp8e5m2, Out: bs32_fp8ue8m0_fp8e5m2, Mode: NEAREST}
      - {In: bs32_fp8ue8m0_mxint8, Out: bs32_fp8ue8m0_mxint8, Mode: NEAREST}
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
        when: IH >= 16384 or IW >= 16384 or OH >= 16384 or OW >= 16384
        say: "heights and widths must be below 16384, got [{IH}, {IW}] to [{OH}, {OW}]"
    level: {MAX_SCALE: [scale.y_n // scale.y_d, scale.x_n // scale.x_d]}
    kernel:
      name: resize
      struct: ResizeArgs
      numerator: [scale.y_n, scale.x_n]
      denominator: [scale.y_d, scale.x_d]
      offset: offset
      bilinear: mode == BILINEAR
    accuracy:
      - {rule: copy, when: mode == NEAREST, since: "1.1"}
      - {rule: max_relative, scale: 0.006, ulp_bound: 20}
    draw:
      # 0 is any scale; 1 to 3 enlarge by `factor`: from the corner, corners aligned, or centred.
      usual: one_of(0, 0, 0, 0, 0, 1, 2, 3)
      factor: one_of(2, 2, 3, 4)
      # In bf16 a finer fraction may round to a half, so that either neighbour is the nearest.
      finest: 256 if In == bf16 and mode == NEAREST else 2048
      up: "[[one_of(between(1, 8), 2 << between(0, 3), between(1, finest), finest, 256), factor, factor,
        2 * factor][usual] for i in range(2)]"
      down: "[[one_of(1, 2, between(1, 8), between(n // 4 + 1, 2 * n), 16 * n - 1), 1, 1, 2][usual] for n in up]"
      scale: "[up[0], down[0], up[1], down[1]]"
      offset: "[[one_of(0, -n, between(-n, 0), between(-n, n), 1 - n // 2, 16 * n - 1), 0, 0, 1 - factor][usual]
        for n in up]"
      beyond: "[[one_of(0, n - 1, between(-n, n - 1), -16 * n), n - 1, 0, factor - 1][usual] for n in up]"
      border: "[beyond[i] - ((input.shape[1 + i] - 1) * up[i] - offset[i] + beyond[i]) % down[i]
        for i in range(2)]"
    example: resize(np.float32([[[[0], [4]]]]), (1, 1, 2, 1), (0, 0), (0, 0), "BILINEAR")
    gives: np.float32([[[[0], [2], [4]]]])
    wire:
      "0.80": {table: ResizeAttribute, slots: ["scale:shorts", "offset:shorts", "border:shorts", mode]}
      "1.0": {table: ResizeAttribute, slots: [mode]}

  # ---- Type conversion

  CAST:
    id: 701
    doc: Convert to another type. Floats round to nearest even and saturate as integers; narrower
      integers keep the low bits. Each block of a block-scaled result gets the least scale that fits.
    inputs: {input: {type: In, unsigned: input_unsigned}}
    attributes: {input_unsigned: {type: bool, default: null}}
    outputs: {output: {type: Out, stated: true}}
    types:
      - {In: bool, Out: [int8, int16, int32, int64]}
      - {In: int8, Out: [bool, int16, int32, fp16, bf16, fp32]}
      - {In: int16, Out: [bool, int8, int32, fp16, bf16, fp32]}
      - {In: int32, Out: [bool, int8, int16, int64, fp16, bf16, fp32]}
      - {In: int64, Out: [bool, int32]}
      - {In: [fp8e4m3, fp8e5m2], Out: *floats}
      - {In: [fp16, bf16], Out: [int8, int16, int32, fp8e4m3, fp8e5m2, fp32]}
      - {In: fp32, Out: [int8, int16, int32, fp8e4m3, fp8e5m2, fp16, bf16]}
      - {In: bool, Out: fp32, since: "1.1"}
      - {In: fp32, Out: bool, since: "1.1"}
      - {In: *all_floats, Out: *blocks}
      - {In: *blocks, Out: *all_floats}
    error_if:
      unsigned_not_integer:
        when: input_unsigned and In not in (int8, int16, int32, int64)
        say: "input_unsigned needs an integer input, got {In}"
    scalar:
      int: convert(unsigned(input)) if input_unsigned else convert(input)
      float: convert(input)
      bool: convert(input)
    bound: kernel
    accuracy:
      - {rule: to_block, ulp: 2 if Out == bs32_fp8ue8m0_fp8e4m3 else 1, when: is_block_scale(Out)}
      - {rule: from_block, when: is_block_scale(In)}
      - {rule: ulp, ulp: 0.5, ulp_lower: 1, keeps_sign: true, when: is_float(In) and is_float(Out)}
      - {<<: *nearest, when: is_float(Out)}
      - {rule: exact, nan_unpredictable: Out != bool}
    example: cast(np.float32([0.5, 1.5, 300]), np.int8)
    gives: np.int8([0, 2, 127])
    wire:
      "0.80": {fixed: {input_unsigned: false}}
      "1.0": {table: CastAttribute, fixed: {input_unsigned: false}}
      "1.1": {table: CastAttribute, slots: [input_unsigned]}

  RESCALE:
    id: 702
    doc: Requantise as (input - input_zp) * multiplier >> shift, rounded, plus output_zp, saturated.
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
    accuracy: {rule: rescale_inexact, when: rounding_mode == INEXACT_ROUND}
    draw:
      scale32: In != int48 and one_of(True, True, False)
      per_channel: rank(input) > 0 and one_of(True, False)
      NC: channels
      narrow: bits(In) < 32 and bits(Out) < 32
      input_unsigned: narrow and one_of(True, False, False)
      output_unsigned: narrow and not input_unsigned and one_of(True, False)
      input_zp: edge(In) if In == int8 else one_of(0, -32768) if input_unsigned else 0
      output_zp: edge(Out) if Out == int8 else one_of(0, -32768) if output_unsigned else 0
      width: 31 if scale32 else 15
      half: 1 << width - 1  # this multiplier makes rounding ties; its neighbours just miss them
      multiplier: "[one_of(half, half + 1, 2 * half - 1, between(half, 2 * half - 1),
        between(half, 2 * half - 1), one_of(0, 1, between(0, half))) for c in range(NC)]"
      fitting: width + bits(In) - bits(Out)
      shift: "[one_of(width + between(-1, 4), width + between(-1, 4), max(2, min(62, fitting + between(-3, 1))),
        one_of(2, 62, between(2, 62))) for c in range(NC)]"
      reach: "[1 << s - 1 if scale32 else 1 << s + 15 for s in shift]"
      input.within: "[[in_zp - n for n in reach], [in_zp + n - 1 for n in reach]]"
    example: rescale(np.int32([100, 1000]), 1 << 30, 32, np.int8, output_zp=-10)
    gives: np.int8([15, 127])
    wire:
      "0.80":
        table: RescaleAttribute
        slots: ["input_zp:int", "output_zp:int", "multiplier:ints", "shift:ints", scale32,
          "rounding_mode:SINGLE_ROUND|DOUBLE_ROUND", per_channel, input_unsigned, output_unsigned]
      "1.0":
        table: RescaleAttribute
        slots: [scale32, rounding_mode, per_channel, input_unsigned, output_unsigned]

  # ---- Constants, state and control flow

  CONST:
    id: 801
    doc: A constant tensor.
    attributes: {values: {type: tensor}}
    outputs: {output: {type: T}}
    types: *storable
    more_types: [{T: [shape, uint8, uint16], until: "0.90"}, {T: *block_parts}, {T: *blocks}]
    constant: true
    hook: constants.const
    honours: [values]
    accuracy: copy
    example: const(np.int8([1, 2]))
    gives: np.int8([1, 2])
    wire: {"0.80": null, "1.0": ConstAttribute}

  CONST_SHAPE:
    id: 802
    doc: A constant shape.
    attributes: {values: {type: ints}}
    outputs: {output: {type: T}}
    types: [{T: shape, needs: *both}]
    constant: true
    hook: constants.const_shape
    honours: [values]
    example: const_shape((2, 3))
    gives: np.int64([2, 3])
    wire: {"0.90": null, "1.0": ConstShapeAttribute}

  IDENTITY:
    id: 803
    doc: A copy of the input.
    inputs: {input1: {type: T}}
    outputs: {output: {type: T, shape: input1.shape}}
    types: *storable
    more_types: [{T: *blocks}]
    kernel: copy
    accuracy: copy
    example: identity(np.int8([1, 2]))
    gives: np.int8([1, 2])
    wire: {"0.80": null, "1.0": IdentityAttribute}

  CUSTOM:
    id: 804
    doc: Run the function that register_custom holds under a domain and a name.
    inputs: {input_list: *tensors}
    attributes:
      operator_name: {type: string}
      domain_name: {type: string}
      implementation_attrs: {type: bytes, default: ""}
    outputs: {output_list: *tensors}
    types: [{needs: *both}]
    state: writes  # assumed, since the user's function may have side effects
    hook: custom.custom
    honours: [operator_name, domain_name, implementation_attrs]
    setup: 'register_custom("example", "twice", lambda inputs, attrs: [inputs[0] * 2])'
    example: custom([np.int32([1, 2])], "twice", "example")
    gives: "[np.int32([2, 4])]"
    wire:
      "0.80": {table: CustomAttribute, slots: [operator_name, domain_name, implementation_attrs]}

  COND_IF:
    id: 805
    doc: Run then_graph on the inputs if the condition is true, and else_graph otherwise.
    inputs: {condition: {type: bool}, input_list: *tensors}
    attributes: {then_graph: {type: graph}, else_graph: {type: graph}}
    outputs: {output_list: *tensors}
    types: [{needs: EXT-CONTROLFLOW}]
    error_if:
      condition_not_scalar: {by: hook, say: the condition is not one boolean}
      signature_mismatch: {by: hook, say: a branch's inputs or outputs differ from the operator's}
      nesting_too_deep: {by: hook, say: regions are nested deeper than MAX_NESTING}
    hook: control.cond_if
    honours: [then_graph, else_graph]
    example: cond_if(np.bool_(True), [np.int32([3]), np.int32([1])], tosa.add, tosa.sub)
    gives: "[np.int32([4])]"
    wire: {"0.80": {table: CondIfAttribute, slots: [then_graph, else_graph]}}

  WHILE_LOOP:
    id: 806
    doc: Replace the values with body_graph's results for as long as cond_graph gives true.
    inputs: {input_list: *tensors}
    attributes: {cond_graph: {type: graph}, body_graph: {type: graph}}
    outputs: {output_list: *tensors}
    types: [{needs: EXT-CONTROLFLOW}]
    error_if:
      condition_not_scalar: {by: hook, say: cond_graph does not give one boolean}
      signature_mismatch: {by: hook, say: the values change type or shape}
      nesting_too_deep: {by: hook, say: regions are nested deeper than MAX_NESTING}
    hook: control.while_loop
    honours: [cond_graph, body_graph]
    example: "while_loop([np.int32([1])], lambda x: tosa.greater(100, x), lambda x: tosa.mul(x, 3))"
    gives: "[np.int32([243])]"
    wire: {"0.80": {table: WhileLoopAttribute, slots: [cond_graph, body_graph]}}

  VARIABLE:
    id: 807
    doc: Declare a tensor that keeps its value between runs. One that exists keeps its value.
    attributes:
      name: {type: string}
      var_shape: {type: ints}
      type: {type: dtype, binds: T}
      initial_value: {type: tensor, default: null}
      # Its tensor's name in its file, if that is not `name`.
      tensor_name: {type: string, default: "", private: true}
    types: *variable_rows
    require:
      variable_mismatch: {by: hook, say: the initial value has another type or shape}
    state: writes
    hook: variables.variable
    honours: [name, var_shape, type, initial_value, tensor_name]
    example: variable("total", (2,), np.int8, initial_value=np.int8([1, 2]))
    gives: None
    wire: {"1.0": VariableAttribute}

  VARIABLE_WRITE:
    id: 808
    doc: Replace a variable's value.
    inputs: {input1: {type: T}}
    attributes: {name: {type: string}}
    types: *variable_rows
    require:
      variable_undeclared: {by: hook, say: no variable has that name}
      variable_mismatch: {by: hook, say: the value has another type or shape}
    state: writes
    hook: variables.variable_write
    honours: [name]
    setup: variable("last", (2,), np.int8)
    example: variable_write(np.int8([3, 4]), "last")
    gives: None
    wire: {"1.0": VariableWriteAttribute}

  VARIABLE_READ:
    id: 809
    doc: A variable's current value.
    attributes: {name: {type: string}}
    outputs: {output1: {type: T}}
    types: *variable_rows
    require:
      variable_undeclared: {by: hook, say: no variable has that name}
      variable_unwritten: {by: hook, say: the variable has no value yet}
    state: reads
    hook: variables.variable_read
    honours: [name]
    accuracy: copy
    setup: variable("first", (2,), np.int8, initial_value=np.int8([1, 2]))
    example: variable_read("first")
    gives: np.int8([1, 2])
    wire: {"1.0": VariableReadAttribute}

  # ---- Shape operators

  DIM:
    id: 901
    doc: The size of one axis, as a shape of length 1.
    inputs: {input1: {type: T, shape_only: true}}
    attributes: {axis: *axis}
    outputs: {output: {type: shape, shape: [1]}}
    types: *movable
    more_types: [{T: *block_parts}, {T: *blocks, exempt: true}]
    needs: EXT-SHAPE
    error_if: *axis_out_of_range1
    kernel: {name: fill, struct: FillArgs, value: "input1.shape[axis]"}
    accuracy: exact
    example: dim(np.zeros((2, 5), np.int8), 1)
    gives: np.int64([5])
    wire: {"0.80": *old_axis, "1.1": {table: DimAttribute, slots: [axis]}}

  CONCAT_SHAPE:
    id: 902
    doc: Join shapes.
    inputs: {input: {type: T, list: true}}
    let: {length: sum(len(s) for s in input)}
    outputs: {output: {type: T, shape: [length]}}
    types: *shape_rows
    error_if:
      empty_shape: {when: any(len(s) == 0 for s in input), say: an input is the empty shape}
    level: {MAX_SHAPE_LEN: [length]}
    kernel: {name: concat, struct: AxisArgs, axis: 0}
    example: concat_shape([(1, 2), (3,)])
    gives: np.int64([1, 2, 3])
    wire: {"0.90": null, "1.1": ConcatShapeAttribute}

  SLICE_SHAPE:
    id: 903
    doc: Take `size` entries of a shape, from `start`.
    inputs:
      input: {type: T, shape: [L]}
      start: {type: int32, shape: [1], const: true}
      size: {type: int32, shape: [1], const: true}
    outputs: {output: {type: T, shape: size}}
    types: *shape_rows
    error_if:
      start_negative: {when: "start[0] < 0", say: "start {start[0]} is negative"}
      size_not_positive: {when: "size[0] < 1", say: "size {size[0]} must be at least 1"}
      out_of_bounds:
        when: start[0] + size[0] > L
        say: "start {start[0]} plus size {size[0]} reaches past the {L} entries"
    level: {MAX_SHAPE_LEN: [L]}
    kernel: {name: slice, struct: PerAxisArgs, values: start}
    draw: {start: "between(0, L - 1)", size: "between(1, L - start[0])"}
    example: slice_shape((2, 3, 4), 1, 2)
    gives: np.int64([3, 4])
    wire: {"1.1": SliceShapeAttribute}

  ADD_SHAPE:
    <<: *shape_binary
    id: 904
    doc: Add two shapes, entry by entry.
    require: *sum_fits
    scalar: input1 + input2
    example: add_shape((1, 2), (3, 4))
    gives: np.int64([4, 6])
    wire: {"0.90": null, "1.1": AddShapeAttribute}

  SUB_SHAPE:
    <<: *shape_binary
    id: 905
    doc: Subtract two shapes, entry by entry.
    require: *difference_fits
    scalar: input1 - input2
    example: sub_shape((3, 4), (1, 2))
    gives: np.int64([2, 2])
    wire: {"0.90": null, "1.1": SubShapeAttribute}

  MUL_SHAPE:
    <<: *shape_binary
    id: 906
    doc: Multiply two shapes, entry by entry.
    scalar: input1 * input2
    example: mul_shape((1, 2), (3, 4))
    gives: np.int64([3, 8])
    wire: {"0.90": null, "1.1": MulShapeAttribute}

  DIV_SHAPE:
    <<: *shape_binary
    id: 907
    doc: Divide two shapes, entry by entry, rounding toward zero.
    require: *quotient_exists
    scalar: divide(input1, input2)
    example: div_shape((7, 8), (2, 2))
    gives: np.int64([3, 4])
    wire: {"0.90": null}

  DIV_CEIL_SHAPE:
    <<: *shape_division
    id: 908
    doc: Divide two shapes, entry by entry, rounding up.
    let: {quotient: "divide(input1, input2)"}
    scalar: quotient + (1 if quotient * input2 != input1 else 0)
    example: div_ceil_shape((7, 8), (2, 2))
    gives: np.int64([4, 4])
    wire: {"1.1": DivCeilShapeAttribute}

  DIV_FLOOR_SHAPE:
    <<: *shape_division
    id: 909
    doc: Divide two shapes, entry by entry, rounding down.
    scalar: divide(input1, input2)
    example: div_floor_shape((7, 8), (2, 2))
    gives: np.int64([3, 4])
    wire: {"1.1": DivFloorShapeAttribute}

  MOD_SHAPE:
    <<: *shape_binary
    id: 910
    doc: The remainders of dividing two shapes.
    require:
      outside_domain:
        each: input1 >= 0 and input2 >= 1
        say: input1 must be at least 0 and input2 at least 1
    scalar: input1 - divide(input1, input2) * input2
    example: mod_shape((7, 8), (2, 2))
    gives: np.int64([1, 0])
    wire: {"1.1": ModShapeAttribute}

  MAX_SHAPE:
    <<: *shape_binary
    id: 911
    doc: The larger of each pair of entries.
    scalar: max(input1, input2)
    example: max_shape((1, 5), (3, 4))
    gives: np.int64([3, 5])
    wire: {"1.1": MaxShapeAttribute}

  MIN_SHAPE:
    <<: *shape_binary
    id: 912
    doc: The smaller of each pair of entries.
    scalar: min(input1, input2)
    example: min_shape((1, 5), (3, 4))
    gives: np.int64([1, 4])
    wire: {"1.1": MinShapeAttribute}

  EXP2_SHAPE:
    <<: *shape_unary
    id: 913
    doc: Two to the power of each entry.
    require: {outside_domain: {each: 0 <= input < 63, say: the input must be from 0 to 62}}
    level: {MAX_SHAPE_LEN: [L], MAX_LOG2_SIZE: [max(input) + 1]}
    scalar: wide(1) << input
    example: exp2_shape((0, 5))
    gives: np.int64([1, 32])
    wire: {"1.1": Exp2ShapeAttribute}

  LOG2_CEIL_SHAPE:
    <<: *shape_logarithm
    id: 914
    doc: The base-2 logarithm of each entry, rounded up.
    scalar: 64 - count_leading_zeros(input - 1)
    example: log2_ceil_shape((1, 5, 8))
    gives: np.int64([0, 3, 3])
    wire: {"1.1": Log2CeilShapeAttribute}

  LOG2_FLOOR_SHAPE:
    <<: *shape_logarithm
    id: 915
    doc: The base-2 logarithm of each entry, rounded down.
    scalar: 63 - count_leading_zeros(input)
    example: log2_floor_shape((1, 5, 8))
    gives: np.int64([0, 2, 3])
    wire: {"1.1": Log2FloorShapeAttribute}

  ASSERT_EQUAL_SHAPE:
    id: 916
    doc: Fail unless two shapes are equal or, with allow_broadcast, differ only where one has a 1.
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
    draw: {input2: "[one_of(n, 1) if allow_broadcast else n for n in input1]"}
    example: assert_equal_shape((1, 3), (2, 3), True)
    gives: None
    wire: {"1.1": {table: AssertEqualShapeAttribute, slots: [allow_broadcast]}}

  # ---- Block scaling, with values and scales as separate tensors

  CAST_FROM_BLOCK_SCALED:
    id: 1001
    doc: Multiply each block of 32 values along the last axis by its scale.
    inputs: {input_data: {type: In}, input_scale: *scales}
    attributes: {block_size: *block_size, regroups: *regroups}
    outputs: {output_data: {type: Out, shape: input_data.shape}}
    types: [{In: *block_values, Out: [fp32, bf16], scaled: In}]
    more_types: &joins
      - {In: fp4e2m1, Out: bs32_fp8ue8m0_fp4e2m1}
      - {In: fp6e2m3, Out: bs32_fp8ue8m0_fp6e2m3}
      - {In: fp6e3m2, Out: bs32_fp8ue8m0_fp6e3m2}
      - {In: fp8e4m3, Out: bs32_fp8ue8m0_fp8e4m3}
      - {In: fp8e5m2, Out: bs32_fp8ue8m0_fp8e5m2}
      - {In: mxint8, Out: bs32_fp8ue8m0_mxint8}
    unlisted_types: *joins
    error_if:
      result_is_scaled: {when: is_block_scale(Out) and not regroups, say: "the result cannot be {Out}"}
      wrong_block_size: *needs_blocks
      partial_block: &whole_blocks
        when: rank(input_data) == 0 or input_data.shape[-1] % 32 != 0
        say: "input_data has shape {input_data.shape}, but its last size must be a multiple of 32"
      scales_mismatch:
        when: rank(input_scale) != rank(input_data) or any(input_data.shape[i]
          != input_scale.shape[i] * (32 if i == rank(input_data) - 1 else 1) for i in range(rank(input_data)))
        say: "input_scale {input_scale.shape} needs one value for each block of {input_data.shape}"
    kernel: cast_of_parts
    bound: kernel
    accuracy: from_block
    draw:
      blocks: any_shape() or [1]
      input_scale.shape: blocks
      input_data.shape: "blocks[:-1] + [32 * blocks[-1]]"
    example: cast_from_block_scaled(np.full(32, 96, np.int8), np.array([4], ml_dtypes.float8_e8m0fnu))
    gives: np.full(32, 6, np.float32)
    wire: {"1.1": {table: CastFromBlockScaledAttribute, slots: [block_size]}}

  CAST_TO_BLOCK_SCALED:
    id: 1002
    doc: Give each block of 32 values along the last axis the least scale that fits, and divide by it.
    inputs: {input_data: {type: In}}
    attributes: {block_size: *block_size, regroups: *regroups}
    outputs:
      output_data: {type: Out, shape: input_data.shape, stated: true}
      output_scale:
        <<: *scales
        shape: "[input_data.shape[i] // (32 if i == rank(input_data) - 1 else 1) for i in range(rank(input_data))]"
    types: [{In: [fp32, bf16], Out: *block_values, scaled: Out}]
    more_types: &splits
      - {In: bs32_fp8ue8m0_fp4e2m1, Out: fp4e2m1}
      - {In: bs32_fp8ue8m0_fp6e2m3, Out: fp6e2m3}
      - {In: bs32_fp8ue8m0_fp6e3m2, Out: fp6e3m2}
      - {In: bs32_fp8ue8m0_fp8e4m3, Out: fp8e4m3}
      - {In: bs32_fp8ue8m0_fp8e5m2, Out: fp8e5m2}
      - {In: bs32_fp8ue8m0_mxint8, Out: mxint8}
    unlisted_types: *splits
    error_if:
      input_is_scaled: {when: is_block_scale(In) and not regroups, say: "input_data cannot be {In}"}
      wrong_block_size: *needs_blocks
      partial_block: *whole_blocks
    kernel: cast_of_parts
    accuracy: {rule: to_block, ulp: 2 if Out == fp8e4m3 else 1}
    draw: {blocks: "any_shape() or [1]", input_data.shape: "blocks[:-1] + [32 * blocks[-1]]"}
    example: cast_to_block_scaled(np.full(32, 6, np.float32), np.int8)
    gives: (np.full(32, 96, np.int8), np.array([4], ml_dtypes.float8_e8m0fnu))
    wire: {"1.1": {table: CastToBlockScaledAttribute, slots: [block_size]}}

  CONV2D_BLOCK_SCALED:
    <<: *convolution_2d
    id: 1003
    doc: Two-dimensional convolution of an NHWC input, whose channels, like the weights', are in blocks.
    inputs:
      input_data: {type: T, shape: [N, IH, IW, IC]}
      input_scale: {<<: *scales, shape: [N, IH, IW, BLOCKS]}
      weight_data: {type: T, shape: [OC, KH, KW, IC], early: true}
      weight_scale: {<<: *scales, shape: [OC, KH, KW, BLOCKS], early: true}
      bias: *conv_bias
      pad: {type: shape, parts: [top, bottom, left, right], default: [0, 0, 0, 0], const: true}
      stride: &shape_of_ones {type: shape, parts: [y, x], default: [1, 1], const: true}
      dilation: *shape_of_ones
    attributes: {block_size: *block_size}
    let: *conv_spans
    types: [{T: [fp4e2m1, fp6e2m3, fp6e3m2, fp8e4m3, fp8e5m2], Out: fp32, scaled: T}]
    needs: EXT-MXFP-CONV
    error_if:
      wrong_block_size: *needs_blocks
      scales_mismatch:
        when: IC != 32 * BLOCKS
        say: "the {IC} channels must be 32 for each of the {BLOCKS} scales"
      bias_length: *bias_length
      pad_negative: *pad_negative
      stride_too_small: *stride_too_small
      dilation_too_small: *dilation_too_small
      kernel_too_large:
        when: span_y < 0 or span_x < 0
        say: "the kernel is larger than the input {input_data.shape} with pad {pad}"
      stride_inexact: *stride_inexact
    require: {}
    kernel: {<<: *conv_2d_args, name: conv_of_parts, local_bound: true}
    accuracy:
      rule: dot_product
      terms: KH * KW * IC
      bias: bias
      window: {input_data: [KH, KW, IC], weight_data: [KH, KW, IC]}
    draw: {<<: *draw_window_2d, BC: "one_of(1, OC, OC)", IC: 32 * BLOCKS}
    example: conv2d_block_scaled(*[np.ones((1, 1, 1, n), t) for n, t in
      [(32, ml_dtypes.float4_e2m1fn), (1, ml_dtypes.float8_e8m0fnu)] * 2], np.float32([10]))
    gives: np.float32([[[[42]]]])
    wire: {"1.1": {table: Conv2dBlockScaledAttribute, slots: [block_size]}}

  MATMUL_T_BLOCK_SCALED:
    id: 1004
    doc: Multiply matrices A [N, H, C] by the transposes of B [N or 1, W, C], whose rows are in blocks.
    inputs:
      A_data: {type: T, shape: [N, H, C]}
      A_scale: {<<: *scales, shape: [N, H, BLOCKS]}
      B_data: {type: T, shape: [D, W, C]}
      B_scale: {<<: *scales, shape: [D, W, BLOCKS]}
    attributes: {block_size: *block_size}
    outputs: {output_data: {type: fp32, shape: [N, H, W]}}
    types: [{T: *block_values, scaled: T}]
    error_if:
      wrong_block_size: *needs_blocks
      scales_mismatch:
        when: C != 32 * BLOCKS
        say: "a row's {C} values must be 32 for each of its {BLOCKS} scales"
      batch_mismatch: {when: D != N and D != 1, say: "B has {D} matrices, expected 1 or {N}"}
    kernel:
      {name: matmul_of_parts, struct: MatmulArgs, batch: N, a_batch: N, b_batch: D, rows: H, depth: C,
        columns: W, transposed: true}
    bound: kernel
    accuracy: {rule: dot_product, terms: C, window: {A_data: [C], B_data: [C]}}
    draw: {C: 32 * BLOCKS, D: "one_of(1, N)"}
    example: matmul_t_block_scaled(*[np.full((1, 1, 32), 64, np.int8), np.full((1, 1, 1), 2, ml_dtypes.float8_e8m0fnu)] * 2)
    gives: np.float32([[[128]]])
    wire: {"1.1": {table: MatMulTBlockScaledAttribute, slots: [block_size]}}

  RESHAPE_BLOCK_SCALED:
    id: 1005
    doc: Give values and their scales another shape; with BLOCK_SIZE_1, one tensor that has no scales.
    inputs: {input: {type: T, list: scaled}, new_value_shape: {type: shape, const: true}}
    attributes: &any_block_size {block_size: {<<: *block_size, binds: Size}}
    outputs: {output: {type: T, list: scaled}}
    types:
      - {T: *block_values, Size: BLOCK_SIZE_32, scaled: T}
      - {T: bool, Size: BLOCK_SIZE_1, needs: *both}
      - {T: [int8, int16, int32, int64, fp8e4m3, fp8e5m2, fp16, bf16, fp32], Size: BLOCK_SIZE_1}
    error_if: &list_fits
      wrong_block_size: {by: hook, say: "the list is not two tensors for BLOCK_SIZE_32, or one for BLOCK_SIZE_1"}
    hook: block_scaling.reshape
    accuracy: copy
    example: reshape_block_scaled([np.zeros(64, np.int8), np.array([1, 2], ml_dtypes.float8_e8m0fnu)], (2, 32))
    gives: "[np.zeros((2, 32), np.int8), np.array([[1], [2]], ml_dtypes.float8_e8m0fnu)]"
    wire: {"1.1": {table: ReshapeBlockScaledAttribute, slots: [block_size]}}

  ROW_GATHER_BLOCK_SCALED:
    id: 1006
    doc: ROW_GATHER of values and their scales; with BLOCK_SIZE_1, of one tensor that has no scales.
    inputs:
      values: {type: T, list: scaled}
      indices: {type: Index, shape: [N, W]}
      row_count: {type: int32, shape: [1], const: true}
    attributes: *any_block_size
    outputs: {output: {type: T, list: scaled}}
    types:
      - {T: *block_values, Index: [int32, int64], Size: BLOCK_SIZE_32, scaled: T}
      - {T: [bool, int8, int16, int32], Index: int32, Size: BLOCK_SIZE_1, needs: *both}
      - {T: *all_floats, Index: [int32, int64], Size: BLOCK_SIZE_1}
      - {T: [bool, int8, int16, int32, int64], Index: int64, Size: BLOCK_SIZE_1}
    error_if: *list_fits
    hook: block_scaling.row_gather
    accuracy: copy
    example: row_gather_block_scaled([np.int8([[[1], [2], [3]]])], np.int32([[1]]), 2, block_size="BLOCK_SIZE_1")
    gives: "[np.int8([[[2], [3]]])]"
    wire: {"1.1": {table: RowGatherBlockScaledAttribute, slots: [block_size]}}

  # ---- In files, but not runnable

  RESERVED:
    id: 1000
    doc: A number that versions before 1.0 kept free.
    unsupported: it is a reserved number, not an operator
    wire: {"0.80": null}
