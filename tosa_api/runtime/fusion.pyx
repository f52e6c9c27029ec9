"""Gives steps their kernels, joining those that one kernel can do in one pass over memory.

A product is a convolution or a matrix multiplication, and its epilogue the RESCALE and CLAMP that
it applies to its own result. A chain is several elementwise steps, its links, run as one. A step's
streams are the leading operands that it reads element by element.

Steps are joined only within a stretch, that is, with no region or CUSTOM between them: those must
not run after a step that should have failed.
"""

cimport numpy as cnp
from libc.stdint cimport int64_t
from libc.string cimport memcmp

from tosa_api.analysis.inference cimport Checked
from tosa_api.core.kernels.chain cimport MOST_LINKS
from tosa_api.core.types cimport EARLY, INT32, INT48
from tosa_api.runtime.executor cimport KERNEL
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, make_step, streams
from tosa_api.runtime.supply cimport KernelSupply

from tosa_api._generated.enums import Op
from tosa_api.ir.honours import NAN_MODES, RESCALING, Honours
from tosa_api.runtime.kernel import chain
from tosa_api.runtime.pairing import replace_pairs

cnp.import_array()

cdef enum:
    MOST_REPEATS = 4  # most chains that may each repeat a step that only widens its operand
    LEAST_UNIFORM = 4096  # fewest elements for a constant to be tested for holding one value

cdef object RESCALE = Op.RESCALE, CLAMP = Op.CLAMP
cdef dict EPILOGUE_HONOURS = {
    RESCALE: Honours(RESCALING), CLAMP: Honours(f"min_val max_val {NAN_MODES}")
}


def choose_kernels(Schedule schedule not None, KernelSupply supply not None, bint fuses):
    cdef Step step
    cdef list steps = schedule.steps
    try:
        if fuses:
            find_readers(schedule)
            fuse_epilogues(schedule, supply)
        schedule.check_memory()
        for step in schedule.steps:
            if step.kind == KERNEL and step.kernel is None:
                step.kernel = supply.kernel(schedule.inference, step, None, None)
        if fuses:
            if replace_pairs(schedule, supply):
                steps = schedule.steps
                find_readers(schedule)
            fuse_chains(schedule, supply)
    finally:  # break the reference cycles: the collector does not track steps and buffers
        for step in steps:
            step.homes = step.links = None
        for buffer in schedule.buffers.values():
            (<Buffer>buffer).readers = None


cdef int find_readers(Schedule schedule) except -1:
    cdef Buffer buffer
    cdef Step step
    for step in schedule.steps:
        for buffer in step.writes:
            buffer.readers = []
        for buffer in step.reads:
            if buffer.readers is None:
                continue
            if not buffer.readers or buffer.readers[len(buffer.readers) - 1] is not step:
                buffer.readers.append(step)
    return 0


cdef Step follower(Step step, object op):
    """The `op` step that alone reads this step's result, if it can be an epilogue; else None."""
    cdef Buffer result = step.writes[0]
    if result.is_output or len(result.readers) != 1:
        return None
    cdef Step reader = result.readers[0]
    if reader.stretch != step.stretch:
        return None
    operator = (<Checked>reader.members[0]).operator
    if operator.op is not op or reader.operation.lacks(EARLY, 0):
        return None
    if reader.operation.node.needs_plain or not EPILOGUE_HONOURS[op](operator):
        return None
    return reader


cdef inline tuple channels(Buffer buffer):
    cdef tuple shape = tuple(buffer.value.shape)
    return shape[max(len(shape) - 1, 0):]


cdef int fuse_epilogues(Schedule schedule, KernelSupply supply) except -1:
    """Let each product apply the RESCALE and CLAMP that alone read its result."""
    cdef Step step, rescale, clamp, tail
    cdef Buffer sums
    for step in schedule.steps:
        if step.kind != KERNEL or not (<Checked>step.members[0]).traits.is_product:
            continue
        sums, rescale, clamp = step.writes[0], follower(step, RESCALE), None
        if rescale is not None and channels(rescale.writes[0]) != channels(sums):
            rescale = None  # a view between them changed the channels
        if rescale is not None or sums.value.code not in (INT32, INT48):
            clamp = follower(step if rescale is None else rescale, CLAMP)
        if clamp is not None:
            step.kernel = supply.kernel(schedule.inference, step, rescale, clamp)
        if step.kernel is None and rescale is not None:
            clamp, step.kernel = None, supply.kernel(schedule.inference, step, rescale, None)
        for tail in (rescale, clamp):
            if tail is not None and step.kernel is not None:
                step.members += tail.members
                step.writes, tail.is_absorbed = tail.writes, True
    schedule.steps = [step for step in schedule.steps if not step.is_absorbed]
    return 0


cdef list chains_reading(Buffer result, Py_ssize_t stretch):
    """The last step of each chain that reads `result`; empty unless its writer can join all."""
    cdef list ends = []
    cdef Py_ssize_t index
    cdef Step reader, end
    if result.is_output:
        return ends
    for reader in result.readers:
        if reader.homes is None or reader.stretch != stretch:
            return []
        if (<Buffer>reader.writes[0]).size != result.size:
            return []
        for index in range(streams(reader), len(reader.reads)):
            if reader.reads[index] is result:
                return []
        for end in reader.homes:
            if len(end.links) >= MOST_LINKS:
                return []
            if end not in ends:
                ends.append(end)
        if len(ends) > MOST_REPEATS:
            return []
    return ends


cdef int fuse_chains(Schedule schedule, KernelSupply supply) except -1:
    """Move each elementwise step into the chain that reads it, so its result stays in cache.

    A step that only widens one tensor is repeated in every chain that reads it, since that is
    cheaper than reading the wide result back.
    """
    cdef Step step, end
    cdef Buffer operand, result
    cdef list ends, steps = []
    cdef dict uniform = {}
    for step in reversed(schedule.steps):
        if not streams(step):
            continue
        operand, result = step.reads[0], step.writes[0]
        ends = chains_reading(result, step.stretch)
        widens = streams(step) == 1 and result.nbytes > operand.nbytes
        if not ends or (len(ends) > 1 and not widens):
            ends, step.links = [step], []  # the chain that ends here, latest first
        step.homes = ends
        for end in step.homes:
            end.links.append(step)
    for step in schedule.steps:
        if step.homes is None:
            steps.append(step)
        elif step.links is not None:
            if len(step.links) > 1 or uniform_among(step.reads[:streams(step)], uniform):
                step = chained(step.links[::-1], supply, uniform)
            steps.append(step)
    schedule.steps = steps
    return 0


cdef list uniform_among(list buffers, dict known):
    """The positions of the large constants that hold one value, and so need not be read."""
    cdef list found = []
    cdef Py_ssize_t index
    cdef Buffer buffer
    cdef const char *data
    cdef int64_t item
    for index, buffer in enumerate(buffers):
        if buffer.size < LEAST_UNIFORM or buffer.value.data is None:
            continue
        if buffer not in known:
            data, item = <char *>cnp.PyArray_DATA(buffer.value.data), buffer.nbytes // buffer.size
            known[buffer] = memcmp(data, data + item, buffer.nbytes - item) == 0
        if known[buffer]:
            found.append(index)
    return found


cdef Step chained(list links, KernelSupply supply, dict uniform):
    cdef Step link
    cdef list results = [link.writes[0] for link in links], reads = []
    cdef dict numbers = dict.fromkeys(results)
    for link in links:
        for buffer in link.reads[:streams(link)]:
            if buffer not in numbers:
                numbers[buffer] = len(reads)
                reads.append(buffer)
    for number, buffer in enumerate(results, len(reads)):
        numbers[buffer] = number
    sources = [[numbers[buffer] for buffer in link.reads[:streams(link)]] for link in links]
    members = [member for link in links for member in link.members]
    cdef Step fused = make_step(members, reads, results[len(results) - 1:])
    fused.stretch = link.stretch
    fused.kernel = chain(
        [link.kernel for link in links], sources, len(reads), uniform_among(reads, uniform),
        supply.threads,
    )
    supply.nbytes += fused.kernel.nbytes
    return fused
