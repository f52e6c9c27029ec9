"""Pairs a graph's tensors with those of another graph, or of itself in precise mode."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from contextlib import contextmanager

from tosa_api._typing import Array
from tosa_api.errors import TosaError
from tosa_api.graph import Graph, Source, block_of
from tosa_api.session import Session
from tosa_api.tools._difference import Difference, kind, shapes_fit
from tosa_api.tools._matching import Matching, Pair
from tosa_api.tools._outline import Outline
from tosa_api.tools._pairing import NO_COUNTERPART, Pairing
from tosa_api.tools._rewrites import Stretches
from tosa_api.tools._run import Run

REWRITTEN = "belongs to other operators, which reach the same result"


def pair_precise(pairing: Pairing, outputs_only: bool) -> None:
    run = pairing.run
    names = list(dict.fromkeys(run.block.outputs)) if outputs_only else run.computed
    run.compute(names)
    with _blamed("in precise mode"):
        precise = Session(run.session.graph, threads=run.session.threads, precise=True)
        results = precise.run(run.inputs, names) if names else []
    for name, theirs in zip(names, results, strict=True):
        add = pairing.add_constant if name in run.constants else pairing.add
        add(name, name, theirs)


def pair_graph(pairing: Pairing, graph: Graph | Source, outputs_only: bool) -> None:
    run = pairing.run
    with _blamed("the other graph"):
        session = Session(graph, threads=run.session.threads)
        names = block_of(session.graph).inputs
        by_name = set(names) == set(run.block.inputs)
        other = Run(
            session, dict(zip(run.block.inputs, run.inputs, strict=True)) if by_name else run.inputs
        )
    inputs = list(zip(run.block.inputs, run.block.inputs if by_name else names, strict=True))
    run.compute(_needed(run, outputs_only))
    with _blamed("the other graph"):
        other.compute(_needed(other, outputs_only))
    ours = Outline(run, {name: index for index, (name, _) in enumerate(inputs)})
    theirs = Outline(other, {key: index for index, (_, key) in enumerate(inputs)})

    outputs = _outputs(ours, theirs)
    for name, key in outputs:
        pairing.add(name, key, _as_output(run, name, other, key))
    counts = f"has {len(other.block.outputs)} outputs, but the graph has {len(run.block.outputs)}"
    for name in _unused(run.block.outputs, [name for name, _ in outputs]):
        pairing.add_missing(name, f"the other graph {counts}")
    for key in _unused(other.block.outputs, [key for _, key in outputs]):
        pairing.add_stray(key, f"is an output of the other graph, which {counts}")
    if not outputs_only:
        matching = Matching(ours, theirs, inputs)
        matching.match(outputs)
        _pair_inside(pairing, matching, set(outputs))


@contextmanager
def _blamed(side: str) -> Iterator[None]:
    try:
        yield
    except TosaError as error:
        error.args = (f"{side}: {error}",)
        raise


def _needed(run: Run, outputs_only: bool) -> list[str]:
    constants = [name for name in run.writers if name in run.constants]
    inner = [] if outputs_only else [*run.block.inputs, *run.results]
    return [*constants, *inner, *run.block.outputs]


def _outputs(ours: Outline, theirs: Outline) -> list[Pair]:
    """By name where that is no accident, and the rest by position."""
    names, keys = ours.run.block.outputs, theirs.run.block.outputs
    named = [
        name
        for name in dict.fromkeys(names)
        if name in theirs.run.outputs
        and (not ours.is_serial(name) or ours.history[name] == theirs.history[name])
    ]
    rest = zip(_unused(names, named), _unused(keys, named), strict=False)
    return list(dict.fromkeys([*((name, name) for name in named), *rest]))


def _unused(names: tuple[str, ...], used: list[str]) -> list[str]:
    taken = set(used)
    return [name for name in names if name not in taken]


def _as_output(run: Run, name: str, other: Run, key: str) -> Array | str:
    """A graph states its outputs' shapes and types, so those must be ours; floats may be wider."""
    ours, theirs = run.values[name], other.values[key]
    if ours.shape != theirs.shape:
        return f"has shape {list(theirs.shape)}, but {name!r} has {list(ours.shape)}"
    return _as_tensor(run, name, other, key)


def _as_tensor(run: Run, name: str, other: Run, key: str) -> Array | str:
    ours, theirs = run.values[name], other.values[key]
    if not shapes_fit(ours.shape, theirs.shape):
        return f"has shape {list(theirs.shape)}, but {name!r} has {list(ours.shape)}"
    if ours.dtype != theirs.dtype and not kind(ours.dtype) == kind(theirs.dtype) == "float":
        return f"is {theirs.dtype}, but {name!r} is {ours.dtype}"
    return theirs.reshape(ours.shape)


def _pair_inside(pairing: Pairing, matching: Matching, outputs: set[Pair]) -> None:
    run, other = matching.ours.run, matching.theirs.run

    @functools.cache
    def measured(name: str, key: str) -> Difference:
        return pairing.measured(name, key, _as_tensor(run, name, other, key))

    def agree(name: str, key: str) -> bool:
        return name in run.values and key in other.values and not measured(name, key).differing

    stretches = Stretches(matching, agree)
    constants: dict[Pair, None] = {}
    for name, key in matching.partner.items():
        if name not in matching.ours.step:
            continue
        if (name, key) not in outputs:
            if name in stretches.rewritten:
                pairing.unpaired[key] = REWRITTEN
                pairing.rewritten.append(name)
                continue
            pairing.keep(measured(name, key), _as_tensor(run, name, other, key))
        _find_constants(matching, stretches, (name, key), constants)
    for name, key in constants:
        pairing.add_constant(name, key, _as_tensor(run, name, other, key))
    paired = {layer.key for layer in pairing.layers}
    for key in other.results:
        if key not in paired:
            pairing.unpaired.setdefault(key, NO_COUNTERPART)


def _find_constants(
    matching: Matching, stretches: Stretches, start: Pair, found: dict[Pair, None]
) -> None:
    """Constants pair as the same operand of like operators whose other operands pair."""
    run, other = matching.ours.run, matching.theirs.run
    waiting = [start]
    while waiting:
        name, key = waiting.pop()
        if key not in other.writers:
            continue
        if matching.ours.operation(name) != matching.theirs.operation(key):
            continue
        operands = stretches.operands(name, key)
        fixed = [(a, b) for a, b in operands if a in run.constants and b in other.constants]
        varying = [pair for pair in operands if pair not in fixed]
        if all(matching.partner.get(a) == b and a not in stretches.rewritten for a, b in varying):
            new = [p for p in fixed if p not in found and p[0] in matching.ours.layers.names]
            found.update(dict.fromkeys(new))
            waiting += new
