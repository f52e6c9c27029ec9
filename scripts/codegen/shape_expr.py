"""Types an expression over shapes, attributes and constants, and prints it as Cython.

Integers are 128 bits wide and every accessor is total, so no expression can overflow or fault,
whatever order the rules stand in.

Sizes and tensors' values may be unknown. A value therefore carries the conditions under which it is
known, and a test is printed as "it is certain that this holds", or "... that it does not".
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from codegen.model import Expr, Op, Spec
from codegen.source import Place, SpecError, unknown

DECLARATIONS = {
    "int": "rules.wide ",
    "bool": "bint ",
    "float": "double ",
    "tensor": "const Tensor *",
}
#: For each type of vector: that of its entries, and what reads one.
VECTORS = {
    "ints": ("int", "rules.at"),
    "unsigneds": ("int", "rules.unsigned_at"),
    "floats": ("float", "rules.real_at"),
}
DECLARATIONS |= dict.fromkeys(VECTORS, "Ints ")
ARITHMETIC = {ast.Add: "({} + {})", ast.Sub: "({} - {})", ast.Mult: "({} * {})"}
ARITHMETIC |= {ast.FloorDiv: "rules.floor_divide({}, {})", ast.Mod: "rules.modulo({}, {})"}
COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
QUANTIFIERS = ("any", "all")
#: For each way to total a generator: the start, and the step from {0} by an item {1}.
TOTALS = {
    "sum": ("0", "{0} + {1}"),
    "prod": ("1", "rules.saturated_product({0}, {1})"),
    "min": (f"{2**63 - 1}LL", "rules.minimum({0}, {1})"),
    "max": (f"-{2**63 - 1}LL", "rules.maximum({0}, {1})"),
}
#: Functions of one argument: its type, the result's type and the code.
FUNCTIONS = {
    "rank": ("tensor", "int", "rules.rank({})"),
    "is_power_of_two": ("int", "bool", "rules.is_power_of_two({})"),
    "is_nan": ("float", "bool", "rules.isnan({})"),
    "is_float": ("dtype", "bool", "rules.is_float({})"),
    "is_block_scale": ("dtype", "bool", "rules.is_block({})"),
}
#: Tests of all of a tensor's values.
VALUE_TESTS = {"any": "rules.any_nonzero({})", "repeats": "rules.row_repeats({})"}


@dataclass(frozen=True)
class Typed:
    """Code, and its type: a key of DECLARATIONS, dtype, tensors or an enum's name."""

    code: str
    type: str
    parts: tuple[str, ...] = ()
    known: tuple[str, ...] = ()  # the conditions under which it is known, as a whole
    is_shape: bool = False  # a tensor's shape, in which each size may be unknown by itself


def each_of(*conditions: str) -> str:
    return f"({' and '.join(conditions) or 'True'})"


def size_at(code: str, known: tuple[str, ...] = ()) -> Typed:
    """One of a tensor's sizes."""
    return Typed(code, "int", known=(*known, f"{code} != UNKNOWN"))


def derived(code: str, kind: str, *operands: Typed) -> Typed:
    """A value that is known if its operands are. `code` has a {} for each."""
    known = tuple(dict.fromkeys(condition for one in operands for condition in one.known))
    return Typed(code.format(*(one.code for one in operands)), kind, known=known)


def bare(code: str) -> str:
    """The code without parentheses around all of it."""
    depth = 0
    for position, character in enumerate(code):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return code[1:-1] if position == len(code) - 1 and position else code
    return code


class _Flatten(ast.NodeTransformer):
    """Turns `a and (a and b)` into `a and b`."""

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        operands: dict[str, ast.expr] = {}
        for value in map(self.visit, node.values):
            nested = isinstance(value, ast.BoolOp) and type(value.op) is type(node.op)
            for one in value.values if nested else [value]:
                operands.setdefault(ast.dump(one), one)
        return ast.BoolOp(node.op, list(operands.values()))


def tidy(code: str) -> str:
    """The code with only the parentheses that it needs. It is Python, but for `LL` on numbers."""
    text = ast.unparse(_Flatten().visit(ast.parse(re.sub(r"\b(\d+)LL\b", r"\1", code))))
    return re.sub(r"(?<![\w.])\d{10,}(?![\w.])", r"\g<0>LL", text)


class Printer:
    """Collects one function's declarations and statements while it prints expressions."""

    def __init__(self, op: Op, spec: Spec) -> None:
        self.op, self.spec = op, spec
        self.place: Place = op.place
        self.names: dict[str, Typed] = {}
        self.first_uses: dict[str, str] = {}  # a declaration to make when a name is first used
        self.declarations: list[str] = []
        self.locals: dict[str, list[str]] = {}  # by their type
        self.lines: list[str] = []
        self.depth = 0
        self.doubts = 0  # how many tests so far may turn out undecided
        self.open_lets: list[str] = []
        self.temporaries = 0

    def emit(self, line: str) -> None:
        self.lines.append("    " * self.depth + line)

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.emit(f"{header}:")
        self.depth += 1
        yield
        self.depth -= 1

    def local(self, name: str, kind: str) -> str:
        self.locals.setdefault(DECLARATIONS.get(kind, "int "), []).append(name)
        return name

    def temporary(self, stem: str, kind: str) -> str:
        self.temporaries += 1
        return self.local(f"_{stem}{self.temporaries}", kind)

    def begin(self, expr: Expr) -> ast.expr:
        """Start on an expression of the spec: compute the `let`s in it."""
        for node in ast.walk(expr.tree):
            if isinstance(node, ast.Name) and node.id in self.op.lets and node.id not in self.names:
                self.define(node.id, self.op.lets[node.id])
        self.place = expr.place
        return expr.tree

    def define(self, name: str, expr: Expr) -> None:
        if name in self.open_lets:
            raise expr.place.error(f"{name!r} is defined by itself")
        self.open_lets.append(name)
        value = self.visit(self.begin(expr))
        self.open_lets.pop()
        if value.type == "tensors":
            raise self.error(expr.tree, "a list of tensors cannot be named")
        self.emit(f"{self.local(name, value.type)} = {tidy(value.code)}")
        self.names[name] = replace(value, code=name)

    def error(self, node: ast.AST, problem: str) -> SpecError:
        return self.place.error(f"{problem}: {ast.unparse(node)}")

    def expect(self, node: ast.expr, kind: str) -> Typed:
        return self.convert(node, self.visit(node), kind)

    def convert(self, node: ast.expr, value: Typed, kind: str) -> Typed:
        if kind == "ints" and value.type == "tensor":
            return derived("rules.values({})", "ints", _with_values(value))
        if value.type != kind and (value.type, kind) != ("int", "float"):
            raise self.error(node, f"expected {kind}, got {value.type}")
        return value

    def vector(self, node: ast.expr, value: Typed) -> Typed:
        return value if value.type in VECTORS else self.convert(node, value, "ints")

    def test(self, node: ast.expr, truth: bool = True) -> str:
        """Code that holds if the condition certainly has this truth."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self.test(operand, not truth)
            case ast.BoolOp(operator, values):
                word = " and " if isinstance(operator, ast.And) == truth else " or "
                return f"({word.join(self.test(value, truth) for value in values)})"
            case ast.Compare(
                left, [ast.In() | ast.NotIn() as word], [ast.Tuple([_, *_] as options)]
            ):
                equal: list[ast.expr] = [ast.Compare(left, [ast.Eq()], [one]) for one in options]
                return self.test(ast.BoolOp(ast.Or(), equal), truth == isinstance(word, ast.In))
            case ast.Compare(left, [operator], [right]):
                return self.certain(self.compare(left, operator, right), truth)
            case ast.Compare(left, operators, rights):
                pairs = zip([left, *rights], operators, rights, strict=False)
                links: list[ast.expr] = [ast.Compare(a, [symbol], [b]) for a, symbol, b in pairs]
                return self.test(ast.BoolOp(ast.And(), links), truth)
            case ast.Call(ast.Name(word), [ast.GeneratorExp() as items], []) if word in QUANTIFIERS:
                return self.quantify(items, truth, for_all=(word == "all") == truth)
            case ast.IfExp(test, body, other):
                choice = self.decide(test)
                either = (
                    f"({self.test(body, truth)} if {choice.code} else {self.test(other, truth)})"
                )
                return self.certain(replace(choice, code=either), True)
        return self.certain(self.expect(node, "bool"), truth)

    def certain(self, value: Typed, truth: bool) -> str:
        self.doubts += bool(value.known)
        return each_of(*value.known, value.code if truth else f"not ({value.code})")

    def decide(self, node: ast.expr) -> Typed:
        """A condition as a value."""
        match node:
            case ast.Compare(left, [operator], [right]) if type(operator) in COMPARISONS:
                return self.compare(left, operator, right)
        before, holds = self.doubts, self.test(node)
        known = (f"({holds} or {self.test(node, False)})",) if self.doubts > before else ()
        return Typed(holds, "bool", known=known)

    def quantify(self, items: ast.GeneratorExp, truth: bool, for_all: bool) -> str:
        """Whether one item, or every item, certainly has this truth."""
        stem, word = ("all", "and") if for_all else ("any", "or")
        total = self.temporary(stem, "bool")
        self.emit(f"{total} = {for_all}")
        self.each(
            items,
            lambda item: [f"{total} = {tidy(f'{total} {word} {self.test(item, truth)}')}"],
            f"{total} = False" if for_all else None,
        )
        return total

    def visit(self, node: ast.expr) -> Typed:
        match node:
            case ast.Constant(bool(truth)):
                return Typed(str(truth), "bool")
            case ast.Constant(int(number)) if number < 1 << 63:
                return Typed(str(number), "int")
            case ast.Constant(int(number)) if number < 1 << 64:  # too large for a C literal
                return Typed(f"(rules.as_unsigned({number // 2}) * 2 + {number % 2})", "int")
            case ast.Constant(float(real)) if abs(real) != float("inf"):
                return Typed(repr(real), "float")
            case ast.Name(name):
                return self.name(name)
            case ast.Attribute(owner, part):
                return self.part(node, self.visit(owner), part)
            case ast.Subscript(owner, index):
                value, position = self.visit(owner), self.expect(index, "int")
                if value.type == "tensors":
                    return derived("rules.listed(node, {})", "tensor", position)
                return _entry(self.vector(owner, value), position)
            case ast.UnaryOp(ast.USub(), operand):
                kind = "float" if (value := self.visit(operand)).type == "float" else "int"
                return derived("(-{})", kind, self.convert(operand, value, kind))
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                operands = self.expect(left, "int"), self.expect(right, "int")
                return derived(ARITHMETIC[type(operator)], "int", *operands)
            case ast.UnaryOp(ast.Not()) | ast.BoolOp() | ast.Compare():
                return self.decide(node)
            case ast.Call(ast.Name(word), [ast.GeneratorExp()], []) if word in QUANTIFIERS:
                return self.decide(node)
            case ast.IfExp(test, body, other):
                first = self.visit(body)
                return _either(self.decide(test), first, self.expect(other, first.type))
            case ast.Call(ast.Name(function), arguments, []) if arguments:
                return self.call(node, function, arguments)
        raise self.error(node, "not allowed here")

    def name(self, name: str) -> Typed:
        if name in self.names:
            if name in self.first_uses:
                self.declarations.append(self.first_uses.pop(name))
            return self.names[name]
        if name in self.spec.dtypes and self.spec.dtypes[name].kind:
            return Typed(self.spec.dtypes[name].symbol, "dtype")
        if enum := self.spec.enum_of(name):
            return Typed(f"{enum.name}_{name}", enum.name)
        raise unknown(self.place, "name", name, [*self.names, *self.op.lets])

    def part(self, node: ast.expr, owner: Typed, part: str) -> Typed:
        if owner.type == "tensor" and part == "shape":
            known = _size_of(owner).known
            return Typed(
                f"rules.shape({owner.code})", "ints", known=known, is_shape=not owner.known
            )
        if part not in owner.parts:
            raise unknown(self.place, "part", part, owner.parts or ["shape"])
        return _entry(self.vector(node, owner), Typed(str(owner.parts.index(part)), "int"))

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> Typed:
        a, b = self.visit(left), self.visit(right)
        numbers = {a.type, b.type} <= {"int", "float"}
        alike = a.type == b.type and a.type not in (*VECTORS, "tensor", "tensors")
        if type(operator) not in COMPARISONS or not (
            numbers or (alike and isinstance(operator, ast.Eq | ast.NotEq))
        ):
            raise self.error(
                ast.Compare(left, [operator], [right]), f"cannot compare {a.type} with {b.type}"
            )
        return derived(f"{{}} {COMPARISONS[type(operator)]} {{}}", "bool", a, b)

    def call(self, node: ast.expr, function: str, arguments: Sequence[ast.expr]) -> Typed:
        match function, arguments:
            case _, [ast.GeneratorExp() as items] if function in TOTALS:
                return self.total(function, items)
            case _, [only] if function in FUNCTIONS:
                takes, gives, code = FUNCTIONS[function]
                return derived(code, gives, self.expect(only, takes))
            case _, [only] if function in VALUE_TESTS:
                tensor = _with_values(self.expect(only, "tensor"))
                return derived(VALUE_TESTS[function], "bool", tensor)
            case "size", [only]:
                return _size_of(self.expect(only, "tensor"))
            case "or_else", [first, second]:
                value, spare = self.expect(first, "int"), self.expect(second, "int")
                code = f"({value.code} if {each_of(*value.known)} else {spare.code})"
                return Typed(code, "int", known=spare.known)
            case "len", [only]:
                if (value := self.visit(only)).type == "tensor":
                    return _size_of(value)
                return _length(self.vector(only, value))
            case "min" | "max", [only]:
                return derived(f"rules.{function}_of({{}})", "int", self.expect(only, "ints"))
            case "min" | "max", [first, *others]:
                extreme = self.expect(first, "int")
                for other in others:
                    code = f"rules.{function}imum({{}}, {{}})"
                    extreme = derived(code, "int", extreme, self.expect(other, "int"))
                return extreme
        known = [*QUANTIFIERS, *TOTALS, *FUNCTIONS, *VALUE_TESTS, "size", "len", "or_else"]
        if function in known:
            raise self.error(node, "wrong arguments")
        raise unknown(self.place, "function", function, dict.fromkeys(known))

    def total(self, function: str, items: ast.GeneratorExp) -> Typed:
        start, step = TOTALS[function]
        total, known = self.temporary(function, "int"), self.temporary("known", "bool")
        self.emit(f"{total}, {known} = {start}, True")

        def add(item: ast.expr) -> list[str]:
            value = self.expect(item, "int")
            doubt = [f"{known} = {tidy(each_of(known, *value.known))}"] if value.known else []
            return [f"{total} = {tidy(step.format(total, value.code))}", *doubt]

        self.each(items, add, f"{known} = False")
        return Typed(total, "int", known=(known,))

    def each(
        self,
        node: ast.GeneratorExp | ast.ListComp,
        statements: Callable[[ast.expr], list[str]],
        if_unsure: str | None,
    ) -> None:
        """Emit a comprehension's loops around the statements that take its item.

        `if_unsure` is a statement for when it is not known which items there are.
        """
        outer = dict(self.names)
        with ExitStack() as blocks:
            for clause in node.generators:
                if not isinstance(clause.target, ast.Name):
                    raise self.error(clause.target, "expected one name")
                index = self.temporary("index", "int")
                count, self.names[clause.target.id] = self.sequence(clause.iter, index)
                self.unless_known(count, if_unsure)
                known_count = f"{count.code} if {each_of(*count.known)} else 0"
                loop = f"for {index} in range({tidy(known_count if count.known else count.code)})"
                blocks.enter_context(self.block(loop))
                for condition in map(self.decide, clause.ifs):
                    self.unless_known(condition, if_unsure)
                    blocks.enter_context(self.block(f"if {tidy(self.certain(condition, True))}"))
            for statement in statements(node.elt):
                self.emit(statement)
        self.names = outer

    def unless_known(self, value: Typed, statement: str | None) -> None:
        self.doubts += bool(value.known)
        if value.known and statement:
            with self.block(f"if {tidy(f'not {each_of(*value.known)}')}"):
                self.emit(statement)

    def sequence(self, node: ast.expr, index: str) -> tuple[Typed, Typed]:
        """What a loop walks: its length, and its item at `index`."""
        position = Typed(index, "int")
        match node:
            case ast.Call(ast.Name("range"), [count], []):
                return self.expect(count, "int"), position
        value = self.visit(node)
        if value.type == "tensors":
            length = Typed("rules.list_length(node)", "int")
            return length, Typed(f"rules.listed(node, {index})", "tensor")
        values = self.vector(node, value)
        if value.type != "tensor":
            return _length(values), _entry(values, position)
        known = (*value.known, f"rules.is_countable({value.code})")
        return Typed(f"rules.size({value.code})", "int", known=known), _entry(values, position)


def _with_values(tensor: Typed) -> Typed:
    return replace(tensor, known=(*tensor.known, f"{tensor.code}.data != NULL"))


def _size_of(tensor: Typed) -> Typed:
    return size_at(f"rules.size({tensor.code})", tensor.known)


def _length(values: Typed) -> Typed:
    return Typed(
        f"rules.length({values.code})", "int", known=() if values.is_shape else values.known
    )


def _entry(values: Typed, position: Typed) -> Typed:
    kind, function = VECTORS[values.type]
    entry = derived(f"{function}({{}}, {{}})", kind, values, position)
    return size_at(entry.code, position.known) if values.is_shape else entry


def _either(test: Typed, first: Typed, second: Typed) -> Typed:
    known = first.known
    if second.known != known:
        known = (f"({each_of(*first.known)} if {test.code} else {each_of(*second.known)})",)
    code = f"({first.code} if {test.code} else {second.code})"
    return Typed(code, first.type, known=(*test.known, *known))
