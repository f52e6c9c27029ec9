"""`install` and its pytest plugin. Each runs in another process, which it changes for good."""

import importlib.util
import json
import os
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, command, python, with_unknown_batch

import tosa_api as tosa
from tosa_api.compat import standing_in

#: What ExecuTorch does with a graph of dynamic shapes.
CALLER = """
import pathlib, subprocess, numpy as np

def test_dynamic():
    import tosa_reference_model as model

    assert model.__name__ == "tosa_api.compat.reference_model"
    subprocess.run(["infer_shapes", "a case.json"], check=True)
    resolved = pathlib.Path("resolved_model.tosa").read_bytes()
    (y,), status = model.run(
        resolved, [np.float32([-1, 2, -3])],
        verbosity="NONE", initialize_variable_tensor_from_numpy=True, debug_mode=None,
    )
    assert status == model.GraphStatus.TOSA_VALID and y.tolist() == [1, 2, 3]
"""
PLUGIN = "tosa_api.compat.pytest_plugin"


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    graph = with_unknown_batch(tosa.trace(tosa.abs, np.float32([0])))
    graph.save("model.tosa")
    content = {"tosa_file": str(tmp_path / "model.tosa"), "shapes": {graph.inputs[0].name: [3]}}
    Path("a case.json").write_text(json.dumps(content))
    Path("test_caller.py").write_text(CALLER)


def test_install_replaces_both_and_leaves_nothing_behind(tmp_path):
    scratch = tmp_path / "it's $odd"
    scratch.mkdir()
    code = f"""
import os, sys, types
sys.path.insert(0, {str(ROOT)!r})
sys.modules["tosa_reference_model"] = types.ModuleType("Arm's")
import tosa_api, test_caller
tosa_api.compat.install()
path = os.environ["PATH"]
tosa_api.compat.install()
assert os.environ["PATH"] == path
if not os.fork():
    sys.exit()
os.wait()
test_caller.test_dynamic()
assert os.system("infer_shapes missing.json") >> 8 == 2
"""
    python("-c", code, PYTHONPATH="", TMPDIR=str(scratch))
    assert tosa.load("resolved_model.tosa").outputs[0].shape == (3,)
    assert not list(scratch.iterdir())


def test_a_launcher_that_cannot_run_is_an_error(monkeypatch):
    monkeypatch.setattr(standing_in, "_launcher", lambda: Path("a case.json"))
    path = os.environ["PATH"]
    with pytest.raises(tosa.UnsupportedError, match="TMPDIR"):
        tosa.compat.install()
    assert os.environ["PATH"] == path


needs_xdist = pytest.mark.skipif(not importlib.util.find_spec("xdist"), reason="needs pytest-xdist")


@pytest.mark.parametrize("options", [[], pytest.param(["-n", "1"], marks=needs_xdist)])
def test_the_plugin_is_in_place_before_a_conftest(options):
    Path("conftest.py").write_text("import tosa_reference_model as m; assert 'api' in m.__name__")
    output = python("-m", "pytest", "-p", PLUGIN, *options).stdout
    assert "stands in for tosa_reference_model" in output and "1 passed" in output


def test_the_plugin_acts_only_when_it_is_named():
    assert "1 failed" in python("-m", "pytest", check=False).stdout
    Path("conftest.py").write_text(f"pytest_plugins = [{PLUGIN!r}]")
    assert "1 passed" in python("-m", "pytest").stdout


@pytest.mark.parametrize(("size", "code"), [(3, 0), (4, 2)])
def test_infer_shapes_checks_an_assertion_that_executorch_gave_a_result(size, code):
    def checked(x):
        tosa.assert_equal_shape(tosa.dim(x, axis=0), (size,), allow_broadcast=False)
        return tosa.abs(x)

    graph = with_unknown_batch(tosa.trace(checked, np.zeros(size, np.float32)))
    document = json.loads(graph.to_bytes("1.1", format="json"))
    block = document["regions"][0]["blocks"][0]
    (assertion,) = [one for one in block["operators"] if one["op"] == "ASSERT_EQUAL_SHAPE"]
    assertion["outputs"] = ["spare"]
    block["shapes"].append({"name": "spare", "rank": 1})
    Path("model.tosa").write_text(json.dumps(document))
    found, _, message = command("infer-shapes", "a case.json")
    assert found == code, message
    if code:
        assert "differ" in message
    else:
        resolved = tosa.load("resolved_model.tosa")
        assert not tosa.validate(resolved).faults and resolved.outputs[0].shape == (3,)
