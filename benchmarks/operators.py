"""Time every operator on tensors, eagerly and on one thread, beside Arm's model and NumPy.

Prints a Markdown table of the best times. A ratio is ours divided by the peer's.
"""

from __future__ import annotations

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when NumPy is imported
os.environ["TOSA_MODEL_NO_BACKTRACE"] = "1"

import argparse
import contextlib
import ctypes
import math
import re
import sys
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from operator_cases import Array, Case, all_cases
from tabulate import tabulate
from tqdm import tqdm

import tosa_api as tosa

HEADERS = ("Case", "Ours, µs", "NumPy, µs", "Ratio", "Arm's model, µs", "Ratio")
ROUNDS = 7
ROUND_SECONDS = 0.002
DIRECT_FOURIER_POINTS = 1 << 14  # Arm's model takes minutes or hours over more


def best_times(functions: Sequence[Callable[[], Any]]) -> list[float]:
    """The CPU seconds of each. They take turns, so that a busy machine slows them alike."""
    timers = [timeit.Timer(function, timer=time.process_time) for function in functions]
    repeats = [math.ceil(ROUND_SECONDS / max(min(timer.repeat(2, 1)), 1e-6)) for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, repeats, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [min(times) for times in zip(*rounds, strict=True)]


@contextlib.contextmanager
def native_output_discarded() -> Iterator[None]:
    """Arm's model prints warnings from C++, which would land in the table."""
    saved = os.dup(1)
    with open(os.devnull, "w") as null:
        os.dup2(null.fileno(), 1)
    try:
        yield
    finally:
        ctypes.CDLL(None).fflush(None)
        os.dup2(saved, 1)
        os.close(saved)


def arm_time(case: Case, inputs: Sequence[Array]) -> float | None:
    """The seconds that Arm's model takes on the traced graph, or None if it cannot run it."""
    from tosa_tools import tosa_reference_model as model

    if "fft" in case.operator and inputs[0].size > DIRECT_FOURIER_POINTS:
        return None
    graph = tosa.trace(case.ours, *inputs).to_bytes()
    raw = [x if x.dtype.isbuiltin == 1 else x.view(f"u{x.itemsize}") for x in inputs]
    start = time.process_time()
    try:
        with native_output_discarded():
            _, status = model.run(graph, raw)
    except (ValueError, RuntimeError):
        return None
    return time.process_time() - start if status == model.GraphStatus.TOSA_VALID else None


def measure(case: Case, with_arm: bool) -> tuple[float, float | None, float | None]:
    """Our seconds, NumPy's and Arm's."""
    rng = np.random.default_rng(0)
    inputs = [tensor.make(rng) for tensor in case.inputs]
    with np.errstate(all="ignore"):
        ours, *numpy = best_times([partial(f, *inputs) for f in (case.ours, case.numpy) if f])
    return ours, numpy[0] if numpy else None, arm_time(case, inputs) if with_arm else None


def peer_cells(ours: float, peer: float | None) -> tuple[float | None, float | None]:
    return (None, None) if peer is None else (peer * 1e6, ours / peer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--filter", default="", help="a regular expression to find in case names")
    parser.add_argument(
        "--no-arm", action="store_true", help="leave out Arm's model, which is slow"
    )
    arguments = parser.parse_args()
    cases = [case for case in all_cases() if re.search(arguments.filter, case.name)]
    if not cases:
        parser.error(f"no case matches {arguments.filter!r}")
    tosa.set_num_threads(1)
    rows, slow = [], []
    for case in tqdm(cases, disable=None, leave=False):
        ours, numpy, arm = measure(case, not arguments.no_arm)
        rows.append((case.name, ours * 1e6, *peer_cells(ours, numpy), *peer_cells(ours, arm)))
        if (numpy and ours > case.limit * numpy) or (arm and ours > arm):
            slow.append(case)
    print(tabulate(rows, HEADERS, "pipe", floatfmt=("", ",.1f", ",.1f", ".2f", ",.0f", ".4f")))
    for case in slow:
        print(
            f"slower than Arm's model, or than {case.limit} times NumPy: {case.name}",
            file=sys.stderr,
        )


if __name__ == "__main__":
    main()
