from tosa_api.core.operation import Operation

class Packs:
    @property
    def nbytes(self) -> int: ...

class Kernel:
    late: bool
    name: str
    nbytes: int
    packed_nbytes: int

def postpone(operation: Operation) -> Kernel: ...
def prepare(
    operation: Operation,
    packs: Packs | None,
    threads: int,
    tuned: bool,
    rescale: Operation | None = None,
    clamp: tuple[float, float, bool] | None = None,
    allowance: int = ...,
) -> Kernel | None: ...
def narrow(product: Kernel, rows: int, recurs: bool, allowance: int) -> Kernel | None: ...
def chain(
    kernels: list[Kernel],
    sources: list[list[int]],
    input_count: int,
    uniform: list[int],
    threads: int,
) -> Kernel: ...
