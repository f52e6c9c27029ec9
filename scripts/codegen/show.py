"""Prints one entry of a spec whole, with its aliases and merges written out."""

from __future__ import annotations

import textwrap

import yaml

from codegen import source

WIDTH = 96
#: Merges put keys in any order, but a reader looks for these first.
LEADING = ("id", "doc", "inputs", "attributes", "outputs")


def entry_text(root: source.Item, name: str) -> str:
    """YAML that can stand under `ops`. The entry is not checked, so a faulty one can be seen."""
    if "ops" not in root.entries():
        raise root.place.error("missing key 'ops'")
    ops = root.entries()["ops"]
    if name not in ops.entries():
        raise source.unknown(ops.place, "operator", name, ops.entries())
    written = {key: item.plain() for key, item in ops.entries()[name].entries().items()}
    entry = {key: written[key] for key in LEADING if key in written} | written
    text = yaml.safe_dump({name: entry}, sort_keys=False, default_flow_style=None, width=WIDTH)
    return textwrap.indent(text, "  ")
