"""Reads a graph of any version, from a FlatBuffer or from flatc's JSON form of one."""

from __future__ import annotations

import math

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


def read_contents(data: memoryview) -> tuple[Block, str]:
    """The main block of a FlatBuffer or of JSON, and the name of its version."""
    budget = flat.Budget(len(data))
    if data[4:8] == IDENTIFIER:
        document, dialect = flat.decode(data, budget)
    else:
        from tosa_api.serial import text  # json is slow to import

        document, dialect = text.decode(bytes(data))
        data = data[:0]  # no constants follow JSON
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
    """Refuse a draft from before the release of 1.0: it has a 1.x header, but 0.80's numbers.

    The attribute tags tell them apart. Since 1.0 each operator has a table of its own, whose tag is
    the operator's code; before, operators shared tables.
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
    # A 1.1 draft most likely has the released numbers, so one operator with those is enough.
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
    """Whether a constant shows 0.80's type codes, which drafts kept longer than operators' codes.

    0.80's code for fp32 now means fp16, so such a constant has twice the bytes that it needs.
    """
    code = dialect_of("0.80").enums["DType"]["FP32"]
    counts = (
        (math.prod(one.get("shape", ())), len(one.get("data", ())))
        for block in blocks
        for one in block.get("tensors", ())
        if one.get("type") == code
    )
    return any(size >= max(4 * count, 2 * count + 8) and count > 0 for count, size in counts)
