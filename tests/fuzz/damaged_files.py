"""Load and run damaged copies of real files, each under a cap on memory and on processor time.

Every copy must end in a result or a TosaError. Those that do not are kept in build/damaged.
"""

import argparse
import collections
import multiprocessing
import random
import resource
import signal
import sys
import time
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

import numpy as np  # noqa: E402
from fuzz.damage import damage_words, ones_for  # noqa: E402

import tosa_api as tosa  # noqa: E402
from tosa_api.serial import flat  # noqa: E402

MEMORY, SECONDS, RUN_TIMEOUT = 4 << 30, 5, 2
BATCH = 50  # copies for each worker
KEPT = ROOT / "build" / "damaged"


def structure(data):
    """The offsets of the words that are not constants' values, where damage would go unnoticed."""
    words, start = np.ones(len(data) // 4, bool), np.frombuffer(data, np.uint8).ctypes.data
    try:
        waiting = [flat.decode(memoryview(data), flat.Budget(len(data)))[0]]
    except tosa.TosaError:
        waiting = []
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict | list):
            waiting += part.values() if isinstance(part, dict) else part
        elif isinstance(part, memoryview) and len(part) > 64:
            at = np.frombuffer(part, np.uint8).ctypes.data - start
            words[at // 4 + 2 : (at + len(part)) // 4] = False
    return (4 * np.flatnonzero(words)).tolist()


def damaged(data, places, seed):
    chance = random.Random(seed)
    at = chance.choice(places)
    if chance.random() < 0.9:
        return damage_words(data, chance, places)
    ends = [
        b"",
        data[at + 4 :],
        bytes(64) + data[at + 64 :],
        chance.randbytes(16) + data[at + 16 :],
    ]
    return data[:at] + chance.choice(ends)


def outcome(data):
    try:
        session = tosa.Session(data, threads=1)
        session.run(ones_for(session), timeout=RUN_TIMEOUT)
    except tosa.TosaError as error:
        return type(error).__name__
    except Exception:
        traceback.print_exc()
        return None
    return "result"


def work(data, places, seeds, results):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for seed in seeds:
        copy, start = damaged(data, places, seed), time.process_time()
        signal.setitimer(signal.ITIMER_PROF, SECONDS)  # which ends the worker
        results.send((outcome(copy), time.process_time() - start))


def try_copies(path, seeds):
    """Each copy's outcome and seconds; the outcome is None for a finding."""
    data = path.read_bytes()
    places, fork = structure(data), multiprocessing.get_context("fork")
    while seeds:
        reader, writer = fork.Pipe(duplex=False)
        worker = fork.Process(target=work, args=(data, places, seeds, writer))
        worker.start()
        writer.close()
        alive = True
        while seeds and alive:
            seed, *seeds = seeds
            try:
                ended, seconds = reader.recv()
            except EOFError:
                ended, seconds, alive = None, 0, False
            if ended is None:
                KEPT.mkdir(parents=True, exist_ok=True)
                (KEPT / f"{seed}.tosa").write_bytes(damaged(data, places, seed))
                print(f"FINDING: {KEPT / str(seed)}.tosa, from {path}", flush=True)
            yield ended, seconds
        worker.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="searched for .tosa files")
    parser.add_argument("--copies", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    found = [sorted(folder.rglob("*.tosa")) for folder in arguments.folders]
    if not all(found):
        parser.error("each folder must hold .tosa files")
    chance, outcomes, slowest = random.Random(arguments.seed), collections.Counter(), 0
    while (done := outcomes.total()) < arguments.copies:
        path = chance.choice(chance.choice(found))
        count = min(BATCH // 5 if path.stat().st_size > 1e6 else BATCH, arguments.copies - done)
        for ended, seconds in try_copies(path, [chance.getrandbits(48) for _ in range(count)]):
            outcomes[ended or "FINDING"] += 1
            slowest = max(slowest, seconds)
    print(f"{dict(outcomes)}; the slowest took {slowest:.2f} s")
    return bool(outcomes["FINDING"])


if __name__ == "__main__":
    sys.exit(main())
