# Mirrors tensor.h, which has the comments.

from libc.stdint cimport int64_t

from tosa_api.core.types cimport Context, Status, Tensor

cdef extern from "tosa_api/core/tensor.h" nogil:
    bint is_float(int dtype)
    bint is_narrow_float(int dtype)
    int64_t item_size(int storage)
    int64_t element_offset(const Tensor *tensor, int64_t i)
    int64_t byte_size(const Tensor *tensor)
    int64_t type_max(int dtype)
    int64_t type_min(int dtype)
    int64_t read_int(const void *data, int storage, int64_t i)
    int64_t load_int(const Tensor *tensor, int64_t i)
    void store_int(const Tensor *tensor, int64_t i, int64_t value)
    double load_float(const Tensor *tensor, int64_t i)
    void store_float(const Tensor *tensor, int64_t i, double value)
    double normal_min(int dtype)
    void *allocate(size_t bytes)
    bint can_claim(Context *context, size_t bytes)
    bint claim(Context *context, size_t bytes)
    bint interrupted(Context *context)
    bint is_stopped_at(Context *context, int64_t element)
    const char *dtype_name(int dtype)
    Status fail(Context *context, Status status, const char *rule, const char *format, ...)
    void explain(Context *context, const char *format, ...)
    Status no_memory(Context *context, size_t bytes)

cdef extern from * nogil:
    void *alloca "__builtin_alloca" (size_t size)
