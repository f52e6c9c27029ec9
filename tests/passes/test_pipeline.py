"""After each pass the graph is valid, and computes and fails as it did."""

import collections

import numpy as np
import pytest
from support import random_networks, random_programs, steps_of, with_unknown_batch

import tosa_api as tosa
from tosa_api import Op
from tosa_api.analysis.checker import Checker
from tosa_api.analysis.foresight import faults
from tosa_api.analysis.inference import Inference
from tosa_api.graph import block_of
from tosa_api.passes.pipeline import FOR_ANY_SIZE, FOR_EACH_SIZE

X = np.arange(-128, 128).astype(np.int8).reshape(4, 64)


def after_each_pass(graph):
    """The name of each pass that changes the graph, and what it makes of it."""
    block = block_of(graph)
    inference = Inference(block, None, Checker(block, graph.version))
    for one in FOR_ANY_SIZE + FOR_EACH_SIZE:
        if (block := one(inference)) is not inference.block:
            yield one.__name__, block
        inference = inference.of(block)


def outcome(graph, inputs):
    try:
        return [one.tolist() for one in tosa.Session(graph, kernels="reference").run(inputs)]
    except tosa.TosaError as error:
        return type(error), error.rule, str(error)


def random_program(seed):
    rng = np.random.default_rng(seed)
    program = random_programs.draw(rng, 1, 2)
    x = rng.integers(0, 64, random_programs.SHAPE, np.int8)

    def function(x):
        for name in random_programs.VARIABLES:
            tosa.variable(name, x.shape, np.int8, initial_value=np.ones(x.shape, np.int8))
        return random_programs.perform(random_programs.Traced(), program, [x])

    return tosa.trace(function, x), x


def random_tiles(seed):
    """Sums of tiled operands, some of which overflow."""
    rng = np.random.default_rng(seed)
    x = rng.integers(-(2**30), 2**30, (4, 6, 2), np.int32)

    def tiled(x):
        size = [rng.choice([1, 1, n // 2, n]) for n in x.shape]
        return tosa.tile(tosa.slice(x, (0, 0, 0), size), np.array(x.shape) // size)

    def function(x):
        return tosa.add(tosa.sub(tiled(x), tiled(tosa.reverse(x, 1))), tiled(x))

    return tosa.trace(function, x), x


def test_every_pass_keeps_random_graphs_valid_and_their_results_and_errors():
    changes = collections.Counter()
    for make in (random_networks.network, random_program, random_tiles):
        for seed in range(200):
            graph, x = make(seed)
            expected, broken = outcome(graph, [x]), list(map(str, faults(block_of(graph), None)))
            for name, block in after_each_pass(graph):
                changes[name] += 1
                assert set(map(str, faults(block, None))) <= set(broken), (name, seed)
                assert outcome(tosa.Graph(block, None), [x]) == expected, (name, seed)
    assert min(changes[one.__name__] for one in FOR_ANY_SIZE + FOR_EACH_SIZE) > 10


def operators_run(session):
    return [[one.op for one in step.operators] for step in steps_of(session)]


def test_only_what_cannot_fail_is_pruned():
    def function(x):
        tosa.reverse(tosa.bitwise_not(x), 0)
        tosa.abs(tosa.cast(x, np.int32))
        return x

    assert operators_run(tosa.Session(tosa.trace(function, X))) == [[Op.CAST, Op.ABS]]


def test_zeros_of_either_sign_are_not_the_same_attribute():
    def function(x):
        return [tosa.clamp(x, zero, 1.0) for zero in (0.0, -0.0, 0.0)]

    session = tosa.Session(tosa.trace(function, np.float32([-1])))
    assert np.signbit(session.run([np.float32([-1])])).ravel().tolist() == [False, True, False]
    assert len(steps_of(session)) == 2


def halved(x):
    wide = tosa.reshape(tosa.cast(x, np.int32), (-1,))
    return tosa.cast(tosa.arithmetic_right_shift(wide, 1, round=False), np.int8)


def test_a_table_reaches_across_a_view_and_stands_for_its_operators():
    session = tosa.Session(tosa.trace(halved, X))
    assert operators_run(session) == [[Op.CAST, Op.ARITHMETIC_RIGHT_SHIFT, Op.CAST]]
    np.testing.assert_array_equal(session.run([X])[0], X.ravel() >> 1, strict=True)


def test_a_dynamic_graph_gets_its_table_and_every_check_at_each_size():
    def function(x):
        tosa.bitwise_and(x, X[:2])  # unread, but it takes only some sizes
        return tosa.cast(tosa.add(tosa.cast(x, np.int32), 0), np.int8)

    session = tosa.Session(with_unknown_batch(tosa.trace(function, X[:2])))
    assert "table" in [one.kernel for one in tosa.tools.profile(session.graph, [X[:2]]).steps]
    np.testing.assert_array_equal(session.run([X[:2]])[0], X[:2])
    with pytest.raises(tosa.ValidationError, match=r"BITWISE_AND \(operator 1 of 'main'"):
        session.run([X[:3]])


def test_every_tensor_can_be_asked_for_whatever_passes_would_make_of_it():
    for seed in range(40):
        graph, x = random_networks.network(seed)
        if isinstance(outcome(graph, [x]), list):
            tuned, plain = tosa.Session(graph), tosa.Session(graph, kernels="reference")
            for name in list(graph.tensors)[seed % 3 :: 3]:
                np.testing.assert_array_equal(*(one.run([x], [name]) for one in (tuned, plain)))
