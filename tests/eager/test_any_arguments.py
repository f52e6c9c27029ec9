"""Whatever an operator is given, it ends in a result or a TosaError, however it is run.

TOSA_API_EXAMPLES sets the number of calls of each operator; `make sanitize` raises it.
"""

import math
import os

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st
from support.any_calls import OPERATORS, arrays_of, call, random_arguments, traced
from support.file_checks import block, graph_tree, load_tree

import tosa_api as tosa
from tosa_api._generated.schema import SCHEMAS

EXAMPLES = int(os.environ.get("TOSA_API_EXAMPLES", 12))
#: Elements. Between these, a result would fit in memory but take long, so it is only prepared.
QUICK, IMPOSSIBLE = 300_000, 2**50


def attempt(function, *arguments, **options):
    try:
        return function(*arguments, **options)
    except tosa.TosaError as error:
        return error


def eagerly(op, arguments, kernels):
    with tosa.kernels(kernels), tosa.variable_scope():
        return call(op, arguments)


def in_session(graph, inputs, kernels):
    session = tosa.Session(graph, threads=2, kernels=kernels)
    return None if is_slow(graph) else session.run(inputs, timeout=20)


def is_slow(graph):
    return QUICK < max((math.prod(one.shape) for one in graph.outputs), default=0) < IMPOSSIBLE


def check_agree(outcomes):
    """Floats may round differently, but nothing else may differ."""
    first, *others = outcomes
    for other in others:
        assert type(other) is type(first), outcomes
        if not isinstance(first, list):
            continue
        for one, expected in zip(arrays_of(other), arrays_of(first), strict=True):
            assert (one.dtype, one.shape) == (expected.dtype, expected.shape)
            if "float" not in one.dtype.name:
                np.testing.assert_array_equal(one.astype(np.int64), expected.astype(np.int64))


def check_call(random, op):
    """Give whether the call had a result."""
    arguments = random_arguments(random, op)
    note(arguments)
    # A trace refuses `out`, but must succeed to tell that the call would be slow.
    recorded = attempt(traced, op, {k: v for k, v in arguments.items() if k != "out"}, random)
    if isinstance(recorded, tuple):
        graph, inputs = recorded
        check_agree([attempt(in_session, graph, inputs, way) for way in ("reference", "tuned")])
        if is_slow(graph):
            return False
        attempt(graph.to_bytes)
    outcomes = [attempt(eagerly, op, arguments, way) for way in ("reference", "tuned")]
    check_agree(outcomes)
    return isinstance(outcomes[0], list)


@pytest.mark.parametrize("op", OPERATORS, ids=lambda op: op.name)
def test_any_arguments_give_a_result_or_a_tosa_error(op):
    results = []

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],  # a seed does not shrink
        suppress_health_check=list(HealthCheck),
    )
    @given(st.randoms(use_true_random=True))
    def check(random):
        results.append(check_call(random, op))

    check()
    assert any(results) or SCHEMAS[op].meaning == "hook", "no call reached a kernel"


@pytest.mark.parametrize("size", [int, np.array([2.5]), np.array([2]), np.timedelta64(2, "s")])
def test_what_only_looks_like_a_whole_number_is_refused(size):
    with pytest.raises(tosa.ValidationError, match="whole numbers"):
        tosa.tile(np.int8([1]), [size])


@pytest.mark.parametrize("sizes", [range(2**62), range(2**70), np.broadcast_to(1, (2**58,))])
def test_an_endless_sequence_is_refused(sizes):
    with pytest.raises(tosa.LimitError, match="multiples has more values than fit in memory"):
        tosa.tile(np.int8([1]), sizes)


def test_a_name_that_is_no_text_cannot_be_saved():
    with pytest.raises(tosa.UnsupportedError, match="UTF-8"):
        tosa.trace(tosa.abs, np.int32([1]), names=["\ud800"]).to_bytes()


@pytest.mark.parametrize("kernels", ["reference", "tuned"])
@pytest.mark.parametrize("axis", [0, 1])
def test_any_byte_but_zero_is_true(kernels, axis):
    """Pillow's masks, for one, hold 255."""
    mask = np.uint8([[255, 0, 2, 0], [128, 0, 1, 4], [0, 0, 255, 0], [9, 0, 2, 0], [0, 0, 3, 0]])
    for stored in (mask, mask.T, mask | 128, mask * 0):
        for operator, expected in ((tosa.reduce_any, np.any), (tosa.reduce_all, np.all)):
            with tosa.kernels(kernels):
                found = operator(stored.view(bool), axis)
            assert found.tobytes() == expected(stored != 0, axis).tobytes()


@pytest.mark.skipif(np.__version__ < "2", reason="NumPy 1 has at most 32 axes")
def test_an_input_that_no_operator_reads_cannot_exceed_the_rank_limit():
    unranked = {"name": "x", "type": "INT8", "is_unranked": True}
    session = tosa.Session(load_tree(graph_tree("1.1", block([], [unranked], "x", "x"))))
    assert session.run([np.ones((1,) * 32, np.int8)])[0].ndim == 32
    with pytest.raises(tosa.LimitError, match="RANK"):
        session.run([np.ones((1,) * 64, np.int8)])


@pytest.mark.parametrize("odd", [int, 2.5, np.array([1, 2]), np.array(2.5), [[]]], ids=repr)
def test_the_options_of_graphs_and_sessions_are_checked(odd):
    x = np.int32([1])
    session = tosa.Session(tosa.trace(tosa.abs, x))
    for use in (
        lambda: tosa.trace(tosa.abs, x, names=odd),
        lambda: tosa.Session(session.graph, threads=odd),
        lambda: tosa.Session(session.graph, level=odd),
        lambda: session.set_variable(odd, x),
        lambda: session.run(odd),
        lambda: session.run([x], odd),
    ):
        with pytest.raises(tosa.ValidationError):
            use()
