"""Loads a job's graph, with the hash that shows a resumed job that the model is the same."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tosa_api.bulk import snapshot
from tosa_api.errors import TosaError
from tosa_api.formats.opening import is_onnx
from tosa_api.graph import Graph, block_of, load
from tosa_api.ir.records import Block


def load_with_digest(path: Path, entry: str | int | None) -> tuple[Graph, str]:
    """The graph and its hash. The file is read, not mapped, since it could change during a job."""
    content = path.read_bytes()
    if is_onnx(content) and path.is_file():
        # Its weights may be in files beside it, so what was read from them is hashed too.
        graph = load(path, entry=entry)
        return graph, snapshot.digest([[content], _values(graph)])
    try:
        return load(content, entry=entry), snapshot.digest([[content]])
    except TosaError as error:
        error.args = (f"{path}: {error}",)
        raise


def _values(graph: Graph) -> Iterator[bytes]:
    """The bytes to hash: each operator's name and attributes, including constants' values.

    All attributes count, since a converter may turn a weight into one, such as a clamp's bounds.
    """
    for block in block_of(graph).walk():
        for operator in block.operators:
            yield operator.op.name.encode()
            for _, value in sorted(operator.fields.items()):
                if isinstance(value, np.ndarray | np.generic):
                    yield value.tobytes()
                elif not isinstance(value, Block):
                    yield f"{value},".encode()
