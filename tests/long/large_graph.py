"""Saves, loads and runs a graph of 2.5 GB. Loading it must add under 100 MB of memory.

python tests/long/large_graph.py [FOLDER]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import tosa_api as tosa

TABLES, ROWS, COLUMNS = 5, 1 << 19, 1 << 10
CHOSEN = np.int32([[0, 1, 77_777, ROWS - 1]])
MOST_ADDED = 100e6


def table_rows(table, rows):
    """Every row differs from its neighbours, and from the same row of the other tables."""
    return (rows * 7 + table).astype(np.int8)[..., None] + np.arange(COLUMNS).astype(np.int8)


def resident_bytes():
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1024, 1)[sys.platform == "darwin"]


def save(path):
    def lookups(indices):
        rows = np.arange(ROWS)[None]
        return [tosa.gather(table_rows(table, rows), indices) for table in range(TABLES)]

    graph, start = tosa.trace(lookups, CHOSEN), time.perf_counter()
    graph.save(path)
    size = Path(path).stat().st_size
    print(f"saved {size / 1e9:.2f} GB in {time.perf_counter() - start:.1f} s")
    assert size > 2.5e9


def run(path):
    before, start = resident_bytes(), time.perf_counter()
    graph = tosa.load(path)
    added, seconds = resident_bytes() - before, time.perf_counter() - start
    print(f"loaded in {seconds * 1e3:.0f} ms, adding {added / 1e6:.1f} MB")
    assert added < MOST_ADDED
    results = tosa.Session(graph).run([CHOSEN])
    np.testing.assert_array_equal(results, [table_rows(table, CHOSEN) for table in range(TABLES)])
    print(f"ran with the right results, having added {(resident_bytes() - before) / 1e6:.1f} MB")


def main(folder=None):
    """Each stage has a process of its own, so that the peak of one hides nothing of the next."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for stage in STAGES:
            subprocess.run([sys.executable, __file__, stage, f"{scratch}/large.tosa"], check=True)


STAGES = {"--save": save, "--run": run}

if __name__ == "__main__":
    if len(sys.argv) == 3:
        STAGES[sys.argv[1]](sys.argv[2])
    else:
        main(*sys.argv[1:])
