"""Reads a graph of any version, from a FlatBuffer or from flatc's JSON form of one."""

from __future__ import annotations

import errno
import mmap
import os
from io import BufferedReader

import numpy as np

from tosa_api.errors import FormatError, LimitError, TosaError, ValidationError
from tosa_api.graph.ir import Block
from tosa_api.serial import flat
from tosa_api.serial.read_block import GraphReader
from tosa_api.serial.tables import IDENTIFIER, Dialect, Document, unreadable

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
        if isinstance(source, str | os.PathLike):
            return _read_file(source)
        return _read(_unchanging(source))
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
        return _read(data)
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


def _read(data: memoryview) -> tuple[Block, str]:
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
    return reader.main(), reader.version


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
    unknown = compatibility.get("features", 0) & ~known
    if unknown:
        bits = [bit for bit in range(64) if unknown >> bit & 1]
        raise unreadable(
            f"has version {dialect.version}, but needs a newer reader: "
            f"compatibility.features has the unknown bits {bits}"
        )


def _check_numbering(document: Document, dialect: Dialect) -> None:
    """Early 1.1 drafts have today's header but 0.80's numbers, where tags differ from codes."""
    if dialect.old or "software_version" in document:
        return
    matches = [
        operator.get("attribute_type") == operator.get("op")
        for region in document.get("regions", ())
        for block in region.get("blocks", ())
        for operator in block.get("operators", ())
    ]
    if dialect.version == "1.1" and matches and not any(matches):
        raise unreadable("has version 1.1.0 draft, in the transitional numbering from before 1.0")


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
