"""An operator as a Python function: its parameters and its docstring."""

from __future__ import annotations

import ast
import textwrap
from dataclasses import dataclass

from codegen.model import Attribute, DType, Op, Operand, Row

ANNOTATIONS = {
    "bool": "bool",
    "int": "SupportsIndex",
    "ints": "Integers",
    "float": "float",
    "floats": "Sequence[float] | Array",
    "element": "Number",
    "dtype": "DTypeLike",
    "string": "str",
    "bytes": "bytes",
    "graph": "Region",
    "tensor": "TensorLike",
}
MOST_ROWS_IN_A_DOCSTRING = 12


@dataclass(frozen=True)
class Parameter:
    name: str
    annotation: str
    default: str | None = None  # as source

    def __str__(self) -> str:
        return f"{self.name}: {self.annotation}" + (f" = {self.default}" if self.default else "")


def default_of(one: Operand | Attribute) -> str | None:
    """An input's or attribute's default, as source."""
    if isinstance(one, Operand):
        if one.default is None:
            return None
    elif one.required:
        return None
    elif one.enum:
        return f"{one.enum.name}.{one.default}"
    elif one.type == "bytes":
        return repr(one.default.encode())
    return _source(one.default)


def _source(value: object) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, float) and not abs(value) < float("inf"):
        return f'float("{value}")'
    return repr(value)


def attribute_parameter(attribute: Attribute) -> Parameter:
    annotation = f"{attribute.type} | str" if attribute.enum else ANNOTATIONS[attribute.type]
    default = default_of(attribute)
    return Parameter(attribute.name, annotation + " | None" * (default == "None"), default)


def _input_parameter(op: Op, operand: Operand) -> Parameter:
    is_shape = bool(op.rows) and all(_holds_shape(row, operand) for row in op.rows)
    if operand.is_list:
        annotation = "Sequence[Constant]" if is_shape else "Sequence[TensorLike]"
    elif operand.const or is_shape:
        annotation = "Constant"
    else:
        annotation = "TensorLike | Number" if len(op.streams) > 1 or op.body else "TensorLike"
    return Parameter(operand.name, annotation, default_of(operand))


def _holds_shape(row: Row, operand: Operand) -> bool:
    return bool(operand.variable or operand.fixed) and row.dtype(operand).name == "shape"


def parameters(op: Op) -> list[Parameter | str]:
    """Data operands are positional-only, and whatever has a default is keyword-only."""
    data = [_input_parameter(op, one) for one in op.inputs if not one.const]
    rest = [_input_parameter(op, one) for one in op.inputs if one.const]
    rest += [attribute_parameter(attribute) for attribute in op.public_attributes]
    if any(output.stated for output in op.outputs) and op.native:
        rest.append(Parameter("out_dtype", "DTypeLike"))
    elif op.takes_out_dtype:
        rest.append(Parameter("out_dtype", "DTypeLike | None", "None"))
    if op.outputs and not op.hook:
        rest.append(Parameter("out", f"{result_annotation(op)} | None", "None"))
    required = [one for one in rest if one.default is None]
    optional = [one for one in rest if one.default is not None]
    return [*data, *["/"][: len(data)], *required, *["*"][: len(optional)], *optional]


def has_parameter(op: Op, name: str) -> bool:
    return any(isinstance(one, Parameter) and one.name == name for one in parameters(op))


def result_annotation(op: Op) -> str:
    if len(op.outputs) == 1:
        return "list[Array]" if op.outputs[0].is_list else "Array"
    return f"tuple[{', '.join('Array' for _ in op.outputs)}]" if op.outputs else "None"


def type_name(value: DType | str) -> str:
    return value.name if isinstance(value, DType) else value


def describe_operand(operand: Operand) -> str:
    kind = (
        operand.variable
        or " or ".join(dtype.name for dtype in reversed(operand.fixed))
        or "any type"
    )
    if operand.parts:
        return f"{kind} ({', '.join(operand.parts)})"
    shape = (
        f" {operand.shape.text}"
        if operand.shape and isinstance(operand.shape.tree, ast.List)
        else ""
    )
    return f"list of {kind}" if operand.is_list else kind + shape


def describe_attribute(attribute: Attribute) -> str:
    if attribute.enum:
        return " or ".join(one for one in attribute.enum.ids if one not in attribute.unsupported)
    text = f"({', '.join(attribute.parts)})" if attribute.parts else attribute.stated_type
    if attribute.variable:
        text += (
            f" {attribute.variable}" if attribute.type == "dtype" else f" of {attribute.variable}"
        )
    implied = default_of(attribute) == "None" and attribute.type != "tensor"
    return text + "; by default, what the operands imply" * implied


def _describe_row(op: Op, row: Row) -> str:
    types = ", ".join(f"{name}={type_name(row.types[name])}" for name in op.variables)
    return f"{types} ({row.needs})"


def documentation(op: Op) -> str:
    arguments = [f"{one.name}: {describe_operand(one)}" for one in op.inputs]
    arguments += [f"{one.name}: {describe_attribute(one)}" for one in op.public_attributes]
    rows = [_describe_row(op, row) for row in op.rows[:MOST_ROWS_IN_A_DOCSTRING] if op.variables]
    if len(op.rows) > MOST_ROWS_IN_A_DOCSTRING:
        rows.append(f'and more: see signatures("{op.function}")')
    sections = {
        "Args": arguments,
        "Returns": [f"{one.name}: {describe_operand(one)}" for one in op.outputs],
        "Types": rows,
    }
    paragraphs = [textwrap.fill(op.doc, 92)]
    paragraphs += [
        "\n    ".join([f"{title}:", *lines]) for title, lines in sections.items() if lines
    ]
    return "\n\n".join(paragraphs)
