"""What `verify` found, and its report."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tosa_api import _html, npy
from tosa_api._printable import LONGEST_NAME, printable, shortened
from tosa_api.errors import ValidationError
from tosa_api.ir.describing import counted
from tosa_api.serial.atomic import Batch, all_or_none
from tosa_api.tools import _share_plot
from tosa_api.tools._dumps import IN_NCHW
from tosa_api.tools._failure_case import FailureCase
from tosa_api.tools._judgement import Judgement
from tosa_api.tools._text import FilePath, origin, table

#: A report gives this many of the tensors that were not judged, and of the keys that were ignored.
MOST_LISTED = 12
HEADERS = ("Tensor", "Operator", "Rule", "Error / allowed", "Verdict")


@dataclass(frozen=True)
class Verdict:
    """What `verify` found."""

    #: Each dumped tensor that could be judged, in the graph's order, and then the variables.
    judgements: tuple[Judgement, ...] = field(repr=False)
    #: The outputs and dumped tensors that could not be judged, each with the reason.
    unjudged: dict[str, str] = field(repr=False)
    #: The dump's keys and files that stand for nothing to judge, each with the reason.
    ignored: dict[str, str] = field(repr=False)
    _cases: Sequence[FailureCase | str] = field(repr=False, compare=False)
    #: The files that were read, which no case or plot may replace.
    _sources: tuple[Path, ...] = field(default=(), repr=False, compare=False)
    #: Whether anything that is ignored stands in the way of a pass.
    _strict: bool = field(default=False, repr=False)
    #: What the dump's entries are called.
    _noun: str = field(default="key", repr=False, compare=False)
    #: The dump's keys that were matched by their size, each with a note that says so.
    _guessed: dict[str, str] = field(default_factory=dict, repr=False, compare=False)

    @property
    def failures(self) -> list[Judgement]:
        return [one for one in self.judgements if not one.passed]

    @property
    def passed(self) -> bool:
        """Whether nothing failed, and everything from the inputs to the outputs was judged."""
        if self._strict and self.ignored:
            return False
        return bool(self.judgements) and not self.failures and not self.unjudged

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"<Verdict: {self._summary()}>"

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`."""
        return {
            "passed": self.passed,
            "failures": [one.to_dict() for one in self.failures],
            "unjudged": dict(self.unjudged),
            "ignored": dict(self.ignored),
            "guessed": dict(self._guessed),
            "judgements": [one.to_dict() for one in self.judgements],
        }

    def __str__(self) -> str:
        return self.report()

    def report(self, *, failures_only: bool = False) -> str:
        """What the command prints. With `failures_only`, the table has no tensor that passed."""
        rows = list(map(_row, self.failures if failures_only else self._tabled()))
        lines = self._unlisted(len(rows), "tensor" if failures_only else "constant")
        lines += self._guesses()
        lines += _listed("Ignored", self.ignored) + _listed("Not judged", self.unjudged)
        lines += [_failure(one) for one in self.failures]
        lines.append(self._summary())
        head = [table(HEADERS, rows, ["Error / allowed"]), ""] if rows else []
        return "\n".join([*head, *map(printable, lines)])

    def _repr_html_(self) -> str:
        passes = [one for one in self._tabled() if one.passed]
        passes.sort(key=lambda one: one.share, reverse=True)
        rows = [_row(one) for one in self.failures + passes]
        caption = "Failures come first, and then the tensors nearest to their limits"
        return _html.page(
            self._summary(),
            _html.table(HEADERS, rows, ["Error / allowed"], caption),
            _html.notes([_failure(_briefly(one)) for one in self.failures]),
            _html.notes(self._unlisted(len(rows), "constant")),
            _html.notes(self._guesses()),
            _html.table(["Not judged", "Reason"], list(self.unjudged.items())),
            _html.table(["Ignored", "Reason"], list(self.ignored.items())),
        )

    def _guesses(self) -> list[str]:
        return [f"Guessed: {key!r} {note}" for key, note in self._guessed.items()]

    def _tabled(self) -> list[Judgement]:
        """The judgements to list: all but constants that pass, which would crowd out the rest."""
        return [one for one in self.judgements if not one.passed or one.op.name[:5] != "CONST"]

    def _unlisted(self, rows: int, noun: str) -> list[str]:
        """Accounts for the judged tensors that have no row."""
        count = len(self.judgements) - rows
        return [f"Not listed: {counted(count, noun)} that passed"] if count else []

    def _summary(self) -> str:
        unread = sum(one.rule == "unreadable" for one in self.failures)
        count, wrong = len(self.judgements) - unread, len(self.failures) - unread
        findings = [f"{counted(unread, 'tensor')} could not be read"] if unread else []
        if wrong:
            breaks = "breaks its rule" if wrong == 1 else "break their rules"
            findings.insert(0, f"{wrong:,} of {count:,} judged tensors {breaks}")
        elif count or not unread:
            findings.append(f"{count:,} of {count:,} judged tensors are within their rules")
        word = "Passed" if self.passed else "Failed" if self.failures else "Not passed"
        text = f"{word}: {'; '.join(findings)}"
        if self.unjudged:
            text += f"; {len(self.unjudged):,} could not be judged"
        if self.ignored:
            text += f"; {counted(len(self.ignored), self._noun)} ignored"
        if self._guessed:
            text += f"; {counted(len(self._guessed), self._noun)} matched by size"
        if free := sum(one.unlimited for one in self.judgements):
            text += f"; the rules set no limit for {free:,} elements, which may overflow"
        return text

    def plot(self, path: FilePath) -> None:
        """Plot each operator's error as a share of what is allowed, as .png, .svg or .pdf."""
        with all_or_none(keep=self._sources) as batch:
            _share_plot.plot(self.judgements, self._summary(), batch, path)

    def extract(self, folder: FilePath) -> list[Path]:
        """Write each failure as a test, in a subfolder named for its tensor.

        Returns their desc.json files. A tensor that could not be read makes no test, and neither
        does one that depends on a variable.
        """
        if not any(isinstance(case, FailureCase) for case in self._cases):
            reasons = "; ".join(map(str, self._cases)) or "nothing failed"
            raise ValidationError(f"there is no case to extract: {reasons}")
        with all_or_none(keep=self._sources) as batch:
            return [one for one in self._write_cases(batch, Path(folder)) if isinstance(one, Path)]

    def _write(
        self, plot: Path | None, folder: Path | None, keep: Iterable[FilePath]
    ) -> list[Path | str]:
        """Write the plot and the cases, or none. Returns each desc.json, or why there is none."""
        with all_or_none(keep=[*self._sources, *keep]) as batch:
            written = self._write_cases(batch, folder) if folder else []
            if plot:
                _share_plot.plot(self.judgements, self._summary(), batch, plot)
        return written

    def _write_cases(self, batch: Batch, folder: Path) -> list[Path | str]:
        cases = {one.name: case for one, case in zip(self.failures, self._cases, strict=True)}
        written: list[Path | str] = []
        for name, file in npy.file_names(cases).items():
            case, home = cases[name], folder / file.removesuffix(".npy")
            if isinstance(case, str):
                written.append(f"No case for {name!r}: {case}")
                continue
            if home.is_dir() and any(home.iterdir()):  # its old files could pass for this test's
                raise ValidationError(
                    f"{str(home)!r} is not empty; remove it, or choose another folder"
                )
            batch.make_folder(home)
            for part, content in case.files():
                with batch.open(home / part) as opened:
                    opened.write(content)
            written.append(home / "desc.json")
        return written


def _row(one: Judgement) -> list[str]:
    operator = one.op.name + (f" and {len(one.stretch):,} before" if one.stretch else "")
    verdict = "passed" if one.passed else "FAILED"
    return [shortened(one.name, LONGEST_NAME), operator, one.rule, f"{one.share:.3g}", verdict]


def _listed(title: str, reasons: dict[str, str]) -> list[str]:
    lines = [f"{title}: {name!r}: {why}" for name, why in list(reasons.items())[:MOST_LISTED]]
    more = len(reasons) - MOST_LISTED
    return lines + [f"{title}: {more:,} more"] * (more > 0)


def _briefly(one: Judgement) -> Judgement:
    """With short names. A page drops the middle of a long line, where the rule is named."""
    name, *stretch = (shortened(name, LONGEST_NAME) for name in (one.name, *one.stretch))
    location = one.location if origin(one.name, one.location) else None
    return replace(one, name=name, location=location, stretch=tuple(stretch))


def _failure(one: Judgement) -> str:
    source = origin(one.name, one.location)
    if one.rule == "unreadable":
        return f"{one.name!r} ({one.op.name}{source}) cannot be read: {one.problem}"
    text = f"{one.name!r} ({one.op.name}{source}) breaks the rule {one.rule}: {one.problem}"
    if one.stretch and not text.endswith(IN_NCHW):
        text += f"; the fault may lie as early as {one.stretch[0]!r}, which the dump lacks"
    return text
