"""Replaces a chain from two int8 values to a third by one loop, after trying it on every pair.

A chain that could break a rule has no replacement.
"""

from libc.math cimport fabs, ldexp, llround
from libc.stdint cimport INT32_MAX, SIZE_MAX, int8_t, int32_t, int64_t, uint32_t
from libc.stdlib cimport free, llabs
from libc.string cimport memcmp, memcpy, memset

from tosa_api.core.invoke cimport start_context
from tosa_api.core.kernels.rescale cimport prepare_rescale, prepare_table
from tosa_api.core.runtime cimport Backend, backend
from tosa_api.core.tensor cimport allocate, is_narrow_float, item_size, load_int
from tosa_api.core.types cimport INT8, INT32, MAX_STREAMS, Context, Tensor

cdef extern from "tosa_api/core/micro/pairs.h" nogil:
    ctypedef struct Affine:
        int32_t slopes[2]
        int32_t offset, shift, low, high
    ctypedef struct PairLoops:
        LoopFn affine
        void (*offsets)(const Affine *, const int8_t *, int32_t *) noexcept nogil
    const PairLoops *pair_loops_for(const Backend *isa)

cdef enum:
    VALUES = 256
    ROW_BYTES = 8 * VALUES
    LEAST_SHIFT = 12

# The memory for trying a chain. Each row of `results` is for one second value, and all 256 first
# values.
ctypedef struct Trial:
    char values[2 + MOST_PAIR_LINKS][ROW_BYTES]
    char constants[MOST_PAIR_LINKS][MAX_STREAMS][ROW_BYTES]
    int8_t results[VALUES][VALUES]


cdef bint treats_alike(const Node *node) noexcept nogil:
    """Whether a node can be a link: it has no narrow floats, and no scale for each channel."""
    cdef int32_t k
    for k in range(node.streams):
        if is_narrow_float(node.inputs[k].storage):
            return False
    if node.info.tuned == prepare_rescale and node.inputs[1].size > 1:
        return False
    return not is_narrow_float(node.outputs.storage)


cdef Trial *start_trial(const PairChain *chain) noexcept nogil:
    cdef Trial *trial = <Trial *>allocate(sizeof(Trial))
    cdef const Tensor *constant
    cdef int64_t number, k, i, item
    if trial == NULL:
        return NULL
    for i in range(VALUES):
        trial.values[0][i] = <char>(i - 128)
    for number in range(chain.count):
        for k in range(chain.links[number].node.streams):
            constant = &chain.links[number].node.inputs[k]
            item = item_size(constant.storage)
            for i in range(VALUES if chain.links[number].sources[k] < 0 else 0):
                memcpy(trial.constants[number][k] + i * item, constant.data, item)
    return trial


cdef bint try_row(const PairChain *chain, Trial *trial, int second) noexcept nogil:
    """False if a rule is broken."""
    cdef const void *operands[MAX_STREAMS]
    cdef const Link *link
    cdef int32_t number, k
    memset(trial.values[1], second, VALUES)
    for number in range(chain.count):
        link = &chain.links[number]
        for k in range(link.node.streams):
            operands[k] = trial.constants[number][k]
            if link.sources[k] >= 0:
                operands[k] = trial.values[link.sources[k]]
        if link.node.loop(VALUES, operands, trial.values[2 + number], link.node.loop_params, 0):
            return False
    memcpy(trial.results[second + 128], trial.values[1 + chain.count], VALUES)
    return True


cdef bint try_all(const PairChain *chain, Trial *trial) noexcept nogil:
    cdef int second
    for second in range(-128, 128):
        if not try_row(chain, trial, second):
            return False
    return True


cdef bint estimate_slopes(const PairChain *chain, Trial *trial, double *slopes) noexcept nogil:
    """Estimate the slopes from the last RESCALE's int32 input, at the four extreme pairs.

    False if there is no such RESCALE, or if those four values do not lie in a plane.
    """
    cdef const Link *link = &chain.links[chain.count - 1]
    cdef double corners[2][2]
    cdef int side
    while link.node.streams == 1 and link.node.inputs.dtype == INT8 and link.sources[0] >= 2:
        link = &chain.links[link.sources[0] - 2]
    if link.node.info.tuned != prepare_rescale or link.node.inputs.dtype != INT32:
        return False
    if link.sources[0] < 2:
        return False
    cdef const int32_t *wide = <const int32_t *>trial.values[link.sources[0]]
    for side in range(2):
        if not try_row(chain, trial, 255 * side - 128):
            return False
        corners[side][0], corners[side][1] = wide[0], wide[VALUES - 1]
    cdef double scale = load_int(&link.node.inputs[1], 0) / 255.0
    scale = ldexp(scale, -load_int(&link.node.inputs[2], 0))
    slopes[0] = (corners[0][1] - corners[0][0]) * scale
    slopes[1] = (corners[1][0] - corners[0][0]) * scale
    return fabs((corners[1][1] - corners[1][0]) * scale - slopes[0]) < 1e-4


cdef bint fit(Affine *affine, const Trial *trial, const double *slopes) noexcept nogil:
    """Rounded slopes may misplace a few results that lie near a step, so try their neighbours."""
    cdef const int8_t *results = &trial.results[0][0]
    cdef double reach = 128 * (fabs(slopes[0]) + fabs(slopes[1])) + 130
    cdef int32_t offsets[2]
    cdef int32_t shift = 23, nudge, k
    cdef int8_t low = 127, high = -128
    cdef int64_t largest
    for k in range(VALUES):  # an affine function has its extremes in the first and last rows
        low = min(low, results[k], results[(VALUES - 1) * VALUES + k])
        high = max(high, results[k], results[(VALUES - 1) * VALUES + k])
    while shift >= LEAST_SHIFT and ldexp(reach, shift) > INT32_MAX:
        shift -= 1
    affine.low, affine.high, affine.shift = low, high, shift
    for nudge in range(9 if shift >= LEAST_SHIFT else 0):
        affine.slopes[0] = llround(ldexp(slopes[0], shift)) + (nudge + 1) % 3 - 1
        affine.slopes[1] = llround(ldexp(slopes[1], shift)) + (nudge // 3 + 1) % 3 - 1
        pair_loops_for(backend()).offsets(affine, results, offsets)
        affine.offset = offsets[0]
        largest = 128 * (llabs(affine.slopes[0]) + llabs(affine.slopes[1])) + llabs(offsets[0])
        if offsets[0] <= offsets[1] and largest <= INT32_MAX:
            return agrees(affine, trial)
    return False


cdef bint agrees(const Affine *affine, const Trial *trial) noexcept nogil:
    """Whether the loop that will run gives the trial's result for every pair."""
    cdef LoopFn loop = pair_loops_for(backend()).affine
    cdef int8_t seconds[VALUES]
    cdef int8_t found[VALUES]
    cdef const void *operands[2]
    cdef int row
    operands[0], operands[1] = <void *>trial.values[0], seconds
    for row in range(VALUES):
        memset(seconds, row - 128, VALUES)
        loop(VALUES, operands, found, affine, 0)
        if memcmp(found, trial.results[row], VALUES):
            return False
    return True


cdef PairFunction find_affine(const PairChain *chain) noexcept nogil:
    cdef PairFunction found = PairFunction(NULL, allocate(sizeof(Affine)), sizeof(Affine))
    cdef Trial *trial = start_trial(chain)
    cdef double slopes[2]
    if found.params != NULL and trial != NULL and estimate_slopes(chain, trial, slopes):
        if try_all(chain, trial) and fit(<Affine *>found.params, trial, slopes):
            found.loop = pair_loops_for(backend()).affine
    free(trial)
    return found


cdef bint add_table(PairFunction *found, int8_t *entries, int row) noexcept nogil:
    """Prepare a TABLE of these entries, and store its state as row `row` of `found.params`."""
    cdef Tensor inputs[2]
    cdef Context context
    cdef Node table
    memset(&table, 0, sizeof(table))
    inputs[0] = inputs[1] = Tensor(entries, NULL, VALUES, 0, INT8, INT8)
    table.inputs = table.outputs = inputs
    start_context(&context, 1, NULL)
    prepare_table(&table, &context)
    cdef int64_t size = SIZE_MAX - context.allowance
    if row == 0:
        found.nbytes, found.params = VALUES * size, allocate(VALUES * size)
    found.loop = table.loop if found.params != NULL else NULL
    if found.loop != NULL:
        memcpy(<char *>found.params + row * size, table.state, size)
    free(table.state)
    return found.loop != NULL


cdef PairFunction find_tables(const PairChain *chain) noexcept nogil:
    """A table for each second value. Only `look_up_rows` can use them."""
    cdef PairFunction found = PairFunction(NULL, NULL, 0)
    cdef Trial *trial = start_trial(chain)
    cdef int row
    for row in range(VALUES if trial != NULL and try_all(chain, trial) else 0):
        if not add_table(&found, trial.results[row], row):
            break
    free(trial)
    return found


cdef uint32_t look_up_rows(
    size_t n, const void *const *inputs, void *output, const void *params, int64_t start
) noexcept nogil:
    cdef const RowTables *rows = <const RowTables *>params
    cdef int64_t size = rows.tables.nbytes // <int64_t>VALUES, done = 0
    cdef int64_t length = rows.width - start % rows.width
    cdef const char *table
    cdef const void *operand
    while done < <int64_t>n:
        length, operand = min(length, <int64_t>n - done), <const char *>inputs[0] + done
        table = <const char *>rows.tables.params + ((<const int8_t *>inputs[1])[done] + 128) * size
        rows.tables.loop(length, &operand, <char *>output + done, table, 0)
        done, length = done + length, rows.width
    return 0
