"""MLIR holds both forms of block scaling bit for bit, and a wrong constant is refused."""

import subprocess
from importlib import metadata

import ml_dtypes
import numpy as np
import pytest
from support import needs_arm

import tosa_api as tosa

F4, F6, E8 = ml_dtypes.float4_e2m1fn, ml_dtypes.float6_e2m3fn, ml_dtypes.float8_e8m0fnu
VALUES = {
    "f4E2M1FN": (F4, 4),
    "f6E2M3FN": (F6, 6),
    "f6E3M2FN": (ml_dtypes.float6_e3m2fn, 6),
    "f8E4M3FN": (ml_dtypes.float8_e4m3fn, 8),
    "f8E5M2": (ml_dtypes.float8_e5m2, 8),
    "mxi8": (np.int8, 8),
}
RESOURCES = f"""{{-# dialect_resources: {{builtin: {{bytes: "0x0100000001020304",
  packed: "0x010000002143", packed6: "0x01000000813010", block: "0x01000000{"0A" * 32}"}}}} #-}}"""


def blocks(value="f4E2M1FN", scales=None, shape="32x"):
    listed = "" if scales is None else f", {{{scales}}}"
    return f"tensor<{shape}!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:{value}{listed}>>"


def constant(values, stated):
    return f"""func.func @main() -> {stated} {{
      %0 = tosa.const values({values}) : () -> {stated}
      return %0 : {stated}
    }} {RESOURCES}""".encode()


def bits(tensor):
    parts = tensor if isinstance(tensor, tosa.BlockScaled) else [tensor]
    return [(one.dtype, one.shape, one.tobytes()) for one in parts]


def results(model, *inputs):
    return [bits(one) for one in tosa.Session(tosa.load(model)).run(list(inputs))]


def arms(tool, text, *options):
    program = metadata.distribution("tosa-tools").locate_file(f"tosa_tools/bin/{tool}")
    done = subprocess.run([program, *options], input=text, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.mark.parametrize(
    ("values", "element", "expected"),
    [
        ("dense<[-0.0, 0.5, 6.9, 0xF]> : T", "f4E2M1FN", np.array([-0.0, 0.5, 6, -6], F4)),
        ("dense<-7.5> : T", "f6E2M3FN", np.full(3, -7.5, F6)),
        ('dense<"0x01080F"> : T', "f4E2M1FN", np.array([0.5, -0.0, -6], F4)),
        ("dense_resource<bytes> : T", "f4E2M1FN", np.array([0.5, 1, 1.5, 2], F4)),
        ("dense_resource<packed> : T", "f4E2M1FN", np.array([0.5, 1, 1.5, 2], F4)),
        ("dense_resource<packed6> : T", "f6E2M3FN", np.uint8([1, 2, 3, 4]).view(F6)),
        (
            "dense<[5.877470e-39, 0xFF, 1.0, 1.701410e+38]> : T",
            "f8E8M0FNU",
            np.uint8([0, 255, 127, 254]).view(E8),
        ),
        ("dense<T : [1 : i8, -128 : i8]>", "mxi8", np.int8([1, -128])),
        ('dense<["0x01", "0xFE"]> : T', "!tosa.mxint8", np.int8([1, -2])),
        ('dense<"0x01FE"> : T', "!tosa.mxint8", np.int8([1, -2])),
        ("dense<T : [1 : i32, 2 : i32]>", "i32", np.int32([1, 2])),
    ],
)
def test_bare_constants(values, element, expected):
    stated = f"tensor<{len(expected)}x{element}>"
    assert results(constant(values.replace("T", stated), stated)) == [bits(expected)]


@pytest.mark.parametrize("shape", ["BLOCK_SHAPE_32", "#tosa.block_shape<BLOCK_SHAPE_32>"])
@pytest.mark.parametrize(
    "values",
    [
        "dense<T : -1.0 : f4E2M1FN>",
        f"dense<T : [{', '.join(['-1.0 : f4E2M1FN', '0xA : f4E2M1FN'] * 16)}]>",
        'dense<"0x0A"> : T',
        f'dense<"0x{"0A" * 32}"> : T',
        "dense_resource<block> : T",
    ],
    ids=["splat", "list", "hex splat", "hex", "resource"],
)
def test_block_scaled_constants(values, shape):
    text = constant(values.replace("T", blocks(scales="0.25")), blocks())
    expected = tosa.BlockScaled(np.full(32, -1, F4), np.array([0.25], E8))
    assert results(text.replace(b"BLOCK_SHAPE_32", shape.encode())) == [bits(expected)]


def test_constants_that_share_their_values_keep_their_own_scales():
    first, second = (blocks("!tosa.mxint8", one) for one in ("0xFF", "2.0 : f8E8M0FNU"))
    stated = blocks("mxi8")
    text = f"""func.func @main() -> ({stated}, {stated}) {{
      %a = arith.constant dense_resource<block> : {first}
      %b = arith.constant dense_resource<block> : {second}
      return %a, %b : {stated}, {stated} }} {RESOURCES}"""
    assert results(text.encode()) == [
        bits(tosa.BlockScaled(np.full(32, 10, np.int8), np.uint8([code]).view(E8)))
        for code in (255, 128)
    ]


def splat(value="1.0", element="f4E2M1FN", scales="1.0", shape="32x"):
    return f"dense<{blocks(element, scales, shape)} : {value}>", blocks(element, None, shape)


def bare(values, element, result=None):
    return f"dense<{values}> : tensor<2x{element}>", f"tensor<2x{result or element}>"


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (splat(shape="2x32x"), "lists 1 scales, but has 2 blocks"),
        (splat(scales="1.0, 1.0"), "lists 2 scales, but has 1 blocks"),
        (splat(scales=""), "lists 0 scales"),
        (splat(scales="", shape="0x32x"), "lists 0 scales"),
        (splat(scales=None), "must list the scales"),
        *[
            (splat(scales=one), "no power of two")
            for one in ("3.0", "1.001", "0.0", "-2.0", "3.402824e38", "1e999", "0x100", "true")
        ],
        (splat(scales="2.0 : f32"), "is f32, but must be f8E8M0FNU"),
        (splat("7.0"), "7.0 is no value of f4E2M1FN"),
        (splat("-1e999"), "no value of f4E2M1FN"),
        (splat("0x10"), "no value of f4E2M1FN"),
        (splat("465.0", "f8E4M3FN"), "no value of f8E4M3FN"),
        (splat("61440.0", "f8E5M2"), "no value of f8E5M2"),
        (splat("256 : i8", "mxi8"), "no value of mxi8"),
        (splat("0.5", "mxi8"), "no value of mxi8"),
        (splat("1.0 : f32"), "is f32, but must be f4E2M1FN"),
        (splat("[1.0, 2.0]"), "2 values"),
        (splat(shape="33x"), "multiple of 32"),
        (splat(shape=""), "multiple of 32"),
        ((splat()[0], blocks(scales="1.0")), "only the type of a constant's values"),
        ((splat()[0], blocks("f6E2M3FN")), "do not fit"),
        ((splat()[0], "tensor<32xf4E2M1FN>"), "do not fit"),
        (bare("1", "i8", "mxi8"), "do not fit"),
        (bare("1", "mxi8", "i8"), "do not fit"),
        (bare("7.75", "f6E2M3FN"), "no value of f6E2M3FN"),
        (bare('"0x21"', "f4E2M1FN"), "the byte 0x21 is no value"),
        (bare("[1.0, 0.3]", "f8E8M0FNU"), "no power of two"),
        (bare('["0x01", "0x02"]', "i8"), "is no number"),
    ],
    ids=lambda one: one if isinstance(one, str) else "",
)
def test_wrong_constants(parts, message):
    with pytest.raises(tosa.FormatError, match=rf"line \d, column \d+: .*{message}"):
        tosa.load(constant(*parts))


@pytest.mark.parametrize(
    ("right", "wrong"), [("SHAPE_32", "SHAPE_16"), ("f8E8M0FNU", "f32"), ("f4E2M1FN", "i8")]
)
def test_unknown_block_scaled_types(right, wrong):
    with pytest.raises(tosa.UnsupportedError, match=rf"line 2, .*{wrong}.*are BLOCK_SHAPE_32"):
        tosa.load(constant(*splat()).replace(right.encode(), wrong.encode()))


@pytest.mark.parametrize(
    "operator",
    [
        "tosa.cast_to_block_scaled %x block_size<BLOCK_SIZE_32>",
        "tosa.cast_to_block_scaled %x {block_size = BLOCK_SIZE_32}",
        "tosa.cast_to_block_scaled %x {block_size = #tosa.block_size<BLOCK_SIZE_32> : i32}",
        '"tosa.cast_to_block_scaled"(%x) <{block_size = #tosa.block_size<BLOCK_SIZE_32>}>',
    ],
)
def test_each_syntax(operator):
    parts = "tensor<32xf4E2M1FN>, tensor<1xf8E8M0FNU>"
    text = f"""func.func @main(%x: tensor<32xf32>) -> ({parts}) {{
      %v, %s = {operator} : (tensor<32xf32>) -> ({parts})
      return %v, %s : {parts} }}"""
    expected = [bits(np.full(32, 4, F4)), bits(np.array([2], E8))]
    assert results(text.encode(), np.full(32, 8, np.float32)) == expected
    with pytest.raises(tosa.FormatError, match=r"line 2, .*'BLOCK_SIZE_16' is none of"):
        tosa.load(text.replace("SIZE_32", "SIZE_16").encode())


def test_scales_are_the_only_optional_operand():
    text = b"""func.func @main(%x: tensor<32xf32>) {
      %y = tosa.reshape_block_scaled %x : (tensor<32xf32>) -> tensor<32xf32>
      return }"""
    with pytest.raises(tosa.FormatError, match="has 1 operands, but takes 2, or 3 with scales"):
        tosa.load(text)


def every_code(element):
    """Each value, and each scale from byte 0 to the NaN."""
    dtype, width = VALUES[element]
    codes = (np.arange(256 * 32) % (1 << width)).astype(np.uint8)
    scales = np.arange(256, dtype=np.uint8).view(E8)
    return tosa.BlockScaled(codes.view(dtype).reshape(128, 64), scales.reshape(128, 2))


@pytest.mark.parametrize("element", VALUES)
def test_every_code_keeps_its_bits(element):
    tensor = every_code(element)
    text = tosa.trace(lambda: tosa.identity(tensor)).to_bytes(format="mlir")
    assert results(text) == [bits(tensor)]


@needs_arm
@pytest.mark.parametrize("element", VALUES)
def test_arms_tools_agree_on_every_code(element, tmp_path):
    tensor = every_code(element)
    graph = tosa.trace(lambda: tosa.identity(tensor))
    graph.save(path := tmp_path / "model.tosa")
    text = graph.to_bytes(format="mlir")
    assert results(arms("tosa-opt", text)) == [bits(tensor)]
    if element != "f8E5M2":  # whose several NaNs the serialiser makes one
        assert results(arms("tosa-translate", text, "--serialize")) == [bits(tensor)]
    assert results(arms("tosa-translate", b"", "--deserialize", path)) == [bits(tensor)]


@pytest.mark.parametrize("through", [None, pytest.param("tosa-opt", marks=needs_arm)])
@pytest.mark.parametrize("element", VALUES)
def test_the_six_operators(element, through):
    dtype = tosa.DType.MXINT8 if element == "mxi8" else VALUES[element][0]
    x = np.random.default_rng(0).normal(size=(1, 4, 64)).astype(np.float32)
    weight = tosa.cast_to_block_scaled(x, dtype)

    def network(x):
        parts = tosa.cast_to_block_scaled(x, dtype)
        rows = tosa.row_gather_block_scaled(list(parts), np.int32([[2, 0]]), np.int32([2]))
        found = [
            tosa.matmul_t_block_scaled(*rows, *weight),
            tosa.cast_from_block_scaled(*rows, out_dtype=np.float32),
        ]
        if element != "mxi8":
            image = tosa.reshape_block_scaled(list(parts), [1, 2, 2, 64])
            bias = np.float32([1])
            found += [tosa.conv2d_block_scaled(*image, *image, bias)]
        return found

    graph = tosa.trace(network, x)
    text = graph.to_bytes(format="mlir")
    assert results(arms(through, text) if through else text, x) == results(graph.to_bytes(), x)
