from libc.stdint cimport int64_t

from tosa_api.core.kernels.rows cimport Role
from tosa_api.core.types cimport Node
from tosa_api.runtime.schedule cimport Step
from tosa_api.runtime.supply cimport KernelSupply

cdef Role role_of(const Node *node) noexcept
cdef Step join_rows(list steps, set passed, int64_t rows, int64_t batch_rows, KernelSupply supply)
