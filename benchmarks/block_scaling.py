"""Times a block-scaled network against its fp32 twin, and against Arm's reference model.

    python benchmarks/block_scaling.py FOLDER [--threads N] [--arm]

FOLDER has a desc.json. The twin has no casts, and multiplies by the decoded weights in fp32.
"""

from __future__ import annotations

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

import tosa_api as tosa

ROUNDS = 60


def in_fp32(operator: tosa.Operator, *operands: Any) -> Any:
    if operator.op is not tosa.Op.MATMUL_T_BLOCK_SCALED:
        return None
    values, _, weights, scales = operands
    decoded = tosa.BlockScaled(weights.constant, scales.constant).dequantize()
    return tosa.matmul(values.operands[0], decoded.astype(np.float32).transpose(0, 2, 1))


def median_seconds(graphs: list[tosa.Graph], inputs: list[Any], threads: int) -> list[float]:
    """The graphs take turns, so that they share the machine's moods."""
    sessions = [tosa.Session(graph, threads=threads) for graph in graphs]
    times: list[list[float]] = [[] for _ in graphs]
    for _ in range(ROUNDS):
        for session, own in zip(sessions, times, strict=True):
            start = time.perf_counter()
            session.run(inputs)
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def arm_seconds(descriptor: Path) -> float:
    command = shutil.which("tosa_reference_model") or "tosa_reference_model"
    with tempfile.TemporaryDirectory() as out:
        start = time.perf_counter()
        subprocess.run([command, "--test_desc", descriptor, "--output_dir", out], check=True)
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--arm", action="store_true", help="also run Arm's model, once")
    options = parser.parse_args()
    descriptor = options.folder / "desc.json"
    test = json.loads(descriptor.read_text(encoding="utf-8"))
    graph = tosa.load(options.folder / test["tosa_file"])
    inputs = [np.load(options.folder / file) for file in test["ifm_file"]]
    ours, twin = median_seconds([graph, graph.rewrite(in_fp32)], inputs, options.threads)
    print(f"block-scaled {ours * 1e3:.2f} ms, fp32 twin {twin * 1e3:.2f} ms: {ours / twin:.2f}")
    if options.arm:
        arm = arm_seconds(descriptor)
        print(f"Arm's model {arm:.2f} s: {arm / ours:.0f} times as long")


if __name__ == "__main__":
    main()
