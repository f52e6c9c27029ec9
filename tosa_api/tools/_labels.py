"""The text in a drawing's boxes, in Graphviz's HTML-like markup. A file's text is escaped here."""

from __future__ import annotations

import html
from collections.abc import Iterable, Mapping

from tosa_api._printable import printable, shortened
from tosa_api.ir.describing import quantization_text, settings, type_text
from tosa_api.ir.records import Block, Operator
from tosa_api.tools._boxes import Box

#: In characters.
LONGEST_LINE = 48
LONGEST_NAME = 36
LONGEST_TOOLTIP_NAME = 300
NAME_COLOUR, TYPE_COLOUR = "#666666", "#14467a"


def lines_of(box: Box, block: Block, region_titles: Mapping[int, str]) -> list[str]:
    """Each operator with its settings, then the results. `region_titles` has `id(block)` keys."""
    lines = []
    for operator in box.operators:
        # A bias only repeats the count of channels; the tooltip has it.
        words = [one for one in settings(operator, block) if not one.startswith("bias ")]
        words += [
            f"{name}: {region_titles[id(value)]}"
            for name, value in operator.fields.items()
            if isinstance(value, Block)
        ]
        first, *rest = _wrapped(words, len(operator.op.name) + 4)
        lines += [f"<b>{operator.op.name}</b>  {escaped(first)}", *map(escaped, rest)]
    for name in box.writes if box.operators else box.reads + box.writes:
        lines += tensor_lines(name, block)
    return lines


def tensor_lines(name: str, block: Block) -> list[str]:
    tensor = block.tensors.get(name)
    lines = [
        (NAME_COLOUR, shortened(name, LONGEST_NAME)),
        (TYPE_COLOUR, type_text(tensor)),
        (TYPE_COLOUR, quantization_text(tensor)),
    ]
    return [f'<font color="{colour}">{escaped(text)}</font>' for colour, text in lines if text]


def label(lines: Iterable[str]) -> str:
    return "<" + "".join(f'{line}<br align="left"/>' for line in lines) + ">"


def tooltip(box: Box, block: Block) -> str:
    """What the box leaves out: inner tensors, long names and locations."""
    lines = [line for operator in box.operators for line in _in_full(operator, block)]
    lines = lines or [shortened(name, LONGEST_TOOLTIP_NAME) for name in box.reads + box.writes]
    # Graphviz resolves a tooltip's backslashes twice.
    return "&#10;".join(escaped(line.replace("\\", "\\\\")) for line in lines)


def escaped(text: str) -> str:
    """Graphviz acts on markup, entities and backslashes, and cannot parse a lone `]`."""
    return html.escape(printable(text)).replace("\\", "\\\\").replace("]", "&#93;")


def _in_full(operator: Operator, block: Block) -> list[str]:
    lines = [f"{operator.op.name} {', '.join(settings(operator, block))}"]
    lines += [f"  writes {name}: {type_text(block.tensors.get(name))}" for name in operator.outputs]
    if operator.location:
        lines.append(f"  from {operator.location}")
    return [shortened(line, LONGEST_TOOLTIP_NAME) for line in lines]


def _wrapped(words: Iterable[str], indent: int) -> list[str]:
    """Lines that break only between settings. The first has `indent` less room."""
    lines, room = [""], LONGEST_LINE - indent
    for word in words:
        joined = f"{lines[-1]}, {word}" if lines[-1] else word
        if len(joined) <= room:
            lines[-1] = joined
        else:
            lines.append(f"    {word}")
            room = LONGEST_LINE
    return lines
