"""Replaces composite operators by their bodies: to run them, or for a version that lacks them."""

from __future__ import annotations

from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.analysis.checker import declared
from tosa_api.analysis.foresight import faults
from tosa_api.analysis.inference import Inference
from tosa_api.analysis.operator_rules import check_runs, has_body
from tosa_api.core.arrays import Value
from tosa_api.eager.checking import literal
from tosa_api.eager.trace import expand
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.ir.records import Block, Operator, Place
from tosa_api.ir.rewriter import Rewriter, with_regions

_COMPOSITES = frozenset(op for op, schema in SCHEMAS.items() if schema.meaning == "body")
_WITH_BODIES = frozenset(op for op, schema in SCHEMAS.items() if has_body(schema))


def has_composites(inference: Inference) -> bool:
    return any(one.operator.op in _WITH_BODIES for one in inference.remaining)


def expand_composites(inference: Inference) -> Block:
    """The inference must be complete. A body that the graph's version refuses stays a region."""
    bodies = {}
    for checked in inference.remaining:
        if checked.operator.op in _WITH_BODIES:
            (walk,) = checked.regions
            body, version = expand_composites(walk), inference.checker.version
            if version is None or not faults(body, version, inference.checker.level):
                bodies[checked.place.position] = body
    if not bodies:
        return inference.block
    new = _Inliner(inference.block)
    for operator in new:
        if new.position in bodies:
            new.inline(operator, bodies[new.position])
        else:
            new.keep(operator)
    return new.finish(with_origins=True)


def lacking_in(main: Block, version: str) -> set[Op]:
    """The graph's composites that the version's files cannot hold."""
    lacking = {op for op in _COMPOSITES if version not in SCHEMAS[op].versions}
    return lacking and lacking & {one.op for block in main.walk() for one in block.operators}


def expanded_for(block: Block, version: str, done: dict[int, Block] | None = None) -> Block:
    """A valid block with the composites that the version lacks inlined; itself, if it has none."""
    done = {} if done is None else done
    if id(block) in done:
        return done[id(block)]
    if not (lacking := lacking_in(block, version)):
        return block
    new = _Inliner(block)
    for operator in new:
        if operator.op in lacking:
            new.inline(operator, expanded_for(declared_body(new.place), version))
        else:
            new.keep(with_regions(operator, lambda region: expanded_for(region, version, done)))
    done[id(block)] = new.finish(with_origins=True)
    return done[id(block)]


def declared_body(place: Place) -> Block:
    """The body of the composite at `place`, for whatever sizes its tensors declare."""
    block = place.block
    check_runs(place, None)
    inputs: list[Value] = [
        literal(block.tensors[name], block.literals[name])
        if name in block.literals
        else declared(block.tensors[name])
        for name in place.operator.inputs
    ]
    try:
        return expand(place, inputs)
    except ValidationError as error:
        raise UnsupportedError(
            f"that version lacks the operator, and its body needs more than is known: {error}"
        ) from None


class _Inliner(Rewriter):
    def __init__(self, old: Block) -> None:
        super().__init__(old)
        # New names must be unused in the user's block too, since constants are cached by name.
        self._taken.update((old.source or old).tensors)

    def inline(self, operator: Operator, body: Block) -> None:
        names = dict(zip(body.inputs, operator.inputs, strict=True))
        names.update(zip(body.outputs, operator.outputs, strict=True))
        for inner in body.operators:
            for name in inner.outputs:
                if name not in names:
                    tensor = body.tensors[name]
                    stem = f"{operator.outputs[0][:100]}/{name}"
                    names[name] = self.declare(stem, tensor.shape, tensor.tosa_dtype)
            inputs, outputs = ([names[name] for name in side] for side in inner[1:3])
            self.add(inner.op, inputs, outputs, **inner.fields)
