"""Finds the version whose rules an edited block follows."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api.analysis.operator_rules import is_in
from tosa_api.core.arrays import Value
from tosa_api.core.runtime import ordinary_floats
from tosa_api.eager import checking
from tosa_api.errors import TosaError, UnsupportedError, ValidationError
from tosa_api.ir.records import Block, Place
from tosa_api.ir.rows import matching_row
from tosa_api.ir.versions import SAVED_AS, standard_first


def settled(
    block: Block, preferred: str | None, source: Block | None = None
) -> tuple[Block, str | None]:
    """The block, and the first version whose rules allow all its operators.

    The order is `preferred`, later versions, the eager rules (None), then earlier versions. If none
    fits, old versions' operators are converted. If the `source` of the edit already had one of the
    faults, `preferred` is kept, so that an edit does not hide it by changing the version.
    """
    refused = {one for one, _ in _refusals(block, preferred)}
    if not refused or (source and any(one in refused for one, _ in _refusals(source, preferred))):
        return block, preferred
    later = standard_first(VERSIONS[VERSIONS.index(preferred) :]) if preferred else ()
    candidates = list(dict.fromkeys([*later, *checking.ANY_RULES]))
    refusals = {}
    for version in candidates:
        refusals[version] = next((fault for _, fault in _refusals(block, version)), None)
        if refusals[version] is None:
            return block, version

    from tosa_api.passes.versions import convert  # it imports flatbuffers
    from tosa_api.serial.tables import dialect_of

    for version in SAVED_AS:
        with contextlib.suppress(UnsupportedError), ordinary_floats():
            converted = convert(block, dialect_of(version))
            if not any(_refusals(converted, version)):
                return converted, version
    reasons = (f"\nTOSA {version}: {refusals[version]}" for version in VERSIONS)
    raise ValidationError(
        f"no version's rules allow all of the graph's operators{''.join(reasons)}"
    )


def _refusals(main: Block, version: str | None) -> Iterator[tuple[object, TosaError]]:
    """The faults under `version` that some other version would not find.

    Each comes as (key, fault). The key is the Op and the rule's name, so it survives renaming.
    """
    for block in main.walk():
        for position in range(len(block.operators)):
            place = Place(block, position)
            fault = _fault(place, version)
            if fault and not all(_fault(place, other) for other in checking.ANY_RULES):
                yield (place.operator.op, fault.rule), fault


def _fault(place: Place, version: str | None) -> TosaError | None:
    block, operator = place.block, place.operator
    schema = SCHEMAS[operator.op]
    if not is_in(schema, version):
        return ValidationError(f"{place} is no operator of that version")
    try:
        if not schema.unsupported:
            matching_row(place, version)
        tensors = [block.tensors[name] for name in operator.inputs]
        if checking.is_computed(operator.op) and all(one.shape is not None for one in tensors):
            inputs = [
                checking.literal(one, block.literals[one.name])
                if schema.input_at(index).const and one.name in block.literals
                else Value(one.tosa_dtype, one.shape)
                for index, one in enumerate(tensors)
            ]
            checking.check_recorded(operator, inputs, block.tensors, [version], place)
    except TosaError as error:
        return error if isinstance(error, ValidationError) else None
    return None
