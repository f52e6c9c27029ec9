from libc.stdint cimport int64_t

from tosa_api.core.types cimport PackStore

# What a pack holds: the weights as kernels read them (PANELS), or one int64 fact about them, which
# `survey` in linear.pyx computes.
ctypedef enum Content:
    PANELS
    FINITENESS
    LARGEST_COLUMN
    CORNERS

# All that decides a pack's bytes, besides the constant's values. Fields that do not apply are 0.
ctypedef struct Key:
    int64_t content, tiles, format, planes, winograd, across, joined
    int64_t storage, width, zero_point
    int64_t origin, batches, batch_step, columns, column_step, depth, depth_step
    int64_t taps[3]
    int64_t tap_step[3]

cdef int64_t pack_bytes(int64_t size) noexcept nogil
cdef const char *find_pack(const PackStore *store, const Key *key) noexcept nogil
cdef char *start_pack(const Key *key, int64_t size) noexcept nogil
cdef void finish_pack(PackStore *store, char *content, bint complete) noexcept nogil
cdef void free_packs(PackStore *store) noexcept nogil
