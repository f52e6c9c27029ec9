"""Graph.rewrite, and what a rule can see."""

import dataclasses

import numpy as np
import pytest
from support import arm_run, needs_arm
from support.edit_cases import X, computing, locations, operators, restate, runner, with_locations

import tosa_api as tosa
from tosa_api import Op, ValidationError


def replacing(op, function):
    return lambda operator, *operands: function(*operands) if operator.op is op else None


def chain(x):
    return tosa.negate(tosa.named(tosa.abs(tosa.named(tosa.add(x, 1), "sum")), "size"))


CHAIN = with_locations(tosa.trace(chain, X))


def test_new_results_take_the_name_and_the_location():
    edited = CHAIN.rewrite(replacing(Op.ABS, lambda x: tosa.maximum(x, tosa.sub(0, x))))
    assert computing(edited) == ["ADD", "SUB", "MAXIMUM", "NEGATE"]
    assert locations(CHAIN).items() <= locations(edited).items()
    new = [one for one in edited.operators if one.op in (Op.SUB, Op.MAXIMUM)]
    assert {one.location for one in new} == {locations(CHAIN)["size"]}
    assert runner(edited)(X)[0].tolist() == (-abs(X + 1)).tolist()
    assert computing(CHAIN) == ["ADD", "ABS", "NEGATE"]


def test_an_existing_tensor_keeps_its_name_unless_it_becomes_an_output():
    inner = CHAIN.rewrite(replacing(Op.ABS, lambda x: [x]))
    assert "sum" in inner.tensors and "size" not in inner.tensors
    last = CHAIN.rewrite(replacing(Op.NEGATE, lambda x, *_: [x]))
    assert last.outputs == CHAIN.outputs and "size" not in last.tensors
    assert [one.op for one in last.operators] == [Op.CONST, Op.ADD, Op.ABS]
    assert locations(last)["output_0"] == locations(CHAIN)["size"]


@needs_arm
def test_an_input_or_another_output_that_is_returned_for_an_output_is_copied():
    graph = tosa.trace(lambda x: [tosa.abs(x), *(tosa.abs(y := tosa.clz(x)), tosa.abs(y))], X)
    edited = graph.rewrite(replacing(Op.ABS, lambda x: [x]))
    assert (edited.inputs, edited.outputs) == (graph.inputs, graph.outputs)
    expected = [X.tolist(), *[tosa.clz(X).tolist()] * 2]
    assert [one.tolist() for one in arm_run(edited, [X])] == expected


def test_only_what_the_edit_left_unread_is_dropped():
    def function(x):
        tosa.variable("last", (1,), np.float32)
        tosa.named(tosa.sin(x), "idle")
        tosa.variable_write(tosa.exp(x), "last")
        return tosa.add(tosa.floor(tosa.mul(x, 3.0)), x)

    graph = tosa.trace(function, np.float32([1]))
    edited = graph.rewrite(replacing(Op.ADD, lambda a, b: tosa.ceil(b)))
    assert [one.op.name for one in edited.operators] == (
        ["VARIABLE", "SIN", "EXP", "VARIABLE_WRITE", "CEIL"]
    )
    assert edited.tensors.keys() == {"input_0", *locations(edited)}
    unwritten = graph.rewrite(replacing(Op.VARIABLE_WRITE, lambda x: []))
    assert "EXP" not in computing(unwritten)


def test_a_rule_that_keeps_its_operator_can_add_an_effect():
    def tap(operator, x, *_):
        tosa.cos(x)  # nothing reads it
        tosa.variable("seen", x.shape, x.dtype)
        tosa.variable_write(x, "seen")

    edited = tosa.trace(tosa.exp, np.float32([0])).rewrite(tap)
    session = tosa.Session(edited)
    session.run([np.float32([2])])
    assert session.variables["seen"] == 2 and "COS" not in computing(edited)


def test_a_rule_looks_back_along_what_has_been_rewritten():
    def merge(operator, *operands):
        if operator.op is Op.ADD and (before := operands[0].producer) and before.op is Op.ADD:
            x, first = operands[0].operands
            assert x.producer is None and x.operands == [] and x.constant is None
            assert before.outputs == operator.inputs[:1] and first.producer.op is Op.CONST
            return tosa.add(x, first.constant + operands[1].constant)

    graph = tosa.trace(lambda x: tosa.add(tosa.add(tosa.add(x, 1), 20), 300), X)
    add = graph.rewrite(merge).operators[-1]
    assert computing(graph.rewrite(merge)) == ["ADD"]
    assert graph.rewrite(merge).constant(add.inputs[1]).tolist() == [[321]]


def test_one_tensor_is_one_object():
    graph = tosa.trace(lambda x: tosa.sub(x, x), X)
    rule = replacing(Op.SUB, lambda a, b: np.zeros(a.shape, a.dtype) if a is b else None)
    assert [(one.op, one.outputs) for one in graph.rewrite(rule).operators] == [
        (Op.CONST, ("output_0",))
    ]


def test_equal_constants_that_rules_return_each_take_their_name():
    edited = CHAIN.rewrite(lambda operator, *_: X if operator.op is not Op.NEGATE else None)
    assert edited.constant("size").tolist() == X.tolist()
    assert edited.constant("output_0").tolist() == (-X).tolist()


def test_a_result_of_an_earlier_call_can_be_returned_again():
    graph, made = tosa.trace(lambda x: tosa.add(tosa.abs(x), tosa.abs(x)), X), []

    def share(x):
        made.append(made[0] if made else tosa.clz(x))
        return made[0]

    edited = graph.rewrite(replacing(Op.ABS, share))
    assert computing(edited) == ["CLZ", "ADD"] and edited.operators[1].inputs == ("abs_1",) * 2


def test_values_computed_from_constants_alone_are_constant():
    def function(x):
        weight = X
        for _ in range(2000):  # deeper than Python's stack
            weight = tosa.add(weight, 1)
        return tosa.sub(x, tosa.named(weight, "weight"))

    graph, seen = tosa.trace(function, X), []
    graph.rewrite(replacing(Op.SUB, lambda x, w: seen.extend([x.constant, w.constant])))
    for found in (seen[1], graph.constant("weight")):
        np.testing.assert_array_equal(found, X + 2000, strict=True)
        assert not found.flags.writeable
    assert seen[0] is None
    for name, message in (("output_0", "is no constant"), ("other", "no tensor named")):
        with pytest.raises(ValidationError, match=message):
            graph.constant(name)


def test_edits_share_the_weights():
    graph = tosa.trace(lambda x: tosa.add(x, tosa.named(X, "weight")), X)
    for edited in (graph.rewrite(restate(graph)), graph.extract(outputs=["output_0"])):
        assert np.shares_memory(tosa.trace(edited, X).constant("weight"), graph.constant("weight"))


def branching(x):
    test = tosa.greater(tosa.reduce_sum(tosa.reduce_sum(x, 0), 1), 0)
    return tosa.cond_if(test, [x], lambda x: tosa.named(tosa.abs(x), "inner"), tosa.negate)


@needs_arm
def test_regions_are_rewritten():
    graph = tosa.trace(branching, X)
    for function, expected in ((lambda x: [x], X), (tosa.bitwise_not, ~X)):
        edited = graph.rewrite(replacing(Op.ABS, function))
        assert edited.operators[-1].regions[0].outputs == ("inner",)
        assert arm_run(edited, [X])[0].tolist() == expected.tolist()


def test_a_branch_can_be_inlined_with_the_edits_inside_it():
    def rule(operator, *operands):
        if operator.op is Op.COND_IF:
            return operator.regions[0](*operands[1:])
        return tosa.bitwise_not(*operands) if operator.op is Op.ABS else None

    assert computing(tosa.trace(branching, X).rewrite(rule)) == ["BITWISE_NOT"]


def test_a_variable_that_a_dropped_region_declared_stays_declared():
    def declare(x):
        tosa.variable("v", (1,), np.float32, initial_value=np.float32([4]))
        return x

    def function(x):
        (y,) = tosa.cond_if(np.array(True), [x], declare, tosa.abs)
        return tosa.add(y, tosa.variable_read("v"))

    graph = tosa.trace(function, np.float32([1]))
    edited = graph.rewrite(replacing(Op.COND_IF, lambda _, x: [x]))
    assert runner(edited)(np.float32([1]))[0] == 5


def test_named_in_a_rule():
    rule = replacing(Op.ABS, lambda x: tosa.abs(tosa.named(tosa.clz(x), "zeros")))
    assert {"zeros", "size"} <= CHAIN.rewrite(rule).tensors.keys()
    edited = CHAIN.rewrite(replacing(Op.NEGATE, lambda x, *_: tosa.named(tosa.abs(x), "other")))
    assert edited.outputs == CHAIN.outputs
    with pytest.raises(ValidationError, match="already named 'sum'"):
        CHAIN.rewrite(replacing(Op.ABS, lambda x: tosa.abs(tosa.named(tosa.clz(x), "sum"))))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: tosa.cast(x, np.int8), r"returns int8 \[2, 3\], but the operator gives int32"),
        (lambda x: tosa.reduce_sum(x, 0), r"returns int32 \[1, 3\]"),
        (lambda x: [x, x], "returns int32.*, int32"),
        (lambda x: [], "returns nothing"),
        (lambda x: False, "must be an array"),
        (lambda x: tosa.exp(x), "EXP"),
    ],
)
def test_a_wrong_replacement_is_refused_at_its_place(function, message):
    with pytest.raises(ValidationError, match=f"the rule for ABS .*'size'.*{message}"):
        CHAIN.rewrite(replacing(Op.ABS, function))
    assert tosa.abs(X).tolist() == abs(X).tolist()  # nothing is still recording


def test_an_unknown_size_is_not_taken_for_a_known_one():
    graph = tosa.trace(
        lambda x: tosa.clz(tosa.reduce_sum(tosa.abs(x), 0)), tosa.placeholder((None, 3), np.int32)
    )
    for rule in (replacing(Op.ABS, lambda x: X[:1]), replacing(Op.REDUCE_SUM, lambda x: x)):
        with pytest.raises(ValidationError, match="it returns"):
            graph.rewrite(rule)
    again = graph.rewrite(restate(graph))
    assert again.tensors == graph.tensors
    assert runner(again)(X)[0].tolist() == tosa.clz(abs(X).sum(0, np.int32)[None]).tolist()


def test_unsigned_operands_are_unsigned_and_outputs_keep_their_type():
    pixels = np.uint8([0, 100, 255])

    def function(x):
        signed = tosa.rescale(x, 1 << 30, 30, np.int8, input_zp=128)
        return tosa.rescale(signed, 1 << 30, 31, np.uint8, output_zp=200)

    def again(operator, x, multiplier, shift, input_zp, output_zp):
        zero_points = {"input_zp": input_zp.constant.item(), "output_zp": output_zp}
        return tosa.rescale(x, multiplier, shift, output_zp.dtype, **zero_points)

    graph = tosa.load(tosa.trace(function, pixels).to_bytes())
    np.testing.assert_array_equal(graph.rewrite(again)(pixels)[0], function(pixels), strict=True)
    with pytest.raises(ValidationError, match="'output_0' is unsigned"):
        graph.rewrite(lambda operator, x, *_: [x] if x.dtype == np.int8 else None)


def test_a_rule_can_add_operators_of_a_later_version():
    x = np.float32([[3, 1, 2]])
    graph = tosa.load(tosa.trace(lambda x: tosa.argmax(x, 1), x).to_bytes())
    edited = graph.rewrite(replacing(Op.ARGMAX, lambda x: tosa.argmin(x, 1)))
    assert (graph.version, edited.version) == ("1.0", "1.1")
    assert runner(tosa.load(edited.to_bytes()))(x)[0].tolist() == [1]


def old_graph():
    """Only the old versions rescale from unsigned to unsigned."""
    builder = tosa.Builder()
    builder.input("x", (1, 3), np.uint8)
    constants = np.int32([1 << 30]), np.int8([31]), np.uint8([0]), np.uint8([7])
    names = [builder.constant(f"c{index}", one) for index, one in enumerate(constants)]
    builder.add(Op.RESCALE, ["x", *names], {"y": ((1, 3), np.uint8)})
    builder.input("f", (1, 3), np.float32)
    builder.add(Op.ARGMAX, ["f"], {"i": ((1,), np.int32)}, tosa.attributes.ArgMaxAttribute(1))
    return tosa.load(builder.build(["y", "i"], version="0.80").to_bytes("0.80"))


def test_an_old_graph_follows_rules_that_it_satisfies():
    graph, inputs = old_graph(), (np.uint8([[0, 100, 254]]), np.float32([[3, 1, 2]]))
    assert graph(*inputs)[0].tolist() == [[7, 57, 134]]
    assert graph.rewrite(restate(graph)).version == "0.80"
    assert tosa.trace(graph, *inputs).version == "0.90"
    mixed = graph.rewrite(replacing(Op.ARGMAX, lambda x: tosa.argmin(x, 1)))
    assert mixed.version == "1.1" and not tosa.validate(mixed).faults
    assert [one.tolist() for one in runner(mixed)(*inputs)] == [[[7, 57, 134]], [1]]


def test_a_rule_can_repair_an_invalid_graph_but_needs_one_that_is_connected():
    builder = tosa.Builder()
    builder.input("x", (2,), np.int8)
    wrong = tosa.attributes.ClampAttribute(5, -5)
    builder.add(Op.CLAMP, ["x"], {"y": ((2,), np.int8)}, wrong)
    graph = builder.build(["y"])
    assert list(operators(graph.rewrite(lambda *_: None))) == list(graph.operators)
    right = dataclasses.replace(wrong, min_val=-9)
    repaired = graph.rewrite(lambda operator, x: tosa.apply(Op.CLAMP, [x], right))
    assert repaired(np.int8([-20, 0]))[0].tolist() == [-9, -5]
    with pytest.raises(ValidationError, match="'z' is no input"):
        builder.build(["z"]).rewrite(lambda *_: None)
    with pytest.raises(ValidationError, match="rule must be callable"):
        graph.rewrite(None)


def test_a_fault_that_remains_is_not_excused_by_another_version():
    graph = old_graph()
    builder = tosa.Builder()
    builder.input("x", (1, 3), np.uint8)
    rescale = next(one for one in graph.operators if one.op is Op.RESCALE)
    for name in rescale.inputs[1:]:
        builder.constant(name, graph.constant(name))
    builder.add(Op.RESCALE, rescale.inputs, {"y": ((1, 3), np.uint8)})
    edited = builder.build(["y"], version="1.0").rewrite(lambda *_: None)
    assert edited.version == "1.0"
    assert [fault.rule for fault in tosa.validate(edited).faults] == ["both_unsigned"]


def test_a_restated_operator_keeps_an_old_versions_meaning():
    traced = tosa.trace(lambda x: tosa.pow(x, 2.0), np.float32([1]))
    graph = tosa.load(traced.to_bytes("0.80"))
    assert runner(graph.rewrite(restate(graph)))(np.float32([-3]))[0] == 9


def test_a_replaced_constant_keeps_its_name_if_all_its_readers_are_replaced():
    name = "layer/weight;" * 20

    def twice(x):
        weight = tosa.named(X, name)
        return tosa.sub(tosa.add(x, weight), weight)

    def replace(ops):
        def rule(operator, x, _):
            if operator.op in ops:
                return tosa.apply(operator.op, [x, tosa.named(X + 1, name)])
            return None

        return tosa.trace(twice, X).rewrite(rule)

    edited = replace({Op.ADD, Op.SUB})
    assert [one.inputs[1] for one in edited.operators if one.inputs] == [name, name]
    assert edited.constant(name).tolist() == (X + 1).tolist()
    with pytest.raises(ValidationError, match="already named"):
        replace({Op.ADD})
