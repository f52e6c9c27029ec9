"""YAML whose values remember their line, so that every mistake can be reported with it."""

from __future__ import annotations

import difflib
import keyword
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

T = TypeVar("T")
MERGE = "tag:yaml.org,2002:merge"
#: With its aliases written out, a value has at most this many characters and levels.
LARGEST, DEEPEST = 4_000_000, 64


class SpecError(Exception):
    """A mistake in a spec. The message starts with its file and line."""


@dataclass(frozen=True)
class Place:
    path: str
    line: int

    def error(self, message: str) -> SpecError:
        return SpecError(f"{self.path}:{self.line}: {message}")


def unknown(place: Place, what: str, name: object, known: Iterable[str]) -> SpecError:
    """The error for a name that is not among those known, with the likeliest one."""
    choices = sorted(known)
    close = difflib.get_close_matches(str(name), choices, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"expected one of {', '.join(choices[:30])}"
    return place.error(f"unknown {what} {name!r}" + (f"; {hint}" if choices else ""))


@dataclass(frozen=True)
class Item:
    """A scalar, a list of items or a mapping from text to items."""

    value: Any
    place: Place

    def expect(self, kind: type[T], described: str) -> T:
        if type(self.value) is not kind:
            raise self.place.error(f"expected {described}, got {self.plain()!r}")
        return self.value

    def text(self) -> str:
        return self.expect(str, "text")

    def flag(self) -> bool:
        return self.expect(bool, "true or false")

    def number(self) -> int:
        return self.expect(int, "a whole number")

    def items(self) -> list[Item]:
        return self.expect(list, "a list")

    def one_or_more(self) -> list[Item]:
        return self.value if isinstance(self.value, list) else [self]

    def entries(self) -> dict[str, Item]:
        return self.expect(dict, "a mapping")

    def named_entries(self) -> dict[str, Item]:
        """Entries whose keys become identifiers in generated code."""
        for name, item in self.entries().items():
            check_identifier(name, item.place)
        return self.entries()

    def record(self, required: Collection[str] = (), optional: Collection[str] = ()) -> Record:
        for key, item in self.entries().items():
            if key not in required and key not in optional:
                raise unknown(item.place, "key", key, [*required, *optional])
        for key in required:
            if key not in self.value:
                raise self.place.error(f"missing key {key!r}")
        return Record(self.value, self.place)

    def choice(self, what: str, known: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in known:
            raise unknown(self.place, what, self.plain(), known)
        return self.value

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value


class Record(dict[str, Item]):
    """A mapping whose keys have been checked."""

    def __init__(self, entries: dict[str, Item], place: Place) -> None:
        super().__init__(entries)
        self.place = place

    def item(self, key: str, default: object) -> Item:
        return self.get(key, Item(default, self.place))

    def flag(self, key: str) -> bool:
        return self.item(key, False).flag()

    def text(self, key: str) -> str | None:
        return self[key].text() if key in self else None


def check_identifier(name: str, place: Place) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or name[0] == "_":
        raise place.error(f"{name!r} cannot be a name: use letters, digits and underscores")
    return name


def read_text(path: Path, encoding: str = "utf-8-sig") -> str:
    """A file's text, with its line endings unchanged."""
    try:
        return path.read_bytes().decode(encoding)
    except OSError as error:
        raise SpecError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Place(str(path), line).error("this is not UTF-8 text") from None


def read(path: Path, content: str | None = None) -> Item:
    """Parse a YAML file, or `content` in its place."""
    text = read_text(path) if content is None else content
    try:
        loader = yaml.SafeLoader(text)
        root = loader.get_single_node()
        if root is None:
            raise Place(str(path), 1).error("the file is empty")
        return _Converter(loader, str(path)).convert(root)
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Place(str(path), line).error(
            f"character {error.character:#x} is not allowed"
        ) from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error)
        raise Place(str(path), mark.line + 1 if mark else 1).error(problem) from None
    except RecursionError:
        raise Place(str(path), 1).error("values nest too deeply, or contain themselves") from None


class _Converter:
    def __init__(self, loader: yaml.SafeLoader, path: str) -> None:
        self.loader = loader
        self.path = path
        self.done: dict[int, Item] = {}  # an alias costs nothing, however often it is used
        self.extents: dict[int, tuple[int, int]] = {}  # the size and depth of each list and mapping

    def place(self, node: yaml.Node) -> Place:
        return Place(self.path, node.start_mark.line + 1)

    def convert(self, node: yaml.Node) -> Item:
        if id(node) not in self.done:
            value: object
            if isinstance(node, yaml.MappingNode):
                value = self.mapping(node)
            elif isinstance(node, yaml.SequenceNode):
                value = [self.convert(child) for child in node.value]
            else:
                value = self.scalar(node)
            self.done[id(node)] = self.measured(Item(value, self.place(node)))
        return self.done[id(node)]

    def measured(self, item: Item) -> Item:
        """Record the item's expanded size and depth, and refuse it above LARGEST or DEEPEST.

        Aliases of aliases could make a few lines stand for more than fits in memory.
        """
        if isinstance(item.value, list | dict):
            children = item.value.values() if isinstance(item.value, dict) else item.value
            found = [self.extents.get(id(c.value)) or (len(str(c.value)), 0) for c in children]
            size = sum(size + 1 for size, _ in found)
            depth = 1 + max((depth for _, depth in found), default=0)
            if size > LARGEST or depth > DEEPEST:
                raise item.place.error("values nest too deeply, or their aliases unfold too far")
            self.extents[id(item.value)] = size, depth
        return item

    def scalar(self, node: yaml.Node) -> object:
        try:
            value = self.loader.construct_object(node)
            str(value).encode()  # an escape can make half a surrogate pair
        except (ValueError, KeyError, AttributeError):
            raise self.place(node).error(f"cannot read the value {node.value!r}") from None
        return value

    def mapping(self, node: yaml.MappingNode) -> dict[str, Item]:
        """Entries in written order; `<<` splices others in, and an entry's own value wins."""
        entries: dict[str, Item] = {}
        own: set[str] = set()
        for key, child in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.place(key).error("a key must be plain text")
            if key.value in own:
                raise self.place(key).error(f"duplicate key {key.value!r}")
            own.add(key.value)
            item = self.convert(child)
            if key.tag == MERGE:
                for merged in item.one_or_more():
                    for name, value in merged.entries().items():
                        entries.setdefault(name, value)
            elif isinstance(child, yaml.ScalarNode):
                entries[key.value] = item
            else:  # a block starts on the line after its key, but a reader looks for the key
                entries[key.value] = Item(item.value, self.place(key))
        return entries
