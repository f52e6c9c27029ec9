"""Build one int8 classifier with `layers`, `armnn` and `hta`, save each as TOSA, and compare them.

    python examples/three_ways.py [directory]

The network is a 3x3 convolution with ReLU, a 2x2 max pool, a dense layer and a softmax. Its
weights are random, so its classes mean nothing.
"""

from __future__ import annotations

import argparse
import itertools
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

import tosa_api as tosa
from tosa_api import armnn, hta, layers
from tosa_api.layers import Quantization, QuantizedTensor

SHAPE = (1, 16, 16, 3)
CLASSES = 10

IMAGE = Quantization(1 / 256, -128)
FEATURES = Quantization(1 / 64, -128)  # its range starts at 0, so saturation is the ReLU
LOGITS = Quantization(1 / 8, 0)
SCORES = Quantization(1 / 255, -128)  # the range that HTA's softmax always has

rng = np.random.default_rng(0)
FILTER = QuantizedTensor(rng.integers(-127, 128, (8, 3, 3, 3), np.int8), 1 / 256)
FILTER_BIAS = QuantizedTensor(rng.integers(-9000, 9000, 8, np.int32), 1 / 256 / 256)
DENSE = QuantizedTensor(rng.integers(-127, 128, (CLASSES, 4 * 4 * 8), np.int8), 1 / 256)
DENSE_BIAS = QuantizedTensor(rng.integers(-9000, 9000, CLASSES, np.int32), 1 / 64 / 256)


def with_layers() -> tosa.Graph:
    def classify(image: npt.NDArray[np.float32]) -> npt.NDArray[np.float32]:
        x = layers.quantize(image, IMAGE)
        x = layers.conv2d(x, FILTER, FILTER_BIAS, stride=2, padding="SAME", output=FEATURES)
        x = layers.reshape(layers.max_pool(x, 2), (1, -1))
        x = layers.fully_connected(x, DENSE, DENSE_BIAS, output=LOGITS)
        return layers.dequantize(layers.softmax(x, output=SCORES))

    return tosa.trace(classify, np.zeros(SHAPE, np.float32))


def with_armnn() -> tosa.Graph:
    network = armnn.Network()

    def info(shape: tuple[int, ...], of: Quantization) -> armnn.TensorInfo:
        data_type = armnn.from_dtype(of.dtype, asymmetric=True)
        return armnn.TensorInfo(shape, data_type, of.scale, of.zero_point)

    def constant(x: QuantizedTensor) -> armnn.OutputSlot:
        return network.add_constant(armnn.ConstTensor(info(x.shape, x.quantization), x.codes))

    x = network.add_input(armnn.TensorInfo(SHAPE, "Float32"))
    x = network.add_layer("Quantize", [x], output_info=info(SHAPE, IMAGE))
    x = network.add_layer(
        "Convolution2d",
        [x, constant(FILTER), constant(FILTER_BIAS)],
        armnn.Convolution2dDescriptor(
            m_PadRight=1,
            m_PadBottom=1,
            m_StrideX=2,
            m_StrideY=2,
            m_BiasEnabled=True,
            m_DataLayout="NHWC",
        ),
        output_info=info((1, 8, 8, 8), FEATURES),
    )
    pool = armnn.Pooling2dDescriptor(
        m_PoolWidth=2, m_PoolHeight=2, m_StrideX=2, m_StrideY=2, m_DataLayout="NHWC"
    )
    x = network.add_layer("Pooling2d", [x], pool)
    x = network.add_layer(
        "FullyConnected",
        [x, constant(DENSE), constant(DENSE_BIAS)],
        armnn.FullyConnectedDescriptor(m_BiasEnabled=True, m_TransposeWeightMatrix=True),
        output_info=info((1, CLASSES), LOGITS),
    )
    scores = info((1, CLASSES), SCORES)
    x = network.add_layer("Softmax", [x], armnn.SoftmaxDescriptor(), output_info=scores)
    network.add_output(network.add_layer("Dequantize", [x]))
    return network.to_graph()


def with_hta() -> tosa.Graph:
    graph, ids = hta.Graph(), itertools.count(1)

    def constants(*values: Any) -> list[Any]:
        chosen = [next(ids) for _ in values]
        for node_id, value in zip(chosen, values, strict=True):
            graph.append_const(node_id, value)
        return chosen

    def node(name: str, inputs: list[Any], padding: str = "NA") -> list[Any]:
        """A quantised result is three outputs: uint8 codes, their minimum and their maximum."""
        node_id = next(ids)
        graph.append_node(node_id, name, inputs, padding=padding)
        return [(node_id, index) for index in range(3)]

    def limits(of: Quantization) -> list[Any]:
        ends = (-(2**31), 2**31) if of.dtype == np.int32 else (-128, 127)
        return constants(*np.multiply(np.subtract(ends, of.zero_point), of.scale).tolist())

    def square(size: int) -> list[Any]:
        """A stride or a window is the shape of an operand."""
        return constants(np.zeros((1, size, size, 1), np.uint8))

    def supernode(
        x: list[Any],
        weight: QuantizedTensor,
        bias: QuantizedTensor,
        output: Quantization,
        stride: int,
        padding: str,
    ) -> list[Any]:
        codes = (weight.codes.transpose(1, 2, 3, 0).astype(np.int16) + 128).astype(np.uint8)
        inputs = [x[0], *constants(codes), *x[1:], *limits(weight.quantization), *square(stride)]
        inputs += [*constants(bias.codes), *limits(bias.quantization), *limits(output)]
        return node("Supernode_8x8p32to8", inputs, padding)

    x = node("Quantize", [node("INPUT", [])[0], *limits(IMAGE)])
    x = supernode(x, FILTER, FILTER_BIAS, FEATURES, 2, "SAME")
    x = node("QuantizedMaxPool_8", [*x, *square(2), *square(2)], "VALID")
    # A dense layer is a convolution whose filter covers the whole image.
    x = supernode(x, layers.reshape(DENSE, (CLASSES, 4, 4, 8)), DENSE_BIAS, LOGITS, 1, "VALID")
    node("OUTPUT", node("Dequantize", node("QuantizedSoftmax_8", x))[:1])
    return graph.to_tosa(np.zeros(SHAPE, np.float32))


def main() -> int:
    parser = argparse.ArgumentParser(description="Build one int8 classifier in three ways.")
    parser.add_argument("directory", nargs="?", type=Path, default=Path("three_ways"))
    directory = parser.parse_args().directory
    directory.mkdir(parents=True, exist_ok=True)

    images = rng.integers(0, 256, (12, *SHAPE)).astype(np.float32) / 256
    results = []
    for name, build in (("layers", with_layers), ("armnn", with_armnn), ("hta", with_hta)):
        path = directory / f"{name}.tosa"
        build().save(path)
        session = tosa.Session(path)
        scores = np.stack([session.run([image])[0].ravel() for image in images])
        results.append(layers.quantize(scores, SCORES).codes.astype(int))
        print(f"{name:6}  classes {scores.argmax(axis=1)}  {path}")

    difference = np.ptp(results, axis=0).max()
    print(f"Largest difference between the scores: {difference} steps of 1/255")
    return int(difference > 0)


if __name__ == "__main__":
    raise SystemExit(main())
