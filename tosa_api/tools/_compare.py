"""Finds the layer at which two runs part ways."""

from __future__ import annotations

import functools
import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np

from tosa_api._printable import printable
from tosa_api._typing import Array, TensorLike
from tosa_api.bulk.sources import holds_several
from tosa_api.core.arrays import to_user
from tosa_api.errors import TosaError, ValidationError
from tosa_api.graphs import Graph, Source
from tosa_api.session import Inputs, Session
from tosa_api.tools import _case, _pairing, _plot
from tosa_api.tools._costs import constant_names
from tosa_api.tools._difference import Difference, aligned, measure
from tosa_api.tools._pairing import Dump
from tosa_api.tools._text import FilePath, shortened, table

Counterpart = Graph | Source | Mapping[str, TensorLike] | Literal["precise"]

#: A report names this many unpaired tensors of the graph; a sparse dump leaves hundreds.
MOST_LISTED = 12


@dataclass(frozen=True)
class Comparison:
    """What `compare` found."""

    #: Every paired tensor that depends on the inputs, in the graph's order.
    layers: tuple[Difference, ...]
    #: The paired constants that differ.
    constants: tuple[Difference, ...]
    #: The other side's tensors that were not compared, each with the reason.
    unpaired: dict[str, str]
    #: The graph's results that have no counterpart.
    unchecked: tuple[str, ...]
    _case: _case.Case | None = field(repr=False, compare=False)

    @property
    def first(self) -> Difference | None:
        """The first layer that differs."""
        return next((layer for layer in self.layers if layer.differing), None)

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`."""
        return {
            "first": self.first and self.first.name,
            "layers": [layer.to_dict() for layer in self.layers],
            "constants": [constant.to_dict() for constant in self.constants],
            "unpaired": dict(self.unpaired),
            "unchecked": list(self.unchecked),
        }

    def __str__(self) -> str:
        headers = ["Tensor", "Operator", "Differing", "Of", "Max error", "SQNR (dB)", "Paired with"]
        renamed = any(layer.key != layer.name for layer in self.layers)
        count = len(headers) - (not renamed)
        rows = [_row(layer)[:count] for layer in self.layers]
        lines = [f"Unpaired: {key!r} {reason}" for key, reason in self.unpaired.items()]
        if self.unchecked:
            names, more = self.unchecked[:MOST_LISTED], len(self.unchecked[MOST_LISTED:])
            lines.append(f"No counterpart: {', '.join(names)}" + f" and {more} more" * bool(more))
        lines += [f"Constant {one.name!r} {_differs(one)}" for one in self.constants]
        if first := self.first:
            source = f", from {first.location}" if first.location else ""
            what = f"{first.name!r} ({first.op or 'input'}{source})"
            lines.append(f"First difference: {what} {_differs(first)}")
        else:
            lines.append(f"No difference in {len(self.layers)} paired tensors")
        return "\n".join([table(headers[:count], rows, headers[2:6]), "", *map(printable, lines)])

    def plot(self, path: FilePath) -> None:
        """Plot each layer's differing share, largest error and SQNR, as .png, .svg or .pdf."""
        _plot.plot(self.layers, path)

    def extract(self, folder: FilePath) -> Path:
        """Write the first differing layer as a test case, and return its desc.json.

        The case holds the operators between that tensor and the paired ones before it.
        """
        if self._case is None:
            raise ValidationError("no layer differs, so there is no case to extract")
        return self._case.write(Path(folder))


def _row(layer: Difference) -> list[str]:
    return [
        *(layer.name, layer.op or "input", f"{layer.differing:,}", f"{layer.size:,}"),
        *(f"{layer.max_error:g}", f"{layer.sqnr:.1f}", shortened(layer.key, 40)),
    ]


def _differs(one: Difference) -> str:
    return f"differs in {one.differing:,} of {one.size:,} values, by up to {one.max_error:g}"


def compare(
    graph: Graph | Source,
    inputs: Inputs,
    against: Counterpart,
    *,
    atol: float = 0.0,
    rtol: float = 0.0,
    threads: int | None = None,
) -> Comparison:
    """Run a graph, and compare each tensor with its counterpart.

    Args:
        against: Another graph; "precise", for this graph in float64; or dumped tensors, as a
            mapping, an .npz file or a folder of .npy files. A dump's key is a tensor's name, or a
            name in a `.location`, which means the last operator that has it.
        atol, rtol: A value differs if its error is above `atol + rtol * abs(counterpart)`.
    """
    for name, bound in (("atol", atol), ("rtol", rtol)):
        if not isinstance(bound, int | float | np.floating) or not 0 <= bound < math.inf:
            raise ValidationError(f"{name} must be a number of at least 0, got {bound!r}")
    session = Session(graph, threads=threads)
    block = session.graph._block
    accepted = zip(session.inputs, session._arrays(session._accept(inputs)), strict=True)
    arrays = [to_user(np.array(array), tensor.tosa_dtype) for tensor, array in accepted]
    dump, pairs = _counterparts(session, arrays, against)
    names = list(dict.fromkeys(pairs.values()))
    ours = dict(zip(names, session.run(arrays, names), strict=True)) if names else {}

    writers = {name: operator for operator in block.operators for name in operator.outputs}
    order = {name: index for index, name in enumerate((*block.inputs, *writers))}
    unpaired = {key: "has no counterpart in the graph" for key in dump if key not in pairs}
    constants, found, case = constant_names(block) - set(block.outputs), [], None
    for key, name in sorted(pairs.items(), key=lambda pair: order[pair[1]]):
        theirs = aligned(ours[name], dump[key](), block.tensors[name])
        if isinstance(theirs, str):
            unpaired[key] = theirs
            continue
        writer = writers.get(name)
        op, location = (writer.op.name, writer.location) if writer else (None, None)
        errors = measure(ours[name], theirs, atol, rtol)
        found.append(Difference(name, key, op, location, theirs.size, *errors))
        if case is None and found[-1].differing and name not in constants:
            agreed = {one.name for one in found} - constants - {name}
            case = _case.Case(session, arrays, name, agreed, np.array(theirs))

    layers = tuple(one for one in found if one.name not in constants)
    if not any(layer.op for layer in layers):
        raise _nothing_paired(unpaired, [n for n in writers if n not in constants])
    checked = constants | {layer.name for layer in layers}
    return Comparison(
        layers=layers,
        constants=tuple(one for one in found if one.name in constants and one.differing),
        unpaired=unpaired,
        unchecked=tuple(name for name in _pairing.computed(block) if name not in checked),
        _case=case,
    )


def _nothing_paired(unpaired: Mapping[str, str], names: Sequence[str]) -> ValidationError:
    reasons = [f"{key!r} {reason}" for key, reason in unpaired.items()][:3]
    return ValidationError(
        f"no result of the graph has a counterpart: {'; '.join(reasons) or 'none was given'}. "
        f"A key must be a tensor's name, such as {names[:3]}, or a name in an operator's location"
    )


def _counterparts(
    session: Session, arrays: list[Array], against: Counterpart
) -> tuple[Dump, dict[str, str]]:
    """The other side's tensors, and the graph's tensor for each key that has one."""
    block = session.graph._block
    if isinstance(against, Mapping):
        dump = _pairing.dump_of(against)
    elif isinstance(against, str) and against == "precise":
        return _run_other(session, arrays, session.graph, precise=True)
    elif isinstance(against, str | os.PathLike) and holds_several(Path(against)):
        dump = _pairing.dump_in(Path(against))
    else:
        return _run_other(session, arrays, against, precise=False)
    return dump, _pairing.pair_keys(block, dump)


def _run_other(
    session: Session, arrays: list[Array], graph: Graph | Source, precise: bool
) -> tuple[Dump, dict[str, str]]:
    try:
        other = Session(graph, threads=session.threads, precise=precise)
        block = other.graph._block
        pairs = _pairing.pair_graphs(session.graph._block, block)
        by_name = {tensor.name: array for tensor, array in zip(session.inputs, arrays, strict=True)}
        given = by_name if by_name.keys() == set(block.inputs) else arrays
        results = dict(zip(pairs, other.run(given, list(pairs)), strict=True)) if pairs else {}
    except TosaError as error:
        error.args = (f"{'in precise mode' if precise else 'the other graph'}: {error}",)
        raise
    constants = constant_names(block)
    keys = [name for name in _pairing.computed(block) if name not in constants] + list(pairs)
    return {key: functools.partial(results.__getitem__, key) for key in keys}, pairs
