"""A failure as a test for Arm's reference model and verifier, and for `tosa-api conformance`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tosa_api._generated.dtypes import REALS
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy import expectation, stored
from tosa_api.accuracy.assessment import Reference
from tosa_api.accuracy.criteria import Criterion
from tosa_api.accuracy.holding import in_own_type, narrowed
from tosa_api.core.arrays import Value, presented
from tosa_api.graph import Graph
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block, Operator
from tosa_api.ir.versions import SAVED_AS
from tosa_api.tools._run import Run
from tosa_api.validation import PROFILES, requirements


class FailureCase(NamedTuple):
    run: Run
    #: The last one writes the tensor that failed.
    operators: Sequence[Operator]
    #: What they read, as the device had it.
    values: Mapping[str, Value]
    criterion: Criterion
    #: For each result of the last operator, the reference values that it is judged against.
    references: Sequence[Sequence[Reference]]
    #: Which of the results failed, and the device's values for it.
    result: int
    found: Array

    def files(self) -> Iterator[tuple[str, bytes]]:
        block, version = self._block(), self.run.session.graph.version
        graph = Graph(block, version)
        needs = requirements(graph)
        tensors = [self.run.tensor(name) for name in block.outputs]
        test = stored.Test(
            operator=self.operators[-1].op.name,
            graph=graph.to_bytes(version=version if version in SAVED_AS else None),
            inputs={name: presented(narrowed(self.values[name])) for name in block.inputs},
            types={name: block.tensors[name].tosa_dtype for name in block.inputs},
            outputs=[
                stored.Output(tensor, self.criterion, references)
                for tensor, references in zip(tensors, self.references, strict=True)
            ],
            profiles=needs.profiles or PROFILES,
            extensions=needs.extensions,
            tags=["level_none"] if needs.level == "none" else [],
        )
        yield from stored.files_of(test)
        tensor = tensors[self.result]._replace(unsigned=False)
        dtype = tensor.tosa_dtype
        found = (
            in_own_type(self.found, dtype) if dtype in REALS else self.found.astype(tensor.dtype)
        )
        yield from stored.tensor_files(f"device_{stored.result_file(self.result)}", found, dtype)

    def _block(self) -> Block:
        """The test's graph, with static sizes. Shapes and constant operands become constants."""
        last, run = self.operators[-1], self.run
        kept = [one for one in self.operators[:-1] if self._is_computed(one)] + [last]
        written = [name for one in kept for name in one.outputs]
        new = BlockBuilder({name: run.tensor(name)._replace(unsigned=False) for name in written})
        fixed = {
            name
            for one in kept
            for operand, name in zip(SCHEMAS[one.op].inputs, one.inputs, strict=False)
            if operand.const
        }
        inputs = []
        for name in dict.fromkeys(name for one in kept for name in one.inputs):
            if name in written:
                continue
            if (
                name in fixed
                or name in run.block.constants
                or self.values[name].code == DType.SHAPE
            ):
                expectation.add_constant(new, name, self.values[name])
            else:
                new.tensors[name] = run.tensor(name)._replace(unsigned=False)
                inputs.append(name)
        new.operators += kept
        return new.block("main", inputs, last.outputs)

    def _is_computed(self, operator: Operator) -> bool:
        is_shape = all(self.run.inferred[name].code == DType.SHAPE for name in operator.outputs)
        is_constant = self.run.block.constants.issuperset(operator.outputs)
        return bool(operator.inputs) and not is_shape and not is_constant
