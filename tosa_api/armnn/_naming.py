"""Names a traced graph's tensors after the layers that made them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from tosa_api.eager.trace import Recorder
from tosa_api.eager.traced import Traced


class LayerNamer:
    """A layer's result has its slot's name, and its other tensors "<layer>/<operator>_<count>"."""

    def __init__(self, recorder: Recorder, reserved: Iterable[str]) -> None:
        self._recorder, self._taken = recorder, set(reserved)
        recorder.builder.location = "Output"  # for operators that are recorded outside any layer

    @contextmanager
    def layer(self, name: str) -> Iterator[dict[str, object]]:
        """What is recorded inside belongs to the layer. Put its results in the dict, by slot."""
        builder = self._recorder.builder
        start, outside, builder.location = len(builder.operators), builder.location, name
        results: dict[str, object] = {}
        yield results
        builder.location = outside
        self._name(name, start, results)

    def _name(self, layer: str, start: int, results: Mapping[str, object]) -> None:
        slots = {value.name: name for name, value in results.items() if isinstance(value, Traced)}
        for count, operator in enumerate(self._recorder.builder.operators[start:]):
            (old,) = operator.outputs
            self._recorder.inherited[old] = slots.get(old) or self._fresh(
                f"{layer}/{operator.op.name.lower()}_{count}"
            )

    def _fresh(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name
