  RUNNING_PEAK:
    doc: The largest earlier element, or the first itself.
    inputs: {x: {type: T}}
    attributes: {axis: *axis}
    outputs: {y: {type: T, shape: x.shape}}
    types: [{T: [int8, int64, bf16]}]
    fold:
      axis: axis
      scan: true
      start: {before: -inf, peak: -inf}
      step: {before: peak, peak: "max(peak, x)"}
      finish: x if index == 0 else before
  STABLE_LOG_SUM_EXP:
    <<: *reduction
    doc: With a running maximum, so its lanes need a merge.
    types: [{T: fp32}]
    fold:
      axis: axis
      let: {top: "max(peak, input)", joint: "max(peak, other.peak)"}
      start: {peak: -1.0e+30, total: 0}
      step: {peak: top, total: total * exp(peak - top) + exp(input - top)}
      merge: {peak: joint, total: total * exp(peak - joint) + other.total * exp(other.peak - joint)}
      finish: peak + log(total)
  VARIANCE:
    <<: *reduction
    doc: Two sums.
    types: [{T: [fp16, fp32]}]
    fold:
      axis: axis
      let: {n: convert(count)}
      start: {first: 0, second: 0}
      step: {first: first + input, second: input * input + second}
      finish: second / n - first * first / (n * n)
  CHECKSUM:
    doc: The order matters, and it has a constant operand.
    inputs: {input: {type: T}, base: {type: int32, shape: [1], const: true, default: 31}}
    attributes: {axis: *axis, seed: {type: int, default: 7}}
    outputs:
      output:
        type: int32
        shape: "[input.shape[i if i < axis else i + 1] for i in range(rank(input) - 1)]"
    types: [{T: [int8, int32]}]
    require: {forbidden: {each: input != 100, say: it is 100}}
    fold: {axis: axis, start: {hash: seed}, step: {hash: hash * base + input}}
  PARITY:
    <<: *reduction
    doc: An exact merge that follows from the step.
    types: [{T: [int16, int64]}]
    fold: {axis: axis, start: {total: 0}, step: {total: total ^ input}}
  NEAREST_TO:
    <<: *index_reduction
    doc: A search by a computed term, in which the last of equals may win.
    attributes: {axis: *axis, goal: {type: element, of: In}, last: {type: bool, default: false}}
    types: [{In: [int8, fp32], Out: int32}]
    fold:
      axis: axis
      let: {gap: abs(input - goal)}
      start: {least: inf, at: 0}
      step:
        least: min(least, gap)
        at: index if gap < least or gap == least and last else at
      finish: at
  EARLY_PEAK:
    <<: *index_reduction
    doc: A search whose term reads the index.
    attributes: {axis: *axis}
    types: [{In: int32, Out: int32}]
    fold:
      axis: axis
      let: {term: input - index}
      start: {best: -inf, at: 0}
      step: {best: "max(best, term)", at: index if term > best else at}
      finish: at
  SCALED_POSITION:
    <<: *index_reduction
    doc: A search whose finish needs more than 32 bits.
    attributes: {axis: *axis}
    types: [{In: int8, Out: int64}]
    fold:
      axis: axis
      start: {best: -inf, at: 0}
      step: {best: "max(best, input)", at: index if input > best else at}
      finish: at * 1000000000
  NIBBLE_SUM:
    <<: *reduction
    doc: Its states have names like those of the loops' own variables.
    outputs:
      output: {type: int32, shape: "[1 if i == axis else input.shape[i] for i in range(rank(input))]"}
    types: [{T: int4}]
    fold:
      axis: axis
      start: {a_: 0, other_a: 0}
      step: {a_: a_ + unsigned(input), other_a: other_a + (1 if true else 0)}
      finish: a_ + other_a
  LOW_SUM:
    <<: *reduction
    doc: Its result is narrower than the byte that holds it.
    outputs:
      output: {type: int4, shape: "[1 if i == axis else input.shape[i] for i in range(rank(input))]"}
    types: [{T: int8}]
    fold: {axis: axis, start: {total: 0}, step: {total: total + input}}
  WINDOW_SUM:
    doc: The sum of each tap times its number, over three axes, and how many there were.
    inputs: {input: {type: int8, shape: [N, D, H, W, C]}}
    attributes: {size: {type: ints}, stride: {type: ints}, dilation: {type: ints}, pad: {type: ints},
      windows: {type: ints}}
    outputs: {output: {type: T, shape: [N, "windows[0]", "windows[1]", "windows[2]", C]}}
    types: [{T: int32}]
    fold:
      {axis: 1, window: size, stride: stride, dilation: dilation, before: pad, start: {total: 0},
       step: {total: total + input * index}, finish: total * 64 + count}
  WINDOW_PEAK:
    doc: Where each window along one axis has its largest element.
    inputs: {input: {type: T}}
    attributes: {axis: *axis, size: {type: int}, stride: {type: int}}
    outputs:
      output:
        type: int32
        shape: "[(input.shape[i] - size) // stride + 1 if i == axis else input.shape[i]
          for i in range(rank(input))]"
    types: [{T: [int8, fp16]}]
    fold: {<<: *search_fold, axis: axis, window: [size], stride: [stride]}
  MISFIT:
    doc: Its output does not suit its fold.
    inputs: {input: {type: T}}
    attributes: {axis: *axis}
    outputs: {output: {type: T, shape: [2]}}
    types: [{T: int32}]
    fold: {axis: axis, start: {total: 0}, step: {total: total + input}}
  ROLL:
    doc: Not affine, but each axis moves the source by itself.
    inputs: {input: {type: T}}
    attributes: {by: {type: ints}}
    outputs: {output: {type: T, shape: input.shape}}
    types: *movable
    map: {output: at, input: "[(at[i] - by[i]) % input.shape[i] for i in range(rank(input))]"}
  STRIDED_SLICE:
    doc: Affine, and it has no rule that keeps it inside.
    inputs: {input: {type: T}}
    attributes: {start: {type: ints}, step: {type: ints}, size: {type: ints}}
    outputs: {output: {type: T, shape: size}}
    types: *movable
    map: {output: at, input: "[start[i] + step[i] * at[i] for i in range(rank(input))]"}
  FRAMES:
    doc: Two axes move one coordinate.
    inputs: {input: {type: T, shape: [L]}}
    attributes: {frames: {type: int}, size: {type: int}}
    outputs: {output: {type: T, shape: [frames, size]}}
    types: *movable
    map: {output: [frame, k], input: [2 * frame + k]}
  SHEAR:
    doc: Its axes do not separate.
    inputs: {input: {type: T, shape: [H, W]}}
    let: {moved: x + y}
    outputs: {output: {type: T, shape: [H, W]}}
    types: *movable
    map: {output: [y, x], input: [y, moved % W]}
  TAKE_ROWS:
    doc: It reads another input's values.
    inputs: {input: {type: T, shape: [H, W]}, rows: {type: int32, shape: [R]}}
    outputs: {output: {type: T, shape: [R, W]}}
    types: *movable
    map: {output: [y, x], input: ["rows[y]", x]}
