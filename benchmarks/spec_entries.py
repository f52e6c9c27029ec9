"""Build a copy of the tree with the entries of docs/folds.md, and time them beside NumPy.

Each has a million fp32 elements and one thread. It fails if NumPy is faster at any.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
Case = tuple[str, Callable[[], Any], Callable[[], Any]]


def build_and_time(tree: Path) -> int:
    ignored = shutil.ignore_patterns(".*", "build", "tests", "*.so", "__pycache__")
    shutil.copytree(ROOT, tree, ignore=ignored)
    entries = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/folds.md").read_text("utf-8"), re.S)
    with (tree / "api_spec.yaml").open("a", encoding="utf-8") as spec:
        spec.writelines(entries)
    for script in ("generate_api.py", "build_in_place.py"):
        subprocess.run([sys.executable, tree / "scripts" / script], check=True, stdout=sys.stderr)
    code = f"import sys; sys.path[:0] = ['.', 'benchmarks']; import {Path(__file__).stem} as b"
    return subprocess.run([sys.executable, "-c", f"{code}; b.time_all()"], cwd=tree).returncode


def cases(tosa: Any) -> Iterator[Case]:
    import numpy as np

    def log_sum_exp(x: Any, axis: int) -> Any:
        return np.log(np.exp(x).sum(axis, keepdims=True))

    def l2_pool(x: Any) -> Any:
        y = x * x
        return np.sqrt((y[:, ::2, ::2] + y[:, ::2, 1::2] + y[:, 1::2, ::2] + y[:, 1::2, 1::2]) / 4)

    def depth_to_space(x: Any) -> Any:
        n, h, w, _ = x.shape
        return x.reshape(n, h, w, 2, 2, -1).transpose(0, 1, 3, 2, 4, 5).reshape(n, 2 * h, 2 * w, -1)

    values = np.random.default_rng(0).normal(size=1 << 20).astype(np.float32)
    for shape, axis in [((-1,), 0), ((1024, 1024), 0), ((1024, 1024), 1), ((-1, 4), 1)]:
        x = values.reshape(shape)
        for name, peer in (("cumulative_sum", np.cumsum), ("log_sum_exp", log_sum_exp)):
            ours = partial(getattr(tosa, name), x, axis)
            yield f"{name} {x.shape}, axis {axis}", ours, partial(peer, x, axis)
    for shape in [(1, 128, 128, 64), (1, 512, 512, 4), (1, 1024, 1024, 1)]:
        x = values.reshape(shape)
        yield (
            f"l2_pool2d {shape}",
            partial(tosa.l2_pool2d, x, (2, 2), stride=(2, 2)),
            partial(l2_pool, x),
        )
        if shape[-1] > 1:
            yield (
                f"depth_to_space {shape}",
                partial(tosa.depth_to_space, x, 2),
                partial(depth_to_space, x),
            )


def time_all() -> None:
    from operators import best_times
    from tabulate import tabulate

    import tosa_api as tosa

    tosa.set_num_threads(1)
    rows = []
    for name, *functions in cases(tosa):
        ours, numpy = best_times(functions)
        rows.append((name, ours * 1e6, numpy * 1e6, ours / numpy))
    headers = ("Case", "Ours, µs", "NumPy, µs", "Ratio")
    print(tabulate(rows, headers, "pipe", floatfmt=("", ",.0f", ",.0f", ".2f")))
    sys.exit(any(row[-1] > 1 for row in rows))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(build_and_time(Path(folder, "tree")))
