"""What a session keeps follows the job and its budget, and goes when the session does."""

import functools
import gc
import pickle
import threading
import tracemalloc
import weakref

import numpy as np
import pytest
from support import with_unknown_batch

import tosa_api as tosa
from tosa_api import limits
from tosa_api.runtime import prepared as module
from tosa_api.session import prepared_of

X = np.ones((1, 1 << 16), np.float32)


def shuffled(x):
    return tosa.reduce_sum(tosa.reverse(x, 1), 1)


@pytest.fixture
def plans_made(monkeypatch):
    made, plan = [], module.Plan
    monkeypatch.setattr(module, "Plan", lambda *given: made.append(0) or plan(*given))
    return made


@pytest.mark.parametrize(("budget", "count"), [({}, 78), ({"cache_bytes": 0}, 160)])
def test_plans_are_kept_by_the_budget(plans_made, budget, count):
    x = np.ones((40, 3), np.float32)
    session = tosa.Session(with_unknown_batch(tosa.trace(shuffled, x[:1])), **budget)
    for size in [*range(1, 41)] * 4 + [40]:
        assert session.run([x[:size]])[0].tolist() == [[3]] * size
    assert len(plans_made) == count


def test_the_memory_of_a_large_input_is_not_kept_beyond_the_budget():
    session = tosa.Session(with_unknown_batch(tosa.trace(shuffled, X)), cache_bytes=1 << 20)
    session.run([np.repeat(X, 40, 0)])
    assert prepared_of(session).nbytes > 40 * X.nbytes
    for _ in range(2):
        session.run([X])
    assert X.nbytes < prepared_of(session).nbytes < X.nbytes + (1 << 20)


def test_sizes_that_never_recur_are_not_kept():
    x = np.ones((300, 3), np.float32)
    session, held = tosa.Session(with_unknown_batch(tosa.trace(shuffled, x[:1]))), []
    for size in range(300, 0, -1):
        session.run([x[:size]])
        held.append(prepared_of(session).nbytes)
    assert max(held) < 3 * held[0]


@pytest.mark.parametrize(("budget", "kept"), [(0, 1), (3 * X.nbytes, 3), (1 << 30, 8)])
def test_idle_arenas_count_against_the_budget_after_a_burst_of_threads(budget, kept):
    def wait(inputs, _):
        if barrier:
            barrier.wait(60)
        return inputs

    barrier = None
    tosa.register_custom("tests", "meet", wait)
    try:
        graph = tosa.trace(lambda x: tosa.custom([shuffled(x)], "meet", "tests"), X)
        session, barrier = tosa.Session(graph, cache_bytes=budget), threading.Barrier(8)
        threads = [threading.Thread(target=session.run, args=([X],)) for _ in range(8)]
        for act in (threading.Thread.start, threading.Thread.join):
            list(map(act, threads))
    finally:
        tosa.register_custom("tests", "meet", None)
    assert prepared_of(session).nbytes // X.nbytes == kept


@pytest.mark.parametrize("budget", [-1, 1.5, True, "1"])
def test_a_wrong_budget_is_refused(budget):
    with pytest.raises(tosa.ValidationError, match="cache_bytes"):
        tosa.Session(tosa.trace(shuffled, X), cache_bytes=budget)


def test_the_budget_is_pickled():
    session = pickle.loads(pickle.dumps(tosa.Session(tosa.trace(shuffled, X), cache_bytes=5)))
    assert prepared_of(session).options.cache_bytes == 5


def everything(x):
    tosa.variable("last", X.shape, np.float32, initial_value=X)
    tosa.variable_write(tosa.exp(tosa.abs(tosa.variable_read("last"))), "last")
    rows = tosa.reshape(x, (1, 256, 256))
    y = tosa.clamp(tosa.matmul(rows, np.ones((1, 256, 256), np.float32)), 0.0, 1.0)
    (y,) = tosa.cond_if(np.array([True]), [y], tosa.abs, tosa.floor)
    return tosa.while_loop(
        [y], lambda y: tosa.greater(tosa.slice(y, [0] * 3, [1] * 3), 1.0), tosa.abs
    )


def test_dropping_a_session_frees_all_without_the_cycle_collector():
    graph = tosa.trace(everything, X)
    gc.collect()
    gc.disable()
    try:
        session = tosa.Session(graph)
        session.run([X])
        session.run([X], outputs=list(graph.tensors)[-3:])
        list(session.run_many([[X], [X[0]]], errors="yield"))
        with pytest.raises(tosa.LimitError):
            session.run([X], timeout=1e-9)
        alive = weakref.ref(prepared_of(session))
        del session
        assert alive() is None
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        assert not [one for one in gc.garbage if type(one).__module__.startswith("tosa_api")]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()


@pytest.mark.parametrize("sample", [np.full(1 << 18, 2**30, np.int32), np.ones(1 << 17)])
def test_a_yielded_error_holds_no_sample(sample):
    session = tosa.Session(tosa.trace(lambda x: tosa.add(x, x), np.zeros(1 << 18, np.int32)))
    tracemalloc.start()
    try:
        errors = list(session.run_many(([sample.copy()] for _ in range(20)), errors="yield"))
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert [error.index for error in errors] == list(range(20))
    assert held < sample.nbytes


def test_a_size_that_recurs_outlasts_new_ones(plans_made):
    x = np.ones((9, 3), np.float32)
    session = tosa.Session(with_unknown_batch(tosa.trace(shuffled, x[:1])))
    for size in (1, 2, 1, 3, 4, 5, 1):
        session.run([x[:size]])
    assert len(plans_made) == 5


def scattered(x):
    return tosa.scatter(x, np.int32([[0]]), np.zeros((1, 1, 1), np.float32))


def in_a_branch(x):
    return tosa.cond_if(np.array([True]), [x], scattered, tosa.abs)[0]


@pytest.mark.parametrize("change", [scattered, in_a_branch])
def test_memory_follows_what_is_live_and_not_the_number_of_sizes(change, monkeypatch):
    def function(x):
        for _ in range(40):
            x = change(tosa.pad(x, (0, 0, 0, 16, 0, 0)))
        return x

    x = X.reshape(1, -1, 1)
    monkeypatch.setattr(limits, "ALLOCATION", limits.Limit("ALLOCATION", 4 * x.nbytes, "bytes"))
    session, held = tosa.Session(tosa.trace(function, x)), []
    for _ in range(3):
        assert session.run([x])[0].sum() == x.size - 1
        held.append(prepared_of(session).nbytes - prepared_of(session).direct.nbytes)
    assert x.nbytes < min(held) == max(held) < 5 * x.nbytes


def test_the_limit_counts_every_live_result_of_a_branch(monkeypatch):
    x = X.reshape(1, -1, 1)
    graph = tosa.trace(lambda x: functools.reduce(tosa.add, [in_a_branch(x) for _ in range(9)]), x)
    monkeypatch.setattr(limits, "ALLOCATION", limits.Limit("ALLOCATION", 8 * x.nbytes, "bytes"))
    with pytest.raises(tosa.LimitError, match="ALLOCATION"):
        tosa.Session(graph)
