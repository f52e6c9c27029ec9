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
LEFT_OUT = (".*", "build", "__pycache__")
#: The modules that hold the kernels, with the tables and leaves that they call.
KERNELS = ("core/kernels/*.pyx", "core/reference/*.pyx", "core/runtime.pyx", "_generated/reg*.pyx")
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


def build(tree, options, kernels_only):
    """With `kernels_only`, the other modules are copies of the tree's own."""
    left_out = shutil.ignore_patterns(*LEFT_OUT, *([] if kernels_only else ["*.so"]))
    shutil.copytree(ROOT, tree, ignore=left_out, dirs_exist_ok=True)
    options = [*options, "-Db_lundef=false", "-Doptimization=1", "-Ddebug=false"]
    options += [f"--only={pattern}" for pattern in KERNELS if kernels_only]
    subprocess.run([sys.executable, "scripts/build_in_place.py", *options], cwd=tree, check=True)


def path_of(library):
    command = [os.environ.get("CC", "cc"), f"-print-file-name={library}"]
    return subprocess.check_output(command, text=True).strip()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--portable-only", action="store_true", help="build in half the time")
    parser.add_argument("--kernels-only", action="store_true", help="needs a built tree")
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("python", nargs=argparse.REMAINDER, help="Python's arguments")
    arguments = parser.parse_args()
    tree = ROOT / "build" / (arguments.kind + "-kernels" * arguments.kernels_only)
    sanitizers, library = KINDS[arguments.kind]
    flags, paths, settings = ["-g1"], [tree], dict(SETTINGS)
    if not IS_FREE_THREADED:  # a free-threaded Python must use its own allocator
        settings["PYTHONMALLOC"] = "malloc"  # so that each block has its own guards
    elif arguments.kind == "thread":
        flags.append(f"-include{NO_GIL}/ordering.h")
        paths.append(NO_GIL)
        settings["TSAN_OPTIONS"] += f":suppressions={NO_GIL}/suppressions.txt"
    portable = str(arguments.portable_only).lower()
    options = [f"-Db_sanitize={sanitizers}", f"-Dportable_only={portable}", f"-Dc_args={flags}"]
    build(tree, options, arguments.kernels_only)
    # Without libstdc++, other packages could not throw C++ exceptions.
    settings["LD_PRELOAD"] = f"{path_of(library)} {path_of('libstdc++.so')}"
    settings["PYTHONPATH"] = os.pathsep.join(map(str, paths))
    command = [sys.executable, *arguments.python]
    return subprocess.run(command, cwd=tree, env=os.environ | settings).returncode


if __name__ == "__main__":
    sys.exit(main())
