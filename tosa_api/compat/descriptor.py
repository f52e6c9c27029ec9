"""Runs a test as Arm's `desc.json` describes it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tosa_api import _npy_blocks, npy
from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array
from tosa_api.compat import encodings
from tosa_api.compat.json_files import Members, check_keys, file_name, is_file_name
from tosa_api.errors import FormatError, ValidationError
from tosa_api.graph import block_of
from tosa_api.ir.records import Tensor
from tosa_api.session import Session

LISTS = [f"{kind}_{part}" for kind in ("ifm", "ofm", "variable") for part in ("name", "file")]
#: Keys that Arm's tools write for their harness.
_HARNESS = (
    *("version", "terminate_early", "expected_failure", "expected_failure_desc", "profile"),
    *("tag", "test_details", "meta", "profiles_supported", "extensions_required"),
)


class Descriptor(NamedTuple):
    """A parsed desc.json. Inputs, outputs and variables pair tensors' names with files."""

    tosa_file: str
    inputs: dict[str, str]
    outputs: list[tuple[str, str]]
    variables: dict[str, str]
    wants_bounds: bool


def parse(content: Members) -> Descriptor:
    check_keys(content, ["tosa_file", "test_requirements", *LISTS], _HARNESS)
    return Descriptor(
        tosa_file=file_name(content, "tosa_file"),
        inputs=_by_name(content, "ifm"),
        outputs=_paired(content, "ofm"),
        variables=_by_name(content, "variable"),
        wants_bounds=_wants_bounds(content.get("test_requirements")),
    )


def _paired(content: Members, kind: str) -> list[tuple[str, str]]:
    names, files = (content.get(f"{kind}_{part}", []) for part in ("name", "file"))
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise FormatError(f"{kind}_name must be a list of names, got {names!r}")
    if not isinstance(files, list) or len(files) != len(names) or not all(map(is_file_name, files)):
        raise FormatError(f"{kind}_file must list a file for each of {names}, got {files!r}")
    for file in files if kind != "ifm" else ():
        if file != file.strip():  # else a stale file under the intended name would pass as new
            raise FormatError(f"{kind}_file has {file!r}, with a space at its start or end")
    return list(zip(names, files, strict=True))


def _by_name(content: Members, kind: str) -> dict[str, str]:
    files: dict[str, str] = {}
    for name, file in _paired(content, kind):
        if files.setdefault(name, file) != file:
            raise FormatError(f"{kind}_name has {name!r} twice, for {files[name]!r} and {file!r}")
    return files


def _wants_bounds(needs: object) -> bool:
    if not isinstance(needs, Members):
        return True
    check_keys(needs, ["bounds_file_required"], _HARNESS)
    required = needs.get("bounds_file_required")
    if required not in (None, False, True):
        raise FormatError(f"bounds_file_required must be true or false, got {required!r}")
    return bool(required)


def read_inputs(session: Session, test: Descriptor, folder: Path) -> dict[str, Array]:
    tensors = {tensor.name: tensor for tensor in session.inputs}
    if tensors.keys() != test.inputs.keys():
        raise ValidationError(
            f"the graph's inputs are {list(tensors)}, but ifm_name has {list(test.inputs)}"
        )
    _npy_blocks.check_apart({folder / file: tensors[name] for name, file in test.inputs.items()})
    return {
        name: _npy_blocks.read_tensor(folder / file, tensors[name], _read)
        for name, file in test.inputs.items()
    }


def _read(path: Path, tensor: Tensor) -> Array:
    return encodings.decode(npy.read(path), tensor)


def variable_files(session: Session, test: Descriptor, folder: Path) -> dict[Tensor, Path]:
    """A descriptor names a variable by its tensor, which may differ from its own name."""
    known = {}
    for block in block_of(session.graph).walk():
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
) -> list[tuple[Path, Array]]:
    """The files to write, and their arrays. If two tensors claim one file, it is listed twice."""
    outputs = dict.fromkeys((name, Path(file)) for name, file in test.outputs)
    files = dict(outputs)
    if intermediates:
        computed = [name for operator in session.graph.operators for name in operator.outputs]
        files |= dict.fromkeys((n, Path(file)) for n, file in npy.file_names(computed).items())
    names, paths = [name for name, _ in files], [path for _, path in files]
    limits: list[Array | None] = []
    if bounds:
        arrays, limits = session.run_with_bounds(inputs, names)
    else:
        own = names == [tensor.name for tensor in session.outputs]
        arrays = session.run(inputs, None if own else names)
    tensors = session.graph.tensors
    found = [
        (file, encodings.encode(part, dtype))
        for path, name, array in zip(paths, names, arrays, strict=True)
        for file, part, dtype in _npy_blocks.files_of(path, array, tensors[name].tosa_dtype)
    ]
    for path, limit in zip(paths[: len(outputs)], limits, strict=False):
        if limit is not None:
            found.append((path.parent / f"bounds_{path.name}", limit))
    return found
