"""Names a traced graph's tensors after the layers that made them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from tosa_api.eager.trace import Recorder, Traced
from tosa_api.ir.records import Block


class LayerNamer:
    """A layer's result has its slot's name, and its other tensors "<layer>/<operator>_<count>"."""

    def __init__(self, recorder: Recorder, reserved: Iterable[str]) -> None:
        self._recorder, self._taken = recorder, set(reserved)
        self._layers: list[str] = []  # one for each operator recorded
        self._names: dict[str, str] = {}

    def claim(self, layer: str, results: Mapping[str, object]) -> None:
        """Give a layer the operators recorded since the last one."""
        slots = {value.name: name for name, value in results.items() if isinstance(value, Traced)}
        for count, operator in enumerate(self._recorder.operators[len(self._layers) :]):
            self._layers.append(layer)
            (old,) = operator.outputs
            self._names[old] = slots.get(old) or self._fresh(
                f"{layer}/{operator.op.name.lower()}_{count}"
            )

    def renamed(self, block: Block) -> Block:
        """The recorder's finished block, whose inputs and outputs already have their names."""
        self.claim("Output", {})
        names = {name: name for name in (*block.inputs, *block.outputs)}
        for recorded, operator in zip(self._recorder.operators, block.operators, strict=True):
            names.setdefault(operator.outputs[0], self._names[recorded.outputs[0]])
        operators = (
            operator._replace(
                inputs=tuple(names[name] for name in operator.inputs),
                outputs=(names[operator.outputs[0]],),
                location=layer,
            )
            for operator, layer in zip(block.operators, self._layers, strict=True)
        )
        tensors = {names[old]: one._replace(name=names[old]) for old, one in block.tensors.items()}
        return block._replace(tensors=tensors, operators=tuple(operators))

    def _fresh(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name
