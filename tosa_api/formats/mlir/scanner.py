"""Steps through MLIR's text where it lies, so that large constants are never copied as text."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeVar

from tosa_api.errors import FormatError, TosaError

T = TypeVar("T")

SPACE = re.compile(rb"(?:\s+|//[^\r\n]*)*")
WORD = re.compile(rb"[A-Za-z_][\w$.]*")
#: What follows %, ^, # and !.
SUFFIX = rb"(?:\d+|[A-Za-z_$.-][\w$.-]*)"
# A string. The first alternative matches a hexadecimal constant, five times as fast as the general
# one would.
STRING = rb'"0x[^"]*(?<!\\)"|"[^"\\\n]*(?:\\.[^"\\\n]*)*"'

_STRING = re.compile(STRING)
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)")
_ESCAPED = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_CLOSERS = {b"{": b"}", b"(": b")", b"[": b"]", b"<": b">"}
#: For each bracket, what counts in the search for its partner. Arrows and `>=` close nothing.
_MARKS = {
    opener: re.compile(
        b"|".join([STRING, rb'//[^\r\n]*|->|>=(?!=)\s*\d|["\%b\%b]' % (opener, closer)])
    )
    for opener, closer in _CLOSERS.items()
}


class Scanner:
    """`position` is always at a token, or at the end."""

    def __init__(self, data: memoryview) -> None:
        self.data, self.position = data, 0
        self.move_to(3 if bytes(data[:3]) == b"\xef\xbb\xbf" else 0)

    def move_to(self, position: int) -> None:
        match = SPACE.match(self.data, position)
        assert match
        self.position = match.end()

    def is_at(self, token: bytes) -> bool:
        return self.data[self.position : self.position + len(token)] == token

    def take(self, token: bytes) -> bool:
        if found := self.is_at(token):
            self.move_to(self.position + len(token))
        return found

    def take_word(self, word: bytes) -> bool:
        match = WORD.match(self.data, self.position)
        return match is not None and match[0] == word and self.take(word)

    def expect(self, token: bytes) -> None:
        if not self.take(token):
            raise self.expected(repr(token.decode()))

    def match(self, pattern: re.Pattern[bytes]) -> re.Match[bytes] | None:
        if found := pattern.match(self.data, self.position):
            self.move_to(found.end())
        return found

    def need(self, pattern: re.Pattern[bytes], described: str) -> re.Match[bytes]:
        if found := self.match(pattern):
            return found
        raise self.expected(described)

    def listed(self, item: Callable[[], T], closer: bytes) -> list[T]:
        """Items between commas, up to and with the closing bracket."""
        if self.take(closer):
            return []
        items = [item()]
        while self.take(b","):
            items.append(item())
        if not self.take(closer):
            raise self.expected(f"',' or {closer.decode()!r}")
        return items

    def quoted(self) -> tuple[int, int]:
        """Where a string's text starts and ends, still escaped."""
        match = self.need(_STRING, "a string that ends on its line")
        return match.start() + 1, match.end() - 1

    def unescaped(self, start: int, end: int) -> bytes:
        def byte(match: re.Match[bytes]) -> bytes:
            if len(match[1]) == 1 and match[1] not in _ESCAPED:
                raise self.error("the string has an unknown escape", start + match.start())
            return _ESCAPED.get(match[1]) or bytes([int(match[1], 16)])

        return _ESCAPE.sub(byte, self.data[start:end])

    def text(self, start: int, end: int) -> str:
        return str(self.unescaped(start, end), "utf-8", "backslashreplace")

    def pass_brackets(self, opener: bytes) -> tuple[int, int]:
        """Step over a bracket and its partner, and give the span between them."""
        start, depth = self.position, 0
        if not self.is_at(opener):
            raise self.expected(repr(opener.decode()))
        for mark in _MARKS[opener].finditer(self.data, start):
            if mark.end() - mark.start() > 1:
                continue
            if mark[0] == b'"':
                raise self.error("the string does not end on its line", mark.start())
            depth += 1 if mark[0] == opener else -1
            if not depth:
                self.move_to(mark.end())
                return start + 1, mark.start()
        raise self.error(f"the file ends before this {opener.decode()!r} is closed", start)

    def expected(self, described: str) -> TosaError:
        ahead = bytes(self.data[self.position : self.position + 24]).splitlines()
        found = repr(str(ahead[0], "utf-8", "replace")) if ahead else "the end of the file"
        return self.error(f"expected {described}, found {found}")

    def error(
        self, problem: str, position: int | None = None, kind: type[TosaError] = FormatError
    ) -> TosaError:
        return kind(f"{self.place(self.position if position is None else position)}: {problem}")

    def place(self, position: int) -> str:
        line, start = 1, 0
        for line, end in enumerate(re.finditer(rb"\r\n?|\n", self.data[:position]), 2):  # noqa: B007
            start = end.end()
        column = len(str(self.data[start:position], "utf-8-sig", "replace")) + 1
        return f"line {line}, column {column}"
