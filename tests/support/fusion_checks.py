"""Shared by the tests that hold fused steps to the plain kernels, in values and errors."""

import numpy as np

import tosa_api as tosa
from support.kernel_checks import fenced, fenced_results


def outcome(graph, inputs, **options):
    """The results, or what was unpredictable."""
    session = tosa.Session(graph, **options)
    try:
        with fenced_results():
            return session.run([fenced(one) for one in inputs])
    except tosa.UnpredictableError as error:
        return str(error)


def bits(results):
    return results if isinstance(results, str) else [one.tobytes() for one in results]


def tuned_outcome(graph, inputs):
    alone = outcome(graph, inputs, threads=1)
    assert bits(outcome(graph, inputs, threads=3)) == bits(alone)
    return alone


def kernels(graph, inputs):
    return [step.kernel for step in tosa.tools.profile(graph, inputs, runs=1).steps]


def check_exactly(function, *inputs):
    graph = tosa.trace(function, *inputs)
    expected = outcome(graph, inputs, kernels="reference")
    assert bits(tuned_outcome(graph, inputs)) == bits(expected)
    return expected if isinstance(expected, str) else kernels(graph, inputs)


def integers(rng, dtype, *shape):
    return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def scaled(x, dtype, shift, **options):
    if x.dtype == np.int64:
        return tosa.rescale(x, np.int16([20_000]), shift - 16, dtype, scale32=False)
    return tosa.rescale(x, 1_300_000_000, shift, dtype, **options)
