"""Type-checks a fold's expressions for one type row, and prints them as C.

A fold is a reduction, a scan or a window (docs/folds.md). Its expressions are scalar ones that may
also name its states, `index`, `count` and `other`.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace

from codegen.folds import MAX_PARAMETERS
from codegen.model import ByKind, DType, Op, Row, Spec
from codegen.scalar import C_TYPES, Lanes, Value, signed_span, wrapped
from codegen.shape_expr import bare

ORDERS = ("order", "total_order")
#: The C types that a state can have. Among integers and among floats, the narrowest is first.
STATE_TYPES = (
    Value("uint8_t", "bool"),
    Value("int8_t", "i32", span=signed_span(8)),
    Value("int16_t", "i32", span=signed_span(16)),
    Value("int32_t", "i32"),
    Value("int64_t", "i64"),
    Value("float", "f32"),
    Value("double", "f64"),
)


def stored_type(dtype: DType) -> str:
    if dtype.kind == "float" and dtype.bits >= 32:
        return C_TYPES[f"f{dtype.bits}"]
    return f"{'' if dtype.kind == 'int' and dtype.is_signed else 'u'}int{8 * dtype.item_size}_t"


def _type_for(value: Value) -> Value:
    for kind in STATE_TYPES:
        holds = not kind.span or (
            value.span and kind.span[0] <= value.span[0] and value.span[1] <= kind.span[1]
        )
        if kind.type == value.type and holds:
            return kind
    raise KeyError(value.type)


def _infinity(tree: ast.expr) -> str | None:
    """As a start, `-inf` and `inf` are the ends of whatever type the state has."""
    return {"-inf": "MIN", "inf": "MAX"}.get(ast.unparse(tree))


class FoldLanes(Lanes):
    """One type row of a fold. `real` is "f32" for the tuned loops, and "f64" for the plain ones."""

    def __init__(self, op: Op, row: Row, spec: Spec, real: str) -> None:
        assert op.fold
        self.fold, first = op.fold, replace(op.inputs[0], stream=True)
        self.source, self.target = row.dtype(first), row.dtype(op.outputs[0])
        scope = replace(op, inputs=(first, *op.inputs[1:]), lets=op.lets | self.fold.lets)
        # A fold named as a `kernel` sees `input`, `T` and `Out`, not the entry's names.
        if self.fold.is_borrowed:
            first = replace(first, name="input", variable="T")
            output = replace(op.outputs[0], variable="Out")
            scope = replace(
                op, inputs=(first,), outputs=(output,), attributes=(), lets=self.fold.lets
            )
            row = replace(row, types={"T": self.source, "Out": self.target})
        super().__init__(scope, row, spec, real)
        self.element = first.name
        self.operands |= dict.fromkeys(self.fold.flags, spec.dtypes["bool"])
        self.states: dict[str, Value] = {}
        self.hidden: Sequence[str] = ()
        #: Each state's C type, as the `code` of one of STATE_TYPES.
        self.types = self.settle()
        for state, merge in self.fold.merge.items():  # checked even where no loop merges
            self.into(state, self.tree(merge, "merge"))
        self.used = set()

    def parameters(self) -> list[tuple[str, str, str]]:
        flags = [f"{name}_" for name in self.fold.flags]
        return [one for one in super().parameters() if one[1] not in flags] + [
            ("bool", flag, f"[{index}].integer") for index, flag in enumerate(flags, MAX_PARAMETERS)
        ]

    def tree(self, meaning: ByKind, phase: str) -> ast.expr:
        if self.kind not in meaning:
            raise next(iter(meaning.values())).place.error(f"no expression for {self.kind} rows")
        self.hidden = {
            "start": (self.element, *self.fold.start, "index", "count", "other"),
            "step": ("count", "other"),
            "merge": (self.element, "index", "count"),
            "finish": ("other",) if self.fold.scans else (self.element, "index", "other"),
        }[phase]
        return self.begin(meaning[self.kind])

    def settle(self) -> dict[str, Value]:
        """Each state's type: that of its start, widened until it holds every step's result."""
        for name, start in self.fold.start.items():
            tree = self.tree(start, "start")
            self.states[name] = self.integer(0) if _infinity(tree) else self.expect(tree, "ifb")
        # In the first round each state is its start value, because a constant such as 0 can still
        # become a float, while an integer variable cannot.
        types = {name: _type_for(value) for name, value in self.states.items()}
        for _ in STATE_TYPES * len(types):
            before = dict(types)
            for name, step in self.fold.step.items():
                value = self.expect(self.tree(step, "step"), "ifb")
                if (value.type == "bool") != (types[name].type == "bool"):
                    raise self.place.error(f"the start of {name} and its step differ in kind")
                types[name] = max(types[name], _type_for(value), key=STATE_TYPES.index)
            settled = all(one.code == f"{name}_" for name, one in self.states.items())
            self.states = {name: replace(kind, code=f"{name}_") for name, kind in types.items()}
            if settled and types == before:
                break
        return types

    def start(self, name: str) -> str:
        return self.constant(name, self.tree(self.fold.start[name], "start"))

    def constant(self, name: str, tree: ast.expr) -> str:
        kind = self.types[name]
        if (end := _infinity(tree)) and kind.type[0] == "i":
            return f"{kind.code[:-2].upper()}_{end}"
        return self.into(name, tree)

    def into(self, name: str, tree: ast.expr) -> str:
        """C code for `tree`, checked to be of the same kind as the state `name`."""
        return bare(self.expect(tree, self.types[name].type[0]).code)

    def result(self) -> str:
        """C code for the fold's `finish`, converted to the output's stored type."""
        tree = self.tree(self.fold.finish, "finish")
        value = self.expect(tree, self.computes_in(self.target)[0])
        if self.real == "f64" or not self.target.is_narrow_float:
            return bare(wrapped(value, self.target).code)
        if value.stored and self.target == self.source:
            return value.stored
        code = f"round_to_odd({bare(value.code)})" if value.type == "f64" else bare(value.code)
        return f"to_{self.target.name}({code})"

    def name(self, name: str) -> Value:
        if name in self.hidden:
            raise self.place.error(f"{name!r} has no value in this part of a fold")
        self.used.add(name)
        if name in self.states:
            return self.states[name]
        if name in ("index", "count"):
            return Value(f"{name}_", "i64")
        value = super().name(name)
        if name != self.element:
            return value
        if value.span:
            value = replace(value, span=(self.source.lowest, self.source.highest))
        return replace(value, stored="stored")

    def visit(self, node: ast.expr) -> Value:
        match node:
            case ast.Attribute(ast.Name("other"), name) if name in self.states:
                if "other" in self.hidden:
                    raise self.error(node, "only `merge` has another state")
                return replace(self.states[name], code=f"other_{name}_state")
        return super().visit(node)

    def call(self, node: ast.expr, function: str, arguments: Sequence[ast.expr]) -> Value:
        match function, arguments:
            case "wide", [argument] if self.visit(argument).type[0] == "f":
                return self.cast(self.visit(argument), "f64")
            case _, [ast.Name(self.element), reverse, ignore] if function in ORDERS:
                flags = [bare(self.expect(one, "bool").code) for one in (reverse, ignore)]
                return self.order(function, self.name(self.element), *flags)
            case "from_total_order", [key, reverse]:
                return self.from_order(self.expect(key, "i"), self.expect(reverse, "bool").code)
        if function in (*ORDERS, "from_total_order"):
            raise self.error(node, "wrong arguments")
        return super().call(node, function, arguments)

    def order(self, function: str, element: Value, reverse: str, ignore: str) -> Value:
        bits = self.key_bits()
        if self.kind == "float":
            wide = {"f32": "bits_of", "f64": "bits_of_f64"}[self.real]
            code = element.stored if bits < 32 else f"{wide}({element.code})"
            code = f"{function}_i{bits}({code}, {self.largest_code()}, {reverse}, {ignore})"
        else:
            code = f"flip_i{bits}({bare(element.code)}, {reverse})"
        return Value(code, f"i{max(bits, 32)}", span=signed_span(bits) if bits < 32 else None)

    def from_order(self, key: Value, reverse: str) -> Value:
        bits, kind = self.key_bits(), self.computes_in(self.source)
        code = f"flip_i{bits}({bare(key.code)}, {bare(reverse)})"
        if self.kind != "float":
            return Value(f"({code} != 0)" if kind == "bool" else code, kind)
        # The quiet NaN has the top bit of its fraction set, unless the type has only one NaN.
        largest = self.largest_code()
        fraction = 52 if bits == 64 else self.source.fraction_bits
        nan = largest + (1 if largest % 2**fraction else 1 << fraction - 1)
        code = f"from_order_i{bits}({code}, {largest}, {nan})"
        if bits < 32:
            return Value(f"from_{self.source.name}({code})", kind, stored=code)
        return Value(f"{'float_of' if bits == 32 else 'double_of'}({code})", kind)

    def key_bits(self) -> int:
        if self.kind == "float" and self.real == "f64":
            return 64
        return 8 * self.source.item_size * (1 + (self.kind == "int" and not self.source.is_signed))

    def largest_code(self) -> int:
        """The bits of the largest magnitude that is not a NaN: infinity, if the type has one."""
        bits = self.key_bits()
        fraction = 52 if bits == 64 else self.source.fraction_bits
        has_infinity = bits == 64 or not (self.source.numpy or "").endswith("fn")
        return (1 << bits - 1) - (1 << fraction if has_infinity else 2)
