"""Install a manylinux wheel, the sdist and the git URL into new environments, and run networks.

Usage: install_check.py OLDEST_PYTHON NEWEST_PYTHON. The first gets the oldest run-time dependencies
that pyproject.toml allows, and the second the newest. It checks what is committed.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
LARGEST_WHEEL = 10_000_000
SHIPPED = ("tosa_api/py.typed", "tosa_api/capi.pxd", "_generated/ops.pyi", "include/tosa_api.h")


def run(*command, **settings):
    print("+", *command, flush=True)
    subprocess.run(list(map(str, command)), check=True, **settings)


def environment(python, folder):
    run(python, "-m", "venv", folder)
    return folder / "bin/python"


def lower_bounds():
    listed = re.search(
        r"^dependencies = \[(.*?)\]", (ROOT / "pyproject.toml").read_text(), re.M | re.S
    )
    return [name.replace(">=", "==") for name in re.findall(r'"(.*?)"', listed[1])]


def check(python, source, pins, scratch):
    folder = Path(tempfile.mkdtemp(dir=scratch))
    installed = environment(python, folder / "environment")
    run(installed, "-m", "pip", "install", "--quiet", source, *pins)
    run(installed, ROOT / "examples/demo.py", "demo", cwd=folder)
    run(installed.with_name("tosa-api"), "inspect", "demo/stripes.tosa", cwd=folder)
    flags = subprocess.check_output([installed.with_name("tosa-api"), "config"], text=True)
    run("cc", ROOT / "examples/c_graph/main.c", "-o", "run_graph", *shlex.split(flags), cwd=folder)
    (folder / "pixels.bin").write_bytes(bytes([10, 21, 200, 255]))
    command = ["./run_graph", ROOT / "tests/released/0.1.0/network-1.0.tosa", "pixels.bin"]
    assert b"scores: 106f7f\n" in subprocess.check_output(command, cwd=folder, env={})


def build(python, folder):
    """The wheel, with the oldest manylinux tag that its symbols allow, and the sdist."""
    builder = environment(python, folder / "environment")
    run(builder, "-m", "pip", "install", "--quiet", "auditwheel", "build", "patchelf")
    run(builder, "-m", "build", "--outdir", folder, ROOT)
    with_patchelf = os.environ | {"PATH": f"{builder.parent}{os.pathsep}{os.environ['PATH']}"}
    repair = ["-m", "auditwheel", "repair", "--wheel-dir", folder, *folder.glob("*.whl")]
    run(builder, *repair, env=with_patchelf)
    (wheel,), (sdist,) = folder.glob("*manylinux*.whl"), folder.glob("*.tar.gz")
    print(wheel.name, "has", wheel.stat().st_size, "bytes", flush=True)
    assert wheel.stat().st_size < LARGEST_WHEEL
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert all(any(name.endswith(one) for name in names) for one in SHIPPED)
    assert not any(".libs/" in name and ".so" in name for name in names), "a library was bundled"
    return wheel, sdist


def main(oldest, newest):
    with tempfile.TemporaryDirectory() as scratch:
        for python, pins in ((oldest, lower_bounds()), (newest, [])):
            built = build(python, Path(tempfile.mkdtemp(dir=scratch)))
            for source in (*built, f"git+{ROOT.as_uri()}"):
                check(python, source, pins, scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
