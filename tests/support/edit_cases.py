"""Graphs and helpers for the tests of editing."""

import numpy as np

import tosa_api as tosa
from support import random_networks

X = np.int32([[1, -5, 2], [7, 0, -3]])


def operators(graph):
    """Every operator, those of regions first, as a rule meets them."""
    for operator in graph.operators:
        for region in operator.regions:
            yield from operators(region)
        yield operator


def computing(graph):
    return [one.op.name for one in graph.operators if not one.op.name.startswith("CONST")]


def restate(graph):
    """A rule that calls each operator anew."""
    types = {
        (one.op, one.outputs): block.tensors[one.outputs[0]].tosa_dtype
        for block in (graph, *(r for one in operators(graph) for r in one.regions))
        for one in block.operators
        if one.op in (tosa.Op.CAST, tosa.Op.RESCALE)
    }

    def rule(operator, *operands):
        dtype = types.get((operator.op, operator.outputs))
        return tosa.apply(operator.op, operands, operator.attribute, out_dtype=dtype)

    return rule


def outcome(function, *inputs):
    try:
        return [(one.dtype, one.shape, one.tobytes()) for one in function(*inputs)]
    except tosa.UnpredictableError:
        return tosa.UnpredictableError


def runner(graph):
    """The plain kernels of a session are the judge: no edit or eager call goes through one."""
    session = tosa.Session(graph, threads=1, kernels="reference")
    return lambda *inputs: session.run(list(inputs))


def history(function, samples):
    return [outcome(function, sample) for sample in samples]


def stateful_network(seed):
    """A float graph of branches, loops and variables, and several inputs to run in turn."""
    rng = np.random.default_rng(seed)

    def pick(options):
        return options[rng.integers(len(options))]

    def numbers():
        return rng.integers(-4, 5, 3).astype(np.float32)

    def step(values, names, depth):
        a, b, kind = pick(values), pick(values), rng.integers(6 if depth < 2 else 4)
        if kind == 0 and names:
            return tosa.sub(tosa.variable_read(pick(names)), a)
        if kind == 1 and names:
            tosa.variable_write(tosa.clamp(a, -9.0, 9.0), pick(names))
            return b
        if kind == 4:
            test = tosa.greater(tosa.reduce_sum(a, 0), 0.0)
            return tosa.cond_if(test, [a, b], part(names, depth), part(names, depth))[0]
        if kind == 5:
            body = part(names, depth)
            return tosa.while_loop(
                [a, np.int32([0])],
                lambda _, count: tosa.greater(2, count),
                lambda x, count: (body(x), tosa.add(count, 1)),
            )[0]
        return pick([tosa.add, tosa.maximum, tosa.sub])(a, pick([b, numbers()]))

    def part(names, depth, length=2):
        def run(*inputs):
            values = list(inputs)
            for _ in range(length):
                values.append(step(values[-3:], names, depth + 1))
            return values[-1]

        return run

    def network(x):
        for name in "abc":
            tosa.variable(name, (3,), np.float32, initial_value=numbers())
        middle = tosa.named(tosa.negate(part(["a", "b"], -1, 5)(x)), "middle")
        return tosa.abs(part(["c"], -1, 5)(middle))

    return tosa.trace(network, numbers()), [numbers() for _ in range(4)]


def random_network(seed):
    graph, x = random_networks.network(seed)
    return graph, [x]


def with_locations(graph):
    """The graph as a loaded file, with a location on each operator."""
    block = graph._block
    located = (one._replace(location=f"model.py:{i}") for i, one in enumerate(block.operators))
    return tosa.load(tosa.Graph(block._replace(operators=tuple(located)), None).to_bytes())


def locations(graph):
    return {name: one.location for one in graph.operators for name in one.outputs}
