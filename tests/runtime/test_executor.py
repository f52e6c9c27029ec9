"""Branches, loops and variables share their memory, and no run can tell."""

import copy
import os
import signal

import numpy as np
import pytest
from support import steps_of
from support.kernel_checks import fenced, fenced_results
from support.random_programs import SHAPE, VARIABLES, Failure, InNumPy, Traced, draw, perform

import tosa_api as tosa
from tosa_api.session import prepared_of

ROW = np.ones((1, 1, 4), np.int8)


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_random_programs_agree_with_numpy_over_several_runs(first):
    failures = 0
    for seed in range(first, first + 100):
        rng = np.random.default_rng(seed)
        program = draw(rng, inputs=2, outputs=3)
        state = {name: rng.integers(0, 9, SHAPE, np.int8) for name in VARIABLES}

        def function(*inputs, program=program, state=state):
            for name, value in state.items():
                tosa.variable(name, SHAPE, np.int8, initial_value=value)
            return perform(Traced(), program, inputs)

        graph = tosa.trace(function, *[np.zeros(SHAPE, np.int8)] * 2)
        session = tosa.Session(graph, kernels="reference" if seed % 5 == 0 else "tuned")
        for _ in range(6):
            inputs = [rng.integers(0, 64, SHAPE, np.int8) for _ in range(2)]
            given, machine = list(map(fenced, inputs)), InNumPy(dict(state))
            try:
                expected, state = perform(machine, program, inputs), machine.variables
            except Failure:
                failures += 1
                with pytest.raises(tosa.UnpredictableError, match="SCATTER"):
                    session.run(given)
            else:
                with fenced_results():
                    np.testing.assert_array_equal(session.run(given), expected, f"seed {seed}")
            np.testing.assert_array_equal(given, inputs)
            np.testing.assert_equal(session.variables, state, f"seed {seed}")
    assert 20 < failures < 400


def store(index, row):
    tosa.variable("cache", (1, 5000, 4), np.int8, initial_value=np.zeros((1, 5000, 4), np.int8))
    cache = tosa.scatter(tosa.variable_read("cache"), index, row)
    tosa.variable_write(cache, "cache")
    return tosa.intdiv(1, tosa.cast(tosa.gather(cache, index), np.int32))


def address(session):
    with prepared_of(session).variables() as variables:
        return variables["cache"].data.ctypes.data


def test_a_variable_changes_in_place_and_a_failure_undoes_it():
    session = tosa.Session(tosa.trace(store, np.int32([[0]]), ROW))
    session.run([np.int32([[1]]), ROW])
    twin, first = copy.copy(session), address(session)
    session.run([np.int32([[2]]), 2 * ROW])
    with pytest.raises(tosa.UnpredictableError, match="INTDIV"):
        session.run([np.int32([[1]]), 0 * ROW])
    assert address(session) == first
    assert session.variables["cache"][0, :4, 0].tolist() == [0, 1, 2, 0]
    assert twin.variables["cache"][0, :4, 0].tolist() == [0, 1, 0, 0]
    session.reset_variables()
    assert not session.variables["cache"].any()


def store_for_ever(row):
    def body(x):
        store(np.int32([[3]]), x)
        return x

    return tosa.while_loop([row], lambda _: np.array([True]), body)


def test_a_run_that_is_interrupted_shows_and_leaves_the_old_values():
    session = tosa.Session(tosa.trace(store_for_ever, ROW))
    session.set_variable("cache", np.full((1, 5000, 4), 7, np.int8))
    seen = []

    def look(*_):
        seen.append(session.variables["cache"])
        raise KeyboardInterrupt

    with pytest.raises(tosa.LimitError, match="timeout"):
        session.run([ROW], timeout=0.02)
    before = signal.signal(signal.SIGALRM, look)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            session.run([ROW], timeout=60)
    finally:
        signal.signal(signal.SIGALRM, before)
    assert (seen[0] == 7).all() and (session.variables["cache"] == 7).all()


def test_a_custom_function_and_a_forked_child_see_the_values_from_before_the_run():
    seen = []

    def look(inputs, _):
        if session:
            if not (child := os.fork()):
                os._exit(int(session.variables["cache"].sum()))
            seen.append(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            seen.append(int(session.variables["cache"].sum()))
        return inputs

    session = None
    tosa.register_custom("tests", "look", look)
    try:
        graph = tosa.trace(
            lambda *x: tosa.custom([store(*x)], "look", "tests"), np.int32([[0]]), ROW
        )
        session = tosa.Session(graph)
        for index in range(3):
            session.run([np.int32([[index]]), ROW])
    finally:
        tosa.register_custom("tests", "look", None)
    assert seen == [0, 0, 4, 4, 8, 8]
    assert session.variables["cache"].sum() == 12


def test_a_loop_does_not_copy_what_it_carries():
    """With a copy in each of its 100,000 iterations, this would move six terabytes."""

    def body(i, written, a, b):
        index = tosa.reshape(i, (1, 1))
        b, a = tosa.cond_if(tosa.greater(i, -1), [a, b], lambda *x: x, lambda *x: x[::-1])
        return tosa.add(i, 1), tosa.scatter(written, index, tosa.gather(a, index)), a, b

    def function(a, b):
        start = [np.int32([0]), a, a, b]
        return tosa.while_loop(start, lambda i, *_: tosa.greater(100_000, i), body)[1]

    a, b = (np.full((1, 100_000, 50), value, np.int32) for value in (1, 2))
    session = tosa.Session(tosa.trace(function, a, b))
    (written,) = session.run([a, b], timeout=60)
    assert [step.name for step in steps_of(session)] == ["loop"]
    assert (written[0, 0::2] == 2).all() and (written[0, 1::2] == 1).all() and (a == 1).all()


def test_samples_with_branches_and_loops_run_side_by_side(monkeypatch):
    def count_down(x):
        return tosa.while_loop([x], lambda x: tosa.greater(x, 0), lambda x: tosa.sub(x, 7))

    session = tosa.Session(tosa.trace(count_down, np.int32([0])), threads=2)
    monkeypatch.setattr(prepared_of(session), "run", None)  # a sample on its own would need it
    results = session.run_many([np.int32([n])] for n in range(1, 3))
    assert [one[0].item() for one in results] == [-6, -5]


def test_an_unaligned_input_gives_the_same_result():
    x = np.arange(9 * 4 + 1, dtype=np.uint8)[1:].view(np.int32)
    assert not x.flags.aligned
    (y,) = tosa.Session(tosa.trace(tosa.bitwise_not, x)).run([x])
    np.testing.assert_array_equal(y, ~x)


def test_a_fault_is_not_fused_past_a_loop():
    def function(x):
        doubled = tosa.add(x, x)
        (endless,) = tosa.while_loop([x], lambda _: np.array([True]), tosa.identity)
        return tosa.maximum(doubled, endless)

    with pytest.raises(tosa.UnpredictableError, match="ADD"):
        tosa.Session(tosa.trace(function, np.int32([0]))).run([np.int32([2**30])], timeout=30)
