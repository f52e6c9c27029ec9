"""`Graph.rewrite`: calls a user's rule on each operator, and records what replaces it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.analysis.ports import unsigned_tensors
from tosa_api.core import eager
from tosa_api.core.arrays import Value
from tosa_api.eager import naming
from tosa_api.eager.trace import Recorder, Trace
from tosa_api.eager.traced import Traced
from tosa_api.editing import wiring
from tosa_api.errors import TosaError, ValidationError
from tosa_api.hooks import calls
from tosa_api.ir.records import SIGNED, Block, Operator, Shape, not_computable
from tosa_api.ir.rewriter import Rewriter, pruned, renamed, with_regions

Rule = Callable[..., Any]


def rewrite(main: Block, version: str | None, rule: Rule) -> Block:
    wiring.check_wiring(main)
    # Calls in a rule are checked by the eager rules (None), or else by the graph's version's, so
    # that a rule can repeat an operator that only that version allows.
    trace = Trace(tuple(dict.fromkeys((None, version))), is_edit=True, has_unknown_sizes=True)
    block = _Edit(main, rule, trace, {}, is_main=True).run()
    block = block._replace(unsigned_inputs=main.unsigned_inputs)
    for name in unsigned_tensors(main).intersection(main.outputs) - unsigned_tensors(block):
        raise ValidationError(
            f"rewrite: output {name!r} is unsigned, so it must come straight from a rescale of "
            "its own with output_unsigned"
        )
    block = wiring.with_declarations(block, wiring.declarations(main) | trace.declarations)
    # A graph that a rule called may declare a variable that this graph declares later on, so the
    # two declarations can only be compared now.
    for one in (one for part in block.walk() for one in part.operators if one.op is Op.VARIABLE):
        wiring.check_declarations({one.fields["name"]: one}, trace.copied_declarations)
    return block


class _Edit:
    """The rewriting of one block."""

    def __init__(
        self, old: Block, rule: Rule, trace: Trace, done: dict[int, Block], is_main: bool = False
    ) -> None:
        self.old, self.rule, self.done, self.is_main = old, rule, done, is_main
        self.new = Rewriter(old)
        self.recorder = Recorder(old.name, trace, self.new)
        self.outputs = set(old.outputs)
        #: The block's inputs and outputs. One of them cannot also replace another output.
        self.ports = {*old.inputs, *old.outputs}
        #: For each existing tensor that now replaces an output, that output's name.
        self.promoted: dict[str, str] = {}

    def run(self) -> Block:
        for operator in self.new:
            results, start = None, len(self.new.operators)
            if not SCHEMAS[operator.op].constant:
                operator = with_regions(operator, self._region)
                results = self._ask(operator)
            if results is None:
                self.recorder.adopt(operator)
            else:
                self._replace(operator, results, start)
        # Keep operators whose results were already unread before the edit: they may break a
        # REQUIRE.
        read = self.old.readers.keys() | self.outputs
        idle = {
            n for one in self.old.operators if read.isdisjoint(one.outputs) for n in one.outputs
        }
        block = pruned(
            self.new.finish(), lambda one: not one.has_effect and idle.isdisjoint(one.outputs)
        )
        return self._named(block)

    def _region(self, region: Block) -> Block:
        if id(region) not in self.done:  # operators may share one
            self.done[id(region)] = _Edit(region, self.rule, self.recorder.trace, self.done).run()
        return self.done[id(region)]

    def _ask(self, operator: Operator) -> list[Value] | None:
        """Call the rule; None means that the operator stays.

        The rule is shown the original names of the inputs, so that it can look them up in its
        graph.
        """
        place = self.new.place
        shown = operator._replace(inputs=place.operator.inputs)
        try:
            with eager.recording(self.recorder):
                returned = self.rule(shown, *self.recorder.operands(operator))
                return None if returned is None else calls.results("rewrite", "the rule", returned)
        except TosaError as error:
            error.args = (f"the rule for {place}: {error}",)
            raise

    def _replace(self, operator: Operator, results: list[Value], start: int) -> None:
        new, recorder, label = self.new, self.recorder, f"the rule for {self.new.place}"
        expected = [
            Value(new.tensors[n].tosa_dtype, new.tensors[n].shape) for n in operator.outputs
        ]
        results = calls.like(label, results, expected)
        fresh = {name for one in new.operators[start:] for name in one.outputs}
        self._check(label, operator, results, expected, fresh)
        names: dict[str, str] = {}
        for name, value in zip(operator.outputs, results, strict=True):
            result = recorder.own(label, value)
            if result.name in names or self._needs_twin(name, result, fresh):
                names[recorder.twin(result).name] = name
            elif result.name in fresh:
                names[result.name] = name
            else:
                new.forward(name, result.name)
                if name in self.outputs:
                    self.ports.add(result.name)
                    self.promoted[result.name] = name
        # Private attributes carry an old version's meaning, and a rule cannot set them. If it
        # replaces an operator by one of the same kind, copy them over.
        private = [field.name for field in SCHEMAS[operator.op].attributes if field.private]
        for position, one in enumerate(new.operators[start:] if private else (), start):
            if one.op is operator.op and not names.keys().isdisjoint(one.outputs):
                fields = {**one.fields, **{key: operator.fields[key] for key in private}}
                new.operators[position] = one._replace(fields=fields)
        recorder.rename(names, start)

    def _needs_twin(self, name: str, result: Traced, fresh: set[str]) -> bool:
        producer = result.producer
        if producer and SCHEMAS[producer.op].constant and result.name not in self.old.tensors:
            # Equal constants that rules make share one tensor, which other operators may be
            # reading.
            return result.name not in self.recorder.chosen or result.name not in fresh
        if name not in self.outputs or result.name in fresh:
            return False
        return result.name in self.ports or (
            _writes_unsigned(producer) and not _writes_unsigned(self.new.place.operator)
        )

    def _check(
        self,
        label: str,
        operator: Operator,
        results: Sequence[Value],
        expected: Sequence[Value],
        fresh: set[str],
    ) -> None:
        for tensor in (self.new.tensors[name] for name in operator.outputs):
            if tensor.block_scale:
                raise not_computable(label, tensor)
        fits = [SIGNED.get(DType(v.code), v.code) for v in results] == [v.code for v in expected]
        for index, (found, stated) in enumerate(
            zip(results, expected, strict=True) if fits else ()
        ):
            is_old_size = found.code == DType.SHAPE and (found.shape, stated.shape) == ((1,), ())
            if found.shape != stated.shape and not is_old_size:  # 0.80 gives a size rank 0
                operation = self.recorder.checked(operator)
                inferred = operation.outputs[index].shape if operation else found.shape
                is_new = isinstance(found, Traced) and found.name in fresh
                fits &= _same_shape(found.shape, stated.shape, inferred, is_new)
        if not fits:
            raise ValidationError(
                f"{label}: it returns {calls.describe(results)}, but the operator gives "
                f"{calls.describe(expected)}"
            )

    def _named(self, block: Block) -> Block:
        fixed = self.ports if self.is_main else ()
        chosen = self.recorder.chosen.items()
        names = {old: name for old, name in chosen if old in block.tensors and old not in fixed}
        names |= self.promoted if self.is_main else {}
        staying = (block.tensors.keys() & self.old.tensors.keys()) - names.keys()
        for name in names.values():
            if name in staying:
                raise naming.duplicate(name)
            staying.add(name)
        return renamed(block, names) if names else block


def _writes_unsigned(operator: Operator | None) -> bool:
    flags = [one.unsigned_by for one in SCHEMAS[operator.op].outputs] if operator else []
    return any(operator and flag and operator.fields[flag] for flag in flags)


def _same_shape(
    found: Shape | None, stated: Shape | None, inferred: Shape | None, is_new: bool
) -> bool:
    """Whether a replacement's shape, `found`, fits the result that it replaces.

    Each size must be the declared one (`stated`), or the one that the old operator's operands give
    (`inferred`). A new tensor may also leave it unknown: it takes the declared size, which each run
    checks.
    """
    if not (calls.shapes_agree(found, stated) and calls.shapes_agree(found, inferred)):
        return False
    if found is None:
        return is_new
    open_sizes = (None,) * len(found)
    sizes = zip(found, stated or open_sizes, inferred or open_sizes, strict=True)
    return all(size in others or (is_new and size is None) for size, *others in sizes)
