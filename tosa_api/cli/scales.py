"""The options --quantize and --dequantize, and checks that a model has scales for them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import click

from tosa_api.analysis.real_values import as_real, has_scales, is_real
from tosa_api.bulk.names import listed
from tosa_api.cli import common
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor

quantize = click.option(
    "--quantize", is_flag=True, help="Take floats for the inputs that have scales."
)
dequantize = click.option(
    "--dequantize", is_flag=True, help="Write float32 for the outputs that have scales."
)


def as_stored(tensors: Sequence[Tensor], quantize: bool) -> Sequence[Tensor]:
    """The inputs, with the types that their files hold."""
    return list(map(as_real, tensors)) if quantize else tensors


def check_inputs(tensors: Sequence[Tensor]) -> None:
    _check_any("--quantize", "input", {one.name: one for one in tensors})


def check_outputs(tensors: Mapping[str, Tensor]) -> None:
    _check_any("--dequantize", "output", tensors)
    for name, one in tensors.items():
        if not has_scales(one) and not is_real(one):
            common.warn(f"{name!r} has no scale, and so stays {one.dtype}")


def _check_any(flag: str, role: str, tensors: Mapping[str, Tensor]) -> None:
    if not any(map(has_scales, tensors.values())):
        are_real = all(map(is_real, tensors.values()))
        advice = "floats need none" if are_real else "a .tosa file never does, but its source may"
        raise ValidationError(
            f"{flag} needs an {role} with a scale, but the model states none for "
            f"{listed(list(tensors)) or 'any'}; {advice}"
        )
