"""A Quantization's arithmetic is that of the framework that stated it."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import tosa_api as tosa
from tosa_api.ir.quantization import TFLITE, TORCH, stated
from tosa_api.layers import Quantization


@pytest.mark.parametrize(
    ("framework", "expected"), [(None, [3, 5, 1, 127, -128]), (TFLITE, [4, 5, 0, 127, -128])]
)
def test_ties_and_saturation(framework, expected):
    meaning = pickle.loads(pickle.dumps(stated([0.5], [3], None, np.int8, framework)))
    assert meaning == Quantization(0.5, 3)
    values = np.float32([0.25, 0.75, -1.25, np.inf, -1e30])
    assert_array_equal(meaning.quantize(values), np.int8(expected), strict=True)


def test_pytorch_multiplies_by_the_reciprocal():
    scale = np.float32(0.0235)
    values = (np.arange(-100, 100, dtype=np.float32) + 0.5) * scale
    found = stated([float(scale)], [0], None, np.int8, TORCH).quantize(values)
    assert_array_equal(found, np.rint(values * (1 / scale)))
    assert (found != np.rint(values / scale)).any()


def test_each_channel_has_its_scale():
    meaning = Quantization([0.5, 2], 10, axis=0, dtype=np.uint8)
    values = np.float32([[1, -5, 0], [2, -20, 490]])
    assert_array_equal(meaning.quantize(values), np.uint8([[12, 0, 10], [11, 0, 255]]), strict=True)
    assert_array_equal(meaning.dequantize(meaning.quantize(values)), values, strict=True)


def test_what_has_no_code_is_refused():
    meaning = Quantization([1, 2], axis=1)
    for call, array, message in (
        (meaning.quantize, np.float32([[0, np.nan]]), "NaN"),
        (meaning.quantize, np.int8([[0, 1]]), "only floats"),
        (meaning.quantize, np.float32([0, 1]), "do not fit axis 1"),
        (meaning.dequantize, np.uint8([[0, 1]]), "must be int8"),
    ):
        with pytest.raises(tosa.ValidationError, match=message):
            call(array)


def test_what_a_quantization_cannot_say_is_none():
    assert stated([1, 2], [0, 1], 0, np.int8) is None
    assert stated([0], [0], None, np.int8) is None
    assert stated([1], [5], None, np.int16) is None
