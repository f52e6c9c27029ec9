"""The base of the attribute classes."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.core.arrays import Value, presented
from tosa_api.core.packed import BlockScaled


class Attribute:
    """An operator's attributes."""

    op: ClassVar[Op]

    def __post_init__(self) -> None:
        # Turn lists into tuples, and names into enum members, so that equal attributes compare and
        # hash equal.
        for field in SCHEMAS[self.op].attributes:
            value = getattr(self, field.name, None)
            if field.kind in ("ints", "floats") and isinstance(value, list | range | np.ndarray):
                value = value.tolist() if isinstance(value, np.ndarray) else value
                object.__setattr__(self, field.name, tuple(value) if np.ndim(value) else value)
            elif field.enum and isinstance(value, str):
                object.__setattr__(
                    self, field.name, field.enum.__members__.get(value.upper(), value)
                )

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        """Unpickle, with defaults for the attributes that the spec has gained since pickling."""
        public = (field for field in SCHEMAS[self.op].attributes if not field.private)
        vars(self).update({field.name: field.default for field in public}, **state)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and comparable(vars(self)) == comparable(vars(other))

    def __hash__(self) -> int:
        try:
            return hash((self.op, *comparable(vars(self)).values()))
        except TypeError:  # a branch or a loop holds blocks, which have no hash
            return hash(self.op)


def comparable(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields, with each array as something that `==` compares whole."""
    return {name: _comparable(one) for name, one in fields.items()}


def _comparable(one: Any) -> Any:
    one = presented(one) if isinstance(one, Value) and one.data is not None else one
    if isinstance(one, BlockScaled):
        return tuple(map(_comparable, one))
    return (one.dtype, one.shape, one.tobytes()) if isinstance(one, np.ndarray) else one
