"""The scales of a block-scaled input's samples, which lie beside their values."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from tosa_api import _npy_blocks
from tosa_api.bulk import archives, names
from tosa_api.bulk.sources import Place, is_split
from tosa_api.errors import ValidationError
from tosa_api.ir.block_scales import SCALES
from tosa_api.ir.records import Tensor


def _name(entry: str) -> str:
    stem = names.stem(entry)
    return f"{stem}{SCALES}{entry[len(stem) :]}"


def without_scales(entries: Sequence[str], plain: Collection[str]) -> list[str]:
    """A folder's or an archive's entries, without those that hold another entry's scales.

    `plain` names the inputs that have no scales. Their entries are always kept.
    """
    scales = {_name(entry) for entry in entries if names.stem(entry) not in plain}
    return [entry for entry in entries if entry not in scales or names.stem(entry) in plain]


def with_scales(tensors: Sequence[Tensor], places: Sequence[Place], quantizes: bool) -> list[Place]:
    """The places, with that of its scales inserted after each input whose scales are apart."""
    found = []
    for tensor, place in zip(tensors, places, strict=True):
        found.append(place)
        if is_split(tensor, quantizes):
            found.append(_beside(tensor, place))
            if found[-1] in places:
                raise ValidationError(
                    f"{found[-1].member or str(found[-1].path)!r} would hold both the scales of "
                    f"{tensor.name!r}, which is block-scaled, and the input "
                    f"{tensors[places.index(found[-1])].name!r}; give each input's own path"
                )
    return found


def _beside(tensor: Tensor, place: Place) -> Place:
    path = place.path
    if place.files is not None:  # one that is missing fails only its sample
        return place._replace(files=list(map(_name, place.files)))
    if place.member is None:
        path.stat()  # if the values are missing too, that comes first
        if not (scales := _npy_blocks.scales_path(path)).exists():
            raise _npy_blocks.lacks_scales(tensor, repr(str(scales)))
        return Place(scales)
    with archives.at(path) as archive:
        if (member := _name(place.member)) not in archive:
            raise _npy_blocks.lacks_scales(tensor, f"{member!r} in {str(path)!r}")
    return Place(path, member)
