"""Variables: their rules, and the operators on them outside a Session."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from typing import Any

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array, DTypeLike, Integers, TensorLike
from tosa_api.core import eager
from tosa_api.core.arrays import Value, type_code
from tosa_api.errors import UnpredictableError, ValidationError, broken
from tosa_api.hooks import calls
from tosa_api.hooks.constants import sizes


class Variables(dict[str, Value]):
    """Each variable's value by its name. One that has not been written has no data."""

    @cached_property
    def initial(self) -> dict[str, Value]:
        """What each was when `variable` first declared it."""
        return {}

    def declare(self, label: object, name: str, declared: Value, initial: Value | None) -> None:
        """A variable that exists keeps its value."""
        calls.check_type(Op.VARIABLE, label, "type", declared.code)
        for value in (initial, self.get(name)):
            if value is not None:
                _check_fits(label, name, value, declared)
        self.setdefault(name, declared if initial is None else _copy(initial))

    def find(self, label: object, name: str) -> Value:
        if name not in self:
            message = f"no variable is named {name!r}; declared are {list(self)}"
            raise broken(UnpredictableError, label, "variable_undeclared", message)
        return self[name]

    def check(self, label: object, name: str, value: Value) -> Value:
        """The variable, which must have the value's type and shape."""
        variable = self.find(label, name)
        _check_fits(label, name, value, variable)
        return variable

    def write(self, label: object, name: str, value: Value) -> None:
        self.check(label, name, value)
        self[name] = _copy(value)

    def read(self, label: object, name: str) -> Value:
        value = self.find(label, name)
        if value.data is None:
            message = f"variable {name!r} has no initial value and has not been written"
            raise broken(UnpredictableError, label, "variable_unwritten", message)
        return value


def declared_by(fields: Mapping[str, Any]) -> Value:
    """A VARIABLE operator's type, shape and initial value."""
    initial = fields["initial_value"]
    if initial is not None:
        initial = calls.argument(Op.VARIABLE, "initial_value", initial, fields["type"]).data
    return Value(fields["type"], tuple(fields["var_shape"]), initial)


def check_shareable(name: str, new: Value, earlier: Value, remedy: str) -> None:
    """Raise unless a called graph declares the variable as the earlier declaration did."""
    if (new.code, new.shape) != (earlier.code, earlier.shape):
        difference = f"as {calls.describe([new])} and as {calls.describe([earlier])}"
    elif len({None if one.data is None else one.data.tobytes() for one in (new, earlier)}) > 1:
        difference = "with different initial values"
    else:
        return
    raise ValidationError(
        f"variable {name!r} is declared twice, {difference}, but a called graph shares the "
        f"variables that have its names; {remedy}"
    )


def check_joins_scope(name: str, declared: Value) -> None:
    if name in _scope.variables.initial:
        remedy = "call the graph inside a variable_scope() of its own, or use a Session"
        check_shareable(name, declared, _scope.variables.initial[name], remedy)


def _copy(value: Value) -> Value:
    return Value(value.code, value.shape, None if value.data is None else np.array(value.data))


def _check_fits(label: object, name: str, value: Value, variable: Value) -> None:
    if not calls.agree([value], [variable]):
        message = (
            f"variable {name!r} is {calls.describe([variable])}, not {calls.describe([value])}"
        )
        raise broken(UnpredictableError, label, "variable_mismatch", message)


class _Scope(threading.local):
    def __init__(self) -> None:
        self.variables = Variables()


_scope = _Scope()


def variable_scope() -> AbstractContextManager[None]:
    """Give this thread's eager calls a new, empty set of variables."""
    return using(Variables())


@contextmanager
def using(variables: Variables) -> Iterator[None]:
    outer, _scope.variables = _scope.variables, variables
    try:
        yield
    finally:
        _scope.variables = outer


def _variables(op: Op, name: object) -> Variables:
    if not isinstance(name, str):
        raise ValidationError(f"{op}: name must be text, got {name!r}")
    recorder = eager.active_recorder()
    variables: Variables = recorder.variables if recorder else _scope.variables
    return variables


def variable(
    name: str, var_shape: Integers, type: DTypeLike, initial_value: TensorLike | None
) -> None:
    op = Op.VARIABLE
    shape = tuple(calls.owned(sizes(op, "var_shape", var_shape)).tolist())
    if min(shape, default=1) < 1:
        raise ValidationError(
            f"{op}: var_shape is {list(shape)}, but every size must be at least 1"
        )
    try:
        dtype = DType(type_code(type))
    except ValidationError as error:
        raise ValidationError(f"{op}: type {error}") from None
    initial = None if initial_value is None else calls.argument(op, "initial_value", initial_value)
    if initial is not None and initial.data is None:
        raise ValidationError(f"{op}: initial_value is {initial_value!r}, which is not constant")
    variables = _variables(op, name)
    is_new = name not in variables
    variables.declare(op, name, Value(dtype, shape), initial)
    if is_new:
        variables.initial[name] = variables[name]
    if is_new and (recorder := eager.active_recorder()):
        fields = {"name": name, "var_shape": shape, "type": dtype, "tensor_name": ""}
        recorder.add(op, [], [], fields | {"initial_value": variables[name].data})


def variable_write(input1: TensorLike, name: str) -> None:
    op = Op.VARIABLE_WRITE
    value = calls.argument(op, "input1", input1)
    _variables(op, name).write(op, name, value)
    if recorder := eager.active_recorder():
        recorder.add(op, [value], [], {"name": name})


def variable_read(name: str) -> Array:
    op = Op.VARIABLE_READ
    variables = _variables(op, name)
    if recorder := eager.active_recorder():
        traced: Array = recorder.add(op, [], [variables.find(op, name)], {"name": name})[0]
        return traced
    return calls.owned(variables.read(op, name))
