"""$readmemh text, against a plain reading of IEEE 1800 section 21.4."""

import random

import pytest

from tosa_api import FormatError, _memh

WORDS = [0x00, 0x7F, 0x80, 0x0A]


@pytest.mark.parametrize(
    "text",
    [
        b"00\n7f\n80\n0a\n",
        b"0 7F\t80\fA",
        b"\xef\xbb\xbf00\r\n7f\r\n\r\n80\r\n0a\r\n",
        b"// x /* z\r00\r7f // \xc3\xa9\r80//\r0a",
        b"00/* x\n// @9 */7f/**/80 /*/ 1 */ 0a",
        b"0_0 7__f 80_ 0000_0000_0000_0000_000a",
        b"@0 00 7f\n@0000_0002\n80 0a\n@4\n",
        b"@3 0a @1 7f 80 @0 00",
        b"00 7f 80 @2 80 0a",
        b"00000000 0000007f 00000080 0000000a",
    ],
)
@pytest.mark.parametrize("count", [4, None])
def test_spellings(text, count):
    assert _memh.words_of(text, 8, count).tolist() == WORDS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"00\n7f\nxx\n0a", "line 3: 'xx' has an unknown digit"),
        (b"00\r\n/*\r\n*/ 7Z 80 0a", "line 3: '7Z' has an unknown digit"),
        (b"0\r1\r2\r0x", "line 4: '0x' has an unknown digit"),
        (b"0x00 0x7f 0x80 0x0a", "line 1: '0x00' .* prefix 0x"),
        (b"0 1\n-2 3", "line 2: '-2' has a sign"),
        (b"0, 1, 2, 3", "line 1: '0,' is not a hexadecimal word"),
        (b"0 1 2 8'h03", "is not a hexadecimal word"),
        (b"0 1 2 @ 3 3", "'@' is not a hexadecimal word"),
        (b"0 1 2@3 3", "'2@3' is not a hexadecimal word"),
        (b":0400000000010203F6\n", "Intel HEX"),
        ("00\n01\n02\n03\n".encode("utf-16"), "UTF-16"),
        (b"0 1 2 3\n/* 4", "line 2: a comment .* never ends"),
        (b"0 1\n100 3", "line 2: '100' is wider than 8 bits"),
        (b"0 1 2 ffffff80", "'ffffff80' is wider than 8 bits"),
        (b"0 1 2\n10000000000000003", "line 2: .* is wider than 64 bits"),
        (b"00000000 00000001\n00000010 00000011", "line 2: '00000010' may be binary"),
        (b"0 1\n2\n", "line 2: '2' is the last: there are 3 words, but 4 are needed"),
        (b"0 1 2 3\n4\n5", "line 2: '4' is past the end: there are 6 words"),
        (b"// nothing\n", "there are 0 words"),
        (b"", "there are 0 words"),
        (b"@0", "there are 0 words"),
        (b"0 1\n@3\n3 4", "line 3: '3' is at @3, after a gap: @2 has no word"),
        (b"@1000 0 1 2 3", "is at @1000, after a gap: @0 has no word"),
        (b"0 1 2 3 @ffffffffff 4", "is at @ffffffffff, past the 4 values"),
        (b"@ffffffffffffffff 0 1 2 3 4", "is beyond any tensor"),
        (b"0 1 2 3\n@1 5", "line 2: '5' is a second value for the address @1"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(FormatError, match=message):
        _memh.words_of(text, 8, 4)


@pytest.mark.parametrize("bits", [1, 4, 6, 8, 16, 32, 48, 64])
def test_random_files(bits):
    rng = random.Random(bits)
    values = [rng.getrandbits(rng.randint(1, bits)) for _ in range(300)] + [2**bits - 1]
    starts = list(range(0, len(values), 7))
    rng.shuffle(starts)
    words = []
    for start in starts:
        words.append(f"@{start:x}")
        words += [format(v, rng.choice(["x", "_X", "020x"])) for v in values[start : start + 7]]
    text = "".join(word + rng.choice([" ", "\r\n", "//x\n", "/*\n*/"]) for word in words)
    assert _memh.words_of(text.encode(), bits, len(values)).tolist() == values
