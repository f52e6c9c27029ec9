"""The names that an error suggests in place of one that the graph lacks."""

import numpy as np
import pytest

import tosa_api as tosa

X = np.int32([1, -2])
FUSED = "net/act_2/Relu;" + ";".join(f"net/norm_{i}/FusedBatchNormV3" for i in range(9))
BIAS, RESULT, OTHER = FUSED, f"{FUSED}1", "net/act_2/Relu6"


def network(x):
    y = tosa.named(tosa.add(x, tosa.named(X, BIAS)), RESULT)
    for index in range(5):
        y = tosa.named(tosa.abs(y), f"size_{index}")
    return tosa.named(tosa.negate(y), OTHER)


GRAPH = tosa.trace(network, X)


def refusal(call, name):
    with pytest.raises(tosa.ValidationError, match="no tensor named") as caught:
        call(name)
    return str(caught.value).partition(f"named {name!r}")[2]


@pytest.mark.parametrize(
    "call",
    [
        lambda name: GRAPH.extract(outputs=[name]),
        lambda name: GRAPH.extract(inputs=[name]),
        lambda name: tosa.Session(GRAPH).run([X], outputs=[name]),
    ],
)
def test_a_partial_name_is_refused_with_whole_ones(call):
    assert refusal(call, "net/act_2/Relu") == f"; did you mean {RESULT!r} or {BIAS!r} or {OTHER!r}?"
    assert refusal(call, "net/atc_2/Relu").startswith(f"; did you mean {RESULT!r}")
    assert refusal(call, "size") == "; did you mean 'size_0' or 'size_1' or 'size_2'?"
    assert refusal(call, "quite unlike") == refusal(call, "") == ""


def test_constant_suggests_only_constants():
    assert refusal(GRAPH.constant, "net/act_2/Relu") == f"; did you mean {BIAS!r}?"
    assert refusal(GRAPH.constant, 3) == ""
