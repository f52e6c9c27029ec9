"""Finds a document's main block, and the regions and variables that its blocks share."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from tosa_api import limits
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api.errors import FormatError, UnsupportedError
from tosa_api.ir.builder import default_fields
from tosa_api.ir.records import Block, Operator, Tensor
from tosa_api.serial.flat import Budget
from tosa_api.serial.read_block import read_block
from tosa_api.serial.read_tensors import TensorReader
from tosa_api.serial.tables import Dialect, Document

#: The most notes that are kept about things that a file declares but never uses.
MOST_IGNORED = 100


def _note(notes: list[str], text: str) -> None:
    if len(notes) < MOST_IGNORED:
        notes.append(text)


class GraphReader:
    """What a file's blocks share: its regions, its variables and the bytes after its tables."""

    def __init__(
        self, document: Document, dialect: Dialect, data: memoryview, budget: Budget
    ) -> None:
        self.dialect, self.budget, self.document = dialect, budget, document
        self.ignored: list[str] = []
        self.ignore = partial(_note, self.ignored)  # a method would make a cycle with `tensors`
        self.tensors = TensorReader(dialect, data, budget, self.ignore)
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
        self._note_unused_blocks()
        operators = (*declarations, *block.operators)
        return block._replace(operators=operators, ignored=tuple(self.ignored))

    def _note_unused_blocks(self) -> None:
        for region in self.document["regions"]:
            for block in region.get("blocks", ()):
                if id(block) not in self._finished:
                    name, within = (one.get("name", "")[:100] for one in (block, region))
                    self.ignore(f"nothing runs the block {name!r} of region {within!r}")

    def admit(self, op: Op) -> None:
        """Raise the graph's version to the first that has `op`, if that is later.

        An operator that was saved as a CUSTOM, for lack of a code, may have joined a version since.
        """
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
            block = read_block(self, region, stored, is_main=len(self._open) == 1)
            self._finished[key] = block, self._open.pop(key)
        block, depth = self._finished[key]
        limits.NESTING.check(len(self._open) + depth, "the graph")
        if self._open:
            parent = next(reversed(self._open))
            self._open[parent] = max(self._open[parent], depth + 1)
        return block

    def declare(self, tensor: Tensor, stored: Document) -> dict[str, Any]:
        """Record a variable, and return its fields. Every block that declares it must agree."""
        name = stored.get("variable_name") or tensor.name
        if tensor.shape is None or None in tensor.shape:
            raise FormatError(f"the variable {name[:100]!r} has unknown sizes")
        if tensor.block_scale or tensor.tosa_dtype in BLOCK_VALUES:
            raise UnsupportedError(
                f"the variable {name[:100]!r} is block-scaled, but variables have no block scaling"
            )
        fields = default_fields(Op.VARIABLE)
        fields |= {"name": name, "var_shape": tensor.shape, "type": tensor.tosa_dtype}
        fields |= {"initial_value": None, "tensor_name": tensor.name * (tensor.name != name)}
        known = self.variables.setdefault(name, fields)
        if (known["var_shape"], known["type"]) != (tensor.shape, tensor.tosa_dtype):
            raise FormatError(f"the variable {name[:100]!r} has two types or shapes")
        data = self.tensors.stored_bytes(stored)
        if data is not None:
            initial, earlier = self.tensors.array(tensor, data), known["initial_value"]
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
