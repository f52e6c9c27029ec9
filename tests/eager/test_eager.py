"""Calling operators: arguments, arrays as people hold them, and errors."""

import csv
import dataclasses
import inspect
import pickle
import threading

import ml_dtypes
import numpy as np
import pytest
from support import SHARED, needs_shared
from support.spec_calls import NAMES, OURS, SPEC, WITH_EXAMPLES, as_list, example_arguments

import tosa_api as tosa
from tosa_api import DType, Op, attributes, dtypes
from tosa_api._generated.schema import SCHEMAS

X = np.arange(24, dtype=np.int32).reshape(2, 3, 4) - 7
NATIVE = [op for op in WITH_EXAMPLES if SCHEMAS[op].meaning in ("scalar", "kernel")]


class Exporter:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


class Wrapper:
    def __array__(self, dtype=None, copy=None):
        return X


def unaligned(array):
    room = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    room[...] = array
    return room


def read_only(array):
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)


FORMS = {
    "fortran": np.asfortranarray,
    "reversed": lambda x: x[::-1, :, ::-1].copy()[::-1, :, ::-1],
    "strided": lambda x: np.repeat(x, 2, axis=-1)[..., ::2],
    "big-endian": lambda x: x.astype(x.dtype.newbyteorder(">")),
    "unaligned": unaligned,
    "read-only": read_only,
    "unmasked": np.ma.array,
    "dlpack": Exporter,
    "protocol": lambda x: Wrapper(),
}


@pytest.mark.parametrize("form", FORMS)
def test_any_layout_gives_the_clean_result(form):
    held = FORMS[form](X)
    np.testing.assert_array_equal(tosa.sub(held, 3), X - 3, strict=True)
    session = tosa.Session(tosa.trace(lambda x: tosa.transpose(x, (2, 0, 1)), held))
    np.testing.assert_array_equal(session.run([held])[0], X.transpose(2, 0, 1), strict=True)


def test_broadcast_views_and_mapped_files(tmp_path):
    np.save(tmp_path / "x.npy", X)
    mapped = np.load(tmp_path / "x.npy", mmap_mode="r")
    result = tosa.add(mapped, np.broadcast_to(X[:1, :1], X.shape))
    assert type(result) is np.ndarray
    np.testing.assert_array_equal(result, X + X[:1, :1])


def test_pytorch_tensors():
    torch = pytest.importorskip("torch")
    x = torch.tensor([[1.5, -2.0], [3.0, 4.0]], requires_grad=True).T
    np.testing.assert_array_equal(tosa.abs(x), [[1.5, 3], [2, 4]])
    assert tosa.abs(x.bfloat16()).dtype == ml_dtypes.bfloat16
    np.testing.assert_array_equal(
        tosa.cast(x.to(torch.float8_e5m2), np.float32), [[1.5, 3], [-2, 4]]
    )


def test_out_may_overlap_an_input_and_have_any_layout():
    room = np.arange(10, dtype=np.int32)
    assert tosa.reverse(room[:8], 0, out=room[2:]).base is room
    assert room.tolist() == [0, 1, 7, 6, 5, 4, 3, 2, 1, 0]
    out = np.zeros((4, 3, 2), ">i4").T
    np.testing.assert_array_equal(tosa.add(X, X, out=out), 2 * X)


def test_a_failed_call_leaves_out_as_it_was():
    out = np.full(3, 7, np.int32)
    with pytest.raises(tosa.UnpredictableError, match=r"ADD.*\[2\]"):
        tosa.add(np.int32([1, 2, 2**31 - 1]), 1, out=out)
    assert out.tolist() == [7, 7, 7]


def test_out_chooses_among_result_types():
    a = np.ones((1, 2, 2), np.float16)
    assert tosa.matmul(a, a).dtype == np.float16
    assert tosa.matmul(a, a, out_dtype=np.float32).dtype == np.float32
    assert tosa.matmul(a, a, out=np.empty((1, 2, 2), np.float32)).tolist() == [[[2, 2], [2, 2]]]


I8, F32 = X.astype(np.int8), X.astype(np.float32)
REFUSED = [
    (lambda: tosa.add(X * 1.0, X * 1.0), r"ADD: input1 is fp64.*astype\(np.float32\)"),
    (lambda: tosa.add(I8, I8), "ADD: input1 is int8, but must be int32, int64"),
    (lambda: tosa.add(X, F32), "input2 is fp32, but must have the type of input1, int32"),
    (lambda: tosa.add(X.astype(np.uint32), X), "input1 is uint32, but must be int32"),
    (lambda: tosa.add(X, X[0]), r"input1 \[2, 3, 4\] with input2 \[3, 4\].*same rank"),
    (lambda: tosa.add(X, 1.5), "input2 must be made of whole numbers, got 1.5"),
    (lambda: tosa.add(X, 2**31), "input2 holds 2147483648, which does not fit int32"),
    (lambda: tosa.add(X, np.int8(1)), "input2 is int8"),
    (lambda: tosa.add(F32.astype(np.float16), 1e6), "does not fit fp16"),
    (lambda: tosa.add(1, 2), "no array gives it a type"),
    (lambda: tosa.add([1, 2], X), "input1 must be an array, got list"),
    (lambda: tosa.abs(np.ma.masked_less(X, 0)), "masked elements"),
    (lambda: tosa.abs(X[:0]), r"shape \[0, 3, 4\], but every size must be at least 1"),
    (
        lambda: tosa.abs(X, out=X[0].copy()),
        r"out is int32 \[3, 4\], but the result is int32 \[2, 3, 4\]",
    ),
    (lambda: tosa.abs(X, out=F32.copy()), "output is fp32, but must have the type of input1"),
    (lambda: tosa.abs(X, out=read_only(X)), "out is read-only"),
    (lambda: tosa.clamp(I8, 0, 200), "max_val 200 is no int8 value"),
    (lambda: tosa.clamp(I8, 0.5, 3), "min_val 0.5 is no int8 value"),
    (lambda: tosa.clamp(F32, 0, 1, nan_mode="SKIP"), "nan_mode must be one of IGNORE, PROPAGATE"),
    (lambda: tosa.clamp(F32, 0, 1, nan_mode=tosa.ResizeMode.NEAREST), "nan_mode must be one of"),
    (lambda: tosa.reduce_sum(X, -1), "axis -1 does not exist"),
    (lambda: tosa.reduce_sum(X, 1.0), "axis must be made of whole numbers"),
    (lambda: tosa.reduce_sum(X, (0, 1)), "axis must be one number"),
    (lambda: tosa.max_pool2d(I8[None], 2), "kernel must be a sequence of 2 whole numbers"),
    (lambda: tosa.max_pool2d(I8[None], (2, 2, 2)), r"kernel needs 2 values, got \[2, 2, 2\]"),
    (
        lambda: tosa.max_pool2d(I8, (2, 2)),
        r"input has shape \[2, 3, 4\], expected \[N, IH, IW, C\]",
    ),
    (lambda: tosa.conv2d(I8[None], np.ones((1, 1, 1, 2), np.int8), X[0, 0, :1]), "input is NCHW"),
    (lambda: tosa.clamp(F32, None, 6), "min_val must be made of numbers, got None"),
    (lambda: tosa.concat(X, 0), "input1 must be a list"),
    (lambda: tosa.concat([], 0), "has 0 inputs"),
    (lambda: tosa.reshape(X, (5, -1)), "do not fill shape"),
    (lambda: tosa.tile(X, (2**40, 2**40, 1)), "cannot be counted"),
    (lambda: tosa.cast(X, "int7"), "out_dtype is 'int7', which is no TOSA type"),
    (lambda: tosa.cast(X, None), "out_dtype is required"),
    (lambda: tosa.negate(I8, input1_zp=128), "input1_zp holds 128, which does not fit int8"),
    (lambda: tosa.rescale(X, np.int64([1]), 2, np.int8), "multiplier is int64"),
    (lambda: tosa.rescale(X, 2**30, 40, np.int8, scale32=False), "does not fit int16"),
    (
        lambda: tosa.rescale(I8.view(np.uint8), 1, 9, np.int8, input_unsigned=False),
        "input_unsigned is False",
    ),
    (lambda: tosa.rescale(np.int64([2**47]), 1, 40, np.int8, scale32=False), "does not fit int48"),
    (lambda: tosa.int48(X), "must be int64"),
    (lambda: tosa.add(tosa.int48(np.int64([1])), 1), "input1 is int48"),
    (lambda: tosa.apply(Op.CLAMP, [I8]), "needs an attribute object, with min_val, max_val"),
    (lambda: tosa.apply(Op.ADD, X), "inputs must be a list"),
    (lambda: tosa.apply(Op.ADD, [X]), "has 1 inputs, expected input1, input2"),
    (lambda: tosa.apply(Op.ADD, [X, X], attributes.SubAttribute()), "is a SubAttribute"),
    (lambda: tosa.apply(3, [X]), "3 is no operator"),
    (lambda: tosa.set_num_threads(0), "at least 1"),
    (lambda: tosa.kernels("fast").__enter__(), '"tuned" or "reference"'),
]


@pytest.mark.parametrize(("call", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_bad_arguments_are_named(call, message):
    with pytest.raises(tosa.ValidationError, match=message) as raised:
        call()
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_result_too_large_for_memory_is_a_limit():
    with pytest.raises(tosa.LimitError, match="TILE: output cannot be allocated"):
        tosa.tile(X, (2**20, 2**20, 2**10))


def test_what_cannot_run_is_refused_by_name():
    with pytest.raises(tosa.UnsupportedError, match="RESERVED"):
        tosa.apply(Op.RESERVED, [])


def test_shapes_of_one_sign_divide():
    assert tosa.div_ceil_shape((-7, -8, 7), (-2, -2, 2)).tolist() == [4, 4, 4]
    assert tosa.div_floor_shape((-7, -8, 7), (-2, -2, 2)).tolist() == [3, 4, 3]


def test_rescale_infers_its_flags():
    x = np.uint8([[0, 255], [128, 130]])
    y = tosa.rescale(x, [2**30, 2**29], [30, 30], np.int8, input_zp=128)
    assert y.tolist() == [[-128, 64], [0, 1]]
    back = tosa.rescale(y, np.int16([2**14]), 14, np.uint8, output_zp=200)
    assert back.dtype == np.uint8
    assert back.tolist() == [[72, 255], [200, 201]]
    assert tosa.rescale(np.int64([3 << 40]), 2, 41, np.int8, scale32=False).tolist() == [3]


def test_int4_goes_in_and_comes_out():
    values = np.array([-8, -1, 7], ml_dtypes.int4)
    np.testing.assert_array_equal(tosa.identity(values), values, strict=True)
    sums = tosa.fully_connected(np.int8([[1, 10, 100]]), values.reshape(1, 3), np.int32([0]))
    assert sums.tolist() == [[682]]


def test_the_kernel_choice_belongs_to_one_thread():
    x = np.linspace(-9, 9, 4001, dtype=np.float32)
    tuned, seen = tosa.exp(x), []
    with tosa.kernels("reference"):
        np.testing.assert_array_equal(tosa.exp(x), np.exp(x.astype(np.float64)).astype(np.float32))
        assert not np.array_equal(tosa.exp(x), tuned)
        thread = threading.Thread(target=lambda: seen.append(tosa.exp(x)))
        thread.start()
        thread.join()
    np.testing.assert_array_equal(seen[0], tuned)


def test_signatures_follow_the_interface():
    kinds = {
        name: one.kind.name for name, one in inspect.signature(tosa.rescale).parameters.items()
    }
    assert list(kinds)[:4] == ["input", "multiplier", "shift", "out_dtype"]
    assert kinds["input"] == "POSITIONAL_ONLY"
    for op in NATIVE:
        function = getattr(tosa, op.name.lower())
        assert SPEC.ops[op.name].doc[:30] in function.__doc__
        for one in inspect.signature(function).parameters.values():
            assert (one.kind is one.KEYWORD_ONLY) == (one.default is not one.empty)


def test_type_rows_say_what_they_need():
    needs = {
        (row.types["input"], row.types["weight"]): row.needs
        for row in tosa.signatures("conv2d")[::-1]
    }
    assert needs[DType.INT8, DType.INT8] == "PRO-INT"
    assert needs[DType.INT8, DType.INT4] == "EXT-INT4"
    assert needs[DType.INT16, DType.INT8] == "EXT-INT16"
    assert tosa.signatures(Op.ADD)[0].profiles == ("PRO-INT", "PRO-FP")


def test_attribute_classes_are_frozen_values():
    a = attributes.MaxPool2dAttribute([2, 2], nan_mode="IGNORE")
    assert {a} == {
        attributes.MaxPool2dAttribute(kernel=(2, 2), nan_mode=tosa.NanPropagationMode.IGNORE)
    }
    with pytest.raises(dataclasses.FrozenInstanceError):
        a.kernel = (3, 3)


def run_row(op, row):
    """The spec's example of an operator, in a row's types, through the dispatch table."""
    schema, arguments = SCHEMAS[op], example_arguments(op) | row.types
    inputs = []
    for operand in schema.inputs:
        given, dtype = example_arguments(op)[operand.name], row.types[operand.name]
        if operand.name == "table":
            given = np.arange(256 if dtype is DType.INT8 else 513) // 5
        for tensor in given if operand.is_list else [given]:
            plain = not isinstance(tensor, np.ndarray) or operand.chosen_by
            inputs.append(tensor if plain else dtypes_of(np.fmin(np.abs(tensor * 1.0), 7), dtype))
    fields = {f.name: arguments[f.name] for f in schema.attributes if not f.private}
    if op in (Op.MUL, Op.SELECT, Op.PAD):
        inputs[2] = 0
    if op is Op.RESCALE:
        inputs[1], inputs[4], fields["scale32"] = 1 << 14, 0, False
    if op is Op.NEGATE or op is Op.MATMUL:
        inputs[-2:] = [0, 0]
    attribute = getattr(attributes, SPEC.ops[op.name].attribute_class)(**fields)
    out_dtype = row.types[schema.outputs[0].name] if schema.outputs else None
    return tosa.apply(op, inputs, attribute, out_dtype=out_dtype)


def dtypes_of(values, dtype):
    from tosa_api.core.arrays import Value

    array = values.astype(np.float32).astype(dtypes.to_numpy(dtype))
    if dtype is DType.SHAPE:
        return Value(dtype, array.shape, array)
    return tosa.int48(array) if dtype is DType.INT48 else array


@pytest.mark.parametrize("op", [op for op in NATIVE if op in OURS], ids=str)
def test_every_type_row_computes_alike_on_both_kernels(op):
    """test_block_scaling.py has the rows of blocks, whose shapes are not the example's."""
    for row in tosa.signatures(op):
        if any(str(one).startswith("BS32") for one in row.types.values()):
            continue
        tuned = run_row(op, row)
        with tosa.kernels("reference"):
            plain = run_row(op, row)
        assert len(tuned) == len(SCHEMAS[op].outputs)
        for operand, a, b in zip(SCHEMAS[op].outputs, tuned, plain, strict=True):
            assert a.dtype == dtypes.to_numpy(row.types[operand.name]), row
            np.testing.assert_allclose(
                a.astype(np.float64), b.astype(np.float64), rtol=1e-6, err_msg=str(row)
            )


@pytest.mark.parametrize("op", NATIVE, ids=str)
def test_apply_agrees_with_the_function(op):
    schema, arguments = SCHEMAS[op], example_arguments(op)
    inputs = [
        t
        for one in schema.inputs
        for t in (arguments[one.name] if one.is_list else [arguments[one.name]])
    ]
    fields = {f.name: arguments[f.name] for f in schema.attributes if not f.private}
    attribute = getattr(attributes, SPEC.ops[op.name].attribute_class)(**fields)
    expected = as_list(eval(SPEC.ops[op.name].example.text, NAMES))
    found = tosa.apply(op, inputs, attribute, out_dtype=arguments.get("out_dtype"))
    for a, b in zip(found, expected, strict=True):
        np.testing.assert_array_equal(a, b, strict=True)


@needs_shared
def test_the_rows_of_arms_old_factory_are_rows_of_ours():
    with open(SHARED / "reference/dispatch_rows.csv", newline="") as file:
        rows = [
            (Op[row["operator"]], [DType[name] for name in row["types"].split()])
            for row in csv.DictReader(file)
        ]
    assert len(rows) == 319
    for op, types in rows:
        if op is Op.RESCALE:
            x = np.array([100], dtypes.to_numpy(types[0]))
            y = tosa.rescale(x, 1 << 14, 15, types[1], scale32=False)
            np.testing.assert_array_equal(y, np.array([50], dtypes.to_numpy(types[1])), strict=True)
            continue
        schema = SCHEMAS[op]
        first = "input2" if op is Op.SELECT else schema.inputs[0].name
        last = "acc_type" if op is Op.AVG_POOL2D else schema.outputs[0].name
        names = {1: [first], 2: [first, last], 3: [first, "weight", last]}[len(types)]
        assert any([row.types[name] for name in names] == types for row in tosa.signatures(op)), (
            op,
            types,
        )


@pytest.mark.parametrize(
    ("a", "b"), [((), ()), ((4,), ()), ((1,), (3,)), ((2, 1), (3,)), ((2, 1, 3), (4, 2, 1, 5, 1))]
)
@pytest.mark.parametrize("kernels", ["tuned", "reference"])
def test_the_drafts_matrix_products_broadcast_their_batches(a, b, kernels):
    rng = np.random.default_rng(0)
    x, y = (
        rng.integers(-128, 128, (*a, 3, 7), np.int8),
        rng.integers(-128, 128, (*b, 5, 7), np.int8),
    )
    with tosa.kernels(kernels):
        found = tosa.matmul_t(x, y, B_zp=2)
    np.testing.assert_array_equal(found, x @ (y.astype(np.int32) - 2).swapaxes(-1, -2), strict=True)
