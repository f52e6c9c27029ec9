"""Measure one core's peak rate of multiplication, and how near large layers come to it.

The peak and the layers take turns, and each figure is the best of its runs. Needs a C compiler.
"""

from __future__ import annotations

import argparse
import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tosa_api as tosa
from tosa_api.core import runtime

HERE = Path(__file__).resolve().parent
ROUNDS = 400_000  # about a millisecond

# Image size, kernel size, stride, input channels, output channels.
LAYERS = [
    (224, 7, 2, 3, 64),
    (56, 3, 1, 64, 64),
    (56, 3, 2, 128, 128),
    (28, 1, 1, 512, 512),
    (28, 5, 1, 96, 96),
    (7, 3, 1, 512, 512),
]
# These have so few terms that their time goes on the epilogue, and they are not held to the bar.
# No output channels means depthwise.
SHALLOW_LAYERS = [(112, 1, 1, 16, 96), (28, 3, 1, 192, 0)]

# Does some work, and returns how many products that took.
Work = Callable[[], float]


def compile_peaks(folder: Path) -> ctypes.CDLL:
    isa, library = runtime.isa(), folder / "peak.so"
    flags = [] if isa == "portable" else ["-march=native"]
    flags += [f"-I{HERE.parent}", f"-DISA={isa}", f'-DTILES="tosa_api/core/micro/{isa}/tiles.c"']
    command = [os.environ.get("CC", "cc"), "-O2", "-shared", "-fPIC", *flags]
    subprocess.run([*command, HERE / "peak.c", "-o", library], check=True)
    return ctypes.CDLL(str(library))


def peak_work(library: ctypes.CDLL, types: str) -> Work:
    function = library[types]
    function.restype = ctypes.c_double
    return lambda: float(function(ctypes.c_long(ROUNDS)))


def layer_work(types: str, size: int, kernel: int, stride: int, inputs: int, outputs: int) -> Work:
    """A convolution as networks have it: padded, and followed by RESCALE or CLAMP."""
    rng = np.random.default_rng(0)
    dtype = np.int8 if types == "int8" else np.float32
    x = rng.integers(-128, 128, (1, size, size, inputs)).astype(dtype)
    shape = (outputs, kernel, kernel, inputs) if outputs else (kernel, kernel, inputs, 1)
    weight = rng.integers(-127, 128, shape).astype(dtype)
    bias = np.zeros(outputs or inputs, np.int32 if types == "int8" else np.float32)
    convolve = tosa.conv2d if outputs else tosa.depthwise_conv2d
    pad = [kernel // 2, kernel // 2 + 1 - stride] * 2

    def layer(x: NDArray[Any]) -> NDArray[Any]:
        sums = convolve(x, weight, bias, pad=pad, stride=(stride, stride))
        return tosa.rescale(sums, 2**30, 42, np.int8) if types == "int8" else tosa.clamp(sums, 0, 6)

    session = tosa.Session(tosa.trace(layer, x), threads=1)
    return lambda: float(session.run([x])[0].size * weight.size / bias.size)


def best_rates(works: list[Work], seconds: float) -> list[float]:
    """Products per second of this thread, which leaves out the turns of other programs."""
    rates, deadline = [0.0] * len(works), time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        for index, work in enumerate(works):
            for _ in range(4):  # the first warms the caches
                start = time.thread_time()
                rates[index] = max(rates[index], work() / (time.thread_time() - start))
    return rates


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--least", type=float, default=0.7, help="fail below this share of peak")
    parser.add_argument("--seconds", type=float, default=5, help="for each type")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        library = compile_peaks(Path(folder))
    print(f"{runtime.isa()}, one thread. Winograd can pass 100%, as it multiplies less.\n")
    print("| Type | Layer | GMAC/s | Peak | Share |\n|---|---|--:|--:|--:|")
    shares = []
    for types in ("int8", "fp32"):
        layers = LAYERS + SHALLOW_LAYERS
        works = [peak_work(library, types), *(layer_work(types, *layer) for layer in layers)]
        peak, *rates = best_rates(works, arguments.seconds)
        for layer, rate in zip(layers, rates, strict=True):
            shares += [rate / peak] * (layer in LAYERS)
            channels = "{3} to {4} channels" if layer[4] else "{3} channels, depthwise"
            name = ("{0}x{0}, kernel {1}, stride {2}, " + channels).format(*layer)
            print(f"| {types} | {name} | {rate / 1e9:.0f} | {peak / 1e9:.0f} | {rate / peak:.0%} |")
    return int(min(shares) < arguments.least)


if __name__ == "__main__":
    sys.exit(main())
