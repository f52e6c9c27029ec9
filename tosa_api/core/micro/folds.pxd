# Mirrors folds.h, which has the comments.

from libc.stdint cimport int32_t, int64_t, uint32_t

from tosa_api.core.runtime cimport Isa


cdef extern from "tosa_api/core/micro/folds.h" nogil:
    enum:
        FOLD_WIDTH

    ctypedef struct Block:
        int64_t groups, group_step, rows, row_step, n

    ctypedef struct FoldParams:
        bint last_nan
        float divisor
        int32_t multiplier, shift, offset
        int64_t addend

    ctypedef uint32_t (*FoldFn)(
        void *acc, const void *input, const Block *, const FoldParams *
    ) noexcept nogil

    ctypedef struct Fold:
        int acc_type
        int64_t identity
        FoldFn columns, lines
        void (*finish)(int64_t n, const void *acc, void *output, const FoldParams *) noexcept nogil

    ctypedef void (*SearchFn)(
        int32_t *index, const void *input, const Block *, const FoldParams *
    ) noexcept nogil

    ctypedef struct Search:
        SearchFn columns, lines

    ctypedef struct Folds:
        const Fold *sum
        const Fold *product
        const Fold *extreme
        const Search *search

    const Folds *folds_for(Isa isa)
    FoldParams fold_params(int storage, bint minimum, bint ignore_nan)
