"""Writes a block in MLIR's generic form, with storage types."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field
from tosa_api._typing import Array
from tosa_api.core.arrays import Value, presented
from tosa_api.core.packed import BlockScaled, split_blocks
from tosa_api.errors import UnsupportedError
from tosa_api.formats.mlir import spelling
from tosa_api.formats.mlir.literals import NAN_SCALE, SCALE_BIAS
from tosa_api.formats.mlir.scanner import STRING
from tosa_api.formats.mlir.spelling import ELEMENTS
from tosa_api.ir.builder import BlockBuilder, operand_type, rounded
from tosa_api.ir.records import Block, Operator, Place, Shape, Tensor
from tosa_api.ir.versions import FORKS
from tosa_api.serial.packing import is_float, numpy_type
from tosa_api.serial.private import as_custom
from tosa_api.serial.tables import Dialect, header_of
from tosa_api.serial.write_block import blaming

#: A constant with more elements is written in hexadecimal.
MOST_LISTED = 100
_CHUNK = 1 << 20  # elements
_VALUE_NAME = re.compile(r"[0-9]{1,9}|[A-Za-z_$.-][A-Za-z0-9_$.-]{0,190}")
_UNSAFE = re.compile(rb"[^ !#-\[\]-~]")
#: The text of each fp8ue8m0 scale, indexed by its byte. The dialect parses these as doubles, so NaN
#: is written as a double's bits, and not as the 0xFF that the dialect prints.
_SCALES = [str(np.float32(2.0 ** (code - SCALE_BIAS))) for code in range(NAN_SCALE)]
_SCALES += ["0x7FF8000000000000"]
#: The grammar of MLIR's locations, in which S is a string and L a location. Replacing matches by L,
#: again and again, reduces a valid location to one L.
_LOCATION_RULES = re.compile(
    r"S:\d{1,9}(?::\d{1,9}(?: to (?:\d{1,9})?:\d{1,9})?)?|S\(L\)|S(?![:(])|unknown"
    r"|callsite\(L at L\)|fused\[L(?:, L)*\]"
)


class Hex(NamedTuple):
    """A constant's digits, which are made only as they are written."""

    array: Array | Value
    dtype: DType

    def chunks(self) -> Iterator[bytes]:
        width = -(-BITS[self.dtype] // 8)
        held = presented(self.array) if isinstance(self.array, Value) else self.array
        array = held.values if isinstance(held, BlockScaled) else held
        for start in range(0, array.size, _CHUNK):
            raw = array.flat[start : start + _CHUNK].view(np.uint8)
            raw = raw.reshape(-1, array.itemsize)[:, :width]
            yield (raw & (1 << min(BITS[self.dtype], 8)) - 1).tobytes().hex().upper().encode()


Text = list[str | Hex]


def encode(block: Block, dialect: Dialect) -> Iterator[bytes]:
    """The pieces of the file. Whatever can be refused is refused before this returns."""
    if dialect.old:
        raise UnsupportedError("MLIR is written only for TOSA 1.0 and later")
    text = _Writer(dialect).module(block)
    return (
        chunk
        for piece in text
        for chunk in (piece.chunks() if isinstance(piece, Hex) else [piece.encode()])
    )


def quoted(text: str | bytes) -> str:
    data = text if isinstance(text, bytes) else text.encode()
    return '"' + _UNSAFE.sub(lambda match: b"\\%02X" % match[0][0], data).decode() + '"'


def _location(text: str | None) -> str:
    """An operator's ` loc(...)`. Text that is not certainly valid MLIR is quoted as a name."""
    if not text:
        return ""
    if text.isascii() and text.isprintable() and text.startswith("loc(") and len(text) < 1 << 14:
        plain = re.sub(r'\\(?:[0-9A-Fa-f]{2}|[nt"\\])', "", text)
        rest = "?" if "\\" in plain else re.sub(STRING.decode(), '"', plain[3:])
        rest = "?" if re.search("[SL]", rest) else rest.replace('"', "S")
        for _ in range(32):
            rest = _LOCATION_RULES.sub("L", rest)
        if rest == "(L)":
            return f" {text}"
    return f" loc({quoted(text)})"


def _tensor_type(shape: Shape | None, dtype: DType) -> str:
    sizes = "*x" if shape is None else "".join([f"{'?' if n is None else n}x" for n in shape])
    return f"tensor<{sizes}{ELEMENTS[dtype]}>"


def _type(tensor: Tensor) -> str:
    if tensor.block_scale:
        raise UnsupportedError(f"the tensor {tensor.name!r} has scales that no TOSA type describes")
    if tensor.tosa_dtype is not DType.SHAPE:
        return _tensor_type(tensor.shape, tensor.tosa_dtype)
    if tensor.shape is None or len(tensor.shape) != 1 or tensor.shape[0] is None:
        raise UnsupportedError(f"a shape must be a list of known length, not {tensor.shape}")
    return f"!tosa.shape<{tensor.shape[0]}>"


def _number(value: Any, dtype: DType) -> str:
    """The shortest decimal that gives the same bits, or else those bits."""
    if dtype is DType.BOOL:
        return str(bool(value)).lower()
    if not is_float(dtype):
        return str(int(value))
    held = np.array(value, numpy_type(dtype))
    with np.errstate(invalid="ignore"):
        wide = held[()] if held.itemsize >= 4 else np.float32(held)
    if not np.isfinite(wide):
        return f"0x{held.view(f'u{held.itemsize}'):0{2 * held.itemsize}X}"
    return re.sub(r"^(-?\d+)(?=e)", r"\1.0", str(wide))


def _dense(array: Array | Value, dtype: DType) -> Text:
    def listed(part: Array) -> str:
        return f"[{', '.join(map(listed, part))}]" if part.ndim else _number(part, dtype)

    if isinstance(array, Value):
        return _packed(array, dtype)
    stated = f"> : {_tensor_type(array.shape, dtype)}"
    if dtype is DType.MXINT8:  # which is no integer to MLIR
        return ['dense<"0x', Hex(array, dtype), f'"{stated}']
    bits = array.view(f"u{array.itemsize}")
    if array.size and bits.min() == bits.max():
        return [f"dense<{_number(array.flat[0], dtype)}{stated}"]
    # Releases differ in how they read booleans' bytes.
    if array.size <= MOST_LISTED or dtype is DType.BOOL:
        return [f"dense<{listed(array) if array.size else ''}{stated}"]
    return ['dense<"0x', Hex(array, dtype), f'"{stated}']


def _packed(value: Value, dtype: DType) -> Text:
    """Always in hexadecimal, as Arm's serialiser garbles a repeated fp4 that is a number."""
    stated = _tensor_type(value.shape, dtype)
    if dtype in BLOCK_VALUES:
        assert value.data is not None
        codes = split_blocks(value.data, math.prod(value.shape))[1]
        scales = ", ".join([_SCALES[code] for code in codes.tolist()])
        stated = f"{stated.removesuffix('>>')}, {{{scales}}}>>"
    return ['dense<"0x', Hex(value, dtype), f'"> : {stated}']


def _signature(inputs: Iterable[str], outputs: Iterable[str]) -> str:
    results = list(outputs)
    return f"({', '.join(inputs)}) -> " + (
        results[0] if len(results) == 1 else f"({', '.join(results)})"
    )


class _Writer:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.text: Text = []
        #: A region may not reuse a name from outside it, so none is used twice.
        self.values = BlockBuilder({})

    def module(self, main: Block) -> Text:
        self.text.append('"builtin.module"() ({\n')
        declared = set()
        for block in main.walk():
            for position, operator in enumerate(block.operators):
                if operator.op is Op.VARIABLE and operator.fields["name"] not in declared:
                    declared.add(operator.fields["name"])
                    with blaming(Place(block, position)):
                        self._variable(operator)
        with blaming(f"the block {main.name!r}"):
            sides = main.inputs, main.outputs
            inputs, outputs = (
                ", ".join([f"{{{spelling.PORT_NAME} = {quoted(name)}}}" for name in side])
                for side in sides
            )
            stated = _signature(*([_type(main.tensors[name]) for name in side] for side in sides))
        name = BlockBuilder({}, declared).fresh("main")  # variables are symbols too
        properties = [f"arg_attrs = [{inputs}]"] if inputs else []
        properties += [f"function_type = {stated}"]
        properties += [f"res_attrs = [{outputs}]"] if outputs else []
        self.text.append(f'  "func.func"() <{{{", ".join(properties)}, sym_name = "{name}"}}> (')
        self._region(main, "func.return", "  ")
        self.text.append(
            f") : () -> ()\n}}) {{{spelling.VERSION} = {self._version()}}} : () -> ()\n"
        )
        return self.text

    def _version(self) -> str:
        version = self.dialect.version
        header = header_of(version)
        number = "{_major}.{_minor}.{_patch}".format(**header) + ("d" if header["_draft"] else "")
        return quoted(number + version.removeprefix(FORKS.get(version, version)))

    def _variable(self, operator: Operator) -> None:
        fields = operator.fields
        self.text.append('  "tosa.variable"() <{')
        if fields["initial_value"] is not None:
            self.text += [
                "initial_value = ",
                *_dense(fields["initial_value"], fields["type"]),
                ", ",
            ]
        self.text.append(f"sym_name = {quoted(fields['name'])}, type = {ELEMENTS[fields['type']]}")
        self.text += [
            ", var_shape = ",
            *_dense(np.array(fields["var_shape"], np.int64), DType.SHAPE),
        ]
        self.text.append(f"}}> : () -> (){_location(operator.location)}\n")

    def _new_value(self, name: str) -> str:
        stem = (
            name if _VALUE_NAME.fullmatch(name) else re.sub(r"[^A-Za-z0-9_$.-]", "_", name[-100:])
        )
        is_number = stem.isdigit() and self.values.fresh(f"%{stem}") == f"%{stem}"
        return stem if is_number else self.values.fresh(re.sub(r"^(?=\d|$)", "_", stem))

    def _region(self, block: Block, terminator: str, indent: str) -> None:
        with blaming(f"the block {block.name!r}"):
            values = {name: self._new_value(name) for name in block.inputs}
            arguments = [f"%{values[name]}: {_type(block.tensors[name])}" for name in block.inputs]
        self.text.append(f"{{\n{indent}^bb0({', '.join(arguments)}):\n" if arguments else "{\n")
        draft = BlockBuilder(block.tensors)
        for position, operator in enumerate(block.operators):
            if operator.op is not Op.VARIABLE:
                with blaming(Place(block, position)):
                    self._operator(operator, draft, values, indent + "  ")
        with blaming(f"the block {block.name!r}"):
            results = ", ".join([f"%{values[name]}" for name in block.outputs])
            stated = _signature([_type(block.tensors[name]) for name in block.outputs], [])
        self.text.append(f'{indent}  "{terminator}"({results}) : {stated}\n{indent}}}')

    def _operator(
        self, operator: Operator, draft: BlockBuilder, values: dict[str, str], indent: str
    ) -> None:
        if not SCHEMAS[operator.op].versions:
            operator = as_custom(operator)
        operands = ", ".join([f"%{values[name]}" for name in operator.inputs])
        values |= {name: self._new_value(name) for name in operator.outputs}
        results = ", ".join([f"%{values[name]}" for name in operator.outputs])
        self.text.append(f"{indent}{results}{' = ' if results else ''}")
        self.text.append(f'"tosa.{operator.op.name.lower()}"({operands})')
        fields = sorted(self._stated_fields(operator), key=lambda field: field.name)
        for index, field in enumerate(fields):
            self.text.append(f"{', ' if index else ' <{'}{field.name} = ")
            self.text += self._attribute(field, operator, draft)
        self.text.append("}>" if fields else "")
        for index, region in enumerate(operator.regions):
            self.text.append(", " if index else " (")
            self._region(region, "tosa.yield", indent)
        self.text.append(")" if operator.regions else "")
        if any(values[name] != name for name in operator.outputs):
            names = ", ".join(map(quoted, operator.outputs))
            self.text.append(f" {{{spelling.RESULT_NAMES} = [{names}]}}")
        sides = operator.inputs, operator.outputs
        stated = _signature(*([_type(draft.tensors[name]) for name in side] for side in sides))
        self.text.append(f" : {stated}{_location(operator.location)}\n")

    def _stated_fields(self, operator: Operator) -> Iterator[Field]:
        """The attributes of this version, except those added later that are at their defaults."""
        layout = self.dialect.layouts[operator.op]
        slots, schema = dict(layout.slots), SCHEMAS[operator.op]
        for field in schema.attributes:
            value = operator.fields[field.name]
            is_idle = field.name in layout.added and value == (field.default or False)
            is_own = field.name in slots or (schema.meaning == "hook" and field.required)
            if is_own and not is_idle and field.kind != "graph":
                yield field

    def _attribute(self, field: Field, operator: Operator, draft: BlockBuilder) -> Text:
        value = operator.fields[field.name]
        if SCHEMAS[operator.op].constant:
            dtype = draft.tensors[operator.outputs[0]].tosa_dtype
            held = value if isinstance(value, Value) else np.asarray(value, numpy_type(dtype))
            return _dense(held, dtype)
        if field.kind == "element":
            dtype = operand_type(draft, operator, field.variable) or DType.INT32
            value = rounded(value, numpy_type(dtype)) if is_float(dtype) else value
            return [
                _number(value, dtype) + ("" if dtype is DType.BOOL else f" : {ELEMENTS[dtype]}")
            ]
        return [_plain_attribute(field, value)]


def _plain_attribute(field: Field, value: Any) -> str:
    if field.enum:
        name = field.enum(value).name
        return f"#tosa.{spelling.mnemonic(field.enum.__name__)}<{spelling.MEMBERS.get(name, name)}>"
    if field.kind in ("string", "bytes"):
        return quoted(value)
    if field.kind == "dtype":
        return ELEMENTS[value]
    # The dialect has 64 bits for a window's lists, and 32 for axes.
    default = {"ints": "int32" if field.name == "perms" else "int64", "int": "int32"}
    width = field.width or default.get(field.kind, "bool" if field.kind == "bool" else "float64")
    element = "i1" if width == "bool" else width.replace("int", "i").replace("float", "f")
    dtype = spelling.DTYPES.get(element, DType.INT64)
    if field.kind in ("ints", "floats"):
        entries = ", ".join([_number(one, dtype) for one in value])
        return f"array<{element}: {entries}>" if entries else f"array<{element}>"
    return _number(value, dtype) + ("" if width == "bool" else f" : {element}")
