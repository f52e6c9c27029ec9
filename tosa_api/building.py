"""`Builder`, which makes a graph from explicit tensors and operators, valid or not."""

from __future__ import annotations

import contextlib
import operator as operators
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np

from tosa_api._attribute import Attribute
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field, Operand
from tosa_api._typing import DTypeLike, TensorLike
from tosa_api.core.arrays import Value, value_of, vector_of
from tosa_api.eager.checking import ANY_RULES, check_recorded, field_value, is_computed
from tosa_api.eager.factory import fields_of, find_op
from tosa_api.eager.traced import stated_shape, stated_type
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graph import Graph, block_of
from tosa_api.ir.block_scales import stored_values
from tosa_api.ir.builder import BlockBuilder, default_fields, fitted
from tosa_api.ir.records import SIGNED, Block, Operator, Tensor
from tosa_api.ir.rows import operand_types, type_rows
from tosa_api.serial.tables import check_version

Sizes = Sequence[SupportsIndex | None] | None


class Builder:
    """Makes a graph of whatever it is told, in that order, so that it can make negative tests.

    It applies none of TOSA's rules, and refuses only what no graph can hold.
    """

    __module__ = "tosa_api"

    def __init__(self) -> None:
        self._inputs: list[str] = []
        self._tensors: dict[str, Tensor] = {}
        self._operators: list[Operator] = []
        #: Constants that become INT48, shapes or MXINT8 if a reader needs that.
        self._untyped: set[str] = set()

    def input(self, name: str, shape: Sizes, dtype: DTypeLike) -> str:
        """Add the graph's next input. An unknown size is None, and so is an unknown shape."""
        self._tensors[name] = self._tensor("input", name, (shape, dtype))
        self._inputs.append(name)
        return name

    def constant(self, name: str, values: TensorLike, dtype: DTypeLike | None = None) -> str:
        """Add a copy of an array. `dtype` says whether an int64 one is INT48, INT64 or a SHAPE."""
        label = f"constant {name!r}"
        stated = None if dtype is None else stated_type(label, dtype)
        array, found = _array(f"{label}: values", values, stated)
        if stated not in (None, found):
            raise ValidationError(f"{label}: values is {found}, not {stated}; use astype")
        self._tensors[name] = self._tensor("constant", name, (array.shape, found))
        fields = default_fields(Op.CONST) | {"values": array}
        self._operators.append(Operator(Op.CONST, (), (name,), fields))
        if stated is None and found in (DType.INT64, DType.INT8):
            self._untyped.add(name)
        return name

    def add(
        self,
        op: Op | str,
        inputs: Sequence[str],
        outputs: Mapping[str, tuple[Sizes, DTypeLike]],
        attribute: Attribute | None = None,
        *,
        location: str | None = None,
    ) -> list[str]:
        """Add an operator. `outputs` maps each result's name to its shape and type.

        `inputs` are all of its operands, zero points included. Without `attribute`, every
        attribute takes its default. A branch or a loop's part is a Graph.
        """
        op = find_op(op)
        if not isinstance(outputs, Mapping):
            raise ValidationError(
                f"{op}: outputs must map each name to (shape, dtype), got {outputs!r}"
            )
        if not isinstance(location, str | None):
            raise ValidationError(f"{op}: location must be text, got {location!r}")
        names, given = _names(f"{op}: inputs", inputs), fields_of(op, attribute)
        fields = {one.name: _field(op, one, given[one.name]) for one in SCHEMAS[op].attributes}
        tensors = {name: self._tensor(str(op), name, stated) for name, stated in outputs.items()}
        self._tensors |= tensors
        self._operators.append(Operator(op, names, tuple(outputs), fields, location))
        return list(outputs)

    def build(self, outputs: Sequence[str], *, version: str | None = None) -> Graph:
        """The graph so far. It follows `version`'s rules, or else those of a traced graph."""
        outputs = _names("build: outputs", outputs)
        new = BlockBuilder(self._tensors)
        uses = defaultdict(list)
        for operator in self._operators:
            operator = operator._replace(fields=_with_implied(operator, self._tensors))
            new.operators.append(operator)
            for operand, name in _operands(operator):
                uses[name].append((operator, operand))
        for name, tensor in self._tensors.items():
            dtype = _held_as(tensor.tosa_dtype, uses[name], name in self._untyped)
            new.tensors[name] = tensor._replace(tosa_dtype=dtype)
        new.operators = [_typed_constant(one, new.tensors) for one in new.operators]
        block = new.block("main", self._inputs, outputs)
        return Graph(block, None if version is None else check_version(version))

    def _tensor(self, label: str, name: str, stated: Any) -> Tensor:
        if not isinstance(name, str):
            raise ValidationError(f"{label}: a tensor's name must be text, got {name!r}")
        label = f"{label}: tensor {name!r}"
        if not isinstance(stated, list | tuple) or len(stated) != 2:
            raise ValidationError(f"{label} needs a pair (shape, dtype), got {stated!r}")
        shape = None if stated[0] is None else stated_shape(label, stated[0])
        shape = shape and tuple(None if size == -1 else size for size in shape)  # as in a file
        tensor = Tensor(name, shape, stated_type(label, stated[1]))
        if self._tensors.get(name, tensor) != tensor:
            raise ValidationError(f"{label} is already declared with another shape or type")
        return tensor


def _names(label: str, names: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise ValidationError(f"{label} must be a list of tensors' names, got {names!r}")
    return tuple(names)


def _array(label: str, values: Any, wanted: DType | None) -> tuple[Any, DType]:
    try:
        is_sizes = wanted is DType.SHAPE and isinstance(values, list | tuple)
        value: Value = vector_of(values, DType.SHAPE) if is_sizes else value_of(values, wanted or 0)
    except TosaError as error:
        raise type(error)(f"{label} {error}") from None
    if value.data is None:
        raise ValidationError(f"{label} is {values!r}, which is not constant")
    return stored_values(Value(value.code, value.shape, np.array(value.data))), DType(value.code)


def _field(op: Op, field: Field, value: Any) -> Any:
    """An attribute as an operator's fields hold it."""
    label = f"{op}: {field.name}"
    if value is None and not field.required:
        return field.default
    if field.kind == "dtype":
        dtype = stated_type(label, value)
        return DType.INT48 if dtype is DType.INT64 and value is not DType.INT64 else dtype
    if field.kind == "tensor":
        return _array(label, value, None)[0]
    value = block_of(value) if isinstance(value, Graph) else value
    with contextlib.suppress(TypeError, ValueError):
        if field.width:
            return fitted(field, value)
        if field.kind == "ints":
            return tuple(map(operators.index, value))
        value = value.item() if isinstance(value, np.generic | np.ndarray) else value
        if field.kind == "bool" and value in (False, True):
            return bool(value)
        if isinstance(value, field.enum or _HELD_AS[field.kind]):
            return value
    wanted = f"one of {', '.join(field.enum.__members__)}" if field.enum else _SAID[field.kind]
    if field.width:
        wanted += f" within {field.width}"
    raise ValidationError(f"{label} must be {wanted}, got {value!r}")


_HELD_AS: dict[str, Any] = {"bool": bool, "int": int, "string": str, "bytes": bytes, "graph": Block}
_HELD_AS |= dict.fromkeys(("float", "element"), int | float)
_SAID = {"bool": "True or False", "int": "a whole number", "ints": "a sequence of whole numbers"}
_SAID |= {"float": "a number", "element": "a number", "string": "text", "bytes": "bytes"}
_SAID |= {"graph": "a Graph", "floats": "a sequence of numbers"}


def _operands(operator: Operator) -> list[tuple[Operand, str]]:
    schema = SCHEMAS[operator.op]
    inputs = zip(schema.operands(len(operator.inputs)), operator.inputs, strict=False)
    outputs = zip(schema.outputs, operator.outputs, strict=False)
    return [*inputs, *outputs]


def _with_implied(operator: Operator, tensors: Mapping[str, Tensor]) -> dict[str, Any]:
    """The operator's fields, with each None inferred from its operands, even if invalid."""
    fields = dict(operator.fields)
    operands = [(one, tensors[name]) for one, name in _operands(operator) if name in tensors]
    checked = (
        _checked_attributes(operator, tensors) if any(v is None for v in fields.values()) else []
    )
    for index, field in enumerate(SCHEMAS[operator.op].attributes):
        if fields[field.name] is not None:
            continue
        if checked:
            fields[field.name] = field_value(field, checked[index])
        elif field.kind == "dtype" and (rows := type_rows(operator.op)):
            # INT48 has no NumPy type of its own.
            types = [(one.name, _INT48.get(t.tosa_dtype, t.tosa_dtype)) for one, t in operands]
            nearest = max(rows, key=lambda row: sum(row.types.get(k) == v for k, v in types))
            fields[field.name] = nearest.types[field.name]
        elif field.kind == "bool":
            fields[field.name] = _implied_flag(field.name, operands)
    return fields


def _checked_attributes(operator: Operator, tensors: Mapping[str, Tensor]) -> list[Any]:
    """The attributes as the core's check resolves them; empty if it cannot check the operator."""
    if not is_computed(operator.op) or not tensors.keys() >= {*operator.inputs, *operator.outputs}:
        return []
    inputs = [Value(tensors[name].tosa_dtype, tensors[name].shape) for name in operator.inputs]
    if all(one.shape is not None for one in inputs):
        with contextlib.suppress(TosaError):
            return check_recorded(operator, inputs, tensors, ANY_RULES).attributes
    return []


_INT48 = {DType.INT64: DType.INT48}


def _implied_flag(flag: str, operands: Sequence[tuple[Operand, Tensor]]) -> bool:
    if flagged := [tensor for one, tensor in operands if one.unsigned_by == flag]:
        return any(tensor.tosa_dtype in SIGNED for tensor in flagged)
    for operand, tensor in operands:
        if operand.chosen_by == flag:
            return tensor.tosa_dtype != operand.fixed[0]
    # What remains is RESCALE's per_channel, which is true if the multiplier has several values.
    return any(one.chosen_by and tensor.shape != (1,) for one, tensor in operands)


def _held_as(dtype: DType, uses: Sequence[tuple[Operator, Operand]], is_untyped: bool) -> DType:
    """The type that the graph gives a tensor, from its declared type and its uses.

    An unsigned type becomes signed if every operator on it flags it as unsigned. Otherwise it
    stays, for validation to refuse. An untyped constant becomes INT48, SHAPE or MXINT8 if a use
    needs that.
    """
    flags = (operand.unsigned_by and one.fields[operand.unsigned_by] for one, operand in uses)
    if dtype in SIGNED:
        readers = [
            flag for flag, (one, _) in zip(flags, uses, strict=True) if one.op is not Op.CONST
        ]
        return SIGNED[dtype] if readers and all(readers) else dtype
    for one, operand in uses if is_untyped else ():
        allowed = operand_types(one.op, operand.name)
        for meant in (DType.INT48, DType.SHAPE) if dtype is DType.INT64 else (DType.MXINT8,):
            if meant in allowed and dtype not in allowed:
                return meant
    return dtype


def _typed_constant(operator: Operator, tensors: Mapping[str, Tensor]) -> Operator:
    """A constant's values, in the form that its tensor's final type calls for."""
    if operator.op is not Op.CONST or len(operator.outputs) != 1:
        return operator
    tensor, values = tensors[operator.outputs[0]], operator.fields["values"]
    if tensor.tosa_dtype is DType.SHAPE and values.ndim == 1 and values.dtype == np.int64:
        fields = default_fields(Op.CONST_SHAPE) | {"values": tuple(values.tolist())}
        return operator._replace(op=Op.CONST_SHAPE, fields=fields)
    if isinstance(values, np.ndarray) and values.dtype.name == f"u{tensor.dtype.name}":
        return operator._replace(fields={**operator.fields, "values": values.view(tensor.dtype)})
    return operator
