"""Finds each input's samples in the paths that a user gives, and accounts for all else there."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from tosa_api import npy
from tosa_api.bulk import archives, names, scales
from tosa_api.bulk.sources import Place, holds_several, is_split
from tosa_api.bulk.surplus import Found, Likeness, Surplus, arrays_at, arrays_in
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor


class _MissingError(ValidationError):
    """A folder or an archive does not hold these inputs by name."""


class Layout:
    """Decides where each input's samples are.

    `paths` has a path for each tensor, or one for all. `written` are the job's own files, and
    `labels` is where the labels are; neither is taken for samples. If the job `quantizes`, the
    samples are floats.
    """

    def __init__(
        self,
        tensors: Sequence[Tensor],
        paths: Sequence[Path],
        written: Iterable[Path],
        *,
        labels: Place | None,
        quantizes: bool,
    ) -> None:
        self.tensors, self.paths, self.quantizes = tensors, paths, quantizes
        self.labels = labels
        self.written = set(map(_located, written))
        self.surplus = Surplus(
            [*(one.name for one in tensors), *_stems(tensors)],
            (Path(path).stem for path in self.written if names.is_npy(path)),
        )
        #: What `find` saw and did not take for samples.
        self.unread: list[str] = []

    def find(self) -> list[Place]:
        """A place for each tensor, followed by one for its scales if those are stored apart.

        Raises if something that looks like a sample would be left unread.
        """
        self.unread = []
        return scales.with_scales(self.tensors, self.of_values(), self.quantizes)

    def of_values(self) -> list[Place]:
        if len(self.paths) == 1:
            return self.paired(self.places_in(self.tensors, self.paths[0]))
        groups = defaultdict(list)
        for tensor, path in zip(self.tensors, self.paths, strict=True):
            groups[path].append(tensor)
        places = {path: iter(self.shared(group, path)) for path, group in groups.items()}
        return self.paired([next(places[path]) for path in self.paths])

    def shared(self, tensors: Sequence[Tensor], path: Path) -> list[Place]:
        """The places of inputs that were all given this path.

        Each takes the entry with its name if the path has one for each. Otherwise all read the same
        samples.
        """
        if len(tensors) > 1:
            try:
                return self.places_in(tensors, path, by_name=True)
            except _MissingError:
                pass
        return [self.places_in([tensor], path)[0] for tensor in tensors]

    def places_in(
        self, tensors: Sequence[Tensor], path: Path, by_name: bool = False
    ) -> list[Place]:
        if not holds_several(path):
            return [Place(path)] * len(tensors)
        if path.is_dir():
            return self.in_folder(tensors, path)
        with archives.at(path) as archive:
            return self.in_archive(tensors, archive, by_name)

    def in_archive(
        self, tensors: Sequence[Tensor], archive: archives.Archive, by_name: bool
    ) -> list[Place]:
        path, likeness = archive.path, Likeness(tensors, self.quantizes)
        labels = self.labels.member if self.labels and self.holds_labels(path) else None
        keys = self.without_scales(tensors, [key for key in archive.keys if key != labels])
        members = [tensor.name for tensor in tensors]
        if not all(member in archive for member in members):
            in_order = [f"arr_{index}" for index in range(len(members))]
            if set(in_order) == set(keys) and not by_name:
                members = in_order
            elif len(members) == len(keys) == 1:
                members = keys
            elif labels and len(members) == len(found := _fitting(archive, keys, likeness)) == 1:
                members = found
            else:
                raise _MissingError(
                    f"the graph's inputs are {members}, but {str(path)!r} holds {keys}"
                )
        count = _count(arrays_in(archive, members[0]))
        taken = set(members)
        others = [key for key in keys if key not in taken]
        for key in others:
            if self.surplus.any_in(arrays_in(archive, key), likeness, count, among_files=False):
                raise ValidationError(
                    f"{str(path)!r} holds {names.listed(members)} with an input's samples, but "
                    f"also {key!r}, which looks like more of them; save each input's samples as "
                    "one array, with np.stack, and leave out the rest"
                )
        self.unread += [f"{path}:{key}" for key in (*others, *archive.others)]
        return [Place(path, member) for member in members]

    def in_folder(self, tensors: Sequence[Tensor], path: Path) -> list[Place]:
        entries, stems = self.without_scales(tensors, self.entries(path)), _stems(tensors)
        by_stem = defaultdict(list)
        for entry in entries:
            by_stem[names.stem(entry)].append(entry)
        named = [_named(path, by_stem[stem]) for stem in stems]
        taken = [entry for entry in named if entry is not None]
        likeness = Likeness(tensors, self.quantizes)
        if len(tensors) == 1 and (not taken or _is_numbered(likeness, path / taken[0], entries)):
            return [self.samples(tensors[0], path)]
        if len(taken) < len(tensors):
            missing = [f"{stem}.npy" for stem, one in zip(stems, named, strict=True) if not one]
            raise _MissingError(
                f"{str(path)!r} must hold a stack for each input, or a folder of samples named "
                f"without the .npy, but lacks {names.listed(missing)}"
            )
        places = [
            self.samples(tensor, path / entry) if (path / entry).is_dir() else Place(path / entry)
            for tensor, entry in zip(tensors, taken, strict=True)
        ]
        first = places[0]
        count = _count(arrays_at(first.path)) if first.files is None else len(first.files)
        for entry in self.others(path, entries, set(taken)):
            if (path / entry).is_dir() and not self.surplus.is_named_for_input(entry):
                continue
            arrays = arrays_at(path / entry, self.is_ours)
            if self.surplus.any_in(arrays, likeness, count, among_files=False):
                raise ValidationError(
                    f"{str(path)!r} holds {names.listed(taken)} with an input's samples, but also "
                    f"{entry!r}, which looks like more of them; give each input's own path, or "
                    "rename the files so that none is named for an input"
                )
        return places

    def samples(self, tensor: Tensor, path: Path) -> Place:
        entries = self.without_scales([tensor], self.entries(path))
        files = names.in_order(list(filter(_is_sample, entries)))
        likeness = Likeness([tensor], self.quantizes)
        for entry in self.others(path, entries, set(files)):
            arrays = arrays_at(path / entry, self.is_ours)
            if self.surplus.any_in(arrays, likeness, len(files), among_files=True):
                raise ValidationError(
                    f"{str(path / entry)!r} seems to hold samples, but only the .npy files "
                    f"directly in {str(path)!r} are read; make it such files, or move it elsewhere"
                )
        return Place(path, files=files)

    def others(self, folder: Path, entries: Sequence[str], taken: Collection[str]) -> list[str]:
        """Add the entries that are not read to `unread`, and return those that might be samples."""
        found = []
        for entry in entries:
            if entry in taken or self.is_ours(path := folder / entry):
                continue
            is_hidden = entry[0] == "."
            if is_hidden and (path.is_dir() or _count(arrays_at(path), default=-1) < 0):
                continue  # such as .DS_Store, and the ._ files of macOS
            self.unread.append(str(path))
            original, suffix, _ = entry.rpartition(".npy")
            is_backup = original + suffix in taken
            if not (is_hidden or is_backup):
                found.append(entry)
        return found

    def entries(self, folder: Path) -> list[str]:
        found = sorted(os.listdir(folder))
        if self.labels and self.labels.member is None:
            name = self.labels.path.name
            if name in found and self.holds_labels(folder / name):
                found.remove(name)
        return found

    def without_scales(self, tensors: Sequence[Tensor], entries: list[str]) -> list[str]:
        plain = [one for one in tensors if not is_split(one, self.quantizes)]
        if len(plain) == len(tensors):
            return entries
        return scales.without_scales(entries, {*(one.name for one in plain), *_stems(plain)})

    def holds_labels(self, path: Path) -> bool:
        return self.labels is not None and path.resolve() == self.labels.path.resolve()

    def is_ours(self, path: Path) -> bool:
        return _located(path) in self.written

    def paired(self, places: list[Place]) -> list[Place]:
        """With each folder's files in the order of their partners in the first folder."""
        first = next((place for place in places if place.files), None)
        for index, place in enumerate(places):
            if first and first.files and place.files and len(place.files) == len(first.files):
                found = names.partners(first.files, place.files)
                if isinstance(found, tuple):
                    raise ValidationError(
                        f"the files of {str(first.path)!r} and {str(place.path)!r} do not pair "
                        f"up: {found[0]!r} would run with {found[1]!r}; give a sample's files "
                        "the same name or number"
                    )
                places[index] = place._replace(files=found)
        return places


def _fitting(archive: archives.Archive, keys: Sequence[str], likeness: Likeness) -> list[str]:
    arrays = (one for key in keys for one in arrays_in(archive, key))
    return [key for (key,), header in arrays if likeness.fits_stack(header.shape)]


def _stems(tensors: Sequence[Tensor]) -> list[str]:
    files = npy.file_names(tensor.name for tensor in tensors)
    return [names.stem(files[tensor.name]) for tensor in tensors]


def _located(path: Path) -> str:
    """Equal for two spellings of one entry of a folder."""
    return os.path.realpath(path) if path.is_dir() else str(path.parent.resolve() / path.name)


def _is_sample(entry: str) -> bool:
    return names.is_npy(entry) and entry[0] != "."


def _count(arrays: Iterable[Found], default: int = 0) -> int:
    """The first array's leading size."""
    return next((header.shape[0] if header.shape else 0 for _, header in arrays), default)


def _named(folder: Path, entries: Sequence[str]) -> str | None:
    """Of the entries with an input's name, the one that has its samples."""
    stacks = [entry for entry in entries if names.is_npy(entry)]
    folders = [entry for entry in entries if entry not in stacks and (folder / entry).is_dir()]
    found = stacks + [one for one in folders if any(map(_is_sample, os.listdir(folder / one)))]
    if len(found) > 1:
        raise ValidationError(
            f"{str(folder)!r} holds both {found[0]!r} and {found[1]!r} for one input; "
            "give the path of the one to read"
        )
    return next(iter(found or folders), None)


def _is_numbered(likeness: Likeness, named: Path, entries: Sequence[str]) -> bool:
    """Whether the file with the input's name is one sample of many: input_0.npy, input_1.npy..."""
    files = list(filter(_is_sample, entries))
    if len(files) < 2 or not named.is_file() or len(set(map(names.series, files))) > 1:
        return False
    return any(
        likeness.fits_sample(shape) and not (likeness.fits_stack(shape) and shape[0] > 1)
        for shape in (one.header.shape for one in arrays_at(named))
    )
