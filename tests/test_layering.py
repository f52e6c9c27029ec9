"""Imports follow the layers in .importlinter, which import-linter checks only between .py files."""

import configparser
import importlib.util
import re
import shutil
import subprocess
import sys

import pytest
from support import ROOT

STATEMENT = re.compile(
    r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?c?import[ \t]+(\([^)]*\)|(?:.*\\\n)*.*)", re.M
)


def layers():
    """Each listed module's height, and the other modules of its layer that it may import."""
    settings = configparser.ConfigParser()
    settings.read(ROOT / ".importlinter")
    lines = settings["importlinter:contract:layers"]["layers"].strip().splitlines()
    return {
        name: (height, names if ":" in line else [name])
        for height, line in enumerate(reversed(lines))
        for names in [re.findall(r"[\w.]+", line)]
        for name in names
    }


def imported(path, module):
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for source, names in STATEMENT.findall(path.read_text(encoding="utf-8")):
        source = importlib.util.resolve_name(source, package) + "." if source else ""
        for name in re.sub(r"#.*|[()\\]", "", names).split(","):
            yield from (source + word for word in name.split()[:1])


def violations(root):
    listed = layers()

    def layer_of(name):
        return next((one for one in listed if f"{name}.".startswith(f"{one}.")), None)

    sources = [p for kind in ("py", "pyx", "pxd") for p in root.glob(f"tosa_api/**/*.{kind}")]
    modules = {p: ".".join(p.relative_to(root).with_suffix("").parts) for p in sources}
    compiled = tuple(f"{name}." for path, name in modules.items() if path.suffix != ".py")
    for path, module in modules.items():
        module = module.removesuffix(".__init__")
        if module in ("tosa_api", "tosa_api._generated"):
            continue
        if not (own := layer_of(module)):
            yield f"{module} is in no layer"
            continue
        for name in imported(path, module):
            if name.split(".")[0] != "tosa_api":
                continue
            if path.suffix == ".py" and not f"{name}.".startswith(compiled):
                continue
            other = layer_of(name)
            if not other or not (other in listed[own][1] or listed[other][0] < listed[own][0]):
                yield f"{module} imports {name}"


def test_cython_imports_only_lower_layers():
    assert list(violations(ROOT)) == []


@pytest.fixture
def tree(tmp_path):
    ignored = shutil.ignore_patterns("*.so", "__pycache__", "*.c", "*.h")
    shutil.copytree(ROOT / "tosa_api", tmp_path / "tosa_api", ignore=ignored)
    shutil.copy(ROOT / ".importlinter", tmp_path)
    return tmp_path


def plant(tree, file, line):
    with open(tree / "tosa_api" / file, "a", encoding="utf-8") as source:
        source.write(f"\n{line}\n")


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("core/invoke.pyx", "from tosa_api._generated.registry cimport op_info"),
        ("core/invoke.pxd", "cimport tosa_api._generated.registry"),
        ("core/invoke.pyx", "def f():\n    from tosa_api import errors, session"),
        ("core/invoke.pyx", "from ..hooks import (\n    custom,\n)"),
        ("core/kernels/chain.pyx", "import numpy, tosa_api.tools as tools"),
        ("core/arrays.pyx", "import tosa_api"),
        ("_generated/ops.pyx", "from tosa_api.session import Session"),
        ("errors.py", "def f():\n    from tosa_api._generated import registry"),
        ("stray.py", ""),
    ],
)
def test_a_planted_import_is_found(tree, file, line):
    plant(tree, file, line)
    assert len(list(violations(tree))) == 1


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("errors.py", ""),
        ("limits.py", "def f():\n    from tosa_api.session import Session"),
        ("hooks/custom.py", "from ..serial import packing"),
        ("serial/packing.py", "import tosa_api.tools"),
        ("serial/packing.py", "import tosa_api"),
        ("_generated/schema.py", "from tosa_api.hooks import custom"),
    ],
)
def test_import_linter_finds_a_planted_import(tree, file, line):
    pytest.importorskip("importlinter")
    plant(tree, file, line)
    program = "from importlinter.cli import lint_imports_command as lint; lint()"
    done = subprocess.run([sys.executable, "-c", program], cwd=tree, capture_output=True, text=True)
    assert ("is not allowed to import" in done.stdout) == bool(line), done.stdout
    assert done.returncode == bool(line)
