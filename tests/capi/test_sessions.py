"""tosa_session_*, against values worked out with NumPy."""

import ctypes as C
import os
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from support import ROOT, block_graphs, c_calls, foreign_models
from support.c_calls import Tensor, context, output, struct, tensor, values

import tosa_api as tosa
from tosa_api import DType
from tosa_api._capi.sessions import OpenSession

INPUTS, OUTPUTS, TENSORS = 1, 2, 3
UNSET = -(1 << 63)
Options = struct(
    ("struct_size", C.c_size_t),
    ("entry", C.c_char_p),
    ("entry_index", C.c_int64),
    ("timeout", C.c_double),
)
Port = struct(
    ("struct_size", C.c_size_t),
    ("name", C.c_char_p),
    ("dtype", C.c_int32),
    ("rank", C.c_int32),
    ("shape", C.c_int64 * 32),
    ("bytes", C.c_size_t),
)


class Failure(Exception):
    pass


def call(name, *arguments, **settings):
    made = context(**settings)
    if status := c_calls.function(f"session_{name}")(*arguments, C.byref(made)):
        raise Failure(f"{status} {made.error} {made.rule.decode()}: {made.message.decode()}")


class Opened:
    def __init__(self, path, entry=None, entry_index=UNSET, timeout=0, **settings):
        self.handle = C.c_void_p()
        options = Options(C.sizeof(Options), entry, entry_index, timeout)
        call("open", os.fsencode(path), C.byref(options), C.byref(self.handle), **settings)

    def ports(self, which):
        count, port = C.c_size_t(), Port(C.sizeof(Port))
        call("count", self.handle, which, C.byref(count))
        found = []
        for index in range(count.value):
            call("port", self.handle, which, C.c_size_t(index), C.byref(port))
            found.append((port.name.decode(), port.dtype, port.shape[: port.rank], port.bytes))
        return found

    def run(self, inputs, outputs=(), **settings):
        inputs = [one if isinstance(one, Tensor) else tensor(one) for one in inputs]
        given, written = (Tensor * len(inputs))(*inputs), (Tensor * len(outputs))(*outputs)
        counts = C.c_size_t(len(given)), C.c_size_t(len(written))
        call("run", self.handle, given, counts[0], written, counts[1], **settings)
        return list(written) if settings else [values(one) for one in written]

    def fetch(self, name, into=None):
        into = into or output()
        call("fetch", self.handle, name.encode(), C.byref(into))
        return values(into)


@pytest.fixture
def opened(tmp_path):
    def opened(function, *inputs, format="tosa", **options):
        tosa.trace(function, *inputs).save(tmp_path / "model", format=format)
        return Opened(tmp_path / "model", **options)

    return opened


def square_of_sum(x):
    total = tosa.named(tosa.add(x, tosa.named(tosa.const(np.int32([[1, 2]])), "offset")), "Σ")
    return tosa.named(tosa.mul(total, total), "square")


ROWS = tosa.placeholder((None, 2), np.int32)
X = np.int32([[3, 4], [5, -6]])


@pytest.mark.parametrize("format", ["tosa", "json", "mlir"])
def test_a_file_of_any_format_runs(opened, format):
    session = opened(square_of_sum, X, format=format)
    assert [port[1:] for port in session.ports(OUTPUTS)] == [(DType.INT32, [2, 2], 16)]
    assert session.run([X], [output()])[0].tolist() == [[16, 36], [36, 16]]


def test_a_converted_model_runs(tmp_path):
    pytest.importorskip("tosa_converter_for_tflite")
    (tmp_path / "model").write_bytes(foreign_models.tflite_classifier())
    session, x = Opened(tmp_path / "model"), np.int8([[5, -9, 30, 0, 7, -20, 11, 3]])
    session.run([x])
    sums = (x + np.int32(3)) @ foreign_models.WEIGHT.T + foreign_models.BIAS
    np.testing.assert_array_equal(session.fetch("dense/out"), np.floor(sums / 256 + 0.5) + 5)


def test_every_tensor_is_that_of_the_latest_run(opened):
    session = opened(square_of_sum, ROWS)
    assert session.ports(INPUTS) == [("input_0", DType.INT32, [-1, 2], 0)]
    assert {"input_0", "offset", "Σ", "square"} <= {port[0] for port in session.ports(TENSORS)}
    assert session.fetch("offset").tolist() == [[1, 2]]
    for x in (X, X[:1] * 3):
        given = x.copy()
        session.run([given])
        given[:] = 0
        total = x + np.int32([1, 2])
        for name, expected in (("square", total**2), ("Σ", total), ("input_0", x)):
            np.testing.assert_array_equal(session.fetch(name), expected, strict=True)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([np.int32([[2**31 - 1, 0]])], "^1 0 overflow: .*ADD"),
        ([], r"^2 1 operand_count: .*has 1 inputs, \['input_0'\], but got 0"),
        ([X.astype(np.int8)], "^2 1 wrong_type: .*'input_0' is int8, but the graph takes int32"),
        ([X.ravel()], r"'input_0' is int32 \[4\], not int32 \[None, 2\]"),
        ([Tensor(C.sizeof(Tensor), DType.INT32, 2, (1, 2))], r"inputs\[0\] has NULL for its data"),
        ([Tensor()], "wrong struct_size"),
    ],
)
def test_a_failed_run_leaves_nothing_to_fetch(opened, inputs, message):
    session = opened(square_of_sum, ROWS)
    session.run([X])
    with pytest.raises(Failure, match=message):
        session.run(inputs)
    with pytest.raises(Failure, match="no values until a run has succeeded"):
        session.fetch("square")


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda: output(room=8), r"has 8 bytes, but int32 \[2, 2\] takes 16"),
        (lambda: output(DType.FP32), r"wrong_type: .*'square' is int32 \[2, 2\], not fp32"),
        (lambda: tensor(X.flatten()), r"output_shape: .*not int32 \[4\]"),
    ],
)
def test_an_output_that_does_not_fit_is_refused(opened, wrong, message):
    session = opened(square_of_sum, X)
    with pytest.raises(Failure, match=message):
        session.run([X], [wrong()])
    with pytest.raises(Failure, match=message):
        session.fetch("square", wrong())


def test_validation_gives_the_outputs_sizes_without_data(opened):
    session = opened(square_of_sum, ROWS)
    session.run([X])
    x = Tensor(C.sizeof(Tensor), DType.INT32, 2, (7, 2))
    (y,) = session.run([x], [Tensor(C.sizeof(Tensor), 0, -1)], validate_only=1)
    assert (y.dtype, y.shape[: y.rank], y.bytes) == (DType.INT32, [7, 2], 56)
    assert session.fetch("Σ").tolist() == [[4, 6], [6, -4]]


@pytest.mark.parametrize(
    "x",
    [
        np.array([-8, 7], ml_dtypes.int4),
        tosa.int48(np.int64([-1, 1 << 40])),
        np.array([1.5, -2], ml_dtypes.bfloat16),
        np.array(True),
    ],
    ids=lambda x: x.dtype.name,
)
def test_types_that_c_and_numpy_hold_differently(opened, x):
    session, y = opened(tosa.identity, x), output()
    assert session.ports(INPUTS) == [("input_0", c_calls.code_of(x), list(x.shape), x.nbytes)]
    assert session.run([x], [y])[0].tolist() == session.fetch("input_0").tolist() == x.tolist()


def test_unsigned_ports_are_unsigned(opened):
    def there_and_back(x):
        signed = tosa.named(tosa.rescale(x, 1 << 30, 30, np.int8, input_zp=128), "signed")
        return tosa.rescale(signed, 1 << 30, 30, np.uint8, output_zp=128)

    x = np.uint8([0, 255])
    session = opened(there_and_back, x)
    assert {port[1] for port in session.ports(INPUTS) + session.ports(OUTPUTS)} == {DType.UINT8}
    for given in (x, x.view(np.int8)):
        np.testing.assert_array_equal(session.run([given], [output()])[0], x, strict=True)
        np.testing.assert_array_equal(session.fetch("input_0"), x, strict=True)
        assert session.fetch("signed").tolist() == [-128, 127]


def test_only_a_run_that_succeeds_changes_variables(opened):
    def accumulate(x):
        tosa.variable("sum", (1,), np.float32, initial_value=np.float32([0]))
        total = tosa.named(tosa.add(tosa.variable_read("sum"), x), "total")
        tosa.variable_write(total, "sum")
        return tosa.negate(total)

    five = np.float32([5])
    session = opened(accumulate, five)
    for total in (5, 10):
        assert session.run([five], [output()])[0] == -total and session.fetch("total") == total
        with pytest.raises(Failure, match="NULL for its data"):
            session.run([five], [Tensor(C.sizeof(Tensor), 0, -1)])
    call("reset", session.handle)
    assert session.run([five], [output()])[0] == -5


def test_a_fetch_does_not_call_a_custom_function_again(tmp_path):
    builder, seen = tosa.Builder(), []
    builder.input("x", (1,), np.int32)
    attribute = tosa.attributes.CustomAttribute(operator_name="count", domain_name="c")
    builder.add(tosa.Op.CUSTOM, ["x"], {"calls": ((1,), np.int32)}, attribute=attribute)
    builder.add(tosa.Op.ADD, ["calls", "x"], {"y": ((1,), np.int32)})
    builder.build(["y"]).save(tmp_path / "model")
    tosa.register_custom("c", "count", lambda *_: seen.append(1) or [np.int32([len(seen)])])
    try:
        session = Opened(tmp_path / "model")
        assert session.run([np.int32([10])], [output()])[0] == 11
        assert session.fetch("calls") == 1 == len(seen)
    finally:
        tosa.register_custom("c", "count", None)


def test_options_and_the_contexts_level_apply(opened):
    def forever(x):
        return tosa.while_loop([x], lambda y: tosa.equal(y, y), lambda y: [y])

    with pytest.raises(Failure, match=f"^2 {c_calls.LIMIT} "):
        opened(forever, np.int32([1]), timeout=0.01).run([np.int32([1])])
    wide = np.zeros((1, 9000, 1, 1), np.int8)
    with pytest.raises(Failure, match=r"^1 0 .*8192"):
        opened(lambda x: tosa.max_pool2d(x, (9000, 1)), wide, level="8K").run([wide])
    assert opened(tosa.abs, X, entry=b"main").ports(INPUTS)
    assert opened(tosa.abs, X, entry_index=0).ports(INPUTS)
    for options, message in (
        ({"entry": b"other"}, "has no entry 'other'"),
        ({"entry_index": 1}, "has no entry 1"),
        ({"entry": b"main", "entry_index": 0}, "both"),
        ({"timeout": -1}, "timeout must be"),
        ({"threads": -1}, "threads"),
    ):
        with pytest.raises(Failure, match=message):
            opened(tosa.abs, X, **options)


def test_bad_arguments_are_errors(opened, tmp_path):
    session, handle, none = opened(tosa.abs, X), C.c_void_p(1), C.c_size_t(0)
    port, y = C.byref(Port(C.sizeof(Port))), C.byref(output())
    for message, *arguments in (
        ("absent: No such file", "open", bytes(tmp_path / "absent"), None, C.byref(handle)),
        ("LICENSE: ", "open", bytes(ROOT / "LICENSE"), None, C.byref(handle)),
        ("path is NULL", "open", None, None, C.byref(handle)),
        ("session is NULL", "open", b"model", None, None),
        ("tosa_session_options", "open", b"model", C.byref(Options()), C.byref(handle)),
        ("session is NULL", "reset", None),
        ("count is NULL", "count", session.handle, INPUTS, None),
        ("list is 0", "count", session.handle, 0, C.byref(none)),
        ("index is 1, but the list has 1", "port", session.handle, INPUTS, C.c_size_t(1), port),
        ("port is NULL", "port", session.handle, INPUTS, none, None),
        (r"tosa_port\(\)", "port", session.handle, INPUTS, none, C.byref(Port())),
        ("inputs is NULL", "run", session.handle, None, C.c_size_t(1), None, none),
        ("1 outputs", "run", session.handle, None, C.c_size_t(1), None, C.c_size_t(2)),
        ("name is NULL", "fetch", session.handle, None, y),
        ("no tensor named 'y", "fetch", session.handle, b"y\xff", y),
        ("output is NULL", "fetch", session.handle, b"input_0", None),
    ):
        with pytest.raises(Failure, match=f"^2 1 .*{message}"):
            call(*arguments)
    assert handle.value is None
    assert c_calls.function("session_reset")(session.handle, None) == 0
    for closed in (session.handle, session.handle, None):
        c_calls.function("session_close")(closed)
    with pytest.raises(Failure, match="the session is not open"):
        session.run([X])


def test_threads_share_a_session(opened):
    session = opened(square_of_sum, ROWS)

    def work(rows):
        x = np.random.default_rng(rows).integers(-99, 99, (rows, 2), np.int32)
        for _ in range(20):
            (y,) = session.run([x], [output()])
            np.testing.assert_array_equal(y, (x + np.int32([1, 2])) ** 2)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(1, 5)))


def packed_blocks(one):
    codes = np.frombuffer(tosa.dtypes.pack(one.values, one.dtype, "1.1"), np.uint8)
    scales = one.scales.view(np.uint8).reshape(-1, 1)
    return np.hstack([codes.reshape(len(scales), -1), scales]).reshape(-1)


def test_block_scaled_ports_are_packed_blocks(tmp_path):
    dtype = block_graphs.FP6
    graph, x = block_graphs.layer(dtype), block_graphs.blocks(dtype, 1, 2, 64)
    graph.save(path := tmp_path / "model.tosa")
    inner = OpenSession(str(path), None, None, 1, None, True)
    assert [one.nbytes for one in (*inner.inputs, *inner.outputs)] == [4 * 25, 2 * 25]
    session, given = Opened(path), tensor(packed_blocks(x), dtype)
    given.rank, given.shape[:3] = 3, x.shape
    session.run([given])
    for name, expected in (("x", x), ("w", graph.constant("w")), ("y", graph(x)[0])):
        into = output()
        call("fetch", session.handle, name.encode(), C.byref(into))
        assert (into.dtype, *into.shape[: into.rank]) == (dtype, *expected.shape)
        assert C.string_at(into.data, into.bytes) == packed_blocks(expected).tobytes()


def test_a_bare_fp4_value_has_a_byte(opened):
    def parts(x):
        return tosa.cast_to_block_scaled(x, out_dtype="fp4e2m1")

    session = opened(parts, x := block_graphs.reals(2, 32))
    assert [port[3] for port in session.ports(OUTPUTS)] == [64, 2]
    block_graphs.assert_same(session.run([x], [output(), output()]), parts(x))
