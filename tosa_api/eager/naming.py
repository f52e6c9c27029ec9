"""The names that a recorded block's tensors end up with."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from tosa_api.errors import ValidationError
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block


def final_names(
    block: Block,
    names: Sequence[str] | None,
    output_names: Sequence[str] | None,
    chosen: Mapping[str, str],
    inherited: Mapping[str, str],
) -> dict[str, str]:
    """Map the name that each tensor was recorded under to its final name.

    Where names compete, the order is: `names` and `output_names`; those `chosen` with `named`;
    those that inputs have `inherited` from another graph; `input_N` and `output_N`; other
    inherited names; and last those that the tracer made up. But an input does not inherit an
    `input_N` or `output_N` that another tensor needs.
    """
    final = _stated("names", names, block.inputs)
    final |= _stated("output_names", output_names, block.outputs)
    defaults = {name: name for name in block.inputs if name not in inherited}
    for index, name in enumerate(block.outputs):
        # A copied `output_N` would no longer say where the output stands.
        if name not in inherited or re.fullmatch(r"output_\d+", inherited[name]):
            defaults[name] = f"output_{index}"
    ports = {name: default for name, default in defaults.items() if name not in chosen} | final
    if len(set(ports.values())) < len(ports):
        raise ValidationError(
            f"trace: inputs and outputs need distinct names, got {list(ports.values())}"
        )
    taken = set(final.values())
    for name, wanted in chosen.items():
        if name not in final and wanted in taken:
            raise duplicate(wanted)
        taken.add(final.setdefault(name, wanted))

    def give(name: str, wanted: str) -> None:
        if name not in final:
            while wanted in taken:
                wanted += "_"
            final[name] = wanted
            taken.add(wanted)

    heirs = {
        name: inherited[name] for name in block.inputs if name in inherited and name not in final
    }
    # An input that falls back on its default may displace another in turn.
    while loser := _clashing(heirs, taken | {defaults[n] for n in defaults.keys() - final}):
        del heirs[loser]
        defaults[loser] = f"input_{block.inputs.index(loser)}"
    for name, wanted in heirs.items():
        if wanted not in taken:
            give(name, wanted)
    for name, wanted in defaults.items():
        give(name, wanted)
    for name, wanted in inherited.items():
        if wanted not in taken:
            give(name, wanted)
    for name in block.tensors:
        if name not in inherited:
            give(name, name)
    suffixes = BlockBuilder({}, taken)
    return final | {n: suffixes.fresh(wanted) for n, wanted in inherited.items() if n not in final}


def _clashing(heirs: Mapping[str, str], needed: set[str]) -> str | None:
    """The first input that would inherit a default name which is needed, or inherited before."""
    seen = set(needed)
    for name, wanted in heirs.items():
        if wanted in seen and re.fullmatch(r"(in|out)put_\d+", wanted):
            return name
        seen.add(wanted)
    return None


def duplicate(name: str) -> ValidationError:
    return ValidationError(f"named: another tensor is already named {name!r}; names must differ")


def _stated(argument: str, new: Sequence[str] | None, old: Sequence[str]) -> dict[str, str]:
    if new is None:
        return {}
    if (
        isinstance(new, str)
        or not isinstance(new, Sequence)
        or len(new) != len(old)
        or not all(isinstance(name, str) and name for name in new)
    ):
        raise ValidationError(f"trace: {argument} must be a list of {len(old)} names, got {new!r}")
    return dict(zip(old, new, strict=True))
