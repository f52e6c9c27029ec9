"""Descriptors and enums against Arm NN 24.05's, and the fields that are checked or refused."""

import dataclasses
import enum

import numpy as np
import pytest
from support.layer_checks import run_in_arms_model

import tosa_api as tosa
from tosa_api import armnn
from tosa_api.armnn import Network, TensorInfo

PADS = "PadLeft=0 PadRight=0 PadTop=0 PadBottom=0"
CONVOLUTION = f"{PADS} StrideX=1 StrideY=1 BiasEnabled=False"
DILATED = f"{CONVOLUTION} DilationX=1 DilationY=1"
NCHW = "DataLayout=NCHW"
#: Arm NN's fields and defaults, but for the two differences that the manual states.
FIELDS = {
    "Activation": "Function=Sigmoid A=0.0 B=0.0",
    "Base": "",
    "BatchMatMul": "TransposeX=False TransposeY=False AdjointX=False AdjointY=False "
    "DataLayoutX=NCHW DataLayoutY=NCHW",
    "BatchNormalization": f"Eps=0.0001 {NCHW}",
    "BatchToSpaceNd": f"BlockShape=(1,1) Crops=((0,0),(0,0)) {NCHW}",
    "ChannelShuffle": "NumGroups=0 Axis=0",
    "Convolution2d": f"{DILATED} {NCHW}",
    "Convolution3d": f"{DILATED} PadFront=0 PadBack=0 StrideZ=1 DilationZ=1 DataLayout=NDHWC",
    "DepthwiseConvolution2d": f"{DILATED} {NCHW}",
    "ElementwiseBinary": "Operation=Add",
    "ElementwiseUnary": "Operation=Abs",
    "FullyConnected": "BiasEnabled=False TransposeWeightMatrix=False ConstantWeights=True",
    "Gather": "Axis=0",
    "InstanceNormalization": f"Gamma=1.0 Beta=0.0 Eps=1e-12 {NCHW}",
    "Mean": "Axis=() KeepDims=False",
    "Normalization": "NormChannelType=Across NormMethodType=LocalBrightness NormSize=0 Alpha=0.0 "
    f"Beta=0.0 K=0.0 {NCHW}",
    "Origins": "ConcatAxis=1 NumViews=0 NumDimensions=0 ViewOrigins=()",
    "Pad": "PadList=() PadValue=0.0 PaddingMode=Constant",
    "Permute": "DimMappings=()",
    "Pooling2d": f"PoolType=Max {PADS} PoolWidth=0 PoolHeight=0 StrideX=0 StrideY=0 "
    f"OutputShapeRounding=Floor PaddingMethod=Exclude {NCHW}",
    "Reduce": "KeepDims=False vAxis=() ReduceOperation=Sum",
    "Reshape": "TargetShape=()",
    "Resize": f"TargetWidth=0 TargetHeight=0 Method=NearestNeighbor {NCHW} AlignCorners=False "
    "HalfPixelCenters=False",
    "Slice": "Begin=() Size=()",
    "Softmax": "Beta=1.0 Axis=-1",
    "SpaceToBatchNd": f"BlockShape=(1,1) PadList=((0,0),(0,0)) {NCHW}",
    "SpaceToDepth": "BlockSize=1 DataLayout=NHWC",
    "Stack": "Axis=0 NumInputs=0 InputShape=()",
    "StridedSlice": "Begin=() End=() Stride=() BeginMask=0 EndMask=0 ShrinkAxisMask=0 "
    f"EllipsisMask=0 NewAxisMask=0 {NCHW}",
    "Transpose": "DimMappings=()",
    "TransposeConvolution2d": f"{CONVOLUTION} {NCHW} OutputShapeEnabled=False OutputShape=()",
    "Views": "ViewOrigins=() ViewSizes=() IsAxisSet=False Axis=0",
}
ALIASES = {
    "": "Base",
    "Concat": "Origins",
    "DepthToSpace": "SpaceToDepth",
    "LogSoftmax": "Softmax",
    "Merger": "Origins",
    "Splitter": "Views",
}
MEMBERS = {
    "ActivationFunction": "Sigmoid TanH Linear ReLu BoundedReLu SoftReLu LeakyReLu Abs Sqrt Square "
    "Elu HardSwish Gelu",
    "BinaryOperation": "Add Div Maximum Minimum Mul Sub SqDiff Power",
    "DataLayout": "NCHW NHWC NDHWC NCDHW",
    "DataType": "Float16 Float32 QAsymmU8 Signed32 Boolean QSymmS16 QSymmS8 QAsymmS8 BFloat16 "
    "Signed64",
    "NormalizationAlgorithmChannel": "Across Within",
    "NormalizationAlgorithmMethod": "LocalBrightness LocalContrast",
    "OutputShapeRounding": "Floor Ceiling",
    "PaddingMethod": "IgnoreValue Exclude",
    "PaddingMode": "Constant Reflect Symmetric",
    "PoolingAlgorithm": "Max Average L2",
    "ReduceOperation": "Sum Max Mean Min Prod",
    "ResizeMethod": "Bilinear NearestNeighbor",
    "UnaryOperation": "Abs Exp Sqrt Rsqrt Neg LogicalNot Log Sin Ceil",
}
X = np.arange(-3, 3, dtype=np.float32).reshape(2, 3)
IMAGE = np.ones((1, 2, 2, 2), np.float32)


def descriptor_class(name):
    return getattr(armnn, f"{name}Descriptor")


@pytest.mark.parametrize("name", FIELDS)
def test_fields_and_defaults(name):
    values = dataclasses.asdict(descriptor_class(name)())
    found = {f"{key}={getattr(v, 'name', v)}".replace(" ", "") for key, v in values.items()}
    assert found == {f"m_{field}" for field in FIELDS[name].split()}


def test_aliases_and_enums():
    exported = {name: getattr(armnn, name) for name in armnn.__all__}
    descriptors = {name for name in exported if name.endswith("Descriptor")}
    assert descriptors == {f"{name}Descriptor" for name in FIELDS | ALIASES}
    assert all(descriptor_class(a) is descriptor_class(b) for a, b in ALIASES.items())
    enums = {k: set(v.__members__) for k, v in exported.items() if isinstance(v, enum.EnumMeta)}
    assert enums == {name: set(members.split()) for name, members in MEMBERS.items()}


def run(kind, arrays, **fields):
    """Every operand is an input of the graph."""
    network = Network()
    slots = [network.add_input(TensorInfo(x.shape, armnn.from_dtype(x.dtype))) for x in arrays]
    descriptor = descriptor_class(kind)(**{f"m_{name}": value for name, value in fields.items()})
    if kind == "Splitter":
        results = network.add_splitter(*slots, descriptor)
    else:
        results = [network.add_layer(kind, slots, descriptor)]
    for result in results:
        network.add_output(result)
    return [y.tolist() for y in tosa.Session(network.to_graph()).run(arrays)]


def test_functions_at_their_edges():
    assert run("ElementwiseUnary", [X]) == [np.abs(X).tolist()]
    assert run("ElementwiseUnary", [X > 0], Operation="LogicalNot") == [(X <= 0).tolist()]
    assert run("Activation", [np.float32([0, 4, np.inf])], Function="Sqrt") == [[0, 2, np.inf]]
    assert run("Activation", [np.float32([-500, 500])], Function="SoftReLu") == [[0, 500]]
    assert run("Activation", [np.float32([-500, 500])], Function="Elu", A=2) == [[-2, 500]]


@pytest.mark.parametrize("constant", [False, True])
def test_weights_and_bias_may_be_inputs(constant):
    found = run("FullyConnected", [X, X.T, X[0, :2]], BiasEnabled=True, ConstantWeights=constant)
    assert found == [(X @ X.T + X[0, :2]).tolist()]


def test_quantised_weights_and_bias_may_be_inputs():
    network = Network()
    infos = [((1, 2), "QAsymmS8", 0.5, 1), ((2, 1), "QSymmS8", 0.25), ((1,), "Signed32")]
    slots = [network.add_input(TensorInfo(*info)) for info in infos]
    descriptor = armnn.FullyConnectedDescriptor(m_BiasEnabled=True, m_ConstantWeights=False)
    network.add_output(network.add_layer("FullyConnected", slots, descriptor))
    graph, arrays = network.to_graph(), [np.int8([[3, 5]]), np.int8([[7], [-2]]), np.int32([100])]
    for (found,) in (tosa.Session(graph).run(arrays), run_in_arms_model(graph, arrays)):
        assert found.tolist() == [[2 * 7 + 4 * -2 + 100]]


COLUMNS = {"ViewOrigins": [(0, 0), (0, 1)], "ViewSizes": [(2, 1), (2, 2)]}
ENTRIES = {"Begin": (0,) * 4, "End": (1,) * 4, "Stride": (1,) * 4}
SIZED = {"OutputShapeEnabled": True, "DataLayout": "NHWC"}


def test_a_splitter_cuts_its_axis():
    found = run("Splitter", [X], **COLUMNS, IsAxisSet=True, Axis=-1)
    assert found == [X[:, :1].tolist(), X[:, 1:].tolist()]


@pytest.mark.parametrize(
    ("kind", "arrays", "fields", "message"),
    [
        ("Stack", [X, X], {"NumInputs": 3}, "m_NumInputs is 3, but .* is 2"),
        ("Stack", [X, X], {"InputShape": (3, 2)}, r"m_InputShape is \(3, 2\)"),
        ("Concat", [X, X], {"NumViews": 3}, "m_NumViews is 3"),
        ("Concat", [X, X], {"NumDimensions": 4}, "m_NumDimensions is 4"),
        ("Concat", [X, X], {"ViewOrigins": [(0, 0)]}, "1 entries for 2 inputs"),
        ("Concat", [X, X], {"ViewOrigins": [(0, 0), (2, 0)]}, r"must be \(0, 3\)"),
        ("Concat", [X, X], {"ViewOrigins": [(0, 0), (0, 2)]}, r"must be \(0, 3\)"),
        ("Splitter", [X], {**COLUMNS, "IsAxisSet": True}, "m_Axis is 0, but .* axis 1"),
        ("Splitter", [X], {**COLUMNS, "Axis": -2}, "m_Axis is -2, but .* axis 1"),
        ("StridedSlice", [X], {**ENTRIES, "EllipsisMask": 3}, "only one bit"),
        ("StridedSlice", [X], {**ENTRIES, "NewAxisMask": 16}, "only 4 entries"),
        ("StridedSlice", [X], {**ENTRIES, "NewAxisMask": 1}, "slices 3 axes"),
        ("BatchMatMul", [IMAGE, IMAGE], {"DataLayoutY": "NHWC"}, "both or neither"),
        ("BatchMatMul", [X, X], {"DataLayoutX": "NHWC", "DataLayoutY": "NHWC"}, "rank 4"),
        ("ElementwiseUnary", [X], {"Operation": "LogicalNot"}, "must be Boolean"),
        ("TransposeConvolution2d", [IMAGE] * 2, {**SIZED, "OutputShape": (2, 3, 3, 1)}, "batch"),
        ("TransposeConvolution2d", [IMAGE] * 2, {**SIZED, "OutputShape": (1, 3, 3, 2)}, "filter"),
    ],
)
def test_a_field_that_contradicts_the_inputs_is_named(kind, arrays, fields, message):
    with pytest.raises(tosa.ValidationError, match=f"{kind} layer .*{message}"):
        run(kind, arrays, **fields)


@pytest.mark.parametrize(
    ("kind", "count", "field", "value"),
    [
        ("BatchMatMul", 2, "AdjointX", True),
        ("BatchMatMul", 2, "AdjointY", True),
        ("ElementwiseBinary", 2, "Operation", "Div"),
        ("ElementwiseBinary", 2, "Operation", "Power"),
        ("Normalization", 1, "NormMethodType", "LocalContrast"),
    ],
)
def test_what_has_no_mapping_is_refused(kind, count, field, value):
    with pytest.raises(tosa.UnsupportedError, match=f"{kind} layer .*m_{field} .*no mapping"):
        run(kind, [IMAGE] * count, **{field: value})
