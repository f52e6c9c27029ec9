"""Moves a decoder's key-value cache from its inputs and outputs into variables.

python examples/cache_in_variables.py decoder.tosa stateful.tosa
"""

import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

import tosa_api as tosa

MOVES = (tosa.Op.TRANSPOSE, tosa.Op.RESHAPE)


def cache_in_variables(graph: tosa.Graph, initial: Mapping[str, Any] | None = None) -> tosa.Graph:
    """The graph without its cache's inputs and outputs; a variable is named after each input.

    A cache is an input that is rearranged, updated by a SCATTER, and rearranged back into an
    output. Its variable has the SCATTER's layout, so that the way there is not gone for every
    token. It starts as zeros, or as the array that `initial` has for the input.
    """
    producers = {name: one for one in graph.operators for name in one.outputs}
    inputs = {tensor.name: tensor for tensor in graph.inputs}

    def origin(name: str) -> str:
        while name in producers and producers[name].op in MOVES:
            name = producers[name].inputs[0]
        return name

    scatters, starts, outputs = {}, {}, []
    for output in graph.outputs:
        update = producers.get(origin(output.name))
        if update and update.op is tosa.Op.SCATTER and (name := origin(update.inputs[0])) in inputs:
            there = graph.extract([name], update.inputs[:1])
            _check_round_trip(graph.extract(update.outputs, [output.name]), there)
            cache = inputs.pop(name)
            zeros = np.zeros([size or 0 for size in cache.shape or ()], cache.dtype)
            scatters[name], (starts[name],) = update, there((initial or {}).get(name, zeros))
        else:
            outputs.append(output.name)
    step = graph.extract(
        [*(one.inputs[0] for one in scatters.values()), *inputs],
        [*(one.outputs[0] for one in scatters.values()), *outputs],
    )

    def stateful(*others: Any) -> list[Any]:
        for name, start in starts.items():
            tosa.variable(name, start.shape, start.dtype, initial_value=start)
        results = step(*map(tosa.variable_read, starts), *others)
        for name, updated in zip(starts, results, strict=False):
            tosa.variable_write(updated, name)
        return results[len(starts) :]

    placeholders = [tosa.placeholder(one.shape or (), one.dtype) for one in inputs.values()]
    return tosa.trace(stateful, *placeholders, names=list(inputs), output_names=outputs)


def _check_round_trip(back: tosa.Graph, there: tosa.Graph) -> None:
    """Skipping both rearrangements between two tokens is right only if one undoes the other."""
    (stored,) = back.inputs
    sample = np.random.default_rng(0).integers(-100, 100, stored.shape).astype(stored.dtype)
    if not np.array_equal(there(*back(sample))[0], sample):
        raise ValueError(f"{back.outputs[0].name} does not have its input's layout")


if __name__ == "__main__":
    cache_in_variables(tosa.load(sys.argv[1])).save(sys.argv[2])
