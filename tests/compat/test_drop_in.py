"""Standing in for Arm's executable and for its Python binding."""

import json
import subprocess
import sys
import tarfile
from importlib import metadata

import ml_dtypes
import numpy as np
import pytest
from support import SHARED, arm_run, command, needs_arm, needs_shared

import tosa_api as tosa
from tosa_api import limits, npy
from tosa_api.compat import preparation, reference_model
from tosa_api.compat.reference_model import GraphStatus

NARROW_FLOATS = [ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]
VALUES = np.float32([[1, -2, 0.5], [4, 0, -6]])


def describe(folder, function, *inputs, **extra):
    """Write a test as Arm's tools do, and return the flag that names it."""
    graph = tosa.trace(function, *inputs)
    graph.save(folder / "test.tosa")
    for index, array in enumerate(inputs):
        npy.write(folder / f"input_{index}.npy", array)
    desc = {"tosa_file": "test.tosa", **extra}
    for kind, tensors in (("ifm", graph.inputs), ("ofm", graph.outputs)):
        desc[f"{kind}_name"] = [tensor.name for tensor in tensors]
        desc[f"{kind}_file"] = [f"{tensor.name}.npy" for tensor in tensors]
    (folder / "desc.json").write_text(json.dumps(desc))
    return f"--test_desc={folder / 'desc.json'}"


def arm_executable(*arguments):
    path = metadata.distribution("tosa-tools").locate_file("tosa_tools/bin/tosa_reference_model")
    return subprocess.run([path, *map(str, arguments)], capture_output=True).returncode


def descriptor_and_values(path):
    header, _, values = path.read_bytes().partition(b"\n")
    return header.split(b"'descr':")[1].split(b",")[0].strip(), np.load(path).shape, values


@needs_arm
@pytest.mark.parametrize(
    "dtype", [np.bool_, ml_dtypes.int4, np.int8, np.int16, np.float16, *NARROW_FLOATS]
)
def test_files_are_encoded_as_arms_are(tmp_path, dtype):
    test = describe(tmp_path, tosa.identity, VALUES.astype(dtype))
    (tmp_path / "arm").mkdir()
    assert (
        arm_executable(test, "--output_dir", tmp_path / "arm")
        == command("reference-model", test)[0]
        == 0
    )
    assert descriptor_and_values(tmp_path / "output_0.npy") == descriptor_and_values(
        tmp_path / "arm/output_0.npy"
    )


def test_narrow_integers_may_come_flat_in_32_bits_if_they_fit(tmp_path):
    test = describe(tmp_path, tosa.bitwise_not, np.int8([[1], [2]]))
    np.save(tmp_path / "input_0.npy", np.int32([-128, 5]))
    assert command("reference-model", test)[0] == 0
    np.testing.assert_array_equal(
        np.load(tmp_path / "output_0.npy"), np.int8([[127], [-6]]), strict=True
    )
    np.save(tmp_path / "input_0.npy", np.int32([200, 5]))
    code, _, err = command("reference-model", test)
    assert (code, "holds 200, which is no int8 value" in err) == (2, True)


def test_unsigned_results_are_written_signed(tmp_path):
    test = describe(
        tmp_path, lambda x: tosa.rescale(x, 1 << 30, 30, np.uint8, output_zp=200), np.int8([1])
    )
    assert command("reference-model", test)[0] == 0
    np.testing.assert_array_equal(np.load(tmp_path / "output_0.npy"), np.int8([-55]), strict=True)


def test_flags_and_exit_codes(tmp_path):
    test = describe(
        tmp_path, lambda a, b: tosa.abs(tosa.intdiv(a, b)), np.int32([6]), np.int32([-2])
    )
    np.save(tmp_path / "zero.npy", np.int32([0]))
    for flags in (["--validate_only", "1"], ["--eval=0"], ["--output_tensors", "0"]):
        assert command("reference-model", test, *flags)[0] == 0
        assert not (tmp_path / "output_0.npy").exists()
    for flags, code, message in [
        (["--ifm_file", "input_0.npy,zero.npy", "--terminate_early"], 1, "the divisor is zero"),
        (["--ifm_file", "input_0.npy"], 2, "ifm_file must list a file for each"),
        (["--ofm_name", "other"], 2, "no tensor named 'other'"),
        (["--tosa_file", "missing.tosa"], 2, "No such file"),
        (["--custom_op_lib_path", "x.so"], 2, "--custom_op_lib_path is not supported"),
        (["-l", "HIGH"], 2, "--loglevel is not supported"),
        (["--bogus"], 1, "--bogus"),
        (
            [
                "--operator_fbs",
                "tosa.fbs",
                "--tosa_level",
                "NONE",
                "-l",
                "NONE",
                "--dump_intermediates",
                "1",
            ],
            0,
            "",
        ),
    ]:
        found, _, err = command("reference-model", test, *flags)
        assert (found, message in err) == (code, True), err
    assert [np.load(tmp_path / name).item() for name in ("intdiv_2.npy", "output_0.npy")] == [-3, 3]


@pytest.mark.parametrize(
    "text", ["", "[]", "{", '{"tosa_file": 3}', '{"tosa_file": "a", "ifm_name": "x"}']
)
def test_a_damaged_descriptor_is_an_error(tmp_path, text):
    (tmp_path / "desc.json").write_text(text)
    assert command("reference-model", "--test_desc", tmp_path / "desc.json")[0] == 2


def test_precise_mode_writes_float64_and_bounds(tmp_path):
    test = describe(tmp_path, lambda x: tosa.reduce_sum(x, 0), np.float16([2048, 1, -4]))
    assert command("reference-model", test, "--precise_mode=1")[0] == 0
    np.testing.assert_array_equal(
        np.load(tmp_path / "output_0.npy"), np.float64([2045]), strict=True
    )
    assert np.load(tmp_path / "bounds_output_0.npy").item() >= 2053


def accumulate(x):
    tosa.variable("total", (1,), np.float32, initial_value=np.float32([1]))
    tosa.variable_write(tosa.add(tosa.variable_read("total"), x), "total")
    return tosa.variable_read("total")


def test_variables_go_to_their_files_and_come_back_on_request(tmp_path):
    test = describe(
        tmp_path, accumulate, np.float32([10]), variable_name=["total"], variable_file=["state.npy"]
    )
    for flags, total in (
        ([], 11),
        ([], 11),
        (["--initialize_variable_tensor_from_numpy", "1"], 21),
    ):
        assert command("reference-model", test, "--output_dir", tmp_path / "out", *flags)[0] == 0
        assert np.load(tmp_path / "state.npy").tolist() == [total]


def test_precise_variables_stay_in_float64_and_are_written_only_with_the_outputs(tmp_path):
    test = describe(
        tmp_path, accumulate, np.float32([2**-40]), variable_name=["total"], variable_file=["v.npy"]
    )
    assert command("reference-model", test, "--output_tensors", "0")[0] == 0
    assert not (tmp_path / "v.npy").exists()
    for resume, total in (("0", 1 + 2**-40), ("1", 1 + 2**-39)):
        flags = ["-p", "1", "--initialize_variable_tensor_from_numpy", resume]
        assert command("reference-model", test, *flags)[0] == 0
        assert np.load(tmp_path / "v.npy").tolist() == [total]


@needs_arm
@pytest.mark.parametrize("dtype", [np.int8, np.float32, *NARROW_FLOATS])
def test_the_binding_takes_and_gives_what_arms_does(dtype):
    x = VALUES.astype(dtype).T
    content = tosa.trace(lambda x: tosa.reverse(x, 0), x).to_bytes()
    given = x if dtype is np.float32 else x.view(f"u{x.itemsize}")
    options = {
        "verbosity": "NONE",
        "initialize_variable_tensor_from_numpy": True,
        "debug_mode": None,
    }
    (ours,), status = reference_model.run(content, [given], **options)
    (arms,) = arm_run(content, [given], **options)
    assert status == GraphStatus.TOSA_VALID
    assert (ours.dtype, ours.shape, ours.tobytes()) == (arms.dtype, arms.shape, arms.tobytes())
    assert ours.tobytes() == x[::-1].tobytes()


@pytest.fixture
def prepared_graphs(monkeypatch):
    """The bytes of each graph that the binding prepares."""
    found, prepare = [], preparation.prepare
    monkeypatch.setattr(preparation, "_kept", {})
    monkeypatch.setattr(preparation, "prepare", lambda *key: found.append(key[0]) or prepare(*key))
    return found


def test_the_binding_prepares_a_graph_once_and_keeps_no_state(prepared_graphs):
    content = tosa.trace(accumulate, np.float32([0])).to_bytes()
    for _ in range(3):
        assert reference_model.run(bytearray(content), [np.float32([10])])[0][0].tolist() == [11]
    assert prepared_graphs == [content]


@pytest.mark.parametrize(("budget", "order"), [(9 << 20, "abc"), (5 << 19, "abcb"), (0, "abacab")])
def test_the_binding_keeps_graphs_within_its_budget(prepared_graphs, monkeypatch, budget, order):
    monkeypatch.setattr(limits, "KEPT_GRAPHS", budget)
    x = np.zeros(1 << 18, np.int32)
    contents = {
        name: tosa.trace(lambda y, name=name: tosa.add(y, x + ord(name)), x).to_bytes()
        for name in "abc"
    }
    for name in "abacab":
        assert reference_model.run(contents[name], [x])[0][0][0] == ord(name)
    assert prepared_graphs == [contents[name] for name in order]


def test_the_bindings_statuses():
    content = tosa.trace(
        lambda x, zp: tosa.negate(x, input1_zp=zp), np.int32([0]), np.int32([0])
    ).to_bytes()
    assert reference_model.run(content, [np.int32([-(2**31)]), np.int32([0])]) == ([], 1)
    assert reference_model.run(content, [np.int32([1]), np.int32([1])]) == (
        [],
        GraphStatus.TOSA_ERROR,
    )
    for inputs in (
        [np.int32([1])],
        [np.float32([1]), np.int32([0])],
        [np.int32([1, 2]), np.int32([0])],
    ):
        with pytest.raises(ValueError, match="input"):
            reference_model.run(content, inputs)


@needs_shared
@needs_arm
@pytest.mark.parametrize(
    ("tool", "suite", "every"),
    [("judge", "tosa-1.0", 11), ("check_cases", "edge-cases", 1), ("check_cases", "tosa-0.80", 9)],
)
def test_a_sample_of_arms_suites(tmp_path, tool, suite, every):
    with tarfile.open(SHARED / f"suites/{suite}.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    ours = f"'{sys.executable}' -m tosa_api reference-model"
    arguments = [SHARED / f"tools/{tool}.py", tmp_path, "--every", every, "--command", ours]
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    assert done.stdout.endswith(" passed, 0 failed\n"), done.stdout + done.stderr
