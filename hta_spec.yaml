# Hexagon HTA's operators. scripts/generate_api.py turns this file into tosa_api/_generated/hta/
# and docs/hta-operators.md.
#
# An entry under `operators` is one base operator:
#   id, variants  Its own id, if it has one, and those of its ref, d32 and d32_ref variants.
#   meaning       What it computes.
#   inputs        Its operands in order, each a kind or {kind: ..., <changes to the kind>}. These
#                 also take `default` (null: none), `list`, `variant` (only that one has it), and
#                 `replaces` (if given, it stands for that earlier operand, which is not read).
#                 `x_range: range` is the min and max of the quantised operand x; `x_min: min` and
#                 `x_max: max` place them apart. A list's ranges are lists.
#   outputs       Likewise. A quantised output is followed by its min and max.
#   padding       The paddings that it takes. By default it takes any.
#   broadcast     Operands whose sizes must be equal or 1.
#   interleaved   Its lists alternate, instead of following one another.
#   role          What a graph does with the node, besides running it.
#   repeats       Its first operand is data and the rest are usually constant, so a call that is
#                 repeated runs in a prepared Session. Only for integer bodies, whose results a
#                 Session's optimisations cannot change.
#   body          A Python expression of the operands, `padding`, `parts` (the length of an output
#                 list), `tosa`, `layers` and the modules of tosa_api/hta/_bodies/. Every tensor has
#                 rank 4, and uint8 is lowered to int8.
#   how, checked  Keys of `implementations` and `checks`.
#   refused       In place of the last three: why it is not run.
format: 1

paddings: {NA: 0, SAME: 1, VALID: 2, MIRROR_REFLECT: 3, MIRROR_SYMMETRIC: 4, SAME_CAFFE: 5}

implementations:
  TOSA: TOSA operators and layers. It exports if its ranges and sizes are constants.
  TOSA or measured: As TOSA if the output range is fixed, and as measured if an end is infinite.
  measured: TOSA operators and layers, with an output range taken from the data. It does not export.
  constant: Computed from constants and shapes, so it exports as a constant.
  NumPy: NumPy, because what it reads depends on the data. It does not export.
  check: A check or a print, in NumPy. An exported graph leaves it out.
  user: The function given to register_oem. It does not export.

checks:
  NumPy: A separate NumPy statement of its meaning, in the tests.
  nnlib: A stored result of Hexagon nnlib's portable kernel.

# A kind has these keys, all optional:
#   form      What a body gets: a tensor, a quantized tensor with its range, or a constant as an
#             array, a number or a list of numbers. Of a size it gets (height, width), and of a
#             shape all four sizes; their data is not read. An unread operand may be anything.
#   type      By default, any of float32, int32, int16 and uint8.
#   shape     For each axis a size, a list of sizes, or _ for any. A letter is one size throughout
#             an operator.
#   minimum, maximum, infinite    What a constant may hold. By default, any finite number.
#   constant  A tensor whose values must be known when a graph is exported.
kinds:
  tensor: {}
  floats: {type: float32}
  integers: {type: int32}
  bytes: {type: uint8}
  quint8: {form: quantized, type: uint8}
  qint16: {form: quantized, type: int16}
  qint32: {form: quantized, type: int32}
  codes: {form: quantized}
  float: {form: number, type: float32, shape: [1, 1, 1, 1]}
  bound: {form: number, type: float32, shape: [1, 1, 1, 1], infinite: true}
  int: {form: number, type: int32, shape: [1, 1, 1, 1]}
  axis: {form: number, type: int32, shape: [1, 1, 1, 1], minimum: 0, maximum: 3}
  count: {form: number, type: int32, shape: [1, 1, 1, 1], minimum: 1}
  ints: {form: numbers, type: int32, shape: [1, 1, 1, _]}
  per_axis: {form: numbers, type: int32, shape: [1, 1, 1, [1, 2, 3, 4]]}
  block: {form: numbers, type: int32, shape: [1, 1, 1, [1, 2]], minimum: 1}
  new_size: {form: numbers, type: int32, shape: [1, 1, 1, 2], minimum: 1}
  pads: {form: numbers, type: int32, shape: [1, 1, [1, 2, 3, 4], 2], minimum: 0}
  reals: {form: numbers, type: float32, shape: [1, 1, 1, _]}
  array: {form: array, type: float32}
  size: {form: size, shape: [1, _, _, 1]}
  shape: {form: shape}
  unread: {form: unread}

shared:
  sliding: &sliding [NA, SAME, VALID, SAME_CAFFE]
  lookup: &lookup [NA, SAME, VALID]
  border: &border {kind: int, minimum: 0, default: null, variant: d32}

operators:
  # Graphs

  INPUT:
    id: 0
    meaning: The graph's inputs.
    inputs: {inputs: {kind: tensor, list: true, default: null}}
    outputs: {outputs: {kind: tensor, list: true}}
    role: input
    body: inputs
    how: TOSA
    checked: [NumPy]

  OUTPUT:
    id: 1
    meaning: The graph's results.
    inputs: {inputs: {kind: tensor, list: true, default: null}}
    outputs: {outputs: {kind: tensor, list: true}}
    role: output
    body: inputs
    how: TOSA
    checked: [NumPy]

  QuantizeINPUT_f_to_8:
    id: 205
    meaning: >-
      The graph's inputs, as codes. Each comes as data, min, max and a flag. Flagged data is float,
      and is quantised as by AutoQuantize.
    inputs:
      inputs: {kind: tensor, list: true, default: null}
      mins: {kind: float, list: true, default: null}
      maxes: {kind: float, list: true, default: null}
      flags: {kind: int, list: true, default: null}
    outputs: {triples: {kind: tensor, list: true}}
    interleaved: true
    role: input
    body: convert.graph_inputs(inputs, mins, maxes, flags)
    how: measured
    checked: [NumPy]

  DequantizeOUTPUT_8tof:
    id: 214
    meaning: The graph's results, as floats. Each keeps its min and max.
    inputs: {inputs: {kind: quint8, list: true, default: null}, inputs_range: range}
    outputs: {triples: {kind: floats, list: true}}
    interleaved: true
    role: output
    body: convert.graph_outputs(inputs)
    how: TOSA
    checked: [NumPy]

  Const:
    id: 3
    meaning: A constant.
    inputs: {value: tensor}
    outputs: {output: tensor}
    role: constant
    body: value
    how: constant
    checked: [NumPy]

  Nop:
    id: 2
    meaning: Copies its inputs.
    inputs: {inputs: {kind: tensor, list: true, default: null}}
    outputs: {outputs: {kind: tensor, list: true}}
    body: inputs
    how: TOSA
    checked: [NumPy, nnlib]

  Sink:
    id: 151
    meaning: Discards its inputs.
    inputs: {inputs: {kind: tensor, list: true, default: null}}
    body: None
    how: TOSA
    checked: [NumPy]

  Variable:
    id: 57
    meaning: Tensors that keep their values between executions, and start as copies of the inputs.
    inputs: {inputs: {kind: tensor, list: true}}
    outputs: {outputs: {kind: tensor, list: true}}
    role: variable
    body: inputs
    how: TOSA
    checked: [NumPy]

  Assign:
    id: 58
    meaning: >-
      Writes each value to the variable before it, and gives the values. Outside a graph, a variable
      is an array that is overwritten.
    inputs: {variables: {kind: tensor, list: true}, values: {kind: tensor, list: true}}
    outputs: {outputs: {kind: tensor, list: true}}
    interleaved: true
    role: assign
    body: host.assign(variables, values)
    how: TOSA
    checked: [NumPy]

  OemNode:
    id: 274
    meaning: Calls the function given to register_oem.
    inputs: {inputs: {kind: tensor, list: true}}
    outputs: {outputs: {kind: tensor, list: true}}
    body: host.oem(inputs)
    how: user
    checked: [NumPy]

  # The DSP's memory

  Convert_to:
    variants: {d32: 143}
    meaning: Changes only the storage, so the values pass through.
    inputs: {input: bytes, front: *border, left: *border, right: *border, top_bottom: *border}
    outputs: {output: bytes}
    body: input
    how: TOSA
    checked: [NumPy]

  Convert_from:
    variants: {d32: 144}
    meaning: Changes only the storage, so the values pass through.
    inputs: {input: bytes, front: *border, left: *border, right: *border, top_bottom: *border}
    outputs: {output: bytes}
    body: input
    how: TOSA
    checked: [NumPy]

  PreFree:
    id: 13
    meaning: Holds memory while nnlib prepares a graph.
    refused: it only manages the DSP's memory, and nnlib never executes it

  QuantizedFakeConcat_8:
    variants: {d32: 272}
    meaning: Makes other nodes write into one d32 buffer.
    refused: it only arranges the DSP's memory; QuantizedConcat_8 joins values

  FillPadding_8:
    variants: {d32: 203}
    meaning: Fills the borders of a d32 tensor.
    refused: borders exist only in the DSP's memory; pack_d32 can fill them

  PPrintWithPadding_8:
    variants: {d32: 186}
    meaning: Prints a d32 tensor with its borders.
    refused: borders exist only in the DSP's memory; PPrint_8 prints the values

  # Checks and prints

  Check:
    id: 4
    meaning: Raises CheckError unless the shapes and bytes match.
    inputs: {input: tensor, reference: tensor}
    body: host.same(input, reference)
    how: check
    checked: [NumPy]

  Close_f:
    id: 5
    meaning: >-
      Raises CheckError on NaN, or on an error above both 0.07 and tolerance times the span of the
      reference and 0.
    inputs: {input: floats, reference: floats, tolerance: {kind: float, minimum: 0, default: 0.07}}
    body: host.close_floats(input, reference, tolerance)
    how: check
    checked: [NumPy]

  Close_quint8:
    id: 6
    meaning: Raises CheckError on an error above 0.07 of the reference's largest magnitude.
    inputs: {input: bytes, reference: bytes}
    body: host.close_integers(input, reference)
    how: check
    checked: [NumPy]

  Close_int32:
    id: 8
    meaning: >-
      Raises CheckError on an error above 0.07 of the reference's largest magnitude. nnlib reads
      offset_index only in a loop, and HTA has none.
    inputs: {input: integers, reference: integers, offset_index: {kind: unread, default: null}}
    body: host.close_integers(input, reference)
    how: check
    checked: [NumPy]

  Close_qint32:
    id: 9
    meaning: Raises CheckError on an error above 0.07 of the reference's largest magnitude.
    inputs: {input: integers, reference: integers}
    body: host.close_integers(input, reference)
    how: check
    checked: [NumPy]

  Close_q_quint8:
    id: 7
    meaning: >-
      Raises CheckError on a real error above tolerance times the reference's range. Of eight
      operands, the last is the tolerance, and the seventh is an offset_index as in Close_int32.
    inputs:
      input: quint8
      input_range: range
      reference: quint8
      reference_range: range
      tolerance: {kind: float, minimum: 0, default: 0.07}
      error_ratio: {kind: float, minimum: 0, default: null, replaces: tolerance}
    body: host.close_values(input, reference, tolerance)
    how: check
    checked: [NumPy]

  Close:
    variants: {d32: 171}
    meaning: >-
      Raises CheckError if an error is more than excess steps beyond that of ideal rounding, or if
      more than a share of the elements have any such error.
    inputs:
      input: quint8
      input_range: range
      reference: floats
      excess: {kind: float, default: 0.2}
      share: {kind: float, minimum: 0, default: 0.05}
    body: host.close_codes(input, reference, excess, share)
    how: check
    checked: [NumPy]

  Close_16tof:
    id: 255
    meaning: Raises CheckError if an error is more than excess steps beyond that of ideal rounding.
    inputs:
      input: qint16
      input_range: range
      reference: floats
      excess: {kind: float, default: 2.5}
    body: host.close_codes(input, reference, excess)
    how: check
    checked: [NumPy]

  PPrint_8:
    id: 10
    variants: {d32: 185}
    meaning: >-
      Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved to
      hold at least one index.
    inputs:
      input: bytes
      axis: {kind: int, default: -1}
      start: {kind: int, default: 0}
      stop: {kind: int, default: null}
    body: host.show(input, axis, start, stop)
    how: check
    checked: [NumPy]

  PPrint_32:
    id: 11
    meaning: >-
      Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved to
      hold at least one index.
    inputs:
      input: integers
      axis: {kind: int, default: -1}
      start: {kind: int, default: 0}
      stop: {kind: int, default: null}
    body: host.show(input, axis, start, stop)
    how: check
    checked: [NumPy]

  PPrint_f:
    id: 12
    meaning: >-
      Logs a tensor, or along an axis from 0 to 3 the part from start up to stop, which is moved to
      hold at least one index.
    inputs:
      input: floats
      axis: {kind: int, default: -1}
      start: {kind: int, default: 0}
      stop: {kind: int, default: null}
    body: host.show(input, axis, start, stop)
    how: check
    checked: [NumPy]

  # Quantisation

  Quantize:
    id: 39
    variants: {ref: 40}
    meaning: Floats as codes of a range, which is widened until 0 falls on a code.
    inputs: {input: floats, output_min: float, output_max: float}
    outputs: {output: quint8}
    body: convert.to_uint8(input, output_min, output_max)
    how: TOSA
    checked: [NumPy, nnlib]

  Quantize_16:
    id: 258
    meaning: Floats as codes of the symmetric range that covers the given one.
    inputs: {input: floats, output_min: float, output_max: float}
    outputs: {output: qint16}
    body: convert.to_int16(input, output_min, output_max, least=1.0e-5)
    how: TOSA
    checked: [NumPy, nnlib]

  Quantize_int32:
    id: 178
    variants: {ref: 179}
    meaning: Floats as codes of a symmetric range 256 times as wide as the given one.
    inputs: {input: floats, output_min: float, output_max: float}
    outputs: {output: qint32}
    body: convert.to_int32(input, output_min, output_max)
    how: TOSA
    checked: [NumPy, nnlib]

  AutoQuantize:
    id: 154
    variants: {ref: 155, d32: 187, d32_ref: 188}
    meaning: Floats as codes of their own range.
    inputs: {input: floats, front: *border, left: *border, right: *border, top_bottom: *border}
    outputs: {output: quint8}
    body: convert.measured(input)
    how: measured
    checked: [NumPy, nnlib]

  QuantizeForTest:
    variants: {d32: 170}
    meaning: As AutoQuantize, and also gives the real values of the codes.
    inputs: {input: floats, front: *border, left: *border, right: *border, top_bottom: *border}
    outputs: {output: quint8, values: {kind: floats, default: null}}
    body: convert.measured_with_values(input)
    how: measured
    checked: [NumPy]

  Dequantize:
    id: 41
    variants: {ref: 42}
    meaning: The real values of codes.
    inputs: {input: quint8, input_range: range}
    outputs: {output: floats}
    body: input.values
    how: TOSA
    checked: [NumPy]

  Dequantize_16:
    id: 259
    meaning: The real values of codes.
    inputs: {input: qint16, input_range: range}
    outputs: {output: floats}
    body: input.values
    how: TOSA
    checked: [NumPy, nnlib]

  Dequantize_qint32_f:
    id: 87
    meaning: The real values of codes.
    inputs: {input: qint32, input_range: range}
    outputs: {output: floats}
    body: input.values
    how: TOSA
    checked: [NumPy, nnlib]

  Requantize_32to8:
    id: 70
    variants: {ref: 71}
    meaning: The nearest codes of a range, which is widened until 0 falls on a code.
    inputs: {input: qint32, input_range: range, output_min: float, output_max: float}
    outputs: {output: quint8}
    body: convert.to_uint8(input, output_min, output_max)
    how: TOSA
    checked: [NumPy]

  Requantize_32to16:
    id: 265
    variants: {ref: 266}
    meaning: The nearest codes of the symmetric range that covers the given one.
    inputs: {input: qint32, input_range: range, output_min: float, output_max: float}
    outputs: {output: qint16}
    body: convert.to_int16(input, output_min, output_max, least=1 / 2048)
    how: TOSA
    checked: [NumPy]

  RequantizationRange_32:
    id: 72
    variants: {ref: 73}
    meaning: The least and the greatest of the real values and 0.
    inputs: {input: qint32, input_range: range}
    outputs: {min: float, max: float}
    body: convert.extremes(input)
    how: measured
    checked: [NumPy, nnlib]

  QuantizeDownAndShrinkRange_32to8:
    id: 19
    variants: {ref: 20}
    meaning: The nearest codes of the values' own range.
    inputs: {input: qint32, input_range: range}
    outputs: {output: quint8}
    body: convert.measured(input)
    how: measured
    checked: [NumPy]

  QuantizeDownAndShrinkRange_32to16:
    id: 263
    variants: {ref: 264}
    meaning: >-
      The nearest codes of the values' own symmetric range, with a step no finer than the input's.
    inputs: {input: qint32, input_range: range}
    outputs: {output: qint16}
    body: convert.measured_int16(input)
    how: measured
    checked: [NumPy]

  Convert_8_16:
    id: 260
    meaning: The same real values as int16, without loss.
    inputs: {input: quint8, input_range: range}
    outputs: {output: qint16}
    body: convert.widened(input)
    how: TOSA
    checked: [NumPy, nnlib]

  # Convolutions and matrix products

  Conv2d_f:
    id: 47
    meaning: Convolution with a filter [height, width, in, out].
    inputs: &float_convolution
      input: {kind: floats, shape: [_, _, _, C]}
      filter: {kind: floats, shape: [_, _, C, _]}
      stride: size
    outputs: {output: floats}
    padding: *sliding
    body: linear.convolve(linear.dense, input, filter, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedConv2d_8x8to32:
    id: 15
    variants: {ref: 16}
    meaning: As Conv2d_f. The result's step is the product of the operands'.
    inputs: &convolution
      input: {kind: quint8, shape: [_, _, _, C]}
      filter: {kind: quint8, shape: [_, _, C, _]}
      input_range: range
      filter_range: range
      stride: size
    outputs: {output: qint32}
    padding: *sliding
    body: linear.accumulate(linear.dense, input, filter, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  DepthwiseConv2d_f:
    id: 158
    variants: {ref: 159}
    meaning: Convolution of each channel with its own filters, [height, width, in, multiplier].
    inputs: *float_convolution
    outputs: {output: floats}
    padding: *sliding
    body: linear.convolve(linear.depthwise, input, filter, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedDepthwiseConv2d_8x8to32:
    id: 156
    variants: {ref: 157}
    meaning: As DepthwiseConv2d_f. The result's step is the product of the operands'.
    inputs: *convolution
    outputs: {output: qint32}
    padding: *sliding
    body: linear.accumulate(linear.depthwise, input, filter, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  Deconv_f:
    id: 108
    meaning: >-
      Transposed convolution with a filter [height, width, in, out], to the smallest size that
      convolves back to the input's.
    inputs: *float_convolution
    outputs: {output: floats}
    padding: *sliding
    body: linear.convolve(linear.transposed, input, filter, stride, padding)
    how: TOSA
    checked: [NumPy]

  QuantizedDeconv_8x8to32:
    id: 109
    variants: {ref: 110}
    meaning: As Deconv_f. The result's step is the product of the operands'.
    inputs: *convolution
    outputs: {output: qint32}
    padding: *sliding
    body: linear.accumulate(linear.transposed, input, filter, stride, padding)
    how: TOSA
    checked: [NumPy]

  Supernode_8x8p8to8:
    id: 43
    variants: {ref: 44, d32: 142}
    meaning: >-
      Convolves, adds the bias and saturates to the output range. Each of channel_scales multiplies
      one output channel's filter.
    inputs: &supernode_8
      input: {kind: quint8, shape: [_, _, _, C]}
      filter: {kind: quint8, shape: [_, _, C, _]}
      input_range: range
      filter_range: range
      stride: size
      bias: {kind: quint8, shape: [1, 1, 1, _], constant: true}
      bias_range: range
      output_min: bound
      output_max: bound
      channel_scales: {kind: reals, maximum: 1, default: null}
    outputs: {output: quint8}
    padding: *sliding
    repeats: true
    body: >-
      linear.supernode(input, filter, stride, padding, bias, (output_min, output_max),
      channel_scales)
    how: TOSA or measured
    checked: [NumPy, nnlib]

  Supernode_8x8p32to8:
    id: 180
    variants: {d32: 182}
    meaning: >-
      Convolves, adds the bias and saturates to the output range. Each of channel_scales multiplies
      one output channel's filter.
    inputs: &supernode_32
      input: {kind: quint8, shape: [_, _, _, C]}
      filter: {kind: quint8, shape: [_, _, C, _]}
      input_range: range
      filter_range: range
      stride: size
      bias: {kind: qint32, shape: [1, 1, 1, _], constant: true}
      bias_range: range
      output_min: bound
      output_max: bound
      channel_scales: {kind: reals, maximum: 1, default: null}
    outputs: {output: quint8}
    padding: *sliding
    repeats: true
    body: >-
      linear.supernode(input, filter, stride, padding, bias, (output_min, output_max),
      channel_scales)
    how: TOSA or measured
    checked: [NumPy]

  InputSupernode_8x8p8to8_outd32:
    id: 174
    meaning: As Supernode_8x8p8to8. On the DSP it reads a graph's shallow input.
    inputs: *supernode_8
    outputs: {output: quint8}
    padding: *sliding
    repeats: true
    body: >-
      linear.supernode(input, filter, stride, padding, bias, (output_min, output_max),
      channel_scales)
    how: TOSA or measured
    checked: [NumPy]

  InputSupernode_8x8p32to8_outd32:
    id: 184
    meaning: As Supernode_8x8p32to8. On the DSP it reads a graph's shallow input.
    inputs: *supernode_32
    outputs: {output: quint8}
    padding: *sliding
    repeats: true
    body: >-
      linear.supernode(input, filter, stride, padding, bias, (output_min, output_max),
      channel_scales)
    how: TOSA or measured
    checked: [NumPy]

  DepthwiseSupernode_8x8p8to8:
    id: 160
    variants: {d32: 161}
    meaning: As Supernode_8x8p8to8, with a depthwise convolution.
    inputs: *supernode_8
    outputs: {output: quint8}
    padding: *sliding
    repeats: true
    body: >-
      linear.supernode(input, filter, stride, padding, bias, (output_min, output_max),
      channel_scales, depthwise=True)
    how: TOSA or measured
    checked: [NumPy]

  DepthwiseSupernode_8x8p32to8:
    id: 181
    variants: {d32: 183}
    meaning: As Supernode_8x8p32to8, with a depthwise convolution.
    inputs: *supernode_32
    outputs: {output: quint8}
    padding: *sliding
    repeats: true
    body: >-
      linear.supernode(input, filter, stride, padding, bias, (output_min, output_max),
      channel_scales, depthwise=True)
    how: TOSA or measured
    checked: [NumPy]

  QuantizedBatchNorm_8x8p8to8:
    id: 215
    variants: {d32: 217}
    meaning: input * scale + bias along the depth, saturated to the output range.
    inputs:
      input: {kind: quint8, shape: [_, _, _, C]}
      scale: {kind: quint8, shape: [1, 1, 1, [1, C]], constant: true}
      input_range: range
      scale_range: range
      bias: {kind: quint8, shape: [1, 1, 1, [1, C]], constant: true}
      bias_range: range
      output_min: bound
      output_max: bound
    outputs: {output: quint8}
    repeats: true
    body: linear.batch_norm(input, scale, bias, (output_min, output_max))
    how: TOSA or measured
    checked: [NumPy]

  QuantizedBatchNorm_8x8p32to8:
    id: 216
    variants: {d32: 218}
    meaning: input * scale + bias along the depth, saturated to the output range.
    inputs:
      input: {kind: quint8, shape: [_, _, _, C]}
      scale: {kind: quint8, shape: [1, 1, 1, [1, C]], constant: true}
      input_range: range
      scale_range: range
      bias: {kind: qint32, shape: [1, 1, 1, [1, C]], constant: true}
      bias_range: range
      output_min: bound
      output_max: bound
    outputs: {output: quint8}
    repeats: true
    body: linear.batch_norm(input, scale, bias, (output_min, output_max))
    how: TOSA or measured
    checked: [NumPy]

  DeconvBias_8x8to32:
    id: 206
    variants: {ref: 207}
    meaning: >-
      Transposed convolution that trims pad from each edge, plus a bias. Despite the name it gives
      uint8, of the output range if fixed is set and else of the values' own. filter_shape is [in,
      height, width, out], and the filter is packed in nnlib's tiles of 32 by 4.
    inputs:
      input: {kind: quint8, shape: [_, _, _, C]}
      filter: {kind: quint8, constant: true}
      filter_shape: {kind: shape, shape: [C, _, _, K]}
      bias: {kind: quint8, shape: [1, 1, 1, K], constant: true}
      pad: {kind: size, minimum: 0}
      stride: size
      dilation: size
      groups: {kind: count, maximum: 1}
      input_range: range
      filter_range: range
      bias_range: range
      fixed: int
      output_min: float
      output_max: float
    outputs: {output: quint8}
    body: >-
      linear.packed_deconvolution(input, filter, filter_shape, bias, pad, stride, dilation,
      (output_min, output_max) if fixed else None)
    how: TOSA or measured
    checked: [NumPy]

  MatMul_f:
    id: 48
    meaning: The product of a, read as rows of b's width, and the matrix b.
    inputs: {a: floats, b: {kind: floats, shape: [1, 1, _, _]}}
    outputs: {output: floats}
    body: linear.matmul(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedMatMul_8x8to32:
    id: 17
    variants: {ref: 18}
    meaning: The product of all of a, read as rows of b's width, and the matrix b.
    inputs: {a: quint8, b: {kind: quint8, shape: [1, 1, _, _]}, a_range: range, b_range: range}
    outputs: {output: qint32}
    body: linear.matmul_codes(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedMatMul_8x8p32to16:
    id: 267
    variants: {ref: 268}
    meaning: a times the matrix b, plus a bias, in a symmetric range as wide as the given one.
    inputs:
      a: {kind: quint8, shape: [_, _, _, C]}
      b: {kind: quint8, shape: [1, 1, C, K]}
      a_range: range
      b_range: range
      bias: {kind: qint32, shape: [1, 1, 1, K], constant: true}
      bias_range: range
      output_min: float
      output_max: float
    outputs: {output: qint16}
    body: linear.matmul_int16(a, b, bias, output_min, output_max)
    how: TOSA
    checked: [NumPy]

  SuperFC_8x8p32to8:
    id: 225
    variants: {ref: 226, d32: 227}
    meaning: >-
      A fully connected layer with a bias, saturated to the output range. The input is read as rows
      as long as the weights' first three sizes together.
    inputs:
      input: quint8
      weights: {kind: quint8, shape: [_, _, _, K]}
      input_range: range
      weights_range: range
      bias: {kind: qint32, shape: [1, 1, 1, K], constant: true}
      bias_range: range
      output_min: bound
      output_max: bound
    outputs: {output: quint8}
    repeats: true
    body: linear.fully_connected(input, weights, bias, (output_min, output_max))
    how: TOSA or measured
    checked: [NumPy]

  FullyConnected_u8:
    id: 164
    meaning: >-
      Sums of products of raw codes, plus row_sums and bias, times multiplier / 2**31. The weights
      are stored as [in / 4, out, 4]. Also gives the least and the greatest sum.
    inputs:
      input: {kind: bytes, shape: [_, 1, 1, _]}
      weights: {kind: bytes, shape: [_, _, _, K]}
      row_sums: integers
      bias: {kind: integers, shape: [1, 1, 1, K]}
      multiplier: {kind: int, minimum: 0}
    outputs: {output: bytes, min: float, max: float}
    body: linear.packed_fully_connected(input, weights, row_sums, bias, multiplier)
    how: measured
    checked: [NumPy]

  # Pooling

  MaxPool_f:
    id: 53
    meaning: The largest value of each window. Padding does not count.
    inputs: {input: floats, window: size, stride: size}
    outputs: {output: floats}
    padding: *sliding
    body: windows.pool(layers.max_pool, input, window, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedMaxPool_8:
    id: 25
    variants: {ref: 26, d32: 145, d32_ref: 146}
    meaning: As MaxPool_f, in the input's range.
    inputs: {input: quint8, input_range: range, window: size, stride: size}
    outputs: {output: quint8}
    padding: *sliding
    body: windows.pool_codes(layers.max_pool, input, window, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  AvgPool_f:
    id: 51
    meaning: The mean of each window. Padding does not count.
    inputs: {input: floats, window: size, stride: size}
    outputs: {output: floats}
    padding: *sliding
    body: windows.pool(layers.avg_pool, input, window, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedAvgPool_8:
    id: 27
    variants: {ref: 28, d32: 149, d32_ref: 150}
    meaning: As AvgPool_f, in the input's range.
    inputs: {input: quint8, input_range: range, window: size, stride: size}
    outputs: {output: quint8}
    padding: *sliding
    body: windows.pool_codes(layers.avg_pool, input, window, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  L2Pool_f:
    id: 52
    meaning: The root mean square of each window. Padding does not count.
    inputs: {input: floats, window: size, stride: size}
    outputs: {output: floats}
    padding: *sliding
    body: windows.pool(layers.l2_pool, input, window, stride, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedL2Pool_8:
    id: 29
    variants: {ref: 30, d32: 195, d32_ref: 196}
    meaning: As L2Pool_f, in a range from 0 that is as wide as the input's.
    inputs: {input: quint8, input_range: range, window: size, stride: size}
    outputs: {output: quint8}
    padding: *sliding
    body: windows.pool_codes(layers.l2_pool, input, window, stride, padding, from_zero=True)
    how: TOSA
    checked: [NumPy, nnlib]

  # Elementwise arithmetic

  Add_f:
    id: 66
    meaning: a + b.
    inputs: {a: floats, b: floats}
    outputs: {output: floats}
    broadcast: [a, b]
    body: tosa.add(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  Add_int32:
    id: 85
    meaning: a + b. Overflow raises UnpredictableError.
    inputs: {a: integers, b: integers}
    outputs: {output: integers}
    broadcast: [a, b]
    body: tosa.add(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  Sub_f:
    id: 75
    meaning: a - b.
    inputs: {a: floats, b: floats}
    outputs: {output: floats}
    broadcast: [a, b]
    body: tosa.sub(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  Sub_int32:
    id: 84
    meaning: a - b. Overflow raises UnpredictableError.
    inputs: {a: integers, b: integers}
    outputs: {output: integers}
    broadcast: [a, b]
    body: tosa.sub(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  Mul_f:
    id: 67
    meaning: a * b.
    inputs: {a: floats, b: floats}
    outputs: {output: floats}
    broadcast: [a, b]
    body: tosa.mul(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  Mul_int32:
    id: 93
    meaning: The low 32 bits of a * b.
    inputs: {a: integers, b: integers}
    outputs: {output: integers}
    broadcast: [a, b]
    body: tosa.mul(a, b)
    how: TOSA
    checked: [NumPy, nnlib]

  Minimum_f:
    id: 68
    meaning: The smaller of a and b, ignoring NaN.
    inputs: {a: floats, b: floats}
    outputs: {output: floats}
    broadcast: [a, b]
    body: tosa.minimum(a, b, nan_mode="IGNORE")
    how: TOSA
    checked: [NumPy, nnlib]

  Maximum_f:
    id: 69
    meaning: The larger of a and b, ignoring NaN.
    inputs: {a: floats, b: floats}
    outputs: {output: floats}
    broadcast: [a, b]
    body: tosa.maximum(a, b, nan_mode="IGNORE")
    how: TOSA
    checked: [NumPy, nnlib]

  LogicalAnd_int32:
    id: 94
    meaning: Bitwise AND, despite the name.
    inputs: {a: integers, b: integers}
    outputs: {output: integers}
    broadcast: [a, b]
    body: tosa.bitwise_and(a, b)
    how: TOSA
    checked: [NumPy]

  LogicalOr_int32:
    id: 95
    meaning: Bitwise OR, despite the name.
    inputs: {a: integers, b: integers}
    outputs: {output: integers}
    broadcast: [a, b]
    body: tosa.bitwise_or(a, b)
    how: TOSA
    checked: [NumPy]

  LogicalXor_int32:
    id: 96
    meaning: Bitwise XOR, despite the name.
    inputs: {a: integers, b: integers}
    outputs: {output: integers}
    broadcast: [a, b]
    body: tosa.bitwise_xor(a, b)
    how: TOSA
    checked: [NumPy]

  Neg_f:
    id: 74
    meaning: The negation.
    inputs: {input: floats}
    outputs: {output: floats}
    body: tosa.negate(input)
    how: TOSA
    checked: [NumPy]

  AddN_f:
    id: 76
    meaning: The sum of tensors of one shape.
    inputs: {inputs: {kind: floats, shape: [B, H, W, D], list: true}}
    outputs: {output: floats}
    body: arithmetic.add_all(inputs)
    how: TOSA
    checked: [NumPy, nnlib]

  BiasAdd_f:
    id: 55
    meaning: Adds a bias along the depth.
    inputs: {input: {kind: floats, shape: [_, _, _, C]}, bias: {kind: floats, shape: [1, 1, 1, C]}}
    outputs: {output: floats}
    body: tosa.add(input, bias)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedBiasAdd_8p8to32:
    id: 33
    variants: {ref: 34}
    meaning: Adds a bias along the depth, in a range 2**17 times the operands'.
    inputs:
      input: {kind: quint8, shape: [_, _, _, C]}
      bias: {kind: quint8, shape: [1, 1, 1, C]}
      input_range: range
      bias_range: range
    outputs: {output: qint32}
    body: arithmetic.add_bias(input, bias)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedBiasAdd_32p32to32:
    id: 176
    variants: {ref: 177}
    meaning: Adds a bias along the depth, in the input's range.
    inputs:
      input: {kind: qint32, shape: [_, _, _, C]}
      bias: {kind: qint32, shape: [1, 1, 1, C]}
      input_range: range
      bias_range: range
    outputs: {output: qint32}
    body: arithmetic.add_wide_bias(input, bias)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedAdd_8p8to32:
    id: 113
    variants: {ref: 114}
    meaning: a + b, in steps 32640 times finer than the coarser operand's.
    inputs: {a: quint8, b: quint8, a_range: range, b_range: range}
    outputs: {output: qint32}
    broadcast: [a, b]
    body: arithmetic.wide_sum(layers.add, *arithmetic.stepped(a, b))
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedAdd_8p8to8:
    id: 140
    variants: {d32: 165, d32_ref: 166}
    meaning: a + b, saturated to the output range.
    inputs: &sum
      a: quint8
      b: quint8
      a_range: range
      b_range: range
      output_min: {kind: bound, default: -.inf}
      output_max: {kind: bound, default: .inf}
    outputs: {output: quint8}
    broadcast: [a, b]
    body: arithmetic.narrow_sum(layers.add, a, b, output_min, output_max)
    how: TOSA or measured
    checked: [NumPy]

  QuantizedSub_8p8to32:
    id: 125
    variants: {ref: 126}
    meaning: a - b, in steps 32640 times finer than the coarser operand's.
    inputs: {a: quint8, b: quint8, a_range: range, b_range: range}
    outputs: {output: qint32}
    broadcast: [a, b]
    body: arithmetic.wide_sum(layers.sub, *arithmetic.stepped(a, b))
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedSub_8p8to8:
    variants: {d32: 172, d32_ref: 173}
    meaning: a - b, saturated to the output range.
    inputs: *sum
    outputs: {output: quint8}
    broadcast: [a, b]
    body: arithmetic.narrow_sum(layers.sub, a, b, output_min, output_max)
    how: TOSA or measured
    checked: [NumPy]

  QuantizedMul_8x8to32:
    id: 111
    variants: {ref: 112}
    meaning: a * b, in steps 128 times finer than the product of the operands'.
    inputs: {a: quint8, b: quint8, a_range: range, b_range: range}
    outputs: {output: qint32}
    broadcast: [a, b]
    body: arithmetic.wide_product(*arithmetic.stepped(a, b))
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedMul_8x8to8:
    variants: {d32: 162, d32_ref: 163}
    meaning: a * b, in the products' own range.
    inputs: {a: quint8, b: quint8, a_range: range, b_range: range}
    outputs: {output: quint8}
    broadcast: [a, b]
    body: convert.measured(arithmetic.wide_product(a, b))
    how: measured
    checked: [NumPy]

  QuantizedMinimum_8:
    id: 129
    variants: {ref: 130}
    meaning: The smaller of a and b. The range defaults to the lower min and the smaller max.
    inputs: &extreme
      a: quint8
      b: quint8
      a_range: range
      b_range: range
      output_min: {kind: float, default: null}
      output_max: {kind: float, default: null}
    outputs: {output: quint8}
    broadcast: [a, b]
    body: arithmetic.smaller(a, b, output_min, output_max)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedMaximum_8:
    id: 127
    variants: {ref: 128}
    meaning: The larger of a and b. The range defaults to the lower min and the larger max.
    inputs: *extreme
    outputs: {output: quint8}
    broadcast: [a, b]
    body: arithmetic.larger(a, b, output_min, output_max)
    how: TOSA
    checked: [NumPy, nnlib]

  # Activations

  Relu_f:
    id: 49
    meaning: max(input, 0).
    inputs: {input: floats}
    outputs: {output: floats}
    body: tosa.maximum(input, 0.0, nan_mode="IGNORE")
    how: TOSA
    checked: [NumPy, nnlib]

  ReluX_f:
    id: 50
    meaning: min(max(input, 0), limit).
    inputs: {input: floats, limit: {kind: bound, minimum: 0}}
    outputs: {output: floats}
    body: arithmetic.clamp(input, 0.0, limit)
    how: TOSA
    checked: [NumPy, nnlib]

  Clamp_f:
    id: 169
    meaning: min(max(input, clamp_min), clamp_max).
    inputs: {input: floats, clamp_min: bound, clamp_max: bound}
    outputs: {output: floats}
    body: arithmetic.clamp(input, clamp_min, clamp_max)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedRelu_8:
    id: 21
    variants: {ref: 22}
    meaning: As Relu_f, in the input's range.
    inputs: {input: quint8, input_range: range}
    outputs: {output: quint8}
    body: arithmetic.clamp_codes(input, 0.0)
    how: TOSA
    checked: [NumPy]

  QuantizedReluX_8:
    id: 23
    variants: {ref: 24}
    meaning: As ReluX_f, in the input's range.
    inputs: {input: quint8, input_range: range, limit: {kind: bound, minimum: 0}}
    outputs: {output: quint8}
    body: arithmetic.clamp_codes(input, 0.0, limit)
    how: TOSA
    checked: [NumPy]

  QuantizedClamp_8:
    id: 167
    variants: {ref: 168}
    meaning: As Clamp_f, in the input's range.
    inputs: {input: quint8, input_range: range, clamp_min: bound, clamp_max: bound}
    outputs: {output: quint8}
    body: arithmetic.clamp_codes(input, clamp_min, clamp_max)
    how: TOSA
    checked: [NumPy]

  PRelu_f:
    id: 88
    meaning: Multiplies negative values by alpha, along the depth.
    inputs:
      input: {kind: floats, shape: [_, _, _, C]}
      alpha: {kind: floats, shape: [1, 1, 1, [1, C]]}
    outputs: {output: floats}
    body: layers.prelu(input, alpha)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedPRelu_8:
    id: 89
    variants: {ref: 90, d32: 152, d32_ref: 153}
    meaning: As PRelu_f, in the input's range, with alpha from 0 to 1.
    inputs:
      input: {kind: quint8, shape: [_, _, _, C]}
      input_range: range
      alpha: {kind: array, shape: [1, 1, 1, [1, C]], minimum: 0, maximum: 1}
    outputs: {output: quint8}
    body: input.with_codes(layers.prelu(input.tensor, alpha).codes)
    how: TOSA
    checked: [NumPy, nnlib]

  Tanh_f:
    id: 61
    meaning: The hyperbolic tangent.
    inputs: {input: floats}
    outputs: {output: floats}
    body: tosa.tanh(input)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedTanh_8:
    id: 117
    variants: {ref: 118, d32: 189, d32_ref: 190}
    meaning: Tanh_f of min + code * step, in the range -1 to 128/127.
    inputs: {input: quint8, input_range: range}
    outputs: {output: quint8}
    body: arithmetic.tanh_codes(input)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedTanh_16:
    id: 261
    meaning: As Tanh_f, in the range -1 to 1.
    inputs: {input: qint16, input_range: range}
    outputs: {output: qint16}
    body: arithmetic.fraction(tosa.tanh(input.values))
    how: TOSA
    checked: [NumPy]

  Sigmoid_f:
    id: 62
    meaning: 1 / (1 + exp(-input)).
    inputs: {input: floats}
    outputs: {output: floats}
    body: tosa.sigmoid(input)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedSigmoid_8:
    id: 115
    variants: {ref: 116, d32: 191, d32_ref: 192}
    meaning: Sigmoid_f of min + code * step, in the range 0 to 1.
    inputs: {input: quint8, input_range: range}
    outputs: {output: quint8}
    body: arithmetic.sigmoid_codes(input)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedSigmoid_16:
    id: 262
    meaning: As Sigmoid_f, in the range -1 to 1.
    inputs: {input: qint16, input_range: range}
    outputs: {output: qint16}
    body: arithmetic.fraction(tosa.sigmoid(input.values))
    how: TOSA
    checked: [NumPy]

  Softmax_f:
    id: 46
    meaning: exp(beta * input), divided by its sum along the depth.
    inputs: {input: floats, beta: {kind: float, default: 1.0}}
    outputs: {output: floats}
    body: arithmetic.softmax(input, beta)
    how: TOSA
    checked: [NumPy, nnlib]

  Softmax_uint8:
    id: 271
    meaning: As Softmax_f, from codes to floats.
    inputs: {input: quint8, input_range: range, beta: {kind: float, minimum: 0, default: 1.0}}
    outputs: {output: floats}
    body: layers.softmax(layers.dequantize(input.anchored), beta=beta)
    how: TOSA
    checked: [NumPy]

  QuantizedSoftmax_8:
    id: 119
    variants: {ref: 120, d32: 193, d32_ref: 194}
    meaning: As Softmax_f, in the range 0 to 1.
    inputs: {input: quint8, input_range: range, beta: {kind: float, minimum: 0, default: 1.0}}
    outputs: {output: quint8}
    body: arithmetic.softmax_codes(input, beta)
    how: TOSA
    checked: [NumPy, nnlib]

  LogSoftmax_f:
    id: 105
    meaning: The logarithm of Softmax_f.
    inputs: {input: floats}
    outputs: {output: floats}
    body: layers.log_softmax(input)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedLstmInput_16x16to16:
    id: 256
    meaning: >-
      tanh(a) * sigmoid(b) + sigmoid(c) * cell, in the cell's range. config is [depth, 0, 0, a, 0,
      b, 0, c], with where each starts in the depth of gates.
    inputs:
      config: {kind: ints, shape: [1, 1, 1, 8]}
      gates: {kind: qint16, shape: [B, H, W, _]}
      cell: {kind: qint16, shape: [B, H, W, _]}
      gates_min: min
      cell_min: min
      gates_max: max
      cell_max: max
    outputs: {output: qint16}
    body: arithmetic.lstm_cell(config, gates, cell)
    how: TOSA
    checked: [NumPy]

  QuantizedLstmOutput_16x16to8:
    id: 257
    meaning: >-
      sigmoid(a) * tanh(cell), in the range -1 to 127/128. config is [depth, 0, a], with where a
      starts in the depth of gates.
    inputs:
      config: {kind: ints, shape: [1, 1, 1, 3]}
      gates: {kind: qint16, shape: [B, H, W, _]}
      cell: {kind: qint16, shape: [B, H, W, _]}
      gates_range: range
      cell_range: range
    outputs: {output: quint8}
    body: arithmetic.lstm_output(config, gates, cell)
    how: TOSA
    checked: [NumPy]

  # Normalisation

  LRN_f:
    id: 56
    meaning: >-
      input / (bias + alpha / n * the sum of squares over the window's shape) ** beta, where n is
      the window's first value.
    inputs:
      input: floats
      window: {kind: array, shape: [1, _, _, _]}
      bias: {kind: float, minimum: 0}
      alpha: {kind: float, minimum: 0}
      beta: {kind: float, minimum: 0}
    outputs: {output: floats}
    body: normalize.lrn(input, window, bias, alpha, beta)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedLRN_8:
    id: 121
    variants: {ref: 122, d32: 175}
    meaning: LRN_f of min + code * step, with n rounded down, in the results' own range.
    inputs:
      input: quint8
      input_range: range
      window: {kind: array, shape: [1, _, _, _]}
      bias: {kind: float, minimum: 0}
      alpha: {kind: float, minimum: 0}
      beta: {kind: float, minimum: 0}
    outputs: {output: quint8}
    body: normalize.lrn_codes(input, window, bias, alpha, beta)
    how: measured
    checked: [NumPy, nnlib]

  InstanceNorm_f:
    id: 81
    meaning: >-
      (input - mean) / sqrt(variance + 0.00001), over height and width.
    inputs: {input: floats}
    outputs: {output: floats}
    body: layers.instance_norm(input, epsilon=1.0e-5)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedInstanceNorm_8:
    id: 82
    variants: {ref: 83, d32: 219, d32_ref: 220}
    meaning: >-
      (input - mean) / sqrt(variance), over height and width, in the results' own range. A constant
      channel gives 0.
    inputs: {input: quint8, input_range: range}
    outputs: {output: quint8}
    body: normalize.instances(input)
    how: measured
    checked: [NumPy, nnlib]

  QuantizedInstanceNormBG_8:
    id: 221
    variants: {ref: 222, d32: 223, d32_ref: 224}
    meaning: >-
      (input - mean) / sqrt(variance + epsilon) * gamma + beta, over height and width, in the
      results' own range.
    inputs:
      input: {kind: quint8, shape: [_, _, _, C]}
      input_range: range
      epsilon: {kind: float, minimum: 0}
      gamma: {kind: quint8, shape: [1, 1, 1, C]}
      gamma_range: range
      beta: {kind: quint8, shape: [1, 1, 1, C]}
      beta_range: range
    outputs: {output: quint8}
    body: normalize.instances(input, epsilon, gamma, beta)
    how: measured
    checked: [NumPy]

  # Reductions

  Sum_f:
    id: 91
    meaning: >-
      The sum over axes, which count within the last rank dimensions. With no axes or a negative
      one, over all. VALID padding drops the reduced axes.
    inputs: &reduction
      input: floats
      axes: {kind: ints, default: null}
      rank: {kind: count, maximum: 4, default: 4}
    outputs: {output: floats}
    body: arithmetic.reduce(tosa.reduce_sum, input, axes, rank, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  Prod_f:
    id: 92
    meaning: The product, with axes as in Sum_f.
    inputs: *reduction
    outputs: {output: floats}
    body: arithmetic.reduce(tosa.reduce_product, input, axes, rank, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  Min_f:
    id: 35
    variants: {ref: 36}
    meaning: The least value, ignoring NaN, with axes as in Sum_f.
    inputs: *reduction
    outputs: {output: floats}
    body: arithmetic.reduce(tosa.reduce_min, input, axes, rank, padding, nan_mode="IGNORE")
    how: TOSA
    checked: [NumPy, nnlib]

  Max_f:
    id: 37
    variants: {ref: 38}
    meaning: The greatest value, ignoring NaN, with axes as in Sum_f.
    inputs: *reduction
    outputs: {output: floats}
    body: arithmetic.reduce(tosa.reduce_max, input, axes, rank, padding, nan_mode="IGNORE")
    how: TOSA
    checked: [NumPy, nnlib]

  Prod_int32:
    id: 138
    meaning: The low 32 bits of the product, with axes as in Sum_f.
    inputs:
      input: integers
      axes: {kind: ints, default: null}
      rank: {kind: count, maximum: 4, default: 4}
    outputs: {output: integers}
    body: arithmetic.reduce(arithmetic.integer_product, input, axes, rank, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  # Shapes

  Shape_int32:
    id: 97
    meaning: The input's four sizes.
    inputs: {input: shape}
    outputs: {output: integers}
    body: movement.vector(input)
    how: constant
    checked: [NumPy, nnlib]

  Rank_int32:
    id: 78
    meaning: Gives rank, since every tensor has four dimensions.
    inputs: {input: shape, rank: int}
    outputs: {output: integers}
    body: movement.vector([rank])
    how: constant
    checked: [NumPy]

  Range_int32:
    id: 77
    meaning: >-
      From start towards limit in steps of delta, or of 1 if delta leads away. It always holds
      start.
    inputs: {start: int, limit: int, delta: int}
    outputs: {output: integers}
    body: movement.counting(start, limit, delta)
    how: constant
    checked: [NumPy, nnlib]

  Flatten:
    id: 14
    meaning: All values along the depth. As in nnlib, a second operand is not read.
    inputs: {input: tensor, ignored: {kind: unread, default: null}}
    outputs: {output: tensor}
    body: movement.reshape(input, [-1])
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedFlatten:
    id: 45
    meaning: As Flatten, in the input's range.
    inputs: {input: quint8, input_range: range}
    outputs: {output: quint8}
    body: input.with_codes(movement.reshape(input.codes, [-1]))
    how: TOSA
    checked: [NumPy]

  Reshape:
    id: 59
    meaning: The same values in a shape, of which one negative size is inferred.
    inputs: {input: tensor, shape: per_axis}
    outputs: {output: tensor}
    body: movement.reshape(input, shape)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedReshape:
    id: 60
    meaning: As Reshape, in the input's range.
    inputs: {input: codes, shape: per_axis, input_range: range}
    outputs: {output: codes}
    body: input.with_codes(movement.reshape(input.codes, shape))
    how: TOSA
    checked: [NumPy]

  ExpandDims_f:
    id: 104
    meaning: A copy, since every tensor has four dimensions.
    inputs: {input: floats, axis: {kind: shape, default: null}, rank: {kind: shape, default: null}}
    outputs: {output: floats}
    body: input
    how: TOSA
    checked: [NumPy]

  ExpandDims_int32:
    id: 103
    meaning: As ExpandDims_f.
    inputs:
      input: integers
      axis: {kind: shape, default: null}
      rank: {kind: shape, default: null}
    outputs: {output: integers}
    body: input
    how: TOSA
    checked: [NumPy]

  Transpose_f:
    id: 80
    meaning: Reorders the last axes, as many as perms has.
    inputs: {input: floats, perms: per_axis}
    outputs: {output: floats}
    body: movement.transpose(input, perms)
    how: TOSA
    checked: [NumPy]

  Transpose_int32:
    id: 79
    meaning: As Transpose_f.
    inputs: {input: integers, perms: per_axis}
    outputs: {output: integers}
    body: movement.transpose(input, perms)
    how: TOSA
    checked: [NumPy]

  Permute_f:
    id: 244
    meaning: As Transpose_f.
    inputs: {input: floats, perms: per_axis}
    outputs: {output: floats}
    body: movement.transpose(input, perms)
    how: TOSA
    checked: [NumPy]

  QuantizedPermute_8:
    id: 245
    meaning: As Transpose_f, in the input's range.
    inputs: {input: quint8, perms: per_axis, input_range: range}
    outputs: {output: quint8}
    body: input.with_codes(movement.transpose(input.codes, perms))
    how: TOSA
    checked: [NumPy]

  # Slices and joins

  Slice_f:
    id: 64
    meaning: The block of this size from start, on the last axes. A size of -1 takes the rest.
    inputs:
      input: floats
      start: {kind: per_axis, minimum: 0}
      size: {kind: per_axis, minimum: -1}
    outputs: {output: floats}
    body: movement.block(input, start, size)
    how: TOSA
    checked: [NumPy, nnlib]

  Slice_int32:
    id: 139
    meaning: As Slice_f.
    inputs:
      input: integers
      start: {kind: per_axis, minimum: 0}
      size: {kind: per_axis, minimum: -1}
    outputs: {output: integers}
    body: movement.block(input, start, size)
    how: TOSA
    checked: [NumPy]

  Slice_8:
    id: 63
    meaning: As Slice_f.
    inputs: {input: bytes, start: {kind: per_axis, minimum: 0}, size: {kind: per_axis, minimum: -1}}
    outputs: {output: bytes}
    body: movement.block(input, start, size)
    how: TOSA
    checked: [NumPy]

  QuantizedSlice_8:
    id: 65
    meaning: As Slice_f, in the input's range.
    inputs:
      input: quint8
      start: {kind: per_axis, minimum: 0}
      size: {kind: per_axis, minimum: -1}
      input_range: range
    outputs: {output: quint8}
    body: input.with_codes(movement.block(input.codes, start, size))
    how: TOSA
    checked: [NumPy]

  StridedSlice_f:
    id: 102
    meaning: >-
      From begin towards end by step, on the last axes; negative positions count from the end. Bits
      0 to 3 of the masks, for batch to depth, start at the edge, end at the edge, or take one
      element and drop the axis.
    inputs:
      input: floats
      begin: per_axis
      end: per_axis
      step: per_axis
      begin_mask: {kind: int, default: 0}
      end_mask: {kind: int, default: 0}
      shrink_mask: {kind: int, default: 0}
    outputs: {output: floats}
    body: movement.strided_slice(input, begin, end, step, (begin_mask, end_mask, shrink_mask))
    how: TOSA
    checked: [NumPy, nnlib]

  StridedSlice_int32:
    id: 101
    meaning: As StridedSlice_f.
    inputs:
      input: integers
      begin: per_axis
      end: per_axis
      step: per_axis
      begin_mask: {kind: int, default: 0}
      end_mask: {kind: int, default: 0}
      shrink_mask: {kind: int, default: 0}
    outputs: {output: integers}
    body: movement.strided_slice(input, begin, end, step, (begin_mask, end_mask, shrink_mask))
    how: TOSA
    checked: [NumPy]

  QuantizedStridedSlice_8:
    id: 269
    meaning: As StridedSlice_f, in the input's range.
    inputs:
      input: quint8
      begin: per_axis
      end: per_axis
      step: per_axis
      begin_mask: int
      end_mask: int
      shrink_mask: int
      input_range: range
    outputs: {output: quint8}
    body: >-
      input.with_codes(movement.strided_slice(input.codes, begin, end, step, (begin_mask, end_mask,
      shrink_mask)))
    how: TOSA
    checked: [NumPy]

  QuantizedCrop_8:
    id: 234
    meaning: >-
      The block of output_shape from offsets. The strides are those of the dense tensors, in
      elements.
    inputs:
      input: quint8
      input_range: range
      offsets: {kind: ints, shape: [1, 1, 1, 4], minimum: 0}
      input_strides: per_axis
      output_strides: per_axis
      output_shape: shape
    outputs: {output: quint8}
    body: >-
      input.with_codes(movement.crop(input.codes, offsets, (input_strides, output_strides),
      output_shape))
    how: TOSA
    checked: [NumPy]

  Concat_f:
    id: 54
    meaning: Joins tensors along an axis.
    inputs: {axis: axis, inputs: {kind: floats, list: true}}
    outputs: {output: floats}
    body: movement.concat(inputs, axis)
    how: TOSA
    checked: [NumPy, nnlib]

  ConcatV2_f:
    id: 136
    meaning: Joins tensors along an axis, which comes last.
    inputs: {inputs: {kind: floats, list: true}, axis: axis}
    outputs: {output: floats}
    body: movement.concat(inputs, axis)
    how: TOSA
    checked: [NumPy, nnlib]

  ConcatV2_int32:
    id: 137
    meaning: As ConcatV2_f.
    inputs: {inputs: {kind: integers, list: true}, axis: axis}
    outputs: {output: integers}
    body: movement.concat(inputs, axis)
    how: TOSA
    checked: [NumPy]

  QuantizedConcat_8:
    id: 31
    variants: {ref: 32, d32: 147, d32_ref: 148}
    meaning: As Concat_f, in the range that covers the inputs'.
    inputs: {axis: axis, inputs: {kind: quint8, list: true}, inputs_range: range}
    outputs: {output: quint8}
    body: movement.concat_codes(inputs, axis)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedConcat_8_nond32:
    id: 254
    meaning: As Concat_f, in the range that covers the inputs'.
    inputs: {axis: axis, inputs: {kind: quint8, list: true}, inputs_range: range}
    outputs: {output: quint8}
    body: movement.concat_codes(inputs, axis)
    how: TOSA
    checked: [NumPy]

  Pack_int32:
    id: 98
    meaning: Stacks tensors with a batch of 1 along a new axis, the first value of axis.
    inputs: {axis: ints, inputs: {kind: integers, shape: [1, H, W, D], list: true}}
    outputs: {output: integers}
    body: movement.pack(inputs, axis[0])
    how: TOSA
    checked: [NumPy, nnlib]

  Split_f:
    id: 86
    meaning: Cuts a tensor along an axis into as many equal parts as there are outputs.
    inputs: {axis: {kind: axis, minimum: -4}, input: floats}
    outputs: {outputs: {kind: floats, list: true}}
    body: movement.split(input, axis, parts)
    how: TOSA
    checked: [NumPy, nnlib]

  Split_int32:
    id: 106
    meaning: As Split_f.
    inputs: {axis: {kind: axis, minimum: -4}, input: integers}
    outputs: {outputs: {kind: integers, list: true}}
    body: movement.split(input, axis, parts)
    how: TOSA
    checked: [NumPy]

  QuantizedSplit_8:
    id: 107
    variants: {d32: 233}
    meaning: As Split_f, followed by the input's range.
    inputs: {axis: {kind: axis, minimum: -4}, input: quint8, input_range: range}
    outputs: {outputs: {kind: quint8, list: true}}
    body: >-
      (movement.split(input.codes, axis, parts), input.low, input.high)
    how: TOSA
    checked: [NumPy]

  ChannelShuffle_f:
    id: 228
    meaning: >-
      Joins the inputs along the depth, interleaves its groups, and cuts it into as many parts as
      there are outputs.
    inputs: {groups: count, inputs: {kind: floats, shape: [B, H, W, D], list: true}}
    outputs: {outputs: {kind: floats, list: true}}
    body: movement.shuffle(inputs, groups, parts)
    how: TOSA
    checked: [NumPy, nnlib]

  ChannelShuffle_int32:
    id: 229
    meaning: As ChannelShuffle_f.
    inputs: {groups: count, inputs: {kind: integers, shape: [B, H, W, D], list: true}}
    outputs: {outputs: {kind: integers, list: true}}
    body: movement.shuffle(inputs, groups, parts)
    how: TOSA
    checked: [NumPy]

  QuantizedChannelShuffle_8:
    id: 230
    variants: {ref: 231, d32: 232}
    meaning: As ChannelShuffle_f, followed by a range that covers the inputs'.
    inputs:
      groups: count
      inputs: {kind: quint8, shape: [B, H, W, D], list: true}
      inputs_range: range
    outputs: {outputs: {kind: quint8, list: true}}
    body: movement.shuffle_codes(inputs, groups, parts)
    how: TOSA
    checked: [NumPy]

  Gather_f:
    id: 197
    meaning: >-
      Replaces the table's index_axis, by default its first longer than 1, with the indices' last
      index_rank axes. SAME padding refuses an index out of range; the others clip it.
    inputs:
      indices: integers
      table: floats
      index_axis: {kind: int, maximum: 3, default: -1}
      index_rank: {kind: int, maximum: 4, default: -1}
    outputs: {output: floats}
    padding: *lookup
    body: lookups.gather(indices, table, index_axis, index_rank, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  Gather_int32:
    id: 198
    meaning: As Gather_f.
    inputs:
      indices: integers
      table: integers
      index_axis: {kind: int, maximum: 3, default: -1}
      index_rank: {kind: int, maximum: 4, default: -1}
    outputs: {output: integers}
    padding: *lookup
    body: lookups.gather(indices, table, index_axis, index_rank, padding)
    how: TOSA
    checked: [NumPy]

  Gather_8:
    id: 199
    meaning: As Gather_f, in the table's range.
    inputs:
      indices: integers
      table: quint8
      table_range: range
      index_axis: {kind: int, maximum: 3, default: -1}
      index_rank: {kind: int, maximum: 4, default: -1}
    outputs: {output: quint8}
    padding: *lookup
    body: table.with_codes(lookups.gather(indices, table.codes, index_axis, index_rank, padding))
    how: TOSA
    checked: [NumPy]

  Table_f:
    id: 200
    meaning: >-
      As Gather_f. With a structure, [axis, count, sizes...], the table is count tables in a row, to
      which the positions in the indices' depth are dealt in turn, or with divide in runs.
    inputs:
      indices: integers
      table: floats
      structure: {kind: ints, default: null}
      divide: {kind: int, default: 0}
    outputs: {output: floats}
    padding: *lookup
    body: lookups.partitioned(indices, table, structure, divide, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  Table_int32:
    id: 201
    meaning: As Table_f.
    inputs:
      indices: integers
      table: integers
      structure: {kind: ints, default: null}
      divide: {kind: int, default: 0}
    outputs: {output: integers}
    padding: *lookup
    body: lookups.partitioned(indices, table, structure, divide, padding)
    how: TOSA
    checked: [NumPy]

  Table_8:
    id: 202
    meaning: As Table_f, in the table's range.
    inputs:
      indices: integers
      table: quint8
      table_range: range
      structure: {kind: ints, default: null}
      divide: {kind: int, default: 0}
    outputs: {output: quint8}
    padding: *lookup
    body: table.with_codes(lookups.partitioned(indices, table.codes, structure, divide, padding))
    how: TOSA
    checked: [NumPy]

  # Padding and blocks

  Pad_f:
    id: 131
    meaning: Adds zeros before and after the last axes, as many as pads has rows.
    inputs: {input: floats, pads: pads}
    outputs: {output: floats}
    body: movement.pad(input, pads)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedPad_8:
    id: 134
    variants: {d32: 275}
    meaning: >-
      As Pad_f, with a real value in the input's range. Unless strict is set, it may be infinite or
      two steps outside.
    inputs:
      input: quint8
      input_range: range
      pads: pads
      value: {kind: bound, default: 0.0}
      strict: {kind: int, default: 0}
    outputs: {output: quint8}
    body: movement.pad_codes(input, pads, value, strict)
    how: TOSA
    checked: [NumPy, nnlib]

  MirrorPad_f:
    id: 99
    meaning: Adds a mirror image before and after the first axes, as many as pads has rows.
    inputs: {input: floats, pads: pads}
    outputs: {output: floats}
    padding: [MIRROR_REFLECT, MIRROR_SYMMETRIC]
    body: movement.mirror_pad(input, pads, padding)
    how: TOSA
    checked: [NumPy, nnlib]

  Quantizedpad2d_frame_8p:
    id: 123
    variants: {ref: 124}
    meaning: Surrounds an image with code 0, by one less than a filter's height and width.
    inputs: {input: quint8, filter: shape, input_range: range}
    outputs: {output: quint8}
    body: input.with_codes(movement.frame(input.codes, filter))
    how: TOSA
    checked: [NumPy]

  SpaceToBatchND_f:
    id: 132
    meaning: >-
      Pads with zeros, then makes a batch of each position in a block. A single size is the height.
    inputs: {input: floats, block: block, pads: {kind: pads, shape: [1, 1, [1, 2], 2]}}
    outputs: {output: floats}
    body: movement.space_to_batch(input, block, pads)
    how: TOSA
    checked: [NumPy, nnlib]

  SpaceToBatchND_8:
    id: 208
    meaning: As SpaceToBatchND_f, in the input's range.
    inputs:
      input: quint8
      block: block
      pads: {kind: pads, shape: [1, 1, [1, 2], 2]}
      input_range: range
    outputs: {output: quint8}
    body: input.with_codes(movement.space_to_batch(input.codes, block, pads, input.range.zero))
    how: TOSA
    checked: [NumPy]

  BatchToSpaceND_f:
    id: 133
    meaning: The inverse of SpaceToBatchND_f.
    inputs: {input: floats, block: block, crops: {kind: pads, shape: [1, 1, [1, 2], 2]}}
    outputs: {output: floats}
    body: movement.batch_to_space(input, block, crops)
    how: TOSA
    checked: [NumPy, nnlib]

  BatchToSpaceND_8:
    id: 209
    meaning: As BatchToSpaceND_f, in the input's range.
    inputs:
      input: quint8
      block: block
      crops: {kind: pads, shape: [1, 1, [1, 2], 2]}
      input_range: range
    outputs: {output: quint8}
    body: input.with_codes(movement.batch_to_space(input.codes, block, crops))
    how: TOSA
    checked: [NumPy]

  SpaceToDepth_f:
    id: 210
    meaning: Moves each block into the depth. A single size is the height and the width.
    inputs: {input: floats, block: block}
    outputs: {output: floats}
    body: movement.space_to_depth(input, block)
    how: TOSA
    checked: [NumPy]

  SpaceToDepth_8:
    id: 212
    meaning: As SpaceToDepth_f, in the input's range.
    inputs: {input: quint8, block: block, input_range: range}
    outputs: {output: quint8}
    body: input.with_codes(movement.space_to_depth(input.codes, block))
    how: TOSA
    checked: [NumPy]

  DepthToSpace_f:
    id: 211
    meaning: The inverse of SpaceToDepth_f, cropped at the top, bottom, left and right.
    inputs:
      input: floats
      block: block
      crops: {kind: ints, shape: [1, 1, 1, 4], minimum: 0, default: null}
    outputs: {output: floats}
    body: movement.depth_to_space(input, block, crops)
    how: TOSA
    checked: [NumPy, nnlib]

  DepthToSpace_8:
    id: 213
    variants: {d32: 273}
    meaning: As DepthToSpace_f, in the input's range.
    inputs:
      input: quint8
      block: block
      input_range: range
      crops: {kind: ints, shape: [1, 1, 1, 4], minimum: 0, default: null}
    outputs: {output: quint8}
    body: input.with_codes(movement.depth_to_space(input.codes, block, crops))
    how: TOSA
    checked: [NumPy]

  Implode_8:
    id: 252
    variants: {ref: 253}
    meaning: >-
      Lays a batch out as one image, on a grid. The height and width of gap part the images, and its
      first value fills. Also gives the input's shape.
    inputs: {input: quint8, input_range: range, gap: array, grid: size}
    outputs: {output: quint8, shape: floats}
    body: movement.implode(input, gap, grid)
    how: TOSA
    checked: [NumPy]

  # Images

  ResizeNearestNeighbor_f:
    id: 100
    meaning: Resizes to a height and width, taking the source at or before each position.
    inputs: {input: floats, size: new_size}
    outputs: {output: floats}
    body: images.nearest(input, size)
    how: TOSA
    checked: [NumPy, nnlib]

  ResizeBilinear_f:
    id: 135
    meaning: Resizes bilinearly to a height and width.
    inputs: {input: floats, size: new_size, align_corners: {kind: int, default: 0}}
    outputs: {output: floats}
    body: layers.resize(input, size, align_corners=align_corners != 0)
    how: TOSA
    checked: [NumPy, nnlib]

  QuantizedResizeBilinear_8:
    id: 141
    variants: {d32: 204}
    meaning: As ResizeBilinear_f, in the input's range.
    inputs:
      input: quint8
      size: new_size
      input_range: range
      align_corners: {kind: int, default: 0}
    outputs: {output: quint8}
    body: >-
      input.with_codes(layers.resize(input.anchored, size, align_corners=align_corners != 0).codes)
    how: TOSA
    checked: [NumPy, nnlib]

  ResizeUnitSquare_f:
    id: 235
    meaning: >-
      Scales an image bilinearly to output_shape, or with keep_aspect centres it there amid fill.
    inputs:
      input: floats
      scale_width: {kind: float, minimum: 0}
      scale_height: {kind: float, minimum: 0}
      fill: float
      keep_aspect: int
      output_shape: shape
    outputs: {output: floats}
    body: images.letterbox(input, (scale_height, scale_width), fill, keep_aspect, output_shape)
    how: TOSA
    checked: [NumPy]

  ResizeUnitSquare_8:
    id: 236
    variants: {ref: 237}
    meaning: As ResizeUnitSquare_f, in the input's range. fill is a code.
    inputs:
      input: quint8
      scale_width: {kind: float, minimum: 0}
      scale_height: {kind: float, minimum: 0}
      fill: {kind: float, minimum: 0, maximum: 255}
      keep_aspect: int
      output_shape: shape
      input_range: range
    outputs: {output: quint8}
    body: >-
      images.letterbox_codes(input, (scale_height, scale_width), fill, keep_aspect, output_shape)
    how: TOSA
    checked: [NumPy]

  RgbaToRgb_8:
    id: 240
    variants: {ref: 241}
    meaning: Drops the last of four channels, and with reverse turns the rest around.
    inputs: {input: {kind: quint8, shape: [_, _, _, 4]}, reverse: int, input_range: range}
    outputs: {output: quint8}
    body: input.with_codes(images.without_alpha(input.codes, 0, reverse))
    how: TOSA
    checked: [NumPy]

  Argb32ToRgb_8:
    id: 242
    variants: {ref: 243}
    meaning: Drops the first of four channels, and with reverse turns the rest around.
    inputs: {input: {kind: quint8, shape: [_, _, _, 4]}, reverse: int, input_range: range}
    outputs: {output: quint8}
    body: input.with_codes(images.without_alpha(input.codes, 1, reverse))
    how: TOSA
    checked: [NumPy]

  Nv21ToRgb_8:
    id: 238
    variants: {ref: 239}
    meaning: >-
      NV21 frames as RGB, or with reverse as BGR, in the range 0 to 255. The input has the frames'
      batch, height and width, and starts with their bytes.
    inputs: {input: bytes, reverse: int}
    outputs: {output: quint8}
    body: images.from_nv21(input, reverse)
    how: TOSA
    checked: [NumPy]

  # Regions

  QuantizedRoiPool_8:
    id: 246
    variants: {ref: 247}
    meaning: >-
      The largest value in each cell of a grid over one region, (batch, x1, y1, x2, y2). An empty
      cell gives 0.
    inputs:
      input: {kind: quint8, shape: [1, _, _, _], constant: true}
      rois: {kind: array, shape: [1, 1, 1, 5]}
      grid: size
      spatial_scale: float
      input_range: range
    outputs: {output: quint8}
    body: regions.roi_pool(input, rois, grid, spatial_scale)
    how: NumPy
    checked: [NumPy]

  RoiAlign_f:
    id: 249
    meaning: >-
      The mean of bilinear samples in each cell of a grid over each region. With samples below 1,
      there is one for each pixel. Also gives the result's shape.
    inputs:
      input: {kind: floats, shape: [1, _, _, _], constant: true}
      rois: {kind: array, shape: [1, 1, _, 5]}
      grid: size
      spatial_scale: float
      samples: int
    outputs: {output: floats, shape: floats}
    body: regions.roi_align(input, rois, grid, spatial_scale, samples)
    how: NumPy
    checked: [NumPy]

  QuantizedRoiAlign_8:
    id: 250
    variants: {ref: 251}
    meaning: As RoiAlign_f, in the input's range. From the first empty region on, it gives 0.
    inputs:
      input: {kind: quint8, shape: [1, _, _, _], constant: true}
      input_range: range
      rois: {kind: array, shape: [1, 1, _, 5]}
      grid: size
      spatial_scale: float
      samples: int
    outputs: {output: quint8, shape: floats}
    body: regions.roi_align_codes(input, rois, grid, spatial_scale, samples)
    how: NumPy
    checked: [NumPy]

  Proposal_f:
    id: 248
    meaning: >-
      Faster R-CNN's proposals. Moves the anchors by deltas, drops small boxes, and suppresses
      overlaps among the best. image_info is height, width and scale in percent. Unused rows hold
      -1.
    inputs:
      scores: {kind: array, shape: [1, H, W, _]}
      deltas: {kind: array, shape: [1, H, W, _]}
      image_info: {kind: reals, shape: [1, 1, 1, 3]}
      anchors: {kind: array, shape: [1, 1, _, 4]}
      stride: float
      max_rois: count
      max_proposals: count
      threshold: float
      min_size: float
      correct_coordinates: {kind: int, default: 0}
    outputs: {rois: floats, scores: floats, count: {kind: float, default: null}}
    body: >-
      regions.proposals(scores, deltas, image_info, anchors, stride, (max_rois, max_proposals),
      threshold, min_size, correct_coordinates)
    how: NumPy
    checked: [NumPy]

  Bbox_Transform_f:
    id: 270
    meaning: >-
      Moves each region by each class's deltas, divided by weights, and clips it to the image.
      image_info is height, width and scale.
    inputs:
      rois: {kind: array, shape: [1, 1, N, [4, 5]]}
      deltas: {kind: array, shape: [1, 1, N, _]}
      image_info: {kind: reals, shape: [1, 1, 1, 3]}
      weights: {kind: reals, shape: [1, 1, 1, 4]}
      apply_scale: int
      correct_coordinates: int
    outputs: {boxes: floats, count: {kind: float, default: null}}
    body: >-
      regions.transformed_boxes(rois, deltas, image_info, weights, apply_scale, correct_coordinates)
    how: NumPy
    checked: [NumPy]
