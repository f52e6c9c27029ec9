"""Edits YAML as text, at the places that its parser reports, so that comments and layout stay."""

from __future__ import annotations

import textwrap
from typing import Any

import yaml

ALIAS = "alias"
WIDTH = 100


class _Loader(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias stays a node of its own, so that every node's marks are where it is written."""
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        event = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode(ALIAS, event.anchor, event.start_mark, event.end_mark)


def flow(value: object) -> str:
    """A value on one line."""
    dumped = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=1 << 30)
    return dumped.strip()[1:-1].replace("'", '"')


def child(mapping: yaml.Node, key: str) -> yaml.Node | None:
    """The value that is written under the key, not one that `<<` brings in."""
    entries = mapping.value if isinstance(mapping, yaml.MappingNode) else ()
    return next((value for name, value in entries if name.value == key), None)


class Document:
    """Collects edits to one text. Those at the same place keep their order, innermost first."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.root: yaml.Node | None = yaml.compose(text, _Loader)
        self.edits: list[tuple[int, int, int, str]] = []  # start, depth, end, new text
        self.filled: set[int] = set()

    def edited(self) -> str:
        newline = "\r\n" if "\r\n" in self.text else "\n"
        pieces, done = [], 0
        for start, _, end, new in sorted(self.edits, key=lambda edit: (edit[0], -edit[1])):
            pieces += [self.text[done:start], new.replace("\n", newline)]
            done = end
        return "".join([*pieces, self.text[done:]])

    def is_own(self, node: yaml.Node | None) -> bool:
        """Whether it is a collection that nothing else can refer to."""
        return isinstance(node, yaml.CollectionNode) and self.text[node.start_mark.index] != "&"

    def end(self, node: yaml.Node) -> int:
        """The offset where a node's text ends, before any comments that its `end_mark` includes."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            last = node.value[-1]
            node = last[1] if isinstance(node, yaml.MappingNode) else last
        return len(self.text[: node.end_mark.index].rstrip())

    def put(self, mapping: yaml.Node, key: str, value: object) -> None:
        """Add an entry, or replace its value."""
        for name, old in mapping.value:
            if name.value == key:
                self.edits.append((name.end_mark.index, 0, self.end(old), f": {flow(value)}"))
                return
        self.add(mapping, f"{flow(key)}: {flow(value)}")

    def put_block(self, mapping: yaml.Node, key: str, entries: dict[str, Any], gap: str) -> None:
        """Add `key` after the text `gap`, with each of its `entries` on a line of its own."""
        if _is_flow(mapping):
            return self.put(mapping, key, entries)
        lines = [f"{flow(name)}: {flow(value)}" for name, value in entries.items()]
        width = WIDTH - _indent(mapping)
        wrapped = [_wrap(line, width, "  ", "    ") for line in lines]
        self.add(mapping, "\n".join([f"{gap}{flow(key)}:", *wrapped]))

    def extend(self, sequence: yaml.Node, values: list[Any]) -> None:
        if not _is_flow(sequence):
            for value in values:
                self.add(sequence, f"- {flow(value)}")
        elif values:
            start = sequence.start_mark.index
            line = self.text[self.text.rfind("\n", 0, start) + 1 : start]
            indent = " " * (len(line) - len(line.lstrip()) + 2)
            self.add(sequence, "\n" + _wrap(flow(values)[1:-1], WIDTH, indent, indent))

    def add(self, collection: yaml.Node, entry: str) -> None:
        if not _is_flow(collection):
            at, indent = self.end(collection), _indent(collection)
            at += len(self.text[at:].partition("\n")[0].rstrip("\r"))  # past a comment
            self.edits.append((at, indent, at, "\n" + textwrap.indent(entry, " " * indent)))
            return
        at = collection.end_mark.index - 1
        if collection.value:
            last = collection.value[-1]
            at = self.end(last[1] if isinstance(collection, yaml.MappingNode) else last)
        if collection.value or id(collection) in self.filled:
            entry = ("," if entry.startswith("\n") else ", ") + entry
        self.filled.add(id(collection))
        self.edits.append((at, WIDTH + collection.start_mark.index, at, entry))


def _is_flow(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)


def _indent(block: yaml.Node) -> int:
    first = block.value[0][0] if isinstance(block, yaml.MappingNode) else block
    return int(first.start_mark.column)


def _wrap(line: str, width: int, first: str, later: str) -> str:
    return textwrap.fill(
        line,
        width,
        initial_indent=first,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )
