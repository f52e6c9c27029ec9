"""What hta_spec.yaml says, as records that answer the templates' questions."""

from __future__ import annotations

import math
import textwrap
from dataclasses import dataclass, field, fields
from typing import TypeAlias

from codegen.source import Place

#: A size, or a letter that stands for one size in all of an operator's operands.
Dimension: TypeAlias = int | str

TYPES = ("float32", "int32", "int16", "uint8")
ROLES = ("input", "output", "constant", "variable", "assign")
#: For each form, the type that a caller passes and the type that a body gets.
FORMS = {
    "tensor": ("TensorLike", "Array"),
    "quantized": ("TensorLike", "Ranged"),
    "array": ("Constant", "Array"),
    "number": ("Constant", "{}"),
    "numbers": ("Constant", "list[{}]"),
    "size": ("TensorLike | tuple[int, int]", "tuple[int, int]"),
    "shape": ("TensorLike", "tuple[int, ...]"),
    "unread": ("Constant", "None"),
}


@dataclass(frozen=True)
class Operand:
    """Has the fields of tosa_api.hta._entry.Operand, and two that only the generator reads."""

    name: str
    form: str
    type: str | None = None
    shape: tuple[tuple[Dimension, ...], ...] | None = None
    minimum: float | None = None
    maximum: float | None = None
    infinite: bool = False
    constant: bool = False
    optional: bool = False
    default: float | None = None
    many: bool = False
    replaces: str | None = None
    bound_of: str | None = None
    variant: str | None = None

    @property
    def literal(self) -> str:
        values = {one.name: (getattr(self, one.name), one.default) for one in fields(self)}
        del values["variant"], values["bound_of"]
        given = (f"{k}={_literal(v)}" for k, (v, default) in values.items() if v is not default)
        return f"Operand({', '.join(given)})"

    @property
    def parameter(self) -> str:
        """The operand in a public function's signature."""
        annotation = FORMS[self.form][0]
        annotation = f"Sequence[{annotation}]" if self.many else annotation
        if not self.optional:
            return f"{self.name}: {annotation}"
        if self.default is None:
            return f"{self.name}: {annotation} | None = None"
        return f"{self.name}: {annotation} = {_literal(self.default)}"

    @property
    def argument(self) -> str:
        """The operand in its body's signature."""
        annotation = FORMS[self.form][1].format("float" if self.type == "float32" else "int")
        if self.many:  # a list that is left out is empty
            return f"{self.name}: list[{annotation}]"
        return f"{self.name}: {annotation}" + " | None" * (self.optional and self.default is None)

    @property
    def described(self) -> str:
        if self.form == "unread":
            return f"{self.label}: not read"
        words = [self.type or ("only its shape" if self.form in ("size", "shape") else "any type")]
        if self.shape == ((1,),) * 4:
            words.append("scalar")
        elif self.shape:
            sizes = ("/".join(map(str, axis)) or "_" for axis in self.shape)
            words.append(f"[{', '.join(sizes)}]")
        return f"{self.label}: {' '.join(words)}"

    @property
    def label(self) -> str:
        return self.name + "..." * self.many + "?" * self.optional


def _literal(value: object) -> str:
    infinite = isinstance(value, float) and not math.isfinite(value)
    return repr(value).replace("inf", "math.inf") if infinite else repr(value)


@dataclass(eq=False)
class Entry:
    """One entry of hta_spec.yaml: an operator, with the variants that share its meaning."""

    name: str
    meaning: str
    inputs: tuple[Operand, ...]
    outputs: tuple[Operand, ...]
    paddings: tuple[str, ...]
    interleaved: bool
    repeats: bool
    role: str | None
    refused: str | None
    broadcast: tuple[str, ...] = ()
    how: str = ""
    checked: tuple[str, ...] = ()
    body: str = ""
    names: frozenset[str] = frozenset()
    variants: list[Variant] = field(default_factory=list)

    @property
    def reads(self) -> dict[str, str]:
        """The body's parameters, by name."""
        known = {operand.name: operand.argument for operand in self.inputs}
        known |= {"padding": "padding: Padding", "parts": "parts: int"}
        return {name: text for name, text in known.items() if name in self.names}

    @property
    def fixed_outputs(self) -> int:
        """How many outputs there always are, besides a list of them."""
        return sum(not (output.many or output.optional) for output in self.outputs)

    @property
    def most_outputs(self) -> int | None:
        return None if any(output.many for output in self.outputs) else len(self.outputs)

    @property
    def returns(self) -> str:
        count = self.most_outputs
        if count is None:
            return "list[Array]"
        return {0: "None", 1: "Array"}.get(count, f"tuple[{', '.join(['Array'] * count)}]")


@dataclass(frozen=True)
class Variant:
    """One HTA id: an operator itself, or its `_ref`, `_d32` or `_d32_ref` variant."""

    entry: Entry
    suffix: str
    id: int
    place: Place

    @property
    def name(self) -> str:
        return f"{self.entry.name}_{self.suffix}" if self.suffix else self.entry.name

    @property
    def plain(self) -> bool:
        return self.suffix.endswith("ref")

    @property
    def inputs(self) -> list[Operand]:
        return [one for one in self.entry.inputs if self.suffix.startswith(one.variant or "")]

    @property
    def note(self) -> str:
        """How the variant differs from its base."""
        notes = ["Takes and gives ordinary arrays."] * self.suffix.startswith("d32")
        return " ".join(notes + ["Runs on the plain kernels."] * self.plain)

    @property
    def doc(self) -> str:
        entry = self.entry
        prose = [entry.meaning, self.note]
        if entry.refused:
            prose = [entry.meaning, f"Raises UnsupportedError: {entry.refused}."]
        if entry.paddings:
            prose.append(f"padding is one of {', '.join(entry.paddings)}.")
        paragraphs = [textwrap.fill(text, 92) for text in prose if text]
        for title, operands in (("Operands", self.inputs), ("Outputs", entry.outputs)):
            if operands:
                paragraphs.append("\n    ".join([f"{title}:", *(o.described for o in operands)]))
        return "\n\n".join(paragraphs)


@dataclass(frozen=True)
class Spec:
    paddings: dict[str, int]
    implementations: dict[str, str]
    checks: dict[str, str]
    entries: list[Entry]
    variants: list[Variant]
    modules: list[str]
