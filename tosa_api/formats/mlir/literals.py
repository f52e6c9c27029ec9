"""Turns the text of MLIR's numbers and constants into arrays. Each function raises ValueError."""

from __future__ import annotations

import binascii
import math
import re
from collections.abc import Iterator
from typing import Any

import ml_dtypes
import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, FLOATS, PACKED
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.packed import unpack_codes
from tosa_api.formats.mlir.spelling import DTYPES, ELEMENTS
from tosa_api.formats.mlir.values import NUMBER
from tosa_api.ir.builder import rounded
from tosa_api.ir.records import SIGNED
from tosa_api.serial.packing import numpy_type

#: Bytes of text that are split into Python's objects at once.
PIECE = 1 << 16
#: MLIR prints a scale to six digits, so it is only this near to its power of two.
SCALE_TOLERANCE = 1e-5
SCALE_BIAS, NAN_SCALE = 127, 0xFF
_ITEM = re.compile(
    rb"\s*(?:(" + NUMBER + rb'|true|false)|"(0x[0-9A-Fa-f]{2})")\s*(?::\s*(\w+)\s*)?'
)
_COMMENT = re.compile(rb"//[^\r\n]*")
_COMMA = re.compile(b",")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b"[],"))
_WITHOUT_BRACKETS = bytes.maketrans(b"[]", b"  ")


def _scalar(element: str) -> DType:
    """The type of each number; in a block-scaled type, that of its values."""
    return BLOCK_VALUES.get(DTYPES[element], DTYPES[element])


def _held(element: str) -> np.dtype[Any]:
    """Unsigned values are held as signed ones."""
    return numpy_type(SIGNED.get(DTYPES[element], DTYPES[element]))


def numbers(items: list[bytes], element: str) -> Array:
    """From their texts, which may have space around them."""
    if len(items) > 256 and _held(element).itemsize == 1:  # parse each distinct text once
        places = {item: index for index, item in enumerate(dict.fromkeys(items))}
        if len(places) < len(items):
            return numbers(list(places), element)[[places[item] for item in items]]
    dtype = _scalar(element)
    items = [_bare(item, dtype) for item in items]
    if dtype is DType.FP8UE8M0:
        return np.array([_scale_code(item) for item in items], np.uint8).view(_held(element))
    return _floats(items, element) if dtype in FLOATS else _integers(items, element)


def _bare(item: bytes, dtype: DType) -> bytes:
    """Without its space, the type that it may state, or the quotes that an mxint8 may have."""
    match = _ITEM.fullmatch(item)
    if not match or (match[2] and dtype is not DType.MXINT8):
        raise ValueError(f"{str(item.strip()[:40], 'utf-8', 'replace')!r} is no number")
    number = b"".join((match[1] or match[2]).split())
    if match[3]:
        stated, wanted = match[3].decode(), DType.INT8 if dtype is DType.MXINT8 else dtype
        if DTYPES.get(stated) is not wanted:
            problem = f"is {stated[:40]}, but must be {ELEMENTS[wanted]}"
            raise ValueError(f"{number[:40].decode()} {problem}")
    return number


def _scale_code(item: bytes) -> int:
    """The fp8ue8m0 byte of a scale's text.

    Hexadecimal up to 0xFF is that byte, which is how MLIR prints a NaN. Larger hexadecimal is a
    double's bits, which is how MLIR parses one.
    """
    if b"x" not in item:
        value = 0.0 if item.isalpha() else float(item)
    elif 0 <= (bits := int(item, 16)) <= NAN_SCALE:
        return bits
    else:
        value = float(np.uint64(bits).view(np.float64)) if 0 < bits < 1 << 64 else 0.0
    if math.isnan(value):
        return NAN_SCALE
    if 0 < value < math.inf:
        power = round(math.log2(value))
        if abs(power) <= SCALE_BIAS and abs(value / 2.0**power - 1) <= SCALE_TOLERANCE:
            return power + SCALE_BIAS
    raise ValueError(f"the scale {item[:40].decode()} is no power of two from 2^-127 to 2^127")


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
            raise _misfit(item, element)
        values.append(value - 2 * half if value >= half else value)
    return np.array(values, np.int64).astype(_held(element))


def _floats(items: list[bytes], element: str) -> Array:
    """Floats from their texts. A hexadecimal text gives the value's bits."""
    held, bits = _held(element), BITS[DTYPES[element]]
    patterns = {index: int(item, 16) for index, item in enumerate(items) if b"x" in item}
    for index, item in enumerate(items):
        if item in (b"true", b"false") or not 0 <= patterns.get(index, 0) < 1 << bits:
            raise _misfit(item, element)
    values = np.array([0.0 if b"x" in item else float(item) for item in items])
    if DTYPES[element] in PACKED and (beyond := _overflows(values, held)).any():
        raise _misfit(items[beyond.argmax()], element)
    result = rounded(_odd_float32(values) if held.itemsize < 4 else values, held)
    result.view(f"u{held.itemsize}")[list(patterns)] = list(patterns.values())
    return result


def _overflows(values: Array, held: np.dtype[Any]) -> Array:
    """Which values round beyond the type's largest number.

    They are halved before rounding, because fp4 and fp6 saturate, which would hide the overflow.
    """
    halves = rounded(_odd_float32(values / 2), held).astype(np.float64)
    largest = float(ml_dtypes.finfo(held).max)  # type: ignore[no-untyped-call]
    return np.asarray(~(2 * np.abs(halves) <= largest))


def _misfit(item: bytes, element: str) -> ValueError:
    name = ELEMENTS[_scalar(element)] if DTYPES[element] in BLOCK_VALUES else element
    return ValueError(f"{item[:40].decode()} is no value of {name}")


def _odd_float32(values: Array) -> Array:
    """The values in float32, rounded to odd.

    ml_dtypes narrows through float32, and rounding to odd there avoids the error of rounding twice.
    """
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


def scales(text: memoryview, count: int) -> Array:
    """The flat list that a block-scaled type holds, with one for each of `count` blocks."""
    text = memoryview(_COMMENT.sub(b"", text).strip())
    element = ELEMENTS[DType.FP8UE8M0]
    parts = [numbers(piece.split(b","), element) for piece in _pieces(text) if text]
    if (found := sum(map(len, parts))) != count or not found:
        raise ValueError(f"its type lists {found:,} scales, but has {count:,} blocks")
    return np.concatenate(parts)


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
    # LLVM 21 packs 8 booleans in a byte.
    if dtype is DType.BOOL and len(raw) != count and len(raw) == -(-count // 8):
        return np.unpackbits(raw, count=count, bitorder="little").view(bool).reshape(shape)
    is_narrow = dtype in PACKED and BITS[dtype] < 8
    if is_narrow and is_resource and count != len(raw) == -(-count * BITS[dtype] // 8):
        raw = unpack_codes(raw, BITS[dtype], count)  # Arm's serialiser reads these as packed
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
    if is_narrow and raw.max(initial=0) >> BITS[dtype]:
        raise _misfit(b"the byte 0x%02X" % raw.max(), element)
    if BITS[dtype] < 8 and not is_narrow:
        raw = raw & (1 << BITS[dtype]) - 1
    return raw.view(held).reshape(shape)
