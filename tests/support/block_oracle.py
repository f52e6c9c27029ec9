"""Block scaling in NumPy and ml_dtypes alone, from the specification."""

import ml_dtypes
import numpy as np

import tosa_api as tosa

#: Each block-scaled type, with its values' type and the least magnitude that rounds beyond it.
FORMATS = {
    tosa.DType.BS32_FP8UE8M0_FP4E2M1: (ml_dtypes.float4_e2m1fn, 7),
    tosa.DType.BS32_FP8UE8M0_FP6E2M3: (ml_dtypes.float6_e2m3fn, 7.75),
    tosa.DType.BS32_FP8UE8M0_FP6E3M2: (ml_dtypes.float6_e3m2fn, 30),
    tosa.DType.BS32_FP8UE8M0_FP8E4M3: (ml_dtypes.float8_e4m3fn, np.nextafter(464, 465)),
    tosa.DType.BS32_FP8UE8M0_FP8E5M2: (ml_dtypes.float8_e5m2, 61440),
    tosa.DType.BS32_FP8UE8M0_MXINT8: (np.int8, 255 / 128),
}
TYPES = list(FORMATS)
SCALE = ml_dtypes.float8_e8m0fnu


def quantize(x, dtype):
    """The least scale that fits. The values of a block whose scale is NaN are zeros."""
    held, limit = FORMATS[dtype]
    with np.errstate(invalid="ignore"):
        blocks = np.asarray(x, np.float64).reshape(*x.shape[:-1], -1, 32)
    is_finite = np.isfinite(blocks).all(-1)
    blocks = np.where(is_finite[..., None], blocks, 0)
    too_small = np.abs(blocks).max(-1)[..., None] / 2.0 ** np.arange(-127, 127) >= limit
    codes = too_small.sum(-1)
    values = (blocks / 2.0 ** (codes[..., None] - 127)).reshape(x.shape)
    if held is np.int8:
        values = np.rint(values * 64).clip(-128, 127)
    scales = np.where(is_finite, codes, 255).astype(np.uint8).view(SCALE)
    return tosa.BlockScaled(values.astype(held), scales)


def dequantize(tensor):
    if not isinstance(tensor, tosa.BlockScaled):
        return tensor.astype(np.float64)
    codes = tensor.scales.view(np.uint8).astype(int)
    scales = np.where(codes == 255, np.nan, 2.0 ** (codes - 127)).repeat(32, -1)
    return tensor.values.astype(np.float64) * scales / (64 if tensor.dtype == np.int8 else 1)


def any_bits(rng, dtype, *shape):
    held = FORMATS[dtype][0]
    width = 8 if held is np.int8 else ml_dtypes.finfo(held).bits
    scales = rng.integers(0, 256, (*shape[:-1], shape[-1] // 32), np.uint8)
    values = rng.integers(0, 1 << width, shape, np.uint8)
    return tosa.BlockScaled(values.view(held), scales.view(SCALE))


def moderate(rng, dtype, *shape):
    """A tensor of a block-scaled type, or of a NumPy one."""
    sizes = 2.0 ** rng.integers(-3, 2, (*shape[:-1], shape[-1] // 32)).repeat(32, -1)
    x = (rng.normal(size=shape) * sizes).astype(np.float32)
    return quantize(x, dtype) if isinstance(dtype, tosa.DType) else x.astype(dtype)


def each_way(function, *inputs):
    """Its results, eagerly and in sessions, on plain and tuned kernels, and from a file."""
    for kernels in ("reference", "tuned"):
        with tosa.kernels(kernels):
            found = function(*inputs)
        yield list(found) if isinstance(found, list | tuple) else [found]
    stated = [
        tosa.placeholder(one.shape, "mxint8")
        if isinstance(one, np.ndarray) and one.dtype == np.int8
        else one
        for one in inputs
    ]
    graph = tosa.trace(function, *stated)
    yield tosa.Session(graph, kernels="reference").run(inputs)
    yield tosa.Session(graph, threads=1).run(inputs)
    yield tosa.Session(graph.to_bytes(), threads=2).run(inputs)
