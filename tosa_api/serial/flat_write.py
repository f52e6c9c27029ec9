"""Writes a document as a FlatBuffer, with the constants streamed after its tables."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

import flatbuffers
import numpy as np

from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.errors import LimitError, TosaError, UnsupportedError
from tosa_api.serial import packing
from tosa_api.serial.read import read_contents
from tosa_api.serial.tables import (
    IDENTIFIER,
    SCALARS,
    STRUCTURE,
    Dialect,
    Document,
    Table,
    scalar_of,
)

#: A FlatBuffer is smaller than this. The constants of a larger file are stored outside it.
FLATBUFFER_LIMIT = (1 << 31) - 1
_CHUNK = 1 << 22  # elements; a multiple of 8, so that narrow values end on a byte
_PREPEND = {
    "bool": flatbuffers.Builder.PrependBool,
    "byte": flatbuffers.Builder.PrependInt8,
    "ubyte": flatbuffers.Builder.PrependUint8,
    "short": flatbuffers.Builder.PrependInt16,
    "ushort": flatbuffers.Builder.PrependUint16,
    "int": flatbuffers.Builder.PrependInt32,
    "uint": flatbuffers.Builder.PrependUint32,
    "long": flatbuffers.Builder.PrependInt64,
    "ulong": flatbuffers.Builder.PrependUint64,
    "float": flatbuffers.Builder.PrependFloat32,
    "double": flatbuffers.Builder.PrependFloat64,
}


class Payload(NamedTuple):
    """A tensor's `data` or `scale_data`, which is packed only as it is written."""

    array: Array
    dtype: DType
    version: str

    @property
    def size(self) -> int:
        return packing.packed_size(self.dtype, self.array.size, self.version)

    def identity(self) -> object:
        """A key under which payloads share their bytes in the file.

        Views of the same memory share one, unless a reader has to convert the stored bytes.
        """
        array = self.array
        if self.size != array.nbytes or self.dtype in (DType.BOOL, DType.SHAPE):
            return id(self)
        return array.ctypes.data, array.shape, array.strides, self.dtype

    def chunks(self) -> Iterator[memoryview]:
        flat = self.array.reshape(-1) if self.array.flags.c_contiguous else self.array.flat
        for start in range(0, self.array.size, _CHUNK):
            yield packing.pack(flat[start : start + _CHUNK], self.dtype, self.version).data


def encode(document: Document, dialect: Dialect) -> Iterator[bytes | bytearray | memoryview]:
    """The pieces of the file. Whatever can be refused is refused before this returns."""
    encoder = _Encoder(document, dialect, outside=False)
    if encoder.size >= FLATBUFFER_LIMIT:
        if dialect.old:
            raise UnsupportedError(
                f"TOSA {dialect.version} cannot hold a graph of {encoder.size:,} bytes: "
                "files above 2 GB need 1.0 or later"
            )
        encoder = _Encoder(document, dialect, outside=True)
    try:
        read_contents(encoder.without_constants())
    except TosaError as error:
        raise type(error)(f"the file could not be loaded again: {error}") from None
    return encoder.pieces()


class _Encoder:
    """Builds the tables, and places the constants after them.

    FlatBuffer offsets point forward, so those constants are still ordinary vectors of the buffer.
    With `outside`, for files above 2 GB, tensors give their file offsets and sizes instead.
    """

    def __init__(self, document: Document, dialect: Dialect, *, outside: bool) -> None:
        self.dialect, self.outside = dialect, outside
        self.builder = flatbuffers.Builder()
        #: The fields that point to payloads, each by its distance from the end of the tables.
        self.pointers: list[tuple[int, Payload]] = []
        try:
            self.builder.Finish(self._table(STRUCTURE["TosaGraph"], document), IDENTIFIER)
        except flatbuffers.builder.BuilderSizeError:
            raise LimitError("the graph's names and attributes alone pass 2 GB") from None
        self.tables = bytearray(self.builder.Output())
        self.size = len(self.tables)
        self.placed: dict[object, tuple[int, Payload]] = {}
        for _, payload in self.pointers:
            if payload.identity() not in self.placed:
                start = self.size + 4
                start += -start % (64 if payload.size >= 1024 else 8)
                self.placed[payload.identity()] = start, payload
                self.size = start + payload.size
        for distance, payload in self.pointers:
            at, start = len(self.tables) - distance, self.placed[payload.identity()][0]
            if self.outside:
                struct.pack_into("<Q", self.tables, at, start)
            else:
                struct.pack_into("<I", self.tables, at, start - 4 - at)

    def without_constants(self) -> memoryview:
        """The file with zeros for its constants, whose pages take no memory until they are read."""
        file = np.zeros(self.size, np.uint8).data
        file[: len(self.tables)] = self.tables
        for start, payload in () if self.outside else self.placed.values():
            struct.pack_into("<I", file, start - 4, payload.size)
        return file.toreadonly()

    def pieces(self) -> Iterator[bytes | bytearray | memoryview]:
        yield self.tables
        end = len(self.tables)
        for start, payload in self.placed.values():
            length = b"" if self.outside else struct.pack("<I", payload.size)
            yield length.rjust(start - end, b"\0")
            yield from payload.chunks()
            end = start + payload.size

    def _table(self, fields: Table, table: Document) -> int:
        builder, names = self.builder, list(fields)
        children = {
            name: self._child(fields[name], value, table)
            for name, value in table.items()
            if not isinstance(value, int | float | Payload)
        }
        builder.StartObject(len(names))
        for name, value in table.items():
            if isinstance(value, Payload):
                self._pointer(names, name, value)
                continue
            if name in children:
                builder.PrependUOffsetTRelative(children[name])
            else:
                _PREPEND[scalar_of(fields[name])](builder, value)
            builder.Slot(names.index(name))
        return int(builder.EndObject())

    def _pointer(self, names: list[str], name: str, payload: Payload) -> None:
        builder = self.builder
        if self.outside:
            builder.PrependUint64(payload.size)
            builder.Slot(names.index(name.replace("data", "size")))
            builder.PrependUint64(0)
            name = name.replace("data", "offset")
        else:
            builder.PrependUint32(0)
        builder.Slot(names.index(name))
        self.pointers.append((builder.Offset(), payload))

    def _child(self, stored: str, value: Any, parent: Document) -> int:
        builder, element = self.builder, stored.strip("[]")
        if stored == "union":
            return self._table(self.dialect.attribute_table(parent["attribute_type"]), value)
        if stored in STRUCTURE:
            return self._table(STRUCTURE[stored], value)
        if stored == "string":
            try:
                return int(builder.CreateSharedString(value))
            except UnicodeEncodeError:
                raise UnsupportedError(f"a file holds UTF-8, which {value!r} is not") from None
        if stored == "bytes":
            builder.Prep(8, len(value))
            return int(builder.CreateByteVector(value))
        if element in SCALARS:
            return int(builder.CreateNumpyVector(np.array(value, "<" + SCALARS[element])))
        offsets = [self._child(element, one, parent) for one in value]
        builder.StartVector(4, len(offsets), 4)
        for offset in reversed(offsets):
            builder.PrependUOffsetTRelative(offset)
        return int(builder.EndVector())
