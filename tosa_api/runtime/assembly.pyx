"""Turns schedules into the executor's code.

A schedule is one block's steps and buffers. It becomes a Routine, and each step an Instruction;
executor.pxd describes both. A slot locates a buffer that is neither constant nor in the arena.
"""

import itertools

cimport numpy as cnp
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int64_t

from tosa_api.runtime.executor cimport (
    ALIGNMENT, KERNEL, LATE, LATE_PLAIN, PYTHON, READ, TAKE, WRITE,
)
from tosa_api.runtime.schedule cimport holder

from tosa_api.errors import LimitError

cnp.import_array()

cdef object SERIALS = itertools.count(1)


cdef void *zeroed(size_t count, size_t size) except NULL:
    cdef void *block = PyMem_Calloc(count, size)
    if block == NULL:
        raise LimitError("no memory for the graph's steps")
    return block


cdef class Assembly:
    """The executor's Code, and the steps and schedules whose memory it points into.

    `routines` lists, with the main one first: a schedule whose buffers are placed, how deeply it is
    nested, and the number of the routine for each of its regions, by the region's identity.
    """

    def __cinit__(self, list routines not None):
        cdef Schedule schedule
        cdef Step step
        cdef Py_ssize_t number, instructions = 0, operands = 0
        # Arena bytes by depth: routines nested equally deep never run together, so they share them.
        cdef dict slabs = {}
        self.steps, self.schedules, self.variables = [], [], {}
        for schedule, depth, _ in routines:
            slabs[depth] = max(slabs.get(depth, 0), schedule.arena_bytes)
            instructions += len(schedule.steps)
            operands += len(schedule.inputs) + len(schedule.outputs)
            for step in schedule.steps:
                operands += len(step.reads) + len(step.writes)
                if step.kind in (READ, TAKE, WRITE):
                    name = step.members[0].operator.fields["name"]
                    self.variables.setdefault(name, len(self.variables))
        self.code.slot_count = self.code.variable_count = len(self.variables)
        bases = [0]
        for depth in range(len(slabs)):
            bases.append(bases[depth] + slabs[depth])
        if bases[len(slabs)] >> 62:
            raise LimitError("the graph's tensors are larger than any memory")
        self.code.arena_bytes = bases[len(slabs)]
        self.code.serial, self.code.tensor_count = next(SERIALS), operands
        self.code.instruction_count = instructions
        self.code.routines = <Routine *>zeroed(len(routines), sizeof(Routine))
        self.code.instructions = <Instruction *>zeroed(instructions, sizeof(Instruction))
        self.operands = self.next_operand = <Operand *>zeroed(operands, sizeof(Operand))
        for number, (schedule, depth, calls) in enumerate(routines):
            self.add_routine(&self.code.routines[number], schedule, bases[depth], calls)
        give_outputs(&self.code.routines[0], self.code.slot_count)

    def __dealloc__(self):
        PyMem_Free(self.code.routines)
        PyMem_Free(self.code.instructions)
        PyMem_Free(self.operands)

    @property
    def arena_bytes(self):
        return self.code.arena_bytes

    cdef int add_routine(
        self, Routine *routine, Schedule schedule, int64_t base, dict calls
    ) except -1:
        cdef Py_ssize_t index
        cdef Step step
        routine.instructions = self.code.instructions + len(self.steps)
        routine.count = len(schedule.steps)
        self.bind(&routine.ports, schedule.inputs, schedule.outputs, base, -1, routine.count)
        for index, step in enumerate(schedule.steps):
            self.bind(&routine.instructions[index].operands, step.reads, step.writes, base, index,
                      index)
            self.choose_kind(&routine.instructions[index], step, calls)
        self.steps += schedule.steps
        self.schedules += [schedule] * routine.count
        return 0

    cdef int bind(
        self, Operands *operands, list inputs, list outputs, int64_t base, Py_ssize_t first_use,
        Py_ssize_t last_use,
    ) except -1:
        """Fill `operands` with the address or slot of each buffer.

        `first_use` is the index of the step that uses the inputs, and `last_use` that of the step
        that uses the outputs. For a routine's own inputs and outputs they are -1 and the step
        count.
        """
        cdef list buffers = inputs + outputs
        cdef Py_ssize_t index
        cdef Operand *operand
        cdef Buffer buffer
        operands[0] = Operands(
            self.next_operand, self.next_operand + len(inputs), len(inputs), len(outputs)
        )
        self.next_operand += len(buffers)
        for index in reversed(range(len(buffers))):
            buffer, operand = buffers[index], &operands.inputs[index]
            operand.slot, operand.offset, operand.nbytes = -1, buffer.start, buffer.nbytes
            buffer = holder(buffer)
            if buffer.value.data is not None:
                operand.constant = <char *>cnp.PyArray_DATA(buffer.value.data)
            elif not buffer.is_shared:
                operand.offset += base + buffer.offset
            else:
                if buffer.slot < 0:
                    buffer.slot = self.code.slot_count
                    self.code.slot_count += 1
                operand.slot = buffer.slot
                if buffer.last_use == (first_use if index < len(inputs) else last_use):
                    # A buffer may be listed twice; -2 matches no step, so it is released once.
                    operand.is_last, buffer.last_use = True, -2
        return 0

    cdef int choose_kind(self, Instruction *instruction, Step step, dict calls) except -1:
        cdef int64_t scratch
        cdef int index
        instruction.kind = step.kind
        for index in range(instruction.operands.input_count + instruction.operands.output_count):
            instruction.has_slots |= instruction.operands.inputs[index].slot >= 0
        if step.kind == KERNEL:
            instruction.node = &step.kernel.node
            scratch = (step.kernel.node.scratch + ALIGNMENT - 1) // ALIGNMENT * ALIGNMENT
            if step.kernel.late:
                instruction.kind = LATE if step.kernel.tuned else LATE_PLAIN
            else:
                self.code.scratch_bytes = max(self.code.scratch_bytes, scratch)
        elif step.kind == PYTHON:
            self.needs_python = True
        elif step.kind in (READ, TAKE, WRITE):
            instruction.first = self.variables[step.members[0].operator.fields["name"]]
        else:
            regions = step.members[0].regions
            instruction.first = calls[id(regions[0])]
            instruction.second = calls[id(regions[len(regions) - 1])]
        return 0


cdef int give_outputs(Routine *main, int64_t slots) except -1:
    """Let the instructions that compute the graph's outputs write into the caller's arrays."""
    cdef Operand **outputs = <Operand **>zeroed(slots, sizeof(Operand *))
    cdef Operands *operands
    cdef Operand *result
    cdef Py_ssize_t index, number
    for index in range(main.ports.output_count):
        if main.ports.outputs[index].slot >= 0:
            outputs[main.ports.outputs[index].slot] = &main.ports.outputs[index]
    for number in range(main.count):
        if main.instructions[number].kind > PYTHON:
            continue
        operands = &main.instructions[number].operands
        for index in range(operands.output_count):
            result = &operands.outputs[index]
            if result.slot >= 0 and outputs[result.slot] != NULL:
                result.is_given = outputs[result.slot].is_given = True
    PyMem_Free(outputs)
    return 0
