"""Damage that leaves most of a file readable, so that the fault is met deep inside."""

import math
import re
import struct

import numpy as np

NUMBERS = (0, 1, -1, 2, 3, 4, 7, 33, 63, 64, 255, 4096, 65536, 2**20, 2**30, 2**31 - 1, -(2**31))
WORDS = (
    *(b"null", b"true", b"[]", b"{}", b'""', b"[[]]", b"[null]", b"1.5", b"1e999", b"NaN", b"-"),
    *(b"9" * 20, b"9" * 5000, b'"\\ud800"', b'"\\u0000"', b'"\\n"', b'"."', "é²".encode()),
    *(b'"' + b"x" * 300 + b'"', b"[" * 1100, b"(" * 300, b"-" * 3000 + b"1", b"{0}", b"{"),
)
PIECES = [
    re.compile(pattern)
    for pattern in (
        rb"-?\d+",
        rb"[A-Za-z_]\w*",
        rb'"[^"\n]*"',
        rb"\[[^][]*\]",
        rb"{[^{}]*}",
        rb".*\n",
    )
]


def damage_words(data, random, places=None):
    """Change a few bytes or 32-bit words, at some of `places`, and keep all offsets."""
    data = bytearray(data)
    places = places or range(0, len(data) - 3, 4)
    for _ in range(random.choice([1, 1, 1, 2, 3, 8]) if places else 0):
        at, other = random.choice(places), random.choice(places)
        (old,), (copied,) = (struct.unpack_from("<i", data, one) for one in (at, other))
        flipped, near = old ^ 1 << random.randrange(32), old + random.choice([-4, -1, 1, 4])
        new = random.choice([random.choice(NUMBERS), random.choice(NUMBERS), copied, flipped, near])
        struct.pack_into("<I", data, at, new % 2**32)
    return bytes(data)


def damage_text(data, random):
    """Replace, repeat or remove a number, a name, a string, a list, an object or a line."""
    found = list(random.choice(PIECES).finditer(data))
    if not found:
        return data
    piece, alike = random.choice(found), random.choice(found)[0]
    number = str(random.choice(NUMBERS)).encode()
    new = random.choice([alike, alike, alike, number, random.choice(WORDS), piece[0] * 2, b""])
    return data[: piece.start()] + new + data[piece.end() :]


def ones_for(session):
    """Inputs of whatever shapes a damaged graph declares. They are views, and take no memory."""
    inputs = []
    for one in session.inputs:
        shape = [1 if size is None else size for size in one.shape or ()]
        possible = min(shape, default=1) > 0 and math.prod(shape) < 2**59
        inputs.append(np.broadcast_to(np.ones((), one.dtype), shape if possible else ()))
    return inputs
