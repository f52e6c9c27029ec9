"""Checks a graph without running it, and finds what it needs of a target."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from enum import Enum
from typing import Literal, NamedTuple

from tosa_api._collector import collector_paused
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import EXTENSION_PROFILES, MEMBER_EXTENSIONS, SCHEMAS
from tosa_api._typing import Level
from tosa_api.analysis import declarations
from tosa_api.analysis.checker import level_name
from tosa_api.analysis.foresight import faults
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graph import Graph, Source, as_graph, block_of
from tosa_api.ir.records import Block, Place
from tosa_api.ir.rows import Signature, is_listed, matching_row, type_rows
from tosa_api.ir.versions import SAVED_AS

PROFILES = ("PRO-INT", "PRO-FP")
DYNAMIC = "EXT-DYNAMIC"


class Requirements(NamedTuple):
    """What a target needs to run a graph."""

    #: The profiles that it must all have; empty if either one will do.
    profiles: tuple[str, ...]
    extensions: tuple[str, ...]
    #: "8K" if the graph keeps to that level's limits, else "none". Unknown sizes are not counted.
    level: Literal["8K", "none"]


class Report(NamedTuple):
    """What `validate` found. The graph is valid if there are no faults."""

    faults: tuple[TosaError, ...]
    needs: Requirements


class _Need(NamedTuple):
    place: Place
    row: Signature | None
    profiles: list[tuple[str, ...]]  # one of each group
    extensions: list[str]


@collector_paused()
def validate(
    graph: Graph | Source,
    *,
    profiles: Collection[str] | None = None,
    extensions: Collection[str] | None = None,
    level: Level | None = None,
) -> Report:
    """List each operator's first fault, and what the graph needs, without running it.

    `profiles`, `extensions` and `level` describe a target: needing more is a fault too.
    """
    graph = as_graph(graph)
    offered_profiles, offered_extensions = map(set, offered(profiles, extensions))
    level = level_name(level)
    at_8k, needs = _faults(graph, "8K"), list(_needs(graph))
    anyway = _faults(graph, None) if at_8k else []  # what passes the strictest level passes all
    found = list(at_8k if level == "8K" else _faults(graph, level) if level and at_8k else anyway)
    has_target = (profiles, extensions, level) != (None, None, None)
    for place, row, groups, needed in needs:
        lacking = [" or ".join(either) for either in groups if offered_profiles.isdisjoint(either)]
        lacking += [name for name in needed if name not in offered_extensions]
        if has_target and not SCHEMAS[place.operator.op].versions:
            found.append(_fault(place, "is private, so a target would meet it as a CUSTOM"))
        elif row and not is_listed(place.operator.op, row):
            types = " ".join(f"{name}={value}".lower() for name, value in row.types.items())
            found.append(_fault(place, f"it runs here, but no version of TOSA has the row {types}"))
        elif lacking:
            found.append(_fault(place, f"needs {' and '.join(lacking)}, which the target lacks"))
    required = {either[0] for need in needs for either in need.profiles if len(either) == 1}
    return Report(
        tuple(found),
        Requirements(
            profiles=tuple(name for name in PROFILES if name in required),
            extensions=tuple(sorted({name for need in needs for name in need.extensions})),
            level="8K" if set(map(str, at_8k)) <= set(map(str, anyway)) else "none",
        ),
    )


def _faults(graph: Graph, level: str | None) -> list[TosaError]:
    found = faults(block_of(graph), graph.version, level, foresee=True)
    return found + list(declarations.faults(block_of(graph), graph.version, level))


def _fault(place: Place, message: str) -> TosaError:
    error = ValidationError(f"{place}: {message}")
    error.place = place
    return error


def requirements(graph: Graph) -> Requirements:
    return validate(graph).needs


def offered(
    profiles: Collection[str] | None, extensions: Collection[str] | None
) -> tuple[list[str], list[str]]:
    """A target's profiles and extensions, by their full names. None stands for all."""
    return (
        sorted(_names("profile", "PRO-", profiles, PROFILES)),
        sorted(_names("extension", "EXT-", extensions, known_extensions())),
    )


def all_needs(graph: Graph) -> tuple[list[tuple[str, ...]], list[str]]:
    """What `needs_of_row` gives, for all of a graph's operators."""
    needs = list(_needs(graph))
    groups = dict.fromkeys(group for need in needs for group in need.profiles)
    return list(groups), sorted({name for need in needs for name in need.extensions})


def needs_of_row(
    row: Signature, more: Sequence[str] = ()
) -> tuple[list[tuple[str, ...]], list[str]]:
    """Groups of profiles, of each of which a target needs one, and the extensions that it needs."""
    extensions = list(dict.fromkeys([*row.extensions, *more]))
    groups = [row.profiles, *(EXTENSION_PROFILES.get(name, PROFILES) for name in extensions)]
    required = {group[0] for group in groups if len(group) == 1}
    open_groups = (group for group in groups if len(group) == 1 or required.isdisjoint(group))
    return [group for group in dict.fromkeys(open_groups) if group], extensions


def known_extensions() -> set[str]:
    in_rows = {name for op in Op for row in type_rows(op) for name in row.extensions}
    return {*EXTENSION_PROFILES, *in_rows, *MEMBER_EXTENSIONS.values()}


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
    blocks = list(block_of(graph).walk())
    places = [Place(block, index) for block in blocks for index in range(len(block.operators))]
    version = graph.version or _saved_version(places)
    constants = {id(block): _compile_time_constants(block) for block in blocks}
    for place in places:
        operator, schema = place.operator, SCHEMAS[place.operator.op]
        more = [
            MEMBER_EXTENSIONS[member]
            for value in operator.fields.values()
            if isinstance(value, Enum)
            and (member := (type(value).__name__, value.name)) in MEMBER_EXTENSIONS
        ]
        pairs = zip(schema.operands(len(operator.inputs)), operator.inputs, strict=False)
        if any(operand.const and name not in constants[id(place.block)] for operand, name in pairs):
            more.append(DYNAMIC)
        row = _row(place, version) or _row(place, graph.version)
        yield _Need(place, row, *needs_of_row(row or Signature({}, (), (), ()), more))


def _row(place: Place, version: str | None) -> Signature | None:
    try:
        return None if SCHEMAS[place.operator.op].unsupported else matching_row(place, version)
    except (KeyError, TosaError):
        return None  # `faults` reports it


def _saved_version(places: Sequence[Place]) -> str:
    """The version that a traced graph would be saved as; a row's needs depend on the version."""
    needed = [
        next((one for one in SAVED_AS if (row := _row(place, one)) and one in row.versions), None)
        for place in places
    ]
    return max(filter(None, needed), key=SAVED_AS.index, default=SAVED_AS[0])


def _compile_time_constants(block: Block) -> set[str]:
    """The results of constant and shape operators."""
    shapes = {name for name, tensor in block.tensors.items() if tensor.tosa_dtype is DType.SHAPE}
    return {
        name
        for operator in block.operators
        for name in operator.outputs
        if operator.op is Op.CONST or name in shapes
    }
