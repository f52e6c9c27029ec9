"""The parts of a notebook's display. Each takes plain text, and escapes it."""

from __future__ import annotations

import html
from collections.abc import Collection, Sequence

from tosa_api._printable import shortened

#: How many rows of a table or list are in view, and how many in all once it is unfolded.
#: The second is bounded because the notebook's file stores the folded rows too.
MOST_SHOWN, MOST_HELD = 15, 500
LONGEST_TEXT = 500


def page(headline: str, *parts: str) -> str:
    """`parts` are the results of `table` and `notes`."""
    # Without these classes, Jupyter typesets whatever lies between two dollar signs.
    classes = "tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}"><p><b>{_escaped(headline)}</b></p>{"".join(parts)}</div>'


def table(
    headers: Sequence[str],
    rows: Sequence[Sequence[str]],
    numbers: Collection[str] = (),
    caption: str = "",
) -> str:
    """The columns named in `numbers` are aligned to the right. Empty columns are left out."""
    from tabulate import tabulate  # running a graph does not need it

    if not rows:
        return ""
    columns = [index for index in range(len(headers)) if any(row[index] for row in rows)]
    titles = [headers[index] for index in columns]
    aligned = ["right" if title in numbers else "left" for title in titles]

    def render(part: Sequence[Sequence[str]]) -> str:
        cells = [[shortened(row[index], LONGEST_TEXT) for index in columns] for row in part]
        text = tabulate(cells, titles, "html", disable_numparse=True, colalign=aligned)
        # tabulate gives left-aligned cells no style, and a notebook's default is to the right.
        for tag in ("td", "th"):
            text = text.replace(f"<{tag}>", f'<{tag} style="text-align: left;">')
        return text

    title = f"<p>{_escaped(caption)}</p>" if caption else ""
    folded = rows[MOST_SHOWN:MOST_HELD]
    return title + render(rows[:MOST_SHOWN]) + (_fold(render(folded), len(rows)) if folded else "")


def notes(lines: Sequence[str]) -> str:
    if not lines:
        return ""
    shown, folded = lines[:MOST_SHOWN], lines[MOST_SHOWN:MOST_HELD]
    return _bullets(shown) + (_fold(_bullets(folded), len(lines)) if folded else "")


def _bullets(lines: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{_escaped(line)}</li>' for line in lines)}</ul>"


def _fold(content: str, total: int) -> str:
    if total > MOST_HELD:
        content += f"<p>{total - MOST_HELD:,} more are not shown</p>"
    return f"<details><summary>{total - MOST_SHOWN:,} more</summary>{content}</details>"


def _escaped(text: str) -> str:
    return html.escape(shortened(text, LONGEST_TEXT))
