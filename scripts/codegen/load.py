"""Reads a spec's top level: types and enums. versions.py and operators.py read the rest."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

import ml_dtypes

from codegen import folds, names, source, traits
from codegen.formats import HIGHEST_DTYPE_ID, HIGHEST_MEMBER_ID, Enum
from codegen.model import DType, Spec, Traits
from codegen.operators import load_op, load_rule
from codegen.rows import need
from codegen.source import Item, Place, Record
from codegen.versions import load_versions

FORMAT = 1


def load_spec(path: Path, content: str | None = None) -> Spec:
    """Parse and check the spec at `path`, or `content` in its place."""
    root = source.read(path, content).record(
        ["format", "dtypes", "enums", "eager_rules", "versions", "ops"],
        ["extensions", "kernels", "folds", "shared"],
    )
    if root["format"].number() != FORMAT:
        raise root["format"].place.error(f"this generator reads format {FORMAT}")
    dtypes: dict[str, DType] = {}
    for name, item in root["dtypes"].named_entries().items():
        dtypes[name] = _dtype(name, item, dtypes)
    _check_unique("id", ((dtypes[n].id, i.place) for n, i in root["dtypes"].entries().items()))
    entries = root["ops"].named_entries()
    enums = {
        name: _enum(name, item, entries) for name, item in root["enums"].named_entries().items()
    }
    _check_constants(root)
    versions = load_versions(root["versions"], dtypes, entries)
    eager_rules = versions[root["eager_rules"].choice("version", versions)]

    extensions = {
        need(name, item.place): tuple(need(one.text(), one.place) for one in item.one_or_more())
        for name, item in root.item("extensions", {}).entries().items()
    }
    kernels = {
        name: traits.load_traits(item.record([], traits.KERNEL_KEYS), Traits())
        for name, item in root.item("kernels", {}).named_entries().items()
    }

    spec = Spec(dtypes, enums, extensions, versions, eager_rules, kernels, folds={}, ops={})
    for name, item in root.item("folds", {}).named_entries().items():
        entry = item.record(["fold"], ["require"])
        rules = entry.item("require", {}).named_entries().items()
        stated = tuple(load_rule(key, value, False, spec) for key, value in rules)
        spec.folds[name] = folds.load_fold(entry["fold"]), stated
    spec.ops.update((name, load_op(name, item, spec)) for name, item in entries.items())
    _check_unique("id", ((op.id, op.place) for op in spec.ops.values()))
    _check_unique("class", ((op.attribute_class, op.place) for op in spec.ops.values()))
    return spec


def _check_unique(what: str, values: Iterable[tuple[object, Place]]) -> None:
    seen: dict[object, Place] = {}
    for value, place in values:
        if value in seen:
            raise place.error(f"{what} {value} is already used on line {seen[value].line}")
        seen[value] = place


def _dtype(name: str, item: Item, earlier: dict[str, DType]) -> DType:
    is_block = "values" in item.entries()
    keys = ["values", "scales"] if is_block else []
    others = ["extension"] if is_block else ["bits", "kind", "numpy", "extension", "retired_c"]
    entry = item.record(["id", *keys], others)
    if not 1 <= entry["id"].number() <= HIGHEST_DTYPE_ID:
        raise entry["id"].place.error(f"a type's id must be from 1 to {HIGHEST_DTYPE_ID}")
    if "kind" in entry and not ("numpy" in entry and 1 <= entry.item("bits", 0).number() <= 64):
        raise item.place.error("a type with a `kind` needs `numpy`, and `bits` from 1 to 64")
    kinds = ["int", "float", "bool", "fixed"]
    facts = _float_facts(entry["numpy"]) if entry.text("kind") == "float" else (0, 0)
    dtype = DType(
        name=name,
        place=item.place,
        id=entry["id"].number(),
        bits=entry.item("bits", 0).number(),
        kind=entry["kind"].choice("kind", kinds) if "kind" in entry else None,
        fraction_bits=facts[0],
        min_exponent=facts[1],
        numpy=entry.text("numpy"),
        extension=_extension(entry.item("extension", None)),
        retired_c=entry["retired_c"].number() if "retired_c" in entry else None,
    )
    if not is_block:
        return dtype
    values, scales = (earlier[entry[key].choice("type", earlier)] for key in keys)
    own = {"name": name, "place": item.place, "id": dtype.id, "extension": dtype.extension}
    return replace(values, **own, kind="block", retired_c=None, values=values, scales=scales)  # type: ignore[arg-type]


def _float_facts(numpy: Item) -> tuple[int, int]:
    """The bits of its fraction, and its least exponent."""
    try:
        facts = ml_dtypes.finfo(getattr(ml_dtypes, numpy.text(), numpy.text()))  # type: ignore[no-untyped-call]
    except (TypeError, ValueError):
        raise numpy.place.error(f"{numpy.text()!r} is no floating-point type of NumPy") from None
    return int(facts.nmant), int(facts.minexp)


def _enum(name: str, item: Item, ops: Collection[str]) -> Enum:
    members = item.named_entries()
    names.refuse_reserved(name, names.CLASSES, item.place)
    if not name[0].isupper() or not members or not all(member.isupper() for member in members):
        raise item.place.error("an enum's name is capitalised, and it has members, in upper case")
    enum, counted = Enum(name, {}, {}, {}), itertools.count(1)
    for member, value in members.items():
        stated = value if isinstance(value.value, dict) else Item({"extension": value}, value.place)
        entry = stated.record([], ["extension", "id", "runs_in"])
        enum.extensions[member] = _extension(entry.item("extension", None))
        enum.ids[member] = entry["id"].number() if "id" in entry else next(counted)
        if not 1 <= enum.ids[member] <= HIGHEST_MEMBER_ID:
            raise value.place.error(f"a member's id must be from 1 to {HIGHEST_MEMBER_ID}")
        if "runs_in" in entry:
            listed = entry["runs_in"].items()
            enum.runs_in[member] = tuple(op.choice("operator", ops) for op in listed)
    _check_unique("id", ((enum.ids[member], value.place) for member, value in members.items()))
    return enum


def _extension(item: Item) -> str | None:
    return None if item.value is None else need(item.text(), item.place)


def _check_constants(root: Record) -> None:
    """Types and enum members share one namespace in expressions and, in upper case, in C."""
    named = [*root["dtypes"].entries().items()]
    named += [pair for enum in root["enums"].entries().values() for pair in enum.entries().items()]
    _check_unique("name", ((name.upper(), item.place) for name, item in named))
    for name, item in named:
        names.refuse_reserved(name.upper(), names.CONSTANTS, item.place)
