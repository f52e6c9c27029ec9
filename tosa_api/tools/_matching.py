"""Matches two graphs' tensors by their structure, never by whether their values agree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from tosa_api._generated.enums import Op
from tosa_api.tools._difference import shapes_fit
from tosa_api.tools._outline import Outline
from tosa_api.tools._ports import Pair

#: Two tensors may match if this is equal.
Trait = Callable[[Outline, str], Hashable]

#: From the strongest evidence to the weakest: the same operator, attributes and constants; the
#: same operator, shape and type; only the same operator; only the same shape and type.
_TRAITS: tuple[Trait, ...] = (
    lambda side, name: side.step[name],
    lambda side, name: (side.operation(name), side.form(name)),
    lambda side, name: side.operation(name),
    lambda side, name: side.form(name),
)


class Matching:
    """Pairs the tensors of our graph with those of the other, "theirs".

    `partner` maps our tensors to theirs. `firm` holds ours that were paired as outputs, as values
    of variables, or by a location or a chosen name: those must agree however they are computed.
    """

    def __init__(self, ours: Outline, theirs: Outline, inputs: Iterable[Pair]) -> None:
        self.ours, self.theirs = ours, theirs
        self.partner: dict[str, str] = {}
        self.firm: set[str] = set()
        self._taken: set[str] = set()
        self._pairs: list[Pair] = []
        self._free = (set(ours.run.results), set(theirs.run.results))
        self._shared = set(ours.history.values()) & set(theirs.history.values())
        self._paired_layers: set[str] = set()
        for pair in inputs:
            self._add(*pair)

    def match(self, outputs: list[Pair], written: list[Pair]) -> None:
        """`written` are the tensors that the graphs leave in their variables."""
        for name, key in outputs:
            self.firm.add(name)
            self._add(name, key)
        ends = list(outputs)
        for name, key in written:
            if self._are_free(name, key):
                self.firm.add(name)
                self._add(name, key)
                ends.append((name, key))
        self._by_location()
        self._by_chosen_name()
        copy = self._copy(ends)
        for pair in copy:
            if self._may_pair(*pair):
                self._add(*pair)
        if copy:  # results that only repeat an operand, and are still unpaired, stay so
            for side, free in zip((self.ours, self.theirs), self._free, strict=True):
                free -= {name for name in free if side.repeated(name) is not None}
        results = self.ours.run.results, self.theirs.run.results
        self._among(*results, lambda side, name: side.history[name])
        self._among(*results, _TRAITS[0], only_unique=True)
        self._grow()

    def _add(self, name: str, key: str) -> None:
        if name not in self.partner and key not in self._taken:
            self.partner[name] = key
            self._taken.add(key)
            self._pairs.append((name, key))
            self._free[0].discard(name)
            self._free[1].discard(key)

    def _are_free(self, name: str, key: str) -> bool:
        return name in self._free[0] and key in self._free[1]

    def _are_crossed(self, name: str, key: str) -> bool:
        """Whether the two are computed differently, and each just like some other tensor."""
        histories = {self.ours.history[name], self.theirs.history[key]}
        return len(histories) == 2 and histories <= self._shared

    def _may_pair(self, name: str, key: str) -> bool:
        """Whether structure may pair them: locations allow it, and their names have one style."""
        if not self._are_free(name, key):
            return False
        first, second = set(self.ours.layers.names[name]), set(self.theirs.layers.names[key])
        if first and second and first.isdisjoint(second):
            return False
        if name == key:
            return True
        is_located = not self._paired_layers.isdisjoint(first & second)
        return not is_located and self.ours.scheme(name) == self.theirs.scheme(key)

    def _by_location(self) -> None:
        ours, theirs = self.ours.layers, self.theirs.layers
        ends = [(ours.end(n), theirs.end(n), n) for n in theirs.members if n in ours.members]
        order = {
            side: {name: index for index, name in enumerate(side.run.computed)}
            for side in (self.ours, self.theirs)
        }
        # From the last: an operator that fuses two layers gives the later one's result.
        ends.sort(key=lambda end: order[self.ours][end[0]] + order[self.theirs][end[1]])
        for name, key, layer in reversed(ends):
            is_open = self._are_free(name, key) and not self._are_crossed(name, key)
            if is_open and self._fit(name, key):
                self.firm.add(name)
                self._add(name, key)
            if self.partner.get(name) == key:
                self._paired_layers.add(layer)

    def _fit(self, name: str, key: str) -> bool:
        shapes = self.ours.run.inferred[name].shape, self.theirs.run.inferred[key].shape
        return self.ours.form(name)[1] == self.theirs.form(key)[1] and shapes_fit(*shapes)

    def _by_chosen_name(self) -> None:
        for name in self.ours.run.results:
            if self._may_pair(name, name) and not self.ours.may_be_serial(name):
                is_alike = _TRAITS[1](self.ours, name) == _TRAITS[1](self.theirs, name)
                if is_alike and not self._are_crossed(name, name):
                    self.firm.add(name)
                    self._add(name, name)

    def _copy(self, outputs: list[Pair]) -> list[Pair]:
        """Every pair, if the graphs differ only in constants, attributes and no-ops; else none."""
        found: dict[str, str] = {}
        waiting = list(outputs)
        while waiting:
            name, key = self._past_extras(*waiting.pop())
            if found.get(name) == key:
                continue
            if name in found or self.partner.get(name, key) != key:
                return []
            found[name] = key
            if name in self.ours.step and key in self.theirs.step:
                is_alike = self.ours.operation(name) == self.theirs.operation(key)
                if not is_alike or self._are_crossed(name, key):
                    return []
                waiting += self._operands(name, key)
            elif self.partner.get(name) != key:
                return []
        return list(found.items()) if len(set(found.values())) == len(found) else []

    def _past_extras(self, name: str, key: str) -> Pair:
        """Step back over operators that change nothing, and that only one graph has here."""
        ours, theirs = self.ours, self.theirs
        while self.partner.get(name) != key:
            are_results = name in ours.step and key in theirs.step
            if are_results and ours.operation(name) == theirs.operation(key):
                break
            steps = [
                (side.run.writers[one].op is Op.IDENTITY, index, operand)
                for index, (side, one) in enumerate(((ours, name), (theirs, key)))
                if (operand := side.repeated(one)) is not None
            ]
            if not steps:
                break
            _, index, operand = max(steps)  # IDENTITY first: others may be no-ops by chance
            name, key = (name, operand) if index else (operand, key)
        return name, key

    def _operands(self, name: str, key: str) -> Iterator[Pair]:
        """Those in the same position, unless both are constants."""
        ours, theirs = self.ours.run, self.theirs.run
        for pair in zip(ours.writers[name].inputs, theirs.writers[key].inputs, strict=False):
            if pair[0] not in ours.constants or pair[1] not in theirs.constants:
                yield pair

    def _among(
        self, ours: Iterable[str], theirs: Iterable[str], trait: Trait, only_unique: bool = False
    ) -> None:
        """Pair tensors with an equal trait: those of one name, and then the rest in order."""
        groups: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for index, (side, names) in enumerate(((self.ours, ours), (self.theirs, theirs))):
            for name in dict.fromkeys(names):
                if name in self._free[index]:
                    groups[trait(side, name)][index].append(name)
        for names, keys in groups.values():
            if only_unique and (len(names), len(keys)) != (1, 1):
                continue
            same = set(keys)
            for name in names:
                if name in same and self._may_pair(name, name):
                    self._add(name, name)
            left = [n for n in names if n in self._free[0]], [k for k in keys if k in self._free[1]]
            for pair in zip(*left, strict=False):
                if self._may_pair(*pair):
                    self._add(*pair)

    def _grow(self) -> None:
        """Spread from each pair to its neighbours, always by the strongest evidence left."""
        moves = [(trait, move) for trait in _TRAITS for move in (self._backward, self._forward)]
        done = [0] * len(moves)
        while min(done) < len(self._pairs):
            index = next(i for i, count in enumerate(done) if count < len(self._pairs))
            trait, move = moves[index]
            move(*self._pairs[done[index]], trait)
            done[index] += 1

    def _backward(self, name: str, key: str, trait: Trait) -> None:
        if name not in self.ours.step or key not in self.theirs.step:
            return
        if trait is _TRAITS[0]:  # evidence enough to follow operands that have changed places
            writers = self.ours.run.writers[name], self.theirs.run.writers[key]
            self._among(writers[0].inputs, writers[1].inputs, trait)
        elif self.ours.operation(name) == self.theirs.operation(key):
            for ours, theirs in self._operands(name, key):
                self._among([ours], [theirs], trait)

    def _forward(self, name: str, key: str, trait: Trait) -> None:
        ours = (n for reader in self.ours.run.readers[name] for n in reader.outputs)
        theirs = (n for reader in self.theirs.run.readers[key] for n in reader.outputs)
        self._among(ours, theirs, trait)
