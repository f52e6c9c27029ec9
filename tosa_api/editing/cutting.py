"""The part of a block between some of its tensors."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tosa_api._generated.enums import Op
from tosa_api.analysis.ports import unsigned_tensors
from tosa_api.editing import wiring
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import Rewriter
from tosa_api.ir.suggestions import did_you_mean

#: An operator's position, or a variable's name.
Node = int | str


def extract(block: Block, inputs: Sequence[str] | None, outputs: Sequence[str] | None) -> Block:
    wiring.check_wiring(block)
    if inputs is None and outputs is None:
        return block
    inputs = block.inputs if inputs is None else _names(block, "inputs", inputs)
    outputs = block.outputs if outputs is None else _names(block, "outputs", outputs)
    kept, given = _kept(block, inputs, outputs), set(inputs)
    new = Rewriter(block)
    for operator in new:
        if new.position in kept:
            # An operator may be kept for one result while another of its results is now an input.
            # That other result gets a new name.
            written = tuple(new.like(name) if name in given else name for name in operator.outputs)
            new.keep(operator._replace(outputs=written))
    used = given.union(*(operator.outputs for operator in new.operators))
    new.tensors = {name: tensor for name, tensor in new.tensors.items() if name in used}
    part = new.block(block.name, inputs, outputs)
    # An input that was unsigned in the whole graph stays so, even if no operator here says it.
    unsigned = unsigned_tensors(block) - unsigned_tensors(part)
    part = part._replace(unsigned_inputs=tuple([name for name in inputs if name in unsigned]))
    return wiring.with_declarations(part, wiring.declarations(block))


def _names(block: Block, argument: str, names: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise ValidationError(
            f"extract: {argument} must be a list of tensors' names, got {names!r}"
        )
    given, seen = set(block.inputs), set()
    for name in names:
        if name not in block.producers and name not in given:
            if any(name in one.producers for one in block.walk()):
                hint = "; that one is inside a branch or a loop"
            else:
                hint = did_you_mean(name, [*block.inputs, *block.producers], block.constants)
            raise ValidationError(f"extract: the graph computes no tensor named {name!r}{hint}")
        if name in seen:
            raise ValidationError(f"extract: {argument} names {name!r} twice")
        seen.add(name)
    return tuple(names)


def _kept(block: Block, inputs: Sequence[str], outputs: Sequence[str]) -> set[Node]:
    """The operators and variables to keep.

    They are what the outputs depend on, directly or through variables that an earlier run wrote,
    and the operators with side effects that belong to the same part of the graph.
    """
    operators, given = block.operators, set(inputs)
    positions = {name: index for index, one in enumerate(operators) for name in one.outputs}

    def writers(names: Iterable[str]) -> list[Node]:
        return [positions[name] for name in names if name in positions]

    needs = _needs(block, {name: at for name, at in positions.items() if name not in given})
    kept = _reached(writers(set(outputs) - given), needs)
    absent = set(block.inputs) - given
    lacking = [index for index, one in enumerate(operators) if not absent.isdisjoint(one.inputs)]
    read = set(outputs).union(*(operators[index].inputs for index in lacking if index in kept))
    if missing := [name for name in block.inputs if name in absent and name in read]:
        through = sorted(node for node in kept if isinstance(node, str))
        cause = f", or the variables {through} that they read," if through else ""
        raise ValidationError(
            f"extract: the outputs{cause} also depend on the graph's inputs {missing}; "
            "add those to inputs, or tensors that are computed from them"
        )

    needed_by: dict[Node, list[Node]] = defaultdict(list)
    for node, others in needs.items():
        for other in others:
            needed_by[other].append(node)
    # Drop the writes of variables that only the rest of the graph reads, and whatever depends on
    # those writes or on an input that was cut off.
    whole = _reached(writers([*block.outputs, *inputs]), _needs(block, positions))
    foreign = [node for node in whole - kept if isinstance(node, str)]
    barred = _reached([*lacking, *(one for name in foreign for one in needs[name])], needed_by)
    is_end = set(outputs).issuperset(block.outputs)
    effects = [
        index
        for index, one in enumerate(operators)
        if one.has_effect and one.op is not Op.VARIABLE and index not in barred
        # Unless the part has all the graph's outputs, keep an effect only if its operands are there
        # already.
        if is_end or all(name in given or positions[name] in kept for name in one.inputs)
    ]
    kept = _reached([*kept, *effects], needs)
    used = {
        name
        for index, one in enumerate(operators)
        if index in kept
        for use in (Op.VARIABLE_READ, Op.VARIABLE_WRITE)
        for name in wiring.variables(one, use)
    }
    return kept | {
        i for i, one in enumerate(operators) if one.op is Op.VARIABLE and one.fields["name"] in used
    }


def _needs(block: Block, positions: Mapping[str, int]) -> dict[Node, list[Node]]:
    """The dependency graph: what each operator and variable needs.

    An operator needs its operands' producers and the variables that it reads. A variable needs the
    operators that write it.
    """
    needs: dict[Node, list[Node]] = defaultdict(list)
    for index, operator in enumerate(block.operators):
        needs[index] += [positions[name] for name in operator.inputs if name in positions]
        needs[index] += wiring.variables(operator, Op.VARIABLE_READ)
        for name in wiring.variables(operator, Op.VARIABLE_WRITE):
            needs[name].append(index)
    return needs


def _reached(start: Iterable[Node], edges: Mapping[Node, list[Node]]) -> set[Node]:
    found = set(start)
    waiting = list(found)
    while waiting:
        for node in edges.get(waiting.pop(), ()):
            if node not in found:
                found.add(node)
                waiting.append(node)
    return found
