"""Parses MLIR's types, attributes and locations. Literals stay text until they are used."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tosa_api import limits
from tosa_api._generated.enums import DType
from tosa_api.formats.mlir import spelling
from tosa_api.formats.mlir.scanner import STRING, SUFFIX, WORD, Scanner
from tosa_api.ir.records import Shape

NUMBER = rb"-?\s*(?:0x[0-9A-Fa-f]+|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)"

_NUMBER = re.compile(NUMBER)
_WHOLE = re.compile(rb"-?\d{1,19}(?!\d)")
_SIGIL_NAME = re.compile(rb"[#!]" + SUFFIX)
_SYMBOL = re.compile(rb"[\w$.-]+")
_PLAIN_TENSOR = re.compile(rb"tensor<[\w?*]{1,200}>")
_SIZE = re.compile(rb"(\d{1,19}|\?)\s*x")
_BUILTIN_TYPE = re.compile(
    rb"(?:(?:[su]|mx)?i\d+|b?f\d\w*|tf32|index|none|tensor|vector|memref|complex)$"
)
_STORAGE = re.compile(rb"(?:u|[su]?i)\d+")
_LITERALS = re.compile(rb"[^>/]*(?://[^\r\n]*[^>/]*)*")
_IN_LOCATION = re.compile(b"|".join([STRING, rb"(?://[^\r\n]*|\s)+", b"#" + SUFFIX + b"(?!<)"]))
#: LLVM's test files hold many inputs, between such lines, and each may define the same names.
_DIVIDER = re.compile(rb"// -----")
#: A location may name aliases, which name more. One that unfolds to more than this is dropped.
LONGEST_LOCATION = 1 << 14


class Uniform(NamedTuple):
    """The parameters of a `!quant.uniform`."""

    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int | None


class Type(NamedTuple):
    element: str  # as MLIR spells it; of a quantised type, its storage
    is_tensor: bool = False
    shape: Shape | None = None  # of a tensor or a !tosa.shape
    uniform: Uniform | None = None
    scales: tuple[int, int] | None = None  # the span of those that a block-scaled type lists

    def __str__(self) -> str:
        sizes = "".join([f"{'?' if one is None else one}x" for one in self.shape or ()])
        if not self.is_tensor:
            return self.element + (f"<{sizes[:-1]}>" if sizes else "")
        note = " (quantised)" if self.uniform else " (with scales)" if self.scales else ""
        return f"tensor<{'*x' if self.shape is None else sizes}{self.element}>{note}"


class FunctionType(NamedTuple):
    inputs: list[Type]
    results: list[Type]


class Attribute(NamedTuple):
    """`value` follows `kind`.

    It is a span of the text for `number`, `string`, `dense`, `hex` and `location`; a str for
    `word`, `resource` and `alias`; what it says for `list`, `dict`, `type` and `shape`; and None
    for `other`.
    """

    kind: str
    value: Any
    position: int
    type: Type | None = None


Attributes = dict[str, Attribute]


class ValueParser(Scanner):
    def __init__(self, data: memoryview) -> None:
        super().__init__(data)
        self._dividers = [match.start() for match in _DIVIDER.finditer(data)]
        #: By name, and then by the part of the file that defines it.
        self._definitions: dict[str, dict[int, Any]] = {}
        self._tensors: dict[bytes, Type] = {}
        self._locations: dict[tuple[int, int], str] = {}
        self._depth = 0

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > 2 * limits.NESTING:  # the deepest region still has room for its attributes
            limits.NESTING.check(self._depth, f"{self.place(self.position)}: the text")
        try:
            yield
        finally:
            self._depth -= 1

    def part_at(self, position: int) -> int:
        return bisect.bisect(self._dividers, position)

    def define(self, name: str, value: Any, position: int) -> None:
        known = self._definitions.setdefault(name, {})
        if known.setdefault(self.part_at(position), value) is not value:
            raise self.error(f"{name[:100]} is defined twice", position)

    def definition(self, name: str, position: int) -> Any:
        if not (known := self._definitions.get(name)):
            raise self.error(f"{name[:100]} is not defined", position)
        return known.get(self.part_at(position), next(iter(known.values())))

    def type(self) -> Type:
        if plain := _PLAIN_TENSOR.match(self.data, self.position):
            if plain[0] in self._tensors:
                self.move_to(plain.end())
            else:
                self._tensors[plain[0]] = self._any_type()
            return self._tensors[plain[0]]
        with self.nested():
            return self._any_type()

    def _any_type(self) -> Type:
        start = self.position
        name = (self.match(_SIGIL_NAME) or self.need(WORD, "a type"))[0].decode()
        if name == "tensor":
            return self._tensor()
        if name in ("!quant.uniform", "!quant.any"):
            return self._quantised(has_scales=name == "!quant.uniform")
        if name == spelling.BLOCK_SCALED:
            return self._block_scaled()
        if name == spelling.DIALECT_MXINT8:
            return Type(spelling.ELEMENTS[DType.MXINT8])
        if name == "!tosa.shape":
            self.expect(b"<")
            length = self._whole()
            self.expect(b">")
            return Type(name, shape=(length,))
        if name[0] == "!" and "." not in name:
            found: Type = self.definition(name, start)
            return found
        if self.is_at(b"<"):
            self.pass_brackets(b"<")
        return Type(name)

    def _tensor(self) -> Type:
        self.expect(b"<")
        sizes: list[int | None] = []
        if is_unranked := self.take(b"*"):
            self.expect(b"x")
        while not is_unranked and (size := self.match(_SIZE)):
            sizes.append(None if size[1] == b"?" else int(size[1]))
            if len(sizes) > limits.RANK:
                limits.RANK.check(len(sizes), f"{self.place(self.position)}: the type")
        element = self.type()
        if element.is_tensor or element.shape:
            raise self.error(f"a tensor cannot hold {element}")
        if self.take(b","):  # an encoding
            self.attribute()
        self.expect(b">")
        return element._replace(is_tensor=True, shape=None if is_unranked else tuple(sizes))

    def _block_scaled(self) -> Type:
        """Whether TOSA has such a type is asked only where it is used."""
        self.expect(b"<")
        if is_wrapped := self.take(b"#tosa.block_shape"):
            self.expect(b"<")
        shape = self.need(WORD, f"a block shape such as {spelling.BLOCK_SHAPE}")[0].decode()
        if is_wrapped:
            self.expect(b">")
        parts = []
        for _ in ("scale", "value"):
            self.expect(b":")
            parts.append(str(self.type())[:100])
        scales = self.pass_brackets(b"{") if self.take(b",") else None
        self.expect(b">")
        return Type(spelling.block_element(shape, *parts), scales=scales)

    def _quantised(self, has_scales: bool) -> Type:
        start = self.position
        self.expect(b"<")
        stated = self.need(_STORAGE, "a storage type such as i8")[0].decode()
        storage, axis = re.sub(r"^u(?=\d)", "ui", stated), None
        if self.is_at(b"<"):
            self.pass_brackets(b"<")
        if has_scales:
            self.expect(b":")
            self.type()
            if self.take(b":") and not self.is_at(b"{"):
                axis = self._whole()
        if not has_scales or self.is_at(b"{"):  # no Quantization describes scales for blocks
            self.position = start
            self.pass_brackets(b"<")
            return Type(storage)
        self.expect(b",")
        pairs = self.listed(self._scale, b"}") if self.take(b"{") else [self._scale()]
        self.expect(b">")
        scales, zero_points = (tuple([pair[k] for pair in pairs]) for k in (0, 1))
        return Type(storage, uniform=Uniform(scales, zero_points, axis))

    def _scale(self) -> tuple[Any, Any]:
        text = b"".join(self.need(_NUMBER, "a scale")[0].split())
        # Hexadecimal is used for NaN and infinity, which are no valid scales.
        scale = 0.0 if b"x" in text else float(text)
        return scale, self._whole() if self.take(b":") else 0

    def _whole(self) -> int:
        return int(self.need(_WHOLE, "a whole number")[0])

    def types(self) -> list[Type]:
        """One type, or any number in parentheses."""
        return self.listed(self.type, b")") if self.take(b"(") else [self.type()]

    def function_type(self) -> FunctionType:
        self.expect(b"(")
        inputs = self.listed(self.type, b")")
        self.expect(b"->")
        return FunctionType(inputs, self.types())

    def symbol(self) -> Attribute:
        start = self.position
        self.expect(b"@")
        span = self.quoted() if self.is_at(b'"') else self.need(_SYMBOL, "a name").span()
        return Attribute("string", span, start)

    def dictionary(self) -> Attributes:
        found: Attributes = {}

        def entry() -> None:
            start = self.position
            span = self.quoted() if self.is_at(b'"') else self.need(WORD, "a name").span()
            value = self.attribute() if self.take(b"=") else Attribute("word", "true", start)
            self.add_attribute(found, self.text(*span), value)

        self.expect(b"{")
        self.listed(entry, b"}")
        return found

    def add_attribute(self, attributes: Attributes, name: str, value: Attribute) -> None:
        if attributes.setdefault(name, value) is not value:
            raise self.error(f"the attribute {name[:100]!r} is given twice", value.position)

    def attribute(self) -> Attribute:
        start = self.position
        if number := self.match(_NUMBER):
            return Attribute("number", number.span(), start, self._stated_type())
        if self.is_at(b'"'):
            return Attribute("string", self.quoted(), start, self._stated_type())
        if self.is_at(b"@"):
            symbol = self.symbol()
            while self.take(b"::"):
                symbol = self.symbol()
            return symbol
        with self.nested():
            if self.take(b"["):
                return Attribute("list", self.listed(self.attribute, b"]"), start)
            if self.is_at(b"{"):
                return Attribute("dict", self.dictionary(), start)
            if self.is_at(b"("):
                return Attribute("type", self.function_type(), start)
            return self._named_attribute()

    def _named_attribute(self) -> Attribute:
        start = self.position
        name = (self.match(_SIGIL_NAME) or self.need(WORD, "an attribute"))[0]
        if name[:1] == b"!" or _BUILTIN_TYPE.match(name):
            self.position = start
            return Attribute("type", self.type(), start)
        if name == b"loc":
            return Attribute("location", self.pass_brackets(b"("), start)
        if name == b"distinct":
            self.pass_brackets(b"[")
        if not self.is_at(b"<"):
            return Attribute("alias" if name[:1] == b"#" else "word", name.decode(), start)
        if name == b"dense":
            return self._dense(start)
        if name == b"array":
            self.expect(b"<")
            element = self.type()
            if not self.is_at(b">"):
                self.expect(b":")
            items = self.listed(self.attribute, b">")
            return Attribute("list", [one._replace(type=element) for one in items], start)
        first, last = self.pass_brackets(b"<")
        if name == b"dense_resource":
            key = self.text(first, last).strip().strip('"')
            return Attribute("resource", key, start, self._stated_type())
        if name.startswith(b"#tosa") and last - first < 200:  # as #tosa.mode<A> or #tosa<mode A>
            words = WORD.findall(self.data[first:last])
            return Attribute(
                "word", words[-1].decode() if words else "", start, self._stated_type()
            )
        return Attribute("other", None, start, self._stated_type())

    def _dense(self, start: int) -> Attribute:
        self.expect(b"<")
        if self.is_at(b'"'):
            kind, span = "hex", self.quoted()
        elif self.is_at(b"tensor") or self.is_at(b"!"):  # as dense<tensor<2xmxi8> : [1 : i8, ...]>
            stated = self.type()
            self.expect(b":")
            span = self.need(_LITERALS, "values").span()
            self.expect(b">")
            return Attribute("dense", span, start, stated)
        else:
            kind, span = "dense", self.need(_LITERALS, "values").span()
        self.expect(b">")
        self.expect(b":")
        return Attribute(kind, span, start, self.type())

    def _stated_type(self) -> Type | None:
        return self.type() if self.take(b":") else None

    def resolved(self, attribute: Attribute) -> Attribute:
        for _ in range(limits.NESTING):
            if attribute.kind != "alias":
                return attribute
            attribute = self.definition(attribute.value, attribute.position)
        raise self.error("the alias stands for itself", attribute.position)

    def location(self) -> tuple[int, int] | None:
        """Its aliases may be defined later, so `location_text` unfolds it."""
        return self.pass_brackets(b"(") if self.is_at(b"loc") and self.take_word(b"loc") else None

    def location_text(self, span: tuple[int, int] | None) -> str | None:
        """As `loc(...)` without aliases, or a lone name as it is."""
        text = "unknown" if span is None else self._unfolded(span)
        if text == "unknown":
            return None
        if re.fullmatch(STRING, data := text.encode()) and not text.startswith('"loc('):
            return Scanner(memoryview(data)).text(1, len(data) - 1) or None
        return f"loc({text})"

    def _unfolded(self, span: tuple[int, int]) -> str:
        if span in self._locations:
            return self._locations[span]
        pieces, end, length = [], span[0], 0
        for match in _IN_LOCATION.finditer(self.data, *span):
            piece = str(match[0], "utf-8", "replace")
            if piece[0] == "#":
                alias = self.resolved(Attribute("alias", piece, match.start()))
                with self.nested():
                    piece = self._unfolded(alias.value) if alias.kind == "location" else "unit"
            elif piece[0] != '"':
                piece = " "
            pieces += [str(self.data[end : match.start()], "utf-8", "replace"), piece]
            end, length = match.end(), length + len(pieces[-2]) + len(piece)
            if length > LONGEST_LOCATION:
                break
        text = "".join([*pieces, str(self.data[end : span[1]], "utf-8", "replace")]).strip()
        self._locations[span] = text if len(text) <= LONGEST_LOCATION else "unknown"
        return self._locations[span]
