"""Small block-scaled graphs, and data for them."""

import numpy as np

import tosa_api as tosa
from tosa_api._generated.dtypes import BLOCK_VALUES

TYPES = list(BLOCK_VALUES)
FP4, FP6 = tosa.DType.BS32_FP8UE8M0_FP4E2M1, tosa.DType.BS32_FP8UE8M0_FP6E2M3
MXINT8 = tosa.DType.BS32_FP8UE8M0_MXINT8


def reals(*shape, seed=0):
    random = np.random.default_rng(seed)
    sizes = 2.0 ** random.integers(-4, 5, (*shape[:-1], 1))
    return (random.normal(size=shape) * sizes).astype(np.float32)


def blocks(dtype, *shape, seed=0):
    return tosa.cast(reals(*shape, seed=seed), dtype)


def layer(dtype, weights=None, names=("x", "y")):
    """[1, 2, 64] to [1, 2, 32], both block-scaled, through the weights `w` and the fp32 `sums`."""
    weights = blocks(dtype, 1, 32, 64, seed=9) if weights is None else weights

    def function(x):
        sums = tosa.matmul_t(x, tosa.named(weights, "w"), out_dtype=np.float32)
        return tosa.cast(tosa.named(sums, "sums"), dtype)

    x = tosa.placeholder((1, 2, 64), dtype)
    return tosa.trace(function, x, names=names[:1], output_names=names[1:])


def identity(dtype, shape):
    x = tosa.placeholder(shape, dtype)
    return tosa.trace(tosa.identity, x, names=["x"], output_names=["y"])


def save(stem, tensor):
    np.save(f"{stem}.npy", tensor.values)
    np.save(f"{stem}_scale.npy", tensor.scales)


def load(stem, dtype, shape):
    """From the files that commands write, without the library's reader."""
    values = tosa.dtypes.unpack(np.load(f"{stem}.npy"), BLOCK_VALUES[dtype], shape, "1.1")
    return tosa.BlockScaled(values, np.load(f"{stem}_scale.npy").view("float8_e8m0fnu"))


def assert_same(found, expected):
    for one, other in zip(found, expected, strict=True):
        assert (one.dtype, one.shape, one.tobytes()) == (other.dtype, other.shape, other.tobytes())
