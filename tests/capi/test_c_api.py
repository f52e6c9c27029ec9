"""tosa_api.h: every function, its guards, and the examples that use it."""

import ctypes as C
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from support import ROOT, c_calls
from support.c_calls import attributes, context, output, region, run, tensor, values
from support.spec_calls import WITH_EXAMPLES, Call, run_c, run_example

import tosa_api as tosa
from tosa_api import DType, Op
from tosa_api._generated.schema import SCHEMAS

EXAMPLES = ROOT / "examples"
RELEASED = {one: one.parent.name for one in sorted(ROOT.glob("tests/released/*/include"))}
COMPUTED = [op for op in WITH_EXAMPLES if SCHEMAS[op].meaning != "hook"]


@pytest.mark.parametrize("op", COMPUTED, ids=str)
def test_each_function_gives_and_describes_the_eager_result(op):
    expected = run_example(op)
    for settings in ({}, {"reference_kernels": 1, "threads": 1}):
        for found, wanted in zip(Call(op).c(**settings), expected, strict=True):
            np.testing.assert_array_equal(found, wanted, strict=True)
    described = [(tuple(t.shape[: t.rank]), t.bytes) for t in Call(op).c(validate_only=1)]
    assert described == [(wanted.shape, wanted.nbytes) for wanted in expected]


def test_null_and_the_initialiser_give_pythons_defaults():
    x = np.arange(-8, 8, dtype=np.int8).reshape(1, 4, 4, 1)
    weight, bias = np.int8([1, 2, 3, 4]).reshape(1, 2, 2, 1), np.int32([5])
    for attr in (None, attributes(Op.CONV2D)):
        y = output()
        assert run(Op.CONV2D, [tensor(x), tensor(weight), tensor(bias)], attr, [y], None) == 0
        np.testing.assert_array_equal(values(y), tosa.conv2d(x, weight, bias), strict=True)


def test_an_older_callers_shorter_struct_takes_defaults_for_the_rest():
    x, y = tensor(np.float32([[1, np.nan]])), output()
    attr = attributes(Op.REDUCE_MAX, axis=1, nan_mode=tosa.NanPropagationMode.IGNORE)
    assert run(Op.REDUCE_MAX, [x], attr, [y], None) == 0 and values(y).tolist() == [[1]]
    attr[0] = 16
    assert run(Op.REDUCE_MAX, [x], attr, [y], None) == 0 and np.isnan(values(y)).all()
    for size in (0, 12, C.sizeof(attr) + 8):
        attr[0], settings = size, context()
        assert run(Op.REDUCE_MAX, [x], attr, [y], settings) == 2
        assert b"struct_size" in settings.message


@pytest.mark.parametrize("dtype", [np.bool_, ml_dtypes.int4, ml_dtypes.bfloat16, np.int64])
def test_types_that_arms_api_could_not_carry(dtype):
    x, y = np.array([1, 0, -1]).astype(dtype), output()
    assert run(Op.IDENTITY, [tensor(x)], None, [y], None) == 0
    assert y.dtype == c_calls.code_of(x) and values(y).tolist() == x.tolist()


def test_unsigned_types_imply_rescales_flags():
    scale = [tensor(np.int32([1 << 30])), tensor(np.int8([30]))]
    y, z = output(DType.INT8), output(DType.UINT8)
    inputs = [tensor(np.uint8([0, 255])), *scale, tensor(np.uint8([128]))]
    assert run(Op.RESCALE, inputs, None, [y], None) == 0 and values(y).tolist() == [-128, 127]
    assert run(Op.RESCALE, [y, *scale, tensor(np.int8([-128]))], None, [z], None) == 0
    np.testing.assert_array_equal(values(z), np.uint8([0, 255]), strict=True)


def damaged(made, **members):
    for name, value in members.items():
        setattr(made, name, value(made) if callable(value) else value)
    return made


def pair():
    return tensor(np.int32([1, 2]))


BAD_TENSORS = {
    "is NULL": lambda: None,
    "NULL for its data": lambda: damaged(pair(), data=None),
    "has 4 bytes, but int32 [2] takes 8": lambda: damaged(pair(), bytes=4),
    "has 12 bytes": lambda: damaged(pair(), bytes=12),
    "not aligned to 4": lambda: damaged(pair(), data=lambda made: made.data + 1),
    "struct_size": lambda: damaged(pair(), struct_size=0),
    "type code 260": lambda: damaged(pair(), dtype=260),
    "rank 33": lambda: damaged(pair(), rank=33),
    "rank -2": lambda: damaged(pair(), rank=-2),
}


@pytest.mark.parametrize("fault", BAD_TENSORS)
@pytest.mark.parametrize("side", ["input", "output"])
@pytest.mark.parametrize("op", [Op.IDENTITY, Op.CONST], ids=str)
def test_a_bad_tensor_is_refused(op, side, fault):
    bad, settings = BAD_TENSORS[fault](), context()
    x, y = (bad, pair()) if side == "input" else (pair(), bad)
    inputs, attr = ([x], None) if op is Op.IDENTITY else ([], attributes(op, values=x))
    assert run(op, inputs, attr, [y], settings) == 2
    assert settings.error == c_calls.INVALID
    assert fault in settings.message.decode().replace("must be set in attr", "is NULL")


@pytest.mark.parametrize(
    ("array", "code", "message"),
    [
        (np.int8([7, 8]), DType.INT4, "input1[1] is 8, which does not fit int4"),
        (np.int8([-9]), DType.INT4, "input1[0] is -9, which does not fit int4"),
        (np.int64([[0, 1 << 47]]), DType.INT48, "input1[0, 1] is 140737488355328"),
        (np.uint8([1, 2]), DType.BOOL, "input1[1] is 2, which does not fit bool"),
    ],
)
def test_values_outside_their_type_are_refused(array, code, message):
    settings = context()
    assert run(Op.IDENTITY, [tensor(array, code)], None, [output()], settings) == 2
    assert message in settings.message.decode()


@pytest.mark.parametrize(
    ("op", "fields", "message"),
    [
        (Op.REDUCE_SUM, {}, "axis must be set"),
        (Op.TRANSPOSE, {}, "perms must be set"),
        (Op.REDUCE_MAX, {"axis": 0, "nan_mode": 3}, "no NanPropagationMode"),
        (Op.CAST, {"input_unsigned": 2}, "must be 0 or 1"),
    ],
)
def test_bad_attributes_are_refused(op, fields, message):
    with pytest.raises(tosa.ValidationError, match=message):
        run_c(op, [pair()], fields, [output()], context())


def test_an_output_may_overlap_an_input_but_not_another_output():
    memory = np.arange(6, dtype=np.int32)
    attr = attributes(Op.REVERSE, axis=0)
    assert run(Op.REVERSE, [tensor(memory[:5])], attr, [tensor(memory[1:])], None) == 0
    assert memory.tolist() == [0, 4, 3, 2, 1, 0]

    x = tensor(np.int32([1, 2**31 - 1]))
    assert run(Op.ADD, [x, x], None, [x], None) == 1 and x.array.tolist() == [1, 2**31 - 1]

    y = output()
    with pytest.raises(tosa.ValidationError, match="output_imag overlaps"):
        run_c(Op.RFFT2D, [tensor(np.ones((1, 2, 2), np.float32))], {}, [y, y], context())


def test_validation_needs_only_the_values_that_decide_a_shape():
    x = damaged(tensor(np.zeros((2, 6), np.int8)), data=None, bytes=0)
    shape, y = tensor(np.int64([-1, 4]), DType.SHAPE), damaged(output(), data=None, bytes=0)
    assert run(Op.RESHAPE, [x, shape], None, [y], context(validate_only=1)) == 0
    assert (y.dtype, y.shape[: y.rank], y.bytes) == (DType.INT8, [3, 4], 12)
    with pytest.raises(tosa.ValidationError, match="decide the output's shape"):
        run_c(Op.RESHAPE, [x, damaged(shape, data=None)], {}, [y], context(validate_only=1))


def test_an_empty_shape_needs_no_memory():
    empty = damaged(tensor(np.int64([]), DType.SHAPE), data=None)
    (y,) = run_c(Op.RESHAPE, [tensor(np.int8([5])), empty], {}, [output()], context())
    assert y.shape == () and y == 5


def test_bad_contexts_and_unknown_ids():
    assert run(Op.ABS, [pair()], None, [output()], damaged(context(), struct_size=8)) == 2
    assert run(Op.ABS, [pair()], None, [output()], damaged(context(), level=3)) == 2
    settings, none = context(), C.c_size_t(0)
    for op in (0, Op.RESERVED, 2**31 - 1):
        assert c_calls.function("run")(op, None, none, None, None, none, C.byref(settings)) == 2
        assert settings.error == c_calls.UNSUPPORTED
    assert run(Op.ABS, [pair()], None, [output()], settings) == 0
    assert (settings.error, settings.rule, settings.message) == (0, b"", b"")


def test_constants_keep_their_types():
    y, z = output(), output()
    wide = tosa.int48(np.int64([[1 << 40]]))
    assert run_c(Op.CONST, [], {"values": wide}, [y], context())[0].tolist() == [[1 << 40]]
    assert run_c(Op.CONST_SHAPE, [], {"values": (2, 3)}, [z], context())[0].tolist() == [2, 3]
    assert (y.dtype, z.dtype) == (DType.INT48, DType.SHAPE)


def test_custom_runs_the_registered_function():
    fields = {"operator_name": "times", "domain_name": "c", "implementation_attrs": b"\0\3"}
    with pytest.raises(tosa.UnsupportedError, match="'times'"):
        run_c(Op.CUSTOM, [pair()], fields, [output()], context())
    tosa.register_custom("c", "times", lambda inputs, attrs: [inputs[0] * attrs[1]])
    try:
        assert run_c(Op.CUSTOM, [pair()], fields, [output()], context())[0].tolist() == [3, 6]
        with pytest.raises(tosa.ValidationError, match="IndexError"):
            run_c(Op.CUSTOM, [], fields, [output()], context())
    finally:
        tosa.register_custom("c", "times", None)


def applying(op, *more):
    return region(lambda inputs, outputs, inner: run(op, [*inputs, *more], None, outputs, inner))


@pytest.mark.parametrize(("condition", "expected"), [(True, [2, 4]), (False, [0, 0])])
def test_cond_if_runs_one_callback(condition, expected):
    fields = {"then_graph": applying(Op.ADD), "else_graph": applying(Op.SUB)}
    inputs = [tensor(np.array(condition)), pair(), pair()]
    assert run_c(Op.COND_IF, inputs, fields, [pair()], context())[0].tolist() == expected


def test_a_callback_sees_the_shape_of_a_block_scaled_tensor():
    blocks, seen = tosa.cast(np.ones((2, 3, 64), np.float32), "bs32_fp8ue8m0_fp4e2m1"), []

    def widen(inputs, outputs, inner):
        seen.append(inputs[0].shape[: inputs[0].rank])
        return run(Op.CAST, inputs, None, outputs, inner)

    fields = {"then_graph": region(widen), "else_graph": region(widen)}
    inputs, room = [tensor(np.True_), tensor(blocks)], tensor(np.zeros((2, 3, 64), np.float32))
    (y,) = run_c(Op.COND_IF, inputs, fields, [room], context())
    assert seen == [[2, 3, 64]] and y.shape == (2, 3, 64) and (y == 1).all()


def test_while_loop_runs_callbacks_and_passes_their_failure_on():
    fields = {
        "cond_graph": applying(Op.GREATER, tensor(np.int32([-100]))),
        "body_graph": applying(Op.MUL, tensor(np.int32([3]))),
    }
    (y,) = run_c(Op.WHILE_LOOP, [tensor(np.int32([-1]))], fields, [output()], context())
    assert y.tolist() == [-243]
    fields["body_graph"] = applying(Op.ADD, tensor(np.int32([1 << 30])))
    with pytest.raises(tosa.UnpredictableError, match="in body_graph, ADD") as caught:
        run_c(Op.WHILE_LOOP, [tensor(np.int32([0]))], fields, [output()], context())
    assert caught.value.rule == "overflow"
    (described,) = run_c(Op.WHILE_LOOP, [pair()], fields, [output()], context(validate_only=1))
    assert (described.dtype, described.bytes) == (DType.INT32, 8)


def test_variables_belong_to_a_context():
    mine, other, name = context(), context(), {"name": "v"}
    declaration = name | {"var_shape": (2,), "type": DType.INT8}
    run_c(Op.VARIABLE, [], declaration, [], mine)
    run_c(Op.VARIABLE_WRITE, [tensor(np.int8([3, 4]))], name, [], mine)
    mine.validate_only = 1
    run_c(Op.VARIABLE_WRITE, [tensor(np.int8([9, 9]))], name, [], mine)
    mine.validate_only = 0
    assert run_c(Op.VARIABLE_READ, [], name, [output()], mine)[0].tolist() == [3, 4]
    c_calls.function("release")(C.byref(mine))
    for settings in (other, mine):
        with pytest.raises(tosa.UnpredictableError, match="no variable is named"):
            run_c(Op.VARIABLE_READ, [], name, [output()], settings)


def test_threads_keep_their_own_results_and_messages():
    def work(seed):
        x = np.random.default_rng(seed).integers(1, 1000, 50_000, np.int32)
        divisor, y, settings = x.copy(), tensor(np.empty_like(x)), context()
        divisor[seed] = 0
        for _ in range(10):
            assert run(Op.ADD, [tensor(x), tensor(x)], None, [y], settings) == 0
            np.testing.assert_array_equal(y.array, 2 * x)
            assert run(Op.INTDIV, [tensor(x), tensor(divisor)], None, [y], settings) == 1
            assert f"[{seed}]" in settings.message.decode()

    c_calls.library()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))


@pytest.mark.parametrize(
    "includes", [c_calls.INCLUDES, c_calls.INCLUDES[:1]], ids=["Python", "none"]
)
def test_the_header_is_valid_cxx(tmp_path, includes):
    if not shutil.which("c++"):
        pytest.skip("no C++ compiler")
    (tmp_path / "use.cc").write_text('#include "tosa_api.h"\n')
    command = ["c++", "-fsyntax-only", *c_calls.WARNINGS, *includes, tmp_path / "use.cc"]
    subprocess.run(command, check=True)


def output_of(*command):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    return subprocess.run(
        command, env=environment, check=True, stdout=subprocess.PIPE
    ).stdout.decode()


@pytest.mark.parametrize(
    "headers", [tosa.get_include(), *RELEASED], ids=["now", *RELEASED.values()]
)
def test_the_c_program(tmp_path, headers):
    sources = ["-iquote", headers, *sorted((EXAMPLES / "c_program").glob("*.c"))]
    c_calls.compile_c(*c_calls.WARNINGS, *sources, "-o", tmp_path / "program", *c_calls.embedding())
    *images, error = output_of(tmp_path / "program").splitlines()
    # The first image's sums are 44 and 64, each later one's are 40 more, and the scale is 1/4.
    assert images == [f"image {i}: {11 + 10 * i} {16 + 10 * i}" for i in range(4)]
    assert error.startswith("status 1, rule overflow: ADD")


def test_a_call_before_python_starts_is_an_error(tmp_path):
    (tmp_path / "early.c").write_text(
        '#include "tosa_api.h"\n'
        "int main(void) { tosa_context_t c = tosa_context();\n"
        '  int status = tosa_run_abs(NULL, NULL, NULL, &c); printf("%d %s", status, c.message); }'
    )
    c_calls.compile_c(tmp_path / "early.c", "-o", tmp_path / "early", *c_calls.embedding())
    assert output_of(tmp_path / "early").startswith("2 tosa_api is not loaded")


def test_the_cython_extension(tmp_path):
    source, built = tmp_path / "softsign.c", tmp_path / "softsign.so"
    pyx = EXAMPLES / "cython_extension/softsign.pyx"
    output_of(sys.executable, "-m", "cython", "-3", pyx, "-o", source)
    c_calls.compile_shared(source, "-o", built)
    script = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import numpy, softsign\n"
        "print(softsign.softsign(numpy.float32([-3, 0, 1])).tolist())"
    )
    assert output_of(sys.executable, "-c", script).strip() == "[-0.75, 0.0, 0.5]"
