"""Plots a comparison, layer by layer."""

from __future__ import annotations

import math
import warnings
from collections.abc import Sequence

from tosa_api._extras import require
from tosa_api._printable import shortened
from tosa_api.serial.atomic import Batch
from tosa_api.tools._difference import Difference
from tosa_api.tools._text import FilePath, picture_format

FORMATS = ("png", "svg", "pdf")
MOST_LABELS = 30
LINE, MARK = "#2a6fb0", "#c0392b"


def plot(layers: Sequence[Difference], batch: Batch, path: FilePath) -> None:
    form = picture_format(path, FORMATS)
    # A Figure made without pyplot needs no display, and leaves the user's own plots alone.
    figure = require("matplotlib.figure", "plot", "plotting").Figure((8, 6), layout="constrained")
    series = {
        "Differing (%)": [100 * layer.differing / max(layer.size, 1) for layer in layers],
        "Largest error": [layer.max_error for layer in layers],
        "SQNR (dB)": [layer.sqnr for layer in layers],
    }
    first = next((index for index, layer in enumerate(layers) if layer.differing), None)
    panels = figure.subplots(len(series), sharex=True)
    for panel, (title, values) in zip(panels, series.items(), strict=True):
        finite = [value if math.isfinite(value) else math.nan for value in values]
        panel.plot(finite, ".-", color=LINE, linewidth=0.8, markersize=4, clip_on=False)
        panel.set_ylabel(title)
        panel.grid(alpha=0.3)
        if first is not None:
            panel.axvline(first, color=MARK, linestyle="--", linewidth=1)
    panels[0].set_ylim(-4, 104)
    panels[1].set_yscale("symlog", linthresh=_smallest_error(layers))
    panels[1].set_ylim(bottom=0)
    ticks = range(0, len(layers), math.ceil(len(layers) / MOST_LABELS))
    labels = [shortened(layers[index].name, 28) for index in ticks]
    panels[-1].set_xticks(ticks, labels, rotation=90, fontsize=7, parse_math=False, usetex=False)
    title = "No difference"
    if first is not None:
        layer = layers[first]
        detail = "could not be compared" if layer.problem else layer.op or "input"
        title = f"First difference: {shortened(layer.name, 50)} ({detail})"
    figure.suptitle(title, parse_math=False, usetex=False)
    with warnings.catch_warnings(), batch.open(path) as file:
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(file, format=form)


def _smallest_error(layers: Sequence[Difference]) -> float:
    """Errors of int8 and int32 tensors share an axis, which is logarithmic above this."""
    errors = [layer.max_error for layer in layers if 0 < layer.max_error < math.inf]
    return float(10.0 ** math.floor(math.log10(max(min(errors, default=1), 1e-30))))
