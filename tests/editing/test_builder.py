"""Graphs built by hand, and saved unchecked."""

import numpy as np
import pytest
from support import arm_run, needs_arm
from support.edit_cases import X, computing
from support.file_checks import arm_results

import tosa_api as tosa
from tosa_api import DType, Op, UnsupportedError, ValidationError, attributes


def one(op, x, constants, result, attribute=None, **options):
    builder = tosa.Builder()
    builder.input("x", x.shape, x.dtype)
    names = [builder.constant(f"c{index}", values) for index, values in enumerate(constants)]
    builder.add(op, ["x", *names], {"y": result}, attribute, location="test.py:1")
    return builder.build(["y"], **options)


BYTES, ZERO, SCALE = np.int8([[1, -5, 2]]), np.int8([0]), [np.int32([1 << 30]), np.int8([31])]
IMAGE, KERNEL = np.int16([[[[300, 7]]]]), np.int8([[[[100, 2]]]])


@needs_arm
@pytest.mark.parametrize(
    ("op", "x", "constants", "expected"),
    [
        (Op.ADD, X, [X], 2 * X),
        (Op.RESHAPE, X, [np.int64([3, 2])], X.reshape(3, 2)),
        (Op.RESCALE, BYTES, [*SCALE, ZERO, np.uint8([200])], np.uint8([[201, 198, 201]])),
        (
            Op.RESCALE,
            BYTES,
            [np.int16([1, 2, 4]) << 12, np.int8([12] * 3), ZERO, ZERO],
            np.int8([[1, -10, 8]]),
        ),
        (Op.CONV2D, IMAGE, [KERNEL, np.int64([5]), np.int16([0]), ZERO], np.int64([[[[30019]]]])),
    ],
)
def test_a_valid_graph_runs_here_and_in_arms_model(op, x, constants, expected):
    dtype = DType.INT48 if op is Op.CONV2D else expected.dtype
    graph = one(op, x, constants, (expected.shape, dtype))
    assert graph.to_bytes(check=False) == graph.to_bytes()
    assert tosa.load(graph.to_bytes()).operators[-1].location == "test.py:1"
    for found in (graph(x), tosa.Session(graph).run([x]), arm_results(graph.to_bytes(), [x])):
        np.testing.assert_array_equal(found[0], expected, strict=True)


INVALID = {
    "shapes": (Op.ADD, X, [X.T], (X.shape, np.int32)),
    "type": (Op.ADD, BYTES, [BYTES], (BYTES.shape, np.int8)),
    "result": (Op.ABS, X, [], ((3, 2), np.int32)),
    "count": (Op.ABS, X, [X], (X.shape, np.int32)),
    "bounds": (Op.CLAMP, BYTES, [], (BYTES.shape, np.int8), attributes.ClampAttribute(5, -5)),
    "both unsigned": (
        Op.RESCALE,
        BYTES,
        [*SCALE, ZERO, ZERO],
        (BYTES.shape, np.int8),
        attributes.RescaleAttribute(input_unsigned=True, output_unsigned=True),
    ),
}


@pytest.mark.parametrize("version", [None, "1.0"])
@pytest.mark.parametrize("case", INVALID)
def test_a_fault_is_saved_only_unchecked_and_then_as_it_is(case, version, tmp_path):
    graph, path = one(*INVALID[case], version=version), tmp_path / "graph.tosa"
    for refuses in (lambda: graph.save(path), lambda: graph(INVALID[case][1])):
        with pytest.raises(ValidationError, match=r"test\.py:1"):
            refuses()
    assert not path.exists()
    graph.save(path, check=False)
    assert tosa.load(path).operators == graph.operators
    assert [f.rule for f in tosa.validate(path).faults] == [
        f.rule for f in tosa.validate(graph).faults
    ]
    pytest.importorskip("tosa_tools")
    with pytest.raises(AssertionError, match="Arm's model fails"):
        arm_results(path.read_bytes(), [INVALID[case][1]])


def test_what_a_checked_save_would_repair_stays():
    graph = one(Op.RESHAPE, X, [np.int64([-1])], ((6,), np.int32))
    for source in (graph, tosa.load(graph.to_bytes(check=False))):
        assert not tosa.validate(source.to_bytes()).faults
        assert tosa.load(source.to_bytes(check=False)).constant("c0").tolist() == [-1]


def test_an_unchecked_save_takes_the_version_that_is_needed_or_stated():
    graph = tosa.trace(lambda x: tosa.cast(x, np.float32), np.array([True]))
    assert graph.to_bytes(check=False) == graph.to_bytes("1.1")
    assert tosa.validate(graph.to_bytes("1.0", check=False)).faults


def test_a_tensor_may_be_undeclared_or_written_twice():
    builder = tosa.Builder()
    builder.add(Op.ABS, ["absent"], {"y": ((1,), np.int32)})
    builder.add(Op.CLZ, ["y"], {"y": ((1,), np.int32)})
    graph = builder.build(["y"])
    assert computing(tosa.load(graph.to_bytes(check=False))) == ["ABS", "CLZ"]
    assert len(tosa.validate(graph).faults) == 2


@pytest.mark.parametrize(
    "arguments",
    [
        (Op.CLAMP, BYTES, [], (BYTES.shape, np.int8), attributes.ClampAttribute(0, 300)),
        (Op.CLAMP, BYTES, [], (BYTES.shape, np.int8), attributes.ClampAttribute(0, 1.5)),
        (Op.CLAMP, np.float16([1]), [], ((1,), np.float16), attributes.ClampAttribute(0, 1e9)),
        (Op.CONST, X, [], (X.shape, np.float32), attributes.ConstAttribute(X)),
        (Op.CONST, X, [], ((6,), np.int32), attributes.ConstAttribute(X)),
        (Op.BITWISE_NOT, np.uint8([1]), [], ((1,), np.uint8)),
    ],
)
def test_a_fault_that_no_file_can_hold_is_not_dropped(arguments):
    with pytest.raises(UnsupportedError, match="cannot write"):
        one(*arguments).to_bytes(check=False)


@needs_arm
def test_a_region_is_a_graph():
    builder = tosa.Builder()
    inputs = [builder.input("c", (), np.bool_), builder.input("x", X.shape, np.int32)]
    branches = attributes.CondIfAttribute(tosa.trace(tosa.abs, X), tosa.trace(tosa.negate, X))
    graph = builder.build(builder.add("cond_if", inputs, {"y": (X.shape, "int32")}, branches))
    assert arm_run(graph, [np.array(False), X])[0].tolist() == (-X).tolist()


def test_a_graph_is_untouched_by_what_follows():
    builder, values = tosa.Builder(), np.int32([1])
    graph = builder.build([builder.constant("c", values)])
    values[0] = 2
    builder.add(Op.ABS, ["c"], {"y": ((1,), np.int32)})
    assert graph()[0] == 1 and list(graph.tensors) == ["c"]


@pytest.mark.parametrize(
    "call",
    [
        lambda b: b.input(1, (1,), np.int8),
        lambda b: b.input("y", 3, np.int8),
        lambda b: b.input("x", (2,), np.int8),
        lambda b: b.constant("c", [1, 2]),
        lambda b: b.constant("c", X, np.int8),
        lambda b: b.add("nothing", [], {}),
        lambda b: b.add(Op.ABS, "x", {}),
        lambda b: b.add(Op.ABS, ["x"], ["y"]),
        lambda b: b.add(Op.ABS, ["x"], {"y": ((1,), np.int8), "z": np.int8}),
        lambda b: b.add(Op.CLAMP, ["x"], {}),
        lambda b: b.add(Op.CLAMP, ["x"], {}, attributes.ClampAttribute(0, 1, "sometimes")),
        lambda b: b.add(Op.TRANSPOSE, ["x"], {}, attributes.TransposeAttribute((0.5,))),
        lambda b: b.add(Op.COND_IF, ["x"], {}, attributes.CondIfAttribute(abs, abs)),
        lambda b: b.build("x"),
    ],
)
def test_what_no_graph_can_hold_is_refused_and_changes_nothing(call):
    builder = tosa.Builder()
    builder.input("x", (1,), np.int8)
    with pytest.raises(ValidationError):
        call(builder)
    graph = builder.build(["x"])
    assert (graph.operators, list(graph.tensors)) == ((), ["x"])
