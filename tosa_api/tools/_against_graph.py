"""Pairs a graph's tensors with those of another graph, or of itself in precise mode."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from contextlib import contextmanager

from tosa_api._typing import Array
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import TosaError
from tosa_api.graph import Graph, block_of
from tosa_api.session import Session
from tosa_api.tools._difference import Difference, kind, shapes_fit
from tosa_api.tools._matching import Matching
from tosa_api.tools._outline import Outline
from tosa_api.tools._pairing import NO_COUNTERPART, Pairing
from tosa_api.tools._ports import Pair, pair_ports, unused
from tosa_api.tools._rewrites import Stretches
from tosa_api.tools._run import Run
from tosa_api.tools._state import State, final_values

OTHER = "the other graph"
REWRITTEN = "belongs to other operators, which reach the same result"


def pair_precise(pairing: Pairing, outputs_only: bool) -> None:
    run = pairing.run
    names = list(dict.fromkeys(run.block.outputs)) if outputs_only else run.computed
    run.compute(names)
    with blamed("in precise mode"):
        precise = Session(run.session.graph, threads=run.session.threads, precise=True)
        results = precise.run(run.inputs, names)
    for name, theirs in zip(names, results, strict=True):
        add = pairing.add_folded if name in run.constants else pairing.add
        add(name, name, theirs)
    if written := State(run.block).written:
        ours, exact = final_values(run), precise.variables
        for name in written:
            _pair_variable(pairing, (name, name), ours[name], exact[name])


def pair_graph(pairing: Pairing, graph: Graph, outputs_only: bool) -> None:
    run = pairing.run
    with blamed(OTHER):
        session = Session(graph, threads=run.session.threads)
        keys = block_of(session.graph).inputs
        inputs = pair_ports(run.block.inputs, keys)
        arrays = dict(zip(run.block.inputs, run.inputs, strict=True))
        given = {key: arrays[name] for name, key in inputs}
        other = Run(session, given if len(keys) == len(arrays) else run.inputs)
    run.compute(_needed(run, outputs_only))
    with blamed(OTHER):
        other.compute(_needed(other, outputs_only))
    ours = Outline(run, {name: index for index, (name, _) in enumerate(inputs)})
    theirs = Outline(other, {key: index for index, (_, key) in enumerate(inputs)})

    outputs = _pair_outputs(pairing, ours, theirs)
    written = _pair_variables(pairing, other)
    if not outputs_only:
        matching = Matching(ours, theirs, inputs)
        matching.match(outputs, written)
        _pair_inside(pairing, matching, set(outputs))


@contextmanager
def blamed(side: str) -> Iterator[None]:
    """Prefix errors with `side`, to say which of the compared runs failed."""
    try:
        yield
    except TosaError as error:
        error.args = (f"{side}: {error}",)
        raise


def _needed(run: Run, outputs_only: bool) -> list[str]:
    constants = [name for name in run.writers if name in run.constants]
    inner = [] if outputs_only else [*run.block.inputs, *run.results]
    return [*constants, *inner, *run.block.outputs]


def _pair_outputs(pairing: Pairing, ours: Outline, theirs: Outline) -> list[Pair]:
    run, other = ours.run, theirs.run
    names, keys = run.block.outputs, other.block.outputs
    pairs = pair_ports(names, keys, lambda name: ours.history[name] == theirs.history[name])
    for name, key in dict.fromkeys(pairs):
        pairing.add(name, key, as_declared(name, run.values[name], other.values[key]))
    counts = f"has {len(keys)} outputs, but the graph has {len(names)}"
    for name in unused(names, (name for name, _ in pairs)):
        pairing.add_missing(name, f"the other graph {counts}")
    for key in unused(keys, (key for _, key in pairs)):
        pairing.add_stray(key, f"is an output of the other graph, which {counts}")
    return list(dict.fromkeys(pairs))


def _pair_variables(pairing: Pairing, other: Run) -> list[Pair]:
    """Pair the variables that either graph writes. Returns the tensors last written to them."""
    ours, theirs = State(pairing.run.block), State(other.block)
    if not (ours.written or theirs.written):
        return []
    values = final_values(pairing.run)
    with blamed(OTHER):
        others = final_values(other)
    pairs, sources = pair_ports(list(ours.declared), list(theirs.declared)), []
    for name, key in pairs:
        if name in ours.written or key in theirs.written:
            _pair_variable(pairing, (name, key), values[name], others[key])
        if (source := ours.written.get(name)) and (their_source := theirs.written.get(key)):
            sources.append((source, their_source))
    for name in unused(list(ours.written), (name for name, _ in pairs)):
        pairing.add_variable(name, "", values[name], "the other graph lacks this variable")
    for key in unused(list(theirs.written), (key for _, key in pairs)):
        pairing.add_variable(key, key, None, "is a variable that only the other graph has")
    return sources


def _pair_variable(pairing: Pairing, pair: Pair, ours: Array | None, theirs: Array | None) -> None:
    if theirs is not None:
        found = theirs if ours is None else as_declared(pair[0], ours, theirs)
        pairing.add_variable(*pair, ours, found)
    elif ours is not None:
        pairing.add_variable(*pair, ours, "is left without a value")


def as_declared(name: str, ours: Array, theirs: Array) -> Array | str:
    """`theirs`, or why it cannot be compared. An output or a variable needs our exact shape."""
    if ours.shape != theirs.shape:
        return f"has shape {list(theirs.shape)}, but {name!r} has {list(ours.shape)}"
    return _as_ours(name, ours, theirs)


def _as_tensor(run: Run, name: str, other: Run, key: str) -> Array | str:
    return _as_ours(name, run.values[name], other.values[key])


def _as_ours(name: str, ours: Array, theirs: Array) -> Array | str:
    """The types must be equal, except that floats may differ in width or be block-scaled."""
    if not shapes_fit(ours.shape, theirs.shape):
        return f"has shape {list(theirs.shape)}, but {name!r} has {list(ours.shape)}"
    if not (_is_real(ours) and _is_real(theirs)) and _type(ours) != _type(theirs):
        return f"is {_type(theirs)}, but {name!r} is {_type(ours)}"
    if isinstance(theirs, BlockScaled):
        return theirs if theirs.shape == ours.shape else theirs.dequantize().reshape(ours.shape)
    return theirs.reshape(ours.shape)


def _is_real(values: Array) -> bool:
    return isinstance(values, BlockScaled) or kind(values.dtype) == "float"


def _type(values: Array) -> str:
    return "block-scaled " * isinstance(values, BlockScaled) + str(values.dtype)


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
    """Pair constants at the same position of equal operators whose other operands are paired."""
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
