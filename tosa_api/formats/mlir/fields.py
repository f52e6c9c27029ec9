"""Turns MLIR's types into the spec's, and its attributes into operators' fields."""

from __future__ import annotations

import math
from typing import Any, cast

import numpy as np

from tosa_api import limits
from tosa_api._generated.dtypes import BLOCK_VALUES, PACKED
from tosa_api._generated.enums import DType
from tosa_api._records import Field
from tosa_api._typing import Array
from tosa_api.core.arrays import Value, scales_shape, value_of
from tosa_api.core.packed import BLOCK_SIZE, BlockScaled
from tosa_api.errors import TosaError, UnsupportedError
from tosa_api.formats.mlir import literals
from tosa_api.formats.mlir.outline import Outline
from tosa_api.formats.mlir.spelling import BLOCK_SCALED, BLOCK_SHAPE, DTYPES, ELEMENTS, MEMBERS
from tosa_api.formats.mlir.values import Attribute, Type
from tosa_api.ir.builder import fitted
from tosa_api.ir.quantization import stated
from tosa_api.ir.records import SIGNED, Tensor
from tosa_api.serial.packing import is_float, numpy_type

_SPEC_MEMBERS = {theirs: ours for ours, theirs in MEMBERS.items()}
_BLOCK_TYPES = (
    f"its blocks are {BLOCK_SHAPE}, with a scale of {ELEMENTS[DType.FP8UE8M0]} and values of "
    + " or ".join([ELEMENTS[one] for one in BLOCK_VALUES.values()])
)
_DESCRIBED = {
    "int": "a whole number",
    "ints": "a list of whole numbers",
    "floats": "a list of floats",
    "bool": "true or false",
    "element": "a number",
    "tensor": "dense<...> or dense_resource<...>",
    "dtype": "a type",
    "enum": "a name",
    "bytes": "a string",
}


def is_unsigned(stated_type: Type) -> bool:
    return DTYPES.get(stated_type.element) in SIGNED


class FieldReader:
    def __init__(self, text: Outline) -> None:
        self.text = text
        self._repeated_bytes = 0
        self._read: set[tuple[int, int]] = set()
        #: The arrays that were already parsed, since an alias or a resource may serve many
        #: constants.
        self._arrays: dict[object, Array | Value] = {}

    def dtype(self, stated_type: Type, position: int) -> DType:
        dtype = DTYPES.get(stated_type.element)
        if dtype in (None, DType.FP64, DType.SHAPE):
            problem = f"TOSA has no type {stated_type.element[:100]}"
            if stated_type.element.startswith(BLOCK_SCALED):
                problem += f"; {_BLOCK_TYPES}"
            raise self.text.error(problem, position, UnsupportedError)
        assert dtype
        shape = stated_type.shape
        if (
            dtype in BLOCK_VALUES
            and shape is not None
            and (not shape or (shape[-1] or 0) % BLOCK_SIZE)
        ):
            problem = f"{stated_type} needs a last axis that is a multiple of {BLOCK_SIZE}"
            raise self.text.error(problem, position)
        return SIGNED.get(dtype, dtype)

    def tensor(self, name: str, stated_type: Type, position: int) -> Tensor:
        if stated_type.element == "!tosa.shape":
            return Tensor(name, stated_type.shape, DType.SHAPE)
        if not stated_type.is_tensor:
            problem = f"TOSA's values are tensors and shapes, not {str(stated_type)[:100]}"
            raise self.text.error(problem, position, UnsupportedError)
        if stated_type.scales:
            problem = "only the type of a constant's values may list scales"
            raise self.text.error(problem, stated_type.scales[0])
        dtype, meaning = self.dtype(stated_type, position), None
        if stated_type.uniform:
            meaning = stated(*stated_type.uniform, DTYPES[stated_type.element])
        return Tensor(name, stated_type.shape, dtype, quantization=meaning)

    def value(self, field: Field, attribute: Attribute, operand: Type | None) -> Any:
        """The attribute as the field's value. `operand` gives the type of an `element` field."""
        attribute = self.text.resolved(attribute)
        try:
            value = self._value(field, attribute, operand)
            return fitted(field, value) if field.width else value
        except TosaError:
            raise
        except (ValueError, TypeError) as error:
            raise self.text.error(f"{field.name}: {error}", attribute.position) from None

    def _value(self, field: Field, attribute: Attribute, operand: Type | None) -> Any:
        kind, found = field.kind, attribute.kind
        if kind == "tensor" and found in ("dense", "hex", "resource"):
            return self.array(attribute)
        if kind in ("ints", "floats") and found in ("dense", "hex", "resource"):
            values = self.array(attribute)
            if not isinstance(values, Value) and (values.dtype.kind in "ib") == (kind == "ints"):
                return tuple(values.ravel().tolist())
        if found == "shape":
            if attribute.value is None or None in attribute.value:
                raise ValueError("its sizes must be known")
            return attribute.value
        if kind in ("ints", "floats") and found == "list":
            entry = field._replace(kind="bool" if field.width == "bool" else kind[:-1])
            items = map(self.text.resolved, attribute.value)
            return tuple([self._value(entry, one, None) for one in items])
        if kind in ("int", "float", "element") and found == "number":
            return self._number(kind, attribute, operand)
        if kind in ("bool", "element") and found == "word" and attribute.value in ("true", "false"):
            return attribute.value == "true"
        if kind == "bool" and found == "number" and attribute.type == Type("i1"):
            return bool(self._number("int", attribute, None))
        if kind in ("string", "bytes") and found == "string":
            return (self.text.text if kind == "string" else self.text.unescaped)(*attribute.value)
        if kind == "dtype" and isinstance(attribute.value, Type):
            return self.dtype(attribute.value, attribute.position)
        if field.enum and found in ("word", "string"):
            word = attribute.value if found == "word" else self.text.text(*attribute.value)
            members = field.enum.__members__
            if word not in members and (word := _SPEC_MEMBERS.get(word, word)) not in members:
                raise ValueError(f"{word[:100]!r} is none of {', '.join(members)}")
            return members[word]
        raise ValueError(f"expected {_DESCRIBED.get(kind, f'a {kind}')}")

    def _number(self, kind: str, attribute: Attribute, operand: Type | None) -> Any:
        expected = {"int": "i64", "float": "f64"}.get(kind) or (operand and operand.element)
        element = attribute.type.element if attribute.type else expected
        if element not in DTYPES or expected not in DTYPES:
            raise ValueError(f"TOSA has no type {element}")
        dtype, wanted = DTYPES[element], DTYPES[expected]
        if is_float(dtype) != is_float(wanted) or (kind == "element" and dtype is not wanted):
            raise ValueError(f"it is {element}, but must be {expected}")
        if dtype in BLOCK_VALUES:
            raise ValueError("a single number cannot be block-scaled")
        start, end = attribute.value
        (number,) = literals.numbers([bytes(self.text.data[start:end])], element)
        if dtype in SIGNED:
            number = number.view(numpy_type(dtype))
        return float(number) if is_float(dtype) else int(number)

    def array(self, attribute: Attribute) -> Array | Value:
        """As a CONST holds it: a Value if its type is packed."""
        stated_type = attribute.type
        if not stated_type or stated_type.shape is None or None in stated_type.shape:
            raise ValueError("its type must be a tensor of known sizes")
        if stated_type.element != ELEMENTS[DType.SHAPE]:
            self.dtype(stated_type, attribute.position)
        element, shape = stated_type.element, stated_type.shape
        key = attribute.value, element, shape, stated_type.scales
        if key not in self._arrays:
            scales = self._scales(stated_type) if DTYPES[element] in BLOCK_VALUES else None
            values = self._new_array(attribute, element, shape)
            whole = values if scales is None else BlockScaled(values, scales)
            self._arrays[key] = value_of(whole) if DTYPES[element] in PACKED else values
        return self._arrays[key]

    def _scales(self, stated_type: Type) -> Array:
        if not stated_type.scales:
            raise ValueError("its type must list the scales, in braces after the values' type")
        (start, end), shape = stated_type.scales, scales_shape(stated_type.shape)
        try:
            return literals.scales(self.text.data[start:end], math.prod(shape)).reshape(shape)
        except ValueError as error:
            raise self.text.error(str(error), start) from None

    def _new_array(self, attribute: Attribute, element: str, sizes: Any) -> Array:
        shape, span = cast(tuple[int, ...], sizes), attribute.value
        if attribute.kind == "resource":
            if span not in self.text.resources:
                raise ValueError(f"the file lacks the data of the resource {span[:100]!r}")
            span = self.text.resources[span]
        text = self.text.data[span[0] : span[1]]
        if attribute.kind == "dense":
            values = literals.from_decimal(text, element, shape)
        else:
            values = literals.from_hex(text, element, shape, is_resource=attribute.kind != "hex")
        if values.shape != shape or span in self._read:
            self._repeated_bytes += math.prod(shape) * values.itemsize
            limits.REPEATED.check(self._repeated_bytes, "the text")
        self._read.add(span)
        return values if values.shape == shape else np.full(shape, values)
