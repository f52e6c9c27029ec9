"""What each of HTA's computing operators means, in NumPy."""

import itertools
import operator

import numpy as np

from support.hta_oracle import (
    CAFFE,
    INF,
    NA,
    SAME,
    VALID,
    Near,
    Q,
    case,
    convolution,
    deconvolution,
    depthwise,
    f32,
    floats,
    i32,
    integers,
    pooling,
    quantized,
    rng,
    saturated,
    sized,
    wide,
)

X, XQ = floats(2, 5, 7, 4), quantized(2, 5, 7, 4)
X16 = quantized(2, 5, 7, 4, low=-6, high=6, dtype=np.int16)
X32 = quantized(2, 5, 7, 4, low=-(2**15), high=2**15, dtype=np.int32, limit=200_000)
WINDOWS = [
    ((3, 3), (2, 2), SAME),
    ((2, 4), (1, 2), CAFFE),
    ((3, 2), (3, 2), VALID),
    ((4, 1), (2, 2), NA),
    ((1, 2), (3, 4), SAME),
    ((6, 9), (1, 1), SAME),
]
BOUNDS = [(0, 6), (-4, 5), (-INF, INF), (0, INF), (-INF, 3), (-0.01, 0.02)]


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def softmax(x):
    return np.exp(x) / np.exp(x).sum(axis=3, keepdims=True)


def conversions():
    for low, high in [(-1, 2), (-1, 1), (-0.7, 3.1), (-3.1, 0.9), (0.5, 2)]:
        ends, limit = (f32(low), f32(high)), max(-low, high)
        case("Quantize", [X, *ends], Near(X, min(low, 0), high, moved=True))
        case("Quantize_16", [X, *ends], Near(X, -limit, limit, np.int16))
        case("Quantize_int32", [X, *ends], wide(X, limit / 2**23))
        case("Requantize_32to8", [*X32.all, *ends], Near(X32.real, min(low, 0), high, moved=True))
        case("Requantize_32to16", [*X32.all, *ends], Near(X32.real, -limit, limit, np.int16))
    for x in (X, np.abs(X) + 1, -np.abs(X)):
        case("AutoQuantize", [x], Near(x, moved=True))
    grid = f32(np.arange(-85, 171) / 85)
    case("QuantizeForTest", [grid, i32(0), i32(4)], Near(grid, moved=True), grid)
    case("QuantizeForTest", [X], Near(X, moved=True), outputs=3)
    for name, x in (("Dequantize", XQ), ("Dequantize_16", X16), ("Dequantize_qint32_f", X32)):
        case(name, x.all, x.real)
    tie = Q(XQ.codes, -1, 1)
    case("Dequantize", tie.all, (XQ.codes - 128.0) * 2 / 255)
    case("RequantizationRange_32", X32.all, X32.real.min(), X32.real.max())
    case("RequantizationRange_32", X32.same(np.abs(X32.codes)), 0.0, np.abs(X32.real).max())
    case("QuantizeDownAndShrinkRange_32to8", X32.all, Near(X32.real, moved=True))
    small = Q(X32.codes // 100, X32.low, X32.high)
    for x, limit in ((X32, np.abs(X32.real).max()), (small, small.step * 2**15)):
        case("QuantizeDownAndShrinkRange_32to16", x.all, Near(x.real, -limit, limit, np.int16))
    for x, gain in ((XQ, 32767 // 170), (Q(XQ.codes, -2, 1), 32768 // 170), (tie, 256)):
        limit = x.step / gain * 2**15
        case("Convert_8_16", x.all, Near(x.real, -limit, limit, np.int16, steps=0.01))


def biases(*shape):
    yield 8, quantized(*shape, low=-3, high=1)
    yield 32, quantized(*shape, low=-2048, high=2048, dtype=np.int32, limit=2**21)


def convolutions():
    for (kernel, stride, padding), bounds in zip(WINDOWS, BOUNDS, strict=True):
        w, wq = floats(*kernel, 4, 3), quantized(*kernel, 4, 3, low=-0.5, high=0.3)
        operands = [XQ.codes, wq.codes, *XQ.range, *wq.range, sized(*stride)]
        kinds = {"Conv2d": convolution, "DepthwiseConv2d": depthwise, "Deconv": deconvolution}
        for name, function in kinds.items():
            result = function(X, w, stride, padding)
            case(f"{name}_f", [X, w, sized(*stride)], result, padding=padding)
            sums = wide(function(XQ.real, wq.real, stride, padding), XQ.step * wq.step, 0.01)
            case(f"Quantized{name}_8x8to32", operands, sums, padding=padding)
        for name, function in [
            ("Supernode_8x8p{}to8", convolution),
            ("InputSupernode_8x8p{}to8_outd32", convolution),
            ("DepthwiseSupernode_8x8p{}to8", depthwise),
        ]:
            sums = function(XQ.real, wq.real, stride, padding)
            # The bias is rounded to a step of the sums, which shows in a narrow range.
            steps = 0.55 + XQ.step * wq.step / 2 / ((bounds[1] - bounds[0]) / 255)
            for bits, bias in biases(sums.shape[3]):
                scales = [f32(rng.uniform(0.1, 1, sums.shape[3]))] * (bits == 32)
                result = saturated(sums * (scales or [1])[0] + bias.real, *bounds, steps)
                inputs = [*operands, *bias.all, *map(f32, bounds), *scales]
                case(name.format(bits), inputs, result, padding=padding)


def packed_deconvolutions():
    w, bias = quantized(4, 2, 3, 6), quantized(6)  # in, height, width, out
    packed = np.zeros(32 * 64, np.uint8)
    for k, r, s, o in np.ndindex(w.codes.shape):
        n = (r * 3 + s) * 6 + o
        packed[n // 32 * 32 * 32 + k // 4 * 128 + n % 32 * 4 + k % 4] = w.codes[k, r, s, o]
    for pad, dilation, fixed in (((0, 0), (1, 1), 0), ((1, 2), (2, 1), 1)):
        full = np.zeros((2, 8 + dilation[0] + 1, 18 + 2 * dilation[1] + 1, 6))
        for y, x, r, s in np.ndindex(5, 7, 2, 3):
            full[:, 2 * y + r * dilation[0], 3 * x + s * dilation[1]] += (
                XQ.real[:, y, x] @ w.real[:, r, s]
            )
        values = full[:, pad[0] : -pad[0] or None, pad[1] : -pad[1] or None] + bias.real
        inputs = [XQ.codes, packed.reshape(1, 32, 64, 1), w.codes, bias.codes, sized(*pad)]
        inputs += [sized(2, 3), sized(*dilation), i32(1), *XQ.range, *w.range, *bias.range]
        result = Near(values, *((-5, 8) if fixed else ()), moved=True)
        case("DeconvBias_8x8to32", [*inputs, i32(fixed), f32(-5), f32(8)], result)


def products():
    for length, shape in ((4, (2, 5, 7)), (2, (2, 5, 14)), (28, (2, 1, 5))):
        b, bq = floats(length, 3), quantized(length, 3, low=-0.3, high=0.2)
        case("MatMul_f", [X, b], X.reshape(*shape, length).astype(float) @ b)
        sums = XQ.real.reshape(-1, length) @ bq.real
        operands = [XQ.codes, bq.codes, *XQ.range, *bq.range]
        case("QuantizedMatMul_8x8to32", operands, wide(sums, XQ.step * bq.step, 0.01))
        bias = dict(biases(3))[32]
        for bounds in BOUNDS[1:4]:
            inputs = [*operands, *bias.all, *map(f32, bounds)]
            case("SuperFC_8x8p32to8", inputs, saturated(sums + bias.real, *bounds))
        if length == 4:
            result = Near(XQ.real @ bq.real + bias.real, -8, 8, np.int16, steps=0.6)
            case("QuantizedMatMul_8x8p32to16", [*operands, *bias.all, f32(-6), f32(10)], result)
    x, w = quantized(3, 1, 1, 8).codes, quantized(8, 5).codes
    rows, bias = integers(3, limit=99_000), integers(5, limit=99_000)
    sums = x.astype(np.int64) @ w + bias + rows.reshape(3, 1, 1, 1)
    packed = np.array([w[0, 0, 4 * g + i, o] for g, o, i in np.ndindex(2, 5, 4)]).reshape(w.shape)
    codes = np.clip((sums * 2_500_000 + 2**30) >> 31, 0, 255).astype(np.uint8)
    inputs = [x, packed, rows, bias, i32(2_500_000)]
    case("FullyConnected_u8", inputs, codes, float(sums.min()), float(sums.max()))
    for depth, bounds in ((4, (0, 3)), (1, (-INF, INF))):
        scale = quantized(depth)
        for bits, bias in biases(depth):
            inputs = [XQ.codes, scale.codes, *XQ.range, *scale.range, *bias.all, *map(f32, bounds)]
            result = saturated(XQ.real * scale.real + bias.real, *bounds)
            case(f"QuantizedBatchNorm_8x8p{bits}to8", inputs, result)


def pools():
    def root_mean_square(values, axis):
        return np.sqrt(np.mean(np.square(values), axis))

    kinds = {"Max": np.max, "Avg": np.mean, "L2": root_mean_square}
    for (name, function), (window, stride, padding) in itertools.product(kinds.items(), WINDOWS):
        sizes = [sized(*window), sized(*stride)]
        result = pooling(function, X, window, stride, padding)
        case(f"{name}Pool_f", [X, *sizes], result, padding=padding)
        ends = (0, 3) if name == "L2" else (-1, 2)
        result = Near(pooling(function, XQ.real, window, stride, padding), *ends)
        case(f"Quantized{name}Pool_8", [*XQ.all, *sizes], result, padding=padding)


def elementwise():
    basic = {"Add": operator.add, "Sub": operator.sub, "Mul": operator.mul}
    extremes = {"Minimum": np.minimum, "Maximum": np.maximum}
    bitwise = {"LogicalAnd": operator.and_, "LogicalOr": operator.or_, "LogicalXor": operator.xor}
    for first, second in (((2, 3, 4, 5), (2, 3, 4, 5)), ((2, 1, 4, 1), (3, 1, 5))):
        a, b = floats(*first), floats(*second)
        for name, function in (basic | extremes).items():
            case(f"{name}_f", [a, b], function(a, b))
        a, b = integers(*first, limit=2**30), integers(*second, limit=2**30)
        for name, function in (basic | bitwise).items():
            case(f"{name}_int32", [a, b], function(a, b))
        a, b = quantized(*first), quantized(*second, low=-3.3, high=0.7)
        pair = [a.codes, b.codes, *a.range, *b.range]
        for name in ("Add", "Sub"):
            values = basic[name](a.real, b.real)
            case(f"Quantized{name}_8p8to32", pair, wide(values, b.step / 32640, 0.7))
            for bounds in ((), (0,), (-1, 1.5)):
                result = saturated(values, *bounds, *(-INF, INF)[len(bounds) :])
                case(f"Quantized{name}_8p8to8", [*pair, *map(f32, bounds)], result)
        case("QuantizedMul_8x8to32", pair, wide(a.real * b.real, a.step * b.step / 128, 0.01))
        case("QuantizedMul_8x8to8", pair, Near(a.real * b.real, moved=True))
        for name, function in extremes.items():
            values = function(a.real, b.real)
            case(f"Quantized{name}_8", pair, Near(values, -3.3, function(2, 0.7)))
            case(f"Quantized{name}_8", [*pair, f32(-0.5), f32(1)], Near(values, -0.5, 1))
    case("Maximum_f", [f32([np.nan, 1]), f32([2, np.nan])], f32([2, 1]))
    case("Neg_f", [X], -X)
    case("AddN_f", [X], X)
    case("AddN_f", [X, X * X, X], X + X * X + X)
    case("BiasAdd_f", [X, X[:1, :1, :1]], X + X[0, 0, 0])
    bias = dict(biases(4))
    inputs = [XQ.codes, bias[8].codes, *XQ.range, *bias[8].range]
    case("QuantizedBiasAdd_8p8to32", inputs, wide(XQ.real + bias[8].real, 3 / 2**14))
    inputs = [X32.codes, bias[32].codes, *X32.range, *bias[32].range]
    case("QuantizedBiasAdd_32p32to32", inputs, wide(X32.real + bias[32].real, X32.step))


def activations():
    for name, limits in (("Relu", ()), ("ReluX", (0.7,)), ("ReluX", (INF,)), ("Clamp", (-0.3, 9))):
        low, high = (0, *limits)[-2:] if limits else (0, INF)
        case(f"{name}_f", [X, *map(f32, limits)], np.clip(X, low, high))
        result = Near(np.clip(XQ.real, low, high), -1, 2)
        case(f"Quantized{name}_8", [*XQ.all, *map(f32, limits)], result)
    for alpha in (f32([0.1, 0, 1, 0.6]), f32(0.3)):
        case("PRelu_f", [X, -alpha], np.where(X < 0, X * -alpha, X))
        values = np.where(XQ.real < 0, XQ.real * alpha, XQ.real)
        case("QuantizedPRelu_8", [*XQ.all, alpha], Near(values, -1, 2))
    for name, function, ends in (("Tanh", np.tanh, (-1, 128 / 127)), ("Sigmoid", sigmoid, (0, 1))):
        case(f"{name}_f", [X], function(X))
        case(f"Quantized{name}_16", X16.all, Near(function(X16.real), -1, 1, np.int16))
        for x in (XQ, Q(XQ.codes, -4, 4)):
            case(f"Quantized{name}_8", x.all, Near(function(x.low + x.codes * x.step), *ends))
    for beta in ([], [f32(2.5)]):
        gain = (beta or [1])[0]
        case("Softmax_f", [X, *beta], softmax(X * gain))
        case("Softmax_uint8", [*XQ.all, *beta], softmax(XQ.real * gain))
        case("QuantizedSoftmax_8", [*XQ.all, *beta], Near(softmax(XQ.real * gain), 0, 1))
    case("LogSoftmax_f", [X], np.log(softmax(X.astype(float))))
    gates = quantized(2, 5, 7, 13, low=-4, high=4, dtype=np.int16)
    a, b, c = (gates.real[..., start : start + 4] for start in (9, 0, 4))
    inputs = [i32([4, 0, 0, 9, 0, 0, 0, 4]), gates.codes, X16.codes, *map(f32, (-4, -6, 4, 6))]
    cell = np.tanh(a) * sigmoid(b) + sigmoid(c) * X16.real
    case("QuantizedLstmInput_16x16to16", inputs, Near(cell, -6, 6, np.int16))
    inputs = [i32([4, 0, 9]), gates.codes, X16.codes, *gates.range, *X16.range]
    case(
        "QuantizedLstmOutput_16x16to8", inputs, Near(sigmoid(a) * np.tanh(X16.real), -1, 127 / 128)
    )


def normalisations():
    def lrn(x, shape, divisor):
        sums = np.zeros(x.shape)
        for n, *at in np.ndindex(x.shape):
            reach = [(size - 1) // 2 for size in shape]
            around = [slice(max(i - r, 0), i + r + 1) for i, r in zip(at, reach, strict=True)]
            sums[(n, *at)] = np.square(x[(n, *around)]).sum()
        return x / (1.5 + 0.8 / divisor * sums) ** 0.75

    def standard(x, epsilon):
        return (x - x.mean((1, 2), keepdims=True)) / np.sqrt(x.var((1, 2), keepdims=True) + epsilon)

    for shape in ((1, 1, 3), (3, 5, 1), (2, 4, 11)):
        rest = [np.full((1, *shape), 2.5, np.float32), f32(1.5), f32(0.8), f32(0.75)]
        case("LRN_f", [X, *rest], lrn(X, shape, 2.5))
        case("QuantizedLRN_8", [*XQ.all, *rest], Near(lrn(XQ.real, shape, 2), steps=1))
    case("InstanceNorm_f", [X], standard(X.astype(float), 1e-5))
    flat = Q(np.where(np.arange(4) == 1, np.uint8(201), XQ.codes), -1, 2)
    case("QuantizedInstanceNorm_8", flat.all, Near(standard(flat.real, 1e-12), moved=True))
    gamma, beta = quantized(4), quantized(4)
    values = standard(XQ.real, 0.1) * gamma.real + beta.real
    inputs = [*XQ.all, f32(0.1), *gamma.all, *beta.all]
    case("QuantizedInstanceNormBG_8", inputs, Near(values, moved=True))


def reductions():
    kinds = {"Sum_f": np.sum, "Prod_f": np.prod, "Min_f": np.min, "Max_f": np.max}
    for name, function in (kinds | {"Prod_int32": np.prod}).items():
        x = integers(2, 3, 5, 4) | 1 if name == "Prod_int32" else 1 + floats(2, 3, 5, 4) / 8
        whole = function(x).astype(x.dtype)
        case(name, [x], whole)
        case(name, [x, i32([1, -1])], whole)
        case(name, [x, i32([2, 1, 2])], function(x, (1, 2), keepdims=True).astype(x.dtype))
        case(name, [x, i32(0), i32(2)], function(x, 2).astype(x.dtype), padding=VALID)


for add_cases in (
    conversions,
    convolutions,
    packed_deconvolutions,
    products,
    pools,
    elementwise,
    activations,
    normalisations,
    reductions,
):
    add_cases()
