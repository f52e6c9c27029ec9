from tosa_api.analysis.inference import Checked, Inference
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Operation
from tosa_api.ir.records import Operator
from tosa_api.runtime.kernel import Kernel

class Buffer:
    name: str
    value: Value
    nbytes: int

class Step:
    members: list[Checked]
    reads: list[Buffer]
    writes: list[Buffer]
    operation: Operation | None
    kernel: Kernel | None
    name: str
    operators: list[Operator]

class Schedule:
    inference: Inference
    steps: list[Step]
    inputs: list[Buffer]
    outputs: list[Buffer]
    buffers: dict[str, Buffer]
    arena_bytes: int
    regions: list[Inference]
    def __init__(self, inference: Inference, views: bool) -> None: ...
    def check_memory(self) -> None: ...
