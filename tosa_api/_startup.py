"""Detects a stale build, and reports a failed import of tosa_api on the command line."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tosa_api.errors import TosaError


class StaleBuildError(TosaError, ImportError):
    """The extension modules were compiled from other generated code than the tree holds."""


def check_build(compiled: str, generated: str) -> None:
    """Compare the digests of the generated code, as it was compiled and as it is now."""
    if compiled != generated:
        tree = os.path.dirname(os.path.dirname(__file__))
        raise StaleBuildError(
            f"tosa_api was regenerated but not rebuilt: run `make build` in {tree}"
        )


@contextmanager
def reported_by_the_command() -> Iterator[None]:
    """In the `tosa-api` command, print an error and exit. Other programs get the exception."""
    try:
        yield
    except Exception as error:
        if not _is_the_command():
            raise
        message = str(error) if isinstance(error, TosaError) else f"cannot start: {error!r}"
        print(f"tosa-api: {message}", file=sys.stderr)
        raise SystemExit(TosaError.exit_code) from None


def _is_the_command() -> bool:
    if sys.argv[:1] == ["-m"]:  # Python is still looking for the module that it is to run
        return sys.orig_argv[-len(sys.argv)].removeprefix("-m") == "tosa_api"
    return bool(sys.argv) and os.path.basename(sys.argv[0]) == "tosa-api"
