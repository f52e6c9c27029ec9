"""A real cluster of two worker processes, on loopback."""

import itertools
import os
import signal

import numpy as np
import pytest
from support.bulk_support import INT32_MAX, adder, images, loopback_cluster, network

import tosa_api as tosa
from tosa_api.cli import main

pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    with loopback_cluster() as connected:
        yield connected


def test_both_workers_prepare_the_graph_once(client):
    graph = network()
    session, data = tosa.Session(graph), images(graph, 300)
    prepared = []
    for _ in range(2):
        results = list(session.run_many(([x] for x in data), executor=client))
        np.testing.assert_array_equal(results, [session.run([x]) for x in data], strict=True)
        prepared.append(
            client.run(
                lambda: [(type(s).__name__, id(s)) for s in tosa.runtime.remote._graphs.values()]
            )
        )
    assert prepared[0] == prepared[1]
    assert [[kind for kind, _ in held] for held in prepared[0].values()] == [["Prepared"]] * 2


def test_errors_keep_their_place(client):
    samples = ([np.full((1, 4), INT32_MAX if i == 9 else i, np.int32)] for i in itertools.count())
    results = tosa.Session(adder()).run_many(samples, executor=client)
    assert [y[0, 0] for (y,) in itertools.islice(results, 9)] == list(range(1, 10))
    with pytest.raises(tosa.UnpredictableError, match="sample 9: ADD"):
        next(results)


def test_the_command_writes_the_same_bytes(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    graph = network(size=6)
    graph.save("model.tosa")
    np.save("data.npy", images(graph, 500))
    command = ["bulk", "model.tosa", "data.npy", "--output-dir"]
    assert main([*command, "here"]) == 0
    assert main([*command, "there", "--scheduler", client.scheduler.address]) == 0
    here, there = (tmp_path / name / "clamped2.npy" for name in ("here", "there"))
    assert here.read_bytes() == there.read_bytes()


def test_a_worker_killed_midway_changes_nothing(client):
    graph = network(size=10)
    session, data = tosa.Session(graph), images(graph, 3000)
    victim = min(client.run(os.getpid).values())
    stream = session.run_many(([x] for x in data), executor=client)
    results = list(itertools.islice(stream, 200))
    os.kill(victim, signal.SIGKILL)
    results += itertools.islice(stream, 200)
    client.wait_for_workers(2, timeout=60)  # its replacement has not been sent the graph
    results += stream
    np.testing.assert_array_equal(results, [session.run([x]) for x in data], strict=True)
