"""Pairs a graph's tensors with dumped ones, by their keys."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from tosa_api import npy
from tosa_api._generated.enums import Op
from tosa_api.errors import ValidationError
from tosa_api.tools._difference import aligned
from tosa_api.tools._dumps import Dump
from tosa_api.tools._locations import Layers
from tosa_api.tools._pairing import NO_COUNTERPART, Pairing
from tosa_api.tools._run import Run
from tosa_api.tools._state import State, final_values

#: What keeps two names that have the same file name apart.
_NUMBER = re.compile(r"~[0-9]+$")
#: What an exporter applies to a weight, under the weight's location, to lay it out for TOSA.
_LAYOUTS = (Op.IDENTITY, Op.RESHAPE, Op.REVERSE, Op.TRANSPOSE)


def pair_dump(pairing: Pairing, dump: Dump, outputs_only: bool) -> set[str]:
    """Returns the keys that mean something in the graph."""
    run, keys = pairing.run, _Keys(pairing.run, dump)
    meant = {key: keys.tensors(key) for key in dump.tensors}
    variables = {key: found for key in meant if not meant[key] and (found := keys.variables(key))}
    known = {key for key, names in meant.items() if names or key in variables}
    if outputs_only:
        meant = {key: names for key, names in meant.items() if run.outputs.intersection(names)}
    run.compute(names[0] for names in meant.values() if len(names) == 1)
    in_regions = set(_region_results(run))
    for key, names in meant.items():
        if len(names) == 1:
            _pair(pairing, names[0], key, dump, keys)
        elif not all(_is_literal(run, name) for name in names):
            pairing.add_stray(key, f"could mean any of {names}")
        elif not names and key in in_regions:
            pairing.add_stray(key, "is inside a branch or a loop, whose tensors are not kept")
        elif key not in variables:
            pairing.unpaired[key] = NO_COUNTERPART
    _pair_variables(pairing, dump, keys, variables)

    wanted = run.outputs if outputs_only else set(run.results)
    folded = set() if outputs_only else {n for n in run.constants if not _is_literal(run, n)}
    lacking = (wanted | folded) - {names[0] for names in meant.values() if len(names) == 1}
    for file in dump.other_files:
        for name in lacking.intersection(keys.in_file(file)):
            pairing.add(name, file, "is not a .npy file")
    results = [layer for layer in pairing.layers if layer.name in wanted] + pairing.variables
    if all(layer.problem for layer in results):
        raise _nothing_paired(pairing, outputs_only)
    if outputs_only:
        given = {layer.name for layer in pairing.layers}
        for name in dict.fromkeys(run.block.outputs):
            if name not in given:
                pairing.add_missing(name, "the dump lacks this output")
    return known


def _is_literal(run: Run, name: str) -> bool:
    return name in run.constants and not run.writers[name].inputs


def _pair(pairing: Pairing, name: str, key: str, dump: Dump, keys: _Keys) -> None:
    run, theirs = pairing.run, dump.tensors[key]()
    if not isinstance(theirs, str):
        theirs = aligned(run.tensor(name), theirs)
    if name not in run.constants:
        pairing.add(name, key, theirs)
    elif _is_literal(run, name) or keys.is_laid_out(key, name):
        pairing.add_constant(name, key, theirs, is_stated=keys.is_own_name(key))
    else:
        pairing.add_folded(name, key, theirs)


def _pair_variables(pairing: Pairing, dump: Dump, keys: _Keys, meant: dict[str, list[str]]) -> None:
    state, given = keys.state, {name for names in meant.values() for name in names}
    unread = [
        (name, file)
        for file in dump.other_files
        for stem in _stems(file)
        for name in keys.variables(stem)
        if name not in given
    ]
    values = final_values(pairing.run) if meant or unread else {}
    for key, (name, *more) in meant.items():
        theirs = f"could mean any of {[name, *more]}" if more else dump.tensors[key]()
        if not isinstance(theirs, str):
            theirs = aligned(state.declared[name], theirs)
        pairing.add_variable(name, key, values[name], theirs)
    for name, file in dict.fromkeys(unread):
        pairing.add_variable(name, file, values[name], "is not a .npy file")


class _Keys:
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
        return self._by_file.get(_file_of(key), [])

    def variables(self, key: str) -> list[str]:
        """The variables that a key may mean."""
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
        return is_member and _is_literal(self._run, name)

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
        """The tensors that a file is named for."""
        for stem in _stems(file):
            for name in self._names(stem):
                yield self._layers.end(name) if self._is_layer(name) else name


def _file_of(key: str) -> str:
    stem = key[:-4] if key.lower().endswith(".npy") else key  # a mapping made from files
    return _NUMBER.sub("", stem) + ".npy"


def _stems(file: str) -> list[str]:
    """Without up to two suffixes, as in `y.npy.gz`."""
    return [file.rsplit(".", count)[0] for count in range(3)]


def _region_results(run: Run) -> Iterator[str]:
    for block in run.block.walk():
        if block is not run.block:
            operators = (one for one in block.operators if one.op not in (Op.CONST, Op.CONST_SHAPE))
            yield from (name for one in operators for name in one.outputs)


def _nothing_paired(pairing: Pairing, outputs_only: bool) -> ValidationError:
    failed = {layer.key for layer in pairing.layers if layer.problem}
    keys = sorted(pairing.unpaired, key=lambda key: key not in failed)[:3]
    reasons = [f"{key!r} {pairing.unpaired[key]}" for key in keys]
    reasons += [f"{one.key!r} {one.problem}" for one in pairing.variables[:3]]
    names = pairing.run.block.outputs if outputs_only else pairing.run.results
    return ValidationError(
        f"no {'output' if outputs_only else 'result'} of the graph has a counterpart: "
        f"{'; '.join(reasons) or 'none was given'}. A key must be a tensor's name, such as "
        f"{list(names[:3])}, or a name in an operator's location"
    )
