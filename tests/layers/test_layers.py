"""Every layer against its definition: in float, quantised, and traced."""

import inspect
from dataclasses import dataclass

import ml_dtypes
import numpy as np
import pytest
from support.layer_checks import assert_traces, real_values, steps_off
from support.layer_definitions import DEFINITIONS

import tosa_api as tosa
from tosa_api import layers
from tosa_api.layers import Quantization, QuantizedTensor


@dataclass(frozen=True)
class Operand:
    """Random values: an "input" of the graph, a quantised "weight", or constant "floats"."""

    role: str
    shape: tuple
    axis: int | None = None
    low: float = -2.0

    def make(self, rng, dtype):
        values = rng.uniform(self.low, 3, self.shape)
        if np.dtype(dtype).kind not in "iu":
            return values.astype(dtype)
        if self.role == "floats":
            return values.astype(np.float32)
        if self.axis is not None:
            return layers.quantize_weight(values, axis=self.axis)
        span = layers.choose_range(self.low, rng.uniform(3, 6), dtype=dtype)
        return layers.quantize(values.astype(np.float32), span)


def X(*shape, low=-2.0):
    return Operand("input", shape, low=low)


def W(*shape, axis=None):
    return Operand("weight", shape, axis)


def F(*shape, low=-2.0):
    return Operand("floats", shape, low=low)


def case(name, *args, **kwargs):
    return pytest.param(name, args, kwargs, id=name)


IMAGE = X(2, 8, 7, 3)
PAIRS = ((1, 2), (0, 1))
RESIZES = [{}, {"align_corners": True}, {"half_pixel_centers": True}]
BINARY = ["add", "sub", "mul", "minimum", "maximum", "squared_difference"]
CASES = [
    case("conv2d", IMAGE, W(4, 3, 2, 3, axis=0), F(4), stride=2, padding="SAME"),
    case("conv2d", IMAGE, W(4, 3, 3, 3), W(4), stride=(2, 3)),
    case("conv2d", IMAGE, X(4, 2, 2, 3), X(4), dilation=(3, 2), padding="SAME_LOWER"),
    case("conv2d", X(1, 1, 4, 2), W(2, 1, 1, 2), F(2), stride=(5, 1), padding=(3, 0, 1, 0)),
    case("conv3d", X(1, 5, 4, 6, 2), W(3, 2, 3, 2, 2, axis=0), F(3), stride=2, padding="SAME"),
    case("depthwise_conv2d", IMAGE, W(3, 3, 3, 2, axis=2), F(6), stride=2, padding="SAME"),
    case("depthwise_conv2d", IMAGE, W(3, 3, 3, 2, axis=3), dilation=2),
    case("depthwise_conv2d", IMAGE, W(2, 3, 6, axis=2), padding=PAIRS),
    case("transpose_conv2d", IMAGE, W(2, 3, 3, 3, axis=0), F(2), stride=2, padding="SAME"),
    case("transpose_conv2d", IMAGE, W(2, 2, 3, 3), stride=(3, 2), size=(25, 16)),
    case("transpose_conv2d", IMAGE, W(2, 2, 1, 3), F(2), stride=2, padding=((3, 2), (1, 0))),
    case("fully_connected", X(2, 3, 17), W(5, 17, axis=0), F(5)),
    case("fully_connected", X(17), X(5, 17)),
    case("batch_matmul", X(2, 1, 3, 4), X(5, 4, 2)),
    case("batch_matmul", X(3, 4, 2), X(5, 4), transpose_a=True, transpose_b=True),
    *(case(f"{kind}_pool", IMAGE, 3, stride=2, padding="SAME") for kind in ("max", "avg", "l2")),
    *(case(f"{kind}_pool", IMAGE, (3, 2)) for kind in ("max", "avg", "l2")),
    case("avg_pool", IMAGE, (2, 3), stride=1, padding=PAIRS, count_padding=True),
    *(
        case("resize", image, size, mode=mode, **flags)
        for image, size in [(IMAGE, (12, 4)), (X(1, 35, 1, 2), (2, 3))]
        for mode in ("BILINEAR", "NEAREST")
        for flags in RESIZES
    ),
    *(case(name, X(4, 1, 9), b) for name in BINARY for b in (X(5, 1), W(9, axis=0), 1.25)),
    *(case(name, X(500)) for name in ("exp", "sigmoid", "tanh", "gelu", "relu")),
    *(case(name, X(500, low=0.1)) for name in ("log", "rsqrt")),
    case("hard_swish", X(500, low=-5.0)),
    case("clamp", X(500), -1, 1.5),
    *(case("leaky_relu", X(500), alpha) for alpha in (0.1, 2.5, -0.5)),
    *(case("prelu", IMAGE, alpha) for alpha in (F(3), X(7, 1), W(3, axis=0))),
    *(case(name, X(6, 10)) for name in ("softmax", "log_softmax")),
    *(case(name, IMAGE, 1, beta=2.5) for name in ("softmax", "log_softmax")),
    case("batch_norm", IMAGE, F(3), F(3, low=0.1), F(3), W(3), epsilon=0.01),
    case("layer_norm", X(5, 33)),
    case("layer_norm", IMAGE, X(7, 3), W(3), axis=(2, 0), epsilon=0.5),
    case("instance_norm", IMAGE, F(3), F(3)),
    case("lrn", X(2, 3, 9), 5, alpha=0.3, beta=0.75, bias=2),
    case("lrn", IMAGE, 4, axis=(1, 2)),
    *(
        case("reduce", X(5, 2, 3), name, (1, 2))
        for name in ("sum", "mean", "product", "min", "max")
    ),
    case("reduce", IMAGE, "MEAN", -2, keepdims=True),
    case("reduce", IMAGE, "SUM"),
    case("reshape", IMAGE, (4, -1)),
    case("transpose", IMAGE, (3, 0, 2, 1)),
    case("slice", IMAGE, (1, 2, 0, 1), (1, 4, 7, 2)),
    case("strided_slice", IMAGE, (1, None, -2, 0), (None, 99, 0, -1), (1, 3, -2, 1)),
    case("gather", IMAGE, np.int32([[6, 0], [2, 2]]), 2),
    case("pad", X(3, 4), PAIRS),
    case("pad", X(3, 4), PAIRS, 1.5),
    *(case("mirror_pad", X(3, 4), PAIRS, mode) for mode in ("REFLECT", "SYMMETRIC")),
    case("concat", [X(2, 3), X(2, 5)], -1),
    case("concat", [X(1)] * 70),
    case("stack", [X(2, 3), X(2, 3)], 1),
    case("space_to_depth", X(2, 4, 6, 3), (2, 3)),
    case("depth_to_space", X(2, 2, 3, 12), (2, 3)),
    case("space_to_batch", X(2, 3, 5, 2), (2, 3), PAIRS),
    case("batch_to_space", X(12, 3, 2, 2), (2, 3), PAIRS),
    case("channel_shuffle", X(2, 3, 12), 3),
]
every_case = pytest.mark.parametrize(("name", "args", "kwargs"), CASES)


def replace(args, function):
    """Map the operands among the arguments."""
    return [
        replace(arg, function)
        if isinstance(arg, list)
        else function(arg)
        if is_operand(arg)
        else arg
        for arg in args
    ]


def is_operand(arg):
    return isinstance(arg, Operand)


class Call:
    """A case with its operands drawn, as a function of the graph's inputs."""

    def __init__(self, name, args, kwargs, dtype):
        rng = np.random.default_rng(7)
        self.layer, self.args, self.kwargs = getattr(layers, name), args, dict(kwargs)
        self.operands = []
        replace(args, lambda operand: self.operands.append((operand, operand.make(rng, dtype))))
        self.inputs = [getattr(v, "codes", v) for o, v in self.operands if o.role == "input"]
        self.expected = DEFINITIONS[name](*real_values(self.filled(self.inputs)), **kwargs)

    def filled(self, inputs):
        inputs, operands = iter(inputs), iter(self.operands)

        def value(_):
            operand, drawn = next(operands)
            if operand.role != "input":
                return drawn
            if isinstance(drawn, QuantizedTensor):
                return QuantizedTensor(next(inputs), drawn.scale, drawn.zero_point)
            return next(inputs)

        return replace(self.args, value)

    def aim(self, dtype, zoom=1):
        """Choose the output's range, if the layer has one."""
        if "output" in inspect.signature(self.layer).parameters:
            span = self.expected.min() / zoom, self.expected.max() / zoom
            self.kwargs["output"] = layers.choose_range(*span, dtype=dtype)

    def __call__(self, *inputs):
        return self.layer(*self.filled(inputs), **self.kwargs)


def test_every_layer_has_a_case():
    helpers = {"Quantization", "QuantizedTensor", "choose_range", "multiplier_shift", "split"}
    helpers |= {"quantize", "quantize_weight", "dequantize", "requantize", "resolve_padding"}
    helpers |= {"lookup", "lookup_table"}
    assert {param.id for param in CASES} == set(layers.__all__) - helpers


@every_case
@pytest.mark.parametrize(
    ("dtype", "tolerance"), [(np.float32, 2e-6), (np.float16, 2e-3), (ml_dtypes.bfloat16, 2e-2)]
)
def test_float_layer_follows_its_definition(name, args, kwargs, dtype, tolerance):
    call = Call(name, args, kwargs, dtype)
    result = call(*call.inputs)
    assert (result.dtype, result.shape) == (dtype, call.expected.shape)
    error = np.abs(result.astype(np.float64) - call.expected).max()
    assert error <= tolerance * np.abs(call.expected).max()


@every_case
@pytest.mark.parametrize(("dtype", "zoom"), [(np.int8, 1), (np.uint8, 1), (np.int8, 30)])
def test_quantised_layer_is_within_a_step(name, args, kwargs, dtype, zoom):
    call = Call(name, args, kwargs, dtype)
    call.aim(dtype, zoom)
    result = call(*call.inputs)
    assert result.dtype == result.codes.dtype == dtype
    assert result.quantization == call.kwargs.get("output", result.quantization)
    # Rounding takes half a step. So does that of a bias, in steps of the sums.
    assert steps_off(result, call.expected) <= 0.6


@every_case
@pytest.mark.parametrize("dtype", [np.int8, np.uint8])
def test_quantised_trace_gives_the_same_bits(name, args, kwargs, dtype):
    call = Call(name, args, kwargs, dtype)
    call.aim(dtype)
    assert_traces(lambda *inputs: call(*inputs).codes, *call.inputs)


def parameters(name):
    return inspect.signature(getattr(layers, name)).parameters


def test_every_layer_that_rescales_takes_a_rounding_mode():
    in_float32 = {"quantize", "l2_pool", "lrn", "lookup_table"}
    rescaling = {name for name in layers.__all__ if "output" in parameters(name)} - in_float32
    assert {name for name in layers.__all__ if "rounding_mode" in parameters(name)} == rescaling
    for name in rescaling:
        mode = parameters(name)["rounding_mode"]
        assert (mode.kind, mode.default) == (mode.KEYWORD_ONLY, "SINGLE_ROUND")


@pytest.mark.parametrize(
    ("name", "args", "kwargs"), [one for one in CASES if "rounding_mode" in parameters(one.id)]
)
def test_rounding_mode_is_that_of_the_last_rescale(name, args, kwargs):
    call = Call(name, args, kwargs, np.int8)
    call.aim(np.int8)
    call.kwargs["rounding_mode"] = tosa.RoundingMode.DOUBLE_ROUND
    # The first of two roundings adds at most a quarter of a step.
    assert steps_off(call(*call.inputs), call.expected) <= 0.85
    graph = assert_traces(lambda *inputs: call(*inputs).codes, *call.inputs)
    kinds = {operator.op for operator in graph.operators}
    if kinds.isdisjoint({tosa.Op.TABLE, tosa.Op.REDUCE_PRODUCT}):
        assert rounding_modes(graph)[-1] is tosa.RoundingMode.DOUBLE_ROUND


@pytest.mark.parametrize(
    ("name", "args"),
    [
        *((name, ()) for name in ("exp", "log", "rsqrt", "sigmoid", "tanh", "gelu", "hard_swish")),
        ("leaky_relu", (0.1,)),
        ("lookup", (np.cos,)),
    ],
)
def test_rounding_mode_follows_an_int16_table(name, args):
    options = {"output": Quantization(1e-3, dtype=np.int16), "rounding_mode": "double_round"}

    def apply(codes):
        return getattr(layers, name)(QuantizedTensor(codes, 1e-4), *args, **options).codes

    graph = assert_traces(apply, np.arange(-32768, 32768, 97, np.int16))
    assert rounding_modes(graph) == [tosa.RoundingMode.DOUBLE_ROUND]


def rounding_modes(graph):
    return [one.attribute.rounding_mode for one in graph.operators if one.op is tosa.Op.RESCALE]


@every_case
def test_float_trace_agrees(name, args, kwargs):
    call = Call(name, args, kwargs, np.float32)
    assert_traces(lambda *inputs: call(*inputs), *call.inputs, exact=False)


@pytest.mark.parametrize(("sizes", "cuts"), [(3, 3), ((1, 5), [1]), ([6], 1)])
def test_split(sizes, cuts):
    x = QuantizedTensor(np.arange(12, dtype=np.uint8).reshape(2, 6), 0.5, 3)
    parts = layers.split(x, sizes, -1)
    assert [part.codes.tolist() for part in parts] == [
        p.tolist() for p in np.split(x.codes, cuts, 1)
    ]
    assert {part.quantization for part in parts} == {x.quantization}


@pytest.mark.parametrize("dtype", [np.bool_, np.int16, np.int32])
def test_movement_takes_any_plain_type(dtype):
    def move(x):
        return layers.strided_slice(layers.pad(x, PAIRS), (None, 1), (None, None), (-1, 2))

    x = np.arange(12).reshape(3, 4).astype(dtype)
    np.testing.assert_array_equal(move(x), np.pad(x, PAIRS)[::-1, 1::2])
    assert_traces(move, x)


@pytest.mark.parametrize(
    ("name", "int8", "uint8"),
    [
        ("sigmoid", (1 / 256, -128), (1 / 256, 0)),
        ("softmax", (1 / 256, -128), (1 / 256, 0)),
        ("tanh", (1 / 128, 0), (1 / 128, 128)),
        ("log_softmax", (1 / 16, 127), (1 / 16, 255)),
        ("relu", (0.1, 5), (0.1, 5)),
    ],
)
def test_default_outputs_are_the_customary_ones(name, int8, uint8):
    for dtype, expected in ((np.int8, int8), (np.uint8, uint8)):
        x = QuantizedTensor(np.arange(9, dtype=dtype), 0.1, 5)
        assert getattr(layers, name)(x).quantization == Quantization(*expected, dtype=dtype)


def test_linear_layers_give_their_exact_sums_by_default():
    x = QuantizedTensor(np.int8([[3, -5]]), 0.5, 1)
    weight = QuantizedTensor(np.int8([[2, 1], [-1, 4]]), [0.25, 2], axis=0)
    sums = layers.fully_connected(x, weight, np.float32([1, -3]))
    assert sums.codes.tolist() == [[6, -29]]
    assert sums.quantization == Quantization([0.125, 1], axis=1, dtype=np.int32)
    product = layers.batch_matmul(x, QuantizedTensor(np.int8([[7], [2]]), 3, -1))
    assert (product.codes.tolist(), product.scale) == ([[-2]], 1.5)


def test_int8_convolution_is_one_conv2d_and_one_rescale():
    weight = layers.quantize_weight(np.ones((2, 3, 3, 1)), axis=0)

    def convolve(codes):
        x = QuantizedTensor(codes, 0.1, -3)
        return layers.conv2d(x, weight, padding="SAME", stride=2, output=Quantization(0.2)).codes

    graph = assert_traces(convolve, np.ones((1, 6, 6, 1), np.int8))
    names = [operator.op.name for operator in graph.operators]
    assert [name for name in names if "CONST" not in name] == ["CONV2D", "RESCALE"]
