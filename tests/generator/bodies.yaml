  # Composites for bodies.py.
  DEAL:
    doc: Cut an axis into `parts`, and join the odd ones before the first.
    inputs: {x: {type: T}}
    attributes: {axis: {type: int}, parts: {type: int}}
    outputs: {y: {type: T}}
    let:
      step: x.shape[axis] // parts
      size: "[step if i == axis else x.shape[i] for i in range(rank(x))]"
      pieces: "[slice(x, [k * step * (i == axis) for i in range(rank(x))], size)
        for k in range(parts) if k % 2 == 1 or not k]"
    body: "concat([*pieces[1:], pieces[0]], axis) if len(pieces) > 1 else x"

  FLATTEN_ALL:
    doc: Join the elements of all the tensors.
    inputs: {xs: {type: T, list: true}}
    outputs: {y: {type: T}}
    body: concat([reshape(t, [prod(t.shape)]) for t in xs], 0)

  CHOOSE:
    doc: Add 1, 2, 4, 8 and 16 for the tests that hold.
    inputs: {x: {type: T}}
    attributes:
      mode: {type: ResizeMode, default: NEAREST}
      kind: {type: dtype, binds: K, default: null}
      sizes: {type: ints, default: [9]}
      flag: {type: bool, default: false}
    outputs: {same: {type: T}, sum: {type: T}}
    let:
      tests: "[mode == BILINEAR, kind in (fp32, bf16), x.dtype == int32, sizes == [3], flag]"
    body: (x, add(x, sum(1 << i for i in range(5) if tests[i])))

  STEPS:
    doc: The input plus 1, 2 and so on, as many outputs.
    inputs: {x: {type: T}}
    outputs: {a: &same {type: T}, b: *same, c: *same, d: *same, e: *same, f: *same, g: *same,
      h: *same, i: *same}
    types: [{T: int32}]
    body: (add(x, 1), add(x, 2), add(x, 3), add(x, 4), add(x, 5), add(x, 6), add(x, 7), add(x, 8),
      add(x, 9))

  FAULTY:
    doc: Add a number that may not exist.
    inputs: {x: {type: T}}
    attributes: {which: {type: int}, n: {type: int}}
    outputs: {y: {type: T}}
    body: "add(x, 1 // n if which == 0 else x.shape[n] if which == 1 else 2.5 ** n if which == 2
      else 1 << n if which == 3 else x.shape + n if which == 4 else 3 ** n if which == 5
      else len([0] * n) if which == 6 else max(range(n)) if which == 7 else n ** 0.5)"
