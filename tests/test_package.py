"""The package's structure, and its manual's examples."""

import ast
import re

import pytest
from support import ROOT, python

#: Each layer imports only those before it.
LAYERS = [
    ["errors", "limits"],
    ["core"],
    ["hooks"],
    ["factory"],
    ["graph"],
    ["serial"],
    ["graphs", "npy", "dtypes"],
    ["session", "bulk"],
    ["validation", "compat", "layers", "_capi"],
    ["tools", "armnn", "hta"],
    ["cli"],
]


def imported(path):
    """The first names below the package that a module imports while it loads."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("from tosa_api"):
            module, _, names = line.removeprefix("from tosa_api").partition("import ")
            yield from module.split()[0].split(".")[1:2] if module[0] == "." else names.split(", ")


def test_layers_import_only_those_below():
    rank = {name: index for index, names in enumerate(LAYERS) for name in names}
    for path in ROOT.glob("tosa_api/**/*.p[yx]*"):
        owner = path.relative_to(ROOT / "tosa_api").parts[0].removesuffix(".py")
        if owner in rank and path.suffix in (".py", ".pyx", ".pxd"):
            for name in imported(path):
                assert rank.get(name, 0) <= rank[owner], f"{path} imports {name}"
                assert (owner, name) != ("core", "_generated"), path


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


@pytest.mark.parametrize("page", ["README.md", "docs/calling.md", "docs/graphs.md"])
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)
    assert examples
    exec("\n".join(examples), {})
