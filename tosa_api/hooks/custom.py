"""CUSTOM, and the functions that users register for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tosa_api._generated.enums import Op
from tosa_api._typing import Array, TensorLike
from tosa_api.core import eager
from tosa_api.core.arrays import Value, zeros
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.hooks import calls

CustomFunction = Callable[[list[Array], bytes], Sequence[TensorLike] | TensorLike]

_functions: dict[tuple[str, str], CustomFunction] = {}


def register_custom(domain_name: str, operator_name: str, function: CustomFunction | None) -> None:
    """Make CUSTOM operators of this domain and name run `function`; None removes it.

    It is called as `function(inputs, implementation_attrs)`, with a list of arrays and bytes, and
    returns a list of arrays. Tracing calls it on zeros, to learn its outputs' types and shapes.
    """
    _check_names("register_custom", domain_name, operator_name)
    if function is None:
        _functions.pop((domain_name, operator_name), None)
    elif callable(function):
        _functions[domain_name, operator_name] = function
    else:
        raise ValidationError(f"register_custom: function must be callable, got {function!r}")


def _check_names(label: object, *names: object) -> None:
    if not all(isinstance(name, str) for name in names):
        raise ValidationError(f"{label}: the domain and the name must be text, got {names}")


def registered(label: object, domain_name: str, operator_name: str) -> CustomFunction:
    if (function := _functions.get((domain_name, operator_name))) is None:
        raise UnsupportedError(
            f"{label}: no function is registered for operator {operator_name!r} of domain "
            f"{domain_name!r}; use tosa_api.register_custom"
        )
    return function


def run(
    label: object, function: CustomFunction, inputs: Sequence[Value], attrs: bytes
) -> list[Value]:
    with eager.recording(None):
        return calls.results(
            label, "its function", function([calls.owned(v) for v in inputs], attrs)
        )


def custom(
    input_list: Sequence[TensorLike],
    operator_name: str,
    domain_name: str,
    implementation_attrs: bytes,
) -> list[Any]:
    _check_names(Op.CUSTOM, domain_name, operator_name)
    if not isinstance(implementation_attrs, bytes):
        raise ValidationError(
            f"CUSTOM: implementation_attrs must be bytes, got {implementation_attrs!r}"
        )
    inputs = calls.arguments(Op.CUSTOM, "input_list", input_list)
    function = registered(Op.CUSTOM, domain_name, operator_name)
    if not (recorder := eager.active_recorder()):
        return [calls.owned(one) for one in run(Op.CUSTOM, function, inputs, implementation_attrs)]
    if any(one.shape is None or None in one.shape for one in inputs):
        raise UnsupportedError(
            f"CUSTOM: its inputs are {calls.describe(inputs)}, but tracing needs all their sizes, "
            "to learn those of its results"
        )
    samples = [Value(one.code, one.shape, zeros(one.code, one.shape)) for one in inputs]
    outputs = run(Op.CUSTOM, function, samples, implementation_attrs)
    fields = {
        "operator_name": operator_name,
        "domain_name": domain_name,
        "implementation_attrs": implementation_attrs,
    }
    return list(recorder.add(Op.CUSTOM, inputs, outputs, fields))
