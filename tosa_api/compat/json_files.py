"""The small JSON files that direct Arm's tools, which people often write by hand.

They may have any other keys, for a harness or as comments. But a key that we read is refused if it
is repeated with another value, or misspelt.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from tosa_api.errors import FormatError

#: From this likeness on, by difflib's measure, a key is taken for a misspelling of another.
LIKENESS = 0.8


class Members(dict[str, Any]):
    """A JSON object, and the keys to which it gives more than one value."""

    def __init__(self, pairs: Iterable[tuple[str, Any]] = ()) -> None:
        self.repeated: set[str] = set()
        for key, value in pairs:
            if key in self and self[key] != value:
                self.repeated.add(key)
            self[key] = value


def read_json(path: Path) -> Members:
    data = path.read_bytes()
    try:
        content = json.loads(data, object_pairs_hook=Members)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{str(path)!r} is not JSON: {error}") from None
    if not isinstance(content, Members):
        raise FormatError(f"{str(path)!r} must hold a JSON object")
    return content


def check_keys(content: Members, read: Collection[str], unread: Collection[str] = ()) -> None:
    """Refuse a repeated or misspelt key among those `read`. Keys in `unread` always pass."""
    for key in sorted(content.repeated):
        if key in read:
            raise FormatError(f"the key {key!r} is given twice, with different values")
    missing = {_plain(key): key for key in read if key not in content}
    for key in content if missing else ():
        if key not in read and key not in unread:
            import difflib  # Arm's own files never need it

            for match in difflib.get_close_matches(_plain(key), missing, 1, LIKENESS):
                raise FormatError(f"the key {key!r} is unknown; is {missing[match]!r} meant?")


def _plain(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower()).replace("input", "ifm").replace("output", "ofm")


def file_name(content: Mapping[str, Any], key: str) -> str:
    name = content.get(key)
    if not is_file_name(name):
        raise FormatError(f"{key} must name a file, got {name!r}")
    return str(name)


def is_file_name(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and bool(value)
