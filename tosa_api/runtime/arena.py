"""Places a plan's buffers in one block of memory, reusing the room of those no longer read."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Collection, Sequence

from tosa_api.runtime.steps import Step

ALIGNMENT = 64

#: Gaps tried for one buffer. Past that it goes at the end, so that planning stays linear.
MOST_GAPS_TRIED = 64


class Arena:
    def __init__(self) -> None:
        self.size = 0
        self.gaps: list[tuple[int, int]] = []  # start and end, in order, never touching

    def take(self, size: int) -> int:
        for index, (start, end) in enumerate(self.gaps[:MOST_GAPS_TRIED]):
            if end - start >= size:
                self.gaps[index : index + 1] = [(start + size, end)] if end - start > size else []
                return start
        start = self.gaps.pop()[0] if self.gaps and self.gaps[-1][1] == self.size else self.size
        self.size = max(self.size, start + size)
        self.give_back(start + size, self.size)
        return start

    def give_back(self, start: int, end: int) -> None:
        if start == end:
            return
        first = last = bisect.bisect(self.gaps, (start, end))
        if first and self.gaps[first - 1][1] == start:
            first -= 1
            start = self.gaps[first][0]
        if last < len(self.gaps) and self.gaps[last][0] == end:
            end = self.gaps[last][1]
            last += 1
        self.gaps[first:last] = [(start, end)]


def place(
    inputs: Sequence[str],
    steps: Sequence[Step],
    kept: Collection[str],
    nbytes: Callable[[str], int],
) -> tuple[dict[str, int], int]:
    """Each buffer's offset, and the arena's size. No step's output overlaps one of its inputs."""
    last_use = {
        name: index for index, step in enumerate(steps) for name in step.writes + step.reads
    }
    arena, offsets, ends = Arena(), {}, {}

    def take(name: str) -> None:
        size = -(-max(nbytes(name), 1) // ALIGNMENT) * ALIGNMENT
        offsets[name] = arena.take(size)
        ends[name] = offsets[name] + size

    for name in inputs:
        take(name)
    for index, step in enumerate(steps):
        for name in step.writes:
            take(name)
        for name in dict.fromkeys(step.reads + step.writes):
            if name in offsets and last_use[name] == index and name not in kept:
                arena.give_back(offsets[name], ends[name])
    return offsets, arena.size
