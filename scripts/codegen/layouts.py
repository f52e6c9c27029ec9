"""Reads how each file version stores an operator's attributes."""

from __future__ import annotations

import struct
from dataclasses import replace
from math import isnan

from codegen import widths
from codegen.formats import Layout, Slot
from codegen.model import Attribute, Operand, Spec
from codegen.source import Item, check_identifier, unknown

#: How a slot can be stored. An enum's name is also an encoding, which stores the member's code, and
#: so is `A|B`, a boolean that picks one of two members.
ENCODINGS = (
    *widths.NUMERIC,
    *("int", "ints", "float", "dtype", "string", "bytes", "graph"),
    "shorts",  # a vector of int16
    "element",  # the bytes of one value of the operand's type
    "int_element",  # an int32, used when the type is an integer or boolean
    "fp_element",  # the bytes of a float32, used when the type is floating-point
    "shape",  # a vector that repeats an output's shape
)


def load_layouts(
    name: str,
    wire: Item,
    operands: tuple[Operand, ...],
    attributes: tuple[Attribute, ...],
    spec: Spec,
) -> dict[str, Layout]:
    """A layout for each version that lists the operator; one that is not stated is inherited."""
    stated = wire.entries()
    for version, item in stated.items():
        if version not in spec.versions:
            raise unknown(item.place, "version", version, spec.versions)
        if name not in spec.versions[version].ops:
            raise item.place.error(f"version {version} does not list {name} among its ops")
    layouts: dict[str, Layout] = {}
    had: set[str] | None = None  # the slots in the first version that gave it a table of its own
    for listed in spec.versions.values():
        if name not in listed.op_codes:
            continue
        if listed.name in stated:
            layout: Layout | None = _layout(stated[listed.name], operands, attributes, spec)
        else:
            layout = inherited_layout(layouts, listed.fork_of, spec)
        if layout is None:
            raise wire.place.error(
                f"version {listed.name} lists {name}, so it needs a `wire` layout"
            )
        if listed.tables is None and layout.table is None:
            raise wire.place.error(f"in version {listed.name} every operator has a table")
        if listed.tables is not None and layout.table not in (None, *listed.tables):
            raise unknown(wire.place, f"{listed.name} table", layout.table, listed.tables)
        if listed.tables is None:
            had = had if had is not None else {slot.name for slot in layout.slots}
            added = tuple(slot.name for slot in layout.slots if slot.name not in had)
            layout = replace(layout, added=added)
        layouts[listed.name] = layout
    return layouts


def inherited_layout(older: dict[str, Layout], fork_of: str | None, spec: Spec) -> Layout | None:
    """The layout for a version that states none, from the `older` ones.

    A vendor's version takes that of the version it forks, or else the latest vendor's. One of
    TOSA's takes the latest of TOSA's.
    """
    if fork_of in older:
        return older[fork_of]
    alike = [
        one for name, one in older.items() if bool(spec.versions[name].fork_of) == bool(fork_of)
    ]
    return alike[-1] if alike else None


def _layout(
    item: Item, operands: tuple[Operand, ...], attributes: tuple[Attribute, ...], spec: Spec
) -> Layout:
    if not isinstance(item.value, dict):
        item = Item({} if item.value is None else {"table": item}, item.place)
    entry = item.record([], ["table", "slots", "operands", "fixed", "absent"])
    by_name = {attribute.name: attribute for attribute in attributes}
    names = [operand.name for operand in operands]
    fixed = entry.item("fixed", {}).record([], by_name)
    table = entry.text("table")
    slots = tuple(_slot(slot, names, by_name, spec) for slot in entry.item("slots", []).items())
    absent = entry.item("absent", {}).record([], [slot.name for slot in slots])
    for value in (*fixed.values(), *absent.values()):
        if not isinstance(value.value, int | str) and isnan(value.expect(float, "a number")):
            raise value.place.error(f"expected a number, got {value.value}")
    return Layout(
        table=table and check_identifier(table, item.place),
        slots=slots,
        operands=tuple(one.choice("input", names) for one in entry.item("operands", []).items()),
        fixed={key: value.plain() for key, value in fixed.items()},
        absent={one.name: _held(one, absent[one.name]) for one in slots if one.name in absent},
    )


def _held(slot: Slot, item: Item) -> int | float:
    """A number as the slot would hold it."""
    value: int | float = item.plain()
    if slot.encoding not in ("float", "float32"):
        return value
    try:
        return widths.as_float32(value)
    except (OverflowError, struct.error):
        raise item.place.error(f"{value!r} is no float32") from None


def _slot(item: Item, operands: list[str], attributes: dict[str, Attribute], spec: Spec) -> Slot:
    name, _, encoding = item.text().partition(":")
    if name not in attributes and not (name in operands and encoding):
        raise unknown(item.place, "attribute", name, attributes)
    encoding = encoding or attributes[name].stated_type
    picks_member = "|" in encoding and all(spec.enum_of(one) for one in encoding.split("|"))
    if not picks_member and encoding not in (*ENCODINGS, *spec.enums):
        raise unknown(item.place, "encoding", encoding, [*ENCODINGS, *spec.enums])
    return Slot(name, encoding)
