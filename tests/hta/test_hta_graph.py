"""HTA graphs: building, executing, variables and export."""

import numpy as np
import pytest
from support.hta_oracle import (
    SAME,
    VALID,
    Near,
    convolution,
    f32,
    floats,
    pooling,
    quantized,
    sized,
)

import tosa_api as tosa
from tosa_api import hta

IMAGE, FILTER, BIAS = quantized(1, 8, 8, 3), quantized(3, 3, 3, 4, low=-0.4, high=0.4), quantized(4)


def triple(node_id):
    return [(node_id, index) for index in range(3)]


def classifier(high=6.0):
    graph = hta.Graph()
    graph.append_node(1, hta.Op.INPUT, outputs=1)
    constants = [FILTER.codes, -1.0, 2.0, *FILTER.range, sized(2, 2), *BIAS.all, 0.0, high]
    for node_id, value in enumerate(constants, 10):
        graph.append_const(node_id, value)
    graph.append_node(2, "Supernode_8x8p8to8_d32", [1, *range(10, 21)], padding="SAME")
    graph.append_node(3, "PPrint_8", [2])
    graph.append_node(4, 25, [*triple(2), 15, 15], padding=hta.Padding.VALID)
    graph.append_node(5, "OUTPUT", triple(4))
    return graph


def counter():
    graph = hta.Graph()
    graph.append_const(1, f32([0, 10]))
    graph.append_node(2, "INPUT")
    graph.append_node(3, "Variable", [1])
    graph.append_node(4, "Add_f", [3, 2])
    graph.append_node(5, "Assign", [3, 4])
    graph.append_node(6, "Close_f", [2, 2])
    graph.append_node(7, "OUTPUT", [3])
    return graph


def test_a_graph_computes_what_its_nodes_mean():
    sums = convolution(IMAGE.real, FILTER.real, (2, 2), SAME) + BIAS.real
    wanted = Near(pooling(np.max, sums, (2, 2), (2, 2), VALID), 0, 6)
    wanted.check(*classifier().execute([IMAGE.codes]))


def test_an_exported_graph_gives_the_same_bits():
    graph = classifier()
    exported = graph.to_tosa(IMAGE.codes, names=["image"], output_names=["codes", "min", "max"])
    session = tosa.Session(tosa.load(exported.to_bytes()))
    for found, wanted in zip(
        session.run({"image": IMAGE.codes}), graph.execute([IMAGE.codes]), strict=True
    ):
        assert found.dtype == wanted.dtype
        np.testing.assert_array_equal(found, wanted)
    computed = [one.op.name for one in exported.operators if one.inputs]
    assert computed == ["RESCALE", "CONV2D", "RESCALE", "MAX_POOL2D", "RESCALE"]


def test_export_names_the_node_whose_range_is_not_fixed():
    graph = classifier(high=np.inf)
    with pytest.raises(tosa.UnsupportedError, match=r"node 2 \(Supernode.*output range depends"):
        graph.to_tosa(IMAGE.codes)
    assert graph.execute([IMAGE.codes])[2] < np.inf


@pytest.mark.parametrize("source", [1, 2])
def test_a_range_exports_only_if_constants_give_it(source):
    x, graph = floats(9), hta.Graph()
    graph.append_node(1, "INPUT")
    graph.append_const(2, x)
    graph.append_node(3, "Min_f", [source])
    graph.append_node(4, "Max_f", [source])
    graph.append_node(5, "Quantize", [1, 3, 4])
    graph.append_node(6, "OUTPUT", [5])
    if source == 1:
        with pytest.raises(tosa.UnsupportedError, match=r"node 5 \(Quantize\): output_min"):
            graph.to_tosa(x)
    else:
        np.testing.assert_array_equal(tosa.Session(graph.to_tosa(x)).run([x]), graph.execute([x]))


def test_operators_can_be_traced_without_a_graph():
    def function(x):
        return hta.QuantizedRelu_8(x, -1, 2)[0]

    (found,) = tosa.Session(tosa.trace(function, IMAGE.codes)).run([IMAGE.codes])
    np.testing.assert_array_equal(found, np.maximum(IMAGE.codes, 85))


def test_a_graph_that_quantises_its_input_and_dequantises_its_output():
    x, graph = floats(20), hta.Graph()
    graph.append_node(1, "QuantizeINPUT_f_to_8")
    graph.append_node(2, "DequantizeOUTPUT_8tof", triple(1))
    values, low, high = graph.execute([x, 0.0, 0.0, 1])
    np.testing.assert_allclose(values, x, atol=(high - low).item() / 500)


def test_variables_last_and_belong_to_their_graph():
    graph, other = counter(), counter()
    for total in (1, 2):
        (result,) = graph.execute([1.0])
        assert result.ravel().tolist() == [total, 10 + total]
        result[...] = graph.read_variable(3)[...] = -1
    graph.write_variable(3, [5.0, 6.0])
    assert graph.execute([1.0])[0].ravel().tolist() == [6, 7]
    assert other.read_variable(3).ravel().tolist() == [0, 10]
    with pytest.raises(tosa.ValidationError, match="value is int32"):
        graph.write_variable(3, [5, 6])
    with pytest.raises(tosa.ValidationError, match="node 4 is no Variable"):
        graph.read_variable(4)


def test_a_failed_execution_leaves_the_variables():
    graph = counter()
    with pytest.raises(hta.CheckError, match=r"node 6 \(Close_f\)"):
        graph.execute([f32(np.nan)])
    assert graph.read_variable(3).ravel().tolist() == [0, 10]


def test_variables_export_with_their_present_values():
    graph, one = counter(), f32(1)
    graph.execute([one])
    session = tosa.Session(graph.to_tosa(one))
    for _ in range(3):
        np.testing.assert_array_equal(session.run([one]), graph.execute([one]))


def test_constants_and_inputs_are_copied():
    value, graph = f32([1, 2]), hta.Graph()
    graph.append_const(1, value)
    graph.append_node(2, "OUTPUT", [1])
    value[...] = graph.execute()[0][...] = 0
    assert graph.execute()[0].ravel().tolist() == [1, 2]


@pytest.mark.parametrize(
    ("nodes", "message"),
    [
        ([(1, "Nop", [1])], "node 1 .*id is taken"),
        ([(-2, "Nop", [1])], "an id is an integer"),
        ([(2, "Rleu_f", [1])], "node 2: .*did you mean Relu_f"),
        ([(2, "Add_f", [1])], r"node 2 \(Add_f\): .*b is missing"),
        ([(2, "Nop", ["1"])], "each must be an id"),
        ([(2, "Nop", [9])], "reads node 9, which is absent"),
        ([(2, "Nop", [3]), (3, "Nop", [2])], "reads node 3, which does not run before it"),
        ([(2, "Neg_f", [(1, 1)])], "output 1 of node 1, which has 1"),
        ([(2, "Nop", [1]), (3, "Nop", [(2, 1)])], "node 3 .*output 1 of node 2, which has 1"),
        ([(2, "Const", [1])], "append_const"),
        ([(2, "INPUT", [1])], "takes no inputs"),
        ([(2, "OUTPUT", [1]), (3, "OUTPUT", [1])], "already has an output: node 2"),
        ([(2, "Assign", [1, 1])], "must read a Variable"),
        ([(2, "Nop", [1]), (3, "Variable", [2])], "must read a constant"),
        ([(2, "Add_int32", [1, 1])], r"node 2 \(Add_int32\): a is float32, but must be int32"),
        ([(2, "INPUT", [])], r"node 2 \(INPUT\)"),
    ],
)
def test_a_wrong_graph_is_refused(nodes, message):
    graph = hta.Graph()
    graph.append_const(1, 1.0)
    with pytest.raises(tosa.ValidationError, match=message):
        for node in nodes:
            graph.append_node(*node)
        graph.execute()


def test_nothing_is_appended_after_prepare():
    graph = counter()
    graph.prepare()
    with pytest.raises(tosa.ValidationError, match="is prepared"):
        graph.append_const(99, 1)
