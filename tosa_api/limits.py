"""The stated limits. Each is far above what real models need, and past one the refusal is quick.

Each limit is an int, read once, at import, from the environment variable that raises it.
"""

from __future__ import annotations

import os

from tosa_api import _cgroups
from tosa_api.errors import LimitError

__all__ = [
    "ALLOCATION",
    "KEPT_GRAPHS",
    "NAME_LENGTH",
    "NESTING",
    "OPERATORS",
    "RANK",
    "REPEATED",
    "TENSORS",
    "WORKER_WAIT",
    "Limit",
]


class Limit(int):
    """A number that knows what it limits, and what raises it."""

    name: str
    unit: str
    variable: str | None

    def __new__(cls, name: str, default: int, unit: str, *, fixed: bool = False) -> Limit:
        variable = None if fixed else f"TOSA_API_MAX_{name}"
        stated = os.environ.get(variable) if variable else None
        if stated and not (stated.isdecimal() and len(stated) < 100):
            raise LimitError(f"{variable} must be a whole number of {unit}, got {stated!r}")
        limit = super().__new__(cls, stated or default)
        limit.name, limit.unit, limit.variable = name, unit, variable
        return limit

    def check(self, found: int, what: object) -> None:
        """Raise LimitError if `found`, which is what `what` needs, is above the limit."""
        if found > self:
            remedy = f"; the environment variable {self.variable} raises it" * bool(self.variable)
            raise LimitError(
                f"{what} needs {found:,} {self.unit}, above the {self.name} limit of {self:,}"
                + remedy
            )


def _memory() -> int:
    physical = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return min(physical, _cgroups.memory() or physical)


#: The bytes that a Session may allocate for tensors.
ALLOCATION = Limit("ALLOCATION", _memory(), "bytes")
#: The operators of one file, in all its regions.
OPERATORS = Limit("OPERATORS", 2_000_000, "operators")
#: The tensors and shapes of one file.
TENSORS = Limit("TENSORS", 4_000_000, "tensors")
#: The name of a tensor or a block.
NAME_LENGTH = Limit("NAME_LENGTH", 65_536, "characters")
#: The bytes by which one MLIR function's constants may outgrow their text by repeating values.
REPEATED = Limit("REPEATED", min(1 << 30, _memory() // 4), "bytes of repeated values")
#: The bytes of prepared graphs, with their files, that `tosa_api.compat` keeps between calls.
KEPT_GRAPHS = Limit("KEPT_GRAPHS", min(1 << 30, _memory() // 4), "bytes")
#: How long a stream waits for a Dask cluster that has no workers.
WORKER_WAIT = Limit("WORKER_WAIT", 15, "seconds")
#: How deeply branches and loops may nest. It is fixed, because they are walked recursively.
NESTING = Limit("NESTING", 64, "levels of regions", fixed=True)
#: The axes of a tensor in a file; NumPy 1 holds no more.
RANK = Limit("RANK", 32, "axes", fixed=True)
