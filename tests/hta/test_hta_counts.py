"""Every id's operand counts. hta_counts.txt has nnlib's inputs and outputs, as 2, 2-3 or 2+."""

from pathlib import Path

import numpy as np
import pytest
from support.hta_oracle import floats, i32

import tosa_api as tosa
from tosa_api import hta
from tosa_api._generated.hta.table import VARIANTS
from tosa_api.hta._operands import group
from tosa_api.hta._run import check_outputs

MOST = 20
X = floats(1, 2, 3, 4)


def counts(text):
    ends = text.replace("+", f"-{MOST}").split("-")
    return set(range(int(ends[0]), int(ends[-1]) + 1))


ROWS = map(str.split, Path(__file__).with_name("hta_counts.txt").read_text().splitlines())
NNLIB = {name: (counts(inputs), counts(outputs)) for name, inputs, outputs in ROWS}
#: Lists that nnlib counts in a later check, as the least count and the step.
IN_STEPS = {
    "Assign": (2, 2),
    "DequantizeOUTPUT_8tof": (0, 3),
    "QuantizeINPUT_f_to_8": (0, 4),
    **{name: (2, 1) for name in NNLIB if name.startswith("Concat")},
    **{name: (4, 3) for name in NNLIB if name.startswith(("QuantizedConcat", "QuantizedChannelS"))},
}
#: `run` takes as operands what a graph gives to the first two. The manual lists the rest.
OTHER_INPUTS = {
    "INPUT": "0+",
    "Const": "1",
    "Convert_from_d32": "1-5",
    "QuantizedMinimum_8_ref": "6-8",
    "QuantizedMaximum_8_ref": "6-8",
}
OTHER_OUTPUTS = {"OUTPUT": "0+", "Variable": "0+", "QuantizedSplit_8_d32": "3+"}


def accepted(check):
    found = set()
    for count in range(MOST + 1):
        try:
            check(count)
        except tosa.ValidationError:
            continue
        found.add(count)
    return found


@pytest.mark.parametrize("name", [op.name for op in hta.Op if not VARIANTS[op].entry.refused])
def test_counts_are_nnlibs(name):
    variant, (inputs, outputs) = VARIANTS[hta.Op[name]], NNLIB[name]
    if name in IN_STEPS:
        least, step = IN_STEPS[name]
        inputs = inputs & set(range(least, MOST + 1, step))
    inputs = counts(OTHER_INPUTS[name]) if name in OTHER_INPUTS else inputs
    outputs = counts(OTHER_OUTPUTS[name]) if name in OTHER_OUTPUTS else outputs
    assert accepted(lambda count: group(variant, [X] * count)) == inputs
    assert accepted(lambda count: check_outputs(variant.entry, count)) == outputs


@pytest.mark.parametrize(
    "name", ["Nop", "Sink", "INPUT", "OUTPUT", "QuantizeINPUT_f_to_8", "DequantizeOUTPUT_8tof"]
)
def test_a_list_may_be_empty(name):
    assert hta.run(name, []) == hta.run(name, [], outputs=0) == []
    assert not getattr(hta, name)()


@pytest.mark.parametrize("ignored", [0, [1, -1], 0.5, X, np.zeros(0, np.int64)])
def test_flatten_does_not_read_its_second_operand(ignored):
    np.testing.assert_array_equal(hta.Flatten(X, ignored), X.reshape(1, 1, 1, -1))


def test_a_graph_takes_nnlibs_counts():
    graph = hta.Graph()
    for node_id, value in enumerate([np.uint8([9]), np.uint8([0]), 0.0, 255.0, 0], 10):
        graph.append_const(node_id, value)
    graph.append_node(1, "INPUT", outputs=2)
    graph.append_node(2, "Nop", outputs=0)
    graph.append_node(3, "Flatten", [1, (1, 1)], outputs=1)
    graph.append_node(4, "Close_int32", [14, 14, 14], outputs=0)
    graph.append_node(5, "Close_q_quint8", [10, 12, 13, 11, 12, 13, 14, (1, 1)], outputs=0)
    graph.append_node(6, "OUTPUT", [3], outputs=0)
    inputs = [X, np.float32([0.04])]
    for run in (graph.execute, tosa.Session(graph.to_tosa(*inputs)).run):
        (found,) = run(inputs)
        np.testing.assert_array_equal(found, X.reshape(1, 1, 1, -1))
    with pytest.raises(hta.CheckError, match="node 5"):
        graph.execute([X, 0.03])


def test_an_input_node_may_have_no_outputs():
    graph = hta.Graph()
    graph.append_node(1, "INPUT", outputs=0)
    graph.append_node(2, "OUTPUT")
    assert graph.execute() == []


def test_any_negative_index_axis_is_the_default():
    (found,) = hta.run("Gather_f", [i32([1, 0]), X, -3])
    np.testing.assert_array_equal(found, X[:, ::-1])
