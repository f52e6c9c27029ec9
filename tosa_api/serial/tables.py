"""The tables of a TOSA file, and what each version's numbers mean.

A *document* is a file's tables as dicts, under the schema's field names, with the file's own codes.
A field that the file leaves out is absent. The readers and the writer all meet in that form.
"""

from __future__ import annotations

from functools import cache
from typing import Any

from tosa_api._generated.dtypes import CODES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import VERSIONS
from tosa_api._generated.wire import FORMATS
from tosa_api._records import Layout
from tosa_api.errors import FormatError, ValidationError
from tosa_api.ir.versions import FORKS

Document = dict[str, Any]
#: Each field's type, in slot order: a key of SCALARS, `string`, `bytes`, `union`, a table's name,
#: `[type]` for a vector, or `enum <name>`, which ends in `:<scalar>` unless it is stored as uint.
Table = dict[str, str]

IDENTIFIER = b"TOSA"
#: The struct module's codes.
SCALARS = {"bool": "?", "byte": "b", "ubyte": "B", "short": "h", "ushort": "H", "int": "i"}
SCALARS |= {"uint": "I", "long": "q", "ulong": "Q", "float": "f", "double": "d"}
#: A file that uses a vendor's version asks for this feature, so that no other reader takes it.
FORK_FEATURE = 1 << 63
#: The versions that have unsigned types, operands in attributes and no table of shapes.
OLD_VERSIONS = ("0.80", "0.90")

STRUCTURE: dict[str, Table] = {
    # TosaGraph, as read to find a file's version. The two uint fields are only placeholders.
    "Header": {
        "version": "Version",
        "regions": "uint",
        "software_version": "uint",
        "compatibility": "SerializationCompatibility",
    },
    "TosaGraph": {
        "version": "Version",
        "regions": "[TosaRegion]",
        "software_version": "SoftwareVersion",
        "compatibility": "SerializationCompatibility",
    },
    "Version": {"_major": "int", "_minor": "int", "_patch": "int", "_draft": "bool"},
    "SoftwareVersion": {"_major": "int", "_minor": "int", "_micro": "int", "_modifier": "string"},
    "SerializationCompatibility": {"min_reader_version": "SoftwareVersion", "features": "ulong"},
    "TosaRegion": {"name": "string", "blocks": "[TosaBasicBlock]"},
    "TosaBasicBlock": {
        "name": "string",
        "operators": "[TosaOperator]",
        "tensors": "[TosaTensor]",
        "inputs": "[string]",
        "outputs": "[string]",
        "shapes": "[TosaShape]",
    },
    "TosaOperator": {
        "op": "enum Op",
        "attribute_type": "ubyte",
        "attribute": "union",
        "inputs": "[string]",
        "outputs": "[string]",
        "location": "OpLocation",
    },
    "OpLocation": {"text": "string"},
    "TosaTensor": {
        "name": "string",
        "shape": "[int]",
        "type": "enum DType",
        "data": "bytes",
        "variable": "bool",
        "is_unranked": "bool",
        "variable_name": "string",
        "offset": "ulong",
        "size": "ulong",
        "scale_type": "enum DType",
        "scale_data": "bytes",
        "block_shape": "enum BlockShape",
        "scale_offset": "ulong",
        "scale_size": "ulong",
    },
    "TosaShape": {"name": "string", "rank": "uint", "data": "bytes"},
}

_SIZED = {"int8": "byte", "int16": "short", "int32": "int", "int64": "long"}
_SIZED |= {f"u{sized}": f"u{name}" for sized, name in _SIZED.items()}
_SIZED |= {"bool": "bool", "float32": "float", "float64": "double"}
_ENCODINGS = {
    **_SIZED,
    **{f"[{sized}]": f"[{name}]" for sized, name in _SIZED.items()},
    **{same: same for same in ("int", "float", "string", "bytes")},
    **{"ints": "[int]", "shape": "[int]", "shorts": "[short]", "dtype": "enum DType"},
    **{"graph": "string", "element": "bytes", "int_element": "int", "fp_element": "bytes"},
}
#: The old schemas' names for the slots that api_spec.yaml calls otherwise.
_OLD_NAMES = {
    ("acc_type", "dtype"): "accum_dtype",
    ("output", "shape"): "output_shape",
    ("min_val", "int_element"): "min_int",
    ("max_val", "int_element"): "max_int",
    ("min_val", "fp_element"): "min_fp",
    ("max_val", "fp_element"): "max_fp",
    ("pad_const", "int_element"): "pad_const_int",
    ("pad_const", "fp_element"): "pad_const_fp",
    ("shape", "ints"): "new_shape",
    ("A_zp", "int"): "a_zp",
    ("B_zp", "int"): "b_zp",
    ("rounding_mode", "SINGLE_ROUND|DOUBLE_ROUND"): "double_round",
    **{(f"{part}_graph", "graph"): f"{part}_branch" for part in ("then", "else", "cond", "body")},
}


class Dialect:
    """One version's numbering.

    Arm's tools write a later version's additions under an earlier header, so a dialect also knows
    the codes of later versions that only append. A file that uses them loads, and its graph is
    refused when checked. Vendors' tools do the same, so it knows their forks' codes too. Where two
    versions use one code, the earlier one's meaning holds.
    """

    def __init__(self, version: str) -> None:
        self.version = version
        self.old = version in OLD_VERSIONS
        self.layouts = FORMATS[version].layouts
        self.dtypes: dict[int, DType] = {}
        self.enums: dict[str, dict[str, int]] = {}
        self.enum_types: dict[str, str] = {}
        self.operators: dict[int, tuple[Op, Layout]] = {}
        #: The attribute tables, by their tags in the union.
        self.attributes: dict[int, Layout] = {}
        #: The vendor's versions whose numbers are known too.
        self.forks: list[str] = []
        continued = [version]
        self._add(version)
        for later in () if version in FORKS else VERSIONS[VERSIONS.index(version) + 1 :]:
            if FORKS.get(later) in continued:
                self.forks.append(later)
                self._add(later)
            elif later not in FORKS and _continues(continued[-1], later):
                continued.append(later)
                self._add(later)
        #: The newest reader that a file may ask for; None if the spec does not say.
        self.library = FORMATS[continued[-1]].library
        self.enums["DType"] = {dtype.name: code for code, dtype in self.dtypes.items()}
        self.enums["Op"] = {op.name: code for code, (op, _) in self.operators.items()}

    def _add(self, version: str) -> None:
        stated = FORMATS[version]
        self.dtypes = {code: dtype for dtype, code in CODES[version].items()} | self.dtypes
        for enum, codes in stated.enums.items():
            if enum not in self.enums:
                self.enums[enum] = codes
                self.enum_types[enum] = (stated.enum_types or {}).get(enum, "uint32")
            elif version in FORKS:
                taken = self.enums[enum].values()
                self.enums[enum] = self.enums[enum] | {
                    member: code for member, code in codes.items() if code not in taken
                }
        owners = {layout.tag: op for op, layout in self.operators.values()}
        for op, layout in stated.layouts.items():
            if not self.old and owners.get(layout.tag, op) is not op:
                continue
            self.operators.setdefault(layout.code, (op, layout))
            known = self.attributes.setdefault(layout.tag, layout).slots
            if layout.slots[: len(known)] == known:
                self.attributes[layout.tag] = layout

    def key(self, slot: tuple[str, str]) -> str:
        """The schema's name for a slot."""
        return _OLD_NAMES.get(slot, slot[0]) if self.old else slot[0]

    def attribute_table(self, tag: int) -> Table:
        return {self.key(slot): self.slot_type(slot[1]) for slot in self.attributes[tag].slots}

    def slot_type(self, encoding: str) -> str:
        if "|" in encoding:
            return "bool"
        if encoding in _ENCODINGS:
            return _ENCODINGS[encoding]
        return f"enum {encoding}:{_SIZED[self.enum_types.get(encoding, 'uint32')]}"


def _continues(earlier: str, later: str) -> bool:
    theirs = FORMATS[later].layouts
    return CODES[earlier].items() <= CODES[later].items() and all(
        op in theirs and theirs[op].code == ours.code
        for op, ours in FORMATS[earlier].layouts.items()
    )


def scalar_of(stored: str) -> str:
    """The key of SCALARS in which an enum is stored; any other type is itself."""
    return stored.partition(":")[2] or "uint" if stored.startswith("enum ") else stored


@cache
def dialect_of(version: str) -> Dialect:
    return Dialect(version)


def header_of(version: str) -> Document:
    major, minor = map(int, FORKS.get(version, version).split("."))
    stated = FORMATS[version]
    return {"_major": major, "_minor": minor, "_patch": stated.patch, "_draft": stated.draft}


def version_of(graph: Document) -> str:
    """The file's version: a vendor's if its `compatibility` names one, else its header's."""
    standard = _standard_version(graph.get("version", {}))
    needed = graph.get("compatibility", {})
    vendor = needed.get("min_reader_version", {}).get("_modifier", "")
    if not (needed.get("features", 0) & FORK_FEATURE and vendor.startswith("+")):
        return standard
    if (name := f"{standard}-{vendor[1:]}") not in FORKS:
        raise unreadable(f"has a vendor's version, {name[:100]!r}, which this build's spec lacks")
    return name


def mark_of(fork: str) -> str:
    """The `_modifier` of the reader that a vendor's file asks for."""
    return "+" + fork.partition("-")[2]


def _standard_version(header: Document) -> str:
    major, minor, patch = (header.get(part, -1) for part in ("_major", "_minor", "_patch"))
    draft = header.get("_draft", True)
    if min(major, minor) < 0:
        raise unreadable("states no version: it is older than TOSA 0.70, or damaged")
    stated = f"{major}.{minor}.{patch}" + " draft" * draft
    if (major, minor) == (0, 100):
        raise unreadable(f"has version {stated}, a transitional format whose layout kept changing")
    wanted = (0, 80) if (major, minor) == (0, 70) else (major, minor)  # 0.70 is a subset
    for version in reversed(VERSIONS):
        ours = header_of(version)
        if (ours["_major"], ours["_minor"]) == wanted and version not in FORKS:
            return version
    raise unreadable(f"has version {stated}")


def unreadable(reason: str) -> FormatError:
    known = ", ".join(name + " draft" * FORMATS[name].draft for name in VERSIONS)
    return FormatError(f"the file {reason}; tosa_api reads TOSA {known}")


def check_version(version: str) -> str:
    if version not in VERSIONS:
        raise ValidationError(f"version must be one of {list(VERSIONS)}, got {version!r}")
    return version
