"""What an elementwise operator's `each` rules demand, and which inputs each demand reads.

A rule such as `a > 0 and b > 0` also yields what it demands of `a` alone and of `b` alone, so that
`validate` can try it on whichever operands are constant.
"""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace

from codegen.model import ByKind, Op, Rule

MASK_BITS = 32  # a generated loop returns a 32-bit mask, with one bit for each broken demand


@dataclass(frozen=True)
class Demand:
    rule: Rule
    each: ByKind
    reads: tuple[str, ...]  # inputs
    mask: int  # `reads` as a mask, with a bit for each input's position


def demands(op: Op) -> list[Demand]:
    """Each `each` rule whole, and then what each demands of a single input.

    Breaking one of the latter always breaks its whole rule too.
    """
    whole = [_demand(op, rule, rule.each) for rule in op.element_rules]
    parts = []
    for demand in whole:
        for name in demand.reads if len(demand.reads) > 1 else ():
            each = {
                kind: replace(expr, tree=tree)
                for kind, expr in demand.each.items()
                if (tree := _about(op, name, expr.tree))
            }
            if each:
                parts.append(_demand(op, demand.rule, each))
    return [*whole, *(part for part in parts if part.reads)][:MASK_BITS]


def screens(op: Op) -> list[tuple[int, ...]]:
    """For each REQUIRE that `validate` tries on whole tensors, the positions of those inputs."""
    reads = [demand.reads for demand in demands(op)] if op.scalar else []
    found = (one.condition for one in op.rules if one.enforcer == "kernel" and one.condition)
    reads += [inputs_read(op, condition.tree) for condition in found]
    names = [one.name for one in op.inputs]
    return list(dict.fromkeys(tuple(map(names.index, one)) for one in reads if one))


def names_read(op: Op, *trees: ast.expr) -> set[str]:
    """What these expressions name, themselves or through a `let`."""
    seen: set[str] = set()
    waiting = list(trees)
    while waiting:
        names = {node.id for node in ast.walk(waiting.pop()) if isinstance(node, ast.Name)}
        waiting += [op.lets[name].tree for name in names - seen if name in op.lets]
        seen |= names
    return seen


def inputs_read(op: Op, *trees: ast.expr) -> tuple[str, ...]:
    seen = names_read(op, *trees)
    return tuple(one.name for one in op.inputs if one.name in seen)


def _demand(op: Op, rule: Rule, each: ByKind) -> Demand:
    reads = inputs_read(op, *(expr.tree for expr in each.values()))
    mask = sum(1 << index for index, one in enumerate(op.inputs) if one.name in reads)
    return Demand(rule, each, reads, mask)


def _about(op: Op, name: str, tree: ast.expr) -> ast.expr | None:
    """A condition on one input that follows from `tree`; None if nothing does."""
    if set(inputs_read(op, tree)) <= {name}:
        return tree
    match tree:
        case ast.BoolOp(operator, values):
            kept = [part for value in values if (part := _about(op, name, value))]
            if kept and (isinstance(operator, ast.And) or len(kept) == len(values)):
                return ast.BoolOp(operator, kept)
        case ast.Compare(left, operators, rights) if len(operators) > 1:
            pairs = zip([left, *rights], operators, rights, strict=False)
            links: list[ast.expr] = [ast.Compare(a, [symbol], [b]) for a, symbol, b in pairs]
            return _about(op, name, ast.BoolOp(ast.And(), links))
        case ast.UnaryOp(ast.Not(), ast.BoolOp(operator, values)):
            dual = ast.Or() if isinstance(operator, ast.And) else ast.And()
            return _about(op, name, ast.BoolOp(dual, [ast.UnaryOp(ast.Not(), v) for v in values]))
    return None
