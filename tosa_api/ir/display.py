"""A graph's tables in a notebook."""

from __future__ import annotations

from collections.abc import Sequence

from tosa_api import _html
from tosa_api._generated.schema import SCHEMAS
from tosa_api._printable import LONGEST_NAME, shortened
from tosa_api.ir.describing import quantization_text, settings, type_text
from tosa_api.ir.records import Block, Tensor


def ports_table(inputs: Sequence[Tensor], outputs: Sequence[Tensor]) -> str:
    rows = [
        (role, shortened(one.name, LONGEST_NAME), type_text(one), quantization_text(one))
        for role, tensors in (("input", inputs), ("output", outputs))
        for one in tensors
    ]
    return _html.table(["Role", "Tensor", "Type", "Quantization"], rows)


def operators_table(main: Block) -> str:
    """Branches and loop bodies come last. A constant is shown in the rows that read it."""
    rows = []
    for block in main.walk():
        region = "" if block is main else f"{_names([block.name])}:"
        for position, operator in enumerate(block.operators):
            if SCHEMAS[operator.op].constant and set(operator.outputs).isdisjoint(block.outputs):
                continue
            results = [block.tensors.get(name) for name in operator.outputs]
            regions = [
                f"{key} {_names([value.name])}"
                for key, value in operator.fields.items()
                if isinstance(value, Block)
            ]
            rows.append(
                (
                    f"{region}{position}",
                    operator.op.name,
                    _names([name for name in operator.inputs if name not in block.literals]),
                    _names(operator.outputs),
                    ", ".join(map(type_text, results)),
                    "; ".join(filter(None, map(quantization_text, results))),
                    ", ".join(settings(operator, block) + regions),
                )
            )
    headers = ["#", "Operator", "Inputs", "Outputs", "Types", "Quantization", "Settings"]
    return _html.table(headers, rows, ["#"], "Operators, with constants among their settings")


def _names(names: Sequence[str]) -> str:
    return ", ".join(shortened(name, LONGEST_NAME // 2) for name in names)
