"""Finds the first layer at which two runs differ."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np

from tosa_api._generated.enums import Op
from tosa_api._typing import TensorLike
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import ValidationError
from tosa_api.graph import Graph, Source, as_graph
from tosa_api.session import Inputs, Session
from tosa_api.tools import _dumps
from tosa_api.tools._against_dump import pair_dump
from tosa_api.tools._against_graph import OTHER, blamed, pair_graph, pair_precise
from tosa_api.tools._against_twin import comparable, is_twin, pair_twin, run_twins
from tosa_api.tools._case import Case
from tosa_api.tools._comparison import Comparison
from tosa_api.tools._difference import Difference
from tosa_api.tools._inputs import as_codes
from tosa_api.tools._pairing import Pairing
from tosa_api.tools._plot import FORMATS
from tosa_api.tools._run import Run

Counterpart = Graph | Source | Mapping[str, TensorLike] | Literal["precise"]
Tolerance: TypeAlias = "float | np.floating[Any] | np.integer[Any]"


def compare(
    graph: Graph | Source,
    inputs: Inputs,
    against: Counterpart,
    *,
    atol: Tolerance = 0.0,
    rtol: Tolerance = 0.0,
    steps: Tolerance = 0.0,
    threads: int | None = None,
    outputs_only: bool = False,
    names: Mapping[str, str] | None = None,
    strict: bool = False,
    quantize: bool = False,
) -> Comparison:
    """Run a graph, and compare each tensor with its counterpart.

    Args:
        against: Another graph; "precise", for this graph in float64; or dumped tensors, as a
            mapping, an .npz file or a folder of .npy, .bin or .hex files. A dump's key is a
            tensor's name, or a name in a `.location`, which means that layer's result. If one
            graph has scales and the other is its float twin, real values are compared, and
            `inputs` may be real too.
        atol, rtol: A value differs if its error is above `atol + rtol * abs(counterpart)`.
        steps: Against a float twin, this many times a tensor's scale is allowed besides.
        outputs_only: Compare all of the graph's outputs and what it leaves in its variables, but
            no inner tensor.
        names: For a dump's keys or files that are named in another way, the tensor that each holds.
        strict: Fail if anything in a dump is not compared, if any constant in it differs, or if
            it lacks an output.
        quantize: Take real values for the inputs that have scales.
    """
    with ordinary_floats():  # or NumPy would take every subnormal value for 0
        atol, rtol = _tolerance("atol", atol), _tolerance("rtol", rtol)
        steps = _tolerance("steps", steps)
        sources = [Path(graph)] if isinstance(graph, str | os.PathLike) else []
        ours, other = as_graph(graph), _other_graph(against)
        if (other or _is_precise(against)) and (strict or names is not None):
            raise ValidationError(f"{'strict' if strict else 'names'} is only for a dump")
        if strict and outputs_only:
            raise ValidationError("strict compares all of a dump, and so not only its outputs")
        if other and isinstance(against, str | os.PathLike):
            sources.append(Path(against))
        if other and ((twin_first := is_twin(other, ours)) or is_twin(ours, other)):
            coded, twin = (other, ours) if twin_first else (ours, other)
            session = Session(coded, threads=threads)
            run, twin_run = run_twins(session, twin, inputs, twin_first, quantize)
            pairing = Pairing(run, atol, rtol)
            pair_twin(pairing, twin_run, steps, outputs_only)
            return _comparison(pairing, outputs_only, sources, of_twins=True)
        if steps:
            raise ValidationError("steps are only for a graph with scales against its float twin")
        session = Session(ours, threads=threads)
        pairing = Pairing(Run(session, as_codes(session, inputs, quantize)), atol, rtol)
        sources += _pair(pairing, other or against, outputs_only, names, strict)
        return _comparison(pairing, outputs_only, sources)


def _is_precise(against: Counterpart) -> bool:
    return isinstance(against, str) and against == "precise"


def _other_graph(against: Counterpart) -> Graph | None:
    if isinstance(against, Mapping) or _is_precise(against):
        return None
    if isinstance(against, str | os.PathLike) and _dumps.is_dump(Path(against)):
        return None
    with blamed(OTHER):
        return as_graph(against)


def _pair(
    pairing: Pairing,
    against: Counterpart,
    outputs_only: bool,
    names: Mapping[str, str] | None,
    strict: bool,
) -> list[Path]:
    """Fill `pairing`. Returns the dump's files, if any, which no plot or case may overwrite."""
    if isinstance(against, Mapping):
        pair_dump(pairing, _dumps.dump_of(against), outputs_only, names, strict)
        return []
    if _is_precise(against):
        pair_precise(pairing, outputs_only)
        return []
    if not isinstance(against, str | os.PathLike):
        pair_graph(pairing, as_graph(against), outputs_only)
        return []
    path = Path(against)
    with _dumps.dump_in(path) as dump:
        known = pair_dump(pairing, dump, outputs_only, names, strict)
    # A plot from an earlier comparison may be replaced.
    files = [path / file for file in dump.own_files(known)]
    return [path, *(file for file in files if file.suffix[1:].lower() not in FORMATS)]


def _comparison(
    pairing: Pairing, outputs_only: bool, sources: list[Path], of_twins: bool = False
) -> Comparison:
    run = pairing.run
    order = {name: index for index, name in enumerate((*run.block.inputs, *run.writers))}
    layers, constants = (
        sorted(found, key=lambda one: order.get(one.name, len(order)))
        for found in (pairing.layers, pairing.constants)
    )
    given = {layer.name for layer in layers if layer.key or not layer.problem}
    checked = {layer.name for layer in layers if not layer.problem}
    layers += pairing.variables
    if not layers:
        raise ValidationError("the graph has no result to compare")
    # A differing constant is listed only if no result differs, since a result says more.
    if not any(layer.differing for layer in layers):
        layers += [one for one in pairing.stated if one.differing]
    wanted = run.block.outputs if outputs_only else comparable(run) if of_twins else run.results
    return Comparison(
        layers=tuple(layers),
        constants=tuple(one for one in constants if one.differing),
        unpaired=pairing.unpaired,
        unchecked=tuple(name for name in wanted if name not in checked),
        _case=_first_case(pairing, layers),
        missing_outputs=tuple(name for name in run.block.outputs if name not in given),
        rewritten=tuple(sorted(pairing.rewritten, key=order.__getitem__)),
        _sources=tuple(path.absolute() for path in sources),
        _of_twins=of_twins,
        _noun=pairing.noun,
        _other_files=tuple(pairing.other_files),
        _in_nchw=frozenset(pairing.in_nchw),
        _guessed=pairing.guessed,
    )


def _tolerance(name: str, bound: object) -> float:
    number = bound.item() if isinstance(bound, np.integer | np.floating) else bound
    if not isinstance(number, int | float | np.floating) or not 0 <= number <= sys.float_info.max:
        raise ValidationError(f"{name} must be a number of at least 0, got {bound!r}")
    return number if isinstance(number, int) else float(number)  # float64 would round a large int


def _first_case(pairing: Pairing, layers: Sequence[Difference]) -> Case | str:
    run = pairing.run
    index = next((index for index, layer in enumerate(layers) if layer.differing), None)
    if index is None:
        return "no layer differs, so there is no case to extract"
    first = layers[index]
    if first.problem:
        return f"{first.name!r} could not be compared, so there is no case to extract"
    if first.op in (None, Op.VARIABLE_READ.name, Op.VARIABLE_WRITE.name):
        return f"{first.name!r} is an input or a variable, so there is no operator to extract"
    if first in pairing.stated:
        return f"{first.name!r} is a constant, so there is no operator to extract"
    agreed = {layer.name for layer in layers[:index]} - {first.name}
    theirs = pairing.differing[first.name, first.key].copy()
    return Case(run.session, run.inputs, first.name, agreed, theirs)
