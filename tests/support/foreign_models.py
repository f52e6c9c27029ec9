"""Small models in other formats, built without their frameworks."""

import flatbuffers
import numpy as np

TFLITE_TYPES = {"float32": 0, "int32": 2, "uint8": 3, "int8": 9}
FULLY_CONNECTED, FULLY_CONNECTED_OPTIONS, LOGISTIC, UNIQUE, UNIQUE_OPTIONS = 9, 8, 14, 103, 80


def flat_table(builder, fields):
    """By slots: a dict is a table, a list holds tables, and NumPy's types say how to store."""
    children = {slot: _child(builder, value) for slot, value in fields.items()}
    builder.StartObject(max(fields, default=0) + 1)
    for slot, value in fields.items():
        if isinstance(value, np.generic):
            getattr(builder, f"Prepend{value.dtype.name.capitalize()}")(value.item())
        else:
            builder.PrependUOffsetTRelative(children[slot])
        builder.Slot(slot)
    return builder.EndObject()


def _child(builder, value):
    if isinstance(value, dict):
        return flat_table(builder, value)
    if isinstance(value, str):
        return builder.CreateString(value)
    if isinstance(value, np.ndarray):
        return builder.CreateNumpyVector(value)
    if isinstance(value, list):
        tables = [flat_table(builder, one) for one in value]
        builder.StartVector(4, len(tables), 4)
        for table in reversed(tables):
            builder.PrependUOffsetTRelative(table)
        return builder.EndVector()
    return None


def flat_buffer(root, identifier):
    builder = flatbuffers.Builder()
    builder.Finish(flat_table(builder, root), identifier)
    return bytes(builder.Output())


def tflite(tensors, operators, outputs):
    """The first tensor is the input. Each is a name, an array, and a scale and zero point or None.

    An operator is its code, its options' tag, and its inputs' and outputs' positions.
    """
    written = {0, *(one for *_, results in operators for one in results)}
    stored, buffers = [], [{}]
    for position, (name, array, meaning) in enumerate(tensors):
        buffers.append({} if position in written else {0: array.ravel().view(np.uint8)})
        table = {0: np.int32(array.shape), 1: np.int8(TFLITE_TYPES[array.dtype.name]), 3: name}
        table[2] = np.uint32(position + 1)
        if meaning:
            table[4] = {2: np.float32([meaning[0]]), 3: np.int64([meaning[1]])}
        stored.append(table)
    steps = [
        {0: np.uint32(k), 1: np.int32(ins), 2: np.int32(outs)}
        | ({3: np.uint8(tag), 4: {}} if tag else {})
        for k, (_, tag, ins, outs) in enumerate(operators)
    ]
    codes = [{0: np.int8(code), 2: np.int32(1), 3: np.int32(code)} for code, *_ in operators]
    subgraph = {0: stored, 1: np.int32([0]), 2: np.int32(outputs), 3: steps, 4: "main"}
    return flat_buffer({0: np.uint32(3), 1: codes, 2: [subgraph], 4: buffers}, b"TFL3")


WEIGHT = (np.arange(32).reshape(4, 8) * 37 % 251 - 125).astype(np.int8)
BIAS = np.int32([100, -300, 0, 700])


def tflite_classifier():
    """Eight int8 features, four logits, and their sigmoid."""
    tensors = [
        ("features:0", np.zeros((1, 8), np.int8), (0.125, -3)),
        ("dense/weight", WEIGHT, (2**-7, 0)),
        ("dense/bias", BIAS, (2**-10, 0)),
        ("dense/out", np.zeros((1, 4), np.int8), (0.25, 5)),
        ("scores", np.zeros((1, 4), np.int8), (2**-8, -128)),
    ]
    operators = [
        (FULLY_CONNECTED, FULLY_CONNECTED_OPTIONS, [0, 1, 2], [3]),
        (LOGISTIC, 0, [3], [4]),
    ]
    return tflite(tensors, operators, [4])


CUSTOM_MLIR = rb"""// Each custom form, for fuzzers to start from.
!q = tensor<?x2x!quant.uniform<i8<-127:127>:f32:1, {0.5:1, 2.0:1}>>
!t = tensor<2xf32>
#w = dense_resource<w> : tensor<2xf32>
module @m attributes {tosa.fbs_version = "1.0.2d", a.b = [unit, @x::@y, #a.b<(i) -> (i)>]} {
  tosa.variable @v = dense<[1.5, 0x7F800000]> : !t loc(#l)
  func.func private @twice(%x: !t) -> !t {
    %0 = tosa.add %x, %x : (!t, !t) -> !t
    return %0 : !t
  }
  func.func @main(%c: tensor<i1> {tosa.tensor_name = "c\41"}, %q: !q loc(unknown)) -> (!t, !q)
      attributes {tf.entry_function = {inputs = "a,b", outputs = "c,d"}} {
    %w = arith.constant #w
    %s = tosa.const_shape values(dense<[-1]> : tensor<1xindex>) : () -> !tosa.shape<1>
    %v = tosa.variable_read @v : !t
    %0 = tosa.cond_if %c (%a = %v) : tensor<i1> (!t) -> !t { ^bb0(%a: !t):
      %1 = tosa.clamp %a min_val(-1.0 : f32) max_val(2. : f32) nan_mode<IGNORE> : (!t) -> !t
      tosa.yield %1 : !t
    } else {
      %1 = tosa.reshape %w, %s : (!t, !tosa.shape<1>) -> !t
      tosa.yield %1 : !t
    }
    %r:2 = tosa.while_loop (%go = %c, %x = %0) : (tensor<i1>, !t) -> (tensor<i1>, !t) {
      tosa.yield %go : tensor<i1>
    } do { ^bb0(%go: tensor<i1>, %x: !t):
      %no = "tosa.const"() {values = dense<"0x00"> : tensor<i1>} : () -> tensor<i1>
      %y = func.call @twice(%x) : (!t) -> !t
      tosa.yield %no, %y : tensor<i1>, !t
    }
    tosa.variable_write @v, %r#1 : !t
    %p = tosa.transpose %q {perms = array<i32: 0, 1>} : (!q) -> !q loc(fused["p", #l])
    return %r#1, %p : !t, !q
  }
}
#l = loc(callsite("f"("a.py":1:2) at unknown))
{-# dialect_resources: { builtin: { w: "0x040000000000803F00000040" } } #-}
"""
