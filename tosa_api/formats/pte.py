"""Opens the TOSA delegates of an ExecuTorch program."""

from __future__ import annotations

import struct
import warnings
from typing import NamedTuple

from tosa_api.errors import TosaError, UnsupportedError, ValidationError
from tosa_api.formats.flat_tables import FlatTable, damaged
from tosa_api.formats.model import Model, listed
from tosa_api.formats.pte_methods import Method
from tosa_api.formats.pte_ports import places_in_method, with_scales
from tosa_api.ir.records import Block
from tosa_api.serial.read import read_contents
from tosa_api.serial.tables import IDENTIFIER

# The slots of ExecuTorch's program.fbs.
_METHODS, _INLINE_DATA, _SEGMENTS = 1, 3, 4
_BACKEND, _PROCESSED = 0, 1
_LOCATION, _INDEX = 0, 1
_OFFSET, _SIZE = 0, 1
_INLINE, _IN_SEGMENT = 0, 1
#: After the FlatBuffer's first 8 bytes: a mark, its own length, the FlatBuffer's, and where
#: the segments start.
_HEADER = struct.Struct("<4sIQQ")

_TOSA_BACKEND = "TOSABackend"
_COMPILED = {"EthosUBackend": "an Ethos-U command stream", "VgfBackend": "a VGF file"}
_ADVICE = "export the model with TOSAPartitioner"


class _Delegate(NamedTuple):
    method: Method
    position: int
    table: FlatTable


class PteModel(Model):
    def __init__(self, data: memoryview, path: str | None) -> None:
        self._path = path
        program = FlatTable.root(data)
        self._stores = {
            _INLINE: [one.data(0) for one in program.tables(_INLINE_DATA)],
            _IN_SEGMENT: _segments(data, program.tables(_SEGMENTS)),
        }
        self._methods = list(map(Method, program.tables(_METHODS)))
        if not self._methods:
            raise damaged("it has no method")
        self._delegates = [
            _Delegate(method, position, table)
            for method in self._methods
            for position, table in enumerate(method.delegates)
        ]
        self.names = [f"{one.method.read_name()}/{one.position}" for one in self._delegates]
        self._graphs: dict[int, tuple[Block, str]] = {}
        if not self.names:
            host = listed(self._host_operators()) or "no operator"
            raise UnsupportedError(
                f"the program has no delegate, and so no TOSA graph: {_ADVICE}. "
                f"The host runs {host}"
            )

    def check_whole(self) -> None:
        if all(one.table.text(_BACKEND) != _TOSA_BACKEND for one in self._delegates):
            self._payload(self._delegates[0])  # raises, naming the backend that the delegate is for
        if host := self._host_operators():
            reason = f"the host runs {listed(host)}"
        elif len(self.names) == 1 and not places_in_method(
            self._graph(0)[0], self._delegates[0].method
        ):
            reason = "the method does not simply call it on its inputs and return its results"
        else:
            return
        raise ValidationError(
            f"a delegate is only part of this model: {reason}. To load that part, give `entry` a "
            f"name or an index among {listed(self.names)}"
        )

    def read(self, position: int) -> tuple[Block, str]:
        method, index, _ = self._delegates[position]
        block, version = self._graph(position)
        block = with_scales(block, method, index, self._methods)
        places = places_in_method(block, method)
        if places and any(side != sorted(side) for side in places):
            # With warn(), Python would drop the same text for a second file as a repeat.
            warnings.warn_explicit(
                f"the exporter reordered the ports of {listed([self.names[position]])}: its inputs "
                f"are the method's arguments {places[0]}, and its outputs the results {places[1]}",
                UserWarning,
                filename=self._path or "<bytes>",
                lineno=0,
                module=__name__,
            )
        return block, version

    def _host_operators(self) -> list[str]:
        return list(dict.fromkeys(name for one in self._methods for name in one.host_operators))

    def _graph(self, position: int) -> tuple[Block, str]:
        if position not in self._graphs:
            payload = self._payload(self._delegates[position])
            try:
                if payload[4:8] != IDENTIFIER:
                    raise damaged("it holds no TOSA FlatBuffer")
                self._graphs[position] = read_contents(payload)
            except TosaError as error:
                error.args = (f"delegate {listed([self.names[position]])}: {error}",)
                raise
        return self._graphs[position]

    def _payload(self, delegate: _Delegate) -> memoryview:
        label = f"delegate {listed([f'{delegate.method.name}/{delegate.position}'])}"
        backend, reference = delegate.table.text(_BACKEND), delegate.table.table(_PROCESSED)
        if not backend or reference is None:
            raise damaged(f"{label} has no backend or no data")
        if backend != _TOSA_BACKEND:
            content = _COMPILED.get(backend, "that backend's own format")
            raise UnsupportedError(
                f"{label} is for {listed([backend])}, and holds {content}, not a TOSA graph: "
                f"{_ADVICE}"
            )
        store = self._stores.get(reference.scalar(_LOCATION, "b"), [])
        if (index := int(reference.scalar(_INDEX, "I"))) >= len(store):
            raise damaged(f"the data of {label} is missing")
        return store[index]


def _segments(data: memoryview, tables: list[FlatTable]) -> list[memoryview]:
    base = 0
    if bytes(data[8:12]) == b"eh00":
        if len(data) < 8 + _HEADER.size:
            raise damaged("its header is cut short")
        _, length, program_size, base = _HEADER.unpack_from(data, 8)
        if length < _HEADER.size or program_size > len(data) or 0 < base < program_size:
            raise damaged(f"its header does not fit its {len(data):,} bytes")
    segments = []
    for table in tables:
        start, size = base + table.scalar(_OFFSET, "Q"), table.scalar(_SIZE, "Q")
        if size and (not base or start + size > len(data)):
            raise damaged(f"a segment lies outside its {len(data):,} bytes")
        segments.append(data[start : start + size])
    return segments
