"""Opens an ONNX model through torch-mlir, and gives back the names that it drops."""

from __future__ import annotations

import json
import os

from tosa_api.formats import onnx_conversion
from tosa_api.formats.converters import ConvertedModel, check_installed, scratch_folder
from tosa_api.formats.source_names import SourceTensor, with_source_names
from tosa_api.ir.records import Block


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
        is_main = self.names[position] == "main"
        return with_source_names(block, *self._tensors) if is_main else block, version
