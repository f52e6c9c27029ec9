"""The examples of docs/editing.md, and examples/cache_in_variables.py."""

import re
import runpy
import shutil
import tarfile

import numpy as np
import pytest
from support import ROOT, SHARED, arm_run, needs_arm, needs_shared
from support.edit_cases import computing, locations, with_locations

import tosa_api as tosa

cache_in_variables = runpy.run_path(ROOT / "examples/cache_in_variables.py")["cache_in_variables"]


def int8(rng, *shape):
    return rng.integers(-128, 128, shape, np.int8)


def small_spotter(path):
    def network(x):
        sums = tosa.conv2d(x, int8(np.random.default_rng(0), 4, 1, 1, 1), np.int32([0]))
        y = tosa.rescale(sums, 1 << 30, 37, np.int8, rounding_mode="DOUBLE_ROUND")
        y = tosa.named(tosa.clamp(tosa.named(y, "layer_68"), -128, 127), "layer_69")
        return tosa.reshape(tosa.clamp(y, -100, 100), (1, -1))

    with_locations(tosa.trace(network, np.zeros((1, 9, 9, 1), np.int8))).save(path)


def real_spotter(path):
    shutil.copy(SHARED / "models/tiny_kws_int8/model.tosa", path)


@needs_arm
@pytest.mark.parametrize("save", [small_spotter, pytest.param(real_spotter, marks=needs_shared)])
def test_the_manuals_edits(save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("kws.tosa")
    page = (ROOT / "docs/editing.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.S)), {})
    graph, lean, rounded, head, tail = (
        tosa.load(f"{name}.tosa") for name in ("kws", "lean", "rounded", "head", "tail")
    )
    x = int8(np.random.default_rng(1), *graph.inputs[0].shape)
    expected = arm_run(graph, [x])[0].tolist()

    assert computing(lean).count("CLAMP") == (save is small_spotter)
    assert locations(lean).items() < locations(graph).items() and lean.outputs == graph.outputs
    assert arm_run(lean, [x])[0].tolist() == expected

    pairs = zip(graph.operators, rounded.operators, strict=True)
    ((before, after),) = [(old, new) for old, new in pairs if old != new]
    assert after.attribute.rounding_mode is tosa.RoundingMode.SINGLE_ROUND
    assert (after.inputs, after.outputs, after.location) == (*before[1:3], before.location)
    assert arm_run(rounded, [x])[0].tolist() == tosa.Session(rounded).run([x])[0].tolist()

    halved = tosa.load("halved.tosa")
    weight = next(one for one in graph.operators if one.op is tosa.Op.CONV2D).inputs[1]
    assert halved.constant(weight).tolist() == (graph.constant(weight) // 2).tolist()
    assert weight in next(one for one in halved.operators if one.op is tosa.Op.CONV2D).inputs
    assert tosa.Session(halved).run([x])[0].tolist() == arm_run(halved, [x])[0].tolist() != expected

    assert locations(head) | locations(tail) == locations(graph)
    assert arm_run(tail, arm_run(head, [x]))[0].tolist() == expected


def small_decoder():
    rng = np.random.default_rng(0)
    embedding, shape = int8(rng, 1, 16, 8), (1, 2, 6, 4)

    def decode(keys, values, token, position):
        row, caches = tosa.gather(embedding, token), []
        for cache, new in ((keys, row), (values, tosa.bitwise_not(row))):
            rows = tosa.reshape(tosa.transpose(cache, (2, 0, 1, 3)), (1, 6, 8))
            rows = tosa.scatter(rows, tosa.reshape(position, (1, 1)), new)
            caches.append(tosa.transpose(tosa.reshape(rows, (6, 1, 2, 4)), (1, 2, 0, 3)))
        keys, values = (tosa.reshape(one, (2, 6, 4)) for one in caches)
        scores = tosa.matmul(keys, tosa.reshape(row, (2, 4, 1)))
        weights = tosa.reshape(tosa.rescale(scores, 1 << 30, 38, np.int8), (2, 1, 6))
        return *caches, tosa.matmul(weights, values)

    cache = np.zeros(shape, np.int8)
    return tosa.trace(decode, cache, cache, np.int32([[0]]), np.int32([0]))


def real_decoder():
    if not (SHARED / "models/more.tar.xz").exists():
        pytest.skip("needs ../shared")
    with tarfile.open(SHARED / "models/more.tar.xz") as archive:
        member = next(m for m in archive if m.name.endswith("smol2_decode_int8/model.tosa"))
        return tosa.load(archive.extractfile(member).read())


@pytest.mark.parametrize("make", [small_decoder, real_decoder])
def test_a_cache_in_variables_gives_the_same_logits(make):
    graph, rng = make(), np.random.default_rng(1)
    initial = {one.name: int8(rng, *one.shape) for one in graph.inputs[:-2]}
    stateful = tosa.load(cache_in_variables(graph, initial).to_bytes())
    assert (stateful.inputs, stateful.outputs) == (graph.inputs[-2:], graph.outputs[-1:])
    passing, keeping, cache = tosa.Session(graph), tosa.Session(stateful), initial.values()
    for position, token in enumerate([3, 9, 1, 14, 7]):
        step = [np.int32([[token]]), np.int32([position])]
        *cache, logits = passing.run([*cache, *step])
        np.testing.assert_array_equal(keeping.run(step)[0], logits, strict=True)
