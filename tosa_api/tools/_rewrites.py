"""Tells a changed layer from a stretch that another graph computes in another way.

`x + 1 + 2` and `x + 3` begin with like operators, whose results differ. So do two layers of which
one has a changed weight. Only what follows tells them apart.
"""

from __future__ import annotations

from collections.abc import Callable

from tosa_api.tools._matching import Matching
from tosa_api.tools._outline import Outline
from tosa_api.tools._ports import Pair


class Stretches:
    """A stretch is a connected set of our tensors that are not known to agree with theirs."""

    def __init__(self, matching: Matching, agree: Callable[[str, str], bool]) -> None:
        self._ours, self._theirs, self._partner = matching.ours, matching.theirs, matching.partner
        self._agree = agree
        self._our_sources = _repeated(self._ours, set(self._partner))
        self._their_sources = _repeated(self._theirs, set(self._partner.values()))
        #: Union-find links: the tensors of one stretch lead to the same root.
        self._parents = {
            name: name
            for name in self._ours.run.results
            if name not in self._partner or not agree(name, self._partner[name])
        }
        #: Tensors at which the two graphs' operators are not the same.
        self._edits: set[str] = set()
        for name in self._ours.run.results:
            if name not in self._our_sources:
                self._visit(name)
        edited, wrong = (
            {self._stretch(name) for name in names if name in self._parents}
            for names in (self._edits, matching.firm)
        )
        excused = edited - wrong
        #: The tensors in stretches whose operators differ, unless the stretch holds a tensor that
        #: must agree, such as an output.
        self.rewritten = {name for name in self._parents if self._stretch(name) in excused}

    def operands(self, name: str, key: str) -> list[Pair]:
        """The operands of the two tensors' writers, skipping unpaired operators that are no-ops."""
        ours, theirs = self._ours.run.writers[name].inputs, self._theirs.run.writers[key].inputs
        return [
            (self._our_sources.get(a, a), self._their_sources.get(b, b))
            for a, b in zip(ours, theirs, strict=True)
        ]

    def _visit(self, name: str) -> None:
        """Join an operator's result and operands, and note whether the other graph has it too."""
        key = self._partner.get(name)
        joined = [name]
        if key is not None and self._are_alike(name, key):
            is_edit = False
            for ours, theirs in self.operands(name, key):
                if self._correspond(ours, theirs):
                    joined.append(ours)
                elif self._agree(ours, theirs):  # two routes meet before this operator
                    self._edits.add(ours)
                else:
                    joined.append(ours)
                    is_edit = True
        else:
            joined += [self._our_sources.get(n, n) for n in self._ours.run.writers[name].inputs]
            is_edit = True
        unsettled = [one for one in joined if one in self._parents]
        for one in unsettled[1:]:
            self._parents[self._stretch(one)] = self._stretch(unsettled[0])
        if is_edit:
            self._edits.update(unsettled)

    def _stretch(self, name: str) -> str:
        parents = self._parents
        while parents[name] != name:
            parents[name] = parents[parents[name]]
            name = parents[name]
        return name

    def _are_alike(self, name: str, key: str) -> bool:
        ours, theirs = self._ours, self._theirs
        return (
            key in theirs.step
            and ours.operation(name) == theirs.operation(key)
            and ours.form(name) == theirs.form(key)
        )

    def _correspond(self, name: str, key: str) -> bool:
        if name in self._partner:
            return self._partner[name] == key
        return self._ours.is_fixed(name) and self._theirs.is_fixed(key)


def _repeated(side: Outline, paired: set[str]) -> dict[str, str]:
    """For each unpaired result that only repeats an earlier tensor, that tensor."""
    found: dict[str, str] = {}
    for name in side.run.results:
        if name not in paired and (operand := side.repeated(name)) is not None:
            found[name] = found.get(operand, operand)
    return found
