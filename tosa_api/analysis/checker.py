"""The settings under which a graph is checked, and the state that all walks of it share.

A walk (an `Inference`) checks a block's operators in order and gives each tensor its shape. A fault
is an error that a walk finds.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import REALS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api._typing import Level
from tosa_api.analysis.budgets import Budgets
from tosa_api.core.arrays import Value, held_shape, storage_dtype, widened
from tosa_api.core.operation import Operation
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import LimitError, TosaError, UnsupportedError, ValidationError
from tosa_api.hooks import calls
from tosa_api.hooks.variables import Variables
from tosa_api.ir.records import Block, Place, Tensor

ORDINARY, PRECISE, BOUNDS = range(3)  # the core's Mode
LEVELS: dict[str, Level] = {"8K": "8K", "EIGHTK": "8K", "NONE": "none"}

#: The most characters in all the faults' messages together. Each can repeat long names and lists.
MOST_FAULT_TEXT = 1 << 24


class UndecidedError(UnsupportedError):
    """An operator's shape depends on the values of `names`, which are not known."""

    def __init__(self, place: Place, inputs: Sequence[Value]) -> None:
        operands = zip(
            SCHEMAS[place.operator.op].inputs, place.operator.inputs, inputs, strict=False
        )
        self.names = {name for one, name, value in operands if one.const and value.data is None}
        super().__init__(
            f"{place}: its shape depends on {sorted(self.names)}, whose values are computed while "
            "the graph runs; they must come from constants, shapes or the graph's inputs"
        )

    def __reduce__(self) -> tuple[type[UnsupportedError], tuple[object, ...]]:
        return UnsupportedError, self.args


class EnoughFaults(Exception):
    """Stops a walk that collects its faults, once their messages exceed MOST_FAULT_TEXT."""


class Checker:
    def __init__(
        self,
        main: Block,
        version: str | None,
        level: str | None = None,
        *,
        mode: int = ORDINARY,
        tuned: bool = True,
        faults: list[TosaError] | None = None,
    ) -> None:
        self.version, self.level, self.mode, self.tuned = version, level, mode, tuned
        self.faults = faults  # if it is a list, a walk notes each fault and goes on
        #: The values of the constants of each user's block that has been walked, by the block's
        #: `id`. They hold for every input size, so later walks skip the operators that write them.
        self.constants: dict[int, dict[str, Value]] = {}
        #: A cache for passes/block_scaling.py: a block-scaled constant, and the values and the
        #: scales that it was made from.
        self.joined_constants: dict[object, tuple[Value, Value, Value]] = {}
        self.folded_bytes = 0
        self.fault_text = 0
        self.budgets = Budgets(main)
        #: The graph's variables, each with its initial value, which is read-only.
        self.variables = Variables()
        declaration = Op.VARIABLE
        for block in main.walk():
            for position in [i for i, one in enumerate(block.operators) if one.op is declaration]:
                try:
                    self._declare(Place(block, position))
                except TosaError as error:
                    self.report(error, Place(block, position))

    def _declare(self, place: Place) -> None:
        fields = place.operator.fields
        initial = fields["initial_value"]
        if initial is not None:
            initial = self.stored(calls.argument(place, "initial_value", initial, fields["type"]))
        stated = Value(fields["type"], tuple(fields["var_shape"]))
        self.variables.declare(place, fields["name"], stated, initial)
        if (data := self.variables[fields["name"]].data) is not None:
            data.flags.writeable = False

    def report(self, error: TosaError, place: Place | None = None) -> None:
        if self.faults is None:
            raise error
        error.place = place
        self.faults.append(error)
        self.fault_text += len(str(error))
        if self.fault_text > MOST_FAULT_TEXT:
            self.faults.append(LimitError("there may be more faults, past the FAULTS limit"))
            raise EnoughFaults

    def storage_dtype(self, code: int) -> np.dtype[Any]:
        """The NumPy type in which this mode holds a type."""
        return storage_dtype(DType.FP64 if self.mode != ORDINARY and code in REALS else code)

    def held_shape(self, value: Value) -> tuple[int, ...]:
        return held_shape(value.code, value.shape, self.mode != ORDINARY)

    def stored(self, value: Value) -> Value:
        """A value as this mode holds it."""
        if self.mode == ORDINARY:
            return value
        with ordinary_floats():
            return widened(value)

    def operation(
        self,
        place: Place,
        inputs: Sequence[Value],
        outputs: Sequence[Value] | None,
        mode: int | None = None,
        foresee: bool = False,
    ) -> Operation:
        """The operator, checked for these tensors."""
        operator = place.operator
        return Operation(
            DISPATCH[operator.op],
            inputs,
            tuple([operator.fields[field.name] for field in SCHEMAS[operator.op].attributes]),
            declared=outputs,
            version=None if self.version is None else VERSIONS.index(self.version),
            level=self.level,
            mode=self.mode if mode is None else mode,
            label=place,
            foresee=foresee,
        )


def level_name(level: object) -> Level | None:
    if level is not None and (not isinstance(level, str) or level.upper() not in LEVELS):
        raise ValidationError(f'level must be "8K", "none" or None, got {level!r}')
    return LEVELS[level.upper()] if level else None


def declared(tensor: Tensor) -> Value:
    return Value(tensor.tosa_dtype, tensor.shape)
