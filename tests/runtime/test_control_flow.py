"""Branches, loops, variables and CUSTOM, eagerly and in graphs."""

import pickle

import numpy as np
import pytest
from support import arm_run, needs_arm

import tosa_api as tosa

ONE = np.int32([1])


def collatz_steps(start):
    def step(n, count):
        odd = tosa.equal(tosa.bitwise_and(n, 1), 1)
        (following,) = tosa.cond_if(
            odd, [n], lambda n: tosa.add(tosa.mul(n, 3), 1), lambda n: tosa.intdiv(n, 2)
        )
        return following, tosa.add(count, 1)

    return tosa.while_loop([start, np.int32([0])], lambda n, _: tosa.greater(n, 1), step)[1]


def count_to(limit):
    return tosa.while_loop(
        [np.int32([0]), limit], lambda i, n: tosa.greater(n, i), lambda i, n: (tosa.add(i, 1), n)
    )[0]


@pytest.mark.parametrize("version", ["0.80", "1.0"])
def test_nested_regions_agree_eagerly_and_in_files(version):
    session = tosa.Session(tosa.trace(collatz_steps, ONE).to_bytes(version))
    for start, steps in ((1, 0), (6, 8), (27, 111)):
        assert collatz_steps(np.int32([start])).tolist() == [steps]
        assert session.run([np.int32([start])])[0].tolist() == [steps]


@needs_arm
def test_arms_model_runs_traced_regions():
    assert arm_run(tosa.trace(collatz_steps, ONE), [np.int32([27])])[0].tolist() == [111]


def test_a_loop_has_no_cap_but_obeys_a_timeout():
    session = tosa.Session(tosa.trace(count_to, ONE))
    assert session.run([np.int32([12345])])[0].tolist() == [12345]
    with pytest.raises(tosa.LimitError, match=r"timeout of 0\.05 s"):
        session.run([np.int32([2**31 - 1])], timeout=0.05)
    assert session.run([ONE])[0].tolist() == [1]


def test_a_branch_that_is_not_taken_breaks_no_rule():
    def guarded(condition):
        return tosa.cond_if(condition, [], lambda: tosa.intdiv(ONE, 0), lambda: ONE)

    session = tosa.Session(tosa.trace(guarded, np.array(True)))
    assert session.run([np.array(False)])[0].tolist() == [1]
    with pytest.raises(tosa.UnpredictableError, match=r"INTDIV \(operator \d of 'then_graph_0'"):
        session.run([np.array(True)])


def test_a_region_cannot_capture_a_traced_value():
    with pytest.raises(tosa.ValidationError, match="input_list"):
        tosa.trace(
            lambda c, x: tosa.cond_if(c, [], lambda: tosa.abs(x), lambda: x), np.array(True), ONE
        )


def accumulate(x):
    tosa.variable("total", (2,), np.float32, initial_value=np.float32([1, 2]))
    before = tosa.variable_read("total")
    tosa.variable_write(tosa.add(before, tosa.pow(x, 1.0)), "total")
    return before, tosa.variable_read("total")


def test_eager_variables_live_in_their_scope():
    x = np.float32([10, 20])
    with tosa.variable_scope():
        accumulate(x)
        assert [one.tolist() for one in accumulate(x)] == [[11, 22], [21, 42]]
    with (
        tosa.variable_scope(),
        pytest.raises(tosa.UnpredictableError, match="no variable is named 'total'"),
    ):
        tosa.variable_read("total")


def test_variables_persist_and_can_be_read_set_and_reset():
    x = np.float32([10, 20])
    session = tosa.Session(tosa.trace(accumulate, x).to_bytes())
    session.run([x])
    assert [one.tolist() for one in session.run([x])] == [[11, 22], [21, 42]]
    session.variables["total"][:] = 0
    assert pickle.loads(pickle.dumps(session)).variables["total"].tolist() == [21, 42]
    session.set_variable("total", np.float32([5, 5]))
    assert session.run([x])[1].tolist() == [15, 25]
    session.reset_variables()
    assert session.variables["total"].tolist() == [1, 2]
    with pytest.raises(tosa.ValidationError, match=r"variable 'total' has shape \[1\]"):
        session.set_variable("total", np.float32([5]))


def test_a_failed_run_leaves_variables_as_they_were():
    def store_then_divide(x):
        tosa.variable("last", (1,), np.int8, initial_value=np.int8([7]))
        tosa.variable_write(x, "last")
        return tosa.intdiv(ONE, tosa.cast(tosa.variable_read("last"), np.int32))

    session = tosa.Session(tosa.trace(store_then_divide, np.int8([1])))
    with pytest.raises(tosa.UnpredictableError):
        session.run([np.int8([0])])
    assert session.variables["last"].tolist() == [7]


def test_custom_runs_the_registered_function():
    def shifted(inputs, attrs):
        inputs[0] += int(attrs)
        return [inputs[0], tosa.cast(inputs[0], np.float32)]

    def function(x):
        whole, real = tosa.custom([x], "shifted", "com.example", implementation_attrs=b"40")
        return tosa.add(whole, x), real

    tosa.register_custom("com.example", "shifted", shifted)
    session = tosa.Session(tosa.trace(function, ONE).to_bytes())
    assert (
        [one.tolist() for one in session.run([ONE])]
        == [one.tolist() for one in function(ONE)]
        == [[42], [41]]
    )
    tosa.register_custom("com.example", "shifted", lambda inputs, _: inputs)
    with pytest.raises(
        tosa.ValidationError, match=r"its function gives int32 \[1\], expected int32 \[1\], fp32"
    ):
        session.run([ONE])
    tosa.register_custom("com.example", "shifted", None)
    for call in (lambda: session.run([ONE]), lambda: function(ONE)):
        with pytest.raises(tosa.UnsupportedError, match=r"'shifted' of domain 'com\.example'"):
            call()


def test_apply_runs_a_loaded_loop_with_its_attribute():
    start = np.int32([27])
    loop = tosa.load(tosa.trace(collatz_steps, start).to_bytes()).operators[-1]

    def again(n):
        return tosa.apply(loop.op, [n, np.int32([0])], loop.attribute)[1]

    assert again(start) == 111
    assert tosa.Session(tosa.trace(again, start)).run([start]) == [111]
    with pytest.raises(tosa.ValidationError, match="1 tensors for"):
        tosa.apply(loop.op, [start], loop.attribute)


def test_an_eager_branch_may_give_nothing():
    with tosa.variable_scope():
        tosa.variable("v", (1,), np.int8)
        branches = (lambda x: tosa.variable_write(x, "v")), (lambda x: None)
        assert tosa.cond_if(np.array(True), [np.int8([5])], *branches) == []
        assert tosa.variable_read("v") == 5
