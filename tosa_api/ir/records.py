"""What a graph is made of. These records belong to no file version."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import ml_dtypes  # noqa: F401  (it gives NumPy the names of its types)
import numpy as np

from tosa_api._attribute import Attribute, comparable
from tosa_api._generated.dtypes import NUMPY_NAMES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core.arrays import Value, presented
from tosa_api.errors import TosaError, UnsupportedError, ValidationError

if TYPE_CHECKING:
    from tosa_api.ir.quantization import Quantization

Shape = tuple[int | None, ...]

SIGNED = {DType.UINT8: DType.INT8, DType.UINT16: DType.INT16}
UNSIGNED = {signed: unsigned for unsigned, signed in SIGNED.items()}

_NESTING = frozenset(
    op for op, schema in SCHEMAS.items() if any(one.kind == "graph" for one in schema.attributes)
)
_WITH_ARRAYS = frozenset(
    op for op, schema in SCHEMAS.items() if any(one.kind == "tensor" for one in schema.attributes)
)


class BlockScale(NamedTuple):
    """Block scales as a file states them. Loading makes valid ones part of the tensor's type."""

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
    #: What its codes mean, if its source states that. No result depends on it.
    quantization: Quantization | None = None

    @property
    def dtype(self) -> np.dtype[Any]:
        """The NumPy type of its arrays."""
        return np.dtype("u" * self.unsigned + NUMPY_NAMES.get(self.tosa_dtype, "V1"))

    def __reduce__(self) -> tuple[Any, ...]:
        plain = _plain(Block("", (), (), {self.name: self}, ()))
        return Tensor._unpickled, (plain, self.unsigned)

    @classmethod
    def _unpickled(cls, plain: dict[str, Any], unsigned: bool) -> Tensor:
        (tensor,) = Operator._unpickled_region(plain).tensors.values()
        return tensor._replace(unsigned=unsigned)


if TYPE_CHECKING:

    class Port(Tensor):
        """A graph's input or output. Type checkers let its sizes be used without a None test."""

        shape: tuple[int | Any, ...] | Any

else:
    Port = Tensor


def not_computable(where: object, tensor: Tensor) -> TosaError:
    label, dtype, scale = f"{where}: tensor {tensor.name!r}", tensor.tosa_dtype, tensor.block_scale
    if scale is None:
        return UnsupportedError(
            f"{label} is {dtype.name}, which cannot be computed with: "
            "the spec gives that type no `kind`"
        )
    count = "no" if scale.data is None else scale.data.size
    return ValidationError(
        f"{label} is {dtype} {list(tensor.shape or ())} with {count} {scale.dtype} scales for "
        f"blocks of {scale.block_shape}, but block scaling needs fp4, fp6, fp8 or mxint8 values, "
        "and an fp8ue8m0 scale for each 32 along the last axis"
    )


class Operator(NamedTuple):
    """One operator of a graph. `inputs` and `outputs` are tensors' names."""

    op: Op
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    #: Every attribute in the spec, by name: a bool, int, float, tuple of ints, enum member, DType,
    #: str, bytes, Block or read-only array. A constant's data is its `values`, which for a packed
    #: type is a Value. Never changed.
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

    def __reduce__(self) -> tuple[Any, ...]:
        return Operator._unpickled, (_plain(Block("", (), (), {}, (self,))),)

    @classmethod
    def _unpickled(cls, plain: dict[str, Any]) -> Operator:
        return cls._unpickled_region(plain).operators[0]

    @classmethod
    def _unpickled_region(cls, plain: dict[str, Any]) -> Block:
        from tosa_api.ir.plain import from_plain  # it imports this module

        return from_plain(plain)

    @property
    def attribute(self) -> Attribute:
        """The attributes, as the operator's class in `tosa_api.attributes`."""
        from tosa_api._generated.attributes import CLASSES  # slow to import, and rarely needed

        public = [field.name for field in SCHEMAS[self.op].attributes if not field.private]
        values = {name: self.fields[name] for name in public}
        shown = {name: presented(one) for name, one in values.items() if isinstance(one, Value)}
        return CLASSES[self.op](**values | shown)

    @property
    def regions(self) -> list[Block]:
        """The branches or loop parts that it runs."""
        return [value for value in self.fields.values() if isinstance(value, Block)]

    @property
    def has_effect(self) -> bool:
        """Whether it matters even if nothing reads its results, as a variable's write does."""
        if not self.outputs or SCHEMAS[self.op].state == "writes":
            return True
        return self.op in _NESTING and any(region.has_effect for region in self.regions)


# Pickles hold these names, and those of the `_unpickled` methods.
Tensor.__module__ = Operator.__module__ = "tosa_api"


def _plain(block: Block) -> dict[str, Any]:
    from tosa_api.ir.plain import to_plain  # it imports this module

    return to_plain(block)


class _BlockFields(NamedTuple):
    name: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    tensors: Mapping[str, Tensor]
    operators: tuple[Operator, ...]
    #: Set by passes: the user's original block and, for each operator here, the positions there of
    #: the operators that it replaces.
    source: Block | None = None
    origins: tuple[tuple[int, ...], ...] = ()
    #: For a loaded main block: declarations in its file that have no effect, for `validate`.
    ignored: tuple[str, ...] = ()
    #: Ports that are unsigned although no operator here says so: they were unsigned in the graph
    #: that they came from, or their MLIR type is.
    unsigned_inputs: tuple[str, ...] = ()


class Block(_BlockFields):
    """Operators in an order in which they can run, and the tensors that they name.

    Shape values are rank-1 tensors of DType.SHAPE. Unsigned data has the signed type, beside its
    operator's flag. A variable is no tensor: VARIABLE declares it, and VARIABLE_READ and
    VARIABLE_WRITE, whose order matters, use it. Names are local to a block.
    """

    #: Calls a block's operators one by one. Set by eager/replay.py, which ir/ may not import.
    replay: ClassVar[Callable[..., list[Any]]]

    def __repr__(self) -> str:
        return f"<Block {self.name!r} of {len(self.operators)} operators>"

    def __call__(self, *inputs: Any) -> list[Any]:
        """A block stands for a function in the attributes of COND_IF and WHILE_LOOP."""
        return Block.replay(self, *inputs)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.source is not None:  # made by a pass, so its pickle need not outlast a release
            return Block, tuple(self)
        return Operator._unpickled_region, (_plain(self),)

    def frozen(self) -> Block:
        """Make every array read-only, in place, and return the block. It must own the arrays."""
        for block in self.walk():
            arrays = [one.block_scale.data for one in block.tensors.values() if one.block_scale]
            for operator in block.operators:
                if operator.op in _WITH_ARRAYS:
                    arrays += operator.fields.values()
            for array in arrays:
                array = array.data if isinstance(array, Value) else array
                if isinstance(array, np.ndarray):
                    array.setflags(write=False)
        return self

    @cached_property
    def producers(self) -> dict[str, Operator]:
        """The operator that writes each tensor."""
        return {name: operator for operator in self.operators for name in operator.outputs}

    @cached_property
    def readers(self) -> dict[str, list[Operator]]:
        """The operators that read each tensor, in order. One that nothing reads has no entry."""
        found: dict[str, list[Operator]] = {}
        for operator in self.operators:
            for name in dict.fromkeys(operator.inputs):
                found.setdefault(name, []).append(operator)
        return found

    @cached_property
    def literals(self) -> dict[str, Any]:
        """The `values` of each tensor that a constant operator writes."""
        return {
            operator.outputs[0]: operator.fields["values"]
            for operator in self.operators
            if SCHEMAS[operator.op].constant and operator.outputs
        }

    @cached_property
    def constants(self) -> frozenset[str]:
        """The literals, and the tensors that are computed from them alone."""
        found = set(self.literals)
        for operator in self.operators:
            if SCHEMAS[operator.op].meaning != "hook" and found.issuperset(operator.inputs):
                found.update(operator.outputs)
        return frozenset(found)

    @cached_property
    def regions(self) -> list[Block]:
        """The branches and loop parts that its own operators run."""
        return [
            one
            for operator in self.operators
            if operator.op in _NESTING
            for one in operator.regions
        ]

    @cached_property
    def has_effect(self) -> bool:
        return any(operator.has_effect for operator in self.operators)

    @cached_property
    def variables_read(self) -> frozenset[str]:
        """The names of the variables that it or its regions read."""
        own = [one.fields["name"] for one in self.operators if SCHEMAS[one.op].state == "reads"]
        return frozenset(own).union(*[region.variables_read for region in self.regions])

    def derived(self) -> Block:
        """The block with `source` and `origins` set, to itself if no pass has set them yet."""
        if self.source is not None:
            return self
        return self._replace(source=self, origins=tuple(zip(range(len(self.operators)))))

    def walk(self) -> Iterator[Block]:
        """This block and every region inside it, each once."""
        seen, waiting = {id(self)}, [self]
        while waiting:
            block = waiting.pop()
            yield block
            for region in block.regions:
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

    @property
    def origins(self) -> list[Place]:
        """The user's operators that it stands for, in order; itself, if no pass made its block."""
        if self.block.source is None:
            return [self]
        return [Place(self.block.source, one) for one in self.block.origins[self.position]]

    def __str__(self) -> str:
        block, position = self.origins[-1]
        operator = block.operators[position]
        details = [f"operator {position} of {block.name!r}"]
        details += [f"writing {operator.outputs[0]!r}"] if operator.outputs else []
        details += [f"from {operator.location[:200]!r}"] if operator.location else []
        return f"{operator.op} ({', '.join(details)})"
