"""What the names of samples' files say: their order, and which of them belong together."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

_SUFFIX = ".npy"
#: A dash is a sign where it cannot be a separator: `t_-1`, `-1` and `1e-5`, but not `t-1`.
_SIGN = r"(?:(?<![^\W_])|(?<=[0-9][eE]))-"
_WORD = re.compile(rf"(?:{_SIGN})?[0-9]+(?:\.[0-9]+)*|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_]")
_NUMBER = re.compile(r"(-?)(\d+)(.*)")
#: A word, and what stands between it and a number.
_BEFORE_NUMBER = re.compile(r"(?<![^\W\d_])([^\W\d_]+)([-+]?)(?=[0-9])")

#: A name's words in lower case, and its numbers with sign and fraction but no leading zeros.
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

    Both lists are sorted by `in_order`, and of one length. Partners are equal but for the words
    that start or end every name of their folder, as `x_1` and `y_01` are. If no two names match
    that way, equal numbers in the same order are enough.
    """
    if first == second:
        return list(second)
    if len(first) == 1:  # one name shows no common words, so compare only the last numbers
        last = {_numbers(words(name))[-1:] for name in (*first, *second)} - {()}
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
    keys = list(map(words, _signed(names)))
    start = _shared(keys)
    end = _shared([key[start:][::-1] for key in keys])
    return [key[start : len(key) - end] for key in keys]


def _signed(names: Sequence[str]) -> list[str]:
    """The names, with `t-1` made `t_-1` if another is like `t2`: the dash is then a minus sign."""
    found = (one for name in names for one in _BEFORE_NUMBER.findall(name))
    undashed = {word for word, between in found if between != "-"}

    def apart(match: re.Match[str]) -> str:
        return f"{match[1]}_{match[2]}" if match[1] in undashed else match[0]

    return [_BEFORE_NUMBER.sub(apart, name) if "-" in name else name for name in names]


def words(name: str) -> Key:
    return tuple(map(_plain, _WORD.findall(stem(name))))


def _plain(word: str) -> str:
    number = _NUMBER.fullmatch(word)
    return f"{number[1]}{int(number[2])}{number[3]}" if number else word.casefold()


def is_number(word: str) -> bool:
    return word[-1:].isdecimal()


def _shared(keys: Sequence[Key]) -> int:
    """How many leading words all the keys have in common."""
    columns = zip(*keys, strict=False)
    return len(list(itertools.takewhile(lambda column: len(set(column)) == 1, columns)))


def _numbers(key: Key) -> Key:
    return tuple(filter(is_number, key))


def listed(names: Sequence[str], most: int = 6) -> str:
    """The first `most` names, quoted, and a count of the rest, for a message."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + rest
