"""A Cython extension that calls TOSA operators without the GIL. docs/c-api.md builds it."""

from libc.stdint cimport int64_t

from tosa_api.capi cimport (
    TOSA_FP32, tosa_context, tosa_context_t, tosa_import, tosa_run_abs, tosa_run_add, tosa_run_mul,
    tosa_run_reciprocal, tosa_tensor, tosa_tensor_t,
)

import numpy as np

tosa_import()


cdef int run(const tosa_tensor_t *x, tosa_tensor_t *y, tosa_context_t *context) noexcept nogil:
    cdef float value = 1
    cdef int64_t length = 1
    cdef tosa_tensor_t one = tosa_tensor(TOSA_FP32, 1, &length, &value, sizeof(value))
    return (
        tosa_run_abs(x, NULL, y, context)
        or tosa_run_add(y, &one, NULL, y, context)  # an output may be an input
        or tosa_run_reciprocal(y, NULL, y, context)
        or tosa_run_mul(x, y, NULL, NULL, y, context)
    )


def softsign(const float[::1] values not None):
    """x / (1 + |x|) for a float32 vector."""
    cdef int64_t length = values.shape[0]
    result = np.empty(length, np.float32)
    cdef float[::1] results = result
    cdef size_t size = length * sizeof(float)
    cdef tosa_tensor_t x = tosa_tensor(TOSA_FP32, 1, &length, &values[0] if length else NULL, size)
    cdef tosa_tensor_t y = tosa_tensor(TOSA_FP32, 1, &length, &results[0] if length else NULL, size)
    cdef tosa_context_t context = tosa_context()
    cdef int status
    with nogil:
        status = run(&x, &y, &context)
    if status:
        raise ValueError(context.message.decode())
    return result
