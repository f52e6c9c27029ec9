"""The types in public signatures."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias

import numpy as np
import numpy.typing as npt

from tosa_api._generated.enums import DType


class SupportsArray(Protocol):
    def __array__(self) -> Any: ...


class SupportsDLPack(Protocol):
    def __dlpack__(self) -> Any: ...


Array: TypeAlias = npt.NDArray[Any]
TensorLike: TypeAlias = SupportsArray | SupportsDLPack
Number: TypeAlias = int | float | np.generic
Integers: TypeAlias = Sequence[SupportsIndex] | Array
#: A zero point, multiplier, shift, table or shape: an array, or plain numbers.
Constant: TypeAlias = TensorLike | Number | Sequence[Number]
DTypeLike: TypeAlias = DType | np.dtype[Any] | type | str
#: A branch or a loop's part: it takes one tensor for each input, and gives one or a sequence.
Region: TypeAlias = Callable[..., Any]
