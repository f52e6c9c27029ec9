"""`run` and `GraphStatus`, as in the Python binding of Arm's reference model."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

import ml_dtypes
import numpy as np

from tosa_api import npy
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._typing import Array, Level, TensorLike
from tosa_api.analysis import ports
from tosa_api.compat import encodings
from tosa_api.compat.preparation import borrowed
from tosa_api.core.arrays import array_of
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import UnpredictableError, UnsupportedError, ValidationError
from tosa_api.ir.records import Tensor
from tosa_api.session import Session

__all__ = ["GraphStatus", "ThreadingPolicy", "run"]


class GraphStatus(IntEnum):
    TOSA_VALID = 0
    TOSA_UNPREDICTABLE = 1
    TOSA_ERROR = 2


class ThreadingPolicy(IntEnum):
    """Accepted for compatibility. A run always uses the cores available."""

    AUTOMATIC = 0
    INHERIT = 1


def run(
    tosa_binary: bytes,
    inputs: Sequence[TensorLike],
    *,
    inst_id: int = 0,
    debug_filename: str | None = None,
    is_unbuffered: bool = False,
    debug_mode: str | None = None,
    verbosity: str = "NONE",
    dump_intermediates: int = 0,
    initialize_variable_tensor_from_numpy: int = 0,
    fp_format: str = "0.5",
    precise_mode: int = 0,
    bounds_mode: bool = False,
    tosa_level: Level = "NONE",
    threading_policy: ThreadingPolicy = ThreadingPolicy.AUTOMATIC,
) -> tuple[list[Array], GraphStatus]:
    """Run a graph's bytes on its inputs, in order. Recent graphs stay prepared.

    bf16 and fp8 arrays may be given as unsigned views, and come back as void arrays. A
    block-scaled tensor is a BlockScaled, and fp4, fp6 and scales come back as ml_dtypes' arrays.
    An invalid graph or a wrong input raises ValueError. Only TOSA_VALID comes with outputs.
    Variables start from their initial values on each call. Nothing is logged, so the options
    about logging have no effect.
    """
    if dump_intermediates:
        raise UnsupportedError("dump_intermediates is not supported; use Session.run(outputs=...)")
    if not isinstance(tosa_binary, bytes | bytearray | memoryview):
        raise ValidationError(
            f"tosa_binary must be a file's bytes, got {type(tosa_binary).__name__}"
        )
    try:
        with borrowed(bytes(tosa_binary), tosa_level, bool(precise_mode or bounds_mode)) as session:
            given = zip(ports.in_order(session.inputs, inputs), session.inputs, strict=True)
            arrays = [_decoded(array, one) for array, one in given]
            for array, tensor in zip(arrays, session.inputs, strict=True):
                ports.accept(tensor, array)
            outputs, status = _evaluate(session, arrays, bounds_mode)
    except UnpredictableError:
        return [], GraphStatus.TOSA_UNPREDICTABLE
    return [_encoded(array) for array in outputs], status


def _decoded(given: Any, tensor: Tensor) -> Any:
    if isinstance(given, BlockScaled):
        return given
    try:
        array = array_of(given)
    except ValidationError as error:
        raise ValidationError(f"input {tensor.name!r} {error}") from None
    # Without its scales, it is left for the session to refuse.
    return array if tensor.tosa_dtype in BLOCK_VALUES else encodings.decode(array, tensor)


def _evaluate(
    session: Session, inputs: list[Array], bounds: bool
) -> tuple[list[Array], GraphStatus]:
    try:
        if not bounds:
            return session.run(inputs), GraphStatus.TOSA_VALID
        pairs = zip(*session.run_with_bounds(inputs), strict=True)
        return [
            result if bound is None else bound for result, bound in pairs
        ], GraphStatus.TOSA_VALID
    except ValidationError:  # an ERROR_IF on values that were not known before
        return [], GraphStatus.TOSA_ERROR


def _encoded(array: Array) -> Array:
    if isinstance(array, BlockScaled):
        return array
    if array.dtype == ml_dtypes.int4:
        return array.astype(np.int8)
    return (
        array.view(f"V{array.itemsize}")
        if array.dtype in npy.DESCRIPTORS
        else encodings.signed(array)
    )
