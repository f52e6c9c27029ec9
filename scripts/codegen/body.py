"""Checks a composite's body, and prints it as Python that calls other operators."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Sequence
from dataclasses import dataclass

from codegen.functions import Parameter, parameters
from codegen.model import Expr, Op, Spec
from codegen.source import SpecError, unknown

ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.LShift)
#: What a value is. Plain values are numbers, names of types and members, and sequences of those.
PLAIN, TENSOR, TENSORS = "a plain value", "a tensor", "several tensors"


@dataclass(frozen=True)
class _Value:
    tree: ast.expr
    kind: str
    count: int | None = None  # of several tensors, where it is known


def body_lines(op: Op, spec: Spec) -> list[str]:
    """A composite's statements, which leave its outputs in `_result`."""
    assert op.body
    _refuse_cycles(op, spec, ())
    body, lines = _Body(op, spec), []
    for name, expr in [*op.lets.items(), ("_result", op.body)]:
        body.place = expr.place
        value = body.visit(expr.tree)
        body.names[name] = _Value(ast.Name(name), value.kind, value.count)
        lines.append(f"{name} = {ast.unparse(value.tree)}")
    wanted = (TENSOR, None) if len(op.outputs) == 1 else (TENSORS, len(op.outputs))
    if (value.kind, value.count) != wanted or isinstance(value.tree, ast.List):
        described = TENSOR if len(op.outputs) == 1 else f"a tuple of {len(op.outputs)} tensors"
        raise op.body.place.error(f"the body must give {described}, as `outputs` says")
    return lines


def _refuse_cycles(op: Op, spec: Spec, callers: tuple[str, ...]) -> None:
    if op.name in callers:
        raise op.place.error(f"{op.name} is defined by itself")
    expressions: list[Expr] = [*op.lets.values(), op.body] if op.body else []
    for node in (node for expr in expressions for node in ast.walk(expr.tree)):
        match node:
            case ast.Call(ast.Name(name)) if name.upper() in spec.ops:
                _refuse_cycles(spec.ops[name.upper()], spec, (*callers, op.name))


class _Body:
    """Admits only calls of operators and arithmetic on plain values, and resolves their names."""

    def __init__(self, op: Op, spec: Spec) -> None:
        self.place, self.spec = op.place, spec
        kinds = {one.name: TENSORS if one.is_list else TENSOR for one in op.inputs}
        kinds |= {one.name: PLAIN for one in op.public_attributes}
        self.names = {name: _Value(ast.Name(name), kind) for name, kind in kinds.items()}

    def error(self, node: ast.AST, problem: str) -> SpecError:
        return self.place.error(f"{problem}: {ast.unparse(node)}")

    def visit(self, node: ast.expr) -> _Value:
        match node:
            case ast.Constant(int() | float()):
                return _Value(node, PLAIN)
            case ast.Name(name):
                return self.name(name)
            case ast.Call(ast.Name(name)):
                return self.call(name, node)
            case ast.Attribute(owner, "shape" | "dtype" as part):
                if (tensor := self.visit(owner)).kind != TENSOR:
                    raise self.error(node, f"{tensor.kind} has no {part}")
                return _Value(ast.Call(ast.Name(f"_calls.{part}_of"), [tensor.tree], []), PLAIN)
            case ast.Tuple(entries) | ast.List(entries):
                return self.sequence(node, entries)
            case ast.Subscript(owner, index):
                return self.subscript(node, self.visit(owner), index)
            case ast.BinOp(left, operator, right) if isinstance(operator, ARITHMETIC):
                return _Value(ast.BinOp(self.plain(left), operator, self.plain(right)), PLAIN)
            case ast.UnaryOp(ast.USub() as operator, operand):
                return _Value(ast.UnaryOp(operator, self.plain(operand)), PLAIN)
        raise self.error(node, "not allowed in a body")

    def plain(self, node: ast.expr) -> ast.expr:
        if (value := self.visit(node)).kind != PLAIN:
            raise self.error(node, f"only an operator can compute with {value.kind}")
        return value.tree

    def name(self, name: str) -> _Value:
        if name in self.names:
            return self.names[name]
        if name in self.spec.dtypes or self.spec.enum_of(name):
            return _Value(ast.Constant(name), PLAIN)
        raise unknown(self.place, "name", name, self.names)

    def sequence(self, node: ast.Tuple | ast.List, entries: Sequence[ast.expr]) -> _Value:
        values = [
            _Value(ast.Starred(self.plain(one.value)), PLAIN)
            if isinstance(one, ast.Starred)
            else self.visit(one)
            for one in entries
        ]
        tree = type(node)([value.tree for value in values])
        if all(value.kind == PLAIN for value in values):
            return _Value(tree, PLAIN)
        if any(value.kind != TENSOR for value in values):
            raise self.error(node, "a sequence holds only tensors, or only plain values")
        return _Value(tree, TENSORS, len(values))

    def subscript(self, node: ast.expr, owner: _Value, index: ast.expr) -> _Value:
        if owner.kind == TENSOR:
            raise self.error(node, "only an operator can take part of a tensor")
        if isinstance(index, ast.Slice):
            bounds = [one and self.plain(one) for one in (index.lower, index.upper, index.step)]
            return _Value(ast.Subscript(owner.tree, ast.Slice(*bounds)), owner.kind)
        kind = PLAIN if owner.kind == PLAIN else TENSOR
        return _Value(ast.Subscript(owner.tree, self.plain(index)), kind)

    def call(self, name: str, node: ast.Call) -> _Value:
        callees = {op.function: op for op in self.spec.ops.values() if op.native or op.body}
        if name not in callees:
            raise unknown(self.place, "operator", name, callees)
        callee = callees[name]
        if callee.body and name in self.names:
            raise self.error(node, f"an argument or a `let` hides the operator {name}")
        arguments = [self.visit(one).tree for one in node.args]
        keywords = {one.arg or "**": self.visit(one.value).tree for one in node.keywords}
        try:
            _signature(callee).bind(*arguments, **keywords)
        except TypeError as error:
            raise self.place.error(f"{name}: {error}") from None
        function = ast.Name(f"_ops.{name}" if callee.native else name)
        tree = ast.Call(function, arguments, [ast.keyword(*pair) for pair in keywords.items()])
        count = len(callee.outputs)
        return _Value(tree, TENSOR) if count == 1 else _Value(tree, TENSORS, count)


def _signature(op: Op) -> inspect.Signature:
    """Without `out`, which a body has no array for."""
    kind: inspect._ParameterKind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    found: list[inspect.Parameter] = []
    for one in parameters(op):
        if one == "/":
            found = [earlier.replace(kind=inspect.Parameter.POSITIONAL_ONLY) for earlier in found]
        elif not isinstance(one, Parameter):
            kind = inspect.Parameter.KEYWORD_ONLY
        elif one.name != "out":
            default = one.default or inspect.Parameter.empty
            found.append(inspect.Parameter(one.name, kind, default=default))
    return inspect.Signature(found)
