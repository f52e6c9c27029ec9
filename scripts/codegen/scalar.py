"""Types an elementwise operator's expressions for each type row, and prints them as C loops."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from codegen.demands import demands
from codegen.model import ByKind, DType, Expr, Op, Row, Spec
from codegen.shape_expr import COMPARISONS, bare
from codegen.source import Place, SpecError, unknown

OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
BITWISE = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"}
SHIFTS = {ast.LShift: "<<", ast.RShift: ">>"}
C_TYPES = {"i32": "int32_t", "i64": "int64_t", "f32": "float", "f64": "double", "bool": "bool"}

#: Functions computed by polynomials. In `c ? a : b` a compiler keeps a branch around such a call,
#: and then cannot vectorise the loop.
POLYNOMIALS = ("exp", "log", "sin", "cos", "tanh", "erf", "sigmoid", "pow")

#: The functions of core/scalar.h, each with a version for every type in which it computes:
#: the number of arguments, the kinds that it takes, and whether it gives a boolean.
FUNCTIONS = {
    **dict.fromkeys(("exp", "log", "sin", "cos", "tanh", "erf", "sigmoid"), (1, "f", False)),
    **dict.fromkeys(("sqrt", "ceil", "floor", "expm1"), (1, "f", False)),
    **dict.fromkeys(("is_nan", "is_finite"), (1, "f", True)),
    **dict.fromkeys(("add_overflows", "sub_overflows"), (2, "i", True)),
    **dict.fromkeys(("min", "max"), (2, "if", False)),
    "pow": (2, "f", False),
    "abs": (1, "if", False),
    "divide": (2, "i", False),
    "count_leading_zeros": (1, "i", False),
}
SPECIAL_FUNCTIONS = ("wide", "unsigned", "shift_in_zeros", "convert")

#: The least and the greatest value.
Span = tuple[int, int]
SPAN_RULES: dict[str, Callable[[Span, Span], Span]] = {
    "+": lambda a, b: (a[0] + b[0], a[1] + b[1]),
    "-": lambda a, b: (a[0] - b[1], a[1] - b[0]),
    "min": lambda a, b: (min(a[0], b[0]), min(a[1], b[1])),
    "max": lambda a, b: (max(a[0], b[0]), max(a[1], b[1])),
    "either": lambda a, b: (min(a[0], b[0]), max(a[1], b[1])),
}


@dataclass(frozen=True)
class Value:
    """C code and its type: a key of C_TYPES, dtype or an enum's name."""

    code: str
    type: str
    known: object = None  # its value, if that is constant for this type row
    bits: int = 0  # of an operand's type, which may be narrower than the type that it computes in
    span: Span | None = None  # an i32's range, if known to be narrower than int32's
    stored: str | None = None  # code for its bits, where they can be had without rounding it again


@dataclass(frozen=True)
class Loop:
    """A C function. Operators and rows that give the same text share one."""

    name: str = field(compare=False)
    streams: tuple[tuple[str, str], ...]  # C type and name
    parameters: tuple[tuple[str, str, str], ...]  # C type, name and where it is in `params`
    output: str
    demands: tuple[tuple[int, str], ...]  # a rule's bit, and what it demands
    mask: str  # the C type that gathers broken rules
    result: str
    reads_bf16: bool = False  # it takes bf16 as stored, and widens each element itself


@dataclass
class Loops:
    """The distinct loops of all elementwise operators.

    `modes` numbers each tuple of (ordinary, precise, error-bound, `_unwidened`) loops, of which the
    last two may be None. Type rows refer to a tuple by that number.
    """

    functions: dict[Loop, Loop] = field(default_factory=dict)
    modes: dict[tuple[Loop, Loop, Loop | None, Loop | None], int] = field(default_factory=dict)

    def index(self, op: Op, row: Row, spec: Spec) -> int:
        if not op.scalar or row.has_blocks:
            return -1
        ordinary, precise = Lanes(op, row, spec, "f32"), Lanes(op, row, spec, "f64")
        bounded = precise.kind in op.bound and row.dtype(op.outputs[0]).kind == "float"
        loop = self.shared(ordinary.loop(op.scalar, ""))
        loops = (
            loop,
            self.shared(precise.loop(op.scalar, "_precise")),
            self.shared(precise.loop(op.bound, "_bounds")) if bounded else None,
            _unwidened(loop, row.dtype(op.streams[0]), row.dtype(op.outputs[0])),
        )
        return self.modes.setdefault(loops, len(self.modes))

    def shared(self, loop: Loop) -> Loop:
        return self.functions.setdefault(loop, loop)

    @property
    def tuned(self) -> list[Loop]:
        return list(dict.fromkeys(one for loops in self.modes for one in loops[::3] if one))


def _unwidened(loop: Loop, source: DType, output: DType) -> Loop | None:
    """A version that takes 16-bit floats as stored, where widening them first would cost the most.

    That is when BF16 becomes an integer or FP32, or only a sign changes, which works on FP16 too.
    """
    if len(loop.streams) > 1 or (source.kind, source.bits) != ("float", 16):
        return None
    ((_, name),) = loop.streams
    stored = replace(loop, name=f"{loop.name}_16", streams=(("uint16_t", name),))
    on_bits = {f"abs_f32({name})": f"{name} & 0x7fff", f"-{name}": f"{name} ^ 0x8000"}
    if output == source and not loop.demands and loop.result in on_bits:
        return replace(stored, output="uint16_t", result=on_bits[loop.result])
    if source.name == "bf16" and (output.kind == "int" or output.bits == 32):
        return replace(stored, reads_bf16=True)
    return None


def _constant(truth: bool) -> Value:
    return Value(str(truth).lower(), "bool", truth)


def signed_span(bits: int) -> Span:
    return -(1 << bits - 1), (1 << bits - 1) - 1


def _fits(span: Span | None, bits: int) -> bool:
    low, high = signed_span(bits)
    return span is not None and low <= span[0] and span[1] <= high


def _span(operation: str, *operands: Value) -> Span | None:
    spans = [operand.span for operand in operands if operand.span]
    if operation not in SPAN_RULES or len(spans) != 2:
        return None
    span = SPAN_RULES[operation](*spans)
    return span if _fits(span, 32) else None  # else it may wrap


def wrapped(value: Value, dtype: DType) -> Value:
    """Wrap to the type's width if its storage is wider, as for int48. Otherwise the store wraps."""
    if dtype.kind != "int" or dtype.bits == 8 * dtype.item_size:
        return value
    spare = 64 - dtype.bits
    return Value(f"((int64_t)((uint64_t){value.code} << {spare}) >> {spare})", "i64")


def _low_bits(value: Value) -> str:
    """Code for the bits of its operand's type, without the sign's extension."""
    bits = value.bits or int(value.type[1:])
    if bits in (8, 16, 32, 64):
        return f"(uint{bits}_t){value.code}"
    return f"({value.code} & {2**bits - 1})"


def _narrow_bits(*values: Value) -> int | None:
    """8 or 16, if all the values fit that many bits.

    Compilers keep comparisons in 32 bits unless told otherwise, and so use fewer vector lanes.
    """
    return next((n for n in (8, 16) if all(_fits(value.span, n) for value in values)), None)


class Lanes:
    """Prints one type row's scalar expressions as C. Floats compute in `real`, "f32" or "f64"."""

    def __init__(self, op: Op, row: Row, spec: Spec, real: str) -> None:
        self.op, self.row, self.spec, self.real = op, row, spec, real
        self.place: Place = op.place
        self.used: set[str] = set()
        self.open_lets: list[str] = []
        typed = next((one for one in op.streams if one.variable), op.streams[0])
        self.kind = row.dtype(typed).kind or ""
        self.operands = {operand.name: row.dtype(operand) for operand in op.inputs}
        self.attributes = {attribute.name: attribute for attribute in op.attributes}
        for attribute in op.attributes:
            dtype = row.types.get(attribute.variable or "")
            if attribute.type == "element" and isinstance(dtype, DType):
                self.operands[attribute.name] = dtype
            elif attribute.type in ("bool", "int", "float"):
                name = {"bool": "bool", "int": "int32", "float": "fp32"}[attribute.type]
                if attribute.type == "int" and attribute.bits + attribute.is_unsigned > 32:
                    name = "int64"
                self.operands[attribute.name] = spec.dtypes[name]

    def computes_in(self, dtype: DType) -> str:
        if dtype.kind == "int":
            return "i64" if dtype.bits > 32 else "i32"
        return self.real if dtype.kind == "float" else "bool"

    def lane(self, dtype: DType) -> str:
        if dtype.kind == "int" and dtype.bits < 32:
            return f"int{max(dtype.bits, 8)}_t"
        return "uint8_t" if dtype.kind == "bool" else C_TYPES[self.computes_in(dtype)]

    def loop(self, meaning: ByKind, suffix: str) -> Loop:
        if self.kind not in meaning:
            raise next(iter(meaning.values())).place.error(f"no expression for {self.kind} rows")
        self.used = set()
        # `demands` lists the whole rules, then what they demand of single inputs. Only `validate`
        # needs the latter, and it uses precise mode's loops.
        listed = demands(self.op)[: None if self.real == "f64" else len(self.op.element_rules)]
        tests = [
            (bit, self.expect(self.begin(demand.each[self.kind]), "bool"))
            for bit, demand in enumerate(listed)
            if self.kind in demand.each
        ]
        output = self.row.dtype(self.op.outputs[0])
        result = self.expect(self.begin(meaning[self.kind]), self.computes_in(output)[0])
        types = [t.name if isinstance(t, DType) else t.lower() for t in self.row.types.values()]
        return Loop(
            name="_".join([self.op.function, *types]) + (suffix or "_loop"),
            streams=tuple(
                (self.lane(self.row.dtype(one)), f"{one.name}_") for one in self.op.streams
            ),
            parameters=tuple(self.parameters()),
            output=self.lane(output),
            demands=tuple((bit, d.code) for bit, d in tests if d.known is not True),
            mask=self.mask_type(len(listed)),
            result=bare(wrapped(result, output).code),
        )

    def parameters(self) -> list[tuple[str, str, str]]:
        """The constant inputs and attributes read so far, in the form of `Loop.parameters`."""
        parameters = []
        names = [one.name for one in self.op.inputs[len(self.op.streams) :]] + list(self.attributes)
        for index, name in enumerate(names):
            dtype = self.operands.get(name, self.spec.dtypes["int32"])
            if name in self.used:
                member = "real" if dtype.kind == "float" else "integer"
                parameters.append((self.lane(dtype), f"{name}_", f"[{index}].{member}"))
        return parameters

    def mask_type(self, count: int) -> str:
        """The C type of the mask for `count` rules: as wide as the inputs, to avoid repacking."""
        dtypes = [self.row.dtype(one) for one in self.op.streams]
        lanes = max(32 if dtype.kind == "float" else dtype.bits for dtype in dtypes)
        needed = max(lanes, count)
        return f"uint{next(bits for bits in (8, 16, 32, 64) if bits >= needed)}_t"

    def begin(self, expr: Expr) -> ast.expr:
        self.place = expr.place
        return expr.tree

    def error(self, node: ast.AST, problem: str) -> SpecError:
        row = ", ".join(t.name if isinstance(t, DType) else t for t in self.row.types.values())
        return self.place.error(f"{problem}, for types ({row}): {ast.unparse(node)}")

    def expect(self, node: ast.expr, kinds: str) -> Value:
        """`kinds` is "bool" or "b", or holds "i" and "f". A whole number can stand for a float."""
        value = self.visit(node)
        if kinds == "f" and value.type[0] == "i" and value.known is not None:
            return self.cast(value, self.real)
        if value.type not in C_TYPES or value.type[0] not in kinds.replace("ool", ""):
            wanted = " or ".join(k for k in ("int", "float", "bool") if k[0] in kinds)
            raise self.error(node, f"expected {wanted}, got {C_TYPES.get(value.type, value.type)}")
        return value

    def cast(self, value: Value, target: str) -> Value:
        if value.type == target:
            return value
        return Value(f"({C_TYPES[target]}){value.code}", target, value.known)

    def unify(self, nodes: Sequence[ast.expr], kinds: str) -> list[Value]:
        """Operands in the widest of their types. Integers and floats mix only as constants."""
        values = [self.expect(node, kinds) for node in nodes]
        types = {value.type for value in values}
        if len(types) > 1 and types != {"i32", "i64"}:
            values = [self.expect(node, "f") for node in nodes]
        return [self.cast(value, max(one.type for one in values)) for value in values]

    def visit(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(bool(truth)):
                return _constant(truth)
            case ast.Constant(int(number)) if number < 1 << 63:
                return self.integer(number)
            case ast.Constant(float(real)) if abs(real) != float("inf"):
                return Value(f"({C_TYPES[self.real]}){real!r}", self.real)
            case ast.Name(name):
                return self.name(name)
            case ast.Attribute(owner, part) if isinstance(dtype := self.visit(owner).known, DType):
                return self.property(dtype, part)
            case ast.UnaryOp(ast.Not(), operand):
                value = self.expect(operand, "bool")
                return (
                    Value(f"(!{value.code})", "bool")
                    if value.known is None
                    else _constant(not value.known)
                )
            case ast.UnaryOp(ast.USub(), operand):
                value = self.expect(operand, "if")
                if isinstance(value.known, int):
                    return self.cast(self.integer(-value.known), value.type)
                return Value(f"(-{value.code})", value.type)
            case ast.UnaryOp(ast.Invert(), operand):
                value = self.expect(operand, "i")
                return Value(f"~{value.code}", value.type)
            case ast.BinOp(left, operator, right):
                return self.binary(node, left, type(operator), right)
            case ast.BoolOp(operator, operands):
                return self.connect(isinstance(operator, ast.Or), operands)
            case ast.Compare(left, [operator], [right]) if type(operator) in COMPARISONS:
                return self.compare(node, left, COMPARISONS[type(operator)], right)
            case ast.Compare(left, operators, rights) if len(operators) > 1:
                pairs = zip([left, *rights], operators, rights, strict=False)
                return self.connect(False, [ast.Compare(a, [o], [b]) for a, o, b in pairs])
            case ast.IfExp(test, body, other):
                condition = self.expect(test, "bool")
                if condition.known is not None:
                    return self.visit(body if condition.known else other)
                a, b = self.unify([body, other], "ifb")
                code = f"({condition.code} ? {a.code} : {b.code})"
                if a.type == "f32" and any(f"{name}_f32(" in code for name in POLYNOMIALS):
                    code = f"pick({bare(condition.code)}, {bare(a.code)}, {bare(b.code)})"
                return Value(code, a.type, span=_span("either", a, b))
            case ast.Call(ast.Name(function), arguments, []):
                return self.call(node, function, arguments)
        raise self.error(node, "not allowed here")

    def integer(self, number: int) -> Value:
        kind = "i32" if -(1 << 31) <= number < 1 << 31 else "i64"
        smallest = {-(1 << 31): "INT32_MIN", -(1 << 63): "INT64_MIN"}
        code = smallest.get(number, f"({number})" if number < 0 else str(number))
        return Value(code, kind, number, span=(number, number) if kind == "i32" else None)

    def name(self, name: str) -> Value:
        self.used.add(name)
        if name in self.operands:
            dtype = self.operands[name]
            code = f"({name}_ != 0)" if dtype.kind == "bool" else f"{name}_"
            span = signed_span(dtype.bits) if dtype.kind == "int" and dtype.bits < 32 else None
            return Value(code, self.computes_in(dtype), bits=dtype.bits, span=span)
        if name in self.attributes and (enum := self.attributes[name].enum):
            return Value(f"{name}_", enum.name)
        if name in self.open_lets:
            raise self.place.error(f"{name!r} is defined by itself")
        if name in self.op.lets:
            self.open_lets.append(name)
            outer, value = self.place, self.visit(self.begin(self.op.lets[name]))
            self.place = outer
            self.open_lets.pop()
            return value
        if isinstance(found := self.row.types.get(name) or self.spec.dtypes.get(name), DType):
            return Value(found.name, "dtype", found)
        if enum := self.spec.enum_of(name):
            return Value(f"{enum.name}_{name}", enum.name)
        if name in ("true", "false"):
            return _constant(name == "true")
        if name in ("nan", "inf"):
            return Value(
                f"({C_TYPES[self.real]}){'NAN' if name == 'nan' else 'INFINITY'}", self.real
            )
        raise unknown(self.place, "name", name, [*self.operands, *self.op.lets, *self.row.types])

    def property(self, dtype: DType, part: str) -> Value:
        known = {"bits": dtype.bits}
        if dtype.kind == "int":
            known |= zip(("min", "max"), signed_span(dtype.bits), strict=True)
        if dtype.kind == "float":
            known |= {"fraction_bits": dtype.fraction_bits, "min_exponent": dtype.min_exponent}
        if part not in known:
            raise unknown(self.place, f"property of {dtype.name}", part, known)
        return self.integer(known[part])

    def binary(self, node: ast.expr, left: ast.expr, operator: type, right: ast.expr) -> Value:
        if operator in SHIFTS:
            return self.shift(self.expect(left, "i"), SHIFTS[operator], self.expect(right, "i"))
        if operator not in OPERATORS | BITWISE:
            raise self.error(node, "not allowed here; divide(a, b) divides integers")
        kinds = "i" if operator in BITWISE else "f" if operator is ast.Div else "if"
        a, b = self.unify([left, right], kinds)
        symbol = (OPERATORS | BITWISE)[operator]
        return Value(f"({a.code} {symbol} {b.code})", a.type, span=_span(symbol, a, b))

    def shift(self, value: Value, symbol: str, count: Value) -> Value:
        """The count is masked, so that a bad one cannot fault."""
        places = f"({count.code} & {int(value.type[1:]) - 1})"
        if symbol == ">>" and count.known is None and _fits(value.span, 24):
            # The factor of 256 keeps GCC in 32-bit lanes. It would otherwise pick narrower ones,
            # for which x86 has no per-lane shift, and then not vectorise.
            return Value(f"({value.code} * 256 >> {places} >> 8)", value.type)
        return Value(f"({value.code} {symbol} {places})", value.type)

    def connect(self, is_or: bool, operands: Sequence[ast.expr]) -> Value:
        """Print `or` or `and` as | or &, to avoid branches. Constant operands are folded away."""
        open_operands = []
        for operand in operands:
            value = self.expect(operand, "bool")
            if value.known is is_or:
                return value
            if value.known is None:
                open_operands.append(value.code)
        if not open_operands:
            return _constant(not is_or)
        return Value(f"({(' | ' if is_or else ' & ').join(open_operands)})", "bool")

    def compare(self, node: ast.expr, left: ast.expr, symbol: str, right: ast.expr) -> Value:
        a, b = self.visit(left), self.visit(right)
        if a.type in C_TYPES:
            a, b = self.unify([left, right], "ifb")
        elif a.type != b.type or symbol not in ("==", "!="):
            raise self.error(node, f"cannot compare {a.type} with {b.type}")
        if isinstance(a.known, int) and isinstance(b.known, int):
            order = "<" if a.known < b.known else ">" if a.known > b.known else "="
            return _constant(order != "=" if symbol == "!=" else order in symbol)
        if a.type == "dtype":
            return _constant((a.known == b.known) == (symbol == "=="))
        if bits := _narrow_bits(a, b):
            return Value(f"(i{bits}({bare(a.code)}) {symbol} i{bits}({bare(b.code)}))", "bool")
        return Value(f"({a.code} {symbol} {b.code})", "bool")

    def call(self, node: ast.expr, function: str, arguments: Sequence[ast.expr]) -> Value:
        match function, arguments:
            case "wide", [argument]:
                return self.cast(self.expect(argument, "i"), "i64")
            case "unsigned", [argument]:
                return self.unsigned(self.expect(argument, "i"))
            case "shift_in_zeros", [argument, count]:
                value = self.expect(argument, "i")
                width = int(value.type[1:])
                bits = f"(uint{width}_t){_low_bits(value)}"
                places = f"({self.expect(count, 'i').code} & {width - 1})"
                return Value(f"(int{width}_t)({bits} >> {places})", value.type)
            case "convert", [argument]:
                return self.convert(
                    self.expect(argument, "ifb"), self.row.dtype(self.op.outputs[0])
                )
            case _ if function in FUNCTIONS and len(arguments) == FUNCTIONS[function][0]:
                _, kinds, is_test = FUNCTIONS[function]
                values = self.unify(arguments, kinds)
                span, narrow = _span(function, *values), _narrow_bits(*values)
                suffix = f"i{narrow}" if span and narrow else values[0].type
                code = f"{function}_{suffix}({', '.join(bare(v.code) for v in values)})"
                return Value(code, "bool" if is_test else values[0].type, span=span)
        if function in (*FUNCTIONS, *SPECIAL_FUNCTIONS):
            raise self.error(node, "wrong arguments")
        raise unknown(self.place, "function", function, [*FUNCTIONS, *SPECIAL_FUNCTIONS])

    def unsigned(self, value: Value) -> Value:
        bits = value.bits or int(value.type[1:])
        target = "i32" if bits < 32 else "i64"
        return Value(f"({C_TYPES[target]}){_low_bits(value)}", target, bits=min(64, bits + 1))

    def convert(self, value: Value, output: DType) -> Value:
        """To the output's type, as the specification's casts do it."""
        target = self.computes_in(output)
        if target == "bool":
            return Value(f"({value.code} != 0)", target)
        if output.kind == "int" and value.type[0] == "f":
            low, high = (self.property(output, part).code for part in ("min", "max"))
            if target != "i32":
                raise self.place.error("convert cannot turn floats into 64-bit integers")
            return Value(f"nearest_int_{value.type}({bare(value.code)}, {low}, {high})", target)
        if target == "f32" and value.bits == 33:  # x86 has no vector conversion from 64 bits
            value = Value(f"(uint32_t){value.code}", "u32", bits=32)
        if target == "f32" and output.bits < 32 and value.type[0] in "iu" and value.bits > 24:
            return Value(f"odd_float_{value.type}({bare(value.code)})", target)
        return self.cast(value, target)
