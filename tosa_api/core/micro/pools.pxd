# Mirrors pools.h, which has the comments.

from libc.stdint cimport int32_t, int64_t

from tosa_api.core.micro.folds cimport Block
from tosa_api.core.runtime cimport Backend


cdef extern from "tosa_api/core/micro/pools.h" nogil:
    ctypedef struct PoolParams:
        float divisor
        int32_t multiplier, shift, offset
        int64_t addend

    ctypedef struct Pooling:
        int acc_type
        int64_t identity
        void (*columns)(
            void *acc, const void *input, const Block *, const PoolParams *
        ) noexcept nogil
        void (*finish)(int64_t n, const void *acc, void *output, const PoolParams *) noexcept nogil

    ctypedef struct Pools:
        const Pooling *sum
        const Pooling *maximum

    const Pools *pools_for(const Backend *)
    PoolParams pool_params(int storage, bint ignore_nan)
