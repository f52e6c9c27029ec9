from libc.stdint cimport int32_t, int64_t

from tosa_api.analysis.inference cimport Inference
from tosa_api.core.arrays cimport Value
from tosa_api.core.operation cimport Operation
from tosa_api.runtime.executor cimport Kind
from tosa_api.runtime.kernel cimport Kernel

cdef class Buffer:
    cdef readonly object name
    cdef readonly Value value
    cdef readonly int64_t nbytes
    cdef int64_t size  # in elements
    cdef bint is_output
    cdef list readers  # while steps are fused
    # Where it lives; see storage.pyx.
    cdef Buffer whole  # if not None, this buffer is a view of `whole` from byte `start` on
    cdef int64_t start
    cdef bint is_shared
    cdef int64_t offset
    cdef int32_t slot
    cdef Py_ssize_t last_use

cdef class Step:
    cdef readonly list members, reads, writes
    cdef readonly Kernel kernel
    cdef readonly Operation operation
    cdef Kind kind
    cdef Py_ssize_t stretch  # how many regions and CUSTOMs run before it
    # Only while elementwise chains are fused. `homes` has the last step of each chain that this
    # step is in; `links`, in such a last step, has the chain's steps, latest first.
    cdef list homes, links
    cdef bint is_absorbed

cdef class Schedule:
    cdef readonly Inference inference
    cdef readonly list steps, inputs, outputs
    cdef readonly dict buffers
    cdef readonly int64_t arena_bytes

    cdef Buffer buffer(self, object name, Value value)

cdef Step make_step(list members, list reads, list writes)
cdef dict sole_readers(Schedule schedule)


cdef inline Py_ssize_t streams(Step step) noexcept:
    """How many of its first operands it reads elementwise; 0 if it cannot be part of a chain."""
    if step.kernel is None or step.kernel.late or step.kernel.node.loop == NULL:
        return 0
    return step.kernel.node.streams


cdef inline Buffer holder(Buffer buffer):
    """The buffer whose memory it lies in."""
    return buffer if buffer.whole is None else buffer.whole
