"""The spec, parsed and checked: frozen records that templates read."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import Any

from codegen.formats import Enum, Layout, Version
from codegen.source import Item, Place

DEEPEST_EXPRESSION = 64


@dataclass(frozen=True)
class Expr:
    """An expression in the Python subset that docs/spec.md describes."""

    text: str
    tree: ast.expr
    place: Place

    @staticmethod
    def parse(item: Item) -> Expr:
        """YAML numbers, booleans and lists stand for the expressions that they look like."""
        if isinstance(item.value, list):
            text = "[" + ", ".join(Expr.parse(child).text for child in item.value) + "]"
        elif isinstance(item.value, str | int | float):
            text = " ".join(str(item.value).split())
        else:
            raise item.place.error(f"expected an expression, got {item.plain()!r}")
        try:
            tree = ast.parse(text, mode="eval").body
        except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
            problem = error.args[0] if error.args else "it nests too deeply"
            raise item.place.error(f"cannot parse {text!r}: {problem}") from None
        if _depth(tree) > DEEPEST_EXPRESSION:
            raise item.place.error(f"the expression nests more than {DEEPEST_EXPRESSION} deep")
        return Expr(text, tree, item.place)


def _depth(tree: ast.AST) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for node in level for child in ast.iter_child_nodes(node)]
    return depth


@dataclass(frozen=True)
class DType:
    name: str
    place: Place
    id: int
    bits: int
    kind: str | None  # int, float, bool, fixed or block; None if the core cannot compute with it
    fraction_bits: int
    min_exponent: int  # the exponent of its smallest normal number
    numpy: str | None
    extension: str | None
    retired_c: int | None
    # For a block-scaled type, the type of its values, whose `bits` and `numpy` it shares.
    values: DType | None = None
    scales: DType | None = None

    @property
    def symbol(self) -> str:
        return self.name.upper()

    @property
    def is_float(self) -> bool:
        return self.kind == "float" or (not self.kind and "float" in (self.numpy or ""))

    @property
    def is_real(self) -> bool:
        """Whether precise mode holds it as float64."""
        return self.is_float or self.kind in ("fixed", "block")

    @property
    def is_narrow_float(self) -> bool:
        return self.is_float and self.bits < 32

    @property
    def is_packed(self) -> bool:
        return self.kind == "block" or (self.kind == "float" and self.bits < 8)

    @property
    def is_part(self) -> bool:
        """Whether it exists only as the values or the scales of blocks."""
        is_scale = self.kind == "float" and not self.fraction_bits
        return self.kind == "fixed" or is_scale or (self.is_packed and not self.values)

    @property
    def extensions(self) -> tuple[str, ...]:
        names = (self.scales.extension if self.scales else None, self.extension)
        return tuple(filter(None, names))

    @property
    def is_integral(self) -> bool:
        return self.numpy is not None and self.bits > 0 and not self.is_float and not self.values

    @property
    def is_signed(self) -> bool:
        return self.kind != "bool" and not (self.numpy or "").startswith("uint")

    @property
    def highest(self) -> int:
        """The greatest value of an integer or boolean type."""
        return 1 if self.kind == "bool" else (1 << self.bits - self.is_signed) - 1

    @property
    def lowest(self) -> int:
        return -self.highest - 1 if self.is_signed else 0

    @property
    def item_size(self) -> int:
        """The bytes that hold an element in memory."""
        return next(size for size in (1, 2, 4, 8) if self.bits <= 8 * size)

    @property
    def held(self) -> str | None:
        """The NumPy type of the arrays that kernels take."""
        if self.is_packed:
            return "uint8"
        return f"int{8 * self.item_size}" if self.kind == "int" and self.is_signed else self.numpy


@dataclass(frozen=True)
class Operand:
    name: str
    place: Place
    variable: str | None  # its type variable
    fixed: tuple[DType, ...]  # or its type; two if `chosen_by` picks one: false, then true
    chosen_by: str | None
    unsigned_by: str | None
    shape: Expr | None
    parts: tuple[str, ...]
    default: Any  # None if it has none
    const: bool
    early: bool
    stream: bool
    is_list: bool
    shape_only: bool
    stated: bool  # an output whose type the caller must give
    has_scales: bool = False  # a list of its values and, if they are block-scaled, their scales


@dataclass(frozen=True)
class Attribute:
    name: str
    place: Place
    type: str  # a key of ATTRIBUTE_KINDS, or an enum's name
    enum: Enum | None
    variable: str | None
    parts: tuple[str, ...]
    required: bool
    default: Any
    implied: Expr | None
    private: bool
    pending: bool  # its meaning is not stated yet, so only its default can run
    widens: bool
    only_for: tuple[DType, ...]
    width: str | None = None  # the scalar type of its numbers, where its entry names one
    unsupported: tuple[str, ...] = ()  # the members of its enum that have no meaning here

    @property
    def stated_type(self) -> str:
        if not self.width:
            return self.type
        return f"[{self.width}]" if self.type in ("ints", "floats") else self.width

    @property
    def bits(self) -> int:
        """The width in bits of the attribute's value, or of each entry of a vector."""
        if self.width == "bool":
            return 1
        width = self.width or ("float64" if self.type == "float" else "int32")
        return int("".join(filter(str.isdigit, width)))

    @property
    def is_unsigned(self) -> bool:
        return (self.width or "").startswith(("uint", "bool"))

    @property
    def kind(self) -> str:
        return "ENUM" if self.enum else ATTRIBUTE_KINDS[self.type] or self.type.upper()


#: The core's AttributeKind for each attribute type; None where only a hook can take it.
ATTRIBUTE_KINDS = {
    "bool": "BOOLEAN",
    "int": "INTEGER",
    "ints": "INTEGERS",
    "float": "REAL",
    "floats": "REALS",
    "element": "ELEMENT",
    "dtype": "TYPE",
    "string": None,
    "bytes": None,
    "graph": None,
    "tensor": None,
}


@dataclass(frozen=True)
class Row:
    """One combination of an operator's type variables. An enum variable holds a member's name."""

    types: dict[str, DType | str]
    profiles: tuple[str, ...]  # any one of them
    extensions: tuple[str, ...]  # all of them
    since: Version
    until: Version | None
    is_listed: bool = True  # False if it runs, but no version of the specification has it
    element: DType | None = None  # the type of a `const` operand whose variable is block-scaled

    def dtype(self, operand: Operand) -> DType:
        found = self.types[operand.variable] if operand.variable else operand.fixed[-1]
        assert isinstance(found, DType)
        return self.element if self.element and found.values and operand.const else found

    @property
    def dtypes(self) -> list[DType]:
        return [one for one in self.types.values() if isinstance(one, DType)]

    @property
    def has_blocks(self) -> bool:
        return any(one.values for one in self.dtypes)

    @property
    def needs(self) -> str:
        profiles = [" or ".join(self.profiles)] if self.profiles else []
        return " and ".join([*profiles, *self.extensions])


#: An expression for each kind of first operand: int, float or bool.
ByKind = dict[str, Expr]
KINDS = ("int", "float", "bool")


def by_kind(item: Item) -> ByKind:
    if not isinstance(item.value, dict):
        return dict.fromkeys(KINDS, Expr.parse(item))
    return {kind: Expr.parse(value) for kind, value in item.record([], KINDS).items()}


@dataclass(frozen=True)
class Rule:
    """An ERROR_IF or a REQUIRE."""

    name: str
    place: Place
    is_error: bool
    message: str
    condition: Expr | None  # an ERROR_IF's fault or a REQUIRE's demand, over shapes and constants
    each: ByKind  # or a demand on every element
    enforcer: str | None  # kernel, hook or validate, if the check does not enforce it
    since: Version | None
    until: Version | None


@dataclass(frozen=True)
class Kernel:
    name: str
    place: Place
    struct: str | None
    fields: dict[str, Expr]


@dataclass(frozen=True)
class Fold:
    """A reduction, a scan or a window (docs/folds.md). Dicts of `ByKind` are keyed by state."""

    place: Place
    geometry: dict[str, Expr]
    flags: dict[str, Expr]
    lets: dict[str, Expr]
    start: dict[str, ByKind]
    step: dict[str, ByKind]
    merge: dict[str, ByKind]
    bound: dict[str, ByKind]
    finish: ByKind
    scans: bool
    is_borrowed: bool = False  # the entry names it as its `kernel`

    @property
    def expressions(self) -> list[Expr]:
        parts = [*self.start.values(), *self.step.values(), *self.merge.values()]
        parts += [*self.bound.values(), self.finish, self.lets]
        return [expr for part in parts for expr in part.values()]


@dataclass(frozen=True)
class IndexMap:
    names: tuple[str, ...]  # of the output's coordinates
    by_axis: bool  # one name for each axis; if False, one name for the vector of all coordinates
    source: Expr


@dataclass(frozen=True)
class Traits:
    """What passes, fusion and the tools know of an operator; see "Traits" in docs/spec.md."""

    product: bool = False
    cost: Expr | None = None
    view: Expr | None = None
    elementwise: bool = False
    honours: tuple[str, ...] | None = None
    takes: tuple[dict[str, list[str]], ...] | None = None
    constant: bool = False
    state: str | None = None
    block_scaled: str | None = None


@dataclass(frozen=True)
class Accuracy:
    """One alternative of an entry's `accuracy`."""

    rule: str
    place: Place
    parameters: dict[str, Expr]
    window: dict[str, Expr]  # by input
    when: Expr | None
    since: Version | None
    until: Version | None

    @property
    def expressions(self) -> list[Expr]:
        return [*self.parameters.values(), *self.window.values(), *filter(None, [self.when])]


@dataclass(frozen=True)
class Op:
    name: str
    place: Place
    id: int
    doc: str
    inputs: tuple[Operand, ...]
    attributes: tuple[Attribute, ...]
    outputs: tuple[Operand, ...]
    variables: tuple[str, ...]
    rows: tuple[Row, ...]
    lets: dict[str, Expr]
    rules: tuple[Rule, ...]
    level: dict[str, tuple[Expr, ...]]
    layouts: dict[str, Layout]  # by each version that has the operator; none if it is private
    setup: Expr | None
    example: Expr | None
    gives: Expr | None
    bound: ByKind
    kernel_bound: bool
    accuracy: tuple[Accuracy, ...]
    draws: dict[str, Expr]
    traits: Traits
    # Its meaning is exactly one of these.
    scalar: ByKind
    kernel: Kernel | None
    body: Expr | None
    hook: str | None
    unsupported: str | None
    # If one of these is set, `kernel` is also set, to the generic kernel that runs it.
    fold: Fold | None = None
    map: IndexMap | None = None

    @property
    def function(self) -> str:
        return self.name.lower()

    @property
    def meaning(self) -> str:
        return next(key for key in MEANINGS if getattr(self, key))

    @property
    def hook_module(self) -> str:
        return (self.hook or "").partition(".")[0]

    @property
    def native(self) -> bool:
        """Whether the core computes it."""
        return bool(self.scalar or self.kernel)

    @property
    def checked(self) -> bool:
        """Whether it has a generated check and a row in the core's dispatch table."""
        return self.native or bool(self.body and self.rows)

    @property
    def attribute_class(self) -> str:
        """The attribute class's name, capitalised as the schema's table of that name, if any."""
        plain = self.name.title().replace("_", "") + "Attribute"
        tables = [layout.table or "" for layout in self.layouts.values()]
        return next((table for table in tables if table.lower() == plain.lower()), plain)

    @property
    def public_attributes(self) -> tuple[Attribute, ...]:
        return tuple(attribute for attribute in self.attributes if not attribute.private)

    @property
    def streams(self) -> tuple[Operand, ...]:
        return tuple(operand for operand in self.inputs if operand.stream)

    @property
    def element_rules(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules if rule.each)

    @property
    def has_bounds(self) -> bool:
        return bool(self.bound or self.kernel_bound or (self.fold and self.fold.bound))

    @property
    def can_fail(self) -> bool:
        """Whether a run can break a rule that the check could not see."""
        has_rule = any(rule.each or rule.enforcer == "kernel" for rule in self.rules)
        return has_rule or not self.native or bool(self.map)

    @property
    def takes_out_dtype(self) -> bool:
        """Whether the type table may leave the result's type open."""
        first = self.inputs[0].variable if self.inputs else None
        return self.native and any(out.variable not in (None, first) for out in self.outputs)

    def attribute_index(self, name: str | None) -> int:
        return [attribute.name for attribute in self.attributes].index(name) if name else -1

    def variable_index(self, name: str | None) -> int:
        return self.variables.index(name) if name in self.variables else -1


MEANINGS = ("scalar", "kernel", "body", "hook", "unsupported")


@dataclass(frozen=True)
class Spec:
    dtypes: dict[str, DType]
    enums: dict[str, Enum]
    extensions: dict[str, tuple[str, ...]]  # the profiles, any one of which each needs
    versions: dict[str, Version]
    eager_rules: Version
    kernels: dict[str, Traits]
    # The folds that an entry can name as its `kernel`, each with its rules.
    folds: dict[str, tuple[Fold, tuple[Rule, ...]]]
    ops: dict[str, Op]

    def enum_of(self, member: str) -> Enum | None:
        return next((enum for enum in self.enums.values() if member in enum.extensions), None)
