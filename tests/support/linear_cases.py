"""Seeded random calls of the convolutions and matrix products, and their values by NumPy."""

import dataclasses
import itertools

import ml_dtypes
import numpy as np

import tosa_api as tosa

OPERATORS = ("conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d", "matmul", "matmul_t")

# The input, weight and output of a convolution.
TYPES = {
    "int8": (np.int8, np.int8, np.int32),
    "int4": (np.int8, ml_dtypes.int4, np.int32),
    "int16": (np.int16, np.int8, np.int64),
    "fp32": (np.float32,) * 3,
    "fp16": (np.float16,) * 3,
    "bf16": (ml_dtypes.bfloat16,) * 3,
    "fp8e4m3": (ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e4m3fn, np.float16),
    "fp8e5m2": (ml_dtypes.float8_e5m2, ml_dtypes.float8_e5m2, np.float16),
}


@dataclasses.dataclass
class Case:
    operator: str
    operands: list
    options: dict

    def __call__(self, *leading):
        """Call the operator, with `leading` in place of its first operands."""
        operands = [*leading, *self.operands[len(leading) :]]
        return getattr(tosa, self.operator)(*operands, **self.options)

    def __repr__(self):
        return f"{self.operator} {[(x.dtype.name, x.shape) for x in self.operands]} {self.options}"


def pick(rng, *choices):
    return choices[rng.integers(len(choices))]


def between(rng, low, high):
    return int(rng.integers(low, high + 1))


def is_integer(dtype):
    return "int" in np.dtype(dtype).name


def values(rng, shape, dtype):
    """Floats are small multiples of a quarter, so their sums are exact in fp32, in any order."""
    if not is_integer(dtype):
        return (rng.integers(-6, 7, shape) / 4).astype(dtype)
    top = 7 if dtype is ml_dtypes.int4 else np.iinfo(dtype).max
    if rng.random() < 0.15:
        return rng.choice([-top - 1, -top - 1, top], shape).astype(dtype)
    return rng.integers(-top - 1, top + 1, shape).astype(dtype)


def zero_point(rng, dtype, chance):
    wanted = dtype is np.int8 and rng.random() < chance
    return pick(rng, -128, 127, between(rng, -128, 127)) if wanted else 0


def channel_count(rng):
    return pick(rng, 1, 3, 8, 16, between(rng, 1, 40), between(rng, 16, 70))


def random_axis(rng, longest):
    """(input, kernel, stride, dilation, pad before, pad after)"""
    kernel, stride = pick(rng, 1, 1, 2, 3, 3, 5), pick(rng, 1, 1, 1, 2, 3, 7)
    dilation = pick(rng, 1, 1, 1, 2, 3, 11)
    span = between(rng, 0, longest - 1) * stride + (kernel - 1) * dilation + 1
    before = min(pick(rng, 0, 0, 1, 2, 9), span - 1)
    size = max(1, span - before - pick(rng, 0, 0, 1, 3))
    return size, kernel, stride, dilation, before, span - before - size


def transposed_axis(rng):
    size, kernel, stride = between(rng, 1, 7), between(rng, 1, 5), between(rng, 1, 4)
    before, after = (between(rng, 1 - kernel, 2) for _ in range(2))
    after = max(after, 1 - ((size - 1) * stride + before + kernel))
    return size, kernel, stride, 1, before, after


def random_convolution(rng, operator, types):
    input_type, weight_type, output_type = TYPES[types]
    if operator == "transpose_conv2d":
        axes = [transposed_axis(rng) for _ in range(2)]
    elif operator == "conv3d":
        axes = [random_axis(rng, 4) for _ in range(3)]
    else:
        axes = [random_axis(rng, pick(rng, 4, 12, 24)) for _ in range(2)]
    size, kernel, stride, dilation, before, after = zip(*axes, strict=True)
    inputs, outputs = channel_count(rng), channel_count(rng)
    weight_shape = (outputs, *kernel, inputs)
    if operator == "depthwise_conv2d":
        weight_shape = (*kernel, inputs, pick(rng, 1, 1, 1, 2, 9))
        outputs = inputs * weight_shape[-1]
    bias = values(rng, pick(rng, 1, outputs, outputs), np.int16 if "int" in types else output_type)
    operands = [
        values(rng, (pick(rng, 1, 1, 3), *size, inputs), input_type),
        values(rng, weight_shape, weight_type),
        bias.astype(output_type),
    ]
    pad = tuple(itertools.chain(*zip(before, after, strict=True)))
    layout = {"out_pad": pad} if "transpose" in operator else {"pad": pad, "dilation": dilation}
    zeros = zero_point(rng, input_type, 0.8), zero_point(rng, weight_type, 0.3)
    options = {"stride": stride, "input_zp": zeros[0], "weight_zp": zeros[1], **layout}
    return Case(operator, operands, options)


def random_product(rng, operator, types):
    dtype = TYPES[types][0]
    batch, rows = pick(rng, 1, 3), pick(rng, 1, between(rng, 1, 20), between(rng, 1, 100))
    depth, columns = pick(rng, channel_count(rng), between(rng, 1, 700)), channel_count(rng)
    shape = (batch, depth, columns)
    if operator == "matmul_t":
        shape = (pick(rng, 1, batch), columns, depth)
    operands = [values(rng, (batch, rows, depth), dtype), values(rng, shape, dtype)]
    options = {"A_zp": zero_point(rng, dtype, 0.8), "B_zp": zero_point(rng, dtype, 0.5)}
    return Case(operator, operands, options)


def random_case(rng, operator, types):
    return (random_product if "matmul" in operator else random_convolution)(rng, operator, types)


def widen(array, zero=0):
    return array.astype(np.int64 if is_integer(array.dtype) else np.float64) - zero


def by_numpy(case):
    """The exact result, in int64 or float64."""
    names = ("A_zp", "B_zp") if "matmul" in case.operator else ("input_zp", "weight_zp")
    x, weight = (widen(case.operands[i], case.options[names[i]]) for i in range(2))
    if "matmul" in case.operator:
        return x @ (weight.swapaxes(1, 2) if case.operator == "matmul_t" else weight)
    if case.operator == "transpose_conv2d":
        sums = scatter(x, weight, case.options["stride"], case.options["out_pad"])
    else:
        sums = gather(x, weight, case.operator == "depthwise_conv2d", **case.options)
    return sums + widen(case.operands[2])


def gather(x, weight, depthwise, pad, stride, dilation, **_):
    x = np.pad(x, [(0, 0), *zip(pad[::2], pad[1::2], strict=True), (0, 0)])
    kernel = weight.shape[:2] if depthwise else weight.shape[1:-1]
    total = 0
    for tap in np.ndindex(*kernel):
        window = [
            slice(t * d, size - (k - 1 - t) * d, s)
            for t, d, size, k, s in zip(tap, dilation, x.shape[1:-1], kernel, stride, strict=True)
        ]
        seen = x[(slice(None), *window)]
        if depthwise:
            total = total + (seen[..., None] * weight[tap]).reshape(*seen.shape[:-1], -1)
        else:
            total = total + seen @ weight[(slice(None), *tap)].T
    return total


def scatter(x, weight, stride, out_pad):
    spans = [(size - 1) * s + 1 for size, s in zip(x.shape[1:3], stride, strict=True)]
    height, width = (span + k - 1 for span, k in zip(spans, weight.shape[1:3], strict=True))
    full = np.zeros((len(x), height, width, len(weight)), x.dtype)
    for ky, kx in np.ndindex(*weight.shape[1:3]):
        rows, columns = slice(ky, ky + spans[0], stride[0]), slice(kx, kx + spans[1], stride[1])
        full[:, rows, columns] += x @ weight[:, ky, kx].T
    margin = max(map(abs, out_pad))
    full = np.pad(full, [(0, 0), (margin, margin), (margin, margin), (0, 0)])
    top, bottom, left, right = out_pad
    return full[:, margin - top : margin + height + bottom, margin - left : margin + width + right]
