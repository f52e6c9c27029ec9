"""Cuts a layer out of a graph, as a test case for Arm's reference model."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from tosa_api import _npy_blocks, _tensor_files
from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array
from tosa_api.analysis.inference import Inference
from tosa_api.core.arrays import Value
from tosa_api.core.packed import BlockScaled
from tosa_api.graph import Graph
from tosa_api.ir.block_scales import stored_values
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import Rewriter, pruned
from tosa_api.passes.specialising import resolve
from tosa_api.serial.atomic import Batch
from tosa_api.session import Session, prepared_of


class Case(NamedTuple):
    """The first tensor to differ, its counterpart `theirs`, and the earlier ones that `agreed`."""

    session: Session
    inputs: list[Array]
    name: str
    agreed: set[str]
    theirs: Array

    def write(self, batch: Batch, folder: Path) -> Path:
        session = self.session
        prepared = prepared_of(session)
        block = _layer(prepared.infer(prepared.accept(self.inputs)), self.name, self.agreed)
        model = Graph(block, session.graph.version).to_bytes()
        session.reset_variables()
        names = [*block.inputs, *block.outputs]
        # Arm's tools hold unsigned data in the signed type.
        arrays = [
            array if isinstance(array, BlockScaled) else array.view(block.tensors[name].dtype)
            for name, array in zip(names, session.run(self.inputs, names), strict=True)
        ]
        inputs = [f"input_{index}.npy" for index in range(len(block.inputs))]
        expected = [f"expected_{index}.npy" for index in range(len(block.outputs))]
        description = {
            "tosa_file": "model.tosa",
            "ifm_name": block.inputs,
            "ifm_file": inputs,
            "ofm_name": block.outputs,
            "ofm_file": [f"result_{index}.npy" for index in range(len(block.outputs))],
            "expected_result_file": expected,
            "expected_failure": False,
        }
        batch.make_folder(folder)
        files = [*inputs, *expected, f"other_{block.outputs.index(self.name)}.npy"]
        for file, name, values in zip(
            files, [*names, self.name], [*arrays, self.theirs], strict=True
        ):
            dtype = block.tensors[name].tosa_dtype
            for part in _npy_blocks.files_of(folder / file, values, dtype):
                _tensor_files.write(*part, batch)
        text = json.dumps(description, indent=1).encode()
        for file, content in (("model.tosa", model), ("desc.json", text)):
            with batch.open(folder / file) as opened:
                opened.write(content)
        return folder / "desc.json"


def _layer(inference: Inference, target: str, agreed: set[str]) -> Block:
    """The static block that computes `target` from the nearest agreed tensors."""
    block = resolve(inference)
    writer = next(one for one in block.operators if target in one.outputs)
    new = Rewriter(block._replace(outputs=writer.outputs))
    known = {name: one for name, one in inference.values.items() if one.data is not None}
    for name in filter(known.__contains__, block.inputs):
        _add_constant(new, name, known[name])
    for operator in new:
        read = block.readers.keys() & operator.outputs
        if operator is writer:
            new.keep(operator)
        elif operator.outputs and operator.outputs[0] in known:
            for name in operator.outputs:
                _add_constant(new, name, known[name])
        elif operator.op is not Op.VARIABLE_READ and not agreed.issuperset(read):
            new.keep(operator)
    layer = pruned(new.finish(), lambda _: True)
    inputs = tuple(name for name in layer.readers if name not in layer.producers)
    tensors = {name: block.tensors[name] for name in (*inputs, *layer.producers)}
    return layer._replace(name="main", inputs=inputs, tensors=tensors)


def _add_constant(new: Rewriter, name: str, value: Value) -> None:
    assert value.data is not None
    if value.code == DType.SHAPE:
        new.add(Op.CONST_SHAPE, [], [name], values=tuple(value.data.tolist()))
    else:
        new.add(Op.CONST, [], [name], values=stored_values(value))
