"""Opens a TFLite model through Arm's converter, and restores the scales and names."""

from __future__ import annotations

from typing import NamedTuple, cast

from tosa_api._generated.enums import DTypeName
from tosa_api.formats.converters import ConvertedModel, check_installed, scratch_folder
from tosa_api.formats.flat_tables import FlatTable, damaged
from tosa_api.formats.source_names import SourceTensor, with_source_names
from tosa_api.ir.quantization import TFLITE, stated
from tosa_api.ir.records import Block

# The slots of TFLite's schema.
_SUBGRAPHS = 2
_TENSORS, _INPUTS, _OUTPUTS, _SUBGRAPH_NAME = 0, 1, 2, 4
_SHAPE, _TYPE, _NAME, _QUANTIZATION = 0, 1, 3, 4
_SCALE, _ZERO_POINT, _AXIS = 2, 3, 6
_TYPES = {0: "float32", 1: "float16", 2: "int32", 3: "uint8", 6: "bool", 7: "int16", 9: "int8"}


class _Subgraph(NamedTuple):
    name: str
    tensors: list[SourceTensor]
    inputs: list[SourceTensor]
    outputs: list[SourceTensor]


class TfliteModel(ConvertedModel):
    def __init__(self, data: memoryview) -> None:
        check_installed(["tosa_converter_for_tflite"], "tflite", "a TFLite model")
        self._subgraphs = subgraphs_of(data)
        with scratch_folder() as folder:
            (folder / "model.tflite").write_bytes(data)
            super().__init__("tosa-converter-for-tflite", folder, f"{__name__}_conversion")

    def read(self, position: int) -> tuple[Block, str]:
        block, version = super().read(position)
        name = self.names[position]
        source = next((one for one in self._subgraphs if one.name == name), None)
        source = self._subgraphs[0] if not position else source
        return (with_source_names(block, *source[1:]) if source else block), version


def subgraphs_of(data: memoryview) -> list[_Subgraph]:
    if not (tables := FlatTable.root(data).tables(_SUBGRAPHS)):
        raise damaged("it has no subgraph")
    return list(map(_subgraph, tables))


def _subgraph(table: FlatTable) -> _Subgraph:
    tensors = list(map(_tensor, table.tables(_TENSORS)))
    inputs, outputs = (table.numbers(slot, "i") for slot in (_INPUTS, _OUTPUTS))
    if not all(0 <= index < len(tensors) for index in inputs + outputs):
        raise damaged("a subgraph's port is none of its tensors")
    ports = ([tensors[index] for index in side] for side in (inputs, outputs))
    return _Subgraph(table.text(_SUBGRAPH_NAME), tensors, *ports)


def _tensor(table: FlatTable) -> SourceTensor:
    dtype, meaning = _TYPES.get(table.scalar(_TYPE, "b"), ""), None
    if dtype and (parameters := table.table(_QUANTIZATION)):
        scales, zero_points = parameters.numbers(_SCALE, "f"), parameters.numbers(_ZERO_POINT, "q")
        shape = table.numbers(_SHAPE, "i")
        # A depthwise layer's bias states the weights' axis, which is beyond its own rank.
        axis = min(parameters.scalar(_AXIS, "i"), len(shape) - 1) if len(scales) > 1 else None
        meaning = stated(scales, zero_points, axis, cast(DTypeName, dtype), TFLITE)
    return SourceTensor(table.text(_NAME), table.numbers(_SHAPE, "i"), dtype, meaning)
