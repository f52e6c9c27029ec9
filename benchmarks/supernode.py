"""Time a 3x3 HTA Supernode on 56x56x64 against eager CONV2D and RESCALE of that size."""

from __future__ import annotations

import argparse
import itertools
import sys
import timeit

import numpy as np

import tosa_api as tosa
from tosa_api import hta, layers

TARGET = 1.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=tosa.get_num_threads())
    parser.add_argument("--rounds", type=int, default=300)
    arguments = parser.parse_args()
    tosa.set_num_threads(arguments.threads)

    rng = np.random.default_rng(0)
    x, filter, bias = (
        rng.integers(0, 256, shape, np.uint8)
        for shape in ((1, 56, 56, 64), (3, 3, 64, 64), (1, 1, 1, 64))
    )
    # Steps of 1/64 and 1/512, a bias in steps of 1/64, and a result in steps of 1/8.
    ends = (-1, 191 / 64, -1 / 4, 127 / 512, -2, 127 / 64, 0, 255 / 8)
    scalars = [np.full((1, 1, 1, 1), end, np.float32) for end in ends]
    operands = [x, filter, *scalars[:4], np.zeros((1, 1, 1, 1), np.uint8), bias, *scalars[4:]]

    signed, weight = ((one ^ 128).view(np.int8) for one in (x, filter.transpose(3, 0, 1, 2).copy()))
    offsets = (bias.ravel().astype(np.int32) - 128) * 512
    multiplier, shift = layers.multiplier_shift(8 / (64 * 512))

    def supernode() -> np.ndarray:
        return hta.run("Supernode_8x8p8to8", operands, padding=hta.Padding.SAME)[0]

    def eager() -> np.ndarray:
        sums = tosa.conv2d(signed, weight, offsets, pad=(1, 1, 1, 1), input_zp=-64)
        return tosa.rescale(sums, multiplier, shift, np.int8, output_zp=-128)

    def first_call() -> np.ndarray:
        # Operands that have not been seen have no session; a stride's data is otherwise unused.
        stride = np.array(next(serial), np.int32, ndmin=4)
        return hta.run("Supernode_8x8p8to8", [*operands[:6], stride, *operands[7:]], padding=1)[0]

    serial = itertools.count()
    for function in (first_call, supernode, supernode, supernode):
        np.testing.assert_array_equal(function(), eager().view(np.uint8) ^ 128)
    rounds = [
        [timeit.timeit(function, number=1) for function in (supernode, eager, first_call)]
        for _ in range(arguments.rounds)
    ]
    ours, theirs, first = np.min(rounds, axis=0) * 1e3
    print(f"{tosa.isa()}, {arguments.threads} threads, best of {arguments.rounds}")
    print(f"Supernode {ours:.3f} ms, conv2d + rescale {theirs:.3f} ms")
    print(f"ratio {ours / theirs:.2f} (target {TARGET}); on new operands {first / theirs:.2f}")
    return int(ours > TARGET * theirs)


if __name__ == "__main__":
    sys.exit(main())
