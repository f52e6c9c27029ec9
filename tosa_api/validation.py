"""Checks a graph without running it, and finds what it needs of a target."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from enum import Enum
from typing import NamedTuple

from tosa_api._collector import collector_paused
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import MEMBER_EXTENSIONS, SCHEMAS
from tosa_api.errors import TosaError, ValidationError
from tosa_api.factory import type_rows
from tosa_api.graph.infer import faults
from tosa_api.graph.ir import Block, Place
from tosa_api.graph.rows import matching_row
from tosa_api.graphs import Graph, Source, as_graph
from tosa_api.session import level_name

PROFILES = ("PRO-INT", "PRO-FP")
DYNAMIC = "EXT-DYNAMIC"

#: Extensions that the specification defines for one profile only.
PROFILE_OF = {
    **dict.fromkeys(("EXT-INT4", "EXT-INT16", "EXT-DOUBLEROUND", "EXT-INEXACTROUND"), "PRO-INT"),
    **dict.fromkeys(("EXT-BF16", "EXT-FP8E4M3", "EXT-FP8E5M2", "EXT-FFT"), "PRO-FP"),
}


class Requirements(NamedTuple):
    """What a target needs to run a graph."""

    #: All of these; none if either profile will do.
    profiles: tuple[str, ...]
    extensions: tuple[str, ...]
    #: "8K" if the graph keeps to that level's limits, else "none". Unknown sizes are not counted.
    level: str


class Report(NamedTuple):
    """What `validate` found. The graph is valid if there are no faults."""

    faults: tuple[TosaError, ...]
    needs: Requirements


class _Need(NamedTuple):
    place: Place
    profiles: tuple[str, ...]  # any one of them
    extensions: tuple[str, ...]


@collector_paused()
def validate(
    graph: Graph | Source,
    *,
    profiles: Collection[str] | None = None,
    extensions: Collection[str] | None = None,
    level: str | None = None,
) -> Report:
    """List each operator's first fault, and what the graph needs, without running it.

    `profiles`, `extensions` and `level` describe a target: needing more is a fault too.
    """
    graph = as_graph(graph)
    offered_profiles = _names("profile", "PRO-", profiles, PROFILES)
    offered_extensions = _names("extension", "EXT-", extensions, known_extensions())
    level = level_name(level)
    at_8k, needs = faults(graph._block, graph.version, "8K"), list(_needs(graph))
    # What passes the strictest level passes the others.
    anyway = faults(graph._block, graph.version) if at_8k else []
    if level == "none" and at_8k:
        found = faults(graph._block, graph.version, level)
    else:
        found = list(at_8k if level == "8K" else anyway)
    for place, either, needed in needs:
        lacking = [name for name in needed if name not in offered_extensions]
        if either and offered_profiles.isdisjoint(either):
            lacking.insert(0, " or ".join(either))
        if lacking:
            found.append(
                ValidationError(f"{place}: needs {' and '.join(lacking)}, which the target lacks")
            )
            found[-1].place = place
    required = {need.profiles[0] for need in needs if len(need.profiles) == 1}
    return Report(
        tuple(found),
        Requirements(
            profiles=tuple(name for name in PROFILES if name in required),
            extensions=tuple(sorted({name for need in needs for name in need.extensions})),
            level="8K" if set(map(str, at_8k)) <= set(map(str, anyway)) else "none",
        ),
    )


def requirements(graph: Graph) -> Requirements:
    return validate(graph).needs


def known_extensions() -> set[str]:
    in_rows = {name for op in Op for row in type_rows(op) for name in row.extensions}
    return {DYNAMIC, *in_rows, *MEMBER_EXTENSIONS.values()}


def _names(
    kind: str, prefix: str, given: Collection[str] | None, known: Collection[str]
) -> set[str]:
    """Names as the specification writes them, from `bf16`, `EXT-BF16` or `tosa-ext-bf16`."""
    if given is None:
        return set(known)
    found = set()
    for name in [given] if isinstance(given, str) else given:
        found.add(full := prefix + str(name).upper().removeprefix("TOSA-").removeprefix(prefix))
        if full not in known:
            raise ValidationError(f"{name!r} is no {kind}; there are {', '.join(sorted(known))}")
    return found


def _needs(graph: Graph) -> Iterator[_Need]:
    for block in graph._block.walk():
        constants = _compile_time_constants(block)
        for position, operator in enumerate(block.operators):
            place, schema = Place(block, position), SCHEMAS[operator.op]
            try:
                row = None if schema.unsupported else matching_row(place, graph.version)
            except (KeyError, TosaError):
                continue  # `faults` reports it
            extensions = list(row.extensions if row else ())
            for value in operator.fields.values():
                if (
                    isinstance(value, Enum)
                    and (type(value).__name__, value.name) in MEMBER_EXTENSIONS
                ):
                    extensions.append(MEMBER_EXTENSIONS[type(value).__name__, value.name])
            pairs = zip(schema.inputs, operator.inputs, strict=False)
            if any(operand.const and name not in constants for operand, name in pairs):
                extensions.append(DYNAMIC)
            implied = tuple({PROFILE_OF[name] for name in extensions if name in PROFILE_OF})
            yield _Need(place, row.profiles if row and row.profiles else implied, tuple(extensions))


def _compile_time_constants(block: Block) -> set[str]:
    """The results of constant and shape operators."""
    shapes = {name for name, tensor in block.tensors.items() if tensor.tosa_dtype is DType.SHAPE}
    return {
        name
        for operator in block.operators
        for name in operator.outputs
        if operator.op is Op.CONST or name in shapes
    }
