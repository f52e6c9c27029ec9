from libc.stdint cimport int32_t, int64_t, uint64_t

from tosa_api.core.types cimport Context, Node, Status

cdef enum:
    ALIGNMENT = 64
    SIZE_CLASSES = 256  # four for each power of two

# KERNEL is prepared in advance. LATE and LATE_PLAIN are checked and prepared on each run, with
# tuned and plain kernels. PYTHON is a CUSTOM, and CALL runs a composite's body. READ, TAKE and
# WRITE use a variable; TAKE moves its value out, because a WRITE follows.
cdef enum Kind:
    KERNEL, LATE, LATE_PLAIN, PYTHON, BRANCH, LOOP, CALL, READ, TAKE, WRITE

# Reference-counted memory for a shared buffer: one that crosses a block's edge, or enters a region
# or a variable. The data starts ALIGNMENT bytes after the start of the Cell.
ctypedef struct Cell:
    Cell *next_idle
    Cell *next_made
    int64_t references
    int64_t journaled  # for a variable's value from before the run: its Undo records' bytes
    int32_t size_class  # -1 for such a value, whose data lies elsewhere and is never recycled
    bint is_used  # by this run
    bint is_adopted  # a variable keeps it after the run

# A shared buffer. Without a cell it belongs to the caller or is a constant, and never changes.
ctypedef struct Reference:
    char *data
    Cell *cell

ctypedef struct Operand:
    char *constant
    int64_t offset  # in its slot's memory if it has one, and otherwise in the arena
    int64_t nbytes
    int32_t slot  # or -1
    bint is_last  # nothing uses the slot after this
    bint is_given  # a graph's output, which is written straight into the caller's array

# The inputs and outputs of an instruction or a routine, in one array: inputs, then outputs.
ctypedef struct Operands:
    Operand *inputs
    Operand *outputs
    int32_t input_count, output_count

ctypedef struct Instruction:
    Kind kind
    Operands operands
    const Node *node
    bint has_slots  # among its operands
    int32_t first, second  # the routines that it runs; or `first` is its variable's slot

ctypedef struct Routine:
    Operands ports
    Instruction *instructions
    Py_ssize_t count

# A graph's routines (one for each block), the main one first. None is recursive, so each shared
# buffer has one fixed slot: an index into Machine.slots.
ctypedef struct Code:
    uint64_t serial  # unique to this Code, and never 0
    Routine *routines
    Instruction *instructions  # of all routines
    int64_t slot_count, variable_count, instruction_count, tensor_count
    int64_t arena_bytes, scratch_bytes

# What an instruction overwrote in a variable's old value. The bytes follow.
ctypedef struct Undo:
    Undo *earlier
    char *at
    size_t nbytes

# The start of a workspace, the memory that a run works in. It is all zeros in a new workspace, and
# lasts from run to run.
ctypedef struct Header:
    uint64_t serial  # of the code that last used it
    Cell *made
    int64_t cell_bytes
    Cell *idle[SIZE_CLASSES]

# The state of one run. The variables have the first slots.
cdef struct Machine:
    const Code *code
    Context *context
    char *arena
    Reference *slots
    Header *header
    Cell *old_values  # one for each variable
    Cell *changing  # the old value that the instruction at hand changes
    Undo **journal
    Node *nodes  # for each instruction, a copy that points into this workspace
    const Instruction *current
    uint64_t ticks, float_mode
    Status (*in_python)(Machine *) noexcept nogil
    void *owner  # for in_python

cdef int64_t workspace_bytes(const Code *code) noexcept nogil
cdef void start(
    Machine *machine, const Code *code, char *workspace, void **ports, Context *context
) noexcept nogil
cdef Status run(Machine *machine, void **ports, double *times) noexcept nogil
cdef void stop(Machine *machine) noexcept nogil
cdef void free_cells(Header *header) noexcept nogil


cdef inline char *data_of(const Machine *machine, const Operand *operand) noexcept nogil:
    if operand.slot >= 0:
        return machine.slots[operand.slot].data + operand.offset
    return operand.constant if operand.constant != NULL else machine.arena + operand.offset
