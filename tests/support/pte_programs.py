"""ExecuTorch programs, built by the slots of its program.fbs."""

import struct

import numpy as np

import tosa_api as tosa
from support.foreign_models import flat_buffer

QUANTIZE = "quantized_decomposed::quantize_per_tensor"
DEQUANTIZE = "quantized_decomposed::dequantize_per_tensor"
SCALAR_TYPES = {"uint8": 0, "int8": 1, "int16": 2, "int32": 3, "float32": 6}
KERNEL, DELEGATE, MOVE, JUMP, FREE = range(1, 6)


class Method:
    """Its calls take and give positions among its values."""

    def __init__(self, name="forward"):
        self.name, self.values, self.inputs, self.outputs = name, [], [], []
        self.instructions, self.operators, self.delegates = [], [], []

    def value(self, value):
        """A float, an int, or a tensor's type by name."""
        if isinstance(value, str):
            tag, member = 5, np.int8(SCALAR_TYPES[value])
        else:
            tag, member = (
                (4, np.float64(value)) if isinstance(value, float) else (2, np.int64(value))
            )
        self.values.append({0: np.uint8(tag), 1: {0: member}})
        return len(self.values) - 1

    def input(self, dtype="float32"):
        self.inputs.append(self.value(dtype))
        return self.inputs[-1]

    def instruction(self, tag, target, second):
        self.instructions.append({0: np.uint8(tag), 1: {0: np.int32(target), 1: np.int32(second)}})

    def kernel(self, name, values, dtype="float32"):
        result = self.value(dtype)
        self.operators.append({0: name, 1: "out"})
        self.instruction(KERNEL, len(self.operators) - 1, [*values, result, result])
        return result

    def quantize(self, x, scale, zero_point, dtype="int8"):
        numbers = map(self.value, (scale, zero_point, -128, 127, SCALAR_TYPES[dtype]))
        return self.kernel(QUANTIZE, [x, *numbers], dtype)

    def dequantize(self, x, scale, zero_point):
        return self.kernel(DEQUANTIZE, [x, *map(self.value, (scale, zero_point, -128, 127, 1))])

    def delegate(self, payload, backend="TOSABackend"):
        self.delegates.append((backend, payload))
        return len(self.delegates) - 1

    def call(self, delegate, inputs, dtypes=("int8", "int8")):
        results = list(map(self.value, dtypes))
        self.instruction(DELEGATE, delegate, [*inputs, *results])
        return results


def getters(**numbers):
    methods = list(map(Method, numbers))
    for method, number in zip(methods, numbers.values(), strict=True):
        method.outputs = [method.value(number)]
    return methods


def program(*methods, inline=False):
    payloads, plans = [], []
    for one in methods:
        delegates = []
        for backend, payload in one.delegates:
            delegates.append({0: backend, 1: {0: np.int8(not inline), 1: np.uint32(len(payloads))}})
            payloads.append(payload)
        ports = {3: np.int32(one.inputs), 4: np.int32(one.outputs)}
        code = {5: [{2: one.instructions}], 6: one.operators, 7: delegates}
        plans.append({0: one.name, 2: one.values} | ports | code)
    if inline:
        stored = [{0: np.frombuffer(one, np.uint8)} for one in payloads]
        return flat_buffer({1: plans, 3: stored}, b"ET12")
    segments, data = [{}], b""  # the exporter's first is for constants, and may be empty
    for payload in payloads:
        data += bytes(-len(data) % 16)
        segments.append({0: np.uint64(len(data)), 1: np.uint64(len(payload))})
        data += payload
    flat = flat_buffer({1: plans, 4: [*segments[1:], segments[0]]}, b"ET12")
    size, root = len(flat) + 32, struct.unpack_from("<I", flat)[0] + 32
    base = size + -size % 128
    header = struct.pack("<I4s4sIQQQ", root, b"ET12", b"eh00", 32, size, base, len(data))
    return (header + flat[8:]).ljust(base, b"\0") + data


def pair(dtype="int8"):
    """A delegate that takes (p, q), and gives (max(p, 0), -q)."""

    def function(p, q):
        return tosa.clamp(p, min_val=0, max_val=127), tosa.negate(q)

    return tosa.trace(function, np.zeros(2, dtype), np.zeros(2, dtype)).to_bytes()


def crossed():
    """forward(a, b) gives (-a, max(b, 0)), so both sides of its delegate are in the other order."""
    method = Method()
    a, b = method.quantize(method.input(), 0.5, 1), method.quantize(method.input(), 0.25, 2)
    first, second = method.call(method.delegate(pair()), [b, a])
    method.outputs = [method.dequantize(second, 2.0, 3), method.dequantize(first, 4.0, -4)]
    return method


def crossed_with_codes(name="forward"):
    """The same, after QuantizeInputs and QuantizeOutputs."""
    method = Method(name)
    a, b = method.input("int8"), method.input("int8")
    method.outputs = method.call(method.delegate(pair()), [b, a])[::-1]
    return method


def crossed_getters(prefix=""):
    stated = {"input0": (0.5, 1), "input1": (0.25, 2), "output0": (2.0, 3), "output1": (4.0, -4)}
    return getters(
        **{
            f"{prefix}{port}_{key}": number
            for port, numbers in stated.items()
            for key, number in zip(("scale", "zp"), numbers, strict=True)
        }
    )


def in_two_parts():
    method = Method()
    x = method.input()
    first, second = method.call(method.delegate(pair("float32")), [x, x], ["float32"] * 2)
    codes = method.quantize(method.kernel("aten::sort", [first]), 0.5, 1)
    method.outputs = [second, *method.call(method.delegate(pair()), [codes, codes])]
    return method
