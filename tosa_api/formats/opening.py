"""Finds a model's format by its content, and the entry that a caller wants of it."""

from __future__ import annotations

import errno
import mmap
import os
import re
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader

import numpy as np

from tosa_api._mapping import MappedFile
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import FormatError, LimitError, TosaError, ValidationError
from tosa_api.formats.model import Model, listed
from tosa_api.ir.records import Block
from tosa_api.serial.read import read_contents
from tosa_api.serial.tables import IDENTIFIER

Source = str | os.PathLike[str] | bytes | bytearray | memoryview

#: A smaller file is read whole, so that what later happens to it cannot matter.
MAP_FROM = 64 << 20

#: How the formats without a file identifier start. ONNX starts with its IR version, and then the
#: tag of another protobuf field.
_ONNX = re.compile(rb"\x08.[\x12\x1a\x22\x28\x32\x3a\x42]", re.DOTALL)
_MLIR = re.compile(rb'//|\{-#|[#!%][\w$.-]+\s*=|module\b|"?[a-z_]+\.[a-z_]+(?:"\(|\s+[@p])')


def read_graph(source: Source, entry: str | int | None = None) -> tuple[Block, str]:
    """An entry's main block, and the name of its version."""
    with _opened(source) as model:
        return model.read(_position(model, entry))


def entry_names(source: Source) -> list[str]:
    with _opened(source) as model:
        return list(model.names)


@contextmanager
def _opened(source: Source) -> Iterator[Model]:
    try:
        with ordinary_floats():  # bounds and constants change their type as they are read
            if not isinstance(source, str | os.PathLike):
                yield _model(_unchanging(source))
                return
            with open(source, "rb") as file:
                data = _contents(file)
            try:
                yield _model(data, os.fsdecode(source))
            except TosaError as error:
                error.args = (f"{os.fspath(source)}: {error}",)
                raise
    except MemoryError:
        raise LimitError("there is not enough memory to load the graph") from None


def _position(model: Model, entry: str | int | None) -> int:
    names = list(model.names)
    is_index = isinstance(entry, int | np.integer) and not isinstance(entry, bool)
    if entry is None:
        model.check_whole()
        if (default := model.default()) is not None:
            return default
    elif isinstance(entry, str) and names.count(entry) == 1:
        return names.index(entry)
    elif is_index and 0 <= int(entry) < len(names):
        return int(entry)
    problem = "has several entries"
    if entry is not None:
        is_repeated = isinstance(entry, str) and entry in names
        problem = f"{problem if is_repeated else 'has no entry'} {reprlib.repr(entry)}"
    raise ValidationError(
        f"the file {problem}; `entry` takes a name or an index among {listed(names)}"
    )


def _unchanging(source: bytes | bytearray | memoryview) -> memoryview:
    try:
        view = memoryview(source)
    except TypeError:
        found = type(source).__name__
        raise ValidationError(f"a graph is loaded from a path or bytes, not {found}") from None
    return view if isinstance(source, bytes) else memoryview(view.tobytes())


def _contents(file: BufferedReader) -> memoryview:
    size = os.fstat(file.fileno()).st_size
    if not size:  # a pipe, perhaps
        return memoryview(file.read())
    if size < MAP_FROM:
        buffer = np.empty(size, np.uint8).data  # NumPy asks for huge pages, which fill faster
        return buffer[: file.readinto(buffer)].toreadonly()
    try:
        return memoryview(MappedFile(file.fileno(), 0, access=mmap.ACCESS_READ))
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError from None
        raise


class _TosaFile(Model):
    names = ("main",)

    def __init__(self, data: memoryview) -> None:
        self._graph = read_contents(data)

    def read(self, position: int) -> tuple[Block, str]:
        return self._graph


def is_onnx(start: bytes) -> bool:
    """Whether a file starts like ONNX, and has no known FlatBuffer identifier in bytes 4 to 7."""
    return _ONNX.match(start) is not None and start[4:8] not in (IDENTIFIER, b"TFL3", b"ET12")


def _model(data: memoryview, path: str | None = None) -> Model:
    """Each reader is imported only when it is needed."""
    start = bytes(data[:4096])
    if start[4:8] == IDENTIFIER:
        return _TosaFile(data)
    if start[4:8] == b"TFL3":
        from tosa_api.formats.tflite import TfliteModel

        return TfliteModel(data)
    if start[4:8] == b"ET12":
        from tosa_api.formats.pte import PteModel

        return PteModel(data, path)
    if is_onnx(start):
        from tosa_api.formats.onnx import OnnxModel

        return OnnxModel(data, path)
    text = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")  # after any BOM
    if _MLIR.match(text):
        from tosa_api.formats.mlir.reading import MlirText

        return MlirText(data)
    if text.startswith(b"{"):
        return _TosaFile(data)
    raise FormatError(_other_format(start))


def _other_format(start: bytes) -> str:
    if start.startswith(b"ML\xefR"):
        return (
            "this is MLIR bytecode. Turn it into text with the tools that wrote it, or with "
            "tosa-opt from the package tosa-tools:\n"
            "  tosa-opt model.mlirbc --mlir-print-debuginfo -o model.mlir"
        )
    if start.startswith((b"VGF1", b"\xc3\xd2\xe1\xf0")):
        return (
            "this is a VGF file, which holds SPIR-V and no TOSA graph. Open the file that it was "
            "made from, or convert that with the package ai-ml-sdk-model-converter:\n"
            "  model-converter --tosa-flatbuffer --input model.mlirbc --output model.tosa"
        )
    if len(start) < 8:
        return f"the file is empty or truncated: it has {len(start)} bytes"
    return (
        f"this is not a TOSA file, nor MLIR text, .pte, .tflite or .onnx: it starts with "
        f"{start[:8]!r}, where a FlatBuffer has TOSA in bytes 4 to 7, and strict JSON has {{"
    )
