"""Runs an operator at once or, while this thread traces, hands it to the recorder."""

import contextlib

import numpy as np

cimport numpy as cnp
from cpython.object cimport PyObject

from tosa_api.core.arrays cimport array_code, to_user
from tosa_api.core.blocks cimport is_packed
from tosa_api.core.operation cimport Entry, Operation, flatten, make_entry
from tosa_api.core.runtime cimport default_threads
from tosa_api.core.types cimport NO_TYPE, UINT8, UINT16, OpInfo

from tosa_api.core.packed import BlockScaled
from tosa_api.errors import ValidationError

cnp.import_array()

cdef extern from *:
    """
    static _Thread_local int plain_only;
    static _Thread_local PyObject *recorder;
    """
    bint plain_only
    PyObject *recorder


def uses_tuned(choice):
    """Whether a `kernels` argument asks for the tuned kernels."""
    if not isinstance(choice, str) or choice not in ("tuned", "reference"):
        raise ValidationError(f'kernels must be "tuned" or "reference", got {choice!r}')
    return choice == "tuned"


@contextlib.contextmanager
def kernels(choice):
    """Select "reference" (plain) or "tuned" kernels for this thread's eager calls."""
    global plain_only
    outer, plain_only = plain_only, not uses_tuned(choice)
    try:
        yield
    finally:
        plain_only = outer


def active_kernels():
    return "reference" if plain_only else "tuned"


@contextlib.contextmanager
def recording(new):
    """Give this thread's calls to `new.record`; with None they run at once."""
    global recorder
    outer = active_recorder()
    recorder = NULL if new is None else <PyObject *>new
    try:
        yield
    finally:
        recorder = NULL if outer is None else <PyObject *>outer


def active_recorder():
    return None if recorder == NULL else <object>recorder


def dispatch(Entry entry not None, tuple inputs, tuple attributes, out_dtype):
    """Call an operator whose list operand, if any, is already spread out. Returns a list."""
    return invoke(entry.info, inputs, attributes, out_dtype)


cdef object call(const OpInfo *info, tuple inputs, tuple attributes, object out_dtype, object out):
    if out is not None and out_dtype is None and not info.needs_out_dtype:
        if isinstance(out, cnp.ndarray) and array_code(out) != NO_TYPE:
            out_dtype = out.dtype
    cdef list results = invoke(info, flatten(info, inputs), attributes, out_dtype)
    if out is not None:
        return deliver(info.name.decode(), results, out)
    return results[0] if len(results) == 1 else tuple(results) if results else None


cdef list invoke(const OpInfo *info, object inputs, tuple attributes, object out_dtype):
    if recorder != NULL:
        return (<object>recorder).record(make_entry(info), inputs, attributes, out_dtype)
    cdef Py_ssize_t index
    cdef int code
    cdef Operation operation = Operation.__new__(Operation)
    operation.start(info, len(inputs), info.output_count)
    operation.bind(inputs, attributes, out_dtype)
    for index in range(operation.node.input_count):
        if operation.node.inputs[index].data == NULL:
            raise ValidationError(
                f"{info.name.decode()}: {inputs[index]!r} is used after its trace ended"
            )
    operation.check(NULL, NULL)
    cdef list results = operation.compute(default_threads(), not plain_only, None)
    if operation.out_code == UINT8 or operation.out_code == UINT16:
        results[0] = results[0].view(np.uint8 if operation.out_code == UINT8 else np.uint16)
    elif results:
        code = operation.node.outputs.dtype
        shape = operation.outputs[0].shape if is_packed(code) else None
        results[0] = to_user(results[0], code, shape)
    return results


def deliver(name, list results, out):
    """Copy finished results to `out`, so that it may overlap an input and an error leaves it be."""
    targets = out if isinstance(out, tuple) else (out,)
    if recorder != NULL:
        raise ValidationError(f"{name}: out cannot be used while tracing")
    if len(targets) != len(results):
        raise ValidationError(f"{name}: out must be a tuple of {len(results)} arrays")
    if any([isinstance(result, BlockScaled) for result in results]):
        if not isinstance(out, BlockScaled):
            raise ValidationError(f"{name}: out must be a BlockScaled, got {type(out).__name__}")
        targets, results = list(out), list(results[0])
    for target, result in zip(targets, results):
        if not isinstance(target, cnp.ndarray):
            raise ValidationError(f"{name}: out must be a NumPy array, got {type(target).__name__}")
        if target.shape != result.shape or array_code(target) != array_code(result) and not (
            target.dtype == result.dtype
        ):
            raise ValidationError(
                f"{name}: out is {target.dtype} {list(target.shape)}, "
                f"but the result is {result.dtype} {list(result.shape)}"
            )
        if not target.flags.writeable:
            raise ValidationError(f"{name}: out is read-only")
    for target, result in zip(targets, results):
        np.copyto(target, result)
    return out
