# Mirrors folds.h, which has the comments.

from libc.stdint cimport int64_t, uint32_t

from tosa_api.core.types cimport Scalar


cdef extern from "tosa_api/core/micro/folds.h" nogil:
    enum:
        FOLD_BYTES

    ctypedef struct Block:
        int64_t groups, group_step, rows, row_step, n

    ctypedef uint32_t (*FoldFn)(
        void *memory, const void *input, void *output, const Block *, int64_t first, const Scalar *
    ) noexcept nogil

    ctypedef struct Fold:
        void (*start)(int64_t n, void *memory, const Scalar *) noexcept nogil
        FoldFn columns, lines
        void (*finish)(
            int64_t n, const void *memory, void *output, int64_t count, const Scalar *
        ) noexcept nogil
        int64_t width, least_line
