"""Small graphs whose results NumPy can state, for the tests of bulk runs and of the tools."""

import contextlib
import logging
import os
import subprocess
import sys
import time

import numpy as np

import tosa_api as tosa
from support import ROOT, edited
from tosa_api.bulk import job
from tosa_api.cli import main

HOSTILE = [
    "../up",
    "/root/abs",
    "a/b",
    "a_b",
    "A_B",
    "q\"uo'te",
    "<b>&amp;</b>",
    "l\nine\\N",
    "$^$",
]
INT32_MAX = 2**31 - 1
DATA = np.arange(48, dtype=np.int32).reshape(12, 1, 4)


def adder(width=4):
    """x + 1, which fails on INT32_MAX."""
    x = np.zeros((1, width), np.int32)
    return tosa.trace(lambda x: tosa.add(x, 1), x, names=["x"], output_names=["y"])


def pair():
    """a + b and a - b."""
    x = np.zeros((1, 3), np.int32)
    return tosa.trace(
        lambda a, b: (tosa.add(a, b), tosa.sub(a, b)),
        *(x, x),
        names=["a", "b"],
        output_names=["sum", "difference"],
    )


def accumulator():
    """The running total of its inputs."""

    def step(x):
        tosa.variable("total", (1, 4), np.float32, initial_value=np.zeros((1, 4), np.float32))
        total = tosa.add(tosa.variable_read("total"), tosa.cast(x, np.float32))
        tosa.variable_write(total, "total")
        return total

    return tosa.trace(step, np.zeros((1, 4), np.int32), output_names=["y"])


def mapped(graph, change):
    """With each operator replaced by `change(operator)`."""
    return edited(graph, tuple(map(change, graph.operators)), graph.version)


def renamed(graph, names):
    def new(old):
        return tuple(names.get(name, name) for name in old)

    graph = mapped(
        graph, lambda one: one._replace(inputs=new(one.inputs), outputs=new(one.outputs))
    )
    block = graph._block
    tensors = {new([n])[0]: t._replace(name=new([n])[0]) for n, t in block.tensors.items()}
    block = block._replace(inputs=new(block.inputs), outputs=new(block.outputs), tensors=tensors)
    return tosa.Graph(block, graph.version)


def with_weight_changed(graph, convolution):
    def change(operator):
        if operator.outputs != (convolution.inputs[1],):
            return operator
        values = np.array(operator.fields["values"])
        values.flat[0] ^= 0x40
        return operator._replace(fields={**operator.fields, "values": values})

    return mapped(graph, change)


def network(size=8, channels=4):
    """Three int8 layers of CONV2D, RESCALE and CLAMP, with locations as MLIR writes them."""
    random = np.random.default_rng(1)

    def layers(x):
        for _ in range(3):
            weight = random.integers(-127, 128, (channels, 3, 3, channels), np.int8)
            sums = tosa.conv2d(x, weight, np.zeros(channels, np.int32), pad=(1, 1, 1, 1))
            x = tosa.clamp(tosa.rescale(sums, 1 << 30, 38, np.int8), -100, 100)
        return x

    graph = tosa.trace(layers, np.zeros((1, size, size, channels), np.int8), names=["image"])
    results = [one.outputs[0] for one in graph.operators if one.inputs]
    names = [f"{stage}{layer}" for layer in range(3) for stage in ("conv", "scaled", "clamped")]

    def locate(operator):
        location = f'loc("net/block{operator.outputs[0][-1]}"("net.tflite":0:0))'
        return operator._replace(location=location) if operator.inputs else operator

    return mapped(renamed(graph, dict(zip(results, names, strict=True))), locate)


def images(graph, count):
    shape = (count, *graph.inputs[0].shape)
    return np.random.default_rng(2).integers(-128, 128, shape, np.int8)


def enter(folder, monkeypatch):
    """Work in a folder with the model and the data that `bulk` uses."""
    monkeypatch.chdir(folder)
    adder().save("model.tosa")
    np.save("data.npy", DATA)
    return folder


def bulk(*arguments, out="out"):
    return main(["bulk", "model.tosa", *(arguments or ["data.npy"]), "--output-dir", out])


def check(path, expected):
    np.testing.assert_array_equal(np.load(path), expected, strict=True)


def save_each(folder, data):
    os.makedirs(folder)
    for index, sample in enumerate(data):
        np.save(f"{folder}/sample_{index}.npy", sample)


def save_every_sample(patch):
    patch.setattr(job, "CHECKPOINT_SECONDS", 0)
    patch.setattr(job, "CHECKPOINT_SHARE", float("inf"))


def interrupt(monkeypatch, *arguments, method="append", owner=job.Output, calls=7):
    """Run with a checkpoint after each sample, and Ctrl-C at a method's given call."""
    original, left = getattr(owner, method), iter(range(calls))

    def counted(self, *given):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return original(self, *given)

    with monkeypatch.context() as patch:
        patch.setattr(owner, method, counted)
        save_every_sample(patch)
        assert bulk(*arguments) == 130


def save(path, *arrays):
    """Under exactly this name, one array after another."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with open(path, "wb") as file:
        for array in arrays:
            np.save(file, array)


def start(*arguments, **options):
    """The command line, in a process of its own."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "tosa_api", *map(str, arguments)]
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, env=environment, **piped | options)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.002)


@contextlib.contextmanager
def loopback_cluster():
    """A client of two worker processes."""
    import distributed

    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    # Without a dashboard, the scheduler and workers still answer health checks over HTTP.
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        scheduler_kwargs=quiet,
        worker_dashboard_address="127.0.0.1:0",
        **options,
    )
    with cluster, distributed.Client(cluster) as connected:
        yield connected
