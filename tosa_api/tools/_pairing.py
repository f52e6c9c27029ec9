"""Finds each tensor's counterpart, in another graph or among dumped tensors."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

import numpy as np

from tosa_api import npy
from tosa_api._generated.enums import DType
from tosa_api._typing import Array, TensorLike
from tosa_api.bulk import archives
from tosa_api.errors import ValidationError
from tosa_api.graph.ir import Block
from tosa_api.tools._costs import constant_names

#: Reads each dumped tensor when it is needed, by its key.
Dump = dict[str, Callable[[], Array]]

#: In MLIR's locations, a quoted text is a file if a line number follows, and otherwise a name.
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"(:[0-9])?', re.DOTALL)
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)", re.DOTALL)
#: What keeps two names that have the same file name apart.
_NUMBER = re.compile(r"~[0-9]+$")


def location_names(location: str | None) -> list[str]:
    """The names in an exporter's text. Text that is not MLIR's is itself a name."""
    if not location:
        return []
    names = [_unescaped(text) for text, line in _QUOTED.findall(location) if not line]
    return names if location.startswith("loc(") else [location, *names]


def _unescaped(text: str) -> str:
    def byte(match: re.Match[bytes]) -> bytes:
        return bytes([int(match[1], 16)]) if len(match[1]) == 2 else match[1]

    return _ESCAPE.sub(byte, text.encode(errors="replace")).decode(errors="replace")


def computed(block: Block) -> list[str]:
    """The operators' results, in order. A shape counts only if it is an output."""
    names = (name for operator in block.operators for name in operator.outputs)
    shapes = {name for name, tensor in block.tensors.items() if tensor.tosa_dtype is DType.SHAPE}
    return [name for name in names if name not in shapes or name in block.outputs]


def by_location(block: Block) -> dict[str, str]:
    """For each name in a location, the result of the last operator that has it.

    A constant may carry its reader's location and stand anywhere, so it is a last resort.
    """
    constants, results = constant_names(block), set(computed(block))
    found = {}
    for operator in sorted(block.operators, key=lambda one: constants.isdisjoint(one.outputs)):
        if operator.outputs and operator.outputs[0] in results:
            found.update(dict.fromkeys(location_names(operator.location), operator.outputs[0]))
    return found


def pair_keys(block: Block, keys: Collection[str]) -> dict[str, str]:
    """The tensor that each key means, if any. A key may also be the file name for just one name."""
    meanings = by_location(block) | {name: name for name in (*block.inputs, *computed(block))}
    by_file = defaultdict(set)
    for key, name in meanings.items():
        if key not in keys:
            by_file[npy.file_names([key])[key]].add(name)
    pairs = {}
    for key in keys:
        found = {meanings[key]} if key in meanings else by_file[_NUMBER.sub("", key) + ".npy"]
        if len(found) == 1:
            (pairs[key],) = found
    return pairs


def pair_graphs(ours: Block, theirs: Block) -> dict[str, str]:
    """Our tensor for each of theirs: by location, by name, and outputs also by position."""
    our_layers, their_layers = by_location(ours), by_location(theirs)
    pairs = {name: our_layers[key] for key, name in their_layers.items() if key in our_layers}
    # Two exports may give one serial number to different layers, which their locations reveal.
    our_sources, their_sources = _sources(ours), _sources(theirs)
    same_name = [
        (name, name)
        for name, source in their_sources.items()
        if name in our_sources and not _disagree(source, our_sources[name])
    ]
    same_count = len(ours.outputs) == len(theirs.outputs)
    same_position = list(zip(theirs.outputs, ours.outputs, strict=True)) if same_count else []
    taken = set(pairs.values())
    for key, name in same_name + same_position:
        if key not in pairs and name not in taken:
            pairs[key] = name
            taken.add(name)
    return pairs


def _sources(block: Block) -> dict[str, set[str]]:
    """The names in the location of each result's operator."""
    results = set(computed(block))
    return {
        name: set(location_names(operator.location))
        for operator in block.operators
        for name in operator.outputs
        if name in results
    }


def _disagree(first: set[str], second: set[str]) -> bool:
    return bool(first and second and first.isdisjoint(second))


def dump_in(path: Path) -> Dump:
    """An .npz archive, or a folder, in which a key's slashes may be subfolders."""
    if not path.is_dir():
        return {key: functools.partial(archives.read, path, key) for key in archives.keys(path)}
    return {
        file.relative_to(path).as_posix().removesuffix(".npy"): functools.partial(npy.read, file)
        for file in sorted(path.rglob("*.npy"))
        if file.is_file()
    }


def dump_of(tensors: Mapping[str, TensorLike]) -> Dump:
    for key in tensors:
        if not isinstance(key, str):
            raise ValidationError(f"a dump's keys must be names, got {key!r}")
    return {key: functools.partial(_array, tensors, key) for key in tensors}


def _array(tensors: Mapping[str, TensorLike], key: str) -> Array:
    tensor = tensors[key]
    if hasattr(tensor, "__dlpack__") and not hasattr(tensor, "__array__"):
        return np.from_dlpack(tensor)  # type: ignore[arg-type]
    return np.asarray(tensor)
