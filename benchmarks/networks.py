"""Time real networks beside LiteRT or ONNX Runtime, and compare the cost of loading them.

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
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from tabulate import tabulate

DOCS = Path(__file__).resolve().parents[1] / "docs"
THREADS = (1, 2)
TURN_SECONDS = 0.06
Runner = Callable[[np.ndarray], object]


def with_tosa_api(folder: Path, threads: int) -> Runner:
    import tosa_api

    session = tosa_api.Session(folder / "model.tosa", threads=threads)
    return lambda x: session.run([x])


def with_litert(folder: Path, threads: int) -> Runner:
    from ai_edge_litert.interpreter import Interpreter

    model = Interpreter(model_path=str(folder / "model.tflite"), num_threads=threads)
    model.allocate_tensors()
    (given,), (result,) = model.get_input_details(), model.get_output_details()

    def runner(x: np.ndarray) -> object:
        model.set_tensor(given["index"], x.view(given["dtype"]))
        model.invoke()
        return model.get_tensor(result["index"])

    return runner


def with_onnx_runtime(folder: Path, threads: int) -> Runner:
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    # Without the first, int8 sums saturate on AVX2; without the second, idle workers spin on.
    for entry in ("session.x64quantprecision", "session.force_spinning_stop"):
        settings.add_session_config_entry(entry, "1")
    model = onnxruntime.InferenceSession(folder / "model.onnx", settings)
    name = model.get_inputs()[0].name
    return lambda x: model.run(None, {name: x})


#: How to prepare a network on each runtime, and the module to import before timing that.
RUNTIMES = {
    "tosa_api": (with_tosa_api, "tosa_api"),
    "LiteRT": (with_litert, "ai_edge_litert.interpreter"),
    "ONNX Runtime": (with_onnx_runtime, "onnxruntime"),
}


def peer_of(folder: Path) -> str:
    return "LiteRT" if (folder / "model.tflite").exists() else "ONNX Runtime"


def median_times(folder: Path, threads: int, turns: int) -> list[float]:
    """Ours and the peer's, in milliseconds. They take turns, so noise slows both alike."""
    x = np.load(folder / "input_0.npy")
    runners = [RUNTIMES[name][0](folder, threads) for name in ("tosa_api", peer_of(folder))]
    seconds: list[list[float]] = [[], []]
    for turn in range(2 * turns):
        time.sleep(0.02)
        runners[turn % 2](x)
        moments = [time.perf_counter()]
        while moments[-1] - moments[0] < TURN_SECONDS:
            runners[turn % 2](x)
            moments.append(time.perf_counter())
        seconds[turn % 2].extend(np.diff(moments))
    return [1e3 * statistics.median(one) for one in seconds]


def resident_megabytes(field: str) -> float:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) / 1e3


def cold_start(runtime: str, folder: Path) -> tuple[float, float]:
    """In a new process: milliseconds to prepare, and the peak memory that a first run adds."""
    prepare, module = RUNTIMES[runtime]
    importlib.import_module(module)
    x = np.load(folder / "input_0.npy")
    before, start = resident_megabytes("VmRSS"), time.perf_counter()
    runner = prepare(folder, 1)
    elapsed = time.perf_counter() - start
    runner(x)
    return 1e3 * elapsed, resident_megabytes("VmHWM") - before


def least_cold_start(runtime: str, folder: Path) -> list[float]:
    found = []
    for _ in range(3):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            found.append(process.submit(cold_start, runtime, folder).result())
    return list(np.min(found, axis=0))


def speed_table(times: dict[Path, list[list[float]]], ratios: np.ndarray) -> str:
    rows = [
        [f"`{folder.name}`", peer_of(folder)]
        + [cell for a, b in pairs for cell in (f"{a:.3g} / {b:.3g}", f"{a / b:.2f}")]
        for folder, pairs in times.items()
    ]
    means = [
        cell for column in ratios.T for cell in ("", f"{statistics.geometric_mean(column):.2f}")
    ]
    headers = [h for n in THREADS for h in (f"{n} thread{'s' * (n > 1)}, ms: ours / peer", "Ratio")]
    rows.append(["Geometric mean", "", *means])
    return tabulate(rows, ["Network", "Peer", *headers], "github", disable_numparse=True)


def loading_table(folders: list[Path]) -> str:
    rows = []
    for folder in folders:
        pairs = zip(
            *(least_cold_start(name, folder) for name in ("tosa_api", peer_of(folder))), strict=True
        )
        rows.append([f"`{folder.name}`", *(f"{a:.1f} / {b:.1f}" for a, b in pairs)])
    headers = ["Network", "Load and prepare, ms: ours / peer", "Peak memory added, MB: ours / peer"]
    return tabulate(rows, headers, "github")


def draw(names: list[str], ratios: np.ndarray, path: Path) -> None:
    from matplotlib.figure import Figure

    axes = Figure(figsize=(7, 4.2), layout="constrained").subplots()
    for index, threads in enumerate(THREADS):
        places = np.arange(len(names)) + 0.38 * (index - 0.5)
        bars = axes.barh(
            places, ratios[:, index], 0.38, label=f"{threads} thread{'s' * (threads > 1)}"
        )
        axes.bar_label(bars, fmt="%.2f", padding=2, fontsize=7)
    axes.axvline(1, color="black", linewidth=1)
    axes.set(
        xlabel="time of tosa_api / time of the peer (lower is faster)",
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
    versions = [f"{n} {importlib.metadata.version(n)}" for n in ("ai-edge-litert", "onnxruntime")]
    cores = f"{available_cores()} cores, {tosa_api.isa()} kernels"
    return f"Measured on {processor[0]} ({cores}), with {' and '.join(versions)}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, required=True, help="the folder of the networks")
    parser.add_argument("--turns", type=int, default=9)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    folders = sorted(path.parent for path in arguments.models.glob("*/input_0.npy"))
    if not folders:
        sys.exit(f"{arguments.models} holds no networks; see {Path(__file__).name} --help")
    times = {f: [median_times(f, n, arguments.turns) for n in THREADS] for f in folders}
    ratios = np.array([[ours / peer for ours, peer in pairs] for pairs in times.values()])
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
