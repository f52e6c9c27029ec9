"""Decides which loops a fold gets. templates/folds.c.j2 prints them.

A fold is a reduction, a scan or a window (docs/folds.md). If the folded axis is strided, the loops
over *columns* compute many results side by side, each in element order. If it is contiguous, it is
a *line*, which is vectorised only if the step's form allows its elements to be reordered.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from codegen.demands import names_read
from codegen.fold_lanes import ORDERS, FoldLanes, stored_type
from codegen.model import ByKind, Op, Row, Spec
from codegen.scalar import POLYNOMIALS
from codegen.shape_expr import bare

#: The operations that may be reordered, each with its identity element.
NEUTRAL = {
    **{"Add": "0", "Mult": "1", "BitOr": "0", "BitXor": "0", "BitAnd": "-1"},
    **{"Or": "False", "And": "True", "max": "-inf", "min": "inf"},
}
BEATS = {"max": (ast.Gt, ">"), "min": (ast.Lt, "<")}
SIZES = {"uint8_t": 1, "int8_t": 1, "int16_t": 2, "int32_t": 4, "float": 4}
#: The bytes of partial results that a line keeps for its widest state. It is the same for every
#: instruction set, so that all add floats in the same order.
LANE_BYTES = 128


@dataclass(frozen=True)
class State:
    name: str
    type: str
    start: str
    step: str
    #: Only if elements may be reordered: C code that combines two partial results, and the value at
    #: which a partial result starts.
    merge: str = ""
    neutral: str = ""


@dataclass(frozen=True)
class Search:
    """A fold with two states: the greatest or least term so far, and the index where it was."""

    term: str
    beats: str
    #: Two C conditions, on the call's arguments and on the best term. If both hold, the last of
    #: equal terms wins. Empty if the first always wins.
    ties: tuple[str, ...]
    # A C function, with its last arguments, that locates the best term by comparing bits.
    find: tuple[str, ...] = ()


@dataclass(frozen=True)
class Steps:
    """A fold's start and step as C code. Operators and rows that give the same code share one."""

    name: str = field(compare=False)
    stored: str  # the input's C type
    element: tuple[str, str, str]  # its C type in expressions, its name, and how `stored` gives it
    parameters: tuple[tuple[str, str, str], ...]
    states: tuple[State, ...]
    demands: tuple[tuple[int, str], ...]
    mask: str
    result: tuple[str, str] | None  # the C type and value of each result of a scan or a plain fold
    paces: tuple[int, ...]  # for each loop over columns, how many rows one iteration takes
    lanes: int = 0  # how many partial results a line is split among; 0 if it is taken in order
    is_exact: bool = False  # the lanes may be merged in any order
    # The term of an integer sum that may be reordered only where nothing can overflow.
    checked_term: str = ""
    #: A function of core/micro/fold_loops.h that finds a few elements which stand for a whole line,
    #: with its last arguments.
    witnesses: tuple[str, ...] = ()
    search: Search | None = None

    @property
    def least_line(self) -> int:
        """The fewest elements for the loop over lines. Fewer are quicker transposed, as columns."""
        if not (self.lanes or self.checked_term):
            return 2**31 - 1
        is_logical = self.witnesses and self.stored == self.states[0].type
        return 5 if is_logical or self.stored == "int64_t" else 12

    @property
    def width(self) -> int:
        """How many results' states fit in FOLD_BYTES (core/micro/folds.h), which is 32 KiB."""
        return 2048 if sum(SIZES.get(one.type, 8) for one in self.states) <= 16 else 1024


@dataclass(frozen=True)
class Finish:
    name: str = field(compare=False)
    steps: Steps
    parameters: tuple[tuple[str, str, str], ...]
    type: str
    result: str

    @property
    def states(self) -> tuple[State, ...]:
        """A search stores its position in 32 bits, but expressions take it in 64."""
        states = self.steps.states
        return (states[0], replace(states[1], type="int64_t")) if self.steps.search else states


Shared = TypeVar("Shared", Steps, Finish)


@dataclass
class FoldLoops:
    plain: dict[Steps, Steps] = field(default_factory=dict)
    tuned: dict[Steps, Steps] = field(default_factory=dict)
    finishes: dict[Finish, Finish] = field(default_factory=dict)
    #: For each index that type rows refer to: the plain fold, its bounds, and the tuned loops.
    rows: dict[tuple[Steps, Steps | None, Finish], int] = field(default_factory=dict)

    def index(self, op: Op, row: Row, spec: Spec) -> int:
        assert op.fold
        name = f"{op.function}_{row.dtype(op.inputs[0]).name}_{len(self.rows)}"
        precise, lanes = (FoldLanes(op, row, spec, real) for real in ("f64", "f32"))
        plain, bounds = _shared(self.plain, _steps(name, precise, op.fold.step)), None
        if op.fold.bound and precise.target.kind == "float":
            bounds = _shared(self.plain, _steps(f"{name}_bounds", precise, op.fold.bound))
        steps = _shared(self.tuned, _regrouped(_steps(name, lanes, op.fold.step), lanes))
        result = lanes.result()
        finish = Finish(name, steps, tuple(lanes.parameters()), stored_type(lanes.target), result)
        return self.rows.setdefault((plain, bounds, _shared(self.finishes, finish)), len(self.rows))


def _shared(known: dict[Shared, Shared], new: Shared) -> Shared:
    return known.setdefault(new, new)


def _steps(name: str, lanes: FoldLanes, step: dict[str, ByKind]) -> Steps:
    is_plain, source = lanes.real == "f64", lanes.source
    states = tuple(
        State(
            f"{one}_", kind.code, lanes.start(one), lanes.into(one, lanes.tree(step[one], "step"))
        )
        for one, kind in lanes.types.items()
    )
    tests = [
        (bit, lanes.expect(lanes.tree(rule.each, "step"), "bool"))
        for bit, rule in enumerate(lanes.op.element_rules)
        if lanes.kind in rule.each
    ]
    result = None
    if is_plain:
        result = ("real" if lanes.target.kind == "float" else "integer", lanes.result())
    elif lanes.fold.scans:
        result = (stored_type(lanes.target), lanes.result())
    stored, widened = stored_type(source), "stored"
    if source.kind == "float" and is_plain:
        stored = "double"
    elif source.is_narrow_float:
        widened = f"from_{source.name}(stored)"
    text = " ".join([*(one.step for one in states), result[1] if result else ""])
    widens = widened != "stored" and f"{lanes.element}_" in text
    is_costly = widens or any(f"{function}_f" in text for function in POLYNOMIALS)
    return Steps(
        name=name,
        stored=stored,
        element=(lanes.lane(source) if source.is_float else stored, f"{lanes.element}_", widened),
        parameters=tuple(lanes.parameters()),
        states=states,
        demands=tuple((bit, test.code) for bit, test in tests if test.known is not True),
        mask=lanes.mask_type(len(lanes.op.element_rules)),
        result=result,
        paces=(1,) if is_costly else (4, 1),
    )


def _regrouped(steps: Steps, lanes: FoldLanes) -> Steps:
    """`steps`, with whatever faster way of taking a line their form allows."""
    fold = lanes.fold
    forms = {name: _form(lanes, name) for name in fold.step}
    trees = [
        rule.each[lanes.kind].tree for rule in lanes.op.element_rules if lanes.kind in rule.each
    ]
    if fold.scans:
        return steps
    if steps.demands and _reads(lanes, trees, fold.step):
        return _as_checked_sum(steps, lanes, forms)
    size = max(SIZES.get(one.type, 8) for one in steps.states)
    if fold.merge:
        merges = [lanes.into(name, lanes.tree(fold.merge[name], "merge")) for name in fold.step]
        pairs = zip(steps.states, merges, strict=True)
        states = tuple(replace(one, merge=merge, neutral=one.start) for one, merge in pairs)
        return replace(steps, states=states, lanes=LANE_BYTES // size)
    states = tuple(
        _with_merge(state, lanes, name, form[0]) if form else state
        for state, (name, form) in zip(steps.states, forms.items(), strict=True)
    )
    search = None if steps.demands else _search(lanes, forms)
    if search:  # the tuned loops never get an axis whose positions exceed int32
        states = (states[0], replace(states[1], type="int32_t"))
    elif not all(forms.values()):
        return steps
    merged = states[:1] if search else states
    steps = replace(
        steps,
        states=states,
        search=search,
        lanes=LANE_BYTES // max(SIZES.get(one.type, 8) for one in merged),
        is_exact=all("int" in one.type for one in merged),
    )
    form = next(iter(forms.values()))
    return _with_shortcuts(steps, lanes, *form) if form and len(merged) == 1 else steps


def _with_shortcuts(steps: Steps, lanes: FoldLanes, operation: str, term: ast.expr) -> Steps:
    if steps.demands:
        return steps
    match operation, _resolved(lanes, term):
        case "Or" | "And", ast.Name(lanes.element):
            return replace(steps, witnesses=(f"witness_of_{operation.lower()}",))
        case "max" | "min", ast.Call(ast.Name(function), [_, reverse, ignore]) if (
            function in ORDERS
        ):
            bits, is_float = lanes.key_bits(), lanes.kind == "float"
            if _reads(lanes, [reverse, ignore], [lanes.element, "index"]):
                return steps
            if steps.search and (is_float or lanes.source.lowest < 0):
                code = f"flip_i{bits}({steps.states[0].name}, {bare(lanes.visit(reverse).code)})"
                find = [f"find_i{bits}", code]
                if is_float:
                    is_total = str(function == "total_order").lower()
                    find = [f"find_f{bits}", code, str(lanes.largest_code()), is_total]
                steps = replace(steps, search=replace(steps.search, find=tuple(find)))
            if is_float:
                return replace(steps, witnesses=(f"extremes_i{bits}", str(lanes.largest_code())))
    return steps


def _reads(lanes: FoldLanes, trees: Iterable[ast.expr], names: Iterable[str]) -> bool:
    return not names_read(lanes.op, *trees).isdisjoint(names)


def _resolved(lanes: FoldLanes, tree: ast.expr) -> ast.expr:
    """What a `let` stands for, or the branch that the type row takes."""
    match tree:
        case ast.Name(name) if name in lanes.op.lets:
            return _resolved(lanes, lanes.op.lets[name].tree)
        case ast.IfExp(test, body, other) if (known := lanes.visit(test).known) is not None:
            return _resolved(lanes, body if known else other)
    return tree


def _form(lanes: FoldLanes, name: str) -> tuple[str, ast.expr] | None:
    """The operation and the term, if the step joins the state with a term that reads no state."""
    match _resolved(lanes, lanes.tree(lanes.fold.step[name], "step")):
        case ast.BinOp(left, operator, right):
            operation = type(operator).__name__
        case ast.BoolOp(connective, [left, right]):
            operation = type(connective).__name__
        case ast.Call(ast.Name(operation), [left, right]):
            pass
        case _:
            return None
    is_float = lanes.types[name].type[0] == "f"
    # A reordered product of floats could overflow midway.
    if operation not in NEUTRAL or (is_float and operation == "Mult"):
        return None
    # With a NaN, `max` and `min` give their first operand, so for floats the state must be first.
    for state, term in [(left, right), (right, left)][
        : 1 if is_float and operation in BEATS else 2
    ]:
        if ast.unparse(state) == name and not _reads(lanes, [term], lanes.fold.step):
            return operation, term
    return None


def _with_merge(state: State, lanes: FoldLanes, name: str, operation: str) -> State:
    symbols = {"Add": "+", "Mult": "*", "BitOr": "|", "BitXor": "^", "BitAnd": "&"}
    merge = f"{operation}({name}, other.{name})"
    if operation not in BEATS:
        merge = f"{name} {symbols.get(operation, operation.lower())} other.{name}"
    lanes.hidden = ()
    neutral = lanes.constant(name, ast.parse(NEUTRAL[operation], mode="eval").body)
    return replace(
        state, merge=lanes.into(name, ast.parse(merge, mode="eval").body), neutral=neutral
    )


def _as_checked_sum(
    steps: Steps, lanes: FoldLanes, forms: dict[str, tuple[str, ast.expr] | None]
) -> Steps:
    (name, form), *others = forms.items()
    if others or not form or form[0] != "Add" or lanes.types[name].type[0] != "i":
        return steps
    overflows = ast.Call(ast.Name("add_overflows"), [ast.Name(name), form[1]], [])
    fits = lanes.visit(ast.UnaryOp(ast.Not(), overflows)).code
    if [demand for _, demand in steps.demands] != [fits]:
        return steps
    return replace(steps, checked_term=bare(lanes.visit(form[1]).code))


def _search(lanes: FoldLanes, forms: dict[str, tuple[str, ast.expr] | None]) -> Search | None:
    """Recognise `best: max(best, t)` with `at: index if t > best [or t == best and c] else at`."""
    (best, form), *others = forms.items()
    if len(others) != 1 or not form or form[0] not in BEATS:
        return None
    (at, _), (kind, symbol), term = others[0], BEATS[form[0]], form[1]
    if _reads(lanes, [term], ["index"]):  # the loops that search do not number every element
        return None
    start = lanes.tree(lanes.fold.start[at], "start")
    if not (isinstance(start, ast.Constant | ast.UnaryOp) and lanes.visit(start).span):
        return None
    step, ties = _resolved(lanes, lanes.tree(lanes.fold.step[at], "step")), list[ast.expr]()
    match step:
        case ast.IfExp(ast.BoolOp(ast.Or(), [_, ast.BoolOp(ast.And(), [_, *ties])])):
            pass
    test: ast.expr = ast.Compare(term, [kind()], [ast.Name(best)])
    if ties:
        equal = ast.Compare(term, [ast.Eq()], [ast.Name(best)])
        test = ast.BoolOp(ast.Or(), [test, ast.BoolOp(ast.And(), [equal, *ties])])
    expected = ast.IfExp(test, ast.Name("index"), ast.Name(at))
    if lanes.visit(step) != lanes.visit(expected):
        return None
    if _reads(lanes, ties, [lanes.element, "index", at]):
        return None
    conditions = tuple(
        " && ".join(lanes.visit(one).code for one in ties if _reads(lanes, [one], [best]) == late)
        or "true"
        for late in (False, True)
    )
    return Search(bare(lanes.visit(term).code), symbol, conditions if ties else ())
