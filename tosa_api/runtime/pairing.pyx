"""Finds the elementwise steps that make an int8 tensor from just two others, and makes them one.

Quantised networks add two tensors like that, and apply a row's maximum, mean or scale to the row.

Two int8 values have only 65,536 combinations, so a trial runs the steps (the links) on all of them.
The results become either one affine formula, or 256 tables of which each row takes one.
"""

cimport cython
from libc.stdint cimport int64_t
from libc.stdlib cimport free

from tosa_api.analysis.inference cimport Checked
from tosa_api.core.arrays cimport Value
from tosa_api.core.kernels.chain cimport rows_of_operand, run_loop
from tosa_api.core.kernels.pairs cimport (
    MOST_PAIR_LINKS, PairChain, PairFunction, RowTables, find_affine, find_tables, look_up_rows,
    treats_alike,
)
from tosa_api.core.runtime cimport enter_float_mode, leave_float_mode
from tosa_api.core.types cimport INT8, Node, Tensor
from tosa_api.runtime.kernel cimport Kernel
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, make_step, streams
from tosa_api.runtime.supply cimport KernelSupply

cdef enum:
    # Trying all pairs costs as much as 65,536 results, so tensors must have enough elements.
    LEAST_AFFINE = 4096
    LEAST_TABULATED = 32768
    LEAST_WIDTH = 48  # of a row that has its own table
    LEAST_LINKS = 3
    MOST_TRIALS = 512  # for a graph, which bounds the time and the memory that they take
    TABLE_ROOM = 1 << 18  # more than one chain's tables take


@cython.no_gc
cdef class PairLoop:
    """The formula or tables that a trial found, for tensors of any size. Its loop may be NULL."""

    cdef PairFunction function

    def __dealloc__(self):
        free(self.function.params)

    @property
    def nbytes(self):
        return self.function.nbytes


cdef class PairKernel(Kernel):
    cdef RowTables tables
    cdef int64_t shapes[2][2]


@cython.no_gc
cdef class Cone:
    """The steps behind a result, in order, back to int8 tensors.

    Element i of the result follows from element i // width of each of those, its `sources`.
    """

    cdef dict writers, widths
    cdef list steps, sources
    cdef int entered

    cdef bint add_step(self, Step step, int64_t width) except -1:
        cdef Py_ssize_t index
        cdef Buffer operand
        self.entered += 1
        if step is None or not streams(step) or self.entered > MOST_PAIR_LINKS:
            return False
        cdef const Node *node = &step.kernel.node
        if not treats_alike(node):
            return False
        for index in range(node.streams):
            operand = step.reads[index]
            if operand.value.data is not None:
                if operand.size > 1:
                    return False
            elif rows_of_operand(node, index) != operand.size:
                return False
            elif not self.add_operand(operand, width * (node.outputs.size // operand.size)):
                return False
        self.steps.append(step)
        return True

    cdef bint add_operand(self, Buffer operand, int64_t width) except -1:
        if operand in self.widths:
            return self.widths[operand] == width
        self.widths[operand] = width
        if operand.value.code != INT8:
            return self.add_step(self.writers.get(operand), width)
        self.sources.append(operand)
        return len(self.sources) <= 2


cdef Cone cone_of(Step last, dict writers):
    """The cone that ends in `last`.

    None unless it has two sources, the first of the result's size, and at least LEAST_LINKS steps.
    """
    cdef Cone cone = Cone.__new__(Cone)
    cdef Buffer source
    cdef list later = []
    cone.writers, cone.widths = writers, {}
    while True:
        cone.steps, cone.sources = [], []
        if not cone.add_step(last, 1) or not cone.sources:
            return None
        later = cone.steps + later
        if len(cone.sources) == 2:
            break
        source = cone.sources[0]  # a TABLE or a CLAMP may follow the pair's result
        if source.is_output or len(source.readers or ()) != 1 or cone.widths[source] != 1:
            return None
        last = writers.get(source)
    cone.steps = later
    if cone.widths[cone.sources[0]] != 1:
        cone.sources.reverse()
    return cone if cone.widths[cone.sources[0]] == 1 and len(later) >= LEAST_LINKS else None


cdef tuple describe(Cone cone, PairChain *chain):
    """Fill in `chain`, and return a cache key made of everything that decides its results."""
    cdef dict numbers = {cone.sources[0]: 0, cone.sources[1]: 1}
    cdef list facts = []
    cdef Py_ssize_t number, index
    cdef Checked checked
    cdef Value value
    cdef Step step
    chain.count = len(cone.steps)
    for number, step in enumerate(cone.steps):
        checked, numbers[step.writes[0]] = step.members[0], 2 + number
        chain.links[number].node = &step.kernel.node
        facts += (checked.operator.op, step.operation.row, repr(step.operation.attributes))
        for index, value in enumerate(checked.inputs):
            source = numbers.get(step.reads[index], -1)
            facts.append(source if value.data is None else value.data.tobytes())
            if index < streams(step):
                chain.links[number].sources[index] = source
    return tuple(facts)


cdef PairLoop loop_for(Cone cone, bint by_rows, KernelSupply supply):
    """None if the steps must stay as they are."""
    cdef PairChain chain
    key = by_rows, describe(cone, &chain)
    cdef PairLoop loop = supply.pairs.get(key)
    if loop is None:
        if len(supply.pairs) >= MOST_TRIALS or (by_rows and supply.left < TABLE_ROOM):
            return None
        supply.pairs[key] = loop = PairLoop.__new__(PairLoop)
        float_mode = enter_float_mode()
        loop.function = find_tables(&chain) if by_rows else find_affine(&chain)
        leave_float_mode(float_mode)
        supply.left -= loop.function.nbytes
    return loop if loop.function.loop != NULL else None


cdef Step paired(Step last, Cone cone, KernelSupply supply):
    cdef int64_t size = (<Buffer>last.writes[0]).size, width = cone.widths[cone.sources[1]]
    cdef bint by_rows = width >= LEAST_WIDTH and size >= LEAST_TABULATED
    cdef PairLoop loop = loop_for(cone, by_rows, supply)
    if loop is None:
        return None
    cdef PairKernel kernel = PairKernel.__new__(PairKernel)
    cdef Node *node = &kernel.node
    kernel.allocate(2, 1)
    kernel.held, kernel.tuned = loop, True
    kernel.shapes[0][0] = kernel.shapes[1][0] = size // width
    kernel.shapes[0][1], kernel.shapes[1][1] = width, 1
    node.inputs[0] = node.outputs[0] = Tensor(NULL, &kernel.shapes[0][0], size, 2, INT8, INT8)
    node.inputs[1] = Tensor(NULL, &kernel.shapes[1][0], size // width, 2, INT8, INT8)
    node.run, node.streams, node.kernel = run_loop, 2, "affine pair"
    node.loop, node.loop_params = loop.function.loop, loop.function.params
    if by_rows:
        kernel.tables = RowTables(loop.function, width)
        node.loop, node.loop_params, node.kernel = look_up_rows, &kernel.tables, "row tables"
    cdef Step step = make_step([one.members[0] for one in cone.steps], cone.sources, last.writes)
    step.kernel, step.stretch = kernel, last.stretch
    return step


cdef inline bint may_end_pair(Step step) except -1:
    if not streams(step):
        return False
    cdef Buffer result = step.writes[0]
    return result.value.code == INT8 and result.size >= LEAST_AFFINE


def replace_pairs(Schedule schedule not None, KernelSupply supply not None):
    """Whether it changed the steps. The buffers must know their readers."""
    cdef set needed = set(), proven = set()
    cdef list steps = []
    cdef Step step, pair
    cdef Cone cone
    for step in schedule.steps:
        if may_end_pair(step):
            break
    else:
        return False
    cdef dict writers = {step.writes[0]: step for step in schedule.steps if streams(step)}
    needed.update(schedule.outputs)
    for step in reversed(schedule.steps):
        if step in proven and step.writes[0] not in needed:
            continue  # nothing reads its result, and the trial showed that it cannot fail
        cone = cone_of(step, writers) if may_end_pair(step) else None
        pair = None if cone is None else paired(step, cone, supply)
        if pair is not None:
            proven.update(cone.steps)
            step = pair
        needed.update(step.reads)
        steps.append(step)
    schedule.steps = steps[::-1]
    return bool(proven)
