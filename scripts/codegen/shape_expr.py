"""Types an expression over shapes, attributes and constants, and prints it as Cython.

Integers are 128 bits wide and every accessor is total, so no expression can overflow or fault,
whatever order the rules stand in.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from codegen.model import Expr, Op, Spec
from codegen.source import Place, SpecError, unknown

DECLARATIONS = {
    "int": "rules.wide ",
    "bool": "bint ",
    "float": "double ",
    "ints": "Ints ",
    "tensor": "const Tensor *",
}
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
#: For each way to fold a generator: the type, the start, and the step from {0} by an item {1}.
FOLDS = {
    "any": ("bool", "False", "{0} or {1}"),
    "all": ("bool", "True", "{0} and {1}"),
    "sum": ("int", "0", "{0} + {1}"),
    "prod": ("int", "1", "rules.saturated_product({0}, {1})"),
}
#: Functions of one argument: its type, the result's type and the code.
FUNCTIONS = {
    "rank": ("tensor", "int", "rules.rank({})"),
    "size": ("tensor", "int", "rules.size({})"),
    "is_power_of_two": ("int", "bool", "rules.is_power_of_two({})"),
    "is_nan": ("float", "bool", "rules.isnan({})"),
    "is_float": ("dtype", "bool", "rules.is_float({})"),
}


@dataclass(frozen=True)
class Typed:
    """Code, and its type: a key of DECLARATIONS, dtype, tensors or an enum's name."""

    code: str
    type: str
    parts: tuple[str, ...] = ()
    reads: frozenset[str] = frozenset()  # conditions under which its values are known


def bare(code: str) -> str:
    """The code without parentheses around all of it."""
    depth = 0
    for position, character in enumerate(code):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return code[1:-1] if position == len(code) - 1 and position else code
    return code


def tidy(code: str) -> str:
    """The code with only the parentheses that it needs. It is Python, but for `LL` on numbers."""
    text = ast.unparse(ast.parse(re.sub(r"\b(\d+)LL\b", r"\1", code)))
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
        self.reads: set[str] = set()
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
        """Start on an expression of the spec: compute the `let`s in it, and forget past reads."""
        for node in ast.walk(expr.tree):
            if isinstance(node, ast.Name) and node.id in self.op.lets and node.id not in self.names:
                self.define(node.id, self.op.lets[node.id])
        self.place, self.reads = expr.place, set()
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
        self.names[name] = Typed(name, value.type, value.parts, frozenset(self.reads))

    def error(self, node: ast.AST, problem: str) -> SpecError:
        return self.place.error(f"{problem}: {ast.unparse(node)}")

    def expect(self, node: ast.expr, kind: str) -> str:
        return self.convert(node, self.visit(node), kind)

    def convert(self, node: ast.expr, value: Typed, kind: str) -> str:
        if kind == "ints" and value.type == "tensor":
            self.reads.add(f"{value.code}.data != NULL")
            return f"rules.values({value.code})"
        if value.type != kind and (value.type, kind) != ("int", "float"):
            raise self.error(node, f"expected {kind}, got {value.type}")
        return value.code

    def visit(self, node: ast.expr) -> Typed:
        match node:
            case ast.Constant(bool(truth)):
                return Typed(str(truth), "bool")
            case ast.Constant(int(number)) if number < 1 << 63:
                return Typed(str(number), "int")
            case ast.Constant(float(real)) if abs(real) != float("inf"):
                return Typed(repr(real), "float")
            case ast.Name(name):
                return self.name(name)
            case ast.Attribute(owner, part):
                return self.part(node, self.visit(owner), part)
            case ast.Subscript(owner, index):
                value, position = self.visit(owner), tidy(self.expect(index, "int"))
                if value.type == "tensors":
                    return Typed(f"rules.listed(node, {position})", "tensor")
                return Typed(f"rules.at({self.convert(owner, value, 'ints')}, {position})", "int")
            case ast.UnaryOp(ast.Not(), operand):
                return Typed(f"(not {self.expect(operand, 'bool')})", "bool")
            case ast.UnaryOp(ast.USub(), operand):
                kind = "float" if (value := self.visit(operand)).type == "float" else "int"
                return Typed(f"(-{self.convert(operand, value, kind)})", kind)
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                operands = self.expect(left, "int"), self.expect(right, "int")
                return Typed(ARITHMETIC[type(operator)].format(*operands), "int")
            case ast.BoolOp(operator, values):
                word = " and " if isinstance(operator, ast.And) else " or "
                return Typed(f"({word.join(self.expect(v, 'bool') for v in values)})", "bool")
            case ast.Compare(left, operators, rights):
                pairs = zip([left, *rights], operators, rights, strict=False)
                return Typed(f"({' and '.join(self.compare(*pair) for pair in pairs)})", "bool")
            case ast.IfExp(test, body, other):
                first = self.visit(body)
                test_code, second = self.expect(test, "bool"), self.expect(other, first.type)
                return Typed(f"({first.code} if {test_code} else {second})", first.type)
            case ast.Call(ast.Name(function), arguments, []) if arguments:
                return self.call(node, function, arguments)
        raise self.error(node, "not allowed here")

    def name(self, name: str) -> Typed:
        if name in self.names:
            if name in self.first_uses:
                self.declarations.append(self.first_uses.pop(name))
            self.reads |= self.names[name].reads
            return self.names[name]
        if name in self.spec.dtypes and self.spec.dtypes[name].kind:
            return Typed(self.spec.dtypes[name].symbol, "dtype")
        if enum := self.spec.enum_of(name):
            return Typed(f"{enum.name}_{name}", enum.name)
        raise unknown(self.place, "name", name, [*self.names, *self.op.lets])

    def part(self, node: ast.expr, owner: Typed, part: str) -> Typed:
        if owner.type == "tensor" and part == "shape":
            return Typed(f"rules.shape({owner.code})", "ints")
        if part not in owner.parts:
            raise unknown(self.place, "part", part, owner.parts or ["shape"])
        values = self.convert(node, owner, "ints")
        return Typed(f"rules.at({values}, {owner.parts.index(part)})", "int")

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> str:
        if isinstance(operator, ast.In | ast.NotIn) and isinstance(right, ast.Tuple) and right.elts:
            found = " or ".join(self.compare(left, ast.Eq(), option) for option in right.elts)
            return f"({found})" if isinstance(operator, ast.In) else f"not ({found})"
        a, b = self.visit(left), self.visit(right)
        numbers = {a.type, b.type} <= {"int", "float"}
        alike = a.type == b.type and a.type not in ("ints", "tensor", "tensors")
        if type(operator) not in COMPARISONS or not (
            numbers or (alike and isinstance(operator, ast.Eq | ast.NotEq))
        ):
            raise self.error(
                ast.Compare(left, [operator], [right]), f"cannot compare {a.type} with {b.type}"
            )
        return f"{a.code} {COMPARISONS[type(operator)]} {b.code}"

    def call(self, node: ast.expr, function: str, arguments: Sequence[ast.expr]) -> Typed:
        first, single = arguments[0], len(arguments) == 1
        if function in FOLDS and single and isinstance(first, ast.GeneratorExp):
            kind, start, step = FOLDS[function]
            total = self.temporary(function, kind)
            self.emit(f"{total} = {start}")
            self.each(
                first, lambda one: f"{total} = {tidy(step.format(total, self.expect(one, kind)))}"
            )
            return Typed(total, kind)
        if function in FUNCTIONS and single:
            takes, gives, code = FUNCTIONS[function]
            return Typed(code.format(tidy(self.expect(first, takes))), gives)
        if function == "any" and single:
            tensor = self.expect(first, "tensor")
            self.reads.add(f"{tensor}.data != NULL")
            return Typed(f"rules.any_nonzero({tensor})", "bool")
        if function == "len" and single:
            value = self.visit(first)
            if value.type == "tensor":
                return Typed(f"rules.size({value.code})", "int")
            return Typed(f"rules.length({self.convert(first, value, 'ints')})", "int")
        if function in ("min", "max"):
            if single:
                return Typed(f"rules.{function}_of({self.expect(first, 'ints')})", "int")
            code = tidy(self.expect(first, "int"))
            for argument in arguments[1:]:
                code = f"rules.{function}imum({code}, {tidy(self.expect(argument, 'int'))})"
            return Typed(code, "int")
        if function in (known := [*FOLDS, *FUNCTIONS, "len", "min", "max"]):
            raise self.error(node, "wrong arguments")
        raise unknown(self.place, "function", function, known)

    def each(
        self, node: ast.GeneratorExp | ast.ListComp, statement: Callable[[ast.expr], str]
    ) -> None:
        """Emit a comprehension's loops around the statement that takes its item."""
        outer = dict(self.names)
        with ExitStack() as blocks:
            for clause in node.generators:
                if not isinstance(clause.target, ast.Name):
                    raise self.error(clause.target, "expected one name")
                index = self.temporary("index", "int")
                count, self.names[clause.target.id] = self.sequence(clause.iter, index)
                blocks.enter_context(self.block(f"for {index} in range({count})"))
                for test in clause.ifs:
                    blocks.enter_context(self.block(f"if {tidy(self.expect(test, 'bool'))}"))
            self.emit(statement(node.elt))
        self.names = outer

    def sequence(self, node: ast.expr, index: str) -> tuple[str, Typed]:
        """What a loop walks: its length, and its item at `index`."""
        match node:
            case ast.Call(ast.Name("range"), [count], []):
                return tidy(self.expect(count, "int")), Typed(index, "int")
        value = self.visit(node)
        if value.type == "tensors":
            return "rules.list_length(node)", Typed(f"rules.listed(node, {index})", "tensor")
        values = self.convert(node, value, "ints")
        return f"rules.length({values})", Typed(f"rules.at({values}, {index})", "int")
