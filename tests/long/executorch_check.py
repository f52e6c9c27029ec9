"""Run docs/executorch.md, and a sample of ExecuTorch's own Arm tests through our pytest plugin.

Those tests pass without comparing anything if they find no model. So this file is also a plugin,
which fails a test that skips, or that has no valid run on our binding.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import pytest

from tosa_api.compat import reference_model

HERE = Path(__file__).resolve().parent
PAGE = HERE.parents[1] / "docs/executorch.md"
#: Files under backends/arm/test, each with a pattern for the tests to take.
SAMPLE = {
    "ops/test_add.py": r"tensor_tosa_(FP|INT)\[",
    "ops/test_avg_pool2d.py": r"tosa_(FP|INT)\[(ones|rand)\]",
    "ops/test_conv2d.py": r"tosa_(FP|INT)\[3x3_1x3x12x12_st2",
    "ops/test_linear.py": r"tosa_(FP|INT)\[model_linear_rank4_rand\b",
    "ops/test_softmax.py": r"tosa_(FP|INT)\[rand\]",
}
#: These must reach our infer_shapes.
DYNAMIC = {
    str(HERE / "executorch_dynamic.py"): r"",
    "misc/tosa_dialect/test_tosa_shape_node_visitors.py": r"through_infer_shapes",
}
reached = Counter()


def pytest_configure():
    run = reference_model.run

    def counted(*arguments, **options):
        outputs, status = run(*arguments, **options)
        reached["runs"] += status == reference_model.GraphStatus.TOSA_VALID
        return outputs, status

    def audit(event, details):
        if event == "subprocess.Popen" and Path(details[0]).name == "infer_shapes":
            program = shutil.which(details[0])
            reached["infer_shapes"] += bool(program and b"tosa_api" in Path(program).read_bytes())

    reference_model.run = counted
    sys.addaudithook(audit)


def listed_in(files, item):
    return any(
        item.path.match(name) and re.search(pattern, item.name) for name, pattern in files.items()
    )


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if listed_in(SAMPLE | DYNAMIC, item)]
    for name, pattern in (SAMPLE | DYNAMIC).items():
        assert any(listed_in({name: pattern}, item) for item in items), f"no test of {name}"


def pytest_runtest_setup(item):
    reached.clear()
    if item.path.name == "test_tosa_shape_node_visitors.py":
        # It takes this class for its module, and so fails with Arm's infer_shapes too.
        item.module.TosaGraph.TosaGraph = item.module.TosaGraph


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    report = yield
    needed = "infer_shapes" if listed_in(DYNAMIC, item) else "runs"
    if report.skipped:
        vars(report).pop("wasxfail", None)
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    elif call.when == "call" and report.passed and not reached[needed]:
        report.outcome, report.longrepr = "failed", f"no {needed} reached tosa_api"
    report.user_properties += reached.items()
    return report


def pytest_terminal_summary(terminalreporter):
    totals = Counter()
    for report in terminalreporter.stats.get("passed", []):
        totals.update(dict(report.user_properties))
    terminalreporter.write_line(f"calls that reached tosa_api: {dict(totals)}")


def main(options):
    if not all(map(find_spec, ("executorch", "tosa_serializer", "xdist"))):
        return "first: pip install -r requirements/executorch.txt, in an environment of its own"
    tests = Path(find_spec("executorch").submodule_search_locations[0], "backends/arm/test")
    code = "\n".join(re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S))
    plugins = ["-p", "tosa_api.compat.pytest_plugin", "-p", Path(__file__).stem]
    quiet = ["-p", "no:cacheprovider", "--disable-warnings", "--tb=short"]
    files = [tests / name for name in SAMPLE | DYNAMIC]
    path = os.pathsep.join([str(HERE), str(HERE.parents[1])])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "page.py").write_text(code, encoding="utf-8")
        Path(folder, "pytest.ini").touch()  # or ours would apply to an environment in this tree
        sample = [
            "-m",
            "pytest",
            "-c",
            "pytest.ini",
            f"--rootdir={tests}",
            f"--confcutdir={tests}",
            "-n",
            "2",
        ]
        for label, command in (
            (PAGE.name, ["page.py"]),
            ("the sample", [*sample, *plugins, *quiet, *files, *options]),
        ):
            environment = os.environ | {"PYTHONPATH": path}
            if subprocess.run([sys.executable, *command], cwd=folder, env=environment).returncode:
                return f"{label} failed"
            print(f"{label} passed", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
