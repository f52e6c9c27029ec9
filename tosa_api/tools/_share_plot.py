"""Plots a verdict: each operator's error as a share of what its rule allows."""

from __future__ import annotations

import math
import warnings
from collections.abc import Sequence

from tosa_api._extras import require
from tosa_api._printable import shortened
from tosa_api.serial.atomic import Batch
from tosa_api.tools._judgement import Judgement
from tosa_api.tools._plot import FORMATS, LINE, MARK, MOST_LABELS
from tosa_api.tools._text import FilePath, picture_format

#: The axis is logarithmic from here up. An error where none is allowed is drawn above all others.
LEAST_SHARE, LEAST_TOP = 1e-3, 10.0


def plot(judgements: Sequence[Judgement], title: str, batch: Batch, path: FilePath) -> None:
    form = picture_format(path, FORMATS)
    shown = [one for one in judgements if not one.passed or not one.op.name.startswith("CONST")]
    figure = require("matplotlib.figure", "plot", "plotting").Figure((9, 5), layout="constrained")
    panel = figure.subplots()
    top = 3 * max([LEAST_TOP, *(min(one.share, 1e30) for one in shown if one.share < math.inf)])
    series = {
        "within its rule": (LINE, "o", [i for i, one in enumerate(shown) if one.passed]),
        "beyond it": (MARK, "o", [i for i, one in enumerate(shown) if 1 < one.share < math.inf]),
        "no error is allowed": (
            MARK,
            "^",
            [i for i, one in enumerate(shown) if math.isinf(one.share)],
        ),
    }
    for label, (colour, marker, places) in series.items():
        if places:
            shares = [min(shown[place].share, top) for place in places]
            panel.vlines(places, 0, shares, color=colour, linewidth=0.6, alpha=0.5)
            panel.plot(
                places, shares, marker, color=colour, markersize=4, label=label, clip_on=False
            )
    panel.axhline(1, color=MARK, linestyle="--", linewidth=1, label="the limit")
    panel.set_yscale("symlog", linthresh=LEAST_SHARE)
    panel.set_ylim(0, 2 * top)
    panel.set_ylabel("Error / allowed")
    panel.grid(alpha=0.3, axis="y")
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    failed = [place for place, one in enumerate(shown) if not one.passed]
    ticks: list[int] = []
    for place in failed or range(len(shown)):
        if not ticks or place - ticks[-1] >= len(shown) / MOST_LABELS:
            ticks.append(place)
    labels = [shortened(shown[place].name, 28) for place in ticks]
    panel.set_xticks(ticks, labels, rotation=90, fontsize=7, parse_math=False, usetex=False)
    figure.suptitle(title.replace("; ", ";\n"), parse_math=False, usetex=False)
    with warnings.catch_warnings(), batch.open(path) as file:
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(file, format=form)
