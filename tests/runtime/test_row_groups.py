"""Steps that run together on blocks of rows give the values and errors that they give apart."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.elementwise_support import BF16
from support.fusion_checks import (
    bits,
    check_exactly,
    integers,
    kernels,
    outcome,
    scaled,
    tuned_outcome,
)

import tosa_api as tosa

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
seeds = st.integers(0, 2**32)


def float_softmax(x):
    """With the guard that exporters add against rows that are masked throughout."""
    powers = tosa.exp(tosa.sub(x, tosa.reduce_max(x, 3)))
    shares = tosa.mul(powers, tosa.reciprocal(tosa.reduce_sum(powers, 3)))
    is_empty = tosa.logical_not(tosa.reduce_any(tosa.logical_not(tosa.equal(x, -np.inf)), 3))
    return tosa.select(is_empty, np.zeros(x.shape, x.dtype), shares)


def integer_softmax(x):
    def look_up(values):
        if x.dtype == np.int8:
            return tosa.table(values, (np.arange(256) * 37).astype(np.int8))
        return scaled(tosa.table(values, np.arange(-256, 257, dtype=np.int16) * 99), np.int16, 38)

    below = tosa.sub(scaled(x, np.int32, 22), scaled(tosa.reduce_max(x, 3), np.int32, 22))
    powers = scaled(look_up(scaled(below, x.dtype, 39)), np.int32, 30)
    share = scaled(look_up(scaled(tosa.reduce_sum(powers, 3), x.dtype, 37)), np.int32, 31)
    return scaled(tosa.mul(powers, share), x.dtype, 30 + 7 * x.dtype.itemsize)


def attention(query, keys, values):
    def product(a, b):
        sums = tosa.matmul(a, b, **({"A_zp": 3, "B_zp": -9} if a.dtype == np.int8 else {}))
        if a.dtype.kind == "i":
            return scaled(sums, a.dtype, 31 + 8 * a.dtype.itemsize)
        return sums if sums.dtype == a.dtype else tosa.cast(sums, a.dtype)

    scores = product(query, keys)
    softmax = integer_softmax if query.dtype.kind == "i" else float_softmax
    shares = softmax(tosa.reshape(scores, (1, *scores.shape)))
    return product(tosa.reshape(shares, scores.shape), values)


#: Heads, queries, keys and depth. Blocks are parts of a head, with a rest or none, or whole heads.
ATTENTION = [(2, 301, 1103, 17), (1, 432, 1000, 8), (3, 73, 2050, 33), (5, 127, 129, 32)]
ATTENTION += [(203, 13, 31, 5), (1, 25, 9001, 3)]


@pytest.mark.parametrize("dtype", [np.int8, np.int16])
@pytest.mark.parametrize(("heads", "queries", "keys", "depth"), ATTENTION)
def test_integer_attention_is_one_step(dtype, heads, queries, keys, depth):
    rng = np.random.default_rng(0)
    shapes = [(queries, depth), (depth, keys), (keys, depth)]
    inputs = [integers(rng, dtype, heads, *shape) for shape in shapes]
    assert check_exactly(attention, *inputs) == ["rows"]


@pytest.mark.parametrize(("dtype", "tolerance"), [("f4", 1e-5), ("f2", 2e-2), (BF16, 2e-1)])
@pytest.mark.parametrize(("heads", "queries", "keys", "depth"), ATTENTION)
def test_float_attention_is_one_step(dtype, tolerance, heads, queries, keys, depth):
    rng = np.random.default_rng(0)
    shapes = [(queries, depth), (depth, keys), (keys, depth)]
    inputs = [rng.uniform(-1, 1, (heads, *shape)).astype(dtype) for shape in shapes]
    inputs[0][:, ::7], inputs[1][:, 0] = [-np.inf] + [0] * (depth - 1), 1  # rows that are masked
    graph = tosa.trace(attention, *inputs)
    (found,), (expected,) = (
        tuned_outcome(graph, inputs),
        outcome(graph, inputs, kernels="reference"),
    )
    assert not found[:, ::7].any()
    np.testing.assert_allclose(found.astype("f8"), expected.astype("f8"), 0, tolerance)
    assert kernels(graph, inputs) == ["rows"]


def test_attention_never_holds_its_scores():
    def unguarded(query, keys, values):
        powers = tosa.exp(tosa.matmul(query, keys))
        return tosa.matmul(tosa.mul(powers, tosa.reciprocal(tosa.reduce_sum(powers, 2))), values)

    inputs = [np.zeros((2, *shape), "f4") for shape in [(3000, 4), (4, 3000), (3000, 4)]]
    session = tosa.Session(tosa.trace(unguarded, *inputs), threads=2)
    tracemalloc.start()
    session.run(inputs)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3000 * 3000 * 4 // 8


def test_a_second_run_packs_its_own_weights():
    rng = np.random.default_rng(0)
    shapes = [(1, 432, 8), (1, 8, 1000), (1, 1000, 8)]
    first, second = ([integers(rng, np.int8, *shape) for shape in shapes] for _ in range(2))
    session = tosa.Session(tosa.trace(attention, *first))
    for inputs in (first, second):
        assert bits(session.run(inputs)) == bits([attention(*inputs)])


def test_pointwise_convolutions_join_their_neighbours():
    rng = np.random.default_rng(0)
    up, down = integers(rng, np.int8, 803, 1, 1, 19), integers(rng, np.int8, 19, 1, 1, 803)

    def layers(x):
        wide = scaled(tosa.conv2d(x, up, np.arange(803, dtype=np.int32), input_zp=5), np.int8, 39)
        sums = tosa.conv2d(integer_softmax(wide), down, np.int32([7]))
        return tosa.add(sums, scaled(x, np.int32, 30))

    assert check_exactly(layers, integers(rng, np.int8, 3, 67, 53, 19)) == ["rows"]


@pytest.mark.parametrize("row", [0, 150, 300])
def test_the_first_operator_that_fails_is_named_whichever_row_runs_first(row):
    def program(x):
        return tosa.add(x, tosa.reduce_sum(tosa.sub(x, tosa.reduce_min(x, 1)), 1))

    x = np.zeros((301, 515), np.int32)
    assert check_exactly(program, x) == ["rows"]
    x[(row + 1) % 301, 1:] = 2**30
    assert "REDUCE_SUM" in check_exactly(program, x)
    x[row, 9:11] = 2**31 - 1, -1
    assert "SUB" in check_exactly(program, x)


@pytest.mark.parametrize("other", [None, 0, 1, 4098, -1])
def test_a_constant_of_one_value_is_told_from_one_that_nearly_is(other):
    constant = np.full((41, 201), -7, np.int32)
    if other is not None:
        constant.flat[other] = -7 + 2**24
    x = np.arange(3 * constant.size, dtype=np.int32).reshape(3, 41, 201)
    check_exactly(lambda x: tosa.add(x, constant), x[0])
    check_exactly(lambda x: tosa.abs(tosa.sub(constant[np.newaxis], x)), x)


class RandomRows:
    """Draws steps on int32 tensors of rank 3. Any earlier value may be used again."""

    SHAPES = ((3, 67, 130), (1, 515, 33), (260, 9, 7), (2, 5, 3001), (12, 48, 48), (4000, 1, 5))

    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)

    def pick(self, *options):
        return options[self.rng.integers(len(options))]

    def combine(self, x, values):
        def fits(one):
            return all(a == b or 1 in (a, b) for a, b in zip(one.shape, x.shape, strict=True))

        other = self.pick(*[one for one in values if fits(one)])
        if np.prod(np.maximum(x.shape, other.shape)) > 200_000:
            return x
        return self.pick(tosa.add, tosa.sub, tosa.maximum)(x, other)

    def shift(self, x, _):
        shape = [self.pick(1, size) for size in x.shape]
        return tosa.add(x, self.rng.integers(self.pick(-99, 98), 99, shape, np.int32))

    def scale_channels(self, x, _):
        multipliers = self.rng.integers(1 << 30, 1 << 31, x.shape[2], np.int32)
        return tosa.rescale(x, multipliers, np.full(x.shape[2], 32, np.int8), np.int32)

    def fold(self, x, values):
        axis = self.pick(2, 2, 2, 1, 0)
        if self.rng.random() < 0.2:
            shape = [1 if one == axis else size for one, size in enumerate(x.shape)]
            return tosa.sub(x, tosa.reshape(tosa.argmax(scaled(x, np.int8, 34), axis), shape))
        total = self.pick(tosa.reduce_sum, tosa.reduce_max)(x, axis)
        return self.combine(total, values)

    def multiply(self, x, values):
        fitting = [one for one in values if one.shape[::2] == x.shape[::2] and one.shape[1] < 70]
        weights = integers(self.rng, np.int8, x.shape[0], x.shape[2], self.pick(1, 19))
        if fitting and self.rng.random() < 0.8:
            weights = tosa.transpose(scaled(self.pick(*fitting), np.int8, 33), (0, 2, 1))
        return scaled(tosa.matmul(scaled(x, np.int8, 33), weights, A_zp=-3), np.int32, 36)

    def view(self, x, _):
        a, b, c = x.shape
        return tosa.reshape(x, self.pick((1, a * b, c), (a, 1, b * c), (a, c, b), (b, a, c)))

    def cut(self, x, _):
        axis = self.pick(0, 0, 1, 2)
        size = [
            self.pick(1, length) if one < axis else length for one, length in enumerate(x.shape)
        ]
        size[axis] = max(size[axis] * 3 // 4, 1)
        return tosa.slice(
            x, [int(self.rng.integers(n + 1)) for n in np.subtract(x.shape, size)], size
        )

    def program(self, x):
        steps = [self.combine, self.shift, self.scale_channels, self.multiply, self.view, self.cut]
        values = [x]
        for _ in range(self.rng.integers(3, 14)):
            step = self.pick(*steps, *[self.fold] * 3)
            values.append(step(self.pick(*values[-1:] * 9, *values), values))
        return values[-1], self.pick(*values)


@seeded
@given(seeds)
def test_random_steps_agree_with_the_plain_kernels(seed):
    rows = RandomRows(seed)
    reach = rows.pick(2**10, 2**10, 2**24)
    inputs = [rows.rng.integers(-reach, reach, rows.pick(*rows.SHAPES), np.int32)]
    graph = tosa.trace(rows.program, *inputs)
    expected, found = outcome(graph, inputs, kernels="reference"), tuned_outcome(graph, inputs)
    if isinstance(expected, str) and found != expected:
        # Fusion reorders independent operators, so of several that fail, either may be named.
        assert found.partition(":")[0] != expected.partition(":")[0]
    else:
        assert bits(found) == bits(expected)


@pytest.mark.parametrize("dtype", ["f2", BF16, "f4"])
@pytest.mark.parametrize("shape", [(1, 3, 67, 130), (2, 1, 5, 5003), (7, 11, 103, 5)])
def test_floats_are_those_of_the_operators_called_one_by_one(dtype, shape):
    x = np.random.default_rng(0).normal(0, 3, shape).astype(dtype)
    graph = tosa.trace(float_softmax, x)
    assert bits(tuned_outcome(graph, [x])) == bits([float_softmax(x)])
    assert kernels(graph, [x]) == ["rows"]


def test_broadcasts_that_are_spelt_with_tile_stay_in_the_group():
    def function(query, keys, values):
        scores = tosa.matmul(query, keys)
        below = tosa.sub(scores, tosa.tile(tosa.reduce_max(scores, 2), (1, 1, 300)))
        least = tosa.tile(tosa.reduce_min(below, 2), (1, 1, 300))
        return tosa.matmul(scaled(tosa.sub(least, below), np.int8, 42), values)

    rng = np.random.default_rng(0)
    inputs = [integers(rng, np.int8, 2, *shape) for shape in ((400, 16), (16, 300), (300, 16))]
    assert check_exactly(function, *inputs) == ["rows"]


def test_two_tiled_operands_keep_the_results_shape():
    def function(a, b):
        return tosa.add(tosa.tile(a, (1, 5, 3)), tosa.tile(b, (4, 5, 1)))

    rng = np.random.default_rng(0)
    a, b = (np.int32(integers(rng, np.int8, *shape)) for shape in ((4, 1, 1), (1, 1, 3)))
    assert check_exactly(function, a, b).count("strided copy") == 1


def test_a_mask_that_is_computed_first_does_not_split_attention():
    def function(query, keys, values, mask):
        scores = tosa.reshape(tosa.matmul(query, keys), (64, 2, 48, 48))
        masked = tosa.add(tosa.mul(tosa.sub(1.0, mask), -1e4), scores)
        return tosa.matmul(tosa.reshape(float_softmax(masked), (128, 48, 48)), values)

    shapes = (128, 48, 32), (128, 32, 48), (128, 48, 32), (64, 1, 48, 48)
    inputs = [np.ones(shape, np.float32) for shape in shapes]
    steps = tosa.tools.profile(tosa.trace(function, *inputs), inputs, runs=1).steps
    assert steps[-1].operators.count("MATMUL") == 2
