"""Recompiles only the modules that are made of generated code in a copy, without optimisation."""

import subprocess
import sys
import sysconfig
import textwrap
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from support import ROOT, c_calls
from support.spec_copies import generate

#: The modules to recompile, with the C files that each links.
MODULES = {
    "_generated/registry": [
        *(f"_generated/{name}.c" for name in ("loops", "folds", "plain_loops")),
        "core/rules.c",
    ],
    "_generated/ops": [],
    "_capi/entry": [],
}
PRELUDE = """\
import pathlib, numpy as np, pytest, tosa_api as tosa
from numpy.testing import assert_allclose, assert_array_equal
assert pathlib.Path(tosa.__file__).parents[1].samefile("."), tosa.__file__
a, b, x = np.int32([1, 5, -2]), np.int32([4, 5, 2]), np.float32([-1, 0, 2])
silu = x / (1 + np.exp(-x))
"""


def build_module(tree, name):
    stem, directives = tree / "tosa_api" / name, "boundscheck=False,wraparound=False,cdivision=True"
    source, module = f"{stem}.c", stem.with_suffix(sysconfig.get_config_var("EXT_SUFFIX"))
    cython = [sys.executable, "-m", "cython", "-3", "-X", directives, "-I", tree, f"{stem}.pyx"]
    subprocess.run([*cython, "-o", source], cwd=tree, check=True)
    linked = [tree / "tosa_api" / file for file in [*MODULES.get(name, []), "core/report.c"]]
    flags = ["-w", "-fwrapv", "-DISA=portable", "-DPORTABLE_ONLY=1", f"-I{np.get_include()}"]
    includes = ["-iquote", tree, "-iquote", tree / "tosa_api/_generated/include"]
    module.unlink(missing_ok=True)
    c_calls.compile_shared(*flags, *includes, source, *linked, "-lm", "-o", module)


def rebuild(tree, *more):
    done = generate(tree)
    assert done.returncode == 0, done.stderr
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda name: build_module(tree, name), [*MODULES, *more]))


def run_in(tree, script):
    """The script can import the tests' helpers, but only the copy of the package."""
    folders = [str(ROOT / "tests"), str(ROOT / "tests/generator"), str(tree / "scripts")]
    path = f"import sys; sys.path[1:1] = {folders}\n"
    command = [sys.executable, "-c", path + PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(command, cwd=tree, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
