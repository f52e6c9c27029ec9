"""A test in Arm's layout: a folder with a graph, its inputs, its precise results and desc.json.

Beside `expected_NAME` and `bounds_NAME`, which Arm's verifier reads, an output's file NAME may have
`expected_demands_NAME` for its special values, and all three again with `flushed<N>_` before NAME.
"""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tosa_api import npy
from tosa_api._generated.dtypes import FLOATS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.assessment import Reference
from tosa_api.accuracy.criteria import BOUNDED, Criterion
from tosa_api.errors import FormatError
from tosa_api.ir.records import Tensor

GRAPH_FILE, DESCRIPTOR = "model.tosa", "desc.json"
#: Of the files that hold a Reference's three parts.
PREFIXES = ("expected_", "bounds_", "expected_demands_")
#: The rules that desc.json calls otherwise.
_MODES = {"copy": "exact", "product": "reduce_product"}
#: For each of its modes, the numbers that it needs in desc.json, and those that it may have.
_NUMBERS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "exact": ((), ()),
    "ulp": (("ulp",), ("ulp_lower",)),
    "abs_error": (
        (),
        ("base_bound", "lower_bound", "normal_divisor", "bound_as_magnitude", "max_compare"),
    ),
    "precomputed": ((), ()),
    "dot_product": (("s", "ksb"), ("abs_bound", "variance_error_bound")),
    "fp_special": ((), ()),
    "reduce_product": (("n",), ()),
    "max_relative": (("max", "scale", "ulp_bound"), ()),
    "rescale_inexact": (("unsigned_data",), ()),
}


class Output(NamedTuple):
    tensor: Tensor
    criterion: Criterion
    #: One for each way to flush. Unsigned values are in the signed type, as in files.
    references: Sequence[Reference]


class Test(NamedTuple):
    operator: str
    graph: bytes
    inputs: Mapping[str, Array]
    #: Those of a test that must be refused have no references.
    outputs: Sequence[Output]
    profiles: Sequence[str]
    extensions: Sequence[str]
    tags: Sequence[str] = ()
    #: The rule that it breaks, and how.
    error: tuple[str, str] | None = None


def result_file(index: int) -> str:
    return f"result_{index}.npy"


def files_of(test: Test) -> Iterator[tuple[str, bytes]]:
    yield GRAPH_FILE, test.graph
    yield DESCRIPTOR, json.dumps(_descriptor(test), indent=1, allow_nan=False).encode()
    for index, array in enumerate(test.inputs.values()):
        yield f"input_{index}.npy", encoded(array)
    for index, output in enumerate(test.outputs):
        for way, reference in enumerate(output.references):
            if reference.bounds is None and output.criterion.rule in BOUNDED:
                reference = reference._replace(bounds=np.zeros(reference.values.shape))
            elif reference.bounds is not None and output.criterion.rule == "precomputed":
                bounds = np.where(np.isnan(reference.bounds), np.inf, reference.bounds)
                reference = reference._replace(bounds=bounds)  # Arm's verifier refuses a NaN
            for file, part in zip(_parts(result_file(index), way), reference, strict=True):
                if part is not None:
                    yield file, encoded(part)


def encoded(array: Array) -> bytes:
    return npy.header(array.dtype, array.shape) + npy.content(array).tobytes()


def _parts(file: str, way: int) -> list[str]:
    return [f"{prefix}flushed{way}_{file}" if way else prefix + file for prefix in PREFIXES]


def _descriptor(test: Test) -> dict[str, Any]:
    tensors = [output.tensor for output in test.outputs]
    details: dict[str, Any] = {
        "operator": test.operator,
        "output_types": [tensor.tosa_dtype.name for tensor in tensors],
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
        rules = {output.tensor.name: _compliance(output) for output in test.outputs}
        content["meta"] = {"compliance": {"version": "1.0", "tensors": rules}}
    return content


def _compliance(output: Output) -> dict[str, Any]:
    tensor, (rule, numbers) = output.tensor, output.criterion
    rule = _MODES.get(rule, rule)
    numbers = numbers | {"unsigned_data": tensor.unsigned}
    known = [key for key in itertools.chain(*_NUMBERS[rule]) if key in numbers]
    info = {key: numbers[key] for key in known}
    stated = {"mode": rule.upper(), "data_type": tensor.tosa_dtype.name, "shape": tensor.shape}
    return stated | ({f"{rule}_info": info} if info else {})


def read_output(folder: Path, content: Mapping[str, Any], name: str, file: str) -> Output:
    """What a stored test expects in one of its output files."""
    try:
        stated = content["meta"]["compliance"]["tensors"][name]
        rule, dtype = stated["mode"].lower(), DType[stated["data_type"]]
        needed, optional = _NUMBERS[rule]
        info = stated.get(f"{rule}_info", {})
        numbers = {key: float(info[key]) for key in (*needed, *filter(info.__contains__, optional))}
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise FormatError(
            f"meta.compliance has no rule for {name!r} that can be used: {error!r}"
        ) from None
    found = [_reference(folder, _parts(file, 0), rule, dtype)]
    while (folder / _parts(file, len(found))[0]).exists():
        found.append(_reference(folder, _parts(file, len(found)), rule, dtype))
    tensor = Tensor(name, found[0].values.shape, dtype, unsigned=bool(numbers.get("unsigned_data")))
    return Output(tensor, Criterion(rule.removeprefix("reduce_"), numbers), found)


def _reference(folder: Path, files: Sequence[str], rule: str, dtype: DType) -> Reference:
    values = npy.read(folder / files[0])
    bounds = npy.read(folder / files[1]) if rule in BOUNDED else None
    demands = npy.read(folder / files[2]) if (folder / files[2]).exists() else None
    if any(one is not None and one.shape != values.shape for one in (bounds, demands)):
        raise FormatError(f"{files[0]} and the files that go with it differ in shape")
    if values.dtype.kind not in "fiub" or (values.dtype == np.float64) != (dtype in FLOATS):
        raise FormatError(f"{files[0]} holds {values.dtype}, which is no precise {dtype} result")
    return Reference(values, bounds, demands)


def as_numbers(tensor: Tensor, reference: Reference) -> Reference:
    """With an unsigned tensor's bits read as such."""
    if not tensor.unsigned:
        return reference
    bounds = None if reference.bounds is None else reference.bounds.astype(tensor.dtype)
    return reference._replace(values=reference.values.astype(tensor.dtype), bounds=bounds)
