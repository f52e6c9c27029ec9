"""A graph's inputs and outputs as users see them, and the checks on what users pass."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Operand
from tosa_api.core.arrays import Value, value_of, vector_of
from tosa_api.errors import TosaError, ValidationError
from tosa_api.hooks import calls
from tosa_api.ir.records import UNSIGNED, Block, Operator, Port, Tensor

_MAY_WRITE_UNSIGNED = frozenset(
    op for op, schema in SCHEMAS.items() if any(one.unsigned_by for one in schema.outputs)
)

UNSIGNED_CAUSE = (
    ": an input is unsigned only if input_unsigned operators alone read it, or if extract cut it "
    "from an unsigned result, which no file records"
)


def _flagged(operator: Operator, operand: Operand) -> bool:
    return bool(operand.unsigned_by and operator.fields[operand.unsigned_by])


def unsigned_tensors(block: Block) -> frozenset[str]:
    """Inputs that only operators with an unsigned flag read, and the outputs of such operators."""
    found: set[str] = set()
    read_signed: set[str] = set()
    inputs = set(block.inputs)
    for operator in block.operators:
        if not inputs.isdisjoint(operator.inputs):
            schema = SCHEMAS[operator.op]
            for index, name in enumerate(operator.inputs):
                if name in inputs:
                    flagged = schema.inputs and _flagged(operator, schema.input_at(index))
                    (found if flagged else read_signed).add(name)
        if operator.op in _MAY_WRITE_UNSIGNED:
            written = zip(operator.outputs, SCHEMAS[operator.op].outputs, strict=False)
            found.update([name for name, operand in written if _flagged(operator, operand)])
    declared = found.difference(read_signed).union(block.unsigned_inputs) & block.tensors.keys()
    return frozenset(name for name in declared if block.tensors[name].tosa_dtype in UNSIGNED)


def ports(block: Block, names: Sequence[str], unsigned: frozenset[str]) -> tuple[Port, ...]:
    for name in names:
        if name not in block.tensors:
            raise ValidationError(f"block {block.name!r}: tensor {name!r} is not declared")
    found = tuple(block.tensors[name]._replace(unsigned=name in unsigned) for name in names)
    return cast("tuple[Port, ...]", found)


def in_order(expected: Sequence[Tensor], given: object) -> Sequence[object]:
    """One entry for each input, from a list or from a mapping by name."""
    names = [tensor.name for tensor in expected]
    if isinstance(given, Mapping):
        if set(given) != set(names):
            raise ValidationError(f"the graph's inputs are {names}, but got {list(given)}")
        return [given[name] for name in names]
    if not isinstance(given, list | tuple):
        raise ValidationError(
            f"inputs must be a list of arrays or a dict by name, got {type(given).__name__}; "
            "for one input, write [x]"
        )
    if len(given) != len(names):
        raise ValidationError(f"the graph has {len(names)} inputs, {names}, but got {len(given)}")
    return given


def accept(tensor: Tensor, given: object, role: str = "input") -> Value:
    """A user's array for this tensor, as kernels hold it."""
    code, label = tensor.tosa_dtype, f"{role} {tensor.name!r}"
    try:
        is_sizes = code is DType.SHAPE and isinstance(given, list | tuple)
        value = vector_of(given, code) if is_sizes else value_of(given, code)
    except TosaError as error:
        raise type(error)(f"{label} {error}") from None
    if value.data is None:
        raise ValidationError(f"{label} is {given!r}, which has no values")
    if tensor.unsigned and value.code == UNSIGNED[code]:
        value = Value(code, value.shape, value.data.view(tensor._replace(unsigned=False).dtype))
    if value.code != code and (value.code in BLOCK_VALUES or code in BLOCK_VALUES):
        advice = "; give a BlockScaled(values, scales)" * (value.code not in BLOCK_VALUES)
        raise ValidationError(f"{label} is {DType(value.code)}, but the graph takes {code}{advice}")
    if value.code != code:
        found = Tensor("", (), DType(value.code)).dtype
        advice = (
            f"; use astype(np.{tensor.dtype})"
            if found == "float64" and tensor.dtype.kind == "f"
            else ""
        )
        if value.code == UNSIGNED.get(code) and role == "input":
            advice = f"{UNSIGNED_CAUSE}; to pass the same bits, use view(np.{tensor.dtype})"
        raise ValidationError(f"{label} is {found}, but the graph takes {tensor.dtype}{advice}")
    check_shape(tensor, value.shape, role)
    return value


def check_shape(tensor: Tensor, shape: tuple[int, ...], role: str = "input") -> None:
    label = f"{role} {tensor.name!r} has shape {list(shape)}"
    if not calls.shapes_agree(shape, tensor.shape):
        assert tensor.shape is not None
        raise ValidationError(
            f"{label}, but the graph takes {list(tensor.shape)}{_hint(tensor, shape)}"
        )
    if min(shape, default=1) < 1 and tensor.tosa_dtype is not DType.SHAPE:
        raise ValidationError(f"{label}, but every size must be at least 1")


def _hint(tensor: Tensor, shape: tuple[int, ...]) -> str:
    if calls.shapes_agree((1, *shape), tensor.shape):
        return "; add the batch axis with x[np.newaxis]"
    for perms, found, wanted in (((0, 2, 3, 1), "NCHW", "NHWC"), ((0, 3, 1, 2), "NHWC", "NCHW")):
        if len(shape) == 4 and calls.shapes_agree([shape[axis] for axis in perms], tensor.shape):
            return f"; if the array is {found}, make it {wanted} with x.transpose{perms}"
    return ""
