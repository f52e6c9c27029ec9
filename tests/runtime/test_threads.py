"""Threads that share the pool, sessions, graphs and caches get what one thread gets.

`make races` runs these under the thread sanitizer.
"""

import gc
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import python, with_unknown_batch

import tosa_api as tosa
from tosa_api._collector import collector_paused
from tosa_api.cli import main
from tosa_api.compat import reference_model

THREADS = 3
random = np.random.default_rng(0)


def floats(*shape):
    return random.normal(size=shape).astype(np.float32)


def codes(*shape):
    return random.integers(-128, 128, shape, np.int8)


FILTERS, DEPTHWISE, BIAS = codes(32, 3, 3, 16), codes(3, 3, 32, 1), np.int32([0])
REAL_FILTERS, MATRIX = floats(16, 3, 3, 32), floats(1, 512, 64)


def network(x):
    """Each family of kernels, on tensors large enough to be shared among threads."""
    y = tosa.rescale(tosa.conv2d(x, FILTERS, BIAS, pad=(1, 1, 1, 1)), 1 << 30, 40, np.int8)
    sums = tosa.depthwise_conv2d(y, DEPTHWISE, BIAS, pad=(1, 1, 1, 1))
    small = tosa.mul(tosa.cast(sums, np.float32), 1e-4)
    rows = tosa.reshape(small, (1, -1, 512))
    y, sums = tosa.tile(y, (1, 3, 3, 1)), tosa.tile(sums, (1, 2, 1, 1))
    real = tosa.tanh(tosa.tile(small, (1, 2, 1, 1)))
    return [
        tosa.conv2d(small, REAL_FILTERS, np.float32([0]), pad=(1, 1, 1, 1)),
        tosa.transpose_conv2d(x, FILTERS, BIAS, stride=(2, 2)),
        tosa.matmul(rows, MATRIX),
        tosa.matmul(rows, tosa.transpose(rows, (0, 2, 1))),
        tosa.max_pool2d(real, (3, 3)),
        tosa.avg_pool2d(y, (2, 2)),
        tosa.resize(real, (1, 1, 2, 1), (0, 0), (0, 0), "BILINEAR"),
        tosa.rescale(sums, 1 << 30, 40, np.int8),
        tosa.reduce_sum(real, 1),
        tosa.argmax(real, 3),
        tosa.concat([tosa.reverse(real, 2), tosa.pad(real, (0, 0, 1, 1, 0, 0, 0, 0))], 1),
        *tosa.rfft2d(tosa.reshape(real, (-1, 64, 64))),
    ]


def counter(x, shift):
    """A variable, a branch, and an operator that is prepared on each run."""
    tosa.variable("count", (1,), np.float32, initial_value=np.float32([0]))
    tosa.variable_write(tosa.add(tosa.variable_read("count"), 1), "count")
    scaled = tosa.rescale(x, 1 << 30, shift, np.int32)
    return tosa.cond_if(np.True_, [scaled], tosa.abs, tosa.negate)


def check_same(found, expected):
    assert [one.tobytes() for one in found] == [one.tobytes() for one in expected]


def layer(x):
    return tosa.rescale(tosa.conv2d(x, FILTERS, BIAS, pad=(1, 1, 1, 1)), 1 << 30, 40, np.int8)


def together(work):
    """Call `work(index)` on each of THREADS threads, which all start at one moment."""
    start = threading.Barrier(THREADS)

    def started(index):
        start.wait()
        return work(index)

    with ThreadPoolExecutor(THREADS) as executor:
        return list(executor.map(started, range(THREADS)))


@pytest.fixture(autouse=True)
def frequent_switches():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)
    tosa.set_num_threads(None)


@pytest.fixture(scope="module")
def case():
    """A session, samples for it, and what it gives for each when it runs alone."""
    samples = [codes(1, 32, 32, 16) for _ in range(THREADS + 1)]
    session = tosa.Session(tosa.trace(network, samples[0]), threads=THREADS)
    return session, samples, [session.run([x]) for x in samples]


def test_sessions_and_eager_calls(case):
    shared, samples, expected = case
    eager = network(samples[0])

    def work(index):
        x = samples[index]
        tosa.set_num_threads(index + 1)
        check_same(shared.run([x]), expected[index])
        check_same(shared.run([x], [f"output_{index}"]), expected[index][index : index + 1])
        check_same(tosa.Session(shared.graph, threads=2).run([x]), expected[index])
        check_same(network(samples[0]), eager)

    together(work)


def test_run_many(case):
    shared, samples, expected = case

    def stream(executor=None):
        results = shared.run_many(([x] for x in samples), executor=executor)
        for found, wanted in zip(results, expected, strict=True):
            check_same(found, wanted)

    with ThreadPoolExecutor(THREADS) as executor:
        stream(executor)
    together(lambda _: stream())


def test_bulk(case, tmp_path):
    shared, samples, expected = case
    shared.graph.save(tmp_path / "graph.tosa")
    np.save(tmp_path / "in.npy", np.stack(samples))
    files = [str(tmp_path / "graph.tosa"), str(tmp_path / "in.npy")]
    assert main(["bulk", *files, "--output-dir", f"{tmp_path}/out", f"--threads={THREADS}"]) == 0
    check_same(np.load(tmp_path / "out/output_0.npy"), [outputs[0] for outputs in expected])


def test_short_runs_never_share_their_memory():
    session = tosa.Session(tosa.trace(lambda x: tosa.abs(tosa.reverse(x, 0)), np.int32([0, 0])))

    def work(index):
        for number in range(3000):
            assert session.run([np.int32([-index, number])])[0].tolist() == [number, index]

    together(work)


def test_plans_come_and_go_while_others_run():
    x = codes(1, 6, 6, 16)
    session = tosa.Session(with_unknown_batch(tosa.trace(layer, x)), threads=2, cache_bytes=0)

    def work(index):
        for number in range(20):
            sample = np.roll(x, number).repeat(1 + (index + number) % 11, axis=0)
            check_same(session.run([sample]), [layer(sample)])

    together(work)


def test_a_variable_is_updated_in_turn():
    x, shift = codes(4, 4), np.int8([30])
    session = tosa.Session(tosa.trace(counter, x, shift), threads=THREADS)
    together(lambda _: [session.run([x, shift]) for _ in range(100)])
    assert session.variables["count"].tolist() == [100 * THREADS]


def test_a_list_of_inputs_that_another_thread_changes():
    x, short = np.arange(1 << 12, dtype=np.int32), np.int32([0])
    session, inputs = tosa.Session(tosa.trace(tosa.abs, x)), [x]

    def work(index):
        for number in range(1000):
            if index == 0:
                inputs[0] = x if number % 2 else short
                continue
            try:
                check_same(session.run(inputs), [x])
            except tosa.ValidationError as error:
                assert "[1]" in str(error)

    together(work)


def test_tracing_saving_loading_and_the_binding():
    x = codes(1, 6, 6, 16)
    graph, expected = tosa.trace(layer, x), [layer(x)]
    content = graph.to_bytes()

    def work(_):
        for _ in range(5):
            assert tosa.trace(layer, x).to_bytes() == graph.to_bytes() == content
            assert not tosa.validate(graph).faults
            check_same(tosa.load(content)(x), expected)
            check_same(reference_model.run(content, [x])[0], expected)

    together(work)


def test_the_collector_is_enabled_again_whichever_thread_pauses_last():
    def work(_):
        for _ in range(3000):
            with collector_paused():
                pass

    together(work)
    assert gc.isenabled()


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="Python has a GIL")
def test_no_module_turns_the_gil_on():
    script = "import sys, tosa_api.capi, tosa_api.cli, tosa_api.tools; print(sys._is_gil_enabled())"
    assert python("-c", script).stdout == "False\n"
