"""Opens an ONNX model through torch-mlir, and gives back the names that it drops."""

from __future__ import annotations

import json
import os

from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.errors import UnsupportedError
from tosa_api.formats import onnx_conversion
from tosa_api.formats.converters import ConvertedModel, check_installed, scratch_folder
from tosa_api.formats.source_names import SourceTensor, with_source_names
from tosa_api.ir.locations import location_names
from tosa_api.ir.records import Block, Operator


class OnnxModel(ConvertedModel):
    def __init__(self, data: memoryview, path: str | None) -> None:
        """With a path, weights in files beside it are found."""
        check_installed(["torch_mlir", "onnx"], "onnx", "an ONNX model")
        with scratch_folder() as folder:
            if path is None or not os.path.isfile(path):
                (folder / "model.onnx").write_bytes(data)
                path = os.fspath(folder / "model.onnx")
            super().__init__("torch-mlir", folder, onnx_conversion.__name__, os.path.abspath(path))
            sides = json.loads((folder / onnx_conversion.TENSORS).read_bytes())
        self._tensors = [
            [SourceTensor(name, tuple(shape), dtype) for name, shape, dtype in side]
            for side in sides
        ]

    def read(self, position: int) -> tuple[Block, str]:
        block, version = super().read(position)
        for tensor in (one for side in self._tensors for one in side):
            if tensor.dtype.startswith("uint"):
                raise UnsupportedError(
                    f"the tensor {tensor.name[:100]!r} is {tensor.dtype}, which torch-mlir would "
                    "compute with as signed; export the model with floats or signed integers"
                )
        if self.names[position] != "main":
            return block, version
        return with_source_names(_with_layouts_marked(block), *self._tensors), version


def _with_layouts_marked(block: Block) -> Block:
    """Add " (channels last)" to the location of each layer whose result stays in TOSA's layout.

    Between two layers on images the transposes cancel, so the first layer's result is not in ONNX's
    order. It must not get the ONNX tensor's name, even if the shapes are equal.
    """
    is_turned: dict[str | None, bool] = {}
    for operator in block.operators:
        operands = SCHEMAS[operator.op].inputs
        if operands and (operands[0].rank or 0) >= 4:
            is_turned[operator.location] = True
        elif operator.op is Op.TRANSPOSE and operator.inputs[0] not in block.constants:
            is_turned[operator.location] = False
    turned = {name for one, found in is_turned.items() if found for name in location_names(one)}

    def marked(operator: Operator) -> Operator:
        names = [name for name in location_names(operator.location) if name in turned]
        return operator._replace(location=f"{names[0]} (channels last)") if names else operator

    return block._replace(operators=tuple(map(marked, block.operators)))
