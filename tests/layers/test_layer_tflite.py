"""Layers against TFLite's integer arithmetic: its formulas, and LiteRT's reference kernels."""

import math

import numpy as np
import pytest
from support import SHARED, needs_shared
from support.layer_checks import assert_traces

import tosa_api as tosa
from tosa_api import layers
from tosa_api.layers import Quantization, QuantizedTensor


def multiply_by_quantized_multiplier(value, ratio):
    """A doubling high multiplication, then a division that rounds half away from zero."""
    fraction, exponent = math.frexp(ratio)
    product = (int(value) << max(exponent, 0)) * math.floor(fraction * 2**31 + 0.5)
    nudged = product + (2**30 if product >= 0 else 1 - 2**30)
    high = abs(nudged) // 2**31 * (1 if nudged >= 0 else -1)
    mask = (1 << max(-exponent, 0)) - 1
    return (high >> max(-exponent, 0)) + ((high & mask) > (mask >> 1) + (high < 0))


def twice_rounded(values, ratios, output):
    steps = np.vectorize(multiply_by_quantized_multiplier)(values, ratios)
    limits = np.iinfo(output.dtype)
    return np.clip(steps + output.zero_point, limits.min, limits.max)


@pytest.mark.parametrize(
    ("dtype", "zero_point"), [(np.int8, -9), (np.uint8, 100), (np.int16, 0), (np.int32, 0)]
)
@pytest.mark.parametrize("last", [0.01, 0.75, 4.0, 2.0**20])
def test_requantize_rounds_twice(dtype, zero_point, last):
    ratios = [0.25, 0.3, 0.4999, 2.0**-5, 0.0123, last]
    codes = np.repeat(np.arange(-600, 600, dtype=np.int32)[:, None], len(ratios), 1)
    output = Quantization(1.0, zero_point, dtype=dtype)

    def convert(codes, mode="DOUBLE_ROUND"):
        x = QuantizedTensor(codes, ratios, axis=1)
        return layers.requantize(x, output, rounding_mode=mode).codes

    np.testing.assert_array_equal(convert(codes), twice_rounded(codes, ratios, output))
    assert (convert(codes) != convert(codes, "SINGLE_ROUND")).any()
    assert_traces(convert, codes)


@pytest.mark.parametrize("seed", range(5))
def test_products_round_twice(seed):
    rng = np.random.default_rng(seed)
    a, b = rng.integers(-20, 20, (2, 40, 40), np.int8)
    scales, output = rng.uniform(0.01, 0.2, 40), Quantization(1.0, 5)
    options = {"output": output, "rounding_mode": "DOUBLE_ROUND"}
    x, y = QuantizedTensor(a, 0.7, -3), QuantizedTensor(b, scales[0])
    steps = a.astype(int) + 3
    for result, values, ratios in [
        (
            layers.fully_connected(x, QuantizedTensor(b, scales, axis=0), **options),
            steps @ b.T,
            scales,
        ),
        (layers.batch_matmul(x, y, **options), steps @ b, scales[0]),
        (layers.mul(x, y, **options), steps * b, scales[0]),
    ]:
        np.testing.assert_array_equal(result.codes, twice_rounded(values, 0.7 * ratios, output))


class LiteRT:
    """A model after a run of the reference kernels on random codes, with every tensor kept."""

    def __init__(self, model):
        runtime = pytest.importorskip("ai_edge_litert.interpreter")
        flatbuffers = pytest.importorskip("flatbuffers")
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), b"TFL3")
        self.model, self.graph = model, model.subgraphs[0]
        self.interpreter = runtime.Interpreter(
            model_content=bytes(builder.Output()),
            experimental_op_resolver_type=runtime.OpResolverType.BUILTIN_REF,
            experimental_preserve_all_tensors=True,
        )
        self.interpreter.allocate_tensors()
        (x,) = self.interpreter.get_input_details()
        limits, rng = np.iinfo(x["dtype"]), np.random.default_rng(0)
        codes = rng.integers(limits.min, limits.max, x["shape"], x["dtype"], endpoint=True)
        self.interpreter.set_tensor(x["index"], codes)
        self.interpreter.invoke()

    def tensor(self, index, axis=0):
        codes, meaning = self.interpreter.get_tensor(index), self.graph.tensors[index].quantization
        if len(meaning.scale) > 1:
            return QuantizedTensor(codes, meaning.scale, axis=axis)
        return QuantizedTensor(codes, float(meaning.scale[0]), int(meaning.zeroPoint[0]))

    def convolution(self, operator, bias, **options):
        """Our codes for a CONV_2D or a DEPTHWISE_CONV_2D, and LiteRT's."""
        stated, expected = operator.builtinOptions, self.tensor(operator.outputs[0])
        layer, weight = (
            layers.conv2d,
            self.tensor(operator.inputs[1], -1 if is_depthwise(operator) else 0),
        )
        if is_depthwise(operator):
            layer = layers.depthwise_conv2d
            weight = QuantizedTensor(weight.codes[0], weight.scale, axis=2)
        result = layer(
            self.tensor(operator.inputs[0]),
            weight,
            bias,
            stride=(stated.strideH, stated.strideW),
            padding=("SAME", "VALID")[stated.padding],
            output=expected.quantization,
            **options,
        )
        low, high = {0: (-np.inf, np.inf), 1: (0, np.inf), 3: (0, 6)}[
            stated.fusedActivationFunction
        ]
        return layers.clamp(result, low, high).codes, expected.codes


def is_depthwise(operator):
    return type(operator.builtinOptions).__name__ == "DepthwiseConv2DOptionsT"


def is_convolution(operator):
    return type(operator.builtinOptions).__name__.endswith("Conv2DOptionsT")


def model_of(name):
    schema = pytest.importorskip("ai_edge_litert.schema_py_generated")
    content = (SHARED / "models" / name / "model.tflite").read_bytes()
    return schema, schema.ModelT.InitFromPackedBuf(content)


@needs_shared
@pytest.mark.parametrize("name", ["tiny_kws_int8", "tiny_resnet8_int8", "tiny_vww_int8"])
def test_double_rounding_gives_litert_s_convolutions(name):
    run, once_differs = LiteRT(model_of(name)[1]), False
    for operator in filter(is_convolution, run.graph.operators):
        bias = run.tensor(operator.inputs[2])
        np.testing.assert_array_equal(
            *run.convolution(operator, bias, rounding_mode="DOUBLE_ROUND")
        )
        once_differs |= not np.array_equal(*run.convolution(operator, bias))
    assert once_differs


@needs_shared
def test_int16_activations_give_litert_s_convolutions():
    schema, model = model_of("tiny_kws_int8")
    graph, biases = model.subgraphs[0], {}
    graph.operators = list(filter(is_convolution, graph.operators))
    graph.outputs = graph.operators[-1].outputs
    # The same convolutions, with activations and sums that are 128 times as fine.
    for index in [*graph.inputs, *(operator.outputs[0] for operator in graph.operators)]:
        tensor = graph.tensors[index]
        tensor.type, tensor.quantization.zeroPoint = schema.TensorType.INT16, [0]
        tensor.quantization.scale = tensor.quantization.scale / 128
    for operator in graph.operators:
        tensor = graph.tensors[operator.inputs[2]]
        buffer = model.buffers[tensor.buffer]
        biases[operator] = buffer.data.view(np.int32).astype(np.int64) * 128
        tensor.type, buffer.data = schema.TensorType.INT64, biases[operator].view(np.uint8)
        tensor.quantization.scale = tensor.quantization.scale / 128
    run = LiteRT(model)
    for operator, bias in biases.items():
        found, expected = run.convolution(operator, tosa.int48(bias))
        np.testing.assert_array_equal(found, expected, strict=True)
        assert len(np.unique(expected)) > 256


@needs_shared
def test_single_rounding_gives_litert_s_fully_connected():
    run = LiteRT(model_of("tiny_ad_int8")[1])
    for operator in run.graph.operators:
        expected = run.tensor(operator.outputs[0])
        result = layers.fully_connected(
            *map(run.tensor, operator.inputs), output=expected.quantization
        )
        if operator.builtinOptions.fusedActivationFunction:
            result = layers.relu(result)
        np.testing.assert_array_equal(result.codes, expected.codes)
