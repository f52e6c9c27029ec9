"""A test in Arm's layout: a folder with a graph, its inputs, its precise results and desc.json.

Beside `expected_NAME` and `bounds_NAME`, which Arm's verifier reads, an output's file NAME may have
`expected_demands_NAME` for its special values, and all three again with `flushed<N>_` before NAME.
Each of those files of a block-scaled tensor has its scales beside it.
"""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tosa_api import _npy_blocks, npy
from tosa_api._generated.dtypes import BLOCK_VALUES, REALS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.assessment import Reference
from tosa_api.accuracy.criteria import BOUNDED, Criterion
from tosa_api.core.packed import BLOCK_SIZE
from tosa_api.errors import FormatError
from tosa_api.ir.block_scales import SCALE, parts_of
from tosa_api.ir.records import Tensor

GRAPH_FILE, DESCRIPTOR = "model.tosa", "desc.json"
#: The prefixes of the files that hold a Reference's values, bounds and demands, in that order.
PREFIXES = ("expected_", "bounds_", "expected_demands_")
#: desc.json's name ("mode") for each rule that it names differently.
_MODES = {"copy": "exact", "product": "reduce_product", "to_block": "ulp"}
#: For each mode, the numbers that desc.json must give, and those that it may give.
_NUMBERS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "exact": ((), ()),
    "ulp": (("ulp",), ("ulp_lower",)),
    "abs_error": (
        (),
        ("base_bound", "lower_bound", "normal_divisor", "bound_as_magnitude", "max_compare"),
    ),
    "precomputed": ((), ()),
    "from_block": ((), ()),
    "dot_product": (("s", "ksb"), ("abs_bound", "variance_error_bound")),
    "fp_special": ((), ()),
    "reduce_product": (("n",), ()),
    "max_relative": (("max", "scale", "ulp_bound"), ()),
    "rescale_inexact": (("unsigned_data",), ()),
}


class Output(NamedTuple):
    tensor: Tensor
    criterion: Criterion
    #: One for each way to flush subnormal operands. Unsigned values are in the signed type, as in
    #: files.
    references: Sequence[Reference]
    #: Set by `read_output`: the name of the output file that holds this tensor's scales.
    scales_file: str | None = None


class Test(NamedTuple):
    operator: str
    graph: bytes
    inputs: Mapping[str, Array]
    #: In a test that a device must refuse, the outputs have no references.
    outputs: Sequence[Output]
    profiles: Sequence[str]
    extensions: Sequence[str]
    tags: Sequence[str] = ()
    #: For an invalid test, the name of the rule that it breaks, and the error's message.
    error: tuple[str, str] | None = None
    #: The inputs' types, which tell mxint8 from int8.
    types: Mapping[str, DType] = {}


def result_file(index: int) -> str:
    return f"result_{index}.npy"


def files_of(test: Test) -> Iterator[tuple[str, bytes]]:
    yield GRAPH_FILE, test.graph
    yield DESCRIPTOR, json.dumps(_descriptor(test), indent=1, allow_nan=False).encode()
    for index, (name, array) in enumerate(test.inputs.items()):
        yield from tensor_files(f"input_{index}.npy", array, test.types[name])
    for index, output in enumerate(test.outputs):
        for way, reference in enumerate(output.references):
            if reference.bounds is None and output.criterion.rule in BOUNDED:
                reference = reference._replace(bounds=np.zeros(reference.values.shape))
            elif reference.bounds is not None and output.criterion.rule == "precomputed":
                bounds = np.where(np.isnan(reference.bounds), np.inf, reference.bounds)
                reference = reference._replace(bounds=bounds)  # Arm's verifier refuses a NaN
            files = _parts(result_file(index), way)
            for file, part in zip(files, reference, strict=False):
                if part is not None:
                    yield file, _encoded(part)
            if output.tensor.tosa_dtype in BLOCK_VALUES and reference.scales is not None:
                yield _beside(files[0]), _encoded(reference.scales)


def tensor_files(file: str, values: Any, dtype: DType) -> Iterator[tuple[str, bytes]]:
    for path, array, own in _npy_blocks.files_of(Path(file), values, dtype):
        yield path.name, _encoded(_npy_blocks.encoded(array, own))


def _beside(file: str) -> str:
    return str(_npy_blocks.scales_path(Path(file)))


def _encoded(array: Array) -> bytes:
    return npy.header(array.dtype, array.shape) + npy.content(array).tobytes()


def _parts(file: str, way: int) -> list[str]:
    return [f"{prefix}flushed{way}_{file}" if way else prefix + file for prefix in PREFIXES]


def _descriptor(test: Test) -> dict[str, Any]:
    tensors = [output.tensor for output in test.outputs]
    details: dict[str, Any] = {
        "operator": test.operator,
        "output_types": [_type_name(tensor) for tensor in tensors],
        "output_shapes": [tensor.shape for tensor in tensors],
    }
    content: dict[str, Any] = {
        "version": "1.2",
        "tosa_file": GRAPH_FILE,
        "ifm_name": list(test.inputs),
        "ifm_file": [f"input_{index}.npy" for index in range(len(test.inputs))],
        "ofm_name": [tensor.name for tensor in tensors],
        "ofm_file": [result_file(index) for index in range(len(tensors))],
        "expected_failure": test.error is not None,
        "tag": list(test.tags),
        "test_requirements": {
            "profiles_supported": [f"tosa-{name.lower()}" for name in test.profiles],
            "extensions_required": [f"tosa-{name.lower()}" for name in test.extensions],
            "bounds_file_required": any(one.criterion.rule in BOUNDED for one in test.outputs),
        },
        "test_details": details,
    }
    if test.error:
        details["ERRORIF"], content["expected_failure_desc"] = test.error
    else:
        content["meta"] = {"compliance": {"version": "1.0", "tensors": _rules(test.outputs)}}
    return content


def _type_name(tensor: Tensor) -> str:
    return BLOCK_VALUES.get(tensor.tosa_dtype, tensor.tosa_dtype).name


def _rules(outputs: Sequence[Output]) -> dict[str, Any]:
    """Scales have a rule of their own, whether they are part of an output or the next one."""
    rules = {one.tensor.name: _compliance(one) for one in outputs}
    for index, (tensor, criterion, references, _) in enumerate(outputs):
        if references[0].scales is not None:
            is_whole = tensor.tosa_dtype in BLOCK_VALUES
            scales = parts_of(tensor)[1] if is_whole else outputs[index + 1].tensor
            own = Criterion(criterion.rule, {"ulp": 1})
            rules[scales.name] = _compliance(Output(scales, own, [])) | {"block_size": BLOCK_SIZE}
            rules[tensor.name] |= {"block_size": BLOCK_SIZE, "scale_tensor_name": scales.name}
    return rules


def _compliance(output: Output) -> dict[str, Any]:
    tensor, (rule, numbers) = output.tensor, output.criterion
    rule = _MODES.get(rule, rule)
    numbers = numbers | {"unsigned_data": tensor.unsigned}
    known = [key for key in itertools.chain(*_NUMBERS[rule]) if key in numbers]
    info = {key: numbers[key] for key in known}
    stated = {"mode": rule.upper(), "data_type": _type_name(tensor), "shape": tensor.shape}
    return stated | ({f"{rule}_info": info} if info else {})


def read_output(folder: Path, content: Mapping[str, Any], name: str, file: str) -> Output:
    """What a stored test expects in one of its output files."""
    try:
        stated = content["meta"]["compliance"]["tensors"][name]
        rule, dtype = stated["mode"].lower(), DType[stated["data_type"]]
        needed, optional = _NUMBERS[rule]
        info = stated.get(f"{rule}_info", {})
        numbers = {key: float(info[key]) for key in (*needed, *filter(info.__contains__, optional))}
        scales_file = None
        if scales := stated.get("scale_tensor_name"):
            files = dict(zip(content["ofm_name"], content["ofm_file"], strict=True))
            scales_file = files.get(scales, _beside(file))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise FormatError(
            f"meta.compliance has no rule for {name!r} that can be used: {error!r}"
        ) from None
    found = [_reference(folder, _parts(file, 0), rule, dtype)]
    while (folder / _parts(file, len(found))[0]).exists():
        found.append(_reference(folder, _parts(file, len(found)), rule, dtype))
    if scales_file:
        found = [
            _with_scales(one, folder / _parts(scales_file, way)[0]) for way, one in enumerate(found)
        ]
    if rule == "ulp" and (scales_file or dtype is SCALE):
        rule = "to_block"
    tensor = Tensor(name, found[0].values.shape, dtype, unsigned=bool(numbers.get("unsigned_data")))
    return Output(tensor, Criterion(rule.removeprefix("reduce_"), numbers), found, scales_file)


def _with_scales(reference: Reference, path: Path) -> Reference:
    scales, shape = npy.read(path), reference.values.shape
    fits = scales.ndim and (*scales.shape[:-1], scales.shape[-1] * BLOCK_SIZE) == shape
    if scales.dtype != np.float64 or not fits:
        raise FormatError(f"{path.name} holds no precise scales for values of shape {list(shape)}")
    return reference._replace(scales=scales)


def _reference(folder: Path, files: Sequence[str], rule: str, dtype: DType) -> Reference:
    values = npy.read(folder / files[0])
    bounds = npy.read(folder / files[1]) if rule in BOUNDED else None
    demands = npy.read(folder / files[2]) if (folder / files[2]).exists() else None
    if any(one is not None and one.shape != values.shape for one in (bounds, demands)):
        raise FormatError(f"{files[0]} and the files that go with it differ in shape")
    if values.dtype.kind not in "fiub" or (values.dtype == np.float64) != (dtype in REALS):
        raise FormatError(f"{files[0]} holds {values.dtype}, which is no precise {dtype} result")
    return Reference(values, bounds, demands)


def as_numbers(tensor: Tensor, reference: Reference) -> Reference:
    """The reference, with an unsigned tensor's values converted from the signed type of files."""
    if not tensor.unsigned:
        return reference
    bounds = None if reference.bounds is None else reference.bounds.astype(tensor.dtype)
    return reference._replace(values=reference.values.astype(tensor.dtype), bounds=bounds)
