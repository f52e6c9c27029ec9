"""Finds layers' names in an operator's location, the exporter's text about its source."""

from __future__ import annotations

import re

#: In MLIR's locations, a quoted text is a file if a line number follows, and otherwise a name.
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"(:[0-9])?', re.DOTALL)
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)", re.DOTALL)


def location_names(location: str | None) -> list[str]:
    """The names in an exporter's text. Text that is not MLIR's is itself a name."""
    if not location:
        return []
    names = [_unescaped(text) for text, line in _QUOTED.findall(location) if not line]
    return names if location.startswith("loc(") else [location, *names]


def _unescaped(text: str) -> str:
    def byte(match: re.Match[bytes]) -> bytes:
        return bytes([int(match[1], 16)]) if len(match[1]) == 2 else match[1]

    return _ESCAPE.sub(byte, text.encode(errors="replace")).decode(errors="replace")
