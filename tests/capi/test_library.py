"""libtosa_api in programs that know nothing of Python, and in ones that have their own."""

import ctypes as C
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, c_calls, command

import tosa_api as tosa
from tosa_api.capi import get_library

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the library is for Linux")

VERSION = sysconfig.get_config_var("LDVERSION")  # with "t" if it is free-threaded
NETWORK = ROOT / "tests/released/0.1.0/network-1.0.tosa"
HOST = Path(__file__).with_name("host.c")
SUMS = ["2 40"] * 5
FOLDER = Path(get_library()).relative_to(ROOT).parent


def flags(*options):
    code, out, _ = command("config", *options)
    assert code == 0
    return shlex.split(out)


def cc(*arguments):
    """Without Python's headers."""
    subprocess.run([os.environ.get("CC", "cc"), *c_calls.WARNINGS, *arguments], check=True)


def lines(*arguments, cwd=None, **variables):
    """What a program prints in an environment that has only these variables."""
    done = subprocess.run(arguments, env=variables, cwd=cwd, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b""), done.stdout
    return done.stdout.decode().splitlines()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    program = tmp_path_factory.mktemp("host") / "host"
    cc(HOST, f"-I{tosa.get_include()}", "-o", program, "-pthread", "-ldl")
    return program


def bare_copy(site_packages):
    """The library's folder alone, as a wheel has it."""
    ignored = shutil.ignore_patterns("built-for", "__pycache__")
    return shutil.copytree(ROOT / FOLDER, site_packages / FOLDER, ignore=ignored) / "libtosa_api.so"


def environment(folder, dependencies=True):
    """A new virtual environment with the package in it. Returns the library's path."""
    venv.create(folder, symlinks=True)
    site_packages = folder / f"lib/python{VERSION}/site-packages"
    library = bare_copy(site_packages)
    for part in (Path("tosa_api"), FOLDER.parent):
        for one in (ROOT / part).iterdir():
            if not (site_packages / part / one.name).exists():
                (site_packages / part / one.name).symlink_to(one)
    if dependencies:
        (site_packages / "dependencies.pth").write_text(str(Path(np.__file__).parents[1]))
    return library


def test_a_linked_program_runs_a_graph_and_fetches_every_tensor(tmp_path):
    cc(ROOT / "examples/c_graph/main.c", "-o", tmp_path / "run_graph", *flags())
    pixels = np.uint8([10, 21, 200, 255]).reshape(1, 1, 4, 1)
    pixels.tofile(tmp_path / "pixels.bin")
    model = shutil.copy(NETWORK, tmp_path / "réseau.tosa")
    found = lines(tmp_path / "run_graph", model, tmp_path / "pixels.bin")
    found = dict(line.split(": ") for line in found)
    assert (found["scores"], found["power"]) == ("106f7f", "f3000000")
    assert found.keys() == tosa.load(NETWORK).tensors.keys()
    expected = tosa.Session(NETWORK, kernels="reference").run([pixels], list(found))
    assert list(found.values()) == [one.tobytes().hex() for one in expected]


def test_dlopen_finds_its_environment_and_leaves_the_process_alone(host, tmp_path):
    library = environment(tmp_path / "the énv")
    (tmp_path / "link.so").symlink_to(library)
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    foreign = {"PYTHONHOME": "/a/simulators/own", "PYTHONPATH": str(tmp_path), "LC_ALL": "C.UTF-8"}
    assert lines(host, "./link.so", NETWORK, cwd=tmp_path, **foreign) == SUMS


def test_outside_an_environment_it_takes_the_python_on_the_path(host, tmp_path):
    environment(tmp_path / "env")
    if not (python := tmp_path / f"env/bin/python{VERSION}").exists():
        python.symlink_to("python")
    packages = tmp_path / f"env/lib/python{VERSION}/site-packages"
    (tmp_path / "target").mkdir()
    library = (packages / "tosa_api").rename(tmp_path / "target/tosa_api") / "_capi/library"
    assert lines(host, library / "libtosa_api.so", PATH=str(tmp_path / "env/bin")) == SUMS


def test_a_program_with_an_interpreter_may_call_with_the_gil(tmp_path):
    program = tmp_path / "host"
    c_calls.compile_c("-DEMBEDS", *flags("--cflags"), HOST, "-o", program, *c_calls.embedding())
    *sums, late = lines(program, environment(tmp_path / "env"), PYTHONHOME=sys.base_prefix)
    assert sums == SUMS and late.endswith("the program has finalised Python")


def failure(host, library, **variables):
    (message,) = set(lines(host, library, **variables))
    assert message.startswith(f"2 {c_calls.UNSUPPORTED} not_loaded: tosa_api is not loaded: ")
    return message


def python_with(folder, statement):
    """A Python that runs a statement before its script."""
    code = f"import runpy, sys, sysconfig; {statement}; del sys.argv[:2]; "
    code += "runpy.run_path(sys.argv[0], run_name='__main__')"
    (folder / "python").write_text(f'#!/bin/sh\nexec {sys.executable} -c "{code}" "$@"\n')
    (folder / "python").chmod(0o755)
    return str(folder / "python")


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("sys.base_prefix = sysconfig.get_config_vars()['LIBDIR'] = '/none'", "no shared library"),
        ("sysconfig.get_config_vars()['LDVERSION'] = '3.9'", "is Python 3.9, but this"),
        ("sys.exit('it is broken')", "does not start as Python.*It said: it is broken"),
    ],
)
def test_an_unfit_python_is_named(host, tmp_path, statement, message):
    python = python_with(tmp_path, statement)
    found = lines(host, get_library(), TOSA_API_PYTHON=python)
    assert re.search(f"^2 .*{python} .*{message}", found[0])


def test_an_interpreter_that_fails_to_start_does_not_end_the_program(host, tmp_path):
    (tmp_path / "pyvenv.cfg").write_text(f"home = {tmp_path}/bin\n")
    (tmp_path / f"lib/python{VERSION}/lib-dynload").mkdir(parents=True)
    (tmp_path / f"lib/python{VERSION}/os.py").touch()  # by this, Python knows its library
    python = python_with(tmp_path, f"sys.executable = '{tmp_path}/bin/python'")
    variables = {"TOSA_API_PYTHON": python}
    done = subprocess.run([host, get_library()], env=variables, capture_output=True, text=True)
    assert done.returncode == 0 and done.stdout.count("cannot be started in this process") == 5


def test_other_failures_to_start_say_what_to_do(host, tmp_path):
    alone = shutil.copy(get_library(), tmp_path)
    assert "is apart from its package" in failure(host, alone)
    message = failure(host, bare_copy(tmp_path), PATH="/none")
    assert f"cannot run python{VERSION}" in message and "set TOSA_API_PYTHON" in message
    message = failure(host, environment(tmp_path / "env", dependencies=False))
    assert "env/bin/python" in message and "No module named" in message


def test_every_function_of_the_header_is_a_symbol():
    headers = "".join(path.read_text("utf-8") for path in Path(tosa.get_include()).glob("*.h"))
    names = set(re.findall(r"^static inline .*?(tosa_\w+)\(", headers, re.M))
    library = C.CDLL(command("config", "--library")[1].rstrip("\n"))
    missing = {name for name in names if not hasattr(library, name)}
    assert missing == {"tosa_import", "tosa_loaded", "tosa_not_loaded", "tosa_table"}
    assert library.tosa_start(None) == 0


def test_the_library_links_no_python():
    dynamic = subprocess.check_output(["readelf", "--dynamic", "--dyn-syms", get_library()])
    assert b"libc.so" in dynamic and not re.search(rb"libpython|UND _?Py", dynamic)


def test_flags_are_quoted_only_where_a_shell_needs_it(monkeypatch):
    monkeypatch.setattr("tosa_api._include._PACKAGE", "/josé")
    assert command("config", "--cflags")[1] == "-I/josé/_generated/include -DTOSA_API_LINKED\n"
    monkeypatch.setattr("tosa_api._include._PACKAGE", "/it's $here")
    assert flags("--libs")[0] == "-L/it's $here/_capi/library"
    assert command("config", "--library")[1] == "/it's $here/_capi/library/libtosa_api.so\n"
