"""The example that builds one classifier with layers, armnn and hta."""

import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from support.layer_checks import run_in_arms_model

import tosa_api as tosa

EXAMPLE = Path(__file__).parents[1] / "examples" / "three_ways.py"


def test_the_saved_graphs_agree(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [EXAMPLE.name, str(tmp_path)])
    with pytest.raises(SystemExit, match=r"^0$"):
        runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert "scores: 0 steps" in capsys.readouterr().out

    graphs = [tosa.load(tmp_path / f"{name}.tosa") for name in ("layers", "armnn", "hta")]
    image = np.random.default_rng(1).integers(0, 256, (1, 16, 16, 3)).astype(np.float32) / 256
    expected = tosa.Session(graphs[0]).run([image])[0].ravel()
    assert expected.sum() == pytest.approx(1, abs=0.02)
    assert len(set(expected)) > 2
    for graph in graphs:
        np.testing.assert_allclose(run_in_arms_model(graph, [image])[0].ravel(), expected, 1e-6)
