"""What the reader of each format provides."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tosa_api.ir.records import Block

MOST_LISTED = 20


class Model(ABC):
    """An opened file, which holds one graph or several: its entries."""

    #: The entries' names; there is at least one.
    names: Sequence[str]

    @abstractmethod
    def read(self, position: int) -> tuple[Block, str]:
        """That entry's main block, and the name of its version."""

    def default(self) -> int | None:
        """The entry that stands for the file, if any does."""
        if list(self.names).count("main") == 1:
            return self.names.index("main")
        return 0 if len(self.names) == 1 else None

    def check_whole(self) -> None:  # noqa: B027  (most formats have nothing to check)
        """Raise if an entry is only part of the model, and so must be asked for by name."""


def listed(names: Sequence[str]) -> str:
    """A file's names for a message, which stays short whatever the file holds."""
    text = ", ".join([repr(name[:100]) for name in names[:MOST_LISTED]])
    return text + (f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else "")
