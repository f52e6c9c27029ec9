"""Takes a tool's inputs as the graph's codes, or as real values."""

from __future__ import annotations

import numpy as np

from tosa_api._typing import Array
from tosa_api.analysis import ports, real_values
from tosa_api.core.arrays import array_of
from tosa_api.errors import ValidationError
from tosa_api.session import Inputs, Session


def as_codes(session: Session, inputs: Inputs, quantize: bool) -> Inputs:
    pairs = list(zip(session.inputs, ports.in_order(session.inputs, inputs), strict=True))
    if quantize:
        return [real_values.quantized(one, input_array(one.name, array)) for one, array in pairs]
    for tensor, array in pairs:
        if isinstance(array, np.ndarray):
            try:
                real_values.check_codes(tensor, array)
            except ValidationError as error:
                raise ValidationError(f"{error}, as does quantize=True") from None
    return inputs


def input_array(name: str, given: object) -> Array:
    try:
        return np.asarray(array_of(given))
    except ValidationError as error:
        raise ValidationError(f"input {name!r} {error}") from None
