"""Builds a network of Arm NN's layers, and traces it to a graph."""

from __future__ import annotations

import dataclasses
import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tosa_api import layers
from tosa_api.armnn._descriptors import Descriptor, ViewsDescriptor
from tosa_api.armnn._mappings import LAYERS
from tosa_api.armnn._naming import LayerNamer
from tosa_api.armnn._types import (
    ConstTensor,
    DataType,
    TensorInfo,
    checked_info,
    info_of,
    operand,
    to_dtype,
)
from tosa_api.core.arrays import Value
from tosa_api.eager.trace import Recorder
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.graph import Graph
from tosa_api.layers._shapes import converted
from tosa_api.layers._tensor import QuantizedTensor, Tensor


@dataclass(frozen=True, eq=False)
class OutputSlot:
    """A tensor of a network, as its `add_` methods return it."""

    name: str
    info: TensorInfo


@dataclass(frozen=True)
class _Node:
    kind: str
    name: str
    descriptor: Descriptor | None
    inputs: tuple[OutputSlot, ...]
    stated: TensorInfo | None
    outputs: tuple[OutputSlot, ...] = ()

    def apply(self, operands: Sequence[Tensor]) -> list[Tensor]:
        output = self.stated.quantization if self.stated else None
        results = LAYERS[self.kind].apply(self.descriptor, output, *operands)
        return results if isinstance(results, list) else [self._as_stated(results)]

    def _as_stated(self, y: Tensor) -> Tensor:
        info = self.stated
        if y.ndim == 0 and (info is None or info.shape):  # Arm NN reduces to [1]
            y = layers.reshape(y, (1,))
        if info is None:
            return y
        if isinstance(y, QuantizedTensor):
            y = layers.requantize(y, info.quantization or y.quantization)
        elif self.kind == "Dequantize" and info.data_type in (DataType.Float16, DataType.BFloat16):
            y = converted(y, info.dtype)
        found = info_of(y)
        if (found.shape, found.dtype, found.quantization) != (
            info.shape,
            info.dtype,
            info.quantization,
        ):
            raise ValidationError(
                f"output_info is {_describe(info)}, but the layer gives {_describe(found)}"
            )
        return y


def _describe(info: TensorInfo) -> str:
    return f"{'quantised ' if info.quantization else ''}{info.data_type.name} {info.shape}"


class Network:
    """Arm NN layers, added in an order in which they can run.

    Each is checked as it is added, and one that is refused leaves the network as it was. Names
    must differ, and default to the layer's type and a count, as "Convolution2d_0".
    """

    def __init__(self) -> None:
        self._inputs: list[OutputSlot] = []
        self._constants: dict[OutputSlot, ConstTensor] = {}
        self._nodes: list[_Node] = []
        self._outputs: dict[str, OutputSlot] = {}
        self._slots: dict[str, OutputSlot] = {}
        self._names: set[str] = set()
        self._counts: Counter[str] = Counter()

    def add_input(self, info: TensorInfo, *, name: str | None = None) -> OutputSlot:
        """Add the graph's next input."""
        slot = OutputSlot(self._name("Input", name), checked_info(info, "info"))
        self._claim("Input", slot.name, [slot])
        self._inputs.append(slot)
        return slot

    def add_constant(self, tensor: ConstTensor, *, name: str | None = None) -> OutputSlot:
        """Add a constant, such as weights or a bias."""
        if not isinstance(tensor, ConstTensor):
            raise ValidationError(f"tensor must be a ConstTensor, got {type(tensor).__name__}")
        slot = OutputSlot(self._name("Constant", name), tensor.info)
        self._claim("Constant", slot.name, [slot])
        self._constants[slot] = tensor
        return slot

    def add_layer(
        self,
        layer_type: str,
        inputs: Sequence[OutputSlot],
        descriptor: Descriptor | None = None,
        *,
        output_info: TensorInfo | None = None,
        name: str | None = None,
    ) -> OutputSlot:
        """Add a layer by its name in Arm NN's LayerType, such as "Convolution2d".

        Weights and a bias are inputs. `output_info` gives the output's quantisation, and its
        shape and type are checked; without it they are inferred.
        """
        if layer_type == "Splitter":
            raise ValidationError("a Splitter has several outputs; use add_splitter")
        return self._add(layer_type, inputs, descriptor, output_info, name)[0]

    def add_splitter(
        self, input: OutputSlot, descriptor: ViewsDescriptor, *, name: str | None = None
    ) -> list[OutputSlot]:
        """Add a Splitter, whose outputs are named "<name>:0", "<name>:1" and so on."""
        return self._add("Splitter", [input], descriptor, None, name)

    def add_output(self, input: OutputSlot, *, name: str | None = None) -> None:
        """Add the graph's next output. Its tensor takes this name, in place of the slot's."""
        self._check_slot(input, "input")
        name = self._name("Output", name)
        self._claim("Output", name, [])
        self._outputs[name] = input

    def to_graph(self) -> Graph:
        """The TOSA graph. The same calls always give the same names and bytes."""
        if not self._outputs:
            raise ValidationError("the network has no outputs; use add_output")
        recorder = Recorder("main")
        namer = LayerNamer(recorder, self._names)

        def run(*arrays: Any) -> list[Any]:
            values = self._operands([*self._inputs, *self._constants], arrays)
            for node in self._nodes:
                with namer.layer(node.name) as by_slot:
                    results = node.apply([values[slot] for slot in node.inputs])
                    values.update(zip(node.outputs, results, strict=True))
                    by_slot.update({slot.name: _codes(values[slot]) for slot in node.outputs})
            return [_codes(values[slot]) for slot in self._outputs.values()]

        names = [slot.name for slot in self._inputs]
        block, _ = recorder.run(run, _placeholders(self._inputs), names, list(self._outputs))
        return Graph(block, None)

    def _add(
        self, kind: str, inputs: Any, descriptor: Any, info: TensorInfo | None, name: str | None
    ) -> list[OutputSlot]:
        if not isinstance(kind, str) or kind not in LAYERS:
            raise ValidationError(f"layer_type must be one of {', '.join(LAYERS)}, got {kind!r}")
        name = self._name(kind, name)
        try:
            descriptor = _descriptor(kind, descriptor)
            self._check_inputs(inputs, _input_names(kind, descriptor))
            stated = None if info is None else checked_info(info, "output_info")
            node = _Node(kind, name, descriptor, tuple(inputs), stated)
            infos = self._infer(node)
        except (UnsupportedError, ValidationError) as error:
            error.args = (f"{kind} layer {name!r}: {error}",)
            raise
        slots = [
            OutputSlot(f"{name}:{index}" if kind == "Splitter" else name, stated or found)
            for index, found in enumerate(infos)
        ]
        self._claim(kind, name, slots)
        self._nodes.append(dataclasses.replace(node, outputs=tuple(slots)))
        return slots

    def _infer(self, node: _Node) -> list[TensorInfo]:
        """Trace the layer alone, which also checks it."""
        infos: list[TensorInfo] = []

        def run(*arrays: Any) -> None:
            values = self._operands(node.inputs, arrays)
            infos.extend(map(info_of, node.apply([values[slot] for slot in node.inputs])))

        variables = [slot for slot in node.inputs if slot not in self._constants]
        Recorder(node.name).run(run, _placeholders(variables))
        return infos

    def _operands(
        self, slots: Iterable[OutputSlot], arrays: Iterable[Any]
    ) -> dict[OutputSlot, Tensor]:
        """`arrays` are for the slots that are not constants, in order."""
        given, known = iter(arrays), self._constants
        return {s: operand(s.info, known[s].values if s in known else next(given)) for s in slots}

    def _check_inputs(self, inputs: Any, names: Sequence[str] | None) -> None:
        if not isinstance(inputs, list | tuple):
            raise ValidationError(f"inputs must be a list, got {type(inputs).__name__}")
        if names is not None and len(inputs) != len(names):
            raise ValidationError(f"inputs must be [{', '.join(names)}], got {len(inputs)} of them")
        for index, slot in enumerate(inputs):
            self._check_slot(slot, names[index] if names else f"inputs[{index}]")

    def _check_slot(self, slot: object, name: str) -> None:
        if not isinstance(slot, OutputSlot) or self._slots.get(slot.name) is not slot:
            raise ValidationError(f"{name} must be an OutputSlot of this network, got {slot!r}")

    def _name(self, kind: str, name: str | None) -> str:
        if name is None:
            candidates = (f"{kind}_{n}" for n in itertools.count(self._counts[kind]))
            return next(one for one in candidates if one not in self._names)
        if not isinstance(name, str) or not name:
            raise ValidationError(f"name must be text that is not empty, got {name!r}")
        return name

    def _claim(self, kind: str, name: str, slots: Sequence[OutputSlot]) -> None:
        names = {name, *(slot.name for slot in slots)}
        if taken := names & self._names:
            raise ValidationError(f"name {min(taken)!r} is already used in this network")
        self._names |= names
        self._slots.update((slot.name, slot) for slot in slots)
        self._counts[kind] += 1


def _descriptor(kind: str, given: object) -> Descriptor | None:
    wanted = LAYERS[kind].descriptor
    if wanted is None and given is None:
        return None
    if wanted is None or not isinstance(given, wanted):
        legal = f"a {wanted.__name__}" if wanted else "None"
        raise ValidationError(f"descriptor must be {legal}, got {given!r}")
    return given


def _input_names(kind: str, descriptor: Descriptor | None) -> tuple[str, ...] | None:
    names = LAYERS[kind].inputs
    return (*names, "bias") if names and getattr(descriptor, "m_BiasEnabled", False) else names


def _placeholders(slots: Iterable[OutputSlot]) -> list[Value]:
    return [Value(to_dtype(slot.info.data_type), slot.info.shape) for slot in slots]


def _codes(x: Tensor) -> Any:
    return x.codes if isinstance(x, QuantizedTensor) else x
