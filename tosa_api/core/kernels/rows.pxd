from libc.stdint cimport int32_t, int64_t

from tosa_api.core.types cimport Context, Node, Status

cdef enum:
    MOST_OPERANDS = 256  # of one member, with its result

cdef enum Role:
    LOOP, FOLD, PRODUCT

# Where an operand of a member lies. It moves on by `step` bytes after each `every` rows.
ctypedef struct Place:
    int32_t port  # among the group's inputs and then its outputs, or -1 for the thread's scratch
    bint is_brief  # the scratch holds only the rows of a piece, and not of a block
    int64_t offset, step, every

ctypedef struct Member:
    Role role
    const Node *node  # a product's is prepared for one block, on one thread
    const Node *tail  # a product's node for the shorter block that ends a period
    Place *places  # its inputs, then its result
    int64_t units  # its elements, slices or matrix rows in one row of the group
    int64_t scratch  # the offset of its own scratch within the thread's, in bytes

# `block` and `piece` count the rows in a task, and in one pass of its loops and folds. No block
# crosses a multiple of `period` rows. Each thread's scratch starts with an int64 for each member:
# the batch whose weights that member packed last, or -1.
ctypedef struct Group:
    Member *members
    int32_t count, threads
    int64_t rows, period, block, piece
    int64_t scratch_bytes  # of one thread

cdef Status run_group(const Node *node, Context *context) noexcept nogil
