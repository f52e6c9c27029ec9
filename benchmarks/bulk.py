"""Throughput of run_many against a one-thread loop, and how a bulk job scales.

python benchmarks/bulk.py MODEL.tosa [MODEL.tosa ...] [--threads 2] [--scaling]
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from tabulate import tabulate

import tosa_api as tosa
from tosa_api._typing import Array

ROUND_SECONDS = 0.3


def random_samples(session: tosa.Session, count: int) -> Array:
    """For a graph of one 8-bit input."""
    (tensor,) = session.inputs
    shape = (count, *(size or 1 for size in tensor.shape or ()))
    return np.random.default_rng(0).integers(0, 256, shape, np.uint8).view(tensor.dtype)


def seconds(results: Callable[[], Iterable[object]]) -> float:
    start = time.perf_counter()
    deque(results(), maxlen=0)
    return time.perf_counter() - start


def throughput(model: Path, threads: int, rounds: int) -> list[object]:
    alone, together = tosa.Session(model, threads=1), tosa.Session(model, threads=threads)
    data = random_samples(alone, 8)

    def loop() -> Iterable[list[Array]]:
        return (alone.run([x]) for x in data)

    def stream() -> Iterable[list[Array]]:
        return together.run_many([x] for x in data)

    each = min(seconds(loop) for _ in range(3)) / len(data)
    data = random_samples(alone, max(int(ROUND_SECONDS / each), 8 * threads))
    for ours, expected in zip(stream(), loop(), strict=True):
        if not all(map(np.array_equal, ours, expected)):
            raise SystemExit(f"{model}: run_many and run disagree")
    # They alternate, so that both meet the same disturbances, and the median round counts.
    pairs = [(seconds(loop), seconds(stream)) for _ in range(rounds)]
    looped, streamed = sorted(pairs, key=lambda pair: pair[0] / pair[1])[rounds // 2]
    return [model, round(len(data) / looped), round(len(data) / streamed), looped / streamed]


def anonymous_megabytes(process: int) -> float:
    """Resident memory without mapped files, as Linux reports it."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("RssAnon")) / 1024


def job(model: Path, threads: int, count: int) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        np.save(data := f"{folder}/data.npy", random_samples(tosa.Session(model), count))
        command = [sys.executable, "-m", "tosa_api", "bulk", str(model), data]
        options = ["--output-dir", f"{folder}/out", "--threads", str(threads)]
        start, peak = time.perf_counter(), 0.0
        with subprocess.Popen(command + options, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, anonymous_megabytes(process.pid))
                time.sleep(0.02)
        if process.returncode:
            raise SystemExit(process.returncode)
        return [model, count, time.perf_counter() - start, peak]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="+")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--scaling", action="store_true", help="run 10,000 and 100,000 samples")
    options = parser.parse_args()
    if options.scaling:
        headers = ["Model", "Samples", "Seconds", "Peak memory (MB)"]
        rows = [job(one, options.threads, n) for one in options.models for n in (10_000, 100_000)]
    else:
        headers = ["Model", "Loop (samples/s)", "run_many (samples/s)", "Ratio"]
        rows = [throughput(one, options.threads, options.rounds) for one in options.models]
    print(tabulate(rows, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
