"""What the reader of each format provides."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tosa_api.ir.records import Block


class Model(ABC):
    """An opened file, which holds one graph or several: its entries."""

    #: Of its entries; there is at least one.
    names: Sequence[str]

    @abstractmethod
    def read(self, position: int) -> tuple[Block, str]:
        """That entry's main block, and the name of its version."""

    def check_whole(self) -> None:  # noqa: B027  (most formats have nothing to check)
        """Raise if an entry is only part of the model, and so must be asked for by name."""
