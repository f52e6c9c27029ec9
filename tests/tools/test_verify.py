"""`verify` on whole graphs: what is judged, on which operands, and what is said."""

import json

import numpy as np
import pytest
from support import SHARED, command, needs_arm, needs_shared, with_unknown_batch
from support.suite_runs import arm_accepts, arms_model, problem

import tosa_api as tosa
from tosa_api import Op, tools

RNG = np.random.default_rng(0)
X8 = RNG.integers(-128, 128, (1, 6, 6, 4), np.int8)
W8 = RNG.integers(-128, 128, (4, 3, 3, 4), np.int8)
X32, W32 = X8.astype(np.float32) / 64, W8.astype(np.float32) / 256


def integers(x):
    sums = tosa.named(tosa.conv2d(x, W8, np.int32([5]), pad=(1, 1, 1, 1)), "sums")
    codes = tosa.named(tosa.rescale(sums, 1 << 30, 39, np.int8), "codes")
    pooled = tosa.named(tosa.max_pool2d(codes, (2, 2), stride=(2, 2)), "pooled")
    return tosa.named(tosa.rescale(pooled, 1 << 30, 30, np.uint8, output_zp=128), "y")


def floats(x):
    sums = tosa.named(tosa.conv2d(x, W32, np.float32([1]), pad=(1, 1, 1, 1)), "sums")
    flat = tosa.named(tosa.reshape(sums, (36, 4)), "flat")
    gate = tosa.named(tosa.sigmoid(flat), "gate")
    return tosa.named(tosa.mul(gate, flat), "y")


INTEGERS, FLOATS = tosa.trace(integers, X8, names=["x"]), tosa.trace(floats, X32, names=["x"])


def simulated(graph, inputs, faults={}):  # noqa: B006
    """A device's dump, in which each fault's result goes on to the operators after it."""
    values = {port.name: array for port, array in zip(graph.inputs, inputs, strict=True)}
    for operator in graph.operators:
        given = [name for name in dict.fromkeys(operator.inputs) if name in values]
        if given:
            part = graph.extract(given, operator.outputs)
            (result,) = tosa.Session(part, threads=1).run([values[name] for name in given])
            values[operator.outputs[0]] = faults.get(operator.outputs[0], lambda y: y)(result)
    return values


def at(index, change):
    def fault(array):
        array = array.copy()
        array[index] = change(array[index])
        return array

    return fault


@pytest.mark.parametrize(("graph", "x"), [(INTEGERS, X8), (FLOATS, X32)])
def test_a_right_dump_passes(graph, x):
    verdict = tools.verify(graph, [x], simulated(graph, [x]))
    assert verdict.passed and verdict and (verdict.failures, verdict.unjudged) == ([], {})
    assert repr(verdict) == "<Verdict: Passed: 4 of 4 judged tensors are within their rules>"


def test_every_fault_is_found_and_none_spreads():
    faults = {
        "sums": at((0, 1, 2, 3), lambda v: v + 5000),
        "pooled": at((0, 2, 0, 1), lambda v: v ^ 1),
    }
    dump = simulated(INTEGERS, [X8], faults)
    first, second = tools.verify(INTEGERS, [X8], dump).failures
    assert (first.name, first.op, first.rule, first.index) == (
        "sums",
        Op.CONV2D,
        "exact",
        (0, 1, 2, 3),
    )
    assert (first.found - first.expected, first.allowed, first.failing) == (5000, 0, 1)
    assert (second.name, second.op, second.index) == ("pooled", Op.MAX_POOL2D, (0, 2, 0, 1))

    faults = {"sums": at((0, 0, 0, 0), lambda v: v + 0.01), "y": at((3, 1), lambda v: v * 1.000001)}
    failures = tools.verify(FLOATS, [X32], simulated(FLOATS, [X32], faults)).failures
    assert [(one.name, one.rule) for one in failures] == [("sums", "dot_product"), ("y", "ulp")]
    assert all(
        abs(one.found - one.expected) / one.allowed == pytest.approx(one.share) for one in failures
    )


def without(dump, *names):
    return {name: array for name, array in dump.items() if name not in names}


def test_an_integer_stretch_is_judged_from_the_nearest_dumped_tensors():
    assert tools.verify(INTEGERS, [X8], {"y": integers(X8)}).passed
    dump = simulated(INTEGERS, [X8], {"sums": lambda y: y + 900, "codes": lambda y: y // 2})
    sums, y = tools.verify(INTEGERS, [X8], without(dump, "codes", "pooled")).failures
    assert (sums.stretch, y.name, y.stretch) == ((), "y", ("codes", "pooled"))


def test_a_float_stretch_is_never_passed():
    dump = simulated(FLOATS, [X32])
    verdict = tools.verify(FLOATS, [X32], without(dump, "gate"))
    assert not verdict.passed and not verdict.failures
    assert list(verdict.unjudged) == ["y"] and "lacks 'gate'" in verdict.unjudged["y"]
    assert tools.verify(FLOATS, [X32], without(dump, "flat")).passed  # it only moves values


@pytest.mark.parametrize(
    ("change", "unjudged", "failed"),
    [
        (lambda dump: without(dump, "y"), ["y"], []),
        (lambda dump: {}, ["y"], []),
        (lambda dump: dump | {"x": dump["x"][:, ::-1]}, ["x"], ["sums"]),
        (lambda dump: dump | {"y": dump["y"][:, :2]}, [], ["y"]),
        (lambda dump: dump | {"y": dump["y"].astype(np.float32)}, [], ["y"]),
        (
            lambda dump: dump | {"codes": dump["codes"].astype(np.int32) + 256},
            ["pooled"],
            ["codes"],
        ),
    ],
)
def test_what_a_dump_lacks_or_garbles_is_no_pass(change, unjudged, failed):
    verdict = tools.verify(INTEGERS, [X8], change(simulated(INTEGERS, [X8])))
    assert (verdict.passed, list(verdict.unjudged)) == (False, unjudged)
    assert [one.name for one in verdict.failures] == failed


def test_a_dump_may_be_flat_wider_and_signed():
    dump = {
        name: array.ravel().astype(np.int64) for name, array in simulated(INTEGERS, [X8]).items()
    }
    verdict = tools.verify(
        INTEGERS, [X8], dump | {"y": integers(X8).view(np.int8), "log": np.zeros(1)}
    )
    assert verdict.passed and list(verdict.ignored) == ["log"]


def test_a_wider_operand_may_be_passed_on_or_rounded():
    a, b = np.float16([1, 1, 1]), np.float16([2**-12, 2**-13, 2**-11])
    graph = tosa.trace(lambda a, b: tosa.sub(tosa.named(tosa.add(a, b), "sum"), a), a, b)
    dump = {"sum": a.astype(np.float32) + b}
    results = (b, (a + b) - a, 2 * b)
    found = [tools.verify(graph, [a, b], dump | {"output_0": y}) for y in results]
    assert [one.passed for one in found] == [True, True, False]
    assert repr(found[2]) == "<Verdict: Failed: 1 of 2 judged tensors breaks its rule>"


def test_operands_that_break_a_require_are_not_judged():
    graph = tosa.trace(
        lambda a, b: tosa.intdiv(a, tosa.named(tosa.abs(b), "size")), *[np.int32([1])] * 2
    )
    dump = {"size": np.int32([0]), "output_0": np.int32([7])}
    verdict = tools.verify(graph, [np.int32([7]), np.int32([-1])], dump)
    assert [one.name for one in verdict.failures] == ["size"]
    assert "allows any result" in verdict.unjudged["output_0"]


def test_unknown_sizes_and_rank_zero():
    graph = with_unknown_batch(tosa.trace(tosa.exp, np.float32([[1]])))
    x = np.float32([[1], [2], [3]])
    assert tools.verify(graph, [x], {"output_0": np.exp(x)}).passed
    one = np.array(1, np.float32)
    assert tools.verify(tosa.trace(tosa.exp, one), [one], {"output_0": one}).failures[0].index == ()


def counter(x):
    tosa.variable("total", (2,), np.int8, initial_value=np.int8([1, 2]))
    (y,) = tosa.while_loop([x], lambda x: tosa.greater(100, x), lambda x: tosa.mul(x, 3))
    tosa.variable_write(tosa.bitwise_not(tosa.variable_read("total")), "total")
    return y


def test_exact_loops_and_variables_are_judged():
    x = np.int32([1])
    graph, dump = tosa.trace(counter, x), {"output_0": np.int32([243]), "total": np.int8([-2, -3])}
    assert tools.verify(graph, [x], dump).passed
    failures = tools.verify(graph, [x], {key: array + 1 for key, array in dump.items()}).failures
    assert [one.op for one in failures] == [Op.WHILE_LOOP, Op.VARIABLE_WRITE]


def test_floats_in_a_branch_are_not_judged():
    inputs = [np.array(True), np.float32([1])]
    graph = tosa.trace(lambda c, x: tosa.cond_if(c, [x], tosa.exp, tosa.log), *inputs)
    verdict = tools.verify(graph, inputs, {"output_0": np.exp(inputs[1])})
    assert not verdict.passed and "COND_IF runs" in verdict.unjudged["output_0"]


def test_a_custom_without_a_function_is_not_judged_but_the_rest_is():
    x = np.int32([1, 2])
    tosa.register_custom("acme", "twice", lambda inputs, _: [inputs[0] * 2])
    try:
        graph = tosa.trace(
            lambda x: tosa.abs(tosa.named(tosa.custom([x], "twice", "acme")[0], "t")), x
        )
        assert tools.verify(graph, [x], {"t": 2 * x, "output_0": 2 * x}).passed
    finally:
        tosa.register_custom("acme", "twice", None)
    verdict = tools.verify(graph, [x], {"t": 2 * x, "output_0": x})
    assert list(verdict.unjudged) == ["t"] and [one.op for one in verdict.failures] == [Op.ABS]


@pytest.fixture
def files(tmp_path):
    INTEGERS.save(tmp_path / "model.tosa")
    np.save(tmp_path / "x.npy", X8)
    return tmp_path / "model.tosa", tmp_path / "x.npy"


@pytest.mark.parametrize("form", ["npy", "hex", "bin"])
def test_the_command_passes_what_run_writes(files, tmp_path, form):
    assert (
        command("run", *files, "--all", "--format", form, "--output-dir", tmp_path / "dump")[0] == 0
    )
    code, out, _ = command("verify", *files, "--against", tmp_path / "dump")
    assert code == 0 and out.splitlines()[-1].startswith("Passed")


def test_the_commands_report_plot_and_cases(files, tmp_path):
    faults = {"sums": at((0, 1, 2, 3), lambda v: v + 5000), "y": lambda y: y ^ 1}
    np.savez(tmp_path / "dump.npz", **without(simulated(INTEGERS, [X8], faults), "pooled"))
    arguments = ["verify", *files, "--against", tmp_path / "dump.npz"]
    code, out, _ = command(
        *arguments, "--plot", tmp_path / "p.svg", "--extract", tmp_path / "cases"
    )
    assert code == 1 and "'sums' (CONV2D) breaks the rule exact: element [0, 1, 2, 3] is" in out
    assert "may lie as early as 'pooled'" in out and "<svg" in (tmp_path / "p.svg").read_text()
    assert [problem(case) for case in sorted((tmp_path / "cases").iterdir())] == [None, None]
    report = json.loads(command(*arguments, "--json")[1])
    assert not report["passed"] and [one["name"] for one in report["failures"]] == ["sums", "y"]
    code, _, error = command(*arguments, "--extract", tmp_path / "cases")
    assert code == 2 and "is not empty" in error
    assert command("verify", *files, "--against", tmp_path / "typo")[0] == 2


@needs_arm
@pytest.mark.parametrize(("graph", "x"), [(INTEGERS, X8), (FLOATS, X32)])
def test_arms_tools_take_every_case(tmp_path, graph, x):
    faults = dict.fromkeys(["sums", "codes", "flat", "gate", "y"], lambda y: y // 2)
    cases = tools.verify(graph, [x], without(simulated(graph, [x], faults), "pooled")).extract(
        tmp_path
    )
    assert len(cases) >= 3
    for case in (desc.parent for desc in cases):

        def verified(out, case=case):
            assert arm_accepts(case, out / "result_0.npy")

        assert problem(case, arms_model, verified) is None
        assert not arm_accepts(case, case / "device_result_0.npy")


@needs_shared
@pytest.mark.parametrize("network", ["et_mobilenetv2_fp32", "tiny_kws_int8"])
def test_three_faults_in_a_real_network(network):
    graph = tosa.load(SHARED / "models" / network / "model.tosa")
    inputs = [np.load(SHARED / "models" / network / "input_0.npy")]
    planted = [
        [one for one in graph.operators if one.op is op][-2]
        for op in (Op.DEPTHWISE_CONV2D, Op.CONV2D, Op.CLAMP)
    ]
    wrong = (lambda y: y * np.float32(1.001)) if "fp32" in network else (lambda y: y ^ 1)
    dump = simulated(graph, inputs, {one.outputs[0]: wrong for one in planted})
    verdict = tools.verify(graph, inputs, dump)
    assert {one.name for one in verdict.failures} == {one.outputs[0] for one in planted}
    assert not verdict.unjudged
