"""Tracing and sessions: inputs, outputs, dynamic shapes, and what fusion must not change."""

import pickle

import ml_dtypes
import numpy as np
import pytest
from support import arm_run, edited, needs_arm, steps_of, with_unknown_batch
from support.spec_calls import NAMES, SPEC, run_example

import tosa_api as tosa
from tosa_api import DType, Op
from tosa_api.attributes import Conv2dAttribute
from tosa_api.session import prepared_of

RNG = np.random.default_rng(0)
X = RNG.integers(-128, 128, (1, 6, 6, 3), np.int8)
WEIGHT = RNG.integers(-128, 128, (8, 3, 3, 3), np.int8)
BIAS = RNG.integers(-999, 999, 8, np.int32)


def layer(x):
    sums = tosa.conv2d(x, WEIGHT, BIAS, pad=(1, 1, 1, 1), input_zp=-3)
    return tosa.clamp(tosa.rescale(sums, 1 << 30, 39, np.int8, output_zp=5), 5, 100)


def kernels_of(session):
    return [[operator.op.name for operator in step.operators] for step in steps_of(session)]


def same(found, expected):
    assert len(found) == len(expected)
    for a, b in zip(found, expected, strict=True):
        np.testing.assert_array_equal(a, b, strict=True)


@pytest.mark.parametrize("op", [op for op in Op if SPEC.ops[op.name].example], ids=str)
def test_every_operator_traces_saves_and_runs(op):
    entry = SPEC.ops[op.name]

    def example():
        if entry.setup:
            eval(entry.setup.text, NAMES)
        return eval(entry.example.text, NAMES)

    graph = tosa.trace(example)
    is_inlined = entry.body and not entry.layouts
    assert is_inlined or op in [operator.op for operator in graph.operators]
    version = "0.90" if list(entry.layouts)[-1:] == ["0.90"] else None
    for source in (graph, graph.to_bytes(version)):
        same(tosa.Session(source).run([]), run_example(op))


def test_a_graph_shows_its_operators():
    graph = tosa.load(tosa.trace(layer, X, names=["image"]).to_bytes())
    conv = next(operator for operator in graph.operators if operator.op is Op.CONV2D)
    assert conv.attribute == Conv2dAttribute(pad=(1, 1, 1, 1), acc_type=DType.INT32)
    assert conv.inputs[0] == "image"
    assert graph.tensors[conv.outputs[0]].shape == (1, 6, 6, 8)
    with pytest.raises(AttributeError):
        conv.op = Op.ADD
    (given,), (result,) = graph.inputs, graph.outputs
    assert (given.name, given.shape, given.dtype, given.tosa_dtype) == (
        "image",
        X.shape,
        np.int8,
        DType.INT8,
    )
    assert result.name == "output_0"


def test_a_product_takes_its_rescale_and_clamp_unless_they_are_asked_for():
    graph = tosa.trace(layer, X)
    session = tosa.Session(graph)
    assert kernels_of(session) == [["CONV2D", "RESCALE", "CLAMP"]]
    assert kernels_of(tosa.Session(graph, kernels="reference")) == [
        ["CONV2D"],
        ["RESCALE"],
        ["CLAMP"],
    ]
    conv = next(operator for operator in graph.operators if operator.op is Op.CONV2D)
    names = ["output_0", conv.outputs[0], conv.inputs[1], "input_0"]
    sums = tosa.conv2d(X, WEIGHT, BIAS, pad=(1, 1, 1, 1), input_zp=-3)
    same(session.run({"input_0": X}, outputs=names), [layer(X), sums, WEIGHT, X])


def test_int8_runs_become_one_table_and_repeats_run_once():
    def square(x):
        a, b = (tosa.rescale(x, 1 << 30, 30, np.int32, input_zp=3) for _ in range(2))
        return tosa.rescale(tosa.mul(a, tosa.reshape(b, x.shape)), 1 << 30, 37, np.int8)

    session = tosa.Session(tosa.trace(square, X))
    assert [step.kernel.name for step in steps_of(session)] == ["table"]
    same(
        session.run([X]), [((X.astype(np.int32) - 3) ** 2 + 64 >> 7).clip(max=127).astype(np.int8)]
    )


def test_a_run_that_could_fail_fails_only_on_the_values_that_break_it():
    def inverse(x):
        return tosa.cast(tosa.intdiv(100, tosa.cast(x, np.int32)), np.int8)

    session = tosa.Session(tosa.trace(inverse, np.int8([0, 0, 0])))
    assert session.run([np.int8([1, -7, 100])])[0].tolist() == [100, -14, 1]
    with pytest.raises(
        tosa.UnpredictableError, match=r"INTDIV \(operator 2 of 'main'.*zero.*\[1\]"
    ):
        session.run([np.int8([1, 0, 3])])


def test_an_unused_result_still_keeps_its_rules():
    session = tosa.Session(tosa.trace(lambda x: (tosa.add(x, x), tosa.abs(x))[1], np.int32([1])))
    with pytest.raises(tosa.UnpredictableError, match="ADD"):
        session.run([np.int32([2**30])])


def test_results_and_constants_belong_to_their_owners():
    constant = np.int32([1, 2])
    session = tosa.Session(tosa.trace(lambda x: [x, constant, tosa.add(x, constant)], constant))
    constant[:] = 0
    first = session.run([np.int32([10, 20])])
    first[1][:] = -1
    same(
        session.run([np.int32([30, 40])]),
        [np.int32([30, 40]), np.int32([1, 2]), np.int32([31, 42])],
    )
    same(first[::2], [np.int32([10, 20]), np.int32([11, 22])])


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        (X, r"must be a list.*\[x\]"),
        ([X, X], "has 1 inputs"),
        ({"x": X}, r"inputs are \['input_0'\]"),
        ([X.view(np.uint8)], "is uint8, but the graph takes int8"),
        ([X.tolist()], "must be an array"),
        ([X[0]], "add the batch axis"),
        ([X.transpose(0, 3, 1, 2)], r"NCHW.*transpose\(0, 2, 3, 1\)"),
        ([X[:, :5]], r"shape \[1, 5, 6, 3\], but the graph takes \[1, 6, 6, 3\]"),
    ],
)
def test_wrong_inputs_are_named(inputs, message):
    with pytest.raises(tosa.ValidationError, match=message):
        tosa.Session(tosa.trace(layer, X)).run(inputs)


def test_wrong_options_are_named():
    graph = tosa.trace(layer, X)
    for options in ({"threads": 0}, {"level": "4K"}, {"kernels": "fast"}):
        with pytest.raises(tosa.ValidationError, match=next(iter(options))):
            tosa.Session(graph, **options)
    for options in ({"outputs": "output_0"}, {"timeout": -1}):
        with pytest.raises(tosa.ValidationError, match=next(iter(options))):
            tosa.Session(graph).run([X], **options)
    with pytest.raises(tosa.ValidationError, match="no tensor named 'nowhere'"):
        tosa.Session(graph).run([X], outputs=["nowhere"])


def test_unsigned_ports_are_unsigned():
    def brighten(x):
        signed = tosa.rescale(x, 1 << 30, 30, np.int8, input_zp=128)
        return tosa.rescale(signed, 1 << 30, 30, np.uint8, output_zp=138)

    x = np.uint8([0, 200, 250])
    session = tosa.Session(tosa.trace(brighten, x).to_bytes())
    assert [(one.dtype, one.tosa_dtype) for one in session.inputs + session.outputs] == [
        (np.uint8, DType.INT8)
    ] * 2
    for given in (x, x.view(np.int8)):
        same(session.run([given]), [np.uint8([10, 210, 255])])


@pytest.mark.parametrize(
    "array",
    [
        np.array([-8, 7], ml_dtypes.int4),
        np.array([1.5, -2], ml_dtypes.bfloat16),
        np.array([1.5, -2], ml_dtypes.float8_e5m2),
        tosa.int48(np.int64([-(2**47), 5])),
        np.array(True),
    ],
    ids=lambda array: str(array.dtype),
)
def test_every_kind_of_port(array):
    same(
        tosa.Session(tosa.trace(tosa.identity, array).to_bytes()).run([array]), [np.asarray(array)]
    )


def test_operands_that_arrive_with_the_inputs_are_checked_on_each_run():
    def scale(x, multiplier, zp):
        return tosa.rescale(x, multiplier, 31, np.int16, output_zp=zp)

    x = np.int32([10, -20])
    session = tosa.Session(tosa.trace(scale, x, np.int32([0]), np.int16([0])))
    same(session.run([x, np.int32([1 << 30]), np.int16([0])]), [np.int16([5, -10])])
    same(session.run([x, np.int32([1 << 29]), np.int16([0])]), [np.int16([3, -5])])
    with pytest.raises(tosa.ValidationError, match="output_zp must be 0"):
        session.run([x, np.int32([1]), np.int16([1])])
    with pytest.raises(tosa.UnpredictableError, match="multiplier -1 is negative"):
        session.run([x, np.int32([-1]), np.int16([0])])


def test_inputs_may_decide_shapes():
    values, indices = np.arange(5, dtype=np.int8).reshape(1, 5, 1), np.int32([[1]])
    graph = tosa.trace(lambda v: tosa.row_gather(v, indices, 2), values)
    count, gather = graph.operators[-2:]
    block = graph._block._replace(inputs=("input_0", *count.outputs))
    graph = edited(
        tosa.Graph(block, None),
        [graph.operators[0], gather],
        "1.1",
        output_0={"shape": (1, None, 1)},
    )
    session = tosa.Session(graph)
    for rows in (1, 3):
        same(session.run([values, np.int32([rows])]), [values[:, 1 : 1 + rows]])


def flattened(x):
    y = layer(x)
    return tosa.reshape(y, tosa.concat_shape([tosa.dim(y, 0), (-1,)]))


def test_a_dynamic_graph_runs_at_any_size_on_one_copy_of_its_weights():
    session = tosa.Session(with_unknown_batch(tosa.trace(flattened, X)).to_bytes())
    assert session.inputs[0].shape == (None, 6, 6, 3)
    for batch in range(1, 12):
        x = RNG.integers(-128, 128, (batch, 6, 6, 3), np.int8)
        same(session.run([x]), [layer(x).reshape(batch, -1)])
    assert len(prepared_of(session)._planner.packs) == 1
    with pytest.raises(tosa.ValidationError, match="at least 1"):
        session.run([X[:0]])


def test_a_slice_may_reach_to_the_end_of_an_unknown_axis():
    graph = tosa.trace(lambda x: tosa.slice(x, (0, 1), (1, 2)), np.zeros((1, 3), np.int8))
    start, size, cut = graph.operators
    open_ended = edited(
        graph, [start, size._replace(fields={**size.fields, "values": (-1, 2)}), cut]
    )
    with pytest.raises(tosa.ValidationError, match="must be at least 1"):
        tosa.Session(open_ended)
    dynamic, x = with_unknown_batch(open_ended), np.arange(12, dtype=np.int8).reshape(4, 3)
    for graph in (dynamic, dynamic.with_shapes({"input_0": x.shape}).to_bytes()):
        same(tosa.Session(graph).run([x]), [x[:, 1:]])


@needs_arm
def test_with_shapes_gives_a_graph_that_arms_model_runs():
    dynamic = with_unknown_batch(tosa.trace(flattened, X))
    static = dynamic.with_shapes({"input_0": (3, 6, 6, 3)})
    assert static.outputs[0].shape == (3, 288)
    x = np.concatenate([X, -X, X // 2])
    same(arm_run(static.to_bytes("1.0"), [x]), [layer(x).reshape(3, -1)])
    for shapes in ({}, {"input_0": (3, 7, 6, 3)}, {"other": (1,)}, {"input_0": (0, 6, 6, 3)}):
        with pytest.raises(tosa.ValidationError):
            dynamic.with_shapes(shapes)


@pytest.mark.parametrize(
    "misuse",
    [
        bool,
        int,
        float,
        np.asarray,
        np.exp,
        lambda x: x + 1,
        lambda x: x > 0,
        lambda x: x[0],
        lambda x: x == 1,
        lambda x: ~x,
        lambda x: 2**x,
        lambda x: x.reshape(1, 1),
    ],
)
def test_a_traced_value_is_no_number(misuse):
    with pytest.raises(tosa.ValidationError, match=r"traced int32 \[1\]> has no values"):
        tosa.trace(misuse, np.int32([1]))
    assert tosa.abs(np.int32([-1])).tolist() == [1]  # the trace has ended


def test_a_traced_value_stays_in_its_trace():
    kept = []
    tosa.trace(lambda x: kept.append(x) or x, X)
    with pytest.raises(tosa.ValidationError, match="after its trace ended"):
        tosa.identity(kept[0])
    with pytest.raises(tosa.ValidationError, match="another function's trace"):
        tosa.trace(lambda x: tosa.concat([x, kept[0]], 0), X)


def test_chosen_names_displace_generated_ones():
    graph = tosa.trace(
        lambda x: tosa.abs(tosa.negate(x)),
        np.int32([1]),
        names=["negate_2"],
        output_names=["const_1"],
    )
    same(tosa.Session(graph.to_bytes()).run({"negate_2": np.int32([-4])}), [np.int32([4])])
    with pytest.raises(tosa.ValidationError, match="distinct"):
        tosa.trace(tosa.abs, np.int32([1]), names=["x"], output_names=["x"])


def test_precise_mode_works_in_float64_and_gives_bounds():
    a = np.float16([[[1, 2**-11, -3]]])
    b = np.float16([[[1], [1], [2**-12]]])
    session = tosa.Session(tosa.trace(lambda a: [tosa.matmul(a, b), tosa.abs(a)], a), precise=True)
    (product, magnitude), (bound, none) = session.run_with_bounds([a])
    assert session.outputs[0].dtype == product.dtype == magnitude.dtype == np.float64
    assert product.item() == 1 + 2**-11 - 3 * 2**-12
    assert bound.item() >= 1 + 2**-11 + 3 * 2**-12
    assert none is None
    with pytest.raises(tosa.ValidationError, match="precise=True"):
        tosa.Session(session.graph).run_with_bounds([a])


def test_graphs_and_sessions_pickle():
    session = pickle.loads(pickle.dumps(tosa.Session(tosa.trace(layer, X), threads=1)))
    assert session.threads == 1
    same(session.run([X]), [layer(X)])


def test_memory_is_reused():
    def deep(x):
        for _ in range(20):
            x = tosa.reverse(x, 0)
        return x

    x = np.arange(1024, dtype=np.int32)
    plan = prepared_of(tosa.Session(tosa.trace(deep, x))).direct
    assert plan.program.assembly.arena_bytes == 2 * x.nbytes


@pytest.mark.parametrize("seed", range(10))
def test_live_buffers_never_overlap(seed):
    def tangle(x, concat, take):
        rng, values = np.random.default_rng(seed), [x]
        for _ in range(300):
            parts = [values[-1], *(values[i] for i in rng.integers(len(values), size=2))]
            joined = concat(parts)
            start = int(rng.integers(joined.shape[0]))
            values.append(take(joined, start, min(joined.shape[0] - start, rng.integers(1, 400))))
        return concat(values[::7])

    def traced(x):
        return tangle(
            x, lambda parts: tosa.concat(parts, 0), lambda y, i, n: tosa.slice(y, [i], [n])
        )

    x = np.arange(500, dtype=np.int32)
    expected = tangle(x, np.concatenate, lambda y, start, count: y[start : start + count])
    same(tosa.Session(tosa.trace(traced, x)).run([x]), [expected])


def to_uint8(x):
    return tosa.rescale(x, 1 << 30, 30, np.uint8, output_zp=200)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: [to_uint8(x)] * 2,
        lambda x: np.uint16([40000]),
        lambda x: tosa.cond_if(np.array(True), [x], to_uint8, to_uint8),
    ],
)
def test_an_unsigned_result_never_turns_signed(function):
    with pytest.raises(tosa.ValidationError, match="straight from a rescale"):
        tosa.trace(function, np.int8([1]))


def test_a_function_that_marks_int48_can_be_traced():
    def narrow(x):
        return tosa.rescale(tosa.int48(x), 1 << 14, 44, np.int32, scale32=False)

    x = np.int64([3 << 30])
    same(tosa.Session(tosa.trace(narrow, tosa.int48(x))).run([x]), [np.int32([3])])
    with pytest.raises(tosa.ValidationError, match=r"mark its array with int48\(\)"):
        tosa.trace(lambda x: tosa.rescale(x, 1 << 14, 44, np.int32, scale32=False), x)


def test_operators_and_attributes_that_hold_arrays_compare():
    saved = tosa.trace(layer, X).to_bytes()
    first, second = tosa.load(saved).operators, tosa.load(saved).operators
    assert first == second and first[0] != first[1]
    assert {one.attribute for one in first} == {one.attribute for one in second}
    assert first[0].attribute != first[1].attribute


def test_scatters_within_a_block_work_in_one_buffer():
    def fill(x):
        x = tosa.abs(x)
        for index in range(5):
            x = tosa.scatter(x, np.int32([[index]]), np.int32([[[index]]]))
        return tosa.reduce_sum(x, 1)

    x = np.full((1, 1024, 1), -1, np.int32)
    session = tosa.Session(tosa.trace(fill, x))
    assert prepared_of(session).direct.program.assembly.arena_bytes == x.nbytes
    assert session.run([x])[0].item() == 1019 + 10
