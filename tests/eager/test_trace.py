"""Names and unknown sizes in a trace."""

import numpy as np
import pytest
from support import arm_run, needs_arm
from support.edit_cases import X, restate, runner

import tosa_api as tosa
from tosa_api import ValidationError, named, placeholder


def test_the_tracers_names_are_those_of_the_first_release():
    def function(x):
        return tosa.abs(tosa.add(tosa.abs(x), 1)), x

    graph = tosa.trace(function, X, names=["abs_1"])
    assert list(graph.tensors) == ["abs_1", "abs_1_", "const_2", "add_3", "output_0", "output_1"]


def test_named_beats_the_defaults_but_not_the_arguments():
    def function(x):
        return named(tosa.abs(named(tosa.clz(named(x, "x")), "abs_2")), "y")

    assert list(tosa.trace(function, X).tensors) == ["x", "abs_2", "y"]
    stated = tosa.trace(function, X, names=["a"], output_names=["b"])
    assert list(stated.tensors) == ["a", "abs_2", "b"]
    taken = tosa.trace(lambda x: tosa.abs(named(tosa.clz(x), "output_0")), X)
    assert list(taken.tensors) == ["input_0", "output_0", "output_0_"]
    assert named(X, "x") is X


def test_equal_constants_can_have_two_names():
    graph = tosa.trace(lambda x: tosa.sub(tosa.add(x, named(X, "a")), named(X, "b")), X)
    assert [one.inputs[1] for one in graph.operators if one.inputs] == ["a", "b"]


def test_wrong_names_are_refused():
    with pytest.raises(ValidationError, match="already named 'y'"):
        tosa.trace(lambda x: named(tosa.abs(named(tosa.clz(x), "y")), "y"), X)
    with pytest.raises(ValidationError, match="already named 'y'"):
        tosa.trace(lambda x: tosa.abs(named(tosa.clz(x), "y")), X, output_names=["y"])
    for name in ("", None):
        with pytest.raises(ValidationError, match="name must be text"):
            named(X, name)


def convolve(x):
    weight = np.arange(24, dtype=np.int8).reshape(2, 2, 2, 3)
    y = tosa.rescale(tosa.conv2d(x, weight, np.int32([1, 2])), 1 << 30, 36, np.int8)
    return tosa.max_pool2d(tosa.pad(y, (0, 0, 1, 1, 0, 0, 0, 0)), (2, 1))


def by_shapes(x):
    rows = tosa.dim(x, 0)
    return tosa.tile(tosa.reshape(x, tosa.concat_shape([tosa.dim(x, 1), rows])), (1, 2))


def looping(x):
    test = tosa.greater(tosa.reduce_sum(tosa.reduce_sum(x, 0), 1), 0)
    (y,) = tosa.cond_if(test, [x], tosa.abs, lambda x: tosa.reverse(x, 0))
    return tosa.while_loop(
        [y, np.int32([0])],
        lambda _, n: tosa.greater(2, n),
        lambda y, n: (tosa.add(y, y), tosa.add(n, 1)),
    )[0]


@pytest.mark.parametrize(
    ("function", "shape", "dtype", "result"),
    [
        (convolve, (None, None, 4, 3), np.int8, (None, None, 3, 2)),
        (lambda x: tosa.reshape(x, (-1, 2)), (None, 4), np.int32, (None, 2)),
        (lambda x: tosa.concat([x, tosa.abs(x)], 1), (None, 3), np.int32, (None, 6)),
        (lambda x: tosa.matmul(x, tosa.transpose(x, (0, 2, 1))), (1, 2, None), np.int8, (1, 2, 2)),
        (by_shapes, (None, 3), np.int32, (None, None)),
        (looping, (None, 3), np.int32, (None, 3)),
    ],
)
@needs_arm
def test_a_graph_with_unknown_sizes_runs_at_any(function, shape, dtype, result):
    graph = tosa.trace(function, placeholder(shape, dtype))
    assert (graph.inputs[0].shape, graph.outputs[0].shape) == (shape, result)
    assert not tosa.validate(graph).faults
    calls = [graph, *map(runner, (graph, graph.to_bytes(), graph.rewrite(restate(graph))))]
    for size in (2, 5):
        x = np.random.default_rng(size).integers(-9, 9, [n or size for n in shape], dtype)
        static = graph.with_shapes({"input_0": x.shape})
        for found in (*(call(x) for call in calls), arm_run(static, [x])):
            np.testing.assert_array_equal(found[0], function(x), strict=True)


def test_what_is_known_is_checked_at_once_and_the_rest_by_each_run():
    rows = placeholder((None, 3), np.int32)
    with pytest.raises(ValidationError, match="ADD"):
        tosa.trace(lambda x: tosa.add(x, X.T), rows)
    graph = tosa.trace(lambda x: tosa.add(x, X), rows)
    for call in (graph, runner(graph)):
        with pytest.raises(ValidationError, match="ADD"):
            call(np.zeros((3, 3), np.int32))
    with pytest.raises(ValidationError, match="write -1 or compute it with dim"):
        tosa.trace(lambda x: tosa.reshape(x, (x.shape[0], 3, 1)), rows)


@pytest.mark.parametrize(
    ("shape", "dtype"),
    [
        ((-1, 3), np.int8),
        ((0,), np.int8),
        (3, np.int8),
        ((1.5,), np.int8),
        ((1,), float),
        ((1,), "?!"),
    ],
)
def test_a_wrong_placeholder_is_refused(shape, dtype):
    with pytest.raises(ValidationError, match="placeholder"):
        placeholder(shape, dtype)


def test_only_an_operand_that_could_be_int48_gets_that_advice():
    wide = np.int64([1])
    with pytest.raises(ValidationError, match=r"mark its array with int48\(\)"):
        tosa.trace(lambda x: tosa.rescale(x, 1, 2, np.int8, scale32=False), wide)
    with pytest.raises(ValidationError) as caught:
        tosa.trace(tosa.exp, wide)
    assert "int48()" not in str(caught.value)
    marked = placeholder((1,), "int48")
    assert tosa.trace(lambda x: tosa.rescale(x, 1, 2, np.int8, scale32=False), marked)


def test_what_needs_an_unknown_size_says_so():
    rows, weight = placeholder((None, 3), np.float32), np.ones((2, 3), np.float32)
    with pytest.raises(tosa.UnsupportedError, match=r"fully_connected: it needs a size"):
        tosa.trace(lambda x: tosa.layers.fully_connected(x, weight), rows)
    tosa.register_custom("test.trace", "same", lambda inputs, _: inputs)
    with pytest.raises(tosa.UnsupportedError, match="needs all their sizes"):
        tosa.trace(lambda x: tosa.custom([x], "same", "test.trace"), rows)
    tosa.register_custom("test.trace", "same", None)


def test_a_default_name_is_not_inherited_if_it_clashes():
    x = np.int32([1, 2])
    first = tosa.trace(lambda a, b: tosa.add(a, b), x, x)

    def ports(*inputs):
        graph = tosa.trace(lambda *given: tosa.abs(given[0]), *inputs)
        return [one.name for one in (*graph.inputs, *graph.outputs)]

    assert ports(*first.outputs) == ["input_0", "output_0"]
    assert ports(x, *first.inputs) == ["input_0", "input_1", "input_2", "output_0"]
    assert ports(first.inputs[0], *first.inputs) == ["input_0", "input_1", "input_2", "output_0"]
    assert ports(*first.inputs[::-1]) == ["input_1", "input_0", "output_0"]
