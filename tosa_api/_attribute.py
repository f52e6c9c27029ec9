"""The base of the attribute classes."""

from typing import ClassVar

import numpy as np

from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS


class Attribute:
    """An operator's attributes."""

    op: ClassVar[Op]

    def __post_init__(self) -> None:
        # Lists become tuples and names members, so that equal attributes compare and hash equal.
        for field in SCHEMAS[self.op].attributes:
            value = getattr(self, field.name, None)
            if field.kind == "ints" and isinstance(value, list | range | np.ndarray):
                value = value.tolist() if isinstance(value, np.ndarray) else value
                object.__setattr__(self, field.name, tuple(value) if np.ndim(value) else value)
            elif field.enum and isinstance(value, str):
                object.__setattr__(
                    self, field.name, field.enum.__members__.get(value.upper(), value)
                )
