from threading import Event
from typing import Any, Protocol

import numpy as np

from tosa_api._typing import Array
from tosa_api.core.operation import Watch
from tosa_api.runtime.kernel import Kernel

_Port = tuple[int | Array, np.dtype[Any], tuple[int, ...]]

class _Steps(Protocol):
    def in_python(self, index: int, arena: Array, watch: Watch, state: Any) -> None: ...
    def explain(self, index: int, arena: Array, watch: Watch) -> None: ...

class Program:
    arena_bytes: int
    scratch_bytes: int
    needs_python: bool
    def __init__(
        self,
        kernels: list[Kernel | None],
        offsets: list[list[int]],
        inputs: list[_Port],
        outputs: list[_Port],
        arena_bytes: int,
        threads: int,
    ) -> None: ...
    def run(
        self,
        inputs: object,
        steps: _Steps,
        watch: Watch | None = None,
        state: object = None,
        times: Array | None = None,
    ) -> list[Array] | None: ...

def copy_if_fits(program: Program, inputs: object) -> list[Array] | None: ...
def run_side_by_side(
    program: Program, samples: list[list[Array]], timeout: float | None, unwanted: Event | None
) -> list[list[Array] | Exception | None]: ...
