"""Turns the text of MLIR's numbers and constants into arrays. Each function raises ValueError."""

from __future__ import annotations

import binascii
import math
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import BITS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.formats.mlir.spelling import DTYPES
from tosa_api.formats.mlir.values import NUMBER
from tosa_api.ir.builder import rounded
from tosa_api.ir.records import SIGNED
from tosa_api.serial.packing import numpy_type

#: Bytes of text that are split into Python's objects at once.
PIECE = 1 << 16
_ITEM = re.compile(rb"\s*(" + NUMBER + rb"|true|false)\s*")
_COMMENT = re.compile(rb"//[^\r\n]*")
_COMMA = re.compile(b",")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b"[],"))
_WITHOUT_BRACKETS = bytes.maketrans(b"[]", b"  ")


def _is_float(element: str) -> bool:
    return element.startswith(("f", "bf"))


def _held(element: str) -> np.dtype[Any]:
    """Unsigned values are held as signed ones."""
    return numpy_type(SIGNED.get(DTYPES[element], DTYPES[element]))


def numbers(items: list[bytes], element: str) -> Array:
    """From their texts, which may have space around them."""
    for item in items:
        if not _ITEM.fullmatch(item):
            raise ValueError(f"{str(item.strip()[:40], 'utf-8', 'replace')!r} is no number")
    items = [b"".join(item.split()) for item in items]
    return _floats(items, element) if _is_float(element) else _integers(items, element)


def _integers(items: list[bytes], element: str) -> Array:
    """A signless type takes both the signed and the unsigned reading of its bits."""
    bits = 1 if DTYPES[element] is DType.BOOL else BITS[DTYPES[element]]
    half, words = 1 << bits - 1, {b"false": 0, b"true": 1} if bits == 1 else {}
    low = 0 if element[0] == "u" else -half
    end = half if element[0] == "s" or element == "index" else 2 * half
    values = []
    for item in items:
        try:
            value = words[item] if item in words else int(item, 16 if b"x" in item else 10)
        except ValueError:
            value = end
        if not low <= value < end:
            raise ValueError(f"{item[:40].decode()} is no value of {element}")
        values.append(value - 2 * half if value >= half else value)
    return np.array(values, np.int64).astype(_held(element))


def _floats(items: list[bytes], element: str) -> Array:
    """One in hexadecimal is its bits."""
    held, bits = _held(element), BITS[DTYPES[element]]
    patterns = {index: int(item, 16) for index, item in enumerate(items) if b"x" in item}
    for index, item in enumerate(items):
        if item in (b"true", b"false") or not 0 <= patterns.get(index, 0) < 1 << bits:
            raise ValueError(f"{item[:40].decode()} is no value of {element}")
    values = np.array([0.0 if b"x" in item else float(item) for item in items])
    result = rounded(_odd_float32(values) if held.itemsize < 4 else values, held)
    result.view(f"u{held.itemsize}")[list(patterns)] = list(patterns.values())
    return result


def _odd_float32(values: Array) -> Array:
    """ml_dtypes narrows through float32; what is rounded to odd there is not rounded twice."""
    near = rounded(values, np.dtype(np.float32))
    bits = near.view(np.int32)
    bits -= np.abs(near) > np.abs(values)
    bits |= near != values
    return near


def from_decimal(text: memoryview, element: str, shape: tuple[int, ...]) -> Array:
    """Nested lists in that shape; or one value, which is returned with no axis."""
    if _COMMENT.search(text):
        text = memoryview(_COMMENT.sub(b"", text))
    count, structure = math.prod(shape), bytearray()
    for piece in _pieces(text):
        structure += piece.translate(None, _NOT_STRUCTURE) + b","
    del structure[-1]
    if not structure and bytes(text).strip():
        return numbers([bytes(text)], element).reshape(())
    if not count and not re.search(rb"[^][,\s]", text):
        return np.zeros(shape, _held(element))
    if structure.count(b",") + 1 != count or structure != _structure_of(shape):
        found = structure.count(b",") + 1 if structure else 0
        raise ValueError(f"its {found} values are not nested as the shape {list(shape)}")
    values, done = np.empty(count, _held(element)), 0
    for piece in _pieces(text):
        part = numbers(piece.translate(_WITHOUT_BRACKETS).split(b","), element)
        values[done : done + len(part)] = part
        done += len(part)
    return values.reshape(shape)


def _pieces(text: memoryview) -> Iterator[bytes]:
    """Cut at commas, which are left out."""
    start = 0
    while comma := _COMMA.search(text, min(start + PIECE, len(text))):
        yield bytes(text[start : comma.start()])
        start = comma.end()
    yield bytes(text[start:])


def _structure_of(shape: tuple[int, ...]) -> bytes:
    structure = b""
    for size in reversed(shape):
        structure = b"[" + (structure + b",") * (size - 1) + structure + b"]"
    return structure


def from_hex(text: memoryview, element: str, shape: tuple[int, ...], *, is_resource: bool) -> Array:
    """All the values' bytes; or those of one value, which is returned with no axis."""
    header = 10 if is_resource else 2  # a resource starts with its alignment
    if bytes(text[:2]) != b"0x" or len(text) < header:
        raise ValueError("its string must be 0x and hexadecimal digits")
    try:
        raw: Array = np.frombuffer(binascii.a2b_hex(text[header:]), np.uint8)
    except binascii.Error:
        raise ValueError("its string must be 0x and pairs of hexadecimal digits") from None
    dtype, count, held = DTYPES[element], math.prod(shape), _held(element)
    width = -(-BITS[dtype] // 8)
    if dtype is DType.BOOL and 1 < count <= 8 and raw.tolist() == [1] and not is_resource:
        raise ValueError("releases of MLIR differ on whether 0x01 is one true value or all")
    if dtype is DType.BOOL and len(raw) != count and len(raw) == -(-count // 8):  # as LLVM 21's
        return np.unpackbits(raw, count=count, bitorder="little").view(bool).reshape(shape)
    if len(raw) != count * width:
        if len(raw) != width or is_resource:
            raise ValueError(
                f"it has {len(raw):,} bytes, but {list(shape)} needs {count * width:,}"
            )
        shape = ()
    if dtype is DType.BOOL:
        if not np.isin(raw, (0, 1, 0xFF)).all():
            raise ValueError("it has a byte that is neither true nor false")
        return raw.astype(bool).reshape(shape)
    if width < held.itemsize:
        wide = np.zeros((len(raw) // width, held.itemsize), np.uint8)
        wide[:, -width:] = raw.reshape(-1, width)
        return np.reshape(wide.view(held) >> 8 * (held.itemsize - width), shape)
    if BITS[dtype] < 8:
        raw = raw & (1 << BITS[dtype]) - 1
    return raw.view(held).reshape(shape)
