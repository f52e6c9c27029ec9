"""An operator as a Python function: its parameters, its docstring and a composite's body."""

from __future__ import annotations

import ast
import inspect
import textwrap
from dataclasses import dataclass

from codegen.model import Attribute, DType, Expr, Op, Operand, Row, Spec
from codegen.source import unknown

ANNOTATIONS = {
    "bool": "bool",
    "int": "SupportsIndex",
    "ints": "Integers",
    "float": "float",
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
    if isinstance(one.default, float) and not abs(one.default) < float("inf"):
        return f'float("{one.default}")'
    return repr(tuple(one.default) if isinstance(one.default, list) else one.default)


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
        return " or ".join(attribute.enum.extensions)
    text = f"({', '.join(attribute.parts)})" if attribute.parts else attribute.type
    if attribute.variable:
        text += (
            f" {attribute.variable}" if attribute.type == "dtype" else f" of {attribute.variable}"
        )
    implied = default_of(attribute) == "None" and attribute.type != "tensor"
    return text + "; by default, what the operands imply" * implied


def documentation(op: Op) -> str:
    arguments = [f"{one.name}: {describe_operand(one)}" for one in op.inputs]
    arguments += [f"{one.name}: {describe_attribute(one)}" for one in op.public_attributes]
    rows = [
        f"{', '.join(f'{name}={type_name(row.types[name])}' for name in op.variables)} ({row.needs})"
        for row in op.rows[:MOST_ROWS_IN_A_DOCSTRING]
        if op.variables
    ]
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


def body_lines(op: Op, spec: Spec) -> list[str]:
    """A composite's statements, which leave its outputs in `_result`."""
    assert op.body
    _refuse_cycles(op, spec, ())
    known = {one.name for one in op.inputs} | {one.name for one in op.public_attributes}
    lines = []
    for name, expr in [*op.lets.items(), ("_result", op.body)]:
        lines.append(
            f"{name} = {ast.unparse(_Body(expr, known, spec).visit(ast.parse(expr.text)))}"
        )
        known.add(name)
    return lines


def _refuse_cycles(op: Op, spec: Spec, callers: tuple[str, ...]) -> None:
    if op.name in callers:
        raise op.place.error(f"{op.name} is defined by itself")
    for expr in [*op.lets.values(), op.body] if op.body else []:
        for node in ast.walk(expr.tree):
            match node:
                case ast.Call(ast.Name(name)) if name.upper() in spec.ops:
                    _refuse_cycles(spec.ops[name.upper()], spec, (*callers, op.name))


class _Body(ast.NodeTransformer):
    """Admits only calls of operators and arithmetic on sizes, and resolves their names."""

    ALLOWED = (
        ast.Module,
        ast.Expr,
        ast.Tuple,
        ast.List,
        ast.keyword,
        ast.Load,
        ast.Subscript,
        ast.Slice,
    )
    NUMERIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.USub)

    def __init__(self, expr: Expr, known: set[str], spec: Spec) -> None:
        self.place, self.known, self.spec = expr.place, known, spec

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Call(ast.Name(name), arguments, keywords):
                function = ast.Name(self.callee(name, node))
                parts = ast.Call(ast.Constant(0), arguments, keywords)
                self.generic_visit(parts)
                return ast.Call(function, parts.args, parts.keywords)
            case ast.Name(name) if name in self.known:
                return node
            case ast.Name(name) if name in self.spec.dtypes or self.spec.enum_of(name):
                return ast.Constant(name)
            case ast.Name(name):
                raise unknown(self.place, "name", name, self.known)
            case ast.Constant(int() | float()):
                return node
            case ast.Attribute(owner, "shape"):
                return ast.Call(ast.Name("_calls.shape_of"), [self.expression(owner)], [])
            case ast.Attribute(owner, "dtype"):
                return ast.Call(ast.Name("_calls.dtype_of"), [self.expression(owner)], [])
            case ast.BinOp() | ast.UnaryOp() if self.computes_on_tensors(node):
                raise self.place.error(
                    f"use operators for arithmetic on tensors: {ast.unparse(node)}"
                )
        if not isinstance(node, self.ALLOWED + self.NUMERIC):
            raise self.place.error(f"not allowed in a body: {ast.unparse(node)}")
        return self.generic_visit(node)

    def expression(self, node: ast.expr) -> ast.expr:
        result = self.visit(node)
        assert isinstance(result, ast.expr)
        return result

    def computes_on_tensors(self, node: ast.AST) -> bool:
        inputs = {
            one.name
            for op in self.spec.ops.values()
            if op.body
            for one in op.inputs
            if not one.const
        }
        return any(
            isinstance(child, ast.Call)
            or (isinstance(child, ast.Name) and child.id in inputs & self.known)
            for child in ast.iter_child_nodes(node)
        )

    def callee(self, name: str, call: ast.Call) -> str:
        callable_ops = {op.function: op for op in self.spec.ops.values() if op.native or op.body}
        if name not in callable_ops:
            raise unknown(self.place, "operator", name, callable_ops)
        try:
            _signature(callable_ops[name]).bind(
                *call.args, **{k.arg or "": k for k in call.keywords}
            )
        except TypeError as error:
            raise self.place.error(f"{name}: {error}") from None
        return f"_ops.{name}" if callable_ops[name].native else name


def _signature(op: Op) -> inspect.Signature:
    kind: inspect._ParameterKind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    found: list[inspect.Parameter] = []
    for one in parameters(op):
        if isinstance(one, Parameter):
            found.append(
                inspect.Parameter(one.name, kind, default=one.default or inspect.Parameter.empty)
            )
        elif one == "/":
            found = [earlier.replace(kind=inspect.Parameter.POSITIONAL_ONLY) for earlier in found]
        else:
            kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Signature(found)
