from collections.abc import Sequence
from threading import Event
from typing import Any

from tosa_api.core.arrays import Value

class Entry:
    @property
    def name(self) -> str: ...

class Watch:
    def __init__(self, timeout: float | None = None, unwanted: Event | None = None) -> None: ...
    def look(self) -> None: ...
    def acquire(self, lock: Any) -> None: ...

class Operation:
    deferred: bool
    inputs: list[Value]
    outputs: list[Value]
    attributes: list[Any]
    is_late: bool
    is_view: bool
    needs_plain: bool
    lacks_sizes: bool
    foreseen_elements: int
    row: int
    streams: int
    out_type: int
    def __init__(
        self,
        entry: Entry,
        inputs: Sequence[object],
        attributes: tuple[Any, ...],
        *,
        out_dtype: object = None,
        declared: Sequence[Value] | None = None,
        version: int | None = None,
        level: str | None = None,
        mode: int = 0,
        label: object = None,
        foresee: bool = False,
    ) -> None: ...
    def foresee(self) -> None: ...
    def evaluate(self, threads: int, tuned: bool, watch: Watch | None = None) -> list[Value]: ...

def level_limits(name: str | None) -> dict[str, int]: ...
