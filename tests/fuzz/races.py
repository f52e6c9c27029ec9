"""Use the pool, sessions, run_many and bulk from several threads, for the thread sanitizer."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import tosa_api as tosa
from tosa_api.cli import main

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


def check_bulk(graph, samples, expected):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        graph.save(folder / "graph.tosa")
        np.save(folder / "in.npy", np.stack(samples))
        files = [str(folder / "graph.tosa"), str(folder / "in.npy")]
        assert main(["bulk", *files, "--output-dir", f"{name}/out", f"--threads={THREADS}"]) == 0
        check_same(np.load(folder / "out/output_0.npy"), [outputs[0] for outputs in expected])


def run():
    tosa.set_num_threads(THREADS)
    samples = [codes(1, 32, 32, 16) for _ in range(THREADS + 1)]
    graph = tosa.trace(network, samples[0])
    shared = tosa.Session(graph, threads=THREADS)
    expected = [shared.run([x]) for x in samples]
    eager = network(samples[0])
    counting = tosa.Session(tosa.trace(counter, samples[0], np.int8([30])), threads=THREADS)

    def work(index):
        x = samples[index]
        check_same(shared.run([x]), expected[index])
        check_same(shared.run([x], [f"output_{index}"]), expected[index][index : index + 1])
        check_same(tosa.Session(graph, threads=2).run([x]), expected[index])
        check_same(network(samples[0]), eager)
        counting.run([x, np.int8([30])])

    def stream(executor=None):
        results = shared.run_many(([x] for x in samples), executor=executor)
        for found, wanted in zip(results, expected, strict=True):
            check_same(found, wanted)

    with ThreadPoolExecutor(THREADS) as executor:
        list(executor.map(work, range(THREADS)))
        print("sessions and eager calls agree", flush=True)
        list(executor.map(stream, [None] * 2))
        stream(executor)
        print("run_many agrees", flush=True)
    assert counting.variables["count"] == THREADS
    check_bulk(graph, samples, expected)
    print("bulk agrees")


if __name__ == "__main__":
    run()
