"""Tables and labels, in which a file's names stay text."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Sequence

from tabulate import tabulate

from tosa_api._printable import printable
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor

FilePath = str | os.PathLike[str]

#: In a table. TFLite names a fused layer after all of its parts, in hundreds of characters.
LONGEST_NAME = 80


def table(headers: Sequence[str], rows: Iterable[Sequence[str]], numbers: Collection[str]) -> str:
    """One line for each row. The columns named in `numbers` are aligned to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    aligned = ["right" if header in numbers else "left" for header in headers]
    return tabulate(cells, headers, disable_numparse=True, colalign=aligned if cells else None)


def shortened(text: str, longest: int) -> str:
    """Printable, and without its middle if it is too long for a picture."""
    half = (longest - 1) // 2
    return printable(text if len(text) <= longest else f"{text[:half]}…{text[-half:]}")


def type_text(tensor: Tensor | None) -> str:
    """Such as `int8 [?, 32, 32, 3]`."""
    if tensor is None:
        return "undeclared"
    sizes = ["..."] if tensor.shape is None else ["?" if n is None else n for n in tensor.shape]
    return f"{type_name(tensor)} [{', '.join(map(str, sizes))}]"


def type_name(tensor: Tensor) -> str:
    return "u" * tensor.unsigned + tensor.tosa_dtype.name.lower()


def picture_format(path: FilePath, formats: Collection[str]) -> str:
    suffix = os.path.splitext(path)[1][1:].lower()
    if suffix not in formats:
        endings = ", ".join(f".{one}" for one in formats)
        raise ValidationError(f"{os.fspath(path)!r} must end in one of {endings}")
    return suffix
