"""Copy a stored suite, with our precise results and bounds in place of those of Arm's model.

Usage: precise_suite.py SUITE COPY. It fails if one differs from the stored file, bounds by their
magnitude, by over 1e-9 of that file's largest finite value. The copy can then judge Arm's model.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np

from tosa_api.cli import main


def differs(ours, stored):
    a, b = np.load(ours), np.load(stored)
    if (a.dtype, a.shape) != (b.dtype, b.shape) or a.dtype.kind != "f":
        return (a.dtype, a.shape, a.tobytes()) != (b.dtype, b.shape, b.tobytes())
    if stored.name.startswith("bounds_"):
        a, b = np.abs(a), np.abs(b)
    allowed = 1e-9 * np.abs(b[np.isfinite(b)]).max(initial=0)
    return not np.allclose(a, b, rtol=0, atol=allowed, equal_nan=True)


def replace_results(suite, copy):
    shutil.copytree(suite, copy, ignore=shutil.ignore_patterns("expected_*", "bounds_*"))
    tests = sorted({path.parent.relative_to(suite) for path in suite.rglob("expected_*")})
    different = []
    for test in tests:
        desc = copy / test / "desc.json"
        assert main(["reference-model", "--precise_mode=1", f"--test_desc={desc}"]) == 0, test
        for file in json.loads(desc.read_bytes())["ofm_file"]:
            (copy / test / file).rename(copy / test / f"expected_{file}")
        stored = [*(suite / test).glob("expected_*"), *(suite / test).glob("bounds_*")]
        different += [path for path in stored if differs(copy / test / path.name, path)]
    print(*different, f"{len(tests)} tests, {len(different)} files differ", sep="\n")
    return bool(different)


if __name__ == "__main__":
    sys.exit(replace_results(Path(sys.argv[1]), Path(sys.argv[2])))
