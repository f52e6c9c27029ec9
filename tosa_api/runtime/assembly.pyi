from tosa_api.runtime.schedule import Schedule

class Assembly:
    arena_bytes: int
    needs_python: bool
    variables: dict[str, int]
    def __init__(self, routines: list[tuple[Schedule, int, dict[int, int]]]) -> None: ...
