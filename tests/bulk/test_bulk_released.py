"""An unfinished job that a release left behind is resumed. Never write its files again."""

import shutil

import numpy as np
from support import ROOT

from tosa_api.cli import main


def test_a_released_job_resumes(tmp_path, monkeypatch, capsys):
    """It has a stack, an archive, a folder and a variable, and stopped inside its fourth sample."""
    monkeypatch.chdir(shutil.copytree(ROOT / "tests/released/0.1.0/job", tmp_path / "job"))
    assert main(["bulk", "model.tosa", "a.npy", "b.npz", "c", "--output-dir", "out"]) == 0
    assert "Resuming after 3 of 5" in capsys.readouterr().out
    a = np.arange(10, dtype=np.int32).reshape(5, 2)
    expected = {"totals.npy": a.cumsum(axis=0, dtype=np.float32), "difference.npy": a * a - 3 * a}
    written = {path.name: np.load(path) for path in (tmp_path / "job/out").iterdir()}
    assert written.keys() == expected.keys()
    for name, values in expected.items():
        np.testing.assert_array_equal(written[name], values, strict=True)
