"""What a dump's keys mean in a graph."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tosa_api import npy
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import Op
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Block
from tosa_api.tools._dumps import Dump, scales_key
from tosa_api.tools._locations import Layers
from tosa_api.tools._run import Run
from tosa_api.tools._state import State

#: The suffix, such as `~2`, that tells apart tensors whose names give the same file name.
_NUMBER = re.compile(r"~[0-9]+$")
#: What an exporter applies to a weight, under the weight's location, to lay it out for TOSA.
_LAYOUTS = (Op.IDENTITY, Op.RESHAPE, Op.REVERSE, Op.TRANSPOSE)


class Dumped(NamedTuple):
    """A tensor, or else a variable, which may have the same name."""

    name: str
    is_variable: bool = False


def all_keys(block: Block) -> dict[str, Dumped]:
    """What `tosa-api run --all` writes, by its files' names without a suffix."""
    # Outputs come first, so that those with one file name keep the order that a plain run gives.
    tensors = dict.fromkeys((*block.outputs, *block.inputs, *block.producers))
    found = [*map(Dumped, tensors), *(Dumped(name, True) for name in State(block).declared)]
    return dict(zip(npy.file_stems([one.name for one in found]), found, strict=True))


def _as_written(block: Block, keys: Collection[str]) -> dict[str, Dumped]:
    """The entries of `all_keys` that can be trusted for a dump with these keys.

    All of them if the dump has every tensor's file. Otherwise, each group of files that differ
    only in their `~N` suffix or case, if the dump has the whole group.
    """
    written = all_keys(block)
    if all(key in keys or one.is_variable for key, one in written.items()):
        return written
    alike = defaultdict(list)
    for key in written:
        alike[_NUMBER.sub("", key).casefold()].append(key)
    whole = (group for group in alike.values() if group[1:] and all(k in keys for k in group))
    return {key: written[key] for group in whole for key in group}


def is_literal(run: Run, name: str) -> bool:
    return name in run.constants and not run.writers[name].inputs


class Keys:
    """What a dump's keys mean: tensors' names, names in locations, or file names for either."""

    def __init__(self, run: Run, dump: Dump) -> None:
        self._run, self._dump, self._layers = run, dump, Layers(run)
        self._own = {*run.block.inputs, *run.writers}
        self._known = self._own | self._layers.members.keys()
        self._by_file: dict[str, list[str]] = defaultdict(list)
        for name in sorted(self._known - dump.tensors.keys()):
            self._by_file[npy.file_names([name])[name]].append(name)
        self.state = State(run.block)
        self._variables: dict[str, list[str]] = defaultdict(list)
        for alias, name in self.state.names.items():
            self._variables[npy.file_names([alias])[alias]].append(name)
        #: The outputs by the files that `tosa-api run` writes, if all of those are there.
        self._written = {file[:-4]: n for n, file in npy.file_names(run.block.outputs).items()}
        if not self._written.keys() <= dump.tensors.keys():
            self._written = {}
        self._exact = _as_written(run.block, dump.tensors.keys())
        self._supplied = {name for key in dump.tensors for name in self._names(key)}
        # A key may be one tensor's name and also occur in another's location. It is read as a
        # location if all inner keys occur in locations, and some are no tensor's name.
        inner = self._supplied - run.outputs - set(run.block.inputs)
        located = self._layers.members.keys()
        self._by_location = bool(inner - self._own) and inner <= located

    def _names(self, key: str) -> list[str]:
        if exact := self._exact.get(key):
            return [] if exact.is_variable else [exact.name]
        if key in self._known:
            return [key]
        if key in self._written:
            return [self._written[key]]
        return self._by_file.get(_file_of(key), [])

    def variables(self, key: str) -> list[str]:
        """The variables that a key may mean."""
        if exact := self._exact.get(key):
            return [exact.name] if exact.is_variable else []
        if key in self.state.names:
            return [self.state.names[key]]
        return list(dict.fromkeys(self._variables.get(_file_of(key), [])))

    def _is_layer(self, name: str) -> bool:
        if name not in self._own:
            return True
        members = self._layers.members.get(name)
        is_port = name in self._run.outputs or name in self._run.block.inputs
        return self._by_location and members is not None and not is_port

    def is_own_name(self, key: str) -> bool:
        return not any(map(self._is_layer, self._names(key)))

    def is_laid_out(self, key: str, name: str) -> bool:
        """Whether the key is the location of a weight, of which `name` is a new layout."""
        if self.is_own_name(key):
            return False
        writers, layers = self._run.writers, set(self._names(key))
        while writers[name].op in _LAYOUTS:
            name = writers[name].inputs[0]
        is_member = not layers.isdisjoint(self._layers.names.get(name, ()))
        return is_member and is_literal(self._run, name)

    def tensors(self, key: str) -> list[str]:
        """The tensors that a key may mean."""
        return list(dict.fromkeys(self._tensor(name, key) for name in self._names(key)))

    def of_scales(self) -> set[str]:
        """The keys that hold the scales of a block-scaled tensor, whose values have another."""
        found = set()
        for key, read in self._dump.tensors.items():
            scales = scales_key(key)
            if scales not in self._dump.tensors or not any(map(self._is_block, self.tensors(key))):
                continue
            if not isinstance(read(), BlockScaled):
                if others := self.tensors(scales) or self.variables(scales):
                    raise ValidationError(
                        f"the dump's {scales!r} could be the scales of {key!r}, which is "
                        f"block-scaled, or the graph's {others[0]!r}; rename one of the tensors, "
                        f"or leave {key!r} out of the dump"
                    )
                found.add(scales)
        return found

    def _is_block(self, name: str) -> bool:
        return self._run.block.tensors[name].tosa_dtype in BLOCK_VALUES

    def _tensor(self, name: str, key: str) -> str:
        if not self._is_layer(name):
            return name
        end, theirs = self._layers.end(name), self._dump.tensors[key]()
        if self._is_block(end) or isinstance(theirs, BlockScaled):
            return end
        if isinstance(theirs, str) and key in self._dump.bare:
            theirs = self._dump.read(key, self._run.tensor(end))
        if isinstance(theirs, str):
            return end
        return self._layers.meant(name, theirs, self._supplied)

    def in_file(self, file: str) -> Iterator[str]:
        """The tensors that a file is named for."""
        for stem in stems(file):
            for name in self._names(stem):
                yield self._layers.end(name) if self._is_layer(name) else name


def _file_of(key: str) -> str:
    stem = key[:-4] if key.lower().endswith(".npy") else key  # a mapping made from files
    return _NUMBER.sub("", stem) + ".npy"


def stems(file: str) -> list[str]:
    """Without up to two suffixes, as in `y.npy.gz`."""
    return [file.rsplit(".", count)[0] for count in range(3)]
