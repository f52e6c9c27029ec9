"""`validate` finds whatever can be known without running, and takes nothing from the rest."""

import itertools

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import command, edited, with_unknown_batch
from support.file_checks import block, graph_tree, load_tree, one_operator, operator, tensor
from support.rule_cases import CASES
from support.spec_calls import OURS, SPEC, Call

import tosa_api as tosa
from tosa_api import Op
from tosa_api.compat import reference_model

X = np.int32([[1, 2, 3]])
TABLE = np.zeros((1, 4, 2), np.int32)
REAL = np.float32([1, 2])


def rules(graph, **target):
    return [fault.rule for fault in tosa.validate(graph, **target).faults]


def still_accepted(graph):
    return tosa.Session(tosa.load(graph.to_bytes()))


BROKEN_BY_CONSTANTS = [
    ("division_by_zero", X, lambda x: tosa.intdiv(x, np.int32([[1, 0, 1]]))),
    ("division_by_zero", X, lambda x: tosa.intdiv(x, tosa.sub(X, X))),
    ("shift_out_of_range", X, lambda x: tosa.arithmetic_right_shift(x, 32)),
    ("shift_out_of_range", X, lambda x: tosa.logical_left_shift(x, -1)),
    ("shift_out_of_range", X.astype(np.int8), lambda x: tosa.logical_right_shift(x, 8)),
    ("outside_domain", REAL, lambda x: tosa.pow(-1.0, x)),
    ("not_finite", REAL.astype(np.float16), lambda x: tosa.pow(x, np.inf)),
    ("not_finite", REAL.astype(ml_dtypes.bfloat16), lambda x: tosa.pow(np.nan, x)),
    ("index_out_of_range", TABLE, lambda x: tosa.gather(x, np.int32([[0, 4]]))),
    ("index_out_of_range", TABLE, lambda x: tosa.gather(x, np.int64([[-1]]))),
    ("index_out_of_range", TABLE, lambda x: tosa.row_gather(x, np.int32([[3]]), 2)),
    ("index_out_of_range", TABLE, lambda x: tosa.scatter(x, np.int32([[0, 1, 2, 4]]), x)),
    ("index_repeated", TABLE, lambda x: tosa.scatter(x, np.int32([[2, 1, 0, 2]]), x)),
    ("index_repeated", X, lambda x: tosa.scatter(TABLE[:, :2], x, TABLE[:, :3])),
    ("overflow", X, lambda x: tosa.abs(np.full((1, 5000), -(2**31), np.int32))),
    (
        "division_by_zero",
        np.ones((1, 5000), np.int32),
        lambda x: tosa.intdiv(x, tosa.transpose(np.arange(5000, dtype=np.int32)[:, None], (1, 0))),
    ),
    (
        "division_by_zero",
        np.array(True),
        lambda c: tosa.cond_if(
            c, [tosa.reshape(tosa.cast(c, np.int32), (1, 1)), 0 * X], tosa.intdiv, tosa.intdiv
        ),
    ),
    (
        "division_by_zero",
        X[:, :1],
        lambda x: tosa.while_loop(
            [x, 0 * X[:, :1]], lambda a, b: tosa.greater(a, b), lambda a, b: (tosa.intdiv(a, b), b)
        ),
    ),
]


@pytest.mark.parametrize(("rule", "x", "function"), BROKEN_BY_CONSTANTS)
def test_a_require_that_constants_break(rule, x, function):
    graph = tosa.trace(function, x)
    assert set(rules(graph)) == {rule}
    with pytest.raises(tosa.UnpredictableError) as caught:
        still_accepted(graph).run([x])
    assert caught.value.rule in (rule, "index_out_of_range")


@pytest.mark.parametrize(
    ("x", "function"),
    [
        (X, lambda x: tosa.intdiv(np.int32([[-(2**31)]]), x)),
        (X, lambda x: tosa.intdiv(x, -1)),
        (X, lambda x: tosa.add(x, 2**31 - 4)),
        (X, lambda x: tosa.sub(tosa.negate(x), -(2**31))),
        (REAL, lambda x: tosa.pow(0.0, x)),
        (REAL, lambda x: tosa.pow(x, -2.0)),
        (TABLE, lambda x: tosa.row_gather(x, np.int32([[2]]), 2)),
        (X, lambda x: tosa.cond_if(np.array(False), [x, 0 * X], tosa.intdiv, tosa.add)),
        (
            X[:, :1],
            lambda x: tosa.while_loop(
                [x, 0 * X[:, :1]],
                lambda a, b: tosa.greater(2, b),
                lambda a, b: (tosa.intdiv(a, tosa.add(b, 1)), tosa.add(b, 1)),
            ),
        ),
    ],
)
def test_a_require_that_some_run_keeps_is_no_fault(x, function):
    graph = tosa.trace(function, x)
    tosa.Session(graph).run([x])
    assert rules(graph) == []


def test_the_message_shows_only_the_known_operand():
    (fault,) = tosa.validate(tosa.trace(BROKEN_BY_CONSTANTS[0][2], X)).faults
    assert str(fault).endswith("the divisor is zero at element [0, 1]: input2 is 0")


def test_constants_too_many_to_try_are_not_called_valid():
    tall = np.ones((1 << 15, 1), np.int32)
    (fault,) = tosa.validate(tosa.trace(lambda _: tosa.add(tall, tall.T), X)).faults
    assert isinstance(fault, tosa.LimitError) and "SCREENING" in str(fault)


@pytest.mark.parametrize(("count", "rule"), [(4097, "division_by_zero"), (1 << 28, None)])
def test_a_constant_that_grows_is_tried_or_said_not_to_be(count, rule):
    def function(x):
        return tosa.intdiv(x, tosa.negate(tosa.tile(np.int32([0]), [count])))

    found = tosa.validate(tosa.trace(function, tosa.placeholder((count,), np.int32))).faults
    assert found[-1].rule == rule and (rule or "SCREENING" in str(found[-1]))


def test_indices_that_constants_broadcast_to_are_tried():
    column, table = np.arange(100, dtype=np.int32)[:, None], np.ones((100, 10, 1), np.int32)
    graph = tosa.trace(lambda x: tosa.gather(x, tosa.add(column, column.T)), table)
    assert rules(graph) == ["index_out_of_range"]


def test_a_huge_constant_that_no_rule_can_judge_alone_is_no_fault():
    def function(x):
        return tosa.add(x, tosa.tile(np.int32([0]), [1 << 28]))

    assert rules(tosa.trace(function, tosa.placeholder((1 << 28,), np.int32))) == []


@pytest.mark.parametrize("shapes", list(itertools.permutations([(None, None), (5, 2), (5, 3)])))
def test_concat_compares_the_known_sizes_in_any_order(shapes):
    builder = tosa.Builder()
    for name, shape in zip("abc", shapes, strict=True):
        builder.input(name, shape, np.float32)
    outputs = {"y": ((None, None), np.float32)}
    builder.add(Op.CONCAT, list("abc"), outputs, attribute=tosa.attributes.ConcatAttribute(axis=0))
    assert rules(builder.build(["y"])) == ["shape_mismatch"]


@pytest.mark.parametrize(("shape", "found"), [((2, 2), ["size_mismatch"]), ((2, 3), [])])
def test_a_reshape_that_no_size_fits(shape, found):
    graph = tosa.trace(lambda x: tosa.reshape(x, shape), np.ones(np.prod(shape), np.float32))
    assert rules(edited(graph, version="1.1", input_0={"shape": (None, 3)})) == found


@pytest.mark.parametrize(("start", "found"), [(5, []), (4, ["division_by_zero"])])
def test_a_loop_that_never_runs_breaks_no_rule(start, found):
    def function(x):
        return tosa.while_loop(
            [np.int32([start]), x],
            lambda i, _: tosa.greater(5, i),
            lambda i, x: [tosa.add(i, 1), tosa.intdiv(x, 0)],
        )

    assert rules(tosa.trace(function, X)) == found


def hidden(call, hides):
    """The call's graph, with some sizes of its inputs unknown."""
    main, feeds = call.block()
    flags = itertools.cycle(hides)
    tensors = dict(main.tensors)
    for name in feeds:
        shape = tuple(None if next(flags) else size for size in tensors[name].shape)
        tensors[name] = tensors[name]._replace(shape=shape)
    return tosa.Graph(main._replace(tensors=tensors), call.version or "1.1")


EXAMPLES = [
    op
    for op in sorted(OURS)
    if SPEC.ops[op.name].native and "1.1" in SPEC.ops[op.name].layouts and "SHAPE" not in op.name
]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.sampled_from(EXAMPLES), st.lists(st.booleans(), min_size=1, max_size=9))
def test_unknown_sizes_make_no_fault(op, hides):
    assert set(rules(hidden(Call(op), hides))) <= {"shape_port", "size_left_open"}


#: Rules on attributes, constants and ranks, which no size of an input can mend.
WHATEVER_THE_SIZES = {
    *(
        "stride_too_small",
        "dilation_too_small",
        "pad_negative",
        "kernel_too_small",
        "pad_too_large",
    ),
    *("axis_out_of_range", "bounds_reversed", "bound_is_nan", "not_a_permutation", "rank_mismatch"),
    *("input_zp_not_zero", "weight_zp_not_zero", "output_zp_not_zero", "input_zp_invalid"),
    *("scale32_on_int48", "both_unsigned", "multiplier_negative", "shift_not_zero", "table_size"),
    *("size_not_positive", "padding_negative", "start_negative", "multiple_not_positive"),
    *("scale_not_positive", "offset_out_of_range", "wrong_rank", "rank_zero", "length_mismatch"),
    *("MAX_STRIDE", "MAX_SCALE", "MAX_RANK"),
}


@pytest.mark.parametrize(
    "key", [k for k in CASES if k[1] in WHATEVER_THE_SIZES and k[0] in EXAMPLES], ids=str
)
def test_unknown_sizes_hide_no_other_rule(key):
    for call in CASES[key]:
        assert key[1] in rules(hidden(call, [True]), level=call.level)


def dynamic(op, table, inputs, output, **attribute):
    tensors = [tensor(f"x{i}", shape, "FP32") for i, shape in enumerate(inputs)]
    names = " ".join(one["name"] for one in tensors)
    stated = operator(op, names, "y", table, **attribute)
    return one_operator("1.1", stated, [*tensors, tensor("y", output, "FP32")])


WINDOW = {"kernel": [3, 3], "stride": [1, 1], "pad": [0] * 4, "nan_mode": "PROPAGATE"}


@pytest.mark.parametrize(
    ("rule", "graph"),
    [
        ("not_broadcastable", lambda: dynamic("ADD", "Add", [[-1, 2], [-1, 3]], [-1, 3])),
        ("output_shape", lambda: dynamic("ADD", "Add", [[-1, 2], [5, -1]], [4, 2])),
        ("output_shape", lambda: dynamic("ABS", "Abs", [[-1, 2]], [-1])),
        (
            "shape_mismatch",
            lambda: dynamic("CONCAT", "Concat", [[-1, 1, 2], [-1, 1, 3]], [-1, 2, 2], axis=1),
        ),
        (
            "kernel_too_large",
            lambda: dynamic("MAX_POOL2D", "MaxPool2d", [[1, -1, 2, 1]], [1, -1, 1, 1], **WINDOW),
        ),
        (
            "output_shape",
            lambda: dynamic("MAX_POOL2D", "MaxPool2d", [[1, -1, 4, 1]], [1, -1, 3, 1], **WINDOW),
        ),
        ("MAX_LOG2_SIZE", lambda: dynamic("ABS", "Abs", [[-1, 1 << 30]], [-1, 1 << 30])),
    ],
)
def test_the_known_sizes_count_beside_unknown_ones(rule, graph):
    assert rules(graph(), level="8K") == [rule]
    still_accepted(graph())


def test_a_message_shows_unknown_sizes():
    (fault,) = tosa.validate(dynamic("ADD", "Add", [[-1, 2], [-1, 3]], [-1, 3])).faults
    assert "input1 [?, 2] with input2 [?, 3]" in str(fault)


@pytest.mark.parametrize(("axis", "expected"), [(-1, ["axis_out_of_range"]), (4, [])])
def test_an_unknown_rank_is_at_fault_only_if_no_rank_fits(axis, expected):
    tensors = [tensor(name, [], "FP32", is_unranked=True) for name in "xy"]
    stated = operator("REVERSE", "x", "y", "Reverse", axis=axis)
    assert rules(one_operator("1.1", stated, tensors)) == expected


def test_a_divisor_of_zero_is_found_at_an_unknown_batch():
    graph = with_unknown_batch(tosa.trace(lambda x: tosa.intdiv(x, 0), X))
    assert rules(graph) == ["division_by_zero"]


def reshaping(version, size, values, outputs="y", output=(2, 2)):
    operators = [
        operator("CONST_SHAPE", "", "s", "ConstShape"),
        operator("RESHAPE", "x s", "y", "Reshape"),
    ]
    main = block(
        operators, [tensor("x", [size], "FP32"), tensor("y", output, "FP32")], "x", outputs
    )
    main["shapes"] = [{"name": "s", "rank": len(values), "data": list(np.int64(values).tobytes())}]
    return load_tree(graph_tree(version, main))


def test_a_files_reshape_states_a_size_that_is_known():
    graph = reshaping("1.0", 4, [-1, 2])
    assert rules(graph) == ["size_left_open"]
    assert tosa.Session(graph).run([np.ones(4, np.float32)])[0].shape == (2, 2)
    assert rules(tosa.load(graph.to_bytes())) == rules(tosa.load(graph.to_bytes("0.80"))) == []
    assert rules(reshaping("1.1", -1, [-1, 2])) == []
    assert rules(tosa.trace(lambda x: tosa.reshape(x, tosa.const_shape([-1])), X)) == []


def test_a_shape_is_neither_an_output_nor_an_input():
    graph = reshaping("1.0", 4, [2, 2], "y s")
    assert rules(graph) == ["shape_port"]
    assert still_accepted(graph).run([np.ones(4, np.float32)])[1].tolist() == [2, 2]
    tensors = [tensor("x", [4], "FP32"), tensor("s", [2], "SHAPE"), tensor("y", [2, 2], "FP32")]
    assert rules(one_operator("1.0", operator("RESHAPE", "x s", "y", "Reshape"), tensors)) == [
        "shape_port"
    ]


def test_shape_values_keep_to_the_level():
    def cancelling(x):
        big = tosa.mul_shape((1 << 20,), (1 << 11,))
        return tosa.reshape(x, tosa.sub_shape(big, ((1 << 31) - 3,)))

    graph = tosa.trace(cancelling, X)
    assert rules(graph, level="8K")[:1] == ["MAX_LOG2_SIZE"]
    assert tosa.validate(graph).needs.level == "none"
    assert rules(graph, level="none") == []
    assert tosa.Session(graph, level="8K").run([X])[0].tolist() == [1, 2, 3]


def test_unread_inputs_and_variables_keep_to_the_level():
    deep = np.zeros((1,) * 7, np.int8)
    assert rules(tosa.trace(lambda x, _: x, X, deep), level="8K") == ["MAX_RANK"]
    graph = tosa.trace(lambda: tosa.variable("v", deep.shape, np.int8))
    assert rules(graph, level="8K") == ["MAX_RANK"]


def branching(version="1.0", given=2, stated=-1):
    def branch(name, size):
        tensors = [tensor("a", [2], "INT32"), tensor("b", [size], "INT32")]
        return block([operator("ABS", "a", "b", "Abs")], tensors, "a", "b", name)

    choice = operator("COND_IF", "c x", "y", "CondIf", then_graph="yes", else_graph="no")
    tensors = [tensor("c", [], "BOOL"), tensor("x", [given], "INT32"), tensor("y", [2], "INT32")]
    main = block([choice], tensors, "c x", "y")
    return graph_tree(version, main, branch("yes", 2), branch("no", stated))


def test_a_branch_of_a_static_graph_states_its_sizes(tmp_path):
    graph, inputs = load_tree(branching()), [np.array(False), np.int32([-1, 2])]
    assert rules(graph) == ["unknown_size"]
    assert still_accepted(graph).run(inputs)[0].tolist() == [1, 2]
    graph.save(tmp_path / "m.tosa")
    flags = ["--tosa_file", tmp_path / "m.tosa", "--validate_only", "1"]
    assert command("reference-model", *flags)[0] == 2
    with pytest.raises(ValueError, match="size of -1"):
        reference_model.run(graph.to_bytes(), inputs)
    for tree in (branching("1.1"), branching(given=-1), branching(stated=2)):
        assert rules(load_tree(tree)) == []


def state(x):
    tosa.variable("v", x.shape, x.dtype)
    tosa.variable_write(x, "v")


def gathering(indices):
    return lambda x: tosa.gather(x, np.zeros((1, 1), indices))


@pytest.mark.parametrize(
    ("x", "function", "version", "profiles", "extensions"),
    [
        (REAL, state, "1.0", ["PRO-FP"], ["EXT-VARIABLE"]),
        (np.int8([1]), state, "1.0", ["PRO-INT"], ["EXT-VARIABLE"]),
        (TABLE, gathering(np.int32), "1.0", ["PRO-INT"], []),
        (TABLE, gathering(np.int32), None, ["PRO-INT"], []),
        (TABLE, gathering(np.int32), "1.1", [], []),
        (TABLE, gathering(np.int64), "1.1", [], ["EXT-INT64"]),
        (np.float32(TABLE), gathering(np.int64), "1.1", ["PRO-FP"], ["EXT-INT64"]),
        (REAL, lambda x: tosa.argmax(x, 0, out_dtype=np.int64), "1.1", ["PRO-FP"], ["EXT-INT64"]),
        (np.int16(TABLE), lambda x: tosa.row_gather(x, X, 1), "1.1", ["PRO-INT"], ["EXT-INT16"]),
        (TABLE, lambda x: tosa.row_gather(gathering(np.int32)(x), 0 * X, 1), None, [], []),
    ],
)
def test_rows_need_what_the_specification_lists(x, function, version, profiles, extensions):
    graph = tosa.trace(function, x)
    graph = tosa.load(graph.to_bytes(version)) if version else graph
    assert tosa.validate(graph).needs[:2] == (tuple(profiles), tuple(extensions))
    for profile in ("PRO-INT", "PRO-FP"):
        report = tosa.validate(graph, profiles=[profile], extensions=[*extensions, "mx-common"])
        assert bool(report.faults) == (profiles not in ([], [profile]))


@pytest.mark.parametrize(
    ("x", "function"),
    [
        (np.int64(TABLE), gathering(np.int32)),
        (
            np.ones((1, 1, 1, 1), np.float16),
            lambda x: tosa.depthwise_conv2d(x, np.float32(x.shape)[None, None, None, :1], REAL[:1]),
        ),
    ],
)
def test_a_row_that_no_version_has_runs_but_is_not_valid(x, function):
    graph = tosa.trace(function, x)
    still_accepted(graph).run([x])
    (fault,) = tosa.validate(graph).faults
    assert "no version of TOSA has the row" in str(fault)


def test_a_target_would_meet_a_private_operator_as_a_custom(monkeypatch):
    from tosa_api._generated.schema import SCHEMAS

    graph = tosa.trace(tosa.abs, X)
    monkeypatch.setitem(SCHEMAS, Op.ABS, SCHEMAS[Op.ABS]._replace(versions=()))
    assert not tosa.validate(graph).faults
    for target in ({"profiles": ["int"]}, {"extensions": []}, {"level": "8K"}):
        (fault,) = tosa.validate(graph, **target).faults
        assert "CUSTOM" in str(fault) and fault.place.operator.op is Op.ABS
