"""Build the extension modules and put them beside their sources.

meson-python's editable install runs ninja on every import, and makes a copy of the repository
import the original; modules in the tree have neither fault.
"""

from __future__ import annotations

import argparse
import compileall
import filecmp
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = Path(sysconfig.get_path("scripts"))
LAUNCHER = "#!{python}\nimport sys\nfrom tosa_api.cli import program\nsys.exit(program())\n"


def meson(*arguments: str | Path) -> None:
    """Run this environment's meson, with its Cython and ninja first on the path."""
    environment = os.environ | {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}
    command = [sys.executable, "-m", "mesonbuild.mesonmain", *arguments]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)


def configure(build: Path, options: list[str]) -> None:
    """Set the build up, again if the options or the set of source files have changed."""
    package = ROOT / "tosa_api"
    sources = sorted(
        str(path) for kind in ("pyx", "c", "py") for path in package.rglob(f"*.{kind}")
    )
    state, stamp = "\n".join([sys.executable, *options, *sources]), build / "configured-for.txt"
    if not stamp.exists() or stamp.read_text() != state:
        meson("setup", "--reconfigure", build, *options)
        stamp.write_text(state)


def copy(built: Path, target: Path) -> None:
    if not target.exists() or not filecmp.cmp(built, target):
        target.unlink(missing_ok=True)  # a running process may have the old one mapped
        shutil.copy2(built, target)


def modules_of(patterns: list[str]) -> list[Path]:
    """The extension modules whose sources match, as paths from the root."""
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    sources = [source for pattern in patterns for source in (ROOT / "tosa_api").glob(pattern)]
    return [source.relative_to(ROOT).with_name(source.stem + suffix) for source in sources]


def copy_library(build: Path) -> None:
    """A tree lies in no environment, so the C library is told which Python it was built for."""
    folder = ROOT / "tosa_api/_capi/library"
    copy(build / "libtosa_api.so", folder / "libtosa_api.so")
    (folder / "built-for").write_bytes(os.fsencode(sys.executable))


def link() -> None:
    """Make this tree importable from anywhere in this environment, with its command."""
    Path(sysconfig.get_path("purelib"), "tosa_api.pth").write_text(f"{ROOT}\n")
    launcher = SCRIPTS / "tosa-api"
    launcher.write_text(LAUNCHER.format(python=sys.executable))
    launcher.chmod(0o755)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--link", action="store_true", help=link.__doc__)
    parser.add_argument("--build-dir", default=f"build/{sys.implementation.cache_tag}")
    parser.add_argument("--only", action="append", help="a pattern of .pyx files in tosa_api/")
    arguments, options = parser.parse_known_args()  # the rest are for `meson setup`
    build = ROOT / arguments.build_dir
    configure(build, options)
    modules = modules_of(arguments.only or ["**/*.pyx"])
    targets = ",".join(f"modules/{module}" for module in modules) if arguments.only else "all"
    meson("compile", "-C", build, "-j", str(os.cpu_count() or 1), f"--ninja-args={targets}")
    for module in modules:
        copy(build / "modules" / module, ROOT / module)
    if sys.platform == "linux" and not arguments.only:
        copy_library(build)
    compileall.compile_dir(ROOT / "tosa_api", quiet=1)  # as an install does: start-up depends on it
    if arguments.link:
        link()


if __name__ == "__main__":
    main()
