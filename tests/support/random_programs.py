"""Seeded programs with branches, loops, variables and scatters, for tracing and for NumPy.

A program is its statements and the numbers of the values that it gives. Each statement adds values,
all of one shape, to those that the program was given.
"""

import numpy as np

import tosa_api as tosa

SHAPE = (1, 12, 2)
VARIABLES = ("u", "v")


def draw(rng, inputs, outputs, depth=0):
    statements, count = [], inputs

    def picks(n):
        return [int(rng.choice([count - 1, rng.integers(count)])) for _ in range(n)]

    kinds = ["mix", "same", "constant", "scatter", "scatter", "read", "write", "update"]
    for kind in rng.choice(kinds + ["branch", "loop"] * (depth < 2), rng.integers(0, 7)):
        name, n = rng.choice(VARIABLES).item(), int(rng.integers(1, 4))
        if kind == "branch":
            more = [draw(rng, n, 2, depth + 1) for _ in range(2)]
            statements.append((kind, picks(n + 1), *more))
            count += 2
        elif kind == "loop":
            times = int(rng.choice([0, 1, 2, 9]))
            statements.append((kind, picks(n), times, draw(rng, n, n, depth + 1)))
            count += n
        else:
            statements.append((kind, picks(2), name, rng.random() < 0.3))
            count += kind != "write"
    return statements, picks(outputs)


def perform(machine, program, inputs):
    values = list(inputs)
    for kind, operands, *more in program[0]:
        values += getattr(machine, kind)([values[i] for i in operands], *more)
    return [values[i] for i in program[1]]


class Failure(Exception):
    pass


class _Machine:
    def update(self, operands, name, may_fail):
        changed = self.scatter([*self.read(operands, name), operands[0]], name, may_fail)
        self.write(changed, name)
        return changed


class InNumPy(_Machine):
    def __init__(self, variables):
        self.variables = variables

    def mix(self, operands, *_):
        return [operands[0] ^ operands[1][:, ::-1]]

    def same(self, operands, *_):
        return operands[:1]

    def constant(self, *_):
        return [np.arange(24, dtype=np.int8).reshape(SHAPE)]

    def scatter(self, operands, _, may_fail):
        target, source = operands[0].copy(), operands[1]
        index = source[0, 0, 0] & (15 if may_fail else 7)
        if index >= SHAPE[1]:
            raise Failure
        target[0, index] = source[0, 1] ^ 5
        return [target]

    def read(self, _, name, *__):
        return [self.variables[name]]

    def write(self, operands, name, *_):
        self.variables[name] = operands[0]
        return []

    def branch(self, operands, then, otherwise):
        return perform(self, then if operands[0][0, 0, 0] > 20 else otherwise, operands[1:])

    def loop(self, operands, times, body):
        for _ in range(times):
            operands = perform(self, body, operands)
        return operands


class Traced(_Machine):
    def mix(self, operands, *_):
        return [tosa.bitwise_xor(operands[0], tosa.reverse(operands[1], 1))]

    def same(self, operands, *_):
        return [tosa.reshape(tosa.reshape(operands[0], (24,)), SHAPE)]

    def constant(self, *_):
        return [tosa.const(InNumPy.constant(self)[0])]

    def first(self, value):
        return tosa.cast(tosa.reshape(tosa.slice(value, (0, 0, 0), (1, 1, 1)), (1, 1)), np.int32)

    def scatter(self, operands, _, may_fail):
        index = tosa.bitwise_and(self.first(operands[1]), 15 if may_fail else 7)
        row = tosa.bitwise_xor(tosa.slice(operands[1], (0, 1, 0), (1, 1, 2)), 5)
        return [tosa.scatter(operands[0], index, row)]

    def read(self, _, name, *__):
        return [tosa.variable_read(name)]

    def write(self, operands, name, *_):
        tosa.variable_write(operands[0], name)
        return []

    def branch(self, operands, *programs):
        branches = [lambda *x, one=one: perform(self, one, x) for one in programs]
        return tosa.cond_if(tosa.greater(self.first(operands[0]), 20), operands[1:], *branches)

    def loop(self, operands, times, body):
        return tosa.while_loop(
            [np.int32([0]), *operands],
            lambda i, *_: tosa.greater(times, i),
            lambda i, *x: [tosa.add(i, 1), *perform(self, body, x)],
        )[1:]
