"""Faults of convolutions, pools, MATMUL, RESIZE and RFFT2D."""

import ml_dtypes
import numpy as np

from support.faults.device import fault, saturated, wide, with_fraction_bits, wrapped
from tosa_api import DType, Op, ResizeMode


def padded(x, pad, value):
    pairs = list(zip(pad[::2], pad[1::2], strict=True))
    return np.pad(x, [(0, 0), *pairs, (0, 0)], constant_values=value)


def taps(call, x, kernel, dilation=(1, 1)):
    """Each position in a 2-D window, with what it meets in a padded input at every output."""
    _, height, width, _ = call.right.shape
    for ky, kx in np.ndindex(*kernel):
        start = x[:, ky * dilation[0] :, kx * dilation[1] :]
        yield (ky, kx), start[:, :: call.stride[0], :: call.stride[1]][:, :height, :width]


def pool_sums(call):
    """An integer pool's sums, without the zero point, and its counts of elements."""
    return [
        sum(tap for _, tap in taps(call, padded(x, call.pad, 0), call.kernel))
        for x in (call.x - call.inputs[1].item(), np.ones_like(call.x))
    ]


@fault("https://github.com/apache/tvm/pull/4807", "conv2d", "conv3d", "depthwise_conv2d")
def conv_pads_with_zero(call):
    """The input is padded with 0, not with its zero point."""
    if call.in_type is DType.INT8:
        return call.again(padded(call.inputs[0], call.pad, 0), pad=(0,) * len(call.pad))


@fault("https://github.com/fastmachinelearning/hls4ml/issues/1508", "conv2d")
def conv_ignores_dilation(call):
    """The kernel's taps are adjacent, whatever the dilation."""
    if max(call.dilation) > 1:
        dense = call.again(dilation=(1, 1), stride=(1, 1))
        return next(taps(call, dense, (1, 1)))[1]


@fault("https://github.com/uxlfoundation/oneDNN/pull/5041", "depthwise_conv2d")
def depthwise_accumulates_in_fp16(call):
    """An fp16 depthwise convolution sums in fp16, although fp32 is asked for."""
    if call.in_type is DType.FP16 and call.acc_type == DType.FP32:
        weight, total = wide(call.inputs[1]), np.zeros_like(call.right)
        for at, tap in taps(call, padded(call.x, call.pad, 0), weight.shape[:2], call.dilation):
            products = (tap[..., None] * weight[at]).reshape(total.shape)
            total = (total + products).astype(np.float16)
        return total + call.inputs[2]


@fault("https://github.com/tensorflow/tflite-micro/pull/3598", "conv2d", "matmul")
def int48_sum_has_32_bits_without_bias(call):
    """Without a bias, a sum that needs 48 bits is kept in 32."""
    if call.out_type is DType.INT48 and (call.op is Op.MATMUL or not call.inputs[2].any()):
        return wrapped(wide(call.right), 32)


@fault("https://github.com/Samsung/ONE/pull/12801", "conv2d", "depthwise_conv2d")
def int4_is_sign_and_magnitude(call):
    """A 4-bit weight is read as a sign and a magnitude, not as two's complement."""
    if call.types[1] is DType.INT4:
        weight = wide(call.inputs[1])
        misread = np.where(weight < 0, -(weight & 7), weight)
        return call.again(call.inputs[0], misread.astype(np.int8).astype(ml_dtypes.int4))


@fault("https://github.com/tensorflow/tensorflow/pull/24151", "transpose_conv2d")
def transpose_conv_swaps_pads(call):
    """The paddings of the top and of the left are swapped."""
    top, _, left, _ = call.out_pad
    if top != left:
        # A frame of one element holds the bias, which is all that lies beyond it too.
        framed = call.again(out_pad=(1, 1, 1, 1))
        _, height, width, _ = call.right.shape
        rows = framed.take(np.arange(height) + 1 - left, 1, mode="clip")
        return rows.take(np.arange(width) + 1 - top, 2, mode="clip")


@fault("https://github.com/ARM-software/CMSIS-NN/pull/233", "transpose_conv2d")
def transpose_conv_loses_a_row(call):
    """If the rows cut from the top are no multiple of the stride, one int8 row stays unwritten."""
    top = call.out_pad[0]
    if call.in_type is DType.INT8 and top < 0 and top % call.stride[0]:
        result = call.right.copy()
        result[:, -1] = 0
        return result


@fault("https://github.com/tensorflow/tflite-micro/pull/3584", "avg_pool2d", "max_pool2d")
def pool_computes_one_batch(call):
    """An integer pool writes only the first of a batch."""
    if not call.is_float:
        result = call.right.copy()
        result[1:] = 0
        return result


@fault("https://github.com/NVIDIA/TensorRT-Incubator/issues/241", "avg_pool2d")
def avg_pool_counts_padding(call):
    """Padding counts toward the divisor."""
    x, input_zp, _ = call.inputs
    return call.again(padded(x, call.pad, input_zp[0]), pad=(0, 0, 0, 0))


@fault("https://github.com/apache/tvm/pull/20298", "avg_pool2d")
def avg_pool_truncates(call):
    """An integer average is rounded toward zero."""
    if not call.is_float:
        sums, counts = pool_sums(call)
        return saturated(np.trunc(sums / counts) + call.inputs[2].item(), call.right.dtype)


@fault("https://github.com/ARM-software/CMSIS_5/pull/897", "avg_pool2d")
def avg_pool_accumulates_in_int16(call):
    """The sum of an int8 window is kept in 16 bits."""
    if call.in_type is DType.INT8:
        sums, counts = pool_sums(call)
        average = np.rint(wrapped(sums, 16) / counts) + call.inputs[2].item()
        return call.where(wrapped(sums, 16) != sums, saturated(average, np.int8))


@fault("https://github.com/onnx/onnx-mlir/pull/20", "max_pool2d")
def max_pool_pads_with_zero(call):
    """Padding takes part in the maximum, as 0."""
    return call.again(padded(call.inputs[0], call.pad, 0), pad=(0, 0, 0, 0))


@fault("https://github.com/pytorch/pytorch/pull/23161", "max_pool2d")
def max_pool_starts_from_finite_limit(call):
    """An fp32 window of -infinity gives the lowest finite value."""
    if call.in_type is DType.FP32:
        return call.where(call.right == -np.inf, np.finfo(np.float32).min)


@fault("https://github.com/uxlfoundation/oneDNN/issues/476", "matmul")
def matmul_saturates_pairs(call):
    """Pairs of int8 products, with one side made unsigned, are summed in a saturating int16."""
    if call.in_type is DType.INT8:
        a, b, result = call.x + 128, wide(call.inputs[1]), wide(call.right)
        for k in range(0, a.shape[2], 2):
            pair = a[:, :, k : k + 2] @ b[:, k : k + 2]
            result += saturated(pair, np.int16) - pair
        return result


@fault("https://github.com/microsoft/onnxruntime/issues/31573", "matmul")
def matmul_wraps_two_lowest_products(call):
    """Products 8 apart in a block of 16 share an int16, which two of -128 * -128 overflow."""
    if call.in_type is DType.INT8:
        a, b, result = call.x, wide(call.inputs[1]), wide(call.right)
        for k in range(a.shape[2] - 8):
            if k % 16 < 8:
                pair = a[:, :, [k, k + 8]] @ b[:, [k, k + 8]]
                result += wrapped(pair, 16) - pair
        return result


@fault("https://github.com/halide/Halide/pull/656", "matmul")
def matmul_misplaces_tail(call):
    """The fp32 terms after the last whole vector of 8 are read from an index in vectors."""
    a, b, *_ = call.inputs
    vectors, rest = divmod(a.shape[2], 8)
    if call.in_type is DType.FP32:
        index = np.r_[: 8 * vectors, vectors : vectors + rest]
        return call.again(a[:, :, index], b[:, index])


@fault("https://github.com/ml-explore/mlx/issues/3860", "matmul")
def matmul_uses_tf32(call):
    """The fp32 operands keep only 10 bits of fraction."""
    if call.in_type is DType.FP32:
        return call.again(*(with_fraction_bits(x, 10) for x in call.inputs[:2]))


def resize_positions(call, axis):
    """Each output's position along axis 1 or 2, and the number of steps to an input element."""
    _, scale, offset, _ = call.inputs
    unit, step = scale[2 * axis - 2 : 2 * axis]
    return np.arange(call.right.shape[axis]) * step + offset[axis - 1], unit


@fault("https://github.com/llvm/llvm-project/pull/193821", "resize")
def resize_divides_toward_zero(call):
    """An integer bilinear RESIZE rounds a negative position toward zero, and so extrapolates."""
    if call.mode is ResizeMode.BILINEAR and not call.is_float:
        result = call.x
        for axis in (1, 2):
            position, unit = resize_positions(call, axis)
            index = np.trunc(position / unit).astype(int)
            part = (position - index * unit).reshape(-1, *[1] * (3 - axis))
            low, high = (result.take(i, axis, mode="clip") for i in (index, index + 1))
            result = low * (unit - part) + high * part
        return result


@fault("https://github.com/apache/tvm/pull/18838", "resize")
def resize_nearest_floors_whole_factors(call):
    """Enlarging by whole factors without an offset takes the element before, not the nearest."""
    x, scale, offset, _ = call.inputs
    if call.mode is ResizeMode.NEAREST and not (scale[::2] % scale[1::2]).any() and not any(offset):
        for axis in (1, 2):
            position, unit = resize_positions(call, axis)
            x = x.take(position // unit, axis, mode="clip")
        return wide(x)


@fault("https://github.com/stainless-steel/dft/issues/3", "rfft2d")
def rfft_of_two_has_wrong_sign(call):
    """In a real transform of width 2, the second value has the wrong sign."""
    if call.x.shape[2] == 2:
        return [part * [1, -1] for part in call.results]
