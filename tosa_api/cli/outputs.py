"""Finds the tensors that --output and --all name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tosa_api.analysis import ports
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor
from tosa_api.ir.suggestions import did_you_mean
from tosa_api.session import Session, prepared_of


def chosen(session: Session, names: Sequence[str]) -> dict[str, Tensor]:
    """The tensors that `names` ask for, by those names; by default the graph's outputs.

    A name is a tensor's own, or else a source layer's name in operators' locations, which stands
    for that layer's result.
    """
    prepared = prepared_of(session)
    block = prepared.block
    meant = {name: name for name in names or block.outputs}
    if foreign := [name for name in meant if name not in block.tensors]:
        # Imported here, since the tools' libraries would slow every start.
        from tosa_api.tools._locations import LayerEnds
        from tosa_api.tools._run import Wiring

        layers = LayerEnds(Wiring(block))
        for name in foreign:
            if name not in layers.members:
                hint = did_you_mean(name, [*block.tensors, *layers.members], block.constants)
                raise ValidationError(
                    f"the graph computes no tensor named {name!r}, and no operator's location "
                    f"has that name (`inspect --operators --json` lists both){hint}"
                )
            meant[name] = layers.end(name)
    tensors = ports.ports(block, list(meant.values()), prepared.unsigned)
    return dict(zip(meant, tensors, strict=True))


def everything(session: Session) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The main block's tensors in running order, and the variables, each by its key in a dump."""
    from tosa_api.tools._file_keys import Dumped, file_keys
    from tosa_api.tools._state import State

    block = prepared_of(session).block
    keys, tensors = file_keys(block), chosen(session, [*block.inputs, *block.producers])
    return (
        {keys[Dumped(name)]: tensor for name, tensor in tensors.items()},
        {keys[Dumped(name, True)]: one for name, one in State(block).declared.items()},
    )


def by_key(session: Session, tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """What `chosen` gave, under keys that mean nothing else in the graph."""
    from tosa_api.tools._file_keys import chosen_keys

    keys = chosen_keys(prepared_of(session).block, tensors)
    return dict(zip(keys, tensors.values(), strict=True))
