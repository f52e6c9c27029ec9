"""Finds row groups: steps that work on the same rows, and so can run on a few rows at a time.

A step's rows are the equal, consecutive parts of its result that each follow from the same part of
its operands. A group's rows are the finest that all its members have in common. A block is the rows
that one task takes through all members. A product is a convolution or a matrix multiplication, and
its weights are its second operand. A draft is a group that is being collected.
"""

cimport cython
from libc.stdint cimport int64_t

from tosa_api.core.blocks cimport has_blocks
from tosa_api.core.kernels.chain cimport rows_of_operand
from tosa_api.core.kernels.fold cimport count_slices
from tosa_api.core.kernels.product_rows cimport ProductRows, rows_of_product
from tosa_api.core.kernels.ranges cimport gcd
from tosa_api.core.kernels.rows cimport FOLD, LOOP, MOST_OPERANDS, PRODUCT, Role
from tosa_api.core.types cimport Node
from tosa_api.runtime.supply cimport KernelSupply
from tosa_api.runtime.row_group cimport join_rows, role_of
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step

cdef enum:
    LEAST_BYTES = 8192  # of a step's largest tensor, for it to start a group
    # The same for a product with constant weights, which already works on bands of rows.
    LEAST_CONSTANT_BYTES = 1 << 23
    MOST_MEMBERS = 48  # which keeps planning linear
    # Of a product. It bounds the time of a block, which Ctrl-C cannot interrupt.
    MOST_WEIGHTS = 1 << 26
    # A few long rows would leave threads idle, and gain little from the cache.
    LONG_ROW_BYTES = 1 << 16
    LONGEST_ROW_BYTES = 1 << 20
    MANY_ROWS = 64


ctypedef struct Extent:
    int64_t rows
    int64_t nbytes  # of the largest tensor that is divided into them
    # A product's rows in all, and in one batch. 0 without a product; the latter also for one batch.
    int64_t product_rows, batch_rows


@cython.no_gc
cdef class Draft:
    """Steps that will run as one, at the position of the last.

    No other step reads their results before then.
    """

    cdef list steps
    cdef Extent extent
    cdef Py_ssize_t stretch
    cdef bint is_closed  # a later step has read one of its results, so no more may join


cdef Extent extent_of(Step step) except *:
    """The step's rows and bytes. `rows` is 0 if it cannot be in a group."""
    cdef Extent extent = Extent(0, 0, 0, 0)
    if step.kernel is None or step.kernel.late or len(step.reads) >= MOST_OPERANDS:
        return extent
    cdef const Node *node = &step.kernel.node
    if node.output_count != 1 or not step.reads or has_blocks(node):
        return extent
    cdef Buffer operand = step.reads[0], result = step.writes[0], weights
    cdef Role role = role_of(node)
    cdef ProductRows product
    extent.nbytes = result.nbytes if role == LOOP else max(result.nbytes, operand.nbytes)
    if role != PRODUCT:
        extent.rows = result.size if role == LOOP else count_slices(node)
        return extent
    product = rows_of_product(node)
    if not product.rows or product.weights > MOST_WEIGHTS or node.run == node.info.plain:
        return extent
    weights = step.reads[1]
    # Each block reads all its weights again, which pays only if they are the lesser part.
    if extent.nbytes < weights.nbytes:
        return extent
    if weights.value.data is not None and extent.nbytes < LEAST_CONSTANT_BYTES:
        return extent
    extent.rows = extent.product_rows = product.rows
    extent.batch_rows = product.batch_rows if product.batch_rows < product.rows else 0
    return extent


cdef int64_t rows_read(Step step, Py_ssize_t index) except -1:
    """Into how many rows the step divides operand `index`; 1 if each row may read all of it."""
    cdef const Node *node = &step.kernel.node
    cdef Role role = role_of(node)
    if role == LOOP:
        return rows_of_operand(node, index)
    if index:
        return 1
    return count_slices(node) if role == FOLD else rows_of_product(node).rows


cdef inline bint conflict(int64_t a, int64_t b) noexcept:
    return a and b and a != b


cdef bint unite(Extent *extent, const Extent *other, int64_t rows) noexcept:
    """Merge `other`, whose results are read as `rows` rows, into `extent`.

    False, with `extent` unchanged, if they cannot be one group.
    """
    cdef int64_t nbytes = max(extent.nbytes, other.nbytes)
    cdef int64_t product_rows = extent.product_rows or other.product_rows
    rows = gcd(gcd(extent.rows, other.rows), rows)
    if rows < 2 or nbytes // rows > (LONGEST_ROW_BYTES if rows >= MANY_ROWS else LONG_ROW_BYTES):
        return False
    if conflict(product_rows, rows) or conflict(other.product_rows, rows):
        return False
    if conflict(extent.batch_rows, other.batch_rows):
        return False
    extent[0] = Extent(rows, nbytes, product_rows, extent.batch_rows or other.batch_rows)
    return True


def priority(Draft draft):
    """Where drafts cannot all be joined, the widest gains the most."""
    return -draft.extent.nbytes


cdef int draft_step(Step step, dict drafts) except -1:
    """Start a draft for the step, and merge into it the open drafts whose results it reads.

    Those drafts are closed, whether or not they could be merged.
    """
    cdef Extent extent = extent_of(step)
    cdef Draft own = None, other
    cdef dict sources = {}
    cdef Py_ssize_t index
    cdef Step member
    for index, buffer in enumerate(step.reads if drafts else ()):
        other = drafts.get(buffer)
        if other is not None and not other.is_closed:
            sources[other] = gcd(sources.get(other, 0), extent.rows and rows_read(step, index))
    if extent.rows and (sources or extent.nbytes >= LEAST_BYTES):
        own = Draft.__new__(Draft)
        own.steps, own.extent, own.stretch = [], extent, step.stretch
    for other in sorted(sources, key=priority):
        other.is_closed = True
        if own is None or other.stretch != own.stretch:
            continue
        if len(own.steps) + len(other.steps) < MOST_MEMBERS:
            if unite(&own.extent, &other.extent, sources[other]):
                own.steps += other.steps
    if own is not None and own.extent.nbytes >= LEAST_BYTES:
        own.steps.append(step)
        for member in own.steps:
            drafts[member.writes[0]] = own
    return 0


def group_rows(Schedule schedule not None, KernelSupply supply not None):
    cdef dict drafts = {}, joined = {}  # by the buffers that their steps write
    cdef set passed = set()
    cdef list steps = []
    cdef Draft draft
    cdef Step step, group
    for step in schedule.steps:
        draft_step(step, drafts)
    if not drafts:
        return
    for step in schedule.steps:
        draft = drafts.get(step.writes[0]) if step.writes else None
        passed.update([one for one in step.reads if drafts.get(one) is not draft])
    for draft in dict.fromkeys(drafts.values()):
        if len(draft.steps) > 1:
            group = join_rows(
                draft.steps, passed, draft.extent.rows, draft.extent.batch_rows, supply
            )
            if group is not None:
                joined.update(dict.fromkeys(draft.steps))
                joined[draft.steps[len(draft.steps) - 1]] = group
    for step in schedule.steps:
        step = joined.get(step, step)
        if step is not None:
            steps.append(step)
    schedule.steps = steps
