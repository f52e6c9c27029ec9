"""Checks of the entries in docs/folds.md and folds.yaml, to run inside a tree that has them."""

import itertools

import ml_dtypes
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose
from support import c_calls
from support.kernel_checks import check, check_unpredictable

import tosa_api as tosa

RANDOM = np.random.default_rng(0)
#: Long and short lines, few and many, and narrow and wide columns.
PROBLEMS = [
    *[((n,), 0) for n in (1, 5, 33, 300, 9000)],
    *[(shape, 1) for shape in ((70, 3), (17, 11), (40, 130), (3, 700, 2), (2100, 2), (5, 6, 37))],
    *[(shape, 0) for shape in ((3, 2500), (600, 3))],
    ((300, 300), 1),
]


def numbers(shape, dtype, top=50):
    return RANDOM.integers(-top, top, shape).astype(dtype)


def kernel_of(function, *arrays):
    (step,) = tosa.tools.profile(tosa.trace(function, *arrays), list(arrays), runs=1).steps
    return step.kernel


def check_the_guides_entries():
    """Eagerly, in a graph that was saved, precisely, and from C."""
    x = RANDOM.normal(size=(2, 4, 6, 8)).astype(np.float32)
    squares = sliding_window_view(x * x, (2, 2), (1, 2))[:, ::2, ::2]
    spread = x.reshape(2, 4, 6, 2, 2, 2).transpose(0, 1, 3, 2, 4, 5).reshape(2, 8, 12, 2)
    for name, attributes, kernel, expected in [
        ("cumulative_sum", {"axis": 2}, "scan", x.cumsum(2)),
        ("log_sum_exp", {"axis": 3}, "fold", np.logaddexp.reduce(x, 3, keepdims=True)),
        ("l2_pool2d", {"kernel": (2, 2), "stride": (2, 2)}, "windows", squares.mean((4, 5)) ** 0.5),
        ("depth_to_space", {"block": 2}, "strided copy", spread),
    ]:

        def function(x, name=name, attributes=attributes):
            return getattr(tosa, name)(x, **attributes)

        op, result, saved = (
            tosa.Op[name.upper()],
            c_calls.output(),
            tosa.trace(function, x).to_bytes(),
        )
        stated = c_calls.attributes(op, **attributes)
        assert c_calls.run(op, [c_calls.tensor(x)], stated, [result], None) == 0
        (precise,) = tosa.Session(saved, precise=True).run([x])
        assert_allclose(precise, expected, atol=1e-5)
        for found in (function(x), *tosa.Session(saved).run([x]), c_calls.values(result)):
            assert_allclose(found, expected, atol=1e-5, strict=True)
        assert kernel_of(function, x) == kernel
        unsized = tosa.trace(function, tosa.placeholder((None, 4, None, 8), np.float32))
        assert_allclose(tosa.Session(unsized).run([x])[0], expected, atol=1e-5)


def check_scans():
    for shape, axis in PROBLEMS:
        for dtype in (np.int32, np.float32):
            x = numbers(shape, dtype)
            check(x.cumsum(axis, dtype), tosa.cumulative_sum, x, axis)
            backward = np.flip(np.flip(x, axis).cumsum(axis, dtype), axis).copy()
            check(backward, tosa.cumulative_sum, x, axis, reverse=True)
        for dtype in (np.int8, np.int64, ml_dtypes.bfloat16):
            x = numbers(shape, np.int64)
            earlier = np.maximum(np.arange(shape[axis]) - 1, 0)
            expected = np.maximum.accumulate(x, axis).take(earlier, axis)
            check(expected.astype(dtype), tosa.running_peak, x.astype(dtype), axis)


def check_reductions():
    for shape, axis in PROBLEMS:
        x = numbers(shape, np.float32) / 8
        expected = np.logaddexp.reduce(x.astype(np.float64), axis, keepdims=True)
        check(expected.astype(np.float32), tosa.log_sum_exp, x, axis, tolerance=1e-4)
        check(expected.astype(np.float16), tosa.log_sum_exp, np.float16(x), axis, tolerance=0.02)
        large = (expected + 500).astype(np.float32)
        check(large, tosa.stable_log_sum_exp, x + 500, axis, tolerance=1e-3)
        check(x.var(axis, keepdims=True), tosa.variance, x, axis, tolerance=1e-3)
        x = numbers(shape, np.int8, 8)
        nibbles = ((x & 15) + 1).sum(axis, np.int32, keepdims=True)
        check(nibbles, tosa.nibble_sum, x.astype(ml_dtypes.int4), axis)
        check((x.sum(axis, keepdims=True) % 16).astype(ml_dtypes.int4), tosa.low_sum, x, axis)
        for dtype, top in ((np.int8, 128), (np.int16, 400)):
            x = numbers(shape, dtype, top)
            squares = (x.astype(np.int64) ** 2).sum(axis, keepdims=True)
            check(squares.astype(np.int32), tosa.sum_of_squares, x, axis)
        for dtype in (np.int16, np.int64):
            x = numbers(shape, dtype, 30000)
            check(np.bitwise_xor.reduce(x, axis, keepdims=True), tosa.parity, x, axis)
        for dtype in (np.int8, np.int32):
            x = numbers(shape, dtype)
            expected = np.full((1, *np.delete(shape, axis)), 9, np.int32)
            for row in np.moveaxis(x, axis, 0):
                expected = expected * np.int32(33) + row
            check(expected.reshape(expected.shape[1:]), tosa.checksum, x, axis, base=33, seed=9)
    x = numbers((900, 300), np.float32) / 8

    def log_softmax(x):
        return tosa.sub(x, tosa.log_sum_exp(x, 1))

    assert kernel_of(log_softmax, x) == "rows"
    (found,) = tosa.Session(tosa.trace(log_softmax, x)).run([x])
    assert_allclose(found, x - np.logaddexp.reduce(x, 1, keepdims=True), atol=1e-4)


def check_searches():
    for (shape, axis), dtype in itertools.product(PROBLEMS, (np.int8, np.float32)):
        x = numbers(shape, dtype, 100)
        gaps = abs(x.astype(np.int32) - 40)
        check(np.asarray(gaps.argmin(axis), np.int32), tosa.nearest_to, x, axis, 40)
        last = np.asarray(shape[axis] - 1 - np.flip(gaps, axis).argmin(axis), np.int32)
        check(last, tosa.nearest_to, x, axis, 40, last=True)
    for shape, axis in PROBLEMS:
        x = numbers(shape, np.int32, 300)
        early = (np.moveaxis(x, axis, -1) - np.arange(shape[axis])).argmax(-1)
        check(np.asarray(early, np.int32), tosa.early_peak, x, axis)
        x = x.astype(np.int8)
        check(np.asarray(x.argmax(axis) * 10**9), tosa.scaled_position, x, axis)


def window_sums(x, size, stride, dilation, pad, windows):
    result = np.zeros((len(x), *windows, x.shape[-1]), np.int32)
    for at in np.ndindex(*windows):
        for index, tap in enumerate(np.ndindex(*size)):
            source = np.multiply(at, stride) - pad + np.multiply(tap, dilation)
            if (source >= 0).all() and (source < x.shape[1:4]).all():
                taken = x[(slice(None), *source)].astype(np.int32)
                result[(slice(None), *at)] += taken * index * 64 + 1
    return result


def check_windows():
    for channels in [1, 1, 3, 40, 2100] * 8:
        x = numbers((2, *RANDOM.integers(1, [4, 5, 14]), channels), np.int8)
        size, stride, dilation = RANDOM.integers(1, [[3, 4, 4], [3, 3, 7], [3, 3, 3]]).tolist()
        pad, windows = RANDOM.integers([[-1], [1]], [[5, 5, 5], [3, 5, 12]]).tolist()
        options = size, stride, dilation, pad, windows
        check(window_sums(x, *options), tosa.window_sum, x, *options)
    for (shape, axis), stride in itertools.product(PROBLEMS, (1, 2, 5)):
        for size in {min(3, shape[axis]), (shape[axis] + 1) // 2 if shape[axis] < 1000 else 1}:
            x = numbers(shape, np.int8)
            peaks = sliding_window_view(x, size, axis).argmax(-1).astype(np.int32)
            expected = peaks.take(range(0, peaks.shape[axis], stride), axis)
            for dtype in (np.int8, np.float16):
                check(expected, tosa.window_peak, x.astype(dtype), axis, size, stride)


def check_maps():
    for dtype in (np.bool_, np.int8, np.float16, np.int32, np.int64):
        x = numbers((3, 12, 20, 36), dtype)
        for block in (1, 2, 3, 6):
            squares = x.reshape(3, 12, 20, block, block, -1).transpose(0, 1, 3, 2, 4, 5)
            check(squares.reshape(3, 12 * block, 20 * block, -1), tosa.depth_to_space, x, block)
        for by in ((0, 0, 0, 0), (1, 5, 0, 0), (0, 6, 10, 18), (-1, 0, 3, 7)):
            check(np.roll(x, by, range(4)), tosa.roll, x, by)
        options = (2, 1, 19, 0), (-1, 3, -2, 0), (3, 4, 10, 5)
        check(x[::-1, 1::3, ::-2, :1].repeat(5, 3), tosa.strided_slice, x, *options)
        plane, line, rows = x[0, 0], x[0, 0, 0], np.int32([3, 0, 19])
        check(sliding_window_view(line, 4)[::2].copy(), tosa.frames, line, 17, 4)
        check(np.stack([np.roll(row, -y) for y, row in enumerate(plane)]), tosa.shear, plane)
        check(plane[rows], tosa.take_rows, plane, rows)
    assert kernel_of(lambda x: tosa.strided_slice(x, *options), x) == "strided copy"
    assert kernel_of(lambda x: tosa.roll(x, (0, 6, 10, 18)), x) == "strided copy"
    assert kernel_of(lambda x: tosa.roll(x, (0, 1, 0, 0)), x) == "indexed copy"
    assert kernel_of(tosa.shear, plane) == kernel_of(tosa.take_rows, plane, rows) == "plain"


def check_faults():
    x = np.int32([[1, 100, 2**31 - 1]] * 20)
    check_unpredictable(r"sum overflows at element \[0, 2\] of input", tosa.cumulative_sum, x, 1)
    largest = np.int16([-32768, 32767, 255, 22, 5])  # the squares sum to 2**31 - 1
    check(np.int32([2**31 - 1]), tosa.sum_of_squares, largest, 0)
    for beyond in (np.append(largest, np.int16(1)), np.full(2**17, -128, np.int8)):
        check_unpredictable("the sum overflows", tosa.sum_of_squares, beyond, 0)
    check_unpredictable(r"it is 100 at element \[0, 1\]", tosa.checksum, x, 1)
    check_unpredictable(
        r"\[1, 3\] of the result is to be element \[5\]", tosa.frames, x[:5, 0], 2, 4
    )
    check_unpredictable(r"element \[-1, 0\]", tosa.strided_slice, x, (1, 0), (-2, 1), (2, 1))
    check_unpredictable(r"element \[20, 0\] of input", tosa.take_rows, x, np.int32([0, 20]))
    one = np.ones((1,) * 5, np.int8)
    for message, call in {
        "cannot fold 1 of the axes": lambda: tosa.checksum(x, 2),
        "cannot fill": lambda: tosa.misfit(x, 1),
        "must be at least 1": lambda: tosa.window_peak(x.astype(np.int8), 0, 0, 1),
        "a window's sizes": lambda: tosa.window_sum(one, (1, 1, 0), *[(1, 1, 1)] * 4),
    }.items():
        with pytest.raises(tosa.ValidationError, match=message):
            call()
