"""Runs a test as Arm's `desc.json` describes it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tosa_api import npy
from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array
from tosa_api.compat import encodings
from tosa_api.errors import FormatError, ValidationError
from tosa_api.graph.ir import Tensor
from tosa_api.session import Session


class Descriptor(NamedTuple):
    """Files by the name of their tensor."""

    tosa_file: str
    inputs: dict[str, str]
    outputs: list[tuple[str, str]]
    variables: dict[str, str]
    wants_bounds: bool


def read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{str(path)!r} is not JSON: {error}") from None
    if not isinstance(content, dict):
        raise FormatError(f"{str(path)!r} must hold a JSON object")
    return content


def file_name(content: Mapping[str, Any], key: str) -> str:
    name = content.get(key)
    if not _is_text(name):
        raise FormatError(f"{key} must name a file, got {name!r}")
    return str(name)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and bool(value)


def parse(content: Mapping[str, Any]) -> Descriptor:
    def paired(kind: str) -> list[tuple[str, str]]:
        names, files = (content.get(f"{kind}_{part}", []) for part in ("name", "file"))
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise FormatError(f"{kind}_name must be a list of names, got {names!r}")
        if not isinstance(files, list) or len(files) != len(names) or not all(map(_is_text, files)):
            raise FormatError(f"{kind}_file must list a file for each of {names}, got {files!r}")
        return list(zip(names, files, strict=True))

    needs = content.get("test_requirements")
    return Descriptor(
        tosa_file=file_name(content, "tosa_file"),
        inputs=dict(paired("ifm")),
        outputs=paired("ofm"),
        variables=dict(paired("variable")),
        wants_bounds=not isinstance(needs, dict) or bool(needs.get("bounds_file_required")),
    )


def read_inputs(session: Session, test: Descriptor, folder: Path) -> dict[str, Array]:
    tensors = {tensor.name: tensor for tensor in session.inputs}
    if tensors.keys() != test.inputs.keys():
        raise ValidationError(
            f"the graph's inputs are {list(tensors)}, but ifm_name has {list(test.inputs)}"
        )
    return {
        n: encodings.decode(npy.read(folder / file), tensors[n]) for n, file in test.inputs.items()
    }


def variable_files(session: Session, test: Descriptor, folder: Path) -> dict[Tensor, Path]:
    """A descriptor names a variable by its tensor, which may differ from its own name."""
    known = {}
    for block in session.graph._block.walk():
        for fields in (one.fields for one in block.operators if one.op is Op.VARIABLE):
            tensor = Tensor(fields["name"], fields["var_shape"], DType(fields["type"]))
            known[fields["tensor_name"] or tensor.name] = tensor
    for name in test.variables.keys() - known.keys():
        raise ValidationError(
            f"variable_name has {name!r}, but the graph's variables are {list(known)}"
        )
    return {known[name]: folder / file for name, file in test.variables.items()}


def results(
    session: Session,
    test: Descriptor,
    inputs: Mapping[str, Array],
    *,
    bounds: bool,
    intermediates: bool,
) -> dict[str, Array]:
    """The arrays to write, by their files' names."""
    graph = session.graph
    files = list(test.outputs)
    if intermediates:
        computed = [name for operator in graph.operators for name in operator.outputs]
        files = [*npy.file_names(computed).items(), *files]
    names = [name for name, _ in files]
    if not bounds:
        own = names == [tensor.name for tensor in session.outputs]
        arrays = session.run(inputs, None if own else names)
        return {
            file: encodings.signed(array) for (_, file), array in zip(files, arrays, strict=True)
        }
    arrays, limits = session.run_with_bounds(inputs, names)
    found = {file: array for (_, file), array in zip(files, arrays, strict=True)}
    for (name, file), limit in zip(files, limits, strict=True):
        if limit is not None and (name, file) in test.outputs:
            found[str(Path(file).with_name(f"bounds_{Path(file).name}"))] = limit
    return {file: encodings.signed(array) for file, array in found.items()}
