"""Try every FP32 input of the tuned transcendental functions: minutes for each.

TOSA_API_ISA chooses the instruction set. Fails if an error exceeds what the tests allow, or what
the specification does.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

import tosa_api as tosa

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.elementwise_support import TRANSCENDENTAL, ulp_errors

CHUNK = 1 << 16


def within_specification(name, values, actual, exact):
    """Only SIGMOID's bound, near 0, is tighter than the number of ulp that the tests allow."""
    if name != "sigmoid":
        return True
    bound = 2 * (1 + abs(values)) * np.maximum(exact, 2.0**-126) * 2.0**-23
    return not (abs(actual - exact) > bound).any()


def sweep(name, step):
    function, allowed = TRANSCENDENTAL[name]
    worst, passed = (0.0, 0.0), True
    for start in range(0, 1 << 32, CHUNK * step):
        bits = np.arange(start, min(start + CHUNK * step, 1 << 32), step)
        values = bits.astype(np.uint32).view(np.float32)
        actual, values = getattr(tosa, name)(values), values.astype(np.float64)
        exact = function(values)
        errors = ulp_errors(actual, exact)
        worst = max(worst, (errors.max(), values[errors.argmax()]))
        passed &= within_specification(name, values, actual, exact)
    passed &= worst[0] <= allowed
    print(f"{name}: {worst[0]:.2f} ulp at {worst[1]:.9g}, {'passed' if passed else 'FAILED'}")
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(TRANSCENDENTAL))
    parser.add_argument("--step", type=int, default=1, help="try one input in this many")
    arguments = parser.parse_args()
    with np.errstate(all="ignore"):
        results = [sweep(name, arguments.step) for name in arguments.names]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
