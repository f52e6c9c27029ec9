"""Plain-text tables, with control characters escaped, and the formats of pictures."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Sequence

from tabulate import tabulate

from tosa_api._printable import LONGEST_NAME, printable, shortened
from tosa_api.errors import ValidationError
from tosa_api.ir.locations import location_names

FilePath = str | os.PathLike[str]


def table(headers: Sequence[str], rows: Iterable[Sequence[str]], numbers: Collection[str]) -> str:
    """One line for each row. The columns named in `numbers` are aligned to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    aligned = ["right" if header in numbers else "left" for header in headers]
    return tabulate(cells, headers, disable_numparse=True, colalign=aligned if cells else None)


def origin(name: str, location: str | None) -> str:
    """The layer that a tensor comes from, in brief; nothing if its own name says as much."""
    layers = location_names(location) or [location or name]
    return "" if layers == [name] else f", from {shortened(', '.join(layers), LONGEST_NAME)}"


def picture_format(path: FilePath, formats: Collection[str]) -> str:
    suffix = os.path.splitext(path)[1][1:].lower()
    if suffix not in formats:
        endings = ", ".join(f".{one}" for one in formats)
        raise ValidationError(f"{os.fspath(path)!r} must end in one of {endings}")
    return suffix
