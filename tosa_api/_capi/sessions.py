"""A Session as C callers have it: with ports in C's types, and the tensors of its latest run.

A port describes one of the graph's tensors. `stated` is the type and shape that the caller gave an
output, either of which may be left open. `label` names the C function in errors.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple, cast

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array, Level
from tosa_api.analysis import ports
from tosa_api.analysis.inference import is_static
from tosa_api.core.arrays import Value, held_shape, presented, to_user, value_of, zeros
from tosa_api.errors import TosaError, UnsupportedError, ValidationError, broken
from tosa_api.graph import load
from tosa_api.hooks import calls
from tosa_api.ir.records import UNSIGNED, Block, Shape, Tensor
from tosa_api.runtime.prepared import checked_timeout
from tosa_api.session import Session, prepared_of


def wrong_argument(label: str, message: str) -> TosaError:
    return broken(ValidationError, label, "wrong_argument", message)


class Port(NamedTuple):
    name: str
    c_name: bytes
    code: DType
    shape: Shape | None
    #: In the caller's memory; 0 if a size is unknown.
    nbytes: int


def _port(tensor: Tensor) -> Port:
    code = UNSIGNED[tensor.tosa_dtype] if tensor.unsigned else tensor.tosa_dtype
    c_name = tensor.name.encode(errors="surrogateescape")
    return Port(tensor.name, c_name, code, tensor.shape, _nbytes(tensor))


def _nbytes(tensor: Tensor) -> int:
    """Its bytes in the caller's memory, or 0 if a size is unknown.

    Block-scaled tensors are packed, but an fp4 or fp6 value without a scale takes a byte.
    """
    code, shape = tensor.tosa_dtype, tensor.shape
    if shape is None or None in shape:
        return 0
    sizes = held_shape(code, shape) if code in BLOCK_VALUES else shape
    return math.prod(size or 0 for size in sizes) * tensor.dtype.itemsize


def _calls_out(block: Block) -> bool:
    is_own = any(operator.op is Op.CUSTOM for operator in block.operators)
    return is_own or any(map(_calls_out, block.regions))


class _Run(NamedTuple):
    inputs: list[Array]
    #: By name: its outputs, and the other tensors once one has been asked for.
    tensors: dict[str, Array]


class OpenSession:
    def __init__(
        self,
        path: str,
        entry: str | int | None,
        timeout: float | None,
        threads: int,
        level: Level | None,
        tuned: bool,
    ) -> None:
        self._timeout = checked_timeout(timeout)
        try:
            graph = load(path, entry=entry)
        except OSError as error:
            raise wrong_argument(path, error.strerror or str(error)) from None
        self._session = Session(
            graph, threads=threads, level=level, kernels="tuned" if tuned else "reference"
        )
        self._prepared = prepared = prepared_of(self._session)
        self.inputs = tuple(map(_port, prepared.inputs))
        self.outputs = tuple(map(_port, prepared.outputs))
        #: With variables or a CUSTOM, a run cannot be repeated to get its intermediate tensors, so
        #: every run keeps them all.
        self.has_effects = prepared.has_variables or _calls_out(prepared.block)
        self._latest: _Run | None = None

    @functools.cached_property
    def _ports(self) -> dict[str, Port]:
        block = self._prepared.block
        names = [*block.inputs, *(name for one in block.operators for name in one.outputs)]
        return {one.name: _port(one) for one in ports.ports(block, names, self._prepared.unsigned)}

    @property
    def tensors(self) -> tuple[Port, ...]:
        """C keeps pointers to their names, so of threads that ask together, all get the first's."""
        if "_tensors" not in vars(self):
            vars(self).setdefault("_tensors", tuple(self._ports.values()))
        return cast("tuple[Port, ...]", vars(self)["_tensors"])

    @functools.cached_property
    def _computed(self) -> list[str]:
        """The outputs, and all else that is neither given nor stored in the file."""
        block = self._prepared.block
        known = {*block.inputs, *block.literals, *block.outputs}
        return [*block.outputs, *(name for name in self._ports if name not in known)]

    def check_counts(self, label: str, inputs: int, outputs: int) -> None:
        for role, count, expected in (
            ("inputs", inputs, self.inputs),
            ("outputs", outputs or len(self.outputs), self.outputs),
        ):
            if count != len(expected):
                names = [one.name for one in expected]
                message = f"the graph has {len(names)} {role}, {names}, but got {count}"
                raise broken(ValidationError, label, "operand_count", message)

    def foresee(self, label: str, inputs: Sequence[Value], stated: Sequence[Value]) -> list[Value]:
        """The types and shapes of the outputs that a run would give."""
        prepared = self._prepared
        self._check_inputs(label, inputs)
        given = [
            to_user(
                zeros(one.code, one.shape) if one.data is None else one.data, one.code, one.shape
            )
            for one in inputs
        ]
        values = prepared.infer(prepared.accept(given)).values
        for port, one in zip(self.inputs, inputs, strict=True):
            if one.data is None and port.name in prepared.deciding:
                raise wrong_argument(label, f"input {port.name!r} has no data, but decides a shape")
        results = []
        for port, wanted in zip(self.outputs, stated, strict=False):
            if not is_static(values[port.name]):
                message = f"only a run can tell the shape of {port.name!r}; fetch it after one"
                raise UnsupportedError(f"{label}: {message}")
            results.append(_agreed(label, port, Value(port.code, values[port.name].shape), wanted))
        return results

    def run(self, label: str, inputs: Sequence[Value], stated: Sequence[Value]) -> list[Value]:
        self._check_inputs(label, inputs)
        arrays = [presented(one) for one in inputs if one.data is not None]
        latest = _Run(arrays, self._compute(arrays, everything=self.has_effects))
        self._latest = latest
        return [
            _agreed(label, port, _value(port, latest.tensors[port.name]), wanted)
            for port, wanted in zip(self.outputs, stated, strict=False)
        ]

    def _check_inputs(self, label: str, inputs: Sequence[Value]) -> None:
        """An unsigned input also takes the signed type, as in Python."""
        for port, tensor, one in zip(self.inputs, self._prepared.inputs, inputs, strict=True):
            if one.code not in (port.code, tensor.tosa_dtype):
                found, wanted = DType(one.code).name.lower(), port.code.name.lower()
                message = f"input {port.name!r} is {found}, but the graph takes {wanted}"
                raise broken(ValidationError, label, "wrong_type", message)
            if not calls.shapes_agree(one.shape, port.shape):
                wanted = calls.describe([Value(port.code, port.shape)])
                message = f"input {port.name!r} is {calls.describe([one])}, not {wanted}"
                raise wrong_argument(label, message)

    def _compute(self, inputs: list[Array], everything: bool) -> dict[str, Array]:
        names = self._computed if everything else None
        results = self._session.run(inputs, names, timeout=self._timeout)
        return dict(zip(names or self._prepared.block.outputs, results, strict=True))

    def fetch(self, label: str, name: str, stated: Value) -> Value:
        block, latest = self._prepared.block, self._latest
        if name not in self._ports:
            raise wrong_argument(label, f"the graph has no tensor named {name!r}")
        if name in block.literals:
            array = self._session.graph.constant(name)
        elif latest is None:
            raise wrong_argument(label, f"{name!r} has no values until a run has succeeded")
        elif name in block.inputs:
            array = latest.inputs[block.inputs.index(name)]
        else:
            if name not in latest.tensors:  # the run fused it away, or reused its memory
                latest.tensors.update(self._compute(latest.inputs, everything=True))
            array = latest.tensors[name]
        port = self._ports[name]
        return _agreed(label, port, _value(port, array), stated)

    def forget(self) -> None:
        self._latest = None

    def reset(self) -> None:
        self._session.reset_variables()


def _value(port: Port, array: Array) -> Value:
    value = value_of(array, port.code)
    return Value(port.code, value.shape, value.data)


def _agreed(label: str, port: Port, result: Value, stated: Value) -> Value:
    typed = Value(stated.code or result.code, stated.shape)
    if not calls.agree([result], [typed]):
        rule = "output_shape" if typed.code == result.code else "wrong_type"
        message = f"{port.name!r} is {calls.describe([result])}, not {calls.describe([typed])}"
        raise broken(ValidationError, label, rule, message)
    return result
