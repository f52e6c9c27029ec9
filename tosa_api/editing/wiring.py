"""How a block's operators are connected, by tensors and by variables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tosa_api._generated.enums import Op
from tosa_api.errors import ValidationError
from tosa_api.hooks.variables import check_shareable, declared_by
from tosa_api.ir.records import Block, Operator, Place


def check_wiring(main: Block) -> None:
    """Check that each tensor is declared, written once, and written before it is read.

    Edits rely on that, but not on the operators being valid.
    """
    for block in main.walk():
        written: set[str] = set()
        where = f"block {block.name!r}"
        _write(where, block, block.inputs, written)
        for position, operator in enumerate(block.operators):
            _read(Place(block, position), operator.inputs, written)
            _write(Place(block, position), block, operator.outputs, written)
        _read(where, block.outputs, written)


def _read(where: object, names: tuple[str, ...], written: set[str]) -> None:
    for name in names:
        if name not in written:
            raise ValidationError(
                f"{where}: tensor {name!r} is no input and no earlier operator writes it"
            )


def _write(where: object, block: Block, names: tuple[str, ...], written: set[str]) -> None:
    for name in names:
        if name in written or name not in block.tensors:
            fault = "written twice" if name in written else "not declared"
            raise ValidationError(f"{where}: tensor {name!r} is {fault}")
        written.add(name)


def within(operator: Operator) -> Iterator[Operator]:
    """The operator, and all those inside its regions."""
    yield operator
    for region in operator.regions:
        for block in region.walk():
            yield from block.operators


def variables(operator: Operator, use: Op) -> set[str]:
    """The variables that it reads, or writes, itself or in its regions."""
    return {one.fields["name"] for one in within(operator) if one.op is use}


def declarations(main: Block) -> dict[str, Operator]:
    found: dict[str, Operator] = {}
    for block in main.walk():
        for operator in block.operators:
            if operator.op is Op.VARIABLE:
                found.setdefault(operator.fields["name"], operator)
    return found


def check_declarations(new: Mapping[str, Operator], earlier: Mapping[str, Operator]) -> None:
    """Refuse conflicting declarations of a name: joined graphs share variables by name."""
    for name, operator in new.items():
        if name in earlier:
            values = declared_by(operator.fields), declared_by(earlier[name].fields)
            check_shareable(name, *values, "rename it in one graph, with rewrite")


def with_declarations(main: Block, known: Mapping[str, Operator]) -> Block:
    """A variable that is still used stays declared, though an edit dropped its declaration."""
    uses = (Op.VARIABLE_READ, Op.VARIABLE_WRITE)
    operators = (one for block in main.walk() for one in block.operators)
    lost = {one.fields["name"] for one in operators if one.op in uses} - declarations(main).keys()
    restored = [operator for name, operator in known.items() if name in lost]
    return main._replace(operators=(*restored, *main.operators)) if restored else main
