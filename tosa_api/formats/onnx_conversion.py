"""The process that has torch-mlir turn an ONNX file into model.mlir, and lists its tensors."""

from __future__ import annotations

import contextlib
import json
import sys
from pathlib import Path
from typing import Any

from tosa_api.formats.converters import DAMAGED, RESULT

TENSORS = "tensors.json"
#: torch-mlir lacks some operators' earlier forms, such as Softmax's.
OPSET = 13
PIPELINE = "torch-onnx-to-torch-backend-pipeline,torch-backend-to-tosa-backend-pipeline"


def convert(path: str) -> None:
    import onnx
    from torch_mlir.dialects import torch
    from torch_mlir.extras import onnx_importer
    from torch_mlir.ir import Context
    from torch_mlir.passmanager import PassManager

    def described(value: Any) -> list[Any]:
        stated = value.type.tensor_type
        sizes = [one.dim_value if one.HasField("dim_value") else None for one in stated.shape.dim]
        dtype = stated.elem_type and onnx.helper.tensor_dtype_to_np_dtype(stated.elem_type).name
        return [value.name, sizes, dtype or ""]

    try:
        model = onnx.load(path, format="protobuf")
        if any(not one.domain and one.version < OPSET for one in model.opset_import):
            with contextlib.suppress(RuntimeError):  # it may convert as it is
                model = onnx.version_converter.convert_version(model, OPSET)
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
        if not model.graph.output:
            raise ValueError("it has no graph with an output")
    except Exception as error:  # protobuf's and ONNX's own have no common base
        print(f"error: {error}")
        if isinstance(error, onnx.checker.ValidationError) and "TensorProto" in str(error):
            print("error: weights in other files are found only beside a model that has a path")
        sys.exit(DAMAGED)
    graph, weights = model.graph, {one.name for one in model.graph.initializer}
    inputs = [one for one in graph.input if one.name not in weights]
    tensors = [list(map(described, side)) for side in (graph.value_info, inputs, graph.output)]
    Path(TENSORS).write_text(json.dumps(tensors), encoding="utf-8")
    for node in graph.node:
        node.name = next(iter(node.output), node.name)  # which becomes its location
    graph.name, context = "main", Context()
    torch.register_dialect(context)
    info = onnx_importer.ModelInfo(model)
    module = info.create_module(context=context).operation
    onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    PassManager.parse(f"builtin.module({PIPELINE})", context).run(module)
    with open(RESULT, "wb") as file:
        module.print(file=file, binary=True, enable_debug_info=True)


if __name__ == "__main__":
    try:
        convert(sys.argv[1])
    except Exception as error:
        sys.exit(f"error: {error}")
