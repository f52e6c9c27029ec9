"""Expands an operator's type rows, and works out what each needs."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from codegen.formats import Version
from codegen.model import Attribute, DType, Row, Spec
from codegen.source import Item, Place, Record

NEED = re.compile(r"(PRO|EXT)-[A-Z0-9-]+")
_KEYS = ("needs", "since", "until", "scaled", "exempt")


def load_rows(
    entry: Record, variables: tuple[str, ...], attributes: tuple[Attribute, ...], spec: Spec
) -> tuple[Row, ...]:
    """Every combination that the rows list, in order, without those that an earlier one covers."""

    def listed_under(key: str) -> Iterator[Row]:
        for item in entry.item(key, []).items():
            row = item.record(variables, _KEYS)
            yield from _expand(row, entry, attributes, spec)

    rows: list[Row] = []
    alike: dict[tuple[str, ...], list[Row]] = {}
    unlisted = list(listed_under("unlisted_types"))
    for row in (*listed_under("types"), *listed_under("more_types")):
        key = tuple(str(getattr(row.types[name], "name", row.types[name])) for name in variables)
        if not any(_covers(earlier, row) for earlier in alike.setdefault(key, [])):
            rows.append(replace(row, is_listed=row not in unlisted))
            alike[key].append(row)
    return tuple(rows)


def version_at(entry: Record, key: str, spec: Spec) -> Version | None:
    """The version under `key`, if any. An `until` extends to that version's last vendor fork."""
    if key not in entry:
        return None
    name = entry[key].choice("version", spec.versions)
    forks = [one for one in spec.versions.values() if one.fork_of == name and key == "until"]
    return forks[-1] if forks else spec.versions[name]


def _covers(earlier: Row, row: Row) -> bool:
    lasts = earlier.until is None or (
        row.until is not None and row.until.index <= earlier.until.index
    )
    return earlier.since.index <= row.since.index and lasts


def _expand(
    row: Record, op: Record, attributes: tuple[Attribute, ...], spec: Spec
) -> Iterator[Row]:
    enums = {attribute.variable: attribute.enum for attribute in attributes if attribute.enum}
    choices: dict[str, list[DType | str]] = {}
    for variable, item in row.items():
        if variable in enums:
            members = enums[variable].extensions
            choices[variable] = [one.choice("member", members) for one in item.one_or_more()]
        elif variable not in _KEYS:
            choices[variable] = [computable_type(one, spec) for one in item.one_or_more()]
    for combination in itertools.product(*choices.values()):
        types = dict(zip(choices, combination, strict=True))
        needed = dict(types)
        for item in row.item("scaled", []).one_or_more():
            variable = item.choice("type variable", types)
            needed[variable] = _block_type(types[variable], item.place, spec)
        dtypes = [dtype for dtype in needed.values() if isinstance(dtype, DType)]
        names = [part.name for one in dtypes for part in (one, one.values, one.scales) if part]
        versions = list(spec.versions.values())
        firsts = [next((v for v in versions if name in v.dtypes), versions[0]) for name in names]
        since = max([version_at(row, "since", spec) or versions[0], *firsts], key=lambda v: v.index)
        of_op = [] if row.item("exempt", False).flag() else _stated(op)
        profiles, extensions = _needs(dtypes, _stated(row), of_op, spec)
        until = version_at(row, "until", spec)
        yield Row(types, profiles, extensions, since, until, element=spec.dtypes.get("fp32"))


def _block_type(values: DType | str, place: Place, spec: Spec) -> DType:
    for dtype in spec.dtypes.values():
        if values in (dtype, dtype.values) and dtype.values:
            return dtype
    raise place.error(f"no block-scaled type has values of {getattr(values, 'name', values)}")


def computable_type(item: Item, spec: Spec) -> DType:
    dtype = spec.dtypes[item.choice("type", spec.dtypes)]
    if dtype.kind is None:
        raise item.place.error(f"the core cannot compute with {dtype.name}")
    return dtype


def _stated(entry: Record) -> list[str]:
    names = re.split(" or | and ", entry["needs"].text()) if "needs" in entry else []
    return [need(name, entry["needs"].place) for name in names]


def need(name: str, place: Place) -> str:
    if not NEED.fullmatch(name):
        raise place.error(f"{name!r} is not like PRO-INT or EXT-BF16")
    return name


def _needs(
    dtypes: list[DType], of_row: list[str], of_op: list[str], spec: Spec
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The profiles (any one) and the extensions (all) that a row needs.

    As in the specification's tables, a row that needs an extension usually names no profile.
    """
    stated = [name for name in of_row if name.startswith("EXT-")]
    extensions = stated + [name for dtype in dtypes for name in dtype.extensions]
    has_floats = any(dtype.is_real for dtype in dtypes)
    if not extensions:
        profiles = [name for name in [*of_row, *of_op] if name.startswith("PRO-")]
        profiles = profiles or ["PRO-FP" if has_floats else "PRO-INT"]
    elif has_floats and all(len(spec.extensions.get(name, ())) > 1 for name in extensions):
        profiles = ["PRO-FP"]  # the extensions allow either profile, but floats need PRO-FP
    else:
        profiles = [name for name in of_row if name.startswith("PRO-") and stated]
    extensions += [name for name in of_op if name.startswith("EXT-")]
    return tuple(dict.fromkeys(profiles)), tuple(dict.fromkeys(extensions))
