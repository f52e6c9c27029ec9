"""What looks alike stays apart: equal constants, variables of one name, and a caller's arrays."""

import copy
import dataclasses
import pickle

import numpy as np
import pytest

import tosa_api as tosa
from tosa_api import Op, ValidationError

ONE, F = np.int32([1]), np.float32([1])


def named_after_use(x):
    early, bias = tosa.mul(x, tosa.const(ONE)), tosa.const(ONE)
    y = tosa.add(early, bias)
    tosa.named(bias, "bias")
    return tosa.mul(y, ONE)


def named_twice(x):
    first = tosa.const(ONE)
    y = tosa.add(x, first)
    other = tosa.named(ONE, "bias")
    tosa.named(first, "bias")
    return tosa.add(tosa.sub(y, other), tosa.named(ONE, "bias"))


PASS = tosa.trace(lambda x: x, ONE).extract(outputs=["input_0"])
SCALE = tosa.trace(lambda x: tosa.mul(x, ONE), ONE)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: tosa.mul(tosa.add(x, tosa.named(ONE, "bias")), ONE),
        lambda x: tosa.add(tosa.mul(x, ONE), tosa.named(ONE, "bias")),
        lambda x: tosa.mul(tosa.add(tosa.mul(x, 1), tosa.named(tosa.const(ONE), "bias")), ONE),
        lambda x: tosa.add(tosa.mul(x, ONE), tosa.named(*PASS(ONE), "bias")),
        lambda x: SCALE(tosa.add(*SCALE(x), tosa.named(ONE, "bias"))),
        named_after_use,
        named_twice,
    ],
)
def test_a_named_constant_is_a_tensor_of_its_own(function):
    x = np.int32([2])
    traced = tosa.trace(function, x)
    read = {name for one in traced.operators for name in one.inputs}
    assert all(one.outputs[0] in read for one in traced.operators if one.op is Op.CONST)
    graphs = [tosa.load(traced.to_bytes()), tosa.trace(traced, x)]
    if function is not named_twice:  # a rule's `const` is never merged with another
        graphs.append(tosa.trace(tosa.abs, x).rewrite(lambda _, x: function(x)))
    for graph in graphs:
        assert graph(x) == [3] and graph.extract(["input_0", "bias"])(x, np.int32([10])) == [12]


def test_a_zero_bias_is_not_the_zero_points():
    x = np.ones((1, 1, 1, 1), np.float32)
    graph = tosa.trace(lambda y: tosa.conv2d(y, x, tosa.named(0 * F, "bias")), x)
    assert graph.extract(["input_0", "bias"])(x, 5 * F)[0].item() == 6


def test_unnamed_constants_are_one_tensor():
    stated = tosa.trace(
        lambda x: (tosa.add(tosa.add(x, tosa.const(ONE)), tosa.const(ONE)), tosa.const(ONE), ONE),
        ONE,
    )
    implied = tosa.trace(lambda x: (tosa.add(tosa.add(x, ONE), ONE), ONE, ONE), ONE)
    assert stated.to_bytes() == implied.to_bytes()


def test_a_branch_does_not_copy_a_named_constant():
    def function(test, x):
        bias = tosa.named(ONE, "bias")
        return tosa.cond_if(test, [x], lambda x: tosa.add(x, bias), tosa.abs)

    with pytest.raises(ValidationError, match="input_list"):
        tosa.trace(function, np.array([True]), ONE)


def accumulator(initial):
    def function(x):
        x = tosa.abs(x)
        tosa.variable("state", (1,), np.float32, initial_value=initial)
        y = tosa.add(tosa.variable_read("state"), x)
        tosa.variable_write(y, "state")
        return y

    return tosa.trace(function, F)


@pytest.mark.parametrize("initial", [100 * F, -0.0 * F, None])
def test_a_declaration_that_differs_is_refused(initial):
    a, b = accumulator(0 * F), accumulator(initial)
    for join in (
        lambda: b(*a(F)),
        lambda: tosa.trace(lambda x: b(*a(x)), F),
        lambda: a.rewrite(lambda one, *x: b(x[0]) if one.op is Op.ABS else None),
        lambda: a.rewrite(lambda one, *x: b(x[0]) if one.op is Op.ADD else None),
    ):
        with (
            tosa.variable_scope(),
            pytest.raises(ValidationError, match="'state' is declared twice"),
        ):
            join()


def test_equal_declarations_share_and_renamed_ones_do_not():
    def rename(operator, *operands):
        if operator.op in (Op.VARIABLE, Op.VARIABLE_READ, Op.VARIABLE_WRITE):
            attribute = dataclasses.replace(operator.attribute, name="other")
            return tosa.apply(operator.op, operands, attribute)
        return None

    a = accumulator(0 * F)
    for b, expected in [(tosa.load(a.to_bytes()), 2), (accumulator(100 * F).rewrite(rename), 101)]:
        with tosa.variable_scope():
            assert b(*a(F)) == [expected]
        assert tosa.Session(tosa.trace(lambda x, b=b: b(*a(x)), F)).run([F]) == [expected]


def test_a_graphs_arrays_are_read_only_and_its_own():
    mine = np.float32([3])
    builder = tosa.Builder()
    builder.constant("c", mine)
    builder.add(
        Op.VARIABLE,
        [],
        {},
        tosa.attributes.VariableAttribute(
            name="v", var_shape=(1,), type=np.float32, initial_value=mine
        ),
    )
    part = accumulator(mine)
    traced = tosa.trace(lambda x: part(tosa.add(x, mine)), F)
    data = bytearray(traced.to_bytes())
    graphs = [builder.build(["c"]), traced, tosa.load(data), traced.with_shapes({})]
    graphs += [pickle.loads(pickle.dumps(traced, 2)), copy.deepcopy(traced)]
    graphs += [traced.rewrite(lambda one, *x: tosa.apply(one.op, x, one.attribute))]
    mine[0], data[:] = 9, bytes(len(data))
    for operators in [one.operators for one in graphs] + [
        pickle.loads(pickle.dumps(traced.operators, 2))
    ]:
        arrays = [v for one in operators for v in one.fields.values() if isinstance(v, np.ndarray)]
        assert [(one.tolist(), one.flags.writeable) for one in arrays] == [([3], False)] * 2
