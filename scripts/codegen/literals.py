"""Text from a spec, written so that it stays text in generated source."""

from __future__ import annotations

import math
import re
import textwrap

MARKUP = r"[\\`*<|&~]|\](?=[(\[:])|\b_|_\b|^[-#>+=]"


def c_string(text: str) -> str:
    """A string literal that C and Cython both read back as the text's UTF-8."""
    plain = (
        chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in text.encode()
    )
    return '"' + "".join(plain) + '"'


def c_real(number: float) -> str:
    special = "NAN" if math.isnan(number) else "INFINITY" if number > 0 else "-INFINITY"
    return repr(float(number)) if math.isfinite(number) else special


def c_comment(lines: list[str]) -> str:
    """A block comment that its text can neither end nor continue onto another line."""
    text = "\n * ".join(printable(line) for line in lines)
    for marker in ("*/", "/*", "??"):
        while marker in text:
            text = text.replace(marker, " ".join(marker))
    return f"/* {text} */"


def markdown(text: str) -> str:
    """Text for a paragraph or a table's cell. Only plain `code spans` keep a meaning."""
    pieces = re.split(r"(`[\w .]+`)", printable(" ".join(text.split())))
    pieces[::2] = [re.sub(MARKUP, r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def docstring(text: str, indent: int = 4) -> str:
    """A triple-quoted literal, indented from its second line on."""
    escaped = text.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    escaped = printable(escaped)
    if "\n" not in escaped and not escaped.endswith('"'):
        return f'"""{escaped}"""'
    return textwrap.indent(f'"""{escaped}\n"""', " " * indent).lstrip()
