"""FlatBuffers' scalar types, by their sized names, and the values that each holds."""

from __future__ import annotations

import struct

INTEGERS = {
    f"{sign}int{bits}": range(1 << bits) if sign else range(-1 << bits - 1, 1 << bits - 1)
    for bits in (8, 16, 32, 64)
    for sign in ("", "u")
}
FLOATS = ("float32", "float64")
SCALARS = ("bool", *INTEGERS, *FLOATS)
#: The scalars, and a vector of each.
NUMERIC = (*SCALARS, *(f"[{name}]" for name in SCALARS))


def attribute_type(sized: str) -> tuple[str, str | None]:
    """The attribute type that holds one of NUMERIC, and the width of its numbers if not int32."""
    scalar = sized.strip("[]")
    if sized == "bool":
        return "bool", None
    kind = "float" if scalar in FLOATS else "int"
    return kind + "s" * (scalar != sized), None if scalar == "int32" else scalar


def values_of(width: str | None) -> range:
    """The range of an integer attribute, or of a vector's entry. No width means int32."""
    return range(2) if width == "bool" else INTEGERS[width or "int32"]


def as_float32(value: float) -> float:
    """The nearest float32. Raises OverflowError for a finite number beyond its range."""
    return float(struct.unpack("<f", struct.pack("<f", value))[0])
