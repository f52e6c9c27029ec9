"""Tests of the operators that hold constants, state and regions, which no draw can make."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

import tosa_api as tosa
from tosa_api._generated.enums import BlockSize, DType, Op
from tosa_api._typing import Array
from tosa_api.accuracy.expectation import add_constant
from tosa_api.core.arrays import Value, storage_dtype, to_user, value_of
from tosa_api.core.operation import level_limits
from tosa_api.graph import block_of, trace
from tosa_api.ir.block_scales import BLOCK_TYPES
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block
from tosa_api.suites import blocks, data
from tosa_api.suites.chance import Chance
from tosa_api.suites.target import Target

#: The types that branches and loops compute in: one for each profile, and both exact for small
#: whole numbers.
COUNTED_IN = (DType.INT32, DType.FP32)


class Program(NamedTuple):
    label: str
    block: Block
    inputs: Sequence[Array]
    #: For one that is invalid: the rule that it breaks, and the block that it was made from.
    error: tuple[str, Block] | None = None


class Programs:
    def __init__(self, op: Op, target: Target, chance: Chance) -> None:
        self.op, self.target, self.rng = op, target, chance.arrays

    def all(self) -> Iterator[Program]:
        """The operator's test programs. Some may need more than the target has."""
        makers = {
            Op.CONST: self._constants,
            Op.CONST_SHAPE: self._shapes,
            Op.COND_IF: self._branches,
            Op.WHILE_LOOP: self._loops,
            **dict.fromkeys((Op.RESHAPE_BLOCK_SCALED, Op.ROW_GATHER_BLOCK_SCALED), self._parts),
            **dict.fromkeys((Op.VARIABLE, Op.VARIABLE_READ, Op.VARIABLE_WRITE), self._variables),
        }
        if self.op in makers:
            yield from makers[self.op]()

    def _array(self, style: str, dtype: DType, *shape: int) -> Array:
        return to_user(data.filled(style, data.Request(dtype, shape), self.rng), dtype)

    def _whole(self, dtype: DType, *shape: int) -> Array:
        return self.rng.integers(-99, 99, shape).astype(storage_dtype(dtype))

    def _constants(self) -> Iterator[Program]:
        shapes = [(), (7,), (3, 33), (1, 2, 1, 3, 1, 3)]  # odd sizes leave half a byte of int4
        for row in self.target.rows(self.op):
            dtype = row.types["output"]
            for shape, style in zip(shapes, ("uniform", "edges", "scaled", "uniform"), strict=True):
                if dtype in blocks.SCALED_TYPES:
                    # In Arm's files, each row of a packed tensor ends with a byte.
                    value = value_of(blocks.any_codes(dtype, (*shape[:2], 4), self.rng), dtype)
                else:
                    values = data.filled(style, data.Request(dtype, shape), self.rng)
                    value = Value(dtype, shape, values)
                yield Program(f"{dtype}_{style}", _constant(value), [])

    def _parts(self) -> Iterator[Program]:
        """Tests of RESHAPE_BLOCK_SCALED and ROW_GATHER_BLOCK_SCALED, with and without scales."""
        for row in self.target.rows(self.op):
            dtype, size = next(iter(row.types.values())), row.types["block_size"]
            label = "_".join(one.name for one in row.types.values() if one is not DType.SHAPE)
            function: Callable[..., Any]
            constants: list[Any]
            if size is BlockSize.BLOCK_SIZE_32:
                parts = list(blocks.any_codes(BLOCK_TYPES[dtype], (2, 5, 2), self.rng))
            else:
                parts = [self._array("edges", dtype, 2, 5, 64)]
            if self.op is Op.RESHAPE_BLOCK_SCALED:
                function, inputs = tosa.reshape_block_scaled, parts
                constants = [(640,), (4, 160), (5, 1, 4, 32)]
            else:
                indices = np.array([[2, 0, 1], [0, 2, 2]], storage_dtype(row.types["indices"]))
                function, inputs = tosa.row_gather_block_scaled, [*parts, indices]
                constants = [1, 3]
            given = [tosa.placeholder(parts[0].shape, dtype), *inputs[1:]]
            for constant in constants:
                call = functools.partial(_on_list, function, len(parts), constant, size)
                program = Program(label, block_of(trace(call, *given)), inputs)
                yield program
            if dtype is not DType.MXINT8:
                *before, last = program.block.operators
                other = next(one for one in BlockSize if one is not size)
                wrong = last._replace(fields={**last.fields, "block_size": other})
                yield _invalid(
                    "wrong_block_size", program, program.block._replace(operators=(*before, wrong))
                )

    def _shapes(self) -> Iterator[Program]:
        for sizes in ([5], [1, 0, 2**31 - 1, 65536], [*range(1, 7)]):
            value = Value(DType.SHAPE, (len(sizes),), np.array(sizes, np.int64))
            yield Program("shape", _constant(value), [])

    def _branches(self) -> Iterator[Program]:
        def chosen(flag: Array, a: Array, b: Array) -> Any:
            return tosa.cond_if(flag, [a, b], tosa.add, tosa.sub)

        def passed(flag: Array, a: Array, b: Array) -> Any:
            return tosa.cond_if(
                flag, [a, b], lambda a, b: [b, a], lambda a, b: [a, tosa.identity(b)]
            )

        def constant(a: Array, b: Array, flag: Array) -> Any:
            return tosa.cond_if(flag, [], lambda: tosa.const(a), lambda: tosa.const(b))

        def nested(flag: Array, a: Array, b: Array, depth: int = self._deepest()) -> Any:
            if depth == 1:
                return chosen(flag, a, b)
            return tosa.cond_if(
                flag,
                [flag, a, b],
                lambda flag, a, b: nested(flag, tosa.add(a, b), b, depth - 1),
                lambda flag, a, b: tosa.sub(b, a),
            )

        for flag in (np.array(True), np.array([[False]])):
            for dtype in COUNTED_IN:
                inputs = [flag, self._whole(dtype, 3, 5), self._whole(dtype, 3, 5)]
                yield (program := _traced(f"{dtype}_sum", chosen, inputs))
                yield _traced(f"{dtype}_nested", nested, inputs)
                yield _traced(
                    f"{dtype}_constants", functools.partial(constant, *inputs[1:]), [flag]
                )
                if flag.ndim:
                    yield from _mismatches(program)
                    wide = _redeclared(program.block, program.block.inputs[0], (2,))
                    yield _invalid(
                        "condition_not_scalar", program, wide, [np.ones(2, bool), *inputs[1:]]
                    )
            for dtype in self.target.types:
                if dtype is not DType.INT48:
                    pair = [self._array("edges", dtype, 2, 9) for _ in "ab"]
                    yield _traced(f"{dtype}_passed_through", passed, [flag, *pair])

    def _deepest(self) -> int:
        """How many regions level 8K lets nest. The graph itself counts as one level."""
        return int(level_limits("8K")["MAX_NESTING"]) - 1

    def _loops(self) -> Iterator[Program]:
        def goes_on(count: Array, *_: Array) -> Array:
            return tosa.greater(count, 0)

        def summed(*values: Array) -> Any:
            return tosa.while_loop(
                values, goes_on, lambda n, a, b: [tosa.sub(n, 1), tosa.add(a, b), b]
            )

        def swapped(*values: Array) -> Any:
            return tosa.while_loop(values, goes_on, lambda n, a, b: [tosa.sub(n, 1), b, a])

        def nested(*values: Array) -> Any:
            def body(n: Array, a: Array, b: Array) -> Any:
                _, a, b = summed(n, a, b)
                (a,) = tosa.cond_if(tosa.greater(n, 2), [a, b], tosa.add, tosa.sub)
                return [tosa.sub(n, 1), a, b]

            return tosa.while_loop(values, goes_on, body)

        for dtype in COUNTED_IN:
            for function, turns in [
                (summed, 0),
                (summed, 1),
                (summed, 300),
                (swapped, 0),
                (swapped, 3),
                (nested, 4),
            ]:
                count = np.full((1,) * (turns % 2), turns, storage_dtype(dtype))
                inputs = [count, self._whole(dtype, 3, 5), self._whole(dtype, 3, 5)]
                yield _traced(f"{dtype}_{function.__name__}_{turns}", function, inputs)
            program = _traced(str(dtype), summed, [count.reshape(1), *inputs[1:]])
            yield from _mismatches(program)
            yield from _wrong_conditions(program)

    def _variables(self) -> Iterator[Program]:
        def initial(values: Array) -> Callable[[Array], Any]:
            def program(x: Array) -> Any:
                tosa.variable("state", values.shape, values.dtype, initial_value=values)
                before = tosa.identity(tosa.variable_read("state"))
                if self.op is Op.VARIABLE:
                    return [before, tosa.identity(x)]
                tosa.variable_write(x, "state")
                return [before, tosa.identity(tosa.variable_read("state"))]

            return program

        def rewritten(x: Array, y: Array) -> Any:
            for name in ("first", "second"):
                tosa.variable(name, x.shape, x.dtype)
                tosa.variable_write(x, name)
            tosa.variable_write(y, "second")
            return [tosa.identity(tosa.variable_read(name)) for name in ("first", "second")]

        for dtype in {next(iter(row.types.values())): 0 for row in self.target.rows(self.op)}:
            for shape in ((1,), (3, 11)):
                x, y = (self._array("uniform", dtype, *shape) for _ in "xy")
                yield _traced(f"{dtype}_initial", initial(y), [x])
            if self.op is Op.VARIABLE_WRITE:
                yield _traced(f"{dtype}_rewritten", rewritten, [x, y])


def _on_list(
    function: Callable[..., Any], count: int, constant: Any, size: BlockSize, *inputs: Array
) -> Any:
    return function(inputs[:count], *inputs[count:], constant, block_size=size)


def _constant(value: Value) -> Block:
    new = BlockBuilder({})
    add_constant(new, "output", value)
    return new.block("main", [], ["output"])


def _traced(label: str, function: Callable[..., Any], inputs: Sequence[Array]) -> Program:
    return Program(label, block_of(trace(function, *inputs)), inputs)


def _invalid(
    rule: str, valid: Program, block: Block, inputs: Sequence[Array] | None = None
) -> Program:
    return Program(f"error_{rule}", block, inputs or valid.inputs, (rule, valid.block))


def _redeclared(block: Block, name: str, shape: tuple[int, ...]) -> Block:
    return block._replace(
        tensors={**block.tensors, name: block.tensors[name]._replace(shape=shape)}
    )


def _with_regions(program: Program) -> Iterator[tuple[Block, Callable[[Block], Block]]]:
    """Each region of its last operator, and a function that puts another in its place."""
    *before, last = program.block.operators

    def put(name: str, region: Block) -> Block:
        operator = last._replace(fields={**last.fields, name: region})
        return program.block._replace(operators=(*before, operator))

    for name, region in last.fields.items():
        yield region, functools.partial(put, name)


def _mismatches(program: Program) -> Iterator[Program]:
    """Each region, valid in itself, takes one tensor more, or gives one of another shape."""
    for region, put in _with_regions(program):
        new = BlockBuilder(region.tensors)
        new.operators += region.operators
        more = new.like(region.inputs[-1])
        wrong = [new.block(region.name, [*region.inputs, more], region.outputs)]
        if (last := region.tensors[region.outputs[-1]]).tosa_dtype is not DType.BOOL:
            new = BlockBuilder(region.tensors)
            new.operators += region.operators
            other = new.constant("other", np.zeros((2, 2), last.dtype), last.tosa_dtype)
            wrong.append(new.block(region.name, region.inputs, [*region.outputs[:-1], other]))
        yield from (_invalid("signature_mismatch", program, put(one)) for one in wrong)


def _wrong_conditions(program: Program) -> Iterator[Program]:
    region, put = next(_with_regions(program))
    for values, dtype in ((np.zeros(2, bool), DType.BOOL), (np.zeros(1, np.int32), DType.INT32)):
        new = BlockBuilder({name: region.tensors[name] for name in region.inputs})
        result = new.constant("condition", values, dtype)
        yield _invalid(
            "condition_not_scalar", program, put(new.block(region.name, region.inputs, [result]))
        )
