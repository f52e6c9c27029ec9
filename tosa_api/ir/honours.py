"""What a fusion or a pass knows of an operator, whose entry may have gained more since."""

from __future__ import annotations

from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.records import Operator


class Honours:
    """Names the attributes that some code takes into account, and the members of their enums."""

    def __init__(self, names: str = "") -> None:
        self._names = frozenset(names.split())

    def __call__(self, operator: Operator) -> bool:
        """Whether every other attribute has its default, and no other member is used."""
        for field in SCHEMAS[operator.op].attributes:
            value = operator.fields.get(field.name, field.default)
            if field.name not in self._names:
                if value != field.default:
                    return False
            elif field.enum and field.enum(value).name not in self._names:
                return False
        return True


NAN_MODES = "nan_mode PROPAGATE IGNORE"
RESCALING = (
    "scale32 per_channel input_unsigned output_unsigned "
    "rounding_mode SINGLE_ROUND INEXACT_ROUND DOUBLE_ROUND"
)
