"""Runs a graph's instructions without the GIL: kernels, branches, loops and variables.

Shared buffers are passed on by counted references, so a region or a variable copies nothing, and a
kernel that can work in place does so when its operand has no other holder.

A shared buffer is one that crosses a block's edge, or enters a region or a variable; the others
have fixed offsets in the arena. Its memory is a cell, and a slot holds the reference to that. The
journal saves what a run overwrites in variables, so that a failure can be undone. executor.pxd
describes the structs.
"""

from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

from tosa_api.core.operation cimport now
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.tensor cimport allocate, interrupted, no_memory
from tosa_api.core.types cimport STOPPED, UNPREDICTABLE, VALID, Tensor, c_bool
from tosa_api.runtime.kernel cimport run_late

cdef enum:
    TICKS_BETWEEN_POLLS = 4  # most instructions are short, and the long ones poll for themselves

cdef int64_t HEADER_BYTES = (sizeof(Header) + ALIGNMENT - 1) // ALIGNMENT * ALIGNMENT

cdef extern from * nogil:
    int __builtin_clzll(unsigned long long)


cdef inline int64_t tables_bytes(const Code *code) noexcept nogil:
    return code.slot_count * sizeof(Reference) + code.variable_count * sizeof(Cell)


cdef int64_t workspace_bytes(const Code *code) noexcept nogil:
    return (
        HEADER_BYTES + code.arena_bytes + code.scratch_bytes + tables_bytes(code)
        + code.instruction_count * sizeof(Node) + code.tensor_count * sizeof(Tensor)
    )


cdef void copy_nodes(Machine *machine) noexcept nogil:
    """Copy each node into this workspace and point it at the workspace's memory.

    The originals stay unchanged, since other threads run them in other workspaces.
    """
    cdef const Code *code = machine.code
    cdef Tensor *tensors = <Tensor *>(machine.nodes + code.instruction_count)
    cdef const Instruction *instruction
    cdef Node *node
    cdef int64_t number, index
    for number in range(code.instruction_count):
        instruction, node = &code.instructions[number], &machine.nodes[number]
        if instruction.node == NULL:
            continue
        node[0] = instruction.node[0]
        node.inputs, node.outputs = tensors, tensors + node.input_count
        for index in range(node.input_count + node.output_count):
            tensors[index] = instruction.node.inputs[index]
            tensors[index].data = data_of(machine, &instruction.operands.inputs[index])
        tensors += node.input_count + node.output_count


cdef void start(
    Machine *machine, const Code *code, char *workspace, void **ports, Context *context
) noexcept nogil:
    """`ports` has the caller's inputs, then room for the outputs. No variable has a value yet."""
    cdef const Operands *edge = &code.routines[0].ports
    cdef char *tables = workspace + HEADER_BYTES + code.arena_bytes + code.scratch_bytes
    cdef int32_t index
    memset(machine, 0, sizeof(Machine))
    memset(tables, 0, tables_bytes(code))
    machine.code, machine.context, machine.arena = code, context, workspace + HEADER_BYTES
    context.scratch, context.keeper = machine.arena + code.arena_bytes, machine
    machine.header, machine.slots = <Header *>workspace, <Reference *>tables
    machine.old_values = <Cell *>(machine.slots + code.slot_count)
    machine.nodes = <Node *>(machine.old_values + code.variable_count)
    if machine.header.serial != code.serial:
        machine.header.serial = code.serial
        copy_nodes(machine)
    for index in range(edge.input_count + edge.output_count):
        if edge.inputs[index].slot >= 0:
            if index < edge.input_count or edge.inputs[index].is_given:
                machine.slots[edge.inputs[index].slot].data = <char *>ports[index]


cdef Status run(Machine *machine, void **ports, double *times) noexcept nogil:
    """`times`, unless NULL, receives when each main instruction began, and when the last ended."""
    cdef const Routine *main = machine.code.routines
    cdef const Operand *output
    cdef int32_t index
    machine.float_mode = enter_float_mode()
    cdef Status status = run_routine(machine, main, times)
    leave_float_mode(machine.float_mode)
    for index in range(0 if status else main.ports.output_count):
        output = &main.ports.outputs[index]
        if not output.is_given:
            memcpy(ports[main.ports.input_count + index], data_of(machine, output), output.nbytes)
        release_if_last(machine, output)
    return status


cdef void stop(Machine *machine) noexcept nogil:
    """End a run: free the cells that it did not use, and keep the rest for the next run.

    Fresh memory is slow to touch. A cell that a variable adopted now belongs to that variable.
    """
    cdef Header *header = machine.header
    cdef Cell *rest = header.made
    cdef Cell *cell
    if rest == NULL:
        return
    memset(header.idle, 0, sizeof(header.idle))
    header.made, header.cell_bytes = NULL, 0
    while rest != NULL:
        cell, rest = rest, rest.next_made
        if cell.is_adopted:
            continue
        if cell.is_used:
            add_cell(header, cell, cell.size_class)
            make_idle(header, cell)
        else:
            free(cell)


cdef void free_cells(Header *header) noexcept nogil:
    cdef Cell *cell
    while header.made != NULL:
        cell, header.made = header.made, header.made.next_made
        free(cell)


cdef inline int32_t class_of(int64_t nbytes) noexcept nogil:
    """Sizes within a quarter of each other share their cells."""
    cdef int64_t last = max(nbytes, <int64_t>ALIGNMENT) - 1
    cdef int shift = 61 - __builtin_clzll(last)
    return 4 * shift + (last >> shift & 3)


cdef inline int64_t cell_bytes(int32_t size_class) noexcept nogil:
    return ALIGNMENT + (<int64_t>(5 + size_class % 4) << size_class // 4)


cdef inline void add_cell(Header *header, Cell *cell, int32_t size_class) noexcept nogil:
    cell[0] = Cell(NULL, header.made, 0, 0, size_class, False, False)
    header.made = cell
    header.cell_bytes += cell_bytes(size_class)


cdef inline void make_idle(Header *header, Cell *cell) noexcept nogil:
    cell.next_idle = header.idle[cell.size_class]
    header.idle[cell.size_class] = cell


cdef inline Reference retained(Reference reference) noexcept nogil:
    if reference.cell != NULL:
        reference.cell.references += 1
    return reference


cdef inline void release(Machine *machine, Cell *cell) noexcept nogil:
    if cell == NULL:
        return
    cell.references -= 1
    if cell.references == 0 and cell.size_class >= 0:
        make_idle(machine.header, cell)


cdef inline void release_if_last(Machine *machine, const Operand *operand) noexcept nogil:
    if operand.is_last:
        release(machine, machine.slots[operand.slot].cell)


cdef inline Reference passed_on(Machine *machine, const Operand *operand) noexcept nogil:
    """A reference for the receiver to keep. The last use hands over the slot's own."""
    if operand.slot < 0:
        return Reference(operand.constant, NULL)
    if operand.is_last:
        return machine.slots[operand.slot]
    return retained(machine.slots[operand.slot])


cdef Status provide(Machine *machine, const Operand *output) noexcept nogil:
    """Give a shared result a cell."""
    cdef int32_t size_class = class_of(output.nbytes)
    cdef Cell *cell = machine.header.idle[size_class]
    if cell != NULL:
        machine.header.idle[size_class] = cell.next_idle
    else:
        cell = <Cell *>allocate(cell_bytes(size_class))
        if cell == NULL:
            return no_memory(machine.context, output.nbytes)
        add_cell(machine.header, cell, size_class)
    cell.references, cell.is_used = 1, True
    machine.slots[output.slot] = Reference(<char *>cell + ALIGNMENT, cell)
    return VALID


cdef c_bool journal(Context *context, void *at, size_t nbytes) noexcept nogil:
    cdef Machine *machine = <Machine *>context.keeper
    cdef Undo *undo = <Undo *>malloc(sizeof(Undo) + nbytes)
    if undo == NULL:
        return False
    undo[0] = Undo(machine.journal[0], <char *>at, nbytes)
    memcpy(undo + 1, at, nbytes)
    machine.journal[0] = undo
    machine.changing.journaled += sizeof(Undo) + nbytes
    return True


cdef bint reuse_operand(Machine *machine, const Instruction *instruction) noexcept nogil:
    """Let the result take the first operand's memory, if nothing else needs what that holds."""
    cdef const Operand *operand = instruction.operands.inputs
    cdef const Operand *result = instruction.operands.outputs
    if not operand.is_last or result.slot < 0 or result.is_given:
        return False
    cdef Cell *cell = machine.slots[operand.slot].cell
    if cell == NULL or cell.references != 1:
        return False
    if cell.size_class < 0:
        if cell.journaled > operand.nbytes:
            return False  # one copy is cheaper than more of the journal
        machine.changing, machine.context.keep = cell, journal
    machine.slots[result.slot] = retained(machine.slots[operand.slot])
    return True


cdef Status compute(Machine *machine, const Instruction *instruction) noexcept nogil:
    cdef const Operands *operands = &instruction.operands
    cdef int32_t index, count = operands.input_count + operands.output_count
    cdef Status status
    cdef Node *node = &machine.nodes[instruction - machine.code.instructions]
    if not (
        instruction.kind == KERNEL and instruction.node.in_place
        and reuse_operand(machine, instruction)
    ):
        for index in range(operands.output_count):
            if operands.outputs[index].slot >= 0 and not operands.outputs[index].is_given:
                status = provide(machine, &operands.outputs[index])
                if status:
                    return status
    if instruction.kind == PYTHON:
        leave_float_mode(machine.float_mode)
        status = machine.in_python(machine)
        machine.float_mode = enter_float_mode()
    else:
        for index in range(count if instruction.has_slots else 0):
            node.inputs[index].data = data_of(machine, &operands.inputs[index])
        if instruction.kind == KERNEL:
            status = node.run(node, machine.context)
            machine.context.keep = NULL
        else:
            status = run_late(node, instruction.kind == LATE, machine.context)
    for index in range(count if instruction.has_slots else 0):
        release_if_last(machine, &operands.inputs[index])
    return status


cdef Status call(
    Machine *machine, int32_t number, const Operand *arguments, const Operand *results
) noexcept nogil:
    cdef const Routine *routine = &machine.code.routines[number]
    cdef const Operands *ports = &routine.ports
    cdef int32_t index
    for index in range(ports.input_count):
        enter(machine, &ports.inputs[index], passed_on(machine, &arguments[index]))
    cdef Status status = run_routine(machine, routine, NULL)
    for index in range(0 if status else ports.output_count):
        enter(machine, &results[index], passed_on(machine, &ports.outputs[index]))
    return status


cdef inline void enter(Machine *machine, const Operand *place, Reference reference) noexcept nogil:
    """Put a reference in its slot, unless nothing is going to read it."""
    if place.is_last or place.slot < 0:
        release(machine, reference.cell)
    else:
        machine.slots[place.slot] = reference


cdef Status branch(Machine *machine, const Instruction *instruction) noexcept nogil:
    cdef const Operands *operands = &instruction.operands
    cdef bint holds = data_of(machine, operands.inputs)[0] != 0
    release_if_last(machine, operands.inputs)
    return call(machine, instruction.first if holds else instruction.second, operands.inputs + 1,
                operands.outputs)


cdef Status loop(Machine *machine, const Instruction *instruction) noexcept nogil:
    """Run a WHILE_LOOP. Between iterations, the loop's values are held in its outputs' slots."""
    cdef const Operand *carried = instruction.operands.outputs
    cdef const Routine *test = &machine.code.routines[instruction.first]
    cdef const Routine *body = &machine.code.routines[instruction.second]
    cdef int32_t index, count = instruction.operands.output_count
    cdef Reference *slots = machine.slots
    cdef Status status
    cdef bint goes_on
    for index in range(count):
        slots[carried[index].slot] = passed_on(machine, &instruction.operands.inputs[index])
    while True:
        for index in range(count):
            enter(machine, &test.ports.inputs[index], retained(slots[carried[index].slot]))
        status = run_routine(machine, test, NULL)
        if status:
            return status
        goes_on = data_of(machine, test.ports.outputs)[0] != 0
        release_if_last(machine, test.ports.outputs)
        if not goes_on:
            break
        for index in range(count):
            enter(machine, &body.ports.inputs[index], slots[carried[index].slot])
        status = run_routine(machine, body, NULL)
        if status or is_stopped(machine):
            return status if status else STOPPED
        for index in range(count):
            slots[carried[index].slot] = passed_on(machine, &body.ports.outputs[index])
    for index in range(count):
        release_if_last(machine, &carried[index])
    return VALID


cdef Status use_variable(Machine *machine, const Instruction *instruction) noexcept nogil:
    cdef Reference *variable = &machine.slots[instruction.first]
    if instruction.kind == WRITE:
        release(machine, variable.cell)
        variable[0] = passed_on(machine, instruction.operands.inputs)
    elif variable.data == NULL:
        return UNPREDICTABLE
    elif instruction.kind == READ:
        enter(machine, instruction.operands.outputs, retained(variable[0]))
    else:
        enter(machine, instruction.operands.outputs, variable[0])
        variable[0] = Reference(NULL, NULL)
    return VALID


cdef inline bint is_stopped(Machine *machine) noexcept nogil:
    machine.ticks += 1
    return machine.context.stopped or (
        machine.ticks % TICKS_BETWEEN_POLLS == 1 and interrupted(machine.context)
    )


cdef Status run_routine(Machine *machine, const Routine *routine, double *times) noexcept nogil:
    cdef const Instruction *instruction
    cdef Py_ssize_t index
    cdef Status status
    for index in range(routine.count):
        instruction = machine.current = &routine.instructions[index]
        if times != NULL:
            times[index] = now()
        if instruction.kind <= PYTHON:
            status = compute(machine, instruction)
        elif instruction.kind == BRANCH:
            status = branch(machine, instruction)
        elif instruction.kind == LOOP:
            status = loop(machine, instruction)
        elif instruction.kind == CALL:
            status = call(machine, instruction.first, instruction.operands.inputs,
                          instruction.operands.outputs)
        else:
            status = use_variable(machine, instruction)
        if is_stopped(machine):
            return STOPPED
        if status:
            return status
    if times != NULL:
        times[routine.count] = now()
    return VALID
