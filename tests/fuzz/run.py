"""Fuzz the readers with atheris, side by side. Corpora, logs and findings are kept in build/fuzz.

With one reader's name, further arguments go to libFuzzer: a finding's path replays it.
"""

import argparse
import functools
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "fuzz"
NAMES = ("tosa", "json", "mlir", "pte", "tflite", "desc", "spec", "schema")


def fuzz(name, seconds, options):
    os.environ["TOSA_API_MAX_ALLOCATION"] = str(1 << 28)
    sys.path[:0] = [str(ROOT / folder) for folder in (".", "scripts", "tests")]
    import atheris

    with atheris.instrument_imports(
        include=["tosa_api", "codegen"], exclude=["tosa_api._generated"]
    ):
        from codegen import render
        from fuzz.readers import READERS

        reader = READERS[name]
        seeds = reader.seeds()
    render.environment = functools.cache(render.environment)  # or templates take all the time
    corpus = WORK / name
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds):
        (corpus / f"seed-{index}").write_bytes(seed)

    def mutate(data, most, seed):
        chance = random.Random(seed)
        blindly = chance.random() < 0.2
        return atheris.Mutate(data, most) if blindly else reader.damage(data, chance)[:most]

    limits = [f"-max_total_time={seconds}", "-timeout=60", "-rss_limit_mb=2048", "-max_len=32768"]
    report = ["-print_final_stats=1", f"-artifact_prefix={corpus}-"]
    with tempfile.TemporaryDirectory(dir=WORK) as scratch:
        atheris.Setup(
            [sys.argv[0], *limits, *report, *(options or [str(corpus)])],
            lambda data: reader.read(data, Path(scratch)),
            custom_mutator=mutate,
        )
        atheris.Fuzz()


def fuzz_all(seconds):
    WORK.mkdir(parents=True, exist_ok=True)
    running = {}
    for name in NAMES:
        with open(WORK / f"{name}.log", "w") as log:
            command = [sys.executable, __file__, name, f"--seconds={seconds}"]
            running[name] = subprocess.Popen(command, stdout=log, stderr=log)
    for name, process in running.items():
        verdict = f"FAILED, see {WORK / name}.log" if process.wait() else "no finding"
        log = (WORK / f"{name}.log").read_text(errors="replace")
        print(name, *re.findall(r"executed_units: (\d+)", log), "executions:", verdict)
    return any(process.returncode for process in running.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("reader", nargs="?", choices=NAMES)
    parser.add_argument("--seconds", type=int, default=600)
    arguments, rest = parser.parse_known_args()
    if arguments.reader:
        fuzz(arguments.reader, arguments.seconds, rest)
    sys.exit(fuzz_all(arguments.seconds))
