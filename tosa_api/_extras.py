"""Optional dependencies."""

from __future__ import annotations

import importlib
from typing import Any

from tosa_api.errors import UnsupportedError


class MissingExtraError(UnsupportedError, ImportError):
    """A feature's library is not installed."""


def missing(module: str, extra: str, purpose: str) -> MissingExtraError:
    return MissingExtraError(
        f"{purpose} needs {module.partition('.')[0]}; in a clone of tosa_api, "
        f'run: pip install ".[{extra}]"'
    )


def require(module: str, extra: str, purpose: str) -> Any:
    """Import a module that the extra installs, or say how to get it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise missing(module, extra, purpose) from error
