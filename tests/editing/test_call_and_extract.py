"""A graph as a function, and its parts."""

import pickle

import numpy as np
import pytest
from support import arm_run, needs_arm
from support.edit_cases import X, computing, locations, runner, with_locations

import tosa_api as tosa
from tosa_api import Op, ValidationError


def residual(x):
    inner = tosa.named(tosa.abs(x), "inner")
    return tosa.add(tosa.named(tosa.mul(inner, 2), "twice"), x)


RESIDUAL = with_locations(tosa.trace(residual, X, output_names=["y"]))


def test_results_of_a_call_belong_to_the_caller():
    graph = tosa.trace(lambda x: (x, X), X)
    for result in graph(X):
        assert result.flags.writeable and not np.shares_memory(result, X)
        result[...] = 0
    assert graph(X)[1].tolist() == X.tolist()


@pytest.mark.parametrize("call", [lambda graph, *inputs: graph(*inputs), tosa.trace])
def test_wrong_inputs_are_refused(call):
    for inputs, message in [
        ((), "has 1 inputs"),
        ((X[:1],), r"takes .*\[2, 3\]"),
        ((X.astype(np.int8),), "is int8.*takes int32"),
    ]:
        with pytest.raises(ValidationError, match=message):
            call(RESIDUAL, *inputs)
    with pytest.raises(ValidationError, match=r"graph\(\*inputs\)"):
        call(lambda x: RESIDUAL([x]), X)
    with pytest.raises(ValidationError, match=r"is int32 \[None, 3\], but the graph takes"):
        tosa.trace(RESIDUAL, tosa.placeholder((None, 3), np.int32))


def test_a_failed_call_names_the_place():
    with pytest.raises(tosa.UnpredictableError, match=r"ABS .*'inner', from 'model.py:0'"):
        RESIDUAL(np.full_like(X, -(2**31)))


def batched_product(version):
    """Only 1.1 multiplies matrices with two batch axes."""
    builder = tosa.Builder()
    builder.input("a", (2, 1, 2, 2), np.float32)
    builder.constant("zero", np.float32([0]))
    builder.add(Op.MATMUL, ["a", "a", "zero", "zero"], {"y": ((2, 1, 2, 2), np.float32)})
    return builder.build(["y"], version=version)


def test_a_call_follows_the_graphs_version():
    a = np.arange(8, dtype=np.float32).reshape(2, 1, 2, 2)
    copy = tosa.trace(batched_product("1.1"), a)
    assert batched_product("1.1")(a)[0].tolist() == runner(copy)(a)[0].tolist() == (a @ a).tolist()
    assert tosa.load(copy.to_bytes()).version == "1.1"
    for call in (batched_product("1.0"), lambda a: tosa.trace(batched_product("1.0"), a)):
        with pytest.raises(ValidationError, match="MATMUL"):
            call(a)


def accumulate(x):
    tosa.variable("total", (1,), np.float32, initial_value=np.float32([0]))
    total = tosa.named(tosa.add(tosa.variable_read("total"), x), "sum")
    tosa.variable_write(total, "total")
    return tosa.negate(total)


def test_calls_and_copies_share_variables():
    one = np.float32([1])
    graph = tosa.trace(accumulate, one)
    with tosa.variable_scope():
        assert [graph(one)[0], accumulate(one), graph(one)[0]] == [-1, -2, -3]
    twice = tosa.trace(lambda x: graph(x) + graph(x), one)
    assert runner(twice)(one) == [-1, -2] and computing(twice).count("VARIABLE") == 1


def test_a_second_copy_gets_suffixed_names():
    twice = tosa.trace(lambda x: RESIDUAL(*RESIDUAL(x)), X)
    written = locations(RESIDUAL)
    assert locations(twice) == written | {f"{name}_1": at for name, at in written.items()}
    assert runner(twice)(X)[0].tolist() == (2 * abs(2 * abs(X) + X) + 2 * abs(X) + X).tolist()


def test_the_tracers_own_names_make_way_for_copied_ones():
    graph = tosa.trace(lambda x: tosa.clz(tosa.abs(x)), X)
    both = tosa.trace(lambda x: [tosa.negate(tosa.abs(x)), *graph(tosa.bitwise_not(x))], X)
    assert [one.name for one in both.outputs] == ["output_0", "output_1"]
    assert tosa.Session(both).run([X], ["abs_1"])[0].tolist() == abs(~X).tolist()


@needs_arm
def test_each_copy_has_its_own_sizes():
    def function(x):
        return tosa.reshape(tosa.slice(x, (0, 1), (-1, 2)), (-1,))

    graph = tosa.trace(function, tosa.placeholder((None, 3), np.int32))
    both = tosa.trace(lambda a, b: graph(a) + graph(b), X, X[:1])
    assert [one.shape for one in both.outputs] == [(4,), (2,)] and not tosa.validate(both).faults
    assert [one.tolist() for one in arm_run(both, [X, X[:1]])] == [[-5, 2, 0, -3], [-5, 2]]
    still_open = tosa.trace(graph, tosa.placeholder((None, 3), np.int32))
    assert runner(still_open)(X)[0].tolist() == graph(X)[0].tolist() == [-5, 2, 0, -3]


def test_unsigned_and_int48_ports():
    def function(x):
        wide = tosa.reshape(tosa.rescale(x, 1 << 30, 30, np.int16, input_zp=128), (1, 1, 2))
        sums = tosa.named(tosa.matmul(wide, np.int16([[[1], [2]]])), "sums")
        narrow = tosa.rescale(sums, 1 << 14, 15, np.int8, scale32=False)
        return tosa.rescale(narrow, 1 << 30, 30, np.uint8, output_zp=128)

    x = np.uint8([130, 200])
    graph = tosa.trace(function, x)
    head, tail = graph.extract(outputs=["sums"]), graph.extract(inputs=["sums"])
    for call in (graph, lambda x: tail(*head(x)), runner(tosa.trace(lambda x: tail(*head(x)), x))):
        np.testing.assert_array_equal(call(x)[0], np.uint8([[[201]]]), strict=True)
    with pytest.raises(ValidationError, match=r"mark its array with int48\(\)"):
        tosa.trace(tail, head(x)[0])


def test_a_part_has_only_what_it_needs():
    part = RESIDUAL.extract(["inner"], ["twice"])
    assert computing(part) == ["MUL"] and part.version == RESIDUAL.version
    assert locations(part).items() < locations(RESIDUAL).items()
    assert part.tensors.keys() == {"inner", *locations(part)}
    tail = RESIDUAL.extract(inputs=["twice", "input_0"])
    assert tail(X, X)[0].tolist() == (2 * X).tolist()
    assert RESIDUAL.extract().operators == RESIDUAL.operators


def test_an_input_can_stand_for_one_of_two_results():
    x = np.float32([[[1, 2], [3, 5]]])
    graph = tosa.trace(lambda x: tosa.add(*tosa.rfft2d(x)), x)
    real, _ = graph.operators[0].outputs
    part = graph.extract(inputs=["input_0", real])
    assert runner(part)(x, x)[0].tolist() == (x + np.fft.rfft2(x).imag).tolist()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"inputs": ["twice"]}, r"also depend on the graph's inputs \['input_0'\]"),
        ({"outputs": ["absent"]}, "no tensor named 'absent'"),
        ({"outputs": "inner"}, "must be a list"),
        ({"inputs": ["inner", "inner"]}, "'inner' twice"),
    ],
)
def test_a_wrong_cut_is_refused(arguments, message):
    with pytest.raises(ValidationError, match=message):
        RESIDUAL.extract(**arguments)


def test_a_variable_goes_with_the_part_that_reads_it():
    graph = tosa.trace(accumulate, np.float32([1]))
    assert computing(graph.extract(inputs=["sum"])) == ["NEGATE"]
    head = runner(graph.extract(outputs=["sum"]))
    assert [head(np.float32([2]))[0] for _ in range(3)] == [2, 4, 6]


def test_a_write_that_nothing_reads_goes_with_the_part_that_has_its_operand():
    def function(x):
        tosa.variable("early", (1,), np.float32)
        tosa.variable("late", (1,), np.float32)
        tosa.variable_write(x, "early")
        y = tosa.named(tosa.exp(x), "cut")
        tosa.variable_write(tosa.sin(y), "late")
        return tosa.cos(y)

    graph = tosa.trace(function, np.float32([1]))
    assert list(tosa.Session(graph.extract(outputs=["cut"])).variables) == ["early"]
    assert list(tosa.Session(graph.extract(inputs=["cut"])).variables) == ["late"]


@pytest.mark.parametrize("choice", ["tuned", "reference"])
def test_a_call_uses_the_threads_kernels(choice):
    a = np.random.default_rng(0).normal(size=(1, 40, 300)).astype(np.float32)

    def function(a):  # its rounding tells the kernels apart
        return tosa.tanh(tosa.matmul(a, tosa.transpose(tosa.sigmoid(a), (0, 2, 1))))

    with tosa.kernels(choice):
        assert tosa.trace(function, a)(a)[0].tobytes() == function(a).tobytes()


@pytest.mark.parametrize("other", [lambda a, b: b, tosa.add])
def test_a_call_checks_the_branch_that_it_does_not_take(other):
    test, sized = np.array([True]), tosa.placeholder((None,), np.int32)
    graph = tosa.trace(lambda c, *x: tosa.cond_if(c, x, lambda a, b: a, other), test, sized, sized)
    assert graph(test, X[0], X[1])[0].tolist() == X[0].tolist()
    with pytest.raises(ValidationError):
        graph(test, X[0, :2], X[1])


def test_parts_fit_together_behind_an_unsigned_result():
    builder, rescale = tosa.Builder(), tosa.attributes.RescaleAttribute
    builder.input("x", (2,), np.int8)
    builder.constant("m", np.int32([1 << 30]))
    for name, value in {"s": 30, "z": 0, "h": -128}.items():
        builder.constant(name, np.int8([value]))
    pair = ((2,), np.int8)
    builder.add(Op.RESCALE, list("xmszh"), {"u": pair}, rescale(output_unsigned=True))
    builder.add(Op.IDENTITY, ["u"], {"v": pair})
    builder.add(Op.RESCALE, list("vmshz"), {"y": pair}, rescale(input_unsigned=True))
    graph, x = builder.build(["y"]), np.int8([-5, 100])
    head, tail = graph.extract(outputs=["u"]), graph.extract(inputs=["u"])
    (u,) = head(x)
    assert tosa.trace(lambda x: tail(*head(x)), x)(x)[0].tolist() == [-5, 100]
    edits = [tail.with_shapes({}), tail.rewrite(lambda *_: None), tail.extract(outputs=["y"])]
    for part in (tail, pickle.loads(pickle.dumps(tail)), *edits):
        for given in (u, u.view(np.int8)):
            assert (
                part(given)[0].tolist() == tosa.Session(part).run([given])[0].tolist() == [-5, 100]
            )
    with pytest.raises(ValidationError, match=r"no file records.*view\(np.int8\)"):
        tosa.Session(tail.to_bytes()).run([u])
