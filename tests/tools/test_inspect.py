"""tools.inspect and tools.profile."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest
from support import ROOT, with_unknown_batch
from support.bulk_support import (
    HOSTILE,
    accumulator,
    adder,
    images,
    network,
    renamed,
)

import tosa_api as tosa
from tosa_api import tools
from tosa_api.cli import main

NETWORK_MACS = 3 * (8 * 8 * 4) * (3 * 3 * 4)


def ones(*shape):
    return np.ones(shape, np.float32)


def hostile():
    graph = network()
    names = [one.outputs[0] for one in graph.operators if one.inputs]
    return renamed(graph, dict(zip(names, HOSTILE, strict=True)))


def branching():
    def choose(x):
        return tosa.cond_if(tosa.greater(x, 0), [x], tosa.identity, tosa.negate)

    return tosa.trace(choose, np.zeros(1, np.int32))


def test_summary(tmp_path, capsys):
    network().save(path := tmp_path / "model.tosa")
    assert main(["inspect", str(path), "--json", "--operators"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["version"] == "1.0"
    assert found["inputs"] == [{"name": "image", "dtype": "int8", "shape": [1, 8, 8, 4]}]
    assert [found["operator_counts"][op] for op in ("CONV2D", "RESCALE", "CLAMP")] == [3, 3, 3]
    assert found["macs"] == NETWORK_MACS
    constants = [one.fields["values"] for one in network().operators if one.op is tosa.Op.CONST]
    assert found["weight_bytes"] == sum(values.nbytes for values in constants)
    assert (found["profiles"], found["extensions"]) == (["PRO-INT"], [])
    assert found["operators"][-1]["location"] == 'loc("net/block2"("net.tflite":0:0))'
    assert main(["inspect", str(path), "--operators"]) == 0
    assert f"{NETWORK_MACS:,}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("layer", "shape"),
    [
        (lambda x: tosa.conv2d(x, ones(5, 3, 2, 3), ones(5) * 0, stride=(2, 1)), (2, 7, 6, 3)),
        (lambda x: tosa.conv3d(x, ones(2, 2, 3, 2, 3), ones(2) * 0), (1, 3, 7, 6, 3)),
        (lambda x: tosa.depthwise_conv2d(x, ones(3, 2, 3, 2), ones(6) * 0), (2, 7, 6, 3)),
        (
            lambda x: tosa.transpose_conv2d(x, ones(5, 3, 2, 3), ones(5) * 0, stride=(2, 2)),
            (1, 4, 3, 3),
        ),
        (lambda x: tosa.matmul(x, ones(2, 6, 5)), (2, 7, 6)),
    ],
)
def test_macs_are_what_a_product_of_ones_sums_to(layer, shape):
    graph = tosa.trace(layer, ones(*shape))
    assert tools.inspect(graph).macs == layer(ones(*shape)).sum()
    assert tools.profile(graph, runs=1).macs == layer(ones(*shape)).sum()


def test_unknown_sizes(tmp_path, capsys):
    graph = with_unknown_batch(network())
    assert f"{NETWORK_MACS:,} for a batch of 1" in str(tools.inspect(graph))
    graph.save(path := tmp_path / "model.tosa")
    assert main(["inspect", str(path), "--json", "--shape", "image=5,8,8,4"]) == 0
    assert json.loads(capsys.readouterr().out)["macs"] == 5 * NETWORK_MACS
    assert main(["inspect", str(path), "--shape", "5,8"]) == 2
    assert tools.profile(graph, runs=1).macs == NETWORK_MACS


def test_regions_are_counted_and_need_their_extension():
    summary = tools.inspect(branching())
    assert summary.operator_counts["NEGATE"] == 1
    assert summary.extensions == ("EXT-CONTROLFLOW",)


def test_names_stay_on_their_line():
    summary = tools.inspect(hostile())
    table = summary.operator_table()
    assert len(table.splitlines()) == 2 + len(summary.graph.operators)
    assert "l\\nine\\N" in table
    assert "l\\nine\\N" in str(tools.profile(summary.graph, runs=1, kernels="reference"))


def listing(graph, tmp_path, capsys):
    graph.save(path := tmp_path / "model.tosa")
    assert main(["inspect", str(path), "--operators"]) == 0
    return capsys.readouterr().out.removeprefix(f"{tools.inspect(path)}\n\n")


def test_the_listing_is_narrow_but_for_whole_names(tmp_path, capsys):
    graph = network()
    names = {
        one.outputs[0]: f"layer_{index};" + "net/fused/Relu;" * 17
        for index, one in enumerate(graph.operators)
        if one.op in (tosa.Op.CLAMP, tosa.Op.CONST)
    }
    text = listing(renamed(graph, names), tmp_path, capsys)
    computing, constants = (part.splitlines()[2:] for part in text.split("\n\n"))
    assert [line.split()[1] for line in computing] == ["CONV2D", "RESCALE", "CLAMP"] * 3
    assert {line.split()[1] for line in constants} == {"CONST"}
    assert set(names.values()) <= {line.split()[-1] for line in computing + constants}
    assert max(len(line.partition("layer_")[0]) for line in text.splitlines()) <= 100
    assert computing[2].split()[-2] == f"#{computing[1].split()[0]}"


def test_the_listing_of_regions_long_lists_and_odd_names(tmp_path, capsys):
    assert re.search(r"else\w*:\d+  NEGATE", listing(branching(), tmp_path, capsys))
    assert "l\\nine\\N" in listing(hostile(), tmp_path, capsys)
    assert "VARIABLE_WRITE" in listing(accumulator(), tmp_path, capsys)
    graph = tosa.trace(lambda x: tosa.concat([*tosa.rfft2d(x)] * 20, 0), ones(1, 2, 2))
    text = listing(graph, tmp_path, capsys)
    assert text.count("#0.0") == text.count("#0.1") == 20
    assert max(map(len, text.splitlines())) <= 80


def test_what_a_drawing_needs_is_named(tmp_path, monkeypatch):
    pytest.importorskip("graphviz")
    summary = tools.inspect(adder())
    with pytest.raises(tosa.ValidationError, match=r"\.svg"):
        summary.draw(tmp_path / "graph.txt")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(tosa.UnsupportedError, match="apt install graphviz"):
        summary.draw(tmp_path / "graph.svg")
    summary.draw(tmp_path / "graph.dot")
    monkeypatch.setitem(sys.modules, "graphviz", None)
    with pytest.raises(tosa.UnsupportedError, match=r'pip install "\.\[plot\]"'):
        summary.draw(tmp_path / "graph.svg")
    assert [path.name for path in tmp_path.iterdir()] == ["graph.dot"]


def test_profile_and_its_trace(tmp_path, capsys):
    graph = network()
    graph.save(model := tmp_path / "model.tosa")
    np.save(image := tmp_path / "x.npy", images(graph, 1)[0])
    options = ["--runs", "3", "--trace", str(tmp_path / "trace.json"), "--json"]
    assert main(["profile", str(model), str(image), *options]) == 0
    steps = json.loads(capsys.readouterr().out)["steps"]
    assert [step["operators"] for step in steps] == [["CONV2D", "RESCALE", "CLAMP"]] * 3
    for step in steps:
        assert step["kernel"]
        assert step["gmacs_per_second"] == pytest.approx(NETWORK_MACS / 3e9 / step["seconds"])

    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    assert [event["cat"] for event in events] == ["run", "step", "step", "step"] * 3
    spans = np.array([(event["ts"], event["dur"]) for event in events]).reshape(3, 4, 2)
    np.testing.assert_allclose(spans[:, 1:, 1].sum(axis=1), spans[:, 0, 1])
    np.testing.assert_allclose(spans[:, 1:-1].sum(axis=2), spans[:, 2:, 0])


def test_profile_of_steps_that_python_runs():
    assert tools.profile(branching(), runs=2).steps[-1].operators == ("COND_IF",)
    assert all(step.seconds >= 0 for step in tools.profile(accumulator(), runs=2).steps)


def test_profile_says_when_its_zeros_fail():
    graph = tosa.trace(lambda x: tosa.intdiv(x, x), np.ones(3, np.int32))
    with pytest.raises(tosa.UnpredictableError, match="the inputs were zeros"):
        tools.profile(graph)
    with pytest.raises(tosa.ValidationError, match="runs"):
        tools.profile(graph, runs=0)


def test_importing_the_package_loads_none_of_the_tools_libraries():
    libraries = {"click", "tqdm", "tabulate", "graphviz", "matplotlib", "dask", "distributed"}
    code = f"import sys, tosa_api; print(sorted({libraries} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "[]\n"
