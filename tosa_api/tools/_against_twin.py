"""Pairs a quantised graph's real values with those of its twin: the same network in floats.

The two graphs have different operators, so inner tensors pair only by names and locations.
A quantised tensor's integers are called its codes.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tosa_api._typing import Array
from tosa_api.analysis import ports
from tosa_api.analysis.real_values import dequantized, is_real, quantized
from tosa_api.errors import ValidationError
from tosa_api.graph import Graph, block_of
from tosa_api.ir.records import Tensor
from tosa_api.session import Inputs, Session
from tosa_api.tools._against_graph import as_declared, blamed
from tosa_api.tools._difference import measure, shapes_fit
from tosa_api.tools._inputs import input_array
from tosa_api.tools._locations import LayerEnds
from tosa_api.tools._pairing import NO_COUNTERPART, Pairing
from tosa_api.tools._ports import Pair, is_made_up, pair_ports, unused
from tosa_api.tools._run import Run
from tosa_api.tools._state import State
from tosa_api.tools._steps import errors_in_steps, step_sizes

TWIN = "the float twin"


def is_twin(graph: Graph, other: Graph) -> bool:
    """Whether `other` is `graph` in floats, rather than a quantised copy that states no scales."""
    ours, theirs = list(_varying(graph)), list(_varying(other))
    if not any(one.quantization for one in ours) or any(one.quantization for one in theirs):
        return False
    inputs = pair_ports(block_of(graph).inputs, block_of(other).inputs)
    if any(graph.tensors[a].quantization and is_real(other.tensors[b]) for a, b in inputs):
        return True
    has_codes = any(one.dtype.kind == "i" and one.dtype.itemsize <= 2 for one in theirs)
    return not has_codes and any(map(is_real, theirs))


def _varying(graph: Graph) -> Iterator[Tensor]:
    block = block_of(graph)
    constants = set(block.constants)
    return (tensor for name, tensor in block.tensors.items() if name not in constants)


def run_twins(
    session: Session, twin: Graph, inputs: Inputs, twin_first: bool, quantize: bool
) -> tuple[Run, Run]:
    """`inputs` are real values or codes, for the twin's ports if it was given first."""
    with blamed(TWIN):
        other = Session(twin, threads=session.threads)
    ours, theirs = ({one.name: one for one in side.inputs} for side in (session, other))
    if len(ours) != len(theirs):
        raise ValidationError(
            f"the quantised graph's inputs are {list(ours)}, but {TWIN}'s are {list(theirs)}"
        )
    first = (other if twin_first else session).inputs
    given = dict(zip((one.name for one in first), ports.in_order(first, inputs), strict=True))
    codes, reals = {}, {}
    for name, key in pair_ports(list(ours), list(theirs)):
        tensor, array = ours[name], input_array(name, given[key if twin_first else name])
        if is_real(array) or quantize:
            codes[name], real = quantized(tensor, array), array
        else:
            ports.accept(tensor, array)  # which takes either sign of an unsigned port
            stored = array.astype(tensor.dtype) if tensor.quantization else array
            codes[name], real = array, dequantized(tensor, stored)
        are_real = is_real(real) and is_real(theirs[key])
        with np.errstate(over="ignore"):
            reals[key] = real.astype(theirs[key].dtype) if are_real else real
    run = Run(session, codes)
    with blamed(TWIN):
        return run, Run(other, reals)


def comparable(run: Run) -> list[str]:
    """The results that stand for real values, and the outputs."""
    tensors = run.block.tensors
    return [
        name
        for name in run.results
        if name in run.outputs or tensors[name].quantization or is_real(tensors[name])
    ]


def pair_twin(pairing: Pairing, other: Run, steps: float, outputs_only: bool) -> None:
    run = pairing.run
    named = _by_name(run, other)
    outputs = _outputs(run, other, named)
    inputs = pair_ports(run.block.inputs, other.block.inputs)
    scaled = [pair for pair in inputs if run.block.tensors[pair[0]].quantization]
    inner = [pair for pair in named.items() if pair[0] not in run.outputs]
    pairs = list(dict.fromkeys(outputs if outputs_only else [*scaled, *inner, *outputs]))
    run.compute(name for name, _ in pairs)
    with blamed(TWIN):
        other.compute(key for _, key in pairs)
    for name, key in pairs:
        _add(pairing, name, key, other.values[key], steps)

    paired = {name for name, _ in outputs}
    for name in dict.fromkeys(run.block.outputs):
        if name not in paired:
            pairing.add_missing(name, f"{TWIN} has no tensor of this name, and no output left")
    keys, later = {key for _, key in pairs}, _downstream(other, {key for _, key in outputs})
    for key in dict.fromkeys(other.block.outputs):
        if key in later:
            pairing.unpaired[key] = f"is an output of {TWIN}, computed after the graph ends"
        elif key not in keys:
            pairing.add_stray(key, f"is an output of {TWIN}, and {NO_COUNTERPART}")
    for name in State(run.block).written | State(other.block).written:
        pairing.add_variable(name, name, None, "is a variable, and those have no scales")


def _by_name(run: Run, other: Run) -> dict[str, str]:
    ours, theirs = LayerEnds(run), LayerEnds(other)
    order = {key: index for index, key in enumerate(other.results)}

    def meant(label: str) -> str | None:
        if label in order and not is_made_up(label):
            return label
        return theirs.end(label) if label in theirs.members else None

    names = comparable(run)
    found = {n: key for n in names if not is_made_up(n) and (key := meant(n)) and key in order}
    taken = set(found.values())
    # An operator that fuses two layers gives the later one's result, so later tensors pair first.
    for name in reversed(names):
        labels = (label for label in ours.names[name] if ours.end(label) == name)
        keys = [key for key in map(meant, labels) if key and key in order]
        if name not in found and keys and (last := max(keys, key=order.__getitem__)) not in taken:
            found[name] = last
            taken.add(last)
    return found


def _outputs(run: Run, other: Run, named: dict[str, str]) -> list[Pair]:
    """Pair by name before position, so that logits are not paired with the twin's softmax."""
    names, keys = (list(dict.fromkeys(side.block.outputs)) for side in (run, other))
    pairs = [(name, named[name]) for name in names if name in named]
    left = unused(keys, (key for _, key in pairs))
    if len(left) > len(names) - len(pairs):
        left = unused(left, _downstream(other, {key for _, key in pairs}))
    return pairs + pair_ports([name for name in names if name not in named], left)


def _downstream(run: Run, sources: set[str]) -> set[str]:
    reached = set(sources)
    for operator in run.block.operators:
        if not reached.isdisjoint(operator.inputs):
            reached.update(operator.outputs)
    return reached - sources


def _add(pairing: Pairing, name: str, key: str, theirs: Array, steps: float) -> None:
    tensor, codes = pairing.run.tensor(name), pairing.run.values[name]
    meaning = tensor.quantization
    if meaning is None:
        pairing.add(name, key, as_declared(name, codes, theirs))
    elif not is_real(theirs):
        pairing.add(name, key, f"is {theirs.dtype}, but {name!r} stands for real values")
    elif not shapes_fit(codes.shape, theirs.shape):
        shapes = f"has shape {list(theirs.shape)}, but {name!r} has {list(codes.shape)}"
        pairing.add(name, key, shapes)
    else:
        ours, theirs = dequantized(tensor, codes), theirs.reshape(codes.shape)
        allowed = pairing.atol + steps * step_sizes(meaning, codes.shape).ravel()
        layer = pairing.described(name, key, measure(ours, theirs, allowed, pairing.rtol))
        pairing.keep(replace(layer, **errors_in_steps(meaning, ours, theirs)), theirs)
