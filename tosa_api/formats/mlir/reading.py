"""Opens MLIR text, whose entries are its functions."""

from __future__ import annotations

import json
from collections import Counter

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._generated.wire import FORMATS
from tosa_api.analysis.foresight import faults
from tosa_api.errors import FormatError, ValidationError
from tosa_api.formats.mlir.fields import is_unsigned
from tosa_api.formats.mlir.lowering import Draft, Lowering, Scope, Value
from tosa_api.formats.mlir.outline import Function, Outline
from tosa_api.formats.mlir.spelling import PORT_NAME, VERSION
from tosa_api.formats.mlir.values import Attributes
from tosa_api.formats.model import Model
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import renamed
from tosa_api.ir.versions import SAVED_AS
from tosa_api.serial.write_attributes import lost_fields


class MlirText(Model):
    def __init__(self, data: memoryview) -> None:
        if "utf-8" not in (encoding := json.detect_encoding(bytes(data[:4]))):
            try:
                data = memoryview(str(data, encoding).encode())
            except UnicodeError as error:
                raise FormatError(f"the text is damaged: {error}") from None
        self._text = Outline(data)
        self.names = [one.name for one in self._text.functions]

    def default(self) -> int | None:
        """The function `main`, or else the only public function, or the only function."""
        public = [index for index, one in enumerate(self._text.functions) if one.is_public]
        return public[0] if len(public) == 1 and "main" not in self.names else super().default()

    def read(self, position: int) -> tuple[Block, str]:
        function = self._text.functions[position]
        siblings = [one for one in self._text.functions if one.module is function.module]
        counts = Counter([one.name for one in siblings])
        callees = {one.name: one for one in siblings if counts[one.name] == 1}
        lowering, draft = Lowering(self._text, callees.get), Draft()
        for variable in function.module.variables:
            lowering.operation(variable, draft, Scope({}, None))
        inputs, outputs = lowering.function(function, draft, None)
        unsigned = {
            one.name
            for one in inputs + outputs
            if one.is_declared and is_unsigned(one.type) and one not in lowering.signed
        }
        block = self._with_ports(function, draft, inputs, outputs, unsigned)
        block = block._replace(ignored=tuple(lowering.ignored))
        return block, self._version(function, block)

    def _with_ports(
        self,
        function: Function,
        draft: Draft,
        inputs: list[Value],
        outputs: list[Value],
        unsigned: set[str],
    ) -> Block:
        """The finished block, with its inputs and outputs named as the text states.

        A value that is two ports with different names gets an IDENTITY for the second.
        """
        names: dict[str, str] = {}
        stated = self._port_names(function, "inputs", function.input_attributes, len(inputs))
        for value, name in zip(inputs, stated, strict=True):
            if value.is_declared:
                names[value.name] = name or value.name
        results = []
        stated = self._port_names(function, "outputs", function.output_attributes, len(outputs))
        for index, (value, name) in enumerate(zip(outputs, stated, strict=True)):
            own, tensor = value.name, draft.tensors[value.name]
            if name and names.get(own, name) != name and tensor.tosa_dtype is not DType.SHAPE:
                own = draft.fresh(own)
                draft.tensors[own] = tensor._replace(name=own)
                draft.add(Op.IDENTITY, [value.name], [own])
                if value.name in unsigned:
                    unsigned.add(own)
            names.setdefault(own, name or (f"output_{index}" if own[:1].isdigit() else own))
            results.append(own)
        others, seen = BlockBuilder({}, names.values()), set()
        for own, name in names.items():
            names[own] = others.fresh(name) if name in seen else name
            seen.add(name)
        block = draft.block(function.name, draft.inputs, results)
        block = renamed(block, names)
        return block._replace(unsigned_inputs=tuple(sorted([names[own] for own in unsigned])))

    def _port_names(
        self, function: Function, side: str, attributes: list[Attributes], count: int
    ) -> list[str]:
        """The names of the function's inputs or outputs; empty for each that the text lacks."""
        names = [self._text.stated_text(one, PORT_NAME) for one in attributes]
        if len(names) == count and any(names):
            return names
        entry = self._text.stated(function.attributes, "tf.entry_function")
        if entry and entry.kind == "dict":
            names = self._text.stated_text(entry.value, side).split(",")
        return names if len(names) == count else [""] * count

    def _version(self, function: Function, block: Block) -> str:
        """The TOSA version that the module states, or else the first with the fewest faults."""
        stated = self._text.stated_text(function.module.attributes, VERSION)
        number, _, vendor = stated.partition("-")
        stated = ".".join(number.split(".")[:2]) + (f"-{vendor}" if vendor else "")
        if stated in SAVED_AS:
            return stated
        counts = {}
        for version in SAVED_AS:
            counts[version] = sum(
                [isinstance(one, ValidationError) for one in faults(block, version)]
            )
            counts[version] += sum([_is_beyond(one, version) for one in block.walk()])
            if not counts[version]:
                break
        return min(counts, key=counts.__getitem__)


def _is_beyond(block: Block, version: str) -> bool:
    """Whether it has an operator, or sets an attribute, that only a later version has."""
    layouts, draft = FORMATS[version].layouts, BlockBuilder(block.tensors)
    return any(
        one.op not in layouts or lost_fields(draft, one, layouts[one.op])
        for one in block.operators
        if SCHEMAS[one.op].versions and SCHEMAS[one.op].meaning != "hook"
    )
