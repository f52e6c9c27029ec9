"""Suggests tensors' names for the error about a name that a graph lacks."""

from __future__ import annotations

import heapq
from collections.abc import Container, Iterable

MOST_SUGGESTED = 3
#: How many texts get difflib's slow comparison, after its quick one has ranked them all.
MOST_COMPARED = 200


def did_you_mean(wanted: str, names: Iterable[str], unlikely: Container[str] = ()) -> str:
    """An error message's ending, which quotes the likeliest `names` in full; empty if none is near.

    They are those that contain `wanted`, or else those spelt most like it. Among equally good
    ones, those in `unlikely` come last.
    """
    names = sorted(dict.fromkeys(names), key=lambda name: (name in unlikely, len(name)))
    found = _containing(wanted, names) or _nearest(wanted, names)
    if not found:
        return ""
    return f"; did you mean {' or '.join(map(repr, found[:MOST_SUGGESTED]))}?"


def _containing(wanted: str, names: list[str]) -> list[str]:
    """TFLite joins fused layers' names with `;`. A name with `wanted` as such a part is first."""
    found = [name for name in names if wanted and wanted in name]
    return sorted(found, key=lambda name: wanted not in name.split(";"))


def _nearest(wanted: str, names: list[str]) -> list[str]:
    """The names that resemble `wanted`, as a whole or in one of their parts."""
    import difflib  # only errors need it

    owners: dict[str, list[str]] = {}
    for name in names:
        for text in dict.fromkeys([name, *name.split(";")]):
            owners.setdefault(text, []).append(name)
    matcher = difflib.SequenceMatcher(b=wanted)

    def quick_likeness(text: str) -> float:
        matcher.set_seq1(text)
        return matcher.quick_ratio()

    likely = heapq.nlargest(MOST_COMPARED, owners, key=quick_likeness)
    close = difflib.get_close_matches(wanted, likely, MOST_SUGGESTED)
    return list(dict.fromkeys(name for text in close for name in owners[text]))
