"""Checks a composite's body, and prints it as Python that calls other operators."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Sequence
from dataclasses import dataclass

from codegen.functions import Parameter, parameters
from codegen.model import Expr, Op, Spec
from codegen.source import SpecError, check_identifier, unknown

ARITHMETIC = (ast.Add, ast.Sub, ast.Div, ast.FloorDiv, ast.Mod)
#: Arithmetic whose result could be enormous goes through these methods of hooks.calls.Body, which
#: limit its size.
BOUNDED = {ast.Mult: "_body.times", ast.Pow: "_body.power", ast.LShift: "_body.shift"}
COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
#: Functions of plain values: what computes each, and its fewest and most arguments.
#: An operator of the same name takes precedence, so that a new function breaks no existing spec.
FUNCTIONS = {
    "range": ("_body.count", 1, 3),
    "len": ("_builtins.len", 1, 1),
    "rank": ("_builtins.len", 1, 1),
    "min": ("_builtins.min", 1, None),
    "max": ("_builtins.max", 1, None),
    "sum": ("_builtins.sum", 1, 1),
    "prod": ("_body.product", 1, 1),
    "any": ("_builtins.any", 1, 1),
    "all": ("_builtins.all", 1, 1),
}
#: A user's expression is checked here, and must not fail `make lint` for its style.
UNLINTED = "# type: ignore[arg-type, unused-ignore]  # noqa"
#: What a value is. Plain values are numbers, names of types and members, and sequences of those.
PLAIN, TENSOR, TENSORS = "a plain value", "a tensor", "several tensors"


@dataclass(frozen=True)
class _Value:
    tree: ast.expr
    kind: str
    count: int | None = None  # of several tensors, where it is known


def body_lines(op: Op, spec: Spec) -> list[str]:
    """A composite's statements, which leave its outputs in `_outputs`."""
    assert op.body
    _refuse_cycles(op, spec, ())
    body = _Body(op, spec)
    lines = [f"{a.name} = _body.attribute({a.name!r}, {a.name})" for a in op.public_attributes]
    for name, expr in [*op.lets.items(), ("_result", op.body)]:
        body.place = expr.place
        value = body.visit(expr.tree)
        body.names[name] = _Value(ast.Name(name), value.kind, value.count)
        lines.append(f"{name} = {ast.unparse(value.tree)}  {UNLINTED}")
    wanted = (TENSOR, None) if len(op.outputs) == 1 else (TENSORS, len(op.outputs))
    if (value.kind, value.count) != wanted or isinstance(value.tree, ast.List):
        described = TENSOR if len(op.outputs) == 1 else f"a tuple of {len(op.outputs)} tensors"
        raise op.body.place.error(f"the body must give {described}, as `outputs` says")
    inputs = ast.unparse(ast.Tuple([ast.Name(one.name) for one in op.inputs]))
    if len(op.outputs) == 1:
        return [*lines, f"_outputs = _body.output(_result, {inputs})"]
    outputs = (f"_body.output(_result[{i}], {inputs})" for i in range(len(op.outputs)))
    return [*lines, f"_outputs = ({', '.join(outputs)})"]


def _call(function: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function), list(arguments), [])


def _refuse_cycles(op: Op, spec: Spec, callers: tuple[str, ...]) -> None:
    if op.name in callers:
        raise op.place.error(f"{op.name} is defined by itself")
    expressions: list[Expr] = [*op.lets.values(), op.body] if op.body else []
    for node in (node for expr in expressions for node in ast.walk(expr.tree)):
        match node:
            case ast.Call(ast.Name(name)) if name.upper() in spec.ops:
                _refuse_cycles(spec.ops[name.upper()], spec, (*callers, op.name))


class _Body:
    """Admits only calls of operators and computation on plain values, and resolves their names."""

    def __init__(self, op: Op, spec: Spec) -> None:
        self.place, self.spec = op.place, spec
        self.callees = {one.function: one for one in spec.ops.values() if one.native or one.body}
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
            case ast.Call(ast.Name(name)) if name in FUNCTIONS and name not in self.callees:
                return _Value(self.function(name, node), PLAIN)
            case ast.Call(ast.Name(name)):
                return self.call(name, node)
            case ast.Attribute(owner, "shape" | "dtype" as part):
                return _Value(self.part(node, owner, part), PLAIN)
            case ast.IfExp():
                return self.conditional(node)
            case ast.ListComp() | ast.GeneratorExp():
                return self.comprehension(node)
            case ast.Tuple(entries) | ast.List(entries):
                return self.sequence(node, entries)
            case ast.Subscript(owner, index):
                return self.subscript(node, self.visit(owner), index)
        return _Value(self.operation(node), PLAIN)

    def operation(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.BinOp(left, operator, right) if type(operator) in BOUNDED:
                return _call(BOUNDED[type(operator)], self.plain(left), self.plain(right))
            case ast.BinOp(left, operator, right) if isinstance(operator, ARITHMETIC):
                return ast.BinOp(self.plain(left), operator, self.plain(right))
            case ast.UnaryOp(ast.USub() as operator, operand):
                return ast.UnaryOp(operator, self.plain(operand))
            case ast.UnaryOp(ast.Not() as operator, operand):
                return ast.UnaryOp(operator, self.known(operand))
            case ast.BoolOp(operator, operands):
                return ast.BoolOp(operator, [self.known(one) for one in operands])
            case ast.Compare(left, tests, rest) if all(isinstance(t, COMPARISONS) for t in tests):
                return ast.Compare(self.known(left), tests, [self.known(one) for one in rest])
        raise self.error(node, "not allowed in a body")

    def known(self, node: ast.expr) -> ast.expr:
        """Code for a plain value that a condition or a function reads.

        Unless it is a constant or a test, the code refuses an unknown size, which would otherwise
        silently compare unequal.
        """
        tree = self.plain(node)
        is_known = isinstance(tree, ast.Constant | ast.Compare | ast.BoolOp)
        return tree if is_known else _call("_body.known", tree)

    def part(self, node: ast.expr, owner: ast.expr, part: str) -> ast.expr:
        if (tensor := self.visit(owner)).kind != TENSOR:
            raise self.error(node, f"{tensor.kind} has no {part}")
        return _call(f"_calls.{part}_of", tensor.tree)

    def conditional(self, node: ast.IfExp) -> _Value:
        test, then, otherwise = self.known(node.test), *map(self.visit, (node.body, node.orelse))
        if then.kind != otherwise.kind:
            raise self.error(node, f"one branch gives {then.kind}, and the other {otherwise.kind}")
        count = then.count if then.count == otherwise.count else None
        return _Value(ast.IfExp(test, then.tree, otherwise.tree), then.kind, count)

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> _Value:
        outer, loops = dict(self.names), []
        for loop in node.generators:
            if loop.is_async or not isinstance(loop.target, ast.Name):
                raise self.error(node, "a comprehension's `for` takes one name")
            name = check_identifier(loop.target.id, self.place)
            if name in self.names:
                raise self.error(node, f"the name {name!r} is already in use")
            if (source := self.visit(loop.iter)).kind == TENSOR:
                raise self.error(loop.iter, "only an operator can take part of a tensor")
            self.names[name] = _Value(ast.Name(name), PLAIN if source.kind == PLAIN else TENSOR)
            tests = [self.known(test) for test in loop.ifs]
            loops.append(ast.comprehension(loop.target, _call("_body.each", source.tree), tests, 0))
        entry, self.names = self.visit(node.elt), outer
        if entry.kind == TENSORS:
            raise self.error(node, "a sequence holds only tensors, or only plain values")
        tree = _call("_builtins.tuple", ast.GeneratorExp(entry.tree, loops))
        return _Value(tree, PLAIN if entry.kind == PLAIN else TENSORS)

    def function(self, name: str, node: ast.Call) -> ast.expr:
        function, fewest, most = FUNCTIONS[name]
        if node.keywords or not fewest <= len(node.args) <= (most or len(node.args)):
            raise self.error(node, f"{name} does not take these arguments")
        if name == "rank":
            return _call(function, self.part(node, node.args[0], "shape"))
        if name == "len":
            if (value := self.visit(node.args[0])).kind == TENSOR:
                raise self.error(node, "a tensor has no length, but a `rank` and a `shape`")
            return _call(function, value.tree)
        return _call(function, *map(self.known, node.args))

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
        values = [self.entry(one) for one in entries]
        trees = [value.tree for value in values]
        if all(value.kind == PLAIN for value in values):
            return _Value(ast.Tuple(trees), PLAIN)  # like shapes, so that they compare and join
        if any(value.kind != TENSOR for value in values):
            raise self.error(node, "a sequence holds only tensors, or only plain values")
        is_counted = not any(isinstance(tree, ast.Starred) for tree in trees)
        return _Value(type(node)(trees), TENSORS, len(values) if is_counted else None)

    def entry(self, node: ast.expr) -> _Value:
        """One entry of a sequence. For `*entries`, the result's kind is that of each entry."""
        if not isinstance(node, ast.Starred):
            return self.visit(node)
        if (several := self.visit(node.value)).kind == TENSORS:
            return _Value(ast.Starred(_call("_body.each", several.tree)), TENSOR)
        if several.kind == TENSOR:
            raise self.error(node, "only an operator can take part of a tensor")
        return _Value(ast.Starred(several.tree), PLAIN)

    def subscript(self, node: ast.expr, owner: _Value, index: ast.expr) -> _Value:
        if owner.kind == TENSOR:
            raise self.error(node, "only an operator can take part of a tensor")
        if isinstance(index, ast.Slice):
            bounds = [one and self.plain(one) for one in (index.lower, index.upper, index.step)]
            return _Value(ast.Subscript(owner.tree, ast.Slice(*bounds)), owner.kind)
        kind = PLAIN if owner.kind == PLAIN else TENSOR
        return _Value(ast.Subscript(owner.tree, self.plain(index)), kind)

    def call(self, name: str, node: ast.Call) -> _Value:
        if name not in self.callees:
            raise unknown(self.place, "operator", name, self.callees)
        callee = self.callees[name]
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
    """The operator's signature as a body may call it: without the parameter `out`."""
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
