"""Finds a file's functions, variables, aliases and resources, passing over the functions' bodies.

So one function loads whatever the others hold, even operators of an unknown syntax.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tosa_api import limits
from tosa_api.errors import UnsupportedError
from tosa_api.formats.mlir.operations import Argument, Operation, OperationParser
from tosa_api.formats.mlir.scanner import SUFFIX, WORD
from tosa_api.formats.mlir.values import Attribute, Attributes, FunctionType, Type

_ALIAS = re.compile(rb"[#!]" + SUFFIX)
_KEY = re.compile(rb"[\w$.-]+")
_OPERATOR = re.compile(rb'("?)([A-Za-z_][\w$.]*)\1')


@dataclass(eq=False)
class Module:
    attributes: Attributes = field(default_factory=dict)
    variables: list[Operation] = field(default_factory=list)


class Function(NamedTuple):
    name: str
    module: Module
    body: tuple[int, int]
    #: In the generic form, the body's label names them.
    arguments: list[Argument]
    type: FunctionType
    attributes: Attributes
    input_attributes: list[Attributes]
    output_attributes: list[Attributes]
    is_public: bool


class Outline(OperationParser):
    def __init__(self, data: memoryview) -> None:
        super().__init__(data)
        self.functions: list[Function] = []
        #: Each resource's span of hexadecimal text.
        self.resources: dict[str, tuple[int, int]] = {}
        self._outermost: dict[int, Module] = {}
        while self.position < len(data):
            start = self.position
            if self.take(b"{-#"):
                self._metadata((), b"#-}")
            elif alias := self.match(_ALIAS):
                self.expect(b"=")
                is_type = alias[0][:1] == b"!"
                self.define(alias[0].decode(), self.type() if is_type else self.attribute(), start)
            else:
                self._member(self._outermost.setdefault(self.part_at(start), Module()))
        if not self.functions:
            raise self.error("the text has no function with a body")

    def _member(self, module: Module) -> None:
        start = self.position
        if self.is_at(b"%"):
            raise self.error("this operator must be inside a func.func")
        match = self.need(_OPERATOR, "a module, a function or a variable")
        name, is_generic = match[2].decode(), bool(match[1])
        if name in ("module", "builtin.module"):
            self._module(is_generic)
        elif name == "func.func":
            (self._generic_function if is_generic else self._function)(module)
        elif name == "tosa.variable":
            self.position = start
            module.variables.append(self.operation())
        elif "." in name and self.position < len(self.data):
            raise self.error(f"{name[:100]} is not an operator of TOSA", start, UnsupportedError)
        else:
            raise self.error(f"expected a module or a function, found {name[:100]!r}", start)
        self.location()

    def _module(self, is_generic: bool) -> None:
        module = Module()
        if is_generic:
            self._generic_start(module.attributes)
        else:
            if self.is_at(b"@"):
                self.symbol()
            if self.take_word(b"attributes"):
                module.attributes = self.dictionary()
        self.expect(b"{")
        if self.take(b"^"):
            self.need(_KEY, "a label")
            self.expect(b":")
        with self.nested():
            while not self.take(b"}"):
                self._member(module)
        if is_generic:
            self._generic_end(module.attributes)

    def _generic_start(self, attributes: Attributes) -> None:
        self.expect(b"(")
        self.expect(b")")
        self.properties(attributes)
        self.expect(b"(")

    def _generic_end(self, attributes: Attributes) -> None:
        self.expect(b")")
        if self.is_at(b"{"):
            attributes.update(self.dictionary())
        self.expect(b":")
        self.function_type()

    def _function(self, module: Module) -> None:
        visibility = self.match(WORD)
        is_public = not visibility or visibility[0] == b"public"
        name = self.text(*self.symbol().value)
        inputs: list[Attributes] = []
        outputs: list[Attributes] = []

        def unnamed() -> Type:
            found = self.type()
            outputs.append(self.dictionary() if self.is_at(b"{") else {})
            return found

        self.expect(b"(")
        arguments = []
        if self.is_at(b"%"):
            arguments = self.listed(lambda: self.argument(inputs), b")")
        elif self.listed(unnamed, b")"):  # it is only declared
            outputs.clear()
        results = []
        if self.take(b"->"):
            results = self.listed(unnamed, b")") if self.take(b"(") else [self.type()]
        attributes = self.dictionary() if self.take_word(b"attributes") else {}
        if self.is_at(b"{") and not self.is_at(b"{-#"):
            body = self.pass_brackets(b"{")
            stated = FunctionType([one.type for one in arguments], results)
            sides = inputs, outputs
            self._add(
                Function(name, module, body, arguments, stated, attributes, *sides, is_public)
            )

    def _generic_function(self, module: Module) -> None:
        start, attributes = self.position, Attributes()
        self._generic_start(attributes)
        body = self.pass_brackets(b"{")
        self._generic_end(attributes)
        name, stated = (self.stated(attributes, key) for key in ("sym_name", "function_type"))
        if not (name and name.kind == "string" and stated and type(stated.value) is FunctionType):
            raise self.error("a function needs a sym_name and a function_type", start)
        inputs, outputs = (
            self._dictionaries(attributes, key) for key in ("arg_attrs", "res_attrs")
        )
        if re.search(rb"\S", self.data[body[0] : body[1]]):
            text = self.text(*name.value)
            is_public = self.stated_text(attributes, "sym_visibility") in ("", "public")
            self._add(
                Function(
                    text, module, body, [], stated.value, attributes, inputs, outputs, is_public
                )
            )

    def _add(self, function: Function) -> None:
        limits.NAME_LENGTH.check(len(function.name), "a function's name")
        self.functions.append(function)

    def stated(self, attributes: Attributes, name: str) -> Attribute | None:
        return self.resolved(attributes[name]) if name in attributes else None

    def stated_text(self, attributes: Attributes, name: str) -> str:
        """Empty unless the attribute is a string."""
        found = self.stated(attributes, name)
        return self.text(*found.value) if found and found.kind == "string" else ""

    def _dictionaries(self, attributes: Attributes, name: str) -> list[Attributes]:
        found = self.stated(attributes, name)
        items = map(self.resolved, found.value) if found and found.kind == "list" else ()
        return [one.value if one.kind == "dict" else {} for one in items]

    def _metadata(self, path: tuple[str, ...], closer: bytes) -> None:
        def entry() -> None:
            key = self.text(
                *(self.quoted() if self.is_at(b'"') else self.need(_KEY, "a key").span())
            )
            self.expect(b":")
            if self.take(b"{"):
                with self.nested():
                    self._metadata((*path, key), b"}")
            elif not self.is_at(b'"'):
                self.need(_KEY, "a value")
            elif path == ("dialect_resources", "builtin"):
                if key in self.resources:
                    raise self.error(f"the resource {key[:100]!r} is defined twice")
                self.resources[key] = self.quoted()
            else:
                self.quoted()

        self.listed(entry, closer)
