  # A user's own entries, at the end of api_spec.yaml's `ops`.
  SQUARED_DIFFERENCE:
    doc: The square of the difference, times `gain`.
    inputs: {input1: {type: T}, input2: {type: T}}
    attributes: {gain: {type: int, default: 1}}
    outputs: {output: {type: T}}
    types: [{T: int32}]
    require:
      too_far: {each: abs(wide(input1) - input2) < 1000, say: they differ too much}
    scalar: (input1 - input2) * (input1 - input2) * gain

  SILU:
    doc: Multiply a tensor by its own sigmoid.
    inputs: {input: {type: T}}
    outputs: {output: {type: T}}
    body: mul(input, sigmoid(input))
