"""Lets a product run the elementwise step that alone reads it, such as a table or an addition.

A product is a convolution or a matrix multiplication. It runs that step, its tail, on each band of
its result as soon as the band is stored, while that is still in the cache.
"""

from tosa_api.core.kernels.chain cimport is_loop, scratch_for_elements
from tosa_api.core.kernels.tails cimport MOST_TAIL_INPUTS, Followed, run_followed, takes_tail
from tosa_api.core.tensor cimport allocate
from tosa_api.runtime.kernel cimport Kernel
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, make_step, sole_readers
from tosa_api.runtime.supply cimport KernelSupply

cdef enum:
    LEAST_BYTES = 16384  # a smaller result is still in the first-level cache afterwards


def add_tails(Schedule schedule not None, KernelSupply supply not None):
    cdef Step step, reader
    cdef dict readers, products = {}
    cdef list candidates = [
        step for step in schedule.steps
        if step.kernel is not None and not step.kernel.late and takes_tail(&step.kernel.node)
        and (<Buffer>step.writes[0]).nbytes >= LEAST_BYTES
    ]
    if not candidates:
        return
    readers = sole_readers(schedule)
    for step in candidates:
        reader = readers.get(step.writes[0])
        if reader is not None and may_follow(step, reader):
            products[reader] = step  # the last, if it reads several
    for step in products.values():
        step.is_absorbed = True
    schedule.steps = [
        followed(products[step], step, supply) if step in products else step
        for step in schedule.steps if not step.is_absorbed
    ]


cdef bint may_follow(Step product, Step step) except -1:
    """Whether `step` can be the tail: it must overwrite the product's result element by element."""
    cdef Buffer sums = product.writes[0], result = step.writes[0] if step.writes else None
    if step.kernel is None or step.kernel.late or not is_loop(&step.kernel.node):
        return False
    return (
        step.stretch == product.stretch and len(step.reads) <= MOST_TAIL_INPUTS
        and (result.size, result.nbytes) == (sums.size, sums.nbytes)
        and not scratch_for_elements(&step.kernel.node)
    )


cdef Step followed(Step product, Step loop, KernelSupply supply):
    cdef list reads = product.reads + [one for one in loop.reads if one is not product.writes[0]]
    cdef Kernel kernel = Kernel.__new__(Kernel)
    cdef Py_ssize_t index
    kernel.allocate(len(reads), 1)
    cdef Followed *state = <Followed *>allocate(sizeof(Followed))
    if state == NULL:
        raise MemoryError
    kernel.node.state, kernel.nbytes = state, sizeof(Followed)
    state.product, state.loop = &product.kernel.node, &loop.kernel.node
    state.loop_inputs = len(loop.reads)
    for index, buffer in enumerate(loop.reads):
        state.ports[index] = -1 if buffer is product.writes[0] else reads.index(buffer)
    for index in range(len(product.reads)):
        kernel.node.inputs[index] = state.product.inputs[index]
    kernel.node.outputs[0] = state.product.outputs[0]
    kernel.node.run, kernel.node.kernel = run_followed, state.product.kernel
    kernel.node.scratch, kernel.tuned = state.product.scratch, True
    kernel.held = product.kernel, loop.kernel
    supply.nbytes += kernel.nbytes
    cdef Step step = make_step(product.members + loop.members, reads, loop.writes)
    step.kernel, step.stretch = kernel, loop.stretch
    return step
