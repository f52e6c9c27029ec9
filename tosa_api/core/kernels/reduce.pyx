"""Tuned reductions of one axis. One task computes each result, whatever the number of threads."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint32_t

from tosa_api.core.args cimport ReduceArgs
from tosa_api.core.kernels.ranges cimport RangeFn, ceil_div, grain_for, share_range
from tosa_api.core.micro.folds cimport (
    FOLD_WIDTH, Block, Fold, FoldParams, Folds, Search, fold_params, folds_for,
)
from tosa_api.core.micro.moves cimport moves_for
from tosa_api.core.runtime cimport active_isa
from tosa_api.core.tensor cimport is_float, item_size
from tosa_api.core.types cimport INT32, VALID, RunFn, Tensor

# The input is [outer, length, inner].
ctypedef struct Reduction:
    const Tensor *input
    const Tensor *output
    int64_t length, inner
    FoldParams params
    const Fold *fold
    const Search *search


cdef inline const Folds *folds() noexcept nogil:
    return folds_for(active_isa())


cdef const char *next_block(
    const Reduction *job, int64_t begin, int64_t end, Block *block
) noexcept nogil:
    """Describe the longest block of results from `begin` on, and return its first element."""
    cdef int64_t outer = begin // job.inner, column = begin % job.inner
    cdef int64_t room = min(end - begin, <int64_t>FOLD_WIDTH)
    block.n = min(job.inner - column, room)
    block.groups = room // job.inner if block.n == job.inner else 1
    block.group_step = job.length * job.inner
    block.rows, block.row_step = job.length, job.inner
    cdef int64_t first = outer * block.group_step + column
    return <const char *>job.input.data + first * item_size(job.input.storage)


cdef uint32_t fold_range(const void *data, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Reduction *job = <const Reduction *>data
    cdef const Fold *fold = job.fold
    cdef int64_t acc[FOLD_WIDTH]
    cdef int64_t count, size = item_size(job.output.storage)
    cdef const char *input
    cdef Block block
    while begin < end:
        input = next_block(job, begin, end, &block)
        count = block.groups * block.n
        moves_for(active_isa()).fill(acc, count, item_size(fold.acc_type), fold.identity)
        if (fold.lines if job.inner == 1 else fold.columns)(acc, input, &block, &job.params):
            return 1
        fold.finish(count, acc, <char *>job.output.data + begin * size, &job.params)
        begin += count
    return 0


cdef uint32_t search_range(const void *data, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Reduction *job = <const Reduction *>data
    cdef bint narrow = job.output.storage == INT32
    cdef int32_t indices[FOLD_WIDTH]
    cdef int64_t i
    cdef const char *input
    cdef Block block
    while begin < end:
        input = next_block(job, begin, end, &block)
        (job.search.lines if job.inner == 1 else job.search.columns)(
            <int32_t *>job.output.data + begin if narrow else indices, input, &block, &job.params
        )
        if not narrow:
            for i in range(block.groups * block.n):
                (<int64_t *>job.output.data)[begin + i] = indices[i]
        begin += block.groups * block.n
    return 0


cdef Status reduce(
    const Node *node, Context *context, const Fold *table, bint minimum
) noexcept nogil:
    """Fold with the table's entry for the input's type; without a table, find indices."""
    cdef const ReduceArgs *args = <const ReduceArgs *>node.args
    cdef int storage = node.inputs[0].storage
    cdef int64_t axis, grain, results = node.outputs[0].size
    cdef RangeFn function = fold_range
    cdef Reduction job
    job.input, job.output = &node.inputs[0], &node.outputs[0]
    job.length, job.inner = job.input.shape[args.axis], 1
    for axis in range(args.axis + 1, job.input.rank):
        job.inner *= job.input.shape[axis]
    job.params = fold_params(storage, minimum, args.ignore_nan)
    job.params.last_nan = args.last_nan and is_float(storage)
    if table == NULL:
        job.search, function = &folds().search[storage], search_range
    else:
        job.fold = &table[storage]
    grain = grain_for(job.length * item_size(storage))
    if job.inner > 1:  # short pieces of rows would defeat the prefetcher
        grain = max(grain, min(job.inner, max(results // (2 * context.threads), 256)))
        if grain >= job.inner:
            grain = ceil_div(grain, job.inner) * job.inner
    return share_range(context, results, grain if context.threads > 1 else results, function, &job)


cdef Status run_sum(const Node *node, Context *context) noexcept nogil:
    return reduce(node, context, folds().sum, False)


cdef Status run_product(const Node *node, Context *context) noexcept nogil:
    return reduce(node, context, folds().product, False)


cdef Status run_max(const Node *node, Context *context) noexcept nogil:
    return reduce(node, context, folds().extreme, False)


cdef Status run_min(const Node *node, Context *context) noexcept nogil:
    return reduce(node, context, folds().extreme, True)


cdef Status run_argmax(const Node *node, Context *context) noexcept nogil:
    return reduce(node, context, NULL, False)


cdef Status run_argmin(const Node *node, Context *context) noexcept nogil:
    return reduce(node, context, NULL, True)


cdef Status offer_fold(Node *node, const Fold *table, RunFn run) noexcept nogil:
    if table[node.inputs[0].storage].lines != NULL:
        node.run, node.kernel = run, "fold"
    return VALID


cdef Status offer_search(Node *node, RunFn run) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef int64_t length = input.shape[(<const ReduceArgs *>node.args).axis]
    if folds().search[input.storage].lines != NULL and length <= INT32_MAX:
        node.run, node.kernel = run, "search"
    return VALID


cdef Status prepare_reduce_sum(Node *node, Context *context) noexcept nogil:
    return offer_fold(node, folds().sum, run_sum)


cdef Status prepare_reduce_product(Node *node, Context *context) noexcept nogil:
    return offer_fold(node, folds().product, run_product)


cdef Status prepare_reduce_max(Node *node, Context *context) noexcept nogil:
    return offer_fold(node, folds().extreme, run_max)


cdef Status prepare_reduce_min(Node *node, Context *context) noexcept nogil:
    return offer_fold(node, folds().extreme, run_min)


cdef Status prepare_argmax(Node *node, Context *context) noexcept nogil:
    return offer_search(node, run_argmax)


cdef Status prepare_argmin(Node *node, Context *context) noexcept nogil:
    return offer_search(node, run_argmin)
