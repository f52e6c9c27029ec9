"""Reads a `map`, which says which input element each output takes, and finds its form."""

from __future__ import annotations

import ast

from codegen.model import Expr, IndexMap, Op, Operand
from codegen.source import Item, check_identifier

KERNEL = "map"
#: The core's MapKind, from the simplest. Each input coordinate is affine in the output's
#: coordinates; or a sum of terms that each depend on one of them; or anything.
AFFINE, SEPARABLE, ANY = KINDS = ("AFFINE_MAP", "SEPARABLE_MAP", "ANY_MAP")


def load_map(item: Item, inputs: tuple[Operand, ...], outputs: tuple[Operand, ...]) -> IndexMap:
    if not inputs or len(outputs) != 1 or any(one.is_list for one in inputs):
        raise item.place.error("a map needs an input and one output, and takes no list")
    source, target = inputs[0], outputs[0]
    if (source.variable, source.fixed) != (target.variable, target.fixed):
        raise item.place.error(f"a map moves data, so {target.name} has the type of {source.name}")
    entry = item.record([target.name, source.name])
    at = entry[target.name]
    names = tuple(check_identifier(one.text(), one.place) for one in at.one_or_more())
    if len(set(names)) < len(names):
        raise at.place.error("each coordinate needs a name of its own")
    return IndexMap(names, isinstance(at.value, list), Expr.parse(entry[source.name]))


def kind_of(op: Op) -> str:
    assert op.map
    tree, form = op.map.source.tree, _Form(op)
    if form.reads_values(tree):
        return ANY
    match tree:
        case ast.List(entries):
            return max(map(form.kind, entries), key=KINDS.index, default=AFFINE)
        case ast.ListComp(entry, [loop]) if not any(map(form.follows, [loop.iter, *loop.ifs])):
            return form.kind(entry)
    return ANY


class _Form:
    def __init__(self, op: Op) -> None:
        assert op.map
        self.op, self.map = op, op.map

    def parts(self, tree: ast.AST) -> list[ast.AST]:
        if isinstance(tree, ast.Name) and tree.id in self.op.lets:
            return [self.op.lets[tree.id].tree]
        return list(ast.iter_child_nodes(tree))

    def reads_values(self, tree: ast.AST) -> bool:
        """Whether the expression reads the values of an input that is not known until the run."""
        match tree:
            case ast.Attribute(ast.Name(), "shape"):
                return False
            case ast.Call(ast.Name("rank" | "size" | "len"), [ast.Name()]):
                return False
            case ast.Name(name) if any(
                one.name == name and not one.early for one in self.op.inputs
            ):
                return True
        return any(map(self.reads_values, self.parts(tree)))

    def is_coordinate(self, tree: ast.AST) -> bool:
        match tree:
            case ast.Name(name):
                return self.map.by_axis and name in self.map.names
            case ast.Subscript(ast.Name(name), axis) if not self.map.by_axis:
                return name in self.map.names and not self.follows(axis)
        return False

    def follows(self, tree: ast.AST) -> set[str]:
        """The output coordinates that the expression depends on; callers use only their count.

        The count may be too high, but never too low. Dummy names raise it above one where the
        expression may read several coordinates.
        """
        if self.is_coordinate(tree):
            return {ast.unparse(tree)}
        if isinstance(tree, ast.Name) and tree.id in self.map.names:
            return {"all", "of them"}
        found = set().union(*map(self.follows, self.parts(tree)))
        return found | {"each"} if found and isinstance(tree, ast.GeneratorExp) else found

    def kind(self, tree: ast.AST) -> str:
        if not self.follows(tree) or self.is_coordinate(tree):
            return AFFINE
        parts: list[ast.AST] = []
        match tree:
            case ast.Name(name) if name in self.op.lets:
                parts = self.parts(tree)
            case ast.UnaryOp(ast.USub(), operand):
                parts = [operand]
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                parts = [left, right]
            case ast.BinOp(left, ast.Mult(), right) if not (
                self.follows(left) and self.follows(right)
            ):
                parts = [left, right]
            case ast.IfExp(test, body, other) if not self.follows(test):
                parts = [body, other]
        if parts:
            return max(map(self.kind, parts), key=KINDS.index)
        return SEPARABLE if len(self.follows(tree)) == 1 else ANY
