"""The limits that Linux's control groups, v1 or v2, put on this process.

A group is also bound by each of its ancestors. The libraries that read these files either look
only at the root group, as loky and dask do, or are made for managing groups.
"""

from __future__ import annotations

import functools
import math
import os
import re
from collections.abc import Iterator

PROCESS = "/proc/self"


@functools.cache
def cores() -> int | None:
    """The quota of processor time, in cores, rounded up."""
    pairs = (
        _numbers(folder, "cpu.max") or _numbers(folder, "cpu.cfs_quota_us", "cpu.cfs_period_us")
        for folder in _folders("cpu")
    )
    return min((math.ceil(pair[0] / pair[1]) for pair in pairs if len(pair) == 2), default=None)


@functools.cache
def memory() -> int | None:
    """The limit on memory, in bytes."""
    files = ("memory.max", "memory.limit_in_bytes")
    limits = (n for folder in _folders("memory") for one in files for n in _numbers(folder, one))
    return min(limits, default=None)


def _lines(*path: str) -> list[str]:
    try:
        with open(os.path.join(*path), "rb") as file:
            return os.fsdecode(file.read()).splitlines()
    except OSError:
        return []


def _numbers(folder: str, *files: str) -> list[int]:
    """The positive numbers in these files. No limit is written as "max" or -1."""
    words = [word for file in files for line in _lines(folder, file) for word in line.split()]
    return [int(word) for word in words if word.isdecimal() and int(word)]


def _folders(controller: str) -> Iterator[str]:
    """The process's group and its ancestors, wherever they are mounted."""
    groups = {}
    for line in _lines(PROCESS, "cgroup"):
        _, controllers, group = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            groups["cgroup" if controllers else "cgroup2"] = group
    for line in _lines(PROCESS, "mountinfo"):
        mount, _, source = (part.split(" ") for part in line.partition(" - "))
        kind, options = source[0], source[-1].split(",")
        if kind in groups and (kind == "cgroup2" or controller in options):
            root, point = map(_unescaped, mount[3:5])
            steps = os.path.relpath(groups[kind], root).split("/")
            steps = [] if steps[0] in (".", "..") else steps
            yield from (os.path.join(point, *steps[:depth]) for depth in range(len(steps) + 1))


def _unescaped(path: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), path)
