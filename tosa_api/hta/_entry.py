"""The records of the generated operator table. hta_spec.yaml explains their fields."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tosa_api._generated.hta.enums import Padding


@dataclass(frozen=True)
class Operand:
    name: str
    form: str
    type: str | None = None
    shape: tuple[tuple[int | str, ...], ...] | None = None
    minimum: float | None = None
    maximum: float | None = None
    infinite: bool = False
    constant: bool = False
    optional: bool = False
    default: float | None = None
    many: bool = False
    replaces: str | None = None


@dataclass(frozen=True)
class Entry:
    inputs: tuple[Operand, ...]
    fixed_outputs: int
    #: None if the outputs include a list.
    most_outputs: int | None
    body: Callable[..., object] | None = None
    #: The names of the body's parameters.
    reads: Sequence[str] = ()
    paddings: Sequence[Padding] = tuple(Padding)
    broadcast: Sequence[str] = ()
    interleaved: bool = False
    repeats: bool = False
    role: str | None = None
    refused: str | None = None


@dataclass(frozen=True)
class Variant:
    entry: Entry
    #: How many of the entry's operands this variant takes.
    operand_count: int
    plain: bool

    @property
    def inputs(self) -> tuple[Operand, ...]:
        return self.entry.inputs[: self.operand_count]
