"""What a run leaves in the graph's variables, which the next run reads."""

from __future__ import annotations

from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array
from tosa_api.ir.records import Block, Tensor
from tosa_api.tools._run import Run


class State:
    """A graph's variables, each by its name."""

    def __init__(self, block: Block) -> None:
        self.declared: dict[str, Tensor] = {}
        #: Each variable under its own name and its tensor's, which Arm's tools use.
        self.names: dict[str, str] = {}
        #: The tensor last written to each variable; None if a branch or a loop writes it.
        self.written: dict[str, str | None] = {}
        for region in block.walk():
            for operator in region.operators:
                if operator.op is Op.VARIABLE:
                    name, fields = operator.fields["name"], operator.fields
                    self.declared[name] = Tensor(name, fields["var_shape"], DType(fields["type"]))
                    self.names.setdefault(fields["tensor_name"] or name, name)
                    self.names[name] = name
                elif operator.op is Op.VARIABLE_WRITE:
                    source = operator.inputs[0] if region is block else None
                    self.written[operator.fields["name"]] = source


def final_values(run: Run) -> dict[str, Array | None]:
    """The variables after one run. Call it once, after `compute`; it runs if that did not."""
    if not run.values:
        run.session.run(run.inputs, [])
    return run.session.variables
