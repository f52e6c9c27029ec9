from typing import Any

import numpy as np

from tosa_api._typing import Array
from tosa_api.core.operation import Watch
from tosa_api.runtime.assembly import Assembly
from tosa_api.runtime.state import State
from tosa_api.runtime.workspaces import Workspaces

_Port = tuple[np.dtype[Any], tuple[int, ...]]

class Program:
    assembly: Assembly
    def __init__(
        self,
        assembly: Assembly,
        inputs: list[_Port],
        outputs: list[_Port],
        workspaces: Workspaces,
        state: State,
        threads: int,
    ) -> None: ...
    def run(
        self,
        inputs: object,
        watch: Watch | None = None,
        times: Array | None = None,
    ) -> list[Array] | None: ...
