"""Reads the traits that passes, planning and the tools go by, in place of operators' names."""

from __future__ import annotations

import ast

from codegen.model import Expr, Traits
from codegen.source import Item, Record

KERNEL_KEYS = ("product", "cost", "view", "elementwise", "honours", "takes", "block_scaled")
_COST_NAMES = ("first", "second", "output", "prod")
_COST_NODES = (
    *(ast.BinOp, ast.Add, ast.Mult, ast.UnaryOp, ast.USub, ast.Constant),
    *(ast.Call, ast.Name, ast.Load, ast.Subscript, ast.Slice),
)


def load_traits(entry: Record, inherited: Traits) -> Traits:
    """What the entry states, over what it inherits from its kernel."""
    traits = Traits(
        product=entry.item("product", inherited.product).flag(),
        cost=_cost(entry["cost"]) if "cost" in entry else inherited.cost,
        view=Expr.parse(entry["view"]) if "view" in entry else inherited.view,
        elementwise=entry.item("elementwise", inherited.elementwise).flag(),
        honours=tuple(one.text() for one in entry["honours"].items())
        if "honours" in entry
        else inherited.honours,
        takes=tuple(map(_choices, entry["takes"].items())) if "takes" in entry else inherited.takes,
        constant=entry.flag("constant"),
        state=entry["state"].choice("use", ["reads", "writes"]) if "state" in entry else None,
        block_scaled=entry["block_scaled"].choice("form", ["whole", "parts"])
        if "block_scaled" in entry
        else inherited.block_scaled,
    )
    if traits.product and not traits.cost:
        raise entry.place.error("a `product` needs a `cost`, which counts its MACs")
    return traits


def _choices(item: Item) -> dict[str, list[str]]:
    entries = item.named_entries().items()
    return {key: [one.text() for one in value.one_or_more()] for key, value in entries}


def _cost(item: Item) -> Expr:
    expr = Expr.parse(item)
    for node in ast.walk(expr.tree):
        is_unknown = isinstance(node, ast.Name) and node.id not in _COST_NAMES
        is_text = isinstance(node, ast.Constant) and type(node.value) is not int
        if is_unknown or is_text or not isinstance(node, _COST_NODES):
            raise item.place.error(
                f"a cost is made of {', '.join(_COST_NAMES)}, slices, whole numbers, + and *: "
                + expr.text
            )
    return Expr(ast.unparse(expr.tree), expr.tree, expr.place)
