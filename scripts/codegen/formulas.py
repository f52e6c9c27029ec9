"""Prints an entry's expressions as Python, for `verify` and `make-tests` to evaluate for a call."""

from __future__ import annotations

import ast
import copy

from codegen.model import Expr, Op, Operand, Rule, Spec
from codegen.source import Item, unknown

_BUILT_IN = ("abs", "all", "any", "len", "max", "min", "range", "sum")
#: The functions that `tosa_api._formulas` defines.
_FUNCTIONS = (
    *("bits", "is_float", "is_nan", "is_power_of_two", "or_else", "prod", "rank", "repeats"),
    *("is_block_scale", "size"),
)
#: The methods of `suites.chance.Chance`, which only `draw` may use.
_RANDOM = ("amount", "any_shape", "between", "edge", "extent", "factors", "one_of", "shuffled")
_PLAIN = (
    *(ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Subscript, ast.Slice),
    *(ast.List, ast.Tuple, ast.operator, ast.boolop, ast.unaryop, ast.cmpop, ast.Load),
)
_DRAWN_PARTS = ("shape", "within")


def load_draws(item: Item) -> dict[str, Expr]:
    return {name: Expr.parse(value) for name, value in item.entries().items()}


def pattern(operand: Operand) -> list[ast.expr]:
    """The sizes of an input whose shape is stated."""
    return list(getattr(operand.shape and operand.shape.tree, "elts", ()))


def dimensions(op: Op) -> dict[str, tuple[int, int]]:
    """The input and the axis at which each dimension's name binds."""
    found: dict[str, tuple[int, int]] = {}
    taken = {one.name for one in op.inputs}
    for index, operand in enumerate(op.inputs):
        for axis, size in enumerate(pattern(operand)):
            if isinstance(size, ast.Name) and size.id not in taken | op.lets.keys():
                found.setdefault(size.id, (index, axis))
    return found


def conditions(op: Op) -> list[Rule]:
    """The ERROR_IFs that the check tries."""
    return [rule for rule in op.rules if rule.is_error and rule.condition and not rule.enforcer]


def shaped(op: Op) -> dict[str, Expr]:
    operands = op.inputs + (op.outputs if op.kernel else ())
    return {one.name: one.shape for one in operands if one.shape}


def lets(op: Op) -> dict[str, Expr]:
    """The `let`s that the formulas read. The others may be scalar expressions, or a body's."""
    waiting = [*shaped(op).values(), *op.draws.values()]
    waiting += [rule.condition for rule in conditions(op) if rule.condition]
    waiting += [expr for one in op.accuracy for expr in one.expressions]
    found: dict[str, Expr] = {}
    while waiting:
        user = waiting.pop()
        new = {n: e for n, e in op.lets.items() if n not in found and _mentions(user, n)}
        found |= new
        waiting += new.values()
    return {name: expr for name, expr in op.lets.items() if name in found}


def formula(expr: Expr, op: Op, spec: Spec) -> str:
    return f"lambda call: {_Translator(op, spec, expr).text()}"


def drawn(name: str, op: Op, spec: Spec) -> str:
    expr, inputs = op.draws[name], [one.name for one in op.inputs]
    owner, dot, part = name.partition(".")
    if dot:
        Item(owner, expr.place).choice("input", inputs)
        Item(part, expr.place).choice("part", _DRAWN_PARTS)
    elif name in (*op.lets, *op.variables) or not name.isidentifier():
        raise expr.place.error(f"{name!r} cannot be drawn")
    elif name not in _names(op) and not any(_mentions(one, name) for one in op.draws.values()):
        raise unknown(expr.place, "argument", name, _names(op))
    return f"lambda call, chance: {_Translator(op, spec, expr, draws=True).text()}"


def _mentions(expr: Expr, name: str) -> bool:
    return any(isinstance(node, ast.Name) and node.id == name for node in ast.walk(expr.tree))


def _names(op: Op) -> list[str]:
    arguments = [one.name for one in op.inputs] + [one.name for one in op.attributes]
    return [*arguments, *op.variables, *dimensions(op)]


def _source(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


class _Translator(ast.NodeTransformer):
    """Rewrites a name as `call["name"]`, and a vector's named part, like `stride.y`, by index."""

    def __init__(self, op: Op, spec: Spec, expr: Expr, draws: bool = False) -> None:
        self.op, self.spec, self.expr, self.draws = op, spec, expr, draws
        self.known = [*_names(op), *op.lets, *(op.draws if draws else ())]
        self.local: list[str] = []

    def text(self) -> str:
        return ast.unparse(self.visit(copy.deepcopy(self.expr.tree)))

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, _PLAIN):
            raise self.expr.place.error(f"not allowed here: {ast.unparse(node)}")
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, int | float):
            raise self.expr.place.error(f"not allowed here: {ast.unparse(node)}")
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        name = node.id
        if name in self.local:
            return _source(f"_{name}")
        if name in self.known:
            return _source(f"call[{name!r}]")
        if name in self.spec.dtypes:
            return _source(f"DType.{self.spec.dtypes[name].symbol}")
        if enum := self.spec.enum_of(name):
            return _source(f"enums.{enum.name}.{name}")
        raise unknown(self.expr.place, "name", name, self.known)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        parts, owner = self.parts_of(node.value), self.visit(node.value)
        if node.attr in parts:
            return ast.Subscript(owner, ast.Constant(parts.index(node.attr)), ast.Load())
        if node.attr != "shape":
            raise unknown(self.expr.place, "part", node.attr, parts or ["shape"])
        return ast.Attribute(owner, "shape", ast.Load())

    def parts_of(self, node: ast.expr) -> tuple[str, ...]:
        for _ in self.op.lets:  # a `let` may stand for a vector, or for another such `let`
            if isinstance(node, ast.Name) and node.id in self.op.lets:
                node = self.op.lets[node.id].tree
        name = node.id if isinstance(node, ast.Name) else ""
        parts = {one.name: one.parts for one in self.op.inputs}
        return (parts | {one.name: one.parts for one in self.op.attributes}).get(name, ())

    def visit_Call(self, node: ast.Call) -> ast.expr:
        known = [*_BUILT_IN, *_FUNCTIONS, *(_RANDOM if self.draws else ())]
        name = ast.unparse(node.func)
        if name not in known or node.keywords:
            raise unknown(self.expr.place, "function", name, known)
        owner = "" if name in _BUILT_IN else "chance." if name in _RANDOM else "_formulas."
        return ast.Call(_source(owner + name), [self.visit(one) for one in node.args], [])

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        outer = list(self.local)
        for clause in node.generators:
            if not isinstance(clause.target, ast.Name) or clause.is_async:
                raise self.expr.place.error(f"expected one name: {ast.unparse(clause.target)}")
            clause.iter = self.visit(clause.iter)
            self.local.append(clause.target.id)
            clause.target = self.visit(clause.target)
            clause.ifs = [self.visit(test) for test in clause.ifs]
        node.elt = self.visit(node.elt)
        self.local = outer
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.expr:
        return self.visit_ListComp(node)
