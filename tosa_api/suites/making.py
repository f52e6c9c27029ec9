"""Makes each operator's tests, with their graphs and expected results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping

from tosa_api._generated.dtypes import BITS, PACKED
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy import expectation, stored
from tosa_api.accuracy.criteria import Criterion, criterion_of
from tosa_api.analysis.foresight import faults
from tosa_api.compat import encodings
from tosa_api.core.arrays import presented, value_of
from tosa_api.errors import UnsupportedError
from tosa_api.graph import Graph
from tosa_api.ir.records import Block, Place
from tosa_api.ir.rows import type_rows
from tosa_api.passes.composites import expanded_for
from tosa_api.session import Session
from tosa_api.suites.calls import Use, ones_like
from tosa_api.suites.chance import Chance
from tosa_api.suites.drawing import Row, has_blocks, rows_of
from tosa_api.suites.negatives import Negatives
from tosa_api.suites.positives import Positive, Positives
from tosa_api.suites.programs import Programs
from tosa_api.suites.selection import Drawer
from tosa_api.suites.target import Target
from tosa_api.validation import PROFILES, all_needs

Named = tuple[str, stored.Test]


class Maker:
    def __init__(self, target: Target, seed: int) -> None:
        self.target, self.seed = target, seed
        #: What the tests leave out, in words.
        self.notes: list[str] = []

    def tests(self, op: Op) -> Iterator[Named]:
        """The operator's tests, with unique names. They do not depend on the other operators."""
        counts: Counter[str] = Counter()
        made = self._programs(op) if SCHEMAS[op].meaning == "hook" else self._drawn(op)
        for label, test in made:
            counts[label] += 1
            yield f"{op.name}_{label}_{counts[label]}".lower(), test

    def _note(self, op: Op, text: str) -> None:
        if (note := f"{op.name}: {text}") not in self.notes:
            self.notes.append(note)

    def _chance(self, *purpose: object) -> Chance:
        return Chance(" ".join(map(str, (self.seed, *purpose))))

    def _drawer(self, op: Op, row: Row, purpose: str) -> Drawer:
        return Drawer(op, row, self.target, self._chance(op.name, _label(row), purpose))

    def _drawn(self, op: Op) -> Iterator[Named]:
        rows = rows_of(op, self.target)
        narrowest = min(rows, key=lambda row: (has_blocks(row), _bits(row)), default=None)
        seen: set[Hashable] = set()
        valid = []
        met: set[tuple[str, object]] = set()
        for row in rows:
            # Convolutions and matrix multiplications have hundreds of block-scaled rows. A row
            # whose types have all been tested in earlier rows gets only a few tests.
            is_repeat = has_blocks(row) and met.issuperset(row.items())
            met.update(row.items())
            source = Positives(self._drawer(op, row, "valid"), seen)
            positives = source.few() if is_repeat else source.all(row is narrowest)
            tests = [
                (f"{_label(row)}_{one.label}", test)
                for one in positives
                if (test := self._positive(one))
            ]
            if tests and not is_repeat:
                valid.append(row)
            elif not tests and type_rows(op):
                self._note(op, f"no valid call was drawn for {_label(row)}; give it a `draw`")
            yield from tests
        if rows and not valid and not type_rows(op):
            self._note(op, "no valid call was drawn; give it a `draw`")
        if valid:
            drawers = [self._drawer(op, row, "invalid") for row in valid]
            yield from self._negatives(Negatives(drawers))

    def _negatives(self, negatives: Negatives) -> Iterator[Named]:
        for rule, message, use, base in negatives.all():
            block = use.block()
            valid = base.with_inputs({i: ones_like(base.inputs[i]) for i in base.unfilled}).block()
            if test := self._invalid(use.op, block, _arrays(use, block), (rule, message), valid):
                yield f"error_{rule}", test
        if missing := ", ".join(negatives.unbroken):
            self._note(negatives.op, f"no call of this target was found that breaks {missing}")

    def _programs(self, op: Op) -> Iterator[Named]:
        programs = list(Programs(op, self.target, self._chance(op.name)).all())
        if not programs and self.target.rows(op):
            self._note(op, "it has no tests, since the spec does not state its meaning")
        for label, block, arrays, error in programs:
            inputs = dict(zip(block.inputs, arrays, strict=True))
            if error:
                message = str(faults(block, self.target.version)[0])
                test = self._invalid(op, block, inputs, (error[0], message), error[1])
            elif test := self._valid(op, block, inputs):
                test = test._replace(outputs=self._as_we_compute(block, inputs))
            if test:
                yield label, test

    def _positive(self, positive: Positive) -> stored.Test | None:
        use, version = positive.use, self.target.version
        block = use.block()
        inputs = _arrays(use, block)
        test = self._valid(use.op, block, inputs)
        if test is None:
            return None
        place = Place(block, len(block.operators) - 1)
        criterion = criterion_of(
            place.operator, use.inputs, [one.code for one in use.outputs], version
        )
        if criterion is None:
            self._note(use.op, "its floats must equal ours, since it states no `accuracy`")
            return test._replace(outputs=self._as_we_compute(block, inputs))
        ways = list(expectation.references(place, use.inputs, version, criterion, 1))
        criterion = Criterion(
            positive.rule or criterion.rule, {**criterion.numbers, **positive.numbers}
        )
        outputs = zip(Graph(block, version).outputs, zip(*ways, strict=True), strict=True)
        return test._replace(outputs=[stored.Output(one, criterion, each) for one, each in outputs])

    def _as_we_compute(self, block: Block, inputs: Mapping[str, Array]) -> list[stored.Output]:
        session = Session(Graph(block, self.target.version), threads=1)
        found = []
        for tensor, array in zip(session.outputs, session.run(inputs), strict=True):
            held = array if tensor.tosa_dtype in PACKED else encodings.signed(array)
            reference = expectation.reference_of(value_of(held, tensor.tosa_dtype))
            found.append(stored.Output(tensor, Criterion("exact", {}), [reference]))
        return found

    def _valid(self, op: Op, block: Block, inputs: Mapping[str, Array]) -> stored.Test | None:
        """A valid test without its outputs, or None if it needs more than the target has."""
        test = self._described(op, block, inputs)
        if test is None:
            return None
        version = self.target.version
        is_beyond = self.target.level != "8K" and faults(block, version, "8K")
        try:
            return test._replace(
                graph=Graph(block, version).to_bytes(version),
                types=_input_types(block),
                tags=["level_none"] if is_beyond else [],
            )
        except UnsupportedError:  # a composite's body needs a later version
            return None

    def _invalid(
        self,
        op: Op,
        block: Block,
        inputs: Mapping[str, Array],
        error: tuple[str, str],
        valid: Block,
    ) -> stored.Test | None:
        test = self._described(op, valid, inputs)
        graph = Graph(block, self.target.version)
        outputs = [
            stored.Output(block.tensors[name], Criterion("exact", {}), []) for name in block.outputs
        ]
        try:
            return test and test._replace(
                graph=graph.to_bytes(check=False),
                types=_input_types(block),
                outputs=outputs,
                error=error,
            )
        except UnsupportedError:  # no file can hold that fault
            return None

    def _described(self, op: Op, block: Block, inputs: Mapping[str, Array]) -> stored.Test | None:
        version = self.target.version
        groups, extensions = all_needs(Graph(expanded_for(block, version), version))
        if not self.target.offers(groups, extensions):
            return None
        profiles = [one for one in PROFILES if all(one in group for group in groups)]
        return stored.Test(op.name, b"", inputs, [], profiles or PROFILES, extensions)


def _input_types(block: Block) -> dict[str, DType]:
    return {name: block.tensors[name].tosa_dtype for name in block.inputs}


def _label(row: Row) -> str:
    return "_".join(one.name for one in row.values()).lower() or "any"


def _bits(row: Row) -> int:
    """The total width of a row's types, to find the narrowest row for the largest tests.

    A boolean counts as 64 bits, so that it is avoided: its two values reveal few errors.
    """
    return sum(
        64 if one is DType.BOOL else BITS[one] for one in row.values() if isinstance(one, DType)
    )


def _arrays(use: Use, block: Block) -> dict[str, Array]:
    named = zip(block.operators[-1].inputs, use.inputs, strict=True)
    given = ((name, one) for name, one in named if name in block.inputs)
    return {name: presented(one) for name, one in given}
