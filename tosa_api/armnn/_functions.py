"""The functions of one value that Activation and ElementwiseUnary layers compute."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers import Quantization, QuantizedTensor
from tosa_api.layers._tensor import Tensor, floats, kind_of, required

Output = Quantization | None
Function = Callable[[Array], Array]


def activation(d: Any, output: Output, x: Tensor) -> Any:
    a, b = d.m_A, d.m_B
    scaled_tanh = _composed(
        lambda v: layers.mul(tosa.tanh(layers.mul(v, b)), a), lambda v: a * np.tanh(b * v)
    )
    functions: dict[str, Callable[..., Any]] = {
        "Sigmoid": layers.sigmoid,
        "TanH": layers.tanh if a == b == 1 else scaled_tanh,
        "Linear": _composed(lambda v: layers.add(layers.mul(v, a), b), lambda v: a * v + b),
        "ReLu": layers.relu,
        "BoundedReLu": lambda v, output: layers.clamp(v, b, a, output=output),
        "SoftReLu": _composed(_softplus, lambda v: np.logaddexp(v, 0)),
        "LeakyReLu": lambda v, output: layers.leaky_relu(v, a, output=output),
        "Abs": _UNARY["Abs"],
        "Sqrt": _UNARY["Sqrt"],
        "Square": _composed(lambda v: tosa.mul(v, v), np.square),
        "Elu": _composed(lambda v: _elu(v, a), lambda v: np.where(v < 0, a * np.expm1(v), v)),
        "HardSwish": layers.hard_swish,
        "Gelu": layers.gelu,
    }
    return functions[d.m_Function.name](x, output=output)


def unary(d: Any, output: Output, x: Tensor) -> Any:
    return _UNARY[d.m_Operation.name](x, output=output)


def _composed(operators: Function, exact: Function) -> Callable[..., Tensor]:
    """A layer in which `operators` computes floats, and `exact` fills the table for codes."""

    def apply(x: Tensor, output: Output) -> Tensor:
        if isinstance(x, QuantizedTensor):
            return layers.lookup(x, exact, output=required(output))
        return operators(floats(x, "input"))

    return apply


def _softplus(x: Array) -> Array:
    """log(1 + exp(x)), in a form that cannot overflow."""
    rest = tosa.log(tosa.add(tosa.exp(tosa.negate(tosa.abs(x))), 1.0))
    return tosa.add(tosa.maximum(x, 0.0), rest)


def _elu(x: Array, alpha: float) -> Array:
    return tosa.select(tosa.greater_equal(x, 0.0), x, layers.mul(tosa.sub(tosa.exp(x), 1.0), alpha))


def _logical_not(x: Tensor, output: Output) -> Array:
    if isinstance(x, QuantizedTensor) or x.dtype != np.bool_:
        raise ValidationError(f"input must be Boolean for LogicalNot, got {kind_of(x)}")
    return tosa.logical_not(x)


_UNARY: dict[str, Callable[..., Any]] = {
    "Abs": _composed(tosa.abs, np.abs),
    "Exp": layers.exp,
    "Sqrt": _composed(lambda v: tosa.reciprocal(tosa.rsqrt(v)), lambda v: np.maximum(v, 0) ** 0.5),
    "Rsqrt": layers.rsqrt,
    "Neg": _composed(tosa.negate, np.negative),
    "LogicalNot": _logical_not,
    "Log": layers.log,
    "Sin": _composed(tosa.sin, np.sin),
    "Ceil": _composed(tosa.ceil, np.ceil),
}
