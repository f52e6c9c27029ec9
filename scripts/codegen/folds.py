"""Reads a `fold`: a reduction, a scan or a window, stated as a start, a step and a finish."""

from __future__ import annotations

import ast
from dataclasses import replace

from codegen.model import Expr, Fold, Kernel, Op, Rule, by_kind
from codegen.source import Item, Record, unknown

KERNEL, STRUCT = "fold", "FoldArgs"
#: These are shape expressions, which the check puts in the fields of the same names.
GEOMETRY = ("axis", "window", "stride", "dilation", "before", "backward")
LENGTHS = {"window": 4, "stride": 3, "dilation": 3, "before": 3}
OPTIONAL = ("finish", "merge", "bound", "let", "flags", "scan")
#: Names that a fold's expressions can use besides its states and the entry's names.
OWN_NAMES = ("index", "count", "other")
WINDOW_COST = "prod(output) * prod(first)"  # an upper bound on a windowed fold's steps
# The capacities in core/types.h and core/args.pxd.
MAX_STATES, MAX_FLAGS, MAX_PARAMETERS = 4, 4, 20


def load_fold(item: Item) -> Fold:
    entry = item.record(["axis", "start", "step"], [*GEOMETRY, *OPTIONAL])
    start = {name: by_kind(one) for name, one in entry["start"].named_entries().items()}
    if not 0 < len(start) <= MAX_STATES:
        raise entry["start"].place.error(f"a fold has 1 to {MAX_STATES} named states")
    step, merge, bound = (
        {name: by_kind(one) for name, one in entry[key].record(start).items()}
        if key in entry
        else {}
        for key in ("step", "merge", "bound")
    )
    _check_keys(entry, len(start))
    return Fold(
        place=item.place,
        geometry={key: Expr.parse(entry[key]) for key in GEOMETRY if key in entry},
        flags={k: Expr.parse(v) for k, v in entry.item("flags", {}).named_entries().items()},
        lets={k: Expr.parse(v) for k, v in entry.item("let", {}).named_entries().items()},
        start=start,
        step=step,
        merge=merge,
        bound=bound,
        finish=by_kind(entry.item("finish", next(iter(start)))),
        scans=entry.flag("scan"),
    )


def _check_keys(entry: Record, states: int) -> None:
    faults = {
        "with several states needs a `finish`": states > 1 and "finish" not in entry,
        "has a `stride`, `dilation` or `before` only with a `window`": "window" not in entry
        and any(key in entry for key in ("stride", "dilation", "before")),
        "is a `scan` or has a `window`, not both": entry.flag("scan") and "window" in entry,
        "has `backward` only if it is a `scan`": "backward" in entry and not entry.flag("scan"),
        f"has at most {MAX_FLAGS} flags": len(entry.item("flags", {}).entries()) > MAX_FLAGS,
    }
    for fault, present in faults.items():
        if present:
            raise entry.place.error(f"a fold {fault}")


def kernel_for(fold: Fold) -> Kernel:
    """The one kernel that runs every fold, with its arguments."""

    def parse(value: object) -> Expr:
        return Expr.parse(Item(value, fold.place))

    fields = dict(fold.geometry)
    for key, length in LENGTHS.items():
        if key in fields and isinstance(tree := fields[key].tree, ast.List):
            if not 0 < len(tree.elts) <= 3:
                raise fields[key].place.error(f"`{key}` has a value for each of 1 to 3 axes")
            filled = ast.List(tree.elts + [ast.Constant(0)] * (length - len(tree.elts)))
            fields[key] = replace(fields[key], tree=filled)
    if fold.scans:
        fields["scans"] = parse(True)
    if "window" in fields:
        ones = parse("[1, 1, 1]")
        window = fold.geometry["window"]
        axes = len(window.tree.elts) if isinstance(window.tree, ast.List) else f"len({window.text})"
        fields = {"stride": ones, "dilation": ones, "slides": parse(f"max({axes}, 1)")} | fields
    fields |= {f"flag{index}": expr for index, expr in enumerate(fold.flags.values())}
    return Kernel(KERNEL, fold.place, STRUCT, fields)


def named_as_kernel(op: Op, fold: Fold, rules: tuple[Rule, ...]) -> Op:
    """Attach the fold that the entry's `kernel` names. The kernel's fields give axis and flags."""
    assert op.kernel
    given, absent = op.kernel.fields, Expr.parse(Item(0, op.place))
    for name, expr in given.items():
        if name != "axis" and name not in fold.flags:
            raise unknown(expr.place, "field", name, ["axis", *fold.flags])
    fold = replace(
        fold,
        geometry={"axis": given.get("axis", absent)},
        flags=fold.flags | {name: given[name] for name in fold.flags if name in given},
        is_borrowed=True,
    )
    own = [rule for rule in op.rules if rule.name not in {one.name for one in rules}]
    return replace(op, fold=fold, kernel=kernel_for(fold), rules=(*own, *rules))


def check_fold(op: Op) -> None:
    assert op.fold
    fold, others = op.fold, op.inputs[1:]
    faults = {
        "has one output, and no list": len(op.outputs) != 1
        or any(one.is_list for one in op.inputs),
        "has one tensor, and other inputs are `const`, of shape [1]": not fold.is_borrowed
        and not all(one.const and one.shape and one.shape.text == "[1]" for one in others),
        f"has at most {MAX_PARAMETERS} attributes and constants": len(others) + len(op.attributes)
        > MAX_PARAMETERS,
        "states its `bound` inside the fold": op.bound
        or (op.kernel_bound and not fold.is_borrowed),
    }
    for fault, present in faults.items():
        if present:
            raise op.place.error(f"{op.name} is a fold, so it {fault}")
    outer = [one.name for one in op.inputs] + [one.name for one in op.attributes]
    outer += [*op.lets, *op.variables]
    taken = {*OWN_NAMES, *(["input"] if fold.is_borrowed else outer)}
    # A flag may hide the attribute that it comes from.
    for name in (*fold.start, *fold.lets, *(set(fold.flags) - {a.name for a in op.attributes})):
        if name in taken:
            raise fold.place.error(f"the name {name!r} is taken, in the fold of {op.name}")
        taken.add(name)
    for name in () if fold.is_borrowed else set(OWN_NAMES).intersection(outer):
        raise op.place.error(f"the name {name!r} is reserved, in an entry with a fold")
