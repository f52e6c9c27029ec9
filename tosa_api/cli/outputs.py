"""Finds the tensors that --output and --all name."""

from __future__ import annotations

from collections.abc import Sequence

from tosa_api.analysis import ports
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor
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
                raise ValidationError(
                    f"the graph computes no tensor named {name!r}, and no operator's location "
                    "has that name; `inspect --operators --json` lists both"
                )
            meant[name] = layers.end(name)
    tensors = ports.ports(block, list(meant.values()), prepared.unsigned)
    return dict(zip(meant, tensors, strict=True))


def everything(session: Session) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The main block's tensors in running order, and the variables, each by its key in a dump."""
    from tosa_api.tools._keys import all_keys
    from tosa_api.tools._state import State

    block = prepared_of(session).block
    keys, declared = all_keys(block), State(block).declared
    key_of = {one.name: key for key, one in keys.items() if not one.is_variable}
    tensors = chosen(session, [*block.inputs, *block.producers])
    return (
        {key_of[name]: tensor for name, tensor in tensors.items()},
        {key: declared[one.name] for key, one in keys.items() if one.is_variable},
    )
