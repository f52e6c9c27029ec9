from collections.abc import Sequence

from tosa_api.ir.records import Operator

def runnable_order(operators: Sequence[Operator]) -> tuple[Operator, ...]: ...
