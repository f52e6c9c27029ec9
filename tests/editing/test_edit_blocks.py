"""Editing, pickling and describing block-scaled graphs."""

import copy
import pickle

import numpy as np
import pytest
from support.block_graphs import FP4, FP6, TYPES, assert_same, blocks, layer

import tosa_api as tosa
from tosa_api import dtypes


@pytest.mark.parametrize("dtype", TYPES)
def test_weights_are_read_and_replaced(dtype):
    graph, x = layer(dtype), blocks(dtype, 1, 2, 64)
    weights = blocks(dtype, 1, 32, 64, seed=1)

    def rule(operator, *operands):
        if operator.op is not tosa.Op.MATMUL_T:
            return None
        assert_same(operands[1].constant, graph.constant("w"))
        return tosa.matmul_t(operands[0], weights, out_dtype=np.float32)

    assert_same(graph.rewrite(rule)(x)[0], layer(dtype, weights)(x)[0])


def test_a_graph_is_cut_at_a_block_scaled_tensor():
    graph, x = layer(FP4), blocks(FP4, 1, 2, 64)
    whole = tosa.trace(lambda x: tosa.cast(tosa.named(graph(x)[0], "cut"), np.float32), x)
    head, tail = whole.extract(outputs=["cut"]), whole.extract(inputs=["cut"])
    assert_same(tosa.load(tail.to_bytes())(*head(x)), whole(x))


@pytest.mark.parametrize("dtype", TYPES)
def test_pickles_and_copies(dtype):
    graph, x = layer(dtype), blocks(dtype, 1, 2, 64)
    for again in (copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))):
        assert again(graph.operators) == graph.operators
        assert again(graph.inputs) == graph.inputs
        assert_same(again(tosa.Session(graph)).run([again(x)])[0], graph(x)[0])


def test_dtypes_describes_the_values_and_refuses_the_rest():
    assert (dtypes.bits(FP6), dtypes.to_numpy(FP6).name) == (6, "float6_e2m3fn")
    assert dtypes.from_name(dtypes.to_name(FP6)) is FP6
    assert dtypes.from_numpy(dtypes.to_numpy(FP6)) is tosa.DType.FP6E2M3
    for call in (
        lambda: dtypes.to_code(FP6, "1.1"),
        lambda: dtypes.packed_size(FP6, 32, "1.1"),
        lambda: dtypes.pack(np.zeros(32), FP6, "1.1"),
        lambda: dtypes.unpack(bytes(25), FP6, 32, "1.1"),
    ):
        with pytest.raises(tosa.ValidationError, match="use FP6E2M3 for the values"):
            call()
