"""Every wait can be ended. Each test would otherwise wait for ever, so none measures time."""

import itertools
import multiprocessing
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import pytest
from support.bulk_support import loopback_cluster

import tosa_api as tosa
from tosa_api import limits
from tosa_api.compat import reference_model

ONE = np.int32([1])


def spinning():
    """Ends at once for 0, and never for 1."""
    return tosa.trace(lambda x: tosa.while_loop([x], lambda n: tosa.greater(n, 0), tosa.abs), ONE)


def for_hours():
    """One pool whose windows take 10**13 steps in all, and its input."""
    x = np.zeros((1, 4000, 4000, 1), np.int8)
    return tosa.trace(lambda x: tosa.max_pool2d(x, (2000, 2000)), x), x


@contextmanager
def ctrl_c_soon():
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_the_timeout_holds_while_a_fault_is_explained(monkeypatch):
    from tosa_api.core.operation import Watch
    from tosa_api.runtime import in_python

    x = np.full((1, 1 << 16), 2**31 - 1, np.int32)
    session = tosa.Session(
        tosa.trace(lambda x: tosa.add(tosa.bitwise_or(x, 0), 1), x), kernels="tuned"
    )
    x[0, :-1] = 0
    with pytest.raises(tosa.UnpredictableError, match="65535"):
        session.run([x], timeout=60)
    explain = in_python.explain
    monkeypatch.setattr(in_python, "explain", lambda *given: explain(*given[:4], Watch(1e-9)))
    with pytest.raises(tosa.LimitError, match="timeout"):
        session.run([x], timeout=60)


@contextmanager
def occupied():
    """A session with a variable, which another thread is running until the block ends."""
    entered, release = threading.Event(), threading.Event()

    def wait(inputs, attrs):
        if inputs[0].any():
            entered.set()
            release.wait()
        return inputs

    def function(x):
        tosa.variable("v", (1,), np.int8)
        return tosa.custom([x], "wait", "tests")

    tosa.register_custom("tests", "wait", wait)
    graph = tosa.trace(function, ONE)
    try:
        yield graph, entered
    finally:
        release.set()
        tosa.register_custom("tests", "wait", None)


def test_a_wait_for_another_thread_ends():
    with occupied() as (graph, entered):
        session = tosa.Session(graph)
        threading.Thread(target=session.run, args=([ONE],)).start()
        entered.wait()
        with pytest.raises(tosa.LimitError, match="timeout"):
            session.run([0 * ONE], timeout=0.05)
        with ctrl_c_soon():
            session.run([0 * ONE])


def test_the_binding_works_in_a_child_forked_while_it_runs():
    with occupied() as (graph, entered):
        content = graph.to_bytes()
        threading.Thread(target=reference_model.run, args=(content, [ONE])).start()
        entered.wait()
        fork = multiprocessing.get_context("fork")
        child = fork.Process(target=reference_model.run, args=(content, [0 * ONE]), daemon=True)
        child.start()
        child.join(60)
        assert child.exitcode == 0


@pytest.mark.parametrize("threads", [1, 2])
def test_a_sample_that_takes_too_long_fails_by_itself(threads):
    samples = [[n * ONE] for n in (0, 1, 0, 0)]
    session = tosa.Session(spinning(), threads=threads)
    results = list(session.run_many(samples, timeout=0.3, errors="yield"))
    assert [isinstance(one, list) for one in results] == [True, False, True, True]
    assert isinstance(results[1], tosa.LimitError) and "sample 1: " in str(results[1])


def test_samples_side_by_side_end_on_a_timeout_and_on_ctrl_c():
    graph, x = for_hours()
    session = tosa.Session(graph, threads=2, kernels="reference")
    with pytest.raises(tosa.LimitError, match=r"sample 0: .*timeout"):
        next(session.run_many([[x]] * 2, timeout=0.05))
    with ctrl_c_soon():
        next(session.run_many([[x]] * 2))


def test_an_executors_threads_stop_when_the_stream_does():
    with ThreadPoolExecutor(2) as pool, ctrl_c_soon():
        list(tosa.Session(spinning()).run_many([[ONE]] * 4, executor=pool))


@pytest.mark.parametrize("timeout", [0, -1, float("nan"), "1"])
def test_a_timeout_is_a_positive_number(timeout):
    with pytest.raises(tosa.ValidationError, match="timeout"):
        tosa.Session(spinning()).run_many([], timeout=timeout)


def test_a_cluster_without_workers_gets_a_message(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(limits, "WORKER_WAIT", limits.Limit("WORKER_WAIT", 1, "seconds"))
    with loopback_cluster() as client:
        samples = itertools.repeat([0 * ONE])
        stream = tosa.Session(spinning()).run_many(samples, executor=client)
        next(stream)
        client.cluster.scale(0)
        with pytest.raises(tosa.LimitError, match="no workers"):
            list(stream)


def test_a_run_does_not_queue_for_the_gil_as_it_goes():
    """Each turn at the GIL would take a tenth of a second, and 100,000 iterations an hour."""

    def count(x):
        return tosa.while_loop([x], lambda n: tosa.greater(100_000, n), lambda n: tosa.add(n, 1))

    session, before = tosa.Session(tosa.trace(count, ONE)), sys.getswitchinterval()
    sys.setswitchinterval(0.1)
    try:
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(session.run, [ONE], timeout=30)
            while not result.done():
                pass
    finally:
        sys.setswitchinterval(before)
    assert result.result()[0] == 100_000
