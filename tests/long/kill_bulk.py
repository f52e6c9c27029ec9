"""Kills `tosa-api bulk` ten times, and a Dask worker once, and checks the bytes that result.

PYTHONPATH=.:tests python tests/long/kill_bulk.py MODEL.tosa [SAMPLES]
"""

import os
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from support.bulk_support import images, loopback_cluster, start, wait_until

import tosa_api as tosa


def finish(process, folder):
    error = process.communicate()[1]
    assert process.returncode == 0, error
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def main(model, count="30000"):
    with tempfile.TemporaryDirectory() as root:
        calm, killed, cluster = (Path(root, name) for name in ("calm", "killed", "cluster"))
        np.save(data := Path(root, "data.npy"), images(tosa.load(model), int(count)))
        command = ("bulk", model, data, "--output-dir")
        began = time.monotonic()
        expected = finish(start(*command, calm), calm)
        whole = time.monotonic() - began

        for _ in range(10):
            with start(*command, killed) as process:
                time.sleep(moment := random.uniform(0, whole / 4))
                process.kill()
                print(f"killed after {moment:.2f} s: {process.communicate()[0].strip()}")
            for path in killed.glob("*.npy"):
                assert path.read_bytes() == expected[path.name]
        assert finish(start(*command, killed), killed) == expected

        with loopback_cluster() as client:
            victim = min(client.run(os.getpid).values())
            process = start(*command, cluster, "--scheduler", client.scheduler.address)
            wait_until((cluster / ".unfinished/checkpoint.json").exists)
            time.sleep(whole / 4)
            assert process.poll() is None, "too few samples"
            os.kill(victim, signal.SIGKILL)
            assert finish(process, cluster) == expected
    print("the same bytes each time")


if __name__ == "__main__":
    main(*sys.argv[1:])
