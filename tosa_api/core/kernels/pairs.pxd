from libc.stdint cimport int32_t, int64_t, uint32_t

from tosa_api.core.types cimport Link, LoopFn, Node

cdef enum:
    MOST_PAIR_LINKS = 12

# The links of a chain from two int8 values to a third. Values 0 and 1 are those two, and the links'
# results follow; a source of -1 is the link's own constant of one element.
ctypedef struct PairChain:
    Link links[MOST_PAIR_LINKS]
    int32_t count

# A loop that gives the chain's results for all pairs. `params` is from allocate().
ctypedef struct PairFunction:
    LoopFn loop  # NULL if there is none
    void *params
    int64_t nbytes

cdef bint treats_alike(const Node *node) noexcept nogil
cdef PairFunction find_affine(const PairChain *chain) noexcept nogil
cdef PairFunction find_tables(const PairChain *chain) noexcept nogil

# The second value stays the same along each row of `width` elements.
ctypedef struct RowTables:
    PairFunction tables
    int64_t width

# A loop whose parameters are a RowTables.
cdef uint32_t look_up_rows(
    size_t n, const void *const *inputs, void *output, const void *params, int64_t start
) noexcept nogil
