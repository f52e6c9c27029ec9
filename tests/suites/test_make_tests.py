"""What a generated suite holds, and that right devices pass it and faulty ones do not."""

import json
import math

import ml_dtypes
import numpy as np
import pytest
from support import command, needs_arm
from support.faulty_devices import FAULTS, run
from support.suite_runs import arm_accepts, arms_model, described, folders, problem

import tosa_api as tosa
from tosa_api import DType, Op
from tosa_api._generated.formulas import FORMULAS
from tosa_api.accuracy.criteria import applies
from tosa_api.ir.records import Place
from tosa_api.ir.rows import matching_row
from tosa_api.suites import dot_products

#: docs/reference-model.md lists it: Arm's model rounds twice.
ARM_FAILS = ("cast_int32_bf16_",)


def made(folder, *options):
    code, _, notes = command("make-tests", folder, *options)
    assert code == 0, notes
    return folder


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return made(tmp_path_factory.mktemp("made") / "suite")


def test_every_type_row_of_the_version_has_a_test(suite):
    for op in set(Op) - {Op.CUSTOM}:
        rows = {str(row) for row in tosa.signatures(op) if "1.0" in row.versions}
        kinds = {
            test.name.rsplit("_", 2)[0]: test
            for test in folders(suite, f"{op.name.lower()}/*")
            if "_error_" not in test.name
        }
        for test in kinds.values():
            for block in tosa.load(test / "model.tosa")._block.walk():
                places = (Place(block, i) for i, one in enumerate(block.operators) if one.op is op)
                rows -= {str(matching_row(place, "1.0")) for place in places}
        assert not rows, op


def test_every_error_if_that_a_file_can_break_has_a_test(suite):
    # Only a flag of 1.1 breaks the first. Another rule comes before the second in 1.0.
    elsewhere = {"unsigned_not_integer", "rank_too_low", "batch_mismatch"}
    elsewhere |= {"start_inside_block", "last_axis_moved"}  # 1.0 has no blocks
    for op in (op for op in Op if (suite / op.name.lower()).exists()):
        rules = {one.name for one in FORMULAS[op].errors if applies(one, "1.0")} - elsewhere
        if op in (Op.COND_IF, Op.WHILE_LOOP):
            rules |= {"condition_not_scalar", "signature_mismatch"}
        for test in folders(suite, f"{op.name.lower()}/*_error_*"):
            rule = described(test)["test_details"]["ERRORIF"]
            assert tosa.validate(test / "model.tosa").faults[0].rule == rule, test
            rules.discard(rule)
        assert not rules, op


def test_an_invalid_test_is_just_past_its_limit(suite):
    for test in folders(suite, "max_pool2d/*_error_pad_too_large_*"):
        pool = tosa.load(test / "model.tosa").operators[-1].attribute
        assert max(np.subtract(pool.pad, np.repeat(pool.kernel, 2))) == 0


def test_every_sum_of_floats_has_the_six_data_sets(suite):
    for op in (
        "conv2d",
        "conv3d",
        "depthwise_conv2d",
        "transpose_conv2d",
        "matmul",
        "avg_pool2d",
        "reduce_sum",
        "fft2d",
        "rfft2d",
    ):
        first = "_nonzero_1" if "fft" in op else "_whole_1"
        rows = {one.name.removesuffix(first) for one in folders(suite, f"{op}/*{first}")}
        assert rows
        for row in rows:
            for s in range(6):
                (rule, *_) = described(suite / op / f"{row}_set{s}_1")["meta"]["compliance"][
                    "tensors"
                ].values()
                assert rule["dot_product_info"]["s"] == s and math.prod(rule["shape"]) >= 1000


def set_data(number, index):
    multiplier = (8 * number + 1) * 0x705A5E75 % 2**32
    state = multiplier + 1
    for _ in range(index):
        state = (state * multiplier + 1) % 2**32
    return (-1 if state >> 31 else 1) * (state & 0x7FFFFFFF) / 0x7FFFFFFF


def test_the_data_sets_are_the_specifications():
    ks, b, k = 4, 255.875, np.arange(12) % 4
    for i in range(12):
        negative = set_data(12, i) < 0
        expected = {
            (0, 1): set_data(1, i) if set_data(0, i) < 0 else 0,
            (1, 2): b
            * b
            / 5
            * (math.copysign(0.75, set_data(5, 2 * i)) + set_data(5, 2 * i + 1) / 4),
            (2, 0): set_data(6, i) / 2 if k[i] else 1,
            (3, 1): math.exp(2 * set_data(10, 2 * i)) * set_data(10, 2 * i + 1)
            if k[i]
            else math.copysign(16, set_data(10, 2 * i)),
            (4, 0): (-0.5 if negative else 0.5)
            if k[i] == 2
            else 0
            if negative
            else b / 2 * set_data(13, i),
            (4, 1): (0.5 if negative else -0.5)
            if k[i] == 2
            else b / 2 * set_data(13, i)
            if negative
            else 0,
            (5, 1): b / 2 * set_data(16, i),
        }
        for (s, p), value in expected.items():
            assert dot_products.data_set(s, ks, p, k, 0, b)[i] == pytest.approx(value, rel=1e-6)
    table = {("FP8E4M3", "FP16"): 240, ("FP8E5M2", "FP16"): 224, ("FP8E4M3", "FP8E4M3"): 20}
    table |= {("FP16", "FP16"): b, ("FP16", "FP32"): 65504, ("BF16", "FP32"): 2**64 - 2**56}
    for (factor, result), value in (table | {("FP32", "FP32"): 2**64 - 2**40}).items():
        assert dot_products.bound([DType[factor]], DType[result]) == value


def test_narrow_operands_are_swept_whole(suite):
    assert (
        np.unique(np.load(suite / "exp/exp_fp16_sweep_1/input_0.npy").view(np.uint16)).size == 65536
    )
    a, b = (np.load(suite / f"mul/mul_int8_int32_sweep_1/input_{i}.npy") for i in (0, 1))
    assert len(set(zip(a.tolist(), b.tolist(), strict=True))) == 65536


def test_our_drop_in_passes(suite):
    assert [test.name for test in folders(suite)[::7] if problem(test)] == []


@needs_arm
def test_arms_model_passes_and_arms_verifier_agrees(suite):
    for test in folders(suite)[::11]:
        desc = described(test)

        def verified(out, test=test, desc=desc):
            for index, file in enumerate([] if desc["expected_failure"] else desc["ofm_file"]):
                assert arm_accepts(test, out / file, index), test

        if not test.name.startswith(ARM_FAILS):
            assert problem(test, arms_model, verified) is None, test


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_device_fails(suite, name):
    fault = FAULTS[name]
    pattern = "*_error_*" if fault.overlooks else "*"
    tests = (test for op in fault.ops for test in folders(suite, f"{op}/{pattern}"))
    assert any(problem(test, lambda flags: run(fault, flags)) for test in tests)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_a_seed_gives_the_same_tests_whatever_else_is_made(suite, tmp_path):
    again = made(tmp_path / "again", "--operators", "SLICE,clz")
    other = made(tmp_path / "other", "--operators", "slice", "--seed", "1")
    assert contents(again / "slice") == contents(suite / "slice") != contents(other / "slice")


@pytest.mark.parametrize(
    ("profile", "extensions"), [("int", ["int16"]), ("fp", []), ("fp", ["controlflow", "bf16"])]
)
def test_a_target_gets_only_what_it_has(tmp_path, profile, extensions):
    operators = "rescale,max_pool2d,mul,cond_if,while_loop,const,variable,gather"
    options = ["--profile", profile, "--extension", ",".join(extensions) or "none"]
    tests = folders(made(tmp_path, *options, "--operators", operators))
    needed = set()
    for test in tests:
        needs = described(test)["test_requirements"]
        assert f"tosa-pro-{profile}" in needs["profiles_supported"]
        needed |= {name.removeprefix("tosa-ext-") for name in needs["extensions_required"]}
        if "_error_" not in test.name:
            report = tosa.validate(
                test / "model.tosa", profiles=[profile], extensions=extensions, level="8K"
            )
            assert not report.faults, test
    assert needed == set(extensions)


def test_the_draft_and_no_level(tmp_path):
    operators = "argmin,matmul_t,dim,slice_shape,mod_shape,assert_equal_shape,row_gather"
    options = ["--version", "1.1", "--level", "none", "--profile", "int", "--operators", operators]
    tests = folders(made(tmp_path, *options))
    assert {test.parent.name for test in tests} == set(operators.split(","))
    beyond = [test for test in tests if "level_none" in described(test)["tag"]]
    assert beyond and all(tosa.validate(one / "model.tosa").needs.level == "none" for one in beyond)
    assert [test.name for test in tests[::3] + beyond if problem(test)] == []
    assert json.loads((tmp_path / "suite.json").read_text())["version"] == "1.1"


def test_the_record_lists_the_extensions_that_tests_need(suite, tmp_path):
    needs = (described(test)["test_requirements"]["extensions_required"] for test in folders(suite))
    needed = {name.removeprefix("tosa-").upper() for names in needs for name in names}
    assert json.loads((suite / "suite.json").read_text())["extensions"] == sorted(needed)
    code, _, error = command(
        "make-tests", tmp_path, "--operators", "abs", "--extension", "bf16,fft"
    )
    assert code == 0 and "EXT-FFT: no test needs it" in error and "BF16" not in error
    assert json.loads((tmp_path / "suite.json").read_text())["extensions"] == ["EXT-BF16"]


def test_int4_has_no_minus_eight(suite):
    for test in folders(suite, "const/const_int4_*"):
        values = tosa.load(test / "model.tosa").constant("output")
        assert values.dtype == ml_dtypes.int4 and values.astype(int).min() > -8


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--operators", "conv"], "'conv' is no operator"),
        (["--operators", "argmin"], "ARGMIN is no operator that runs in TOSA 1.0"),
        (["--operators", "exp", "--profile", "int"], "there are no tests to make"),
        (["--operators", ""], "there are no tests to make"),
        (["--extension", "int17"], "'int17' is no extension"),
    ],
)
def test_bad_options_leave_nothing(tmp_path, options, message):
    code, _, error = command("make-tests", tmp_path / "suite", *options)
    assert (code, list(tmp_path.iterdir())) == (2, []) and message in error


def test_a_folder_that_holds_anything_is_refused(tmp_path):
    (tmp_path / "mine.txt").write_text("kept")
    for folder, message in ((tmp_path, "is not empty"), (tmp_path / "mine.txt", "Not a directory")):
        code, _, error = command("make-tests", folder, "--operators", "clz")
        assert code == 2 and message in error
    assert contents(tmp_path) == {(tmp_path / "mine.txt").relative_to(tmp_path): b"kept"}
