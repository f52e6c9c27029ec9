"""run --all, and tensors as raw binary and as $readmemh text."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support import command, scaled_models, with_unknown_batch
from support.bulk_support import accumulator, mapped, network, renamed

import tosa_api as tosa
from tosa_api import DType, _tensor_files, npy, tools
from tosa_api.ir.records import Tensor
from tosa_api.serial.atomic import all_or_none

X = np.int32([[1, -2, 3, 4]])
#: Values, and their hex words and raw bytes as the manual states them.
LAYOUTS = {
    DType.BOOL: ([True, False], "1 0", "01 00"),
    DType.INT4: ([-8, 7, -1], "8 7 f", "f8 07 ff"),
    DType.INT8: ([-128, 10], "80 0a", "80 0a"),
    DType.INT16: ([-2, 258], "fffe 0102", "feff 0201"),
    DType.INT32: ([-2, 258], "fffffffe 00000102", "feffffff 02010000"),
    DType.INT48: ([-(2**47), 1], "800000000000 000000000001", "000000000080ffff 0100000000000000"),
    DType.INT64: ([-2], "fffffffffffffffe", "feffffffffffffff"),
    DType.SHAPE: ([3], "0000000000000003", "0300000000000000"),
    DType.FP16: ([1, -0.0], "3c00 8000", "003c 0080"),
    DType.BF16: ([1, -np.inf], "3f80 ff80", "803f 80ff"),
    DType.FP32: ([1, 2.0**-149], "3f800000 00000001", "0000803f 01000000"),
    DType.FP8E4M3: ([1, -448], "38 fe", "38 fe"),
    DType.FP8E5M2: ([1, np.inf], "3c 7c", "3c 7c"),
    DType.FP6E2M3: ([1, -7.5], "08 3f", "08 3f"),
    DType.FP4E2M1: ([1, -6], "2 f", "02 0f"),
    DType.FP8UE8M0: ([1, 2], "7f 80", "7f 80"),
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def succeed(*arguments):
    code, out, err = command(*arguments)
    assert code == 0, out + err
    return out


def write(file, array, dtype):
    with all_or_none() as batch:
        _tensor_files.write(file, array, dtype, batch)


def read(file, content, shape, dtype):
    Path(file).write_bytes(content)
    return _tensor_files.read_input(file, Tensor("x", shape, dtype))


def words(values):
    return "".join(f"{int(value) % 2**32:x}\n" for value in np.ravel(values))


@pytest.mark.parametrize("dtype", LAYOUTS)
def test_layouts(dtype):
    values, text, raw = LAYOUTS[dtype]
    array = np.array(values).astype(tosa.dtypes.to_numpy(dtype))
    files = {"x.hex": text.replace(" ", "\n").encode() + b"\n", "x.bin": bytes.fromhex(raw)}
    for file, content in files.items():
        write(file, array, dtype)
        assert Path(file).read_bytes() == content
        found = read(file, content, array.shape, dtype)
        assert (found.dtype, found.tobytes()) == (array.dtype, array.tobytes())


@pytest.mark.parametrize(
    ("dtype", "raw", "values"),
    [
        (DType.INT4, "78 0f", [-8, 7, -1]),
        (DType.INT4, "08 07 0f", [-8, 7, -1]),
        (DType.INT48, "feffffffffff 010000000000", [-2, 1]),
        (DType.INT48, "feffffffffff0000", [-2]),
    ],
)
def test_packed_and_zero_extended_values(dtype, raw, values):
    assert read("x.RAW", bytes.fromhex(raw), (len(values),), dtype).tolist() == values


@pytest.mark.parametrize(
    ("file", "content", "shape", "dtype", "message"),
    [
        ("x.bin", bytes(7), (2,), DType.INT32, r"7 bytes, but int32 \[2\] takes 8$"),
        ("x.bin", bytes(5), (4,), DType.INT4, "takes 4, or 2 packed"),
        ("x.bin", b"\1\2", (2,), DType.BOOL, "0x2 at byte 1"),
        ("x.bin", b"\xf7", (1,), DType.INT4, "0xf7 at byte 0"),
        ("x.bin", b"\xff", (1,), DType.FP4E2M1, "0xff at byte 0"),
        ("x.bin", struct.pack("<2q", 0, 2**48), (2,), DType.INT48, "at byte 8"),
        ("x.bin", bytes(7), (None,), DType.INT32, "each value takes 4"),
        ("x.bin", bytes(7), (None, 2), DType.INT8, "7 values, .* multiple of 2"),
        ("x.bin", b"", (None, 2), DType.INT8, "0 values"),
        ("x.hex", b"1 2", (None, None), DType.INT8, r"several sizes of int8 \[\?, \?\]"),
        ("x.hex", b"1 2", None, DType.INT8, "its rank unknown"),
        ("x.mem", b"1 2", (2,), DType.BOOL, "'x.mem' .* line 1: '2' is wider than 1 bit;"),
        ("x.vmem", b"40", (1,), DType.FP6E2M3, "wider than 6 bits"),
        ("x.txt", b"10 20", (2,), DType.INT8, r"\$readmemh text \.hex"),
    ],
)
def test_files_that_do_not_fit(file, content, shape, dtype, message):
    with pytest.raises(tosa.FormatError, match=message):
        read(file, content, shape, dtype)


@pytest.mark.parametrize("shape", [(1, 4), (None, 4)])
def test_a_npy_file_under_another_suffix_keeps_its_meaning(shape):
    np.save("x.npy", X)
    content = Path("x.npy").read_bytes()
    assert read("x.bin", content, shape, DType.INT32).tolist() == X.tolist()
    assert read("x.bin", content, (len(content),), DType.INT8).tobytes() == content


def test_inputs_of_an_unknown_batch_and_unsigned_ones():
    x = np.uint8([[0, 200]])
    graph = tosa.trace(lambda x: tosa.rescale(x, 1 << 30, 30, np.int8, input_zp=128), x)
    with_unknown_batch(graph).save("m.tosa")
    Path("x.hex").write_text("00 c8 ff 80")
    assert "int8 [2, 2]" in succeed("run", "m.tosa", "x.hex", "--format", "bin")
    assert np.fromfile("output_0.bin", np.int8).tolist() == [-128, 72, 127, 0]


def test_real_and_precise_values():
    Path("m.mlir").write_text(scaled_models.function(scaled_models.codes_type("1x4")))
    reals = np.float32(scaled_models.reals(1, 4))
    reals.tofile("x.bin")
    succeed("run", "m.mlir", "x.bin", "--quantize", "--dequantize", "--all", "--format", "bin")
    expected = scaled_models.dequantize(scaled_models.quantize(reals))
    assert Path("output_0.bin").read_bytes() == expected.tobytes()

    tosa.trace(tosa.exp, np.array([0], ml_dtypes.bfloat16), output_names=["y"]).save("m.tosa")
    Path("x.hex").write_text("0")
    succeed("run", "m.tosa", "x.hex", "--precise", "--all", "--format", "hex", "--output-dir", "d")
    assert Path("d/y.hex").read_text() == "3ff0000000000000\n"
    assert len(Path("d/bounds_y.hex").read_text()) == 17


def chain(names, locations=()):
    """Adds 1 again and again. The last name is the output's."""

    def function(x):
        for _ in names:
            x = tosa.add(x, 1)
        return x

    graph = tosa.trace(function, X, names=["x"])
    results = [one.outputs[0] for one in graph.operators if one.inputs]
    graph = renamed(graph, dict(zip(results, names, strict=True)))
    where = dict(zip(names, locations, strict=False))
    return mapped(graph, lambda one: one._replace(location=where.get(one.outputs[0])))


def stateful(x):
    for name in ("y", "a/b", "a:b", "unset"):
        tosa.variable(name, x.shape, np.float32)
        if name != "unset":
            tosa.variable_write(x := tosa.add(x, 1), name)
    return tosa.add(tosa.named(tosa.add(x, 1), "a_b"), 1)


def shapely(x):
    total = tosa.reshape(tosa.reduce_sum(x, 1), ())
    return tosa.cond_if(tosa.greater(total, 0), [tosa.reshape(x, (2, 2))], tosa.abs, tosa.negate)


GRAPHS = {
    "network": network,
    "names": lambda: chain(
        ["p/q", "p_q", "P_Q", "p_q~9", "p:q", "t.npy", "t", "t.hex", "..", "l" * 200, "l" * 201]
    ),
    "output that loses its name": lambda: chain(["p_q", "p/q"]),
    "locations": lambda: chain(["a/b", "c", "d"], ["c", "a_b", "a/b"]),
    "variables": lambda: tosa.trace(stateful, np.float32(X), output_names=["y"]),
    "accumulator": accumulator,
    "shapes and branches": lambda: tosa.trace(shapely, X),
}


@pytest.mark.parametrize("suffix", ["npy", "bin", "hex"])
@pytest.mark.parametrize("case", GRAPHS)
def test_all_is_a_dump_in_which_every_file_counts(case, suffix):
    GRAPHS[case]().save("m.tosa")
    graph = tosa.load("m.tosa")
    (port,) = graph.inputs
    x = np.random.default_rng(0).integers(-99, 99, port.shape).astype(port.dtype)
    np.save("in.npy", x)
    succeed("run", "m.tosa", "in.npy", "--all", "--format", suffix, "--output-dir", "d")
    found = tools.compare(graph, [x], "d")
    assert (found.first, found.unpaired, found.unchecked, found.constants) == (None, {}, (), ())

    session = tosa.Session(graph)
    session.run([x])
    count = 1 + sum(len(one.outputs) for one in graph.operators)
    count += sum(value is not None for value in session.variables.values())
    assert len(os.listdir("d")) == count
    for file in Path("d").iterdir():
        content = file.read_bytes()
        if not content or (suffix == "npy" and not npy.read(file).size):
            continue
        if suffix == "hex":
            file.write_bytes(content[:-2] + b"%x\n" % (int(content[-2:], 16) ^ 1))
        else:
            file.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
        first = tools.compare(graph, [x], "d").first
        assert (first.key, first.differing, first.problem) == (file.stem, 1, None)
        file.write_bytes(content)


@pytest.mark.parametrize("case", GRAPHS)
def test_each_file_of_all_is_understood_alone(case):
    GRAPHS[case]().save("m.tosa")
    graph = tosa.load("m.tosa")
    x = np.ones(graph.inputs[0].shape, graph.inputs[0].dtype)
    np.save("in.npy", x)
    succeed("run", "m.tosa", "in.npy", "--all", "--output-dir", "d")
    files = {file.stem: npy.read(file) for file in Path("d").iterdir()}
    whole = tools.compare(graph, [x], files).layers
    last = next(one.key for one in whole if one.name == graph.outputs[0].name)
    for layer in whole:
        found = tools.compare(graph, [x], {key: files[key] for key in (layer.key, last)})
        assert layer in found.layers and found.first is None


def test_chosen_tensors_and_layers_share_a_dump():
    GRAPHS["locations"]().save("m.tosa")
    X.tofile("x.bin")
    chosen = ["--output", "c", "--output", "a_b", "--output", "a/b", "--output", "d"]
    succeed("run", "m.tosa", "x.bin", *chosen, "--format", "bin", "--output-dir", "d")
    assert tools.verify("m.tosa", [X], "d", strict=True)


def test_part_of_a_dump_with_numbered_files():
    graph = chain(["p/q", "p:q", "y"])
    names = ["x", *(name for one in graph.operators for name in one.outputs)]
    stems = dict(zip(names, npy.file_stems(names), strict=True))
    dump = {stems["p/q"]: X + 1, stems["p:q"]: X + 2, "y": X + 3}
    assert [one.name for one in tools.compare(graph, [X], dump).layers] == ["p/q", "p:q", "y"]
    del dump["p_q"]
    assert "could mean any of" in tools.compare(graph, [X], dump).first.problem


def test_all_leaves_an_input_where_it_is():
    chain(["y"]).save("m.tosa")
    Path("x.hex").write_text(text := "// mine\n" + words(X))
    succeed("run", "m.tosa", "x.hex", "--all", "--format", "hex")
    assert Path("x.hex").read_text() == text
    assert Path("y.hex").read_text().split() == ["00000002", "ffffffff", "00000004", "00000005"]
    assert "would overwrite" in command("run", "m.tosa", "y.hex", "--all", "--format", "hex")[2]
    assert command("run", "m.tosa", "x.hex", "--all", "--output", "y")[0] == 2


@pytest.fixture
def dump():
    """A right one, for a graph whose tensor `a` is the layer `net/first`."""
    chain(["a", "y"], ["net/first"]).save("m.tosa")
    X.tofile("x.bin")
    succeed("run", "m.tosa", "x.bin", "--all", "--format", "hex", "--output-dir", "d")
    return lambda *more: command("compare", "m.tosa", "x.bin", "--against", "d", *more)


def test_an_unknown_digit_fails_whichever_tensor_has_it(dump):
    for file in Path("d").iterdir():
        content = file.read_text()
        file.write_text("\nx" + content[1:])
        code, out, _ = dump("--atol", "1e30")
        assert code == 1
        assert f"{file.name}: line 2: 'x0000" in out.splitlines()[-1]
        file.write_text(content)
    assert dump()[0] == 0


def test_a_key_in_several_formats(dump):
    np.save("d/y.npy", np.int64(X + 2))
    (X + 2).tofile("d/y.bin")
    assert dump()[0] == 0
    for file, content in (("y.mem", words(X)), ("y.raw", "1")):
        Path("d", file).write_text(content)
        code, out, _ = dump()
        assert (code, file in out.splitlines()[-1]) == (1, True)
        os.remove(f"d/{file}")
    np.save("d/y.npy", X)
    assert "other values in y.bin than in its .npy file" in dump()[1]


def test_a_layers_name_as_a_key(dump):
    os.remove("d/a.hex")
    os.mkdir("d/net")
    for values, code in ((X + 1, 0), (X, 1)):
        Path("d/net/first.MEM").write_text(words(values))
        found, out, _ = dump("--extract", "case")
        assert (found, "net/first" in out) == (code, True)
    assert np.load("case/other_0.npy").tolist() == X.tolist()


@pytest.mark.skipif(not shutil.which("verilator"), reason="needs Verilator")
def test_a_simulator_reads_and_writes_the_same_values():
    rng = np.random.default_rng(0)
    widths = {DType.BOOL: 1, DType.INT4: 4, DType.INT8: 8, DType.INT32: 32, DType.INT48: 48}
    arrays, source = {}, []
    for dtype, bits in widths.items():
        low, sign = (0, "") if bits == 1 else (-(2 ** (bits - 1)), "signed")
        values = rng.integers(low, low + 2**bits, 20)
        arrays[dtype] = values.astype(tosa.dtypes.to_numpy(dtype))
        write(f"in{bits}.hex", arrays[dtype], dtype)
        source.append(f"""
            logic {sign} [{bits - 1}:0] m{bits}[20];
            initial begin
                $readmemh("in{bits}.hex", m{bits});
                foreach (m{bits}[i]) $display("{bits} %0d", m{bits}[i]);
                foreach (m{bits}[i]) m{bits}[i] = ~m{bits}[i];
                $writememh("out{bits}.hex", m{bits});
            end""")
    Path("t.sv").write_text(f"module t;{''.join(source)}\ninitial $finish;\nendmodule\n")
    quickly = ["-MAKEFLAGS", "OPT_FAST=-O0 OPT_GLOBAL=-O0", "--no-timing"]
    subprocess.run(["verilator", "--main", "--exe", "--build", *quickly, "t.sv"], check=True)
    done = subprocess.run(["obj_dir/Vt"], capture_output=True, text=True, check=True, timeout=60)
    lines = [line.split() for line in done.stdout.splitlines()]
    for dtype, bits in widths.items():
        values = arrays[dtype].astype(np.int64)
        assert [int(line[1]) for line in lines if line[0] == str(bits)] == values.tolist()
        found = _tensor_files.read_input(f"out{bits}.hex", Tensor("x", (20,), dtype))
        assert found.astype(np.int64).tolist() == (1 - values if bits == 1 else ~values).tolist()
