"""The one way to change a block: walk its operators, and keep each or build others for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block, Operator, Place


class Rewriter(BlockBuilder):
    """Builds the successor of `old`. Iterate it once, and `keep` or replace each operator.

    Operators that are added in place of an old one take its location and its origin.
    """

    def __init__(self, old: Block) -> None:
        super().__init__(old.tensors)
        self.old = old
        #: Where the operator at hand stands in `old`.
        self.position = 0
        #: The origin of the operators now being added: positions in the user's original block.
        self.origin: tuple[int, ...] = ()
        self._origins: list[tuple[int, ...]] = []
        self._forwarded: dict[str, str] = {}

    def __iter__(self) -> Iterator[Operator]:
        """The old operators, with their inputs renamed as `forward` has asked."""
        forwarded, origins, operators = self._forwarded, self._origins, self.operators
        stated = self.old.origins
        for position, operator in enumerate(self.old.operators):
            self.position, self.location = position, operator.location
            self.origin = stated[position] if stated else (position,)
            if forwarded and not forwarded.keys().isdisjoint(operator.inputs):
                inputs = tuple([forwarded.get(name, name) for name in operator.inputs])
                operator = Operator(operator.op, inputs, *operator[2:])
            yield operator
            origins += [self.origin] * (len(operators) - len(origins))
        self.location = None

    @property
    def place(self) -> Place:
        return Place(self.old, self.position)

    def keep(self, operator: Operator, **fields: Any) -> None:
        if fields:
            operator = operator._replace(fields={**operator.fields, **fields})
        self.operators.append(operator)

    def forward(self, name: str, to: str) -> None:
        """From here on, whatever read `name` reads `to`, which exists already."""
        self._forwarded[name] = self._forwarded.get(to, to)
        self._taken.add(name)
        del self.tensors[name]

    def finish(self, *, with_origins: bool = False) -> Block:
        """The new block. With origins, errors and profiles name the user's original operators."""
        old, outputs = self.old, [self._forwarded.get(name, name) for name in self.old.outputs]
        block = self.block(old.name, old.inputs, outputs)
        if not with_origins:
            return block
        return block._replace(source=old.source or old, origins=tuple(self._origins))


def with_regions(operator: Operator, change: Callable[[Block], Block]) -> Operator:
    """The operator, with each of its branches or loop parts changed."""
    fields = operator.fields.items()
    changed = {name: change(value) for name, value in fields if isinstance(value, Block)}
    return operator._replace(fields={**operator.fields, **changed}) if changed else operator


def pruned(block: Block, may_drop: Callable[[Operator], bool]) -> Block:
    """The block without those unread operators that `may_drop` allows, nor their tensors."""
    needed, kept, tensors = set(block.outputs), [], dict(block.tensors)
    for position in reversed(range(len(block.operators))):
        operator = block.operators[position]
        if needed.isdisjoint(operator.outputs) and may_drop(operator):
            for name in operator.outputs:
                tensors.pop(name, None)
        else:
            needed.update(operator.inputs)
            kept.append(position)
    kept.reverse()
    return block._replace(
        tensors=tensors,
        operators=tuple([block.operators[position] for position in kept]),
        origins=tuple([block.origins[position] for position in kept]) if block.origins else (),
    )


def renamed(block: Block, names: Mapping[str, str]) -> Block:
    """The block with some tensors renamed. Another that has one of the new names gets a suffix."""
    builder, names = BlockBuilder(block.tensors, names.values()), dict(names)
    for name in sorted(block.tensors.keys() & set(names.values()) - names.keys()):
        names[name] = builder.fresh(name)

    def rename(old: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([names.get(name, name) for name in old])

    tensors = (one._replace(name=names.get(name, name)) for name, one in block.tensors.items())
    return block._replace(
        inputs=rename(block.inputs),
        outputs=rename(block.outputs),
        tensors={tensor.name: tensor for tensor in tensors},
        operators=tuple(
            one._replace(inputs=rename(one.inputs), outputs=rename(one.outputs))
            for one in block.operators
        ),
    )
