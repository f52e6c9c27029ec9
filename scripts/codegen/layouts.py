"""Reads how each file version stores an operator's attributes."""

from __future__ import annotations

from math import isfinite

from codegen.formats import Layout, Slot
from codegen.model import Attribute, Operand, Spec
from codegen.source import Item, check_identifier, unknown

#: Beside these, an enum's name is its code, and `A|B` a boolean that picks one of two members.
ENCODINGS = (
    *("bool", "int", "ints", "float", "dtype", "string", "bytes", "graph"),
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
    """A layout for each version that lists the operator; one not stated is the next older one."""
    stated = wire.entries()
    for version, item in stated.items():
        if version not in spec.versions:
            raise unknown(item.place, "version", version, spec.versions)
        if name not in spec.versions[version].ops:
            raise item.place.error(f"version {version} does not list {name} among its ops")
    layouts: dict[str, Layout] = {}
    layout = None
    for listed in spec.versions.values():
        if listed.name in stated:
            layout = _layout(stated[listed.name], operands, attributes, spec)
        if name not in listed.ops:
            continue
        if layout is None:
            raise wire.place.error(
                f"version {listed.name} lists {name}, so it needs a `wire` layout"
            )
        if listed.tables is None and layout.table is None:
            raise wire.place.error(f"in version {listed.name} every operator has a table")
        if listed.tables is not None and layout.table not in (None, *listed.tables):
            raise unknown(wire.place, f"{listed.name} table", layout.table, listed.tables)
        layouts[listed.name] = layout
    return layouts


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
        if not (isinstance(value.value, int | str) or isfinite(value.expect(float, "a number"))):
            raise value.place.error(f"expected a finite number, got {value.value}")
    return Layout(
        table=table and check_identifier(table, item.place),
        slots=slots,
        operands=tuple(one.choice("input", names) for one in entry.item("operands", []).items()),
        fixed={key: value.plain() for key, value in fixed.items()},
        absent={key: value.plain() for key, value in absent.items()},
    )


def _slot(item: Item, operands: list[str], attributes: dict[str, Attribute], spec: Spec) -> Slot:
    name, _, encoding = item.text().partition(":")
    if name not in attributes and not (name in operands and encoding):
        raise unknown(item.place, "attribute", name, attributes)
    encoding = encoding or attributes[name].type
    picks_member = "|" in encoding and all(spec.enum_of(one) for one in encoding.split("|"))
    if not picks_member and encoding not in (*ENCODINGS, *spec.enums):
        raise unknown(item.place, "encoding", encoding, [*ENCODINGS, *spec.enums])
    return Slot(name, encoding)
