from typing import Any

from tosa_api.hooks.variables import Variables

class State:
    lock: Any
    def __init__(self, variables: Variables, is_precise: bool) -> None: ...
    @property
    def variables(self) -> Variables: ...
