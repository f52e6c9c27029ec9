"""Lets a fusion or a pass decline operators with attributes that it was not written for.

The spec can gain attributes and enum members later, and ignoring one would change results.
"""

from __future__ import annotations

from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.records import Operator


class Honours:
    """Names the attributes that some code takes into account, and the members of their enums."""

    def __init__(self, names: str = "") -> None:
        self._names = frozenset(names.split())
        self._limits: dict[Op, list[tuple[str, object, list[object]]]] = {}

    def __call__(self, operator: Operator) -> bool:
        """Whether the attributes not named have their defaults, and only named members are used."""
        if operator.op not in self._limits:
            self._limits[operator.op] = self._limits_of(operator.op)
        for name, default, allowed in self._limits[operator.op]:
            if operator.fields.get(name, default) not in allowed:
                return False
        return True

    def _limits_of(self, op: Op) -> list[tuple[str, object, list[object]]]:
        """Each attribute that may have only some values, with its default and those values."""
        limits: list[tuple[str, object, list[object]]] = []
        for field in SCHEMAS[op].attributes:
            if field.name not in self._names:
                limits.append((field.name, field.default, [field.default]))
            elif field.enum:
                members: list[object] = [one for one in field.enum if one.name in self._names]
                limits.append((field.name, field.default, members))
        return limits


NAN_MODES = "nan_mode PROPAGATE IGNORE"
RESCALING = (
    "scale32 per_channel input_unsigned output_unsigned "
    "rounding_mode SINGLE_ROUND INEXACT_ROUND DOUBLE_ROUND"
)
