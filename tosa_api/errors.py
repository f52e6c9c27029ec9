"""The exceptions that tosa_api raises."""

from __future__ import annotations

from typing import Any


class TosaError(Exception):
    """The base of every error that tosa_api raises."""

    #: What the command line exits with.
    exit_code = 2
    #: The name in api_spec.yaml of the rule that failed, if one did.
    rule: str | None = None
    #: The position of the sample that failed, if `Session.run_many` ran it.
    index: int | None = None
    #: For a fault that `validate` lists: its `.block`, `.position` and `.operator`, if it has one.
    place: Any = None


class ValidationError(TosaError, ValueError):
    """An ERROR_IF, an unsupported type or a wrong input."""


class UnpredictableError(TosaError):
    """A failed REQUIRE or level check: the specification defines no result."""

    exit_code = 1


class FormatError(TosaError, ValueError):
    """A file that cannot be read."""


class UnsupportedError(TosaError):
    """A legal operator or type with no implementation."""


class LimitError(TosaError):
    """A stated limit, a failed allocation or a timeout."""


def broken(kind: type[TosaError], label: object, rule: str, message: str) -> TosaError:
    """The error for one of the spec's rules."""
    error = kind(f"{label}: {message}")
    error.rule = rule
    return error
