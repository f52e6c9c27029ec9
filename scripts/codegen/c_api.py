"""An operator as a C function: its parameters, its attribute struct and how to read them."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass

from codegen.functions import describe_attribute, describe_operand
from codegen.literals import c_comment, c_real, c_string
from codegen.model import Attribute, Op, Operand

#: The C type, and the FieldKind in tosa_api/_capi/calls.h, of each attribute type that is no
#: int64_t. Every size is a multiple of 8, so a new member never lands in an old struct's padding.
C_TYPES = {
    "ints": ("tosa_ints_t ", "FIELD_INTS"),
    "uint64": ("uint64_t ", "FIELD_INTEGER"),
    "[float32]": ("tosa_floats_t ", "FIELD_FLOATS"),
    "[float64]": ("tosa_doubles_t ", "FIELD_DOUBLES"),
    "float": ("double ", "FIELD_REAL"),
    "element": ("double ", "FIELD_REAL"),
    "string": ("const char *", "FIELD_STRING"),
    "bytes": ("tosa_bytes_t ", "FIELD_BYTES"),
    "graph": ("tosa_region_t ", "FIELD_REGION"),
    "tensor": ("const tosa_tensor_t *", "FIELD_TENSOR"),
}
#: The type of the entries of each kind of list.
ENTRIES = {"FIELD_INTS": "int64_t", "FIELD_FLOATS": "float", "FIELD_DOUBLES": "double"}
UNSET = {
    "FIELD_INTEGER": "TOSA_UNSET",
    **dict.fromkeys(ENTRIES, "{NULL, TOSA_UNSET}"),
    "FIELD_REAL": "NAN",
    "FIELD_STRING": "NULL",
    "FIELD_BYTES": "{NULL, 0}",
    "FIELD_REGION": "{NULL, NULL}",
    "FIELD_TENSOR": "NULL",
}
#: The functions of tosa_api_types.h that libtosa_api has as symbols, without their `tosa_`.
EXPORTED = (
    *("start", "run", "release_variables", "tensor", "output", "context", "port"),
    *("session_options", "session_open", "session_count", "session_port", "session_run"),
    *("session_fetch", "session_reset", "session_close"),
)


def exports(ops: list[Op]) -> list[str]:
    own = [name for op in ops for name in (f"run_{op.function}", f"{op.function}_attr")]
    return [f"tosa_{name}" for name in (*EXPORTED, *own)]


def _braced(values: list[str]) -> str:
    return "{" + ", ".join(values) + "}"


def _int64(number: int) -> str:
    """A literal with the number's low 64 bits."""
    signed = (number + (1 << 63)) % (1 << 64) - (1 << 63)
    return "INT64_MIN" if signed == -1 << 63 else str(signed)


@dataclass(frozen=True)
class Field:
    """An attribute in C. A private one is no member of the struct, and always takes its default."""

    attribute: Attribute

    @property
    def c_type(self) -> str:
        return self._described[0]

    @property
    def kind(self) -> str:
        return self._described[1]

    @property
    def _described(self) -> tuple[str, str]:
        if self.attribute.parts:
            return "int64_t ", "FIELD_ARRAY"
        if self.attribute.stated_type in C_TYPES:
            return C_TYPES[self.attribute.stated_type]
        return C_TYPES.get(self.attribute.type, ("int64_t ", "FIELD_INTEGER"))

    @property
    def _extent(self) -> str:
        return f"[{len(self.attribute.parts)}]" if self.attribute.parts else ""

    @property
    def declaration(self) -> str:
        return f"{self.c_type}{self.attribute.name}{self._extent}"

    @property
    def note(self) -> str:
        return describe_attribute(self.attribute) + "; must be set" * self.attribute.required

    @property
    def storage(self) -> str | None:
        """The C declaration of the array behind a variable-length list's default, if any."""
        if self.kind not in ENTRIES or not self.attribute.default:
            return None
        return f"static const {ENTRIES[self.kind]} {self.attribute.name}[] = {self._numbers}"

    @property
    def _numbers(self) -> str:
        literal = c_real if self.attribute.type == "floats" else _int64
        return _braced([literal(number) for number in self.attribute.default])

    def default(self, storage: str) -> str:
        value = self.attribute.default
        if self.kind == "FIELD_ARRAY":
            unset = _braced(["TOSA_UNSET" for _ in self.attribute.parts])
            return unset if value is None else self._numbers
        if value is None:
            return "(uint64_t)" * (self.c_type == "uint64_t ") + UNSET[self.kind]
        match self.kind:
            case "FIELD_INTS" | "FIELD_FLOATS" | "FIELD_DOUBLES":
                return _braced([storage if value else "NULL", str(len(value))])
            case "FIELD_REAL":
                return c_real(value)
            case "FIELD_STRING":
                return c_string(value)
            case "FIELD_BYTES":
                return _braced([c_string(value), str(len(value.encode()))])
        if self.attribute.width == "uint64":
            return f"UINT64_C({value})"
        return f"TOSA_{value}" if self.attribute.enum else _int64(value)

    def row(self, function: str) -> str:
        """The initialiser of this attribute's `Field` in capi_tables.h."""
        one = self.attribute
        offset = "0" if one.private else f"offsetof(tosa_{function}_attr_t, {one.name})"
        entries = f"(const {ENTRIES[self.kind]}[]){self._numbers}" if self.storage else ""
        default = self.default(entries)
        fallback = f"({self.c_type.strip()}[]){default if one.parts else _braced([default])}"
        required = str(one.required).lower()
        return _braced(
            [f'"{one.name}"', self.kind, offset, str(len(one.parts)), required, fallback]
        )


@dataclass(frozen=True)
class Function:
    op: Op

    @property
    def fields(self) -> list[Field]:
        return [Field(attribute) for attribute in self.op.attributes]

    @property
    def members(self) -> list[Field]:
        return [Field(attribute) for attribute in self.op.public_attributes]

    @property
    def comment(self) -> str:
        lines = textwrap.wrap(f"{self.op.name}: {self.op.doc}", 94)
        for one in (*self.op.inputs, *self.op.outputs):
            default = "" if one.default is None else f"; NULL for {one.default}"
            lines.append(f"  {one.name}: {describe_operand(one)}{default}")
        return c_comment(lines)

    @property
    def initialiser(self) -> str:
        defaults = [field.default(field.attribute.name) for field in self.members]
        return _braced(["sizeof attr", *defaults])

    @property
    def parameters(self) -> list[str]:
        return [
            *(text for one in self.op.inputs for text in _parameters(one, "const ")),
            f"const tosa_{self.op.function}_attr_t *attr",
            *(text for one in self.op.outputs for text in _parameters(one, "")),
            "tosa_context_t *context",
        ]

    def operands(self, side: str) -> str:
        """The initialiser of the inputs or the outputs, as tosa_run takes them."""
        operands: tuple[Operand, ...] = getattr(self.op, side)
        counts = [f"{one.name}_count" if one.is_list else "1" for one in operands]
        return _braced([_braced([one.name, n]) for one, n in zip(operands, counts, strict=True)])

    def passed(self, side: str) -> str:
        count = len(getattr(self.op, side))
        return f"tosa_{side}, {count}" if count else "NULL, 0"

    @staticmethod
    def parameter_row(operand: Operand) -> str:
        flags = [str(flag).lower() for flag in (operand.is_list, operand.shape_only)]
        if operand.default is None:
            return _braced([f'"{operand.name}"', *flags])
        values = operand.default if isinstance(operand.default, list) else [operand.default]
        default = "(const double[])" + _braced([c_real(value) for value in values])
        return _braced([f'"{operand.name}"', *flags, default, str(len(values))])


def _parameters(operand: Operand, qualifier: str) -> list[str]:
    count = [f"size_t {operand.name}_count"] if operand.is_list else []
    return [f"{qualifier}tosa_tensor_t *{operand.name}", *count]
