"""Every Arm NN layer against NumPy, in float and quantised, and in Arm's model."""

import numpy as np
import pytest
from support.layer_checks import real_values, run_in_arms_model, steps_off
from support.layer_definitions import DEFINITIONS

import tosa_api as tosa
from tosa_api import armnn, layers
from tosa_api.armnn import ConstTensor, Network, TensorInfo
from tosa_api.armnn._mappings import LAYERS

IMAGE = (2, 7, 6, 4)
PADS = {"PadTop": 1, "PadBottom": 0, "PadLeft": 2, "PadRight": 1}
WINDOW = {**PADS, "StrideY": 2, "StrideX": 1}
GEOMETRY = {"stride": (2, 1), "padding": (1, 0, 2, 1)}
NHWC = {"DataLayout": "NHWC"}


def define(name, *args, **kwargs):
    return lambda *operands: DEFINITIONS[name](*operands, *args, **kwargs)


def nchw(function):
    """For operands of rank 4 that all have their channels second."""

    def moved(*operands):
        last = [np.moveaxis(x, 1, 3) if x.ndim == 4 else x for x in operands]
        return np.moveaxis(function(*last), 3, 1)

    return moved


def ceiling_average(x):
    """Padding counts as zeros, but not what the last window reads beyond it."""
    x = np.pad(x, [(0, 0), (1, 0), (2, 1), (0, 0)])
    return DEFINITIONS["avg_pool"](x, 3, 2, (0, 1, 0, 0))


def case(kind, definition, *shapes, axis=None, **fields):
    """All operands but the first are constants. `axis` is that of the second's scales."""
    return pytest.param(kind, definition, shapes, axis, fields, id=kind)


ARITHMETIC = [
    ("Addition", "Add", np.add),
    ("Subtraction", "Sub", np.subtract),
    ("Multiplication", "Mul", np.multiply),
    ("Maximum", "Maximum", np.maximum),
    ("Minimum", "Minimum", np.minimum),
]
ACTIVATIONS = [
    ("Sigmoid", define("sigmoid")),
    ("TanH", lambda x: 1.5 * np.tanh(x / 4)),
    ("ReLu", define("relu")),
    ("BoundedReLu", define("clamp", 0.25, 1.5)),
    ("LeakyReLu", define("leaky_relu", 1.5)),
    ("HardSwish", define("hard_swish")),
    ("Gelu", define("gelu")),
    ("Linear", lambda x: 1.5 * x + 0.25),
    ("SoftReLu", lambda x: np.log(1 + np.exp(x))),
    ("Abs", np.abs),
    ("Square", lambda x: x * x),
    ("Elu", lambda x: np.maximum(x, 0) + 1.5 * (np.exp(np.minimum(x, 0)) - 1)),
]
REDUCTIONS = [
    ("Sum", np.sum),
    ("Max", np.max),
    ("Mean", np.mean),
    ("Min", np.min),
    ("Prod", np.prod),
]
CASES = [
    case(
        "Convolution2d",
        define("conv2d", **GEOMETRY, dilation=(1, 2)),
        IMAGE,
        (3, 3, 2, 4),
        (3,),
        axis=0,
        BiasEnabled=True,
        DilationX=2,
        **WINDOW,
        **NHWC,
    ),
    case("Convolution2d", nchw(define("conv2d", **GEOMETRY)), IMAGE, (3, 7, 2, 3), **WINDOW),
    case(
        "DepthwiseConvolution2d",
        lambda x, w, b: define("depthwise_conv2d", **GEOMETRY)(x, w[0], b),
        IMAGE,
        (1, 3, 2, 8),
        (8,),
        axis=3,
        BiasEnabled=True,
        **WINDOW,
        **NHWC,
    ),
    case(
        "Convolution3d",
        lambda x, w: define("conv3d", 0, (3, 2, 1), (2, 0, 1, 0, 2, 1))(x, np.moveaxis(w, 4, 0)),
        (1, 4, 5, 3, 2),
        (3, 2, 3, 2, 4),
        axis=4,
        PadFront=2,
        StrideZ=3,
        **WINDOW,
    ),
    case(
        "TransposeConvolution2d",
        nchw(define("transpose_conv2d", **GEOMETRY)),
        IMAGE,
        (2, 7, 3, 3),
        (2,),
        axis=0,
        BiasEnabled=True,
        **WINDOW,
    ),
    case(
        "TransposeConvolution2d",
        define("transpose_conv2d", **GEOMETRY, size=(15, 5)),
        IMAGE,
        (2, 3, 3, 4),
        OutputShapeEnabled=True,
        OutputShape=(2, 15, 5, 2),
        **WINDOW,
        **NHWC,
    ),
    case("FullyConnected", lambda x, w: x.reshape(2, -1) @ w, IMAGE, (168, 5), axis=1),
    case(
        "FullyConnected",
        define("fully_connected"),
        (2, 9),
        (5, 9),
        (5,),
        BiasEnabled=True,
        TransposeWeightMatrix=True,
    ),
    case("BatchMatMul", lambda a, b: a @ b.T, IMAGE, (5, 4), TransposeY=True),
    *(
        case(
            "Pooling2d",
            nchw(define(name, (2, 3), **GEOMETRY)),
            IMAGE,
            PoolType=kind,
            PoolHeight=2,
            PoolWidth=3,
            **WINDOW,
        )
        for kind, name in [("Max", "max_pool"), ("Average", "avg_pool"), ("L2", "l2_pool")]
    ),
    case(
        "Pooling2d",
        ceiling_average,
        IMAGE,
        PoolType="Average",
        PoolHeight=3,
        PoolWidth=3,
        StrideX=2,
        StrideY=2,
        PaddingMethod="IgnoreValue",
        OutputShapeRounding="Ceiling",
        **PADS,
        **NHWC,
    ),
    case("Pooling2d", lambda x: x.max((2, 3), keepdims=True), IMAGE),
    case("Resize", nchw(define("resize", (9, 3), "NEAREST")), IMAGE, TargetHeight=9, TargetWidth=3),
    case(
        "Resize",
        define("resize", (9, 3), half_pixel_centers=True),
        IMAGE,
        TargetHeight=9,
        TargetWidth=3,
        Method="Bilinear",
        HalfPixelCenters=True,
        **NHWC,
    ),
    *(case(kind, function, IMAGE, (1, 1, 6, 1)) for kind, _, function in ARITHMETIC),
    *(case("ElementwiseBinary", f, IMAGE, (4,), Operation=name) for _, name, f in ARITHMETIC),
    case("ElementwiseBinary", define("squared_difference"), IMAGE, (4,), Operation="SqDiff"),
    *(
        case("ElementwiseUnary", define(name.lower()), IMAGE, Operation=name)
        for name in ("Exp", "Log", "Rsqrt")
    ),
    *(
        case("ElementwiseUnary", f, IMAGE, Operation=name)
        for name, f in [("Sqrt", np.sqrt), ("Neg", np.negative), ("Sin", np.sin), ("Ceil", np.ceil)]
    ),
    *(case("Activation", f, IMAGE, Function=name, A=1.5, B=0.25) for name, f in ACTIVATIONS),
    case("Prelu", define("prelu"), IMAGE, (1, 1, 1, 4)),
    case("Softmax", define("softmax", beta=2), IMAGE, Beta=2),
    case("LogSoftmax", define("log_softmax", 1), IMAGE, Axis=1),
    case(
        "BatchNormalization",
        nchw(lambda x, m, v, b, g: (x - m) / np.sqrt(v + 1e-4) * g + b),
        IMAGE,
        *[(7,)] * 4,
    ),
    case("InstanceNormalization", nchw(define("instance_norm", 2, 1)), IMAGE, Gamma=2, Beta=1),
    *(
        case(
            "Normalization",
            define("lrn", 3, axes, 0.5, 0.75, 2),
            IMAGE,
            NormChannelType=kind,
            NormSize=3,
            Alpha=0.5,
            Beta=0.75,
            K=2,
        )
        for kind, axes in [("Across", 1), ("Within", (2, 3))]
    ),
    case("Mean", lambda x: x.mean().reshape(1), IMAGE),
    case("Mean", lambda x: x.mean((1, 2), keepdims=True), IMAGE, Axis=(1, 2), KeepDims=True),
    *(
        case("Reduce", lambda x, f=f: f(x, 3), IMAGE, vAxis=[3], ReduceOperation=name)
        for name, f in REDUCTIONS
    ),
    case("Reshape", define("reshape", (14, 24)), IMAGE, TargetShape=(14, 24)),
    case("Transpose", lambda x: np.moveaxis(x, 3, 1), IMAGE, DimMappings=(0, 3, 1, 2)),
    case("Permute", lambda x: np.moveaxis(x, 1, 3), IMAGE, DimMappings=(0, 3, 1, 2)),
    case("Pad", define("pad", (1, 2), 9), (3, 4), PadList=[(1, 2)] * 2, PadValue=9),
    case(
        "Pad", lambda x: np.pad(x, (1, 2), "reflect"), (5,), PadList=[(1, 2)], PaddingMode="Reflect"
    ),
    case("Slice", lambda x: x[1:3, 2:], (4, 5), Begin=(1, 2), Size=(2, 3)),
    case(
        "StridedSlice",
        lambda x: x[-1, :5:2, 4::-1, 1:3],
        IMAGE,
        Begin=(-1, 3, 4, 1),
        End=(0, 5, 2, 3),
        Stride=(1, 2, -1, 1),
        BeginMask=2,
        EndMask=4,
        ShrinkAxisMask=1,
    ),
    *(
        case(
            "StridedSlice",
            lambda x, index=index: x[index],
            IMAGE,
            Begin=(1, 1, 1),
            End=(2, 5, 4),
            Stride=(1, 1, 2),
            **masks,
        )
        for index, masks in [
            (np.s_[1:2, ..., 1:4:2], {"EllipsisMask": 2, "DataLayout": "NHWC"}),
            (np.s_[1:2, None, 1:4:2], {"NewAxisMask": 2}),
            (np.s_[None, ..., 1], {"NewAxisMask": 1, "EllipsisMask": 2, "ShrinkAxisMask": 4}),
            (np.s_[..., :5, None], {"EllipsisMask": 1, "BeginMask": 2, "NewAxisMask": 4}),
        ]
    ),
    case(
        "BatchMatMul",
        lambda a, b: np.einsum("nikc,njkc->nijc", a, b),
        (2, 3, 5, 4),
        (2, 6, 5, 4),
        TransposeY=True,
        DataLayoutX="NHWC",
        DataLayoutY="NHWC",
    ),
    case(
        "BatchMatMul",
        lambda a, b: np.einsum("ndikc,dkjc->ndijc", a, b),
        (3, 2, 3, 5, 4),
        (2, 5, 6, 4),
        DataLayoutX="NDHWC",
        DataLayoutY="NHWC",
    ),
    case("Concat", lambda *parts: np.concatenate(parts, 1), (2, 3), (2, 5)),
    case(
        "Concat",
        lambda a, b, c: np.concatenate([b, c, a], 1),
        (2, 3),
        (2, 5),
        (2, 1),
        NumViews=3,
        NumDimensions=2,
        ViewOrigins=[(0, 6), (0, 0), (0, 5)],
    ),
    case("Stack", lambda *parts: np.stack(parts), (2, 3), (2, 3), NumInputs=2, InputShape=(2, 3)),
    case("Stack", lambda *parts: np.stack(parts, 2), (2, 3), (2, 3), Axis=2),
    case("SpaceToDepth", define("space_to_depth", (2, 2)), (1, 4, 6, 3), BlockSize=2),
    case("DepthToSpace", define("depth_to_space", (2, 2)), (1, 3, 2, 8), BlockSize=2),
    case(
        "SpaceToBatchNd",
        nchw(define("space_to_batch", (2, 3), [(0, 0), (1, 1)])),
        IMAGE,
        BlockShape=(2, 3),
        PadList=[(0, 0), (1, 1)],
    ),
    case(
        "BatchToSpaceNd",
        nchw(define("batch_to_space", (2, 1), [(1, 0), (0, 2)])),
        IMAGE,
        BlockShape=(2, 1),
        Crops=[(1, 0), (0, 2)],
    ),
    case("ChannelShuffle", lambda x: x[:, [0, 3, 1, 4, 2, 5]], (2, 6), NumGroups=2, Axis=1),
]


def describe(x):
    if not isinstance(x, layers.QuantizedTensor):
        return TensorInfo(x.shape, "Float32"), x
    kind = armnn.from_dtype(x.dtype, asymmetric=x.axis is None)
    return TensorInfo(x.shape, kind, x.scale, x.zero_point, quantization_dim=x.axis), x.codes


def encoded(values, dtype, axis=None):
    values = values.astype(np.float32)
    if dtype == np.float32:
        return values
    if axis is not None:
        return layers.quantize_weight(values, axis=axis)
    return layers.quantize(values, layers.choose_range(values.min(), values.max(), dtype=dtype))


def operands_of(kind, shapes, axis, dtype):
    rng = np.random.default_rng(3)
    low = 0.2 if kind in ("ElementwiseUnary", "BatchNormalization") else -2
    return [
        encoded(rng.uniform(low, 3, shape), dtype, axis if index == 1 else None)
        for index, shape in enumerate(shapes)
    ]


def graph_of(kind, operands, fields, output_info):
    network = Network()
    slots = [network.add_input(describe(operands[0])[0])]
    slots += [network.add_constant(ConstTensor(*describe(x))) for x in operands[1:]]
    wanted = LAYERS[kind].descriptor
    descriptor = wanted and wanted(**{f"m_{name}": value for name, value in fields.items()})
    network.add_output(network.add_layer(kind, slots, descriptor, output_info=output_info))
    return network.to_graph()


def test_every_layer_has_a_case():
    apart = {"Quantize", "Dequantize", "Gather", "Splitter"}
    assert {param.id for param in CASES} == set(LAYERS) - apart


@pytest.mark.parametrize(("kind", "definition", "shapes", "axis", "fields"), CASES)
@pytest.mark.parametrize("dtype", [np.float32, np.int8, np.uint8])
def test_layer(kind, definition, shapes, axis, fields, dtype):
    operands = operands_of(kind, shapes, axis, dtype)
    expected = definition(*real_values(operands))
    info, x = describe(encoded(expected, dtype))[0], describe(operands[0])[1]
    graph = graph_of(kind, operands, fields, None if dtype == np.float32 else info)
    (found,) = tosa.Session(graph).run([x])
    if dtype == np.float32:
        np.testing.assert_allclose(found, expected, rtol=1e-5, atol=1e-4)
        return
    codes, scale = found.view(dtype), info.quantization.scale
    assert (
        steps_off(layers.QuantizedTensor(codes, scale, info.quantization.zero_point), expected)
        <= 0.6
    )
    np.testing.assert_array_equal(run_in_arms_model(graph, [x])[0].view(dtype), codes)


def test_quantize_gather_and_dequantize():
    network = Network()
    x = network.add_input(TensorInfo((2, 3), "Float32"))
    indices = network.add_input(TensorInfo((2,), "Signed32"))
    one = network.add_constant(ConstTensor(TensorInfo((1,), "Signed32"), 1))
    for info in (TensorInfo((2, 3), "QAsymmU8", 0.25, 9), TensorInfo((2, 3), "QSymmS16", 0.125)):
        x = network.add_layer("Quantize", [x], output_info=info)
    indices = network.add_layer("Addition", [indices, one])
    x = network.add_layer("Gather", [x, indices], armnn.GatherDescriptor(m_Axis=1))
    network.add_output(
        network.add_layer("Dequantize", [x], output_info=TensorInfo((2, 2), "Float16"))
    )
    inputs = [np.float32([[0.3, 1, -7], [2, 3, 4.1]]), np.int32([1, -1])]
    (found,) = tosa.Session(network.to_graph()).run(inputs)
    assert (found.dtype, found.tolist()) == (np.float16, [[-2.25, 0.25], [4, 2]])


def test_a_bias_without_a_scale_counts_in_steps_of_the_sums():
    network = Network()
    x = network.add_input(TensorInfo((1, 1), "QAsymmS8", 0.5, 1))
    info = TensorInfo((1, 2), "QSymmS8", [0.5, 2], quantization_dim=1)
    weights = network.add_constant(ConstTensor(info, [3, -1]))
    bias = network.add_constant(ConstTensor(TensorInfo((2,), "Signed32"), [10, 20]))
    descriptor = armnn.FullyConnectedDescriptor(m_BiasEnabled=True)
    y = network.add_layer("FullyConnected", [x, weights, bias], descriptor)
    network.add_output(y)
    assert y.info == TensorInfo((1, 2), "Signed32", [0.25, 1], quantization_dim=1)
    assert tosa.Session(network.to_graph()).run([np.int8([[5]])])[0].tolist() == [[22, 16]]
