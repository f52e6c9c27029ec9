"""The package's structure, and its manual's examples."""

import ast
import re

import pytest
from support import ROOT, python


def test_importing_the_package_loads_nothing_optional():
    loaded = ast.literal_eval(python("-c", "import sys, tosa_api; print(list(sys.modules))").stdout)
    heavy = [
        "click",
        "tqdm",
        "tabulate",
        "matplotlib",
        "graphviz",
        "distributed",
        "flatbuffers",
        "yaml",
    ]
    assert not {*heavy, "tosa_api.layers", "tosa_api.armnn", "tosa_api.hta"} & set(loaded)


@pytest.mark.parametrize(
    "page",
    ["README.md", "docs/calling.md", "docs/graphs.md", "docs/formats.md", "docs/verifying.md"],
)
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)
    assert examples
    exec("\n".join(examples), {})
