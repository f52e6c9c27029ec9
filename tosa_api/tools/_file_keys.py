"""The names, without a suffix, of the files that `tosa-api run` writes for a dump."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from tosa_api import npy
from tosa_api.ir.records import Block
from tosa_api.tools._locations import LayerEnds
from tosa_api.tools._run import Wiring
from tosa_api.tools._state import State

#: The suffix, such as `~2`, that tells apart the files of one run whose names would be the same.
NUMBER = re.compile(r"~[0-9]+$")


class Dumped(NamedTuple):
    """A tensor or a layer, or else a variable, which may have the same name."""

    name: str
    is_variable: bool = False

    @property
    def stem(self) -> str:
        """The name, made safe for a file and cut short. Others may have the same."""
        return npy.file_stems([self.name])[0]

    @property
    def marked(self) -> str:
        """The stem and a digest of the whole name, so it needs no other file to be understood."""
        digest = hashlib.sha256(self.name.encode(errors="surrogatepass")).hexdigest()
        return f"{self.stem}~{'v' if self.is_variable else 't'}{digest[:10]}"


def everything(block: Block) -> list[Dumped]:
    """What `tosa-api run --all` writes."""
    # Outputs come first, so that those with one file name keep the order that a plain run gives.
    tensors = dict.fromkeys((*block.outputs, *block.inputs, *block.producers))
    return [*map(Dumped, tensors), *(Dumped(name, True) for name in State(block).declared)]


def file_keys(block: Block) -> dict[Dumped, str]:
    """For each name that a dump may use, a key that means nothing else in the graph."""
    layers = map(Dumped, LayerEnds(Wiring(block)).members)
    aliases = (Dumped(name, True) for name in State(block).names)
    keys: dict[Dumped, str] = {}
    for group in _alike([*everything(block), *layers, *aliases]):
        # A key that is a name in full means that name, whatever else is spelt like it.
        whole = (one for one in group if one.name == one.stem and not one.is_variable)
        is_clear = len(group) == 1 and not group[0].stem.lower().endswith(".npy")
        plain = group[0] if is_clear else next(whole, None)
        keys |= {one: one.stem if one == plain else one.marked for one in group}
    return keys


def chosen_keys(block: Block, names: Iterable[str]) -> list[str]:
    """As `file_keys`, for tensors and layers that share a dump.

    Beside layers' names, a tensor's name that is in another's location would be read as a layer.
    """
    keys, layers = file_keys(block), LayerEnds(Wiring(block))
    twofold = {n for n in layers.members if n in block.tensors and layers.end(n) != n}
    return [
        one.marked if one.name in twofold else keys.get(one, one.marked)
        for one in map(Dumped, names)
    ]


def _alike(found: Iterable[Dumped]) -> Iterable[list[Dumped]]:
    groups = defaultdict(list)
    for one in dict.fromkeys(found):
        groups[one.stem.casefold()].append(one)  # many file systems ignore case
    return groups.values()


def numbered_keys(block: Block, keys: Collection[str]) -> dict[str, Dumped]:
    """What these keys mean, if they come from numbering all of a graph's files in order.

    A number depends on what else was written. So it is trusted only if the dump has every tensor's
    file, or the whole group of files that differ only in their number or case.
    """
    found = everything(block)
    written = dict(zip(npy.file_stems([one.name for one in found]), found, strict=True))
    if all(key in keys or one.is_variable for key, one in written.items()):
        return written
    alike = defaultdict(list)
    for key in written:
        alike[NUMBER.sub("", key).casefold()].append(key)
    whole = (group for group in alike.values() if group[1:] and all(k in keys for k in group))
    return {key: written[key] for group in whole for key in group}
