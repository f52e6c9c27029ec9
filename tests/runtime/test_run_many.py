import itertools
import multiprocessing
import pickle
import tracemalloc
from collections import deque
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import with_unknown_batch
from support.bulk_support import INT32_MAX, accumulator, adder, images, network, pair

import tosa_api as tosa
from tosa_api.runtime import chunks, remote


def row(value, rows=1):
    return np.full((rows, 4), value, np.int32)


def values(results):
    return [int(y[0, 0]) for (y,) in results]


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.fixture(params=["here", "threads", "processes"])
def executor(request):
    if request.param == "threads":
        with ThreadPoolExecutor(2) as pool:
            yield pool
    else:
        yield request.getfixturevalue("processes") if request.param == "processes" else None


@pytest.mark.parametrize("threads", [1, 2, 3])
def test_results_equal_the_plain_kernels(threads, executor):
    graph = network()
    data, plain = images(graph, 41), tosa.Session(graph, kernels="reference")
    session = tosa.Session(graph, threads=threads)
    for names in (None, ["conv1", "clamped0"]):
        results = list(session.run_many(([x] for x in data), names, executor=executor))
        for x, result in zip(data, results, strict=True):
            for got, expected in zip(result, plain.run([x], names), strict=True):
                np.testing.assert_array_equal(got, expected, strict=True)
                assert got.flags.writeable


def test_an_endless_stream_is_drawn_lazily(executor):
    drawn = itertools.count()
    stream = ([row(next(drawn))] for _ in itertools.count())
    results = tosa.Session(adder(), threads=2).run_many(stream, executor=executor)
    assert repr(drawn) == "count(0)"
    assert values(itertools.islice(results, 3)) == [1, 2, 3]
    assert next(drawn) <= 16
    results.close()


def test_a_reused_buffer_is_copied(executor):
    def refill(buffer):
        for value in range(50):
            buffer[...] = value
            yield [buffer]

    session = tosa.Session(adder())
    for buffer in (row(0), np.zeros((1, 8), ">i4")[:, ::2]):
        assert values(session.run_many(refill(buffer), executor=executor)) == list(range(1, 51))


@pytest.mark.parametrize(
    ("bad", "kind"),
    [
        ([row(INT32_MAX)], tosa.UnpredictableError),
        ([np.zeros((1, 4))], tosa.ValidationError),
        (row(0), tosa.ValidationError),
    ],
)
def test_a_failing_sample(bad, kind, executor):
    session = tosa.Session(adder(), threads=2)
    samples = [bad if index == 37 else [row(index)] for index in range(60)]
    results = session.run_many(samples, executor=executor)
    assert values(itertools.islice(results, 37)) == list(range(1, 38))
    with pytest.raises(kind, match=r"^sample 37: ") as raised:
        next(results)
    assert raised.value.index == 37

    results = list(session.run_many(samples, executor=executor, errors="yield"))
    error = results.pop(37)
    assert (type(error), error.index, str(error)) == (kind, 37, str(raised.value))
    assert values(results) == [index + 1 for index in range(60) if index != 37]


def test_the_iterables_error_follows_the_results_before_it(executor):
    def broken():
        yield from ([row(index)] for index in range(21))
        raise KeyError("the loader")

    results = tosa.Session(adder()).run_many(broken(), executor=executor, errors="yield")
    assert values(itertools.islice(results, 21)) == list(range(1, 22))
    with pytest.raises(KeyError, match="the loader"):
        next(results)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from([-5, 0, 7, INT32_MAX])), max_size=60))
def test_any_mixture_of_sizes_and_faults(cases):
    session = tosa.Session(with_unknown_batch(adder()), threads=2)
    results = session.run_many(([row(value, rows)] for rows, value in cases), errors="yield")
    for index, ((rows, value), result) in enumerate(zip(cases, results, strict=True)):
        if rows == 0 or value == INT32_MAX:
            assert result.index == index
        else:
            np.testing.assert_array_equal(result[0], row(value + 1, rows), strict=True)


def test_samples_by_name(executor):
    a, b = np.arange(60, dtype=np.int32).reshape(2, 10, 1, 3)
    samples = ({"b": y, "a": x} for x, y in zip(a, b, strict=True))
    results = list(tosa.Session(pair()).run_many(samples, executor=executor))
    np.testing.assert_array_equal(results, np.stack([a + b, a - b], axis=1))


@pytest.mark.parametrize("dtype", [ml_dtypes.bfloat16, ml_dtypes.int4, np.bool_])
@pytest.mark.parametrize("shape", [(), (3,)])
def test_types_and_ranks_survive(dtype, shape, executor):
    data = [np.full(shape, value).astype(dtype) for value in range(7)]
    session = tosa.Session(tosa.trace(tosa.identity, data[0]), threads=2)
    for x, (y,) in zip(data, session.run_many(([x] for x in data), executor=executor), strict=True):
        assert (y.dtype, y.shape, y.tobytes()) == (x.dtype, x.shape, x.tobytes())


def test_precise_sessions_give_float64(executor):
    x = np.float32([1e-10])
    session = tosa.Session(tosa.trace(lambda x: tosa.add(x, 1.0), x), precise=True, threads=2)
    results = list(session.run_many([[x]] * 6, executor=executor))
    np.testing.assert_array_equal(results, np.full((6, 1, 1), np.float64(x[0]) + 1), strict=True)


def test_branches():
    def absolute(x):
        return tosa.cond_if(tosa.greater(x, 0), [x], tosa.identity, tosa.negate)

    session = tosa.Session(tosa.trace(absolute, np.zeros((1, 1), np.int32)), threads=2)
    samples = ([np.int32([[value]])] for value in range(-5, 5))
    assert values(session.run_many(samples)) == [abs(value) for value in range(-5, 5)]


def test_variables_keep_pace_with_the_results(executor):
    session = tosa.Session(accumulator(), threads=2)
    results = session.run_many(([row(value)] for value in range(1, 99)), executor=executor)
    assert values(itertools.islice(results, 5)) == [1, 3, 6, 10, 15]
    np.testing.assert_array_equal(session.variables["total"], row(15))


def test_a_lone_sample_has_every_thread_and_others_share_them(monkeypatch):
    sizes, native = [], chunks.run_side_by_side

    def spy(program, samples, *limits):
        sizes.append(len(samples))
        return native(program, samples, *limits)

    monkeypatch.setattr(chunks, "run_side_by_side", spy)
    monkeypatch.setattr("tosa_api.runtime.stream.CHUNK_SECONDS", 60)
    session = tosa.Session(adder(), threads=4)
    assert values(session.run_many([[row(1)]] * 3)) == [2] * 3
    assert sizes == []
    assert values(session.run_many([[row(1)]] * 12)) == [2] * 12
    assert sizes == [4, 8]


def test_threads_share_a_session():
    session = tosa.Session(adder(), threads=2)

    def stream(start):
        return values(session.run_many([row(start + index)] for index in range(500)))

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(stream, range(0, 4000, 500)))
    assert list(itertools.chain(*results)) == list(range(1, 4001))


def test_memory_is_bounded():
    session, x = tosa.Session(adder(1 << 16), threads=2), np.zeros((1, 1 << 16), np.int32)
    tracemalloc.start()
    try:
        deque(session.run_many([x] for _ in range(400)), maxlen=0)  # 100 MB in, and as much out
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 16 << 20


def test_progress(capsys):
    session, counts = tosa.Session(adder()), []
    assert len(list(session.run_many([[row(0)]] * 5, progress=counts.append))) == 5
    assert counts == [1, 2, 3, 4, 5]
    assert capsys.readouterr() == ("", "")
    list(session.run_many([[row(0)]] * 5, progress=True))
    assert "5/5" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments",
    [
        {"samples": 3},
        {"samples": {"x": row(0)}},
        {"executor": 2},
        {"errors": "ignore"},
        {"progress": "yes"},
        {"outputs": ["missing"]},
        {"outputs": "y"},
    ],
)
def test_bad_arguments_are_refused_at_once(arguments):
    with pytest.raises(tosa.ValidationError):
        tosa.Session(adder()).run_many(**{"samples": []} | arguments)


class OneWorker(Executor):
    """Runs each task at once, and notes whether it carried the graph."""

    _max_workers = 1

    def __init__(self):
        self.carried = []

    def submit(self, function, key, graph, request):
        self.carried.append(graph is not None)
        future = Future()
        future.set_result(function(key, graph, request))
        return future


def test_the_graph_is_sent_again_only_to_a_worker_that_lacks_it():
    worker = OneWorker()
    results = tosa.Session(adder()).run_many(([row(i)] for i in range(300)), executor=worker)
    before = values(itertools.islice(results, 20))
    assert sum(worker.carried) == 1 < len(worker.carried) < 20
    remote._graphs.clear()
    assert before + values(results) == list(range(1, 301))
    assert sum(worker.carried) == 2


def test_graphs_and_sessions_pickle_without_their_file(tmp_path):
    graph = network(channels=64)
    graph.save(tmp_path / "model.tosa")
    (x,) = images(graph, 1)
    loaded = tosa.load(tmp_path / "model.tosa")
    pickles = [pickle.dumps(one) for one in (loaded, tosa.Session(loaded, threads=3))]
    (tmp_path / "model.tosa").unlink()
    copy, session = map(pickle.loads, pickles)
    assert session.threads == 3
    for one in (tosa.Session(copy), session):
        np.testing.assert_array_equal(one.run([x]), tosa.Session(graph).run([x]))


def test_a_pickled_session_keeps_its_variables():
    session = tosa.Session(accumulator())
    session.run([row(5)])
    assert values(pickle.loads(pickle.dumps(session)).run_many([[row(1)]])) == [6]
