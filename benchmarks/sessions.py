"""What a session costs beyond its kernels: a new input size, and an iteration of a loop.

python benchmarks/sessions.py MODEL.tosa   # a model with one input, whose batch is unknown
"""

from __future__ import annotations

import argparse
import time

import numpy as np

import tosa_api as tosa

ROUNDS = 7
ITERATIONS = 200_000


def seconds(session: tosa.Session, *inputs: np.ndarray) -> float:
    start = time.perf_counter()
    session.run(list(inputs))
    return time.perf_counter() - start


def new_size(graph: tosa.Graph) -> float:
    """The median over batches of 2 to 32, of a first run's time less a second's."""
    session = tosa.Session(graph, threads=1)
    (given,) = session.inputs
    batches = [np.zeros((n, *given.shape[1:]), given.dtype) for n in range(1, 33)]
    costs = [seconds(session, x) - seconds(session, x) for x in batches]
    return float(np.median(costs[1:]))


def iteration() -> float:
    """Of a loop with a comparison, an addition and an exclusive or, each on one element."""

    def function(*carried: np.ndarray) -> list[np.ndarray]:
        return tosa.while_loop(
            list(carried),
            lambda i, _: tosa.greater(ITERATIONS, i),
            lambda i, bits: (tosa.add(i, 1), tosa.bitwise_xor(bits, i)),
        )

    zero = np.int32([0])
    session = tosa.Session(tosa.trace(function, zero, zero), threads=1)
    return seconds(session, zero, zero) / ITERATIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    graph = tosa.load(parser.parse_args().model)
    sizes = sorted(new_size(graph) * 1e3 for _ in range(ROUNDS))
    loops = sorted(iteration() * 1e6 for _ in range(ROUNDS))
    for what, found, unit in (("a new size", sizes, "ms"), ("an iteration", loops, "us")):
        print(f"{what}: {found[ROUNDS // 2]:.2f} {unit} ({found[0]:.2f} to {found[-1]:.2f})")
    print(f"with {tosa.isa()} kernels")


if __name__ == "__main__":
    main()
