"""How MLIR spells what the spec names otherwise."""

from __future__ import annotations

import re

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, FLOATS, NUMPY_NAMES
from tosa_api._generated.enums import DType, Op
from tosa_api.core.packed import BLOCK_SIZE
from tosa_api.ir.records import SIGNED

BLOCK_SCALED, BLOCK_SHAPE = "!tosa.block_scaled", f"BLOCK_SHAPE_{BLOCK_SIZE}"
#: The dialect's own name for the type that MLIR also has built in, as `mxi8`.
DIALECT_MXINT8 = "!tosa.mxint8"


def block_element(shape: str, scale: str, value: str) -> str:
    return f"{BLOCK_SCALED}<{shape}:{scale}:{value}>"


def _element(dtype: DType) -> str:
    if dtype in BLOCK_VALUES:
        return block_element(BLOCK_SHAPE, _element(DType.FP8UE8M0), _element(BLOCK_VALUES[dtype]))
    if dtype is DType.MXINT8:
        return "mxi8"
    if dtype is DType.SHAPE:
        return "index"
    if dtype is DType.BOOL:
        return "i1"
    if narrow := re.fullmatch(r"float(\d+)_(\w+)", NUMPY_NAMES[dtype]):
        return f"f{narrow[1]}{narrow[2].upper()}"
    if dtype in FLOATS:
        return NUMPY_NAMES[dtype].replace("float", "f")
    return f"{'ui' if dtype in SIGNED else 'i'}{BITS[dtype]}"


ELEMENTS = {dtype: _element(dtype) for dtype in NUMPY_NAMES}
DTYPES = {element: dtype for dtype, element in ELEMENTS.items()}
DTYPES |= {f"s{element}": dtype for element, dtype in DTYPES.items() if element[0] == "i"}

OPERATORS = {f"tosa.{op.name.lower()}": op for op in Op}
MEMBERS = {"NEAREST": "NEAREST_NEIGHBOR"}
#: PORT_NAME is the attribute that names an input or output. RESULT_NAMES is our own, which keeps
#: the names of results that cannot follow `%` as they are.
PORT_NAME, RESULT_NAMES = "tosa.tensor_name", "tosa_api.names"
VERSION = "tosa.fbs_version"


def mnemonic(enum: str) -> str:
    if enum == "NanPropagationMode":
        return "nan_mode"
    return re.sub(r"(?<=.)(?=[A-Z])", "_", enum).lower()
