"""Each Arm NN layer, as a call of `tosa_api.layers`.

A mapping takes the descriptor, the output's quantisation if it is stated, and the operands. Its
descriptor is of the class in LAYERS, with enum fields that are members.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api.armnn import _descriptors as descriptors
from tosa_api.armnn import _functions as functions
from tosa_api.armnn import _views as views
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.layers import Quantization, QuantizedTensor
from tosa_api.layers._arguments import axes_of, integers
from tosa_api.layers._elementwise import matched_operands
from tosa_api.layers._quantize import quantized
from tosa_api.layers._rescale import signed
from tosa_api.layers._shapes import reshaped
from tosa_api.layers._tensor import Tensor, check_rank, required

Output = Quantization | None
Apply = Callable[..., Any]


class Layer(NamedTuple):
    apply: Apply
    descriptor: type[descriptors.Descriptor] | None = None
    #: The names of its inputs, without a bias; None if there may be any number.
    inputs: tuple[str, ...] | None = ("input",)


def _channels_last(apply: Apply, layout: str = "NHWC") -> Apply:
    """Let a mapping for `layout` also take the one whose channels come second."""
    channels_first, rank = f"NC{layout[1:-1]}", len(layout)

    def mapped(d: Any, output: Output, x: Tensor, *others: Tensor) -> Any:
        found = d.m_DataLayout.name
        if found not in (layout, channels_first):
            raise ValidationError(f"m_DataLayout must be {layout} or {channels_first}, got {found}")
        check_rank(x, "input", ", ".join(found))
        if found == layout:
            return apply(d, output, x, *others)
        y = apply(d, output, _rearranged(x, (0, *range(2, rank), 1)), *others)
        return _rearranged(y, (0, rank - 1, *range(1, rank - 1)))

    return mapped


def _rearranged(x: Tensor, perms: Sequence[int]) -> Tensor:
    """A transpose that keeps constants constant, and scales with their axis."""
    if isinstance(x, np.ndarray):
        return x.transpose(perms)
    if not isinstance(x, QuantizedTensor):
        return tosa.transpose(x, perms)
    if x.axis is None and not isinstance(x.codes, np.ndarray):
        return layers.transpose(x, perms)
    x = signed(x)
    codes: Any = _rearranged(x.codes, perms)
    axis = None if x.axis is None else list(perms).index(x.axis)
    return QuantizedTensor(codes, x.scale, x.zero_point, axis=axis)


def _padding(d: Any) -> list[tuple[int, int]]:
    return [(d.m_PadTop, d.m_PadBottom), (d.m_PadLeft, d.m_PadRight)]


def _window(d: Any) -> dict[str, Any]:
    stride, dilation = (d.m_StrideY, d.m_StrideX), (d.m_DilationY, d.m_DilationX)
    return {"stride": stride, "padding": _padding(d), "dilation": dilation}


def _bias(x: Tensor, weights: Tensor, bias: Tensor | None = None) -> Tensor | None:
    """The bias. A Signed32 one with no scale gets the input's scale times the weights'."""
    if bias is None or isinstance(bias, QuantizedTensor) or bias.dtype != np.int32:
        return bias
    scale = np.multiply(quantized(x, "input").scale, quantized(weights, "weights").scale)
    return QuantizedTensor(bias, scale, axis=0 if scale.ndim else None)


def _filters(d: Any, weights: Tensor) -> Tensor:
    if d.m_DataLayout.name == "NHWC":
        return weights
    check_rank(weights, "weights", "O, I, H, W")
    return _rearranged(weights, (0, 2, 3, 1))


def _convolution(d: Any, output: Output, x: Tensor, weights: Tensor, *bias: Tensor) -> Tensor:
    offsets = _bias(x, weights, *bias)
    return layers.conv2d(x, _filters(d, weights), offsets, **_window(d), output=output)


def _depthwise(d: Any, output: Output, x: Tensor, weights: Tensor, *bias: Tensor) -> Tensor:
    if weights.ndim != 4 or weights.shape[0] != 1:
        raise ValidationError(f"weights must be [1, H, W, I * M], got shape {weights.shape}")
    if not isinstance(weights, QuantizedTensor):
        weights = reshaped(weights, weights.shape[1:])
    elif weights.axis in (None, 3):
        lowered = signed(weights)
        codes, axis = (
            reshaped(lowered.codes, weights.shape[1:]),
            None if weights.axis is None else 2,
        )
        weights = QuantizedTensor(codes, lowered.scale, lowered.zero_point, axis=axis)
    else:
        raise ValidationError(f"weights need quantization_dim 3, got {weights.axis}")
    offsets = _bias(x, weights, *bias)
    return layers.depthwise_conv2d(x, weights, offsets, **_window(d), output=output)


def _convolution_3d(d: Any, output: Output, x: Tensor, weights: Tensor, *bias: Tensor) -> Tensor:
    check_rank(weights, "weights", "D, H, W, I, O")
    return layers.conv3d(
        x,
        _rearranged(weights, (4, 0, 1, 2, 3)),
        _bias(x, weights, *bias),
        stride=(d.m_StrideZ, d.m_StrideY, d.m_StrideX),
        padding=[(d.m_PadFront, d.m_PadBack), *_padding(d)],
        dilation=(d.m_DilationZ, d.m_DilationY, d.m_DilationX),
        output=output,
    )


def _transposed(d: Any, output: Output, x: Tensor, weights: Tensor, *bias: Tensor) -> Tensor:
    size = None
    if d.m_OutputShapeEnabled:
        shape = integers(d.m_OutputShape, "m_OutputShape", 4, 1)
        size, channels = (shape[1:3], 3) if d.m_DataLayout.name == "NHWC" else (shape[2:], 1)
        if (shape[0], shape[channels]) != (x.shape[0], *weights.shape[:1]):
            raise ValidationError(
                f"m_OutputShape is {shape}, but must have the input's batch, {x.shape[0]}, and a "
                f"channel for each filter of weights {weights.shape}"
            )
    return layers.transpose_conv2d(
        x,
        _filters(d, weights),
        _bias(x, weights, *bias),
        stride=(d.m_StrideY, d.m_StrideX),
        padding=_padding(d),
        size=None if size is None else list(size),
        output=output,
    )


def _fully_connected(d: Any, output: Output, x: Tensor, weights: Tensor, *bias: Tensor) -> Tensor:
    check_rank(weights, "weights", "O, I" if d.m_TransposeWeightMatrix else "I, O")
    weights = weights if d.m_TransposeWeightMatrix else _rearranged(weights, (1, 0))
    depth = weights.shape[1]
    if np.prod(x.shape) % depth:
        raise ValidationError(f"input {x.shape} does not divide into the weights' rows of {depth}")
    rows = x if x.shape[1:] == (depth,) else layers.reshape(x, (-1, depth))
    return layers.fully_connected(rows, weights, _bias(x, weights, *bias), output=output)


def _matmul(d: Any, output: Output, a: Tensor, b: Tensor) -> Tensor:
    for side in "XY":
        if getattr(d, f"m_Adjoint{side}"):
            raise UnsupportedError(
                f"m_Adjoint{side} has no mapping to TOSA, here or in Arm NN; "
                f"m_Transpose{side} swaps rows and columns"
            )
    flags = {"transpose_a": d.m_TransposeX, "transpose_b": d.m_TransposeY}
    first, second = d.m_DataLayoutX.name, d.m_DataLayoutY.name
    if first.endswith("C") != second.endswith("C"):
        raise ValidationError(
            f"m_DataLayoutX is {first} and m_DataLayoutY {second}, but both or neither must have "
            "the channels last"
        )
    if not first.endswith("C"):
        return layers.batch_matmul(a, b, **flags, output=output)
    check_rank(a, "input0", ", ".join(first))
    check_rank(b, "input1", ", ".join(second))
    # Each channel has its own matrix, of height by width.
    a, b = (
        _rearranged(x, (*range(x.ndim - 3), x.ndim - 1, x.ndim - 3, x.ndim - 2)) for x in (a, b)
    )
    y = layers.batch_matmul(a, b, **flags, output=output)
    return _rearranged(y, (*range(y.ndim - 3), y.ndim - 2, y.ndim - 1, y.ndim - 3))


def _pooling(d: Any, output: Output, x: Tensor) -> Tensor:
    kind = d.m_PoolType.name
    pools: dict[str, Apply] = {
        "Max": layers.max_pool,
        "Average": layers.avg_pool,
        "L2": layers.l2_pool,
    }
    kernel, stride, padding = (
        (d.m_PoolHeight, d.m_PoolWidth),
        (d.m_StrideY, d.m_StrideX),
        _padding(d),
    )
    if stride == (0, 0):
        kernel, stride, padding = (x.shape[1], x.shape[2]), (1, 1), [(0, 0), (0, 0)]
    extra = [0, 0]
    if d.m_OutputShapeRounding.name == "Ceiling":
        steps = integers(stride, "stride", least=1)
        extra = list(map(_overhang, x.shape[1:3], kernel, steps, padding))
    if d.m_PaddingMethod.name == "IgnoreValue" and kind != "Max":  # `extra` is left out of averages
        x, padding = layers.pad(x, [(0, 0), *padding, (0, 0)]), [(0, 0), (0, 0)]
    padding = [(before, after + more) for (before, after), more in zip(padding, extra, strict=True)]
    pooled: Tensor = pools[kind](x, kernel, stride=stride, padding=padding, output=output)
    return pooled


def _overhang(size: int, kernel: int, stride: int, padding: tuple[int, int]) -> int:
    """How far a last, partial window passes the padding. It must start inside the input."""
    span = size + sum(padding) - kernel
    overhang = -span % stride
    return overhang if span + overhang < size + padding[0] else 0


def _resize(d: Any, output: Output, x: Tensor) -> Tensor:
    return layers.resize(
        x,
        (d.m_TargetHeight, d.m_TargetWidth),
        mode="BILINEAR" if d.m_Method.name == "Bilinear" else "NEAREST",
        align_corners=d.m_AlignCorners,
        half_pixel_centers=d.m_HalfPixelCenters,
        output=output,
    )


def _arithmetic(name: str) -> Apply:
    def apply(_: Any, output: Output, a: Tensor, b: Tensor) -> Any:
        if isinstance(a, QuantizedTensor) or a.dtype != np.int32 or not hasattr(tosa, name):
            return getattr(layers, name)(a, b, output=output)
        return getattr(tosa, name)(*matched_operands(a, b))

    return apply


def _binary(d: Any, output: Output, a: Tensor, b: Tensor) -> Any:
    if d.m_Operation.name in ("Div", "Power"):
        raise UnsupportedError(f"m_Operation {d.m_Operation.name} has no mapping to TOSA")
    name = d.m_Operation.name.replace("SqDiff", "squared_difference").lower()
    return _arithmetic(name)(d, output, a, b)


def _softmax(function: Apply) -> Apply:
    return lambda d, output, x: function(x, d.m_Axis, beta=d.m_Beta, output=output)


def _batch_norm(d: Any, output: Output, x: Tensor, *constants: Tensor) -> Tensor:
    mean, variance, beta, gamma = constants
    return layers.batch_norm(x, mean, variance, gamma, beta, epsilon=d.m_Eps, output=output)


def _instance_norm(d: Any, output: Output, x: Tensor) -> Tensor:
    return layers.instance_norm(x, d.m_Gamma, d.m_Beta, epsilon=d.m_Eps, output=output)


def _normalization(d: Any, output: Output, x: Tensor) -> Tensor:
    if d.m_NormMethodType.name == "LocalContrast":
        raise UnsupportedError(
            "m_NormMethodType LocalContrast has no mapping to TOSA; LocalBrightness has"
        )
    axis = (3,) if d.m_NormChannelType.name == "Across" else (1, 2)
    terms = {"alpha": d.m_Alpha, "beta": d.m_Beta, "bias": d.m_K}
    return layers.lrn(x, d.m_NormSize // 2 * 2 + 1, axis=axis, **terms, output=output)


def _mean(d: Any, output: Output, x: Tensor) -> Tensor:
    return layers.reduce(x, "MEAN", d.m_Axis or None, keepdims=d.m_KeepDims, output=output)


def _reduce(d: Any, output: Output, x: Tensor) -> Tensor:
    operation = d.m_ReduceOperation.name.replace("Prod", "Product")
    return layers.reduce(x, operation, d.m_vAxis or None, keepdims=d.m_KeepDims, output=output)


def _quantize(_: Any, output: Output, x: Tensor) -> Tensor:
    if isinstance(x, QuantizedTensor):
        return layers.requantize(x, required(output))
    return layers.quantize(x, required(output))


def _permute(d: Any, _: Output, x: Tensor) -> Tensor:
    places = axes_of(d.m_DimMappings, x.ndim, "m_DimMappings")
    return layers.transpose(x, np.argsort(places).tolist())


def _pad(d: Any, output: Output, x: Tensor) -> Tensor:
    if d.m_PaddingMode.name != "Constant":
        return layers.mirror_pad(x, d.m_PadList, d.m_PaddingMode.name)
    if isinstance(x, QuantizedTensor):  # first, since only the output's range may hold the value
        return layers.pad(layers.requantize(x, output or x.quantization), d.m_PadList, d.m_PadValue)
    whole = x.dtype.kind in "ib" and d.m_PadValue.is_integer()
    return layers.pad(x, d.m_PadList, int(d.m_PadValue) if whole else d.m_PadValue)


def _moving(function: Apply, *names: str) -> Apply:
    """A layer whose arguments are its operands, then these fields."""
    return lambda d, _, *operands: function(*operands, *(getattr(d, name) for name in names))


_WEIGHTED = ("input", "weights")
_PAIR = ("input0", "input1")

LAYERS = {
    "Activation": Layer(functions.activation, descriptors.ActivationDescriptor),
    "Addition": Layer(_arithmetic("add"), None, _PAIR),
    "BatchMatMul": Layer(_matmul, descriptors.BatchMatMulDescriptor, _PAIR),
    "BatchNormalization": Layer(
        _channels_last(_batch_norm),
        descriptors.BatchNormalizationDescriptor,
        ("input", "mean", "variance", "beta", "gamma"),
    ),
    "BatchToSpaceNd": Layer(
        _channels_last(_moving(layers.batch_to_space, "m_BlockShape", "m_Crops")),
        descriptors.BatchToSpaceNdDescriptor,
    ),
    "ChannelShuffle": Layer(
        _moving(layers.channel_shuffle, "m_NumGroups", "m_Axis"),
        descriptors.ChannelShuffleDescriptor,
    ),
    "Concat": Layer(views.concat, descriptors.OriginsDescriptor, None),
    "Convolution2d": Layer(
        _channels_last(_convolution), descriptors.Convolution2dDescriptor, _WEIGHTED
    ),
    "Convolution3d": Layer(
        _channels_last(_convolution_3d, "NDHWC"), descriptors.Convolution3dDescriptor, _WEIGHTED
    ),
    "DepthToSpace": Layer(
        _channels_last(_moving(layers.depth_to_space, "m_BlockSize")),
        descriptors.SpaceToDepthDescriptor,
    ),
    "DepthwiseConvolution2d": Layer(
        _channels_last(_depthwise), descriptors.DepthwiseConvolution2dDescriptor, _WEIGHTED
    ),
    "Dequantize": Layer(_moving(layers.dequantize)),
    "ElementwiseBinary": Layer(_binary, descriptors.ElementwiseBinaryDescriptor, _PAIR),
    "ElementwiseUnary": Layer(functions.unary, descriptors.ElementwiseUnaryDescriptor),
    "FullyConnected": Layer(_fully_connected, descriptors.FullyConnectedDescriptor, _WEIGHTED),
    "Gather": Layer(
        _moving(layers.gather, "m_Axis"), descriptors.GatherDescriptor, ("input", "indices")
    ),
    "InstanceNormalization": Layer(
        _channels_last(_instance_norm), descriptors.InstanceNormalizationDescriptor
    ),
    "LogSoftmax": Layer(_softmax(layers.log_softmax), descriptors.SoftmaxDescriptor),
    "Maximum": Layer(_arithmetic("maximum"), None, _PAIR),
    "Mean": Layer(_mean, descriptors.MeanDescriptor),
    "Minimum": Layer(_arithmetic("minimum"), None, _PAIR),
    "Multiplication": Layer(_arithmetic("mul"), None, _PAIR),
    "Normalization": Layer(_channels_last(_normalization), descriptors.NormalizationDescriptor),
    "Pad": Layer(_pad, descriptors.PadDescriptor),
    "Permute": Layer(_permute, descriptors.PermuteDescriptor),
    "Pooling2d": Layer(_channels_last(_pooling), descriptors.Pooling2dDescriptor),
    "Prelu": Layer(_arithmetic("prelu"), None, ("input", "alpha")),
    "Quantize": Layer(_quantize),
    "Reduce": Layer(_reduce, descriptors.ReduceDescriptor),
    "Reshape": Layer(_moving(layers.reshape, "m_TargetShape"), descriptors.ReshapeDescriptor),
    "Resize": Layer(_channels_last(_resize), descriptors.ResizeDescriptor),
    "Slice": Layer(_moving(layers.slice, "m_Begin", "m_Size"), descriptors.SliceDescriptor),
    "Softmax": Layer(_softmax(layers.softmax), descriptors.SoftmaxDescriptor),
    "SpaceToBatchNd": Layer(
        _channels_last(_moving(layers.space_to_batch, "m_BlockShape", "m_PadList")),
        descriptors.SpaceToBatchNdDescriptor,
    ),
    "SpaceToDepth": Layer(
        _channels_last(_moving(layers.space_to_depth, "m_BlockSize")),
        descriptors.SpaceToDepthDescriptor,
    ),
    "Splitter": Layer(views.splitter, descriptors.ViewsDescriptor),
    "Stack": Layer(views.stack, descriptors.StackDescriptor, None),
    "StridedSlice": Layer(views.strided_slice, descriptors.StridedSliceDescriptor),
    "Subtraction": Layer(_arithmetic("sub"), None, _PAIR),
    "Transpose": Layer(_moving(layers.transpose, "m_DimMappings"), descriptors.TransposeDescriptor),
    "TransposeConvolution2d": Layer(
        _channels_last(_transposed), descriptors.TransposeConvolution2dDescriptor, _WEIGHTED
    ),
}
