"""The records that generated tables are made of. Tuples are quicker to import than dataclasses."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from tosa_api._generated.enums import DType, Op


class Operand(NamedTuple):
    name: str
    variable: str | None = None  # its type variable
    fixed: tuple[DType, ...] = ()  # or its type; two if `chosen_by` picks one: false, then true
    chosen_by: str | None = None
    unsigned_by: str | None = None  # the attribute that says its values are unsigned
    default: Any = None
    const: bool = False  # must be a constant, unless the target has EXT-DYNAMIC
    early: bool = False  # kernels read it when they are prepared
    is_list: bool = False
    shape_only: bool = False
    rank: int | None = None  # of an input whose shape is stated
    has_scales: bool = False  # a list of its values and, if they are block-scaled, their scales


def spread(operands: Sequence[Operand], count: int) -> list[Operand]:
    """The operand for each of `count` tensors. Any surplus tensors get the last operand."""
    if operands and operands[0].has_scales and count > len(operands):
        scales = Operand(f"{operands[0].name}_scale", fixed=(DType.FP8UE8M0,))
        operands = [operands[0], scales, *operands[1:]]
    return [operands[min(index, len(operands) - 1)] for index in range(count if operands else 0)]


class Field(NamedTuple):
    """An attribute."""

    name: str
    kind: str  # an attribute type of api_spec.yaml, or "enum"
    required: bool = False
    default: Any = None
    enum: type[IntEnum] | None = None
    variable: str | None = None
    private: bool = False  # only files set it
    widens: bool = False  # true only defines results that false leaves unpredictable
    only_for: tuple[DType, ...] = ()  # if stated, it has no effect on other types of first input
    pending: bool = False  # the spec does not say what it means, so only its default can run
    width: str | None = None  # the scalar type of its numbers, if not int32 or float64
    unsupported: tuple[str, ...] = ()  # the members of its enum that mean nothing here yet


class Schema(NamedTuple):
    meaning: str  # scalar, kernel, body, hook or unsupported
    versions: tuple[str, ...]  # those whose files have it; none if it is private
    inputs: tuple[Operand, ...] = ()
    outputs: tuple[Operand, ...] = ()
    attributes: tuple[Field, ...] = ()
    has_bounds: bool = False
    unsupported: str | None = None
    # Its traits, which docs/spec.md describes. Whether it is a view can depend on its operands, so
    # a checked Operation says that.
    product: bool = False
    cost: Callable[[Sequence[int], Sequence[int], Sequence[int]], int] | None = None
    elementwise: bool = False
    constant: bool = False
    state: str | None = None
    can_fail: bool = True
    #: Each set of inputs, by position, whose values alone can break one of its REQUIREs.
    screens: tuple[tuple[int, ...], ...] = ()

    def operands(self, count: int) -> list[Operand]:
        return spread(self.inputs, count)

    def input_at(self, index: int) -> Operand:
        """The operand for input `index`. It assumes that only the last operand can be a list."""
        return self.inputs[min(index, len(self.inputs) - 1)]


class Layout(NamedTuple):
    """How one file version stores an operator; docs/spec.md has the encodings."""

    code: int
    tag: int  # in the attribute union; 0 for no table
    table: str | None
    slots: tuple[tuple[str, str], ...] = ()  # each field's name and encoding
    operands: tuple[str, ...] = ()  # inputs that have a slot but arrive as operands
    # The values of attributes with no slot, if not their defaults.
    fixed: dict[str, Any] | None = None
    absent: dict[str, Any] | None = None  # what a slot that a file leaves out holds, if not 0
    added: tuple[str, ...] = ()  # the slots that the table did not have at first


class Format(NamedTuple):
    patch: int
    draft: bool
    library: tuple[int, ...] | None  # the release of tosa-tools whose schema it follows
    enums: dict[str, dict[str, int]]
    layouts: dict[Op, Layout]
    enum_types: dict[str, str] | None = None  # of the enums that are not stored as uint32
