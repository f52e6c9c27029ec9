  # A user's own uses of built-in kernels and anchors, at the end of api_spec.yaml's `ops`.
  ROW_SUMS:
    doc: Sum the last axis, and drop it.
    inputs: {x: {type: T, shape: [H, W]}}
    outputs: {y: {type: T, shape: [H]}}
    types: [{T: [int16, fp32]}]
    require: {accumulator_overflow: {by: kernel, say: the sum is too large}}
    kernel: {name: reduce_sum, struct: ReduceArgs, axis: 1}

  NAN_MAX:
    <<: *reduction
    doc: The greatest value that is a number.
    types: [{T: *floats}]
    kernel: {name: reduce_max, struct: ReduceArgs, axis: axis, ignore_nan: true}

  LAST_NAN_OR_MAX:
    <<: *index_reduction
    doc: The index of the last NaN, or else of the first maximum.
    attributes: {axis: {type: int, default: 0}}
    kernel: {name: argmax, struct: ReduceArgs, axis: axis, last_nan: true}

  GLOBAL_MAX_POOL:
    doc: The greatest value of each channel.
    inputs: {input: *pool_input}
    outputs: {output: {type: T, shape: [N, 1, 1, C]}}
    types: [{T: [int8, fp32]}]
    kernel: {name: max_pool, struct: PoolArgs, kernel: [IH, IW], stride: [1, 1]}

  HALVE_IMAGE:
    doc: Average each block of two by two.
    inputs: {input: *pool_input, input_zp: *zero_point, output_zp: *zero_point}
    attributes: {acc_type: *acc_type}
    outputs: {output: {type: T, shape: [N, IH // 2, IW // 2, C]}}
    types: [{T: fp32, Acc: fp32}]
    kernel: {name: avg_pool, struct: PoolArgs, kernel: [2, 2], stride: [2, 2], pad: [0, 0]}

  CHANNELS_FIRST:
    doc: From NHWC to NCHW.
    inputs: {input: *pool_input}
    outputs: {output: {type: T, shape: [N, C, IH, IW]}}
    types: *movable
    kernel: {name: transpose, struct: PerAxisArgs, values: "[3 if i == 1 else max(i - 1, 0) for i in range(4)]"}

  DROP_FIRST_ROW:
    doc: All rows but the first.
    inputs: {x: {type: T, shape: [H, W]}}
    outputs: {y: {type: T, shape: [H - 1, W]}}
    types: *movable
    error_if: {one_row: {when: H < 2, say: "x has {H} row"}}
    kernel: {name: slice, struct: PerAxisArgs, values: "[1 - i for i in range(2)]"}

  ROW_PAIRS:
    doc: The row at each index, and the next.
    inputs: {values: {type: T, shape: [N, K, C]}, indices: {type: Index, shape: [N, W]}}
    outputs: {output: {type: T, shape: [N, 2 * W, C]}}
    types: *indexable
    require: {index_out_of_range: *bad_index}
    kernel: {name: gather, struct: GatherArgs, rows: 2}

  SOFTSIGN:
    <<: *activation
    doc: Divide by one more than the magnitude.
    scalar: input / (1 + abs(input))

  FOLD_ROWS:
    doc: Join every `count` rows, and take the maximum of each as a half.
    inputs: {x: {type: T}}
    attributes: {count: {type: int}, nan_mode: *nan_mode}
    outputs: {y: {type: T}}
    let: {folded: "reshape(x, [x.shape[0] // count] + [x.shape[1] * count])"}
    body: cast(reduce_max(folded, 1, nan_mode=nan_mode), fp16)

  WIDE_PRODUCT:
    doc: Multiply matrices into the type that the caller names.
    inputs: {a: {type: T}, b: {type: T}}
    attributes: {kind: {type: dtype, binds: Out}}
    outputs: {y: {type: Out}}
    body: matmul(a, b, out_dtype=kind)
