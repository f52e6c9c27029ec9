"""Builds the conditions under which a call must avoid a fast path (docs/spec.md, "Fast paths").

A tuned kernel or a trait lists the attributes that it `honours` and the types that it `takes`. Each
function here gives shape expressions, of which one is true if a call uses anything else.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable

from codegen.demands import names_read
from codegen.model import Attribute, DType, Expr, Op, Row
from codegen.source import Item


def beyond_kernel(op: Op) -> list[Expr]:
    """Tests for attributes and enum members that the tuned kernel and traits do not honour."""
    honours = op.traits.honours
    if op.kernel is None or honours is None:
        return []
    known = {*honours, *_consumed(op, op.kernel.fields.values())}
    tests = [_changed(one) for one in op.attributes if one.name not in known]
    for one in op.attributes:
        members = list(one.enum.extensions) if one.enum else []
        if set(members) & set(honours):  # otherwise the enum only feeds the kernel's fields
            tests += [f"{one.name} == {member}" for member in members if member not in honours]
    return [Expr.parse(Item(test, op.place)) for test in tests]


def beyond_types(op: Op) -> list[Expr]:
    """Tests for the type rows that the tuned kernel and traits do not take."""
    tests = [
        " and ".join(f"{variable} == {_name(value)}" for variable, value in row.types.items())
        for row in op.rows
        if not row.has_blocks  # checks.py handles rows of block-scaled types
        if op.traits.takes is not None and not any(_fits(op, row, one) for one in op.traits.takes)
    ]
    return [Expr.parse(Item(test or "True", op.place)) for test in tests]


def _name(value: DType | str) -> str:
    return value.name if isinstance(value, DType) else value


def _fits(op: Op, row: Row, choices: dict[str, list[str]]) -> bool:
    """Whether a type row matches one row of `takes`.

    Keys for operands that the operator lacks are ignored. A choice may be another key, such as
    `first`, which stands for that operand's type.
    """
    operands = [*zip(("first", "second", "third"), op.inputs, strict=False)]
    found = {key: row.dtype(one).name for key, one in [*operands, ("output", op.outputs[0])]}
    found |= {one.name: _name(row.types[one.variable]) for one in op.attributes if one.variable}
    return all(
        found[key] in [found.get(name, name) for name in names]
        for key, names in choices.items()
        if key in found
    )


def beyond_view(op: Op) -> list[Expr]:
    """Tests that an attribute which the `view` expression ignores is not at its default."""
    assert op.traits.view
    known, tests = _consumed(op, [op.traits.view]), []
    for one in op.attributes:
        if one.name not in known:
            types, variable = ", ".join(t.name for t in one.only_for), op.inputs[0].variable
            matters = f" and {variable} in ({types},)" if types and variable else ""
            tests.append(f"({_changed(one)}){matters}")
    return [Expr.parse(Item(test, op.place)) for test in tests]


def _consumed(op: Op, expressions: Iterable[Expr]) -> set[str]:
    """The names that these expressions read, and those that decide only types and shapes.

    An attribute with a default may be newer than the kernel, and change more than the shape.
    """
    shaping = names_read(op, *(one.shape.tree for one in op.outputs if one.shape))
    return names_read(op, *(expr.tree for expr in expressions)).union(
        one.name
        for one in op.attributes
        if one.type == "dtype" or (one.name in shaping and one.default is None)
    )


def _changed(attribute: Attribute) -> str:
    """A shape expression that is false only while the attribute has its default."""
    name, default = attribute.name, attribute.default
    if attribute.type == "bool" and default is not None:
        return f"not {name}" if default else name
    if isinstance(default, list) and all(map(math.isfinite, default)):
        entries = [f"{name}[{index}] != {value + 0}" for index, value in enumerate(default)]
        return " or ".join([f"len({name}) != {len(default)}", *entries])
    if isinstance(default, str) or (isinstance(default, int | float) and math.isfinite(default)):
        return f"{name} != {default}"
    if isinstance(default, float) and math.isinf(default):  # expressions have no infinity
        return f"not {name} {'> ' if default > 0 else '< -'}{sys.float_info.max}"
    return "True"
