"""Prepared kernels share their weights' packs, and keep within an allowance."""

import numpy as np
import pytest
from support import steps_of

import tosa_api as tosa
from tosa_api.runtime.kernel import Packs, prepare

RNG = np.random.default_rng(0)
POSTPONED = "prepared on each run"


def codes(*shape, dtype=np.int8):
    limits = np.iinfo(dtype)
    return RNG.integers(limits.min, limits.max, shape, dtype, endpoint=True)


def operation_of(function, *inputs):
    (step,) = steps_of(tosa.Session(tosa.trace(function, *inputs), kernels="reference"))
    return step.operation


def agree(function, *inputs):
    graph = tosa.trace(function, *inputs)
    session, plain = tosa.Session(graph), tosa.Session(graph, kernels="reference")
    for found, expected in zip(session.run(list(inputs)), plain.run(list(inputs)), strict=True):
        np.testing.assert_array_equal(found, expected)


WEIGHT = codes(70, 1, 1, 90)


def reader(x, seed):
    bias = np.random.default_rng(seed).integers(-9999, 9999, 70, np.int32)
    return tosa.conv2d(x, WEIGHT, bias, input_zp=seed * 3 - 128)


def test_readers_of_one_weight_share_one_pack():
    packs = Packs()
    images = [codes(1, 1 + seed % 5, 1 + seed % 7, 90) for seed in range(64)]
    operations = [operation_of(lambda x, n=n: reader(x, n), x) for n, x in enumerate(images)]
    first, *rest = (prepare(one, packs, 1, True) for one in operations)
    assert WEIGHT.nbytes <= first.packed_nbytes == packs.nbytes < 3 * WEIGHT.nbytes
    assert all(one.nbytes and not one.packed_nbytes for one in rest)


def test_each_reader_has_its_own_bias_zero_point_and_epilogue():
    def function(x):
        sums = [reader(x, seed) for seed in range(12)]
        return sums[:4] + [
            tosa.rescale(one, 1 << 30, 36 + n, np.int8) for n, one in enumerate(sums[4:])
        ]

    agree(function, codes(1, 3, 5, 90))


@pytest.mark.parametrize("depth", [3, 16, 18])
def test_one_weight_serves_readers_that_lay_it_out_differently(depth):
    weight, bias = codes(depth, 3, 3, depth), codes(depth, dtype=np.int16).astype(np.int32)

    def function(x, small, narrow, wide):
        shared = tosa.const(weight)
        return [
            tosa.conv2d(x, shared, bias),
            tosa.conv2d(small, shared, bias, input_zp=5),
            tosa.conv2d(x, shared, bias, dilation=(1, 2)),
            tosa.conv2d(x, shared, bias, stride=(1, 3), weight_zp=3),
            tosa.conv2d(x, shared, bias, stride=(1, 3), weight_zp=-4),
            tosa.conv2d(wide, shared, tosa.int48(bias.astype(np.int64))),
            tosa.depthwise_conv2d(narrow, shared, bias[:1]),
            *(
                tosa.transpose_conv2d(small, shared, bias, stride=stride, out_pad=(pad, 0, 0, pad))
                for stride in ((1, 1), (2, 2), (2, 3), (4, 4))
                for pad in (0, 1)
            ),
        ]

    inputs = codes(1, 12, 12, depth), codes(1, 3, 3, depth), codes(1, 20, 5, 3)
    agree(function, *inputs, codes(1, 4, 4, depth, dtype=np.int16))


def test_a_square_matrix_serves_as_itself_and_as_its_transpose():
    weight = codes(2, 40, 40)

    def function(x):
        shared = tosa.const(weight)
        return [
            product(x, shared, A_zp=zero)
            for product in (tosa.matmul, tosa.matmul_t)
            for zero in (-128, 7)
        ]

    agree(function, codes(2, 9, 40))


TABLE, FLOATS = codes(256), np.ones((1, 8, 8, 4), np.float32)


@pytest.mark.parametrize(
    ("function", "x"),
    [
        (lambda x: reader(x, 1), codes(1, 2, 2, 90)),
        (lambda x: tosa.conv2d(x, WEIGHT[:1], np.int32([1])), codes(1, 2, 2, 90)),
        (lambda x: tosa.conv2d(x, FLOATS, np.float32([1]), pad=(1, 1, 1, 1)), FLOATS),
        (lambda x: tosa.transpose_conv2d(x, FLOATS, np.float32([1]), stride=(2, 2)), FLOATS),
        (lambda x: tosa.rfft2d(x), FLOATS[0]),
        (lambda x: tosa.resize(x, (2, 1, 2, 1), (0, 0), (1, 1), "NEAREST"), FLOATS),
        (lambda x: tosa.rescale(x, 1 << 30, 31, np.int8), codes(5, dtype=np.int16)),
        (lambda x: tosa.table(x, TABLE), codes(5)),
    ],
)
def test_a_kernel_is_postponed_if_it_would_exceed_its_allowance(function, x):
    operation = operation_of(function, x)
    full = prepare(operation, None, 1, True)
    needed = full.nbytes + full.packed_nbytes
    assert full.name not in ("plain", POSTPONED) and full.nbytes
    assert prepare(operation, None, 1, True, allowance=needed).name == full.name
    short = prepare(operation, None, 1, True, allowance=needed - 1)
    assert (short.name, short.nbytes) == (POSTPONED, 0) and short.packed_nbytes < 512
    packs = Packs()
    assert prepare(operation, packs, 1, True, allowance=0).name == POSTPONED
    assert not packs.nbytes


def test_a_pack_that_exists_costs_nothing_and_an_epilogue_is_never_postponed():
    weight = np.ones((64, 1, 1, 64), np.float32)
    operation = operation_of(lambda x: tosa.conv2d(x, weight, np.float32([1])), weight[:1])
    packs, clamp = Packs(), (0.0, 6.0, False)
    state = prepare(operation, packs, 1, True).nbytes
    assert prepare(operation, packs, 1, True, clamp=clamp, allowance=state).nbytes == state
    assert prepare(operation, Packs(), 1, True, clamp=clamp, allowance=state) is None
