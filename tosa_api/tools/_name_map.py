"""Checks a user's map from a dump's keys to the graph's names."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from tosa_api import _tensor_files
from tosa_api.bulk.names import is_npy
from tosa_api.errors import ValidationError
from tosa_api.ir.suggestions import did_you_mean

#: Ends the message about a key that means nothing, or several things.
HINT = "; --names, or names=, can map it to a tensor"


def checked(
    names: Mapping[str, str] | None,
    keys: Collection[str],
    known: Collection[str],
    weights: Collection[str],
) -> dict[str, str]:
    """The map by the dump's `keys`, which the user may have written with their files' suffixes."""
    if names is None:
        return {}
    if not isinstance(names, Mapping):
        raise ValidationError(f"names must map a dump's keys to tensors' names, got {names!r:.200}")
    found: dict[str, str] = {}
    for given, name in names.items():
        if not isinstance(given, str) or not isinstance(name, str):
            raise ValidationError(f"names must map text to text, got {given!r}: {name!r:.200}")
        is_file = given not in keys and (is_npy(given) or _tensor_files.is_bare(given))
        key = given.rpartition(".")[0] if is_file else given
        if key not in keys:  # to skip it would hide a file that the device failed to write
            is_reversed = name in keys or name.rpartition(".")[0] in keys
            advice = "; the dump's key comes first, and the tensor second" if is_reversed else ""
            raise ValidationError(f"names maps {given!r}, which the dump lacks{advice}")
        if name not in known:
            advice = did_you_mean(name, sorted(known), weights)
            raise ValidationError(
                f"names maps {given!r} to {name!r}, which is no tensor, layer or variable of the "
                f"graph's main block, as `inspect --operators --json` lists them{advice}"
            )
        if found.setdefault(key, name) != name:
            raise ValidationError(f"names maps {key!r} to both {found[key]!r} and {name!r}")
    return found
