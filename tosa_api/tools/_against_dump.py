"""Pairs a graph's tensors with dumped ones, by their keys."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tosa_api._generated.enums import Op
from tosa_api.errors import ValidationError
from tosa_api.tools._dumps import IN_NCHW, OTHER_FORMAT, Dump
from tosa_api.tools._keys import Keys, ambiguity, is_literal, stems
from tosa_api.tools._name_map import HINT
from tosa_api.tools._pairing import NO_COUNTERPART, Pairing
from tosa_api.tools._run import Run
from tosa_api.tools._state import final_values


def pair_dump(
    pairing: Pairing,
    dump: Dump,
    outputs_only: bool,
    name_map: Mapping[str, str] | None,
    strict: bool,
) -> set[str]:
    """Add the dump's tensors to `pairing`. Returns the keys that name something in the graph."""
    run, keys = pairing.run, Keys(pairing.run, dump, name_map)
    pairing.noun, other_files = dump.noun, dump.other_files
    scales = keys.of_scales()
    meant = {key: keys.tensors(key) for key in dump.tensors if key not in scales}
    variables = {key: found for key in meant if not meant[key] and (found := keys.variables(key))}
    known = {key for key, names in meant.items() if names or key in variables} | scales
    # The key of y.out.bin is `y.out`, which names nothing. Report it as an unreadable file of y.
    misnamed = (file for key, file in dump.files if key in dump.bare and key not in known)
    dump = dump._replace(other_files=(*dump.other_files, *misnamed))
    if outputs_only:
        meant = {key: names for key, names in meant.items() if run.outputs.intersection(names)}
    pairing.guessed = {key: note for key, note in keys.guessed.items() if key in meant}
    run.compute(names[0] for names in meant.values() if len(names) == 1)
    in_regions = set(_region_results(run))
    for key, names in meant.items():
        if len(names) == 1:
            _pair(pairing, names[0], key, dump, keys)
        elif not all(is_literal(run, name) for name in names):
            pairing.add_stray(key, ambiguity(names))
        elif not names and key in in_regions:
            pairing.add_stray(key, "is inside a branch or a loop, whose tensors are not kept")
        elif key not in variables:
            pairing.unpaired[key] = NO_COUNTERPART + HINT
    _pair_variables(pairing, dump, keys, variables)
    _note_nchw(pairing, dump, meant)

    wanted = run.outputs if outputs_only else set(run.results)
    folded = set() if outputs_only else {n for n in run.constants if not is_literal(run, n)}
    lacking = (wanted | folded) - {names[0] for names in meant.values() if len(names) == 1}
    for file in dump.other_files:
        for name in lacking.intersection(keys.in_file(file)):
            pairing.add(name, file, OTHER_FORMAT)
    results = [layer for layer in pairing.layers if layer.name in wanted] + pairing.variables
    if all(layer.problem for layer in results):
        raise _nothing_paired(pairing, outputs_only)
    if outputs_only or strict:
        given = {layer.name for layer in pairing.layers}
        for name in dict.fromkeys(run.block.outputs):
            if name not in given:
                pairing.add_missing(name, "the dump lacks this output")
    if not outputs_only:
        failed = {layer.key for layer in pairing.layers + pairing.variables}
        pairing.other_files = [file for file in other_files if file not in failed]
    if strict:
        _fail_the_rest(pairing)
    return known


def _fail_the_rest(pairing: Pairing) -> None:
    """Make whatever would only be reported fail the comparison."""
    failed = {layer.key for layer in pairing.layers}
    rest = pairing.unpaired | dict.fromkeys(pairing.other_files, OTHER_FORMAT)
    for key, reason in rest.items():
        if key not in failed:
            pairing.add_stray(key, reason)
    pairing.other_files, pairing.stated = [], list(pairing.constants)


def _pair(pairing: Pairing, name: str, key: str, dump: Dump, keys: Keys) -> None:
    run = pairing.run
    theirs = dump.read(key, run.tensor(name))
    must_fit = key in keys.mapped or (key in dump.bare and keys.is_own_name(key))
    if name not in run.constants or (must_fit and isinstance(theirs, str)):
        pairing.add(name, key, theirs)
    elif is_literal(run, name) or keys.is_laid_out(key, name):
        pairing.add_constant(name, key, theirs, is_stated=keys.is_own_name(key))
    else:
        pairing.add_folded(name, key, theirs)


def _note_nchw(pairing: Pairing, dump: Dump, meant: Mapping[str, list[str]]) -> None:
    for one in pairing.layers + pairing.constants:
        if one.differing and meant.get(one.key) == [one.name]:
            theirs = dump.read_nchw(one.key, pairing.run.tensor(one.name))
            if not pairing.measured(one.name, one.key, theirs).differing:
                pairing.in_nchw.add(one.key)


def _pair_variables(pairing: Pairing, dump: Dump, keys: Keys, meant: dict[str, list[str]]) -> None:
    state, given = keys.state, {name for names in meant.values() for name in names}
    unread = [
        (name, file)
        for file in dump.other_files
        for stem in stems(file)
        for name in keys.variables(stem)
        if name not in given
    ]
    values = final_values(pairing.run) if meant or unread else {}
    for key, (name, *more) in meant.items():
        tensor = state.declared[name]
        theirs = ambiguity([name, *more]) if more else dump.read(key, tensor)
        pairing.add_variable(name, key, values[name], theirs)
    for name, file in dict.fromkeys(unread):
        pairing.add_variable(name, file, values[name], OTHER_FORMAT)


def _region_results(run: Run) -> Iterator[str]:
    for block in run.block.walk():
        if block is not run.block:
            operators = (one for one in block.operators if one.op not in (Op.CONST, Op.CONST_SHAPE))
            yield from (name for one in operators for name in one.outputs)


def _nothing_paired(pairing: Pairing, outputs_only: bool) -> ValidationError:
    failed = {layer.key for layer in pairing.layers if layer.problem}
    keys = sorted(pairing.unpaired, key=lambda key: key not in failed)[:3]
    reasons = [f"{key!r} {pairing.unpaired[key].removesuffix(HINT)}" for key in keys]
    reasons += [f"for {key!r}, {IN_NCHW}" for key in keys if key in pairing.in_nchw]
    reasons += [f"{one.key!r} {one.problem}" for one in pairing.variables[:3]]
    names = pairing.run.block.outputs if outputs_only else pairing.run.results
    return ValidationError(
        f"no {'output' if outputs_only else 'result'} of the graph has a counterpart: "
        f"{'; '.join(reasons) or 'none was given'}. A key must be a tensor's name, such as "
        f"{list(names[:3])}, or a name in an operator's location{HINT}"
    )
