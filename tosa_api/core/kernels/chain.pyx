"""Runs elementwise loops, one or a fused chain of them, in blocks that stay in the L1 cache.

A recipe is a list of stages, each of which yields one block of a value: by fetching it from an
input, or by running a loop on earlier values. A value that cannot be read where it lies is held in
a register, a block-sized part of the thread's workspace.
"""

from libc.stdint cimport int32_t, int64_t, uint32_t, uintptr_t
from libc.string cimport memcmp, memcpy

from tosa_api.core.blocks cimport has_blocks
from tosa_api.core.kernels.block_casts cimport choose_block_cast
from tosa_api.core.kernels.ranges cimport ceil_div, gcd
from tosa_api.core.micro.convert cimport narrow_run, widen_run
from tosa_api.core.runtime cimport Backend, backend, parallel_for
from tosa_api.core.tensor cimport allocate, claim, is_narrow_float, item_size, no_memory
from tosa_api.core.types cimport (
    MAX_RANK, MAX_STREAMS, STOPPED, UNPREDICTABLE, VALID, Context, Link, LoopFn, Node, Status,
    Tensor,
)

cdef extern from "tosa_api/core/micro/spread.h" nogil:
    ctypedef void (*SpreadFn)(char *, const char *, int64_t, int64_t, int64_t) noexcept nogil
    ctypedef struct Spreads:
        SpreadFn splat, repeat
    const Spreads *spreads_for(const Backend *isa)

cdef enum:
    BLOCK_BYTES = 4096
    REGISTER_BYTES = 4224  # a block and SPREAD_SLACK
    STACK_BYTES = 46848  # the largest workspace that one loop needs
    SINGLE_STAGES = 5  # MAX_STREAMS fetches and the loop
    LEAST_TASK = 32768  # elements times loops that pay for another thread
    LARGEST_TASK = 1 << 20  # elements between two looks for an interruption
    TASKS_PER_THREAD = 2

# How an operand is broadcast. Neighbouring axes of one kind are merged, so that broadcast axes,
# whose stride is 0, alternate with the others. The innermost comes first.
ctypedef struct Axis:
    int64_t extent, stride

ctypedef struct Stage:
    LoopFn loop  # NULL for a fetch
    const void *params
    int32_t streams
    int32_t operands[MAX_STREAMS]  # stages
    int32_t value  # as Link numbers them; for a fetch, that is the input
    int32_t output  # or -1
    int32_t storage
    int32_t last_use  # a stage, or -1
    int32_t next_free  # links the finished stages whose registers can be taken
    int64_t offset  # of its register in the workspace, or -1
    int64_t period  # if the value repeats within a block, after how many elements; else 0
    bint steady  # a broadcast value that is constant for two blocks or more; it keeps its register
    int32_t rank  # 0 unless broadcast
    Axis axes[MAX_RANK]

# The workspace holds a spare register, the others, and then the address of each stage's block.
ctypedef struct Recipe:
    Stage *stages
    int32_t stage_count, loop_count
    int64_t block, register_bytes, workspace_bytes
    const Backend *isa

ctypedef struct Single:
    Recipe recipe
    Stage stages[SINGLE_STAGES]

ctypedef struct Job:
    const Node *node
    const char **inputs
    char *output
    const Recipe *recipe  # or NULL, to run `loop` on the tensors as they are
    LoopFn loop
    int64_t task_size
    char *scratch


cdef inline int64_t lane_size(int storage) noexcept nogil:
    return sizeof(float) if is_narrow_float(storage) else item_size(storage)


cdef void describe_broadcast(
    Stage *stage, const Tensor *operand, const Tensor *output, int64_t block
) noexcept nogil:
    cdef int64_t stride = 1, period
    cdef int32_t axis
    cdef bint stretched
    cdef Axis *last = NULL
    for axis in range(output.rank - 1, -1, -1):
        if output.shape[axis] == 1:
            continue
        stretched = operand.size == 1 or operand.shape[axis] == 1
        if last == NULL or stretched != (last.stride == 0):
            last = &stage.axes[stage.rank]
            last.extent, last.stride = 1, 0 if stretched else stride
            stage.rank += 1
        last.extent *= output.shape[axis]
        stride *= 1 if stretched else output.shape[axis]
    period = output.size // last.extent
    if last.stride == 0 and period <= block:
        stage.period = period
    stage.steady = stage.axes[0].stride == 0 and stage.axes[0].extent >= 2 * block


cdef Stage *start_stage(Recipe *recipe, int32_t value, int32_t storage) noexcept nogil:
    """Fill in the next stage, without yet counting it."""
    cdef Stage *stage = &recipe.stages[recipe.stage_count]
    stage.loop, stage.value, stage.storage = NULL, value, storage
    stage.streams = stage.rank = stage.period = stage.steady = 0
    stage.output = stage.last_use = stage.offset = -1
    return stage


cdef int32_t find_operand(
    Recipe *recipe, const Node *chain, const Link *link, int32_t k
) noexcept nogil:
    """The stage that yields stream k of the link: a new fetch, if there is none yet."""
    cdef const Tensor *operand = &link.node.inputs[k]
    cdef Stage *wanted = start_stage(recipe, link.sources[k], operand.storage)
    cdef const Stage *stage
    cdef int32_t index
    if link.sources[k] < chain.input_count and chain.inputs[link.sources[k]].size == 1:
        operand = &chain.inputs[link.sources[k]]
    if operand.size != link.node.outputs.size:
        describe_broadcast(wanted, operand, link.node.outputs, recipe.block)
    for index in range(recipe.stage_count - 1, -1, -1):
        stage = &recipe.stages[index]
        if stage.value == wanted.value and stage.rank == wanted.rank:
            if memcmp(stage.axes, wanted.axes, stage.rank * sizeof(Axis)) == 0:
                return index
    recipe.stage_count += 1
    return recipe.stage_count - 1


cdef void add_link(
    Recipe *recipe, const Node *chain, const Link *link, int32_t value
) noexcept nogil:
    cdef const Node *node = link.node
    cdef int32_t operands[MAX_STREAMS]
    cdef int32_t k
    for k in range(node.streams):
        operands[k] = find_operand(recipe, chain, link, k)
    cdef Stage *stage = start_stage(recipe, value, node.outputs.storage)
    stage.loop, stage.params, stage.streams = node.loop, node.loop_params, node.streams
    stage.output = link.output
    for k in range(node.streams):
        stage.operands[k] = operands[k]
        recipe.stages[operands[k]].last_use = recipe.stage_count
    recipe.stage_count += 1


cdef inline bint needs_register(const Stage *stage) noexcept nogil:
    return stage.rank or is_narrow_float(stage.storage) or (stage.loop != NULL and stage.output < 0)


cdef inline bint keeps_register(const Stage *stage) noexcept nogil:
    return stage.period or stage.steady


cdef void assign_registers(Recipe *recipe) noexcept nogil:
    cdef int32_t index, k, free = -1
    cdef Stage *stage
    cdef Stage *operand
    recipe.register_bytes = REGISTER_BYTES
    for index in range(recipe.stage_count):
        stage = &recipe.stages[index]
        if needs_register(stage):
            if free >= 0 and not keeps_register(stage):
                stage.offset, free = recipe.stages[free].offset, recipe.stages[free].next_free
            else:
                stage.offset = recipe.register_bytes
                recipe.register_bytes += REGISTER_BYTES * (2 if stage.period > 1 else 1)
        for k in range(stage.streams):
            operand = &recipe.stages[stage.operands[k]]
            if operand.last_use == index and operand.offset >= 0 and not keeps_register(operand):
                operand.last_use = 0  # so that it is freed once, if this loop reads it twice
                operand.next_free, free = free, stage.operands[k]
    recipe.workspace_bytes = recipe.register_bytes
    recipe.workspace_bytes += ceil_div(recipe.stage_count * sizeof(void *), 64) * 64


cdef void make_recipe(
    Recipe *recipe, const Node *chain, const Link *links, int32_t count
) noexcept nogil:
    cdef int64_t widest = 1
    cdef int32_t index, k
    cdef const Node *node
    for index in range(count):
        node = links[index].node
        widest = max(widest, lane_size(node.outputs.storage))
        for k in range(node.streams):
            widest = max(widest, lane_size(node.inputs[k].storage))
    recipe.block, recipe.isa = <int64_t>BLOCK_BYTES // widest, backend()
    recipe.stage_count, recipe.loop_count = 0, count
    for index in range(count):
        add_link(recipe, chain, &links[index], chain.input_count + index)
    assign_registers(recipe)


cdef const char *broadcast(
    const Stage *stage, const Backend *isa, const char *data, int64_t start, int64_t n, char *target
) noexcept nogil:
    """Elements start to start + n of a broadcast input: in `target`, unless they lie in one row."""
    cdef const Axis *axes = &stage.axes[0]
    cdef int64_t item = item_size(stage.storage), width = axes[0].extent
    cdef int64_t column = start % width, rest = start // width, offset = 0, rows, length
    cdef int64_t index[MAX_RANK]
    cdef int32_t axis
    for axis in range(1, stage.rank):
        index[axis] = rest % axes[axis].extent
        rest //= axes[axis].extent
        offset += index[axis] * axes[axis].stride
    if axes[0].stride and column + n <= width:
        return data + (offset + column) * item
    cdef SpreadFn spread = spreads_for(isa).repeat if axes[0].stride else spreads_for(isa).splat
    cdef char *cursor = target
    while True:
        length, rows = min(width - column, n), 1
        if length == width and stage.rank > 1:
            rows = axes[1].extent - index[1]
            if rows * width > n:
                rows = n // width
        spread(cursor, data + (offset + column * axes[0].stride) * item, item, rows, length * item)
        n -= rows * length
        if n == 0:
            return target
        cursor += rows * length * item
        column = 0
        for axis in range(1, stage.rank):
            index[axis] += rows
            offset += rows * axes[axis].stride
            if index[axis] < axes[axis].extent:
                break
            offset -= index[axis] * axes[axis].stride
            index[axis], rows = 0, 1


cdef inline const char *fetch(
    const Job *job, const Stage *stage, int64_t start, int64_t n, char *workspace
) noexcept nogil:
    cdef const char *data = job.inputs[stage.value]
    cdef bint widens = is_narrow_float(stage.storage)
    if stage.rank:
        data = broadcast(
            stage, job.recipe.isa, data, start, n, workspace + (0 if widens else stage.offset)
        )
    else:
        data += start * item_size(stage.storage)
    if not widens:
        return data
    widen_run(job.recipe.isa, stage.storage, n, data, <float *>(workspace + stage.offset))
    return workspace + stage.offset


cdef void fill_periods(
    const Job *job, const Stage *stage, int64_t n, char *workspace
) noexcept nogil:
    """Repeat a periodic operand in its register, so that n elements follow any starting point."""
    cdef char *target = workspace + stage.offset
    cdef int64_t lane = lane_size(stage.storage)
    cdef int64_t filled = stage.period * lane, wanted = (n + stage.period - 1) * lane
    if stage.period == 1 and not is_narrow_float(stage.storage):
        spreads_for(job.recipe.isa).splat(target, job.inputs[stage.value], lane, 1, wanted)
        return
    cdef const char *first = fetch(
        job, stage, 0, n if stage.period == 1 else stage.period, workspace
    )
    if stage.period == 1:
        return
    if first != target:
        memcpy(target, first, filled)
    while filled < wanted:
        memcpy(target + filled, target, min(filled, wanted - filled))
        filled *= 2


cdef inline bint still_holds(const Stage *stage, int64_t start, int64_t block) noexcept nogil:
    """Whether this block and the one before it lie in one row of a steady value."""
    return block <= start % stage.axes[0].extent <= stage.axes[0].extent - block


cdef uint32_t run_block(
    const Job *job, int64_t start, int64_t n, bint first, char *workspace
) noexcept nogil:
    cdef const Recipe *recipe = job.recipe
    cdef const void **blocks = <const void **>(workspace + recipe.register_bytes)
    cdef const void *operands[MAX_STREAMS]
    cdef const Stage *stage
    cdef char *result
    cdef char *stored
    cdef int64_t phase
    cdef uint32_t broken = 0
    cdef int32_t index, k
    for index in range(recipe.stage_count):
        stage = &recipe.stages[index]
        if stage.period:
            phase = start % stage.period * lane_size(stage.storage) if stage.period > 1 else 0
            blocks[index] = workspace + stage.offset + phase
            continue
        if stage.loop == NULL:
            if first or not stage.steady or not still_holds(stage, start, recipe.block):
                blocks[index] = fetch(job, stage, start, n, workspace)
            continue
        stored = workspace
        if stage.output >= 0:
            stored = job.output + start * item_size(stage.storage)
        blocks[index] = result = stored if stage.offset < 0 else workspace + stage.offset
        for k in range(stage.streams):
            operands[k] = blocks[stage.operands[k]]
        broken |= stage.loop(n, operands, result, stage.params, start)
        if is_narrow_float(stage.storage):
            narrow_run(recipe.isa, stage.storage, n, <float *>result, stored)
            if stage.last_use >= 0:  # later stages see the rounded value, as they would unfused
                widen_run(recipe.isa, stage.storage, n, stored, <float *>result)
    return broken


cdef uint32_t run_recipe(const Job *job, int64_t first, int64_t end, char *scratch) noexcept nogil:
    cdef const Recipe *recipe = job.recipe
    cdef char stack[STACK_BYTES + 63]
    cdef char *workspace = <char *>((<uintptr_t>&stack[0] + 63) & ~<uintptr_t>63)
    cdef int64_t start = first
    cdef uint32_t broken = 0
    cdef int32_t index
    if recipe.workspace_bytes > STACK_BYTES:
        workspace = scratch
    for index in range(recipe.stage_count):
        if recipe.stages[index].period:
            fill_periods(job, &recipe.stages[index], min(recipe.block, end - start), workspace)
    while start < end:
        broken |= run_block(job, start, min(recipe.block, end - start), start == first, workspace)
        start += recipe.block
    return broken


cdef uint32_t run_directly(const Job *job, int64_t start, int64_t end) noexcept nogil:
    cdef const Node *node = job.node
    cdef char *result = job.output + start * item_size(node.outputs.storage)
    cdef const void *operands[MAX_STREAMS]
    cdef int32_t k
    for k in range(node.streams):
        operands[k] = job.inputs[k] + start * item_size(node.inputs[k].storage)
    return job.loop(end - start, operands, result, node.loop_params, start)


cdef uint32_t run_task(const void *opaque, int64_t task, int32_t worker) noexcept nogil:
    cdef const Job *job = <const Job *>opaque
    cdef int64_t start = task * job.task_size
    cdef int64_t end = min(start + job.task_size, job.node.outputs.size)
    if job.recipe == NULL:
        return run_directly(job, start, end)
    return run_recipe(job, start, end, job.scratch + worker * job.recipe.workspace_bytes)


cdef inline LoopFn unwidened(const Node *node) noexcept nogil:
    """A generated loop's version that takes narrow floats as they are stored, or NULL."""
    if node.info == NULL or node.info.tuned != prepare_elementwise:
        return NULL
    return node.info.tuned_loops[2 * node.row.loop + 1]


cdef bint needs_recipe(const Node *node) noexcept nogil:
    cdef int32_t k
    for k in range(node.streams):
        if node.inputs[k].size != node.outputs.size or is_narrow_float(node.inputs[k].storage):
            return True
    return is_narrow_float(node.outputs.storage)


cdef inline void choose_way(Job *job, const Node *node, Single *single) noexcept nogil:
    """Choose the job's loop or recipe. A lone loop's recipe is cheaper to remake than to keep."""
    cdef Link link
    cdef int32_t k
    job.node, job.recipe, job.loop = node, NULL, node.loop
    if node.run == run_chain:
        job.recipe = <const Recipe *>node.state
    elif unwidened(node) != NULL:
        job.loop = unwidened(node)
    elif needs_recipe(node):
        link.node, link.output, single.recipe.stages = node, 0, single.stages
        for k in range(node.streams):
            link.sources[k] = k
        make_recipe(&single.recipe, node, &link, 1)
        job.recipe = &single.recipe


cdef bint run_elements(
    const Node *node, const char **inputs, char *output, int64_t first, int64_t count, char *scratch
) noexcept nogil:
    cdef Single single
    cdef Job job
    choose_way(&job, node, &single)
    job.inputs, job.output = inputs, output
    if job.recipe == NULL:
        return run_directly(&job, first, first + count) != 0
    return run_recipe(&job, first, first + count, scratch) != 0


cdef Status run_whole(const Node *node, Context *context, int32_t input_count) noexcept nogil:
    cdef const char *inputs[MOST_LINKS * MAX_STREAMS]
    cdef Single single
    cdef Job job
    cdef int32_t k
    choose_way(&job, node, &single)
    for k in range(input_count):
        inputs[k] = <const char *>node.inputs[k].data
    cdef int64_t size = node.outputs.size
    cdef int64_t count = size * (job.recipe.loop_count if job.recipe else 1) // <int64_t>LEAST_TASK
    job.inputs, job.output = inputs, <char *>node.outputs.data
    job.task_size, job.scratch = size, <char *>context.scratch
    if count < 2:
        return UNPREDICTABLE if run_task(&job, 0, 0) else VALID
    count = min(count // context.threads, <int64_t>TASKS_PER_THREAD) * context.threads or count
    job.task_size = min(ceil_div(size, count * 64) * 64, <int64_t>LARGEST_TASK)
    if parallel_for(context, ceil_div(size, job.task_size), run_task, &job):
        return UNPREDICTABLE
    return STOPPED if context.stopped else VALID


cdef Status run_loop(const Node *node, Context *context) noexcept nogil:
    return run_whole(node, context, node.streams)


cdef bint is_loop(const Node *node) noexcept nogil:
    return node.run == run_loop or node.run == run_chain


cdef int64_t scratch_for_elements(const Node *node) noexcept nogil:
    return (<const Recipe *>node.state).workspace_bytes if node.scratch else 0


cdef int64_t rows_of_operand(const Node *node, int32_t index) noexcept nogil:
    cdef Single single
    cdef Job job
    cdef const Stage *stage
    cdef const Axis *outermost
    cdef int64_t rows = node.outputs.size
    cdef int32_t number
    choose_way(&job, node, &single)
    if node.run != run_chain and index >= node.streams:
        return 1
    for number in range(job.recipe.stage_count if job.recipe else 0):
        stage = &job.recipe.stages[number]
        if stage.value == index and stage.rank:
            outermost = &stage.axes[stage.rank - 1]
            rows = gcd(rows, outermost.extent if outermost.stride else 1)
    return rows


cdef Status prepare_elementwise(Node *node, Context *context) noexcept nogil:
    if has_blocks(node):
        return choose_block_cast(node, context)
    node.loop, node.kernel = node.info.tuned_loops[2 * node.row.loop], "elementwise"
    node.run = run_loop
    return VALID


cdef Status run_chain(const Node *chain, Context *context) noexcept nogil:
    return run_whole(chain, context, chain.input_count)


cdef Status prepare_chain(
    Node *chain, const Link *links, int32_t count, Context *context
) noexcept nogil:
    cdef size_t size = sizeof(Recipe)
    cdef int32_t index
    for index in range(count):
        size += (links[index].node.streams + 1) * sizeof(Stage)
    if not claim(context, size):
        return VALID
    cdef Recipe *recipe = <Recipe *>allocate(size)
    if recipe == NULL:
        return no_memory(context, size)
    recipe.stages = <Stage *>(recipe + 1)
    make_recipe(recipe, chain, links, count)
    chain.state, chain.run, chain.kernel = recipe, run_chain, "chain"
    if recipe.workspace_bytes > STACK_BYTES:
        chain.scratch = recipe.workspace_bytes * context.threads
    return VALID
