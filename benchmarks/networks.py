"""Time real networks beside LiteRT, ONNX Runtime and OpenVINO, and the cost of loading them.

A network is a folder with model.tosa, input_0.npy, and model.tflite or model.onnx. With --write,
the tables and the chart in docs/performance.md are made anew.
"""

from __future__ import annotations

import argparse
import importlib.metadata
import multiprocessing
import re
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from runtimes import RUNTIMES, inputs_of, peers_of, prepare
from tabulate import tabulate

DOCS = Path(__file__).resolve().parents[1] / "docs"
THREADS = (1, 2)
TURN_SECONDS = 0.06


class Race(NamedTuple):
    """Median milliseconds: ours, and those of the fastest peer."""

    ours: float
    theirs: float
    peer: str


def race(folder: Path, threads: int, turns: int) -> Race:
    """The runtimes take turns, so noise slows all alike."""
    runners = {name: prepare(name, folder, threads) for name in ("tosa_api", *peers_of(folder))}
    seconds: dict[str, list[float]] = {name: [] for name in runners}
    for name in list(runners) * turns:
        time.sleep(0.02)
        runners[name]()
        moments = [time.perf_counter()]
        while moments[-1] - moments[0] < TURN_SECONDS:
            runners[name]()
            moments.append(time.perf_counter())
        seconds[name].extend(np.diff(moments))
    medians = {name: 1e3 * statistics.median(one) for name, one in seconds.items()}
    peer = min(peers_of(folder), key=medians.__getitem__)
    return Race(medians["tosa_api"], medians[peer], peer)


def resident_megabytes(field: str) -> float:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) / 1e3


def cold_start(runtime: str, folder: Path) -> tuple[float, float]:
    """In a new process: the milliseconds and the peak memory that preparing and a first run add."""
    make, module = RUNTIMES[runtime]
    importlib.import_module(module)
    inputs = inputs_of(folder, runtime)
    before, start = resident_megabytes("VmRSS"), time.perf_counter()
    make(folder, inputs, 1)()
    elapsed = time.perf_counter() - start
    return 1e3 * elapsed, resident_megabytes("VmHWM") - before


def least_cold_start(runtime: str, folder: Path) -> list[float]:
    found = []
    for _ in range(3):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            found.append(process.submit(cold_start, runtime, folder).result())
    return list(np.min(found, axis=0))


def speed_table(times: dict[Path, list[Race]], ratios: np.ndarray) -> str:
    rows = [
        [f"`{folder.name}`"]
        + [cell for a, b, peer in races for cell in (f"{a:.3g} / {b:.3g}, {peer}", f"{a / b:.2f}")]
        for folder, races in times.items()
    ]
    means = [
        cell for column in ratios.T for cell in ("", f"{statistics.geometric_mean(column):.2f}")
    ]
    headers = [h for n in THREADS for h in (f"{n} thread{'s' * (n > 1)}, ms: ours / peer", "Ratio")]
    rows.append(["Geometric mean", *means])
    return tabulate(rows, ["Network", *headers], "github", disable_numparse=True)


def loading_table(folders: list[Path]) -> str:
    rows = []
    for folder in folders:
        pairs = zip(
            *(least_cold_start(name, folder) for name in ("tosa_api", peers_of(folder)[0])),
            strict=True,
        )
        rows.append([f"`{folder.name}`", *(f"{a:.1f} / {b:.1f}" for a, b in pairs)])
    headers = [
        "Network",
        "To a first result, ms: ours / peer",
        "Peak memory added, MB: ours / peer",
    ]
    return tabulate(rows, headers, "github")


def draw(names: list[str], ratios: np.ndarray, path: Path) -> None:
    from matplotlib.figure import Figure

    axes = Figure(figsize=(7, 1 + 0.32 * len(names)), layout="constrained").subplots()
    for index, threads in enumerate(THREADS):
        places = np.arange(len(names)) + 0.38 * (index - 0.5)
        bars = axes.barh(
            places, ratios[:, index], 0.38, label=f"{threads} thread{'s' * (threads > 1)}"
        )
        axes.bar_label(bars, fmt="%.2f", padding=2, fontsize=7)
    axes.axvline(1, color="black", linewidth=1)
    axes.set(
        xlabel="time of tosa_api / time of the fastest peer (lower is faster)",
        xlim=(0, max(1.35, ratios.max() + 0.1)),
    )
    axes.set_yticks(range(len(names)), names)
    axes.invert_yaxis()
    axes.legend(loc="upper right")
    axes.figure.savefig(path, dpi=100)


def machine() -> str:
    import tosa_api
    from tosa_api.core.runtime import available_cores

    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or ["unnamed"]
    packages = ("ai-edge-litert", "onnxruntime", "openvino")
    versions = [f"{name} {importlib.metadata.version(name)}" for name in packages]
    cores = f"{available_cores()} cores, {tosa_api.isa()} kernels"
    return f"Measured on {processor[0]} ({cores}), with {', '.join(versions)}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, nargs="+", required=True, help="folders of networks")
    parser.add_argument("--turns", type=int, default=9)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    found = (path.parent for root in arguments.models for path in root.glob("*/input_0.npy"))
    folders = sorted(filter(peers_of, found), key=lambda folder: folder.name)
    if not folders:
        sys.exit(f"there are no networks in {arguments.models}; see {Path(__file__).name} --help")
    times = {f: [race(f, n, arguments.turns) for n in THREADS] for f in folders}
    ratios = np.array([[one.ours / one.theirs for one in races] for races in times.values()])
    sections = {
        "speed": f"{speed_table(times, ratios)}\n\n{machine()}",
        "loading": loading_table(folders),
    }
    print(*sections.values(), sep="\n\n")
    if arguments.write:
        draw([folder.name for folder in folders], ratios, DOCS / "images/networks.png")
        page = (DOCS / "performance.md").read_text(encoding="utf-8")
        for name, text in sections.items():
            head, start, rest = page.partition(f"<!-- {name} -->")
            page = f"{head}{start}\n{text}\n{rest[rest.index('<!-- end -->') :]}"
        (DOCS / "performance.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
