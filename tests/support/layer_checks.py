"""Comparisons of quantised results with real values, and with Arm's model."""

import numpy as np
import pytest

import tosa_api as tosa
from tosa_api import layers


def real_values(x):
    """In float64, and without the layers' own dequantize."""
    if isinstance(x, list):
        return [real_values(part) for part in x]
    if not isinstance(x, layers.QuantizedTensor):
        is_float = isinstance(x, np.ndarray) and x.dtype.kind != "i"
        return x.astype(np.float64) if is_float else x
    shape = [-1 if axis == x.axis else 1 for axis in range(x.ndim)]
    return (x.codes.astype(np.float64) - x.zero_point) * np.reshape(x.scale, shape)


def steps_off(result, expected):
    """The largest distance from the saturated real values, in steps."""
    assert result.shape == np.shape(expected)
    limits = np.iinfo(result.dtype)
    shape = [-1 if axis == result.axis else 1 for axis in range(result.ndim)]
    ideal = expected / np.reshape(result.scale, shape) + result.zero_point
    return np.abs(result.codes - np.clip(ideal, limits.min, limits.max)).max()


def run_in_arms_model(graph, inputs):
    """The outputs of a graph, which must be valid TOSA 1.0. uint8 travels as int8."""
    model = pytest.importorskip("tosa_tools.tosa_reference_model")
    signed = [x.view(np.int8) if x.dtype == np.uint8 else x for x in inputs]
    data = graph.to_bytes(version="1.0")
    assert data == graph.to_bytes()
    outputs, status = model.run(data, signed)
    assert status == model.GraphStatus.TOSA_VALID
    return outputs


def assert_traces(function, *inputs, exact=True):
    """The traced function gives the eager result, in a Session and in Arm's model."""
    expected, graph = function(*inputs), tosa.trace(function, *inputs)
    for run in (tosa.Session(graph).run, lambda arrays: run_in_arms_model(graph, arrays)):
        (found,) = run(list(inputs))
        if exact:
            np.testing.assert_array_equal(found.view(expected.dtype), expected)
        else:
            np.testing.assert_allclose(found, expected, rtol=1e-4, atol=1e-5)
    return graph
