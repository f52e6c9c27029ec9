"""The text of Verilog's $readmemh and $writememh (IEEE 1800, section 21.4), as unsigned words."""

from __future__ import annotations

import binascii
import codecs
import re

import numpy as np

from tosa_api._typing import Array
from tosa_api.errors import FormatError

_COMMENT = re.compile(rb"//[^\r\n]*|/\*(?s:.*?)(\*/|\Z)")
_NOT_LINE_ENDS = bytes.maketrans(
    bytes(range(256)), bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))
)
_BEYOND_64_BITS = re.compile(rb"[1-9a-fA-F][0-9a-fA-F]{16}")
#: The codes of characters that are not digits. Their low four bits are 0, so they read as leading
#: zeros.
_SPACE, _AT, _OTHER = 0x10, 0x20, 0x30
_MEANINGS = {byte: int(chr(byte), 16) for byte in b"0123456789abcdefABCDEF"}
_MEANINGS |= dict.fromkeys(b" \t\n\r\f\v", _SPACE) | {ord("@"): _AT}
_CODES = bytes(_MEANINGS.get(byte, _OTHER) for byte in range(256))
#: Why a word may not be hexadecimal. The first that fits is given.
_CAUSES = {
    r"0[xX][0-9a-fA-F]{2,}": "has an unknown digit (x), or a prefix 0x, which must be left out",
    r"[0-9a-fA-FxXzZ?]+": "has an unknown digit (x or z)",
    r":[0-9a-fA-F]{10,}": "is a record of Intel HEX, which is another format",
    r"-[0-9a-fA-F]+": "has a sign, but a negative value must be in two's complement",
    r".*\0.*": "has zero bytes, as UTF-16 and binary data have, but ASCII or UTF-8 is needed",
    r".*": "is not a hexadecimal word or an @address; only spaces and comments may part them",
}


def text_of(words: Array, bits: int) -> Array:
    """One word on each line, with all its digits, as bytes. No word may exceed `bits`."""
    digits = -(-bits // 4)
    text = binascii.hexlify(words.astype(words.dtype.newbyteorder(">")).data)
    lines = np.full((words.size, digits + 1), ord("\n"), np.uint8)
    lines[:, :-1] = np.frombuffer(text, np.uint8).reshape(-1, 2 * words.itemsize)[:, -digits:]
    return lines.reshape(-1)


def words_of(data: bytes, bits: int, count: int | None) -> Array:
    """The word at each address from 0, as uint64. There must be `count`, if that is given.

    A FormatError gives the line and the cause, but not the file's name.
    """
    text = _Text(data)
    values, is_address = text.values(), text.codes[text.starts] == _AT
    addresses = None
    if is_address.any():
        addresses = _addresses(text, values, is_address)
        values = values[~is_address]
        text.keep(~is_address)
    _check_width(text, values, bits)
    if addresses is not None:
        order = _in_order(text, addresses, values, count)
        values = values[order]
        text.keep(order)
    if count is not None and values.size != count:
        sizes = f"there are {values.size:,} words, but {count:,} are needed, one for each value"
        if values.size > count:
            raise text.error(count, f"is past the end: {sizes}")
        raise text.error(-1, f"is the last: {sizes}") if values.size else FormatError(sizes)
    return values


class _Text:
    """A file without its comments and underscores, and where its words and addresses lie."""

    def __init__(self, data: bytes) -> None:
        plain = _COMMENT.sub(_blank, data.removeprefix(codecs.BOM_UTF8))
        self.text = b" " + plain.replace(b"_", b"") + b" "
        self.codes = codes = np.frombuffer(self.text.translate(_CODES), np.uint8)
        is_space = codes == _SPACE
        #: Each word's first character, and its last.
        self.starts = np.flatnonzero(is_space[:-1] > is_space[1:]) + 1
        self.lasts = np.flatnonzero(is_space[:-1] < is_space[1:])

        is_wrong, at = codes == _OTHER, np.flatnonzero(codes == _AT)
        is_wrong[at] = ~is_space[at - 1] | is_space[at + 1]
        if is_wrong.any():
            index = self._index(int(is_wrong.argmax()))
            word = self._word(index)
            raise self.error(index, next(c for p, c in _CAUSES.items() if re.fullmatch(p, word)))
        self.longest = int((self.lasts - self.starts).max(initial=-1)) + 1

    def values(self) -> Array:
        """The number in each word and address. One beyond 64 bits is refused."""
        if self.longest > 16 and (found := _BEYOND_64_BITS.search(self.text)):
            cause = "is wider than 64 bits; a word must hold one value, in hexadecimal"
            raise self.error(self._index(found.start()), cause)
        octets: Array = np.zeros((self.starts.size, 8), np.uint8)
        places, before = self.lasts.copy(), self.starts - 1
        for digit in range(min(self.longest, 16)):
            octets[:, digit // 2] |= (self.codes.take(places) & 0xF) << (digit % 2 * 4)
            places -= 1
            np.maximum(places, before, out=places)  # a short word goes on with zeros
        return octets.view("<u8").reshape(-1)

    def keep(self, selection: Array) -> None:
        self.starts, self.lasts = self.starts[selection], self.lasts[selection]

    def _index(self, offset: int) -> int:
        return int(np.searchsorted(self.lasts, offset))

    def _word(self, index: int) -> str:
        return self.text[self.starts[index] : self.lasts[index] + 1].decode(errors="replace")

    def error(self, index: int, cause: str) -> FormatError:
        word = self._word(index)
        shown = word if len(word) <= 40 else f"{word[:40]}..."
        return FormatError(f"line {_line(self.text, self.starts[index])}: {shown!r} {cause}")


def _line(text: bytes, offset: int) -> int:
    lf, cr, both = (text.count(end, 0, offset) for end in (b"\n", b"\r", b"\r\n"))
    return lf + cr - both + 1


def _blank(comment: re.Match[bytes]) -> bytes:
    if comment[1] == b"":
        line = _line(comment.string, comment.start())
        raise FormatError(f"line {line}: a comment starts with /*, and never ends")
    return comment[0].translate(_NOT_LINE_ENDS)


def _check_width(text: _Text, values: Array, bits: int) -> None:
    if int(values.max(initial=0)) >> bits:
        index = int((values >= 1 << bits).argmax())
        width = f"{bits} bits" if bits > 1 else "1 bit"
        raise text.error(index, f"is wider than {width}; a word must hold one value, and no more")
    # Leading zeros are allowed, but words that all have `bits` digits of 0 and 1 are probably
    # binary, from $writememb.
    is_full = text.longest >= bits > 1 and (text.lasts - text.starts == bits - 1).all()
    if is_full and values.max(initial=0) > 1 and not (values & 0xEEEE_EEEE_EEEE_EEEE).any():
        cause = f"may be binary, since every word is {bits} zeros and ones; write hexadecimal"
        raise text.error(int((values > 1).argmax()), f"{cause} words of {-(-bits // 4)} digits")


def _addresses(text: _Text, values: Array, is_address: Array) -> Array:
    """Each word's address: one more than the last, unless an @address comes between."""
    marks = np.flatnonzero(is_address)
    if (is_far := values[marks] >= 1 << 62).any():
        raise text.error(marks[is_far.argmax()], "is beyond any tensor")
    # What to add to a word's index to get its address: before the first @address, and after each.
    shifts = np.append(0, values[marks].astype(np.int64) - marks - 1)
    places = np.flatnonzero(~is_address)
    found: Array = places + shifts[np.cumsum(is_address)[places]]
    return found


def _in_order(text: _Text, addresses: Array, values: Array, count: int | None) -> Array:
    """The word for each address. A gap is refused, and so are two values for one address."""
    order = np.argsort(addresses, kind="stable")
    steps = np.diff(addresses[order], prepend=-1)
    if (is_changed := (steps[1:] == 0) & (np.diff(values[order]) != 0)).any():
        index = order[is_changed.argmax() + 1]
        raise text.error(index, f"is a second value for the address @{addresses[index]:x}")
    if (steps > 1).any():
        place = (steps > 1).argmax()
        address = addresses[order[place]]
        missing = address - steps[place] + 1
        if count is not None and missing >= count:
            raise text.error(order[place], f"is at @{address:x}, past the {count:,} values")
        raise text.error(
            order[place],
            f"is at @{address:x}, after a gap: @{missing:x} has no word. "
            "Addresses count values, from 0",
        )
    kept: Array = order[steps == 1]
    return kept
