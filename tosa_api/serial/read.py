"""Reads a graph of any version, from a FlatBuffer or from flatc's JSON form of one."""

from __future__ import annotations

import errno
import math
import mmap
import os
from io import BufferedReader

import numpy as np

from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import FormatError, LimitError, TosaError, ValidationError
from tosa_api.ir.records import Block
from tosa_api.ir.versions import FORKS
from tosa_api.serial import flat
from tosa_api.serial.forks import version_used
from tosa_api.serial.read_regions import GraphReader
from tosa_api.serial.tables import (
    FORK_FEATURE,
    IDENTIFIER,
    Dialect,
    Document,
    dialect_of,
    unreadable,
)

#: A smaller file is read whole, so that what later happens to it cannot matter.
MAP_FROM = 64 << 20

_SERIALIZE = (
    "  tosa-opt model.mlirbc --tosa-convert-integer-type-to-signless "
    "--tosa-serialize=tosa-flatbuffer-filename=model.tosa"
)
_FROM_MLIR = f"Convert it with tosa-opt, from the package tosa-tools:\n{_SERIALIZE}"
_FROM_TFLITE = (
    "Convert it with the packages tosa-converter-for-tflite and tosa-tools:\n"
    "  tosa-converter-for-tflite model.tflite --bytecode --emit-debug-info -o model.mlirbc\n"
    + _SERIALIZE
)
_FROM_ONNX = (
    "Export the network as TOSA with ExecuTorch's Arm backend, or convert it to TFLite first "
    f"(onnx2tf does). {_FROM_TFLITE}"
)


def read_graph(
    source: str | os.PathLike[str] | bytes | bytearray | memoryview,
) -> tuple[Block, str]:
    """The main block of a file or of its contents, and the name of its version."""
    try:
        with ordinary_floats():  # bounds and old constants change their type as they are read
            if isinstance(source, str | os.PathLike):
                return _read_file(source)
            return read_contents(_unchanging(source))
    except MemoryError:
        raise LimitError("there is not enough memory to load the graph") from None


def _unchanging(source: bytes | bytearray | memoryview) -> memoryview:
    try:
        view = memoryview(source)
    except TypeError:
        found = type(source).__name__
        raise ValidationError(f"a graph is loaded from a path or bytes, not {found}") from None
    return view if isinstance(source, bytes) else memoryview(view.tobytes())


def _read_file(path: str | os.PathLike[str]) -> tuple[Block, str]:
    with open(path, "rb") as file:
        data = _contents(file)
    try:
        return read_contents(data)
    except TosaError as error:
        error.args = (f"{os.fspath(path)}: {error}",)
        raise


def _contents(file: BufferedReader) -> memoryview:
    size = os.fstat(file.fileno()).st_size
    if not size:  # a pipe, perhaps
        return memoryview(file.read())
    if size < MAP_FROM:
        buffer = np.empty(size, np.uint8).data  # NumPy asks for huge pages, which fill faster
        return buffer[: file.readinto(buffer)].toreadonly()
    try:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError from None
        raise


def read_contents(data: memoryview) -> tuple[Block, str]:
    budget = flat.Budget(len(data))
    start = bytes(data[:4096])
    if start[4:8] == IDENTIFIER:
        document, dialect = flat.decode(data, budget)
    elif start.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{"):  # after any BOM
        from tosa_api.serial import text  # json is slow to import

        document, dialect = text.decode(bytes(data))
        data = data[:0]  # no constants follow JSON
    else:
        raise FormatError(_other_format(start))
    _check_compatibility(document, dialect)
    _check_numbering(document, dialect)
    reader = GraphReader(document, dialect, data, budget)
    main = reader.main()
    return main, version_used(main, dialect, reader.version)


def _check_compatibility(document: Document, dialect: Dialect) -> None:
    compatibility = document.get("compatibility", {})
    needed = compatibility.get("min_reader_version", {})
    release = tuple(needed.get(part, -1) for part in ("_major", "_minor", "_micro"))
    if dialect.library and release > dialect.library:
        theirs, ours = (".".join(map(str, one)) for one in (release, dialect.library))
        raise unreadable(
            f"has version {dialect.version}, but needs a newer reader: tosa-tools {theirs}, "
            f"where we know {ours}"
        )
    known = sum(1 << bit for bit in dialect.enums.get("CompatibilityFeature", {}).values())
    if dialect.version in FORKS:
        known |= FORK_FEATURE
    unknown = compatibility.get("features", 0) & ~known
    if unknown:
        bits = [bit for bit in range(64) if unknown >> bit & 1]
        raise unreadable(
            f"has version {dialect.version}, but needs a newer reader: "
            f"compatibility.features has the unknown bits {bits}"
        )


def _check_numbering(document: Document, dialect: Dialect) -> None:
    """Drafts from before the release of 1.0 have today's headers, but 0.80's numbers.

    Today each operator has a table of its own, whose tag in TOSA is its code. Then it had not.
    """
    header = document["version"]
    stated = dialect.version, header.get("_patch"), header.get("_draft", True)
    if stated not in (("1.0", 0, True), ("1.1", 0, True)) or "software_version" in document:
        return
    blocks = [one for region in document.get("regions", ()) for one in region.get("blocks", ())]
    operators = [one for block in blocks for one in block.get("operators", ())]
    codes, old_codes = dialect.enums["Op"], dialect_of("0.80").enums["Op"]
    on_variables = (codes["VARIABLE_READ"], codes["VARIABLE_WRITE"])
    tags = [
        (one.get("op", 0), one.get("attribute_type", 0), one.get("inputs")) for one in operators
    ]
    own_tags = {code: layout.tag for code, (_, layout) in dialect.operators.items()}
    is_new = any(
        tag == own_tags.get(code, code) or (code == codes["CONST"] and not ins)
        for code, tag, ins in tags
    )
    is_old = any(
        (tag and tag != own_tags.get(code, code) and tag not in on_variables)
        or (code == old_codes["CONST"] and not ins)
        for code, tag, ins in tags
    )
    # A 1.1 draft is far likelier to be today's, so there one sign of that is enough.
    if (
        (operators and not is_new)
        or (is_old and dialect.version == "1.0")
        or _has_old_types(blocks)
    ):
        raise unreadable(
            f"has version {dialect.version}.0 draft, a transitional format: its content shows the "
            "transitional numbering from before the release of 1.0, or does not show which it has"
        )


def _has_old_types(blocks: list[Document]) -> bool:
    """Types were renumbered last. An old fp32 constant would pass for fp16, with bytes to spare."""
    code = dialect_of("0.80").enums["DType"]["FP32"]
    counts = (
        (math.prod(one.get("shape", ())), len(one.get("data", ())))
        for block in blocks
        for one in block.get("tensors", ())
        if one.get("type") == code
    )
    return any(size >= max(4 * count, 2 * count + 8) and count > 0 for count, size in counts)


def _other_format(start: bytes) -> str:
    if start[4:8] == b"TFL3":
        return f"this is a TFLite model, not a TOSA file. {_FROM_TFLITE}"
    if start.startswith(b"ML\xefR") or any(
        word in start for word in (b"func.func", b"module {", b"module attributes", b"#loc")
    ):
        return f"this is MLIR, not a TOSA FlatBuffer. {_FROM_MLIR}"
    if start[:1] == b"\x08" and start[2:3] in (b"\x12", b"\x1a", b"\x22", b"\x28", b"\x3a"):
        return f"this looks like an ONNX model, not a TOSA file. {_FROM_ONNX}"
    if len(start) < 8:
        return f"the file is empty or truncated: it has {len(start)} bytes"
    return (
        f"this is not a TOSA file: it starts with {start[:8]!r}, where a FlatBuffer has TOSA in "
        "bytes 4 to 7, and a graph in strict JSON has {"
    )
