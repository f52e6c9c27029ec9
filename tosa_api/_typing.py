"""The types in public signatures."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NoReturn, Protocol, SupportsIndex, TypeAlias, TypeVar, overload

import numpy as np
import numpy.typing as npt

from tosa_api._generated.enums import DType, DTypeName

T_co = TypeVar("T_co", covariant=True)
MYPY = False  # mypy takes this name to be true


class SupportsArray(Protocol):
    def __array__(self) -> Any: ...


class SupportsDLPack(Protocol):
    def __dlpack__(self) -> Any: ...


class TorchDType(Protocol):
    @property
    def is_floating_point(self) -> bool: ...


class _Items(Protocol[T_co]):
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T_co]: ...
    @overload
    def __getitem__(self, index: int, /) -> T_co: ...
    @overload
    def __getitem__(self, index: slice, /) -> Sequence[T_co]: ...


class ListOf(_Items[T_co], Protocol[T_co]):
    """A list. Unlike `list[SupportsIndex]`, it admits a `list[int]`."""

    def reverse(self) -> None: ...  # no tuple has this method, so tuples do not match


if MYPY:

    class OpenSequence(ListOf[T_co], Protocol[T_co]):
        """Only lists: whatever admits `tuple[int, ...]` in mypy admits tuples of every length."""

else:

    class OpenSequence(_Items[T_co], Protocol[T_co]):
        """A `tuple[T, ...]` or a `Sequence[T]`, but no tuple whose length is known.

        An object's `__class__` can be set to any subtype of its own type, and a tuple of unknown
        length is no subtype of one whose length is known.
        """

        @property
        def __class__(self) -> type[Sequence[T_co]]: ...
        @__class__.setter
        def __class__(self, value: type[tuple[NoReturn, ...]], /) -> None: ...  # pyright: ignore


Array: TypeAlias = npt.NDArray[Any]
TensorLike: TypeAlias = SupportsArray | SupportsDLPack
Number: TypeAlias = int | float | np.generic
Integers: TypeAlias = Sequence[SupportsIndex] | Array
#: Sequences whose types state no length. `tuple[int, int] | AnyLength[int]` accepts a list or a
#: pair, and refuses a tuple of three.
AnyLength: TypeAlias = ListOf[T_co] | OpenSequence[T_co] | range | Array
#: A zero point, multiplier, shift, table or shape: an array, or plain numbers.
Constant: TypeAlias = TensorLike | Number | Sequence[Number]
DTypeLike: TypeAlias = DType | np.dtype[Any] | type | TorchDType | DTypeName
Level: TypeAlias = Literal["8K", "8k", "EIGHTK", "eightk", "none", "None", "NONE"]
#: A branch or a loop's part: it takes one tensor for each input, and gives one or a sequence.
Region: TypeAlias = Callable[..., Any]
