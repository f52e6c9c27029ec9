"""Runs stored tests in this process, which is many times quicker than starting one for each."""

import json
import subprocess
import tempfile
from pathlib import Path

from support import command
from support.spec_copies import arm_file
from tosa_api.compat.json_files import read_json
from tosa_api.suites.running import expectation_of, judged


def folders(suite, pattern="*/*"):
    return sorted(path.parent for path in Path(suite).glob(f"{pattern}/desc.json"))


def described(test):
    return json.loads((test / "desc.json").read_text())


def drop_in(flags):
    return command("reference-model", *flags)[0]


def arms_model(flags):
    return subprocess.run(
        [arm_file("tosa_reference_model"), *flags], capture_output=True
    ).returncode


def problem(test, device=drop_in, then=lambda out: None):
    """Why the device fails the test. `then` sees the folder of its results."""
    expected = expectation_of(test, read_json(test / "desc.json"))
    with tempfile.TemporaryDirectory() as out:
        flags = ["--test_desc", str(test / "desc.json"), "--output_dir", out]
        code = device([*flags, "--tosa_level", expected.level])
        then(Path(out))
        return judged(expected, code, Path(out))


def arm_accepts(test, result, index=0):
    """The verdict of Arm's tosa_verify on a file, as one of the test's results."""
    desc = described(test)
    name, file = desc["ofm_name"][index], desc["ofm_file"][index]
    flags = ["--test_desc", test / "desc.json", "--ofm_name", name, "--imp_result_file", result]
    flags += ["--ref_result_file", test / f"expected_{file}"]
    if desc["test_requirements"]["bounds_file_required"]:
        flags += ["--bnd_result_file", test / f"bounds_{file}"]
    done = subprocess.run([arm_file("tosa_verify"), *flags], capture_output=True, text=True)
    assert done.returncode in (0, 2), done.stdout + done.stderr
    return done.returncode == 0
