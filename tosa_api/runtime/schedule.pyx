"""A block's steps in order, and the buffers that they read and write.

A step is what the executor runs as one: at first one operator, and after fusion several. An
inference is a checked block with every tensor's shape. A view is an operator whose result has its
operand's bytes, such as RESHAPE.
"""

import math

cimport cython
from libc.stdint cimport int64_t

from tosa_api.analysis.inference cimport Checked
from tosa_api.core.tensor cimport byte_size, is_float, item_size
from tosa_api.core.types cimport FP64, ORDINARY, Tensor
from tosa_api.runtime.executor cimport BRANCH, CALL, KERNEL, LOOP, PYTHON, READ, TAKE, WRITE

from tosa_api import limits
from tosa_api._generated.enums import Op
from tosa_api.errors import LimitError

cdef int64_t MOST_BYTES = <int64_t>1 << 62

cdef dict KINDS = {
    Op.COND_IF: BRANCH, Op.WHILE_LOOP: LOOP, Op.VARIABLE_READ: READ, Op.VARIABLE_WRITE: WRITE,
}
cdef dict NAMES = {
    BRANCH: "branch", LOOP: "loop", CALL: "composite", PYTHON: "python",
    READ: "variable", TAKE: "variable", WRITE: "variable",
}
cdef object DECLARATION = Op.VARIABLE


@cython.no_gc
cdef class Buffer:
    """The bytes of a tensor, which its views share. A constant's are its value's."""


@cython.no_gc
cdef class Step:
    """Operators that run as one. Each of its `members` is a Checked."""

    @property
    def name(self):
        """Its kernel's name, or else its kind's."""
        return self.kernel.name if self.kernel is not None else NAMES[self.kind]

    @property
    def operators(self):
        """The user's operators that it stands for."""
        places = [place for member in self.members for place in member.place.origins]
        return [place.operator for place in {one.position: one for one in places}.values()]


cdef inline bint is_view(Operation operation) except -1:
    return operation.node.is_view and operation.is_view  # the first is quicker


cdef Step make_step(list members, list reads, list writes):
    cdef Step step = Step.__new__(Step)
    step.members, step.reads, step.writes, step.kind = members, reads, writes, KERNEL
    return step


cdef dict sole_readers(Schedule schedule):
    """For each buffer, its only reader; None if it has several or is an output of the block."""
    cdef dict readers = dict.fromkeys(schedule.outputs)
    cdef Step step
    for step in schedule.steps:
        for buffer in step.reads:
            if readers.setdefault(buffer, step) is not step:
                readers[buffer] = None
    return readers


cdef class Schedule:
    """One step for each operator that a complete inference leaves to be run.

    With `views`, a view gets no step and shares its operand's buffer.
    """

    def __init__(self, Inference inference not None, bint views):
        cdef Checked checked
        cdef Step step
        cdef Py_ssize_t index, stretch = 0
        block, values = inference.block, inference.values
        self.inference, self.steps, self.buffers = inference, [], {}
        self.inputs = [self.buffer(name, values[name]) for name in block.inputs]
        for checked in inference.remaining:
            reads = [
                self.buffer(name, checked.inputs[index]) for index, name in enumerate(checked.reads)
            ]
            if views and checked.operation is not None and is_view(checked.operation):
                self.buffers[checked.writes[0]] = reads[0]
            elif checked.operation is not None or checked.operator.op is not DECLARATION:
                writes = [
                    self.buffer(name, checked.outputs[index])
                    for index, name in enumerate(checked.writes)
                ]
                step = make_step([checked], reads, writes)
                step.operation, step.stretch = checked.operation, stretch
                if checked.operation is None:
                    step.kind = KINDS.get(checked.operator.op, CALL if checked.regions else PYTHON)
                    stretch += step.kind != READ and step.kind != WRITE
                self.steps.append(step)
        self.outputs = [self.buffer(name, values[name]) for name in block.outputs]
        for output in self.outputs:
            (<Buffer>output).is_output = True
        if inference.checker.variables:
            take_last_reads(self.steps)

    cdef Buffer buffer(self, object name, Value value):
        cdef Buffer buffer = self.buffers.get(name)
        cdef int64_t length
        if buffer is not None:
            return buffer
        buffer = self.buffers[name] = Buffer.__new__(Buffer)
        buffer.name, buffer.value, buffer.slot, buffer.last_use = name, value, -1, -1
        is_wide = self.inference.mode != ORDINARY and is_float(value.code)
        cdef int storage = FP64 if is_wide else value.code
        cdef int64_t item = item_size(storage)
        buffer.size = 1
        for length in value.shape:
            if length > MOST_BYTES // item // max(buffer.size, 1):
                limits.ALLOCATION.check(math.prod(value.shape) * item, f"tensor {name!r}")
                raise LimitError(f"tensor {name!r} is larger than any memory")
            buffer.size *= length
        cdef Tensor tensor = Tensor(NULL, NULL, buffer.size, 0, value.code, storage)
        buffer.nbytes = byte_size(&tensor)
        return buffer

    def check_memory(self):
        """Refuse tensors beyond the limits, before kernels are planned for them."""
        cdef Buffer buffer, largest = None
        cdef list buffers = self.inputs.copy()
        for buffer in self.inputs:  # no operator has checked one that none reads
            if len(buffer.value.shape) > limits.RANK:
                limits.RANK.check(len(buffer.value.shape), f"input {buffer.name!r}")
        for step in self.steps:
            buffers += (<Step>step).writes
        for buffer in buffers:
            if largest is None or buffer.nbytes > largest.nbytes:
                largest = buffer
        if largest is not None:
            limits.ALLOCATION.check(largest.nbytes, f"tensor {largest.name!r}")

    @property
    def regions(self):
        """The Inference of each block that its steps run."""
        return [
            region
            for step in self.steps if (<Step>step).kind != KERNEL
            for region in (<Step>step).members[0].regions
        ]


cdef int take_last_reads(list steps) except -1:
    """Turn a variable's last READ before a WRITE into a TAKE, which moves the value out.

    With no other holder, the value can then be changed in place.
    """
    cdef set overwritten = set()
    cdef Step step
    for step in reversed(steps):
        operator = step.members[0].operator
        if step.kind == WRITE:
            overwritten.add(operator.fields["name"])
        elif step.kind == READ and operator.fields["name"] in overwritten:
            step.kind = TAKE
            overwritten.remove(operator.fields["name"])
        elif overwritten and step.kind != KERNEL:
            for region in step.members[0].regions:
                overwritten -= region.block.variables_read
    return 0
