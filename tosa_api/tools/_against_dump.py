"""Pairs a graph's tensors with dumped ones, by their keys."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from tosa_api import npy
from tosa_api.errors import ValidationError
from tosa_api.tools._costs import constant_names
from tosa_api.tools._difference import aligned
from tosa_api.tools._dumps import Dump
from tosa_api.tools._locations import Layers
from tosa_api.tools._pairing import NO_COUNTERPART, Pairing
from tosa_api.tools._run import Run

#: What keeps two names that have the same file name apart.
_NUMBER = re.compile(r"~[0-9]+$")


def pair_dump(pairing: Pairing, dump: Dump, outputs_only: bool) -> None:
    run, keys = pairing.run, _Keys(pairing.run, dump)
    meant = {key: keys.tensors(key) for key in dump.tensors}
    if outputs_only:
        meant = {key: names for key, names in meant.items() if run.outputs.intersection(names)}
    run.compute(names[0] for names in meant.values() if len(names) == 1)
    in_regions = set(_region_results(run))
    for key, names in meant.items():
        if len(names) == 1:
            _pair(pairing, names[0], key, dump, is_own_name=keys.is_own_name(key))
        elif not run.constants.issuperset(names):
            pairing.add_stray(key, f"could mean any of {names}")
        elif not names and key in in_regions:
            pairing.add_stray(key, "is inside a branch or a loop, whose tensors are not kept")
        else:
            pairing.unpaired[key] = NO_COUNTERPART

    wanted = run.outputs if outputs_only else set(run.results)
    lacking = wanted - {layer.name for layer in pairing.layers}
    for file in dump.other_files:
        for name in lacking.intersection(keys.in_file(file)):
            pairing.add(name, file, "is not a .npy file")
    if not any(layer.name in wanted and not layer.problem for layer in pairing.layers):
        raise _nothing_paired(pairing, outputs_only)
    if outputs_only:
        given = {layer.name for layer in pairing.layers}
        for name in dict.fromkeys(run.block.outputs):
            if name not in given:
                pairing.add_missing(name, "the dump lacks this output")


def _pair(pairing: Pairing, name: str, key: str, dump: Dump, is_own_name: bool) -> None:
    run, theirs = pairing.run, dump.tensors[key]()
    if not isinstance(theirs, str):
        theirs = aligned(run.tensor(name), theirs)
    if name not in run.constants:
        pairing.add(name, key, theirs)
    elif isinstance(theirs, str) and is_own_name and run.writers[name].inputs:
        pairing.add(name, key, theirs)  # an operator's result, though its operands are constants
    else:
        pairing.add_constant(name, key, theirs)


class _Keys:
    """What a dump's keys mean: tensors' names, names in locations, or file names for either."""

    def __init__(self, run: Run, dump: Dump) -> None:
        self._run, self._dump, self._layers = run, dump, Layers(run)
        self._own = {*run.block.inputs, *run.writers}
        self._known = self._own | self._layers.members.keys()
        self._by_file: dict[str, list[str]] = defaultdict(list)
        for name in sorted(self._known - dump.tensors.keys()):
            self._by_file[npy.file_names([name])[name]].append(name)
        #: The outputs by the files that `tosa-api run` writes, if all of those are there.
        self._written = {file[:-4]: n for n, file in npy.file_names(run.block.outputs).items()}
        if not self._written.keys() <= dump.tensors.keys():
            self._written = {}
        self._supplied = {name for key in dump.tensors for name in self._names(key)}
        # A serial name may be one tensor's and also in another's location. The other keys tell.
        inner = self._supplied - run.outputs - set(run.block.inputs)
        located = self._layers.members.keys()
        self._by_location = bool(inner - self._own) and inner <= located

    def _names(self, key: str) -> list[str]:
        if key in self._known:
            return [key]
        if key in self._written:
            return [self._written[key]]
        stem = key[:-4] if key.lower().endswith(".npy") else key  # a mapping made from files
        return self._by_file.get(_NUMBER.sub("", stem) + ".npy", [])

    def _is_layer(self, name: str) -> bool:
        if name not in self._own:
            return True
        members = self._layers.members.get(name)
        is_port = name in self._run.outputs or name in self._run.block.inputs
        return self._by_location and members is not None and not is_port

    def is_own_name(self, key: str) -> bool:
        return not any(map(self._is_layer, self._names(key)))

    def tensors(self, key: str) -> list[str]:
        """The tensors that a key may mean."""
        return list(dict.fromkeys(self._tensor(name, key) for name in self._names(key)))

    def _tensor(self, name: str, key: str) -> str:
        if not self._is_layer(name):
            return name
        theirs = self._dump.tensors[key]()
        if isinstance(theirs, str):
            return self._layers.end(name)
        return self._layers.meant(name, theirs, self._supplied)

    def in_file(self, file: str) -> Iterator[str]:
        """The tensors that a file is named for, with up to two suffixes, as in `y.npy.gz`."""
        for count in range(3):
            for name in self._names(file.rsplit(".", count)[0]):
                yield self._layers.end(name) if self._is_layer(name) else name


def _region_results(run: Run) -> Iterator[str]:
    for block in run.block.walk():
        if block is not run.block:
            constants = constant_names(block)
            yield from (n for one in block.operators for n in one.outputs if n not in constants)


def _nothing_paired(pairing: Pairing, outputs_only: bool) -> ValidationError:
    failed = {layer.key for layer in pairing.layers if layer.problem}
    keys = sorted(pairing.unpaired, key=lambda key: key not in failed)[:3]
    reasons = [f"{key!r} {pairing.unpaired[key]}" for key in keys]
    names = pairing.run.block.outputs if outputs_only else pairing.run.results
    return ValidationError(
        f"no {'output' if outputs_only else 'result'} of the graph has a counterpart: "
        f"{'; '.join(reasons) or 'none was given'}. A key must be a tensor's name, such as "
        f"{list(names[:3])}, or a name in an operator's location"
    )
