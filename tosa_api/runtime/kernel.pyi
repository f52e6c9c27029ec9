from tosa_api.core.operation import Operation

class Packed: ...

class Kernel:
    late: bool
    name: str
    streams: int

def is_late(operation: Operation) -> bool: ...
def postpone(operation: Operation) -> Kernel: ...
def prepare(
    operation: Operation,
    packed: Packed,
    threads: int,
    tuned: bool,
    rescale: Operation | None = None,
    clamp: tuple[float, float, bool] | None = None,
) -> Kernel | None: ...
def chain(
    kernels: list[Kernel], sources: list[list[int]], input_count: int, threads: int
) -> Kernel: ...
