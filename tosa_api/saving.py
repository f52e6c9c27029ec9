"""Writes a graph as any version, or says what that version cannot express."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from tosa_api.analysis.foresight import faults
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import LimitError, UnsupportedError, ValidationError
from tosa_api.formats.mlir import writing as mlir
from tosa_api.ir.records import Block
from tosa_api.ir.versions import FORKS, SAVED_AS
from tosa_api.passes.composites import expanded_for, lacking_in
from tosa_api.passes.versions import convert
from tosa_api.serial import flat_write, text_write
from tosa_api.serial.atomic import atomic_write
from tosa_api.serial.tables import Dialect, Document, check_version, dialect_of
from tosa_api.serial.write_block import GraphWriter

Pieces = Iterator[bytes | bytearray | memoryview]
FORMATS = ("tosa", "json", "mlir")
OTHER_SUFFIXES = (".json", ".mlir", ".mlirbc", ".pte", ".tflite", ".onnx", ".vgf")


class Request(NamedTuple):
    version: str | None  # None means the first from 1.0 that fits
    check: bool
    format: str | None


@contextmanager
def _in_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise LimitError("there is not enough memory to save the graph") from None


@_in_memory()
def to_bytes(block: Block, source_version: str | None, request: Request) -> bytes:
    """The file's bytes. `source_version` is the graph's own version; None for a traced graph."""
    return b"".join(_pieces(block, source_version, request))


@_in_memory()
def save(
    block: Block, source_version: str | None, path: str | os.PathLike[str], request: Request
) -> None:
    pieces = _pieces(block, source_version, request)
    with atomic_write(path) as file:
        for piece in pieces:
            file.write(piece)


def surprise_in(path: str | os.PathLike[str], how: str) -> str | None:
    """A warning, if a FlatBuffer was saved under another format's suffix.

    `how` is the caller's way to ask for a format, such as "--format {}".
    """
    suffix = os.path.splitext(os.fsdecode(path))[1].lower()
    remedy = f"; {how.format(suffix[1:])} writes that" if suffix[1:] in FORMATS else ""
    warning = f"a TOSA FlatBuffer was written, despite the suffix {suffix}{remedy}"
    return warning if suffix in OTHER_SUFFIXES else None


def _pieces(block: Block, source_version: str | None, request: Request) -> Pieces:
    version, check, format = request
    if format not in (None, *FORMATS):
        raise ValidationError(f"format must be one of {list(FORMATS)}, got {format!r}")
    candidates = _candidates(version)
    if not isinstance(check, bool):
        raise ValidationError(f"check must be True or False, got {check!r}")
    if not check:
        return _unchecked(block, source_version, request)
    if fault := _first_fault(block, source_version):
        raise fault
    # Prefer versions that have the graph's composite operators, so that fewer must be expanded.
    candidates = sorted(candidates, key=lambda one: len(lacking_in(block, one)))
    return _first(candidates, lambda one: _converted(block, source_version, one, format), version)


def _candidates(version: str | None) -> Sequence[str]:
    """The versions to try. A vendor's comes after its base, so a file is standard if it can be."""
    if version is None:
        return SAVED_AS
    return (FORKS[version], version) if check_version(version) in FORKS else (version,)


def _unchecked(block: Block, source_version: str | None, request: Request) -> Pieces:
    """Encode for `check=False`, which must preserve the graph's faults.

    Converting could repair a fault, so only a graph that has a version and no fault is converted.
    """
    version, _, format = request
    if source_version is not None and not _has_fault(block, source_version):
        with suppress(UnsupportedError):
            return _pieces(block, source_version, request._replace(check=True))
    if stated := version or source_version:
        return _first(_candidates(stated), lambda one: _as_it_is(block, one, format), stated)
    candidates = sorted(SAVED_AS, key=lambda one: _has_fault(block, one))
    return _first(candidates, lambda one: _as_it_is(block, one, format))


def _first(
    candidates: Iterable[str], encoded: Callable[[str], Pieces], asked_for: str | None = None
) -> Pieces:
    refusals = []
    for candidate in candidates:
        try:
            with ordinary_floats():
                return encoded(candidate)
        except UnsupportedError as refusal:
            if asked_for in (None, candidate):
                refusals.append(f"cannot write TOSA {candidate}: {refusal}")
    raise UnsupportedError("\n".join(refusals))


def _converted(
    block: Block, source_version: str | None, version: str, format: str | None
) -> Pieces:
    dialect = dialect_of(version)
    whole = expanded_for(block, version)
    is_judged = version == source_version and whole is block
    block = convert(whole, dialect)
    document = GraphWriter(block, dialect).document()
    if not is_judged and (fault := _first_fault(block, version)):
        raise UnsupportedError(f"that version lacks the type or mode: {fault}")
    return _encoded(block, document, dialect, format)


def _as_it_is(block: Block, version: str, format: str | None) -> Pieces:
    dialect = dialect_of(version)
    return _encoded(block, GraphWriter(block, dialect).document(), dialect, format)


def _encoded(block: Block, document: Document, dialect: Dialect, format: str | None) -> Pieces:
    """Encode in the requested format.

    JSON is encoded as a FlatBuffer first, so that it is refused wherever a FlatBuffer would be.
    """
    if format == "mlir":
        return mlir.encode(block, dialect)
    pieces = flat_write.encode(document, dialect)
    return text_write.encode(document, dialect) if format == "json" else pieces


def _first_fault(block: Block, version: str | None) -> ValidationError | None:
    """The first ValidationError. An unsupported or unpredictable graph can still be saved."""
    return next((one for one in faults(block, version) if isinstance(one, ValidationError)), None)


def _has_fault(block: Block, version: str) -> bool:
    """Whether the graph has a ValidationError, counting those that only `validate` finds."""
    return any(isinstance(one, ValidationError) for one in faults(block, version, foresee=True))
