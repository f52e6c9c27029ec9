"""Makes one step of a row group: sizes its blocks, and lays out a thread's scratch.

A row group is several steps, its members, that work on the same rows (see grouping.pyx). One task
takes a block of rows through all members. Elementwise loops and folds (reductions and scans) take
the block in smaller pieces; products (convolutions and matrix multiplications) take it whole. No
block crosses a multiple of `period` rows, such as the end of a batch.
"""

import operator

from libc.stdint cimport int64_t
from libc.string cimport memset

from tosa_api.core.kernels.chain cimport is_loop, scratch_for_elements
from tosa_api.core.kernels.fold cimport count_slices
from tosa_api.core.kernels.product_rows cimport ProductRows, rows_of_product
from tosa_api.core.kernels.ranges cimport ceil_div
from tosa_api.core.kernels.rows cimport FOLD, LOOP, PRODUCT, Group, Member, Place, run_group
from tosa_api.core.tensor cimport allocate
from tosa_api.runtime.executor cimport ALIGNMENT
from tosa_api.runtime.kernel cimport Kernel
from tosa_api.runtime.schedule cimport Buffer, make_step

cdef enum:
    # These three count the bytes of the group's widest tensor.
    PIECE_BYTES = 49152  # shorter pieces lose more to their calls than they gain from the cache
    BLOCK_BYTES = 147456
    TASK_BYTES = 32768  # a block without products, which is only a thread's share of the work
    TILE_ROWS = 12  # a multiple of the rows of every product kernel's tile
    LEAST_ROWS = 24
    DEEP_ROWS = 96
    CACHED_WEIGHTS = 1 << 19  # bytes; a product with more takes at least DEEP_ROWS

cdef object POSITION = operator.attrgetter("position")


cdef Role role_of(const Node *node) noexcept:
    return LOOP if is_loop(node) else FOLD if count_slices(node) else PRODUCT


cdef inline int64_t reserve(Group *group, int64_t nbytes) noexcept:
    cdef int64_t offset = group.scratch_bytes
    group.scratch_bytes += ceil_div(nbytes, ALIGNMENT) * ALIGNMENT
    return offset


cdef int size_blocks(Group *group, list steps, int64_t batch_rows) except -1:
    """Set the group's `piece`, `block` and `period`, in rows.

    None depends on the thread count, since a product's way of summing may depend on its rows.
    """
    cdef int64_t widest = 1, widest_in_pieces = 1, least = 0, row, weights, unit = 64
    cdef Step step
    cdef Role role
    for step in steps:
        role, row = role_of(&step.kernel.node), (<Buffer>step.writes[0]).nbytes // group.rows
        if role != LOOP:
            row = max(row, (<Buffer>step.reads[0]).nbytes // group.rows)
        widest = max(widest, row)
        if role != PRODUCT:
            widest_in_pieces = max(widest_in_pieces, row)
            continue
        weights = (<Buffer>step.reads[1]).nbytes // (<Buffer>step.reads[1]).size
        weights *= rows_of_product(&step.kernel.node).weights
        least = max(least, <int64_t>(DEEP_ROWS if weights > CACHED_WEIGHTS else LEAST_ROWS))
    group.piece = max(<int64_t>PIECE_BYTES // widest_in_pieces, 1)
    while unit > group.piece:  # so that pieces are whole vectors, if they can be
        unit //= 2
    group.piece -= group.piece % unit
    group.period, group.block = group.rows, max(<int64_t>BLOCK_BYTES // widest, least)
    if not least:
        group.block = ceil_div(TASK_BYTES, group.piece * widest) * group.piece
    elif batch_rows and batch_rows <= group.block:
        group.block = max(<int64_t>TASK_BYTES // (widest * batch_rows), 1) * batch_rows
    else:
        group.period = batch_rows or group.rows
        group.block = ceil_div(group.period, ceil_div(group.period, group.block))
        group.block = min(ceil_div(group.block, TILE_ROWS) * TILE_ROWS, group.period)
    group.piece = min(group.piece, group.block)
    return 0


cdef list prepare_members(Group *group, list steps, KernelSupply supply):
    """Fill in the group's members, and return the kernels that those point into.

    None if a product has no tuned kernel for a block's rows.
    """
    cdef list kernels = []
    cdef Member *member = group.members
    cdef int64_t rest = group.period % group.block
    cdef Kernel kernel, tail
    cdef Step step
    for step in steps:
        kernel = tail = step.kernel
        member.role = role_of(&kernel.node)
        if member.role == LOOP:
            member.units = kernel.node.outputs.size // group.rows
            member.scratch = reserve(group, scratch_for_elements(&kernel.node))
        elif member.role == FOLD:
            member.units = count_slices(&kernel.node) // group.rows
        else:
            kernel = supply.narrowed(step.kernel, group.block, True)
            tail = supply.narrowed(step.kernel, rest, False) if rest else kernel
            if kernel is None or tail is None:
                return None
            member.scratch = reserve(group, max(kernel.node.scratch, tail.node.scratch))
        member.node, member.tail = &kernel.node, &tail.node
        kernels += (kernel, tail)
        member += 1
    return kernels


cdef int place_operands(Group *group, list steps, dict ports) except -1:
    """Give each member's operands a place: among the group's ports, or in a thread's scratch.

    A result reuses the scratch of one that is no longer read only if their rows coincide. A later
    member could otherwise overwrite rows that an earlier one needs for its next piece.
    """
    cdef Place *place = <Place *>(group.members + group.count)
    cdef dict last_use = {}, places = {}, free = {}
    cdef Py_ssize_t number, index
    cdef ProductRows product
    cdef Member *member
    cdef Buffer buffer
    cdef Step step
    for number, step in enumerate(steps):
        last_use.update(dict.fromkeys(step.reads + step.writes, number))
    for number, step in enumerate(steps):
        member = &group.members[number]
        member.places = place
        for index, buffer in enumerate(step.reads + step.writes):
            place[0] = Place(ports.get(buffer, -1), False, 0, buffer.nbytes // group.rows, 1)
            if place.port < 0:
                if buffer not in places:
                    is_brief = not has_product(group, number, last_use[buffer])
                    idle = free.setdefault((place.step, is_brief), [])
                    rows = group.piece if is_brief else group.block
                    offset = idle.pop() if idle else reserve(group, rows * place.step)
                    places[buffer] = is_brief, offset, idle
                place.is_brief, place.offset, _ = places[buffer]
            elif member.role == PRODUCT and 0 < index < len(step.reads):
                product = rows_of_product(&step.kernel.node)
                place.every = product.batch_rows
                place.step = buffer.nbytes // buffer.size * product.weights if index == 1 else 0
            place += 1
        for buffer in dict.fromkeys(step.reads + step.writes):
            if last_use[buffer] == number and buffer in places:
                _, offset, idle = places[buffer]
                idle.append(offset)
    return 0


cdef bint has_product(const Group *group, Py_ssize_t first, Py_ssize_t last) noexcept:
    cdef Py_ssize_t number
    for number in range(first, last + 1):
        if group.members[number].role == PRODUCT:
            return True
    return False


cdef Step join_rows(list steps, set passed, int64_t rows, int64_t batch_rows, KernelSupply supply):
    """One step that runs `steps` as a row group, or None if they do better apart.

    `passed` has the buffers that steps outside the group read.
    """
    cdef Group plan
    memset(&plan, 0, sizeof(plan))
    plan.rows, plan.count = rows, len(steps)
    size_blocks(&plan, steps, batch_rows)
    if plan.block >= rows:
        return None
    cdef Step step, last = steps[len(steps) - 1]
    cdef Buffer buffer
    cdef set results = {step.writes[0] for step in steps}
    cdef list operands = [buffer for step in steps for buffer in step.reads]
    cdef list reads = [buffer for buffer in dict.fromkeys(operands) if buffer not in results]
    cdef list writes = [
        step.writes[0] for step in steps
        if step is last or step.writes[0] in passed or (<Buffer>step.writes[0]).is_output
    ]
    cdef Kernel fused = Kernel.__new__(Kernel)
    fused.allocate(len(reads), len(writes))
    fused.nbytes = sizeof(Group) + len(steps) * (sizeof(Member) + sizeof(Place))
    fused.nbytes += len(operands) * sizeof(Place)
    cdef Group *group = <Group *>allocate(fused.nbytes)
    if group == NULL:
        raise MemoryError
    fused.node.state, group[0] = group, plan
    group.members = <Member *>(group + 1)
    reserve(group, len(steps) * sizeof(int64_t))
    fused.held = prepare_members(group, steps, supply)
    if fused.held is None:
        return None
    place_operands(group, steps, {buffer: port for port, buffer in enumerate(reads + writes)})
    group.threads = min(supply.threads, rows // group.period * ceil_div(group.period, group.block))
    fused.node.run, fused.node.kernel, fused.tuned = run_group, "rows", True
    fused.node.scratch = group.threads * group.scratch_bytes
    supply.nbytes += fused.nbytes
    members = sorted({member for step in steps for member in step.members}, key=POSITION)
    step = make_step(members, reads, writes)
    step.kernel = fused
    return step
