"""Puts our binding and our `infer-shapes` where callers look for Arm's."""

from __future__ import annotations

import atexit
import functools
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from tosa_api.compat import reference_model
from tosa_api.errors import UnsupportedError


def replace_binding() -> None:
    sys.modules["tosa_reference_model"] = reference_model


def replace_infer_shapes() -> None:
    launcher = _launcher()
    if not os.access(launcher, os.X_OK):  # a search of PATH would pass over it, perhaps to Arm's
        raise UnsupportedError(
            f"{launcher} cannot be run: set TMPDIR to a folder that may hold programs"
        )
    folders = [str(launcher.parent), *os.get_exec_path()]
    os.environ["PATH"] = os.pathsep.join(dict.fromkeys(folders))


@functools.cache
def _launcher() -> Path:
    """A program that runs this copy of the package, however this process came to import it."""
    folder = tempfile.mkdtemp(prefix="tosa-api-")
    atexit.register(_remove, folder, os.getpid())
    search = [os.path.abspath(one) for one in sys.path]
    code = (
        f"import sys; sys.path[:] = {search!a}; sys.argv.insert(1, 'infer-shapes'); "
        "from tosa_api.cli import program; sys.exit(program())"
    )
    launcher = Path(folder, "infer_shapes")
    command = shlex.join([sys.executable, "-c", code])
    launcher.write_bytes(os.fsencode(f'#!/bin/sh\nexec {command} "$@"\n'))
    launcher.chmod(0o700)
    return launcher


def _remove(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # a forked child ends while its parent still needs the folder
        shutil.rmtree(folder, ignore_errors=True)
