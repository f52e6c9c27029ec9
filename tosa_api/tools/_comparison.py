"""What `compare` found, and its report."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tosa_api import _html
from tosa_api._printable import LONGEST_NAME, printable, shortened
from tosa_api.errors import ValidationError
from tosa_api.ir.describing import counted
from tosa_api.serial.atomic import all_or_none
from tosa_api.tools import _plot
from tosa_api.tools._case import Case
from tosa_api.tools._difference import Difference
from tosa_api.tools._dumps import IN_NCHW, OTHER_FORMAT
from tosa_api.tools._text import FilePath, origin, table

#: A report names this many tensors in a list; a sparse dump leaves hundreds unpaired.
MOST_LISTED = 12


@dataclass(frozen=True)
class Comparison:
    """What `compare` found."""

    #: Every paired tensor that depends on the inputs, in the graph's order, and then the
    #: variables. Whatever else fails the comparison is here too.
    layers: tuple[Difference, ...]
    #: The paired constants that differ.
    constants: tuple[Difference, ...]
    #: The other side's tensors that were not compared, each with the reason.
    unpaired: dict[str, str]
    #: The graph's results that were not compared.
    unchecked: tuple[str, ...]
    #: The first difference as a test case, or the reason why it makes none.
    _case: Case | str = field(repr=False, compare=False)
    #: The graph's outputs for which the other side gives nothing.
    missing_outputs: tuple[str, ...] = ()
    #: Inner tensors that differ only because the other graph reaches the same result another way.
    rewritten: tuple[str, ...] = ()
    #: The files that were compared, which a case's model.tosa or input_0.npy must not replace.
    _sources: tuple[Path, ...] = field(default=(), repr=False, compare=False)
    #: Whether a quantised graph was compared with the same network in floats.
    _of_twins: bool = field(default=False, repr=False, compare=False)
    #: What a dump's entries are called; None if the other side is a graph.
    _noun: str | None = field(default=None, repr=False, compare=False)
    #: A dump's files that are in no format for tensors, and fail nothing.
    _other_files: tuple[str, ...] = field(default=(), repr=False, compare=False)
    #: A dump's keys that fail as they are, but would agree if read in NCHW order.
    _in_nchw: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    #: The dump's keys that were matched by their size, each with a note that says so.
    _guessed: dict[str, str] = field(default_factory=dict, repr=False, compare=False)

    @property
    def first(self) -> Difference | None:
        """The first layer that differs, or that could not be compared."""
        return next((layer for layer in self.layers if layer.differing), None)

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`."""
        return {
            "first": self.first and self.first.name,
            "layers": [layer.to_dict() for layer in self.layers],
            "constants": [constant.to_dict() for constant in self.constants],
            "unpaired": dict(self.unpaired),
            "unchecked": list(self.unchecked),
            "missing_outputs": list(self.missing_outputs),
            "rewritten": list(self.rewritten),
            "guessed": dict(self._guessed),
        }

    def __repr__(self) -> str:
        text = f"no difference in {len(self.layers):,} paired tensors"
        if first := self.first:
            unread = sum(bool(layer.problem) for layer in self.layers)
            count = sum(bool(layer.differing) for layer in self.layers) - unread
            text = f"{count:,} of {len(self.layers):,} tensors differ, "
            text += f"{unread:,} not compared, " if unread else ""
            text += f"first '{shortened(first.name, 30 if unread else 40)}'"
        elif caveats := self._caveats():
            text += caveats
        if self.missing_outputs:
            text += f"; outputs missing: {len(self.missing_outputs):,}"
        if self.constants:
            text += f"; constants that differ: {len(self.constants):,}"
        return f"<Comparison: {text}>"

    def __str__(self) -> str:
        return self.report()

    def report(self, *, failures_only: bool = False) -> str:
        """What the command prints. With `failures_only`, the table has no tensor that agrees."""
        layers = [layer for layer in self.layers if layer.differing or not failures_only]
        hidden = len(self.layers) - len(layers)
        lines = [f"Not listed: {counted(hidden, 'tensor')} with no difference"] if hidden else []
        lines += [*self._left_out(), *self._faults(), self._verdict(self.first)]
        head = [table(*self._table(layers)), ""] if layers else []
        return "\n".join([*head, *map(printable, lines)])

    def _repr_html_(self) -> str:
        # Not the largest error first: the earliest difference is the likely cause of the rest.
        layers = sorted(self.layers, key=lambda layer: not layer.differing)
        caption = "Tensors that differ come first, in the graph's order" if self.first else ""
        rows = _html.table(*self._table(layers), caption)
        # Two lists, so that a long one of unpaired tensors cannot fold the faults out of view.
        notes = map(_html.notes, (self._faults(), self._left_out()))
        return _html.page(self._verdict(self.first and _briefly(self.first)), rows, *notes)

    def _table(self, layers: Sequence[Difference]) -> tuple[list[str], list[list[str]], list[str]]:
        """The headers, the rows, and the headers of the columns that hold numbers."""
        numbers = ["Differing", "Of", "Max error", "SQNR (dB)"]
        numbers += ["Max steps", "RMS steps", "Mean steps", "Clipped"] * self._of_twins
        headers = ["Tensor", "Operator", *numbers, "Paired with"]
        renamed = any(layer.key != layer.name for layer in layers)
        count = len(headers) - (not renamed)
        return headers[:count], [_row(layer, self._of_twins)[:count] for layer in layers], numbers

    def _passed_over(self) -> dict[str, str]:
        """The other side's tensors and files that were not compared, and fail nothing."""
        failed = {layer.key for layer in self.layers if layer.problem}
        unpaired = self.unpaired | dict.fromkeys(self._other_files, OTHER_FORMAT)
        return {key: reason for key, reason in unpaired.items() if key not in failed}

    def _caveats(self) -> str:
        """The last line's ending: how much of a dump was passed over, or guessed at."""
        if not self._noun:
            return ""
        counts = {"ignored": len(self._passed_over()), "matched by size": len(self._guessed)}
        return "".join(f"; {counted(n, self._noun)} {what}" for what, n in counts.items() if n)

    def _left_out(self) -> list[str]:
        """Notes on the tensors that were not compared, and do not fail the comparison."""
        failed = [layer for layer in self.layers if layer.problem]
        lines = [f"Unpaired: {key!r} {reason}" for key, reason in self._passed_over().items()]
        lines += [f"Guessed: {key!r} {note}" for key, note in self._guessed.items()]
        explained = {*self.rewritten, *(layer.name for layer in failed)}
        if alone := [name for name in self.unchecked if name not in explained]:
            lines.append(f"No counterpart: {_listed(alone)}")
        if self.rewritten:
            lines.append(f"Computed in another way, to the same result: {_listed(self.rewritten)}")
        return lines

    def _faults(self) -> list[str]:
        """Notes on the constants that differ, and on the failed layers after the first."""
        first = self.first
        failed = [layer for layer in self.layers if layer.problem and layer is not first]
        lines = [f"Constant {one.name!r} {_differs(one)}" for one in self.constants]
        lines += [f"{one.name!r} {_differs(one)}" for one in failed]
        for one in dict.fromkeys((*self.layers, *self.constants)):
            if one.key in self._in_nchw:
                lines.append(f"{shortened(one.key, LONGEST_NAME)!r}: {IN_NCHW}")
        return lines

    def _verdict(self, first: Difference | None) -> str:
        caveats = self._caveats()
        if first:
            source = origin(first.name, first.location)
            writer = f" ({first.op or 'input'}{source})" if first.op or not first.problem else ""
            return f"First difference: {first.name!r}{writer} {_differs(first)}{caveats}"
        verdict = f"No difference in {len(self.layers)} paired tensors"
        doubts = []
        if self.missing_outputs:
            names = _listed([repr(name) for name in self.missing_outputs])
            outputs = "outputs" if len(self.missing_outputs) > 1 else "output"
            doubts.append(f"the dump lacks the {outputs} {names}")
        if self._of_twins and (count := len(self.unchecked) + len(self.unpaired)):
            doubts.append(f"{count:,} above {'were' if count > 1 else 'was'} not compared")
        if count := len(self.constants):
            doubts.append(f"{count:,} constants differ" if count > 1 else "a constant differs")
        return (f"{verdict}, but {', and '.join(doubts)}" if doubts else verdict) + caveats

    def plot(self, path: FilePath) -> None:
        """Plot each layer's differing share, largest error and SQNR, as .png, .svg or .pdf."""
        with all_or_none(keep=self._sources) as batch:
            _plot.plot(self.layers, batch, path)

    def extract(self, folder: FilePath) -> Path:
        """Write the first differing layer as a test case, and return its desc.json.

        The case holds the operators between that tensor and the paired ones before it.
        """
        if isinstance(self._case, str):
            raise ValidationError(self._case)
        with all_or_none(keep=self._sources) as batch:
            return self._case.write(batch, Path(folder))

    def _write(
        self, plot: Path | None, folder: Path | None, keep: Iterable[FilePath]
    ) -> Path | str | None:
        """Write the plot and the case, or neither. Returns its desc.json, or why there is none."""
        with all_or_none(keep=[*self._sources, *keep]) as batch:
            case = self._case if folder and self.first else None
            written = case.write(batch, folder) if folder and isinstance(case, Case) else None
            if plot:
                _plot.plot(self.layers, batch, plot)
        return case if isinstance(case, str) else written


def _briefly(one: Difference) -> Difference:
    """With short names. A page drops the middle of a long line, where the operator is named."""
    name, key = shortened(one.name, LONGEST_NAME), shortened(one.key, LONGEST_NAME)
    location = one.location if origin(one.name, one.location) else None
    return replace(one, name=name, key=key, location=location)


def _listed(names: Sequence[str]) -> str:
    more = len(names) - MOST_LISTED
    return ", ".join(names[:MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def _row(layer: Difference, with_steps: bool) -> list[str]:
    name, key = shortened(layer.name, 40 if with_steps else LONGEST_NAME), shortened(layer.key, 40)
    steps = [""] * 4 * with_steps
    if layer.problem:
        return [name, layer.op or "", "failed", "", "", "", *steps, key]
    if layer.max_steps is not None:
        steps = [f"{layer.max_steps:.2f}", f"{layer.rms_steps:.2f}", f"{layer.mean_steps:+.2f}"]
        steps.append(f"{layer.clipped:,}")
    return [
        *(name, layer.op or "input", f"{layer.differing:,}", f"{layer.size:,}"),
        *(f"{layer.max_error:g}", f"{layer.sqnr:.1f}", *steps, key),
    ]


def _differs(one: Difference) -> str:
    if one.problem:
        return f"could not be compared: {f'{one.key!r} ' if one.key else ''}{one.problem}"
    most = f"{one.max_error:g}" + ("" if one.max_steps is None else f" ({one.max_steps:.2f} steps)")
    return f"differs in {one.differing:,} of {one.size:,} values, by up to {most}"
