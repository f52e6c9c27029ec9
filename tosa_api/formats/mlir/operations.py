"""Parses operations and their regions, in the generic form and in each release's custom one."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tosa_api import limits
from tosa_api._generated.enums import Op
from tosa_api.errors import LimitError, TosaError, UnsupportedError
from tosa_api.formats.mlir.scanner import STRING, SUFFIX, WORD
from tosa_api.formats.mlir.spelling import OPERATORS
from tosa_api.formats.mlir.values import Attribute, Attributes, FunctionType, Type, ValueParser

TERMINATORS = ("func.return", "tosa.yield")
CONSTANT, CALL = "arith.constant", "func.call"
#: Inside a function, its dialect's name may be left out.
_SHORT_NAMES = {"return": "func.return", "call": CALL}
_RESULT = re.compile(rb"%(" + SUFFIX + rb")(?:\s*:\s*(\d{1,9}))?")
_USE = re.compile(rb"%(" + SUFFIX + rb")(?:#(\d{1,9}))?")
_LABEL = re.compile(rb"\^" + SUFFIX)
#: Where a statement starts with another dialect's operator.
_FOREIGN = re.compile(
    rb'(?:(?:^|[\n{])[ \t]*|%[\w$.:-]+\s*=\s*)"?'
    rb"((?!tosa\.|func\.|arith\.constant)[a-z_]\w*\.[\w.]+)"
    rb'(?:"\(|\s+[^=\s]|\s*$)|' + STRING + rb"|//[^\r\n]*"
)
MOST_NAMED = 8
#: A function is parsed again for each call. All the bytes parsed may be at most UNFOLDING times the
#: text's length, plus FREE_BYTES.
UNFOLDING, FREE_BYTES = 8, 1 << 21


class Use(NamedTuple):
    name: str
    number: int  # among the results of that name
    position: int


class Argument(NamedTuple):
    name: str
    type: Type
    position: int


class Region(NamedTuple):
    arguments: list[Argument]
    operations: list[Operation]
    position: int


@dataclass
class Operation:
    name: str
    position: int
    #: Each name, and how many results it stands for.
    results: list[tuple[str, int]]
    operands: list[Use] = field(default_factory=list)
    #: `properties` are the attributes that the text marks as the operator's own, as with <{...}>.
    #: `attributes` are those in plain braces, which may be another dialect's.
    properties: Attributes = field(default_factory=dict)
    attributes: Attributes = field(default_factory=dict)
    regions: list[Region] = field(default_factory=list)
    operand_types: list[Type] | None = None  # the oldest COND_IF states none
    result_types: list[Type] = field(default_factory=list)
    location: tuple[int, int] | None = None

    def take_types(self, stated: FunctionType) -> None:
        self.operand_types, self.result_types = stated


class OperationParser(ValueParser):
    _count = 0
    _end = 0  # of the function at hand
    _bytes_read = 0

    def body(self, span: tuple[int, int], arguments: list[Argument]) -> Region:
        """A function's region, which lies between its braces at `span`."""
        self._bytes_read += span[1] - span[0]
        if self._bytes_read > UNFOLDING * len(self.data) + FREE_BYTES:
            problem = f"the calls unfold to over {UNFOLDING} times the text, the UNFOLDING limit"
            raise self.error(problem, span[0], LimitError)
        self.position, self._end = span[0] - 1, span[1]
        return self.region(arguments)

    def region(self, arguments: list[Argument]) -> Region:
        """Parse a region. `arguments` are its operation's, unless a block label lists others."""
        start, operations = self.position, []
        self.expect(b"{")
        if self.match(_LABEL):
            if self.take(b"("):
                arguments = self.listed(self.argument, b")")
            self.expect(b":")
        with self.nested():
            while not self.take(b"}"):
                if self.is_at(b"^"):
                    raise self.error("a region has several blocks", kind=UnsupportedError)
                operations.append(self.operation())
        return Region(arguments, operations, start)

    def argument(self, attributes: list[Attributes] | None = None) -> Argument:
        use = self.use()
        self.expect(b":")
        argument = Argument(use.name, self.type(), use.position)
        if attributes is not None:
            attributes.append(self.dictionary() if self.is_at(b"{") else {})
        self.location()
        return argument

    def use(self) -> Use:
        match = self.need(_USE, "a value such as %0")
        return Use(match[1].decode(), int(match[2] or 0), match.start())

    def operation(self) -> Operation:
        self._count += 1
        limits.OPERATORS.check(self._count, "the file")
        statement, results = self.position, []
        while self.is_at(b"%"):
            match = self.need(_RESULT, "a result such as %0")
            results.append((match[1].decode(), int(match[2] or 1)))
            if not self.take(b","):
                self.expect(b"=")
                break
        start, is_generic = self.position, self.is_at(b'"')
        name = self.text(*(self.quoted() if is_generic else self.need(WORD, "an operator").span()))
        operation = Operation(_SHORT_NAMES.get(name, name), start, results)
        if operation.name not in OPERATORS and operation.name not in (*TERMINATORS, CONSTANT, CALL):
            raise self._refusal(operation, statement)
        if is_generic:
            self._generic(operation)
        else:
            self._custom(operation)
        operation.location = self.location()
        return operation

    def _refusal(self, operation: Operation, statement: int) -> TosaError:
        """The error for an unknown operator, which also names other dialects' later ones.

        A converter may leave several operators unconverted, and the first need not be the cause.
        """
        name = operation.name[:100]
        if "." not in name:
            return self.error(f"expected an operator, found {name!r}", operation.position)
        later = (one[1] for one in _FOREIGN.finditer(self.data[statement : self._end]) if one[1])
        others = [one for one in dict.fromkeys(map(bytes.decode, later)) if one != operation.name]
        problem = f"{name} is not an operator of TOSA 1.0 or later"
        if others:
            problem += f", and nor {'is' if len(others) == 1 else 'are'} "
            problem += ", ".join([one[:100] for one in others[:MOST_NAMED]])
        return self.error(problem, operation.position, UnsupportedError)

    def _generic(self, operation: Operation) -> None:
        self.expect(b"(")
        operation.operands = self.listed(self.use, b")")
        self.properties(operation.properties)
        if self.take(b"("):
            operation.regions = self.listed(lambda: self.region([]), b")")
        self._attributes(operation)
        self.expect(b":")
        operation.take_types(self.function_type())

    def properties(self, found: Attributes) -> None:
        if self.take(b"<"):
            for name, value in self.dictionary().items():
                self.add_attribute(found, name, value)
            self.expect(b">")

    def _attributes(self, operation: Operation) -> None:
        if self.is_at(b"{"):
            for name, value in self.dictionary().items():
                self.add_attribute(operation.attributes, name, value)

    def _operands(self, operation: Operation) -> None:
        while self.is_at(b"%"):
            operation.operands.append(self.use())
            if not self.take(b","):
                return

    def _custom(self, operation: Operation) -> None:
        op = OPERATORS.get(operation.name)
        if operation.name in TERMINATORS:
            self._terminator(operation)
        elif operation.name == CONSTANT:
            self._attributes(operation)
            value = operation.properties["value"] = self.resolved(self.attribute())
            if value.type is None:
                raise self.error("the constant states no type", value.position)
            operation.result_types = [value.type._replace(scales=None)]
        elif operation.name == CALL:
            operation.properties["callee"] = self.symbol()
            self._generic(operation)
        elif op in (Op.VARIABLE, Op.VARIABLE_READ, Op.VARIABLE_WRITE):
            self._variable(operation, op)
        elif op is Op.COND_IF:
            self._branches(operation)
        elif op is Op.WHILE_LOOP:
            self._loop(operation)
        else:
            self._operands(operation)
            self._clauses(operation)
            self.expect(b":")
            operation.take_types(self.function_type())

    def _clauses(self, operation: Operation) -> None:
        """As `axis(1) nan_mode<IGNORE>` in the newest syntax, or in braces in the older."""
        while name := self.match(WORD):
            opener, closer = (b"<", b">") if self.is_at(b"<") else (b"(", b")")
            self.expect(opener)
            self.add_attribute(operation.properties, name[0].decode(), self.attribute())
            self.expect(closer)
        self.properties(operation.properties)
        self._attributes(operation)

    def _terminator(self, operation: Operation) -> None:
        self._attributes(operation)
        self._operands(operation)
        self._attributes(operation)
        operation.operand_types = []
        while len(operation.operand_types) < len(operation.operands):
            self.expect(b"," if operation.operand_types else b":")
            operation.operand_types.append(self.type())

    def _variable(self, operation: Operation, op: Op) -> None:
        operation.properties["name"] = self.symbol()
        self.take(b",")
        self._operands(operation)
        self._attributes(operation)
        if op is Op.VARIABLE and self.take(b"="):
            initial = operation.properties["initial_value"] = self.resolved(self.attribute())
            stated = initial.type
        else:
            self.expect(b":")
            stated = self.type()
        if stated is None:
            raise self.error("the variable states no type", operation.position)
        if op is Op.VARIABLE:
            operation.properties["type"] = Attribute("type", stated, operation.position)
        else:
            types = [stated]
            operation.take_types(
                FunctionType([], types) if op is Op.VARIABLE_READ else FunctionType(types, [])
            )

    def _bindings(self, operation: Operation) -> list[Use]:
        """Takes `(%inner = %outer, ...)`, and gives the inner names."""

        def binding() -> Use:
            inner = self.use()
            self.expect(b"=")
            operation.operands.append(self.use())
            return inner

        return self.listed(binding, b")") if self.take(b"(") else []

    def _bound(self, names: list[Use], types: list[Type]) -> list[Argument]:
        if len(names) != len(types):
            raise self.error(f"{len(names)} values are passed, but {len(types)} types are given")
        return [Argument(one.name, t, one.position) for one, t in zip(names, types, strict=True)]

    def _branches(self, operation: Operation) -> None:
        operation.operands.append(self.use())
        names, types = self._bindings(operation), []
        if self.take(b":"):
            condition = self.type()
            types = self.types() if self.is_at(b"(") else []
            operation.operand_types = [condition, *types]
        if self.take(b"->"):
            operation.result_types = self.types()
        arguments = self._bound(names, types)
        operation.regions = [self.region(arguments)]
        if self.take_word(b"else"):
            operation.regions.append(self.region(arguments))
        else:
            nothing = Operation("tosa.yield", self.position, [])
            operation.regions.append(Region(arguments, [nothing], self.position))
        self._attributes(operation)

    def _loop(self, operation: Operation) -> None:
        names = self._bindings(operation)
        self.expect(b":")
        stated = self.function_type()
        operation.take_types(stated)
        operation.regions = [self.region(self._bound(names, stated.inputs))]
        if not self.take_word(b"do"):
            raise self.expected("'do'")
        operation.regions.append(self.region([]))
        if self.take_word(b"attributes"):
            self._attributes(operation)
