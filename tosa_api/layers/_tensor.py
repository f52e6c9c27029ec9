"""Quantised tensors, and the checks of a layer's tensor operands."""

from __future__ import annotations

import functools
import numbers
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate, TypeAlias, TypeVar, cast

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._typing import Array, TensorLike
from tosa_api.core.arrays import Value, to_user, type_code, value_of, vector_of
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import ValidationError
from tosa_api.ir.quantization import Quantization as Quantization
from tosa_api.ir.quantization import Scale as Scale
from tosa_api.ir.quantization import code_range as code_range
from tosa_api.ir.quantization import code_type as code_type
from tosa_api.layers._arguments import FLOATS, P, axis_of, named_errors, rounding_of


@dataclass(frozen=True, init=False, eq=False)
class QuantizedTensor:
    """Integer codes with their meaning: real = (codes - zero_point) * scale.

    `codes` is an int8, uint8, int16 or int32 array, or a traced value. With `axis`, `scale` has
    one value for each index of that axis.
    """

    codes: Array
    quantization: Quantization

    def __init__(
        self, codes: TensorLike, scale: Scale, zero_point: int = 0, *, axis: int | None = None
    ) -> None:
        codes = plain(codes, "codes")
        dtype = code_type(codes.dtype, "codes")
        vars(self).update(
            vars(coded(codes, Quantization(scale, zero_point, axis=axis, dtype=dtype)))
        )

    @property
    def scale(self) -> float | tuple[float, ...]:
        """The real distance between two neighbouring codes."""
        return self.quantization.scale

    @property
    def zero_point(self) -> int:
        """The code of the real value 0."""
        return self.quantization.zero_point

    @property
    def axis(self) -> int | None:
        """The axis along which the scale varies, counted from 0, or None."""
        return self.quantization.axis

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of the codes."""
        return self.quantization.dtype

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the codes."""
        return tuple(self.codes.shape)

    @property
    def ndim(self) -> int:
        """The rank of the codes."""
        return len(self.shape)


Tensor: TypeAlias = Array | QuantizedTensor
T = TypeVar("T", Array, QuantizedTensor, Tensor)


def fitted(quantization: Quantization, shape: Sequence[int]) -> Quantization:
    """The quantisation with its axis counted from 0, once it is known to fit the shape."""
    if not isinstance(quantization.scale, tuple):
        return quantization
    axis, count = axis_of(quantization.axis, len(shape)), len(quantization.scale)
    if count != shape[axis]:
        raise ValidationError(
            f"scale has {count} values, but axis {axis} of shape {tuple(shape)} has {shape[axis]}"
        )
    if axis == quantization.axis:
        return quantization
    return Quantization(
        quantization.scale, quantization.zero_point, axis=axis, dtype=quantization.dtype
    )


def coded(codes: Array, quantization: Quantization) -> QuantizedTensor:
    """Pair codes with a quantisation that is known to be of their type."""
    tensor = object.__new__(QuantizedTensor)
    vars(tensor).update(codes=codes, quantization=fitted(quantization, codes.shape))
    return tensor


def scales_of(quantization: Quantization, rank: int) -> Array:
    """The scales as float64, shaped to broadcast against a tensor of this rank."""
    shape = [-1 if axis == quantization.axis else 1 for axis in range(rank)]
    return np.array(quantization.scale, np.float64).reshape(shape)


def step_of(quantization: Quantization, name: str) -> float:
    """The one scale of an operand that may not be quantised per channel."""
    if isinstance(quantization.scale, tuple):
        raise ValidationError(f"{name} must have one scale, not one per channel; use requantize")
    return quantization.scale


def plain(value: Any, name: str) -> Array:
    """An array or a traced value, with a NumPy `dtype`."""
    if isinstance(value, QuantizedTensor):
        raise ValidationError(f"{name} must be a plain array, got a QuantizedTensor")
    if isinstance(value, BlockScaled) or (isinstance(value, Value) and value.code in BLOCK_VALUES):
        raise ValidationError(f"{name} is block-scaled; cast it, or call the operators themselves")
    if isinstance(value, np.generic):
        value = np.asarray(value)
    if type(value) is not np.ndarray and not isinstance(value, Value):
        try:
            found = value_of(value)
        except ValidationError as error:
            raise ValidationError(f"{name} {error}") from None
        value = to_user(cast(Array, found.data), found.code, found.shape)
    if 0 in value.shape:
        raise ValidationError(f"{name} has no elements: its shape is {value.shape}")
    return cast(Array, value)


def tensor(value: Any, name: str) -> Tensor:
    """A quantised tensor, or a plain one of any type."""
    return value if isinstance(value, QuantizedTensor) else plain(value, name)


def floats(value: Any, name: str) -> Array:
    array = plain(value, name)
    if array.dtype.name not in FLOATS:
        hint = (
            "use astype(np.float32)" if array.dtype.kind == "f" else "codes need a QuantizedTensor"
        )
        raise ValidationError(f"{name} is {array.dtype}, not one of {', '.join(FLOATS)}; {hint}")
    return array


def numeric(value: Any, name: str) -> Tensor:
    """A float tensor, or a quantised one with a single scale."""
    if not isinstance(value, QuantizedTensor):
        return floats(value, name)
    step_of(value.quantization, name)
    return value


def like(value: Any, name: str, other: Array) -> Array:
    """A float operand that goes with `other`. A Python number takes its type."""
    if isinstance(value, numbers.Real) and not isinstance(value, np.generic):
        try:
            return plain(vector_of(value, type_code(other.dtype)).data, name).reshape(())
        except ValidationError as error:
            raise ValidationError(f"{name} {error}") from None
    found = tensor(value, name)
    if isinstance(found, QuantizedTensor) or found.dtype.name != other.dtype.name:
        raise ValidationError(f"{name} must be {other.dtype} like the input, got {kind_of(found)}")
    return found


def kind_of(x: Tensor) -> str:
    return f"quantised {x.dtype}" if isinstance(x, QuantizedTensor) else x.dtype.name


def check_rank(x: Tensor, name: str, layout: str) -> None:
    """`layout` names the axes, as "N, H, W, C"."""
    rank = layout.count(",") + 1
    if x.ndim != rank:
        raise ValidationError(f"{name} must have rank {rank}, [{layout}], got shape {x.shape}")


def check_output(x: Tensor, output: object) -> None:
    if output is not None and not isinstance(output, Quantization):
        raise ValidationError(f"output must be a Quantization, got {output!r}")
    if output is not None and not isinstance(x, QuantizedTensor):
        raise ValidationError(f"output is only for quantised inputs, but the input is {x.dtype}")


def required(output: Quantization | None) -> Quantization:
    if not isinstance(output, Quantization):
        raise ValidationError(f"output must be the result's Quantization, got {output!r}")
    return output


def _checking(
    check: Callable[[Any, str], Tensor], function: Callable[..., Tensor]
) -> Callable[..., Any]:
    name = function.__code__.co_varnames[0]

    @named_errors
    @functools.wraps(function)
    def call(x: Any, /, *args: Any, **kwargs: Any) -> Tensor:
        checked = check(x, name)
        check_output(checked, kwargs.get("output"))
        if "rounding_mode" in kwargs:  # even where this call has nothing to round
            rounding_of(kwargs["rounding_mode"])
        return function(checked, *args, **kwargs)

    return call


def layer(function: Callable[Concatenate[Tensor, P], Tensor]) -> Callable[Concatenate[T, P], T]:
    """Make a layer that computes: its first operand is float or quantised, as its result is."""
    return _checking(numeric, function)


def mover(function: Callable[Concatenate[Tensor, P], Tensor]) -> Callable[Concatenate[T, P], T]:
    """Make a layer that only moves values, and so takes plain tensors of any type."""
    return _checking(tensor, function)
