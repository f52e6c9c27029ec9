"""`tosa-api conformance`, on devices that are right, wrong, dead and slow."""

import json
import shlex
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from support import ROOT, SHARED, command, needs_shared
from support.suite_runs import folders, problem

DROP_IN = shlex.join([sys.executable, "-m", "tosa_api", "reference-model"])
VALID, INVALID = "add/add_int32_sweep_1", "add/add_error_operand_count_1"


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    assert command("make-tests", folder, "--operators", "add", "--profile", "int")[0] == 0
    return folder


@pytest.fixture
def suite(whole, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for name in (VALID, INVALID):
        shutil.copytree(whole / name, tmp_path / "my suite" / name)
    return tmp_path / "my suite"


def shell(script):
    """A device whose $4 is desc.json and whose $6 is the folder for results."""
    return shlex.join(["sh", "-c", script, "device"])


def test_a_right_device_passes_and_changes_nothing(suite, tmp_path):
    before = sorted(suite.rglob("*"))
    code, out, _ = command(
        "conformance", suite, "--command", DROP_IN, "--junit", tmp_path / "new/r.xml"
    )
    assert (code, out, sorted(suite.rglob("*"))) == (0, "2 passed, 0 failed\n", before)
    root = ElementTree.parse(tmp_path / "new/r.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["2", "0", "0"]
    assert [case.get("name") for case in root.iter("testcase")] == [INVALID, VALID]


def test_missing_tests_are_a_warning(whole, suite):
    assert command("conformance", suite, "--command", DROP_IN)[2] == ""
    shutil.copy(whole / "suite.json", suite)
    code, _, error = command("conformance", suite, "--command", DROP_IN, "--filter", "sweep")
    assert code == 0 and f"counts {len(folders(whole))} tests, but only 2 were found" in error
    assert command("conformance", whole, "--command", DROP_IN, "--filter", VALID)[2] == ""


def test_passing_only_invalid_tests_is_a_warning(suite):
    for pattern, expected in (("", 1), ("error", 0)):
        flags = ["--command", shell("exit 2"), "--filter", pattern]
        code, _, error = command("conformance", suite, *flags)
        assert code == expected and "no valid test passed" in error


def test_a_faulty_device_is_told_where(suite):
    device = shlex.join(
        [sys.executable, str(ROOT / "tests/support/faulty_devices.py"), "add_skips_vector_tail"]
    )
    code, out, _ = command("conformance", suite, "--command", device, "--jobs", "1")
    assert code == 1 and f"FAILED {VALID}: 'output' breaks the rule exact: element [" in out
    assert out.endswith("ADD: 1 of 2 failed\n1 passed, 1 failed\n")


@pytest.mark.parametrize(
    ("script", "name", "said"),
    [
        ("exit 0", VALID, "result_0.npy was not written"),
        ("exit 0", INVALID, "exit code 0, expected 2 (an error): ADD: has 1 inputs"),
        ("exit 1", INVALID, "exit code 1, expected 2"),
        ("exit 2", VALID, "exit code 2, expected 0"),
        ("kill -SEGV $$", INVALID, "ended by signal 11"),
        ('echo junk > "$6/result_0.npy"', VALID, "does not hold a NumPy array"),
        ('cp "$(dirname "$4")"/expected_result_0.npy "$6/result_0.npy"', VALID, "exit code 1"),
    ],
)
def test_what_is_no_pass(suite, script, name, said):
    code, out, _ = command("conformance", suite / name, "--command", shell(script))
    assert code == 1 and said in out


@pytest.mark.parametrize(
    "change", [lambda y: y.astype(np.int64), lambda y: y[None], lambda y: y.view(np.uint32)]
)
def test_right_values_in_another_type_or_shape_fail(suite, change):
    def device(flags):
        np.save(
            Path(flags[3], "result_0.npy"), change(np.load(suite / VALID / "expected_result_0.npy"))
        )
        return 0

    assert "expected int32" in problem(suite / VALID, device)


def test_a_slow_device_is_ended_with_its_children(suite, tmp_path):
    script = f"sleep 600 & echo $! > {tmp_path}/child; printf 'a\\033\\000<b>\\377'; wait"
    flags = ["--timeout", "1", "--junit", tmp_path / "r.xml", "--filter", "sweep"]
    code, out, _ = command("conformance", suite, "--command", shell(script), *flags)
    assert code == 1 and "timed out after 1 s" in out and "\033" not in out
    (failure,) = ElementTree.parse(tmp_path / "r.xml").iter("failure")
    assert failure.text.startswith("a\\x1b\\x00<b>")
    assert has_ended((tmp_path / "child").read_text().strip())


def has_ended(process):
    for _ in range(100):
        state = subprocess.run(
            ["ps", "-o", "state=", "-p", process], capture_output=True, text=True
        )
        if state.stdout.strip() in ("", "Z"):
            return True
        time.sleep(0.05)
    return False


def test_ctrl_c_ends_the_devices(suite, tmp_path):
    script = f"echo $$ > {tmp_path}/device; kill -INT $PPID; exec sleep 600"
    arguments = ["-m", "tosa_api", "conformance", suite, "--command", shell(script), "--jobs", "1"]
    assert subprocess.run([sys.executable, *arguments], timeout=60).returncode == 130
    assert has_ended((tmp_path / "device").read_text().strip())


def without_rules(test):
    desc = json.loads((test / "desc.json").read_text())
    (test / "desc.json").write_text(json.dumps(desc | {"meta": {}}))


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        (VALID, lambda test: (test / "expected_result_0.npy").unlink()),
        (VALID, lambda test: (test / "desc.json").unlink()),
        (VALID, lambda test: (test / "desc.json").write_text("[]")),
        (VALID, without_rules),
        (INVALID, lambda test: (test / "model.tosa").unlink()),
    ],
)
def test_a_damaged_test_is_no_pass(suite, tmp_path, name, damage):
    damage(suite / name)
    code, out, _ = command(
        "conformance", suite, "--command", DROP_IN, "--junit", tmp_path / "r.xml"
    )
    assert code == 1 and f"FAILED {name}: the test cannot be used" in out
    assert ElementTree.parse(tmp_path / "r.xml").getroot().get("errors") == "1"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--command", "no-such-device"], "does not begin with a program"),
        (["--command", "'true"], "cannot be read"),
        (["--command", "true", "--filter", "conv"], "matches none of the 2 tests"),
        (["--command", "true", "--filter", "("], "is no regular expression"),
        (["--command", "true", "--junit", "."], "Is a directory"),
    ],
)
def test_bad_options(suite, options, message):
    code, out, error = command("conformance", suite, *options)
    assert (code, out) == (2, "") and message in error


def test_no_tests_are_no_pass(tmp_path):
    for folder, message in ((tmp_path, "holds no test"), (tmp_path / "typo", "No such file")):
        code, _, error = command("conformance", folder, "--command", "true")
        assert code == 2 and message in error


@needs_shared
def test_suites_from_arms_builder_are_judged_too(tmp_path):
    with tarfile.open(SHARED / "suites/tosa-1.0.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    tests = folders(tmp_path, "**")
    assert len(tests) > 1000 and [test.name for test in tests[::2] if problem(test)] == []
