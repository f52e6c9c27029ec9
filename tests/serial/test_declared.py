"""Nothing that a file declares is ignored, and nothing is saved that cannot be loaded."""

import json
import pickle
import re
from functools import partial

import ml_dtypes
import numpy as np
import pytest
from support import command, needs_arm
from support.file_checks import (
    arm_file,
    block,
    flatc_binary,
    graph_tree,
    load_tree,
    one_operator,
    operator,
    tensor,
)

import tosa_api as tosa
from tosa_api import limits

SCALED = {"scale_type": "FP8UE8M0", "block_shape": "BLOCK_SHAPE_32"}
X = np.int32([1, 2])


def draft(minor, operators, *tensors):
    tensors = [tensor("x", [2], "INT32"), tensor("y", [2], "INT32"), *tensors]
    tree = graph_tree("1.0", block(operators, tensors, "x", "y"))
    return tree | {"version": {"_major": 1, "_minor": minor, "_patch": 0}}


def test_a_draft_header_over_todays_numbering_is_read():
    graph = load_tree(draft(0, [operator("ADD", "x x", "y", "Add")]))
    assert graph.version == "1.0"
    assert tosa.Session(graph).run([X])[0].tolist() == [2, 4]


@pytest.mark.parametrize(
    "tree",
    [
        draft(0, [operator(17, "x x", "y")]),  # BITWISE_OR then, and BITWISE_AND now
        draft(0, [operator(64, "", "c"), operator(14, "x c", "y", "Tanh")]),
        draft(0, [operator(14, "x", "c", "Tanh"), operator(48, "c", "y", "DepthwiseConv2d")]),
        draft(1, [operator("ADD", "x x", "y", "Add")], tensor("c", [8], 8, np.ones(8, np.float32))),
    ],
)
def test_a_draft_that_does_not_show_todays_numbering_is_refused(tree):
    with pytest.raises(tosa.FormatError, match="transitional numbering"):
        load_tree(tree)


@needs_arm
def test_arms_own_examples_run(tmp_path):
    examples = arm_file("").parent.glob("assets/*/examples/test_[ac]*/flatbuffer-*/desc.json")
    codes = [
        command("reference-model", "--test_desc", one, "--output_dir", tmp_path)[0]
        for one in examples
    ]
    assert codes == [0] * 5


def scaled_cast(batch=1, dtype="FP8E4M3", **fields):
    tensors = [tensor("x", [batch, 32], dtype, **fields), tensor("y", [batch, 32], "FP32")]
    return one_operator("1.1", operator("CAST", "x", "y", "Cast"), tensors)


SCALE = np.full((1, 1), 4, ml_dtypes.float8_e8m0fnu)
VALUES = [tosa.BlockScaled(np.ones((1, 32), ml_dtypes.float8_e4m3fn), SCALE)]
WAYS = {
    "session": lambda graph: tosa.Session(graph),
    "precise": lambda graph: tosa.Session(graph, precise=True),
    "plain": lambda graph: tosa.Session(graph, kernels="reference"),
    "shapes": lambda graph: tosa.Session(graph.with_shapes({"x": (1, 32)})),
    "pickled": lambda graph: pickle.loads(pickle.dumps(tosa.Session(graph))),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("batch", [1, -1])
def test_every_way_of_running_heeds_the_scales(way, batch):
    session = WAYS[way](scaled_cast(batch, **SCALED))
    assert session.run(VALUES)[0].tolist() == [[4] * 32]
    with pytest.raises(tosa.ValidationError, match="'x'"):
        session.run([VALUES[0].values])


def test_values_without_scales_cannot_be_cast():
    with pytest.raises(tosa.ValidationError, match="CAST"):
        tosa.Session(scaled_cast(dtype="FP4E2M1"))


def test_a_branch_heeds_the_scales():
    def part(name):
        tensors = [tensor("a", [1, 32], "FP8E4M3", **SCALED), tensor("b", [1, 32], "FP32")]
        return block([operator("CAST", "a", "b", "Cast")], tensors, "a", "b", name)

    choice = operator("COND_IF", "c x", "y", "CondIf", then_graph="yes", else_graph="no")
    tensors = [
        tensor("c", [], "BOOL"),
        tensor("x", [1, 32], "FP8E4M3"),
        tensor("y", [1, 32], "FP32"),
    ]
    graph = load_tree(
        graph_tree("1.1", block([choice], tensors, "c x", "y"), part("yes"), part("no"))
    )
    branches = graph.operators[0].attribute
    assert tosa.apply(tosa.Op.COND_IF, [np.array(True), *VALUES], branches)[0].min() == 4
    with pytest.raises(tosa.ValidationError, match="lacks its block scales"):
        tosa.apply(tosa.Op.COND_IF, [np.array(True), VALUES[0].values], branches)
    with pytest.raises(tosa.ValidationError, match="COND_IF"):
        tosa.Session(graph)


@pytest.mark.parametrize(
    "fields",
    [{"block_shape": "BLOCK_SHAPE_32"}, {"scale_data": [127]}, SCALED | {"variable": True}],
)
def test_scales_that_cannot_be_kept_are_refused(fields):
    with pytest.raises(tosa.TosaError, match="block scaling"):
        scaled_cast(**fields)


def test_another_operators_attribute_is_refused():
    with pytest.raises(tosa.FormatError, match=r"ADD .* has a ArithmeticRightShiftAttribute"):
        stated = operator("ADD", "x x", "y", "ArithmeticRightShift", round=True)
        one_operator("1.0", stated, [tensor(name, [2], "INT32") for name in "xy"])


ABS = operator("ABS", "x", "y", "Abs")
PORTS = [tensor(name, [2], "INT32") for name in "xy"]


def declaring(*tensors, operators=(ABS,), ports=PORTS, version="1.0", **more):
    return graph_tree(version, block(list(operators), [*ports, *tensors], "x", "y") | more)


def with_constant(shape, values, dtype="INT32", **fields):
    return declaring(tensor("c", shape, dtype, **fields) | {"data": list(values.tobytes())})


def with_shape(rank, values):
    return declaring(shapes=[{"name": "s", "rank": rank, "data": list(np.int64(values).tobytes())}])


def with_second_block():
    tree = declaring()
    tree["regions"][0]["blocks"].append(block([operator("ABS", "u", "y")], [], "", "", "second"))
    return tree


def pooled(**fields):
    sizes = {"pad": [0] * 4, "kernel": [1, 1], "stride": [1, 1]}
    pool = operator("MAX_POOL2D", "x", "y", "Pool", **sizes, **fields)
    ports = [tensor(name, [1, 1, 1, 1], "INT8") for name in "xy"]
    return declaring(operators=[pool], ports=ports, version="0.80")


def clamped(least):
    clamp = operator("CLAMP", "x", "y", "Clamp", min_val=least, max_val=[9], nan_mode="PROPAGATE")
    return declaring(operators=[clamp], ports=[tensor(name, [2], "INT8") for name in "xy"])


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        (with_second_block(), "nothing runs the block 'second' of region 'main'"),
        (graph_tree("1.0", block([ABS], PORTS, "x", "y"), block([], [], "", "", "r")), "'r'"),
        (with_constant([2], np.arange(100, dtype=np.int32)), "400 bytes of 'c'"),
        (with_constant([2], np.zeros(4, np.int32)), "16 bytes of 'c'"),
        (with_constant([1], np.int32([1, 2])), "8 bytes of 'c'"),
        (with_constant([1], np.int8([3] * 20 + [4]), "INT8"), "21 bytes of 'c'"),
        (with_constant([2], np.int8([1, 2, 3]), "INT8", variable=True), "3 bytes of 'c'"),
        (with_shape(1, [2, 5]), "16 bytes of 's'"),
        (with_shape(0, [2]), "the shape 's' is empty"),
        (clamped([1, 2]), "min_val of the CLAMP that writes 'y'"),
        (declaring(operators=[operator("ABS", "x", "y", "Add")]), "ABS .* has a AddAttribute"),
        (
            declaring(operators=[operator("ABS", "x", "y", "Axis", axis=1)], version="0.80"),
            "ABS .* has a AxisAttribute",
        ),
        (pooled(input_zp=3), "MAX_POOL2D that writes 'y' states input_zp"),
        (declaring(ports=[tensor("x", [2], "INT32", X), PORTS[1]]), "'x' .* is an input"),
        (declaring(ports=[PORTS[0], tensor("y", [2], "INT32", X)]), "'y' .* an operator's result"),
        (declaring(tensor("t", [2], "INT8", is_unranked=True), version="1.1"), "is unranked"),
        (declaring(tensor("t", [2], "INT8", variable_name="v")), "is no variable"),
        (declaring(operators=[operator("VARIABLE", "u", ""), ABS]), "names a tensor that is no"),
        (declaring(operators=[operator("CONST", "u", "x"), ABS]), "has other operands"),
        (declaring(tensor("t", [2, -7], "INT8")), "unused tensor 't'"),
    ],
)
def test_what_has_no_effect_loads_but_is_a_fault(tree, message):
    graph = load_tree(tree)
    for one in graph, pickle.loads(pickle.dumps(graph)):
        (fault,) = tosa.validate(one).faults
        assert re.search(message, str(fault))
    session = tosa.Session(graph)
    session.run([np.ones(one.shape, one.dtype) for one in session.inputs])


@pytest.mark.parametrize(
    "tree",
    [
        with_constant([3], np.int8([1, 2, 3, 0, 0, 0, 0, 0]), "INT8"),
        with_constant([1], np.int8([3] * 20 + [0] * 4), "INT8"),
        with_shape(0, [0]),
        clamped([1, 0, 0, 0, 0, 0, 0, 0]),
        pooled(input_zp=0, accum_dtype="INT32"),
        declaring(operators=[operator("IDENTITY", "x", "y", "VariableRead")]),
        declaring(tensor("t", [2], "INT8")),
    ],
)
def test_the_habits_of_other_writers_are_valid(tree):
    assert not tosa.validate(load_tree(tree)).faults


def test_only_so_much_that_is_ignored_is_listed():
    tensors = [tensor(f"t{n}", [2], "INT8", variable_name="v") for n in range(300)]
    assert len(tosa.validate(load_tree(declaring(*tensors))).faults) == 100


def test_two_regions_of_one_name_are_refused():
    main = block(
        [operator("ABS", "x", "y", "Abs")], [tensor(n, [2], "INT32") for n in "xy"], "x", "y"
    )
    tree = graph_tree("1.0", main, main)
    with pytest.raises(tosa.FormatError, match="several regions named 'main'"):
        load_tree(tree)
    tree["regions"] = [{"name": "main", "blocks": [main, main]}]
    with pytest.raises(tosa.FormatError, match="several blocks named 'main'"):
        load_tree(tree)


def test_two_initial_values_of_one_variable_are_refused():
    shared = {"variable": True, "variable_name": "v"}
    tensors = [tensor(name, [1], "INT8", np.int8([i]), **shared) for i, name in enumerate("ab")]
    with pytest.raises(tosa.FormatError, match="two initial values"):
        load_tree(graph_tree("1.0", block([], tensors, "", "")))


@needs_arm
def test_a_tensors_unknown_field_is_refused_unless_the_file_vouches_for_us(tmp_path):
    schema = arm_file("tosa.fbs").read_text()
    end = schema.index("}", schema.index("table TosaTensor"))
    (tmp_path / "later.fbs").write_text(f"{schema[:end]}\n stride: int;\n{schema[end:]}")
    tree = draft(1, [operator("ADD", "x x", "y", "Add")], tensor("t", [1], "INT8", stride=2))
    with pytest.raises(tosa.FormatError, match="TosaTensor has fewer fields"):
        tosa.load(flatc_binary(tree, tmp_path, tmp_path / "later.fbs"))
    tree["compatibility"] = {"min_reader_version": {"_major": 2026, "_minor": 8, "_micro": 0}}
    assert tosa.load(flatc_binary(tree, tmp_path, tmp_path / "later.fbs")).version == "1.1"


def nest(x, depth):
    inner = partial(nest, depth=depth - 1) if depth > 1 else tosa.abs
    return tosa.cond_if(np.array([True]), [x], inner, tosa.abs)[0]


def impostor(x):
    tosa.register_custom("tosa_api", "ABS", lambda inputs, attrs: inputs)
    try:
        return tosa.custom(
            [x], "ABS", "tosa_api", implementation_attrs=json.dumps({"k": 1}).encode()
        )
    finally:
        tosa.register_custom("tosa_api", "ABS", None)


@pytest.mark.parametrize(
    ("function", "message"), [(partial(nest, depth=65), "NESTING"), (impostor, "do not match")]
)
def test_save_refuses_what_load_would(function, message, tmp_path):
    with pytest.raises(tosa.TosaError, match=f"could not be loaded again: .*{message}"):
        tosa.trace(function, X).save(tmp_path / "m.tosa")
    assert not list(tmp_path.iterdir())


def test_save_keeps_to_the_stated_limits(monkeypatch):
    from tosa_api.serial import flat

    assert tosa.load(tosa.trace(partial(nest, depth=64), X).to_bytes())
    few = limits.Limit("TENSORS", 3, "tensors")
    monkeypatch.setitem(flat._COUNTED, "TosaTensor", few)
    with pytest.raises(tosa.LimitError, match="TENSORS"):
        tosa.trace(lambda x: tosa.abs(tosa.abs(tosa.abs(x))), X).to_bytes()
