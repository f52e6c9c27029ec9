"""Turns a document's blocks into Blocks."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from tosa_api import limits
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api._typing import Array
from tosa_api.errors import FormatError, UnsupportedError, ValidationError
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.order import runnable_order
from tosa_api.ir.records import Block, BlockScale, Operator, Tensor
from tosa_api.serial import packing
from tosa_api.serial.flat import Budget
from tosa_api.serial.read_attributes import AttributeReader, make_signed
from tosa_api.serial.tables import Dialect, Document, unreadable

_COPIES = (Op.IDENTITY, Op.VARIABLE_READ, Op.VARIABLE_WRITE)
_SCALE_FIELDS = ("scale_type", "block_shape", "scale_data", "scale_size")


class GraphReader:
    """What a file's blocks share: its regions, its variables and the bytes after its tables."""

    def __init__(
        self, document: Document, dialect: Dialect, data: memoryview, budget: Budget
    ) -> None:
        self.dialect, self.data, self.budget = dialect, data, budget
        self.version = dialect.version
        self.regions = _by_name(one for one in document.get("regions", ()) if one.get("blocks"))
        self.blocks = {name: _by_name(one[0]["blocks"]) for name, one in self.regions.items()}
        #: Each variable's declaration, by its name and by its tensor's.
        self.variables: dict[str, dict[str, Any]] = {}
        self.variable_tensors: dict[str, dict[str, Any]] = {}
        self._finished: dict[int, tuple[Block, int]] = {}
        #: The blocks being read, each with the depth of the regions found in it so far.
        self._open: dict[int, int] = {}

    def main(self) -> Block:
        if not self.regions:
            raise FormatError("the file holds no graph: it has no region with a block")
        region = "main" if "main" in self.regions else next(iter(self.regions))
        _only("regions", self.regions[region])
        blocks = self.blocks[region]
        block = self._block(
            region, _only("blocks", blocks.get("main") or next(iter(blocks.values()))[:1])
        )
        declarations = [Operator(Op.VARIABLE, (), (), one) for one in self.variables.values()]
        return block._replace(operators=(*declarations, *block.operators))

    def admit(self, op: Op) -> None:
        """An operator that was private when it was saved may belong to a later version by now."""
        versions = SCHEMAS[op].versions
        if versions and VERSIONS.index(versions[0]) > VERSIONS.index(self.version):
            self.version = versions[0]

    def region(self, current: str, name: str) -> Block:
        if name in self.regions:
            return self._block(name, _only("regions", self.regions[name])["blocks"][0])
        if name in self.blocks[current]:
            return self._block(current, _only("blocks", self.blocks[current][name]))
        raise FormatError(f"it names the region {name[:100]!r}, which the file does not have")

    def _block(self, region: str, stored: Document) -> Block:
        key = id(stored)
        if key in self._open:
            raise FormatError(f"the region {stored.get('name', '')[:100]!r} contains itself")
        if key not in self._finished:
            limits.NESTING.check(len(self._open), "the graph")
            self._open[key] = 0
            self._finished[key] = _BlockReader(self, region, stored).read(), self._open.pop(key)
        block, depth = self._finished[key]
        limits.NESTING.check(len(self._open) + depth, "the graph")
        if self._open:
            parent = next(reversed(self._open))
            self._open[parent] = max(self._open[parent], depth + 1)
        return block

    def tensor(self, stored: Document) -> Tensor:
        name, shape = stored.get("name", ""), stored.get("shape", ())
        if len(name) > limits.NAME_LENGTH or len(shape) > limits.RANK:
            limits.NAME_LENGTH.check(len(name), f"the name {name[:40]!r}...")
            limits.RANK.check(len(shape), f"the tensor {name!r}")
        if stored.get("is_unranked"):
            shape = None
        elif -1 in shape:
            shape = tuple(None if size == -1 else size for size in shape)
        is_scaled = any(stored.get(field) for field in _SCALE_FIELDS)
        scale = self._scale(name, stored) if is_scaled else None
        return Tensor(name, shape, self._dtype(name, stored.get("type", 0)), scale)

    def _dtype(self, name: str, code: int) -> DType:
        if code not in self.dialect.dtypes:
            version = self.dialect.version
            raise unreadable(f"says version {version}, which has no type {code} (of {name!r})")
        return self.dialect.dtypes[code]

    def _scale(self, name: str, stored: Document) -> BlockScale:
        if not stored.get("scale_type"):
            raise FormatError(f"the tensor {name!r} declares block scaling, but no scale_type")
        dtype, block = self._dtype(name, stored["scale_type"]), stored.get("block_shape", 0)
        data = self.stored_bytes(stored, "scale_")
        if data is None:
            return BlockScale(dtype, block, None)
        count = len(data) * 8 // packing.stored_bits(dtype, self.dialect.version)
        return BlockScale(dtype, block, self.array(Tensor(name, (count,), dtype), data))

    def stored_bytes(self, stored: Document, prefix: str = "") -> memoryview | None:
        start = stored.get(prefix + "offset", 0)
        if start <= 1:
            return stored.get(prefix + "data") or None
        end = start + stored.get(prefix + "size", 0)
        if end > len(self.data):
            raise FormatError(
                f"the file is truncated or damaged: the data of {stored.get('name')!r} ends at "
                f"byte {end:,} of {len(self.data):,}"
            )
        return self.data[start:end]

    def array(self, tensor: Tensor, data: memoryview) -> Array:
        shape = tuple(size for size in tensor.shape or () if size is not None and size > 0)
        if shape != tensor.shape:
            raise FormatError(f"the constant {tensor.name!r} has data, but shape {tensor.shape}")
        version, dtype = self.dialect.version, tensor.tosa_dtype
        if dtype == DType.SHAPE and version == "0.90" and len(data) < 8 * max(shape, default=1):
            version = "0.80"  # early drafts kept the six-byte encoding
        try:
            array = packing.unpack(data, dtype, shape, version)
        except FormatError as error:
            raise FormatError(f"the constant {tensor.name!r} is damaged: {error}") from None
        if dtype in (DType.BOOL, DType.SHAPE) or not packing.is_view(array):
            self.budget.spend(array.nbytes)
        return array

    def declare(self, tensor: Tensor, stored: Document) -> dict[str, Any]:
        """Blocks that share a variable each declare its tensor."""
        name = stored.get("variable_name") or tensor.name
        if tensor.shape is None or None in tensor.shape:
            raise FormatError(f"the variable {name[:100]!r} has unknown sizes")
        if tensor.block_scale:
            raise UnsupportedError(
                f"the variable {name[:100]!r} is block-scaled, but variables have no block scaling"
            )
        fields = {"name": name, "var_shape": tensor.shape, "type": tensor.tosa_dtype}
        fields |= {"initial_value": None, "tensor_name": tensor.name * (tensor.name != name)}
        known = self.variables.setdefault(name, fields)
        if (known["var_shape"], known["type"]) != (tensor.shape, tensor.tosa_dtype):
            raise FormatError(f"the variable {name[:100]!r} has two types or shapes")
        data = self.stored_bytes(stored)
        if data is not None:
            initial, earlier = self.array(tensor, data), known["initial_value"]
            if earlier is None:
                known["initial_value"] = initial
            elif earlier.ctypes.data != initial.ctypes.data:
                self.budget.spend(initial.nbytes)
                if earlier.tobytes() != initial.tobytes():
                    raise FormatError(f"the variable {name[:100]!r} has two initial values")
        self.variable_tensors.setdefault(tensor.name, known)
        return known


def _by_name(tables: Iterable[Document]) -> dict[str, list[Document]]:
    found: dict[str, list[Document]] = {}
    for table in tables:
        found.setdefault(table.get("name", ""), []).append(table)
    return found


def _only(kind: str, tables: list[Document]) -> Document:
    if len(tables) > 1:
        raise FormatError(f"the file has several {kind} named {tables[0].get('name', '')[:100]!r}")
    return tables[0]


class _BlockReader:
    def __init__(self, graph: GraphReader, region: str, stored: Document) -> None:
        self.graph, self.stored = graph, stored
        self.name = stored.get("name", "")
        limits.NAME_LENGTH.check(len(self.name), "a block's name")
        self.inputs = tuple(stored.get("inputs", ()))
        self.outputs = tuple(stored.get("outputs", ()))
        operators = stored.get("operators", ())
        self.written = {name for one in operators for name in one.get("outputs", ())}
        self.given = set(self.inputs)
        used = {name for one in operators for name in one.get("inputs", ())}
        used.update(self.written, self.inputs, self.outputs)
        limits.NAME_LENGTH.check(max(map(len, used), default=0), "a tensor's name")
        self.draft = BlockBuilder({}, used)
        self.data: dict[str, memoryview] = {}
        self.variables: dict[str, dict[str, Any]] = {}
        self._declare_tensors()
        for name in used - self.draft.tensors.keys():
            if name in graph.variable_tensors:
                self.variables[name] = known = graph.variable_tensors[name]
                self.draft.tensors[name] = Tensor(name, known["var_shape"], known["type"])
        self.attributes = AttributeReader(
            self.draft, graph.dialect, graph.budget, partial(graph.region, region)
        )

    def _declare_tensors(self) -> None:
        shape_code = self.graph.dialect.enums["DType"]["SHAPE"]
        shapes = [
            {**one, "shape": (one.get("rank", 0),), "type": shape_code}
            for one in self.stored.get("shapes", ())
        ]
        for stored in (*self.stored.get("tensors", ()), *shapes):
            tensor = self.graph.tensor(stored)
            if tensor.name in self.draft.tensors:
                raise FormatError(f"block {self.name!r} declares {tensor.name!r} twice")
            self.draft.tensors[tensor.name] = tensor
            if stored.get("variable"):
                self.variables[tensor.name] = self.graph.declare(tensor, stored)
            elif (data := self.graph.stored_bytes(stored)) is not None:
                self.data[tensor.name] = data

    def read(self) -> Block:
        draft = self.draft
        for name in self.data:
            if name not in self.written and name not in self.given:
                self._constant(Operator(Op.CONST, (), (name,), {}))
        for name in self.inputs:
            if name in self.variables:
                draft.add(Op.VARIABLE_WRITE, [name], [], name=self.variables[name]["name"])
        for index, stored in enumerate(self.stored.get("operators", ())):
            self._operator(index, stored)
        draft.location = None
        for name in self.variables.keys() - {*self.inputs, *self.outputs}:
            del draft.tensors[name]
        for name in dict.fromkeys(self.outputs):
            if name in self.variables and name not in self.given:
                draft.add(Op.VARIABLE_READ, [], [name], name=self.variables[name]["name"])
        if self.graph.dialect.old:
            make_signed(draft, self.graph.dialect)
        operators = runnable_order(draft.operators)
        return Block(self.name, self.inputs, self.outputs, draft.tensors, operators)

    def _operator(self, index: int, stored: Document) -> None:
        dialect, code = self.graph.dialect, stored.get("op", 0)
        if code not in dialect.operators:
            raise unreadable(f"says version {dialect.version}, which has no operator {code}")
        op, layout = dialect.operators[code]
        self.draft.location = location = stored.get("location", {}).get("text") or None
        inputs, outputs = tuple(stored.get("inputs", ())), tuple(stored.get("outputs", ()))
        operator = Operator(op, inputs, outputs, {}, location)
        if stored.get("attribute") and not (
            layout.slots or dialect.old or stored["attribute_type"] == layout.tag
        ):
            table = dialect.attributes[stored["attribute_type"]].table
            raise FormatError(f"{op} (operator {index} of {self.name[:100]!r}): it has a {table}")
        if SCHEMAS[op].constant:
            return self._constant(operator)
        if op == Op.VARIABLE:  # the tensor is the declaration
            return None
        if layout.slots or SCHEMAS[op].attributes:
            try:
                operator = self.attributes.read(operator, layout, stored)
            except (FormatError, ValidationError) as error:
                error.args = (f"{op} (operator {index} of {self.name[:100]!r}): {error}",)
                raise
        if op == Op.CUSTOM:
            from tosa_api.serial.private import from_custom  # json is slow to import

            operator = from_custom(operator)
            self.graph.admit(operator.op)
        return self._append(operator)

    def _constant(self, operator: Operator) -> None:
        """Its values are None if the file gives none, which is the graph's fault."""
        tensor = self.draft.tensors.get(operator.outputs[0]) if operator.outputs else None
        op, values = operator.op, None
        if tensor is not None:
            data = self.data.get(tensor.name)
            if data is None and (tensor.name in self.given or tensor.name in self.variables):
                return
            op, values = self._values(op, tensor, data)
        fields = {"values": values}
        self._append(Operator(op, operator.inputs, operator.outputs, fields, operator.location))

    def _values(self, op: Op, tensor: Tensor, data: memoryview | None) -> tuple[Op, Any]:
        if tensor.tosa_dtype == DType.SHAPE:
            if tensor.shape == (0,) or (tensor.shape == () and not self.graph.dialect.old):
                self.draft.tensors[tensor.name] = tensor._replace(shape=(0,))
                return Op.CONST_SHAPE, ()
            if tensor.shape and len(tensor.shape) == 1:
                op = Op.CONST_SHAPE
        if data is None:
            return op, None
        array = self.graph.array(tensor, data)
        if op == Op.CONST:
            return op, array
        if tensor.tosa_dtype != DType.SHAPE:
            raise FormatError(f"CONST_SHAPE writes {tensor.name!r}, which is no shape")
        return op, tuple(array.reshape(-1).tolist())

    def _append(self, operator: Operator) -> None:
        """Files use a variable as a tensor; graphs read and write it with operators."""
        variables, draft = self.variables, self.draft
        names = (*operator.inputs, *operator.outputs)
        if not variables or variables.keys().isdisjoint(names):
            if operator.op in (Op.VARIABLE_READ, Op.VARIABLE_WRITE) and not operator.fields["name"]:
                raise FormatError(f"a {operator.op} of {self.name!r} uses no variable's tensor")
            draft.operators.append(operator)
            return
        copies = operator.op in _COPIES and len(operator.inputs) == len(operator.outputs) == 1
        if copies and names[1] not in variables:
            draft.add(Op.VARIABLE_READ, [], names[1:], name=variables[names[0]]["name"])
            return
        inputs = tuple(self._stand_in(name) for name in operator.inputs)
        for name, value in zip(operator.inputs, inputs, strict=True):
            if name in variables:
                draft.add(Op.VARIABLE_READ, [], [value], name=variables[name]["name"])
        outputs = inputs
        if not copies:
            if operator.op in _COPIES:
                raise FormatError(f"a {operator.op} of a variable needs one input and one output")
            outputs = tuple(self._stand_in(name) for name in operator.outputs)
            draft.operators.append(operator._replace(inputs=inputs, outputs=outputs))
        for name, value in zip(operator.outputs, outputs, strict=True):
            if name in variables:
                draft.add(Op.VARIABLE_WRITE, [value], [], name=variables[name]["name"])

    def _stand_in(self, name: str) -> str:
        if name not in self.variables:
            return name
        tensor = self.draft.tensors[name]
        return self.draft.declare(name, tensor.shape, tensor.tosa_dtype)
