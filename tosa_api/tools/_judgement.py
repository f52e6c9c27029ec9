"""The result of judging one dumped tensor by its accuracy rule."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, replace
from typing import Any

from tosa_api._generated.enums import Op
from tosa_api.accuracy.assessment import Finding
from tosa_api.ir.records import Tensor


@dataclass(frozen=True)
class Judgement:
    """One tensor of a device, by the rule of the operator that writes it."""

    name: str
    op: Op
    location: str | None
    #: The accuracy rule, or the part of it that is broken; "unreadable" if the dump's is unusable.
    rule: str
    passed: bool
    #: The error as a share of what is allowed. It is infinite for an error where none is.
    share: float
    #: The worst element: the device's value, the exact one, and the error allowed. An exact result
    #: has no worst element, and its index is ().
    index: tuple[int, ...]
    found: float
    expected: float
    allowed: float
    #: The counts of its elements, of those that break the rule, and of those that have no limit.
    size: int
    failing: int
    unlimited: int
    #: The results before it that the dump lacks. A fault may lie in the operator of any of them.
    stretch: tuple[str, ...]
    #: What is wrong, in words; None if it passed.
    problem: str | None

    @classmethod
    def _of(
        cls,
        tensor: Tensor,
        op: Op,
        location: str | None,
        finding: Finding,
        stretch: tuple[str, ...],
    ) -> Judgement:
        return cls(
            name=tensor.name,
            op=op,
            location=location,
            size=math.prod(size or 0 for size in tensor.shape or ()),
            stretch=stretch,
            problem=None if finding.passed else finding.explanation(),
            **{key: value for key, value in asdict(finding).items() if key != "unchecked"},
        )

    @classmethod
    def _unreadable(cls, tensor: Tensor, op: Op, location: str | None, why: str) -> Judgement:
        finding = Finding("unreadable", False, math.inf, (), math.nan, math.nan, 0.0)
        whole = cls._of(tensor, op, location, finding, ())
        return replace(whole, failing=whole.size, problem=why)

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`, with "inf", "-inf" and "nan" as text."""
        plain = asdict(self) | {"op": self.op.name, "index": list(self.index)}
        return {
            key: str(value) if isinstance(value, float) and not math.isfinite(value) else value
            for key, value in (plain | {"stretch": list(self.stretch)}).items()
        }
