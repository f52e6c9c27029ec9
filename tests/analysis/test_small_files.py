"""A small file cannot claim much memory or time while it is loaded, validated or prepared."""

import functools
import tracemalloc

import numpy as np
import pytest
from support import steps_of
from support.file_checks import block, graph_tree, load_tree, operator, tensor

import tosa_api as tosa
from tosa_api import LimitError, Op
from tosa_api.analysis.foresight import faults
from tosa_api.core.arrays import Value
from tosa_api.eager.trace import Recorder

POSTPONED = "prepared on each run"


def declared(function, *inputs):
    """The graph for float32 inputs of these shapes, which need not fit in memory."""
    values = [Value(tosa.DType.FP32, shape) for shape in inputs]
    return tosa.Graph(Recorder("main").run(function, values)[0], None)


def peak_bytes(function, *arguments):
    tracemalloc.start()
    try:
        function(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def steps(session):
    return [(step.operators[0].op, step.kernel.name) for step in steps_of(session)]


def repeat(function, count, start):
    return functools.reduce(lambda value, _: function(value), range(count), start)


@pytest.mark.parametrize(
    "grow",
    [
        lambda seed: repeat(lambda x: tosa.concat([x, tosa.reverse(x, 0)], 0), 18, seed),
        lambda seed: repeat(lambda x: tosa.concat([x] * 64, 0), 3, seed),
        lambda seed: repeat(tosa.abs, 3000, tosa.tile(seed, [16])),
        lambda seed: tosa.pad(seed, [0, 2**26]),
    ],
)
def test_folding_constants_takes_bounded_memory(grow):
    graph = tosa.trace(lambda: grow(tosa.identity(np.ones(256, np.float32))))
    assert peak_bytes(tosa.Session, graph) < 40e6


def test_constants_that_are_not_folded_give_the_same_result():
    def function():
        return repeat(
            lambda x: tosa.add(x, 1), 700, tosa.tile(np.arange(16, dtype=np.int32), [256])
        )

    session = tosa.Session(tosa.trace(function))
    assert steps(session)
    np.testing.assert_array_equal(session.run([])[0], np.tile(np.arange(16) + 700, 256))


def test_a_long_product_of_constants_is_left_to_the_run():
    image = np.ones((1, 300, 300, 1), np.int8)
    graph = tosa.trace(lambda: tosa.conv2d(image, image, np.int32([0]), pad=(150, 149, 150, 149)))
    session = tosa.Session(graph, kernels="reference")
    with pytest.raises(LimitError, match="timeout"):
        session.run([], timeout=0.01)


def test_a_long_list_does_not_copy_its_constant_for_each_entry():
    part = np.ones(4096, np.float32)
    graph = tosa.trace(lambda x: tosa.concat([x, *[tosa.identity(part)] * 5000], 0), part)
    assert peak_bytes(tosa.Session, graph) < 20e6


def test_tables_for_a_huge_declared_shape_wait_for_the_run():
    graph = declared(lambda x: tosa.rfft2d(x), (1, 1, 2**27))
    assert steps(tosa.Session(graph)) == [(Op.RFFT2D, POSTPONED)]


def kept_bytes(session):
    return sum(step.kernel.nbytes + step.kernel.packed_nbytes for step in steps_of(session))


def test_shared_weights_are_packed_once():
    weight, bias = np.eye(512, dtype=np.float32)[::-1].reshape(512, 1, 1, 512), np.float32([1])
    x = np.arange(512, dtype=np.float32).reshape(1, 1, 1, 512)

    def function(x):
        shared = tosa.const(weight)
        return repeat(lambda y: tosa.clamp(tosa.conv2d(y, shared, bias), 0.0, 1e6), 120, x)

    session = tosa.Session(tosa.trace(function, x))
    assert steps(session) == [(Op.CONV2D, "tiles_float")] * 120
    assert kept_bytes(session) < 2 * weight.nbytes
    np.testing.assert_array_equal(session.run([x])[0], x + 120)


def test_a_weight_is_packed_in_a_bounded_number_of_layouts():
    weight, x = np.ones((512, 1, 1, 1024), np.int8), np.ones((1, 1, 1, 1024), np.int8)

    def function(x):
        shared = tosa.const(weight)
        return [tosa.conv2d(x, shared, np.int32([0]), weight_zp=zero) for zero in range(-120, 120)]

    session = tosa.Session(tosa.trace(function, x))
    # The allowance is 72 MiB. A layout takes half a MiB with VNNI, and twice that without.
    assert 16 <= sum(name != POSTPONED for _, name in steps(session)) <= 144
    assert [one.max() for one in session.run([x])] == [
        1024 * (1 - zero) for zero in range(-120, 120)
    ]


@pytest.mark.parametrize("size", [2**20, 2**29])
def test_a_product_of_huge_declared_shapes_is_refused_without_planning_it(size):
    graph = declared(
        lambda a, b: tosa.clamp(tosa.matmul(a, b), 0.0, 6.0), (1, 7, size), (1, size, size)
    )
    with pytest.raises(LimitError, match="ALLOCATION"):
        tosa.Session(graph)


def test_the_phases_of_transposed_convolutions_are_counted():
    def function(x):
        weight = np.ones((1, 16, 16, 1), np.float32)
        return [
            tosa.transpose_conv2d(x, weight, np.float32([i]), stride=(16, 16)) for i in range(300)
        ]

    session = tosa.Session(declared(function, (1, 2, 2, 1)))
    assert 0 < [name for _, name in steps(session)].count(POSTPONED) < 240
    assert 60 << 20 < kept_bytes(session) < 70 << 20


def doubling_regions(depth):
    """Each block calls the next with two new shape values, so there are 2 ** depth of them."""
    shapes = [{"name": name, "rank": 1} for name in "sab"]
    shapes += [{"name": n, "rank": 1, "data": [v, *[0] * 7]} for n, v in (("one", 1), ("zero", 0))]
    flags = [tensor(name, [], "BOOL") for name in "xyz"]
    sums = [operator("CONST_SHAPE", "", "one"), operator("CONST_SHAPE", "", "zero")]
    sums += [operator("ADD_SHAPE", "s s", "a"), operator("ADD_SHAPE", "a one", "b")]
    blocks = []
    for level in range(depth):
        regions = dict.fromkeys(("then_graph", "else_graph"), f"r{level + 1}")
        calls = [operator("COND_IF", f"x x {s}", y, "CondIf", **regions) for s, y in ("ay", "bz")]
        start = [] if level else [operator("ADD_SHAPE", "one zero", "s")]
        operators = sums[:2] + start + sums[2:] + calls
        blocks.append(block(operators, flags, "x s" if level else "x", "y", f"r{level}"))
    blocks.append(block([operator("LOGICAL_NOT", "x", "y")], flags, "x s", "y", f"r{depth}"))
    return load_tree(graph_tree("1.1", *[one | {"shapes": shapes} for one in blocks]))


def test_regions_cannot_unfold_without_end():
    assert not tosa.Session(doubling_regions(4)).run([np.array(True)])[0]
    with pytest.raises(LimitError, match="UNFOLDING"):
        tosa.Session(doubling_regions(40))


def test_the_text_of_faults_is_bounded():
    name = "x" * 60_000
    graph = load_tree(graph_tree("1.0", block([operator("ABS", name, "y")], [], "", "", name)))
    many = graph._block._replace(operators=graph.operators * 5000)
    found = faults(many, "1.0")
    assert len(found) < 300 and "FAULTS limit" in str(found[-1])
