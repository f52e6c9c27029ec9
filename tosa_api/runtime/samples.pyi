from collections.abc import Callable, Iterator
from threading import Event

from tosa_api._typing import Array
from tosa_api.runtime.program import Program

def copy_if_fits(program: Program, inputs: object) -> list[Array] | None: ...
def draw_into(
    chunk: list[list[Array] | Exception],
    samples: Iterator[object],
    seconds: float,
    program: Program | None,
    convert: Callable[[object], bool],
) -> bool: ...
def run_side_by_side(
    program: Program, samples: list[list[Array]], timeout: float | None, unwanted: Event | None
) -> list[list[Array] | Exception | None]: ...
