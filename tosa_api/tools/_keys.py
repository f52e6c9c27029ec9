"""What a dump's keys mean in a graph."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from tosa_api import npy
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import Op
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import ValidationError
from tosa_api.tools import _name_map
from tosa_api.tools._difference import can_hold
from tosa_api.tools._dumps import Dump, scales_key
from tosa_api.tools._file_keys import NUMBER, Dumped, numbered_keys
from tosa_api.tools._locations import Layers
from tosa_api.tools._run import Run
from tosa_api.tools._state import State

#: What an exporter applies to a weight, under the weight's location, to lay it out for TOSA.
_LAYOUTS = (Op.IDENTITY, Op.RESHAPE, Op.REVERSE, Op.TRANSPOSE)


def ambiguity(names: list[str]) -> str:
    return f"could mean any of {names}{_name_map.HINT}"


def is_literal(run: Run, name: str) -> bool:
    return name in run.constants and not run.writers[name].inputs


def _is_stored(run: Run, name: str) -> bool:
    """Whether it is a weight, perhaps in a new layout."""
    return name in run.constants and is_literal(run, _before_layouts(run, name))


def _before_layouts(run: Run, name: str) -> str:
    while run.writers[name].op in _LAYOUTS:
        name = run.writers[name].inputs[0]
    return name


class Keys:
    """What a dump's keys mean: tensors' names, names in locations, or file names for either."""

    def __init__(self, run: Run, dump: Dump, names: Mapping[str, str] | None) -> None:
        self._run, self._dump, self._layers = run, dump, Layers(run)
        self._own = {*run.block.inputs, *run.writers}
        self._known = self._own | self._layers.members.keys()
        self.state = State(run.block)
        weights = {name for name in self._known if run.constants.issuperset(self._forms(name))}
        known = self._known | self.state.names.keys()
        #: The keys whose meaning the user gave.
        self.mapped = mapped = _name_map.checked(names, dump.tensors, known, weights)
        unmapped = dump.tensors.keys() - mapped.keys()
        self._by_file: dict[str, list[str]] = defaultdict(list)
        for name in sorted(self._known - unmapped):
            self._by_file[npy.file_names([name])[name]].append(name)
        self._variables: dict[str, list[str]] = defaultdict(list)
        for alias, name in self.state.names.items():
            self._variables[npy.file_names([alias])[alias]].append(name)
        #: The outputs by the files that `tosa-api run` writes, if all of those are there.
        self._written = {file[:-4]: n for n, file in npy.file_names(run.block.outputs).items()}
        if not self._written.keys() <= unmapped:
            self._written = {}
        self._marked = self._by_digest()
        #: The keys whose meaning is beyond doubt.
        self._exact = self._marked | numbered_keys(run.block, unmapped)
        for key, name in mapped.items():
            is_tensor = name in self._known
            self._exact[key] = Dumped(name) if is_tensor else Dumped(self.state.names[name], True)
        #: The keys that are spelt like several names, but whose files fit only one.
        self._fitted: dict[str, str] = {}
        self._take({key: one for key in dump.tensors if (one := self._only_fit(key, weights))})
        #: What a report says of each of those keys.
        self.guessed = self._sound_guesses() if self._fitted else {}
        self._take({key: self._fitted[key] for key in self.guessed})
        self._check_distinct(mapped)

    def _take(self, fitted: dict[str, str]) -> None:
        """Read the dump with these guesses."""
        run, self._fitted = self._run, fitted
        self._supplied = {name for key in self._dump.tensors for name in self._names(key)}
        # A key may be one tensor's name and also occur in another's location. It is read as a
        # location if all inner keys occur in locations, and some are no tensor's name.
        inner = self._supplied - run.outputs - set(run.block.inputs)
        located = self._layers.members.keys()
        self._by_location = bool(inner - self._own) and inner <= located

    def _sound_guesses(self) -> dict[str, str]:
        """The guesses that alone claim their tensors, and that cannot hide a fault."""
        meant = {
            key: found[0] for key in self._dump.tensors if len(found := self.tensors(key)) == 1
        }
        claims, notes = Counter(meant.values()), {}
        for key in self._fitted:
            # A result with no file of its own may have been written here, in the wrong size.
            rivals = [name for name in self._candidates(key) if name not in claims]
            rivals = [name for name in rivals if not _is_stored(self._run, name)]
            rivals += self._variables.get(_file_of(key), [])
            if claims[meant[key]] == 1 and not rivals:
                notes[key] = f"was taken for {meant[key]!r} by its size"
        return notes

    def _candidates(self, key: str) -> Iterator[str]:
        """The tensors that a fitted key is spelt like."""
        for name in self._by_file[_file_of(key)]:
            if name in self._own:
                yield name
            if name in self._layers.members and name != self._fitted[key]:
                yield self._layers.end(name)

    def _by_digest(self) -> dict[str, Dumped]:
        found = [*map(Dumped, self._known), *(Dumped(n, True) for n in self.state.declared)]
        return {one.marked + suffix: one for one in found for suffix in ("", ".npy")}

    def _only_fit(self, key: str, weights: set[str]) -> str | None:
        """Sizes and types decide. Agreement with our values never does: it could hide a fault."""
        names = self._names(key)
        if len(names) < 2 or weights.issuperset(names):
            return None
        fitting = [n for n in names if any(self._fits(key, one) for one in self._forms(n))]
        return fitting[0] if len(fitting) == 1 else None

    def _forms(self, name: str) -> list[str]:
        """Every tensor that the name could stand for."""
        return [name] * (name in self._own) + self._layers.members.get(name, [])

    def _fits(self, key: str, name: str) -> bool:
        tensor = self._run.tensor(name)
        theirs = self._dump.read(key, tensor)
        if isinstance(theirs, str):
            return False
        if self._is_block(name):
            return True
        return theirs.itemsize >= tensor.dtype.itemsize and can_hold(tensor, theirs)

    def _check_distinct(self, mapped: Mapping[str, str]) -> None:
        keys: dict[Dumped, str] = {}
        for key in mapped:
            tensors = self.tensors(key)
            one = Dumped(tensors[0]) if tensors else self._exact[key]
            if keys.setdefault(one, key) != key:
                raise ValidationError(f"names maps both {keys[one]!r} and {key!r} to {one.name!r}")

    def _names(self, key: str) -> list[str]:
        if exact := self._exact.get(key):
            return [] if exact.is_variable else [exact.name]
        if key in self._fitted:
            return [self._fitted[key]]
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

    def _is_layer(self, name: str, key: str) -> bool:
        if name not in self._own:
            return True
        if key in self._marked:
            return False
        members = self._layers.members.get(name)
        is_port = name in self._run.outputs or name in self._run.block.inputs
        return self._by_location and members is not None and not is_port

    def is_own_name(self, key: str) -> bool:
        # A file that was mapped to a weight, or taken for one, must never be passed over.
        if key in self.mapped or key in self._fitted:
            return True
        return not any(self._is_layer(n, key) for n in self._names(key))

    def is_laid_out(self, key: str, name: str) -> bool:
        """Whether the key is the location of a weight, of which `name` is a new layout."""
        if self.is_own_name(key):
            return False
        name, layers = _before_layouts(self._run, name), set(self._names(key))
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
        if not self._is_layer(name, key):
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
                yield self._layers.end(name) if self._is_layer(name, stem) else name


def _file_of(key: str) -> str:
    stem = key[:-4] if key.lower().endswith(".npy") else key  # a mapping made from files
    return NUMBER.sub("", stem) + ".npy"


def stems(file: str) -> list[str]:
    """Without up to two suffixes, as in `y.npy.gz`."""
    return [file.rsplit(".", count)[0] for count in range(3)]
