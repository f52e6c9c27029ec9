"""What the names of samples' files say: their order, and which of them belong together."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

_SUFFIX = ".npy"
_WORD = re.compile(r"[0-9]+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_]")

#: A name's words in lower case, and its numbers without leading zeros.
Key = tuple[str, ...]


def is_npy(name: str) -> bool:
    return name.lower().endswith(_SUFFIX)


def stem(name: str) -> str:
    return name[: -len(_SUFFIX)] if is_npy(name) else name


def in_order(names: Sequence[str]) -> list[str]:
    return sorted(sorted(names), key=_natural)


def _natural(name: str) -> str:
    """Each number after its count of digits, so that 9 comes before 10."""
    text = stem(name) + _SUFFIX
    return re.sub(r"0*([0-9]+)", lambda number: f"0{chr(len(number[1]))}{number[1]}", text)


def series(name: str) -> str:
    """Equal for names that differ only in numbers, punctuation and case: `x`, `x_1` and `X (2)`."""
    return re.sub(r"[\d\W_]+", "", stem(name)).casefold()


def partners(first: Sequence[str], second: Sequence[str]) -> list[str] | tuple[str, str]:
    """The names of `second` in the order of their partners in `first`, or two that do not pair.

    Both are in order, and of one length. Partners are equal but for the words that start or end
    every name of their folder, as `x_1` and `y_01` are. If no names are, their numbers may be.
    """
    if first == second:
        return list(second)
    if len(first) == 1:  # nothing shows which words are the folder's, so only a number can differ
        last = {_numbers(_words(name))[-1:] for name in (*first, *second)} - {()}
        return (first[0], second[0]) if len(last) > 1 else list(second)
    ours, theirs = _keys(first), _keys(second)
    if ours == theirs:
        return list(second)
    by_key = dict(zip(theirs, second, strict=True))
    if len(by_key) == len(second) and by_key.keys() == set(ours):
        return [by_key[key] for key in ours]
    if by_key.keys().isdisjoint(ours):
        numbers = list(map(_numbers, ours))
        if all(numbers) and len(set(numbers)) == len(ours) and numbers == [*map(_numbers, theirs)]:
            return list(second)
    index = next(index for index, key in enumerate(ours) if key != theirs[index])
    return first[index], second[index]


def _keys(names: Sequence[str]) -> list[Key]:
    keys = list(map(_words, names))
    start = _shared(keys)
    end = _shared([key[start:][::-1] for key in keys])
    return [key[start : len(key) - end] for key in keys]


def _words(name: str) -> Key:
    words = _WORD.findall(stem(name))
    return tuple(str(int(word)) if word.isdecimal() else word.casefold() for word in words)


def _shared(keys: Sequence[Key]) -> int:
    """How many words start them all."""
    columns = zip(*keys, strict=False)
    return len(list(itertools.takewhile(lambda words: len(set(words)) == 1, columns)))


def _numbers(key: Key) -> Key:
    return tuple(word for word in key if word.isdecimal())


def listed(names: Sequence[str], most: int = 6) -> str:
    """For a message."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + rest
