"""`verify` on block-scaled dumps, and the tests that `make-tests` makes for block scaling."""

import json
import subprocess

import ml_dtypes
import numpy as np
import pytest
from support import command, needs_arm
from support.block_oracle import FORMATS, SCALE, TYPES, dequantize, moderate, quantize
from support.spec_copies import arm_file
from support.suite_runs import arms_model, described, drop_in, folders, problem

import tosa_api as tosa
from tosa_api.tools import verify

X = moderate(np.random.default_rng(0), np.float32, 1, 4, 64)
FORMS = ("parts", "wholes")


def network(form, dtype):
    weight = moderate(np.random.default_rng(1), dtype, 1, 6, 64)

    def function(x):
        if form == "wholes":
            q = tosa.named(tosa.cast(x, dtype), "q")
            return tosa.matmul_t(q, weight, out_dtype=np.float32), tosa.cast(q, np.float32)
        parts = tosa.cast_to_block_scaled(x, weight.dtype)
        parts = list(map(tosa.named, parts, ("q", "q_scale")))
        back = tosa.cast_from_block_scaled(*parts, out_dtype=np.float32)
        return tosa.matmul_t_block_scaled(*parts, *weight), back

    return tosa.trace(function, X, output_names=["sums", "back"]), weight


def dump_of(q, weight):
    """A device in NumPy, whose cast gave `q`."""
    sums = np.einsum("nhc,nwc->nhw", dequantize(q), dequantize(weight)).astype(np.float32)
    return {"q": q.values, "q_scale": q.scales, "sums": sums, "back": np.float32(dequantize(q))}


def with_scales(dtype, scales):
    """X under these scales, saturated."""
    held = FORMATS[dtype][0]
    values = X / scales.repeat(32, -1)
    if held is np.int8:
        return tosa.BlockScaled(np.rint(values * 64).clip(-128, 127).astype(held), SCALE(scales))
    top = float(ml_dtypes.finfo(held).max)
    return tosa.BlockScaled(values.clip(-top, top).astype(held), scales.astype(SCALE))


def failed(verdict):
    return {one.name: one.rule for one in verdict.judgements if not one.passed}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_a_right_device_passes_and_each_fault_is_named(form, dtype):
    (graph, weight), q = network(form, dtype), quantize(X, dtype)
    right, scales = dump_of(q, weight), q.scales.astype(np.float64)
    assert verify(graph, [X], right).passed
    assert verify(graph, [X], dump_of(with_scales(dtype, scales * 2), weight)).passed

    for factor in (4, 1 / 4, 2.0**-60):
        found = failed(verify(graph, [X], dump_of(with_scales(dtype, scales * factor), weight)))
        assert found == dict.fromkeys(["q", "q_scale"][: 1 + (form == "parts")], "block_scale")
    swapped = tosa.BlockScaled(q.values[..., ::-1], q.scales)
    assert failed(verify(graph, [X], dump_of(swapped, weight))) == {"q": "to_block"}
    unscaled = dump_of(tosa.BlockScaled(q.values, np.ones_like(q.scales)), weight)
    for name, rule in (("sums", "dot_product"), ("back", "from_block")):
        assert failed(verify(graph, [X], right | {name: unscaled[name]})) == {name: rule}


@pytest.mark.parametrize("form", FORMS)
def test_a_dump_without_scales_is_no_pass(form):
    (graph, weight), q = network(form, TYPES[0]), quantize(X, TYPES[0])
    dump = dump_of(q, weight)
    del dump["q_scale"]
    verdict = verify(graph, [X], dump)
    assert not verdict.passed and "scales" in str(verdict)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("dtype", [TYPES[1], TYPES[5]], ids=str)
def test_files_are_judged_and_a_failure_becomes_a_test(form, dtype, tmp_path):
    model, x, dump = tmp_path / "model.tosa", tmp_path / "x.npy", tmp_path / "dump"
    network(form, dtype)[0].save(model)
    np.save(x, X)
    assert command("run", model, x, "--all", "--output-dir", dump)[0] == 0
    assert command("verify", model, x, "--against", dump)[0] == 0
    np.save(dump / "q.npy", np.load(dump / "q.npy")[..., ::-1])
    assert command("verify", model, x, "--against", dump, "--extract", tmp_path / "cases")[0] == 1
    cases = folders(tmp_path / "cases", "*")
    assert len(cases) == 3
    assert [problem(case) for case in cases] == [None] * 3


OPERATORS = [op.name.lower() for op in tosa.Op if op.name.endswith("_BLOCK_SCALED")]


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made") / "suite"
    target = ["--version", "1.1", "--profile", "PRO-FP"]
    for name in ("MX-COMMON", "MX-FP4E2M1", "MX-INT8", "MXFP-CONV"):
        target += ["--extension", f"EXT-{name}"]
    chosen = ",".join([*OPERATORS, "cast", "const", "matmul_t", "slice"])
    code, _, notes = command("make-tests", folder, *target, "--operators", chosen)
    assert code == 0 and "no valid call" not in notes and "no call" not in notes, notes
    return folder


def of_blocks(suite):
    return [one for one in folders(suite) if "bs32" in one.name or "block" in one.name]


def test_we_pass_the_made_tests(suite):
    tests = of_blocks(suite)
    assert {one.parent.name for one in tests} > {*OPERATORS, "cast", "const", "matmul_t"}
    assert {one.name: why for one in tests if (why := problem(one))} == {}


def arm_accepts_all(test, out):
    desc = described(test)
    files = dict(zip(desc["ofm_name"], desc["ofm_file"], strict=True))
    name, rule = next(iter(desc["meta"]["compliance"]["tensors"].items()))
    own = [files[name]]
    if scales := rule.get("scale_tensor_name"):
        own.append(files.get(scales, "result_0_scale.npy"))
    flags = ["--test_desc", test / "desc.json", "--ofm_name", name]
    flags += ["--imp_result_file", ",".join(str(out / one) for one in own)]
    flags += ["--ref_result_file", ",".join(str(test / f"expected_{one}") for one in own)]
    if desc["test_requirements"]["bounds_file_required"]:
        flags += ["--bnd_result_file", test / f"bounds_{own[0]}"]
    subprocess.run([arm_file("tosa_verify"), *flags], check=True)


@needs_arm
def test_arms_model_and_verifier_take_the_made_tests(suite):
    for test in of_blocks(suite)[::11]:
        is_valid = not described(test)["expected_failure"]
        then = (lambda out, test=test: arm_accepts_all(test, out)) if is_valid else lambda _: None
        assert problem(test, arms_model, then) is None, test


@pytest.mark.parametrize("operator", ["cast", *(one for one in OPERATORS if "_to_" not in one)])
def test_a_device_that_misreads_scales_is_caught(suite, operator, tmp_path):
    def device(flags):
        """It ignores each scale's lowest bit."""
        desc = json.loads((test / "desc.json").read_text())
        for file in test.iterdir():
            (tmp_path / file.name).write_bytes(file.read_bytes())
            if file.name.startswith("input") and (array := np.load(file)).dtype.kind == "V":
                np.save(tmp_path / file.name, (array.view(np.uint8) & 0xFE).view(array.dtype))
        (tmp_path / "desc.json").write_text(json.dumps(desc))
        return drop_in([*flags[2:], "--test_desc", tmp_path / "desc.json"])

    caught = 0
    for test in (one for one in of_blocks(suite) if one.parent.name == operator):
        caught += problem(test, device) is not None
    assert caught >= 3
