"""What a graph is made of. These records belong to no file version."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import ml_dtypes  # noqa: F401  (it gives NumPy the names of its types)
import numpy as np

from tosa_api._attribute import Attribute, comparable
from tosa_api._generated.dtypes import NUMPY_NAMES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array

Shape = tuple[int | None, ...]

SIGNED = {DType.UINT8: DType.INT8, DType.UINT16: DType.INT16}
UNSIGNED = {signed: unsigned for unsigned, signed in SIGNED.items()}


class BlockScale(NamedTuple):
    """The scales of a block-scaled tensor, kept so that its file can be saved again."""

    dtype: DType
    block_shape: int
    data: Array | None


class Tensor(NamedTuple):
    """A named tensor. An unknown size is None, and so is the shape if even the rank is unknown."""

    name: str
    shape: Shape | None
    tosa_dtype: DType
    block_scale: BlockScale | None = None
    #: Set on a graph's inputs and outputs whose operators treat the values as unsigned.
    unsigned: bool = False

    @property
    def dtype(self) -> np.dtype[Any]:
        """The NumPy type of its arrays."""
        return np.dtype("u" * self.unsigned + NUMPY_NAMES.get(self.tosa_dtype, "V1"))


class Operator(NamedTuple):
    """One operator of a graph. `inputs` and `outputs` are tensors' names."""

    op: Op
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    #: Every attribute in the spec, by name: a bool, int, float, tuple of ints, enum member, DType,
    #: str, bytes, Block or read-only array. A constant's data is its `values`. Never changed.
    fields: Mapping[str, Any]
    #: The exporter's text about the operator's source.
    location: str | None = None

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Operator)
            and (*self[:3], self.location) == (*other[:3], other.location)
            and comparable(self.fields) == comparable(other.fields)
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    @property
    def attribute(self) -> Attribute:
        """The attributes, as the operator's class in `tosa_api.attributes`."""
        from tosa_api._generated.attributes import CLASSES  # slow to import, and rarely needed

        public = [field.name for field in SCHEMAS[self.op].attributes if not field.private]
        return CLASSES[self.op](**{name: self.fields[name] for name in public})

    @property
    def regions(self) -> list[Block]:
        """The branches or loop parts that it runs."""
        return [value for value in self.fields.values() if isinstance(value, Block)]


class Block(NamedTuple):
    """Operators in an order in which they can run, and the tensors that they name.

    Shape values are rank-1 tensors of DType.SHAPE. Unsigned data has the signed type, beside its
    operator's flag. A variable is no tensor: VARIABLE declares it, and VARIABLE_READ and
    VARIABLE_WRITE, whose order matters, use it. Names are local to a block.
    """

    name: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    tensors: Mapping[str, Tensor]
    operators: tuple[Operator, ...]

    def __repr__(self) -> str:
        return f"<Block {self.name!r} of {len(self.operators)} operators>"

    def __call__(self, *inputs: Any) -> list[Any]:
        """A block stands for a function in the attributes of COND_IF and WHILE_LOOP."""
        from tosa_api.graph.replay import replay  # it imports this module

        return replay(self, *inputs)

    def walk(self) -> Iterator[Block]:
        """This block and every region inside it, each once."""
        seen, waiting = {id(self)}, [self]
        while waiting:
            block = waiting.pop()
            yield block
            for operator in block.operators:
                for region in operator.regions:
                    if id(region) not in seen:
                        seen.add(id(region))
                        waiting.append(region)


class Place(NamedTuple):
    """Where an operator stands. Its text starts the operator's error messages."""

    block: Block
    position: int

    @property
    def operator(self) -> Operator:
        return self.block.operators[self.position]

    def __str__(self) -> str:
        operator = self.operator
        details = [f"operator {self.position} of {self.block.name!r}"]
        details += [f"writing {operator.outputs[0]!r}"] if operator.outputs else []
        details += [f"from {operator.location[:200]!r}"] if operator.location else []
        return f"{operator.op} ({', '.join(details)})"
