"""An operator's signature for type checkers, which is narrower than the one that `help` shows.

It spells out enums' names, the lengths of tuples, and which calls give a BlockScaled.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from codegen import functions
from codegen.functions import Parameter
from codegen.model import Attribute, DType, Op, Operand, Spec

HELD = {"int": "int", "ints": "tuple[int, ...]", "floats": "tuple[float, ...]"}


@dataclass(frozen=True)
class Overload:
    parameters: list[Parameter | str]
    result: str


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def _spellings(names: Iterable[str]) -> list[str]:
    """Calls take a name in any case; these are the two that people write."""
    return list(dict.fromkeys(one for name in names for one in (name.upper(), name.lower())))


def type_names(dtype: DType, spec: Spec) -> list[str]:
    """The strings that name a type, with NumPy's names unless those mean another type."""
    names = _spellings([dtype.name])
    first = next(one for one in spec.dtypes.values() if one.numpy == dtype.numpy)
    if dtype.numpy and dtype is first and dtype.numpy not in spec.dtypes:
        names.append(dtype.numpy)
    if dtype.numpy in names and (
        sized := re.fullmatch(r"(int|uint|float)(8|16|32|64)", dtype.numpy or "")
    ):
        code = f"{sized[1][0]}{dtype.item_size}"
        names += [code, f"<{code}"]
    return names


def _vector(length: int) -> str:
    return f"tuple[{', '.join(['SupportsIndex'] * length)}] | AnyLength[SupportsIndex]"


def attribute_parameter(attribute: Attribute) -> Parameter:
    plain = functions.attribute_parameter(attribute)
    if attribute.enum:
        annotation = f"{attribute.type} | Literal[{quoted(_spellings(attribute.enum.ids))}]"
    elif attribute.parts:
        annotation = _vector(len(attribute.parts))
    else:
        return plain
    return replace(plain, annotation=annotation + " | None" * (plain.default == "None"))


def attribute_field(attribute: Attribute) -> Parameter:
    """As an attribute object holds it: a name has become a member, and a list a tuple."""
    given = attribute_parameter(attribute)
    if attribute.enum:
        annotation = attribute.type
    elif attribute.parts:
        annotation = f"tuple[{', '.join(['int'] * len(attribute.parts))}]"
    elif attribute.type in HELD:
        annotation = HELD[attribute.type]
    else:
        return given
    return replace(given, annotation=annotation + " | None" * (given.default == "None"))


def _takes_integer_tuple(op: Op, operand: Operand) -> bool:
    """Whether it is a `const` input of two or more integer parts.

    An input of one part takes a bare number too, so it stays annotated as Constant.
    """
    if not operand.const or len(operand.parts) < 2 or not (operand.variable or operand.fixed):
        return False
    return not any(one.is_real for one in operand.fixed or [row.dtype(operand) for row in op.rows])


def parameters(op: Op) -> list[Parameter | str]:
    narrower = {one.name: attribute_parameter(one).annotation for one in op.public_attributes}
    for one in op.inputs:
        if _takes_integer_tuple(op, one):
            narrower[one.name] = f"{_vector(len(one.parts))} | TensorLike"
    return _annotated(functions.parameters(op), narrower)


def _annotated(given: list[Parameter | str], annotations: dict[str, str]) -> list[Parameter | str]:
    return [
        replace(one, annotation=annotations[one.name])
        if isinstance(one, Parameter) and one.name in annotations
        else one
        for one in given
    ]


def result(op: Op) -> str:
    """The return annotation of the implementation, which must cover all its overloads."""
    return "Array | BlockScaled" if overloads(op) else functions.result_annotation(op)


def overloads(op: Op) -> list[Overload]:
    """The call that gives a BlockScaled, and then the ordinary one; none if no call does."""
    annotations = _asking_for_blocks(op)
    if not annotations:
        return []
    ordinary = parameters(op)
    for_blocks = _annotated(ordinary, annotations | {"out": "BlockScaled | None"})
    found = [Overload(for_blocks, "BlockScaled"), Overload(ordinary, "Array")]
    # pyright gives a list of untyped values the first overload that matches.
    lists = {
        one.name: "Sequence[Array]" for one in op.inputs if one.is_list and one.name in annotations
    }
    return [Overload(_annotated(ordinary, lists), "Array"), *found] if lists else found


def _asking_for_blocks(op: Op) -> dict[str, str]:
    """The parameter that makes the result block-scaled, with the type that it then has."""
    if functions.result_annotation(op) != "Array" or not op.outputs[0].variable:
        return {}
    output, rows = op.outputs[0], [row for row in op.rows if row.is_listed]
    gives_blocks = [bool(row.dtype(output).values) for row in rows]
    if not any(gives_blocks):
        return {}
    if output.stated and op.native:
        symbols = sorted({row.dtype(output).symbol for row in rows if row.dtype(output).values})
        members = ", ".join(f"DType.{symbol}" for symbol in symbols)
        return {"out_dtype": f"Literal[{members}, {quoted(_spellings(symbols))}]"}
    for one in op.inputs:
        if one.variable and [bool(row.dtype(one).values) for row in rows] == gives_blocks:
            return {one.name: "Sequence[BlockScaled]" if one.is_list else "BlockScaled"}
    tensors = (one for one in op.public_attributes if one.type == "tensor" and one.required)
    return {one.name: "BlockScaled" for one in tensors if one.variable in (None, output.variable)}
