"""What each layer means, in float64 NumPy, with the layer's own parameters."""

import itertools
import math
from fractions import Fraction

import numpy as np


def each(value, count):
    return np.broadcast_to(value, count).tolist()


def amounts(padding, sizes, extents, strides):
    if not isinstance(padding, str):
        return np.reshape(padding, (-1, 2)).tolist()
    found = []
    for size, extent, stride in zip(sizes, extents, strides, strict=True):
        total = max((math.ceil(size / stride) - 1) * stride + extent - size, 0)
        halves = [total // 2, total - total // 2]
        found.append({"VALID": [0, 0], "SAME": halves, "SAME_LOWER": halves[::-1]}[padding])
    return found


def windows(x, kernel, stride, padding, dilation=1, fill=0.0):
    """[N, *positions, C, *kernel]."""
    count = x.ndim - 2
    kernel, stride, dilation = (each(value, count) for value in (kernel, stride, dilation))
    extents = [(k - 1) * d + 1 for k, d in zip(kernel, dilation, strict=True)]
    margins = amounts(padding, x.shape[1:-1], extents, stride)
    x = np.pad(x, [(0, 0), *margins, (0, 0)], constant_values=fill)
    view = np.lib.stride_tricks.sliding_window_view(x, extents, tuple(range(1, count + 1)))
    return view[tuple(slice(None, None, step) for step in (1, *stride, 1, *dilation))]


def conv2d(x, weight, bias=0, stride=1, padding="VALID", dilation=1):
    patches = windows(x, weight.shape[1:-1], stride, padding, dilation)
    return np.tensordot(patches, np.moveaxis(weight, (0, -1), (-1, 0)), x.ndim - 1) + bias


def depthwise_conv2d(x, weight, bias=0, stride=1, padding="VALID", dilation=1):
    patches = windows(x, weight.shape[:2], stride, padding, dilation)
    sums = np.einsum(
        "nhwcyx,yxcm->nhwcm", patches, weight.reshape(*weight.shape[:2], x.shape[3], -1)
    )
    return sums.reshape(*sums.shape[:3], -1) + bias


def transpose_conv2d(x, weight, bias=0, stride=1, padding="VALID", size=None):
    stride, kernel, inputs = np.array(each(stride, 2)), weight.shape[1:3], np.array(x.shape[1:3])
    if size is None and padding in ("SAME", "SAME_LOWER"):
        size = inputs * stride
    elif size is None:
        size = (inputs - 1) * stride + kernel - np.sum(amounts(padding, inputs, kernel, stride), 1)
    before = np.array(amounts(padding, size, kernel, stride))[:, 0]
    result = np.zeros((x.shape[0], *size, weight.shape[0]))
    for (i, j), (y, k) in itertools.product(np.ndindex(*inputs), np.ndindex(*kernel)):
        row, column = stride * (i, j) + (y, k) - before
        if 0 <= row < size[0] and 0 <= column < size[1]:
            result[:, row, column] += x[:, i, j] @ weight[:, y, k].T
    return result + bias


def batch_matmul(a, b, transpose_a=False, transpose_b=False):
    return (a.swapaxes(-1, -2) if transpose_a else a) @ (b.swapaxes(-1, -2) if transpose_b else b)


def max_pool(x, kernel, stride=None, padding="VALID"):
    return windows(x, kernel, stride or kernel, padding, fill=-np.inf).max((-1, -2))


def avg_pool(x, kernel, stride=None, padding="VALID", count_padding=False):
    fill = 0.0 if count_padding else np.nan
    return np.nanmean(windows(x, kernel, stride or kernel, padding, fill=fill), (-1, -2))


def resize(x, size, mode="BILINEAR", align_corners=False, half_pixel_centers=False):
    """TensorFlow's formulas, in exact fractions."""
    half = Fraction(half_pixel_centers, 2)
    for axis, target in zip((1, 2), size, strict=True):
        source = x.shape[axis]
        corners = align_corners and target > 1
        ratio = Fraction(source - corners, target - corners)
        matrix = np.zeros((target, source))
        for i in range(target):
            if mode == "NEAREST":
                at = math.floor((i + half) * ratio + Fraction(align_corners, 2))
            else:
                at = (i + half) * ratio - half
            at = min(max(at, 0), source - 1)
            matrix[i, math.floor(at)] += 1 - at % 1
            matrix[i, math.ceil(at)] += at % 1
        x = np.moveaxis(np.tensordot(matrix, x, (1, axis)), 0, axis)
    return x


def log_softmax(x, axis=-1, beta=1.0):
    return beta * x - np.logaddexp.reduce(beta * x, axis, keepdims=True)


def batch_norm(x, mean, variance, gamma=1, beta=0, epsilon=1e-5):
    return (x - mean) / np.sqrt(variance + epsilon) * gamma + beta


def layer_norm(x, gamma=1, beta=0, axis=-1, epsilon=1e-5):
    moments = x.mean(axis, keepdims=True), x.var(axis, keepdims=True)
    return batch_norm(x, *moments, gamma, beta, epsilon)


def lrn(x, size, axis=-1, alpha=1.0, beta=0.5, bias=1.0):
    sums = x * x
    for along in np.atleast_1d(axis):
        distance = np.subtract.outer(*[np.arange(x.shape[along])] * 2)
        near = (distance <= (size - 1) // 2) & (-distance <= size // 2)
        sums = np.moveaxis(np.tensordot(near, sums, (1, along)), 0, along)
    return x / (bias + alpha * sums) ** beta


def reduce(x, operation, axis=None, keepdims=False):
    return getattr(np, operation.lower().replace("product", "prod"))(x, axis, keepdims=keepdims)


def phases(x, block):
    return [x[:, i :: block[0], j :: block[1]] for i, j in np.ndindex(*block)]


def interleaved(x, block, axis):
    parts = np.split(x, math.prod(block), axis)
    result = np.zeros(np.multiply(parts[0].shape, (1, *block, 1)))
    for phase, part in zip(phases(result, block), parts, strict=True):
        phase[...] = part
    return result


def batch_to_space(x, block, crops):
    (top, bottom), (left, right) = crops
    return interleaved(x, block, 0)[:, top : -bottom or None, left : -right or None]


DEFINITIONS = {
    "conv2d": conv2d,
    "conv3d": conv2d,
    "depthwise_conv2d": depthwise_conv2d,
    "transpose_conv2d": transpose_conv2d,
    "fully_connected": lambda x, weight, bias=0: x @ weight.T + bias,
    "batch_matmul": batch_matmul,
    "max_pool": max_pool,
    "avg_pool": avg_pool,
    "l2_pool": lambda x, *args, **kwargs: np.sqrt(avg_pool(x * x, *args, **kwargs)),
    "resize": resize,
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "minimum": np.minimum,
    "maximum": np.maximum,
    "squared_difference": lambda a, b: (a - b) ** 2,
    "exp": np.exp,
    "log": np.log,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "sigmoid": lambda x: (1 + np.tanh(x / 2)) / 2,
    "tanh": np.tanh,
    "gelu": lambda x: x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2,
    "hard_swish": lambda x: np.select([x < -3, x > 3], [0, x], x * (x + 3) / 6),
    "relu": lambda x: np.maximum(x, 0),
    "clamp": np.clip,
    "leaky_relu": lambda x, alpha: np.where(x < 0, alpha * x, x),
    "prelu": lambda x, alpha: np.where(x < 0, alpha * x, x),
    "softmax": lambda *args, **kwargs: np.exp(log_softmax(*args, **kwargs)),
    "log_softmax": log_softmax,
    "batch_norm": batch_norm,
    "layer_norm": layer_norm,
    "instance_norm": lambda *args, **kwargs: layer_norm(*args, axis=(1, 2), **kwargs),
    "lrn": lrn,
    "reduce": reduce,
    "reshape": np.reshape,
    "transpose": np.transpose,
    "slice": lambda x, start, size: x[tuple(map(slice, start, np.add(start, size)))],
    "strided_slice": lambda x, begin, end, stride: x[tuple(map(slice, begin, end, stride))],
    "gather": np.take,
    "pad": lambda x, padding, value=0: np.pad(x, padding, constant_values=value),
    "mirror_pad": lambda x, padding, mode: np.pad(x, padding, mode.lower()),
    "concat": np.concatenate,
    "stack": np.stack,
    "space_to_depth": lambda x, block: np.concatenate(phases(x, block), 3),
    "depth_to_space": lambda x, block: interleaved(x, block, 3),
    "space_to_batch": lambda x, block, padding: np.concatenate(
        phases(np.pad(x, [(0, 0), *padding, (0, 0)]), block)
    ),
    "batch_to_space": batch_to_space,
    "channel_shuffle": lambda x, groups: np.stack(np.split(x, groups, -1), -1).reshape(x.shape),
}
