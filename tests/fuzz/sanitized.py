"""Build a copy of the tree with GCC's sanitizers, under build/, and run Python there.

The modules in the tree itself are left alone.
"""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IS_FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
NO_GIL = ROOT / "tests/fuzz/no_gil"
LEFT_OUT = shutil.ignore_patterns(".*", "build", "__pycache__", "*.so")
#: Meson's name for the sanitizers, and the library that an uninstrumented Python must load first.
KINDS = {"address": ("address,undefined", "libasan.so"), "thread": ("thread", "libtsan.so")}
SETTINGS = {
    # Python never frees everything, and a failed allocation is a LimitError.
    "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    "TSAN_OPTIONS": "halt_on_error=1:allocator_may_return_null=1",
    "OPENBLAS_NUM_THREADS": "1",
    "TOSA_API_SHARED": str(
        Path(os.environ.get("TOSA_API_SHARED", ROOT.parent / "shared")).resolve()
    ),
}


def build(tree, sanitizers, options):
    shutil.copytree(ROOT, tree, ignore=LEFT_OUT, dirs_exist_ok=True)
    options = [f"-Db_sanitize={sanitizers}", "-Db_lundef=false", "-Doptimization=1", *options]
    command = [sys.executable, "scripts/build_in_place.py", "-Ddebug=false"]
    subprocess.run([*command, *options], cwd=tree, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--portable-only", action="store_true", help="build in half the time")
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("python", nargs=argparse.REMAINDER, help="Python's arguments")
    arguments = parser.parse_args()
    tree, (sanitizers, library) = ROOT / "build" / arguments.kind, KINDS[arguments.kind]
    flags, paths, settings = ["-g1"], [tree], dict(SETTINGS)
    if not IS_FREE_THREADED:  # which has no other allocator than its own
        settings["PYTHONMALLOC"] = "malloc"  # so that each block has its own guards
    elif arguments.kind == "thread":
        flags.append(f"-include{NO_GIL}/ordering.h")
        paths.append(NO_GIL)
        settings["TSAN_OPTIONS"] += f":suppressions={NO_GIL}/suppressions.txt"
    portable = f"-Dportable_only={str(arguments.portable_only).lower()}"
    build(tree, sanitizers, [portable, f"-Dc_args={flags}"])
    compiler = os.environ.get("CC", "cc")
    found = [
        subprocess.check_output([compiler, f"-print-file-name={name}"], text=True).strip()
        for name in (
            library,
            "libstdc++.so",
        )  # or C++ exceptions in other packages cannot be thrown
    ]
    settings |= {"LD_PRELOAD": " ".join(found), "PYTHONPATH": os.pathsep.join(map(str, paths))}
    environment = os.environ | settings
    return subprocess.run([sys.executable, *arguments.python], cwd=tree, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
