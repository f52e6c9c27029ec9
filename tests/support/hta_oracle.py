"""HTA's conventions in plain NumPy, and the form of a test case. Nothing here uses tosa_api."""

import itertools
import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from pytest import approx

NA, SAME, VALID, REFLECT, SYMMETRIC, CAFFE = range(6)
INF = math.inf
rng = np.random.default_rng(7)


def f32(values):
    return np.array(values, np.float32, ndmin=4)


def i32(values):
    return np.array(values, np.int32, ndmin=4)


def floats(*shape):
    return f32(rng.normal(size=shape))


def integers(*shape, limit=1000):
    return i32(rng.integers(-limit, limit, shape))


def sized(height, width):
    return np.zeros((1, height, width, 1), np.uint8)


@dataclass
class Q:
    """Codes and their range."""

    codes: np.ndarray
    low: float
    high: float

    @property
    def range(self):
        return f32(self.low), f32(self.high)

    @property
    def all(self):
        return self.codes, *self.range

    @property
    def step(self):
        return (self.high - self.low) / {1: 255, 2: 2**16, 4: 2**32}[self.codes.itemsize]

    @property
    def zero(self):
        is_byte = self.codes.itemsize == 1
        return math.floor(-255 * self.low / (self.high - self.low) + 0.5) if is_byte else 0

    @property
    def real(self):
        return (self.codes.astype(float) - self.zero) * self.step

    def same(self, codes):
        """The outputs that keep this range."""
        return [codes, *self.range]


def quantized(*shape, low=-1.0, high=2.0, dtype=np.uint8, limit=None):
    info = np.iinfo(dtype)
    codes = rng.integers(*((-limit, limit) if limit else (info.min, info.max + 1)), shape)
    return Q(np.array(codes, dtype, ndmin=4), low, high)


@dataclass
class Near:
    """Three outputs: the codes nearest to real values, and a range.

    An infinite end is the values' own. `moved` lets one end give way so that 0 has a code.
    """

    values: np.ndarray
    low: float = -INF
    high: float = INF
    dtype: type = np.uint8
    steps: float = 0.55
    moved: bool = False

    def check(self, codes, low, high):
        assert (codes.dtype, codes.shape) == (self.dtype, self.values.shape)
        found = Q(codes, low.item(), high.item())
        least = min(self.values.min(), 0) if self.low == -INF else self.low
        most = max(self.values.max(), 0) if self.high == INF else self.high
        slack = (most - least) * 2e-4
        if self.moved:
            assert abs(-found.low / found.step - found.zero) < 1e-3
            assert found.low <= least + slack and found.high >= most - slack
            assert min(least - found.low, found.high - most) <= slack
            assert found.high - found.low <= max((most - least) * 1.02, 1e-4)
        else:
            assert (found.low, found.high) == (approx(least, abs=slack), approx(most, abs=slack))
        info = np.iinfo(self.dtype)
        ideal = np.clip(self.values / found.step + found.zero, info.min, info.max)
        assert (np.abs(codes - ideal) <= self.steps + np.abs(ideal) * 3e-7).all()


def wide(values, step, steps=0.55):
    return Near(values, -step * 2**31, step * 2**31, np.int32, steps)


def saturated(values, low, high, steps=0.55):
    """What a node with this output range gives."""
    return Near(values, low, high, steps=steps, moved=INF in (-low, high))


@dataclass
class Case:
    inputs: list
    expected: list
    padding: int = NA
    outputs: int | None = None

    def check(self, results):
        results = iter(results)
        for wanted in self.expected:
            if isinstance(wanted, Near):
                wanted.check(next(results), next(results), next(results))
                continue
            found, wanted = next(results), np.array(wanted, ndmin=4)
            assert found.shape == wanted.shape
            if wanted.dtype.kind == "f":
                assert found.dtype == np.float32
                np.testing.assert_allclose(found, wanted, 2e-5, 2e-6 * np.abs(wanted).max())
            else:
                assert found.dtype == wanted.dtype
                np.testing.assert_array_equal(found, wanted)
        assert next(results, None) is None


CASES = defaultdict(list)


def case(name, inputs, *expected, padding=NA, outputs=None):
    CASES[name].append(Case(list(inputs), list(expected), padding, outputs))


def window_starts(size, kernel, stride, padding):
    counts = {NA: size // stride, VALID: (size - kernel) // stride + 1}
    count = counts.get(padding, math.ceil(size / stride))
    total = max((count - 1) * stride + kernel - size, 0)
    before = math.ceil(total / 2) if padding == CAFFE else total // 2
    return [index * stride - before for index in range(count)]


def taps(sizes, kernel, stride, padding):
    """The output's size, and each (output, filter, input) position that meets the input."""
    starts = [window_starts(*axis, padding) for axis in zip(sizes, kernel, stride, strict=True)]
    shape = len(starts[0]), len(starts[1])
    found = []
    for (i, j), (r, c) in itertools.product(np.ndindex(shape), np.ndindex(*kernel)):
        y, x = starts[0][i] + r, starts[1][j] + c
        if 0 <= y < sizes[0] and 0 <= x < sizes[1]:
            found.append(((i, j), (r, c), (y, x)))
    return shape, found


def convolution(x, filter, stride, padding):
    shape, found = taps(x.shape[1:3], filter.shape[:2], stride, padding)
    result = np.zeros((len(x), *shape, filter.shape[3]))
    for (i, j), tap, (y, z) in found:
        result[:, i, j] += x[:, y, z].astype(float) @ filter[tap]
    return result


def depthwise(x, filter, stride, padding):
    each = (convolution(x[..., [c]], filter[:, :, [c]], stride, padding) for c in range(x.shape[3]))
    return np.concatenate(list(each), axis=3)


def deconvolution(x, filter, stride, padding):
    kernel = filter.shape[:2]
    sizes = [
        next(n for n in itertools.count(1) if len(window_starts(n, k, s, padding)) == size)
        for size, k, s in zip(x.shape[1:3], kernel, stride, strict=True)
    ]
    result = np.zeros((len(x), *sizes, filter.shape[3]))
    for (i, j), tap, (y, z) in taps(sizes, kernel, stride, padding)[1]:
        result[:, y, z] += x[:, i, j].astype(float) @ filter[tap]
    return result


def pooling(function, x, window, stride, padding):
    shape, found = taps(x.shape[1:3], window, stride, padding)
    result = np.zeros((len(x), *shape, x.shape[3]))
    for i, j in np.ndindex(shape):
        result[:, i, j] = function([x[:, y, z] for at, _, (y, z) in found if at == (i, j)], axis=0)
    return result


def bilinear(x, rows, columns):
    """Samples at these positions, which stop at the edges."""
    for axis, positions in ((1, rows), (2, columns)):
        known = np.arange(x.shape[axis])
        x = np.apply_along_axis(lambda v, p=positions, k=known: np.interp(p, k, v), axis, x)
    return x
