from collections.abc import Sequence

from tosa_api._records import Schema
from tosa_api.analysis.checker import Checker
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Operation
from tosa_api.ir.records import Block, Operator, Place

SMALL_CONSTANT: int
MOST_FOLDED_BYTES: int

class Checked:
    place: Place
    operator: Operator
    position: int
    schema: Schema
    inputs: list[Value]
    outputs: list[Value]
    operation: Operation | None
    regions: tuple[Inference, ...]
    is_complete: bool

class Inference:
    block: Block
    checker: Checker
    inputs: list[Value] | None
    outputs: list[Value]
    remaining: list[Checked]
    values: dict[str, Value]
    constants: dict[str, Value]
    walked_regions: dict[object, Inference]
    depth: int
    derived_bytes: int
    is_partial: bool
    is_complete: bool
    is_reached: bool
    def __init__(
        self,
        block: Block,
        inputs: Sequence[Value] | None,
        checker: Checker,
        outer: Inference | None = None,
        is_reached: bool = True,
    ) -> None: ...
    def of(self, block: Block) -> Inference: ...
    def at(self, inputs: Sequence[Value]) -> Inference: ...
    def found(self, checked: Checked) -> None: ...
    def native(self, checked: Checked) -> list[Value]: ...
    def fold(self, checked: Checked, operation: Operation) -> list[Value] | None: ...
    def may_fold(self, checked: Checked, outputs: list[Value]) -> bool: ...
    def region_inputs(self, operator: Operator, inputs: list[Value]) -> list[Value]: ...
    def reaches(self, checked: Checked, key: str) -> bool: ...

def is_static(value: Value) -> bool: ...
