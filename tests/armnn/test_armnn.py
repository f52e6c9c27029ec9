"""Arm NN's types, constants and network builder."""

import ml_dtypes
import numpy as np
import pytest
from support.layer_checks import run_in_arms_model

import tosa_api as tosa
from tosa_api import DType, LimitError, ValidationError, armnn
from tosa_api.armnn import ConstTensor, DataType, Network, TensorInfo

TYPES = [
    ("Float16", DType.FP16, np.float16),
    ("BFloat16", DType.BF16, ml_dtypes.bfloat16),
    ("Float32", DType.FP32, np.float32),
    ("QAsymmU8", DType.UINT8, np.uint8),
    ("QSymmS8", DType.INT8, np.int8),
    ("QAsymmS8", DType.INT8, np.int8),
    ("QSymmS16", DType.INT16, np.int16),
    ("Signed32", DType.INT32, np.int32),
    ("Boolean", DType.BOOL, np.bool_),
]
FLOATS = TensorInfo((1, 4), "Float32")
RELU = armnn.ActivationDescriptor(m_Function="ReLu")


@pytest.mark.parametrize(("name", "dtype", "numpy_type"), TYPES)
def test_types_round_trip(name, dtype, numpy_type):
    assert armnn.to_dtype(DataType[name]) is armnn.to_dtype(name) is dtype
    for given in (dtype, numpy_type):
        assert armnn.from_dtype(given, asymmetric="Asymm" in name) is DataType[name]


@pytest.mark.parametrize(("name", "dtype", "numpy_type"), TYPES)
def test_constants_of_every_type(name, dtype, numpy_type):
    info = TensorInfo((2, 2), name, 0.5 if name.startswith("Q") else None)
    values = np.array([[0, 1], [100, 3]]).astype(numpy_type)
    for data in (values, values.ravel().tolist(), values.tobytes()):
        constant = ConstTensor(info, data)
        assert constant.values.dtype == numpy_type
        assert constant.to_bytes() == values.tobytes()
    assert ConstTensor(info, 1).to_bytes() == np.ones(4, numpy_type).tobytes()
    network = Network()
    network.add_output(network.add_constant(constant))
    assert tosa.Session(network.to_graph().to_bytes()).run([])[0].tobytes() == values.tobytes()


def test_a_constant_is_a_copy():
    values = np.float32([[1, 2, 3, 4]])
    constant = ConstTensor(FLOATS, values)
    values[:] = 0
    assert constant.values.tolist() == [[1, 2, 3, 4]]


def test_a_constant_too_large_to_hold():
    with pytest.raises(LimitError):
        ConstTensor(TensorInfo([2**31 - 1] * 4, "Float32"), 0)


@pytest.mark.parametrize(
    ("version", "minimum", "expected"),
    [
        ("0.80.0", "1.0.0", False),
        ((0, 60, 0), (0, 80, 0), False),
        ("0.80.1", (0, 80, 2), False),
        ("1.0", "0.90.5", True),
        ("0.100", "0.90", True),
        ("1", "1.0.0", True),
    ],
)
def test_version_at_least(version, minimum, expected):
    assert armnn.version_at_least(version, minimum) is expected


@pytest.mark.parametrize(
    ("message", "function", "args"),
    [
        ("Signed64 has no TOSA", armnn.to_dtype, [DataType.Signed64]),
        ("data_type must be one of", armnn.to_dtype, [1]),
        *(
            ("has no Arm NN type", armnn.from_dtype, [t])
            for t in ("int4", "int48", "uint16", "shape")
        ),
        ("version must be like", armnn.version_at_least, [0.8, "1"]),
        ("minimum must be like", armnn.version_at_least, ["1", "1.x"]),
        ("shape .* does not fit int32", TensorInfo, [(2**31,), "Float32"]),
        ("shape must be at least 1", TensorInfo, [(0,), "Float32"]),
        ("scale is needed", TensorInfo, [(1,), "QAsymmU8"]),
        ("scale is only for integer", TensorInfo, [(1,), "Float32", 2]),
        ("offset must be 0 for QSymmS8", TensorInfo, [(1,), "QSymmS8", 1, 3]),
        ("data has 8 bytes", ConstTensor, [FLOATS, bytes(8)]),
        (r"data has shape \(4, 1\)", ConstTensor, [FLOATS, np.ones((4, 1))]),
        ("data must be real", ConstTensor, [FLOATS, "1"]),
        ("data holds 1e", ConstTensor, [FLOATS, 1e300]),
        ("data holds 1.5", ConstTensor, [TensorInfo((1,), "Signed32"), [1.5]]),
        ("data holds -1", ConstTensor, [TensorInfo((1,), "QAsymmU8", 1), -1]),
        ("m_DataLayout must be one of", lambda: armnn.ResizeDescriptor(m_DataLayout="HWC"), []),
        ("m_Size must be a whole", lambda: armnn.SliceDescriptor(m_Size=[1.5]), []),
        ("m_Axis must be a sequence", lambda: armnn.MeanDescriptor(m_Axis=1), []),
        ("m_KeepDims must be True", lambda: armnn.MeanDescriptor(m_KeepDims="no"), []),
        ("no outputs", Network().to_graph, []),
    ],
)
def test_wrong_values_are_refused(message, function, args):
    with pytest.raises(ValidationError, match=message):
        function(*args)


def branching_network():
    network = Network()
    x = network.add_input(FLOATS, name="x")
    views = armnn.ViewsDescriptor(m_ViewOrigins=[(0, 0), (0, 2)], m_ViewSizes=[(1, 2)] * 2)
    left, right = network.add_splitter(x, views, name="halves")
    hidden = network.add_layer("Activation", [left], RELU)
    # These names are ones that the builder or the tracer would choose.
    total = network.add_layer("Addition", [hidden, right], name="halves/const_shape_0")
    square = network.add_layer("Multiplication", [total, total], name="add_8")
    for slot, name in ((square, "y"), (right, None), (right, "input_0"), (x, None)):
        network.add_output(slot, name=name)
    return network


def test_names_are_unique_and_stable():
    graph = branching_network().to_graph()
    assert graph.to_bytes() == branching_network().to_graph().to_bytes()
    assert [one.name for one in graph.inputs] == ["x"]
    assert [one.name for one in graph.outputs] == ["y", "Output_1", "input_0", "Output_3"]
    written = [name for operator in graph.operators for name in operator.outputs]
    assert sorted([*written, "x"]) == sorted(graph.tensors)
    x = np.float32([[-1, 2, 3, 4]])
    expected = [[[9, 36]], [[3, 4]], [[3, 4]], x.tolist()]
    assert [y.tolist() for y in tosa.Session(graph).run([x])] == expected
    inner = tosa.Session(graph).run(
        [x], outputs=["halves:0", "Activation_0", "halves/const_shape_0"]
    )
    assert [y.tolist() for y in inner] == [[[-1, 2]], [[0, 2]], [[3, 6]]]
    assert [one.location for one in graph.operators if one.op is tosa.Op.CLAMP] == ["Activation_0"]
    assert [y.tolist() for y in run_in_arms_model(graph, [x])] == expected


def test_a_refused_layer_changes_nothing():
    def build(mistakes):
        network = Network()
        x = network.add_input(FLOATS, name="x")
        for message, args, options in mistakes(x):
            with pytest.raises(ValidationError, match=message):
                network.add_layer(*args, **options)
        network.add_output(network.add_layer("Activation", [x], RELU))
        return network.to_graph().to_bytes()

    def mistakes(x):
        biased = armnn.FullyConnectedDescriptor(m_BiasEnabled=True)
        foreign, short = Network().add_input(FLOATS, name="x"), TensorInfo((1, 3), "Float32")
        return [
            ("layer_type must be one of", ["Lstm", [x]], {}),
            ("use add_splitter", ["Splitter", [x]], {}),
            ("inputs must be a list", ["Activation", x, RELU], {}),
            (r"inputs must be \[input, weights, bias\]", ["FullyConnected", [x, x], biased], {}),
            ("input1 must be an OutputSlot", ["Addition", [x, None]], {}),
            ("input0 must be an OutputSlot of this", ["Addition", [foreign, x]], {}),
            ("descriptor must be a SoftmaxDescriptor", ["Softmax", [x], RELU], {}),
            ("descriptor must be None", ["Addition", [x, x], RELU], {}),
            ("'x' is already used", ["Activation", [x], RELU], {"name": "x"}),
            (r"output_info is Float32 \(1, 3\)", ["Activation", [x], RELU], {"output_info": short}),
            (
                "Pooling2d layer 'pool': input must have rank 4",
                ["Pooling2d", [x], armnn.Pooling2dDescriptor()],
                {"name": "pool"},
            ),
        ]

    assert build(mistakes) == build(lambda _: [])
