"""Helpers for versions.py, which replaces operators by equivalents that another version has."""

from __future__ import annotations

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.errors import UnsupportedError
from tosa_api.ir.records import Block, Operator, Shape
from tosa_api.ir.rewriter import Rewriter, pruned
from tosa_api.ir.rows import find_row, types_of
from tosa_api.serial import packing
from tosa_api.serial.tables import Dialect
from tosa_api.serial.write_attributes import lost_fields

_COMPARISONS = (Op.EQUAL, Op.GREATER, Op.GREATER_EQUAL)


class VersionRewriter(Rewriter):
    """Builds a valid block's new form. Methods that add an operator return its result's name."""

    def __init__(self, old: Block, dialect: Dialect) -> None:
        super().__init__(old)
        self.dialect = dialect
        self.constants = old.literals
        #: What the names of new tensors start with.
        self.stem = ""
        #: For each int48 matrix, which RESHAPE cannot make: the rank-4 tensor that holds its
        #: values.
        self.lifted: dict[str, str] = {}
        #: The shape values that are known to have no negative entry.
        self.natural: set[str] = set()

    def converted(self) -> Block:
        """The block, less the constants and tensors that only replaced operators used."""
        spare = (self.old.readers.keys() & self.constants.keys()) | self.lifted.keys()
        block = self.finish(with_origins=self.old.source is not None)
        block = pruned(block, lambda operator: not spare.isdisjoint(operator.outputs))
        unwritten = self.lifted.keys() - block.producers.keys()
        tensors = {name: one for name, one in block.tensors.items() if name not in unwritten}
        return block._replace(tensors=tensors)

    def dtype(self, name: str) -> DType:
        return self.tensors[name].tosa_dtype

    def sizes(self, name: str) -> Shape:
        shape = self.tensors[name].shape
        if shape is None:
            raise UnsupportedError(f"its form in that version needs the rank of {name!r}")
        return shape

    def loses(self, operator: Operator, name: str) -> bool:
        """Whether the version would give this attribute another value, which matters."""
        lost = lost_fields(self, operator, self.dialect.layouts[operator.op])
        return any(field.name == name for field in lost)

    def has_row(self, operator: Operator) -> bool:
        types = types_of(operator.op, operator, self.tensors)
        return find_row(operator.op, types, self.dialect.version) is not None

    def new(self, like: str, dtype: DType | None = None) -> str:
        """A tensor with another's shape."""
        return self.declare(self.stem, self.tensors[like].shape, dtype or self.dtype(like))

    def number(self, value: float, dtype: DType, rank: int = 1) -> str:
        values = np.full((1,) * rank, value).astype(packing.numpy_type(dtype))
        return self.constant(self.stem, values, dtype)

    def each(self, op: Op, *operands: str | float, out: str | None = None) -> str:
        """An elementwise operator. A number takes the type of the last tensor among them."""
        names = [one for one in operands if isinstance(one, str)]
        dtype, rank = self.dtype(names[-1]), len(self.sizes(names[-1]))
        inputs = [x if isinstance(x, str) else self.number(x, dtype, rank) for x in operands]
        if op == Op.MUL:
            inputs.append(self.number(0, DType.INT8))
        if out is None:
            shape = tuple(map(_broadcast, zip(*map(self.sizes, names), strict=True)))
            out = self.declare(self.stem, shape, DType.BOOL if op in _COMPARISONS else dtype)
        self.add(op, inputs, [out])
        return out

    def cast(self, name: str, dtype: DType, out: str | None = None) -> str:
        """A CAST. A constant is converted by NumPy instead, so for one `dtype` must be wider."""
        if name in self.constants:
            values = self.constants[name].astype(packing.numpy_type(dtype))
            return self.constant(f"{name}/{dtype.name.lower()}", values, dtype)
        out = out or self.new(name, dtype)
        self.add(Op.CAST, [name], [out], input_unsigned=False)
        return out

    def reshape(self, name: str, shape: Shape, out: str | None = None) -> str:
        if shape.count(None) > 1:
            raise UnsupportedError(f"its form in that version needs the sizes of {name!r}")
        sizes = [size or -1 for size in shape]
        if name in self.constants:
            return self.constant(name, self.constants[name].reshape(sizes), self.dtype(name))
        out = out or self.declare(self.stem, shape, self.dtype(name))
        self.add(Op.RESHAPE, [name, self.shape(self.stem, sizes)], [out])
        return out

    def begin(self, operator: Operator) -> None:
        """Turn to the block's next operator."""
        if operator.outputs:
            self.stem = f"{operator.outputs[0][:100]}/step"
            if self.dtype(operator.outputs[0]) == DType.SHAPE:
                self._note_signs(operator)

    def _note_signs(self, operator: Operator) -> None:
        if SCHEMAS[operator.op].constant:
            natural = np.min(operator.fields["values"], initial=0) >= 0
        else:
            keeps = operator.op in _KEEP_SIGNS and self.natural.issuperset(operator.inputs)
            natural = keeps or operator.op == Op.DIM
        if natural:
            self.natural.add(operator.outputs[0])


_KEEP_SIGNS = (Op.ADD_SHAPE, Op.MUL_SHAPE, Op.DIV_SHAPE, Op.CONCAT_SHAPE, Op.SLICE_SHAPE)


def _broadcast(sizes: tuple[int | None, ...]) -> int | None:
    stretched = [size for size in sizes if size != 1]
    return next((size for size in stretched if size), None) if stretched else 1
